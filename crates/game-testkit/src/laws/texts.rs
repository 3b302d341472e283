use super::{Case, is_id, is_line, moves};
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::{Rng, Viewer};
use game_registry::Slot;

/// Reading back in lower case also shows that no two moves differ only by case.
pub(super) fn move_text(case: &mut Case) -> LawResult {
    for mv in &case.sample {
        let text = case.game.move_text(mv);
        let undigited = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
        let like_a_number = undigited.len() < text.len() && undigited.starts_with('.');
        ensure!(
            is_id(&text) && !text.contains([',', '#']) && !text.starts_with('>') && !like_a_number,
            "a record cannot hold `{text}`: no spaces, commas or #, and no > or `1.` in front"
        );
        for written in [text.clone(), text.to_ascii_lowercase(), text.to_ascii_uppercase()] {
            let read = case.game.read_move(&written);
            ensure!(
                read.as_ref() == Ok(mv),
                "`{written}` should read as {mv:?}, but gives {read:?}"
            );
        }
    }
    Ok(())
}

/// The copy looks and plays as the position does.
fn alike(case: &Case, copy: &Position) -> LawResult {
    let (game, text) = (case.game, copy.position_text());
    ensure!(text == game.position_text(), "`{}` comes back as `{text}`", game.position_text());
    ensure!(copy.outcome() == game.outcome(), "`{text}` comes back with another outcome");
    ensure!(copy.legal_moves() == game.legal_moves(), "`{text}` comes back with other moves");
    for mv in case.sample.iter().take(3) {
        let same = copy.after(mv).position_text() == game.after(mv).position_text();
        ensure!(same, "`{text}` comes back as a position in which {mv:?} does something else");
    }
    Ok(())
}

pub(super) fn position_text(case: &mut Case) -> LawResult {
    let text = case.game.position_text();
    ensure!(is_line(&text) && text.trim() == text, "{text:?} must be one line, with no padding");
    let copy = case.game.parsed(&text).map_err(|error| format!("`{text}` is refused: {error}"))?;
    let same_view = |viewer| copy.view(viewer) == case.game.view(viewer);
    alike(case, &copy)?;
    ensure!(copy.viewers().all(same_view), "`{text}` comes back with another view");
    Ok(())
}

pub(super) fn serde(case: &mut Case) -> LawResult {
    let json = serde_json::to_string(&case.game.0).map_err(|error| error.to_string())?;
    let copy =
        serde_json::from_str(&json).map_err(|error| format!("{json} is refused: {error}"))?;
    let copy = Position(copy);
    ensure!(copy.options() == case.game.options(), "{json} comes back with other options");
    alike(case, &copy)
}

/// The text with one slip in it.
fn damaged(text: &str, rng: &mut Rng) -> String {
    const SLIPS: [&str; 14] =
        ["", "", "0", "1", "9", "255", "99999999999999999999", "-", " ", "/", "(", ":", "é", "z"];
    let mut letters: Vec<char> = text.chars().collect();
    let start = rng.below(letters.len() + 1);
    let end = (start + rng.choose(&[0, 1, 1, 2, letters.len()]).unwrap_or(0)).min(letters.len());
    let slip: Vec<char> = match rng.below(2) {
        0 => rng.choose(&letters).into_iter().collect(),
        _ => rng.choose(&SLIPS).unwrap_or_default().chars().collect(),
    };
    letters.splice(start..end, slip);
    letters.into_iter().collect()
}

pub(super) fn bad_text(case: &mut Case) -> LawResult {
    let game = case.game;
    for mv in &case.sample {
        let text = damaged(&game.move_text(mv), case.rng);
        naming(&text, || {
            ensure!(
                game.read_move(&text).ok().is_none_or(|mv| case.legal.contains(&mv)),
                "it is accepted"
            );
            Ok(())
        })?;
    }
    let whole = game.position_text();
    for _ in 0..4 {
        let text = damaged(&whole, case.rng);
        naming(&text, || {
            let Ok(game) = game.parsed(&text) else { return Ok(()) };
            moves::turn(&game)?;
            game.view(Viewer::Spectator);
            game.workspace().playout(Slot::ROOT, 20, case.rng);
            Ok(())
        })?;
    }
    Ok(())
}

/// Puts the text into the cause of a fault, also of a panic.
fn naming(text: &str, test: impl FnOnce() -> LawResult) -> LawResult {
    crate::failure::run_law("", test)
        .map_err(|failure| format!("given `{text}`: {}", failure.cause))
}
