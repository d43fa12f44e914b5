import { InputError } from '../../../core/input-error.ts';
import { msg } from '../../../locales/games.ts';

/** In pixels: sharp on a projector, and small enough for the browser's storage. */
const SIDE = 900;
const QUALITY = 0.85;

/** The middle square of a picture, the right way up, as a data URL. */
export async function cropToSquare(file: File): Promise<string> {
  const image = new Image();
  image.src = URL.createObjectURL(file);
  try {
    // An image would show the first half of a file that is cut off. A bitmap refuses it, but takes no SVG.
    if (file.type !== 'image/svg+xml') (await createImageBitmap(file)).close();
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width: SIDE, height: SIDE });
    const context = canvas.getContext('2d')!;
    const scale = SIDE / Math.min(image.naturalWidth, image.naturalHeight);
    const [width, height] = [image.naturalWidth * scale, image.naturalHeight * scale];
    context.fillStyle = 'white';
    context.fillRect(0, 0, SIDE, SIDE);
    context.imageSmoothingQuality = 'high';
    context.drawImage(image, (SIDE - width) / 2, (SIDE - height) / 2, width, height);
    return canvas.toDataURL('image/jpeg', QUALITY);
  } catch {
    throw new InputError(msg('fifteenPicture.unreadable'));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
