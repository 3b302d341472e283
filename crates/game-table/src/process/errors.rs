//! What processes write to their standard error. It goes to ours, and nowhere else.

use crate::plain_text;
use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::sync::{Mutex, PoisonError};

const MOST_HELD: usize = 200;

/// The latest lines, while the terminal shows something else.
static HELD: Mutex<Option<VecDeque<String>>> = Mutex::new(None);

pub(super) fn pass_on(line: &str) {
    let line = harmless(line);
    if let Some(held) = &mut *HELD.lock().unwrap_or_else(PoisonError::into_inner) {
        held.push_back(line);
        held.drain(..held.len().saturating_sub(MOST_HELD));
        return;
    }
    write(&line);
}

pub(super) fn hold(on: bool) {
    let mut held = HELD.lock().unwrap_or_else(PoisonError::into_inner);
    if on && io::stderr().is_terminal() {
        held.get_or_insert_default();
    } else {
        held.take().into_iter().flatten().for_each(|line| write(&line));
    }
}

fn write(line: &str) {
    // With standard error gone, there is nowhere left to report to.
    let _ = io::stderr().write_all(line.as_bytes());
}

/// Unlike [`plain_text`], it keeps the spaces by which a traceback points at things.
fn harmless(line: &str) -> String {
    let words: Vec<String> = line.trim_end().split([' ', '\t']).map(plain_text).collect();
    words.join(" ") + "\n"
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_line_keeps_its_layout_and_loses_its_control_characters() {
        assert_eq!(super::harmless("    1 /  0\u{1b}[2J\u{202e}\r\n"), "    1 /  0 [2J\n");
    }
}
