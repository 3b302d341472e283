// What can be done at any time.

import { ON_SITE, address } from "../addresses.js";
import { canTurn } from "../board/turning.js";
import { button, html, redraw } from "../dom.js";
import { download } from "../download.js";
import { Menu } from "../menu.js";
import { ask, complain } from "../notices.js";
import { optionsInForce } from "../rules.js";
import { withNotes } from "../study/notes.js";
import { reviewAddress } from "../study/subject.js";
import { fetchRecord } from "../transport/host.js";
import { fullName, isSolitaire, ownSeat, playedSeat, sharesScreen } from "./context.js";
import { invitation } from "./invitation.js";
import { askWhoActs } from "./one-screen.js";
import { showSeatLink } from "./seat-link.js";
import { openSettings } from "./settings.js";

/** @param {State} state */
async function downloadRecord({ table, game }) {
  download(`${game}-${table}.txt`, "text/plain", await withNotes(table, await fetchRecord(table)));
}

/** @param {import("./context.js").Context} context */
function askToResign({ state, send }) {
  const effect = state.seats.length > 2 ? "A bot will take your seat, and the game goes on." : "That ends the game.";
  const title = sharesScreen(state) ? `Resign for ${fullName(state, state.you.seat ?? 0)}?` : "Resign?";
  ask(title, [html("p", {}, effect)], [["Resign", () => send({ type: "resign" })]]);
}

/** @param {import("./context.js").Context} context */
function invite(context) {
  ask(
    "Invite someone",
    [html("p", {}, "Anyone with this link can watch, or take an open seat."), invitation(context)],
    [],
  );
}

export class Toolbar extends Menu {
  /**
   * @param {() => void} turnBoard
   * @param {() => void} savePicture
   * @param {HTMLElement[]} tools Those that a phone has only here.
   */
  constructor(turnBoard, savePicture, tools) {
    super("This table");
    this.savePicture = savePicture;
    this.turnBoard = turnBoard;
    this.tools = tools;
  }

  /** @param {import("./context.js").Context} context */
  show(context) {
    const { state, game } = context;
    const plays = playedSeat(state) !== null;
    const changes = state.options_in_force;
    const facts = [
      state.uploaded &&
        (game.hidden_information ? "from a record, whose sender may know what is hidden" : "from a record"),
      state.spectators > 0 && `${state.spectators} watching`,
    ];
    const players = state.seats.map(({ player }) => player);
    const basis = [
      plays,
      state.phase,
      state.record,
      state.can_review,
      state.you.seat,
      state.preferences,
      facts,
      players,
    ];
    const entry = (/** @type {string} */ label, /** @type {() => unknown} */ act, style = "") =>
      button(label, act, `quiet ${style}`);
    const link = (/** @type {string} */ label, /** @type {string} */ href) =>
      html("a", { class: "button quiet", href }, label);
    const share = () =>
      import("../site/sharing.js").then(({ shareTable }) => shareTable(state.table, game)).catch(complain);
    redraw(this.element, basis, () => [
      changes.length > 0 &&
        button("Changed rules", () => ask("Changed rules", [optionsInForce(changes)], []), "small changed"),
      html("span", { class: "faint facts" }, facts.filter(Boolean).join(" · ")),
      ...this.tools,
      ON_SITE ? entry("Share", share) : !isSolitaire(state) && entry("Invite", () => invite(context)),
      sharesScreen(state) && state.phase === "playing" && entry("Switch seat", () => askWhoActs(context)),
      entry("Settings", () => openSettings(context)),
      html(
        "div",
        { class: "rest" },
        canTurn(state.view) && entry("Turn the board", this.turnBoard),
        state.can_review && state.phase !== "over" && link("Review", reviewAddress(state.table, ownSeat(state))),
        !ON_SITE && state.you.seat !== null && entry("Move to another device", () => showSeatLink(context)),
        link("Print a set", address("print", game.name, /** @type {Record<string, string>} */ (state.options))),
        state.record && entry("Download the record", () => downloadRecord(state).catch(complain)),
        entry("Download a picture", this.savePicture),
        plays && state.phase === "playing" && entry("Resign", () => askToResign(context), "resign"),
      ),
    ]);
  }
}
