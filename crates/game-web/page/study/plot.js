// Each seat's chances through a game, as bands that share the height.

import { capitalize, html, svg, swatch, tone } from "../dom.js";

const [WIDTH, HEIGHT] = [400, 100];

/**
 * "Ada (red)", or "Red" for someone who gave no name.
 * @param {ReviewState} review
 * @param {SeatInfo[]} seats
 * @param {number} seat
 */
export function playerName({ players }, seats, seat) {
  const name = seats[seat]?.name ?? "";
  return capitalize(players[seat] ? `${players[seat]} (${name})` : name);
}

/** The chances in the position on the board. A variation has none. @param {ReviewState} review */
export function chancesNow({ moves, first_chances, node, note }) {
  return note === null ? first_chances : (moves.find((move) => move.node === node)?.chances ?? []);
}

/**
 * @param {ReviewState} review
 * @param {SeatInfo[]} seats
 * @param {(node: number) => void} go
 */
export function plot(review, seats, go) {
  const { moves, first_chances, node, left, note } = review;
  const points = [
    { node: 0, seat: 0, verdict: null, chances: first_chances },
    ...moves.filter((move) => move.depth === 0),
  ];
  const xOf = (/** @type {number} */ index) => (WIDTH * index) / Math.max(1, points.length - 1);
  /** The edge above the first so many seats. */
  const yOf = (/** @type {number[]} */ chances, /** @type {number} */ count) =>
    HEIGHT * (1 - chances.slice(0, count).reduce((sum, chance) => sum + chance, 0));
  const known = [...points.entries()].filter(([, point]) => point.chances.length > 0);
  const edge = (/** @type {number} */ count) =>
    known.map(([index, { chances }]) => `${xOf(index)},${yOf(chances, count)}`);
  const bands = seats.map((_, seat) =>
    svg("polygon", {
      class: `share ${tone(seats, seat)}`,
      points: [...edge(seat + 1), ...edge(seat).reverse()].join(" "),
    }),
  );
  const curves = seats
    .slice(0, Math.max(1, seats.length - 1))
    .map((_, seat) => svg("polyline", { class: "curve", points: edge(seat + 1).join(" ") }));
  // A dot is a line with no length, since the plot is stretched to its room and a circle would be too.
  const dots = known.flatMap(([index, { verdict, chances, seat }]) => {
    const y = yOf(chances, Math.max(1, Math.min(seat + 1, seats.length - 1)));
    const d = `M${xOf(index)} ${Math.max(8, Math.min(HEIGHT - 8, y))}h0`;
    return verdict ? [svg("path", { class: "halo", d }), svg("path", { class: `fault ${verdict}`, d })] : [];
  });
  const current = note === null ? 0 : points.findIndex((point) => point.node === node);
  const click = (/** @type {MouseEvent} */ event) => {
    const box = drawing.getBoundingClientRect();
    go(points[Math.round(((event.clientX - box.left) / box.width) * (points.length - 1))]?.node ?? 0);
  };
  const drawing = svg(
    "svg",
    {
      class: "plot",
      viewBox: `0 0 ${WIDTH} ${HEIGHT}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": "Each seat's chances, move by move",
      click,
    },
    bands,
    svg("path", { class: "middle", d: `M0 ${HEIGHT / 2}H${WIDTH}` }),
    curves,
    current >= 0 && svg("path", { class: "cursor", d: `M${xOf(current)} 0V${HEIGHT}` }),
    dots,
  );
  const shares = chancesNow(review).map((chance, seat) =>
    html("span", {}, swatch(seats, seat), `${playerName(review, seats, seat)} ${Math.round(100 * chance)}%`),
  );
  return [drawing, html("p", { class: "faint legend" }, left > 0 ? `Reviewing: ${left} to go…` : shares)];
}
