//! Solitaire Dice, by Sid Sackson: pair the dice, and keep to a few sums. `RULES.md` has the rules.

mod sheet;
mod view;

pub use sheet::Entry;

use game_core::dice::Throw;
use game_core::*;
use sheet::{Dice, FACES, LAST_TALLY, MOST_REJECTS, SUMS, Sheet};
use std::sync::LazyLock;

game_registry::register_game!(SolitaireDice, "solitaire-dice");

const SEATS: &[SeatInfo] = &[SeatInfo::new("player", Color::Blue)];
const TARGET: i32 = 500;
static ROLLS: LazyLock<Vec<Move>> =
    LazyLock::new(|| Dice::all().into_iter().map(Move::Roll).collect());

/// A position of Solitaire Dice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SolitaireDice {
    sheet: Sheet,
    /// The throw that has yet to be entered.
    dice: Option<Dice>,
}

/// A move of Solitaire Dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance throws the dice.
    Roll(Throw<5>),
    /// The player tallies two sums and a reject.
    Enter(Entry),
}

impl SolitaireDice {
    fn entries(&self) -> Vec<Entry> {
        self.dice.map(|dice| self.sheet.entries(dice)).unwrap_or_default()
    }

    fn check_entry(&self, entry: Entry, dice: Dice) -> Result<(), MoveError> {
        let free = self.sheet.goes_free(dice);
        if let Some(face) = entry.reject {
            require!(dice.faces().contains(&face), "no die shows a {face}");
            require!(!free, "none of your three rejects shows, so give only the two sums");
            let faces = list_text(self.sheet.rejected_faces());
            require!(
                self.sheet.may_reject(face),
                "only three faces may ever be rejected, and yours are {faces}"
            );
        } else {
            require!(free, "the fifth die must be rejected, as in 4+7/5");
        }
        let [low, high] = entry.sums;
        require!(
            self.entries().contains(&entry),
            "the other four dice cannot be paired to make {low} and {high}"
        );
        Ok(())
    }
}

impl Game for SolitaireDice {
    type Move = Move;
    type Options = ();
    const INFO: Info = Info::new("solitaire-dice", "Solitaire Dice", SEATS)
        .inventors("Sid Sackson")
        .source("A Gamut of Games")
        .date("1969")
        .link("https://en.wikipedia.org/wiki/A_Gamut_of_Games")
        .genres(&[Genre::Dice, Genre::Solitaire, Genre::Paper])
        .takes(10, Difficulty::Moderate)
        .look(Look::PENCIL)
        .summary("Pair up five dice, keep to a few sums, and reach 500 points.")
        .primer(
            "Make two pairs of the five dice and tally their sums; the fifth is rejected.\n\
             A sum with 1 to 4 tallies costs 200, and its 6th to 10th score. Only three\n\
             faces may be rejected, and the eighth of one ends the game. 500 points win.",
        )
        .rules(include_str!("../RULES.md"))
        .observes_all()
        .model(include_bytes!("../bot.model"))
        .lessons(include_str!("../lessons.txt"));

    fn start((): ()) -> Self {
        Self { sheet: Sheet::default(), dice: None }
    }

    fn options(&self) {}

    fn turn(&self) -> Turn {
        if self.dice.is_some() { Seat::FIRST.into() } else { Turn::Chance }
    }

    fn moves(&self, actor: Actor, moves: &mut Vec<Move>) {
        match actor {
            Actor::Chance => moves.extend_from_slice(&ROLLS),
            Actor::Seat(_) => moves.extend(self.entries().into_iter().map(Move::Enter)),
        }
    }

    fn weight(&self, mv: Move) -> u32 {
        if let Move::Roll(dice) = mv { dice.ways() } else { 1 }
    }

    fn apply(&mut self, mv: Move) {
        match mv {
            Move::Roll(dice) => self.dice = Some(dice),
            Move::Enter(entry) => {
                self.sheet.enter(entry);
                self.dice = None;
            }
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let points = self.sheet.is_full().then(|| self.sheet.points())?;
        let outcome = if points >= TARGET {
            Outcome::win(
                Seat::FIRST,
                Reason::new("target", "the sheet is worth 500 points or more"),
            )
        } else {
            Outcome::loss(Reason::new("short", "the sheet is worth less than 500 points"))
        };
        Some(outcome.with_points(&[points]))
    }

    fn check(&self, mv: Move) -> Result<(), MoveError> {
        match (mv, self.dice) {
            (Move::Roll(_), None) => Ok(()),
            (Move::Roll(_), Some(_)) => Err(MoveError::illegal("this throw must be tallied first")),
            (Move::Enter(_), None) => Err(MoveError::illegal("the dice have not been thrown")),
            (Move::Enter(entry), Some(dice)) => self.check_entry(entry, dice),
        }
    }

    fn move_text(&self, mv: Move) -> String {
        match mv {
            Move::Roll(dice) => format!("roll-{dice}"),
            Move::Enter(Entry { sums: [low, high], reject: Some(face) }) => {
                format!("{low}+{high}/{face}")
            }
            Move::Enter(Entry { sums: [low, high], reject: None }) => format!("{low}+{high}"),
        }
    }

    fn parse_move(&self, text: &str) -> Result<Move, MoveError> {
        if let Some(faces) = text.to_ascii_lowercase().strip_prefix("roll-") {
            return Dice::parse(faces).map(Move::Roll);
        }
        let entry = || {
            let (sums, reject) = match text.split_once('/') {
                Some((sums, face)) => (sums, Some(face.parse().ok()?)),
                None => (text, None),
            };
            let (one, other) = sums.split_once('+')?;
            let (one, other): (u8, u8) = (one.parse().ok()?, other.parse().ok()?);
            Some(Move::Enter(Entry { sums: [one.min(other), one.max(other)], reject }))
        };
        entry().ok_or(MoveError::unreadable("a move is two sums and the rejected die, as in 4+7/5"))
    }

    fn position_text(&self) -> String {
        let sums = list_text(SUMS.map(|sum| self.sheet.sums[usize::from(sum)]));
        let rejects = list_text(FACES.map(|face| self.sheet.rejects[usize::from(face)]));
        format!("{sums} {rejects} {}", list_text(self.dice))
    }

    fn parse_position(text: &str, (): ()) -> Result<Self, PositionError> {
        let [sums, rejects, dice] =
            fields(text, "<tallies of 2 to 12> <rejects of 1 to 6> <dice|->")?;
        let mut sheet = Sheet::default();
        for (sum, tallies) in SUMS.zip(parts(sums, ',', SUMS.len(), "tallies of sums")?) {
            sheet.sums[usize::from(sum)] = number(tallies, 0..=u8::MAX, "a sum's tallies")?;
        }
        for (face, tallies) in FACES.zip(parts(rejects, ',', FACES.len(), "tallies of rejects")?) {
            sheet.rejects[usize::from(face)] =
                number(tallies, 0..=LAST_TALLY, "a reject's tallies")?;
        }
        let dice = (dice != "-").then(|| Dice::parse(dice)).transpose()?;
        let total = |tallies: &[u8]| tallies.iter().map(|&count| u32::from(count)).sum::<u32>();
        require!(
            sheet.rejected_faces().count() <= MOST_REJECTS,
            "only three faces may be rejected"
        );
        require!(
            total(&sheet.sums) >= 2 * total(&sheet.rejects),
            "each reject comes with two sums"
        );
        require!(
            !sheet.is_full() || dice.is_none(),
            "no dice are thrown after a reject's eighth tally"
        );
        Ok(Self { sheet, dice })
    }

    fn view(&self, _: Viewer) -> View {
        let view = View::of(self).points([self.sheet.points()]);
        view::zones(&self.sheet, self.dice).into_iter().fold(view, View::zone)
    }

    fn describe(&self, mv: Move, _: Viewer) -> Description {
        match mv {
            Move::Roll(dice) => view::describe_roll(dice),
            Move::Enter(entry) => view::describe_entry(entry, self.dice),
        }
    }

    fn menu(&self, _: Seat, chosen: &[&str]) -> Menu<Move> {
        view::menu(&self.entries(), chosen).map(Move::Enter)
    }

    fn vocabulary(_: Self::Options) -> Option<Vocabulary> {
        Some(view::vocabulary())
    }

    #[inline(always)]
    fn observe(&self, _: Seat, seen: &mut Observation) {
        // A feature for each count, since what a tally is worth does not rise steadily with it.
        let mut count = |tallies: u8, most: u8| {
            seen.one_of(usize::from(tallies.min(most)).checked_sub(1), most.into());
        };
        SUMS.for_each(|sum| count(self.sheet.sums[usize::from(sum)], 10));
        FACES.for_each(|face| count(self.sheet.rejects[usize::from(face)], LAST_TALLY));
        // How long the game will last depends on the rejects, whichever faces they are.
        let mut rejects = self.sheet.rejects;
        rejects.sort_unstable();
        rejects.iter().rev().take(MOST_REJECTS).for_each(|&tallies| count(tallies, LAST_TALLY));
        // Which sums are likely depends on the whole set of faces that may be rejected.
        let faces = self.sheet.rejected_faces().map(|face| 1 << (face - 1)).sum();
        seen.one_of(Some(faces), 1 << FACES.len());
        for face in self.dice.map_or([0; 5], |dice| dice.faces()) {
            seen.one_of(usize::from(face).checked_sub(1), FACES.len());
        }
    }
}
