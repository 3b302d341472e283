// axe-core on every screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { MARRY, RED_TO_PLAY, sucker } from "./records.js";
import { stage } from "./shared.js";
import { ON_SITE, PHONE } from "./stage.js";

async function assertAccessible({ page }, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].target}`),
    [],
  );
}

for (const [manner, options] of [
  ["at a desk", {}],
  ["on a phone in the dark", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`no screen has a fault that axe-core finds, ${manner}`, async () => {
    const person = await stage.person(options);
    const check = (screen) => assertAccessible(person, screen);
    await stage.table(
      sucker(RED_TO_PLAY, "> green offers red truce\n> blue says Hello.\n").replaceAll(
        /(?<=(Green|Blue): )human/g,
        "random",
      ),
      { Red: person },
    );
    await person.sees("offers", ".request");
    await check("a table");
    await person.pick("red-hand", "new");
    await person.sees("Make this move?");
    await check("a preview");
    if (options.viewport) await person.press("Moves, talk and rules");
    for (const tab of ["Talk", "Deals", "Rules"]) {
      await person.openTab(tab);
      await check(tab);
    }
    await person.press("Menu");
    await check("the menu");
    for (const dialog of ["Settings", ON_SITE ? "Share" : "Move to another device"]) {
      await person.press(dialog);
      await person.page.locator("dialog").waitFor();
      await check(dialog);
      await person.press("Close");
    }

    await person.host("marry");
    await check("a new table");
    await person.follow(await stage.create(`${MARRY}\nKp/Vp Va/Ka\n> majors resigns\n`, person));
    await check("a result");
    await person.page.getByRole("link", { name: "Review" }).click();
    await person.page.locator(".summary-table").waitFor();
    await check("a review");
    for (const [path, words] of [
      ["/?search=marry", "Your finished games"],
      ["/new/marry", "Who plays?"],
      ["/learn/marry", "Lesson 1"],
      ["/puzzles/marry", "Show me"],
      ["/analyse/marry", "The start"],
      ["/print/marry", "to cut out"],
      ["/t/nowhere", "Choose a game"],
    ]) {
      await person.visit(path);
      await person.sees(words);
      await check(path);
    }
  });
}
