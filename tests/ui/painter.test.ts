import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { Random } from '../../src/core/random.ts';
import { FRONT, WAITING } from '../../src/timeline/scene/maze/looks.ts';
import { Painter } from '../../src/ui/boards/large/painter.ts';
import { seeded } from '../support/boards.ts';

const SIDE = 151;
const GROUNDS = [0, 1, 20, 64];
const looks = Array.from({ length: WAITING + 1 }, (_, look) => [
  look,
  255 - look,
  2 * (look % 100),
]);
const front = (looks[FRONT] = [255, 0, 255]);

vi.stubGlobal(
  'ImageData',
  class {
    constructor(width, height) {
      Object.assign(this, { width, height, data: new Uint8ClampedArray(4 * width * height) });
    }
  },
);

function fakeCanvas() {
  const shown = [];
  function putImageData({ data, width: stride }, _x, _y, left, top, width, height) {
    for (let y = top; y < top + height; y++)
      for (let at = y * stride + left; at < y * stride + left + width; at++)
        shown[at] = [...data.subarray(4 * at, 4 * at + 3)];
  }
  return { shown, getContext: () => ({ putImageData }) };
}

/** A pixel is the mean of its block, or the front's colour if a cell waits there, above or to the left. */
function expected(cells, { x, y, width, height, block, thickensFront }, column, row) {
  const blockAt = (across, down) =>
    Array.from({ length: block * block }, (_, i) => {
      const left = x + Math.min(across * block, width - block);
      const top = y + Math.min(down * block, height - block);
      return cells[(top + Math.floor(i / block)) * SIDE + left + (i % block)];
    });
  const near = [column, Math.max(0, column - 1)].flatMap((across) =>
    [row, Math.max(0, row - 1)].flatMap((down) => blockAt(across, down)),
  );
  if (thickensFront && near.includes(WAITING)) return front;
  const mean = (i) => blockAt(column, row).reduce((sum, look) => sum + looks[look][i], 0);
  return [0, 1, 2].map((i) => mean(i) / block ** 2);
}

test('after any changes, each pixel shows its block of cells', () => {
  const crops = fc.record({
    x: fc.nat(9),
    y: fc.nat(9),
    width: fc.integer({ min: 4, max: SIDE - 9 }),
    height: fc.integer({ min: 4, max: 70 }),
    block: fc.integer({ min: 1, max: 4 }),
    thickensFront: fc.boolean(),
  });
  fc.assert(
    fc.property(crops, fc.nat(), (crop, seed) => {
      const random = new Random(seed);
      const cells = Uint8Array.from({ length: SIDE * SIDE }, () => random.pick(GROUNDS));
      const canvas = fakeCanvas();
      const painter = new Painter(canvas, SIDE, crop, looks);
      for (const count of [300, 300, 5, 5]) {
        const changed = Array.from({ length: count }, () => random.below(80 * SIDE));
        for (const cell of changed) cells[cell] = random.pick([0, 20, WAITING]);
        painter.paint(
          cells,
          Int32Array.from(changed, (cell) => cell << 8),
        );
      }
      // Each cell's share is rounded down to a quarter.
      const slack = 1 + crop.block ** 2 / 4;
      const wrong = canvas.shown.filter((colour, at) =>
        expected(cells, crop, at % canvas.width, Math.floor(at / canvas.width)).some(
          (channel, i) => Math.abs(channel - colour[i]) > slack,
        ),
      );
      expect(Object.keys(canvas.shown)).toHaveLength(canvas.width * canvas.height);
      expect(wrong).toEqual([]);
    }),
    seeded(25),
  );
});
