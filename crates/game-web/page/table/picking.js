// A move in the making. The server gives each menu and the preview; this only keeps the path.

import { complain } from "../notices.js";

/** @typedef {{pick: MenuPick, menu: Menu | null, preview: Preview | null}} Step */

export class Picking {
  ply = -1;
  /** @type {Menu | null} */
  root = null;
  /** @type {Step[]} */
  steps = [];
  /** @type {MenuPick[] | null} The picks at a place that has several, until one is chosen. */
  rivals = null;
  /** Input waits here for the answer to the input before it, so that quick clicks are not lost. */
  queue = Promise.resolve();

  /**
   * @param {import("./connection.js").Connection} connection
   * @param {() => void} changed
   */
  constructor(connection, changed) {
    this.connection = connection;
    this.changed = changed;
  }

  /** Picks made for one position are never carried to another. @param {State} state */
  follow(state) {
    if (state.ply !== this.ply || !state.menu) [this.steps, this.rivals] = [[], null];
    [this.ply, this.root] = [state.ply, state.menu];
  }

  get menu() {
    const last = this.steps.at(-1);
    return last ? last.menu : this.root;
  }

  get preview() {
    return this.steps.at(-1)?.preview ?? null;
  }

  get begun() {
    return this.steps.length > 0 || this.rivals !== null;
  }

  /** @param {() => Promise<unknown> | void} input */
  enqueue(input) {
    const ply = this.ply;
    const run = async () => {
      if (ply !== this.ply) return;
      await input();
      this.changed();
    };
    this.queue = this.queue.then(run).catch(complain);
  }

  /** @param {MenuPick} pick */
  pick(pick) {
    const menu = this.menu;
    this.enqueue(() => (menu === this.menu || this.steps.length === 0 ? this.take(pick) : undefined));
  }

  confirm() {
    this.enqueue(() => this.send());
  }

  back() {
    this.enqueue(() => {
      if (this.rivals) this.rivals = null;
      else this.steps.pop();
    });
  }

  /**
   * A lit place is picked, and the last place of a finished move confirms it. Any other goes back
   * to the latest menu that had it.
   * @param {string} place
   * @param {() => void} otherwise For a place that no menu has.
   */
  choosePlace(place, otherwise) {
    this.enqueue(() => {
      if (this.preview && this.steps.at(-1)?.pick.place === place) return this.send();
      const menus = [this.root, ...this.steps.map((step) => step.menu)];
      const picksAt = (/** @type {Menu | null | undefined} */ menu) => menu?.picks.filter((pick) => pick.place === place) ?? [];
      const depth = menus.findLastIndex((menu) => picksAt(menu).length > 0);
      if (depth < 0) return otherwise();
      const isUndo = this.steps[depth]?.pick.place === place;
      const [only, ...others] = picksAt(menus[depth]);
      this.steps.length = depth;
      this.rivals = only && others.length > 0 && !isUndo ? [only, ...others] : null;
      return only && !isUndo && !this.rivals ? this.take(only) : undefined;
    });
  }

  /** @param {MenuPick} pick */
  async take(pick) {
    const steps = this.steps;
    const picks = [...steps.map((step) => step.pick.id), pick.id];
    const reply = await this.connection.request({ type: "menu", ply: this.ply, picks });
    if (reply.type !== "menu" || steps !== this.steps) return;
    this.rivals = null;
    steps.push({ pick, menu: reply.menu, preview: reply.preview });
  }

  async send() {
    if (this.preview) await this.connection.request({ type: "move", ply: this.ply, picks: this.steps.map((step) => step.pick.id) });
  }
}
