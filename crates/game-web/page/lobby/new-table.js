// Setting up a table: who sits where, and the options.

import { ON_SITE, address } from "../addresses.js";
import { picture } from "../board/scene.js";
import { capitalize, html, swatch } from "../dom.js";
import { enterTable } from "../memory.js";
import { complain, warnOfRetry } from "../notices.js";
import { botName, botsFor, chosenName, nameInput } from "../players.js";
import { rulesOf } from "../rules.js";
import { hostingLine } from "../table/invitation.js";
import { createTable, fetchGame } from "../transport/host.js";
import { learningLinks } from "./learning.js";
import { optionField } from "./options.js";
import { sourceOf } from "./source.js";

const YOU = "you";
const FRIEND = "human";
const BY_LINK = "by-link";
/** Who has the other seats at first. Most visitors come alone. */
const RIVAL = "bot:medium";
const MINUTES = ["3+2", "5+3", "10+5", "15+10", "30+20"].map((clock) => [
  clock,
  clock.replace("+", " minutes + ") + " s a move",
]);
const DAYS = [1, 3, 7, 14].map((days) => [`${days}d`, `${days} day${days === 1 ? "" : "s"} for a move`]);
/** On the site a clock stops when the page is closed, so days would mean nothing. */
const CLOCKS = [["", "None"], ...MINUTES, ...(ON_SITE ? [] : DAYS)];

class NewTable {
  /** @type {Record<string, string>} */
  options = {};
  /** @type {HTMLSelectElement[]} */
  choosers = [];
  seats = html("div", { class: "column tight" });
  board = html("div", { class: "felt" });
  name = nameInput();
  clock = html(
    "select",
    { id: "clock" },
    CLOCKS.map(([value, label]) => html("option", { value }, label)),
  );
  timing = html("div", { class: "field" }, html("label", { for: "clock" }, "Clock"), this.clock);
  print = html("a", { class: "button" }, "Print a set");
  start = html("button", { type: "submit", class: "primary large" });
  /** A solitaire needs neither of these. */
  company = html(
    "div",
    { class: "column" },
    html("h2", {}, "Who plays?"),
    html("div", { class: "field" }, html("label", { for: "name" }, "Your name"), this.name),
    this.seats,
    this.timing,
  );
  promise = ON_SITE ? hostingLine() : html("p", { class: "faint" }, "Seat a friend, and you get a link to send them.");
  /** The options can change the seats, so starting waits for this. */
  refreshed = Promise.resolve();

  /** @param {GameDetails} game */
  constructor(game) {
    this.game = game;
    this.show(game);
  }

  /** @param {GameDetails} game The game with the options as they are now. */
  show(game) {
    this.game = game;
    this.board.replaceChildren(picture(game.dealt ?? game.view, 560, 460));
    this.board.dataset.surface = game.view.look.surface;
    this.print.href = address("print", game.name, this.options);
    const alone = game.view.seats.length === 1;
    this.company.hidden = this.promise.hidden = alone;
    this.start.textContent = alone ? "Play" : "Start the table";
    if (alone && this.choosers[0]) this.choosers[0].value = YOU;
    if (this.choosers.length === game.view.seats.length) return;
    const losesSeat = this.choosers.slice(game.view.seats.length).some((select) => select.value === YOU);
    this.choosers = game.view.seats.map((_, seat) => this.choosers[seat] ?? this.chooser(seat));
    const spare = this.choosers.findLast((select) => select.value === RIVAL) ?? this.choosers.at(-1);
    if (losesSeat && spare) spare.value = YOU;
    const withPartner = (/** @type {number} */ seat) => {
      const partner = game.view.seats[game.view.partners?.[seat] ?? -1];
      return partner ? `, with ${partner.name}` : "";
    };
    const rows = game.view.seats.map(({ name }, seat) =>
      html(
        "div",
        { class: "field" },
        html("label", { for: `seat-${seat}` }, swatch(game.view.seats, seat), capitalize(name) + withPartner(seat)),
        this.choosers[seat],
      ),
    );
    this.seats.replaceChildren(...rows);
  }

  /** @param {number} seat */
  chooser(seat) {
    const choices = [
      [YOU, "You"],
      [FRIEND, ON_SITE ? "A friend at this screen" : "A friend"],
      ...(ON_SITE && this.game.view.seats.length === 2 && !this.game.hidden_information
        ? [[BY_LINK, "A friend, by link"]]
        : []),
      ...botsFor(this.game).map((bot) => [bot, botName(bot)]),
    ];
    const select = html(
      "select",
      { id: `seat-${seat}` },
      choices.map(([value, label]) => html("option", { value }, label)),
    );
    let before = (select.value = seat === 0 ? YOU : RIVAL);
    select.addEventListener("focus", () => (before = select.value));
    select.addEventListener("change", () => {
      // You can have only one seat, so taking another is a swap.
      const left = this.choosers.find((other) => other !== select && other.value === YOU);
      if (left && select.value === YOU) left.value = before === YOU ? FRIEND : before;
      before = select.value;
      this.timing.hidden = this.choosers.some(({ value }) => value === BY_LINK);
    });
    return select;
  }

  /**
   * @param {string} name
   * @param {string} value
   */
  setOption(name, value) {
    this.options[name] = value;
    this.refreshed = this.refreshed
      .then(() => fetchGame(this.game.name, this.options, warnOfRetry))
      .then((game) => this.show(game), complain);
  }

  /** @param {SubmitEvent} event */
  async submit(event) {
    event.preventDefault();
    this.start.disabled = true;
    await this.refreshed;
    const chosen = this.choosers.map((select) => select.value);
    const seat = chosen.indexOf(YOU);
    const table = {
      game: this.game.name,
      options: this.options,
      players: chosen.map((player) => (player === YOU || player === BY_LINK ? FRIEND : player)),
      ...(chosen.includes(BY_LINK) ? { by_link: true } : this.clock.value && { clock: this.clock.value }),
      seat: seat < 0 ? null : seat,
      name: chosenName(this.name, this.game.view.seats[seat]),
    };
    await createTable(table).then(enterTable, complain);
    this.start.disabled = false;
  }

  form() {
    const options = this.game.options.map((option) =>
      optionField(option, (value) => this.setOption(option.name, value)),
    );
    this.name.id = "name";
    return html(
      "form",
      { class: "card column", submit: (event) => this.submit(event) },
      this.company,
      this.start,
      this.promise,
      options.length > 0 && [html("h2", { class: "divided" }, "Options"), ...options],
    );
  }
}

/**
 * @param {HTMLElement} screen
 * @param {string} name
 */
export async function showNewTable(screen, name) {
  const game = await fetchGame(name, {}, warnOfRetry);
  const table = new NewTable(game);
  document.title = `${game.title} · Sackson`;
  screen.replaceChildren(
    html(
      "div",
      { class: "lobby new-table" },
      html(
        "div",
        { class: "welcome" },
        html("h1", {}, game.title),
        html("p", {}, game.summary),
        game.inventors && html("p", { class: "faint" }, `By ${game.inventors}`),
        sourceOf(game),
        html("div", { class: "row learning" }, learningLinks(game, true), table.print),
      ),
      table.form(),
      html("div", { class: "column" }, table.board, html("div", { class: "card" }, rulesOf(game))),
    ),
  );
}
