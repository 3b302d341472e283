// The table's screen: it hands each state to the parts that show it.

import { fetchGame, fetchServer } from "../api.js";
import { Board } from "../board/board.js";
import { placeInWords } from "../board/places.js";
import { html } from "../dom.js";
import { rememberTable, unlistTable } from "../memory.js";
import { complain, deadEnd, explain, notify } from "../notices.js";
import { rulesOf } from "../rules.js";
import { Connection } from "./connection.js";
import { isYourTurn, sitterName } from "./context.js";
import { DealsPanel } from "./deals.js";
import { marksOf, viewToShow } from "./marks.js";
import { Picking } from "./picking.js";
import { Prompt } from "./prompt.js";
import { showSeats } from "./seats.js";
import { StoryPanel } from "./story.js";
import { tabs } from "./tabs.js";
import { showToolbar } from "./toolbar.js";

class TableScreen {
  /** @type {State | null} */
  state = null;
  /** @type {{game: GameDetails, server: ServerInfo} | null} */
  fixed = null;
  loading = false;
  /** Whether the last input was a key, so that the focus should follow the move. */
  byKeyboard = false;
  banner = html("p", { class: "banner", role: "status" }, "Connecting…");
  seats = html("ul", { class: "seats", "aria-label": "Seats" });
  element = html("div", { class: "table" });
  board = new Board((place) => this.picking.choosePlace(place.id, () => this.inspect(place)));
  deals = new DealsPanel();

  /** @type {import("./context.js").Context["send"]} */
  send = (message) =>
    this.connection.request(message).then(
      () => true,
      (error) => {
        complain(error);
        return false;
      },
    );

  story = new StoryPanel(this.send);

  /**
   * @param {HTMLElement} screen
   * @param {HTMLElement} toolbar
   * @param {string} id
   */
  constructor(screen, toolbar, id) {
    this.toolbar = toolbar;
    this.connection = new Connection(id, {
      state: (state) => this.receive(state),
      lost: (cause) => this.warn(`${explain(cause)} Trying again…`),
      ended: (error) => {
        unlistTable(id);
        screen.replaceChildren(deadEnd(error));
      },
    });
    this.picking = new Picking(this.connection, () => this.showPicks());
    this.prompt = new Prompt(this.picking, () => this.rematch());
    screen.replaceChildren(this.banner, this.element);
    document.addEventListener("pointerdown", () => (this.byKeyboard = false));
    document.addEventListener("keydown", (event) => {
      this.byKeyboard = true;
      if (event.key === "Escape" && !document.querySelector("dialog[open]")) this.picking.back();
    });
  }

  /** @param {string} message */
  warn(message) {
    this.banner.textContent = message;
    this.banner.hidden = !message;
  }

  /** @param {State} state */
  receive(state) {
    const moved = state.ply !== this.state?.ply && this.state !== null;
    this.state = state;
    this.warn("");
    this.picking.follow(state);
    this.story.add(state);
    if (this.fixed) this.show(moved ? state.last_move?.transfers : []);
    else if (!this.loading) this.load(state);
    if (moved) this.followWithFocus(false);
  }

  /** Fetches what never changes, and lays the screen out. @param {State} state */
  async load(state) {
    this.loading = true;
    try {
      const [game, server] = await Promise.all([fetchGame(state.game, state.options), fetchServer()]);
      this.fixed = { game, server };
      /** @type {[string, HTMLElement][]} */
      const deals = game.deals ? [["Deals", this.deals.element]] : [];
      const side = tabs([["Moves and talk", this.story.element], ...deals, ["Rules", rulesOf(game)]]);
      this.story.lines.dataset.primer = game.primer;
      this.element.append(this.seats, html("div", { class: "felt" }, this.board.element), this.prompt.element, side);
      this.show();
    } catch (error) {
      this.warn(explain(error));
    }
    this.loading = false;
  }

  /** @param {Transfer[]} [arrivals] */
  show(arrivals) {
    const { state, fixed, send, picking } = this;
    if (!state || !fixed) return;
    const context = { state, ...fixed, send };
    document.title = `${isYourTurn(state) ? "● Your move · " : ""}${fixed.game.title} · Sackson`;
    this.element.dataset.ply = String(state.ply);
    this.element.dataset.phase = state.phase;
    showToolbar(this.toolbar, context);
    showSeats(this.seats, context);
    this.prompt.show(context);
    this.deals.show(context);
    this.board.show(viewToShow(state, picking), marksOf(state, picking), arrivals);
    this.remember(state, fixed.game);
  }

  showPicks() {
    this.show();
    this.followWithFocus(true);
  }

  /**
   * Takes the focus to the next thing to pick, but never out of another part of the page.
   * @param {boolean} picked Whether the person has just made a pick.
   */
  followWithFocus(picked) {
    const focused = document.activeElement;
    const inPlay = focused === document.body || this.board.element.contains(focused) || (picked && this.prompt.element.contains(focused));
    if (!this.byKeyboard || !inPlay || !(this.picking.menu || this.picking.preview)) return;
    if (!this.board.focus()) this.prompt.focus();
  }

  /** A touch screen has no tooltip to tell what is under the top of a pile. @param {Place} place */
  inspect(place) {
    if (this.state && place.tokens.length > 1) notify(placeInWords(place, this.state.view.seats));
  }

  /**
   * @param {State} state
   * @param {GameDetails} game
   */
  remember(state, game) {
    const { token } = this.connection;
    if (!token || !(state.you.host || state.you.seat !== null)) return;
    const about = state.outcome?.words ?? state.seats.map(sitterName).join(", ");
    rememberTable(state.table, { token, title: game.title, about, seen: Date.now() });
    if (state.rematch) rememberTable(state.rematch, { token });
  }

  async rematch() {
    if (!this.state?.rematch) await this.send({ type: "rematch" });
    if (this.state?.rematch) location.assign(`/t/${this.state.rematch}`);
  }
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} toolbar
 * @param {string} id
 */
export function showTable(screen, toolbar, id) {
  return new TableScreen(screen, toolbar, id);
}
