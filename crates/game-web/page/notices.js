// Passing messages, and questions that need an answer.

import { address } from "./addresses.js";
import { button, capitalize, html, withCode } from "./dom.js";

const SHOWN_MS = 5000;

/**
 * @param {string} message
 * @param {{yields?: boolean}} manner One that yields replaces only another that does.
 */
export function notify(message, { yields = false } = {}) {
  if (yields && document.querySelector(".notice:not(.yields)")) return;
  const notice = html("p", { class: yields ? "notice yields" : "notice" }, message);
  document.getElementById("notices")?.replaceChildren(notice);
  setTimeout(() => notice.remove(), SHOWN_MS);
}

/** @param {unknown} error */
export function explain(error) {
  return capitalize(error instanceof Error ? error.message : String(error)).replace(/(?<![.?!])$/, ".");
}

/** @param {unknown} error */
export function complain(error) {
  notify(explain(error));
}

/** @param {unknown} error */
export function warnOfRetry(error) {
  notify(`${explain(error)} Trying again…`);
}

/**
 * Opens a dialog. Each choice closes it, as do Esc and the last button.
 * @param {string} title
 * @param {import("./dom.js").Child[]} content
 * @param {[label: string, act: () => unknown][]} choices
 */
export function ask(title, content, choices) {
  const dialog = html("dialog", { "aria-label": title });
  dialog.addEventListener("close", () => dialog.remove());
  const choose = (/** @type {() => unknown} */ act) => () => {
    dialog.close();
    act();
  };
  const dismiss = button(choices.length ? "Cancel" : "Close", () => dialog.close());
  dismiss.autofocus = true;
  const buttons = choices.map(([label, act]) => button(label, choose(act), choices.length === 1 ? "primary" : ""));
  dialog.append(
    html("div", { class: "column" }, html("h2", {}, title), content, html("div", { class: "row" }, buttons, dismiss)),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * What stands in for a screen that cannot be shown.
 * @param {unknown} error
 * @param {import("./dom.js").Child[]} [more] What else there is to say, or to do.
 */
export function deadEnd(error, more = []) {
  return html(
    "div",
    { class: "lobby column" },
    html("h1", {}, withCode(explain(error))),
    more,
    html("a", { href: address() }, "Choose a game"),
  );
}
