use crate::{BLUE, RED, position};
use game_core::{Game, GameExt, Hints, Rng, Seat};
use game_registry::AnyGame;
use game_search::{Bot, Stop};
use so_long_sucker::{Move, SoLongSucker};
use std::collections::HashMap;

/// Exhaustive search over every move of the awaited seat, its gifts and kills included.
#[derive(Default)]
struct Exhaustive(HashMap<SoLongSucker, Seat>);

impl Exhaustive {
    fn winner(&mut self, game: &SoLongSucker) -> Seat {
        if let Some(winner) = game
            .outcome()
            .and_then(|outcome| outcome.winners().first())
            .or(self.0.get(game).copied())
        {
            return winner;
        }
        let seat = game.turn().seats().first().unwrap();
        let moves = game.legal_moves_of(seat);
        let wins = moves
            .into_iter()
            .any(|mv| !is_endless_gift(game, mv) && self.winner(&GameExt::after(game, mv)) == seat);
        let winner = if wins { seat } else { rival(seat) };
        self.0.insert(game.clone(), winner);
        winner
    }
}

/// A chip of a defeated colour could be handed to and fro for ever. Giving it is no better than
/// killing it, which is searched, since the receiver may kill it at once.
fn is_endless_gift(game: &SoLongSucker, mv: Move) -> bool {
    ["gives-g", "gives-y"].iter().any(|gift| game.move_text(mv).contains(gift))
}

fn rival(seat: Seat) -> Seat {
    if seat == RED { BLUE } else { RED }
}

/// Every set of alternating piles within these numbers of red and blue chips, with what each leaves.
fn pile_sets(shapes: &[String], red: usize, blue: usize) -> Vec<(Vec<String>, usize, usize)> {
    let Some((shape, others)) = shapes.split_first() else { return vec![(Vec::new(), red, blue)] };
    let mut sets = pile_sets(others, red, blue);
    if let (Some(red), Some(blue)) =
        (red.checked_sub(shape.matches('r').count()), blue.checked_sub(shape.matches('b').count()))
    {
        let with_one_more = |(piles, red, blue): (Vec<String>, _, _)| {
            ([piles, vec![shape.clone()]].concat(), red, blue)
        };
        sets.extend(pile_sets(shapes, red, blue).into_iter().map(with_one_more));
    }
    sets
}

/// All positions of red against blue with at most `most` chips of each colour, and blue to play.
fn two_colour_positions(most: usize) -> Vec<SoLongSucker> {
    let shapes: Vec<String> = (1..=2 * most)
        .flat_map(|height| ["rb", "br"].map(|pair| pair.repeat(most)[..height].to_owned()))
        .collect();
    let splits = |chips: usize| {
        (0..=chips).flat_map(move |one| (0..=chips - one).map(move |other| (one, other)))
    };
    let or_dash = |text: String| if text.is_empty() { "-".to_owned() } else { text };
    let hand = |red: usize, blue: usize| or_dash("r".repeat(red) + &"b".repeat(blue));
    let mut positions = Vec::new();
    for (piles, red, blue) in pile_sets(&shapes, most, most) {
        for ((red_own, red_held), (blue_own, blue_held)) in
            splits(red).flat_map(|reds| splits(blue).map(move |blues| (reds, blues)))
        {
            if blue_own + red_held > 0 {
                let (reds, blues) = (hand(red_own, blue_held), hand(red_held, blue_own));
                positions.push(position(&format!(
                    "{reds}/x/{blues}/x {} b:play rb",
                    or_dash(piles.join(","))
                )));
            }
        }
    }
    positions
}

#[test]
fn the_rules_give_the_published_result() {
    let (positions, mut search) = (two_colour_positions(4), Exhaustive::default());
    assert_eq!(positions.len(), 2433);
    assert_eq!(positions.iter().filter(|game| search.winner(game) == BLUE).count(), 1168);
    for game in positions {
        assert_eq!(
            SoLongSucker::hints().proven_winner(&game),
            Some(search.winner(&game)),
            "{}",
            game.position_text()
        );
    }
}

/// A random endgame of red against blue, with chips of all four colours.
fn mixed_position(rng: &mut Rng, in_hands: usize) -> SoLongSucker {
    loop {
        let mut chips = |count| {
            (0..count)
                .map(|_| rng.choose(&['r', 'r', 'b', 'b', 'g', 'y']).unwrap())
                .collect::<String>()
        };
        let (red, blue, piles) =
            (chips(in_hands / 2), chips(in_hands - in_hands / 2), [chips(1), chips(2)].join(","));
        if let Ok(game) = SoLongSucker::parse_position(
            &format!("{red}/x/{blue}/x {piles} b:play rb"),
            Default::default(),
        ) {
            return game;
        }
    }
}

#[test]
fn even_the_easy_bot_never_throws_away_a_win() {
    let (mut rng, mut search, mut wins_kept) = (Rng::new(5), Exhaustive::default(), 0);
    let mut starts = two_colour_positions(3);
    starts.extend((0..60).map(|index| mixed_position(&mut rng, 2 + index % 4)));
    let bot = Bot::new("bot:easy".parse().unwrap());
    for mut game in starts {
        let winner = search.winner(&game);
        while let Some(seat) = game.waiting_for().and_then(|turn| turn.seats().first()) {
            let mv = if seat == winner {
                wins_kept += 1;
                let any = AnyGame::new(game.clone());
                let choice = bot.choose(&any, seat, &mut rng, &Stop::new()).unwrap();
                game.read_move(&any.move_text(&choice.mv).unwrap()).unwrap()
            } else {
                game.random_next(&mut rng, &mut Vec::new()).unwrap()
            };
            let (text, next) = (game.position_text(), GameExt::after(&game, mv));
            assert_eq!(search.winner(&next), winner, "{} in {text}", game.move_text(mv));
            game = next;
        }
    }
    assert!(wins_kept > 1000, "only {wins_kept} moves were checked");
}

#[test]
fn with_eight_chips_in_hand_the_search_finds_a_win_for_exactly_one_side() {
    let mut rng = Rng::new(6);
    for _ in 0..20 {
        let mut game = mixed_position(&mut rng, 8);
        let winner =
            if SoLongSucker::hints().solved_move(&game, BLUE).is_some() { BLUE } else { RED };
        while let Some(seat) = game.waiting_for().and_then(|turn| turn.seats().first()) {
            let solved = SoLongSucker::hints().solved_move(&game, seat);
            assert_eq!(solved.is_some(), seat == winner, "{}", game.position_text());
            game.apply(
                solved
                    .or_else(|| {
                        SoLongSucker::hints().plausible_move(&game, seat, &mut rng, &mut Vec::new())
                    })
                    .unwrap(),
            );
        }
        assert_eq!(game.outcome().unwrap().winners(), winner.into());
    }
}
