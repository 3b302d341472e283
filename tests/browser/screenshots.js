// Pictures of every game with a move in the making: `tests/browser/run screenshots FOLDER`.

import { join } from "node:path";
import { titleOf } from "./records.js";
import { PHONE_SIZES, Stage } from "./stage.js";

const stage = await Stage.open("kuhn-poker");
try {
  for (const { name, view } of await stage.games()) {
    const people = await stage.people(view.seats.map((_, seat) => `Player ${seat + 1}`));
    const titles = view.seats.map(titleOf);
    await stage.table(
      `Game: ${name}\n${titles.map((title) => `${title}: human\n`).join("")}`,
      Object.fromEntries(titles.map((title, seat) => [title, people[seat]])),
    );
    const mover = await Promise.any(people.map((person) => person.sees("Your move", ".prompt").then(() => person)));
    await mover.pickAnything();
    await mover.page.mouse.move(0, 0);
    for (const size of [...PHONE_SIZES, { width: 1280, height: 800 }]) {
      await mover.resize(size);
      await mover.page.screenshot({ path: join(process.argv[2], `${name}-${size.width}x${size.height}.png`) });
    }
    await stage.clear();
  }
} finally {
  await stage.close();
}
