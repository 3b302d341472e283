//! The part of the `secrets` law that compares a position with a viewer's guess at it.

use super::{Case, SAMPLE};
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::{Pick, Rng, Seat, Viewer};

pub(super) fn secrets(case: &mut Case) -> LawResult {
    let game = case.game;
    for viewer in game.viewers() {
        let guess = game.resampled(viewer, case.rng.next_u64());
        let text = guess.position_text();
        if text != game.position_text() {
            ensure!(game.has_secrets(), "`resample` changes a game that declares no secrets");
            case.memory.resampled = true;
            guess_fits(case, &guess, viewer)
                .map_err(|cause| format!("for {viewer:?}, `{text}` {cause}"))?;
        }
    }
    Ok(())
}

fn guess_fits(case: &mut Case, guess: &Position, viewer: Viewer) -> LawResult {
    let (game, seed) = (case.game, case.rng.next_u64());
    let look_alike = |one: &Position, other: &Position| {
        one.resampled(viewer, seed).position_text() == other.resampled(viewer, seed).position_text()
    };
    ensure!(game.parsed(&guess.position_text()).is_ok(), "is impossible");
    ensure!(guess.view(viewer) == game.view(viewer), "has another view");
    ensure!(guess.waiting_for() == game.waiting_for(), "waits for someone else");
    if let Viewer::Seat(seat) = viewer {
        let seen = |game: &Position| game.observation(seat);
        ensure!(seen(guess) == seen(game), "has other features, so `observe` shows a secret");
    }
    if let Some(seat) = game.active_seats().iter().find(|&seat| viewer == seat.into()) {
        offers_the_same(case, guess, seat)?;
        let policy =
            |game: &Position| game.hinted(|it, at| it.policy(at, seat, &mut Rng::new(seed)));
        let is_awaited = game.awaited().contains(seat);
        ensure!(!is_awaited || policy(guess) == policy(game), "has `policy` make another move");
        let deliberate =
            |game: &Position| game.hinted(|it, at| it.deliberate(at, seat, &mut Rng::new(seed)));
        let is_checked = is_awaited && case.thorough;
        ensure!(
            !is_checked || deliberate(guess) == deliberate(game),
            "has `deliberate` make another move"
        );
    }
    for mv in case.sample.iter().filter(|&mv| guess.check_move(mv).is_ok()) {
        let seen = |game: &Position| (game.move_text_for(mv, viewer), game.describe(mv, viewer));
        ensure!(seen(guess) == seen(game), "shows {mv:?} differently");
        ensure!(
            guess.reveals(mv, viewer) == game.reveals(mv, viewer)
                || !look_alike(&game.after(mv), &guess.after(mv)),
            "has {mv:?} reveal something that stays hidden"
        );
    }
    ensure!(
        look_alike(game, guess),
        "is resampled differently, so `resample` looks at what is hidden"
    );
    Ok(())
}

/// The seat's moves, the menus along one path of picks, and the refusals that it can provoke.
fn offers_the_same(case: &mut Case, guess: &Position, seat: Seat) -> LawResult {
    let game = case.game;
    let texts = |game: &Position| -> Vec<String> {
        game.legal_moves_of(seat).iter().map(|mv| game.move_text(mv)).collect()
    };
    ensure!(texts(guess) == texts(game), "offers other moves");

    let mut chosen: Vec<String> = Vec::new();
    loop {
        let menu = |game: &Position| -> (String, Vec<(Pick, bool)>) {
            let menu = game.menu(seat, &chosen.iter().map(String::as_str).collect::<Vec<_>>());
            (
                menu.question,
                menu.items.into_iter().map(|item| (item.pick, item.completes.is_some())).collect(),
            )
        };
        let (question, items) = menu(game);
        ensure!(menu(guess) == (question, items.clone()), "has another menu after {chosen:?}");
        match items.get(case.rng.below(items.len())) {
            Some((pick, false)) => chosen.push(pick.id.clone()),
            _ => break,
        }
    }

    // While others may act too, a text can be a move of theirs, which their secrets decide on.
    if game.active_seats() == seat.into() && !case.memory.moves.is_empty() {
        for _ in 0..SAMPLE {
            let (_, text) = &case.memory.moves[case.rng.below(case.memory.moves.len())];
            ensure!(
                guess.read_move(text).err() == game.read_move(text).err(),
                "refuses `{text}` in other words"
            );
        }
    }
    Ok(())
}
