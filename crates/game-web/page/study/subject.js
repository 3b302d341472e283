// What an address asks to study, and what this browser remembers of it.

import { address, here } from "../addresses.js";
import { recallStudy, rememberStudy } from "../memory.js";
import { mergeNotes } from "../transport/host.js";
import { recallEdits, rememberEdits } from "./notes.js";
import { checkLink } from "./position-link.js";

export { analysisAddress } from "./position-link.js";

/**
 * @param {string} table
 * @param {number | null} [seat] The one whose mistakes matter most.
 */
export function reviewAddress(table, seat) {
  return address("review", table, typeof seat === "number" ? { seat: String(seat) } : {});
}

export class Subject {
  /** @type {string | null} The record as it was opened, before any variation or note was added here. */
  original = null;
  /** @type {string | null} The record as it is now. */
  record = null;
  /** The stored edits that `record` has in it, as JSON. Any others are another tab's. */
  known = "[]";

  /**
   * @param {string} route `learn`, `puzzles`, `analyse` or `review`.
   * @param {string} name A game's name, or for a review a table's id.
   */
  constructor(route, name) {
    this.route = route;
    this.name = name;
    const { details, isWhole } = checkLink(here().details);
    if (isWhole === false) throw new Error("this link is damaged, or was cut short on its way; ask for it again");
    /** Whether it has a position that nothing vouches for. */
    this.isUnchecked = isWhole === null && route === "analyse" && details.has("position");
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
   * Keeps the coach's record. Returns whether other notes are stored too, so that `merge` must follow.
   * @param {string} record
   * @param {boolean} isFirst Whether the coach has just opened it, so that it holds no new edit.
   */
  keep(record, isFirst) {
    const stored = recallEdits(this.key);
    const before = this.record;
    if (isFirst && before === this.original) this.original = record;
    const { isBehind } = this;
    this.record = record;
    if (isFirst || before === null || this.original === null) return isBehind;
    rememberEdits(
      this.key,
      isBehind ? [...stored, { original: before, record }] : [{ original: this.original, record }],
    );
    if (!isBehind) this.known = JSON.stringify(recallEdits(this.key));
    return isBehind;
  }

  /** Whether another tab has written since this one last looked. */
  get isBehind() {
    return this.original !== null && JSON.stringify(recallEdits(this.key)) !== this.known;
  }

  /** Makes `record` the game with all that is stored for it. */
  async merge() {
    const edits = recallEdits(this.key);
    this.record = edits.length > 0 ? await mergeNotes(this.original ?? "", edits) : this.original;
    this.known = JSON.stringify(edits);
  }

  /** The record, with what other tabs have written too. */
  async wholeRecord() {
    return this.isBehind ? mergeNotes(this.original ?? "", recallEdits(this.key)) : (this.record ?? "");
  }

  clear() {
    rememberEdits(this.key, []);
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
