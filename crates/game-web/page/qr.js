// A link as a QR code, for another device's camera.

import { svg } from "./dom.js";
import { fetchQrCode } from "./transport/host.js";

/** In modules, as the standard asks. */
const QUIET_ZONE = 4;

/**
 * Gives nothing if the link is too long for a code. It can be copied all the same.
 * @param {string} link
 */
export async function qrCode(link) {
  const rows = await fetchQrCode(link).catch(() => null);
  if (!rows) return null;
  const dark = rows.flatMap((row, y) =>
    [...row.matchAll(/#+/g)].map(({ index, 0: run }) => `M${index} ${y}h${run.length}v1H${index}z`),
  );
  const side = rows.length + 2 * QUIET_ZONE;
  return svg(
    "svg",
    {
      class: "qr",
      role: "img",
      "aria-label": "The link as a QR code",
      viewBox: `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`,
    },
    svg("path", { d: dark.join("") }),
  );
}
