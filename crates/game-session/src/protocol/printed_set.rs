//! All that goes into a set to print. The page's `print/` scripts lay it out.

use super::equipment::{Equipment, Piece};
use super::rules_page;
use crate::state::explained;
use crate::{OptionInForce, RulesBoard};
use game_core::{View, Viewer};
use game_registry::{AnyGame, GameKind};
use serde::Serialize;

/// These sections of a rules page are of use only at a computer.
const LEFT_OUT: [&str; 2] = ["Options", "Notation"];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PrintedSet {
    title: &'static str,
    inventors: &'static str,
    citation: String,
    link: &'static str,
    options_in_force: Vec<OptionInForce>,
    rules_html: String,
    /// For each `board` block of those rules, in order.
    figures: Vec<Option<RulesBoard>>,
    start: View,
    /// The board and the sheets, with nothing on them.
    blank: View,
    pub pieces: Vec<Piece>,
}

impl PrintedSet {
    pub fn of(kind: &GameKind, start: &AnyGame) -> Self {
        let (info, equipment, usual) = (start.info(), Equipment::of(start), kind.start().options());
        let changed = start.options().into_iter().filter(|option| !usual.contains(option));
        let is_printed =
            |section: &&str| !LEFT_OUT.contains(&section.lines().next().unwrap_or_default().trim());
        let rules = info.rules.split("\n## ").filter(is_printed).collect::<Vec<_>>().join("\n## ");
        let view = start.view(Viewer::Spectator);
        Self {
            title: info.title,
            inventors: info.inventors,
            citation: info.citation(),
            link: info.link,
            options_in_force: explained(info.name, &changed.collect()),
            rules_html: rules_page::to_html(&rules),
            figures: rules_page::figures(kind, &rules),
            blank: equipment.blank(view.clone()),
            pieces: equipment.into_pieces(&view),
            start: view,
        }
    }
}
