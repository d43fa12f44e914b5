import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readScenario } from '../../src/storage/fence.ts';
import { longestCaptions, noteOn, wordOn } from '../../src/timeline/scene/graph/captions.ts';
import { nameTags } from '../../src/timeline/scene/graph/name-tags.ts';
import { Projection } from '../../src/timeline/scene/graph/projection.ts';
import { boundsOf } from '../../src/timeline/scene/graph/geometry.ts';
import { hasName, layoutOf } from '../../src/timeline/scene/graph/layout.ts';
import { textAttributes, widthOf } from '../../src/timeline/scene/graph/text-box.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { planFor, listedUnder } from '../../src/timeline/scene/graph/figure.ts';
import { positionsOf } from '../../src/worlds/graph/graph-layout.ts';
import { PAGES, readLesson } from '../lessons/read-lesson.ts';
import { seeded } from '../support/boards.ts';
import { isFull } from '../support/full.ts';

/** The boards of a lesson at 375, 390, 768 and 1280 px, and in print. */
const ROOMS = [
  { width: 333, height: 280 },
  { width: 347, height: 302 },
  { width: 333, height: 302 },
  { width: 465, height: 317 },
  { width: 309, height: 257 },
];
const TOWNS = ['Iasi', 'Timisoara', 'Lugoj', 'Rimnicu Vilcea', 'Ulm', 'Wimmemmo', '北京', 'lili'];

function layoutIn(room, lane) {
  const positions = positionsOf(lane.board);
  const projection = new Projection(boundsOf(positions), room);
  const centres = positions.map((at) => projection.toScreen(at));
  return layoutOf(lane.board, centres, room, longestCaptions(lane));
}

// The check measures from points along each shape, and uses none of the geometry that it tests.
const gap = ({ left, right, top, bottom }, { x, y }) =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
const gapToPoints = (rect, points) =>
  points.reduce((least, at) => Math.min(least, gap(rect, at)), Infinity);
const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const rectAround = ({ x, y, width, height }) => ({
  left: x - width / 2,
  right: x + width / 2,
  top: y - height / 2,
  bottom: y + height / 2,
});

/** Where SVG puts the letters. `share` allows for a font that is narrower than we expect. */
function rectOf(text, box, share) {
  const { x, y, 'font-size': size, 'text-anchor': anchor } = textAttributes(box);
  const width = widthOf(text) * size * share;
  const left = x - width * { start: 0, middle: 0.5, end: 1 }[anchor];
  return { left, right: left + width, top: y - size * 0.75, bottom: y + size * 0.15 };
}

/** Whether two texts are as close as the lines or the words of one label. */
function readAsOne(a, b, size) {
  const across = Math.max(a.left - b.right, b.left - a.right);
  const down = Math.max(a.top - b.bottom, b.top - a.bottom);
  return across < size / 2 && down < size / 2;
}

function mistakesIn(room, lane, layout) {
  const { board, lastStep } = lane;
  const { centres, radius, curves, nodeLabels, edgeLabels } = layout;
  const lines = board.links.map((link) =>
    Array.from({ length: 201 }, (_, i) => curves.get(link).at(i / 200)),
  );
  const mistakes = new Set();
  for (const [step, share] of [
    [-1, 1],
    [lastStep >> 1, 0.8],
    [lastStep, 1],
  ]) {
    const labels = [
      ...nodeLabels.flatMap((label, node) => [
        { node, isName: true, box: label?.name, text: board.name(node) },
        { node, box: label?.note, text: noteOn(lane, node, step) },
      ]),
      ...edgeLabels.map((box, edge) => ({
        edge,
        box,
        text: wordOn(lane, board.links[edge], step),
      })),
    ]
      .filter(({ box, text }) => box && text)
      .map((label) => ({ ...label, rect: rectOf(label.text, label.box, share) }));

    for (const [i, { node, edge, isName, box, text, rect }] of labels.entries()) {
      const toNodes = centres.map((at) => gap(rect, at) - radius);
      const toEdges = lines.map((points) => gapToPoints(rect, points));
      const own = toNodes[node] ?? toEdges[edge];
      for (const [other, distance] of toNodes.entries())
        if (other !== node && distance < own) mistakes.add(`${text} is by ${board.name(other)}`);
      for (const [other, { from, to }] of board.links.entries())
        if (other !== edge && from !== node && to !== node && toEdges[other] < own)
          mistakes.add(`${text} is by the edge ${board.name(from)} - ${board.name(to)}`);
      if (rect.left < 0 || rect.top < 0 || rect.right > room.width || rect.bottom > room.height)
        mistakes.add(`${text} is off the board`);
      for (const other of labels.slice(0, i))
        if (meet(rect, other.rect)) mistakes.add(`${text} overlaps ${other.text}`);
      if (isName) continue;
      for (const other of labels.toSpliced(i, 1)) {
        const isOwnName = other.isName && other.node === node;
        if (readAsOne(rect, other.rect, box.fontSize) !== Boolean(isOwnName))
          mistakes.add(
            `${text} ${isOwnName ? 'is apart from' : 'reads as one with'} ${other.text}`,
          );
      }
    }
  }
  return [...mistakes];
}

/** Sparse and crowded, laid out or placed at random, with long and short names, loops and arrows. */
const drawings = fc
  .noBias(
    fc.record({
      size: fc.integer({ min: 2, max: 24 }),
      hasLongNames: fc.boolean(),
      places: fc.option(fc.array(fc.tuple(fc.nat(60), fc.nat(40)), { minLength: 24 }), { freq: 2 }),
      edges: fc.array(fc.tuple(fc.nat(3), fc.constantFrom(1, 7, 2.5, 118), fc.boolean()), {
        minLength: 36,
      }),
      solver: fc.constantFrom('astar', 'dijkstra', 'dfs', 'greedy'),
      room: fc.record({
        width: fc.integer({ min: 280, max: 1200 }),
        height: fc.integer({ min: 180, max: 650 }),
      }),
      named: fc.array(fc.nat(999), { minLength: 1, maxLength: 6 }),
    }),
  )
  .map(({ size, hasLongNames, places, edges, solver, room, named }) => {
    const name = (i) => (hasLongNames ? `"${TOWNS[i % TOWNS.length]}${i}"` : i);
    const links = new Map(
      edges.slice(0, size * 1.5).map(([skip, cost, isOneWay], i) => {
        const ends = [i % size, (i + skip) % size];
        return [
          String([...ends].sort()),
          `${ends.map(name).join(isOneWay ? ' -> ' : ' - ')} ${cost}`,
        ];
      }),
    );
    const nodes = Array.from(
      { length: size },
      (_, i) => `${name(i)} estimate=${(size - 1 - i) * 9}${places ? ` at=${places[i]}` : ''}`,
    );
    const graph = [`start ${name(0)}`, `goal ${name(size - 1)}`, ...nodes, ...links.values()];
    return { graph: graph.join('\n'), solver, room, named: named.map((each) => each % size) };
  });

test('no label reads as that of another node or edge, and named nodes have one', () => {
  const seen = { labels: 0, tags: 0 };
  fc.assert(
    fc.property(drawings, ({ graph, solver, room, named }) => {
      const [lane] = new RunSet(readScenario({ graph, solver })).lanes();
      const layout = layoutIn(room, lane);
      expect(mistakesIn(room, lane, layout)).toEqual([]);

      const tags = nameTags(lane.board, layout, named);
      for (const { node, frame } of tags)
        expect(gap(rectAround(frame), layout.centres[node])).toBeLessThan(layout.radius + 0.01);
      for (const node of named.filter((each) => !tags.some((tag) => tag.node === each))) {
        const box = layout.isCompact
          ? { ...layout.centres[node], width: 1, height: 1 }
          : layout.nodeLabels[node].name;
        expect(tags.filter(({ frame }) => meet(rectAround(frame), rectAround(box)))).toEqual([]);
      }
      seen.labels += layout.edgeLabels.filter(Boolean).length;
      seen.tags += tags.length;
    }),
    { ...seeded(isFull ? 600 : 30), endOnFailure: true },
  );
  expect(seen.labels).toBeGreaterThan(300);
  expect(seen.tags).toBeGreaterThan(5);
}, 600_000);

function expectEveryLabel(room, lane) {
  const layout = layoutIn(room, lane);
  const { vertices } = lane.board;
  expect(vertices.filter((_, node) => !hasName(layout, node))).toEqual([]);
  expect(layout.missing).toBe(0);
  expect(mistakesIn(room, lane, layout)).toEqual([]);
}

test.each(ROOMS)('the map of Romania has all its labels at $width by $height', (room) => {
  for (const lane of readLesson('a-star').players.romania.lanes) expectEveryLabel(room, lane);
});

test('a number on the map of Romania has a letter, which a cost has not', () => {
  const [astar, dijkstra] = readLesson('a-star').players.romania.lanes;
  const node = astar.board.vertices.findIndex(({ name }) => name === 'Timisoara');
  expect(noteOn(astar, node, -1)).toBe('h=329');
  expect(noteOn(astar, node, astar.lastStep)).toBe('f=447');
  expect(noteOn(dijkstra, node, dijkstra.lastStep)).toBe('g=118');
});

test('every graph of the lessons has all its labels on a phone', () => {
  const players = PAGES.flatMap((page) => Object.values(page.players));
  const lanes = players.filter(({ settings }) => settings.graph).flatMap((each) => each.lanes);
  expect(lanes.length).toBeGreaterThan(10);
  for (const lane of lanes) expectEveryLabel(ROOMS[0], lane);
});

test('a worksheet names every node, and lists the numbers that have no place on the drawing', () => {
  // Four edges fence in Lugoj and Sibiu.
  const graph = `start A
    goal B
    Lugoj at=486,250 estimate=5
    Sibiu at=514,250 estimate=6
    Sibiu -> Lugoj 71
    A at=0,232
    B at=1000,232
    C at=100,268
    D at=900,268
    E at=468,0
    F at=468,500
    G at=532,0
    H at=532,500
    A - B 2
    C - D 3
    E - F 4
    G - H 5`;
  const [lane] = new RunSet(readScenario({ graph, solver: 'astar' })).lanes();
  const { layout, tags } = planFor([lane.board], [lane]);
  const tagged = tags.map(({ node }) => lane.board.name(node));
  const listed = listedUnder(lane.board, [lane], layout);
  expect(tagged).toContain('Lugoj');
  expect(listed).toEqual(expect.arrayContaining(['Lugoj: h=5', 'Sibiu to Lugoj costs 71']));
  for (const [node, { name }] of lane.board.vertices.entries())
    expect(hasName(layout, node)).toBe(!tagged.includes(name));
  const drawn = [...layout.edgeLabels, ...layout.nodeLabels.map(({ note }) => note)];
  expect(drawn.filter(Boolean).length + listed.length).toBe(lane.board.size + 5);
  expect(mistakesIn(layout.shapes.room, lane, layout)).toEqual([]);

  const heaped = graph.replace('514,250', '488,250');
  const [other] = new RunSet(readScenario({ graph: heaped, solver: 'astar' })).lanes();
  expect(() => planFor([other.board], [other])).toThrow('too crowded');
});
