// The tabs that have one table open. They tell each other of changes, and the one that was used last
// runs the bots, since only that one knows whether a person is in the middle of something.

import { FOLDER } from "../addresses.js";

export class Tabs {
  /** A page that is not secure has no locks. There all tabs run the bots, and the first to move counts. */
  leads = !navigator.locks;
  /** Gives up the lock, or the wait for it. */
  release = new AbortController();

  /**
   * @param {string} table
   * @param {() => void} changed Another tab has changed the table, or the lead has changed hands.
   */
  constructor(table, changed) {
    this.name = `sackson:${FOLDER}:${table}`;
    this.changed = changed;
    this.news = new BroadcastChannel(this.name);
    this.news.onmessage = changed;
  }

  announce() {
    this.news.postMessage("changed");
  }

  takeLead() {
    if (!this.leads) this.lock(true);
  }

  /** @param {boolean} steal Or else it waits until the leader closes. */
  async lock(steal) {
    this.release.abort();
    const { signal } = (this.release = new AbortController());
    const hold = () => {
      if (signal.aborted) return;
      this.setLead(true);
      return new Promise((resolve) => signal.addEventListener("abort", resolve));
    };
    const error = await navigator.locks
      .request(this.name, steal ? { steal } : { signal }, hold)
      .catch((error) => error);
    if (signal.aborted) return;
    // Locks are switched off along with storage, and then no other tab has this table.
    const isStolen = error?.name === "AbortError";
    this.setLead(!isStolen);
    if (isStolen) this.lock(false);
  }

  /** @param {boolean} leads */
  setLead(leads) {
    this.leads = leads;
    this.changed();
  }

  close() {
    this.release.abort();
    this.news.close();
  }
}
