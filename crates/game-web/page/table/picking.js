// A move in the making. The session says what each click means; this only keeps its last answer.

import { complain } from "../notices.js";
import { isYourTurn } from "./context.js";

/**
 * @typedef {object} Draft
 * @property {number} ply The version of the table that it was made for.
 * @property {ChosenPick[]} picked
 * @property {Menu | null} menu
 * @property {Preview | null} preview
 * @property {boolean} narrowed Whether `menu` has only the picks of one place.
 * @property {boolean} [inRace] Whether other seats were to move at the same time.
 * @property {string} [hint] The move, if it is a hint.
 */

export class Picking {
  /** @type {BoardState | null} */
  state = null;
  /** @type {Draft | null} */
  draft = null;
  awaitsHint = false;
  /** @type {Description | null} What the other side threatens, once that has been asked. */
  threat = null;
  /** Input waits here for the answer to the input before it, so that quick clicks are not lost. */
  queue = Promise.resolve();

  /**
   * @param {import("../transport/socket.js").Socket} connection
   * @param {() => void} changed
   */
  constructor(connection, changed) {
    this.connection = connection;
    this.changed = changed;
  }

  /** @param {State} state */
  follow(state) {
    const before = this.state;
    this.state = state;
    const moved = state.ply !== before?.ply;
    const passedOn = state.you.seat !== before?.you.seat;
    if (moved || passedOn) this.threat = null;
    // This seat may have moved on another page, or before the connection was lost.
    const ownMove = state.story.lines.some(
      (line) => line.kind === "move" && line.seat === state.you.seat && line.moves > (before?.moves ?? 0),
    );
    const takenBack = state.moves < (before?.moves ?? 0);
    if (!state.menu || passedOn || (moved && (ownMove || takenBack || this.draft?.hint))) this.draft = null;
    else if (moved) this.refresh();
  }

  get menu() {
    return this.draft ? this.draft.menu : (this.state?.menu ?? null);
  }

  get preview() {
    return this.draft?.preview ?? null;
  }

  get picked() {
    return this.draft?.picked ?? [];
  }

  get ids() {
    return this.picked.map((pick) => pick.id);
  }

  get begun() {
    return this.draft !== null;
  }

  /** Asks again about the same picks, of which those that are still on offer stay. */
  refresh() {
    this.enqueue(() => (this.draft && !this.draft.hint ? this.ask(this.ids) : undefined));
  }

  /** @param {MenuPick} pick */
  pick(pick) {
    const picks = [...this.ids, pick.id];
    this.enqueue(() => this.ask(picks));
  }

  /**
   * @param {string} place
   * @param {(error: unknown) => void} refused
   */
  choosePlace(place, refused) {
    this.enqueue(() => this.ask(this.ids, place).catch(refused));
  }

  back() {
    this.enqueue(() => {
      const picks = this.draft?.narrowed ? this.ids : this.ids.slice(0, -1);
      if (picks.length > 0) return this.ask(picks);
      this.draft = null;
    });
  }

  /**
   * Makes the move that is previewed now. It names that preview's ply, so it cannot become another
   * move. But when several seats move at once, another's move in between must not cost this one.
   */
  confirm() {
    const { draft, ids } = this;
    // The draft says so, since the other's move may be here already while the preview is still the old one.
    const isRace = draft?.inRace ?? false;
    const gist = (/** @type {Draft | null} */ one) =>
      JSON.stringify([one?.picked, one?.preview?.words, one?.preview?.warnings]);
    /** @type {() => Promise<void>} */
    const move = async () => {
      const now = this.draft;
      if (!now?.preview || (now !== draft && !(isRace && !now.hint && gist(now) === gist(draft)))) return;
      try {
        await this.connection.request({
          type: "move",
          ply: now.ply,
          ...(now.hint ? { text: now.hint } : { picks: ids }),
        });
        this.draft = null;
      } catch (error) {
        if (!isRace || !this.draft || now.hint || now.ply === this.state?.ply) throw error;
        await this.ask(ids);
        await move();
      }
    };
    this.enqueue(move);
  }

  askForHint() {
    this.awaitsHint = true;
    this.changed();
    this.enqueue(async () => {
      const ply = this.state?.ply;
      const seat = this.state?.you.seat;
      const reply = await this.help("hint").finally(() => (this.awaitsHint = false));
      if (reply?.type !== "hint" || !this.state?.menu || ply !== this.state.ply || seat !== this.state.you.seat) return;
      this.draft = { ply, picked: [], menu: null, preview: reply.preview, narrowed: false, hint: reply.move };
    });
  }

  /** Shows the threat, or hides it again. */
  toggleThreat() {
    this.enqueue(async () => {
      const ply = this.state?.ply;
      const reply = this.threat ? null : await this.help("threats");
      this.threat = reply?.type === "threats" && ply === this.state?.ply ? reply : null;
    });
  }

  /**
   * Help that the game has overtaken is dropped without a word.
   * @param {"hint" | "threats"} type
   */
  help(type) {
    const ply = this.state?.ply;
    return this.connection.request({ type, ply }).catch((error) => {
      if (ply === this.state?.ply) throw error;
    });
  }

  /** @param {() => Promise<unknown> | void} input */
  enqueue(input) {
    this.queue = this.queue.then(input).catch(complain).then(this.changed);
  }

  /**
   * @param {string[]} picks
   * @param {string} [place]
   * @returns {Promise<void>}
   */
  async ask(picks, place) {
    if (!this.state?.menu) return;
    const { ply } = this.state;
    const reply = await this.connection.request({ type: "pick", ply, picks, place }).catch((error) => {
      if (ply === this.state?.ply) throw error;
    });
    // Someone moved while the question was on its way.
    if (ply !== this.state.ply) return this.ask(picks, place);
    if (reply?.type !== "menu" || !this.state.menu) return;
    const { picked, menu, preview, narrowed } = reply;
    const inRace = isYourTurn(this.state) && this.state.seats.filter((seat) => seat.awaited).length > 1;
    this.draft = picked.length > 0 || narrowed ? { ply, picked, menu, preview, narrowed, inRace } : null;
  }
}
