import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import * as hooks from "node:test";
import { withStage } from "./stage.js";

const here = withStage(hooks);
const { test } = hooks;

async function twoAtMarry(guestName = "Bo") {
  const [host, guest] = [await here.stage.person(), await here.stage.person()];
  await guest.join(await host.host("marry"), "Minors", guestName);
  return [host, guest];
}

test("names and talk stay text", async () => {
  const [host, guest] = await twoAtMarry("<b>Bo</b>");
  await guest.page.getByLabel("Talk", { exact: true }).fill("<img src=x> &amp; <i>so on</i>");
  await guest.press("Say");
  await host.sees("<img src=x> &amp; <i>so on</i>", ".story");
  await host.sees("<b>Bo</b>", ".seats");

  await host.page.getByRole("tab", { name: "Rules" }).click();
  await guest.page.getByLabel("Talk", { exact: true }).fill("<i>Still there?</i>");
  await guest.press("Say");
  await host.sees("<i>Still there?</i>", ".notices");
  assert.equal(await host.page.locator(":is(.table, .notices) :is(b, i, img)").count(), 0);
});

test("after kill -9 the page comes back by itself, and the bot goes on", async () => {
  const host = await here.stage.person();
  await host.host("marry", { seats: { Minors: "bot:easy" } });
  await host.pick("a6", "a4");
  await host.confirm();
  await here.stage.killServer();
  await host.sees("Trying again");
  await here.stage.startServer();
  await host.page.locator(".banner").waitFor({ state: "hidden" });
  await host.sees("Your move", ".prompt");
  assert.equal(await host.contents("a4"), "a4: majors Kp");
  await host.makeAnyMove();
  await host.reaches(4);
});

test("the host hands an abandoned seat to a bot, and its owner takes it back", async () => {
  const [host, guest] = await twoAtMarry();
  await guest.page.goto("/");
  await host.sees("away", ".seats");
  await host.press("Change the player of Minors");
  await host.press("Hand over the seat");
  await host.makeAnyMove();
  await host.reaches(2);

  await guest.page.locator(".own-table").click();
  await guest.press("Take back my seat");
  await host.sees("Bo", ".seats");
  await host.makeAnyMove();
  await guest.sees("Your move", ".prompt");
});

test("resigning ends the game, and a rematch changes the seats", async () => {
  const [host, guest] = await twoAtMarry();
  await host.press("Resign");
  await host.page.locator("dialog").getByRole("button", { name: "Resign" }).click();
  await guest.sees("You win!");
  await guest.press("Rematch");
  await host.press("Join the rematch");
  await guest.sees("Your move", ".prompt");
  await host.sees("Majors to move.", ".prompt");
});

test("a record is downloaded and opened again, and a damaged one is refused", async () => {
  const [host, guest] = await twoAtMarry();
  await host.makeAnyMove();
  const record = await readFile(await host.download(), "utf8");
  await guest.upload(`${record}Kp/Ks\n`);
  await guest.sees(/^Line \d+: .*Kp\/Ks/);
  await guest.upload(record);
  await guest.reaches(1);
  assert.equal(await guest.page.locator(".story").textContent(), await host.page.locator(".story").textContent());
});

test("the new-game screen shows notes and rules, and its seats follow the options", async () => {
  const host = await here.stage.person();
  await host.page.goto("/new/african-chess");
  await host.sees("capturable", "form .note");
  await host.sees("touchstone", ".rules");
  await host.host("so-long-sucker", { options: { players: 3 } });
  assert.equal(await host.page.locator(".seat").count(), 3);
  await host.page.goto("/t/nowhere");
  await host.sees("There is no such table.");
});
