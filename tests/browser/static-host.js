// A static host on loopback, as plain as they come: a sub-path, ten minutes of caching, gzip, and no
// media type for WebAssembly.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const PATH = "/games/sackson/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

export class StaticHost {
  /** What was asked for: each `file`, and the `bytes` that were sent for it, or `null` if there is none. */
  log = [];
  compressed = new Map();

  constructor(folder) {
    this.folder = folder;
  }

  async start() {
    this.server = createServer((request, response) => this.answer(request, response));
    await once(this.server.listen(this.port ?? 0, "127.0.0.1"), "listening");
    this.port = this.server.address().port;
    this.url = `http://127.0.0.1:${this.port}${PATH}`;
  }

  async answer(request, response) {
    const { pathname } = new URL(request.url, this.url);
    const file = pathname.startsWith(PATH) ? pathname.slice(PATH.length) || "index.html" : null;
    const path = file && join(this.folder, file);
    if (path && !this.compressed.has(path))
      await readFile(path).then(
        (bytes) => this.compressed.set(path, gzipSync(bytes)),
        () => undefined,
      );
    const body = this.compressed.get(path);
    this.log.push({ file: file ?? pathname, bytes: body?.length ?? null });
    if (!body) return response.writeHead(404).end();
    response
      .writeHead(200, {
        "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
        "Content-Encoding": "gzip",
        "Cache-Control": "max-age=600",
      })
      .end(body);
  }

  async stop() {
    if (!this.server.listening) return;
    this.server.close().closeAllConnections();
    await once(this.server, "close");
  }
}
