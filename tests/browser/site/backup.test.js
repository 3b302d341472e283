// All games as one file.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { stage } from "../shared.js";
import { contentsOf } from "./packed.js";

const SAMPLE = await readFile(new URL("../../site/games-1.json", import.meta.url), "utf8");
const cards = (person) => person.page.locator(".own-table");

async function save(person) {
  await person.visit("/");
  const [file] = await Promise.all([person.page.waitForEvent("download"), person.press("Save all games")]);
  return readFile(await file.path(), "utf8");
}

async function choose(person, text) {
  await person.visit("/");
  const [chooser] = await Promise.all([person.page.waitForEvent("filechooser"), person.press("Restore games")]);
  await chooser.setFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function restore(person, text, words) {
  await choose(person, text);
  await person.sees(words, "dialog");
  await Promise.all([person.page.waitForEvent("load"), person.press("Close")]);
  await cards(person).first().waitFor();
}

test("a game asks the browser to keep its storage", async () => {
  const person = await stage.person();
  await person.page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await person.host("marry", { seats: { Minors: "bot:easy" } });
  assert.equal(await person.page.evaluate(() => window.wasAsked), true);
});

test("a stored file is restored whole, with its notes, and is saved again as it was", async () => {
  const person = await stage.person();
  await restore(person, SAMPLE, "2 games were added.");
  assert.deepEqual(JSON.parse(await save(person)), JSON.parse(SAMPLE));
  await person.follow(stage.address("/t/5f0c2b7a91d3e468"));
  await person.press("Share");
  const shared = await person.page.getByLabel("Link to the game").inputValue();
  await person.press("Move to my other device…");
  const moved = await person.page.getByLabel("Link to the whole game").inputValue();
  assert.match(contentsOf(shared), /Format: \d\nMajors: Ada\n.*A fine reply/s);
  assert.match(contentsOf(moved), /Seed: 1\nMajors: Ada\n.*A fine reply/s);
  await person.visit("/review/5f0c2b7a91d3e468");
  await person.press("Last position");
  await person.sees("A fine reply", ".study");
});

test("restoring replaces nothing, and restoring twice adds nothing", async () => {
  const person = await stage.person();
  await restore(person, SAMPLE, "2 games were added.");
  await person.follow(stage.address("/t/5f0c2b7a91d3e468"));
  await person.makeAnyMove();
  await person.reaches(4);

  const other = JSON.parse(SAMPLE);
  other.studies["/puzzles/cups"].solved = [5];
  other.studies["/analyse/cups"].record = other.studies["/analyse/cups"].record.replace("First", "Second");
  await restore(person, JSON.stringify(other), "1 game was added. 1 game was here already.");
  const once = await save(person);
  await restore(person, JSON.stringify(other), "0 games were added.");
  assert.equal(await cards(person).count(), 3);
  assert.deepEqual(JSON.parse(await save(person)), JSON.parse(once));

  const { games, studies } = JSON.parse(once);
  assert.match(games.find(({ id }) => id === "5f0c2b7a91d3e468").record, /^2\. \S+ \S+$/m);
  const copy = games.find(({ record }) => record === other.games[0].record);
  assert.match(studies[`/review/${copy.id}`].record, /A fine reply/);
  assert.deepEqual(studies["/puzzles/cups"].solved, [0, 2, 5]);
  assert.match(JSON.stringify(studies["/analyse/cups"]), /First thoughts.*Second thoughts/);
});

test("a file that is not whole is refused, and changes nothing", async () => {
  const [person, sample] = [await stage.person(), JSON.parse(SAMPLE)];
  for (const [text, words] of [
    [SAMPLE.slice(0, -20), /not a whole file/],
    ["Game: cups\n", /use “Open a record”/],
    [JSON.stringify({ ...sample, format: 2 }), /newer version/],
    [JSON.stringify({ ...sample, games: [...sample.games, { id: "x" }] }), /damaged/],
  ]) {
    await choose(person, text);
    await person.isNotified(words);
  }
  assert.deepEqual(JSON.parse(await save(person)).games, []);
});
