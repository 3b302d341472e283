// People who share a screen: handing it over, and choosing whom it acts for.

import { button, html } from "../dom.js";
import { ask } from "../notices.js";
import { fullName } from "./context.js";

/** @typedef {import("./context.js").Context} Context */

/**
 * What the prompt says until a seat's person is alone with the screen.
 * @param {Context} context
 * @param {number} seat
 */
export function handOverPrompt({ state, send }, seat) {
  const name = fullName(state, seat);
  return {
    heading: `Pass the screen to ${name}`,
    words: "Everyone else must look away.",
    action: button(`I am ${name}`, () => send({ type: "reveal" }), "primary"),
  };
}

/** @param {Context} context */
export function askWhoActs({ state, send }) {
  const people = [...state.seats.keys()].filter((seat) => state.seats[seat]?.player === "human");
  const about = "The screen goes to whoever must move. Take it to talk, make an offer, move out of turn or resign.";
  ask(
    "Who has the screen?",
    [html("p", {}, about)],
    people.map((seat) => [fullName(state, seat), () => send({ type: "act-as", seat })]),
  );
}
