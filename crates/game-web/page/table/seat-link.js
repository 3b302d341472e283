// A private link to one's own seat, for another browser or for one that has cleared its storage.
// The token is in the fragment, which no proxy or log sees.

import { html } from "../dom.js";
import { recallTable, rememberSeat } from "../memory.js";
import { ask, notify } from "../notices.js";
import { qrCode } from "../qr.js";
import { linkToCopy, reachWarning, tableLink } from "./invitation.js";

/** @param {import("./context.js").Context} context */
export async function showSeatLink(context) {
  const link = `${tableLink(context)}#seat=${recallTable(context.state.table)?.token}`;
  const words =
    "Scan this code, or open the link, and your seat is there too. Keep it to yourself: whoever has it can play for you and see what you see.";
  ask(
    "Move to another device",
    [html("p", {}, words), await qrCode(link), linkToCopy("Private link", link), reachWarning(context)],
    [],
  );
}

/**
 * Takes the token out of the address, so that sharing the address gives no seat away.
 * @param {string} table
 */
export function followSeatLink(table) {
  const token = new URLSearchParams(location.hash.slice(1)).get("seat");
  if (!token) return;
  history.replaceState(null, "", location.pathname);
  const known = recallTable(table);
  if (typeof known?.seat !== "number") rememberSeat(table, { token });
  else if (known.token !== token)
    notify("This browser has another seat at the table. Open the link in a private window.");
}
