// What only the static site does on each screen: it keeps a copy of itself for use offline.

import { FOLDER } from "../addresses.js";
import { notify } from "../notices.js";

/** The models that nobody has needed yet are fetched after this long, so that they hold up no first move. */
const MODELS_AFTER_MS = 5000;

// A link that differs only in its fragment loads nothing by itself.
addEventListener("hashchange", () => location.reload());

async function keepCopy() {
  const { serviceWorker } = navigator;
  const hadCopy = serviceWorker.controller !== null;
  serviceWorker.addEventListener(
    "controllerchange",
    () => hadCopy && notify("A new version is ready. It starts with the next screen."),
  );
  const registration = await serviceWorker.register(`${FOLDER}service-worker.js`, { updateViaCache: "none" });
  // An installed page can stay open for weeks. Offline, the check fails and is made another time.
  document.addEventListener("visibilitychange", () => document.hidden || registration.update().catch(() => undefined));
  await serviceWorker.ready;
  setTimeout(() => registration.active?.postMessage(import.meta.url), MODELS_AFTER_MS);
}

// Without HTTPS or without storage there is no copy, and the site works online.
addEventListener("load", () => keepCopy().catch(() => undefined));
