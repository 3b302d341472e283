// The link to a table. It holds no token, so it gives away no seat.

import { button, html } from "../dom.js";
import { notify } from "../notices.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** @param {import("./context.js").Context} context */
export function invitation({ state, server }) {
  const onLoopback = LOOPBACK.test(location.hostname);
  const link = `${onLoopback && !server.local ? server.url : location.origin}/t/${state.table}`;
  const field = html("input", { type: "text", readonly: true, value: link, "aria-label": "Invitation link" });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    field.select();
    // The clipboard is there only on https and on loopback.
    const copied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
    notify(copied || document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
  };
  const warning = ["This link works only on this computer. To let friends in, start the server with ", html("code", {}, "--host 0.0.0.0"), "."];
  return html(
    "div",
    { class: "column tight" },
    html("div", { class: "joined" }, field, button("Copy link", copy, "primary")),
    onLoopback && server.local && html("p", { class: "note" }, warning),
  );
}
