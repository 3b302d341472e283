use crate::listing::date_as_number;
use crate::text::list_in_words;
use crate::{Billing, Difficulty, Genre, Look, PositionError, Seat, Seats, Surface, quote};
use serde::Serialize;

/// What a game says of itself. Build it with [`Info::new`] and the methods named after its fields.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Info {
    /// The name in the launcher and in stored games: lower case, with hyphens.
    pub name: &'static str,
    /// The name for people.
    pub title: &'static str,
    /// Every seat that the game can have, in order.
    pub seats: &'static [SeatInfo],
    /// Whether the seats that face each other are partners, who win or lose together.
    pub has_partners: bool,
    /// Who invented it.
    pub inventors: &'static str,
    /// Where its rules come from, such as "Sackson's diary".
    pub source: &'static str,
    /// The source's date, such as "7 July 1973" or "1969".
    pub date: &'static str,
    /// A web address for the source.
    pub link: &'static str,
    /// The kinds of game that it belongs to, for narrowing a list of games.
    pub genres: &'static [Genre],
    /// About how many minutes a game between people takes, or 0 if it does not say.
    pub minutes: u16,
    /// How hard it is to learn, if it says.
    pub difficulty: Option<Difficulty>,
    /// Why it leads the lists of games, if it does.
    pub billing: Option<Billing>,
    /// What its set is made of.
    pub look: Look,
    /// One sentence for a list of games.
    pub summary: &'static str,
    /// The aim and the move, in at most three lines of 78 characters, with no notation.
    pub primer: &'static str,
    /// The whole rules page, in Markdown.
    pub rules: &'static str,
    /// Its [lessons](crate::Lesson), as text. It may be empty.
    pub lessons: &'static str,
    /// Its puzzles, as `sackson puzzles GAME --json` prints them. It may be empty.
    pub puzzles: &'static str,
    /// Whether some viewer cannot see some of the position.
    pub hidden_information: bool,
    /// Whether [`Game::observe`](crate::Game::observe) lists all that a seat needs to play.
    pub observes_all: bool,
    /// The model file that `bot` plays with, or nothing.
    pub model: &'static [u8],
    /// Whether it ships a model, even where [`Info::model`](Self::model()) leaves the file out.
    pub has_model: bool,
    /// The other options under which `bot` keeps that model, each as `NAME` or `NAME=VALUE`.
    pub model_suits: &'static [&'static str],
}

impl Info {
    /// A game with these names and seats, no texts and nothing hidden.
    pub const fn new(name: &'static str, title: &'static str, seats: &'static [SeatInfo]) -> Self {
        Self {
            name,
            title,
            seats,
            has_partners: false,
            inventors: "",
            source: "",
            date: "",
            link: "",
            genres: &[],
            minutes: 0,
            difficulty: None,
            billing: None,
            look: Look::on(Surface::Felt),
            summary: "",
            primer: "",
            rules: "",
            lessons: "",
            puzzles: "",
            hidden_information: false,
            observes_all: false,
            model: &[],
            has_model: false,
            model_suits: &[],
        }
    }

    /// The same game with other seats, for [`Game::info`](crate::Game::info).
    #[must_use]
    pub const fn seats(self, seats: &'static [SeatInfo]) -> Self {
        Self { seats, has_partners: false, ..self }
    }

    /// Declares that the seats that face each other are partners. All seats must be in play.
    #[must_use]
    pub const fn partners(self) -> Self {
        Self { has_partners: true, ..self }
    }

    /// Sets the inventors.
    #[must_use]
    pub const fn inventors(self, inventors: &'static str) -> Self {
        Self { inventors, ..self }
    }

    /// Sets the source.
    #[must_use]
    pub const fn source(self, source: &'static str) -> Self {
        Self { source, ..self }
    }

    /// Sets the date.
    #[must_use]
    pub const fn date(self, date: &'static str) -> Self {
        Self { date, ..self }
    }

    /// Sets the link.
    #[must_use]
    pub const fn link(self, link: &'static str) -> Self {
        Self { link, ..self }
    }

    /// Sets the genres.
    #[must_use]
    pub const fn genres(self, genres: &'static [Genre]) -> Self {
        Self { genres, ..self }
    }

    /// Sets the minutes that a game takes, and how hard it is to learn.
    #[must_use]
    pub const fn takes(self, minutes: u16, difficulty: Difficulty) -> Self {
        Self { minutes, difficulty: Some(difficulty), ..self }
    }

    /// Sets the billing.
    #[must_use]
    pub const fn billing(self, billing: Billing) -> Self {
        Self { billing: Some(billing), ..self }
    }

    /// Sets the look.
    #[must_use]
    pub const fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Sets the summary.
    #[must_use]
    pub const fn summary(self, summary: &'static str) -> Self {
        Self { summary, ..self }
    }

    /// Sets the primer.
    #[must_use]
    pub const fn primer(self, primer: &'static str) -> Self {
        Self { primer, ..self }
    }

    /// Sets the rules page.
    #[must_use]
    pub const fn rules(self, rules: &'static str) -> Self {
        Self { rules, ..self }
    }

    /// Sets the lessons.
    #[must_use]
    pub const fn lessons(self, lessons: &'static str) -> Self {
        Self { lessons, ..self }
    }

    /// Sets the puzzles.
    #[must_use]
    pub const fn puzzles(self, puzzles: &'static str) -> Self {
        Self { puzzles, ..self }
    }

    /// Declares that the game hides something. It must then implement [`Game::resample`](crate::Game::resample).
    #[must_use]
    pub const fn hidden_information(self) -> Self {
        Self { hidden_information: true, ..self }
    }

    /// Declares that `observe` lists all that a seat needs to play, so an environment does not add
    /// the view to it.
    #[must_use]
    pub const fn observes_all(self) -> Self {
        Self { observes_all: true, ..self }
    }

    /// Ships a model that `sackson train` made: `.model(include_bytes!("../bot.model"))`.
    /// WebAssembly leaves it out, and the static site fetches the file when a bot needs it.
    #[must_use]
    pub const fn model(self, model: &'static [u8]) -> Self {
        let has_model = !model.is_empty();
        Self { model: if cfg!(target_family = "wasm") { &[] } else { model }, has_model, ..self }
    }

    /// Lets `bot` keep the model under options that it was not trained for: any value of one that
    /// is named, as `"draw-after"`, or one value, as `"layout=middle"`. List those under which it
    /// still beats `bot:model=none`.
    #[must_use]
    pub const fn model_suits(self, model_suits: &'static [&'static str]) -> Self {
        Self { model_suits, ..self }
    }

    /// The source and its date as one phrase: "Sackson's diary, 7 July 1973". It may be empty.
    pub fn citation(&self) -> String {
        let parts: Vec<&str> =
            [self.source, self.date].into_iter().filter(|part| !part.is_empty()).collect();
        parts.join(", ")
    }

    /// The date as a number to sort by, such as 19730707, if it ends in a year.
    pub fn date_number(&self) -> Option<u32> {
        date_as_number(self.date)
    }

    /// "About 10 minutes, easy to learn", or nothing if it does not say.
    pub fn demands(&self) -> String {
        let words = |it: Difficulty| match it {
            Difficulty::Moderate => "moderately hard",
            _ => it.name(),
        };
        let phrase = |it| format!("About {} minutes, {} to learn", self.minutes, words(it));
        self.difficulty.map(phrase).unwrap_or_default()
    }

    /// The seat and its partner, if it has one.
    #[inline]
    pub fn side_of(&self, seat: Seat) -> Seats {
        let (own, count) = (Seats::from(seat), self.seats.len());
        if self.has_partners {
            own.with(Seat::new((seat.index() + count / 2) % count))
        } else {
            own
        }
    }

    /// How many seats win together: 2 with partners, and otherwise 1.
    #[inline]
    pub const fn side_size(&self) -> usize {
        1 + self.has_partners as usize
    }

    /// The seat with this name, in any letter case.
    ///
    /// # Errors
    /// If no seat has it.
    pub fn parse_seat(&self, name: &str) -> Result<Seat, PositionError> {
        let index = self.seats.iter().position(|seat| seat.name.eq_ignore_ascii_case(name));
        index.map(Seat::new).ok_or_else(|| {
            let seats = self.seat_names(Seats::first_n(self.seats.len()));
            PositionError::new(format!("there is no seat {}; the seats are {seats}", quote(name)))
        })
    }

    /// The seats' names as a phrase, such as `red, green and blue`.
    pub fn seat_names(&self, seats: Seats) -> String {
        let known = seats.iter().filter_map(|seat| self.seats.get(seat.index()));
        list_in_words(&known.map(|seat| seat.name).collect::<Vec<_>>(), "and")
    }
}

/// A seat's name and colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct SeatInfo {
    /// One word in lower case.
    pub name: &'static str,
    /// The colour of its tokens.
    pub color: Color,
    /// A sign that stands for it, such as its suit.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub emblem: Option<char>,
    /// Whether the name takes a plural verb, as `majors` does.
    #[serde(skip)]
    plural: bool,
}

impl SeatInfo {
    /// A seat with this name and colour.
    pub const fn new(name: &'static str, color: Color) -> Self {
        Self { name, color, emblem: None, plural: false }
    }

    /// Sets the emblem.
    #[must_use]
    pub const fn with_emblem(self, emblem: char) -> Self {
        Self { emblem: Some(emblem), ..self }
    }

    /// Whether the name takes a plural verb.
    pub const fn is_plural(&self) -> bool {
        self.plural
    }

    /// Declares that the name takes a plural verb: "Majors win".
    #[must_use]
    pub const fn plural(self) -> Self {
        Self { plural: true, ..self }
    }

    /// A sentence's start: the name, and the regular verb in the form that agrees with it.
    ///
    /// ```
    /// # use game_core::{Color, SeatInfo};
    /// assert_eq!(SeatInfo::new("white", Color::White).does("win"), "White wins");
    /// assert_eq!(SeatInfo::new("white", Color::White).does("pass"), "White passes");
    /// assert_eq!(SeatInfo::new("majors", Color::Red).plural().does("win"), "Majors win");
    /// ```
    pub fn does(&self, verb: &str) -> String {
        let hisses = ["s", "sh", "ch", "x"].iter().any(|ending| verb.ends_with(ending));
        let ending = match (self.plural, hisses) {
            (true, _) => "",
            (false, true) => "es",
            (false, false) => "s",
        };
        format!("{} {verb}{ending}", crate::capitalize(self.name))
    }
}

/// A seat's colour. Each frontend picks a shade that reads well on its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Color {
    White,
    Black,
    Red,
    Green,
    Blue,
    Yellow,
    Orange,
    Purple,
}
