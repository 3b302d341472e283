const FIRST_MS = 250;
const LONGEST_MS = 4000;

/**
 * How long to wait before trying again. The random part keeps all the pages from coming back at
 * the same instant.
 * @param {number} failures How many tries have failed before the last one.
 */
export function backoffMs(failures) {
  return Math.min(FIRST_MS * 2 ** failures, LONGEST_MS) * (0.5 + Math.random());
}

/** A failure that may be gone at the next try. */
export class Outage extends Error {}

/** @typedef {(trouble: Error) => void} Warn Told of each failure that will be tried again. */

/**
 * Tries something that changes nothing until it works or is refused.
 * @template T
 * @param {() => Promise<T>} read
 * @param {Warn} warn
 */
export async function persist(read, warn) {
  for (let failures = 0; ; failures += 1) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof Outage)) throw error;
      warn(error);
      await new Promise((resolve) => setTimeout(resolve, backoffMs(failures)));
    }
  }
}
