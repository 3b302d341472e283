use super::{FORMAT, FORMAT_WITH_VARIATIONS, MoveNumber, Numbering, result, table_events};
use crate::{Event, Table};
use game_core::{Seat, capitalize};

impl Table {
    /// The record, which holds everything: hidden cards and the seed too.
    pub fn record(&self) -> String {
        self.record_with(Some(self.seed()))
    }

    /// The record without its `Seed:`, from which a reader could foresee chance. It still has every
    /// move so far, hidden cards included.
    pub fn record_without_seed(&self) -> String {
        self.record_with(None)
    }

    fn record_with(&self, seed: Option<u64>) -> String {
        let mut lines = self.preamble.titles.clone();
        lines.extend(self.header_lines(seed));
        lines.push(String::new());
        lines.extend(self.preamble.comments.iter().map(|comment| format!("# {comment}")));
        self.write_variations(&self.preamble.variations, &Numbering::default(), 0, &mut lines);
        self.write_events(self.events(), Numbering::default(), 0, &mut lines);
        lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
    }

    /// One of this table's events as a line that can be added to the end of its record.
    pub fn record_line(&self, event: &Event) -> String {
        match table_events::write(self.game(), event.action()) {
            Some(line) => format!("{} {line}", table_events::MARK),
            None => format!("{}. {}", event.ply() + 1, event.move_text().unwrap_or_default()),
        }
    }

    fn header_lines(&self, seed: Option<u64>) -> Vec<String> {
        let start = self.start();
        let info = start.info();
        let format = self.earliest_format();
        let mut lines = vec![format!("Game: {}", info.name), format!("Format: {format}")];

        let settings: Vec<String> =
            self.changed_options().iter().map(|(name, value)| format!("{name}={value}")).collect();
        if !settings.is_empty() {
            lines.push(format!("Options: {}", settings.join(" ")));
        }
        lines.extend(self.unusual_start().map(|position| format!("Position: {position}")));
        lines.extend(seed.map(|seed| format!("Seed: {seed}")));
        for (index, (seat, player)) in start.seats().iter().zip(&self.start.players).enumerate() {
            let name = self.first_person_name(Seat::new(index));
            let player = name.map_or_else(|| player.to_string(), str::to_owned);
            lines.push(format!("{}: {player}", capitalize(seat.name)));
        }
        lines.extend(self.preamble.headers.iter().map(|(name, value)| format!("{name}: {value}")));
        let mark = if self.is_played_with_take_backs() { " (played with take-backs)" } else { "" };
        lines
            .extend(self.outcome().map(|it| format!("Result: {}{mark}", result::write(it, start))));
        lines
    }

    fn earliest_format(&self) -> u32 {
        let has = |test: fn(&Event) -> bool| self.events().iter().any(test);
        if has(|event| event.action().is_take_back()) || !self.preamble.variations.is_empty() {
            FORMAT
        } else if has(|event| !event.variations().is_empty()) {
            FORMAT_WITH_VARIATIONS
        } else {
            1
        }
    }

    /// Adds the lines of the main line or of a variation, `depth` deep.
    fn write_events(
        &self,
        events: &[Event],
        mut numbering: Numbering,
        depth: usize,
        lines: &mut Vec<String>,
    ) {
        let indent = "  ".repeat(depth);
        // Whether the last line ends in a move, so that more can go on it.
        let mut is_open = false;
        // Whether it is a parenthesis.
        let mut follows_variation = depth > 0;
        for (place, event) in events.iter().enumerate() {
            let before = (!event.variations().is_empty()).then(|| numbering.clone());
            let (number, comments) = (numbering.count(event), event.all_comments());
            let lead_in = &comments.before;
            match (number.zip(event.move_text()), lines.last_mut()) {
                (Some((number, text)), Some(line))
                    if is_open && !number.is_first && lead_in.is_empty() =>
                {
                    line.extend([" ", text]);
                }
                (Some((number, text)), _) if follows_variation || lead_in.is_empty() => {
                    lines.extend(lead_in.iter().map(|comment| format!("{indent}# {comment}")));
                    lines.push(format!("{indent}{number} {text}"));
                }
                (Some((number, text)), _) => {
                    lines.extend(led_in(number, lead_in, text).map(|line| indent.clone() + &line));
                }
                (None, _) => lines.push(self.record_line(event)),
            }
            is_open = number.is_some();
            // A move that no longer begins a variation has no parenthesis for these to follow.
            let unplaced = comments.after_variation.iter().filter(|_| depth == 0 || place > 0);
            for comment in comments.after.iter().chain(unplaced) {
                match lines.last_mut().filter(|_| is_open) {
                    Some(line) => *line += &format!("   # {comment}"),
                    None => lines.push(format!("{indent}# {comment}")),
                }
                is_open = false;
            }
            follows_variation = before.is_some();
            if let Some(before) = before {
                self.write_variations(event.variations(), &before, depth, lines);
                is_open = false;
            }
        }
    }

    fn write_variations(
        &self,
        variations: &[Vec<Event>],
        numbering: &Numbering,
        depth: usize,
        lines: &mut Vec<String>,
    ) {
        let indent = "  ".repeat(depth);
        for moves in variations {
            lines.push(format!("{indent}("));
            self.write_events(moves, numbering.clone(), depth + 1, lines);
            lines.push(format!("{indent})"));
            let closing = moves.iter().take(1).flat_map(|it| &it.all_comments().after_variation);
            lines.extend(closing.map(|comment| format!("{indent}# {comment}")));
        }
    }
}

/// A move with comments between its number and itself.
fn led_in(number: MoveNumber, comments: &[String], text: &str) -> impl Iterator<Item = String> {
    let fits_braces = |it: &String| !it.is_empty() && !it.contains(['{', '}', '｛', '｝']);
    if comments.iter().all(fits_braces) {
        return vec![format!("{number} {{{}}} {text}", comments.join("} {"))].into_iter();
    }
    let comments = comments.iter().map(|comment| format!("{number} # {comment}"));
    comments.chain([format!("{number} {text}")]).collect::<Vec<_>>().into_iter()
}
