// Every sentence of feedback on the solvers of the graph chapter is held against a run that is worked by hand.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diagnose } from '../../src/assessment/diagnose.ts';
import { choiceValue, edgeBetween } from '../../src/assessment/edge-choices.ts';
import { feedbackOn } from '../../src/assessment/feedback.ts';
import { questionAfter } from '../../src/assessment/question.ts';
import { runToEnd } from '../../src/core/record.ts';
import { parseGraph, parseMaze } from '../../src/index.ts';
import whyNot from '../../src/locales/en/why-not.json' with { type: 'json' };
import { ENGLISH } from '../../src/locales/format.ts';
import { findSolver, SOLVERS } from '../../src/solvers/find-solver.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { Graph } from '../../src/worlds/graph/graph.ts';
import { seededSample } from '../support/boards.ts';
import * as hand from './chapter-by-hand.ts';

const NAMES = [...'MBQADKZ'];
const ORDERS = { alphabetical: 'from A to Z', reverse: 'from Z to A' };

/** Each board has a goal, which these solvers must ignore, unless `hasGoal` is false. */
function graphsFor(byHand, { isDirected, costs = [1], hasGoal = true, most = 13, ...given } = {}) {
  const pairs = fc.array(fc.tuple(fc.nat(6), fc.nat(6), fc.constantFrom(...costs)), {
    maxLength: most,
    size: 'max',
  });
  const directed = isDirected === undefined ? fc.boolean() : fc.constant(isDirected);
  return fc
    .noBias(fc.tuple(pairs, directed, fc.constantFrom(...Object.keys(ORDERS))))
    .map(([all, areArrows, order]) => {
      const keyOf = ([from, to]) => String(areArrows ? [from, to] : [from, to].sort());
      const edges = [...new Map(all.map((edge) => [keyOf(edge), edge])).values()].map(
        ([from, to, cost]) => [NAMES[from], NAMES[to], cost],
      );
      const lines = edges.map(
        ([from, to, cost]) => `${from} ${areArrows ? '->' : '-'} ${to} ${cost}`,
      );
      const text = [
        'start M',
        hasGoal ? 'goal B' : 'no goal',
        ...NAMES.map((name) => `${name} estimate=0`),
        ...lines,
      ].join('\n');
      const model = hand.modelOf(NAMES, edges, areArrows, order === 'reverse' ? -1 : 1);
      const visits = byHand(model, areArrows);
      return { problem: parseGraph(text), rules: { order, ...given }, model, visits };
    });
}

/** Each name goes down from the root by the bits of a number, until it finds a free place. */
const treesFor = (own) =>
  fc.noBias(fc.array(fc.nat(63), { minLength: 6, maxLength: 6 })).map((paths) => {
    const root = { name: NAMES[0] };
    const [vertices, links] = [[{ name: root.name }], []];
    paths.forEach((bits, i) => {
      let [parent, side] = [root, bits & 1 ? 'left' : 'right'];
      while (parent[side]) [parent, side] = [parent[side], (bits >>= 1) & 1 ? 'left' : 'right'];
      parent[side] = { name: NAMES[i + 1] };
      vertices.push({ name: NAMES[i + 1], side });
      links.push({ from: NAMES.indexOf(parent.name), to: i + 1, cost: 1, isOneWay: false });
    });
    const tree = hand.treeOrders(root);
    const visits = tree[own].map((answer, i) => ({ answer, visited: tree[own].slice(0, i) }));
    return { problem: new Graph({ vertices, links, start: 0, goals: [] }), model: tree, visits };
  });

const mazes = fc
  .noBias(fc.array(fc.nat(2), { minLength: 32, maxLength: 32 }))
  .map(([...chances]) => {
    const walls = new Set();
    const name = (x, y) => 'ABCD'[x] + (y + 1);
    const isWall = (x, y, toX, toY) =>
      toX > 3 ||
      toY > 3 ||
      (chances.pop() === 0 && walls.add(String([name(x, y), name(toX, toY)])));
    const rows = [0, 1, 2, 3].flatMap((y) => [
      `|${[0, 1, 2, 3].map((x) => `   ${isWall(x, y, x + 1, y) ? '|' : ' '}`).join('')}`,
      `+${[0, 1, 2, 3].map((x) => (isWall(x, y, x, y + 1) ? '---+' : '   +')).join('')}`,
    ]);
    const problem = parseMaze(['+---+---+---+---+', ...rows].join('\n'), {
      start: 'A1',
      goal: 'D4',
    });
    return { problem, visits: hand.micromouse(4, walls) };
  });

const COSTS = [1, 2, 2, 3, 5, 8];
const CASES = {
  preorder: treesFor('preorder'),
  inorder: treesFor('inorder'),
  postorder: treesFor('postorder'),
  'level-order': treesFor('level order'),
  components: graphsFor(hand.breadthFirst, { isDirected: false }),
  bipartite: graphsFor(hand.breadthFirst, { isDirected: false }),
  cycle: graphsFor((model, isDirected) =>
    hand.depthFirst(model, 'push', (next, parent) => isDirected || next !== parent),
  ),
  topological: graphsFor((model) => hand.depthFirst(model, 'finish', () => true), {
    isDirected: true,
  }),
  bridges: graphsFor((model) => hand.depthFirst(model, 'finish'), { isDirected: false }),
  kosaraju: graphsFor(hand.kosaraju, { isDirected: true, most: 26 }),
  kahn: graphsFor(hand.kahn, { isDirected: true }),
  prim: graphsFor(hand.prim, { isDirected: false, costs: COSTS }),
  kruskal: graphsFor(hand.kruskal, { isDirected: false, costs: COSTS }),
  'bellman-ford': graphsFor(hand.bellmanFord, { costs: [-2, 0, ...COSTS] }),
  micromouse: mazes,
  bfs: graphsFor(hand.breadthFirst, { isDirected: false, hasGoal: false, restart: true }),
};

const inTree = ({ model }, name) => model.nodes.find((node) => node.name === name);
const isLeft = (f) => (name) => !f.visited.includes(name);
const isUnseen = (f) => (name) => !f.seen.includes(name);
const isEarlier = (list, one, other) =>
  list.includes(one) && list.indexOf(one) < list.indexOf(other);
const after = ({ nextPath }, name) => nextPath[nextPath.indexOf(name) + 1];
const latestLeft = (f) => f.finished.findLast((name) => !f.component[name]);
const crossing = ({ model, tree }, name) => model.next(name).filter((from) => from in tree);
const keyOf = (f, name) => Math.min(...crossing(f, name).map((from) => f.model.cost(from, name)));
const pathCost = (f, name) =>
  Math.min(...crossing(f, name).map((from) => f.tree[from] + f.model.cost(from, name)));
const outside = ({ model, tree }) => model.names.filter((name) => !(name in tree));
const joins = ({ sets }, [from, to]) => sets[from] !== sets[to];
const lowers = ({ d, model }, [from, to]) => d[from] + model.cost(from, to) < d[to];
const placeOf = (edges, edge) => edges.findIndex((each) => String(each) === String(edge));
/** How many edges Bellman-Ford relaxes before this one. */
const turnOf = ({ model: { moves }, place }, edge) =>
  (placeOf(moves, edge) - place - 1 + moves.length) % moves.length;
const numberIn = (text) => Number(text.replace('∞', 'Infinity'));
const depthOf = (f, name) => {
  const parent = f.visited.find((from) => from !== name && f.model.next(from).includes(name));
  return parent && !isEarlier(f.seen, name, parent) ? depthOf(f, parent) + 1 : 0;
};

/** Each kind of sentence, with X for the guess, and the test of what it says. `f` holds the facts. */
// prettier-ignore
const CLAIMS = [
  [/^X has been visited already\.$/, (f) => f.visited.includes(f.guess)],
  [/^Of the nodes that are left, X comes first in (.*)\.$/, (f, order) => f.model[order].find(isLeft(f)) === f.guess],
  [/^The parent of X has not been visited yet\.$/, (f) => isLeft(f)(inTree(f, f.guess).parent)],
  [/^X has a child that has not been visited yet\.$/, (f) => f.model.nodes.some(({ name, parent }) => parent === f.guess && isLeft(f)(name))],
  [/^The left subtree of X is not finished yet\.$/, (f) => f.model.under(inTree(f, f.guess).left).some(isLeft(f))],
  [/^X is in the right subtree of a node that has not been visited yet\.$/, (f) => f.model.nodes.some(({ name, right }) => isLeft(f)(name) && f.model.under(right).includes(f.guess))],
  [/^A subtree to the left of X is not finished yet\.$/, (f) => f.model.nodes.some(({ left, right }) => f.model.under(right).includes(f.guess) && f.model.under(left).some(isLeft(f)))],
  [/^X is at depth (\d), but a node at depth (\d) has not been visited yet\.$/, (f, own, other) => inTree(f, f.guess).depth === +own && other < own && f.model.nodes.some(({ name, depth }) => depth === +other && isLeft(f)(name))],
  [/^A node at the same depth, to the left of X, has not been visited yet\.$/, (f) => f.model.nodes.some(({ name, depth }) => depth === inTree(f, f.guess).depth && isLeft(f)(name) && isEarlier(f.model.inorder, name, f.guess))],

  [/^X has finished already\.$/, (f) => f.finished.includes(f.guess)],
  [/^X still has an unvisited neighbour, so it cannot finish yet\.$/, (f) => f.stack.at(-1) === f.guess && f.model.next(f.guess).some(isUnseen(f))],
  [/^X is not on top of the stack\. The node above it must finish first\.$/, (f) => f.stack.slice(0, -1).includes(f.guess)],
  [/^The search does reach X, but X then has an unvisited neighbour, so the search goes deeper\.$/, (f) => isUnseen(f)(f.guess) && f.nextPath.slice(0, -1).includes(f.guess)],
  [/^X is a neighbour of (\w), but \1 tries another neighbour first\.$/, (f, from) => isEarlier(f.model.next(from), after(f, from), f.guess)],
  [/^X has not been discovered, and another node finishes before the search reaches it\.$/, (f) => !f.seenThen.includes(f.guess)],

  [/^X is already in component (\d)\.$/, (f, number) => f.component[f.guess] === +number],
  [/^The edge from (\w) to X is now reversed, so the search cannot follow it that way\.$/, (f, from) => f.stack.includes(from) && f.model.next(from).includes(f.guess) && !f.model.next(f.guess).includes(from)],
  [/^A new component begins now, at the node that finished last of those with no component\. X finished earlier\.$/, (f) => f.nextPath.length === 1 && isEarlier(f.finished, f.guess, latestLeft(f))],
  [/^Of the nodes with no component, X finished last, but the current component is not complete yet\.$/, (f) => latestLeft(f) === f.guess && f.nextPath.length > 1],
  [/^A reversed edge leads from (\w) to X, but the search first goes on from a node higher up the stack\.$/, (f, from) => f.model.previous(from).includes(f.guess) && f.nextPath.slice(0, -2).includes(from)],
  [/^A reversed edge leads from (\w) to X, but \1 tries another edge first\.$/, (f, from) => isEarlier(f.model.previous(from), f.answer, f.guess) && f.nextPath.at(-2) === from],
  [/^No reversed edge leads to X from a node on the stack\.$/, (f) => f.stack.every((name) => !f.model.previous(name).includes(f.guess))],

  [/^The in-degree of X is still ([1-9]), and a node joins the queue only when that is 0\.$/, (f, count) => f.degrees[f.guess] === +count],
  [/^X had in-degree 0 from the beginning, but so did another node\. They joined the queue (.*)\.$/, (f, order) => [f.guess, f.answer].every((name) => f.model.previous(name).length === 0) && isEarlier(f.model.sorted, f.answer, f.guess) && order === ORDERS[f.rules.order]],
  [/^X is not in the frontier, because the search has not discovered it yet\.$/, (f) => isUnseen(f)(f.guess)],
  [/^X (?:is just as near the start, but it )?joined last, so a stack would pick it\.$/, (f) => f.queue.at(-1) === f.guess],
  [/^X is in the queue(?: and is just as near the start)?, but another node joined before it\.$/, (f) => f.queue.indexOf(f.guess) > 0],
  [/^X joined the queue only in the last visit\.$/, (f) => f.visited.findIndex((from) => f.model.next(from).includes(f.guess)) === f.visited.length - 1],
  [/^X is (\d) moves? away, but a node that is (\d) moves? away is still waiting\.$/, (f, own, other) => depthOf(f, f.guess) === +own && depthOf(f, f.queue[0]) === +other],
  [/^X has not been discovered, but the search begins again at the first undiscovered node, taking them (.*)\.$/, (f, order) => isUnseen(f)(f.guess) && f.model.sorted.find(isUnseen(f)) === f.answer && order === ORDERS[f.rules.order] && (f.nextPath ?? [f.answer, ...(f.queue ?? f.entries)]).length === 1],

  [/^The search backtracks to X, but that does not push it again\.$/, (f) => f.stack.slice(0, -1).includes(f.guess) && !f.nextPath.slice(0, -2).includes(f.guess)],
  [/^X is on the stack already\.$/, (f) => f.stack.includes(f.guess)],
  [/^X has been visited and popped already\.$/, (f) => f.finished.includes(f.guess)],
  [/^The edge between X and (\w) points the other way\.$/, (f, here) => f.model.next(f.guess).includes(here) && !f.model.next(here).includes(f.guess)],
  [/^X cannot be reached in one move from any node on the stack\.$/, (f) => f.stack.every((name) => !f.model.next(name).includes(f.guess))],
  [/^X is a neighbour of (\w), which is lower down the stack\.$/, (f, from) => f.model.next(from).includes(f.guess) && f.nextPath.slice(0, -2).includes(from)],
  [/^X is a neighbour of (\w), but another comes before it when they are tried (.*)\.$/, (f, from, order) => isEarlier(f.model.next(from), f.answer, f.guess) && order === ORDERS[f.rules.order]],

  [/^X is in the tree already\.$/, (f) => (f.kept ? f.kept.includes(String(f.guess)) : f.guess in f.tree)],
  [/^No edge joins X to the tree, so it cannot be added yet\.$/, (f) => crossing(f, f.guess).length === 0],
  [/^X has the cheapest path from the root through the tree, which costs (\d+)\. Dijkstra compares whole paths, but Prim compares single edges\.$/, (f, total) => pathCost(f, f.guess) === +total && outside(f).every((name) => pathCost(f, name) >= +total)],
  [/^The cheapest edge from the tree to X costs (\d), but a cheaper edge leads from the tree to another node\.$/, (f, cost) => keyOf(f, f.guess) === +cost && outside(f).some((name) => keyOf(f, name) < +cost)],
  [/^X also has the lowest key, (\d), but a tie goes to the oldest entry\.$/, (f, key) => keyOf(f, f.guess) === +key && outside(f).every((name) => keyOf(f, name) >= +key) && isEarlier(f.entries.map(({ name }) => name), f.answer, f.guess)],
  [/^Both ends of X are already in the same set, so it would close a cycle\.$/, (f) => !joins(f, f.guess)],
  [/^X costs (\d), but a cheaper edge that closes no cycle is still available\.$/, (f, cost) => f.model.cost(...f.guess) === +cost && f.order.some((edge) => joins(f, edge) && f.model.cost(...edge) < +cost)],
  [/^X costs (\d) and closes no cycle, but another such edge comes before it in the order of edges\.$/, (f, cost) => joins(f, f.guess) && [f.guess, f.answer].every((edge) => f.model.cost(...edge) === +cost) && placeOf(f.order, f.answer) < placeOf(f.order, f.guess)],

  [/^The distance of (\w) is still ∞, so X cannot lower a distance\.$/, (f, from) => from === f.guess[0] && f.d[from] === Infinity],
  [/^The distance of (\w) plus the cost of the edge is (\S+) \+ \(?(-?\d+)\)? = (\S+)\. That is not less than the distance of (\w), which is (\S+)\.$/, (f, from, own, cost, sum, to, known) => String([from, to]) === String(f.guess) && String([own, cost, known]) === String([f.d[from], f.model.cost(from, to), f.d[to]]) && +own + +cost === +sum && +sum >= +known],
  [/^X would lower the distance of (\w), but an edge that comes before it also lowers a distance\.$/, (f, to) => to === f.guess[1] && lowers(f, f.guess) && turnOf(f, f.answer) < turnOf(f, f.guess)],
  [/^X would lower the distance of (\w), but this round has already relaxed that edge, and the round is not over\.$/, (f, to) => to === f.guess[1] && lowers(f, f.guess) && placeOf(f.model.moves, f.guess) <= f.place && placeOf(f.model.moves, f.answer) > f.place],

  [/^The mouse has seen the wall between (\w+) and X, so it cannot move there\.$/, (f, here) => here === f.here && f.isWall(here, f.guess)],
  [/^X has the number (\S+), which is not lower than (\d+), the number of the mouse’s cell\.$/, (f, number, own) => numberIn(number) === (f.numbers.get(f.guess) ?? Infinity) && +own === f.numbers.get(f.here) && numberIn(number) >= +own],
  [/^X is a neighbour of (\w\d), but another comes before it when they are tried in the order up, right, down, left\.$/, (f, here) => here === f.here && f.lower.indexOf(f.guess) > 0],
  [/^X is where the walker stands now\.$/, (f) => f.guess === f.here],
  [/^X is not one move up, right, down or left from (\w+)\.$/, (f, here) => here === f.here && !f.beside.includes(f.guess)],
];

const [seenClaims, seenIds] = [new Set(), new Set()];

function* wrongAnswers(id, { problem, rules = {}, model, visits }) {
  const [solver, options] = [findSolver(id), resolveOptions(rules)];
  const run = runToEnd(solver.search(problem, options));
  const choiceOf = (names) =>
    typeof names === 'string' ? problem.node(names) : edgeBetween(run, ...names.map(problem.node));
  const guesses =
    run.kind === 'edges' ? (visits[0]?.order ?? model.moves) : problem.nodes.map(problem.name);
  for (let count = 0; count < run.visits.length; count++) {
    const question = questionAfter({ run, options, solver }, count);
    if (!question) continue;
    expect(question.answer).toBe(choiceOf(visits[count].answer));
    for (const guess of guesses.filter((each) => choiceOf(each) !== question.answer))
      yield { question, choice: choiceOf(guess), facts: { ...visits[count], model, rules, guess } };
  }
}

test('every solver that ignores the goal, or explains its own mistakes, is tried here', () => {
  const ids = SOLVERS.filter((solver) => solver.ignores || solver.whyNot).map(({ id }) => id);
  expect([...ids, 'bfs'].sort()).toEqual(Object.keys(CASES).sort());
});

test.each(Object.keys(CASES))('all that is said of a wrong answer to %s is true', (id) => {
  fc.assert(
    fc.property(CASES[id], (given) => {
      const textOf = (text) => ENGLISH.textOf(text, given.problem.name);
      for (const { question, choice, facts } of wrongAnswers(id, given)) {
        const { run, answer, step } = question;
        for (const { sentence } of diagnose(question, choice)) {
          const text = textOf({ ...sentence, values: { ...sentence.values, guess: 'X' } });
          const [pattern, holds] = CLAIMS.find(([each]) => each.test(text)) ?? [];
          if (!pattern) throw new Error(`No test for: ${text}`);
          if (!holds(facts, ...pattern.exec(text).slice(1)))
            throw new Error(`False of ${facts.guess}: ${text}`);
          seenClaims.add(pattern);
          seenIds.add(sentence.id);
        }
        const { text } = feedbackOn(question, choice);
        const namesAnswer =
          run.kind === 'edges'
            ? textOf(text).includes(textOf(choiceValue(run, answer)))
            : answer !== run.nodeAt(step) &&
              ENGLISH.partsOf(text).some(({ node }) => node === answer);
        if (namesAnswer) throw new Error(`It gives the answer away: ${textOf(text)}`);
      }
    }),
    seededSample(60),
  );
});

test('the random boards gave every kind of sentence', () => {
  expect(CLAIMS.map(([pattern]) => pattern).filter((claim) => !seenClaims.has(claim))).toEqual([]);
  expect(Object.keys(whyNot).filter((id) => !seenIds.has(id))).toEqual([]);
});
