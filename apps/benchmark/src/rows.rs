//! What is measured, and against which target.

use crate::contest::{Pairing, Rival};
use crate::peers::{Minimax, OpenSpiel, repository};
use crate::report::{Figure, Target};
use crate::{last_release, laws, learned, panel, proofs, site, speed, strangers, teacher};
use anyhow::Result;
use lines_of_action::LinesOfAction;
use sackson_catalog as _;
use std::time::Duration;

pub(crate) const OPENING_PLIES: usize = 2;
const LINES_OF_ACTION: &str = "lines-of-action";

/// Each game, its target against plain `mcts`, the milliseconds for a move, and the games to play.
const AGAINST_MCTS: [(&str, f64, u64, u64); 5] = [
    ("african-chess", 0.9, 20, 100),
    (LINES_OF_ACTION, 0.9, 10, 100),
    ("focus", 0.9, 10, 60),
    ("marry", 0.7, 10, 100),
    ("cups", 0.7, 10, 100),
];

/// Each level's row: the stronger player, the weaker, and the games to play. A player that looks
/// one move ahead stands in for a beginner. `hard` gets a small part of its time and one thread, so
/// its score here is a floor.
const LADDER: [(&str, &str, &str, u64); 3] = [
    ("easy", "bot:depth=1,model=none", "bot:easy", 100),
    ("medium", "bot:medium", "bot:easy", 100),
    ("hard", "bot:hard,time=50ms", "bot:medium", 40),
];

pub(crate) struct Row {
    pub(crate) name: String,
    pub(crate) target: Target,
    /// It takes a number of games to play instead of its own.
    pub(crate) measure: Box<dyn Fn(Option<u64>) -> Result<Figure>>,
}

pub(crate) fn all() -> Vec<Row> {
    let mut rows = vec![
        ratio("speed/plies-open-spiel", 150.0, || {
            speed::plies_against(LINES_OF_ACTION, "lines_of_action")
        }),
        ratio("speed/simulations-open-spiel", 150.0, speed::simulations_against_open_spiel),
        ratio("speed/plies-checkers", 20.0, || speed::plies_against("issys-checkers", "checkers")),
        ratio("speed/plies-go", 2.0, || speed::plies_against("go-connection", "go(board_size=10)")),
        ratio("speed/plies-cpp", 0.7, speed::plies_against_cpp),
        ratio("speed/threads-alpha-beta", 1.8, speed::time_to_depth_on_two_threads),
        ratio("speed/threads-mcts", 1.8, speed::simulations_on_two_threads),
        ratio("python/play", 3.0, || speed::in_python("play", "moves")),
        ratio("python/batch", 10.0, || speed::in_python("batch", "moves")),
        ratio("python/workers", 1.7, || speed::in_python("workers", "games")),
        against_peer("open-spiel", 0.98, 100, 100, |time| Ok(Box::new(OpenSpiel::start(time)?))),
        against_peer("minimax", 0.55, 10, 200, |time| {
            Ok(Box::new(Minimax::<LinesOfAction>::new(time)))
        }),
    ];
    for (game, target, milliseconds, games) in AGAINST_MCTS {
        let (ours, rival) =
            (without_model(milliseconds), Rival::Computer(timed("mcts", milliseconds)));
        rows.push(share(
            format!("mcts/{game}"),
            target,
            Pairing { game, ours, rival, games, opening: OPENING_PLIES },
        ));
    }
    rows.extend(learned::rows());
    for (level, ours, below, games) in LADDER {
        for (game, ..) in AGAINST_MCTS {
            let contest = Pairing {
                game,
                ours: ours.to_owned(),
                rival: Rival::Computer(below.to_owned()),
                games,
                // The lower level varies its own play, and random plies can lose a game outright.
                opening: 0,
            };
            rows.push(share(format!("levels/{level}/{game}"), 0.75, contest));
        }
    }
    let measure = Box::new(|_| speed::slowest_answer("bot:hard"));
    rows.push(Row { name: "levels/answer".to_owned(), target: Target::Seconds(2.0), measure });
    rows.extend(strangers::rows());
    rows.extend(panel::rows());
    rows.extend(proofs::rows());
    rows.extend(teacher::rows());
    rows.extend(site::rows());
    rows.push(laws::row());
    rows.extend(last_release::rows());
    rows
}

/// Without those that this program registers for its own rows.
pub(crate) fn stock_games() -> impl Iterator<Item = &'static game_registry::GameKind> {
    game_registry::games()
        .into_iter()
        .filter(|kind| repository().join("crates/games").join(kind.info().name).exists())
}

pub(crate) fn timed(player: &str, milliseconds: u64) -> String {
    format!("{player}:time={milliseconds}ms")
}

/// For the rows that measure the search itself.
fn without_model(milliseconds: u64) -> String {
    format!("{},model=none", timed("bot", milliseconds))
}

fn ratio(name: &str, least: f64, measure: fn() -> Result<Figure>) -> Row {
    Row {
        name: name.to_owned(),
        target: Target::Ratio(least),
        measure: Box::new(move |_| measure()),
    }
}

pub(crate) fn share(name: String, least: f64, contest: Pairing) -> Row {
    Row { name, target: Target::Share(least), measure: Box::new(move |games| contest.play(games)) }
}

fn against_peer(
    peer: &str,
    least: f64,
    milliseconds: u64,
    games: u64,
    start: crate::peers::Start,
) -> Row {
    let rival = Rival::Peer(start, Duration::from_millis(milliseconds));
    let contest = Pairing {
        game: LINES_OF_ACTION,
        ours: without_model(milliseconds),
        rival,
        games,
        opening: OPENING_PLIES,
    };
    share(format!("peer/{peer}"), least, contest)
}
