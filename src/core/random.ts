export const MAX_SEED = 999_999_999;

const WORDS = 624;
const TWIST_FROM = 397;

/**
 * Seeded chance. A seed must give the same maze for good, so this is the standard MT19937 sequence.
 * It is written out because a library's, with its table for jumping ahead, adds 3 kB to a lesson.
 */
export class Random {
  readonly #words = new Uint32Array(WORDS);
  #place = 0;

  constructor(seed: number) {
    const words = this.#words;
    words[0] = seed;
    for (let i = 1; i < WORDS; i++)
      words[i] = Math.imul(words[i - 1] ^ (words[i - 1] >>> 30), 1812433253) + i;
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor((this.#next() / 2 ** 32) * limit);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)];
  }

  #next(): number {
    const [words, place] = [this.#words, this.#place];
    this.#place = (place + 1) % WORDS;
    const joined = (words[place] & 0x80000000) | (words[this.#place] & 0x7fffffff);
    let word = words[(place + TWIST_FROM) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    words[place] = word;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return (word ^ (word >>> 18)) >>> 0;
  }
}
