<!-- The mouse's scoreboard: what is going on, or how the game ended. -->
<script lang="ts">
  import { DIRECTIONS } from '../../../core/direction.ts';
  import { fewestMoves, statusOf } from '../../../games/mouse.ts';
  import { msg } from '../../../locales/games.ts';
  import { inOrder, type Text } from '../../../locales/message.ts';
  import { nameOn } from '../../preferences.svelte.ts';
  import Scoreboard from '../Scoreboard.svelte';
  import type { MouseSession } from './mouse-session.svelte.ts';

  const { session }: { session: MouseSession } = $props();
  const { game } = $derived(session);
  const { maze, mouse, moves, limitMs, elapsedMs, assisted } = $derived(game);
  const status = $derived(statusOf(game));
  const leftMs = $derived(limitMs - elapsedMs);
  const fewest = $derived(fewestMoves(maze));

  function describe(): Text {
    if (status === 'won' || status === 'lost')
      return [
        msg(`mouseGame.${status}`, { seconds: elapsedMs / 1000, moves }),
        fewest === undefined ? msg('mouseGame.noPath') : msg('mouseGame.shortest', { fewest }),
      ];
    if (session.isEditing)
      return [
        msg('mouseGame.editing'),
        ...(fewest === undefined ? [msg('mouseGame.noPathNow')] : []),
      ];
    if (status === 'ready') return msg('mouseGame.instructions');
    if (!session.stopwatch.isRunning) return msg('game.paused');
    const open = DIRECTIONS.filter((direction) => maze.step(mouse, direction) !== undefined);
    const exits = inOrder(open.map((direction) => msg('mouseGame.exit', { direction })));
    return msg('mouseGame.position', { cell: nameOn(maze, mouse), count: open.length, exits });
  }
</script>

<Scoreboard
  countdown={{ leftMs, limitMs }}
  figures={[
    msg('mouseGame.timeLeft', { seconds: leftMs / 1000 }),
    msg('mouseGame.moves', { count: moves }),
  ]}
  text={describe()}
  {status}
  {assisted}
/>
