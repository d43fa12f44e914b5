import type { Point } from '../../../worlds/cell-names.ts';
import type { BoardEditor } from '../editor.ts';
import type { View } from '../../../timeline/scene/scene-data.ts';
import { middleOf, type Camera } from './camera.svelte.ts';

/** In pixels. A press that moves less is a click. */
const SLOP = 5;
/** In pixels: half a mark. Cells of that size or more can be hit exactly, and have no leeway. */
const LEEWAY = 10;
/** In pixels. */
const SMALLEST_PAINTED_CELL = 4;
const MIDDLE_BUTTON = 1;
/** The pixels of wheel that double the zoom. A trackpad's pinch comes as a wheel with Ctrl, in small steps. */
const WHEEL_DOUBLING = 240;
const PINCH_DOUBLING = 70;
const PIXELS_A_LINE = 30;

/** A large board, as its gestures see it. */
interface Surface {
  readonly camera: Camera;
  readonly view: View;
  readonly editor: BoardEditor | undefined;
  point(at: Point, leeway: number): void;
  choose(at: Point, leeway: number): void;
}

type Pointer = PointerEvent & { currentTarget: HTMLElement };

/** Where cells are too small to see, a swipe is meant to scroll, and a wall drawn by it would go unnoticed. */
export function takesFinger(editor: BoardEditor, cellSize: number): boolean {
  return !editor.paints || cellSize >= SMALLEST_PAINTED_CELL;
}

/** Tells pans and pinches from strokes and clicks. */
export class Gestures {
  readonly #surface: () => Surface;
  /** The latest event of each pointer that is down. */
  readonly #pointers = new Map<number, PointerEvent>();
  #mode: 'undecided' | 'moving' | 'drawing' = 'undecided';
  #box!: DOMRect;

  constructor(surface: () => Surface) {
    this.#surface = surface;
  }

  readonly down = (event: Pointer): void => {
    const { editor } = this.#surface();
    this.#box = event.currentTarget.getBoundingClientRect();
    event.currentTarget.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, event);
    if (this.#pointers.size > 1 || event.shiftKey || event.button === MIDDLE_BUTTON) {
      event.preventDefault();
      editor?.release();
      this.#mode = 'moving';
      return;
    }
    const cellSize = this.#box.width / this.#surface().view.width;
    const isRefused = editor && event.pointerType === 'touch' && !takesFinger(editor, cellSize);
    this.#mode = isRefused ? 'moving' : 'undecided';
    // A finger may be the first of a pinch, so it draws nothing until it moves or lifts.
    if (editor && event.pointerType !== 'touch') this.#draw(editor, event);
  };

  readonly move = (event: Pointer): void => {
    const { editor } = this.#surface();
    const last = this.#pointers.get(event.pointerId);
    this.#box = event.currentTarget.getBoundingClientRect();
    if (!last) return this.#surface().point(this.#at(event), this.#leeway);
    if (this.#mode === 'undecided') {
      if (apart(last, event) < SLOP) return;
      if (editor) this.#draw(editor, last);
      else this.#mode = 'moving';
    }
    this.#pointers.set(event.pointerId, event);
    if (this.#mode === 'drawing') editor?.drag(this.#at(event));
    else this.#pan(last, event);
  };

  readonly up = (event: Pointer): void => {
    const { editor } = this.#surface();
    const last = this.#pointers.get(event.pointerId);
    if (last && editor && this.#mode === 'undecided') this.#draw(editor, last);
    this.cancel(event);
  };

  readonly cancel = (event: Pointer): void => {
    this.#pointers.delete(event.pointerId);
    this.#surface().editor?.release();
  };

  readonly click = (event: MouseEvent): void => {
    if (this.#mode === 'moving') event.stopPropagation();
    else if (!this.#surface().editor) this.#surface().choose(this.#at(event), this.#leeway);
  };

  /** A bare wheel is the page's, unless the board is zoomed in already or the page has nowhere to go. */
  readonly wheel = (event: WheelEvent): void => {
    const { camera, view } = this.#surface();
    const element = event.currentTarget as HTMLElement;
    const isChord = event.ctrlKey || event.metaKey;
    const isPageStill = element.closest('.presenting') || (window === top && scrollY === 0);
    const isOurs = isChord || camera.zoom > 1 || (isPageStill && event.deltaY < 0);
    // A scroll that began elsewhere cannot be cancelled, and goes on past the board.
    if (!isOurs || !event.cancelable) return;
    event.preventDefault();
    this.#box = element.getBoundingClientRect();
    const [across, down] = [event.deltaX, event.deltaY].map(
      (delta) => delta * (event.deltaMode ? PIXELS_A_LINE : 1),
    );
    if (Math.abs(across) > Math.abs(down)) return this.#shift(-across, 0);
    const isPinch = isChord && Math.abs(down) < PIXELS_A_LINE;
    const doubling = isPinch ? PINCH_DOUBLING : WHEEL_DOUBLING;
    camera.zoomBy(2 ** (-down / doubling), view, this.#at(event));
  };

  get #leeway(): number {
    const cells = (LEEWAY * this.#surface().view.width) / this.#box.width;
    return cells > 1 ? cells : 0;
  }

  #at({ clientX, clientY }: MouseEvent): Point {
    const [{ view }, box] = [this.#surface(), this.#box];
    return {
      x: view.x + ((clientX - box.left) / box.width) * view.width,
      y: view.y + ((clientY - box.top) / box.height) * view.height,
    };
  }

  #draw(editor: BoardEditor, press: PointerEvent): void {
    this.#mode = 'drawing';
    editor.press(press, this.#at(press), this.#leeway);
  }

  #pan(from: PointerEvent, to: PointerEvent): void {
    const other = [...this.#pointers.values()].find((each) => each !== to);
    const { camera, view } = this.#surface();
    if (!other) return this.#shift(to.clientX - from.clientX, to.clientY - from.clientY);
    const middle = (finger: PointerEvent): Point => {
      const [one, two] = [this.#at(finger), this.#at(other)];
      return { x: (one.x + two.x) / 2, y: (one.y + two.y) / 2 };
    };
    camera.zoomBy(apart(to, other) / Math.max(1, apart(from, other)), view, middle(from));
    this.#shift((to.clientX - from.clientX) / 2, (to.clientY - from.clientY) / 2);
  }

  #shift(right: number, down: number): void {
    const { camera, view } = this.#surface();
    const [{ x, y }, scale] = [middleOf(view), view.width / this.#box.width];
    camera.moveTo({ x: x - right * scale, y: y - down * scale });
  }
}

function apart(one: PointerEvent, other: PointerEvent): number {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}
