// Lessons, review, analysis, puzzles and pictures.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { hosted, stage } from "./shared.js";
import { coveredIn } from "./sight.js";
import { PHONE } from "./stage.js";

const LOST =
  "Game: three-musketeers\nPosition: gMg2/5/M4/5/M3g musketeers\nMusketeers: human\nGuards: random\n\nb5xa5\n";

const follow = (person, name) => person.page.getByRole("link", { name, exact: true }).click();

async function saved(person, button) {
  const [download] = await Promise.all([person.page.waitForEvent("download"), person.press(button)]);
  return readFile(await download.path(), "utf8");
}

test("on a phone, a lesson answers a wrong move, is remembered, and leads to a game", async () => {
  const person = await stage.person(PHONE);
  await person.visit("/");
  await follow(person, "Learn: Three Musketeers");
  await person.pick("b5", "a5");
  await person.press("Confirm move");
  await person.sees("all three are in column a", ".prompt");
  await person.page.getByRole("button", { name: "Try again" }).press("Enter");
  await person.pick("b5", "c5");
  await person.press("Confirm move");
  await person.sees("Right.", ".prompt");
  assert.ok(
    await person.page.evaluate(() => document.querySelector(".prompt").getBoundingClientRect().bottom <= innerHeight),
  );
  await person.page.reload();
  await person.sees("Lesson 2 of 2");
  await person.pick("a4", "a5");
  await person.press("Confirm move");
  await person.button("Play a game").press("Enter");
  await person.sees("Bot (easy)", ".seats");
});

test("a finished game opens in review from the first screen, and is tried again", async () => {
  const person = await stage.person();
  await person.follow(await stage.create(LOST, person));
  await person.page.getByRole("link", { name: "Review" }).waitFor();
  await person.visit("/");
  await person.page.locator(".own-table").click();
  await person.sees("1. b5xa5 by musketeers is a blunder");
  assert.equal(await person.page.locator(".board .better .arrow").count(), 1);
  assert.equal(await person.page.locator(".plot .fault.blunder").count(), 1);
  await person.sees("1", ".summary-table tbody");
  assert.match(await person.page.locator(".chance-bar svg").getAttribute("aria-label"), /guards 100%/);
  await person.resize(PHONE.viewport);
  assert.deepEqual(await coveredIn(person.page, ".plot, .chance-bar, .prompt h2"), []);
  await person.press("Play on from here");
  await person.sees("Your move", ".prompt");
  await person.press("Threats");
  await person.page.locator(".prompt .warning").waitFor();
});

test("variations and notes outlive a reload and the server, and a note stays text", async () => {
  const person = await stage.person();
  await person.visit("/analyse/marry");
  await person.pick("a6", "a4");
  await person.confirm();
  await person.page.getByLabel("Note").fill("<b>Bold</b>");
  await person.press("Keep");
  await person.sees("<b>Bold</b>", ".moves");
  await person.press("First position");
  await person.sees("The start", ".prompt");
  await person.place("f1").click();
  await person.pick("f3");
  await person.confirm();
  await stage.killServer();
  await stage.startServer();
  await person.page.reload();
  await person.sees("Ks/Vs", ".variation");
  assert.match(
    await saved(person, "Download the record"),
    /Format: 2\n.*1\. Kp\/Vp {3}# <b>Bold<\/b>\n\(\n {2}1\. Ks\/Vs\n\)/s,
  );
  assert.match(await saved(person, "Download a picture"), /^<svg xmlns=.*<title>a4: majors Kp<\/title>/s);
});

const CUPS = "Game: cups\nSouth: human\nNorth: random\n\n1. stock-1 stock-2\n";

/** A person at a game against a bot, and the address of its review. */
async function atCups() {
  const [person] = await stage.people(["Ada"]);
  await stage.table(CUPS, { South: person });
  return [person, await person.page.locator("#toolbar a", { hasText: "Review" }).evaluate((link) => link.href)];
}

async function note(person, move, text) {
  await person.page.locator(".moves .move", { hasText: move }).first().click();
  await person.page.locator('.moves [aria-current="step"]', { hasText: move }).waitFor();
  await person.page.getByLabel("Note").fill(text);
}

test("a note that is only typed is kept, outlasts more moves, and is in both downloads, with no seed", async () => {
  const [person] = await atCups();
  await person.openReview();
  await note(person, "stock-1", "Typed.");
  await person.press("Next position");
  await person.sees("Typed.", ".moves");
  await note(person, "stock-2", "Left behind.");
  await follow(person, "Table");
  await person.makeAnyMove();
  await person.reaches(4);
  const written = /1\. stock-1 {3}# Typed\.\n1\.\.\. stock-2 {3}# Left behind\.\n2\. /;
  const records = [await saved(person, "Download the record")];
  await person.openReview();
  await person.sees("Left behind.", ".moves");
  records.push(await saved(person, "Download the record"));
  for (const record of records) {
    assert.match(record, written);
    assert.doesNotMatch(record, /Seed/);
  }
});

test("two tabs both keep their notes", async () => {
  const [one, review] = await atCups();
  const other = await stage.inNewTab(one.page.context());
  for (const tab of [one, other]) await tab.page.goto(review);
  await other.sees("stock-2", ".moves");
  for (const [tab, text] of [
    [one, "One."],
    [other, "Other."],
  ]) {
    await note(tab, "stock-1", text);
    await tab.press("Keep");
    await tab.sees(text, ".moves");
  }
  await other.sees("One. Other.", ".moves");
  await one.page.reload();
  await one.sees("One. Other.", ".moves");
});

test("what release 0.2 kept of an analysis opens, and can be deleted or cleared", async () => {
  const person = await stage.person();
  await person.visit("/");
  const kept = JSON.parse(await readFile(new URL("../notes/release-0.2.json", import.meta.url), "utf8"));
  await person.page.evaluate((kept) => {
    const prefix = "site" in document.documentElement.dataset ? `sackson:${location.pathname}:` : "sackson.";
    for (const [key, value] of Object.entries(kept)) localStorage.setItem(prefix + key, JSON.stringify(value));
  }, kept);
  await person.visit("/analyse/marry");
  await person.sees("An old note.", ".moves");
  await person.page.locator(".variation .move").click();
  await person.press("Delete this line");
  await person.page.locator(".variation").waitFor({ state: "detached" });
  await person.page.reload();
  await person.sees("An old note.", ".moves");
  assert.equal(await person.page.locator(".variation").count(), 0);
  await person.press("Clear");
  await Promise.all([person.page.waitForEvent("load"), person.press("Clear it")]);
  await person.sees("The start", ".prompt");
  assert.equal(await person.page.locator(".moves .move").count(), 0);
});

test("a link to a position that was cut short says so, even in its last field", async () => {
  const person = await stage.person();
  const position = "1bbbbbb1/w6w/w6w/w6w/w6w/w6w/w6w/1bbbbbb1 black 12";
  await person.visit(`/analyse/lines-of-action?${new URLSearchParams({ position })}`);
  await person.press("Position");
  await Promise.all([person.page.waitForURL(/_sum=/), person.press("Analyse it")]);
  await person.sees("The start", ".prompt");
  const cut = person.page.url().slice(0, -1);
  await person.visit("/");
  await person.page.goto(cut);
  await person.sees("cut short", "h1");
  await person.visit("/analyse/lines-of-action?position=1bbbbbb1%2Fw6w%2Fw6w%2");
  await person.sees("cut short", "h1");
  assert.doesNotMatch(await person.page.locator("#screen").innerText(), /`/);
});

test("a refusal that follows the first state stays on the screen", hosted, async () => {
  const person = await stage.person();
  await person.page.routeWebSocket(/coach/, (page) => {
    page.connectToServer().onMessage((message) => {
      page.send(message);
      page.send(JSON.stringify({ type: "refused", id: null, code: "forbidden", message: "not today" }));
    });
  });
  await Promise.all([
    person.page.waitForResponse(/api\/games\/marry/).then((it) => it.finished()),
    person.visit("/analyse/marry"),
  ]);
  await person.page.waitForLoadState("networkidle");
  await person.sees("Not today.", "h1");
});

test("on a phone the menu opens and closes in a browser that has no popovers", async () => {
  const person = await stage.person(PHONE);
  await person.page.addInitScript(() => delete HTMLElement.prototype.togglePopover);
  await person.visit("/analyse/marry");
  const menu = person.page.locator("#toolbar");
  for (const close of [
    () => person.page.keyboard.press("Escape"),
    () => person.page.mouse.click(5, 300),
    () => person.press("Turn the board"),
  ]) {
    await person.page.getByRole("button", { name: "Menu" }).click();
    await menu.waitFor();
    await close();
    await menu.waitFor({ state: "hidden" });
  }
  assert.equal(await person.page.locator("[popover]").count(), 0);
});

test("a position is pasted, and a bad one is refused with its cause", async () => {
  const person = await stage.person();
  await person.visit("/analyse/indian-chess");
  await person.press("Position");
  await person.page
    .getByLabel("Position", { exact: true })
    .and(person.page.locator("input"))
    .fill("r1,r11,i12 r12 south");
  await person.press("Analyse it");
  await person.sees("Wins at once", ".best-line");
  await person.visit("/analyse/indian-chess?position=nonsense");
  await person.sees("Impossible position", "h1");
});

test("a puzzle is solved, and the rules have drawn boards and no flags", async () => {
  const person = await stage.person();
  await person.visit("/puzzles/marry");
  await person.press("Show me");
  await person.button("Play it").press("Enter");
  await person.sees("Solved.", ".prompt");
  await person.sees("1 ✓", ".details");
  await person.press("Rules");
  assert.equal(await person.page.locator(".rules figure").count(), 2);
  assert.doesNotMatch(await person.page.locator(".rules").innerText(), /=|Kp Va \./);
});
