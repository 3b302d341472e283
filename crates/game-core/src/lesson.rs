//! A game's lessons, read from their text.

use crate::{Outcome, Seat, quote};

/// A position, and one or more tasks to solve in it. [`Info::lessons`](crate::Info::lessons) has
/// them as text: each line is a key and its value, and an indented line continues the one before.
///
/// ```
/// let text = "
/// Lesson: The last bean
/// Position: 4 south
/// Task: Leave three beans.
/// Right: take-1
/// Wrong: North now takes the rest.
/// Then: take-2
/// Task: Win.
/// Right: take-1 (wins)
/// Done: Whoever leaves three beans
///   gets the last one.
/// ";
/// let lessons = game_core::Lesson::parse_all(text)?;
/// assert_eq!((lessons[0].tasks.len(), lessons[0].tasks[0].then[0].as_str()), (2, "take-2"));
/// # Ok::<(), String>(())
/// ```
///
/// | key | value |
/// |---|---|
/// | `Lesson:` | its title |
/// | `Options:`, `Position:` | as in a record, if they are not the usual ones |
/// | `Deal:` | a deal that stands: who offered, who accepted, and the terms |
/// | `Task:` | what to do, in a sentence or two. The next three keys belong to it |
/// | `Right:` | the move to show, and then any others that solve the task. In those, `*` stands for any text, `(wins)` for any move that wins, and `(safe)` for any after which no rival can win at once |
/// | `Wrong:` | what to say to another move. `Wrong c3* d3*:` is for only those, and must come first |
/// | `Then:` | the moves of chance and the other seats that follow a right move |
/// | `Done:` | what to say at the end |
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Lesson {
    /// A few words.
    pub title: String,
    /// The names and values of the options that it sets.
    pub options: Vec<(String, String)>,
    /// Where it starts, unless that is the game's start.
    pub position: Option<String>,
    /// For each deal that stands: the names of who offered and who accepted, and its terms.
    pub deals: Vec<[String; 3]>,
    /// At least one.
    pub tasks: Vec<LessonTask>,
    /// What to say when all are solved.
    pub done: String,
}

/// One move of a [`Lesson`] that the learner must find.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LessonTask {
    /// What to do.
    pub words: String,
    /// The moves that solve it. The first is one move, and the others may be patterns.
    pub right: Vec<String>,
    /// Patterns of other moves, and what to say to them.
    pub wrong: Vec<(Vec<String>, String)>,
    /// The moves that follow a right one.
    pub then: Vec<String>,
}

/// What a [`LessonTask`] needs to know of a move.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Attempt {
    /// The move as a record has it.
    pub text: String,
    /// Whether it wins the game for its seat.
    pub wins: bool,
    /// Whether it neither loses nor lets a rival win with one move.
    pub is_safe: bool,
}

impl Attempt {
    /// A move of a seat, or of chance, by the outcome after it and by whether a rival can then win
    /// at once.
    pub fn new(
        text: String,
        seat: Option<Seat>,
        outcome: Option<Outcome>,
        is_threatened: bool,
    ) -> Self {
        let winners = outcome.map(|outcome| outcome.winners());
        let wins = winners.zip(seat).is_some_and(|(winners, seat)| winners.contains(seat));
        let is_safe = wins || winners.is_none_or(|seats| seats.is_empty()) && !is_threatened;
        Self { text, wins, is_safe }
    }

    /// Whether it is one of the moves that a pattern stands for.
    pub fn fits(&self, pattern: &str) -> bool {
        match pattern {
            "(wins)" => self.wins,
            "(safe)" => self.is_safe,
            _ => matches(pattern, &self.text),
        }
    }
}

fn matches(pattern: &str, text: &str) -> bool {
    let Some((head, tail)) = pattern.split_once('*') else { return pattern == text };
    text.strip_prefix(head).is_some_and(|rest| {
        (0..=rest.len()).filter_map(|start| rest.get(start..)).any(|end| matches(tail, end))
    })
}

impl LessonTask {
    /// Whether a move solves it.
    pub fn accepts(&self, attempt: &Attempt) -> bool {
        self.right.iter().any(|pattern| attempt.fits(pattern))
    }

    /// What to say to a move that does not.
    pub fn correction(&self, attempt: &Attempt) -> Option<&str> {
        let fitting = self.wrong.iter().find(|(some, _)| some.iter().any(|it| attempt.fits(it)));
        fitting.map(|(_, words)| words.as_str())
    }
}

impl Lesson {
    /// Reads lessons. Their moves and positions are checked by the testkit's law, and not here.
    ///
    /// # Errors
    /// With the cause, if a line is out of place or a lesson lacks a part.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, String> {
        let mut entries: Vec<String> = Vec::new();
        for line in text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#')) {
            match entries.last_mut().filter(|_| line.starts_with(char::is_whitespace)) {
                Some(entry) => entry.extend([" ", line.trim()]),
                None => entries.push(line.trim().to_owned()),
            }
        }
        let mut lessons: Vec<Self> = Vec::new();
        for entry in &entries {
            let read = match (entry.split_once(": "), lessons.last_mut()) {
                (Some(("Lesson", title)), _) => {
                    lessons.push(Self { title: title.to_owned(), ..Self::default() });
                    Some(())
                }
                (Some((key, value)), Some(lesson)) => lesson.set(key, value.trim()),
                _ => None,
            };
            read.ok_or_else(|| format!("{} is malformed or out of place", quote(entry)))?;
        }
        match lessons.iter().find(|lesson| !lesson.is_whole()) {
            Some(lesson) => Err(format!(
                "the lesson {} needs a `Done:`, and a `Task:` with a `Right:`",
                quote(&lesson.title)
            )),
            None => Ok(lessons),
        }
    }

    fn set(&mut self, key: &str, value: &str) -> Option<()> {
        let words = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        match key {
            "Options" => {
                for setting in value.split_whitespace() {
                    let (name, value) = setting.split_once('=')?;
                    self.options.push((name.to_owned(), value.to_owned()));
                }
            }
            "Position" => self.position = Some(value.to_owned()),
            "Deal" => self.deals.push(words(value).try_into().ok()?),
            "Task" => self.tasks.push(LessonTask { words: value.into(), ..Default::default() }),
            "Right" => self.tasks.last_mut()?.right.extend(words(value)),
            "Then" => self.tasks.last_mut()?.then.extend(words(value)),
            "Done" => self.done = value.to_owned(),
            _ => {
                let patterns =
                    words(if key == "Wrong" { "*" } else { key.strip_prefix("Wrong ")? });
                self.tasks.last_mut()?.wrong.push((patterns, value.to_owned()));
            }
        }
        Some(())
    }

    fn is_whole(&self) -> bool {
        let has_answers = self.tasks.iter().all(|task| !task.right.is_empty());
        has_answers && !self.tasks.is_empty() && !self.done.is_empty()
    }
}
