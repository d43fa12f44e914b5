<!-- Steps through a traced program, on its own board if one is recognised. -->
<script lang="ts">
  import type { Text } from '../../locales/message.ts';
  import type { Execution } from '../../programs/execution.ts';
  import type { Time } from '../../programs/heap-object.ts';
  import type { Program } from '../../programs/job.ts';
  import type { Hints } from '../../programs/recognise/recognition.ts';
  import type { ProgramView } from '../../storage/program-view.ts';

  interface Props {
    program: Program;
    execution: Execution;
    /** What is known beforehand. The reader's own hints, and those of `start`, go over these. */
    hints?: Hints;
    /** Where it opens. It is read again only for another `execution`. */
    start?: ProgramView;
    /** It opens at this step, which goes wrong, unless it has a `start`. */
    mark?: { time: Time; text: Text };
    onchange?: (view: ProgramView) => void;
  }
  const { program }: Props = $props();
</script>

<pre translate="no">{program.source}</pre>
