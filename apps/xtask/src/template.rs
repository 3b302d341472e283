use anyhow::{Context, Result};

/// A small game that a new crate starts as.
pub(crate) struct Template {
    pub(crate) source: &'static str,
    /// Its own sections of the rules page.
    rules: &'static str,
    /// The numbers of its sequences of one, two and three moves.
    perft: [u32; 3],
}

/// What a game starts as when no kind is given.
const BEANS: Template = Template {
    source: include_str!("../template/beans.rs.in"),
    rules: include_str!("../template/beans.md.in"),
    perft: [3, 9, 27],
};
const BOARD: Template = Template {
    source: include_str!("../template/board.rs.in"),
    rules: include_str!("../template/board.md.in"),
    perft: [16, 240, 3360],
};
const CARDS: Template = Template {
    source: include_str!("../template/cards.rs.in"),
    rules: include_str!("../template/cards.md.in"),
    perft: [52, 2652, 132_600],
};
const SOLITAIRE: Template = Template {
    source: include_str!("../template/solitaire.rs.in"),
    rules: include_str!("../template/solitaire.md.in"),
    perft: [21, 51, 1071],
};

impl Template {
    pub(crate) fn of_kind(kind: Option<&str>) -> Result<Self> {
        let Some(kind) = kind else { return Ok(BEANS) };
        let kinds = [("board", BOARD), ("cards", CARDS), ("solitaire", SOLITAIRE)];
        let found = kinds.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(kind));
        let (_, template) = found.with_context(|| {
            format!("there is no kind {kind:?}; the kinds are board, cards and solitaire")
        })?;
        Ok(template)
    }

    /// The crate's paths and texts, with blanks for the game's name.
    pub(crate) fn files(&self) -> [(&'static str, String); 5] {
        let page = include_str!("../template/RULES.md.in").replace("{{rules}}", self.rules);
        let tests = include_str!("../template/rules.rs.in")
            .replace("{{perft}}", &format!("{:?}", self.perft));
        [
            ("Cargo.toml", include_str!("../template/Cargo.toml.in").to_owned()),
            ("LICENSE", include_str!("../../../LICENSE").to_owned()),
            ("RULES.md", page),
            ("src/lib.rs", self.source.to_owned()),
            ("tests/rules.rs", tests),
        ]
    }
}
