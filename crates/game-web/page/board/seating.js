// Who sits on which side of the table, and the view as it then lies.

import { capitalize } from "../dom.js";
import { sitsAtTop } from "./turning.js";

/**
 * The seat on the near side.
 * @param {View} start
 * @param {number | null} own The viewer's.
 * @param {boolean} isTurned
 */
export function nearSeat(start, own, isTurned) {
  const seat = own ?? (start.seats.length === 2 && sitsAtTop(start, 0) ? 1 : 0);
  return start.seats.length === 2 && isTurned !== sitsAtTop(start, seat) ? 1 - seat : seat;
}

/**
 * The others, in the order of play.
 * @param {number} count
 * @param {number} near
 */
export function farSeats(count, near) {
  return Array.from({ length: count - 1 }, (_, index) => (near + 1 + index) % count);
}

/**
 * Where there is no board, what all share lies between the far seats' hands and the near one's.
 * Each hand is under the name of its person.
 * @param {View} view
 * @param {number} near
 * @param {(string | null)[]} names By seat.
 * @returns {View}
 */
export function seated(view, near, names) {
  const named = view.zones.map((zone) => {
    const [seat, name] = [capitalize(view.seats[zone.owner ?? -1]?.name ?? ""), names[zone.owner ?? -1]];
    return name && zone.title.startsWith(seat) ? { ...zone, title: name + zone.title.slice(seat.length) } : zone;
  });
  if (view.grid || view.seats.length === 1) return { ...view, zones: named };
  const order = [...farSeats(view.seats.length, near), null, near];
  return { ...view, zones: order.flatMap((owner) => named.filter((zone) => zone.owner === owner)) };
}
