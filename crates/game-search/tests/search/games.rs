//! The searches on real games, whose hints they trust.

use crate::bots::{choose, mover};
use crate::solving::check_against_minimax;
use crate::toys::{minimax, value_of};
use african_chess::AfricanChess;
use cups::Cups;
use game_core::{Game, GameExt, Options, Rng, Viewer};
use game_search::Verdict;
use marry::Marry;

fn options<G: Game>(option: &str, value: &str) -> G::Options {
    let mut options = G::Options::default();
    options.set(option, value).unwrap();
    options
}

/// The positions of a random game.
fn random_game<G: Game>(start: &G, seed: u64) -> Vec<G> {
    let rng = &mut Rng::new(seed);
    let next = |game: &G| {
        let mut next = game.clone();
        next.apply(game.random_next(rng, &mut Vec::new())?);
        next.outcome().is_none().then_some(next)
    };
    std::iter::successors(Some(start.clone()), next).collect()
}

/// Checks the solver and alpha-beta.
fn check_endgame<G: Game>(game: G) -> Verdict {
    let (seat, choice) = (mover(&game), choose("bot:nodes=100000", &game, mover(&game), 1));
    let result = minimax(&game, seat).signum();
    assert_eq!(value_of(&game, choice.mv, seat).signum(), result, "{}", game.position_text());
    check_against_minimax(&game, "nodes=300000")
}

#[test]
fn cups_endgames_agree_with_minimax() {
    let start = Cups::start(options::<Cups>("cups", "2"));
    let endgames = (0..30).filter_map(|seed| random_game(&start, seed).into_iter().nth_back(6));
    let verdicts: Vec<_> = endgames.map(check_endgame).collect();
    assert!(verdicts.contains(&Verdict::Win) && verdicts.contains(&Verdict::Loss));
}

/// A short draw counter keeps the game finite, and tests the key that leaves it out.
#[test]
fn marry_endgames_agree_with_minimax() {
    let is_small = |game: &Marry| {
        game.view(Viewer::Spectator).places().filter(|place| !place.tokens.is_empty()).count() <= 8
    };
    let endgame = |seed| {
        let game =
            random_game(&Marry::start(Default::default()), seed).into_iter().find(is_small)?;
        Marry::parse_position(&game.position_text(), options::<Marry>("draw-after", "3")).ok()
    };
    let verdicts: Vec<_> = (0..30).filter_map(endgame).map(check_endgame).collect();
    for verdict in [Verdict::Win, Verdict::Loss, Verdict::Draw] {
        assert!(verdicts.contains(&verdict), "{verdicts:?}");
    }
}

#[test]
fn easy_takes_and_saves_touchstones() {
    let wins = |game: &AfricanChess| {
        game.outcome().is_none() && crate::bots::any(game).can_be_won_at_once()
    };
    let after = |game: &AfricanChess, mv| {
        let mut next = game.clone();
        next.play(mv).unwrap();
        next
    };
    let (mut taken, mut saved) = (0, 0);
    for (seed, game) in (0..).zip(random_game(&AfricanChess::start(Default::default()), 1)) {
        let next = after(&game, choose("bot:easy", &game, mover(&game), seed).mv);
        if wins(&game) {
            assert_eq!(next.outcome().unwrap().winners(), mover(&game).into());
            taken += 1;
        } else if wins(&next) {
            assert!(game.legal_moves().into_iter().all(|mv| wins(&after(&game, mv))));
        } else {
            saved += usize::from(wins(&after(&game, game.legal_moves()[0])));
        }
    }
    assert!(taken > 0 && saved > 0);
}
