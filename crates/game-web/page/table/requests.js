// What others ask of this person: an offer, a rematch, or consent to a take-back. They come one at a time in a
// spot of their own, so that none pushes a button aside.

import { ON_SITE } from "../addresses.js";
import { button, html, redraw, swatch } from "../dom.js";
import { fullName, namesOf, playedSeat, sharesScreen } from "./context.js";

/** @typedef {import("./context.js").Context} Context */
/** @typedef {{key: string, seat: number, words: import("../dom.js").Child[], answers: [label: string, message: Message][]}} Question */

/** A new question takes no answer for this long, since a click may be on its way to the old one. */
const READING_MS = 600;

/**
 * @param {State} state
 * @returns {Question[]}
 */
function takeBacks(state) {
  const { request } = state.take_back;
  // Someone whose seat a bot is playing still answers for their own moves.
  const { seat } = state.you;
  if (!request || (seat === null && !ON_SITE)) return [];
  const consent = (/** @type {boolean} */ accept) => ({ type: "consent", request: request.number, accept });
  const shared = { key: `take-back ${request.number}`, seat: request.by };
  if (ON_SITE || request.waiting_for.some((other) => other === seat))
    return [
      {
        ...shared,
        words: [request.words],
        answers: [
          ["Allow", consent(true)],
          ["Don’t allow", consent(false)],
        ],
      },
    ];
  if (request.by !== seat) return [];
  const others = namesOf(state, request.waiting_for);
  return [
    {
      ...shared,
      words: [`Waiting for ${others} to allow your ${request.kind}.`],
      answers: [["Withdraw", consent(false)]],
    },
  ];
}

/**
 * @param {State} state
 * @returns {Question[]}
 */
function offers(state) {
  // An offer is no secret, so people at one screen answer it whoever has that.
  const isHere = (/** @type {number} */ to) =>
    sharesScreen(state) ? state.seats[to]?.player === "human" : to === playedSeat(state);
  return (state.deals?.pending ?? [])
    .filter(({ to }) => isHere(to))
    .map(({ offer, from, to, words }) => ({
      key: `offer ${offer}`,
      seat: from,
      words: [
        html("strong", {}, `${fullName(state, from)} offers${sharesScreen(state) ? ` ${fullName(state, to)}` : ""}: `),
        `“${words}”`,
      ],
      answers: [
        ["Accept", { type: "answer", offer, accept: true }],
        ["Decline", { type: "answer", offer, accept: false }],
      ],
    }));
}

/**
 * @param {State} state
 * @returns {Question[]}
 */
function rematches(state) {
  const [offer, { seat }] = [state.rematch_offer, state.you];
  if (!offer || seat === null) return [];
  const [shared, decline] = [{ seat: offer.by ?? seat }, { type: "decline-rematch" }];
  if (offer.waiting_for.includes(seat)) {
    const key = `rematch ${state.rematch}`;
    return [
      {
        ...shared,
        key,
        words: [offer.words],
        answers: [
          ["Accept", { type: "rematch" }],
          ["Decline", decline],
        ],
      },
    ];
  }
  const words = [`Waiting for ${namesOf(state, offer.waiting_for)} to accept the rematch.`];
  return [{ ...shared, key: `own rematch ${state.rematch}`, words, answers: [["Withdraw", decline]] }];
}

export class Requests {
  words = html("p");
  others = html("div");
  answers = html("div", { class: "answers" });
  element = html(
    "section",
    { class: "request", "aria-label": "Waiting for your answer", "aria-live": "polite" },
    this.words,
    this.others,
    this.answers,
  );
  /** @type {string | undefined} The question that is shown. It stays until it is settled. */
  key;

  /** @param {Context} context */
  show(context) {
    const { state, send } = context;
    const all = state.phase === "waiting" ? [] : [...takeBacks(state), ...rematches(state), ...offers(state)];
    const index = Math.max(
      0,
      all.findIndex(({ key }) => key === this.key),
    );
    const question = all[index];
    this.key = question?.key;
    this.element.hidden = !question;
    const showNext = () => {
      this.key = all[(index + 1) % all.length]?.key;
      this.show(context);
    };
    redraw(this.words, [this.key, state.take_back.request, state.rematch_offer], () =>
      question ? [swatch(state.view.seats, question.seat), ...question.words] : [],
    );
    redraw(this.others, [this.key, all.map(({ key }) => key)], () => [
      all.length > 1 && button(`${index + 1}/${all.length} ›`, showNext, "quiet small"),
    ]);
    redraw(this.answers, [this.key], () =>
      (question?.answers ?? []).map(([label, message]) => {
        const answer = button(label, () => send(message), "small");
        answer.disabled = true;
        setTimeout(() => (answer.disabled = false), READING_MS);
        return answer;
      }),
    );
  }
}
