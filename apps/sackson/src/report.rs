//! The JSON that the commands print. The Python package gives the same as dictionaries.

use game_core::{MoveError, OptionKind, OptionSpec, Outcome, Seat, Seats, Turn};
use game_registry::{AnyGame, AnyMove, GameKind};
use game_search::Solution;
use game_table::{Contest, Player, Standings};
use serde::Serialize;
use serde_json::{Value, json};
use std::collections::BTreeMap;

/// What `show` and `replay` say of a position.
#[derive(Serialize)]
pub(crate) struct PositionReport {
    game: &'static str,
    options: BTreeMap<&'static str, String>,
    position: String,
    to_move: Vec<&'static str>,
    outcome: Option<OutcomeReport>,
}

/// How a game ended.
#[derive(Serialize)]
pub struct OutcomeReport {
    winners: Vec<&'static str>,
    reason: &'static str,
    words: String,
    scores: Vec<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<Vec<i32>>,
}

impl PositionReport {
    /// `outcome` is given apart from the game, because a table's can be a resignation.
    pub(crate) fn new(game: &AnyGame, outcome: Option<Outcome>) -> Self {
        Self {
            game: game.info().name,
            options: game.options().into_iter().collect(),
            position: game.position_text(),
            to_move: names_to_move(game, game.waiting_for().filter(|_| outcome.is_none())),
            outcome: outcome.map(|outcome| OutcomeReport::new(game, outcome)),
        }
    }
}

impl OutcomeReport {
    /// The outcome, with the seats of this game.
    pub fn new(game: &AnyGame, outcome: Outcome) -> Self {
        let seat_count = game.seats().len();
        Self {
            winners: seat_names(game, outcome.winners()),
            reason: outcome.reason().code,
            words: outcome.sentence(game.info()),
            scores: (0..seat_count)
                .map(|seat| outcome.score(Seat::new(seat), seat_count))
                .collect(),
            points: outcome.points().map(<[i32]>::to_vec),
        }
    }
}

/// The seats whose turn it is, or `chance`.
pub fn names_to_move(game: &AnyGame, turn: Option<Turn>) -> Vec<&'static str> {
    match turn {
        Some(Turn::Chance) => vec!["chance"],
        Some(Turn::Seats(seats)) => seat_names(game, seats),
        None => Vec::new(),
    }
}

fn seat_names(game: &AnyGame, seats: Seats) -> Vec<&'static str> {
    seats.iter().map(|seat| game.seat_name(seat)).collect()
}

/// What `list` says of a game.
pub fn game_json(kind: &GameKind) -> Value {
    let info = kind.info();
    json!({
        "name": info.name,
        "title": info.title,
        "inventors": info.inventors,
        "summary": info.summary,
        "seats": kind.start().seats().iter().map(|seat| seat.name).collect::<Vec<_>>(),
        "players": kind.seat_counts(),
        "genres": info.genres,
        "minutes": info.minutes,
        "difficulty": info.difficulty,
        "source": { "name": info.source, "date": info.date, "link": info.link },
        "options": kind.options().iter().map(option_json).collect::<Vec<_>>(),
    })
}

fn option_json(spec: &OptionSpec) -> Value {
    let mut option = json!({ "name": spec.name, "default": spec.default, "about": spec.about, "note": spec.note });
    match &spec.kind {
        OptionKind::Number(range) => {
            option["min"] = range.start().to_string().into();
            option["max"] = range.end().to_string().into();
        }
        _ => option["values"] = spec.all_values().into(),
    }
    option
}

/// The result of `match`.
pub fn match_json(contest: &Contest, standings: &Standings) -> Value {
    let (game, players, seed, ratings) =
        (contest.game(), contest.players(), contest.seed, standings.ratings());
    json!({
        "game": game.info().name,
        "options": std::collections::BTreeMap::from_iter(game.options()),
        "position": game.position_text(),
        "opening": contest.opening,
        "version": env!("CARGO_PKG_VERSION"),
        "complete": contest.is_over(standings),
        "ratings": ratings.iter().map(|rating| rating.value).collect::<Vec<_>>(),
        "rating_intervals": ratings.iter().map(|rating| rating.interval).collect::<Vec<_>>(),
        "cross_table": standings.cross_table(),
        "test": standings.test(),
        "games": standings.games,
        "draws": standings.draws,
        "wins": standings.wins,
        "unfinished": standings.unfinished,
        "forfeits": standings.forfeits,
        "resignations": standings.resignations,
        "duplicates": standings.duplicates,
        "differences": standings.leads(),
        "players": players.iter().map(Player::to_string).collect::<Vec<_>>(),
        "scores": (0..players.len()).map(|player| standings.score(player)).collect::<Vec<_>>(),
        "intervals": (0..players.len()).map(|player| standings.interval(player)).collect::<Vec<_>>(),
        "points": (0..players.len()).map(|player| standings.points(player)).collect::<Option<Vec<_>>>(),
        // As text, because JavaScript would round it.
        "seed": seed.to_string(),
    })
}

/// The result of `solve`.
pub fn solution_json(game: &AnyGame, solution: &Solution) -> Result<Value, MoveError> {
    Ok(json!({
        "result": solution.verdict.name(),
        "plies": solution.plies,
    "shortest": solution.shortest,
        "line": move_texts(game.clone(), &solution.line)?,
        "seat": game.seat_name(solution.seat),
        "searched": solution.searched,
        "nodes": solution.nodes,
    }))
}

pub(crate) fn move_texts(mut game: AnyGame, line: &[AnyMove]) -> Result<Vec<String>, MoveError> {
    let text = |mv| {
        let text = game.move_text(mv)?;
        game.play(mv)?;
        Ok(text)
    };
    line.iter().map(text).collect()
}
