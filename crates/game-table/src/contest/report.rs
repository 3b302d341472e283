//! A match's standings, as text for people.

use super::{Contest, Lead, Standings};
use crate::evidence::TestResult;

impl Contest {
    /// The standings as lines of text, of which the first heads the table of players.
    pub fn report(&self, standings: &Standings) -> Vec<String> {
        let mut lines = self.player_table(standings);
        if self.is_round_robin() {
            lines.extend(self.cross_table(standings));
        }
        let unfinished = match standings.unfinished {
            0 => String::new(),
            count => format!(" ({count} of them stopped unfinished)"),
        };
        let games = match self.game.seats().len() {
            1 => format!("{} games each, on the same deals", standings.games),
            _ => format!("{} games, {} drawn", standings.games, standings.draws),
        };
        lines.push(format!("{games}{unfinished}; seed {}", self.seed));
        if standings.duplicates > 0 {
            let duplicates = standings.duplicates;
            lines.push(format!("Duplicate games: {duplicates}. They count in the scores, but do not narrow the intervals."));
        }
        // A test that stops when it is sure would make those intervals too narrow.
        match standings.test() {
            Some(result) => lines.extend(test_in_words(result)),
            None if self.is_round_robin() => {}
            None => lines.extend(standings.leads().iter().map(lead_in_words)),
        }
        lines
    }

    fn player_table(&self, standings: &Standings) -> Vec<String> {
        let number = |index: usize| {
            if self.is_round_robin() { format!("{:2} ", index + 1) } else { String::new() }
        };
        let names: Vec<String> = self
            .players
            .iter()
            .enumerate()
            .map(|(index, it)| format!("{}{it}", number(index)))
            .collect();
        let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).max(6);
        let has_points = (0..names.len()).any(|index| standings.points(index).is_some());
        let points_heading = if has_points { "   points" } else { "" };
        let (ratings, heading) = match self.is_round_robin() {
            true => (standings.ratings(), "    Elo  95% interval"),
            false => (Vec::new(), "  95% interval"),
        };
        let row = |(index, name): (usize, &String)| {
            let (wins, score, (low, high)) =
                (standings.wins[index], 100.0 * standings.score(index), standings.interval(index));
            let points = standings
                .points(index)
                .map_or(" ".repeat(points_heading.len()), |mean| format!(" {mean:8.1}"));
            let range = match ratings.get(index).and_then(|it| Some((it.value, it.interval?))) {
                Some((rating, (low, high))) => format!("{rating:+5.0}  {low:+.0} to {high:+.0}"),
                None => format!("{:.1}% to {:.1}%", 100.0 * low, 100.0 * high),
            };
            let losses = [
                (standings.forfeits[index], "forfeited"),
                (standings.resignations[index], "resigned"),
            ];
            let losses: String = losses
                .iter()
                .filter(|it| it.0 > 0)
                .map(|(games, verb)| format!("  ({games} {verb})"))
                .collect();
            format!("{name:width$} {wins:6}{points}  {score:5.1}%  {range}{losses}")
        };
        let heading = format!("{:width$}   wins{points_heading}   score{heading}", "player");
        [heading].into_iter().chain(names.iter().enumerate().map(row)).collect()
    }

    fn cross_table(&self, standings: &Standings) -> Vec<String> {
        let cell = |share: Option<f64>| {
            share.map_or(format!("{:>5}", "·"), |share| format!("{:4.0}%", 100.0 * share))
        };
        let numbers: String =
            (1..=self.players.len()).map(|number| format!("{number:5}")).collect();
        let rows = (1..).zip(standings.cross_table()).map(|(number, row)| {
            format!("{number:2}") + &row.into_iter().map(cell).collect::<String>()
        });
        let head = [
            String::new(),
            "Each row's share against each column".to_owned(),
            format!("  {numbers}"),
        ];
        head.into_iter().chain(rows).chain([String::new()]).collect()
    }
}

fn test_in_words(
    TestResult { stronger, margin, error_rate, llr, bound }: TestResult,
) -> [String; 2] {
    let verdict = match stronger {
        Some(true) => "Player 1 is stronger than player 2.".to_owned(),
        Some(false) => format!("Player 1 is not stronger than player 2 by {margin} Elo."),
        None => "The test is undecided.".to_owned(),
    };
    let rate = 100.0 * error_rate;
    [
        verdict,
        format!(
            "SPRT of 0 against {margin} Elo, with {rate}% error each way: LLR {llr:+.2} of ±{bound:.2}"
        ),
    ]
}

/// Such as "Player 2 against player 1, in points: +54.0 (21.3 to 86.7), beyond noise".
fn lead_in_words(Lead { player, key, difference, .. }: &Lead) -> String {
    let (scale, unit) = if *key == "score" { (100.0, "%") } else { (1.0, "") };
    let range = difference.interval.map_or(String::new(), |(low, high)| {
        format!(" ({:+.1} to {:+.1})", scale * low, scale * high)
    });
    let verdict = if difference.beyond_noise { "beyond" } else { "within" };
    let (number, value) = (player + 1, scale * difference.value);
    format!("Player {number} against player 1, in {key}: {value:+.1}{unit}{range}, {verdict} noise")
}
