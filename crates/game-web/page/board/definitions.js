// The gradients and patterns that every drawing refers to.

import { svg } from "../dom.js";

/** @param {[offset: number, color: string, opacity: number][]} stops */
function stopsOf(stops) {
  return stops.map(([offset, color, opacity]) => svg("stop", { offset, "stop-color": color, "stop-opacity": opacity }));
}

export function definitions() {
  return svg(
    "defs",
    {},
    svg(
      "radialGradient",
      { id: "sheen", cx: 0.35, cy: 0.28, r: 0.8 },
      stopsOf([
        [0, "#fff", 0.4],
        [0.55, "#fff", 0],
        [1, "#000", 0.2],
      ]),
    ),
    svg(
      "radialGradient",
      { id: "hollow", cx: 0.5, cy: 0.58, r: 0.58 },
      stopsOf([
        [0.55, "#000", 0.16],
        [1, "#000", 0.45],
      ]),
    ),
    svg(
      "pattern",
      { id: "lattice", width: 8, height: 8, patternUnits: "userSpaceOnUse", patternTransform: "rotate(45)" },
      svg("rect", { width: 8, height: 8, fill: "#7c2d35" }),
      svg("path", { d: "M0 4H8M4 0V8", stroke: "#e9cfa0", "stroke-width": 0.9 }),
    ),
  );
}
