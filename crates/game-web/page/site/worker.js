// A worker. It is sent the compiled WebAssembly, and then commands, which it answers in order.

import { Instance, initSync } from "./bindings.js";

/** @type {Instance | undefined} */
let instance;

addEventListener("message", ({ data }) => {
  if (instance) return postMessage(instance.call(data.command, data.bytes));
  // The games register themselves in constructors, which nothing else runs.
  initSync({ module: data }).__wasm_call_ctors();
  instance = new Instance();
});
