import { inflateSync } from "node:zlib";

/** The text that a link to a game carries. */
export const contentsOf = (link) => String(inflateSync(Buffer.from(link.split("=").at(-1), "base64url")));
