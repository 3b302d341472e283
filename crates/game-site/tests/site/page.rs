//! Does what the page's scripts do with their two workers, but at once.

use game_site::Worker;
use serde_json::{Value, json};

pub(crate) fn try_call(worker: &mut Worker, command: Value, bytes: &[u8]) -> Result<Value, Value> {
    serde_json::from_str(&worker.call(&command.to_string(), bytes)).unwrap()
}

#[derive(Default)]
pub(crate) struct Page {
    session: Worker,
    searcher: Worker,
    now: u64,
    pub(crate) stored: Value,
    pub(crate) update: Value,
    pub(crate) state: Value,
    pub(crate) answers: Vec<Value>,
}

impl Page {
    pub(crate) fn at_table(record: &str) -> Self {
        let upload = try_call(&mut Worker::default(), json!({"upload": {}}), record.as_bytes());
        Self::reopen(upload.unwrap())
    }

    pub(crate) fn reopen(stored: Value) -> Self {
        let mut page = Self { stored: stored.clone(), ..Self::default() };
        page.perform(json!({"open-table": stored}));
        page
    }

    pub(crate) fn at_coach(subject: Value) -> Self {
        let mut page = Self::default();
        page.perform(json!({"open-coach": {"subject": subject.to_string()}}));
        page
    }

    pub(crate) fn perform(&mut self, command: Value) {
        self.update = try_call(&mut self.session, command, &[]).unwrap();
        if let Some(stored) = self.update["store"].get(0) {
            self.stored = stored.clone();
        }
        for message in self.update["messages"].as_array().unwrap() {
            match message.get("id") {
                Some(_) => self.answers.push(message.clone()),
                None => self.state = message.clone(),
            }
        }
    }

    /// Sends a request for the present ply.
    pub(crate) fn send(&mut self, mut request: Value) {
        request["ply"] = self.state["ply"].clone();
        self.perform(json!({"request": {"text": request.to_string(), "now": self.now}}));
    }

    /// The command that hands in what the wanted search finds.
    pub(crate) fn search(&mut self) -> Value {
        let search = &self.update["search"];
        let report = try_call(&mut self.searcher, json!({"run": search["job"]}), &[]).unwrap();
        json!({"take": {"number": search["number"], "report": report}})
    }

    /// Searches or waits once. Returns whether there was anything to do.
    pub(crate) fn step(&mut self) -> bool {
        if !self.update["search"].is_null() {
            let take = self.search();
            self.perform(take);
        } else if let Some(time) = self.update["wake_at"].as_u64() {
            self.now = self.now.max(time);
            self.perform(json!({"wake": {"now": self.now}}));
        } else {
            return false;
        }
        true
    }

    pub(crate) fn settle(&mut self) {
        while self.step() {}
    }
}
