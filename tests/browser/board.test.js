import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { AFRICAN_CHESS, cups } from "./records.js";
import { hosted, stage } from "./shared.js";
import { IN_FIREFOX, ON_SITE, PHONE } from "./stage.js";

test("an African Chess gathering is made by clicks, previewed, and animated for the opponent", hosted, async () => {
  const [white, black] = [await stage.person(), await stage.person({ reducedMotion: "no-preference" })];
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
  await white.holds("g3", "f3", "g2", "h2");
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
  // Firefox asks for reduced motion in all its windows.
  assert.equal(await black.page.evaluate(() => window.flights), IN_FIREFOX ? 0 : 4);
  assert.equal(await black.page.locator(".move-list button").textContent(), "g3+f3+g2t+h3:n@2");
});

test("picks that share a place are chosen by their labels", async () => {
  const white = await stage.person(PHONE);
  await white.upload(
    "Game: african-chess\nPosition: 6B6/13/13/13/13/13/13/13/13/13/6w6/6(Ww)6/13 w\nWhite: human\nBlack: random\n",
  );
  if (!ON_SITE) await white.press("Play White");
  await white.pick("g3", "g2");
  await white.sees("Which of these?", ".prompt");
  await white.button("Gather a piece from g2").waitFor();
  await white.press("Gather the touchstone from g2");
  await white.press("Stay on g3");
  await white.confirm();
  assert.match(await white.contents("g3"), /white gem/);
});

test("a table is set up and a move is made by keyboard alone", async () => {
  const person = await stage.person();
  const { page } = person;
  const tabTo = async (selector) => {
    for (let presses = 0; !(await person.hasFocusOn(selector)); presses += 1) {
      assert.ok(presses < 60, `Tab never reaches ${selector}`);
      await page.keyboard.press("Tab");
    }
  };
  const press = async (key, focused) => {
    await page.keyboard.press(key);
    await until(() => person.hasFocusOn(focused), `${focused} has the focus`);
  };
  await person.visit("/");
  await person.sees("Marry");
  await tabTo('h2 [href$="marry"]');
  await page.keyboard.press("Enter");
  await person.sees("Who plays?");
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
  await person.hears("Majors jump Kp from a6 over Vp to a4.");
  await until(() => person.hasFocusOn(".table[data-moves='2'] .lit"), "the focus is on the next move");
});

test("the far seat has its own side at the bottom, and anyone can turn the board", hosted, async () => {
  const [white, black] = await stage.people(["Ada", "Bo"]);
  const isAbove = async (person, one, other) =>
    (await person.place(one).boundingBox()).y < (await person.place(other).boundingBox()).y;
  await stage.table(AFRICAN_CHESS, { White: white, Black: black });
  assert.deepEqual([await isAbove(white, "g12", "g2"), await isAbove(black, "g12", "g2")], [true, false]);
  await black.press("Turn the board");
  assert.ok(await isAbove(black, "g12", "g2"));
  await black.page.reload();
  assert.ok(await isAbove(black, "g12", "g2"));

  await stage.table(cups(), { South: white, North: black });
  const topmost = (person) => person.page.locator(".panel text").first().textContent();
  assert.deepEqual([await topmost(white), await topmost(black)], ["Bo", "Ada"]);
});

test("each player sees one card, a spectator none, and the record comes at the end", hosted, async () => {
  const [south, north, spectator] = await Promise.all([0, 1, 2].map(() => stage.person()));
  const link = await south.host("kuhn-poker");
  await north.join(link, "North", "Bo");
  await spectator.page.goto(link);
  const cards = async (person) => {
    await person.reaches(1);
    return (await Promise.all(["south-card", "north-card"].map((id) => person.contents(id)))).map(
      (words) => !words.includes("card back"),
    );
  };
  assert.deepEqual(await Promise.all([south, north, spectator].map(cards)), [
    [true, false],
    [false, true],
    [false, false],
  ]);

  const record = spectator.page.getByText("Download the record");
  assert.equal(await record.count(), 0);
  for (const person of [south, north]) {
    await person.press("Check");
    await person.confirm();
  }
  await record.waitFor({ state: "attached" });
});
