// A finger on a phone, which plays at random but with a seed. It needs Chromium.

/** Runs in the page. Waits until it differs from `before`, and says what can be touched. */
function lookAround({ before, patience }) {
  const centresOf = (selector) =>
    [...document.querySelectorAll(selector)]
      .map((element) => [element, (element.querySelector(":scope > rect") ?? element).getBoundingClientRect()])
      .filter(([, box]) => box.width > 0)
      .map(([element, { x, y, width, height }]) => ({
        x: x + width / 2,
        y: y + height / 2,
        isBare: element.matches(".bare"),
      }));
  const look = () => {
    const { ply, phase } = document.querySelector(".table").dataset;
    const prompt = document.querySelector(".prompt").textContent;
    return {
      sign: [ply, prompt, document.querySelectorAll(".chosen").length].join(),
      ply: Number(ply),
      isOver: phase === "over",
      isBusy: prompt.startsWith("Sending"),
      mover: document.querySelector(".seat.awaited strong")?.firstChild.textContent,
      hasBegun: document.querySelector(".prompt .back") !== null,
      isLifted: document.querySelector(".lifted") !== null,
      confirm: centresOf('[data-key="Confirm move"]'),
      buttons: centresOf(".prompt .choice"),
      dials: document.querySelector(".dial input")?.value === "0" ? centresOf(".dial input") : [],
      places: centresOf(".lit:not(.chosen)"),
      others: centresOf(".place:not(.lifted)"),
    };
  };
  return new Promise((resolve) => {
    const finish = (seen) => {
      watcher.disconnect();
      resolve(seen);
    };
    const check = () => {
      const seen = look();
      if (seen.sign !== before && !seen.isBusy) finish(seen);
    };
    const watcher = new MutationObserver(check);
    watcher.observe(document, { subtree: true, childList: true, attributes: true });
    setTimeout(() => finish(look()), patience);
    check();
  });
}

export class Finger {
  drags = 0;
  /** The touches carry their own times, so that none is taken for half of a double tap. */
  time = Date.now() / 1000;
  seed = 1;

  static async of(person) {
    return Object.assign(new Finger(), {
      page: person.page,
      device: await person.page.context().newCDPSession(person.page),
    });
  }

  oneOf(things) {
    this.seed = (this.seed * 48271) % 2147483647;
    return things[this.seed % things.length];
  }

  look(before = "", patience = 1000) {
    return this.page.evaluate(lookAround, { before, patience });
  }

  touch(type, ...touchPoints) {
    this.time += type === "touchStart" ? 0.5 : 0.03;
    const points = touchPoints.map(({ x, y }) => ({ x, y }));
    return this.device.send("Input.dispatchTouchEvent", { type, touchPoints: points, timestamp: this.time });
  }

  tap(spot) {
    return Promise.all([this.touch("touchStart", spot), this.touch("touchEnd")]);
  }

  /** Drags what is on a place to one that then lights up, or taps it if it cannot be dragged. */
  async drag(from, seen) {
    await Promise.all([this.touch("touchStart", from), this.touch("touchMove", { x: from.x + 12, y: from.y + 12 })]);
    const lifted = await this.look(seen.sign, 100);
    if (!lifted.isLifted) return this.touch("touchCancel").then(() => this.tap(from));
    const to = lifted.hasBegun ? (this.oneOf(lifted.places) ?? from) : this.oneOf(lifted.others);
    await Promise.all([this.touch("touchMove", to), this.touch("touchEnd")]);
    this.drags += 1;
    seen.sign = to === from ? seen.sign : lifted.sign;
  }

  /** Does one thing towards a move, and gives what is seen then. */
  async act(seen) {
    // A dial is turned up half-way, or an auction would go on for hundreds of moves.
    const [first] = [...seen.confirm, ...seen.dials.filter(() => this.oneOf([true, false]))];
    const choice = first ?? this.oneOf([...seen.buttons, ...seen.places]);
    const mayDrag =
      seen.places.includes(choice) && !choice.isBare && !seen.hasBegun && this.oneOf([true, false, false]);
    if (choice) await (mayDrag ? this.drag(choice, seen) : this.tap(choice));
    return this.look(seen.sign);
  }
}
