use super::{Board, Space, SpaceSet};
use crate::{PositionError, quote, require};
use std::fmt::{Display, Write};

impl Board {
    /// The board as text: ranks from the top, separated by `/`, with a number for each run of empty
    /// spaces, and brackets around several pieces on one space. `pieces` names those on a space.
    pub fn text<I>(self, mut pieces: impl FnMut(Space) -> I) -> String
    where
        I: IntoIterator<Item: Display>,
    {
        self.text_of(&mut |space| pieces(space).into_iter().map(|name| name.to_string()).collect())
    }

    #[inline(never)]
    fn text_of(self, pieces: &mut dyn FnMut(Space) -> Vec<String>) -> String {
        let mut text = String::new();
        for rank in (0..self.ranks).rev() {
            let mut empty = 0;
            for file in 0..self.files {
                let names = pieces(Space::new(file, rank));
                if names.is_empty() {
                    empty += 1;
                    continue;
                }
                end_run(&mut text, &mut empty);
                text += &if names.len() == 1 {
                    names.concat()
                } else {
                    format!("({})", names.concat())
                };
            }
            end_run(&mut text, &mut empty);
            if rank > 0 {
                text.push('/');
            }
        }
        text
    }

    /// Reads what [`Board::text`] writes: each piece's space and its index in `names`, in the order
    /// of the text.
    ///
    /// # Errors
    /// If the text is malformed, has the wrong size, or holds something that is not in `names`.
    pub fn parse_text(
        self,
        text: &str,
        names: &[&str],
    ) -> Result<Vec<(Space, usize)>, PositionError> {
        let count = text.split('/').count();
        if count != usize::from(self.ranks) {
            return Err(PositionError::new(format!(
                "the board needs {} ranks, not {count}",
                self.ranks
            )));
        }
        let mut pieces = Vec::new();
        for (rank, row) in (0..self.ranks).rev().zip(text.split('/')) {
            self.parse_rank(rank, row, names, &mut pieces)
                .map_err(|cause| PositionError::new(format!("rank {}: {cause}", rank + 1)))?;
        }
        Ok(pieces)
    }

    /// As [`Board::parse_text`], for a board that has at most one piece on a space.
    ///
    /// # Errors
    /// As that, and if a space holds several pieces.
    pub fn parse_singles(
        self,
        text: &str,
        names: &[&str],
    ) -> Result<Vec<(Space, usize)>, PositionError> {
        let pieces = self.parse_text(text, names)?;
        for pair in pieces.windows(2) {
            require!(pair[0].0 != pair[1].0, "{} holds more than one piece", pair[0].0);
        }
        Ok(pieces)
    }

    /// Reads such a board of up to 8×8: for each of `names`, its spaces.
    ///
    /// # Errors
    /// As [`Board::parse_singles`].
    pub fn parse_sets<const N: usize>(
        self,
        text: &str,
        names: [&str; N],
    ) -> Result<[SpaceSet; N], PositionError> {
        let mut sets = [SpaceSet::EMPTY; N];
        for (space, name) in self.parse_singles(text, &names)? {
            sets[name].insert(space);
        }
        Ok(sets)
    }

    fn parse_rank(
        self,
        rank: u8,
        mut row: &str,
        names: &[&str],
        pieces: &mut Vec<(Space, usize)>,
    ) -> Result<(), String> {
        let too_long = || format!("it has more than {} spaces", self.files);
        let mut file = 0u8;
        while !row.is_empty() {
            let space = Space::new(file, rank);
            let digits = row.bytes().take_while(u8::is_ascii_digit).count();
            let mut spaces = 1;
            if digits > 0 {
                spaces = row[..digits].parse().map_err(|_| too_long())?;
                if spaces == 0 {
                    return Err("a run of empty spaces cannot be 0".to_owned());
                }
                row = &row[digits..];
            } else if let Some(inside) = row.strip_prefix('(') {
                let (mut group, rest) = inside.split_once(')').ok_or("a bracket is not closed")?;
                if group.is_empty() {
                    return Err("a bracket is empty".to_owned());
                }
                while !group.is_empty() {
                    pieces.push((space, take_name(&mut group, names)?));
                }
                row = rest;
            } else {
                pieces.push((space, take_name(&mut row, names)?));
            }
            file =
                file.checked_add(spaces).filter(|&file| file <= self.files).ok_or_else(too_long)?;
        }
        if file < self.files {
            Err(format!("it has {file} spaces, not {}", self.files))
        } else {
            Ok(())
        }
    }
}

fn end_run(text: &mut String, empty: &mut u8) {
    if *empty > 0 {
        // Writing to a string cannot fail.
        let _ = write!(text, "{}", std::mem::take(empty));
    }
}

fn take_name(text: &mut &str, names: &[&str]) -> Result<usize, String> {
    let index = names
        .iter()
        .position(|name| !name.is_empty() && text.starts_with(name))
        .ok_or_else(|| {
            format!(
                "{} does not begin with a piece; the pieces are {}",
                quote(text),
                names.join(" ")
            )
        })?;
    *text = &text[names[index].len()..];
    Ok(index)
}
