// Lets the player show a traced program as it shows a solver.
import type { Steps } from '../../core/recorder.ts';
import { Search } from '../../core/search.ts';
import { verbatim } from '../../locales/message.ts';
import { msg } from '../../locales/program-player.ts';
import type { Program } from '../../programs/job.ts';
import type { EventDefinition, Solver } from '../../solvers/solver.ts';
import type { ProgramRun } from './program-run.ts';
import { explainLine } from './sentences.ts';
import { explainVisit } from './visit-sentences.ts';

const PASSED_OVER = ['no-search', 'line', 'drop'];
const EVENTS = [
  ...PASSED_OVER,
  'start',
  'add',
  'improve',
  'store',
  'work',
  'take',
  'push',
  'pop',
  'done',
];

/** The run is recorded already. */
function* noSteps(): Steps {}

/** `marked` is a step that goes wrong. */
export function programSolver(
  program: ProgramRun,
  { language, source }: Program,
  marked?: number,
): Solver {
  const { run, search, lastStep } = program;
  const { name, isCallStack } = search?.frontier ?? {};
  const lines = source.split(/\r\n?|\n/);
  const event: EventDefinition = {
    sentence: ({ state }) => explainLine(program, state.index, language, lines),
  };
  return {
    id: 'program',
    title: msg('traced.title'),
    shortTitle: msg('traced.title'),
    needs: [],
    options: [],
    guarantee: 'none',
    isPlain: true,
    grains: search ? ['line', 'cell'] : [],
    passedOver: PASSED_OVER,
    frontierTitle: name ? verbatim(isCallStack ? `${name}()` : name) : undefined,
    drawsParents: search?.changes.some((change) => change.event === 'parent'),
    landmarks: [
      ...(marked === undefined ? [] : [{ label: msg('traced.landmark.mistake'), step: marked }]),
      ...(marked === lastStep
        ? []
        : [
            {
              label: msg('traced.landmark.end', { kind: program.execution.ending.kind }),
              step: lastStep,
            },
          ]),
    ],
    events: Object.fromEntries(EVENTS.map((each) => [each, event])),
    visit: ({ state }, steps) => explainVisit(program, steps[0].index - 1, state.index, language),
    search: () => new Search(run, noSteps()),
    settingsFor: () => run.settings,
  };
}
