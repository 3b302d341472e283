//! Links every stock game into a program: write `use sackson_catalog as _;`.
//!
//! The linker drops a crate that nothing names, and its game with it. So this crate names each one.

use african_chess as _;
use arrows as _;
use cups as _;
use domino_bead_game as _;
use elections as _;
use enclosures as _;
use focus as _;
use go_connection as _;
use high_deck_puzzle as _;
use hold_that_line as _;
use indian_chess as _;
use issys_checkers as _;
use joust as _;
use landgrab as _;
use le_truc as _;
use lines_of_action as _;
use marry as _;
use merlins_solitaire as _;
use point as _;
use rows_and_columns as _;
use six_sequences as _;
use so_long_sucker as _;
use solitaire_dice as _;
use star as _;
use suit_yourself as _;
use three_musketeers as _;
use upstage as _;
use walds_auction as _;
