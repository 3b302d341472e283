// What an address asks to study, and what this browser remembers of it.

import { address, here } from "../addresses.js";
import { recallStudy, rememberStudy } from "../memory.js";

/**
 * @param {string} table
 * @param {number | null} [seat] The one whose mistakes matter most.
 */
export function reviewAddress(table, seat) {
  return address("review", table, typeof seat === "number" ? { seat: String(seat) } : {});
}

/**
 * @param {string} game
 * @param {Record<string, string>} options
 * @param {string} [position]
 */
export function analysisAddress(game, options, position) {
  return address("analyse", game, { ...options, ...(position && { position }) });
}

export class Subject {
  /** @type {string | null} The record as it was opened, before any variation or note was added here. */
  original = null;
  /** @type {string | null} The record as it is now. */
  record = null;

  /**
   * @param {string} route `learn`, `puzzles`, `analyse` or `review`.
   * @param {string} name A game's name, or for a review a table's id.
   */
  constructor(route, name) {
    this.route = route;
    this.name = name;
    const { details } = here();
    this.query = Object.fromEntries(details);
    this.key = `/${route}/${name}${route === "analyse" && details.size > 0 ? `?${details}` : ""}`;
  }

  /** @returns {Message} */
  message() {
    const { route, name: game } = this;
    const { position, ...options } = this.query;
    const seat = route === "review" && /^\d+$/.test(this.query.seat ?? "") ? Number(this.query.seat) : undefined;
    if (this.record !== this.original) return { type: "review", record: this.record, seat };
    if (route === "review") return { type: "table", table: this.name, seat };
    if (route === "analyse") return { type: "analysis", game, options, position };
    return { type: route === "learn" ? "lessons" : "puzzles", game };
  }

  /**
   * Keeps the record. Returns whether an analysis of the same game was kept before, and must be opened instead.
   * @param {string} record
   */
  keep(record) {
    const earlier = recallStudy(this.key);
    const isKnown = this.original === null && earlier.original === record && earlier.record !== undefined;
    this.original ??= record;
    this.record = isKnown ? (earlier.record ?? record) : record;
    if (this.record !== this.original || earlier.record) rememberStudy(this.key, { original: this.original, record: this.record });
    return this.record !== record;
  }

  get solved() {
    return recallStudy(this.key).solved ?? [];
  }

  /** @param {Exercise[]} exercises */
  keepSolved(exercises) {
    const fresh = [...exercises.keys()].filter((index) => exercises[index]?.solved && !this.solved.includes(index));
    if (fresh.length > 0) rememberStudy(this.key, { solved: [...this.solved, ...fresh] });
  }
}
