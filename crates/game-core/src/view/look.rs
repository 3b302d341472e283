use serde::Serialize;

/// What a game's set is made of, for frontends that draw pictures. It never bears on the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Look {
    /// The board, and the table under it.
    pub surface: Surface,
    /// What a [`Shape::Disc`](crate::Shape::Disc) is.
    pub disc: Make,
    /// What a [`Shape::Gem`](crate::Shape::Gem) is.
    pub gem: Make,
}

impl Look {
    /// Counters and jewels, on this surface.
    pub const fn on(surface: Surface) -> Self {
        Self { surface, disc: Make::Counter, gem: Make::Jewel }
    }

    /// A game that needs only paper and a pencil.
    pub const PENCIL: Self = Self::on(Surface::Paper).discs(Make::Writing);

    /// Sets what its discs are.
    #[must_use]
    pub const fn discs(self, disc: Make) -> Self {
        Self { disc, ..self }
    }

    /// Sets what its gems are.
    #[must_use]
    pub const fn gems(self, gem: Make) -> Self {
        Self { gem, ..self }
    }
}

/// What a game is played on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Surface {
    /// A wooden board on green felt.
    Felt,
    /// Dark red cloth.
    Velvet,
    /// Dark blue cloth.
    Navy,
    /// A sheet on a desk.
    Paper,
    /// Carved wood.
    Wood,
    /// Pale wood, as for go.
    Bamboo,
    /// Sand and earth.
    Sand,
    /// Grey stone.
    Slate,
    /// Red and cream squares.
    Lacquer,
    /// Green land.
    Meadow,
}

/// A kind of piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Make {
    /// A plain counter.
    Counter,
    /// A counter with a jewel on it.
    Jewel,
    /// A ridged piece, which stacks.
    Checker,
    /// A smooth stone or marble.
    Stone,
    /// An uneven one.
    Pebble,
    /// A pawn.
    Pawn,
    /// A house.
    House,
    /// A shield.
    Shield,
    /// A hat with a plume.
    Hat,
    /// No piece, but a number or a ring that is written on the sheet.
    Writing,
}
