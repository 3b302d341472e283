// The live board: it fits its room, lights places up, takes clicks, drags and keys, and animates moves.

import { html, svg } from "../dom.js";
import { Dragging } from "./dragging.js";
import { neighbour } from "./keys.js";
import { layOut } from "./layout.js";
import { beforeLanding, drawAdvice, drawTransfers, fly } from "./motion.js";
import { drawScene } from "./scene.js";

/**
 * @typedef {object} Marks
 * @property {Set<string | null>} lit The places that can be picked.
 * @property {Set<string | null>} chosen
 * @property {Set<string | null>} [draggable]
 * @property {Set<string | null>} [decisive] The places that decided the game.
 * @property {Set<string | null>} touched The places of the last move.
 * @property {Transfer[]} previewed
 * @property {Transfer[]} [better] A move that is advised.
 * @property {Transfer[]} [danger] A move that is threatened.
 * @property {boolean[]} awaited By seat.
 * @property {number | null} seat The viewer's.
 * @property {boolean} optional Whether picking would be out of turn.
 */

/**
 * @typedef {object} Hand What the person does to the board.
 * @property {(place: Place) => unknown} choose
 * @property {(place: Place) => unknown} lift A drag begins.
 * @property {(from: Place, to?: Place) => Promise<unknown>} drop It settles once the board shows the outcome.
 */

/** A board whose places would be narrower than this, in pixels, scrolls at the second width. */
const TOO_SMALL = 17;
const SCROLLED = 28;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {import("./layout.js").Layout | null} layout */
function finder(layout) {
  return (/** @type {string | null} */ id) => layout?.slots.find((slot) => slot.place.id === id);
}

export class Board {
  scene = svg("g");
  arrows = svg("g", { class: "overlay" });
  flyers = svg("g", { class: "overlay" });
  drawing = svg(
    "svg",
    { class: "board", role: "group", "aria-label": "The board" },
    this.scene,
    this.arrows,
    this.flyers,
  );
  scroller = html("div", { class: "board-scroller" }, this.drawing);
  element = html(
    "div",
    { class: "board-room" },
    this.scroller,
    html("p", { class: "scroll-note" }, "Scroll to see the rest of the board."),
  );
  /** @type {Node[]} The scene's parts as they were drawn, before any marks. */
  unmarked = [];
  /** @type {View | null} */
  view = null;
  /** @type {Marks | null} */
  marks = null;
  /** @type {import("./layout.js").Layout | null} */
  layout = null;
  /** What the scene was drawn from. */
  basis = "";
  /** @type {string | null} The lit place that Tab leads to. */
  cursor = null;

  /** @type {string | null} The place that is being dragged from. */
  lifted = null;

  /** @param {Hand} hand */
  constructor(hand) {
    this.hand = hand;
    this.dragging = new Dragging(this);
    this.drawing.append(this.dragging.layer);
    this.drawing.addEventListener("click", (event) => {
      const slot = this.slotOf(event.target);
      if (slot && !this.dragging.hasDragged) hand.choose(slot.place);
      this.dragging.hasDragged = false;
    });
    this.drawing.addEventListener("keydown", (event) => this.press(event));
    // In a frame of its own, because drawing can change the size that is being observed.
    new ResizeObserver(() =>
      requestAnimationFrame(() => this.view && this.marks && this.show(this.view, this.marks)),
    ).observe(this.element);
  }

  /**
   * @param {View} view
   * @param {Marks} marks
   * @param {Transfer[]} arrivals The move that has just led to this view.
   */
  show(view, marks, arrivals = []) {
    [this.view, this.marks] = [view, marks];
    const { clientWidth: width, clientHeight: height } = this.element;
    const basis = JSON.stringify([
      view.grid,
      view.diagram,
      view.strokes,
      view.areas,
      view.zones,
      width,
      height,
      marks.seat,
    ]);
    if (basis === this.basis || width * height === 0) return this.mark();
    this.basis = basis;

    const [before, layout] = [this.layout, layOut(view, width, height, marks.seat)];
    this.layout = layout;
    this.fit(layout, width, height);
    this.dragging.putDown();
    for (const surface of [this.drawing, this.element.parentElement])
      surface?.setAttribute("data-surface", view.look.surface);
    this.flyers.replaceChildren();
    if (arrivals.length === 0 || stillness.matches) return this.draw(view, layout);

    const inFlight = beforeLanding(view, arrivals);
    this.draw(view, layout, (slot) => ({ ...slot, place: inFlight.get(slot.place.id) ?? slot.place }));
    fly(this.flyers, arrivals, view, finder(before), finder(layout)).then(() => {
      if (this.layout !== layout) return;
      this.flyers.replaceChildren();
      this.draw(view, layout);
    });
  }

  /**
   * A layout that is larger than the room is scaled down, or scrolls if that would be too small to use.
   * @param {import("./layout.js").Layout} layout
   * @param {number} width
   * @param {number} height
   */
  fit(layout, width, height) {
    const scrolls = layout.size * Math.min(width / layout.width, height / layout.height) < TOO_SMALL;
    const pixels = (/** @type {number} */ length) =>
      scrolls ? `${length * Math.max(1, SCROLLED / layout.size)}px` : "";
    this.element.classList.toggle("scrolls", scrolls);
    Object.assign(this.drawing.style, { width: pixels(layout.width), height: pixels(layout.height) });
    this.drawing.setAttribute("viewBox", `0 0 ${layout.width} ${layout.height}`);
    this.drawing.dataset.ground = layout.field?.ground ?? "";
  }

  /**
   * What has not changed stays, so that another seat's move cannot take a place from under a finger.
   * @param {View} view
   * @param {import("./layout.js").Layout} layout
   * @param {Parameters<typeof drawScene>[2]} [fill]
   */
  draw(view, layout, fill) {
    const focused = this.drawing.contains(document.activeElement);
    const [before, shown, parts] = [this.unmarked, [...this.scene.children], drawScene(view, layout, fill)];
    this.unmarked = parts.map((part) => part.cloneNode(true));
    if (parts.length !== shown.length) this.scene.replaceChildren(...parts);
    else parts.forEach((part, index) => part.isEqualNode(before[index] ?? null) || shown[index]?.replaceWith(part));
    this.mark();
    if (focused) this.focus();
  }

  mark() {
    if (!this.marks || !this.view) return;
    const { lit, chosen, touched, decisive, previewed, better = [], danger = [], awaited, optional } = this.marks;
    if (this.cursor === null || !lit.has(this.cursor)) this.cursor = this.litSlots()[0]?.place.id ?? null;
    this.drawing.classList.toggle("optional", optional);
    this.drawing.classList.toggle("begun", chosen.size > 0);
    for (const node of this.scene.querySelectorAll(".place")) {
      const id = node.getAttribute("data-place");
      node.classList.toggle("lit", lit.has(id));
      node.classList.toggle("chosen", chosen.has(id));
      node.classList.toggle("touched", touched.has(id));
      node.classList.toggle("decisive", decisive?.has(id) ?? false);
      node.classList.toggle("lifted", id === this.lifted);
      node.setAttribute("role", lit.has(id) ? "button" : "img");
      node.setAttribute("tabindex", id === this.cursor ? "0" : "-1");
    }
    for (const panel of this.scene.querySelectorAll("[data-owner]")) {
      panel.classList.toggle("awaited", awaited[Number(panel.getAttribute("data-owner"))] ?? false);
    }
    const [view, find] = [this.view, finder(this.layout)];
    const advice = Object.entries({ better, danger }).flatMap(([kind, transfers]) =>
      transfers.length > 0 ? svg("g", { class: kind }, drawAdvice(transfers, view, find)) : [],
    );
    this.arrows.replaceChildren(...advice, ...drawTransfers(previewed, view, find));
  }

  /** Gives the focus to a lit place. Returns whether there is one. */
  focus() {
    const node = this.scene.querySelector('[tabindex="0"]');
    if (node instanceof SVGElement) node.focus({ preventScroll: !this.element.classList.contains("scrolls") });
    return node !== null;
  }

  litSlots() {
    return this.layout?.slots.filter((slot) => this.marks?.lit.has(slot.place.id)) ?? [];
  }

  /** @param {EventTarget | null} target */
  slotOf(target) {
    return finder(this.layout)(
      target instanceof Element ? (target.closest(".place")?.getAttribute("data-place") ?? null) : null,
    );
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const slot = this.slotOf(event.target);
    if (!slot || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = neighbour(this.litSlots(), slot, event.key);
    if (next) {
      this.cursor = next.place.id;
      this.mark();
      this.focus();
    } else if (event.key === "Enter" || event.key === " ") {
      this.hand.choose(slot.place);
    } else {
      return;
    }
    event.preventDefault();
  }
}
