// Games over days: the first screen, notifications, clocks, and a seat on another device.

import assert from "node:assert/strict";
import { test } from "node:test";
import jsQR from "jsqr";
import { until } from "./person.js";
import { MARRY } from "./records.js";
import { hosted, stage } from "./shared.js";

test("the first screen and the title say where it is your move, and what is unread", hosted, async () => {
  const [ada, bo] = await stage.people(["Ada", "Bo"]);
  await stage.table(MARRY, { Majors: ada, Minors: bo });
  await bo.visit("/");
  await bo.sees("Your unfinished games");
  await ada.makeAnyMove();
  await ada.say("Over to you.");

  await bo.page.reload();
  await bo.sees("1 unread", "section:has-text('Waiting for you')");
  assert.equal(await bo.page.title(), "● A game waits for you · 1 unread · Sackson");
  await bo.page.locator(".own-table", { hasText: "Your move" }).click();
  await bo.sees("1", "[role=tab] .unread");
  await bo.page.reload();
  await bo.sees("1", "[role=tab] .unread");
  assert.equal(await bo.page.title(), "● Your move · 1 unread · Marry · Sackson");
  await bo.openTab("Talk");
  await until(async () => (await bo.page.title()) === "● Your move · Marry · Sackson", "the talk is read");

  await bo.visit("/");
  await ada.resign();
  await ada.press("Rematch");
  await ada.sees("Waiting for Bo", ".request");
  await bo.page.reload();
  await bo.sees("Rematch offered", ".own-table");
});

test("with leave, a page that is out of sight notifies", hosted, async () => {
  const [ada, bo] = await stage.people(["Ada", "Bo"]);
  await bo.page.addInitScript(() => {
    document.hasFocus = () => false;
    window.notified = [];
    window.Notification = class {
      static permission = "default";
      static requestPermission = async () => (this.permission = "granted");
      constructor(title, { body }) {
        window.notified.push(`${title}: ${body}`);
      }
    };
  });
  await stage.table(MARRY, { Majors: ada, Minors: bo });
  await ada.say("Not heard of.");
  await bo.hears("Not heard of.");
  await bo.switchTo("Notify me", true);
  await ada.makeAnyMove();
  await bo.sees("Your move", ".prompt");
  assert.deepEqual(await bo.page.evaluate(() => window.notified), ["Marry: Your move"]);
});

test("a clock counts down, and neither a reload nor the device's date turns it", async () => {
  const person = await stage.person();
  await person.host("marry", { seats: { Minors: "bot:easy" }, clock: "3+2" });
  const seconds = async () => {
    const [minutes, rest] = (await person.page.locator(".near .clock").textContent()).split(":");
    return 60 * minutes + Number(rest);
  };
  await until(async () => (await seconds()) <= 177, "time passes");
  await person.page.addInitScript(() => (Date.now = () => 4e12));
  await person.page.reload();
  const left = await seconds();
  assert.ok(left <= 179 && left > 120, `${left} s are left`);
  assert.equal(await person.page.locator(".far .clock").count(), 0);
});

test("a QR code takes a seat with its secrets to another device, and the table's link does not", hosted, async () => {
  const [south, north, phone, stranger] = await stage.people(["Ada", "Bo", "Ada", "Cy"]);
  const link = await south.host("kuhn-poker");
  await north.join(link, "North", "Bo");
  await south.press("Move to another device");
  const side = 300;
  const pixels = await south.page.locator(".qr").evaluate((code, side) => {
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    const { x, width } = code.viewBox.baseVal;
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "black";
    pen.scale(side / width, side / width);
    pen.translate(-x, -x);
    pen.fill(new Path2D(code.firstChild.getAttribute("d")));
    return [...pen.getImageData(0, 0, side, side).data].filter((_, index) => index % 4 === 0);
  }, side);
  const scanned = jsQR(Uint8ClampedArray.from(pixels.flatMap((grey) => [grey, grey, grey, 255])), side, side).data;

  await stranger.follow(await phone.follow(scanned));
  for (const person of [phone, stranger]) await person.reaches(1);
  assert.equal(await phone.contents("south-card"), await south.contents("south-card"));
  assert.match(await stranger.contents("south-card"), /card back/);
});
