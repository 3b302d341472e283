import assert from "node:assert/strict";
import * as hooks from "node:test";
import { PHONE, withStage } from "./stage.js";

const here = withStage(hooks, "kuhn-poker");
const { test } = hooks;

test("an African Chess gathering is made by clicks, previewed, and animated for the opponent", async () => {
  const [white, black] = [await here.stage.person(), await here.stage.person({ reducedMotion: "no-preference" })];
  await black.join(await white.host("african-chess"), "Black", "Bo");
  await black.page.evaluate(() => {
    window.flights = 0;
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...parts) {
      window.flights += 1;
      return animate.apply(this, parts);
    };
  });

  await white.pick("g3", "f3", "g2", "h2");
  await white.place("h2").and(white.page.locator(".chosen")).waitFor();
  await white.press("Back");
  await white.pick("h3");
  await white.press("Sow four pieces");
  await white.pick("g7", "g5");
  await white.sees("White sows four pieces north from g3 to g7.", ".prompt");
  assert.equal(await white.contents("g5"), "g5: white gem");
  assert.equal(await white.page.locator(".arrow").count(), 4);
  assert.equal(await black.contents("g5"), "g5: empty");

  await white.confirm();
  await black.page.locator('[data-place="g5"] .jewel').waitFor();
  assert.equal(await black.page.evaluate(() => window.flights), 4);
  assert.equal(await black.page.locator(".story li").getAttribute("title"), "g3+f3+g2t+h3:n@2");
});

test("picks that share a place are chosen by their labels", async () => {
  const white = await here.stage.person(PHONE);
  await white.upload("Game: african-chess\nPosition: 6B6/13/13/13/13/13/13/13/13/13/6w6/6(Ww)6/13 w\nWhite: human\nBlack: random\n");
  await white.press("Play White");
  await white.pick("g3", "g2");
  await white.button("Gather a piece from g2").waitFor();
  await white.press("Gather the touchstone from g2");
  await white.press("Stay on g3");
  await white.confirm();
  assert.match(await white.contents("g3"), /white gem/);
});

test("a table is set up and a move is made by keyboard alone", async () => {
  const person = await here.stage.person();
  const { page } = person;
  const tabTo = async (selector) => {
    for (let presses = 0; !(await page.locator(`${selector}:focus`).count()); presses += 1) {
      assert.ok(presses < 20, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  const press = async (key, focused) => {
    await page.keyboard.press(key);
    await page.locator(`${focused}:focus`).waitFor();
  };
  await page.goto("/");
  await person.sees("Marry");
  await tabTo('[href="/new/marry"]');
  await page.keyboard.press("Enter");
  await person.sees("Who plays?");
  await tabTo("#seat-1");
  await page.keyboard.press("ArrowDown");
  await tabTo("[type=submit]");
  await page.keyboard.press("Enter");
  await person.arrive();

  await tabTo('[data-place="a6"]');
  await press("ArrowDown", '[data-place="a2"]');
  await press("Home", '[data-place="a6"]');
  await press("Enter", '[data-place="c6"]');
  await press("Escape", '[data-place="a6"]');
  await press("Enter", '[data-place="c6"]');
  await press("ArrowRight", '[data-place="a4"]');
  await press("Enter", '[data-key="Confirm move"]');
  await page.keyboard.press("Enter");
  await person.sees("Majors jump Kp from a6 over Vp to a4.", ".story");
  await page.locator(".table[data-ply='2'] .lit:focus").waitFor();
});

test("every game can be played on a phone in the dark, within the screen's width", async () => {
  const person = await here.stage.person({ ...PHONE, colorScheme: "dark" });
  const games = await (await fetch(`${here.stage.url}/api/games`)).json();
  assert.ok(games.length >= 7);
  for (const { name, view } of games) {
    await person.upload(`Game: ${name}\n${view.seats.map((seat, index) => `${seat.name}: ${index ? "random" : "human"}\n`).join("")}`);
    await person.page.getByRole("button", { name: /^Play / }).click();
    // Where chance picks who starts, the first turn may be long in coming; any other game shows a move.
    await person.page.locator('.table[data-phase="playing"]').waitFor();
    if (view.seats.length === 2) {
      await person.sees("Your move", ".prompt");
      await person.makeAnyMove();
    }
    assert.equal(await person.page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width, name);
  }
  assert.equal(await person.page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 24, 22)");
});

test("each player sees one card, a spectator none, and the record comes at the end", async () => {
  const [south, north, spectator] = await Promise.all([0, 1, 2].map(() => here.stage.person()));
  const link = await south.host("kuhn-poker");
  await north.join(link, "North", "Bo");
  await spectator.page.goto(link);
  const cards = async (person) => {
    await person.reaches(1);
    return (await Promise.all(["south-card", "north-card"].map((id) => person.contents(id)))).map((words) => !words.includes("card back"));
  };
  assert.deepEqual(await Promise.all([south, north, spectator].map(cards)), [[true, false], [false, true], [false, false]]);

  const record = spectator.page.getByRole("link", { name: "Record" });
  assert.equal(await record.count(), 0);
  for (const person of [south, north]) {
    await person.press("Check");
    await person.confirm();
  }
  await record.waitFor();
});
