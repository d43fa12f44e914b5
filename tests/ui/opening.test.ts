import { describe, expect, it } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { readFifteenLink } from '../../src/storage/fifteen-record.ts';
import { writeWorld } from '../../src/worlds/registry.ts';
import { importBoard } from '../../src/importers/index.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { inOrder } from '../../src/locales/message.ts';
import { excerptOf } from '../../src/ui/editor/graph/excerpt.ts';
import { ImportPreview } from '../../src/ui/editor/import-preview.svelte.ts';
import { readTyped } from '../../src/ui/editor/reading/read-typed.ts';
import { Reader } from '../../src/ui/editor/reading/reader.ts';
import { Graph } from '../../src/worlds/graph/graph.ts';
import '../support/reader.ts';

const NUMBERED = '1 2\n2 3\n3 4\n0 4\n4 1';
const TWO_WAYS_TO_READ = '0,1,1,0\n1,0,0,1\n1,0,0,0\n0,1,0,0';
const THREE_COSTS = 'from,to,red,green,blue\n1,2,5,6,7\n2,3,1,2,3\n3,4,9,8,4';

async function opened(text) {
  const reader = new Reader();
  await reader.run('open', text);
  return ImportPreview.read('file', reader);
}
const typed = (text, editing) => readTyped(new Reader(), text, editing);
const edgesOf = ({ board }) => writeWorld(board).text.match(/^.* ->? .*$/gm);
const rowsOf = ({ board }) => writeWorld(board).text.replaceAll('\n', '/');
const captions = (question) =>
  question.steps.map((step) =>
    step.map(
      ({ title, detail }) => `${ENGLISH.textOf(inOrder(title))} (${ENGLISH.textOf(detail)})`,
    ),
  );

describe('the preview', () => {
  it('has no board until the question is answered, and the answer can be changed', async () => {
    const preview = await opened(NUMBERED);
    const { question } = preview;
    expect([preview.result, preview.direction]).toEqual([undefined, undefined]);
    expect(captions(question)).toEqual([['One way (5 nodes)', 'Both ways (5 nodes)']]);
    question.answer(question.steps[0][0].choice);
    expect([edgesOf(preview.result)[0], preview.direction]).toEqual(['1 -> 2', 'one-way']);
    preview.direction = 'both-ways';
    await preview.updating;
    expect(edgesOf(preview.result)[0]).toBe('1 - 2');
    expect(question.reading).toBe(question.readings[1]);
  });

  it('asks about many readings in two steps, and keeps the cost when the direction changes', async () => {
    const preview = await opened(THREE_COSTS);
    const { question } = preview;
    expect(question.steps.map((step) => step.length)).toEqual([2]);
    question.answer(question.steps[0][0].choice);
    expect(captions(question)[1]).toEqual(
      ['red', 'green', 'blue'].map((name) => `Cost: ${name} (4 nodes)`),
    );
    expect(preview.result).toBeUndefined();
    question.answer(question.steps[1][1].choice);
    expect(edgesOf(preview.result)[0]).toBe('1 -> 2 6');
    question.answer(question.steps[0][1].choice);
    expect(edgesOf(preview.result)[0]).toBe('1 - 2 6');
  });

  it('switches the direction of a graph that raised no question, and back', async () => {
    const preview = await opened('A - B\nB -> C');
    expect([preview.question, preview.direction, preview.isMixed]).toEqual([
      undefined,
      undefined,
      true,
    ]);
    preview.direction = 'one-way';
    await preview.updating;
    expect(edgesOf(preview.result)).toEqual(['A -> B', 'B -> C']);
    preview.direction = 'both-ways';
    await preview.updating;
    expect(edgesOf(preview.result)).toEqual(['A - B', 'B - C']);
    preview.direction = undefined;
    await preview.updating;
    expect(edgesOf(preview.result)).toEqual(['A - B', 'B -> C']);
  });

  it('keeps the legend of a maze away from the graph that is chosen next', async () => {
    const preview = await opened(TWO_WAYS_TO_READ);
    expect([preview.kind, preview.legend]).toEqual([undefined, []]);
    preview.question.answer({ as: 'maze' });
    await preview.updating;
    preview.assign('1', 4);
    await preview.updating;
    expect(preview.result.board.terrain(1)).toBe(4);
    preview.question.answer({ as: 'graph' });
    await preview.updating;
    expect([preview.result.board.size, preview.legend]).toEqual([4, []]);
    preview.readAs('maze');
    await preview.updating;
    expect(preview.result.board.kind).toBe('maze');
  });

  it('opens a maze that was refused, once its stray symbol has a cost', async () => {
    const preview = await opened('S.?\n#.?\n#?G');
    expect(preview.result.message).toMatch(/^line 1: "\?".* or G, or choose .* in the legend\.$/);
    preview.assign('?', 7);
    await preview.updating;
    expect(rowsOf(preview.result)).toBe('S.7/#.7/#7G');
  });

  it('keeps every choice that is made while the file is read again', async () => {
    const preview = await opened('S.?\n#.!\n#?G');
    preview.assign('?', 7);
    preview.assign('!', 3);
    await preview.updating;
    expect(rowsOf(preview.result)).toBe('S.7/#.3/#7G');
  });

  it('reads the file as the kind that was chosen last', async () => {
    const preview = await opened(TWO_WAYS_TO_READ);
    preview.readAs('maze');
    preview.readAs('graph');
    await preview.updating;
    expect([preview.kind, preview.result.board.size]).toEqual(['graph', 4]);
  });

  it('gives a faulty graph its own error and no legend', async () => {
    const preview = await opened('start A\ngoal B\nA - B 1\nB - C 2\nC -');
    expect(preview.result.message).toMatch(/^line 5: an edge needs a node at each end/);
    expect([preview.kind, preview.legend]).toEqual(['graph', []]);
  });

  it('asks at each step only what its answers tell apart', async () => {
    const { question } = await opened(THREE_COSTS);
    question.answer({ direction: 'one-way' });
    expect(question.headings.map((each) => ENGLISH.textOf(each))).toEqual([
      'Which way do the edges run?',
      'Which column is the cost?',
    ]);
  });

  it('links a puzzle to the game', async () => {
    const [page, hash] = (await opened('1 2 3\n4 _ 6\n7 5 8')).result.game.split(/(?=#)/);
    expect(page).toBe('fifteen.html');
    expect(readFifteenLink(hash).first).toEqual([1, 2, 3, 4, 0, 6, 7, 5, 8]);
  });

  it.each(['1 2 3\n4 _ 5', '2 1 3\n4 5 6\n7 8 _', '2 8 3\n1 6 4\n7 _ 5\n\n1 2 3\n8 _ 4\n7 6 5'])(
    'says where %j opens, since the game does not take it',
    async (text) => {
      const { message, game } = (await opened(text)).result;
      expect(message).toMatch(/sliding puzzle.*in a lesson, or with "mazewalk solve"/);
      expect(game).toBeUndefined();
    },
  );

  it('says of a puzzle among the answers that it does not open here', async () => {
    const { question } = await opened('board = [[1,2,3],[0,4,5]]');
    expect(ENGLISH.textOf(question.headings[0])).toBe(
      'Which kind of board is this? Is 0 or 1 the wall?',
    );
    expect(captions(question)[0]).toEqual([
      'Sliding puzzle (Does not open in the playground)',
      'Maze, 0 is the wall (3 by 2 cells)',
      'Maze, 1 is the wall (3 by 2 cells)',
    ]);
  });

  it('draws a small graph whole', () => {
    const text = Array.from({ length: 6 }, (_, n) => `a${n} - b${n}`).join('\n');
    const whole = excerptOf(importBoard(text, { start: 'b3' }).board, { mostNodes: 8 });
    expect([whole.size, whole.links.length, whole.name(whole.start)]).toEqual([12, 6, 'b3']);
  });

  it('draws the same nodes of a large graph in the same places, whichever way its edges run', () => {
    const text = Array.from({ length: 600 }, (_, n) => `${n + 1} ${Math.floor(n / 2)}`).join('\n');
    const boards = ['one-way', 'both-ways'].map(
      (direction) => importBoard(text, { direction }).board,
    );
    const options = { mostNodes: 8, places: new Map() };
    const [oneWay, bothWays] = boards.map((board) => excerptOf(board, options));
    expect([oneWay.size, oneWay.links.length]).toEqual([8, 7]);
    expect(oneWay.links.every(({ isOneWay }) => isOneWay)).toBe(true);
    expect(bothWays.nodes.map(bothWays.name)).toEqual(oneWay.nodes.map(oneWay.name));
    expect(bothWays.vertices.every(({ at }) => at)).toBe(true);
  });
});

describe('typed text', () => {
  it.each(['maze', 'graph'])("gets a faulty graph's error while a %s is edited", async (kind) => {
    await expect(typed('start A\ngoal B\nA - B 1\nB -', { kind })).rejects.toThrow(
      /line 4: an edge needs a node at each end/i,
    );
  });

  it("gets a faulty maze's error", async () => {
    for (const text of ['S.?G', 'S.#\n.?G'])
      await expect(typed(text, { kind: 'maze' })).rejects.toThrow(/not a maze symbol.* S or G\.$/);
  });

  it('may be a board of the other kind', async () => {
    expect((await typed('S#.\n...\n..G', { kind: 'graph' })).board.kind).toBe('maze');
    const settings = { diagonal: true };
    expect((await typed('A - B', { kind: 'maze', settings })).board.kind).toBe('graph');
  });

  it('does not turn a graph with a mistake into a maze', async () => {
    const outcome = await typed('start A\ngoal B\nA\nB', { kind: 'graph' });
    expect(outcome.board).toBeUndefined();
    expect(outcome.fault.message).toMatch(/^line 3/);
  });

  it.each([NUMBERED, TWO_WAYS_TO_READ])('asks about %j, and takes the answer', async (text) => {
    const { question } = await typed(text, { kind: 'maze' });
    for (const chosen of question.readings)
      expect(rowsOf(await typed(text, { kind: 'maze', chosen }))).toBe(rowsOf(chosen));
  });

  it('reads any graph that the editor wrote as that graph', async () => {
    const random = new Random(7);
    const namings = [String, (n) => 'SGABCD'[n], (n) => `Room ${n}`, (n) => `${n},${n}`];
    for (let trial = 0; trial < 200; trial++) {
      const [size, places] = [1 + random.below(6), random.below(3)];
      const vertices = Array.from({ length: size }, (_, n) => ({
        name: namings[trial % 4](n),
        at: random.below(2) < places ? { x: random.below(9), y: random.below(9) } : undefined,
      }));
      const links = Array.from({ length: random.below(size) }, (_, n) => ({
        from: random.below(n + 1),
        to: n + 1,
        cost: trial % 3 ? 1 : random.below(9),
        isOneWay: random.below(2) === 0,
      }));
      const goals = trial % 5 ? [size - 1] : [];
      const { text } = writeWorld(new Graph({ vertices, links, start: 0, goals }));
      for (const kind of ['graph', 'maze']) {
        const { board } = await typed(text, { kind });
        expect(board && writeWorld(board).text, text).toBe(text);
      }
    }
  });

  it.each(['234\n567\n892', '23\n34\n45', '22\n22', '2345'])(
    'reads %j as the maze of costs that the editor wrote',
    async (text) => {
      const settings = { start: 'A1', goal: ['B1'] };
      expect(rowsOf(await typed(text, { kind: 'maze', settings }))).toBe(
        text.replaceAll('\n', '/'),
      );
    },
  );
});
