use game_core::{Field, Info, MoveError, PositionError, Seat, choices, options, quote};
use std::fmt;

choices! {
    pub(crate) enum Directions {
        /// You choose which way your arrow points.
        Free = "free",
        /// It must go from the pair's first number to its second, as in Sackson's variation.
        Dealt = "dealt",
    }
}

options! {
    /// The options of Arrows.
    pub struct ArrowsOptions {
        /// The circles. More make a longer game.
        "circles" => circles: u8 = 5, range 5..=7;
        /// Who decides which way an arrow points.
        "directions" => directions: Directions = Directions::Free;
    }
}

/// Two circles: a pair of the row, or an arrow from the first to the second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Pair(pub(crate) u8, pub(crate) u8);

/// A position of Arrows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrows {
    pub(crate) row: Vec<Pair>,
    /// Each seat's, sorted.
    pub(crate) arrows: [Vec<Pair>; 2],
    pub(crate) options: ArrowsOptions,
}

impl Pair {
    pub(crate) fn reversed(self) -> Self {
        Self(self.1, self.0)
    }

    pub(crate) fn sorted(self) -> Self {
        self.min(self.reversed())
    }

    pub(crate) fn parse(text: &str) -> Result<Self, MoveError> {
        match *text.as_bytes() {
            [one @ b'1'..=b'9', other @ b'1'..=b'9'] if one != other => {
                Ok(Self(one - b'0', other - b'0'))
            }
            _ => Err(MoveError::unreadable(format!("{} does not name two circles", quote(text)))),
        }
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}{}", self.0, self.1)
    }
}

impl Field for Pair {
    fn write(&self, _: &Info) -> String {
        self.to_string()
    }

    fn read(text: &str, _: &Info) -> Result<Self, PositionError> {
        Ok(Self::parse(text)?)
    }
}

impl Arrows {
    pub(crate) fn circles(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        1..=self.options.circles
    }

    /// Every pair, lower number first.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> + use<> {
        self.circles().flat_map(|high| (1..high).map(move |low| Pair(low, high)))
    }

    pub(crate) fn dealt(&self) -> impl Iterator<Item = Pair> {
        self.row.iter().chain(self.arrows.iter().flatten()).copied()
    }

    pub(crate) fn is_dealing(&self) -> bool {
        let circles = usize::from(self.options.circles);
        self.arrows[0].is_empty() && self.row.len() < circles * (circles - 1) / 2
    }

    pub(crate) fn mover(&self) -> Seat {
        Seat::new(self.arrows[0].len() - self.arrows[1].len())
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = Pair> {
        self.row.first().into_iter().chain(self.row.last().filter(|_| self.row.len() > 1)).copied()
    }

    /// How many more of blue's arrows enter a circle than of red's.
    pub(crate) fn lead(&self, circle: u8) -> i32 {
        let [blue, red] =
            self.arrows.each_ref().map(|it| it.iter().filter(|it| it.1 == circle).count() as i32);
        blue - red
    }

    pub(crate) fn leader(&self, circle: u8) -> Option<Seat> {
        Some(self.lead(circle)).filter(|&lead| lead != 0).map(|lead| Seat::new((lead < 0).into()))
    }

    pub(crate) fn points(&self) -> [i32; 2] {
        Seat::BOTH
            .map(|seat| self.circles().filter(|&it| self.leader(it) == Some(seat)).count() as i32)
    }

    /// The arrows in the seat's longest chain.
    pub(crate) fn chain(&self, seat: Seat) -> i32 {
        self.circles()
            .map(|circle| chain_from(circle, &self.arrows[seat.index()], 0))
            .max()
            .unwrap_or(0)
    }
}

/// `used` has a bit for each arrow that the chain has passed.
fn chain_from(circle: u8, arrows: &[Pair], used: u32) -> i32 {
    let onward =
        arrows.iter().enumerate().filter(|(index, it)| it.0 == circle && used >> index & 1 == 0);
    onward.map(|(index, it)| 1 + chain_from(it.1, arrows, used | 1 << index)).max().unwrap_or(0)
}
