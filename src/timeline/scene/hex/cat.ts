import type { Shape } from '../scene-data.ts';
import { group, line, path } from '../shapes.ts';
import { ROUND, stroke } from '../styles.ts';

const [DARK, FUR, PALE] = ['#33231a', '#f29a3e', '#fff3e0'] as const;
const TAIL = 'M70 92c22 0 24-18 17-28';
const COAT = { fill: FUR, ...stroke(DARK, 3) };

/** The cat, sitting at the origin, about as wide as a cell. */
export function cat(isTrapped: boolean): Shape {
  const eye = (cx: number): Shape => ({
    tag: 'ellipse',
    attributes: { cx, cy: 41, rx: 4, ry: 5.2, fill: DARK },
  });
  return group(
    { transform: 'scale(0.0108) translate(-50 -62)', ...ROUND },
    line(TAIL, DARK, 14),
    line(TAIL, FUR, 8),
    path('M34 56C22 70 22 90 30 98h40c8-8 8-28-4-42z', COAT),
    path('M42 62c-4 10-3 24 8 30 11-6 12-20 8-30z', { fill: PALE }),
    path('M34 98c-2-10 14-10 14 0zM52 98c0-10 16-10 14 0z', { ...COAT, fill: PALE }),
    path('M22 34 21 7l19 13q10-3 20 0L79 7l-1 27c8 20-8 31-28 31S14 54 22 34z', COAT),
    path('m26 16 9 7-8 6zM74 16l-9 7 8 6zM46 47h8l-4 5z', { fill: '#d9607a' }),
    line('M50 22v8M43 23l1 6M57 23l-1 6M27 76h7M66 76h7', '#b85c12', 3.4),
    isTrapped && line('m32 37 10 4-10 3M68 37l-10 4 10 3M44 58q6-6 12 0', DARK, 2.6),
    !isTrapped && [eye(38), eye(62), line('M39 39h.1M63 39h.1', '#fff', 3)],
    !isTrapped && line('M42 55q5 4 8-3 3 7 8 3', DARK, 2.6),
    line('M28 49l-15-2M28 53l-14 4M72 49l15-2M72 53l14 4', DARK, 1.6),
  );
}
