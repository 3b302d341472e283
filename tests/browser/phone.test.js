// The table on a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { MARRY, RED_IN_NEED, RED_TO_PLAY, cups, sucker } from "./records.js";
import { assertAllInView, coveredIn, smallestOf } from "./sight.js";
import { hosted, stage } from "./shared.js";
import { IN_FIREFOX, PHONE } from "./stage.js";

/** The labels of the prompt's choices, with those that it leaves to a dialog. */
async function choicesOf(person) {
  await person.page.locator(".prompt .choice").first().waitFor({ state: "attached" });
  const more = person.page.locator(".prompt .more:visible");
  if (!(await more.count())) return person.page.locator(".prompt .choice:visible").allTextContents();
  await more.click();
  const labels = await person.page.locator("dialog button").allTextContents();
  await person.press("Cancel");
  return labels.slice(0, -1);
}

test("a card game's spaces and a sheet's boxes are large enough, and all its bids are shown", async () => {
  const person = await stage.person({ ...PHONE, colorScheme: "dark" });
  await stage.table("Game: elections\nSpades: human\nHearts: random\nClubs: random\nDiamonds: random\n", {
    Spades: person,
  });
  await person.sees("Your move", ".prompt");
  assert.ok((await smallestOf(person.page, ".space, .lit .well")) >= 36);
  await stage.table("Game: landgrab\nRed: human\nGreen: random\nBlue: random\n\nsell-c3", { Red: person });
  await person.sees("Your move", ".prompt");
  assert.equal(await person.page.locator(".prompt .choice:visible").count(), 4);
  assert.ok((await smallestOf(person.page, ".space, .lit .box")) >= 24);
  await assertAllInView(person, "a sale");
  // Firefox's driver cannot choose a colour scheme.
  if (!IN_FIREFOX)
    assert.equal(await person.page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(21, 24, 22)");
});

test("a crowded table with offers waiting is all in view", async () => {
  const person = await stage.person(PHONE);
  const record = `Game: so-long-sucker\nPosition: rb/gy/b/yr rgbyrgb,yb,gr,y,g,rb,gy,r,b r:play r\nRed: human\nGreen: random\nBlue: random\nYellow: random\n\n> yellow offers red truce\n> blue offers red rescue-pact\n`;
  await stage.table(record, { Red: person });
  await person.pick("red-hand");
  await person.sees("Where does it go?");
  await person.sees("Yellow offers", ".request");
  await assertAllInView(person, "nine piles");
  assert.equal((await choicesOf(person)).length, 10);
});

test("talk, a long word and the result are in view", hosted, async () => {
  const [ada, bo] = [await stage.person(PHONE), Object.assign(await stage.person(), { name: "W".repeat(24) })];
  await stage.table(MARRY, { Majors: ada, Minors: bo });
  const word = "W".repeat(300);
  await bo.say(word);
  await ada.sees(word, ".latest");
  await ada.sees("1", ".talk .unread");
  assert.deepEqual(await coveredIn(ada.page, ".latest p:first-child"), []);
  await assertAllInView(ada, "a long word");

  await ada.press("Moves, talk and rules");
  await ada.page.locator(".talk .unread").waitFor({ state: "hidden" });
  assert.ok(await ada.page.locator(".scroller:has(.story)").evaluate((box) => box.scrollWidth === box.clientWidth));
  await ada.press("Back to the board");

  await ada.resign();
  await ada.press("See the board");
  await ada.sees(`${bo.name} (minors) wins`, ".prompt");
  await assertAllInView(ada, "the result");
});

test("every choice is offered in words", hosted, async () => {
  const [ada, bo, cy] = await stage.people(["Ada", "Bo", "Cy"], PHONE);
  await stage.table(sucker(RED_IN_NEED), { Green: ada, Red: bo, Blue: cy });
  assert.deepEqual(await choicesOf(ada), ["Refuse", "A red prisoner"]);
  await ada.press("A red prisoner");
  await ada.holds("green-prisoners-r");
  assert.deepEqual(await choicesOf(ada), ["Kill it", "Rescue red", "Give it to blue"]);

  await stage.table(sucker(RED_TO_PLAY), { Green: ada, Red: bo, Blue: cy });
  await ada.pick("green-prisoners-r");
  await ada.holds("green-prisoners-r");
  assert.deepEqual(await choicesOf(ada), ["Kill it", "Give it to red", "Give it to blue"]);

  await stage.table(cups("36,1,0,2,1,0 40,0,0,0,0,0 south"), { South: ada, North: bo });
  const sowings = [1, 2, 3, 4].map((beans) => `Sow ${beans} from the stock`);
  assert.deepEqual((await choicesOf(ada)).sort(), ["Empty cup 3", "Empty cup 4", ...sowings]);
  await ada.page.locator(".prompt .more").click();
  await ada.page.locator("dialog").getByRole("button", { name: "Empty cup 4" }).click();
  await ada.confirm();
});

test("a stack on a grid shows its height", async () => {
  const person = await stage.person(PHONE);
  const position = "8/1(rrggr)4r1/1ggrrgg1/1rrggrr1/1ggrrgg1/1rrggrr1/1ggrrgg1/8 0 0 red 0";
  await stage.table(`Game: focus\nPosition: ${position}\nRed: human\nGreen: random\n`, { Red: person });
  const count = person.place("b7").locator(".tally");
  assert.equal(await count.textContent(), "5");
  await until(async () => (await count.boundingBox())?.height >= 13, "the count is large enough to read");
  assert.equal(await person.place("g7").locator(".tally").count(), 0);
});
