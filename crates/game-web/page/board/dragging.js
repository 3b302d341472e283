// Dragging from one place to another, by mouse or touch.

import { svg } from "../dom.js";
import { scaleOf } from "./places.js";
import { drawToken } from "./tokens.js";

/** @typedef {import("./geometry.js").Slot} Slot */

/** A pointer that has moved fewer pixels than this is clicking. */
const SLACK = 7;
const LIFTED = 1.15;

export class Dragging {
  layer = svg("g", { class: "overlay" });
  /** @type {{pointer: number, x: number, y: number, from: Slot, isDrag: boolean} | null} */
  press = null;
  /** The click that ends a drag must pick nothing. */
  hasDragged = false;

  /** @param {import("./board.js").Board} board */
  constructor(board) {
    this.board = board;
    const { drawing } = board;
    drawing.addEventListener("pointerdown", (event) => this.begin(event));
    drawing.addEventListener("pointermove", (event) => this.move(event));
    drawing.addEventListener("pointerup", (event) => this.end(event));
    drawing.addEventListener("pointercancel", () => this.cancel());
    // A finger on a piece drags it, and anywhere else scrolls the page.
    drawing.addEventListener("touchmove", (event) => this.press && event.preventDefault(), { passive: false });
  }

  /** @param {PointerEvent} event */
  begin(event) {
    const from = this.board.slotOf(event.target);
    this.hasDragged = false;
    this.cancel();
    if (from && event.isPrimary && event.button === 0 && this.board.marks?.draggable?.has(from.place.id))
      this.press = { pointer: event.pointerId, x: event.clientX, y: event.clientY, from, isDrag: false };
  }

  /** @param {PointerEvent} event */
  move(event) {
    const { press, board } = this;
    if (press?.pointer !== event.pointerId) return;
    if (event.buttons === 0) return this.cancel();
    if (!press.isDrag) {
      if (Math.hypot(event.clientX - press.x, event.clientY - press.y) < SLACK) return;
      press.isDrag = true;
      board.drawing.setPointerCapture(event.pointerId);
      board.lifted = press.from.place.id;
      board.hand.lift(press.from.place);
      board.mark();
    }
    this.drawAt(press.from, this.spotOf(event), LIFTED);
  }

  /** @param {PointerEvent} event */
  async end(event) {
    const { press, board } = this;
    if (press?.pointer !== event.pointerId) return;
    this.press = null;
    if (!press.isDrag) return;
    this.hasDragged = true;
    const to = board.slotOf(document.elementFromPoint(event.clientX, event.clientY));
    // It lies where it was dropped until the table has answered.
    if (to) this.drawAt(press.from, to, 1);
    await board.hand.drop(press.from.place, to?.place);
    this.putDown();
  }

  cancel() {
    this.press = null;
    this.putDown();
  }

  putDown() {
    if (this.press || this.board.lifted === null) return;
    this.layer.replaceChildren();
    this.board.lifted = null;
    this.board.mark();
  }

  /** @param {PointerEvent} event */
  spotOf({ clientX, clientY }) {
    return new DOMPoint(clientX, clientY).matrixTransform(this.board.drawing.getScreenCTM()?.inverse());
  }

  /**
   * What lies on a place goes along. From an empty one, or a dot, a line is drawn.
   * @param {Slot} from
   * @param {{x: number, y: number}} spot
   * @param {number} scale
   */
  drawAt(from, { x, y }, scale) {
    const [token, { view }] = [from.kind === "dot" ? undefined : from.place.tokens.at(-1), this.board];
    const size = token ? (from.size / 100) * scale * scaleOf(token) : 0;
    this.layer.replaceChildren(
      token && view
        ? svg("g", { class: "held", transform: `translate(${x} ${y}) scale(${size})` }, drawToken(token, view))
        : svg("path", { class: "trail", d: `M${from.x} ${from.y}L${x} ${y}` }),
    );
  }
}
