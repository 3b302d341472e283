// Hints, taking back, earlier positions, warnings, and moves that need no waiting.

import assert from "node:assert/strict";
import { test } from "node:test";
import { AFRICAN_CHESS, MARRY, RED_IN_NEED, RED_TO_PLAY, cups, sucker } from "./records.js";
import { hosted, stage } from "./shared.js";

const hasMoves = (person, moves) => person.page.locator(`.table[data-moves="${moves}"]`).waitFor();

async function twoAtMarry(moves = "") {
  const [Majors, Minors] = await stage.people(["Ada", "Bo"]);
  await stage.table(`${MARRY}\n${moves}\n`, { Majors, Minors });
  return [Majors, Minors];
}

test("a hint is previewed and can be played, and the other player hears of it", hosted, async () => {
  const [ada, bo] = await twoAtMarry();
  assert.ok(await bo.button("Hint").isDisabled());
  await ada.press("Hint");
  await ada.sees("A hint", ".prompt h2");
  await ada.page.locator(".arrow").first().waitFor();
  const words = await ada.page.locator(".prompt .question").textContent();
  await bo.hears("Ada (majors) takes a hint.");
  await ada.confirm();
  await bo.hears(words.replace("Majors", "Ada's majors"));
});

test("against a bot, undo and redo happen at once, and are told", async () => {
  const ada = await stage.person();
  await ada.host("marry", { seats: { Minors: "bot:easy" } });
  assert.ok(await ada.button("Undo").isDisabled());
  await ada.pick("a6", "a4");
  await ada.confirm();
  await hasMoves(ada, 2);
  const lines = () => ada.story();
  const story = await lines();
  await ada.press("Undo");
  await hasMoves(ada, 0);
  assert.equal(await ada.contents("a4"), "a4: empty");
  assert.match((await lines()).join("|"), /^[^|]* takes? back 2 moves\.$/);
  await ada.press("Redo");
  await hasMoves(ada, 2);
  assert.deepEqual((await lines()).slice(0, 2), story);
  await ada.hears("2 moves again.");
  await ada.makeAnyMove();
});

test("among people, taking back can be withdrawn, allowed and refused", hosted, async () => {
  const [ada, bo] = await twoAtMarry("Kp/Vp");
  await ada.press("Undo");
  await bo.sees("Ada (majors) asks to take back a move.", ".request");
  await ada.press("Withdraw");
  await bo.page.locator(".request").waitFor({ state: "hidden" });

  await ada.press("Undo");
  await bo.press("Allow");
  for (const person of [ada, bo]) await hasMoves(person, 0);

  await ada.press("Redo");
  await bo.press("Don’t allow");
  await ada.isNotified("Bo (minors) refuses");
  assert.equal(await ada.moves(), 0);
});

test(
  "earlier positions are stepped through by buttons, keys and the story, while the game goes on",
  hosted,
  async () => {
    const [ada, bo] = await twoAtMarry("Kp/Vp Va/Ka");
    await bo.press("First position");
    await bo.sees("The start", ".prompt");
    assert.equal(await bo.contents("a6"), "a6: majors Kp");
    await bo.page.keyboard.press("ArrowRight");
    await bo.sees("Move 1 of 2", ".prompt");
    await ada.pick("a4", "a2");
    await ada.confirm();
    await bo.sees("Move 1 of 3", ".prompt");
    assert.equal(await bo.contents("a4"), "a4: majors Kp");
    assert.equal(await bo.page.locator(".lit").count(), 0);

    await bo.page.locator(".move-list button", { hasText: "Va/Ka" }).click();
    await bo.sees("Move 2 of 3", ".prompt");
    await bo.press("Back to the game");
    assert.equal(await bo.contents("a4"), "a4: empty");
    await bo.makeAnyMove();
  },
);

test("an earlier position hides what it hid", hosted, async () => {
  const [South, North] = await stage.people(["Ada", "Bo"]);
  await North.join(await South.host("kuhn-poker"), "North", "Bo");
  for (const person of [South, North]) {
    await person.press("Check");
    await person.confirm();
  }
  await South.sees("Rematch");
  assert.doesNotMatch(await South.contents("north-card"), /card back/);
  await South.press("Previous position");
  await South.sees("Move 2 of 3", ".prompt");
  assert.match(await South.contents("north-card"), /card back/);
});

test("the warning of a losing move is off between people, and its switch outlasts a restart", hosted, async () => {
  const [White, Black] = await stage.people(["Ada", "Bo"]);
  await stage.table(AFRICAN_CHESS, { White, Black });
  await White.pick("g3", "f3", "g2", "h3");
  await White.press("Sow four pieces");
  await White.pick("g7", "g5");
  await White.sees("Make this move?");
  assert.equal(await White.page.locator(".warning").count(), 0);
  await White.switchTo("Warn me of a losing move", true);
  await White.sees("This lets black win at once.", ".prompt");

  await stage.killServer();
  await White.sees("Trying again", ".banner");
  await stage.startServer();
  await White.page.locator(".banner").waitFor({ state: "hidden" });
  await White.press("Back");
  await White.pick("g5");
  await White.sees("This lets black win at once.", ".prompt");
  await White.switchTo("Warn me of a losing move", false);
  await White.page.locator(".warning").waitFor({ state: "detached" });
});

test("a forced pass is made by itself for someone who asks for that", hosted, async () => {
  const [South, North] = await stage.people(["Ada", "Bo"]);
  await stage.table(cups("0,0,0,0,0,40 20,0,0,0,0,20 south"), { South, North });
  await South.button("Pass").waitFor();
  await South.switchTo("Pass for me", true);
  await North.makeAnyMove();
  await hasMoves(South, 3);
  assert.equal(await South.page.locator(".move-list").getByTitle("Ada (south) passes").count(), 2);
});

test("picks survive another seat's move while they are legal, and two seats can be asked at once", hosted, async () => {
  const [Red, Green, Blue] = await stage.people(["Ada", "Bo", "Cy"]);
  await stage.table(sucker(RED_TO_PLAY), { Red, Green, Blue });
  await Red.pick("red-hand", "new");
  await Blue.pick("blue-prisoners-g", "red-hand");
  await Green.pick("green-prisoners-r", "blue-hand");
  await Green.confirm();
  await Red.reaches(1);
  await Red.settle();
  await Red.holds("red-hand", "new");
  await Red.confirm();
  await Blue.reaches(2);
  await Blue.settle();
  await Blue.confirm();

  await stage.table(sucker(RED_IN_NEED), { Red, Green, Blue });
  for (const person of [Green, Blue]) await person.press("Refuse");
  // The last refusal defeats red, so blue's preview changes, and a click on the old one would not count.
  await Green.confirm();
  await Blue.sees("defeated", ".prompt");
  await Blue.confirm();
  await Red.sees("You are out", ".prompt");
});
