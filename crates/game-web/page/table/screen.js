// The table's screen: it hands each state to the parts that show it.

import { address } from "../addresses.js";
import { setTitle, speak } from "../attention.js";
import { Board } from "../board/board.js";
import { placeInWords } from "../board/places.js";
import { farSeats, nearSeat, seated } from "../board/seating.js";
import { sitsAtTop, turned } from "../board/turning.js";
import { html } from "../dom.js";
import { downloadPicture } from "../download.js";
import { recallTable, rememberRival, rememberSeat, rememberTable, unlistTable } from "../memory.js";
import { complain, deadEnd, explain, notify } from "../notices.js";
import { chosenName, nameInput } from "../players.js";
import { optionsInForce, rulesOf } from "../rules.js";
import { fetchGame, fetchServer } from "../transport/host.js";
import { Connection } from "../transport/connection.js";
import { Clocks } from "./clocks.js";
import { isOpen, isSolitaire, ownSeat, sharesScreen, waitingForYou } from "./context.js";
import { DealsPanel } from "./deals.js";
import { History } from "./history.js";
import { Keyboard } from "./keyboard.js";
import { earlierBoard, liveBoard } from "./marks.js";
import { markMoments } from "./moments.js";
import { MoveList } from "./move-list.js";
import { Caption, announce } from "./news.js";
import { Picking } from "./picking.js";
import { Promises } from "./promises.js";
import { Prompt } from "./prompt.js";
import { Requests } from "./requests.js";
import { Result } from "./result.js";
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
  farSide = html("ul", { class: "seats far", "aria-label": "Across the table" });
  nearSide = html("ul", { class: "seats near", "aria-label": "On this side" });
  element = html("div", { class: "table" });
  board = new Board({
    choose: (place) => this.choose(place),
    lift: (place) => this.picking.lift(place.id),
    drop: (from, to) => this.picking.drop(from.id, to?.id),
  });
  clocks = new Clocks(this.element);
  result = new Result(
    (type) => this.rematch(type),
    () => this.show(),
  );
  promises = new Promises(() => this.tabs.open("Deals"));
  moves = new MoveList(
    (moves) => this.history.goTo(moves),
    (text) => this.picking.type(text),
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
    this.story = new StoryPanel(this.send, recallTable(id)?.heard, () => this.remember());
    this.tabs = new Tabs(this.story.badge());
    this.connection = new Connection(id, {
      state: (state) => this.receive(state),
      lost: (cause) => this.warn(cause),
      ended: (error) => {
        if (error.cause === "not-found") unlistTable(id);
        this.end(error);
      },
    });
    this.picking = new Picking(this.connection, (arrivals) => {
      this.show(arrivals);
      this.keyboard.followWithFocus(true);
    });
    this.history = new History(this.connection, (arrivals) => {
      this.tabs.setOpen(false);
      this.show(arrivals);
    });
    this.prompt = new Prompt(this.picking, this.history, this.result);
    this.prompt.element.addEventListener("click", () => this.tabs.setOpen(false));
    this.tools = new Tools(this.picking, this.history, this.send);
    const savePicture = () => this.state && this.board.view && downloadPicture(this.state.game, this.board.view);
    this.toolbar = new Toolbar(() => this.turnBoard(), savePicture, this.tools.forMenu());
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
    this.clocks.stop();
  }

  /** @param {State} state */
  receive(state) {
    const before = this.state;
    const sent = this.picking.draft?.sent ? this.picking.preview : null;
    this.state = state;
    this.picking.follow(state);
    this.clocks.follow(state);
    this.moves.add(state);
    this.history.follow(state);
    this.story.add(state);
    this.caption.add(state.story);
    restorePreferences(state, before, this.send);
    if (!before) return void this.load(state).catch((error) => this.end(error));

    this.banner.hidden ||= this.fixed !== null;
    if (state.preferences.warn_of_wins !== before.preferences.warn_of_wins) this.picking.refresh();
    announce(state, before, this.story.isInSight);
    markMoments(state, before, this.fixed?.game.title ?? "", sent !== null);
    this.show(this.history.position ? [] : arrivalsSince(before, state, sent));
    if (state.rematch && !state.rematch_offer && before.rematch_offer && state.you.seat !== null) this.goToRematch();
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
      { title: "Moves", content: this.moves.element },
      ...(isSolitaire(state) ? [] : [{ title: "Talk", content: this.story.element, badge: this.story.badge() }]),
      ...(game.deals ? [{ title: "Deals", content: this.deals.element, opened: () => this.deals.tidy() }] : []),
      {
        title: "Rules",
        content: rules,
        opened: () => rules.hasChildNodes() || rules.append(rulesOf(game, state.options_in_force)),
      },
    ]);
    this.moves.preface.append(game.primer, optionsInForce(state.options_in_force) || "");
    this.banner.hidden = this.connection.ready;
    this.element.append(
      this.masthead,
      html("h1", { class: "title" }, game.title),
      this.toolbar.element,
      this.farSide,
      html("div", { class: "felt" }, this.board.element, this.result.element),
      html(
        "div",
        { class: "foot" },
        this.nearSide,
        this.promises.element,
        this.caption.element,
        this.requests.element,
        this.banner,
      ),
      this.prompt.element,
      this.tools.element,
      this.tabs.opener,
      this.toolbar.opener,
      this.tabs.element,
    );
    this.element.classList.toggle("bargains", game.deals);
    this.element.classList.toggle("alone", isSolitaire(state));
    this.screen.replaceChildren(this.element);
    this.show();
    speak(`${game.title}. ${waitingForYou(state) && `${waitingForYou(state)}. `}${state.view.status}`);
    this.remember();
  }

  /** @param {Transfer[]} [arrivals] */
  show(arrivals) {
    const { state, fixed, send } = this;
    if (!state || !fixed) return;
    const context = { state, ...fixed, send };
    const { position } = this.history;
    Object.assign(this.element.dataset, { ply: state.ply, moves: state.moves, phase: state.phase });
    this.element.classList.toggle("looking-back", position !== null);
    const near = nearSeat(fixed.game.view, ownSeat(state), this.isTurned());
    const points = position ? position.view.points : (state.outcome?.points ?? state.view.points);
    showSeats(this.farSide, context, farSeats(state.seats.length, near), points);
    showSeats(this.nearSide, context, [near], points);
    this.clocks.show();
    this.result.show(state, position !== null);
    for (const part of [this.toolbar, this.prompt, this.requests, this.deals, this.promises]) part.show(context);
    this.tools.show(state);
    this.caption.show(state, position);
    this.moves.highlight(position?.moves);
    const { view, marks } = position ? earlierBoard(position, state.you.seat) : liveBoard(state, this.picking);
    const names = state.seats.map(({ player, person }) => (player === "human" ? person : null));
    this.board.show(seated(this.isTurned() ? turned(view) : view, near, names), marks, arrivals);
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
    const pile = place.tokens.length > 1 && place.arrangement !== "tally" ? placeInWords(place, state.view) : "";
    if (this.history.position) notify(pile || "This is an earlier position. Go back to the game to move.");
    else if (state.menu) this.picking.choosePlace(place.id, (error) => notify(`${explain(error)} ${pile}`));
    else notify(pile || whyNoMove(state));
  }

  /** Keeps what the first screen and the tab's title say of this table. */
  remember() {
    const { state, fixed, story } = this;
    if (!state || !fixed) return;
    const [{ token }, waiting] = [this.connection, waitingForYou(state)];
    setTitle(waiting, story.unread, fixed.game.title);
    if (!token || !(state.you.host || state.you.seat !== null)) return;
    rememberSeat(state.table, {
      token,
      title: fixed.game.title,
      about: state.seats.map(sitterName).join(", "),
      seat: ownSeat(state),
      result: state.outcome?.named,
      waiting,
      heard: story.seen,
      unread: story.unread,
      seen: Date.now(),
    });
    if (state.rematch) rememberTable(state.rematch, { token });
    const rival = state.seats.find(({ player }) => fixed.game.all_levels.some((level) => player === `bot:${level}`));
    if (rival && !state.outcome) rememberRival(state.game, rival.player);
  }

  /** @param {"rematch" | "next-level"} type */
  async rematch(type) {
    await this.send({ type });
    if (!this.state?.rematch_offer) this.goToRematch();
  }

  goToRematch() {
    this.remember();
    if (this.state?.rematch) location.assign(address("t", this.state.rematch));
  }
}

/**
 * The last move includes what chance did after it. If only that is new, the rest has flown already.
 * @param {State} before
 * @param {State} state
 * @param {Preview | null} sent A move of this person's that is on the board already.
 */
function arrivalsSince(before, { moves, last_move, story, you }, sent) {
  const mover = story.lines.findLast((line) => line.kind === "move" && line.seat !== null)?.seat;
  const flown = mover === undefined ? before.last_move : mover === you.seat ? sent : null;
  return moves > before.moves ? last_move?.transfers.slice(flown?.transfers.length ?? 0) : [];
}

/** @param {State} state */
function whyNoMove(state) {
  const { phase, you, view, hand_over } = state;
  if (phase === "over") return "The game is over.";
  if (phase === "waiting") return "Play starts when every seat is taken.";
  if (hand_over !== null) return "First say that the screen has been passed on.";
  if (sharesScreen(state)) return view.status;
  if (state.by_link) return "It is not your move. Send the link, and open the one that comes back.";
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
