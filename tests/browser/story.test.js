// The story, and being told what matters.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { MARRY, RED_IN_NEED, RED_TO_PLAY, cups, sucker } from "./records.js";
import { coveredIn } from "./sight.js";
import { hosted, stage } from "./shared.js";
import { PHONE, PHONE_SIZES } from "./stage.js";

const CHATTER = "> south says Hello.\n".repeat(40);

function showsLastLine(person) {
  return until(
    async () => (await coveredIn(person.page, ".story li:last-child")).length === 0,
    "the story shows its last line",
  );
}

test("names and talk stay text", hosted, async () => {
  const [host, guest] = await stage.people(["Ada", "<b>Bo</b>"]);
  await stage.table(MARRY, { Majors: host, Minors: guest });
  await guest.say("<img src=x> &amp; <i>so on</i>");
  await host.hears("<img src=x> &amp; <i>so on</i>");
  await host.sees("<b>Bo</b>", ".seats");

  await host.openTab("Rules");
  await guest.say("<i>Still there?</i>");
  await host.isNotified("<b>Bo</b> (minors): “<i>Still there?</i>”");
  assert.equal(await host.page.locator(":is(.table, .notices) :is(b, i, img):not(.brand img)").count(), 0);
});

test("the story follows the moves, through a change of tab and of size", hosted, async () => {
  const [south, north] = await stage.people(["Ada", "Bo"]);
  await stage.table(`${cups()}\n${CHATTER}`, { South: south, North: north });
  for (let round = 0; round < 4; round += 1) {
    await south.makeAnyMove();
    await south.openTab("Rules");
    await north.makeAnyMove();
    await south.reaches(2 * round + 2);
    for (const person of [south, north]) await person.openTab("Talk");
    await north.resize({ width: 1280 - 20 * round, height: round % 2 ? 800 : 620 });
    for (const person of [south, north]) await showsLastLine(person);
  }
});

test("the story follows when a phone is turned, and its lines are broken anew", async () => {
  const [south] = await stage.people(["Ada"], PHONE);
  const wordy = "> south says This line is too long for an upright phone, but only just.\n".repeat(30);
  await stage.table(`Game: cups\nSouth: human\nNorth: random\n\n${wordy}`, { South: south });
  await south.press("Moves, talk and rules");
  await south.openTab("Talk");
  for (const size of [...PHONE_SIZES, PHONE.viewport]) {
    await south.resize(size);
    await showsLastLine(south);
  }
});

test("talk that is out of sight leaves an unread mark until it is seen", hosted, async () => {
  const [south, north] = await stage.people(["Ada", "Bo"]);
  await stage.table(`${cups()}\n${CHATTER}`, { South: south, North: north });
  const mark = south.page.locator("[role=tab] .unread");
  await south.openTab("Talk");
  await north.say("Seen at once.");
  await south.hears("Seen at once.");
  assert.ok(await mark.isHidden());

  await south.openTab("Rules");
  await north.say("One.");
  await north.say("Two.");
  await mark.getByText("2").waitFor();
  await south.openTab("Talk");
  await mark.waitFor({ state: "hidden" });

  await south.page.locator(".scroller:has(.story)").evaluate((box) => box.scrollTo(0, 0));
  await north.say("Three.");
  await mark.getByText("1").waitFor();
  assert.equal(await south.page.locator(".scroller:has(.story)").evaluate((box) => box.scrollTop), 0);
  await south.press("New talk ↓");
  await showsLastLine(south);
  await mark.waitFor({ state: "hidden" });
});

test("an offer on your own move is followed, and whoever made it is told that it is declined", hosted, async () => {
  const [Red, Green, Blue] = await stage.people(["Ada", "Bo", "Cy"]);
  await stage.table(sucker(RED_TO_PLAY, CHATTER.replaceAll("south", "blue")), { Red, Green, Blue });
  await Green.offer("Red", "if you promise the same");
  await Red.hears("offers red");
  await Red.openTab("Talk");
  await showsLastLine(Red);
  await Red.press("Decline");
  await Green.isNotified("declines");
});

test("a betrayal and a defeat are told, and the betrayal stays listed behind many later promises", hosted, async () => {
  const pairs = [
    ["green", "blue"],
    ["green", "red"],
    ["blue", "red"],
  ];
  const deal = (from, to, terms) => `> ${from} offers ${to} ${terms}\n> ${to} accepts ${from}\n`;
  const later = [
    ...pairs.map(([from, to]) => deal(from, to, "truce")),
    ...pairs.map(([from, to], index) => deal(from, to, `alliance:${["red", "blue", "green"][index]}`)),
    deal("green", "blue", "rescue-pact"),
  ];
  const [Red, Green, Blue] = await stage.people(["Ada", "Bo", "Cy"]);
  await stage.table(sucker(RED_IN_NEED, deal("green", "red", "rescue-pact") + later.join("")), { Red, Green, Blue });

  await Green.press("Refuse");
  await Green.sees("This breaks your promise to rescue red.", ".prompt");
  await Green.confirm();
  await Red.isNotified(/Green.*promise/);
  await Blue.press("Refuse");
  await Blue.confirm();
  await Red.isNotified("You are out of the game.");
  await Red.sees("You are out", ".prompt");
  await Blue.sees("out", ".seat:has-text('Ada')");

  await Blue.openTab("Deals");
  await Blue.sees("Broken", ".deals li:has-text('Bo (green): to rescue red')");
  assert.ok((await Blue.page.locator(".standing:not(.open)").count()) > 12);
});
