// Each seat's chances through a game, as bands that share the height.

import { capitalize, html, svg, swatch, tone } from "../dom.js";

const [WIDTH, HEIGHT] = [400, 84];

/**
 * @param {ReviewState} review
 * @param {SeatInfo[]} seats
 * @param {(node: number) => void} go
 */
export function plot({ moves, first_chances, node, left, note }, seats, go) {
  const points = [
    { node: 0, seat: 0, verdict: null, chances: first_chances },
    ...moves.filter((move) => move.depth === 0),
  ];
  const xOf = (/** @type {number} */ index) => (WIDTH * index) / (points.length - 1);
  /** The edge above the first so many seats. */
  const yOf = (/** @type {number[]} */ chances, /** @type {number} */ count) =>
    HEIGHT * (1 - chances.slice(0, count).reduce((sum, chance) => sum + chance, 0));
  const known = [...points.entries()].filter(([, point]) => point.chances.length > 0);
  const edge = (/** @type {number} */ count) =>
    known.map(([index, { chances }]) => `${xOf(index)},${yOf(chances, count)}`);
  const bands = seats.map((_, seat) =>
    svg("polygon", {
      class: `band ${tone(seats, seat)}`,
      points: [...edge(seat + 1), ...edge(seat).reverse()].join(" "),
    }),
  );
  const dots = known.map(([index, { verdict, chances, seat }]) => {
    const y = yOf(chances, Math.max(1, Math.min(seat + 1, seats.length - 1)));
    return (
      verdict &&
      svg("circle", { class: `dot ${verdict}`, cx: xOf(index), cy: Math.max(5, Math.min(HEIGHT - 5, y)), r: 4.5 })
    );
  });
  const current = note === null ? 0 : points.findIndex((point) => point.node === node);
  const click = (/** @type {MouseEvent} */ event) => {
    const box = drawing.getBoundingClientRect();
    go(points[Math.round(((event.clientX - box.left) / box.width) * (points.length - 1))]?.node ?? 0);
  };
  const cursor = current >= 0 && svg("path", { class: "cursor", d: `M${xOf(current)} 0V${HEIGHT}` });
  const drawing = svg(
    "svg",
    {
      class: "plot",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      role: "img",
      "aria-label": "Each seat's chances, move by move",
      click,
    },
    bands,
    cursor,
    dots,
  );
  const shares = (points[current]?.chances ?? []).map((chance, seat) =>
    html("span", {}, swatch(seats, seat), `${capitalize(seats[seat]?.name ?? "")} ${Math.round(100 * chance)}%`),
  );
  return [drawing, html("p", { class: "faint legend" }, left > 0 ? `Reviewing: ${left} to go…` : shares)];
}
