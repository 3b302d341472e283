// Measures the site for apps/benchmark. Each line of input is a question as JSON, and gets a line in answer.

import { createInterface } from "node:readline";
import { Person } from "../person.js";
import { launchBrowser } from "../stage.js";
import { StaticHost } from "../static-host.js";
import { playOut, timeDecision } from "./inside.js";

const [host, browser] = [new StaticHost(process.env.SITE), await launchBrowser()];
await host.start();

/** A newcomer opens the first screen, presses a game's Play and moves. */
async function firstMove({ game, places }) {
  const context = await browser.newContext({ reducedMotion: "reduce" });
  const person = new Person(await context.newPage());
  // Clicking from inside leaves out the driver's own waits.
  await person.page.addInitScript(
    (steps) => {
      const next = () => {
        const step = Number(sessionStorage.step ?? 0);
        const target = document.querySelector(steps[step] ?? '.table[data-moves]:not([data-moves="0"])');
        if (target && step >= steps.length) window.movedAt ??= Date.now();
        if (!target || step >= steps.length) return;
        sessionStorage.step = step + 1;
        target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      };
      new MutationObserver(next).observe(document, { childList: true, subtree: true, attributes: true });
    },
    [`.game:has(h2 [href$="=${game}"]) .play`, ...places.map((id) => `.lit[data-place="${id}"]`)],
  );
  host.log = [];
  const opened = Date.now();
  await person.page.goto(host.url, { waitUntil: "commit" });
  await person.reaches(1);
  const seconds = ((await person.page.evaluate(() => window.movedAt)) - opened) / 1000;
  // The offline copy is begun meanwhile, so all of it counts.
  await person.page.evaluate(() => navigator.serviceWorker.ready.then(() => undefined));
  const bytes = host.log.reduce((sum, { bytes }) => sum + bytes, 0);
  await context.close();
  return { seconds, bytes };
}

let page;

async function inPage(run, record) {
  if (!page) {
    page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(host.url);
  }
  return page.evaluate(run, record);
}

const answers = {
  "first-move": firstMove,
  "play-out": (record) => inPage(playOut, record),
  decide: (record) => inPage(timeDecision, record),
};
for await (const line of createInterface(process.stdin)) {
  const [question, details] = JSON.parse(line);
  console.log(JSON.stringify(await answers[question](details)));
}
await browser.close();
await host.stop();
