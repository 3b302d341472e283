//! A full-screen terminal table for any registered game.
