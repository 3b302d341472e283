// Makes the README's picture from the real program: `tests/browser/run picture`.

import { Stage } from "./stage.js";

const RECORD = `Game: so-long-sucker
Position: rrrb/gggy/bby/ryyy rgb,yb,grygb r:play gbyr
Red: human
Green: human
Blue: human
Yellow: human

> red offers green alliance:blue
> green accepts red
r-on-2 g-on-new to-b
> blue says I heard that.
b-on-4 to-y y-gives-r-to-r
> yellow says A present. Remember who gave it.
y-on-4
> yellow offers red rescue-pact
`;

const stage = await Stage.open();
try {
  const red = await stage.person({ viewport: { width: 1280, height: 800 } });
  await red.upload(RECORD);
  const link = await red.arrive();
  await red.join(link, "Red", "Player 1");
  for (const [index, seat] of ["Green", "Blue", "Yellow"].entries()) {
    await (await stage.person()).join(link, seat, `Player ${index + 2}`);
  }
  await red.pick("red-hand");
  await red.sees("Where does it go?");
  await red.button("Accept").click({ trial: true });
  await red.page.mouse.move(0, 0);
  await red.page.screenshot({ path: process.argv[2] });
} finally {
  await stage.close();
}
