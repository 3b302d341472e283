// The picks of a menu as buttons. Those that the prompt has no room for are in a dialog.

import { button, capitalize, html } from "../dom.js";
import { ask } from "../notices.js";

/** How many picks are worth repeating as buttons when the board has them all. */
const MOST_REPEATED = 12;

/**
 * The board is no form: a pick that is only a place, or the thing on it, is left to the board. If
 * some say more, a few are listed too, and so are any that share a place.
 * @param {Menu} menu
 */
export function picksToList({ picks }) {
  const placed = picks.filter((pick) => pick.place !== null);
  const isShared = (/** @type {MenuPick} */ pick) =>
    placed.some((other) => other !== pick && other.place === pick.place);
  const saysMore = (/** @type {MenuPick} */ { id, label, place }) => id !== place && label !== id && label !== place;
  const listed = placed.length <= MOST_REPEATED && placed.some(saysMore) ? placed : placed.filter(isShared);
  return [...picks.filter((pick) => pick.place === null), ...listed];
}

/** The prompt is drawn anew for talk, which must not turn the dial back. */
let dialled = { labels: "", index: 0 };

/**
 * Picks that stand for numbers, as a slider between two steps, and a button that takes the number.
 * @param {MenuPick[]} picks
 * @param {(pick: MenuPick) => void} choose
 */
function dial(picks, choose) {
  const labels = picks.map((pick) => pick.label).join();
  const turnTo = (/** @type {number} */ wanted) => {
    dialled = { labels, index: Math.max(0, Math.min(picks.length - 1, wanted)) };
    slider.value = String(dialled.index);
    take.textContent = capitalize(picks[dialled.index]?.label ?? "");
    slider.setAttribute("aria-valuetext", take.textContent);
  };
  /** @type {HTMLInputElement} */
  const slider = html("input", {
    type: "range",
    min: 0,
    max: picks.length - 1,
    "aria-label": "The number",
    input: () => turnTo(slider.valueAsNumber),
  });
  const take = button("", () => picks.slice(dialled.index, dialled.index + 1).forEach(choose), "choice primary take");
  const step = (/** @type {string} */ sign, /** @type {string} */ words, /** @type {number} */ by) =>
    html("button", { type: "button", "aria-label": words, click: () => turnTo(dialled.index + by) }, sign);
  turnTo(dialled.labels === labels ? dialled.index : 0);
  return [
    picks.length > 1 && html("span", { class: "dial" }, step("−", "Less", -1), slider, step("+", "More", 1)),
    take,
  ].filter((part) => part !== false);
}

/**
 * @param {Menu} menu
 * @param {(pick: MenuPick) => void} choose
 */
export function choiceButtons(menu, choose) {
  const listed = picksToList(menu);
  const [numbers, picks] = [
    listed.filter((pick) => pick.number !== undefined),
    listed.filter((pick) => pick.number === undefined),
  ];
  const style = (/** @type {MenuPick} */ pick) =>
    menu.picks.length === 1 ? "primary" : pick.place === null ? "" : "placed";
  const label = (/** @type {MenuPick} */ pick) => (pick.label === pick.place ? pick.label : capitalize(pick.label));
  const listAll = () =>
    ask(
      menu.question,
      [],
      picks.map((pick) => [label(pick), () => choose(pick)]),
    );
  const more = button(`All ${picks.length} choices…`, listAll, "more");
  more.hidden = true;
  return [
    ...(numbers.length > 0 ? dial(numbers, choose) : []),
    ...picks.map((pick) => button(label(pick), () => choose(pick), `choice ${style(pick)}`)),
    more,
  ];
}

/**
 * Makes the choices smaller if they do not fit, and then hides the last until the rest do.
 * @param {HTMLElement} box
 */
export function fitChoices(box) {
  const more = box.querySelector("button.more");
  if (!(more instanceof HTMLElement)) return;
  const choices = [...box.querySelectorAll("button")].filter((one) => one.matches(".choice:not(.take)"));
  for (const choice of choices) choice.hidden = false;
  more.hidden = true;
  box.classList.remove("crowded");
  box.classList.toggle("crowded", box.scrollHeight > box.clientHeight);
  for (const choice of choices.reverse()) {
    if (box.scrollHeight <= box.clientHeight) return;
    choice.hidden = true;
    more.hidden = false;
  }
}
