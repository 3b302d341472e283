use crate::{Color, Direction, Seat};
use serde::Serialize;

/// A piece, card, chip or bean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Token {
    /// One or two characters that tell it from every other kind of token without colour.
    pub label: String,
    /// What to draw.
    pub shape: Shape,
    /// Whose colour it has, if anyone's.
    pub owner: Option<Seat>,
    /// A sign for a card's face, such as its suit. Where it is drawn, it stands for all of the
    /// label but the first character.
    pub emblem: Option<char>,
    /// What its face shows in place of the label's first character, such as `10` for `T`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub rank: Option<String>,
    /// The colour that its face is printed in, whoever owns it: red for a heart.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub ink: Option<Color>,
    /// Some of the letters `nesw`: the arrows of a tile, or where half a domino meets its other half.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub directions: Option<String>,
    /// A word that is printed on a card where there is room, such as `Knight`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub caption: Option<&'static str>,
}

impl Token {
    /// A token that nobody owns.
    pub fn new(label: impl ToString, shape: Shape) -> Self {
        let label = label.to_string();
        Self {
            label,
            shape,
            owner: None,
            emblem: None,
            rank: None,
            ink: None,
            directions: None,
            caption: None,
        }
    }

    /// A square tile of some colour, whose letter is given, with arrows along rows and columns.
    pub fn arrow_tile(letter: char, ink: Color, arrows: impl Fn(Direction) -> bool) -> Self {
        const SIGNS: &str = "·╵╶└╷│┌├╴┘─┴┐┤┬┼";
        let sides = (0..).zip(Direction::ORTHOGONAL).filter(|side| arrows(side.1));
        let sign = SIGNS.chars().nth(sides.clone().map(|side| 1 << side.0).sum());
        let tile = Self::new(String::from_iter([letter].into_iter().chain(sign)), Shape::Tile);
        Self { directions: Some(sides.map(|side| side.1.code()).collect()), ..tile.with_ink(ink) }
    }

    /// A domino in the hand, with two numbers up to 9. `None` is one that lies face down.
    pub fn domino(numbers: Option<[u8; 2]>) -> Self {
        Self::new(numbers.map_or("?".into(), |[one, other]| format!("{one}{other}")), Shape::Domino)
    }

    /// The part of a domino that lies on one space. The rest is on the next space `toward` that side.
    pub fn domino_half(number: u8, toward: Direction) -> Self {
        let label = match toward {
            Direction::North => format!("{number}^"),
            Direction::East => format!("[{number}"),
            Direction::South => format!("{number}v"),
            _ => format!("{number}]"),
        };
        Self { directions: Some(toward.code().into()), ..Self::new(label, Shape::DominoHalf) }
    }

    /// Whether that is one of its directions.
    pub fn points(&self, direction: Direction) -> bool {
        self.directions.as_ref().is_some_and(|all| all.contains(direction.code()))
    }

    /// A card that lies face down.
    pub fn card_back() -> Self {
        Self::new("?", Shape::CardBack)
    }

    /// One stroke of a [tally](crate::Place::tally).
    pub fn stroke() -> Self {
        Self::new("|", Shape::Bean)
    }

    /// Sets the owner.
    #[must_use]
    pub fn owned_by(self, owner: Seat) -> Self {
        Self { owner: Some(owner), ..self }
    }

    /// Sets the emblem.
    #[must_use]
    pub fn with_emblem(self, emblem: char) -> Self {
        Self { emblem: Some(emblem), ..self }
    }

    /// Sets the rank: one or two characters.
    #[must_use]
    pub fn with_rank(self, rank: impl ToString) -> Self {
        Self { rank: Some(rank.to_string()), ..self }
    }

    /// Sets the caption.
    #[must_use]
    pub fn with_caption(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// Sets the ink.
    #[must_use]
    pub fn with_ink(self, ink: Color) -> Self {
        Self { ink: Some(ink), ..self }
    }

    /// What to print on it where there is colour: `10♥`.
    pub fn face(&self) -> String {
        if self.shape == Shape::Tile && self.directions.is_some() {
            let [north, east, south, west] =
                Direction::ORTHOGONAL.map(|it| usize::from(self.points(it)));
            return String::from_iter([
                [' ', '←'][west],
                [' ', '↑', '↓', '↕'][north + 2 * south],
                [' ', '→'][east],
            ]);
        }
        if let (Shape::Domino, Some((one, other))) = (self.shape, self.label.split_at_checked(1))
            && !other.is_empty()
        {
            return format!("{one}|{other}");
        }
        match (&self.rank, self.emblem) {
            (Some(rank), emblem) => rank.chars().chain(emblem).collect(),
            (None, Some(emblem)) => self.label.chars().take(1).chain([emblem]).collect(),
            (None, None) => self.label.clone(),
        }
    }

    /// What to call it in plain text: the label, with the rank for its first character, as in `10h`.
    pub fn name(&self) -> String {
        match &self.rank {
            _ if self.shape == Shape::Tile && self.directions.is_some() => {
                format!("{:.1}{}", self.label, self.face().replace(' ', ""))
            }
            Some(rank) => rank.chars().chain(self.label.chars().skip(1)).collect(),
            None => self.label.clone(),
        }
    }
}

/// What a token looks like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Shape {
    /// A plain round piece.
    Disc,
    /// A piece that matters more than the rest, such as a king or a touchstone.
    Gem,
    /// A poker chip.
    Chip,
    /// A card, face up.
    Card,
    /// A card, face down.
    CardBack,
    /// A bean or seed.
    Bean,
    /// A die, whose label is the number that it shows.
    Die,
    /// A square tile, which shows its arrows, or else its label.
    Tile,
    /// A whole domino: see [`Token::domino`].
    Domino,
    /// See [`Token::domino_half`].
    DominoHalf,
}
