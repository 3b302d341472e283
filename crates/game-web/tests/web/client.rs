//! A server of the test's own, and clients for it.

use game_web::{Config, Server};
use serde_json::{Value, json};
use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket};

/// Only a test that fails waits this long.
const PATIENCE: Duration = Duration::from_secs(40);

pub(crate) struct Site {
    server: Option<Server>,
    pub(crate) config: Config,
    _folder: TempDir,
}

pub(crate) struct Response {
    pub(crate) status: u16,
    pub(crate) head: String,
    pub(crate) body: String,
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) token: String,
    pub(crate) state: Value,
    /// Every message so far.
    pub(crate) heard: Vec<Value>,
    pub(crate) story: Vec<String>,
}

impl Response {
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap_or_else(|_| panic!("not JSON: {}", self.body))
    }

    #[track_caller]
    pub(crate) fn assert_refused(&self, status: u16, words: &str) {
        assert_eq!(self.status, status, "{}", self.body);
        assert!(self.json()["message"].as_str().unwrap().contains(words), "{}", self.body);
    }
}

impl Site {
    pub(crate) fn new() -> Self {
        Self::with(|_| {})
    }

    pub(crate) fn with(adjust: impl FnOnce(&mut Config)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut config = Config::new(folder.path());
        config.port = 0;
        adjust(&mut config);
        Self { server: Some(Server::start(config.clone()).unwrap()), config, _folder: folder }
    }

    /// Stops the server, runs some SQL on its database, and starts it again.
    pub(crate) fn restart_after(&mut self, sql: &str) {
        self.server = None;
        database(&self.config).execute_batch(sql).unwrap();
        self.server = Some(Server::start(self.config.clone()).unwrap());
    }

    pub(crate) fn address(&self) -> String {
        self.server.as_ref().unwrap().address().to_string()
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address()).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    pub(crate) fn request(&self, line: &str, headers: &str, body: &[u8]) -> Response {
        let head =
            format!("{line} HTTP/1.0\r\n{headers}\r\nContent-Length: {}\r\n\r\n", body.len());
        let (mut stream, mut text) = (self.connect(), Vec::new());
        // A server that refuses early may close before it has read everything.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let _ = stream.read_to_end(&mut text);
        let text = String::from_utf8(text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    pub(crate) fn get(&self, path: &str) -> Response {
        self.request(&format!("GET {path}"), "Host: localhost", b"")
    }

    pub(crate) fn post(&self, path: &str, body: impl AsRef<[u8]>) -> Response {
        self.request(&format!("POST {path}"), "Host: localhost", body.as_ref())
    }

    pub(crate) fn record(&self, client: &Client) -> Response {
        self.get(&format!("/api/tables/{}/record", client.table()))
    }

    /// The host of a new table.
    pub(crate) fn create(&self, table: Value) -> Client {
        self.host_of(&self.post("/api/tables", table.to_string()))
    }

    pub(crate) fn upload(&self, record: impl AsRef<[u8]>) -> Client {
        self.host_of(&self.post("/api/records", record))
    }

    fn host_of(&self, created: &Response) -> Client {
        assert_eq!(created.status, 201, "{}", created.body);
        let created = created.json();
        self.enter(created["table"].as_str().unwrap(), created["token"].as_str()).unwrap()
    }

    /// Someone in each of the first `N` seats, the host in the first, all up to date.
    pub(crate) fn fill<const N: usize>(&self, host: Client) -> [Client; N] {
        let (table, mut host) = (host.table().to_owned(), Some(host));
        let mut people = std::array::from_fn(|seat| {
            let mut person = host.take().unwrap_or_else(|| self.enter(&table, None).unwrap());
            person.does(json!({"type": "sit", "seat": seat, "name": format!("Person {seat}")}));
            person
        });
        people.iter_mut().for_each(Client::catch_up);
        people
    }

    pub(crate) fn gather<const N: usize>(&self, game: &str) -> [Client; N] {
        self.fill(self.create(json!({ "game": game })))
    }

    pub(crate) fn spectator(&self, beside: &Client) -> Client {
        self.enter(beside.table(), None).unwrap()
    }

    pub(crate) fn reconnect(&self, client: &Client) -> Client {
        self.enter(client.table(), Some(&client.token)).unwrap()
    }

    /// A socket on which nothing has been said yet.
    pub(crate) fn dial(&self, table: &str) -> Client {
        self.dial_route(&format!("tables/{table}"))
    }

    /// A coach's socket, on which the subject has been named.
    pub(crate) fn coach(&self, subject: Value) -> Client {
        let mut client = self.dial_route("coach");
        client.send(subject);
        client
    }

    fn dial_route(&self, route: &str) -> Client {
        let url = format!("ws://{}/api/{route}/socket", self.address());
        let (socket, _) = tungstenite::client(url, self.connect()).unwrap();
        Client { socket, token: String::new(), state: Value::Null, heard: vec![], story: vec![] }
    }

    /// Says hello, and gives the refusal if there is one.
    pub(crate) fn enter(&self, table: &str, token: Option<&str>) -> Result<Client, Value> {
        let mut client = self.dial(table);
        client.send(json!({"type": "hello", "token": token}));
        let welcome = client.next();
        client.token = welcome["token"].as_str().ok_or(welcome.clone())?.to_owned();
        client.until(|state| !state.is_null());
        Ok(client)
    }
}

pub(crate) fn database(config: &Config) -> rusqlite::Connection {
    rusqlite::Connection::open(config.data.join("tables.sqlite")).unwrap()
}

#[track_caller]
pub(crate) fn eventually(mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came true");
        std::thread::sleep(Duration::from_millis(20));
    }
}

impl Client {
    pub(crate) fn table(&self) -> &str {
        self.state["table"].as_str().unwrap()
    }

    pub(crate) fn send(&mut self, message: Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub(crate) fn next(&mut self) -> Value {
        let message: Value = loop {
            if let Message::Text(text) = self.socket.read().unwrap() {
                break serde_json::from_str(&text).unwrap();
            }
        };
        if message["type"] == "state" {
            if message["story"]["whole"] == true {
                self.story.clear();
            }
            let lines = message["story"]["lines"].as_array().unwrap();
            self.story.extend(lines.iter().map(|line| line["words"].as_str().unwrap().to_owned()));
            self.state = message.clone();
        }
        self.heard.push(message.clone());
        message
    }

    pub(crate) fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.state) {
            self.next();
        }
    }

    pub(crate) fn reply(&mut self) -> Value {
        std::iter::repeat_with(|| self.next()).find(|message| message["type"] != "state").unwrap()
    }

    pub(crate) fn ask(&mut self, request: Value) -> Value {
        self.send(request);
        self.reply()
    }

    #[track_caller]
    pub(crate) fn does(&mut self, request: Value) {
        let reply = self.ask(request);
        assert_eq!(reply["type"], "done", "{reply}");
    }

    /// Gives the refusal's message.
    #[track_caller]
    pub(crate) fn is_refused(&mut self, request: Value, code: &str) -> String {
        let reply = self.ask(request);
        assert_eq!(reply["code"], code, "{reply}");
        reply["message"].as_str().unwrap().to_owned()
    }

    /// An answer comes after the latest state.
    pub(crate) fn catch_up(&mut self) {
        self.does(json!({"type": "ping"}));
    }

    /// A request for this move at the latest ply.
    pub(crate) fn moving(&mut self, text: &str) -> Value {
        self.catch_up();
        json!({"type": "move", "ply": self.state["ply"], "text": text})
    }

    #[track_caller]
    pub(crate) fn plays(&mut self, text: &str) {
        let request = self.moving(text);
        self.does(request);
    }
}
