// Each seat's chances in the position on the board, as a bar beside it.

import { svg, tone } from "../dom.js";

/**
 * @param {number[]} chances By seat.
 * @param {SeatInfo[]} seats
 * @param {number} near The seat whose share is at the bottom.
 */
export function chanceBar(chances, seats, near) {
  const order = chances.map((_, index) => (near + index) % chances.length);
  let top = 100;
  const shares = order.map((seat) => {
    const height = 100 * (chances[seat] ?? 0);
    top -= height;
    return svg("rect", { class: tone(seats, seat), x: 0, y: top, width: 1, height });
  });
  const words = order.map((seat) => `${seats[seat]?.name} ${Math.round(100 * (chances[seat] ?? 0))}%`);
  return svg(
    "svg",
    {
      viewBox: "0 0 1 100",
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": `Chances: ${words.join(", ") || "not known"}`,
    },
    shares,
    svg("path", { class: "middle", d: "M0 50H1" }),
  );
}
