// In a game by link: what to send to the other player.

import { html } from "../dom.js";
import { explain } from "../notices.js";
import { fullName } from "./context.js";
import { linkToCopy } from "./invitation.js";

/** @param {State} state */
export function correspondent(state) {
  return fullName(state, state.you.seat === 0 ? 1 : 0);
}

/** It is filled once the link is made. @param {State} state */
export function letterField(state) {
  const field = html("div", { class: "letter-field" });
  import("../site/links.js")
    .then(({ linkToLetter }) => linkToLetter(state.table))
    .then(
      (link) => field.append(linkToCopy("Link with your move", link)),
      (error) => field.append(html("p", { class: "warning" }, explain(error))),
    );
  return field;
}
