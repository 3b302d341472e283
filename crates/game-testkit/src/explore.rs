//! Chooses the games to play, and the positions in them to inspect.

use crate::failure::{ensure, run_law};
use crate::games::{ENDLESS_GAME, LONGEST_GAME, Played};
use crate::laws::{self, Memory};
use crate::position::{Position, Subject};
use crate::variants::{Variant, variants};
use crate::{Failure, Report};
use game_core::Rng;
use game_registry::GameKind;

const QUICK_GAMES: usize = 4;
/// The [effort](Memory::effort) for all the variants together, and the least for each.
const EFFORT: usize = 800;
const LEAST_EFFORT: usize = 40;
const INSPECTIONS_PER_GAME: usize = 12;
/// One of them is among so many first plies, since a long game would drown its set-up.
const SET_UP: usize = 16;
/// The bot's games under the default options, and the moves that it makes in each.
const BOT_GAMES: usize = 2;
const BOT_MOVES: usize = 150;
/// The random games that go on from positions of each record, and how many of its last are inspected.
const GAMES_PER_RECORD: usize = 4;
const LAST_OF_RECORD: usize = 100;

struct Explorer {
    subject: Subject,
    rng: Rng,
    report: Report,
    /// Whether `resample` has ever changed a position.
    resampled: bool,
}

pub(crate) fn explore(subject: Subject, seed: u64, records: &[String]) -> Result<Report, Failure> {
    let (kind, game) = (subject.kind, subject.kind.info().name);
    let anywhere = |failure: Failure| failure.at_start(game, &[]);
    run_law("info", || laws::info(kind)).map_err(anywhere)?;
    run_law("lessons", || laws::lessons(kind)).map_err(anywhere)?;
    run_law("puzzles", || laws::puzzles(kind)).map_err(anywhere)?;
    run_law("model", || laws::model(kind)).map_err(anywhere)?;

    let (report, variants) = (Report { game, ..Report::default() }, variants(kind));
    let mut explorer = Explorer { subject, rng: Rng::new(seed), report, resampled: false };
    let read = |record: &String| run_law("records", || Played::of_record(kind, record));
    let records: Vec<_> = records.iter().map(read).collect::<Result<_, _>>().map_err(anywhere)?;
    for record in &records {
        explorer.follow(record)?;
    }
    let effort = (EFFORT / variants.len()).max(LEAST_EFFORT);
    let has_recorded_end = records.iter().any(|record| record.last.outcome().is_some());
    for variant in &variants {
        explorer.explore_variant(variant, effort, has_recorded_end)?;
    }
    run_law("secrets", || {
        ensure!(
            explorer.resampled || !kind.info().hidden_information,
            "the game declares hidden information, but `resample` never changes anything"
        );
        Ok(explorer.report)
    })
    .map_err(anywhere)
}

fn start(kind: &GameKind, settings: &[(&'static str, String)]) -> Result<Position, Failure> {
    let pairs: Vec<(&str, &str)> = settings.iter().map(|it| (it.0, it.1.as_str())).collect();
    let game = run_law("info", || kind.set_up(&pairs, None).map_err(|error| error.to_string()))?;
    run_law("serde", || {
        let lost = settings.iter().find(|setting| !game.options().contains(setting));
        ensure!(lost.is_none(), "`options` has lost {lost:?}, and so would a stored game");
        Ok(Position(game))
    })
}

impl Explorer {
    fn explore_variant(
        &mut self,
        &Variant { ref settings, must_end }: &Variant,
        effort: usize,
        has_recorded_end: bool,
    ) -> Result<(), Failure> {
        let kind = self.subject.kind;
        let at_start = |failure: Failure| failure.at_start(kind.info().name, settings);
        let start = Played::from(start(kind, settings).map_err(at_start)?);
        let (mut memory, ended) = (Memory::default(), self.report.ended());
        let mut limit = if must_end { LONGEST_GAME } else { ENDLESS_GAME };
        let mut number = 0;
        while memory.effort < effort {
            let mut played = start.clone();
            played.play_randomly(limit, &mut self.rng)?;
            limit = if self.count(&played) { limit } else { ENDLESS_GAME };
            // Several laws play on from a position, and would be blamed for a game that gets stuck.
            number += 1;
            if number > QUICK_GAMES {
                self.inspect_some(&played, &mut memory)?;
            }
        }
        let needs_an_end = must_end && !has_recorded_end && self.report.ended() == ended;
        let bot_moves = if needs_an_end { ENDLESS_GAME } else { BOT_MOVES };
        for _ in (0..BOT_GAMES).filter(|_| needs_an_end || settings.is_empty()) {
            let mut played = start.clone();
            played.play_sensibly(bot_moves, &mut self.rng)?;
            played.play_randomly(limit, &mut self.rng)?;
            self.count(&played);
            self.inspect_some(&played, &mut memory)?;
        }
        run_law("ending", || {
            ensure!(
                !needs_an_end || self.report.ended() > ended,
                "no game ended, at random or by the bot, so the rules of the end are untested. If \
                 play can go on for ever, draw it with a `DrawCounter`. If only skill ends it, give \
                 the bot a `policy`, or give `Laws::with_record` a finished game"
            );
            Ok(())
        })
        .map_err(at_start)
    }

    fn follow(&mut self, record: &Played) -> Result<(), Failure> {
        let (mut memory, length) = (Memory::default(), record.path.len());
        self.count(record);
        self.inspect(record, length.saturating_sub(LAST_OF_RECORD)..=length, &mut memory)?;
        for number in 0..GAMES_PER_RECORD {
            let ply = if number == 0 { length } else { self.rng.below(length + 1) };
            let mut played = record.up_to(ply);
            played.play_randomly(ply + ENDLESS_GAME, &mut self.rng)?;
            self.inspect_some(&played, &mut memory)?;
        }
        Ok(())
    }

    /// Counts a game in the report, and returns whether it ended.
    fn count(&mut self, played: &Played) -> bool {
        let outcome = played.last.outcome();
        match outcome {
            Some(outcome) => *self.report.endings.entry(outcome.reason().code).or_default() += 1,
            None => self.report.unfinished += 1,
        }
        outcome.is_some()
    }

    fn inspect_some(&mut self, played: &Played, memory: &mut Memory) -> Result<(), Failure> {
        let length = played.path.len();
        let mut plies: Vec<usize> =
            (3..INSPECTIONS_PER_GAME).map(|_| self.rng.below(length)).collect();
        plies.push(self.rng.below(length.min(SET_UP)));
        // The end and the position before it always count, since that is where most rules are.
        plies.extend([length.saturating_sub(1), length]);
        plies.extend((memory.inspections == 0).then_some(0));
        plies.sort_unstable();
        plies.dedup();
        self.inspect(played, plies, memory)
    }

    fn inspect(
        &mut self,
        played: &Played,
        plies: impl IntoIterator<Item = usize>,
        memory: &mut Memory,
    ) -> Result<(), Failure> {
        for ply in plies {
            let found = laws::inspect(self.subject, played.at(ply), memory, &mut self.rng);
            found.map_err(|failure| played.blame(failure, ply))?;
            self.report.positions += 1;
            self.report.depth = self.report.depth.max(ply);
        }
        self.resampled |= memory.resampled;
        Ok(())
    }
}
