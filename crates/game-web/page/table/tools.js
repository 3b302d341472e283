// Stepping through the game, a hint, threats, undo and redo. Each keeps its spot, and is only switched off.

import { button, html } from "../dom.js";
import { iconButton } from "../icons.js";

export class Tools {
  ply = 0;

  /**
   * @param {import("./picking.js").Picking} picking
   * @param {import("./history.js").History} history
   * @param {import("./context.js").Context["send"]} send
   */
  constructor(picking, history, send) {
    this.picking = picking;
    this.history = history;
    this.earlier = [
      iconButton("first", "First position", { click: () => history.goTo(0) }),
      iconButton("previous", "Previous position", { click: () => history.step(-1), "data-repeats": true }),
    ];
    this.later = [
      iconButton("next", "Next position", { click: () => history.step(1), "data-repeats": true }),
      iconButton("last", "Latest position", { click: () => history.leave() }),
    ];
    const hint = () => {
      history.leave();
      picking.askForHint();
    };
    this.hint = iconButton("hint", "Hint", { click: hint }, html("span", {}, "Hint"));
    const threats = () => {
      history.leave();
      picking.toggleThreat();
    };
    this.threats = iconButton("threats", "Threats", { click: threats }, html("span", {}, "Threats"));
    this.undo = iconButton(
      "undo",
      "Undo",
      { click: () => send({ type: "undo", ply: this.ply }) },
      html("span", {}, "Undo"),
    );
    this.redo = iconButton("redo", "Redo", { click: () => send({ type: "redo", ply: this.ply }) });
    this.element = html(
      "div",
      { class: "tools", role: "group", "aria-label": "Tools" },
      this.earlier,
      this.later,
      this.hint,
      this.threats,
      this.undo,
      this.redo,
    );
  }

  /** The tools for which a phone has no room, as entries of its menu. */
  forMenu() {
    return [...this.earlier.slice(1), this.threats, this.redo].map((tool) => {
      const entry = button(tool.title, () => tool.click(), "quiet narrow-only");
      new MutationObserver(() => (entry.disabled = tool.disabled)).observe(tool, { attributeFilter: ["disabled"] });
      return entry;
    });
  }

  /** @param {State} state */
  show({ ply, moves, can_hint, can_see_threats, take_back }) {
    this.ply = ply;
    for (const step of this.earlier) step.disabled = (this.history.wanted ?? moves) === 0;
    for (const step of this.later) step.disabled = this.history.wanted === null;
    this.hint.disabled = !can_hint || this.picking.awaitsHint;
    this.threats.disabled = !can_see_threats;
    this.undo.disabled = !take_back.can_undo || take_back.request !== null;
    this.redo.disabled = !take_back.can_redo || take_back.request !== null;
  }
}
