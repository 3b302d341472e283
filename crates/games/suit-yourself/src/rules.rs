use game_core::cards::{CardSet, PlayingCard, Suit};
use game_core::{Seat, choices, options};

pub(crate) const DECK: usize = 52;
pub(crate) const TALLEST: usize = 11;

choices! {
    pub(crate) enum Take {
        /// Every free card of the suit, or as many as the limit allows.
        All = "all",
        /// As few as you like, but at least one.
        Any = "any",
    }
}

choices! {
    pub(crate) enum Form {
        /// Five columns, runs, and a growing limit. Sackson much preferred it.
        Second = "second",
        /// Six columns, of which only the end cards are free, and no limit.
        First = "first",
    }
}

options! {
    /// The options of Suit Yourself.
    pub struct SuitYourselfOptions {
        /// How many cards of your suit you must take.
        "take" => take: Take = Take::All;
        /// Which of Sackson's two forms is played.
        "form" => form: Form = Form::Second;
    }
}

/// How many cards come from each column.
pub(crate) type Counts = [u8; 6];

/// A move of Suit Yourself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Chance lays a card on the next column.
    Deal(PlayingCard),
    /// Takes so many cards from each column.
    Take([u8; 6]),
}

/// A position of Suit Yourself.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SuitYourself {
    /// Each in the order of the deal, so that its free end comes last.
    pub(crate) columns: [[Option<PlayingCard>; TALLEST]; 6],
    pub(crate) heights: Counts,
    pub(crate) taken: [u8; 2],
    pub(crate) mover: Seat,
    pub(crate) limit: Option<u8>,
    pub(crate) options: SuitYourselfOptions,
}

pub(crate) fn sum(counts: Counts) -> u8 {
    counts.iter().sum()
}

impl SuitYourself {
    pub(crate) fn width(&self) -> usize {
        if self.options.form == Form::First { 6 } else { 5 }
    }

    pub(crate) fn is_dealing(&self) -> bool {
        self.taken == [0; 2] && usize::from(sum(self.heights)) < DECK
    }

    pub(crate) fn next_column(&self) -> usize {
        usize::from(sum(self.heights)) % self.width()
    }

    pub(crate) fn column(&self, column: usize) -> impl DoubleEndedIterator<Item = PlayingCard> {
        self.columns[column][..self.heights[column].into()].iter().flatten().copied()
    }

    pub(crate) fn undealt(&self) -> CardSet<PlayingCard> {
        CardSet::deck() - (0..self.width()).flat_map(|column| self.column(column)).collect()
    }

    pub(crate) fn lay(&mut self, card: PlayingCard, column: usize) {
        self.columns[column][usize::from(self.heights[column])] = Some(card);
        self.heights[column] += 1;
    }

    /// The suit's free cards in each column.
    pub(crate) fn free(&self, suit: Suit) -> Counts {
        let longest = if self.options.form == Form::First { 1 } else { TALLEST };
        let run = |column| {
            self.column(column).rev().take(longest).take_while(|card| card.suit() == suit).count()
        };
        std::array::from_fn(|column| run(column) as u8)
    }

    /// The most of these free cards that may be taken.
    pub(crate) fn allowed(&self, free: Counts) -> u8 {
        sum(free).min(self.limit.unwrap_or(u8::MAX))
    }

    /// The suit that a move begins to take.
    pub(crate) fn suit_of(&self, counts: Counts) -> Option<Suit> {
        Some(self.column(counts.iter().position(|&count| count > 0)?).next_back()?.suit())
    }

    pub(crate) fn list_takes(&self, moves: &mut Vec<Move>) {
        for free in Suit::ALL.map(|suit| self.free(suit)).into_iter().filter(|&free| sum(free) > 0)
        {
            let most = self.allowed(free);
            if self.options.take == Take::All && most == sum(free) {
                moves.push(Move::Take(free));
                continue;
            }
            let wanted = if self.options.take == Take::All { most..=most } else { 1..=most };
            // Counts up like an odometer, with a wheel for each column.
            let mut counts = [0; 6];
            while let Some(column) = (0..counts.len()).find(|&it| counts[it] < free[it]) {
                counts[..column].fill(0);
                counts[column] += 1;
                moves.extend(wanted.contains(&sum(counts)).then_some(Move::Take(counts)));
            }
        }
    }

    pub(crate) fn take(&mut self, counts: Counts) {
        for ((column, height), count) in self.columns.iter_mut().zip(&mut self.heights).zip(counts)
        {
            *height -= count;
            column[usize::from(*height)..][..count.into()].fill(None);
        }
        self.taken[self.mover] += sum(counts);
        self.limit = self.limit.filter(|&limit| limit == sum(counts)).map(|limit| limit + 1);
        self.mover = self.mover.other();
    }
}
