// The table's title, and what can be done at any time. On a phone it drops down from a button.

import { canTurn } from "../board/turning.js";
import { button, html, redraw } from "../dom.js";
import { iconButton } from "../icons.js";
import { ask } from "../notices.js";
import { optionsInForce } from "../rules.js";
import { reviewAddress } from "../study/subject.js";
import { recordAddress } from "../transport/api.js";
import { isSolitaire, playedSeat } from "./context.js";
import { invitation } from "./invitation.js";
import { openSettings } from "./settings.js";

export class Toolbar {
  element = html("nav", { id: "toolbar", class: "toolbar", popover: true, "aria-label": "This table" });
  opener = iconButton("menu", "Menu", { popovertarget: "toolbar" });

  /**
   * @param {() => void} turnBoard
   * @param {() => void} savePicture
   */
  constructor(turnBoard, savePicture) {
    this.savePicture = savePicture;
    this.turnBoard = turnBoard;
    this.element.addEventListener("click", () => this.element.togglePopover(false));
  }

  /** @param {import("./context.js").Context} context */
  show(context) {
    const { state, game, send } = context;
    const plays = playedSeat(state) !== null;
    const changes = state.options_in_force;
    const effect = state.seats.length > 2 ? "A bot will take your seat, and the game goes on." : "That ends the game.";
    const facts = [
      state.uploaded && (game.hidden_information ? "from a record, whose sender may know what is hidden" : "from a record"),
      state.spectators > 0 && `${state.spectators} watching`,
    ];
    redraw(this.element, [plays, state.phase, state.record, state.can_review, state.you.seat, state.preferences, facts], () => {
      const resign = button("Resign", () => ask("Resign?", [html("p", {}, effect)], [["Resign", () => send({ type: "resign" })]]), "quiet");
      resign.disabled = state.phase !== "playing";
      return [
        html("h1", {}, game.title),
        changes.length > 0 && button("Changed rules", () => ask("Changed rules", [optionsInForce(changes)], []), "small changed"),
        html("span", { class: "faint facts" }, facts.filter(Boolean).join(" · ")),
        state.record && html("a", { class: "button quiet", href: recordAddress(state.table), download: true, title: "Download the record" }, "Record"),
        state.can_review && html("a", { class: "button quiet", href: reviewAddress(state.table, state.you.seat) }, "Analyse"),
        button("Picture", this.savePicture, "quiet"),
        !isSolitaire(state) && button("Invite", () => ask("Invite someone", [html("p", {}, "Anyone with this link can watch, or take an open seat."), invitation(context)], []), "quiet"),
        canTurn(state.view) && button("Turn the board", this.turnBoard, "quiet"),
        plays && button("Settings", () => openSettings(context), "quiet"),
        plays && resign,
      ];
    });
  }
}
