// The players that a seat can have, in the launcher's words and in ours.

import { capitalize, html } from "./dom.js";
import { recallName, rememberName } from "./memory.js";

const LONGEST_NAME = 24;

/**
 * `bot:hard,temper=loyal` becomes "Bot (hard, loyal)".
 * @param {string} player
 */
export function botName(player) {
  const [kind = "", settings] = player.split(":");
  return (
    capitalize(kind) +
    (settings ? ` (${settings.replace("temper=", "").replace("level=", "level ").replaceAll(",", ", ")})` : "")
  );
}

/** @param {GameDetails} game */
export function botsFor(game) {
  return [...game.all_levels.map((level) => `bot:${level}`), ...game.tempers.map((temper) => `bot:temper=${temper}`)];
}

export function nameInput() {
  const input = html("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "nickname",
    "data-key": "name",
    value: recallName(),
  });
  input.addEventListener("input", () => rememberName(input.value));
  return input;
}

/**
 * The name to sit down under. Someone who gives none goes by the seat's.
 * @param {HTMLInputElement} input
 * @param {SeatInfo | undefined} seat
 */
export function chosenName(input, seat) {
  return input.value.trim() || capitalize(seat?.name ?? "").slice(0, LONGEST_NAME);
}
