// The keys that work all over the table, and a focus that follows the move.

/**
 * @typedef {object} Parts
 * @property {import("../board/board.js").Board} board
 * @property {import("./prompt.js").Prompt} prompt
 * @property {import("./picking.js").Picking} picking
 * @property {import("./history.js").History} history
 * @property {import("./tabs.js").Tabs} tabs
 */

export class Keyboard {
  /** Whether the last input was a key. */
  inUse = false;

  /** @param {Parts} parts */
  constructor(parts) {
    this.parts = parts;
    document.addEventListener("pointerdown", () => (this.inUse = false));
    document.addEventListener("keydown", (event) => this.press(event));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { picking, history, tabs } = this.parts;
    this.inUse = true;
    const isTyping = event.target instanceof Element && event.target.matches("input, select");
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (isTyping || isModified || event.defaultPrevented || document.querySelector("dialog[open], .toolbar.open"))
      return;
    if (event.key === "ArrowLeft") history.step(-1);
    if (event.key === "ArrowRight") history.step(1);
    if (event.key !== "Escape" || event.repeat) return;
    if (tabs.isOpen) tabs.setOpen(false);
    else if (history.position) history.leave();
    else picking.back();
  }

  /**
   * Takes the focus to the next thing to pick, but never out of another part of the page.
   * @param {boolean} picked Whether the person has just made a pick.
   */
  followWithFocus(picked) {
    const { board, prompt, picking } = this.parts;
    const focused = document.activeElement;
    const inPlay =
      focused === document.body || board.element.contains(focused) || (picked && prompt.element.contains(focused));
    if (!this.inUse || !inPlay || !(picking.menu || picking.preview)) return;
    if (!board.focus()) prompt.focus();
  }
}
