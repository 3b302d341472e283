// What a pencil adds to the board: lines, arrows, and the areas that they enclose.

import { svg, tone } from "../dom.js";
import { distance } from "./field.js";

/** @typedef {import("./geometry.js").Slot} Slot */

/** The radius of a diagram's point, as a share of its room. */
export const STOP = 0.29;

/**
 * @param {Stroke} stroke
 * @param {Slot} from
 * @param {Slot} to
 */
function shapeOf({ is_arrow }, from, to) {
  const [length, width] = [distance(from, to), Math.max(3, from.size * (from.kind === "point" ? 0.05 : 0.13))];
  const [gap, head] = [from.kind === "point" ? from.size * STOP + 2 : 0, is_arrow ? width * 3.6 : 0];
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return svg(
    "g",
    { transform: `translate(${from.x} ${from.y}) rotate(${degrees})` },
    svg("path", { class: "stroke", d: `M${gap} 0H${length - gap - head}`, "stroke-width": width }),
    is_arrow && svg("path", { class: "head", d: `M${length - gap} 0l${-head} ${head / 2.4}v${-head / 1.2}Z` }),
  );
}

/**
 * @param {View} view
 * @param {Slot[]} slots
 */
export function drawStrokes({ strokes = [], areas = [], seats }, slots) {
  const byId = new Map(slots.map((slot) => [slot.place.id, slot]));
  const shaded = areas.map(({ corners, owner }) => {
    const [one, other] = corners.map((id) => byId.get(id));
    const d = one && other && `M${one.x} ${one.y}H${other.x}V${other.y}H${one.x}Z`;
    return svg("path", { class: `area ${tone(seats, owner)}`, d });
  });
  const drawn = strokes.map((stroke) => {
    const [from, to] = [byId.get(stroke.from), byId.get(stroke.to)];
    const words = `${seats[stroke.owner]?.name} ${stroke.is_arrow ? "arrow" : "line"} from ${stroke.from} to ${stroke.to}`;
    return svg(
      "g",
      { class: tone(seats, stroke.owner), role: "img" },
      svg("title", {}, words),
      from && to && shapeOf(stroke, from, to),
    );
  });
  return svg("g", {}, shaded, drawn);
}
