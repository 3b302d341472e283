// Where the session runs. In the static site, `cargo site` makes this name `site/host.js` instead.

export * from "./server.js";
