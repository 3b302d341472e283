// The link to a table. It holds no token, so it gives away no seat.

import { button, html } from "../dom.js";
import { notify } from "../notices.js";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/**
 * @param {string} label
 * @param {string} link
 */
export function linkToCopy(label, link) {
  const field = html("input", { type: "text", readonly: true, value: link, "aria-label": label });
  field.addEventListener("focus", () => field.select());
  const copy = async () => {
    field.select();
    // The clipboard is there only on https and on loopback.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    notify(copied || document.execCommand("copy") ? "The link is copied." : "Copy the selected link.");
  };
  return html("div", { class: "joined" }, field, button("Copy link", copy, "primary"));
}

/** @param {import("./context.js").Context} context */
export function tableLink({ state, server }) {
  return `${LOOPBACK.test(location.hostname) && !server.local ? server.url : location.origin}/t/${state.table}`;
}

/** @param {import("./context.js").Context} context */
export function reachWarning(context) {
  const isPrivate = LOOPBACK.test(location.hostname) && context.server.local;
  const warning = [
    "This link works only on this computer. To let friends in, start the server with ",
    html("code", {}, "--host 0.0.0.0"),
    ".",
  ];
  return isPrivate && html("p", { class: "note" }, warning);
}

/** @param {import("./context.js").Context} context */
export function invitation(context) {
  return html(
    "div",
    { class: "column tight" },
    linkToCopy("Invitation link", tableLink(context)),
    reachWarning(context),
  );
}

/** What a static site has in place of invitations. */
export function hostingLine() {
  const words = [
    "Two can play a game without secrets by sending each other links. For more than that, install the sackson launcher and host your friends with ",
    html("code", {}, "sackson serve --host 0.0.0.0"),
    ".",
  ];
  return html("p", { class: "note" }, words);
}
