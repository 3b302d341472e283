// Looking at an earlier position while the game stays where it is.

import { complain } from "../notices.js";

export class History {
  /** The number of moves on the table. */
  moves = 0;
  /** @type {number | null} The number of moves to show, or `null` to follow the game. */
  wanted = null;
  /** @type {Position | null} */
  position = null;
  /** @type {number | null} */
  seat = null;
  fetching = false;
  /** @type {number[]} Where the steps end. A step is a seat's move with all that chance did after it. */
  stops = [];

  /**
   * @param {import("../transport/connection.js").Connection} connection
   * @param {(arrivals?: Transfer[]) => void} changed
   */
  constructor(connection, changed) {
    this.connection = connection;
    this.changed = changed;
  }

  /** @param {State} state */
  follow(state) {
    // What one seat saw must not stay on a screen that has gone to another.
    if (state.moves < this.moves || state.you.seat !== this.seat) this.wanted = this.position = null;
    this.seat = state.you.seat;
    this.moves = state.moves;
    if (state.story.whole) this.stops = [];
    for (const { kind, seat, moves } of state.story.lines) {
      if (kind !== "move") continue;
      if (seat === null) this.stops.pop();
      this.stops.push(moves);
    }
  }

  /** @param {-1 | 1} direction */
  step(direction) {
    const now = this.wanted ?? this.moves;
    this.goTo(direction < 0 ? (this.stops.findLast((stop) => stop < now) ?? 0) : this.stopAfter(now));
  }

  /** @param {number} moves */
  stopAfter(moves) {
    return this.stops.find((stop) => stop > moves) ?? this.moves;
  }

  leave() {
    this.goTo(this.moves);
  }

  /** @param {number} moves */
  goTo(moves) {
    this.wanted = moves < this.moves ? Math.max(0, moves) : null;
    if (this.wanted === null) this.position = null;
    this.changed();
    this.fetch();
  }

  /** Asks for one position at a time, so that a held key skips those that it has passed. */
  async fetch() {
    if (this.fetching) return;
    this.fetching = true;
    try {
      while (this.wanted !== null && this.wanted !== this.position?.moves) {
        const reply = await this.connection.request({ type: "position", moves: this.wanted });
        if (reply.type !== "position" || this.wanted === null) break;
        const isNext = this.position !== null && reply.moves === this.stopAfter(this.position.moves);
        this.position = reply;
        this.changed(isNext ? reply.last_move?.transfers : []);
      }
    } catch (error) {
      complain(error);
      this.leave();
    }
    this.fetching = false;
  }
}
