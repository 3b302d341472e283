//! Playtests the readings of any registered game's rules.
