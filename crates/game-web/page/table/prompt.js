// What the person can do next: pick, confirm, wait, or play again. Its size never depends on what it
// says, so that the board beside it holds still.

import { address } from "../addresses.js";
import { button, capitalize, html, redraw } from "../dom.js";
import { choiceButtons, fitChoices, picksToList } from "./choices.js";
import { fullName, isAway, isOut, isRacing, isYourTurn, playedSeat, seatName, sharesScreen } from "./context.js";
import { correspondent, letterField } from "./letter.js";
import { handOverPrompt } from "./one-screen.js";
import { verdictOf } from "./result.js";
import { handOver } from "./seats.js";
import { reclaimButton, waitingRoom } from "./waiting.js";

/** @typedef {import("./context.js").Context} Context */
/** @typedef {import("../dom.js").Child} Child */

/**
 * @param {string} heading
 * @param {Child[]} words
 * @param {Child[]} actions
 */
function page(heading, words, actions) {
  return [
    html("div", { class: "words" }, html("h2", {}, heading), " ", words),
    html("div", { class: "row actions" }, actions),
  ];
}

/** @param {...Child} words */
function question(...words) {
  return html("p", { class: "question" }, words);
}

export class Prompt {
  element = html("section", { class: "card prompt", "aria-label": "What to do" });
  /** @type {State | null} */
  state = null;
  /** Counts the changes after which a game by link needs a new link. */
  letters = 0;

  /**
   * @param {import("./picking.js").Picking} picking
   * @param {import("./history.js").History} history
   * @param {import("./result.js").Result} result
   */
  constructor(picking, history, result) {
    this.picking = picking;
    this.history = history;
    this.result = result;
    new ResizeObserver(() => fitChoices(this.element)).observe(this.element);
  }

  /** @param {Context} context */
  show(context) {
    const { state } = context;
    const { menu, preview, draft, awaitsHint, threat } = this.picking;
    const { position } = this.history;
    const waiting = state.phase === "waiting";
    if (state !== this.state && state.story.lines.length > 0) this.letters += 1;
    this.state = state;
    // Whatever is left out here cannot replace a button between its press and its release.
    const now = waiting
      ? [state.you, state.seats.map(({ player, person, can_assign, present }) => [player, person, can_assign, present])]
      : menu || preview
        ? [
            menu,
            preview?.words,
            preview?.warnings,
            draft?.picked,
            draft?.narrowed,
            draft?.isHint,
            draft?.sent,
            awaitsHint,
            threat,
            isYourTurn(state),
            isYourTurn(state) ? this.picking.question : state.view.status,
          ]
        : [
            state.you,
            state.seats,
            state.view.status,
            state.outcome,
            state.rematch,
            state.rematch_offer,
            this.result.isShown,
            state.by_link && this.letters,
          ];
    this.element.classList.toggle("urgent", isYourTurn(state));
    redraw(
      this.element,
      [
        now,
        absentee(state),
        state.hand_over,
        state.you.seat,
        sharesScreen(state),
        position && [position.moves, state.moves],
      ],
      () => {
        if (position) return this.lookingBack(state, position);
        if (waiting) return waitingRoom(context);
        if (state.outcome) return this.ending(state, state.outcome);
        if (state.hand_over !== null) return handingOver(context, state.hand_over);
        if (preview)
          return draft?.sent ? page("Sending your move…", [question(preview.words)], []) : this.previewing(preview);
        if (state.by_link && !isYourTurn(state)) return sending(state);
        return menu ? this.choosing(context, menu) : watching(context);
      },
    );
    fitChoices(this.element);
  }

  /**
   * @param {State} state
   * @param {Position} position
   */
  lookingBack(state, position) {
    const heading = position.moves === 0 ? "The start" : `Move ${position.moves} of ${state.moves}`;
    const words = question(
      "You are looking at an earlier position.",
      isYourTurn(state) && " The game is waiting for your move.",
    );
    return page(heading, [words], [button("Back to the game", () => this.history.leave(), "primary")]);
  }

  /**
   * @param {State} state
   * @param {Ending} outcome
   */
  ending(state, outcome) {
    const actions = [
      ...(this.result.isShown ? [] : this.result.actions(state)),
      html("a", { class: "button", href: address() }, "Another game"),
    ];
    const words = state.by_link
      ? [question(`Send ${correspondent(state)} the end, unless they made it.`), letterField(state)]
      : [html("p", { class: "question outcome" }, outcome.named)];
    return page(verdictOf(state), words, state.by_link && this.result.isShown ? [] : actions);
  }

  /** @param {Preview} preview */
  previewing({ words, warnings }) {
    const warned = warnings.map((warning) => html("p", { class: "warning" }, warning.words));
    const confirm = button(
      "Confirm move",
      () => this.picking.confirm(),
      warned.length > 0 ? "primary risky" : "primary",
    );
    return page(
      this.picking.draft?.isHint ? "A hint" : "Make this move?",
      [question(words), ...warned],
      [confirm, this.backButton()],
    );
  }

  /**
   * @param {Context} context
   * @param {Menu} menu
   */
  choosing(context, menu) {
    const { picking } = this;
    const inTurn = isYourTurn(context.state);
    const mover = sharesScreen(context.state) ? `, ${fullName(context.state, context.state.you.seat ?? 0)}` : "";
    const words = picking.awaitsHint
      ? "Thinking of a hint…"
      : picking.draft?.narrowed
        ? "Which of these?"
        : menu.question;
    const listed = picksToList(menu).length;
    const onBoard =
      listed < menu.picks.length &&
      html(
        "span",
        { class: "faint on-board" },
        listed > 0 ? "Or choose a marked place." : "Choose a marked place on the board.",
      );
    const { status } = context.state.view;
    const isPlain = status === `${seatName(context.state, context.state.you.seat ?? 0)} to move.`;
    return page(
      inTurn ? `Your move${mover}` : context.state.view.status,
      [
        inTurn &&
          !isPlain &&
          !isRacing(context.state) &&
          !picking.begun &&
          html("p", { class: `question status ${context.state.view.draw_in ? "near-draw" : ""}` }, `${status} `),
        question(!inTurn && html("strong", {}, `Out of turn${mover}: `), words),
        picking.threat && !picking.begun && html("p", { class: "warning" }, picking.threat.words),
      ],
      [
        !inTurn && handOverButton(context),
        ...choiceButtons(menu, (pick) => picking.pick(pick)),
        onBoard,
        this.backButton(),
      ],
    );
  }

  backButton() {
    return this.picking.begun && button("Back", () => this.picking.back(), "quiet back");
  }

  /** Gives the focus to the first button that is shown. */
  focus() {
    [...this.element.querySelectorAll("button")].find((one) => one.offsetParent)?.focus({ preventScroll: true });
  }
}

/** @param {State} state */
function sending(state) {
  return page(
    `Send this to ${correspondent(state)}`,
    [question("They answer with a link, which you open here."), letterField(state)],
    [],
  );
}

/**
 * The seat of someone who has left on their move, if this person may hand it over.
 * @param {State} state
 */
function absentee(state) {
  const seat = state.seats.findIndex((sitter) => sitter.awaited && isAway(sitter) && sitter.can_assign);
  return seat >= 0 ? seat : null;
}

/** @param {Context} context */
function handOverButton(context) {
  const seat = absentee(context.state);
  return seat !== null && button(`Replace ${fullName(context.state, seat)}…`, () => handOver(context, seat));
}

/**
 * @param {Context} context
 * @param {number} seat
 */
function handingOver(context, seat) {
  const { heading, words, action } = handOverPrompt(context, seat);
  return page(heading, [question(words)], [action]);
}

/** @param {Context} context */
function watching(context) {
  const { state } = context;
  if (isOut(state) && !sharesScreen(state))
    return page(
      "You are out",
      [question("You can still watch and talk. ", state.view.status)],
      [handOverButton(context)],
    );
  const awaited = state.seats.filter((seat) => seat.awaited);
  const words = [
    state.you.seat === null && !sharesScreen(state) && "You are watching.",
    state.you.seat !== null && playedSeat(state) === null && "A bot is playing for you.",
    ...awaited.map((seat) => `${capitalize(seat.label)} is ${isAway(seat) ? "away" : "thinking"}.`),
  ];
  return page(
    state.view.status,
    [question([...new Set(words)].filter(Boolean).join(" "))],
    [reclaimButton(context), handOverButton(context)],
  );
}
