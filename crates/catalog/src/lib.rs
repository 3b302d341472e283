//! Links every stock game into a program: write `use sackson_catalog as _;`.
//!
//! The linker drops a crate that nothing names, and its game with it. So this crate names each one.

use african_chess as _;
use cups as _;
use focus as _;
use lines_of_action as _;
use marry as _;
use so_long_sucker as _;
