//! A shell that leads a process group, and kills it when its input has a line or ends. That happens
//! however we end, even by SIGKILL, and needs no signal handler.

use super::input::Input;
use std::process::{Child, Command};

pub(super) struct Watchdog {
    shell: Child,
    input: Input,
}

impl Watchdog {
    /// Puts the command in the group of a new watchdog.
    #[cfg(unix)]
    pub(super) fn over(command: &mut Command) -> Option<Self> {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;
        let mut shell = Command::new("/bin/sh")
            .args(["-c", "read line; kill -s KILL 0"])
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .ok()?;
        command.process_group(shell.id().cast_signed());
        Some(Self { input: Input::new(shell.stdin.take()?), shell })
    }

    #[cfg(not(unix))]
    pub(super) fn over(_: &mut Command) -> Option<Self> {
        None
    }

    /// Ends whatever the process started.
    pub(super) fn release(mut self) {
        // To close its input would not do, since a fork of ours may hold that open.
        let _ = self.input.write("\n");
        let _ = self.shell.wait();
    }
}
