// Turns a picture of a maze into cells, whose symbols are the names of colours.
import { attempt, InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import type { Message } from '../../locales/message.ts';
import { boxOf } from '../arithmetic.ts';
import { FIT } from '../importer.ts';
import { Header } from '../mazes/header.ts';
import { mazeImporter, type ParsedMaze } from '../mazes/readings.ts';
import { outerSymbol } from '../mazes/raw-maze.ts';
import type { Source } from '../source.ts';
import { mazeIn, type FittedMaze } from './cells.ts';
import { NOISE, pictureOf, WHITE, type Picture } from './tones.ts';

export const png = mazeImporter({
  fit: (source) => (source.picture ? FIT.certain : FIT.none),
  parse,
});

function parse(source: Source): ParsedMaze {
  const notes: Message[] = [];
  const picture = pictureOf(source.picture!);
  const { raw, axes, hasLines } = withoutMargin(picture);
  const [{ pitch, thickness }] = axes;
  const [across, down] = axes.map(({ edges }) => edges.at(-1)! - edges[0]);
  if (Math.max(picture.width - across, picture.height - down) > 2 * Math.round(thickness))
    notes.push(msg('mazePicture.margin'));
  const [width, height] = axes.map((axis) => Number(axis.pitch.toFixed(1)));
  notes.push(msg(pitch > 1 ? 'mazePicture.scale' : 'mazePicture.pixels', { width, height }));
  if (picture.paint) notes.push(msg('mazePicture.paint', { colour: picture.paint }));
  if (hasLines) notes.push(msg(raw.thinWalls ? 'mazePicture.thinWalls' : 'mazePicture.grid'));
  return { raw, header: new Header(), notes };
}

/** What looks like a margin may be rows of floor, or the outer wall, so both readings are tried. */
function withoutMargin(picture: Picture): FittedMaze {
  const { width, height, tones } = picture;
  const all = { left: 0, top: 0, width, height };
  const box = boxOf(tones, width, (tone) => Math.abs(tone - tones[0]) > NOISE);
  if (!box || tones[0] > WHITE || box.width * box.height === tones.length)
    return mazeIn(picture, all);
  const isLight = tones[0] > WHITE / 2;
  const isAllRound =
    Math.min(box.left, box.top, width - box.left - box.width, height - box.top - box.height) > 0;
  const inner = attempt(() => mazeIn(picture, box));
  const isMargin =
    !(inner instanceof InputError) &&
    (inner.hasLines || (isAllRound && outerSymbol(inner.raw) === 'black'));
  if (isMargin && (isLight || inner.raw.thinWalls)) return inner;
  const whole = attempt(() => mazeIn(picture, all));
  if (!(whole instanceof InputError)) return whole;
  if (inner instanceof InputError) throw isLight ? inner : whole;
  if (isMargin || (isLight && isAllRound)) return inner;
  throw whole;
}
