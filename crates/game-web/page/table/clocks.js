// The seats' clocks. The session keeps the time; this only counts on from its last word.

import { speak } from "../attention.js";

const TICK_MS = 200;
const LOW_MS = 20000;

/** "9:58", "1:05:00" or "2d 23h". @param {number} milliseconds */
function faceOf(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const padded = (/** @type {number} */ count) => String(count % 60).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return hours > 0 ? `${hours}:${padded(minutes)}:${padded(seconds)}` : `${minutes}:${padded(seconds)}`;
}

export class Clocks {
  /** @type {State | null} */
  state = null;
  /** By a timer that a wrong or changing date on the device does not affect. */
  heardAt = 0;
  /** @type {number | undefined} */
  ticker;
  hasWarned = false;

  /** @param {HTMLElement} table It holds a `.clock` for each seat that has one. */
  constructor(table) {
    this.table = table;
  }

  /** @param {State} state */
  follow(state) {
    [this.state, this.heardAt] = [state, performance.now()];
    clearInterval(this.ticker);
    if (state.clock?.running.length) this.ticker = setInterval(() => this.show(), TICK_MS);
  }

  /** While the table cannot be reached, it is not known whether time is running. */
  stop() {
    clearInterval(this.ticker);
  }

  show() {
    const { clock, you } = this.state ?? {};
    for (const face of this.table.querySelectorAll(".clock")) {
      const seat = Number(face.getAttribute("data-seat"));
      const runs = clock?.running.includes(seat) ?? false;
      const left = Math.max(0, (clock?.left_ms[seat] ?? 0) - (runs ? performance.now() - this.heardAt : 0));
      face.textContent = faceOf(left);
      face.classList.toggle("running", runs);
      face.classList.toggle("low", left < LOW_MS);
      if (!runs || seat !== you?.seat) continue;
      if (left < LOW_MS && !this.hasWarned) speak(`You have ${Math.ceil(left / 1000)} seconds left.`);
      this.hasWarned = left < LOW_MS;
    }
  }
}
