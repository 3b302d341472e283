// Functions that run in a page of the site, where they use its workers without its screens.

/** Lets the bots of a record play to the end, with no pauses, and gives the record. */
export async function playOut(record) {
  const folder = document.querySelector('script[src$="start.js"]').src;
  const { Runner } = await import(new URL("runner.js", folder));
  const { runJob } = await import(new URL("searcher.js", folder));
  const [session, searcher] = [new Runner(), new Runner()];
  let table = await session.call("upload", {}, new TextEncoder().encode(record));
  let update = await session.call("open-table", table);
  while (update.search || update.wake_at !== null) {
    const { search, wake_at } = update;
    update = await (search
      ? session.call("take", { number: search.number, report: await runJob(searcher, search.job) })
      : session.call("wake", { now: wake_at }));
    table = update.store[0] ?? table;
  }
  for (const runner of [session, searcher]) runner.end();
  return table.record;
}

/** The seconds that the bots of a record take over their next decision. The worker stays for the next call. */
export async function timeDecision(record) {
  const folder = document.querySelector('script[src$="start.js"]').src;
  const { Runner } = await import(new URL("runner.js", folder));
  const { runJob } = await import(new URL("searcher.js", folder));
  const runner = (window.timedRunner ??= new Runner());
  const { search } = await runner.call("open-table", await runner.call("upload", {}, new TextEncoder().encode(record)));
  const started = performance.now();
  await runJob(runner, search.job);
  return (performance.now() - started) / 1000;
}
