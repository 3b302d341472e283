//! The server, as a process that can be killed.

use crate::Result;
use game_web::{Config, Server};
use std::io::{self, BufRead, BufReader};
use std::net::SocketAddr;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::{env, fs};
use tempfile::TempDir;

const SERVE: &str = "--serve";

pub(crate) struct ServerProcess {
    child: Child,
    address: SocketAddr,
    folder: TempDir,
}

/// In the second copy, serves until the first has gone. Returns whether this is that copy.
pub(crate) fn serve_if_asked() -> Result<bool> {
    let Some(folder) = env::args().skip_while(|word| word != SERVE).nth(1) else {
        return Ok(false);
    };
    let mut config = Config::new(folder);
    config.port = 0;
    config.new_tables_per_minute = crate::TABLES;
    let server = Server::start(config)?;
    println!("{}", server.address());
    io::copy(&mut io::stdin(), &mut io::sink())?;
    Ok(true)
}

impl ServerProcess {
    pub(crate) fn start() -> Result<Self> {
        // Beside the build, because the system's temporary folder may be in memory.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
        let (child, address) = spawn(folder.path())?;
        Ok(Self { child, address, folder })
    }

    pub(crate) fn address(&self) -> SocketAddr {
        self.address
    }

    pub(crate) fn kill_and_restart(&mut self) -> Result<()> {
        self.kill()?;
        (self.child, self.address) = spawn(self.folder.path())?;
        Ok(())
    }

    pub(crate) fn peak_megabytes(&self) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
        Some(peak.trim_end_matches("kB").trim().parse::<f64>().ok()? * 1024.0 / 1e6)
    }

    /// On Unix this is SIGKILL.
    fn kill(&mut self) -> io::Result<()> {
        self.child.kill()?;
        self.child.wait().map(drop)
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        let _ = self.kill();
    }
}

fn spawn(folder: &Path) -> Result<(Child, SocketAddr)> {
    let mut command = Command::new(env::current_exe()?);
    let mut child =
        command.arg(SERVE).arg(folder).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let mut line = String::new();
    BufReader::new(child.stdout.take().ok_or("no output")?).read_line(&mut line)?;
    Ok((child, line.trim().parse()?))
}
