<!-- A whole number in a range. Anything else is refused, and the last good value comes back. -->
<script lang="ts">
  import { wholeNumber } from '../../storage/whole-number.ts';
  import type { Notices } from './notices.svelte.ts';
  import { typedValue } from './typed-value.ts';

  interface Props {
    label: string;
    value: number;
    min: number;
    max: number;
    notices: Notices;
    resizesBoard?: boolean;
    onchange: (value: number) => void;
  }
  const { label, value, min, max, notices, resizesBoard, onchange }: Props = $props();

  const typed = typedValue({
    current: () => String(value),
    accept: (text) => notices.attempt(() => onchange(wholeNumber(label, text, min, max))),
    resizesBoard: () => Boolean(resizesBoard),
  });
</script>

<label class="field">
  {label}
  <input
    class="control"
    type="number"
    inputmode="numeric"
    autocomplete="off"
    {min}
    {max}
    {value}
    {@attach typed}
  />
</label>
