// The table's title, and what can be done at any time.

import { button, html, redraw } from "../dom.js";
import { ask } from "../notices.js";
import { playedSeat } from "./context.js";
import { invitation } from "./invitation.js";

/**
 * @param {HTMLElement} toolbar
 * @param {import("./context.js").Context} context
 */
export function showToolbar(toolbar, context) {
  const { state, game, send } = context;
  const mayResign = state.phase === "playing" && playedSeat(state) !== null;
  const effect = state.seats.length > 2 ? "A bot will take your seat, and the game goes on." : "That ends the game.";
  const facts = [
    ...Object.entries(state.options).map(([name, value]) => `${name}=${value}`),
    state.uploaded && (game.hidden_information ? "from a record, whose sender may know what is hidden" : "from a record"),
    state.spectators > 0 && `${state.spectators} watching`,
  ];
  redraw(toolbar, [mayResign, state.record, facts], () => [
    html("h1", {}, game.title),
    html("span", { class: "faint facts" }, facts.filter(Boolean).join(" · ")),
    button("Invite", () => ask("Invite someone", [html("p", {}, "Anyone with this link can watch, or take an open seat."), invitation(context)], []), "quiet"),
    state.record && html("a", { class: "button quiet", href: `/api/tables/${state.table}/record`, download: true, title: "Download the record" }, "Record"),
    mayResign && button("Resign", () => ask("Resign?", [html("p", {}, effect)], [["Resign", () => send({ type: "resign" })]]), "quiet"),
  ]);
}
