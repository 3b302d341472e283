// The page's end of a worker.

import { Outage } from "../transport/backoff.js";

const UNREACHABLE = "the site's files cannot be loaded; if this lasts, reload the page";

/** @type {Promise<WebAssembly.Module> | null} */
let compiled = null;

/** @param {string} name */
export async function fetchBytes(name) {
  const bytes = await fetch(new URL(name, import.meta.url))
    .then((reply) => (reply.ok ? reply.arrayBuffer() : null))
    .catch(() => null);
  if (!bytes) throw new Outage(UNREACHABLE);
  return new Uint8Array(bytes);
}

/** Not by streaming, which needs a media type that some hosts do not give. */
async function compile() {
  const bytes = await fetchBytes("bindings_bg.wasm");
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    throw new Error("this browser cannot run the games: its WebAssembly is too old or switched off", {
      cause: "unreadable",
    });
  }
}

export class Runner {
  /** @type {{resolve: (answer: string) => void, reject: (error: unknown) => void}[]} */
  waiting = [];
  isEnded = false;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });

  constructor() {
    this.worker.onmessage = ({ data }) => this.waiting.shift()?.resolve(data);
    // A script that fails to load has no message.
    this.worker.onerror = ({ message }) => this.end(message ? new Error(message) : new Outage(UNREACHABLE));
    compiled ??= compile();
    this.started = compiled.then(
      (module) => this.worker.postMessage(module),
      (error) => {
        compiled = null;
        this.end(error);
      },
    );
  }

  /**
   * Throws a refusal as an error whose cause is its code.
   * @param {string} name
   * @param {unknown} fields
   * @param {Uint8Array} bytes
   * @returns {Promise<any>}
   */
  async call(name, fields, bytes = new Uint8Array()) {
    const answer = await new Promise((resolve, reject) => {
      if (this.isEnded) return reject(new Outage("the worker has ended"));
      this.waiting.push({ resolve, reject });
      this.started.then(() => this.worker.postMessage({ command: JSON.stringify({ [name]: fields }), bytes }));
    });
    const { Ok, Err } = JSON.parse(answer);
    if (Err) throw new Error(Err.message, { cause: Err.code });
    return Ok;
  }

  /** @param {unknown} [error] What the calls that are waiting get. */
  end(error) {
    this.isEnded = true;
    this.worker.terminate();
    for (const { reject } of this.waiting.splice(0)) reject(error);
  }
}

/** @type {Runner | null} */
let shared = null;

/** The worker that has the games' rules and the open table or coach. It never searches. */
export function sessionRunner() {
  if (!shared || shared.isEnded) shared = new Runner();
  return shared;
}
