// The table's screen: it hands each state to the parts that show it.

import { address } from "../addresses.js";
import { Board } from "../board/board.js";
import { placeInWords } from "../board/places.js";
import { sitsAtTop, turned } from "../board/turning.js";
import { html } from "../dom.js";
import { downloadPicture } from "../download.js";
import { recallTable, rememberSeat, rememberTable, unlistTable } from "../memory.js";
import { complain, deadEnd, explain, notify } from "../notices.js";
import { chosenName, nameInput } from "../players.js";
import { optionsInForce, rulesOf } from "../rules.js";
import { fetchGame, fetchServer } from "../transport/host.js";
import { Connection } from "../transport/connection.js";
import { isOpen, isSolitaire, isYourTurn, ownSeat, sharesScreen } from "./context.js";
import { DealsPanel } from "./deals.js";
import { History } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { earlierBoard, liveBoard } from "./marks.js";
import { Caption, announce } from "./news.js";
import { Picking } from "./picking.js";
import { Prompt } from "./prompt.js";
import { Requests } from "./requests.js";
import { showSeats, sitterName } from "./seats.js";
import { restorePreferences } from "./settings.js";
import { StoryPanel } from "./story.js";
import { Tabs } from "./tabs.js";
import { followSeatLink } from "./seat-link.js";
import { Toolbar } from "./toolbar.js";
import { Tools } from "./tools.js";

class TableScreen {
  /** @type {State | null} */
  state = null;
  /** @type {{game: GameDetails, server: ServerInfo} | null} */
  fixed = null;
  hasEnded = false;
  banner = html("p", { class: "banner", role: "status" }, "Connecting…");
  seats = html("ul", { class: "seats", "aria-label": "Seats" });
  element = html("div", { class: "table" });
  board = new Board((place) => this.choose(place));
  toolbar = new Toolbar(
    () => this.turnBoard(),
    () => this.state && this.board.view && downloadPicture(this.state.game, this.board.view),
  );
  caption = new Caption();
  requests = new Requests();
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

  story = new StoryPanel(this.send, (moves) => this.history.goTo(moves));
  tabs = new Tabs(this.story.badge());

  /**
   * @param {HTMLElement} screen
   * @param {HTMLElement} masthead
   * @param {string} id
   */
  constructor(screen, masthead, id) {
    this.screen = screen;
    this.masthead = masthead;
    /** @type {boolean | undefined} Until the person turns the board, their own side is at the bottom. */
    this.turned = recallTable(id)?.turned;
    this.connection = new Connection(id, {
      state: (state) => this.receive(state),
      lost: (cause) => this.warn(cause),
      ended: (error) => {
        if (error.cause === "not-found") unlistTable(id);
        this.end(error);
      },
    });
    this.picking = new Picking(this.connection, () => {
      this.show();
      this.keyboard.followWithFocus(true);
    });
    this.history = new History(this.connection, (arrivals) => {
      this.tabs.setOpen(false);
      this.show(arrivals);
    });
    this.prompt = new Prompt(this.picking, this.history, (type) => this.rematch(type));
    this.prompt.element.addEventListener("click", () => this.tabs.setOpen(false));
    this.tools = new Tools(this.picking, this.history, this.send);
    this.keyboard = new Keyboard(this);
    screen.replaceChildren(this.banner);
  }

  /** @param {unknown} error */
  end(error) {
    this.hasEnded = true;
    this.screen.before(this.masthead);
    this.screen.replaceChildren(deadEnd(error));
  }

  /** @param {unknown} trouble */
  warn(trouble) {
    this.banner.textContent = `${explain(trouble)} Trying again…`;
    this.banner.hidden = false;
  }

  /** @param {State} state */
  receive(state) {
    const before = this.state;
    this.state = state;
    this.picking.follow(state);
    this.history.follow(state);
    this.story.add(state);
    this.caption.add(state.story);
    restorePreferences(state, before, this.send);
    if (!before) return void this.load(state).catch((error) => this.end(error));

    this.banner.hidden ||= this.fixed !== null;
    if (state.preferences.warn_of_wins !== before.preferences.warn_of_wins) this.picking.refresh();
    announce(state, before, this.story.isInSight);
    this.show(this.history.position ? [] : arrivalsSince(before, state));
    if (state.ply !== before.ply) this.keyboard.followWithFocus(false);
    this.remember();
  }

  /** Fetches what never changes, and lays the screen out. @param {State} state */
  async load(state) {
    const warn = (/** @type {unknown} */ trouble) => this.warn(trouble);
    const [game, server] = await Promise.all([fetchGame(state.game, state.options, warn), fetchServer(warn)]);
    // Neither a solitaire that is opened from a record, nor a game that is tried again, has anyone to wait for.
    const seat = isSolitaire(state) ? 0 : recallTable(state.table)?.wanted;
    const isFree =
      seat !== undefined &&
      state.you.host &&
      state.you.seat === null &&
      state.seats.some((sitter, index) => index === seat && isOpen(sitter));
    if (isFree) await this.send({ type: "sit", seat, name: chosenName(nameInput(), state.view.seats[seat]) });
    if (this.hasEnded) return;
    if (isSolitaire(state)) this.tabs.dropTalk();
    this.fixed = { game, server };
    // Its boards take time to draw, and most players never open it.
    const rules = html("div", { class: "rules-tab" });
    this.tabs.fill([
      {
        title: isSolitaire(state) ? "Moves" : "Moves and talk",
        content: this.story.element,
        badge: this.story.badge(),
      },
      ...(game.deals ? [{ title: "Deals", content: this.deals.element, opened: () => this.deals.tidy() }] : []),
      {
        title: "Rules",
        content: rules,
        opened: () => rules.hasChildNodes() || rules.append(rulesOf(game, state.options_in_force)),
      },
    ]);
    this.story.preface.append(game.primer, optionsInForce(state.options_in_force) || "");
    this.banner.hidden = this.connection.ready;
    this.element.append(
      this.masthead,
      this.toolbar.element,
      this.seats,
      html("div", { class: "felt" }, this.board.element),
      this.prompt.element,
      this.caption.element,
      this.requests.element,
      this.banner,
      this.tools.element,
      this.tabs.opener,
      this.toolbar.opener,
      this.tabs.element,
    );
    this.screen.replaceChildren(this.element);
    this.show();
    this.remember();
  }

  /** @param {Transfer[]} [arrivals] */
  show(arrivals) {
    const { state, fixed, send } = this;
    if (!state || !fixed) return;
    const context = { state, ...fixed, send };
    const { position } = this.history;
    document.title = `${isYourTurn(state) ? "● Your move · " : ""}${fixed.game.title} · Sackson`;
    Object.assign(this.element.dataset, { ply: state.ply, moves: state.moves, phase: state.phase });
    this.element.classList.toggle("looking-back", position !== null);
    showSeats(this.seats, context, position ? position.view.points : (state.outcome?.points ?? state.view.points));
    for (const part of [this.toolbar, this.prompt, this.requests, this.deals]) part.show(context);
    this.tools.show(state);
    this.caption.show(state, position);
    this.story.highlight(position?.moves);
    const { view, marks } = position ? earlierBoard(position, state.you.seat) : liveBoard(state, this.picking);
    this.board.show(this.isTurned() ? turned(view) : view, marks, arrivals);
  }

  isTurned() {
    const seat = this.state && ownSeat(this.state);
    return this.turned ?? (this.fixed !== null && seat !== null && sitsAtTop(this.fixed.game.view, seat));
  }

  turnBoard() {
    this.turned = !this.isTurned();
    const { table, token } = this.connection;
    if (token) rememberTable(table, { token, turned: this.turned });
    this.show();
  }

  /**
   * A click that picks nothing says why. It also tells what is under the top of a pile, since a
   * touch screen has no tooltip.
   * @param {Place} place
   */
  choose(place) {
    const { state } = this;
    if (!state) return;
    const pile = place.tokens.length > 1 && place.arrangement !== "tally" ? placeInWords(place, state.view.seats) : "";
    if (this.history.position) notify(pile || "This is an earlier position. Go back to the game to move.");
    else if (state.menu) this.picking.choosePlace(place.id, (error) => notify(`${explain(error)} ${pile}`));
    else notify(pile || whyNoMove(state));
  }

  remember() {
    const { state, fixed } = this;
    const { token } = this.connection;
    if (!state || !fixed || !token || !(state.you.host || state.you.seat !== null)) return;
    const about = state.seats.map(sitterName).join(", ");
    rememberSeat(state.table, {
      token,
      title: fixed.game.title,
      about,
      seat: ownSeat(state),
      result: state.outcome?.named,
      seen: Date.now(),
    });
    if (state.rematch) rememberTable(state.rematch, { token });
  }

  /** @param {"rematch" | "next-level"} type */
  async rematch(type) {
    if (!this.state?.rematch) await this.send({ type });
    if (this.state?.rematch) location.assign(address("t", this.state.rematch));
  }
}

/**
 * The last move includes what chance did after it. If only that is new, the rest has flown already.
 * @param {State} before
 * @param {State} state
 */
function arrivalsSince(before, { moves, last_move, story }) {
  const isOnlyChance = !story.lines.some((line) => line.kind === "move" && line.seat !== null);
  return moves > before.moves
    ? last_move?.transfers.slice(isOnlyChance ? (before.last_move?.transfers.length ?? 0) : 0)
    : [];
}

/** @param {State} state */
function whyNoMove(state) {
  const { phase, you, view, hand_over } = state;
  if (phase === "over") return "The game is over.";
  if (phase === "waiting") return "Play starts when every seat is taken.";
  if (hand_over !== null) return "First say that the screen has been passed on.";
  if (sharesScreen(state)) return view.status;
  return you.seat === null ? "You are watching." : `It is not your move. ${view.status}`;
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} masthead
 * @param {string} id
 */
export function showTable(screen, masthead, id) {
  followSeatLink(id);
  return new TableScreen(screen, masthead, id);
}
