// A socket that comes back by itself, and never sends a request twice.

import { backoffMs } from "./backoff.js";
import { openChannel } from "./host.js";

/** A dead network can look like a quiet one, so a server that is silent this long is asked. */
const QUIET_MS = 15000;

/**
 * @typedef {object} Listener
 * @property {(cause: string) => void} lost The connection is down, and will be tried again.
 * @property {(error: Error) => void} ended It was refused for good. The cause is the refusal's code.
 */

export class Socket {
  /** @type {Map<number, {resolve: (reply: Answer) => void, reject: (error: Error) => void}>} */
  waiting = new Map();
  requests = 0;
  failures = 0;
  /** @type {Channel | null} */
  socket = null;
  ready = false;
  watchdog = 0;

  /**
   * @param {string | undefined} table Without one, it leads to a coach.
   * @param {Listener} listener
   * @param {string[]} final The codes of the refusals that trying again would not change.
   */
  constructor(table, listener, final) {
    this.connect = () => openChannel(table);
    this.listener = listener;
    this.final = final;
  }

  /** The first message. @returns {Message} */
  greeting() {
    return { type: "hello" };
  }

  /** Takes a message that answers no request. @param {Push} push */
  hear(push) {
    void push;
  }

  welcomed() {
    this.ready = true;
    this.failures = 0;
  }

  open() {
    const socket = this.connect();
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(this.greeting()));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry("the connection is lost");
    this.watch();
  }

  watch() {
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => {
      this.watchdog = setTimeout(() => this.retry("the server does not answer"), QUIET_MS);
      // If this fails, the connection is being tried again already.
      this.request({ type: "ping" }).catch(() => undefined);
    }, QUIET_MS);
  }

  close() {
    clearTimeout(this.watchdog);
    this.ready = false;
    if (this.socket) {
      this.socket.onclose = this.socket.onmessage = null;
      this.socket.close();
    }
    for (const { reject } of this.waiting.values())
      reject(new Error("the connection was lost before the server answered"));
    this.waiting.clear();
  }

  /** @param {string} cause */
  retry(cause) {
    this.close();
    this.listener.lost(cause);
    setTimeout(() => this.open(), backoffMs(this.failures++));
  }

  /** @param {Reply} reply */
  receive(reply) {
    this.watch();
    if (!("id" in reply)) {
      this.hear(reply);
    } else if (reply.id !== null) {
      const waiter = this.waiting.get(reply.id);
      this.waiting.delete(reply.id);
      if (reply.type === "refused") waiter?.reject(new Error(reply.message, { cause: reply.code }));
      else waiter?.resolve(reply);
    } else if (reply.type === "refused" && this.final.includes(reply.code)) {
      this.close();
      this.listener.ended(new Error(reply.message, { cause: reply.code }));
    } else if (reply.type === "refused") {
      this.retry(reply.message);
    }
  }

  /**
   * @param {Message} message
   * @returns {Promise<Answer>}
   */
  request(message) {
    return new Promise((resolve, reject) => {
      if (!this.ready) return reject(new Error("the server cannot be reached just now"));
      const id = ++this.requests;
      this.waiting.set(id, { resolve, reject });
      this.socket?.send(JSON.stringify({ ...message, id }));
    });
  }
}
