// The table on a small screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { MARRY, RED_IN_NEED, RED_TO_PLAY, againstRandom, cups, sucker, titleOf } from "./records.js";
import { coveredIn, scrollingIn, smallestOf } from "./sight.js";
import { hosted, stage } from "./shared.js";
import { IN_FIREFOX, PHONE, PHONE_SIZES } from "./stage.js";

const ESSENTIALS = ".place, .prompt :is(h2, p, button, a), .request :is(p, button), .tool";

async function assertAllInView(person, what) {
  for (const size of PHONE_SIZES) {
    await person.resize(size);
    const faults = [...(await coveredIn(person.page, ESSENTIALS)), ...(await scrollingIn(person.page))];
    assert.deepEqual(faults, [], `${what} at ${size.width}×${size.height}`);
  }
  await person.resize(PHONE.viewport);
}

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

test("every game has its board and its question in view together, in the dark too", async () => {
  const person = await stage.person({ ...PHONE, colorScheme: "dark" });
  const games = await stage.games();
  assert.ok(games.length > 1);
  for (const game of games) {
    await stage.table(againstRandom(game), { [titleOf(game.view.seats[0])]: person });
    // Where seats bargain, the bots take their time, and the first turn may be long in coming.
    if (game.deals) continue;
    await person.sees("Your move", ".prompt");
    await person.pickAnything();
    await assertAllInView(person, game.name);
    assert.ok((await smallestOf(person.page, ".lit > rect:first-of-type")) >= 20, `${game.name} can be tapped`);
    await person.makeAnyMove();
  }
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

  await ada.press("Talk and rules");
  await ada.page.locator(".talk .unread").waitFor({ state: "hidden" });
  assert.ok(await ada.page.locator(".scroller").evaluate((box) => box.scrollWidth === box.clientWidth));
  await ada.press("Back to the board");

  await ada.press("Menu");
  await ada.resign();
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
