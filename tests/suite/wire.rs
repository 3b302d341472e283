//! The page's types are written from the session's.

use game_session::protocol::games::{GameDetails, GameSummary};
use game_session::protocol::messages::Message;
use game_session::protocol::news::News;
use game_session::protocol::printed_set::PrintedSet;
use std::collections::BTreeMap;
use ts_rs::{Config, TS, TypeVisitor};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/game-web/page/wire.d.ts");
const HEAD: &str =
    "// The session's JSON. `UPDATE_WIRE=1 cargo test --workspace wire` writes this file.\n";

struct Declarations(Config, BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let is_declared = T::output_path().is_some();
        if is_declared && self.1.insert(T::ident(&self.0), T::decl(&self.0)).is_none() {
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_wire() {
    let mut all = Declarations(Config::new().with_large_int("number"), BTreeMap::new());
    all.visit::<Message<'static>>();
    all.visit::<GameSummary>();
    all.visit::<GameDetails>();
    all.visit::<News>();
    all.visit::<PrintedSet>();
    let text = all.1.values().fold(HEAD.to_owned(), |text, one| text + "\n" + one + "\n");
    if std::env::var_os("UPDATE_WIRE").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    let stored = std::fs::read_to_string(FILE).unwrap();
    assert!(stored.lines().eq(text.lines()), "wire.d.ts is out of date: see its first line");
}
