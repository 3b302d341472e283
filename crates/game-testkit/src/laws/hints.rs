use super::{Case, repeated};
use crate::failure::{LawResult, ensure};
use crate::position::Position;
use game_core::Seat;
use game_registry::{AnyMove, Listing, Slot};

pub(super) fn hash(case: &mut Case) -> LawResult {
    let keys = |game: &Position| (game.hash_key(), game.search_key(0), game.search_key(10));
    let next = case.sample.iter().map(|mv| case.game.after(mv));
    for game in next.chain([case.game.clone()]) {
        let text = game.position_text();
        if let Ok(copy) = game.parsed(&text)
            && copy.position_text() == text
        {
            ensure!(keys(&copy) == keys(&game), "`{text}` has another hash when read from text");
        }
        let first = case.memory.positions_by_hash.entry(game.hash_key()).or_insert(text.clone());
        ensure!(*first == text, "`{first}` and `{text}` have the same hash");
    }
    Ok(())
}

pub(super) fn winning_move(case: &mut Case) -> LawResult {
    let (game, mut workspace) = (case.game, case.game.workspace());
    for seat in game.awaited().iter() {
        let own = workspace.legal_moves(Slot::ROOT, Some(seat));
        match workspace.winning_move(Slot::ROOT, seat).0.map(|mv| workspace.any_move(mv)) {
            Some(mv) => {
                let is_own = case.legal.contains(&mv) && game.actor(&mv) == seat.into();
                let wins = is_own && winner_is(seat, &game.after(&mv)) == Some(true);
                ensure!(wins, "{mv:?} is not a legal move that wins");
            }
            None => {
                let end =
                    |mv| workspace.after(Slot::ROOT, mv).outcome().map(|it| (mv, it.winners()));
                if let Some((mv, _)) = own.iter().filter_map(end).find(|it| it.1.contains(seat)) {
                    return Err(format!("it misses `{}`", workspace.move_text(Slot::ROOT, mv)));
                }
            }
        }
    }
    Ok(())
}

fn winner_is(seat: Seat, game: &Position) -> Option<bool> {
    game.outcome().map(|outcome| outcome.winners().contains(seat))
}

pub(super) fn search_hints(case: &mut Case) -> LawResult {
    let game = case.game;
    for seat in game.active_seats().iter() {
        let list = |listing| game.listed(|workspace, at| workspace.list(at, listing));
        let mut given = vec![("candidates", list(Listing::Candidates(seat)))];
        if game.awaited().contains(seat) {
            let policy = game.hinted(|workspace, at| workspace.policy(at, seat, case.rng));
            let plausible =
                game.hinted(|workspace, at| workspace.plausible_move(at, seat, case.rng));
            let solved = case.thorough.then(|| game.hinted(|it, at| it.solved_move(at, seat)));
            let deliberate =
                case.thorough.then(|| game.hinted(|it, at| it.deliberate(at, seat, case.rng)));
            ensure!(!given[0].1.is_empty(), "an awaited seat has no `candidates`");
            ensure!(plausible.is_some(), "an awaited seat has no `plausible_move`");
            given.extend([
                ("policy", Vec::from_iter(policy)),
                ("deliberate", Vec::from_iter(deliberate.flatten())),
                ("forcing_moves", list(Listing::Forcing(seat))),
                ("plausible_move", Vec::from_iter(plausible)),
                ("solved_move", Vec::from_iter(solved.flatten())),
            ]);
        }
        let is_own = |mv: &AnyMove| case.legal.contains(mv) && game.actor(mv) == seat.into();
        for (hint, moves) in given {
            if let Some(mv) = moves.iter().find(|mv| !is_own(mv)) {
                return Err(format!("`{hint}` gives {mv:?}, which the seat cannot play"));
            }
            if let Some(mv) = repeated(moves) {
                return Err(format!("`{hint}` gives {mv:?} twice"));
            }
        }
    }
    let (mut workspace, mut rated) = (game.workspace(), Vec::new());
    let moves = workspace.legal_moves(Slot::ROOT, None);
    workspace.rate(Slot::ROOT, moves, &mut rated);
    match moves.iter().zip(rated).find(|(_, rated)| rated.priority.abs() > 100) {
        Some((mv, _)) => Err(format!("the priority of {:?} is beyond 100", workspace.any_move(mv))),
        None => Ok(()),
    }
}

pub(super) fn evaluation(case: &mut Case) -> LawResult {
    for seat in case.game.seats().filter(|_| case.game.outcome().is_none()) {
        let value = case.game.evaluate(seat);
        ensure!(value.is_none_or(|value| value.abs() <= 10_000), "{value:?} is beyond 10,000");
        let form = (value.is_some(), (case.subject.features)(&case.game.0, seat));
        let first = case.memory.evaluation.get_or_insert(form.clone());
        ensure!(first.0 == form.0, "some positions have an evaluation, and others none");
        ensure!(first.1 == form.1, "the features were {:?}, and are now {:?}", first.1, form.1);
    }
    Ok(())
}

/// Looks one move ahead: the winner can keep the win, and nobody else can take it away.
pub(super) fn proven_winner(case: &mut Case) -> LawResult {
    let (game, proven) =
        (case.game, |it: &Position| it.workspace().status(Slot::ROOT).proven_winner);
    let Some(winner) = proven(game) else { return Ok(()) };
    let spoils = |mv: &AnyMove| {
        let next = game.after(mv);
        winner_is(winner, &next).or_else(|| Some(proven(&next)? == winner)) == Some(false)
    };
    let (own, others): (Vec<_>, Vec<_>) =
        game.legal_moves().into_iter().partition(|mv| game.actor(mv) == winner.into());
    let name = game.0.seat_name(winner);
    ensure!(
        !game.awaited().contains(winner) || !own.iter().all(spoils),
        "{name} is said to win, but no move keeps the win"
    );
    let spoiler = others.into_iter().find(spoils).map(|mv| game.move_text(&mv));
    spoiler.map_or(Ok(()), |text| Err(format!("{name} is said to win, but not after `{text}`")))
}
