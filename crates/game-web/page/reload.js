// Loads the page again if one of its scripts or styles fails to arrive. This is no module, because
// one missing module stops them all.

{
  const LONGEST_WAIT_MS = 30000;
  /** @type {number} */
  let failures = history.state?.failures ?? 0;
  let failed = false;

  const reloadLater = () => {
    const waitMs = Math.min(500 * 2 ** failures, LONGEST_WAIT_MS);
    history.replaceState({ failures: ++failures }, "");
    // Reloading while the server is down would leave the browser's own error page.
    setTimeout(
      () => fetch(location.href).then((reply) => (reply.status < 500 ? location.reload() : reloadLater()), reloadLater),
      waitMs,
    );
  };

  /** @param {Event} event */
  const onError = ({ target }) => {
    if (failed || !(target instanceof Element) || !target.matches("script, [rel=stylesheet]")) return;
    failed = true;
    reloadLater();
  };
  addEventListener("error", onError, { capture: true });
  addEventListener("load", () => failed || history.replaceState(null, ""));
}
