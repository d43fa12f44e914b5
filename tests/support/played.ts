import { textOf } from '../../src/locales/format.ts';
import { Execution } from '../../src/programs/execution.ts';
import { recognise } from '../../src/programs/recognise/recognise.ts';
import { resolveOptions } from '../../src/solvers/options.ts';
import { narrate } from '../../src/timeline/narration.ts';
import { ProgramRun } from '../../src/timeline/programs/program-run.ts';
import { programSolver } from '../../src/timeline/programs/program-solver.ts';
import { RunSet } from '../../src/timeline/run-set.ts';
import { makeTimeline } from '../../src/timeline/timeline.ts';
import { traced } from '../programs/javascript/traced.ts';

/** A JavaScript program, as its player has it. */
export async function played(source, job?) {
  const execution = new Execution(await traced(source, job));
  return playedAs(execution, recognise(execution, {}, source).search, source);
}

export function playedAs(execution, search, source = '', language = 'javascript') {
  const program = new ProgramRun(execution, search);
  const { board } = program;
  const config = {
    solver: programSolver(program, { language, source }),
    options: resolveOptions({}),
  };
  const beside = (...others) => new RunSet({ board, configs: [config, ...others] }).lanes();
  const [lane] = beside();
  return {
    execution,
    search,
    program,
    lane,
    beside,
    /** For each stop: its sentence, and the frontier in the order that it will leave. */
    told(grain) {
      const timeline = makeTimeline([lane], grain);
      return Array.from({ length: timeline.lastStop + 1 }, (_, stop) => {
        const sentence = textOf(narrate(lane, timeline, stop).sentence, board.name);
        const nodes = lane.run.frontier?.nodesAt(timeline.stepAt(stop, lane));
        return nodes ? `${sentence} [${nodes.map(board.name).join(' ')}]` : sentence;
      });
    },
  };
}
