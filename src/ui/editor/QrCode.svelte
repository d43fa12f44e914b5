<script lang="ts">
  import { encode } from 'uqr';
  import { t } from '../../locales/editor.ts';

  const { text }: { text: string } = $props();
  const code = $derived(encode(text, { ecc: 'L', border: 4 }));
  const path = $derived(
    code.data
      .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
      .join(''),
  );
</script>

<!-- Black on white in either theme, since some cameras read nothing else. -->
<svg
  viewBox="0 0 {code.size} {code.size}"
  role="img"
  aria-label={t('qrCode.label')}
  shape-rendering="crispEdges"
>
  <rect width={code.size} height={code.size} fill="#fff" />
  <path d={path} fill="#000" />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    max-height: calc(100dvh - 9rem);
  }
</style>
