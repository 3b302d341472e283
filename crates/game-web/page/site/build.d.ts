// What `cargo site` tells the service worker. The names are relative to the site's folder.

declare const BUILD: { version: string; files: string[]; models: string[] };
