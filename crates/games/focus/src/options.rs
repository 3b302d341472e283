game_core::options! {
    /// The options of Focus.
    pub struct FocusOptions {
        /// Moves in a row that take no piece off the board and so draw the game; 0 is never.
        "draw-after" => draw_after: u32 = 200;
    }
}
