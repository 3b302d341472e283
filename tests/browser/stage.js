// A real server on loopback, a real browser, and the people at it. With TRANSPORT=site they visit
// the static site in the folder SITE instead, and the server only says which games there must be.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { deflateSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";
import { PATIENCE_MS, Person } from "./person.js";
import { StaticHost } from "./static-host.js";

export const IN_FIREFOX = process.env.ENGINE === "firefox";
export const ON_SITE = process.env.TRANSPORT === "site";

/** What is left of three common screens beside a browser's own bars. */
export const PHONE_SIZES = [
  { width: 375, height: 553 },
  { width: 390, height: 720 },
  { width: 844, height: 340 },
];
export const PHONE = { viewport: PHONE_SIZES[0], ...(!IN_FIREFOX && { hasTouch: true, isMobile: true }) };

export function launchBrowser() {
  // This channel drives a stock Firefox by WebDriver BiDi. Playwright's version is pinned, because
  // later ones send a command that Debian's Firefox does not know.
  const firefoxUserPrefs = { "focusmanager.testmode": true, "ui.prefersReducedMotion": 1 };
  if (IN_FIREFOX)
    return firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX, firefoxUserPrefs });
  return chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
}

export class Stage {
  /** Script errors, breaches of the content policy, and requests to anywhere else. */
  faults = [];

  static async open(launcher = "sackson") {
    const stage = new Stage();
    stage.launcher = join(process.env.LAUNCHERS, launcher);
    stage.folder = await mkdtemp(join(tmpdir(), "sackson-web-"));
    stage.browser = await launchBrowser();
    await stage.startServer();
    stage.site = ON_SITE ? new StaticHost(process.env.SITE) : null;
    await stage.site?.start();
    return stage;
  }

  async startServer() {
    const port = this.url ? new URL(this.url).port : "0";
    this.server = spawn(this.launcher, ["serve", "--port", port, "--data", this.folder], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const { value } = await createInterface(this.server.stdout)[Symbol.asyncIterator]().next();
    assert.match(value ?? "the server did not start", /^http:\/\/127\.0\.0\.1:\d+$/);
    this.url = value;
  }

  async killServer() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  /** The address of the screen that has this path on the server. */
  address(path) {
    if (!ON_SITE) return this.url + path;
    const { pathname, search } = new URL(path, this.url);
    return this.site.url + pathname.replace(/^\/(\w+)\//, "?$1=").replace(/^\//, "") + search.replace("?", "#");
  }

  /** Someone with a browser profile of their own. The site's offline copy takes time, so it is made only if asked for.
   * All but a newcomer have chosen to confirm every move, so that a test can look at one before it is made. */
  async person({ isNewcomer, ...options } = {}) {
    const context = await this.browser.newContext({
      viewport: { width: 1280, height: 800 },
      reducedMotion: "reduce",
      ...(ON_SITE && { serviceWorkers: "block" }),
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
    const key = `${ON_SITE ? `sackson:${new URL(this.site.url).pathname}:` : "sackson."}settings`;
    if (!isNewcomer)
      await context.addInitScript((key) => location.host && (localStorage[key] ??= '{"confirm":true}'), key);
    return this.inNewTab(context);
  }

  async inNewTab(context) {
    const page = await context.newPage();
    // Firefox reports a socket that fails to open as if a script had failed.
    page.on("pageerror", (error) => /connection to .*ws:/.test(error.message) || this.faults.push(error.stack));
    page.on(
      "console",
      (message) => message.text().includes("Content Security Policy") && this.faults.push(message.text()),
    );
    page.on("request", (request) => request.url().startsWith(this.address("/")) || this.faults.push(request.url()));
    const person = new Person(page, (path) => this.address(path));
    await person.keepNotices();
    return person;
  }

  /** The games that the server has. */
  async games() {
    return (await fetch(`${this.url}/api/games`)).json();
  }

  /** Makes a table from a record as "Open a record" does, without the cost of the first screen. Gives its link. */
  async create(record, host) {
    if (ON_SITE) return this.address(`/?game=${deflateSync(record).toString("base64url")}`);
    const created = await (await fetch(`${this.url}/api/records`, { method: "POST", body: record })).json();
    assert.ok(created.table, created.message);
    const keepToken = ({ table, token }) =>
      location.host && (localStorage[`sackson.table.${table}`] ??= JSON.stringify({ token }));
    await host.page.addInitScript(keepToken, created);
    return `${this.url}/t/${created.table}`;
  }

  /** The same, and seats the people, who are given by the names of their seats. The first is the host, and on the site has the one screen. */
  async table(record, people) {
    const link = await this.create(record, Object.values(people)[0]);
    if (ON_SITE) return Object.values(people)[0].follow(link);
    await Promise.all(Object.values(people).map((person) => person.page.goto(link)));
    for (const [seat, person] of Object.entries(people)) {
      await person.arrive();
      // A solitaire seats its host by itself.
      if ((await person.page.locator(".seat").count()) > 1) await person.join(link, seat, person.name);
    }
    await Promise.all(
      Object.values(people).map((person) => person.page.locator('.table:not([data-phase="waiting"])').waitFor()),
    );
    return link;
  }

  /** People with these names, at a desk unless `options` say otherwise. */
  async people(names, options) {
    const people = [];
    for (const name of names) people.push(Object.assign(await this.person(options), { name }));
    return people;
  }

  /** Sends everyone home, and fails if any page had a fault. */
  async clear() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    assert.deepEqual(this.faults.splice(0), []);
  }

  async close() {
    await this.browser.close();
    await this.killServer();
    await this.site?.stop();
    await rm(this.folder, { recursive: true });
  }
}
