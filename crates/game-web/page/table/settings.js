// The help that a player can switch on and off. The browser remembers it for every table.

import { ON_SITE } from "../addresses.js";
import { button, html } from "../dom.js";
import { recallPreferences, rememberPreferences } from "../memory.js";
import { ask } from "../notices.js";
import { playedSeat } from "./context.js";
import { showSeatLink } from "./seat-link.js";

/** @type {[keyof Preferences, label: string, about: string][]} */
const SWITCHES = [
  ["warn_of_wins", "Warn me of a losing move", "The preview says when your move would let a rival win at once."],
  ["pass_by_itself", "Pass for me", "When passing is your only move, it is made without asking."],
];

/** @param {import("./context.js").Context} context */
export function openSettings(context) {
  const { state, send } = context;
  const switches = SWITCHES.map(([name, label, about]) => {
    const input = html("input", { type: "checkbox", role: "switch", checked: state.preferences[name] });
    input.addEventListener("change", async () => {
      const change = { [name]: input.checked };
      if (await send({ type: "prefer", ...change })) rememberPreferences(change);
      else input.checked = !change[name];
    });
    return html(
      "label",
      { class: "switch" },
      input,
      html("strong", {}, label),
      html("span", { class: "faint" }, about),
    );
  });
  const link = button("Private link to my seat", () => {
    link.closest("dialog")?.close();
    showSeatLink(context);
  });
  ask("Settings", [...switches, !ON_SITE && link], []);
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
