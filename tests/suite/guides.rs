//! The guides' code is real: each block is made of pieces of source that is compiled and tested.

fn read(path: &str) -> String {
    std::fs::read_to_string(format!("{}/../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The lines without their indentation, and with the guide's name for Cups put back.
fn lines(code: &str) -> Vec<String> {
    let code = code.replace("MyCups", "Cups").replace("my-cups", "cups").replace("my_cups", "cups");
    let code = code.replace("{{Type}}", "MyBoard");
    // The guide comes to lessons, puzzles and a model only after its game is whole.
    let is_later =
        |line: &&str| [".lessons(", ".puzzles(", ".model("].iter().any(|it| line.starts_with(it));
    code.lines().map(str::trim).filter(|line| !is_later(line)).map(str::to_owned).collect()
}

fn check(guide: &str, sources: &[&str]) {
    let source = lines(&sources.iter().map(|path| read(path)).collect::<String>());
    let guide = read(guide);
    let blocks: Vec<_> =
        guide.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    assert!(blocks.len() >= 4);
    for paragraph in blocks.iter().flat_map(|block| block.split("\n\n")) {
        let wanted = lines(paragraph);
        // Imports may be fewer than the source has.
        let is_imports = wanted.iter().all(|line| line.starts_with("use "));
        let mut pieces = wanted.chunks(if is_imports { 1 } else { wanted.len() });
        let found = |piece: &[String]| source.windows(piece.len()).any(|window| window == piece);
        assert!(pieces.all(found), "this is not in {sources:?}:\n{paragraph}");
    }
}

#[test]
fn add_a_game() {
    let sources = [
        "crates/games/cups/src/lib.rs",
        "crates/games/cups/tests/rules.rs",
        "apps/xtask/template/solitaire.rs.in",
        "apps/xtask/template/cards.rs.in",
        "apps/xtask/template/board.rs.in",
        "crates/games/three-musketeers/src/lib.rs",
        "apps/kuhn-poker/src/main.rs",
    ];
    check("docs/add-a-game.md", &sources);
}

#[test]
fn write_a_frontend() {
    check("docs/write-a-frontend.md", &["apps/sackson/examples/tiny_frontend.rs"]);
}
