//! `include_dir!` cannot tell Cargo when the page gains a file.

fn main() {
    println!("cargo::rerun-if-changed=page");
}
