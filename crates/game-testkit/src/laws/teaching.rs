//! The lessons and puzzles that a game ships agree with its rules.

use super::after;
use crate::failure::{LawResult, ensure};
use game_core::{Attempt, Game, GameExt, Ledger, Lesson, LessonTask, Options};
use game_search::{Settings, Stop, sole_win};
use serde::Deserialize;
use std::collections::BTreeMap;

/// So many of a task's right moves are followed to the lesson's end.
const FOLLOWED: usize = 12;
/// Ten times what `sackson puzzles` allows for a proof.
const PUZZLE_NODES: u64 = 4_000_000;

#[derive(Deserialize)]
struct Puzzle {
    options: BTreeMap<String, String>,
    position: String,
    plies: usize,
    line: Vec<String>,
}

pub(crate) fn lessons<G: Game>() -> LawResult {
    Lesson::parse_all(G::INFO.lessons)?.iter().try_for_each(|lesson| {
        check_lesson::<G>(lesson).map_err(|cause| format!("in `{}`, {cause}", lesson.title))
    })
}

pub(crate) fn puzzles<G: Game>() -> LawResult {
    if G::INFO.puzzles.is_empty() {
        return Ok(());
    }
    let puzzles: Vec<Puzzle> =
        serde_json::from_str(G::INFO.puzzles).map_err(|error| error.to_string())?;
    puzzles.iter().try_for_each(|puzzle| {
        check_puzzle::<G>(puzzle).map_err(|cause| format!("in `{}`, {cause}", puzzle.position))
    })
}

fn set_up<'s, G: Game>(
    settings: impl Iterator<Item = (&'s String, &'s String)>,
    position: Option<&str>,
) -> Result<G, String> {
    let mut options = G::Options::default();
    for (name, value) in settings {
        options.set(name, value).map_err(|error| error.to_string())?;
    }
    let game = position.map_or(Ok(G::start(options)), |text| G::parse_position(text, options));
    game.map_err(|error| format!("the position is impossible: {error}"))
}

fn played<G: Game>(mut game: G, moves: &[String]) -> Result<G, String> {
    for text in moves {
        game.play_text(text).map_err(|error| format!("`{text}` is refused: {error}"))?;
    }
    Ok(game)
}

fn check_lesson<G: Game>(lesson: &Lesson) -> LawResult {
    let options = lesson.options.iter().map(|(name, value)| (name, value));
    let game: G = set_up(options, lesson.position.as_deref())?;
    for [from, to, terms] in &lesson.deals {
        let seat = |name| G::INFO.parse_seat(name).map_err(|error| error.to_string());
        let (offers, to) = (Ledger::default().possible_offers(&game, seat(from)?), seat(to)?);
        let is_possible = offers.iter().any(|it| it.to == to && it.terms.text(&G::INFO) == *terms);
        ensure!(is_possible, "{from} cannot offer `{terms}`");
    }
    check_tasks(&game, &lesson.tasks, true)
}

/// Every pattern must have a use `on_main_line`, which is the one of the moves that are shown.
fn check_tasks<G: Game>(game: &G, tasks: &[LessonTask], on_main_line: bool) -> LawResult {
    let Some((task, later)) = tasks.split_first() else { return Ok(()) };
    let text = &task.right[0];
    let shown = game.read_move(text).map_err(|error| format!("`{text}` is refused: {error}"))?;
    ensure!(game.move_text(shown) == *text, "`{text}` is written `{}`", game.move_text(shown));
    let seat = game.actor(shown).seat().ok_or(format!("`{text}` is a move of chance"))?;
    let attempts = game.legal_moves_of(seat).into_iter().map(|mv| (mv, Attempt::of(game, mv)));
    let (right, wrong): (Vec<_>, Vec<_>) = attempts.partition(|(_, it)| task.accepts(it));
    for (_, attempt) in &wrong {
        ensure!(!attempt.wins, "`{}` wins, and is called wrong", attempt.text);
        ensure!(task.correction(attempt).is_some(), "nothing is said to `{}`", attempt.text);
    }
    let rights = task.right.iter().map(|pattern| (pattern, &right));
    let wrongs = task.wrong.iter().flat_map(|(patterns, _)| patterns).map(|it| (it, &wrong));
    for (pattern, moves) in rights.chain(wrongs).filter(|_| on_main_line) {
        ensure!(moves.iter().any(|(_, it)| it.fits(pattern)), "`{pattern}` stands for no move");
    }
    let others = right.iter().map(|(mv, _)| *mv).filter(|&mv| mv != shown).take(FOLLOWED);
    [shown].into_iter().chain(others).try_for_each(|mv| {
        check_tasks(&played(after(game, mv), &task.then)?, later, on_main_line && mv == shown)
    })
}

fn check_puzzle<G: Game>(puzzle: &Puzzle) -> LawResult {
    let game: G = set_up(puzzle.options.iter(), Some(&puzzle.position))?;
    let solver = game.waiting_for().and_then(|turn| turn.first().seat());
    ensure!(puzzle.line.len() == puzzle.plies, "the line does not have {} moves", puzzle.plies);
    let outcome = played(game.clone(), &puzzle.line)?.outcome();
    let is_won = outcome.zip(solver).is_some_and(|(it, seat)| it.winners().contains(seat));
    ensure!(is_won, "the line does not end in a win for the seat to move");
    let limits = Settings::default().with_nodes(PUZZLE_NODES).with_depth(puzzle.plies as u32);
    let win = sole_win(&game, &limits, &Stop::new())
        .ok_or("it is not proved that just one first move wins in so many moves")?;
    let first = game.move_text(win.line[0]);
    ensure!(
        (&first, win.line.len()) == (&puzzle.line[0], puzzle.plies),
        "the quickest win begins with `{first}`, and takes {} plies",
        win.line.len()
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use three_musketeers::ThreeMusketeers;

    const POSITION: &str = "1M3/g4/M4/5/M4 guards";

    #[test]
    fn each_flaw_of_a_lesson_is_named() {
        let sound = format!(
            "Lesson: L\nPosition: {POSITION}\nTask: T\nRight: a4-a5\nWrong: W\nThen: b5xa5\nDone: D"
        );
        let check = |text: &str| check_lesson::<ThreeMusketeers>(&Lesson::parse_all(text)?[0]);
        assert_eq!(check(&sound), Ok(()));
        for (sound_part, flawed, cause) in [
            ("1M3", "1M4", "the position is impossible"),
            ("Right: a4-a5", "Right: a4-a3", "`a4-a3` is refused"),
            ("Right: a4-a5", "Right: a4-a5 c*", "`c*` stands for no move"),
            ("Wrong: W\n", "", "nothing is said to `a4-b4`"),
            ("b5xa5", "b5xc5", "`b5xc5` is refused"),
            ("Task: T", "Deal: guards musketeers truce\nTask: T", "cannot offer"),
            ("Done: D", "", "needs a `Done:`"),
        ] {
            let found = check(&sound.replace(sound_part, flawed)).unwrap_err();
            assert!(found.contains(cause), "{flawed}: {found}");
        }
    }

    #[test]
    fn a_puzzle_must_end_in_a_win() {
        let check = |line: [&str; 2]| {
            let (position, line) = (POSITION.to_owned(), line.map(str::to_owned).to_vec());
            check_puzzle::<ThreeMusketeers>(&Puzzle {
                options: BTreeMap::new(),
                position,
                plies: 2,
                line,
            })
        };
        assert_eq!(check(["a4-a5", "b5xa5"]), Ok(()));
        assert!(check(["a4-b4", "b5xb4"]).unwrap_err().contains("does not end in a win"));
    }

    #[test]
    fn a_puzzle_must_have_one_answer() {
        let (position, line) = ("gM3/5/M4/5/M3g guards".to_owned(), ["e1-e2", "b5xa5"]);
        let line = line.map(str::to_owned).to_vec();
        let puzzle = Puzzle { options: BTreeMap::new(), position, plies: 2, line };
        let found = check_puzzle::<ThreeMusketeers>(&puzzle).unwrap_err();
        assert!(found.contains("just one first move"), "{found}");
    }
}
