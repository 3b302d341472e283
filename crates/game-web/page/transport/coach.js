// The socket to a coach, which lasts only as long as that. After a break, the subject is opened anew.

import { Socket } from "./socket.js";

/** @typedef {import("./socket.js").Listener & {subject: () => Message, state: (state: CoachUpdate, isFirst: boolean) => void}} Listener */

export class CoachConnection extends Socket {
  /** @param {Listener} listener */
  constructor(listener) {
    super(undefined, listener, ["not-found", "unreadable", "forbidden", "bad-request", "too-large"]);
    this.listener = listener;
    this.open();
  }

  /** @override */
  greeting() {
    return this.listener.subject();
  }

  /**
   * @override
   * @param {Push} push
   */
  hear(push) {
    if (push.type !== "coaching") return;
    const isFirst = !this.ready;
    this.welcomed();
    this.listener.state(push, isFirst);
  }
}
