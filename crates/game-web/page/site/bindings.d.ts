// `cargo site` writes bindings.js, by wasm-bindgen.

export function initSync(source: { module: WebAssembly.Module }): { __wasm_call_ctors(): void };
export class Instance {
  call(command: string, bytes: Uint8Array): string;
}
