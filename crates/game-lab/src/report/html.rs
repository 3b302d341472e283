use super::text::{PAR, count};
use super::{Report, plots};
use std::fmt::{self, Display, Formatter};

/// A report as one page.
pub(super) struct Page<'r>(pub(super) &'r Report);

const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

const DEFINITIONS: &str = "<ul>
<li><b>Moves in a game</b> counts every move, those of chance and of the random opening too.</li>
<li><b>Choices per move</b> is the number of legal moves that the seat to move had, averaged over each game.</li>
<li><b>Changes of lead</b> counts how often a seat was clearly ahead after another had been, at up to twelve
moments and the end. The judge is the game's evaluation or, if it has none, random play from there.</li>
<li><b>Score at 4× thought</b> is the depth of skill: the score of one seat that thinks four times as much as the others.</li>
<li><b>Duplicate games</b> repeat an earlier game move for move. They count in each figure, but do not narrow its interval.</li>
</ul>";

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

impl Page<'_> {
    /// A reading's name, with its colour in the plots.
    fn badge(&self, index: usize) -> String {
        let plotters::style::RGBColor(red, green, blue) = plots::colour(index);
        let name = escape(&self.0.readings[index].name);
        format!(
            r#"<span class="swatch" style="background:rgb({red},{green},{blue})"></span>{name}"#
        )
    }

    fn findings(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let compared =
            self.0.comparisons.iter().map(|pair| (escape(&pair.heading()), &pair.findings));
        let own = self
            .0
            .readings
            .iter()
            .enumerate()
            .map(|(index, reading)| (self.badge(index), &reading.findings));
        writeln!(out, "<h2>Findings</h2>")?;
        for cards in [compared.collect::<Vec<_>>(), own.collect()] {
            writeln!(out, r#"<div class="cards">"#)?;
            for (heading, findings) in cards {
                let items: String =
                    findings.iter().map(|words| format!("<li>{}</li>", escape(words))).collect();
                writeln!(
                    out,
                    r#"<section class="card"><h3>{heading}</h3><ul>{items}</ul></section>"#
                )?;
            }
            writeln!(out, "</div>")?;
        }
        writeln!(out, r#"<p class="aside">{}</p>"#, self.0.caveat())
    }

    fn differs(&self, reading: &str, key: &str) -> bool {
        let own = self.0.comparisons.iter().filter(|pair| pair.readings[0] == reading);
        own.flat_map(|pair| &pair.differences)
            .any(|change| change.key == key && change.difference.beyond_noise)
    }

    fn table(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let readings = &self.0.readings;
        let heads: String =
            (0..readings.len()).map(|index| format!("<th>{}</th>", self.badge(index))).collect();
        writeln!(out, r#"<h2>Side by side</h2><div class="card scroll"><table>"#)?;
        writeln!(out, "<thead><tr><td></td>{heads}</tr></thead><tbody>")?;
        for row in self.0.rows() {
            write!(out, "<tr><th>{}</th>", escape(&row.label))?;
            for reading in readings {
                let tag = if self.differs(&reading.name, &row.key) { "mark" } else { "span" };
                match reading.measure(&row.key) {
                    Some(cell) => write!(
                        out,
                        "<td><{tag}>{}</{tag}> <small>{}</small></td>",
                        cell.figure(),
                        cell.range()
                    )?,
                    None => write!(out, "<td>–</td>")?,
                }
            }
            writeln!(out, "</tr>")?;
        }
        if let Some(pars) = self.0.pars() {
            writeln!(out, "<tr><th>{PAR}</th><td>{}</td></tr>", pars.join("</td><td>"))?;
        }
        let duplicates = readings
            .iter()
            .map(|reading| format!("<td>{} of {}</td>", reading.duplicates, reading.games));
        writeln!(
            out,
            "<tr><th>Duplicate games</th>{}</tr></tbody></table></div>",
            duplicates.collect::<String>()
        )?;
        if !self.0.comparisons.is_empty() {
            writeln!(
                out,
                r#"<p class="aside">A <mark>marked</mark> figure differs beyond noise from the one that it is compared with.</p>"#
            )?;
        }
        Ok(())
    }

    fn plots(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, r#"<h2>Plots</h2><div class="cards">"#)?;
        for row in self.0.rows() {
            if let Some(plot) = plots::intervals(self.0, row) {
                writeln!(
                    out,
                    r#"<figure class="card"><figcaption>{}</figcaption>{plot}</figure>"#,
                    escape(&row.label)
                )?;
            }
        }
        let legend: String = (0..self.0.readings.len())
            .map(|index| format!("<span>{}</span>", self.badge(index)))
            .collect();
        let plot = plots::lengths(self.0).unwrap_or_default();
        writeln!(
            out,
            r#"</div><figure class="card"><figcaption>Games that have ended, by length</figcaption>"#
        )?;
        writeln!(out, r#"{plot}<div class="legend">{legend}</div></figure>"#)
    }

    fn examples(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(
            out,
            "<h2>Games</h2><p>Copy a record into a file, and open it with <code>sackson replay FILE</code>.</p>"
        )?;
        writeln!(out, r#"<div class="cards">"#)?;
        for (index, reading) in self.0.readings.iter().enumerate() {
            writeln!(out, r#"<section class="card"><h3>{}</h3>"#, self.badge(index))?;
            for example in &reading.examples {
                let (kind, moves) =
                    (game_core::capitalize(example.kind), count(example.moves as u64, "move"));
                writeln!(
                    out,
                    "<details><summary>{kind}: {moves}</summary><pre>{}</pre></details>",
                    escape(&example.record)
                )?;
            }
            writeln!(out, "</section>")?;
        }
        writeln!(out, "</div>")
    }

    fn method(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "<h2>What was measured</h2>{DEFINITIONS}")?;
        for reading in self.0.readings.iter().filter(|reading| !reading.options.is_empty()) {
            let options: Vec<_> =
                reading.options.iter().map(|(name, value)| format!("{name}={value}")).collect();
            writeln!(
                out,
                "<p><b>{}</b> is played with <code>{}</code>.</p>",
                escape(&reading.name),
                escape(&options.join(" "))
            )?;
        }
        self.0.position.iter().try_for_each(|text| {
            writeln!(out, "<p>The position is <code>{}</code>.</p>", escape(text))
        })
    }
}

impl Display for Page<'_> {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let (title, style) = (escape(self.0.title), include_str!("page.css"));
        writeln!(
            out,
            r#"<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="generator" content="sackson lab">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<title>{title}: a playtest</title><style>{style}</style></head>
<body><main><h1>{title}: a playtest</h1><p>{}</p>"#,
            escape(&self.0.method())
        )?;
        self.findings(out)?;
        self.table(out)?;
        self.plots(out)?;
        self.examples(out)?;
        self.method(out)?;
        writeln!(out, "</main></body></html>")
    }
}
