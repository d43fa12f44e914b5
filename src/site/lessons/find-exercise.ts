import { compile, type MdsvexOptions } from 'mdsvex';
import type { Exercise } from '../../assessment/exercises/definition.ts';
import { atLine, InputError } from '../../core/input-error.ts';
import { anyOf } from '../../core/words.ts';
import { readExercise } from './exercise-fence.ts';
import { fenceOptions } from './fences.ts';
import { splitFrontMatter } from './front-matter.ts';
import { commonMark } from './markdown.ts';
import type { Transformer, TreeNode } from './tree.ts';

/** The exercise with this id in a lesson's text, as its page checks it. None of the lesson's code runs. */
export async function findExercise(lesson: string, id: string): Promise<Exercise> {
  const exercises = (await exerciseFencesIn(lesson)).map(({ meta, value, position }) => {
    const { line } = position!.start;
    const options = fenceOptions(meta ?? '', line);
    return atLine(line, () => readExercise(options, value!).exercise);
  });
  const [found, another] = exercises.filter((exercise) => exercise.id === id);
  if (another) throw new InputError(`two exercises have the id "${id}".`);
  if (found) return found;
  const ids = exercises.map((exercise) => exercise.id);
  const advice = ids.length > 0 ? `Use ${anyOf(ids)}.` : 'This lesson has none.';
  throw new InputError(`there is no exercise "${id}". ${advice}`);
}

async function exerciseFencesIn(lesson: string): Promise<TreeNode[]> {
  const fences: TreeNode[] = [];
  function collect(node: TreeNode): void {
    if (node.type === 'code' && node.lang === 'exercise') fences.push({ ...node });
    node.children?.forEach(collect);
  }
  const remarkPlugins = [commonMark, (): Transformer => collect];
  // mdsvex goes on to change the nodes, and its own highlighter warns of languages that it lacks.
  const highlight = { highlighter: (): string => '' };
  await compile(splitFrontMatter(lesson).body, {
    highlight,
    remarkPlugins,
  } as MdsvexOptions);
  return fences;
}
