//! The lessons and puzzles that a game ships agree with its rules.

use crate::failure::{LawResult, ensure};
use game_core::{Ledger, Lesson, LessonTask};
use game_registry::{AnyGame, GameKind};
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

pub(crate) fn lessons(kind: &GameKind) -> LawResult {
    Lesson::parse_all(kind.info().lessons)?.iter().try_for_each(|lesson| {
        check_lesson(kind, lesson).map_err(|cause| format!("in `{}`, {cause}", lesson.title))
    })
}

pub(crate) fn puzzles(kind: &GameKind) -> LawResult {
    if kind.info().puzzles.is_empty() {
        return Ok(());
    }
    let puzzles: Vec<Puzzle> =
        serde_json::from_str(kind.info().puzzles).map_err(|error| error.to_string())?;
    puzzles.iter().try_for_each(|puzzle| {
        check_puzzle(kind, puzzle).map_err(|cause| format!("in `{}`, {cause}", puzzle.position))
    })
}

fn played(mut game: AnyGame, moves: &[String]) -> Result<AnyGame, String> {
    for text in moves {
        game.play_text(text).map_err(|error| format!("`{text}` is refused: {error}"))?;
    }
    Ok(game)
}

fn check_lesson(kind: &GameKind, lesson: &Lesson) -> LawResult {
    let game = kind.set_up(&lesson.options, lesson.position.as_deref());
    let game = game.map_err(|error| error.to_string())?;
    let info = game.info();
    for [from, to, terms] in &lesson.deals {
        let seat = |name| info.parse_seat(name).map_err(|error| error.to_string());
        let (offers, to) = (game.possible_offers(&Ledger::default(), seat(from)?), seat(to)?);
        let is_possible = offers.iter().any(|it| it.to == to && it.terms.text(info) == *terms);
        ensure!(is_possible, "{from} cannot offer `{terms}`");
    }
    check_tasks(&game, &lesson.tasks, true)
}

/// Every pattern must have a use `on_main_line`, which is the one of the moves that are shown.
fn check_tasks(game: &AnyGame, tasks: &[LessonTask], on_main_line: bool) -> LawResult {
    let Some((task, later)) = tasks.split_first() else { return Ok(()) };
    let text = &task.right[0];
    let shown = game.read_move(text).map_err(|error| format!("`{text}` is refused: {error}"))?;
    let written = game.erased().move_text(&shown);
    ensure!(written == *text, "`{text}` is written `{written}`");
    let seat = game.erased().actor(&shown).seat().ok_or(format!("`{text}` is a move of chance"))?;
    let attempts = game.legal_moves_of(seat).into_iter().filter_map(|mv| game.attempt(&mv).ok());
    let (right, wrong): (Vec<_>, Vec<_>) = attempts.partition(|it| task.accepts(it));
    for attempt in &wrong {
        ensure!(!attempt.wins, "`{}` wins, and is called wrong", attempt.text);
        ensure!(task.correction(attempt).is_some(), "nothing is said to `{}`", attempt.text);
    }
    let rights = task.right.iter().map(|pattern| (pattern, &right));
    let wrongs = task.wrong.iter().flat_map(|(patterns, _)| patterns).map(|it| (it, &wrong));
    for (pattern, moves) in rights.chain(wrongs).filter(|_| on_main_line) {
        ensure!(moves.iter().any(|it| it.fits(pattern)), "`{pattern}` stands for no move");
    }
    let others = right.iter().map(|it| &it.text).filter(|&other| other != text).take(FOLLOWED);
    [text].into_iter().chain(others).try_for_each(|first| {
        let moves = [std::slice::from_ref(first), &task.then].concat();
        check_tasks(&played(game.clone(), &moves)?, later, on_main_line && first == text)
    })
}

fn check_puzzle(kind: &GameKind, puzzle: &Puzzle) -> LawResult {
    let game = kind.set_up(&Vec::from_iter(&puzzle.options), Some(&puzzle.position));
    let game = game.map_err(|error| error.to_string())?;
    ensure!(puzzle.line.len() == puzzle.plies, "the line does not have {} moves", puzzle.plies);
    let (outcome, solver) = (played(game.clone(), &puzzle.line)?.outcome(), game.awaited().first());
    let is_won = outcome.zip(solver).is_some_and(|(it, seat)| it.winners().contains(seat));
    ensure!(is_won, "the line does not end in a win for the seat to move");
    let limits = Settings::default().with_nodes(PUZZLE_NODES).with_depth(puzzle.plies as u32);
    let win = sole_win(&game, &limits, &Stop::new())
        .ok_or("it is not proved that just one first move wins in so many moves")?;
    let (first, plies) = (game.erased().move_text(&win.line[0]), win.line.len());
    ensure!(
        (&first, plies) == (&puzzle.line[0], puzzle.plies),
        "the quickest win begins with `{first}`, and takes {plies} plies"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use three_musketeers::ThreeMusketeers;

    const KIND: GameKind = GameKind::of::<ThreeMusketeers>();
    const POSITION: &str = "1M3/g4/M4/5/M4 guards";

    #[test]
    fn each_flaw_of_a_lesson_is_named() {
        let sound = format!(
            "Lesson: L\nPosition: {POSITION}\nTask: T\nRight: a4-a5\nWrong: W\nThen: b5xa5\nDone: D"
        );
        let check = |text: &str| check_lesson(&KIND, &Lesson::parse_all(text)?[0]);
        assert_eq!(check(&sound), Ok(()));
        for (sound_part, flawed, cause) in [
            ("1M3", "1M4", "impossible position"),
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
            check_puzzle(&KIND, &Puzzle { options: BTreeMap::new(), position, plies: 2, line })
        };
        assert_eq!(check(["a4-a5", "b5xa5"]), Ok(()));
        assert!(check(["a4-b4", "b5xb4"]).unwrap_err().contains("does not end in a win"));
    }

    #[test]
    fn a_puzzle_must_have_one_answer() {
        let (position, line) = ("gM3/5/M4/5/M3g guards".to_owned(), ["e1-e2", "b5xa5"]);
        let line = line.map(str::to_owned).to_vec();
        let puzzle = Puzzle { options: BTreeMap::new(), position, plies: 2, line };
        let found = check_puzzle(&KIND, &puzzle).unwrap_err();
        assert!(found.contains("just one first move"), "{found}");
    }
}
