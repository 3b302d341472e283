// The site's copy of itself: offline, installed, and across a change of version.

import assert from "node:assert/strict";
import { cp, mkdir, readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { until } from "../person.js";
import { stage } from "../shared.js";
import { IN_FIREFOX } from "../stage.js";

const WITH_COPY = { serviceWorkers: "allow" };
const VERSION = (await readdir(process.env.SITE)).find((name) => /^[\da-f]{16}$/.test(name));
const MODELS = await readdir(join(process.env.SITE, VERSION, "models"));

/** The addresses in each of the browser's caches. Opening one that has just been dropped makes it anew, empty. */
async function copiesOf(person) {
  const list = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
  const copies = await person.page.evaluate(`caches.keys().then((names) => Promise.all(names.map(${list})))`);
  return copies.filter((copy) => copy.length > 0);
}

function hasWholeCopy(person, version) {
  const isWhole = (copy) => MODELS.every((model) => copy.some((url) => url.endsWith(`${version}/models/${model}`)));
  return until(
    () => copiesOf(person).then((copies) => copies.length === 1 && isWhole(copies[0])),
    `only ${version} is kept`,
  );
}

/** The site as a later build would have it, with another word on its first screen. */
async function nextVersion(version) {
  const folder = join(stage.folder, version);
  await cp(process.env.SITE, folder, { recursive: true });
  await rename(join(folder, VERSION), join(folder, version));
  const edit = async (file, before, after) =>
    writeFile(join(folder, file), (await readFile(join(folder, file), "utf8")).replaceAll(before, after));
  for (const file of ["index.html", "service-worker.js"]) await edit(file, VERSION, version);
  await edit(`${version}/page/lobby/games.js`, "Games from", "More games from");
  return folder;
}

test("after one look at the first screen, the site can be installed, and plays and teaches offline", async (context) => {
  const person = await stage.person(WITH_COPY);
  await person.visit("/");
  await hasWholeCopy(person, VERSION);
  if (!IN_FIREFOX) {
    const device = await person.page.context().newCDPSession(person.page);
    const { installabilityErrors } = await device.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
    await device.send("Network.clearBrowserCache");
  }
  await stage.site.stop();
  context.after(() => stage.site.start());

  await person.host("focus", { seats: { Green: "bot:medium" } });
  await person.makeAnyMove();
  await person.reaches(2);
  assert.deepEqual(await person.page.evaluate(() => window.noticesGiven), []);
  await person.visit("/learn/cups");
  await person.sees("Lesson 1");
});

test("a new version waits for the next screen, the open game goes on, and the old copy is dropped", async (context) => {
  const person = await stage.person(WITH_COPY);
  await person.visit("/");
  await hasWholeCopy(person, VERSION);
  await person.host("cups", { seats: { North: "bot:medium" } });

  const version = "0123456789abcdef";
  stage.site.folder = await nextVersion(version);
  context.after(() => (stage.site.folder = process.env.SITE));
  await person.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await person.isNotified("A new version is ready.");
  // The bot's worker and its model are files of the old version, which the host no longer has.
  await person.makeAnyMove();
  await person.reaches(2);
  assert.deepEqual((await person.page.evaluate(() => window.noticesGiven)).slice(1), []);

  await person.page.locator(".brand").click();
  await person.sees("More games from");
  await hasWholeCopy(person, version);
  await person.page.locator(".own-table").click();
  await person.reaches(2);
});

test("another project at the same local address is shown at once", async (context) => {
  const person = await stage.person(WITH_COPY);
  await person.visit("/");
  await hasWholeCopy(person, VERSION);
  stage.site.folder = join(stage.folder, "another");
  context.after(() => (stage.site.folder = process.env.SITE));
  await mkdir(stage.site.folder);
  await writeFile(join(stage.site.folder, "index.html"), "<!doctype html><h1>Another project</h1>");

  await person.page.goto(stage.address("/"));
  await person.sees("Another project", "h1");
  assert.deepEqual(await copiesOf(person), []);
  assert.equal(await person.page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length), 0);
});
