// A server or a network that fails for a while.

import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./person.js";
import { coveredIn } from "./sight.js";
import { hosted, stage } from "./shared.js";
import { PHONE_SIZES } from "./stage.js";

test("after kill -9 the page comes back by itself, and meanwhile its banner covers no control", hosted, async () => {
  const host = await stage.person();
  await host.host("marry", { seats: { Minors: "bot:easy" } });
  await host.pick("a6", "a4");
  await host.confirm();
  await stage.killServer();
  await host.sees("Trying again", ".banner");
  for (const size of [...PHONE_SIZES, { width: 1280, height: 800 }]) {
    await host.resize(size);
    assert.deepEqual(await coveredIn(host.page, ".banner, .brand, .toolbar button, .tool, .place, .prompt"), []);
  }
  await stage.startServer();
  await host.page.locator(".banner").waitFor({ state: "hidden" });
  await host.sees("Your move", ".prompt");
  assert.equal(await host.contents("a4"), "a4: majors Kp");
  await host.makeAnyMove();
  await host.reaches(4);
});

test("whichever request fails during a reload, it is tried again", hosted, async () => {
  const host = await stage.person();
  await host.host("marry", { seats: { Minors: "bot:easy" } });
  const [drop, refuse] = [(route) => route.abort(), (route) => route.fulfill({ status: 502, body: "Bad gateway" })];
  const failOnce = async (path, fail, shown) => {
    let failures = 0;
    await host.page.route(
      (url) => url.pathname === path,
      (route) => (failures++ === 0 ? fail(route) : route.continue()),
    );
    await host.page.reload({ waitUntil: "commit" });
    await until(() => failures > 1, `${path} is asked for again`);
    await host.sees(shown, "main");
  };
  await failOnce("/api/games/marry", drop, "Your move");
  await failOnce("/api/server", refuse, "Your move");
  await failOnce("/page/table/story.js", drop, "Your move");
  await failOnce("/page/style/table.css", refuse, "Your move");
  await host.makeAnyMove();
  await host.visit("/");
  await failOnce("/api/games", drop, "Marry");
});
