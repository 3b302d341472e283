use super::{FORMAT, Numbering, result, table_events};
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
        let is_plain = self.events().iter().all(|event| event.variations().is_empty());
        let format = if is_plain { 1 } else { FORMAT };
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
        lines.extend(
            self.outcome().map(|outcome| format!("Result: {}", result::write(outcome, start))),
        );
        lines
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
        for event in events {
            let before = (!event.variations().is_empty()).then(|| numbering.clone());
            let number = numbering.count(event);
            match (number.zip(event.move_text()), lines.last_mut()) {
                (Some((number, text)), Some(line)) if is_open && !number.is_first => {
                    line.extend([" ", text]);
                }
                (Some((number, text)), _) => lines.push(format!("{indent}{number} {text}")),
                (None, _) => lines.push(self.record_line(event)),
            }
            is_open = number.is_some();
            for comment in event.comments() {
                match lines.last_mut().filter(|_| is_open) {
                    Some(line) => *line += &format!("   # {comment}"),
                    None => lines.push(format!("{indent}# {comment}")),
                }
                is_open = false;
            }
            for moves in event.variations() {
                lines.push(format!("{indent}("));
                self.write_events(moves, before.clone().unwrap_or_default(), depth + 1, lines);
                lines.push(format!("{indent})"));
                is_open = false;
            }
        }
    }
}
