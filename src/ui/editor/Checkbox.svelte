<!-- A checkbox that goes back to `checked` if its change is refused. -->
<script lang="ts">
  interface Props {
    label: string;
    title?: string;
    checked: boolean;
    disabled?: boolean;
    onchange: (checked: boolean) => void;
  }
  const { label, title, checked, disabled, onchange }: Props = $props();

  function change({ currentTarget: box }: { currentTarget: HTMLInputElement }): void {
    onchange(box.checked);
    box.checked = checked;
  }
</script>

<label class={['tick', { disabled }]} {title}>
  <input type="checkbox" autocomplete="off" {checked} {disabled} onchange={change} />{label}
</label>
