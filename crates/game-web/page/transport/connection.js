// The socket to one table.

import { recallTable, rememberTable, seatTokens } from "../memory.js";
import { Socket } from "./socket.js";

const MOST_TOKENS = 100;

export class Connection extends Socket {
  /**
   * @param {string} table
   * @param {import("./socket.js").Listener & {state: (state: State) => void}} listener
   */
  constructor(table, listener) {
    super(table, listener, ["not-found", "unreadable"]);
    this.table = table;
    this.listener = listener;
    this.token = recallTable(table)?.token;
    this.open();
  }

  /**
   * If this table is a rematch, the seat here belongs to the token of another table.
   * @override
   */
  greeting() {
    return { type: "hello", token: this.token, others: seatTokens().slice(0, MOST_TOKENS) };
  }

  /**
   * @override
   * @param {Push} push
   */
  hear(push) {
    if (push.type === "state") this.listener.state(push);
    if (push.type !== "welcome") return;
    this.token = push.token;
    rememberTable(this.table, { token: push.token });
    this.welcomed();
  }
}
