// A link to the analysis board. It carries a checksum, since a position that was cut short may still be one.

import { address } from "../addresses.js";

/** No game's option can have this name. It comes first, so that it outlasts a cut. */
const SUM = "_sum";

/**
 * FNV-1a, in 32 bits.
 * @param {URLSearchParams} details
 */
function checksum(details) {
  const sum = new TextEncoder()
    .encode(String(details))
    .reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

/**
 * @param {string} game
 * @param {Record<string, string>} options
 * @param {string} [position]
 */
export function analysisAddress(game, options, position) {
  const details = new URLSearchParams({ ...options, ...(position && { position }) });
  return address("analyse", game, position ? new URLSearchParams([[SUM, checksum(details)], ...details]) : details);
}

/**
 * A link's options and position, and whether they are as they were sent. That is `null` if it has no checksum.
 * @param {URLSearchParams} given
 */
export function checkLink(given) {
  const isSum = (/** @type {string} */ name) => name !== "" && SUM.startsWith(name);
  const details = new URLSearchParams([...given].filter(([name]) => !isSum(name)));
  return { details, isWhole: [...given.keys()].some(isSum) ? given.get(SUM) === checksum(details) : null };
}
