//! The `sackson` program, run as scripts and people run it.

mod arena;
mod commands;
mod comparing;
mod engine;
mod fairness;
mod learning;
mod line_mode;
mod outputs;
mod printing;
#[cfg(unix)]
mod programs;
mod saving;
mod training;

use sackson_catalog as _;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

const PROGRAM: &str = env!("CARGO_BIN_EXE_sackson");

/// A working folder with a data folder of its own.
struct Home(tempfile::TempDir);

struct Run {
    status: i32,
    out: String,
    err: String,
}

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split as a shell would.
    fn spawn(&self, arguments: &str) -> Child {
        let mut command = Command::new(PROGRAM);
        command.args(shlex::split(arguments).unwrap()).current_dir(self.0.path());
        command.env("HOME", self.0.path()).env("USERPROFILE", self.0.path());
        command.env("SACKSON_DATA", self.path("data")).env_remove("CLICOLOR_FORCE");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    }

    fn run(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.spawn(arguments);
        // The program may refuse its arguments, and leave without reading.
        let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }

    /// Standard output, of a run that must succeed.
    fn out(&self, arguments: &str, input: &str) -> String {
        let run = self.run(arguments, input);
        assert_eq!(run.status, 0, "{arguments}: {}", run.err);
        run.out
    }

    fn json(&self, arguments: &str) -> serde_json::Value {
        serde_json::from_str(&self.out(&format!("{arguments} --json"), "")).unwrap()
    }
}

/// Reads a running program's output up to its next prompt. `None` once it has ended.
fn next_prompt(child: &mut Child) -> Option<String> {
    use std::io::Read;
    let (mut text, mut byte) = (Vec::new(), [0]);
    while !text.ends_with(b"> ") {
        child.stdout.as_mut().unwrap().read_exact(&mut byte).ok()?;
        text.push(byte[0]);
    }
    String::from_utf8(text).ok()
}

fn type_line(child: &mut Child, line: &str) {
    writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    let flat = text.split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(flat.contains(part), "`{part}` is not in:\n{text}");
}
