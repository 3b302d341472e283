//! The `sackson` program.

fn main() -> std::process::ExitCode {
    sackson::main()
}
