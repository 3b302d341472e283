//! `sackson serve` as a process. The server itself is tested in `game-web`.

use serde_json::Value;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::path::Path;
use std::process::{Child, Command, Stdio};

/// A server that is killed, without warning, when it is dropped.
struct Running {
    child: Child,
    address: String,
}

fn serve(data: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sackson"));
    command.arg("serve").env("SACKSON_DATA", data);
    command
}

impl Running {
    fn start(data: &Path) -> Self {
        let mut command = serve(data);
        command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Self { child: command.spawn().unwrap(), address: String::new() };
        let url = BufReader::new(server.child.stdout.take().unwrap()).lines().next();
        server.address = url.unwrap().unwrap().strip_prefix("http://").unwrap().to_owned();
        server
    }

    fn call(&self, line: &str, body: &str) -> Value {
        let (mut stream, mut response) =
            (TcpStream::connect(&self.address).unwrap(), String::new());
        let head = format!("{line} HTTP/1.0\r\nHost: localhost\r\nContent-Length: {}", body.len());
        stream.write_all(format!("{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        serde_json::from_str(response.lines().last().unwrap()).unwrap()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[test]
fn it_prints_a_loopback_url_and_keeps_its_tables_through_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("not/yet/there");
    let server = Running::start(&data);
    assert!(server.address.starts_with("127.0.0.1:"));
    let created = server.call("POST /api/records", "Game: marry\n\nKp/Vp Va/Ka\n");
    drop(server);

    let look = format!("GET /api/tables/{}", created["table"].as_str().unwrap());
    assert_eq!(Running::start(&data).call(&look, "")["ply"], 2);
    assert!(data.join("tables.sqlite").is_file());
}

#[test]
fn a_port_that_is_in_use_is_refused_with_advice() {
    let (folder, taken) = (tempfile::tempdir().unwrap(), TcpListener::bind("127.0.0.1:0").unwrap());
    let port = taken.local_addr().unwrap().port().to_string();
    let output = serve(folder.path()).args(["--port", &port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("in use; choose another with --port"));
}
