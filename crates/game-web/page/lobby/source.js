// Where a game comes from.

import { html } from "../dom.js";

/**
 * The source and its date, as a link if the game gives a web address.
 * @param {GameSummary} game
 */
export function sourceOf({ source }) {
  const { name = "", date = "", link = "" } = source ?? {};
  const isWeb = /^https?:\/\//i.test(link);
  const words = [name, date].filter(Boolean).join(", ") || (isWeb ? "Source" : "");
  return (
    words &&
    html(
      "p",
      { class: "faint source" },
      isWeb ? html("a", { href: link, target: "_blank", rel: "noopener noreferrer" }, words) : words,
    )
  );
}
