// A real server on loopback, a real browser, and people who use the page as anyone would.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

export class Stage {
  /** Script errors, breaches of the content policy, and requests to anywhere else. */
  faults = [];

  static async open(launcher = "sackson") {
    const stage = new Stage();
    stage.launcher = join(process.env.LAUNCHERS, launcher);
    stage.folder = await mkdtemp(join(tmpdir(), "sackson-web-"));
    stage.browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: ["--disable-gpu", "--disable-quic"] });
    await stage.startServer();
    return stage;
  }

  async startServer() {
    const port = this.url ? new URL(this.url).port : "0";
    this.server = spawn(this.launcher, ["serve", "--port", port, "--data", this.folder], { stdio: ["ignore", "pipe", "ignore"] });
    const { value } = await createInterface(this.server.stdout)[Symbol.asyncIterator]().next();
    assert.match(value ?? "the server did not start", /^http:\/\/127\.0\.0\.1:\d+$/);
    this.url = value;
  }

  async killServer() {
    if (this.server.kill("SIGKILL")) await once(this.server, "exit");
  }

  /** Someone with a browser profile of their own. */
  async person(options = {}) {
    const context = await this.browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce", baseURL: this.url, ...options });
    context.setDefaultTimeout(20_000);
    const page = await context.newPage();
    page.on("pageerror", (error) => this.faults.push(error.stack));
    page.on("console", (message) => message.text().includes("Content Security Policy") && this.faults.push(message.text()));
    page.on("request", (request) => request.url().startsWith(this.url) || this.faults.push(request.url()));
    return new Person(page);
  }

  /** Sends everyone home, and fails if any page had a fault. */
  async clear() {
    await Promise.all(this.browser.contexts().map((context) => context.close()));
    assert.deepEqual(this.faults.splice(0), []);
  }

  async close() {
    await this.browser.close();
    await this.killServer();
    await rm(this.folder, { recursive: true });
  }
}

export class Person {
  constructor(page) {
    this.page = page;
  }

  /** Starts a table from the new-game screen, and gives its link. */
  async host(game, { name = "Ada", seats = {}, options = {} } = {}) {
    await this.page.goto(`/new/${game}`);
    await this.page.getByLabel("Your name").fill(name);
    for (const [option, value] of Object.entries(options)) {
      const field = this.page.locator(`#option-${option}`);
      await (typeof value === "number" ? field.fill(String(value)) : field.selectOption(value));
    }
    for (const [seat, player] of Object.entries(seats)) await this.page.getByLabel(seat, { exact: true }).selectOption(player);
    await this.press("Start the table");
    return this.arrive();
  }

  async upload(record) {
    await this.page.goto("/");
    await this.page.locator("input[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from(record) });
  }

  async arrive() {
    await this.page.locator(".board .place").first().waitFor();
    return this.page.url();
  }

  async join(link, seat, name) {
    await this.page.goto(link);
    await this.page.getByLabel("Your name").fill(name);
    await this.press(`Play ${seat}`);
    await this.page.locator(".seat", { hasText: "(you)" }).waitFor();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true }).and(this.page.locator("button"));
  }

  press(name) {
    return this.button(name).click();
  }

  place(id) {
    return this.page.locator(`.board [data-place="${id}"]`);
  }

  /** What a screen reader would say of a place. */
  contents(id) {
    return this.place(id).locator("title").textContent();
  }

  /** Clicks places, each once it is lit. */
  async pick(...ids) {
    for (const id of ids) await this.place(id).and(this.page.locator(".lit")).click();
  }

  async confirm() {
    const ply = await this.ply();
    await this.press("Confirm move");
    await this.reaches(ply + 1);
  }

  async ply() {
    return Number(await this.page.locator(".table").getAttribute("data-ply"));
  }

  async reaches(ply) {
    await this.page.locator(".table[data-ply]").waitFor();
    const selector = Array.from({ length: 50 }, (_, more) => `.table[data-ply="${ply + more}"]`).join();
    await this.page.locator(selector).waitFor();
  }

  sees(text, within = "body") {
    return this.page.locator(within).getByText(text).first().waitFor();
  }

  async isAwaited() {
    return (await this.page.locator(".prompt.urgent").count()) > 0;
  }

  async isOver() {
    return (await this.page.locator('.table[data-phase="over"]').count()) > 0;
  }

  /** Makes some move, by taking the first button or lit place at each step. */
  async makeAnyMove() {
    const prompt = this.page.locator(".prompt");
    while (!(await this.button("Confirm move").count())) {
      const before = await prompt.textContent();
      const buttons = prompt.locator(".picks button:not(.quiet):not(.wide-only)");
      await ((await buttons.count()) ? buttons : this.page.locator(".board .lit")).first().click();
      await prompt.filter({ hasNotText: before }).waitFor();
    }
    await this.confirm();
  }

  async download() {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.page.getByRole("link", { name: "Record" }).click()]);
    return download.path();
  }
}

/** Registers the hooks that give a file's tests one stage. */
export function withStage({ before, afterEach, after }, launcher) {
  const holder = {};
  before(async () => (holder.stage = await Stage.open(launcher)));
  afterEach(() => holder.stage.clear());
  after(() => holder.stage.close());
  return holder;
}
