use game_core::{choices, options};

choices! {
    pub(crate) enum Layout {
        /// Four blocks of four cards, in the corners.
        Corners = "corners",
        /// The same columns, closed up on ranks 2 to 5.
        Middle = "middle",
    }
}

choices! {
    pub(crate) enum Jumps {
        /// Along ranks and files.
        Orthogonal = "orthogonal",
        /// Diagonally too.
        Any = "any",
    }
}

choices! {
    pub(crate) enum Piles {
        /// A pile counts as its top card.
        Top = "top",
        /// A pile counts as each of its cards.
        Any = "any",
    }
}

options! {
    /// The readings of Marry's rules.
    pub struct MarryOptions {
        /// Where the cards start.
        "layout" => layout: Layout = Layout::Corners;
        /// Which way a pile may jump.
        "jumps" => jumps: Jumps = Jumps::Orthogonal,
            note "This changes nothing from either layout: enemies are never diagonally adjacent.";
        /// Which cards of a pile decide what it may jump.
        "piles" => piles: Piles = Piles::Top,
            note "`any` gives a longer game, which is seldom lost for want of a move.";
        /// Moves in a row without a combining that draw the game; 0 is never.
        "draw-after" => draw_after: u32 = 60;
    }
}

impl Layout {
    pub(crate) fn position(self) -> &'static str {
        match self {
            Self::Corners => "KpVa2PaSp/VpKa2SaPp/6/6/PsSf2KfVs/SsPf2VfKs majors",
            Self::Middle => "6/KpVa2PaSp/VpKa2SaPp/PsSf2KfVs/SsPf2VfKs/6 majors",
        }
    }
}
