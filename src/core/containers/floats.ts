/** A growing array of numbers. Unlike a long plain array, it gives the garbage collector no work. */
export class Floats {
  private items = new Float64Array(8);
  length = 0;

  get(index: number): number {
    return this.items[index];
  }

  /** Only for an item that is already there. */
  set(index: number, value: number): void {
    this.items[index] = value;
  }

  push(value: number): void {
    if (this.length === this.items.length) this.grow();
    this.items[this.length++] = value;
  }

  private grow(): void {
    const larger = new Float64Array(2 * this.length);
    larger.set(this.items);
    this.items = larger;
  }
}
