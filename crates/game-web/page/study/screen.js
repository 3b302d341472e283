// The screen for lessons, puzzles, and the review and analysis of a game. The coach decides what is said.

import { address } from "../addresses.js";
import { Board } from "../board/board.js";
import { nearSeat, seated } from "../board/seating.js";
import { sitsAtTop, turned } from "../board/turning.js";
import { button, capitalize, html, redraw, withCode } from "../dom.js";
import { download } from "../download.js";
import { iconButton } from "../icons.js";
import { quickStart } from "../lobby/quick-start.js";
import { enterTable, rememberTable } from "../memory.js";
import { Menu } from "../menu.js";
import { complain, deadEnd, explain, notify } from "../notices.js";
import { choiceButtons, fitChoices } from "../table/choices.js";
import { seatName } from "../table/context.js";
import { liveBoard } from "../table/marks.js";
import { Picking } from "../table/picking.js";
import { persist } from "../transport/backoff.js";
import { fetchGame, uploadRecord } from "../transport/host.js";
import { CoachConnection } from "../transport/coach.js";
import { AnalysisPanel, sameMove } from "./analysis.js";
import { chanceBar } from "./chance-bar.js";
import { exerciseList } from "./exercises.js";
import { recallEdits } from "./notes.js";
import { chancesNow } from "./plot.js";
import { Subject } from "./subject.js";
import { toolbarOf } from "./toolbar.js";

/** @type {Record<string, string>} */
const STEP_KEYS = { ArrowLeft: "previous", ArrowRight: "next", Home: "first", End: "last" };

export class StudyScreen {
  /** @type {CoachUpdate | null} */
  state = null;
  /** @type {GameDetails | null} */
  game = null;
  isTurned = false;
  hasEnded = false;
  isMerging = false;
  banner = html("p", { class: "banner", role: "status" }, "Connecting…");
  element = html("div", { class: "study" });
  menu = new Menu("This board");
  prompt = html("section", { class: "card prompt", "aria-label": "What to do", "aria-live": "polite" });
  list = html("div", { class: "column tight" });
  bar = html("div", { class: "chance-bar", hidden: true });
  board = new Board({
    choose: (place) => this.pickUp().then((may) => may && this.picking.choosePlace(place.id, complain)),
    lift: (place) => (this.lifting = this.pickUp().then((may) => may && this.picking.lift(place.id))),
    drop: (from, to) => this.lifting.then(() => this.picking.drop(from.id, to?.id)),
  });
  /** @type {Promise<unknown>} A drop waits for this. */
  lifting = Promise.resolve();
  /** @param {Message} message */
  send = async (message) => {
    if (!(await this.analysis.keepNote())) return;
    await this.connection
      .request(message)
      .then((reply) => (reply.type === "game" ? playOn(reply.record, message.seat) : undefined))
      .catch(complain);
  };
  analysis = new AnalysisPanel(this.send, (message) => this.connection.request(message));
  steps = /** @type {const} */ (["first", "previous", "next", "last"]).map((to) =>
    iconButton(to, `${capitalize(to)} position`, {
      click: () => this.send({ type: "step", to }),
      "data-repeats": true,
    }),
  );
  threats = iconButton(
    "threats",
    "Threats",
    { click: () => this.send({ type: "threats" }) },
    html("span", {}, "Threats"),
  );

  /**
   * @param {HTMLElement} screen
   * @param {HTMLElement} masthead
   * @param {Subject} subject
   */
  constructor(screen, masthead, subject) {
    this.screen = screen;
    this.masthead = masthead;
    this.subject = subject;
    this.connection = new CoachConnection({
      subject: () => subject.message(),
      state: (state, isFirst) => this.receive(state, isFirst),
      lost: (cause) => this.warn(cause),
      ended: (error) => this.end(error),
    });
    this.picking = new Picking(this.connection, (arrivals) => this.show(arrivals));
    document.addEventListener("keydown", (event) => this.press(event));
    screen.replaceChildren(this.banner);
  }

  /** Says why there is nothing to study. @param {unknown} error */
  end(error) {
    const { subject } = this;
    const board =
      subject.route === "analyse" &&
      subject.query.position &&
      html("a", { href: address("analyse", subject.name) }, "Analyse this game from its start");
    const notes = recallEdits(subject.key).map(({ record }) =>
      button("Download your notes", () => download("notes.txt", "text/plain", record)),
    );
    const mayBeCut = subject.isUnchecked && explain(error).startsWith("Impossible position");
    const page = mayBeCut
      ? deadEnd("impossible position: this link was cut short on its way, or mistyped; ask for it again", [
          html("p", {}, withCode(explain(error))),
          board,
        ])
      : deadEnd(error, [board, ...notes]);
    this.hasEnded = true;
    this.connection.close();
    this.screen.before(this.masthead);
    this.screen.replaceChildren(page);
  }

  /** Opens the game anew, with every note that is stored for it. */
  async takeInNotes() {
    if (this.isMerging) return;
    this.isMerging = true;
    if (this.state) {
      notify("Notes from another tab are being added.");
      // Requests are answered in order, so none is left without its answer.
      await this.connection.request({ type: "ping" }).catch(() => undefined);
    }
    this.connection.close();
    await persist(
      () => this.subject.merge(),
      (trouble) => this.warn(trouble),
    );
    this.isMerging = false;
    this.connection.open();
  }

  /** @param {unknown} trouble */
  warn(trouble) {
    this.banner.textContent = `${explain(trouble)} Trying again…`;
    this.banner.hidden = false;
  }

  /**
   * @param {CoachUpdate} state
   * @param {boolean} isFirst Whether the coach is a new one.
   */
  receive(state, isFirst) {
    const before = this.state;
    if (state.annotated && this.subject.keep(state.annotated, isFirst)) {
      this.takeInNotes().catch((error) => this.end(error));
      if (!before) return;
    }
    this.state = state;
    if (isFirst || state.ply !== before?.ply) this.picking.draft = null;
    this.picking.state = state;
    this.subject.keepSolved(state.coaching.exercises);
    if (isFirst) this.resume(state.coaching.exercises, before?.coaching.exercises);
    if (isFirst) this.goBackTo(before?.coaching.review);
    if (!before && this.subject.route === "analyse" && state.coaching.review?.moves.length)
      this.send({ type: "step", to: "last" });
    if (!before) return void this.load(state).catch((error) => this.end(error));
    this.banner.hidden ||= this.game !== null;
    // On a phone, the lists that lead to another position are below the board.
    if (state.ply !== before.ply) scrollTo(0, 0);
    const isStep = state.moves > before.moves && state.moves <= before.moves + 2;
    this.show(isStep ? state.last_move?.transfers : []);
  }

  /**
   * Goes to the exercise that was on the board, or else to the first that is unsolved.
   * @param {Exercise[]} exercises
   * @param {Exercise[]} [before]
   */
  resume(exercises, before) {
    const index =
      before?.findIndex(({ current }) => current) ??
      exercises.findIndex((_, index) => !this.subject.solved.includes(index));
    if (index > 0) this.send({ type: "select", index });
  }

  /** Goes to the move that was on the board of an earlier coach. @param {ReviewState | null} [before] */
  goBackTo(before) {
    const move =
      before &&
      sameMove(
        this.state?.coaching.review?.moves ?? [],
        before.moves.find(({ node }) => node === before.node),
      );
    if (move) this.connection.request({ type: "go", node: move.node }).catch(complain);
  }

  /** @param {CoachUpdate} state */
  async load(state) {
    const game = await fetchGame(state.game, state.options, (trouble) => this.warn(trouble));
    if (this.hasEnded) return;
    const { review } = state.coaching;
    this.game = game;
    this.isTurned = typeof review?.viewer === "number" && sitsAtTop(game.view, review.viewer);
    this.banner.hidden = this.connection.ready;
    this.menu.element.append(...toolbarOf(this, game, () => this.state ?? state).filter((part) => part !== false));
    this.element.append(
      this.masthead,
      html("h1", { class: "title" }, game.title),
      this.menu.element,
      html("div", { class: "felt" }, this.bar, this.board.element),
      this.analysis.chances,
      this.prompt,
      html("div", { class: "tools", role: "group", "aria-label": "Tools" }, review ? this.steps : [], this.threats),
      this.menu.opener,
      html(
        "section",
        { class: "card details", "aria-label": review ? "The review" : "The exercises" },
        review ? this.analysis.element : this.list,
      ),
      this.banner,
    );
    document.title = `${game.title} · Sackson`;
    this.screen.replaceChildren(this.element);
    this.show();
  }

  /** @param {Transfer[]} [arrivals] */
  show(arrivals) {
    const { state, game, picking } = this;
    if (!state || !game) return;
    const { review, exercises, better, danger, is_good, heading, words, buttons, can_see_threats } = state.coaching;
    Object.assign(this.element.dataset, { moves: state.moves, tone: is_good === null ? "" : is_good ? "good" : "bad" });
    this.threats.disabled = !can_see_threats;
    redraw(this.prompt, [heading, words, buttons, picking.menu, picking.draft, review?.movers], () =>
      this.words(state, game),
    );
    this.prompt.classList.toggle("begun", picking.begun);
    fitChoices(this.prompt);
    if (review) this.analysis.show(review, state);
    else
      redraw(this.list, [exercises, this.subject.solved], () =>
        exerciseList(exercises, this.subject.solved, (index) => this.send({ type: "select", index })),
      );
    this.bar.hidden = this.analysis.chances.hidden;
    const chances = review ? chancesNow(review) : [];
    redraw(this.bar, [chances, this.near()], () => [chanceBar(chances, state.view.seats, this.near())]);
    const { view, marks } = liveBoard(state, picking);
    // In a review, a drag begins a move as a click does.
    if (review && !state.menu)
      marks.draggable = new Set(view.grid?.rows.flat().flatMap((place) => (place?.tokens.length ? place.id : [])));
    this.board.show(
      this.facing(view),
      { ...marks, optional: false, ...(!picking.preview && { better, danger }) },
      arrivals,
    );
  }

  /**
   * @param {CoachUpdate} state
   * @param {GameDetails} game
   */
  words(state, game) {
    const { picking } = this;
    const { menu, preview, begun } = picking;
    const { heading, words, review } = state.coaching;
    const asked = preview?.words ?? menu?.question;
    const said = [
      html("h2", {}, heading),
      !(begun && review) && html("p", { class: "said" }, words),
      asked && html("p", { class: "question" }, asked),
    ];
    const actions = [
      preview && !picking.draft?.sent && button("Confirm move", () => picking.confirm(), "primary"),
      ...(menu ? choiceButtons(menu, (pick) => picking.pick(pick)) : []),
      ...(begun ? [button("Back", () => picking.back(), "quiet back")] : this.offers(state, game)),
    ];
    return [
      html(
        "div",
        { class: "words" },
        said,
        preview?.warnings.map((warning) => html("p", { class: "warning" }, warning.words)),
      ),
      html("div", { class: "row actions" }, actions),
    ];
  }

  /**
   * @param {CoachUpdate} state
   * @param {GameDetails} game
   */
  offers(state, game) {
    const { buttons, review, exercises, is_good } = state.coaching;
    const offered = buttons.map(({ label, request }, index) =>
      button(label, () => this.send(request), index === 0 && (!state.menu || request.type === "play") ? "primary" : ""),
    );
    if (is_good && offered.length === 0 && exercises.at(-1)?.current)
      return [button("Play a game", () => quickStart(game), "primary")];
    const movers = (review?.movers ?? []).filter(
      (seat) => !(state.menu && seat === state.you.seat) && (state.menu || offered.length < 2),
    );
    const label = (/** @type {number} */ seat) =>
      review?.movers.length === 1 ? "Try a move" : `Move for ${seatName(state, seat)}`;
    return [...offered, ...movers.map((seat) => button(label(seat), () => this.send({ type: "move-for", seat })))];
  }

  /** In a review, touching the board begins a move. Gives whether one may be picked. */
  async pickUp() {
    if (!(await this.analysis.keepNote())) return false;
    const movers = this.state?.coaching.review?.movers ?? [];
    const seat = movers.find((seat) => this.state?.seats[seat]?.awaited);
    if (!this.state?.menu && seat !== undefined) await this.send({ type: "move-for", seat });
    return true;
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const isTyping = event.target instanceof Element && event.target.matches("input");
    if (
      isTyping ||
      event.altKey ||
      event.ctrlKey ||
      event.metaKey ||
      event.defaultPrevented ||
      document.querySelector("dialog[open]")
    )
      return;
    if (event.key === "Escape") this.picking.back();
    const to = this.state?.coaching.review && STEP_KEYS[event.key];
    if (!to) return;
    event.preventDefault();
    // A key that is held would run into the limit on messages.
    if (this.connection.waiting.size === 0) this.send({ type: "step", to });
  }

  /** @param {View} view */
  facing(view) {
    return seated(this.isTurned ? turned(view) : view, this.near(), []);
  }

  near() {
    const { review } = this.state?.coaching ?? {};
    return this.game
      ? nearSeat(this.game.view, (review ? review.viewer : this.state?.you.seat) ?? null, this.isTurned)
      : 0;
  }

  turnBoard() {
    this.isTurned = !this.isTurned;
    this.show();
  }
}

/**
 * @param {string} record
 * @param {unknown} seat The one to sit down in.
 */
async function playOn(record, seat) {
  const created = await uploadRecord(new Blob([record]));
  rememberTable(created.table, { token: created.token, wanted: Number(seat) });
  enterTable(created);
}

/**
 * @param {HTMLElement} screen
 * @param {HTMLElement} masthead
 * @param {[route: string, name: string]} address
 */
export function showStudy(screen, masthead, [route, name]) {
  return new StudyScreen(screen, masthead, new Subject(route, name));
}
