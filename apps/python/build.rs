//! Lets plain `cargo build` link the module on macOS, where Python's symbols must be left undefined.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    pyo3_build_config::add_extension_module_link_args();
}
