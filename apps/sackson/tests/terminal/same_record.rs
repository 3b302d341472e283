//! One game with talk, deals, a betrayal, undo and redo, played through each of the three frontends.

use super::{SACKSON, Terminal};
use serde_json::{Value, json};
use std::io::Write;
use std::net::TcpStream;
use std::process::{Command, Stdio};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

const START: &str = "\
Game: so-long-sucker
Format: 3
Options: players=3
Position: rrrb/ggg/bbb - r:play r
Red: human
Green: human
Blue: human

";

const PLAYED: &str = "\
> red says Trust me.
> red offers green alliance:blue
> green accepts red
> red says Oops.
> red undoes a move
1. r-on-new to-g
> red undoes a move
> red redoes a move
1... g-on-1
";

fn folder_with_start() -> TempDir {
    let data = TempDir::new().unwrap();
    std::fs::write(data.path().join("game.txt"), START).unwrap();
    data
}

fn saved(data: &TempDir) -> String {
    game_table::load(&data.path().join("game.txt")).unwrap().record_without_seed()
}

#[test]
fn in_line_mode() {
    let data = folder_with_start();
    let mut command = Command::new(SACKSON);
    command.args(["resume", "game.txt"]).current_dir(&data).env("SACKSON_DATA", data.path());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = "say Trust me.\noffer green alliance:blue\naccept\nr-gives-b-to-b\nsay Oops.\nundo\n\
                 r-on-new\nto-g\nundo\nredo\ng-on-1\n";
    child.stdin.take().unwrap().write_all(lines.as_bytes()).unwrap();
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(saved(&data), [START, PLAYED].concat());
}

#[test]
fn at_the_full_screen_table() {
    let data = folder_with_start();
    let mut terminal = Terminal::sackson(&["resume", "game.txt"], &data);
    terminal.expect("Which chip?").keys("talk\rTrust me.\roffer\r\r").click("against blue");
    terminal
        .expect("Red to green")
        .keys("accept\rr-gives-b-to-b\r")
        .expect("This breaks your promise");
    terminal.keys("\rtalk\rOops.\rundo\r").expect("Green and blue: do you agree?").keys("\r");
    terminal.keys("r-on-new\r\rto-g\r\rundo\r\rredo\r\rg-on-1\r\rquit\r");
    assert!(terminal.finish().success());
    assert_eq!(saved(&data), [START, PLAYED].concat());
}

/// A connection to the server, and its latest state.
struct Client(WebSocket<TcpStream>, Value);

impl Client {
    fn send(&mut self, message: &Value) -> Value {
        self.0.send(Message::text(message.to_string())).unwrap();
        loop {
            let Message::Text(text) = self.0.read().unwrap() else { continue };
            match serde_json::from_str::<Value>(&text).unwrap() {
                state if state["type"] == "state" => self.1 = state,
                reply => return reply,
            }
        }
    }

    fn does(&mut self, mut request: Value) {
        self.send(&json!({"type": "ping"}));
        request["ply"] = self.1["ply"].clone();
        request["request"] = self.1["take_back"]["request"]["number"].clone();
        assert_eq!(self.send(&request)["type"], "done", "{request}");
    }
}

#[test]
fn on_the_server() {
    let data = TempDir::new().unwrap();
    let mut config = game_web::Config::new(data.path());
    config.port = 0;
    let server = game_web::Server::start(config).unwrap();
    let call = |line: &str, body: &str| {
        let mut stream = TcpStream::connect(server.address()).unwrap();
        let length = body.len();
        write!(
            stream,
            "{line} HTTP/1.0\r\nHost: localhost\r\nContent-Length: {length}\r\n\r\n{body}"
        )
        .unwrap();
        std::io::read_to_string(stream).unwrap().split_once("\r\n\r\n").unwrap().1.to_owned()
    };
    let created: Value = serde_json::from_str(&call("POST /api/records", START)).unwrap();
    let path = format!("/api/tables/{}", created["table"].as_str().unwrap());
    let mut people = [0, 1, 2].map(|seat| {
        let stream = TcpStream::connect(server.address()).unwrap();
        let socket = tungstenite::client(format!("ws://localhost{path}/socket"), stream).unwrap().0;
        let mut person = Client(socket, Value::Null);
        person.send(&json!({"type": "hello"}));
        person.does(json!({"type": "sit", "seat": seat, "name": "Someone"}));
        person
    });

    let say = |text| json!({"type": "say", "text": text});
    let play = |text| json!({"type": "move", "text": text});
    let agreed = |kind| {
        let consent = json!({"type": "consent", "accept": true});
        [(0, json!({"type": kind})), (1, consent.clone()), (2, consent)]
    };
    let script = [
        &[(0, say("Trust me.")), (0, json!({"type": "offer", "to": 1, "terms": "alliance:blue"}))]
            [..],
        &[(1, json!({"type": "answer", "offer": 0, "accept": true}))],
        &[(0, play("r-gives-b-to-b")), (0, say("Oops."))],
        &agreed("undo"),
        &[(0, play("r-on-new")), (0, play("to-g"))],
        &agreed("undo"),
        &agreed("redo"),
        &[(1, play("g-on-1"))],
    ]
    .concat();
    script.into_iter().for_each(|(seat, request)| people[seat].does(request));
    assert_eq!(call(&format!("GET {path}/record"), ""), START.replace("human", "Someone") + PLAYED);
}
