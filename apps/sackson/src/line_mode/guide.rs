//! Guided picks, and the list of moves.

use crate::output::{self, BOLD, styled};
use anyhow::Result;
use game_core::{Pick, Seat, quote};
use game_table::{Picker, Table};

/// A longer menu is shown without its labels.
const MOST_LABELS: usize = 12;
/// A longer list is shown only on request.
const MOST_LISTED: usize = 60;

/// Asks the picker's next question.
pub(super) fn print_menu(picker: &Picker) -> Result<()> {
    let picker = &past_sole_choices(picker);
    let picks: Vec<&Pick> = picker.menu().items.iter().map(|item| &item.pick).collect();
    print_choices(&picker.menu().question, &picks)
}

/// The picker after the picks that leave no choice, short of the one that completes the move.
fn past_sole_choices(picker: &Picker) -> Picker {
    let mut ahead = picker.clone();
    while let [only] = &ahead.menu().items[..]
        && only.completes.is_none()
    {
        ahead.pick(&only.pick.id.clone());
    }
    ahead
}

/// Whether the word names a pick that is on offer.
pub(super) fn is_choice(picker: &Picker, word: &str) -> bool {
    !picker.matching(word).is_empty() || !past_sole_choices(picker).matching(word).is_empty()
}

/// Goes back to the last question that had several answers, or to the start.
pub(super) fn step_back(picker: &mut Picker) {
    while picker.back() && picker.menu().items.len() == 1 {}
}

fn print_choices(question: &str, picks: &[&Pick]) -> Result<()> {
    let says_more = |pick: &Pick| !pick.label.eq_ignore_ascii_case(&pick.id);
    if picks.len() <= MOST_LABELS && picks.iter().any(|pick| says_more(pick)) {
        let width = picks.iter().map(|pick| pick.id.len()).max().unwrap_or(0);
        output::print(question)?;
        return picks.iter().try_for_each(|pick| {
            output::print(format_args!(
                "  {}  {}",
                styled(BOLD, format!("{:width$}", pick.id)),
                pick.label
            ))
        });
    }
    let mut ids: Vec<String> =
        picks.iter().take(MOST_LISTED).map(|pick| styled(BOLD, &pick.id)).collect();
    ids.extend(
        (picks.len() > MOST_LISTED).then(|| format!("and {} more", picks.len() - MOST_LISTED)),
    );
    output::print(output::wrap(&format!("{question} {}", ids.join(" ")), "  "))
}

/// Makes the picks that a line names, and asks the next question unless they complete a move.
pub(super) fn follow(picker: &mut Picker, line: &str) -> Result<()> {
    for word in line.split(' ') {
        if picker.matching(word).is_empty() && is_choice(picker, word) {
            *picker = past_sole_choices(picker);
        }
        match picker.matching(word)[..] {
            [] if picker.completed().is_some() => {
                output::note(format_args!(
                    "The move is complete before {}, so nothing was played.",
                    quote(word)
                ));
                picker.back();
                break;
            }
            [] => {
                output::note(format_args!("{} is not one of the choices.", quote(word)));
                break;
            }
            [only] => drop(picker.pick(&only.id.clone())),
            ref several => return print_choices("Which of these?", several),
        }
    }
    if picker.completed().is_none() { print_menu(picker) } else { Ok(()) }
}

/// `moves`, `moves PREFIX`, `moves all` or `moves PREFIX all`.
pub(super) fn print_moves(table: &Table, seat: Seat, request: &str) -> Result<()> {
    let request = request.to_ascii_lowercase();
    let in_full = request.split(' ').any(|word| word == "all");
    let prefix = request.split(' ').find(|word| *word != "all").unwrap_or("");

    let game = table.game();
    let mut texts: Vec<String> =
        game.legal_moves_of(seat).iter().filter_map(|mv| game.move_text(mv).ok()).collect();
    texts.retain(|text| text.to_ascii_lowercase().starts_with(prefix));
    texts.sort_unstable();
    if texts.is_empty() {
        return output::print(if prefix.is_empty() {
            "You have no move now."
        } else {
            "No move of yours begins like that."
        });
    }
    if in_full || texts.len() <= MOST_LISTED {
        return output::print(output::wrap(&texts.join("  "), ""));
    }
    let examples: Vec<&str> =
        texts.iter().step_by(texts.len() / 5).take(5).map(String::as_str).collect();
    let narrower: String = examples[2].chars().take(prefix.chars().count() + 3).collect();
    let all = ["moves", prefix, "all"].join(" ").replace("  ", " ");
    let advice = format!(
        "{} moves, such as {}. Narrow them by a beginning (`moves {narrower}`), or type `{all}`.",
        texts.len(),
        examples.join(", ")
    );
    output::print(output::wrap(&advice, ""))
}
