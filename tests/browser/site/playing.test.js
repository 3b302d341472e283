// Playing on the static site: its games, its bots, and people at one screen.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../person.js";
import { MARRY, RED_TO_PLAY, sucker } from "../records.js";
import { stage } from "../shared.js";
import { IN_FIREFOX, PHONE } from "../stage.js";
import { playOut } from "./inside.js";

const modelsFetched = () =>
  stage.site.log.filter(({ file }) => file.endsWith(".model")).map(({ file }) => file.split("/").at(-1));

test("the site has the launcher's games, the one from outside among them, and asks for nothing that it lacks", async () => {
  const person = await stage.person();
  stage.site.log = [];
  await person.visit("/");
  await person.sees("Kuhn");
  assert.deepEqual(
    await person.page.locator(".game h2").allTextContents(),
    (await stage.games()).map(({ title }) => title),
  );
  assert.deepEqual(
    stage.site.log.filter(({ bytes }) => bytes === null),
    [],
  );
});

test("in every game, easy bots give the launcher's record for a seed, and need no model", async () => {
  const person = await stage.person();
  await person.visit("/new/marry");
  stage.site.log = [];
  for (const { name, view } of await stage.games()) {
    const file = join(stage.folder, `${name}.txt`);
    const seats = view.seats.flatMap((seat) => ["--seat", `${seat.name}=bot:easy`]);
    execFileSync(stage.launcher, ["play", name, "--plain", "--seed", "5", "--save", file, ...seats], {
      stdio: "ignore",
      env: { SACKSON_DATA: stage.folder },
    });
    const start = `Game: ${name}\nSeed: 5\n${view.seats.map((seat) => `${seat.name}: bot:easy\n`).join("")}`;
    assert.equal(await person.page.evaluate(playOut, start), await readFile(file, "utf8"));
  }
  assert.deepEqual(modelsFetched(), []);
});

test("a model is fetched when a bot first needs it", async () => {
  const person = await stage.person();
  stage.site.log = [];
  await person.host("cups", { seats: { North: "bot:medium" } });
  assert.deepEqual(modelsFetched(), []);
  await person.makeAnyMove();
  await person.reaches(2);
  assert.deepEqual(modelsFetched(), ["cups.model"]);
  assert.deepEqual(await person.page.evaluate(() => window.noticesGiven), []);
});

test("the page answers while a bot thinks without end, and an undo ends its worker", { skip: IN_FIREFOX }, async () => {
  const person = await stage.person();
  await stage.table("Game: lines-of-action\nBlack: human\nWhite: bot:depth=60\n", { Black: person });
  await person.makeAnyMove();
  await until(() => person.page.workers().length === 2, "the bot has a worker");
  await person.say("Take your time.");
  await person.press("Undo");
  await person.sees("Your move", ".prompt");
  await until(() => person.page.workers().length === 1, "the bot's worker is gone");
  await person.press("Hint");
  await person.sees("A hint", ".prompt h2");
});

test("two people at one phone hand it over, and see only their own cards", async () => {
  const person = await stage.person(PHONE);
  await person.host("kuhn-poker", { seats: { North: "human" } });
  const seen = async () =>
    (await Promise.all(["south-card", "north-card"].map((id) => person.contents(id)))).map(
      (words) => !words.includes("card back"),
    );
  const takeScreen = async (name, cards) => {
    await person.sees(`Pass the screen to ${name}`, ".prompt");
    assert.deepEqual(await seen(), [false, false]);
    await person.button(`I am ${name}`).press("Enter");
    await person.sees(`Your move, ${name}`, ".prompt");
    assert.deepEqual(await seen(), cards);
  };
  await takeScreen("Ada (south)", [true, false]);
  await person.page.reload();
  await takeScreen("Ada (south)", [true, false]);
  await person.button("Check").press("Enter");
  await person.button("Confirm move").press("Enter");
  await takeScreen("North", [false, true]);
  await person.button("Check").press("Enter");
  await person.button("Confirm move").press("Enter");
  await person.sees("The game is over", ".prompt");
  await person.button("Rematch").press("Enter");
  await person.sees("Pass the screen to South", ".prompt");
});

test("people at one screen bargain, move out of turn and agree to take back", async () => {
  const person = await stage.person();
  await stage.table(sucker(RED_TO_PLAY), { Red: person });
  await person.offer("Green", "if you promise the same");
  await person.sees("Red offers Green", ".request");
  await person.press("Accept");
  await person.sees("Your move, Red", ".prompt");

  await person.pick("red-hand");
  await person.press("Switch seat");
  await person.page.locator("dialog").getByRole("button", { name: "Blue" }).click();
  await person.sees("Out of turn, Blue", ".prompt");
  await person.holds();
  await person.pick("blue-prisoners-g", "red-hand");
  await person.confirm();
  await person.sees("Your move, Red", ".prompt");

  await person.press("Undo");
  await person.press("Allow");
  await person.page.locator('.table[data-moves="0"]').waitFor();
});

test("a record goes out and comes in as a file, and a line on hosting stands for the invitation", async () => {
  const person = await stage.person();
  const record = "Game: marry\nFormat: 1\nSeed: 9\nMajors: Ada\nMinors: human\n\n1. Kp/Vp\n";
  await person.upload(`${MARRY}\nKp/Ks\n`);
  await person.isNotified(/^Line \d+: .*Kp\/Ks/);
  await person.upload(Buffer.from(`\ufeff${record.replaceAll("\n", "\r\n")}`, "utf16le"));
  await person.reaches(1);
  assert.equal(await person.download(), record.replace("Seed: 9\n", ""));
  assert.equal(await person.button("Invite").count(), 0);
  await person.press("Share");
  await person.sees("sackson serve", "dialog");
});
