/** In pixels: the space kept from the button, and from the edges of the window. */
const GAP = 6;

type Box = Pick<DOMRect, 'left' | 'right' | 'top' | 'bottom'>;
type Size = { readonly width: number; readonly height: number };
type Placement = { readonly left: number; readonly top: number; readonly height: number };

/** Where a menu goes so that it is wholly in the window and does not cover its button. */
export function placeMenu(button: Box, menu: Size, window: Size): Placement {
  const clamp = (start: number, length: number, room: number): number =>
    Math.max(GAP, Math.min(start, room - GAP - length));
  const below = window.height - button.bottom - 2 * GAP;
  const above = button.top - 2 * GAP;
  const whole = Math.min(menu.height, window.height - 2 * GAP);

  const hasRoomBeside = button.left >= menu.width + 2 * GAP;
  if (menu.height > Math.max(above, below) && hasRoomBeside) {
    const top = clamp(button.top, whole, window.height);
    return { left: button.left - GAP - menu.width, top, height: whole };
  }
  // Below is better, since the board is above.
  const isBelow = menu.height <= below || below >= above;
  const height = Math.min(whole, isBelow ? below : above);
  return {
    left: clamp(button.right - menu.width, menu.width, window.width),
    top: clamp(isBelow ? button.bottom + GAP : button.top - GAP - height, height, window.height),
    height,
  };
}
