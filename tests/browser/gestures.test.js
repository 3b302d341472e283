// One gesture is one action, and what a click on the board means.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { AFRICAN_CHESS, MARRY, RED_TO_PLAY, sucker } from "./records.js";
import { hosted, stage } from "./shared.js";
import { IN_FIREFOX, ON_SITE, PHONE } from "./stage.js";

async function two(record, [first, second], options) {
  const [ada, bo] = await stage.people(["Ada", "Bo"], options);
  await stage.table(record, { [first]: ada, [second]: bo });
  return [ada, bo];
}

async function three() {
  const [Red, Green, Blue] = await stage.people(["Ada", "Bo", "Cy"]);
  await stage.table(sucker(RED_TO_PLAY), { Red, Green, Blue });
  return [Red, Green, Blue];
}

/** The second click comes only once the first has changed the page, as it does for a slow hand. */
async function doubleClick(target, changed) {
  await target.and(target.page().locator(":not(:disabled)")).hover();
  const { mouse } = target.page();
  await mouse.click(...(await centreOf(target)));
  await changed();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return [x + width / 2, y + height / 2];
}

const boxesOf = (person, selector) =>
  person.page.locator(selector).evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));
// Firefox's driver cannot give a click its count.
const countedClicks = { skip: IN_FIREFOX };

test("a double click makes one offer, and the other offers stay where they were", async () => {
  const [red] = await three();
  await red.openTab("Deals");
  const before = await boxesOf(red, ".terms");
  await red.page.locator(".terms").first().dblclick();
  await red.sees("Waiting for an answer", ".deals");
  assert.deepEqual(await boxesOf(red, ".terms"), before);
  await red.openTab("Talk");
  await red.settle();
  assert.equal(await red.page.locator('.story [data-kind="deal"]').count(), 1);
});

test("offers move no button, and a double click accepts only one of two", { skip: IN_FIREFOX || ON_SITE }, async () => {
  const [red, green, blue] = await three();
  await red.pick("red-hand");
  await red.sees("Where does it go?");
  const controls = ".prompt button, .place, .tool, [role=tab]";
  const before = await boxesOf(red, controls);
  await green.offer("Red", "if you promise the same");
  await red.sees("Bo (green) offers", ".request");
  await blue.offer("Red", "if you promise the same");
  await red.sees("1/2", ".request");
  assert.deepEqual(await boxesOf(red, controls), before);

  await doubleClick(red.button("Accept"), () =>
    red.page.locator(".request:has-text('Cy (blue)') .answers :enabled").first().waitFor(),
  );
  await red.settle();
  assert.equal(await red.page.locator(".story li", { hasText: "accepts" }).count(), 1);
  await red.sees("Cy (blue) offers", ".request");
});

test("the second half of a double click does not confirm a move", countedClicks, async () => {
  const [red] = await three();
  await red.pick("red-prisoners-b");
  await red.press("Kill it");
  await red.button("Confirm move").hover();
  await red.page.mouse.down({ clickCount: 2 });
  await red.page.mouse.up({ clickCount: 2 });
  await red.settle();
  assert.equal(await red.moves(), 0);
});

test("a double tap picks a place and does not let it go again", { skip: IN_FIREFOX }, async () => {
  const [ada] = await two(MARRY, ["Majors", "Minors"], PHONE);
  const [x, y] = await centreOf(ada.place("a6"));
  const device = await ada.page.context().newCDPSession(ada.page);
  // The taps carry their own times, so a busy machine cannot pull them apart.
  const now = Date.now() / 1000;
  for (const [type, after] of [
    ["touchStart", 0],
    ["touchEnd", 0.04],
    ["touchStart", 0.15],
    ["touchEnd", 0.19],
  ]) {
    await device.send("Input.dispatchTouchEvent", {
      type,
      touchPoints: type === "touchStart" ? [{ x, y }] : [],
      timestamp: now + after,
    });
  }
  await ada.press("Moves, talk and rules");
  await ada.settle();
  await ada.holds("a6");
});

test("holding Enter on a destination previews the move and does not make it", async () => {
  const [ada] = await two(MARRY, ["Majors", "Minors"]);
  await ada.pick("a6");
  await ada.page.locator('.lit[data-place="a4"]').focus();
  await ada.page.keyboard.down("Enter");
  await until(() => ada.hasFocusOn('[data-key="Confirm move"]'), "Confirm has the focus");
  for (let repeats = 0; repeats < 3; repeats += 1) await ada.page.keyboard.down("Enter");
  await ada.page.keyboard.up("Enter");
  await ada.settle();
  assert.equal(await ada.moves(), 0);
  await ada.confirm();
});

test("a second click on a destination lets it go, and Esc in a text field does not", async () => {
  const [ada] = await two(`${MARRY}\nKp/Vp Va/Ka\n`, ["Majors", "Minors"]);
  await ada.pick("a4", "a2");
  await ada.sees("Make this move?");
  await ada.page.getByLabel("Type a move").press("Escape");
  await ada.settle();
  await ada.holds("a4", "a2");

  await ada.place("a2").click();
  await ada.holds("a4");
  assert.equal(await ada.moves(), 2);
});

test("the obvious click moves, and one that cannot says why", hosted, async () => {
  const [white, black] = await two(AFRICAN_CHESS, ["White", "Black"]);
  await black.place("g11").click();
  await black.isNotified("It is not your move.");
  await white.place("g7").click();
  await white.isNotified("No move of yours begins there");

  await white.pick("g3");
  await white.place("g4").click();
  await white.sees("from g3 to g4", ".prompt");
  await white.confirm();
});

test("letting one piece go, or a stray click, keeps the rest of a gathering", async () => {
  const [white] = await two(AFRICAN_CHESS, ["White", "Black"]);
  await white.pick("g3", "f3", "f2", "h2", "h3");
  await white.holds("g3", "f3", "f2", "h2", "h3");
  await white.place("c1").click();
  await white.isNotified("another move");
  await white.holds("g3", "f3", "f2", "h2", "h3");
  await white.place("f3").click();
  await white.holds("g3", "f2", "h2", "h3");
});
