//! What the page's `worker.js` calls.

use crate::Worker;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
struct Instance(Worker);

#[wasm_bindgen]
#[allow(unreachable_pub, reason = "wasm-bindgen exports only methods that are `pub`")]
impl Instance {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        // Otherwise the page would learn no more than "unreachable".
        std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
        Self(Worker::default())
    }

    pub fn call(&mut self, command: &str, bytes: &[u8]) -> String {
        self.0.call(command, bytes)
    }
}
