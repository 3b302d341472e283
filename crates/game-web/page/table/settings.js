// What a person can switch on and off. The browser remembers it for every table.

import { askLeaveToNotify } from "../attention.js";
import { html } from "../dom.js";
import { recallPreferences, rememberPreferences } from "../memory.js";
import { ask } from "../notices.js";
import { isOn, turn } from "../settings.js";
import { playedSeat } from "./context.js";

/** @type {[import("../settings.js").Setting, label: string, about: string][]} */
const OF_THE_BROWSER = [
  ["sounds", "Sounds", "For a move, a capture, your turn and the end."],
  ["confirm", "Confirm every move", "Otherwise only a move with a warning, or of many steps, is shown first."],
  ["letters", "Letters on pieces", "For telling them apart by more than colour."],
  ["notify", "Notify me", "While a page is open, of your turn, of talk and of the end."],
];

/** @type {[keyof Preferences, label: string, about: string][]} */
const OF_THE_SEAT = [
  ["warn_of_wins", "Warn me of a losing move", "You are asked first when your move would let a rival win at once."],
  ["pass_by_itself", "Pass for me", "When passing is your only move, it is made without asking."],
];

/**
 * @param {string} label
 * @param {string} about
 * @param {boolean} checked
 * @param {(on: boolean) => Promise<string | null>} change Gives why it cannot be done, if so.
 */
function toggle(label, about, checked, change) {
  const input = html("input", { type: "checkbox", role: "switch", checked });
  const words = html("span", { class: "faint", "aria-live": "polite" }, about);
  input.addEventListener("change", async () => {
    const refusal = await change(input.checked);
    if (refusal !== null) input.checked = !input.checked;
    words.textContent = refusal ?? about;
  });
  return html("label", { class: "switch" }, input, html("strong", {}, label), words);
}

/** @param {import("./context.js").Context} [context] At a table. */
export function openSettings(context) {
  const browser = OF_THE_BROWSER.map(([name, label, about]) =>
    toggle(label, about, isOn(name), async (on) => {
      const refusal = name === "notify" && on ? await askLeaveToNotify() : null;
      if (refusal === null) turn(name, on);
      return refusal;
    }),
  );
  const seat =
    context && playedSeat(context.state) !== null
      ? OF_THE_SEAT.map(([name, label, about]) =>
          toggle(label, about, context.state.preferences[name], async (on) => {
            if (!(await context.send({ type: "prefer", [name]: on }))) return "The table cannot be reached just now.";
            rememberPreferences({ [name]: on });
            return null;
          }),
        )
      : [];
  ask("Settings", [...browser, ...seat], []);
}

/**
 * The table forgets what was chosen when it leaves memory, and a new seat has never known it.
 * @param {State} state
 * @param {State | null} before
 * @param {import("./context.js").Context["send"]} send
 */
export function restorePreferences(state, before, send) {
  const seat = playedSeat(state);
  if (seat === null || !(state.story.whole || !before || seat !== playedSeat(before))) return;
  const chosen = recallPreferences();
  if (Object.keys(chosen).length > 0) send({ type: "prefer", ...chosen });
}
