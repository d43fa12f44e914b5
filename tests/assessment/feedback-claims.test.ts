// Every sentence of Predict's feedback is held against a search that is worked by hand.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runToEnd } from '../../src/core/record.ts';
import { readScenario } from '../../src/storage/fence.ts';
import { parseGraph } from '../../src/index.ts';
import { diagnose } from '../../src/assessment/diagnose.ts';
import { feedbackOn } from '../../src/assessment/feedback.ts';
import { questionAfter } from '../../src/assessment/question.ts';
import { fitted } from '../../src/solvers/config.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { findSolver, SOLVERS } from '../../src/solvers/find-solver.ts';
import { ENGLISH } from '../../src/locales/format.ts';
import { unmetNeed } from '../../src/solvers/needs.ts';
import { options, seeded } from '../support/boards.ts';
import { CLOCKWISE, frontierByHand, graphModel, isLess } from '../support/by-hand.ts';
import { mazeModel, movesFrom, roughMazes } from '../support/by-hand.ts';
import { graphs } from '../support/graphs.ts';

const TAKES = {
  bfs: 'front',
  lee: 'front',
  'stack-search': 'top',
  dijkstra: 'g',
  greedy: 'h',
  astar: 'f',
};
const PICKERS = { BFS: 'front', Dijkstra: 'g', 'greedy search': 'h', 'A*': 'f' };
const GRAPH_ORDERS = {
  alphabetical: 'from A to Z',
  reverse: 'from Z to A',
  listed: 'as listed',
};
const MOST_VISITS = 9;

function mazeCase([{ rows, diagonal }, rules]) {
  const diagonals = diagonal ? rules.order.map((way) => `${way}-${CLOCKWISE[way]}`) : [];
  const model = mazeModel(rows, [...rules.order, ...diagonals]);
  const usual = diagonal ? 'octile' : 'manhattan';
  return {
    problem: readScenario({ maze: rows.join('\n'), diagonal: String(diagonal) }).board,
    rules,
    model,
    order: `in the order ${rules.order.join(', ')}`,
    nearness: (name) => model.distance(name, usual),
    h: (name) =>
      rules.weight * model.distance(name, rules.estimate === 'auto' ? usual : rules.estimate),
  };
}

function graphCase([graph, rules, order]) {
  const given = (name) => Number(new RegExp(`${name} estimate=(.*)`).exec(graph.text)[1]);
  return {
    problem: parseGraph(graph.text),
    rules: { ...rules, order, estimate: 'auto' },
    model: graphModel(graph, order),
    order: GRAPH_ORDERS[order],
    nearness: given,
    h: (name) => rules.weight * given(name),
  };
}

const cases = fc.oneof(
  fc.tuple(roughMazes, options).map(mazeCase),
  fc.tuple(graphs, options, fc.constantFrom(...Object.keys(GRAPH_ORDERS))).map(graphCase),
);

/** The visits of a bidirectional search, with what waits in the wave whose turn is next. */
function twoWavesByHand(model) {
  const entriesFor = (paths) => paths.map((path, age) => ({ name: path.at(-1), path, age }));
  const waves = [
    { joined: [[model.start]], next: model.next },
    { joined: [...new Set(model.goals)].map((goal) => [goal]), next: model.previous },
  ];
  const [visited, before] = [new Set(), []];
  const waitingIn = (wave) => entriesFor(wave.joined).filter(({ name }) => !visited.has(name));
  for (let turn = 0; turn < 2 * MOST_VISITS; turn++) {
    const [wave, other] = [waves[turn % 2], waves[1 - (turn % 2)]];
    for (const { name, path } of waitingIn(wave)) {
      const [waiting, joined] = [waitingIn(wave), entriesFor(wave.joined)];
      const inOtherWave = waitingIn(other).map((entry) => entry.name);
      before.push({ name, waiting, joined, visited: new Set(visited), inOtherWave });
      visited.add(name);
      for (const next of wave.next(name))
        if (wave.joined.every((old) => old.at(-1) !== next)) wave.joined.push([...path, next]);
    }
  }
  return before.slice(1).map((state, i) => ({ ...state, name: before[i].name }));
}

/** What is true when the question is asked, for a search with a frontier. */
function frontierFacts(id, { model, rules, h }, visits) {
  const byHand = (takes) =>
    frontierByHand(model, {
      ...rules,
      takes,
      h: ['h', 'f'].includes(takes) ? h : undefined,
      ...(id === 'lee' && { mark: 'add', goalTest: 'add' }),
    }).visits;
  const all = id === 'bidirectional' ? twoWavesByHand(model) : byHand(TAKES[id]);
  const { name: here, joined, visited, inOtherWave = [], ...state } = all[visits - 1];
  const waiting = state.waiting
    .filter(({ name }) => !visited.has(name))
    .filter(({ name }, i, list) => list.findIndex((first) => first.name === name) === i);
  const namesIn = (list, count) => list.slice(0, count).map(({ name }) => name);
  return {
    here,
    waiting,
    joined,
    visited,
    inOtherWave,
    rivals: namesIn(waiting),
    picks: (takes, guess) =>
      String(namesIn(byHand(takes), visits + 1)) === String([...namesIn(all, visits), guess]),
  };
}

/** The same for a stack or a walker, from the public states of its generator. */
function pathFacts(id, { problem, rules, model }, visits) {
  const states = [];
  const starts = [];
  for (const state of findSolver(id).search(problem, rules)) {
    if (['start', 'push', 'move'].includes(state.event)) starts.push(states.length);
    states.push(state);
    if (starts.length > visits) break;
  }
  const [now, next] = starts.slice(-2).map((index) => states[index]);
  const pathOf = (state) => (state.stack ?? [state.node]).map(problem.name);
  const past = starts.slice(0, -1).map((index) => pathOf(states[index]));
  const roundStart = past.findLastIndex((path) => path.length === 1);
  const nextPath = pathOf(next);
  const [here, walk] = [problem.name(now.node), past.map((path) => path.at(-1))];
  const from = now.stack ? nextPath.at(-2) : here;
  return {
    here,
    walk,
    nextPath,
    stack: pathOf(now),
    heading: now.heading,
    visited: new Set(walk),
    round: past.slice(id === 'dfs' ? 0 : roundStart),
    rounds: past.filter((path) => path.length === 1).length,
    rivals: from ? model.next(from).filter((name) => !now.stack || !walk.includes(name)) : [],
  };
}

const isNear = (text, value) => Math.abs(Number(text) - value) <= 0.00501;
const entryOf = ({ waiting, guess }) => waiting.find(({ name }) => name === guess);
const movesOf = ({ path }) => path.length - 1;
const costOf = ({ model }, path) =>
  path.slice(1).reduce((sum, name, i) => sum + model.cost(path[i], name), 0);
const isLowest = (facts, measure) =>
  facts.waiting.every((entry) => !isLess(measure(entry), measure(entryOf(facts))));
const isBeaten = (facts, measure) => !isLowest(facts, measure);
const SCORES = { g: ({ g }) => g, h: ({ h }) => h, f: ({ g, h }) => g + h };

/** Whether every entry of the guess joined after, or with -1 before, those of all that wait. */
function joinedAtEnd({ joined, rivals, guess }, sign) {
  const others = joined.filter(({ name }) => name !== guess && rivals.includes(name));
  const own = joined.filter(({ name }) => name === guess);
  return own.every((entry) => others.every((other) => sign * (entry.age - other.age) > 0));
}

function turned(heading, side) {
  const turns = ['ahead', 'right', 'back', 'left'].indexOf(side);
  return Array.from({ length: turns }).reduce((way) => CLOCKWISE[way], heading);
}
const cellAt = ({ model, here, heading }, side, from = here) =>
  model.step(from, turned(heading, side));

function sidesFor(facts, hand) {
  const beside = cellAt(facts, hand);
  const rest = ['ahead', hand === 'left' ? 'right' : 'left', 'back'];
  return beside && cellAt(facts, 'back', beside) ? [...rest, hand] : [hand, ...rest];
}
const stepOf = (facts, hand) =>
  sidesFor(facts, hand)
    .map((side) => cellAt(facts, side))
    .find(Boolean);

const marksTo = ({ walk, here }, name) =>
  walk.filter((from, i) => String([from, walk[i + 1]].sort()) === String([here, name].sort()))
    .length;
const pathTo = ({ stack }, from, guess) => [...stack.slice(0, stack.indexOf(from) + 1), guess];
const isTriedLater = ({ model, guess, answer }, from) =>
  model.next(from).includes(answer) &&
  model.next(from).indexOf(answer) < model.next(from).indexOf(guess);
const isOrder = ({ order, model, id }, words) =>
  words ===
  order + (model.step && id !== 'tremaux' && model.hasDiagonals ? ', and then the diagonals' : '');

/** Each kind of sentence, with X for the guess, and the test of what it says. */
// prettier-ignore
const CLAIMS = [
  [/^X is a wall, and no search enters a wall\.$/, ({ model, guess }) => model.isWall(guess)],
  [/^The edge between X and (\w+) points the other way\.$/, ({ model, guess }, here) => model.next(guess).includes(here) && !model.next(here).includes(guess)],
  [/^X looks nearest to the goal, but this search does not use the position of the goal\.$/, ({ id, model, rivals, nearness, guess }) => !['greedy', 'astar', 'ida-star'].includes(id) && model.goals.length > 0 && rivals.every((name) => !isLess(nearness(name), nearness(guess)))],

  [/^X has been visited already\.$/, ({ visited, guess }) => visited.has(guess)],
  [/^X is not in the frontier, because the search has not discovered it yet\.$/, ({ joined, inOtherWave, visited, guess }) => !visited.has(guess) && !inOtherWave.includes(guess) && joined.every(({ name }) => name !== guess)],
  [/^X is the goal, but it must wait for its turn like any other cell\.$/, ({ model, rivals, guess }) => model.goals.includes(guess) && rivals.includes(guess)],
  [/^X is in the queue of the other search\. The two searches take turns, one whole level at a time\.$/, ({ inOtherWave, guess }) => inOtherWave.includes(guess)],
  [/^X has the lowest number too, but another cell got that number before it\.$/, (facts) => isLowest(facts, movesOf) && isBeaten(facts, ({ age }) => age)],
  [/^X has the number (\d+), but a cell with (\d+) is still waiting\.$/, (facts, own, other) => movesOf(entryOf(facts)) === Number(own) && movesOf(facts.waiting[0]) === Number(other)],
  [/^X is (\d+) moves? away, but a cell that is (\d+) moves? away is still waiting\.$/, (facts, own, other) => movesOf(entryOf(facts)) === Number(own) && movesOf(facts.waiting[0]) === Number(other)],
  [/^X is in the queue and is just as near the start, but another cell joined before it\.$/, (facts) => isLowest(facts, movesOf) && isBeaten(facts, ({ age }) => age)],
  [/^X (is just as near the start, but it )?joined last, so a stack would pick it\.$/, (facts, ties) => joinedAtEnd(facts, 1) && (!ties || isLowest(facts, movesOf))],
  [/^X has waited longest, so a queue would pick it\.$/, (facts) => joinedAtEnd(facts, -1)],
  [/^X joined the queue only in the last visit\.$/, (facts) => entryOf(facts).path.at(-2) === facts.here],
  [/^X has the cheapest path so far\.$/, (facts) => isLowest(facts, ({ path }) => costOf(facts, path))],
  [/^X is on the stack, but (\w+) pushed another neighbour after it\. It pushed them (.*)\.$/, (facts, from, order) => [entryOf(facts), facts.waiting[0]].every(({ path }) => path.at(-2) === from) && isOrder(facts, order)],
  [/^X is on the stack, but another cell was pushed after it\.$/, (facts) => isBeaten(facts, ({ age }) => -age)],
  [/^X also has the lowest ([ghf]), ([\d.]+), but a tie goes to (.*)\.$/, (facts, score, value, rule) => score === TAKES[facts.id] && isLowest(facts, SCORES[score]) && isNear(value, entryOf(facts).key) && rule.includes({ oldest: 'oldest', newest: 'newest', name: 'name', nearest: score === 'g' ? 'oldest' : 'lower h' }[facts.rules.ties])],
  [/^X has the lowest ([gh]), ([\d.]+)\.$/, (facts, score, value) => isLowest(facts, SCORES[score]) && isNear(value, entryOf(facts)[score])],
  [/^X has the lowest g \+ h\.$/, (facts) => isLowest(facts, SCORES.f)],
  [/^X is the fewest moves from the start, but it has g = ([\d.]+)\.$/, (facts, g) => isNear(g, entryOf(facts).g) && isLowest(facts, ({ name }) => movesFrom([facts.model.start], facts.model.next).get(name))],
  [/^The last move to X is the cheapest, but the whole path to it costs g = ([\d.]+)\.$/, (facts, g) => isNear(g, entryOf(facts).g) && isLowest(facts, ({ path }) => costOf(facts, path.slice(-2)))],
  [/^X has ([ghf]) = ([\d.]+), but another waiting cell has a lower \1\.$/, (facts, score, value) => isNear(value, SCORES[score](entryOf(facts))) && isBeaten(facts, SCORES[score])],

  [/^The search backtracks to X, but that does not push it again\.$/, ({ stack, nextPath, guess }) => stack.slice(0, -1).includes(guess) && !nextPath.slice(0, -2).includes(guess)],
  [/^X is on the stack already\.$/, ({ stack, guess }) => stack.includes(guess)],
  [/^X has been visited and popped already\.$/, ({ visited, stack, guess }) => visited.has(guess) && !stack.includes(guess)],
  [/^X cannot be reached in one move from any cell on the stack\.$/, ({ model, stack, guess }) => stack.every((name) => !model.next(name).includes(guess))],
  [/^X has not been discovered, but the search begins again at the first undiscovered cell, (.*)\.$/, (facts, order) => !facts.visited.has(facts.guess) && facts.nextPath.length === 1 && isOrder(facts, order.replace('taking them ', ''))],
  [/^X is a neighbour of the goal, but a path ends at the goal\.$/, ({ model, here, guess }) => model.goals.includes(here) && model.next(here).includes(guess)],
  [/^X has been tried from (\w+) already\.$/, (facts, from) => facts.round.some((path) => String(path) === String(pathTo(facts, from, facts.guess)))],
  [/^X is a neighbour of (\w+), which is lower down the stack\.$/, ({ model, nextPath, guess }, from) => model.next(from).includes(guess) && nextPath.slice(0, -2).includes(from)],
  [/^X is a neighbour of (\w+), but another comes before it when they are tried (.*)\.$/, (facts, from, order) => isTriedLater(facts, from) && isOrder(facts, order)],
  [/^Through (\w+), X would have f = ([\d.]+) \+ ([\d.]+) [=≈] ([\d.]+), which is greater than the limit of ([\d.]+)\.$/, (facts, from, g, h, f, limit) => isNear(g, costOf(facts, pathTo(facts, from, facts.guess))) && isNear(h, facts.h(facts.guess)) && Number(f) >= Number(limit) && facts.round.every((path) => costOf(facts, path) + facts.h(path.at(-1)) < Number(limit) + 0.00501)],
  [/^This round has already reached X, and the path through (\w+) is not shorter\.$/, (facts, from) => facts.round.some((path) => path.at(-1) === facts.guess && path.length <= pathTo(facts, from).length)],
  [/^Through (\w+), X would be at depth (\d+), which is greater than the limit of (\d+)\.$/, (facts, from, depth, limit) => Number(depth) === facts.stack.indexOf(from) + 1 && Number(limit) === facts.rounds - 1 && Number(depth) > Number(limit)],

  [/^X is where the walker stands now\.$/, ({ here, guess }) => here === guess],
  [/^X is not one move up, right, down or left from (\w+)\.$/, ({ model, here, guess }, from) => from === here && Object.keys(CLOCKWISE).every((way) => model.step(here, way) !== guess)],
  [/^X needs a turn, but the walker has no wall on its (\w+) to follow, so it goes straight on\.$/, (facts, hand) => sidesFor(facts, hand)[0] === 'ahead' && cellAt(facts, 'ahead') === facts.answer],
  [/^X is where the walker would step with its (\w+) hand on the wall, but it uses its (\w+) hand\.$/, (facts, other, hand) => stepOf(facts, other) === facts.guess && hand === facts.rules.hand],
  [/^X is (straight ahead|behind the walker|on the walker's (?:left|right)), but a direction that (?:it|the walker) tries earlier is open\.$/, (facts, place) => cellAt(facts, /ahead|left|right/.exec(place)?.[0] ?? 'back') === facts.guess && stepOf(facts, facts.rules.hand) !== facts.guess],
  [/^The passage to X has two marks, so the walker never takes it again\.$/, (facts) => marksTo(facts, facts.guess) === 2],
  [/^The passage to X has a mark, and the walker prefers a passage that has none\.$/, (facts) => marksTo(facts, facts.guess) === 1 && marksTo(facts, facts.answer) === 0],
  [/^X is open, but a new passage has just led to a cell that was visited before, so the walker must go back\.$/, (facts) => facts.walk.slice(0, -1).includes(facts.here) && marksTo(facts, facts.walk.at(-2)) === 1 && facts.answer === facts.walk.at(-2)],
];

const PICKS = /, so (BFS|Dijkstra|greedy search|A\*) would pick it/;
const SOLVER_IDS = { BFS: 'bfs', Dijkstra: 'dijkstra', 'greedy search': 'greedy', 'A*': 'astar' };
const seenClaims = new Set();

function visitsIn(run, count) {
  return run.visits.slice(0, Math.min(count, run.visits.length)).map((step) => run.nodeAt(step));
}

function expectPickedBy(name, { run, options: rules, step }, node) {
  const count = run.visits.countUpTo(step);
  const other = runToEnd(findSolver(SOLVER_IDS[name]).search(run.problem, rules), 400);
  expect(visitsIn(other, count + 1)).toEqual([...visitsIn(run, count), node]);
}

function* wrongAnswers(id, given) {
  const solver = findSolver(id);
  const { problem, model } = given;
  if (unmetNeed(solver.needs, problem)) return;
  // A queue that begins again is in why-not-claims.test.ts.
  const rules = fitted({ ...given.rules, restart: id === 'dfs' && given.rules.restart }, problem);
  const run = runToEnd(solver.search(problem, rules), 400);
  for (let visits = 1; visits < Math.min(MOST_VISITS, run.visits.length); visits++) {
    const question = questionAfter({ run, options: rules, solver }, visits);
    const facts = {
      ...given,
      ...(run.kind === 'wavefront' ? frontierFacts : pathFacts)(id, given, visits),
      id,
      model: { ...model, hasDiagonals: problem.hasDiagonals },
      answer: problem.name(question.answer),
    };
    for (const guess of model.names.filter((name) => name !== facts.answer))
      yield { question, node: problem.node(guess), facts: { ...facts, guess } };
  }
}

/** The others are in why-not-claims.test.ts. */
const PATH_SEARCHES = SOLVERS.filter(({ ignores, whyNot }) => !ignores && !whyNot);

test.each(PATH_SEARCHES.map(({ id }) => id))(
  'all that is said of a wrong answer to %s is true',
  (id) => {
    fc.assert(
      fc.property(cases, (given) => {
        for (const { question, node, facts } of wrongAnswers(id, given)) {
          for (const { sentence } of diagnose(question, node)) {
            const text = ENGLISH.textOf(sentence, given.problem.name).replace(/\bnode\b/g, 'cell');
            const picker = PICKS.exec(text)?.[1];
            if (picker) expectPickedBy(picker, question, node);
            if (picker && !facts.picks(PICKERS[picker], facts.guess))
              throw new Error(`${picker} would not: ${text}`);

            const rest = text
              .replace(PICKS, '')
              .replace(new RegExp(`\\b${facts.guess}(?=[ ,])`), 'X');
            const [pattern, holds] = CLAIMS.find(([each]) => each.test(rest)) ?? [];
            if (!pattern) throw new Error(`No test for: ${text}`);
            if (!holds(facts, ...pattern.exec(rest).slice(1))) throw new Error(`False: ${text}`);
            seenClaims.add(pattern).add(picker);
          }
        }
      }),
      seeded(45),
    );
  },
);

test('the random boards gave every kind of sentence', () => {
  const all = [...CLAIMS.map(([pattern]) => pattern), ...Object.keys(PICKERS)];
  expect(all.filter((claim) => !seenClaims.has(claim))).toEqual([]);
});

function feedbackAfter(settings, visits, guess) {
  const { board, configs } = readScenario(settings);
  const [{ solver, options: rules }] = configs;
  const run = runToEnd(solver.search(board, resolveOptions(rules)));
  const { text } = feedbackOn(
    questionAfter({ run, options: rules, solver }, visits),
    board.node(guess),
  );
  return ENGLISH.textOf(text, board.name);
}

// prettier-ignore
test.each([
  [{ solver: 'dijkstra', graph: 'start S\ngoal G\nS - A 7\nS - B 2\nS - C 5\nA - B 2\nA - G 5\nB - D 6\nC - D 1\nD - G 2' }, 2, 'C',
    'Wrong. C has g = 5, but another waiting node has a lower g. Dijkstra takes the node with the lowest g, the cost so far.'],
  [{ solver: 'astar', maze: 'S.\n.G' }, 1, 'A2',
    'Wrong, but only because of the rule for ties. A2 also has the lowest f, 2, but a tie goes to the oldest entry.'],
  [{ solver: 'dfs', maze: '.#\nS.\n#G' }, 2, 'A2',
    'Wrong, but not counted as a mistake. The search backtracks to A2, but that does not push it again.'],
  [{ solver: 'wall-follower', maze: '.....\n..#..\n..S..\n.....\n....G' }, 1, 'D3',
    'Wrong. D3 is where the walker would step with its left hand on the wall, but it uses its right hand. It faces up, and here it tries ahead, left, back, right, in that order.'],
  [{ solver: 'bfs', maze: 'type octile\nheight 2\nwidth 2\nmap\n.W\n..', start: 'A1', goal: 'B2' }, 1, 'B1',
    'Wrong. One of A1 and B1 is water and the other is land, so no move joins them.'],
])('feedback gives the verdict, the reason and then the rule: case %#', (settings, visits, guess, text) => {
  expect(feedbackAfter(settings, visits, guess)).toBe(text);
});
