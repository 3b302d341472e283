// Lessons, review, analysis, puzzles and pictures.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { stage } from "./shared.js";
import { PHONE } from "./stage.js";

const LOST = "Game: three-musketeers\nPosition: gMg2/5/M4/5/M3g musketeers\nMusketeers: human\nGuards: random\n\nb5xa5\n";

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
  assert.ok(await person.page.evaluate(() => document.querySelector(".prompt").getBoundingClientRect().bottom <= innerHeight));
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
  assert.equal(await person.page.locator(".plot .dot.blunder").count(), 1);
  await person.press("Try again from here");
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
  assert.match(await saved(person, "Record"), /Format: 2\n.*1\. Kp\/Vp {3}# <b>Bold<\/b>\n\(\n {2}1\. Ks\/Vs\n\)/s);
  assert.match(await saved(person, "Picture"), /^<svg xmlns=.*<title>a4: majors Kp<\/title>/s);
});

test("a position is pasted, and a bad one is refused with its cause", async () => {
  const person = await stage.person();
  await person.visit("/analyse/indian-chess");
  await person.press("Position");
  await person.page.getByLabel("Position", { exact: true }).and(person.page.locator("input")).fill("r1,r11,i12 r12 south");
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
