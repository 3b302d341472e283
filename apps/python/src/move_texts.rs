//! Legal moves as Python strings. Random play spends most of its time here.

use game_core::Seat;
use game_registry::AnyGame;
use pyo3::prelude::*;
use pyo3::types::{PyList, PyString};
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::sync::{Mutex, PoisonError};

/// Bounds the cache to a few MiB.
const MOST_CACHED: usize = 50_000;

/// A game's moves recur, and finding a string is much quicker than making and freeing one.
static STRINGS: Mutex<FxHashMap<u128, Py<PyString>>> =
    Mutex::new(FxHashMap::with_hasher(FxBuildHasher));

/// The legal moves of one seat, or else of everyone.
pub(crate) fn move_texts<'py>(
    py: Python<'py>,
    game: &AnyGame,
    seat: Option<Seat>,
) -> PyResult<Bound<'py, PyList>> {
    let mut texts = Vec::with_capacity(64);
    // No Python code runs while this is held: strings have no finalisers, and start no collection.
    let mut strings = STRINGS.lock().unwrap_or_else(PoisonError::into_inner);
    if strings.len() >= MOST_CACHED {
        strings.clear();
    }
    game.for_each_move_text(seat, &mut |text| {
        let make = || PyString::new(py, text);
        texts.push(match packed(text) {
            Some(key) => strings.entry(key).or_insert_with(|| make().unbind()).bind(py).clone(),
            None => make(),
        });
    });
    drop(strings);
    PyList::new(py, texts)
}

/// A short text as one number, which is quicker to hash and compare. The leading 1 marks its length.
fn packed(text: &str) -> Option<u128> {
    (text.len() < 16).then(|| text.bytes().fold(1, |key, byte| key << 8 | u128::from(byte)))
}
