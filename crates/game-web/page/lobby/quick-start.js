// A game against the computer, with one click.

import { html } from "../dom.js";
import { enterTable, recallRival } from "../memory.js";
import { complain } from "../notices.js";
import { chosenName, nameInput } from "../players.js";
import { createTable } from "../transport/host.js";

/**
 * The person has the first seat. The bots are the weakest, until they have played others at this game.
 * @param {GameSummary} game
 */
export function quickStart({ name, view }) {
  const players = view.seats.map((_, seat) => (seat === 0 ? "human" : (recallRival(name) ?? "bot:easy")));
  const table = { game: name, options: {}, players, seat: 0, name: chosenName(nameInput(), view.seats[0]) };
  return createTable(table).then(enterTable, complain);
}

/**
 * @param {GameSummary} game
 * @param {string} label
 * @param {string} size
 */
export function playButton(game, label, size) {
  const click = async () => {
    play.disabled = true;
    await quickStart(game);
    play.disabled = false;
  };
  const name = !label.includes(game.title) && `${label}: ${game.title}`;
  const play = html("button", { type: "button", class: `primary play ${size}`, "aria-label": name, click }, label);
  return play;
}
