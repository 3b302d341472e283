use super::{Reading, Report};
use std::fmt::{self, Display, Formatter};

const LINE_WIDTH: usize = 79;
const GAP: usize = 2;

pub(super) const PAR: &str = "Par for a seat's wins";

/// "1 game", or "2 games".
pub(super) fn count(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

fn width(cells: &[String]) -> usize {
    cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0)
}

fn paragraph(out: &mut Formatter<'_>, indent: &str, text: &str) -> fmt::Result {
    let options = textwrap::Options::new(LINE_WIDTH)
        .initial_indent(indent)
        .subsequent_indent(indent)
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    writeln!(out, "{}", textwrap::fill(text, options))
}

impl Report {
    fn column(&self, reading: &Reading, par: Option<&String>) -> Vec<String> {
        let measures: Vec<_> = self.rows().iter().map(|row| reading.measure(&row.key)).collect();
        let figures: Vec<String> = measures
            .iter()
            .map(|measure| measure.map_or("-".into(), |measure| measure.figure()))
            .collect();
        let room = width(&figures).max(reading.duplicates.to_string().len());
        let cells = measures.iter().zip(&figures).map(|(measure, figure)| {
            format!(
                "{figure:>room$} {}",
                measure.map(|measure| measure.range()).unwrap_or_default()
            )
        });
        let duplicates = format!("{:>room$}", reading.duplicates);
        [reading.name.clone()]
            .into_iter()
            .chain(cells)
            .chain(par.map(|par| format!("{par:>room$}")))
            .chain([duplicates])
            .collect()
    }

    /// The readings side by side, in as many tables as the width of a terminal demands.
    fn write_table(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let rows = self.rows().into_iter().map(|row| row.label.clone());
        let pars = self.pars().unwrap_or_default();
        let par = (!pars.is_empty()).then(|| PAR.to_owned());
        let labels: Vec<String> = [String::new()]
            .into_iter()
            .chain(rows)
            .chain(par)
            .chain(["Duplicate games".into()])
            .collect();
        let mut tables: Vec<Vec<String>> = Vec::new();
        for column in
            self.readings.iter().enumerate().map(|(index, it)| self.column(it, pars.get(index)))
        {
            if tables.last().is_none_or(|lines| width(lines) + GAP + width(&column) > LINE_WIDTH) {
                tables.push(labels.clone());
            }
            let last = tables.len() - 1;
            let margin = width(&tables[last]) + GAP;
            for (line, cell) in tables[last].iter_mut().zip(column) {
                *line = format!("{line:margin$}{cell}").trim_end().to_owned();
            }
        }
        tables.iter().try_for_each(|lines| writeln!(out, "\n{}", lines.join("\n")))
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        paragraph(out, "", &format!("{}: {}", self.title, self.method()))?;
        self.write_table(out)?;
        let own = self.readings.iter().map(|reading| (reading.name.clone(), &reading.findings));
        let compared = self.comparisons.iter().map(|pair| (pair.heading(), &pair.findings));
        writeln!(out)?;
        for (heading, findings) in own.chain(compared) {
            writeln!(out, "{heading}")?;
            paragraph(out, "  ", &findings.join(" "))?;
        }
        writeln!(out)?;
        paragraph(out, "", &self.caveat())
    }
}
