/** `1 move`, `1,985 moves`. */
export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? '' : 's'}`;
}

const numerals = new Intl.NumberFormat('en');

export function numeral(count: number): string {
  return numerals.format(count);
}

/** `a, b or c`. */
export function anyOf(choices: readonly string[]): string {
  if (choices.length < 2) return choices.join('');
  return `${choices.slice(0, -1).join(', ')} or ${choices.at(-1)}`;
}

/** A cost, to at most so many decimals. One below 1 keeps enough of them not to read as 0. */
export function amount(cost: number, decimals = 2): string {
  if (cost === Math.round(cost)) return String(cost).replace('Infinity', '∞');
  const places = decimals - Math.min(0, Math.floor(Math.log10(Math.abs(cost))));
  // As a float, 3.675 is a little less than that, but a student rounds it up.
  const whole = Math.round(Number((Math.abs(cost) * 10 ** places).toPrecision(15)));
  return String(Math.sign(cost) * Number(`${whole}e-${places}`));
}

/** `4 + 3 = 7`. Where rounding leaves the parts slightly off the whole, it says `≈`. */
export function addition(one: number, other: number): string {
  const [first, second, whole] = [one, other, one + other].map((each) => amount(each));
  const isExact = Math.abs(Number(first) + Number(second) - Number(whole)) < 1e-9;
  return `${first} + ${second} ${isExact ? '=' : '≈'} ${whole}`;
}

/** The cost of a whole path, with its thousands marked as those of its moves are. */
export function total(cost: number): string {
  return amount(cost).replace(/(?<=^-?)\d+/, (whole) => numeral(Number(whole)));
}

const collator = new Intl.Collator('en', { numeric: true });

/** Alphabetical, with N2 before N10. */
export function compareNames(one: string, other: string): number {
  return collator.compare(one, other);
}
