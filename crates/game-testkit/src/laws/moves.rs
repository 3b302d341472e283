use super::{Case, is_line, is_name, repeated};
use crate::failure::{LawResult, ensure};
use crate::position::{Position, Subject};
use game_core::{Actor, Seats, Turn};
use game_registry::{AnyMove, Listing};
use std::collections::HashSet;

pub(crate) fn turn(game: &Position) -> LawResult {
    ensure!(
        (1..=game.info().seats.len()).contains(&game.seat_count()),
        "`seat_count` is out of range"
    );
    let in_play = Seats::first_n(game.seat_count());
    if let Some(outcome) = game.outcome() {
        let reason = outcome.reason();
        ensure!((outcome.winners() - in_play).is_empty(), "a winner is not in play");
        let wins_alone = |seat| !(game.info().side_of(seat) - outcome.winners()).is_empty();
        ensure!(!outcome.winners().iter().any(wins_alone), "a seat wins without its partner");
        ensure!(is_name(reason.code) && is_line(reason.words), "{reason:?} is malformed");
        return Ok(());
    }
    let (turn, seats) = (game.waiting_for(), game.active_seats());
    ensure!(turn != Some(Turn::Seats(Seats::NONE)), "the game is not over, yet waits for nobody");
    ensure!((seats - in_play).is_empty(), "a seat that may move is not in play");
    let chance = game.is_up_to_chance().then_some(Actor::Chance);
    for actor in seats.iter().map(Actor::Seat).chain(chance) {
        let name = actor.seat().map_or("chance", |seat| game.0.seat_name(seat));
        let moves = game.listed(|workspace, at| workspace.list(at, Listing::Legal(actor)));
        ensure!(!moves.is_empty(), "the game is not over and {name} may act, but has no move");
        for mv in &moves {
            ensure!(game.actor(mv) == actor, "{name} has {mv:?}, but `actor` names someone else");
            ensure!(actor != Actor::Chance || game.weight(mv) > 0, "{mv:?} has a weight of 0");
        }
    }
    Ok(())
}

pub(super) fn unique(
    subject: Subject,
    game: &Position,
    listed: &[AnyMove],
) -> Result<HashSet<AnyMove>, String> {
    let legal: HashSet<AnyMove> = listed.iter().cloned().collect();
    if legal.len() < listed.len()
        && let Some(mv) = repeated(listed)
    {
        return Err(format!("{mv:?} is listed twice"));
    }
    ensure!((subject.appends)(&game.0), "`moves` must append the same moves every time");
    Ok(legal)
}

/// Those of `moves` that are `listed` pass the check.
pub(crate) fn accepted(game: &Position, moves: &[AnyMove], listed: &[AnyMove]) -> LawResult {
    // The default `check` lists every move, so asking about all of a long list would take too long.
    for mv in moves.iter().step_by(moves.len() / 40 + 1) {
        if let Err(refusal) = game.check_move(mv) {
            ensure!(!listed.contains(mv), "{mv:?} is listed, but refused: {refusal}");
        }
    }
    Ok(())
}

pub(super) fn refused(case: &mut Case) -> LawResult {
    let (game, strangers) = (case.game, &mut case.memory.moves);
    for _ in 0..strangers.len().min(20) {
        let (mv, written) = &strangers[case.rng.below(strangers.len())];
        if !case.legal.contains(mv) {
            let refusal =
                game.check_move(mv).err().ok_or(format!("{mv:?} is not listed, but accepted"))?;
            ensure!(is_line(&refusal.to_string()), "the refusal of {mv:?} needs one line of words");
        }
        if let Ok(read) = game.read_move(written) {
            ensure!(case.legal.contains(&read), "`{written}` is not listed, but accepted");
        }
    }
    strangers.extend(case.sample.iter().map(|mv| (mv.clone(), game.move_text(mv))));
    Ok(())
}
