// A view as a still drawing.

import { capitalize, figure, svg, tone } from "../dom.js";
import { LETTER_WIDTH } from "./geometry.js";
import { drawAxes, drawDistricts, drawGround } from "./ground.js";
import { layOut } from "./layout.js";
import { drawAdvice } from "./motion.js";
import { drawContents, placeInWords, put } from "./places.js";
import { drawLine } from "./sheet.js";
import { STOP, drawStrokes } from "./strokes.js";
import { lettering } from "./tokens.js";
import { isSheet } from "./zones.js";

/** @typedef {import("./geometry.js").Slot} Slot */

/** How much wider bold letters are. */
const BOLD = 1.15;

/**
 * @param {import("./layout.js").Panel} panel
 * @param {number} title The title's height.
 * @param {SeatInfo[]} seats
 */
function drawPanel({ zone, slots, ...box }, title, seats) {
  const owned = zone.owner !== null;
  const [indent, y] = [title * (owned ? 1.08 : 0.46), box.y + title / 2 + 1];
  const type = Math.min(title < 24 ? 12 : 13, (box.width - indent - 3) / (BOLD * LETTER_WIDTH * zone.title.length));
  const [first, last] = [slots[0], slots.at(-1)];
  const inner = first &&
    last && {
      x: first.x - first.width / 2,
      y: first.y - first.height / 2,
      width: last.x - first.x + first.width,
      height: last.y - first.y + first.height,
    };
  return svg(
    "g",
    { class: `panel ${isSheet(zone) ? "sheet" : ""} ${tone(seats, zone.owner)}`, "data-owner": zone.owner },
    svg("rect", { ...box, rx: title * 0.4 }),
    owned && svg("circle", { class: "owner", cx: box.x + title * 0.62, cy: y, r: title * 0.21 }),
    svg("text", { class: "title", x: box.x + indent, y, "font-size": type }, capitalize(zone.title)),
    zone.axes && inner && first.caption
      ? svg("g", { class: "zone-axes", "aria-hidden": "true" }, drawAxes(zone.axes, inner, first.caption + 2))
      : null,
  );
}

/**
 * An amount fills an empty place, and goes in the corner of one that has tokens.
 * @param {Slot} slot
 * @param {number} amount
 */
function drawAmount({ place, width, height, size }, amount) {
  const text = figure(amount);
  if (place.tokens.length === 0)
    return lettering(text, size * Math.min(size < 22 ? 0.66 : 0.52, 1.4 / text.length), { class: "lettering amount" });
  const type = Math.max(9.5, size * 0.26);
  const badge = { width: type * (0.7 + LETTER_WIDTH * text.length), height: type * 1.25 };
  const back = svg("rect", { ...badge, x: -badge.width / 2, y: -badge.height / 2, rx: type * 0.4 });
  return put(
    svg("g", { class: "corner" }, back, lettering(text, type)),
    (badge.width - width) / 2 + 1.5,
    (badge.height - height) / 2 + 1.5,
  );
}

/** @param {Slot} slot */
function drawMark({ place, kind, width, height }) {
  const attributes = {
    class: `mark ${place.mark}`,
    "stroke-width": Math.max(1.2, Math.min(width, height) * (place.mark === "circled" ? 0.07 : 0.04)),
  };
  const [x, y] = [width * 0.36, kind === "line" ? 0 : height * 0.36];
  if (place.mark === "crossed")
    return svg("path", { ...attributes, d: `M${-x} ${-y}L${x} ${y}M${x} ${-y}L${-x} ${y}` });
  if (place.mark === "crowned")
    return put(
      svg("path", { class: "crown", d: "M-15 11L-18-10L-8-1L0-14L8-1L18-10L15 11Z" }),
      width * 0.29,
      -height * 0.32,
      width / 100,
    );
  const [across, down] = [width - height * 0.1, height * 0.9];
  return (
    place.mark === "circled" &&
    svg("rect", { ...attributes, x: -across / 2, y: -down / 2, width: across, height: down, rx: down / 2 })
  );
}

/**
 * An empty point shows its name, by which the story calls it.
 * @param {Slot} slot
 * @param {SeatInfo[]} seats
 */
function drawPoint({ place, size }, seats) {
  const type = size * Math.min(0.26, 0.86 / Math.max(1, place.label.length));
  return [
    svg("circle", { class: "stop", r: size * (place.label ? STOP : 0.1) }),
    place.owner !== undefined && svg("circle", { class: `tint ${tone(seats, place.owner)}`, r: size * STOP }),
    lettering(place.label, type, { class: "lettering name" }),
  ];
}

/**
 * @param {Slot} slot
 * @param {View} view
 * @param {Place[]} neighbours The places of its zone.
 */
function drawSlot(slot, view, neighbours) {
  const { seats } = view;
  const { place, kind, width, height, size, caption, pitch = width } = slot;
  const isLoose = kind === "well" || kind === "fan";
  const rx =
    kind === "point" || kind === "dot" || (kind === "well" && place.arrangement === "heap")
      ? width / 2
      : isLoose
        ? size / 8
        : 0;
  const box = { x: -width / 2, y: -height / 2, width, height, rx };
  const inset = { x: box.x + 1.5, y: box.y + 1.5, width: width - 3, height: height - 3, rx: rx || size / 10 };
  // A card would cover its own marks.
  const marks = [svg("rect", { ...inset, class: "glow" }), svg("rect", { ...inset, class: "ring" })];
  const written =
    kind === "line"
      ? drawLine(slot, neighbours)
      : [drawContents(slot, view), place.amount !== undefined && drawAmount(slot, place.amount)];
  const isBare = ["space", "dot", "box"].includes(kind) && place.tokens.length === 0 && place.amount === undefined;
  const captionSize = Math.min(
    12,
    (pitch - 2) / (LETTER_WIDTH * Math.max(1, ...neighbours.map(({ label }) => label.length))),
  );
  return svg(
    "g",
    {
      class: `place ${place.mark === "crossed" ? "used" : ""} ${isBare ? "bare" : ""}`,
      "data-place": place.id,
      transform: `translate(${slot.x} ${slot.y})`,
    },
    svg("title", {}, placeInWords(place, view)),
    svg("rect", {
      ...box,
      class: `${kind === "card" ? "cascaded" : kind} ${isLoose ? place.arrangement : ""} ${slot.dark ? "dark" : ""}`,
    }),
    kind === "point"
      ? drawPoint(slot, seats)
      : place.owner !== undefined && svg("rect", { ...box, class: `tint ${tone(seats, place.owner)}` }),
    kind !== "card" && marks,
    svg("g", { class: "contents" }, written, drawMark(slot)),
    kind === "card" && marks,
    isBare && svg("circle", { class: "target", r: Math.max(4, Math.min(width, height) * 0.15) }),
    isLoose && caption
      ? lettering(place.label, captionSize, { class: "lettering caption", y: (height + caption) / 2 + 1 })
      : null,
    // A finger may land beside a small place, or on its caption.
    isLoose && svg("rect", { class: "reach", x: -pitch / 2, y: box.y, width: pitch, height: height + (caption ?? 0) }),
  );
}

/**
 * The parts of the drawing, from the back.
 * @param {View} view
 * @param {import("./layout.js").Layout} layout
 * @param {(slot: Slot) => Slot} [fill] Changes what a place holds.
 */
export function drawScene(view, layout, fill = (slot) => slot) {
  const { grid, seats } = view;
  const { field, panels, spacing } = layout;
  const parts = [
    grid && field && drawGround(grid, field, layout, seats),
    field && drawStrokes(view, field.slots),
    ...panels.map((panel) => drawPanel(panel, spacing.title, seats)),
    ...(field?.slots.map((slot) => drawSlot(fill(slot), view, [slot.place])) ?? []),
    ...panels.flatMap(({ slots, zone }) => slots.map((slot) => drawSlot(fill(slot), view, zone.places))),
    ...[
      field?.strokes.length === 0 ? field.slots : [],
      ...panels.map(({ zone, slots }) => (zone.axes ? slots : [])),
    ].map((slots) => drawDistricts(slots) ?? svg("g")),
  ];
  return parts.filter((part) => part !== null);
}

/**
 * A picture of a view, which scales to its container.
 * @param {View} view
 * @param {number} width
 * @param {number} height
 * @param {Transfer[]} transfers A move to draw on it.
 */
export function picture(view, width, height, transfers = []) {
  const layout = layOut(view, width, height, 0);
  const arrows = drawAdvice(transfers, view, (id) => layout.slots.find((slot) => slot.place.id === id));
  return svg(
    "svg",
    {
      class: "picture",
      "data-ground": layout.field?.ground,
      "data-surface": view.look?.surface,
      viewBox: `0 0 ${layout.width} ${layout.height}`,
      "aria-hidden": "true",
    },
    drawScene(view, layout),
    arrows,
  );
}
