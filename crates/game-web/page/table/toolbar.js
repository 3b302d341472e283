// The table's title, and what can be done at any time. On a phone it drops down from a button.

import { ON_SITE } from "../addresses.js";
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
import { openSettings } from "./settings.js";

/** @param {State} state */
async function downloadRecord({ table, game }) {
  download(`${game}-${table}.txt`, "text/plain", await withNotes(table, await fetchRecord(table)));
}

export class Toolbar extends Menu {
  /**
   * @param {() => void} turnBoard
   * @param {() => void} savePicture
   */
  constructor(turnBoard, savePicture) {
    super("This table");
    this.savePicture = savePicture;
    this.turnBoard = turnBoard;
  }

  /** @param {import("./context.js").Context} context */
  show(context) {
    const { state, game, send } = context;
    const plays = playedSeat(state) !== null;
    const changes = state.options_in_force;
    const effect = state.seats.length > 2 ? "A bot will take your seat, and the game goes on." : "That ends the game.";
    const facts = [
      state.uploaded &&
        (game.hidden_information ? "from a record, whose sender may know what is hidden" : "from a record"),
      state.spectators > 0 && `${state.spectators} watching`,
    ];
    redraw(
      this.element,
      [
        plays,
        state.phase,
        state.record,
        state.can_review,
        state.you.seat,
        state.preferences,
        facts,
        state.seats.map(({ player }) => player),
      ],
      () => {
        const resign = button(
          "Resign",
          () =>
            ask(
              sharesScreen(state) ? `Resign for ${fullName(state, state.you.seat ?? 0)}?` : "Resign?",
              [html("p", {}, effect)],
              [["Resign", () => send({ type: "resign" })]],
            ),
          "quiet",
        );
        resign.disabled = state.phase !== "playing";
        const record = button("Record", () => downloadRecord(state).catch(complain), "quiet");
        record.title = "Download the record, with your notes";
        const share = () =>
          import("../site/sharing.js").then(({ shareTable }) => shareTable(state.table, game)).catch(complain);
        return [
          html("h1", {}, game.title),
          changes.length > 0 &&
            button("Changed rules", () => ask("Changed rules", [optionsInForce(changes)], []), "small changed"),
          html("span", { class: "faint facts" }, facts.filter(Boolean).join(" · ")),
          state.record && record,
          state.can_review &&
            html("a", { class: "button quiet", href: reviewAddress(state.table, ownSeat(state)) }, "Analyse"),
          button("Picture", this.savePicture, "quiet"),
          ON_SITE && button("Share", share, "quiet"),
          !ON_SITE &&
            !isSolitaire(state) &&
            button(
              "Invite",
              () =>
                ask(
                  "Invite someone",
                  [html("p", {}, "Anyone with this link can watch, or take an open seat."), invitation(context)],
                  [],
                ),
              "quiet",
            ),
          sharesScreen(state) && state.phase === "playing" && button("Switch seat", () => askWhoActs(context), "quiet"),
          canTurn(state.view) && button("Turn the board", this.turnBoard, "quiet"),
          plays && button("Settings", () => openSettings(context), "quiet"),
          plays && resign,
        ];
      },
    );
  }
}
