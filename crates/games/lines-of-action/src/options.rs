use game_core::{choices, options};

choices! {
    /// Who wins when one move unites both sides.
    pub(crate) enum BothUnited {
        /// The player who made the move wins.
        Mover = "mover",
        /// The game is drawn.
        Draw = "draw",
    }
}

options! {
    /// The options of Lines of Action.
    pub struct Rules {
        /// What happens when one move unites both sides.
        "both-united" => both_united: BothUnited = BothUnited::Mover;
        /// How many moves in a row without a capture draw the game; 0 is never.
        "draw-after" => draw_after: u32 = 200;
    }
}
