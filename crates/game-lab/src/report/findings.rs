//! Plain sentences on what one reading shows by itself: whether it is fair, and whether thinking pays.

use super::measures::{
    FIRST_MOVER_WINS, Measure, PLAYER_POINTS, PLAYER_SCORE, PLAYER_WINS, SEAT_WINS, SKILL,
    SKILL_POINTS,
};
use super::text::count;
use crate::Study;
use crate::tally::Tally;
use game_table::evidence::{Contrast, Difference, Judge, Series};

pub(super) struct Findings<'a> {
    pub(super) study: &'a Study,
    pub(super) tally: &'a Tally,
    pub(super) measures: &'a [Measure],
    pub(super) judge: &'a Judge,
}

impl Findings<'_> {
    pub(super) fn all(&self) -> Vec<String> {
        let results = if self.seats() == 1 { self.of_solitaire() } else { self.of_contest() };
        [self.concessions(), results, self.doubts()].concat()
    }

    fn seats(&self) -> usize {
        self.tally.seat_wins.len()
    }

    fn group(&self, prefix: &str) -> Vec<&Measure> {
        self.measures.iter().filter(|measure| measure.key.starts_with(prefix)).collect()
    }

    fn measure(&self, key: &str) -> Option<&Measure> {
        self.measures.iter().find(|measure| measure.key == key)
    }

    fn concessions(&self) -> Vec<String> {
        let standings = &self.tally.standings;
        let forfeits = self.tally.causes.iter().map(|(&player, cause)| {
            let (n, games) = (player + 1, count(standings.forfeits[player], "game"));
            format!("Player {n} forfeited {games}. In the first, {cause}.")
        });
        let resigned = (1..).zip(&standings.resignations).filter(|(_, games)| **games > 0);
        let resigned =
            resigned.map(|(n, &games)| format!("Player {n} resigned {}.", count(games, "game")));
        forfeits.chain(resigned).collect()
    }

    fn of_contest(&self) -> Vec<String> {
        let (seats, players) = (self.seats(), self.study.players.len());
        let first = ["Moving first helps", "Moving first hurts", "Moving first shows no effect"];
        let skill = ["Thinking pays", "Thinking more hurts", "Thinking more shows no gain"];
        let findings = [
            self.standing_out("seat", SEAT_WINS, seats),
            self.against_par(FIRST_MOVER_WINS, first, "the first mover wins"),
            // A player that sits some games out is judged by its own.
            match players > seats {
                true => self.standing_out("player", PLAYER_SCORE, seats),
                false => self.standing_out("player", PLAYER_WINS, players),
            },
            self.against_par(SKILL, skill, "four times as much scores"),
        ];
        findings.into_iter().flatten().collect()
    }

    /// A solitaire has no par, so each of its players is held against the first.
    fn of_solitaire(&self) -> Vec<String> {
        let Tally { standings, skill, .. } = self.tally;
        let mut findings = Vec::new();
        for (prefix, skill_key, usual) in [
            (PLAYER_WINS, SKILL, &skill.usual_score),
            (PLAYER_POINTS, SKILL_POINTS, &skill.usual_points),
        ] {
            // A player that gives up its bad deals has no points for them.
            let is_whole = |player| prefix == PLAYER_WINS || standings.has_all_points(player);
            let own = |player: usize| {
                self.measure(&format!("{prefix}{}", player + 1)).filter(|_| is_whole(player))
            };
            let others = (1..self.study.players.len()).filter_map(own);
            let others = others.filter_map(|other| Some((other, &own(0)?.series)));
            let stronger = self.measure(skill_key).filter(|_| is_whole(0)).map(|it| (it, usual));
            findings
                .extend(others.chain(stronger).map(|(it, first)| self.against_first(it, first)));
        }
        findings
    }

    fn doubts(&self) -> Vec<String> {
        let (opening, length) = (self.study.opening, self.tally.median_length());
        let mut doubts = Vec::from_iter((opening * 3 > length).then(|| {
            format!("The random opening is {opening} of a typical game's {length} moves, and may decide it.")
        }));
        for (kind, series) in
            [("games", &self.tally.never), ("skill games", &self.tally.skill.score)]
        {
            let (games, duplicates) = (series.games(), series.duplicates());
            // A stray duplicate or two changes nothing, and is in the table.
            if duplicates * 20 > games {
                let distinct = games - duplicates;
                doubts.push(format!("Only {distinct} of the {games} {kind} are distinct, and the intervals count only those."));
            }
        }
        doubts
    }

    fn against_first(&self, measure: &Measure, first: &Series) -> String {
        let difference =
            self.judge.weigh(&Contrast::between(&measure.series, first), measure.is_share);
        let verdict = verdict(difference, ["above", "below", "within noise of"]);
        format!(
            "{}: {} is {verdict} player 1's {} on the same deals, a difference of {} {}.",
            measure.label,
            measure.figure(),
            measure.with_unit(first.mean()),
            measure.number(difference.value),
            measure.brackets(difference.interval)
        )
    }

    fn against_par(&self, key: &str, verdicts: [&str; 3], what: &str) -> Option<String> {
        let measure = self.measure(key)?;
        let verdict = verdict(self.judge.weigh(&measure.lead(self.seats())?, true), verdicts);
        let (figure, range, par) =
            (measure.figure(), measure.range(), measure.with_unit(measure.par?));
        Some(format!("{verdict}: {what} {figure} {range}, where par is {par}."))
    }

    /// Whether any of the `rivals` in a game takes more or less than an equal share.
    fn standing_out(&self, kind: &str, prefix: &str, rivals: usize) -> Option<String> {
        let mut group = self.group(prefix);
        let par = group.first()?.with_unit(group[0].par?);
        if group.iter().all(|measure| measure.estimate.value == 0.0) {
            return Some(format!("No {kind} wins a game."));
        }
        // Of two, one's gain is the other's loss, and need not be told twice.
        if let [one, other] = group[..] {
            group = vec![if other.estimate.value > one.estimate.value { other } else { one }];
        }
        group.retain(|measure| {
            measure.lead(rivals).is_some_and(|lead| self.judge.weigh(&lead, true).beyond_noise)
        });
        let words = |it: &&Measure| format!("{} {} {}", it.label, it.figure(), it.range());
        Some(match group.iter().map(words).collect::<Vec<_>>().join(", ") {
            none if none.is_empty() => {
                format!("No {kind} wins more or less often than noise explains.")
            }
            unusual => format!("{unusual}, where par is {par}."),
        })
    }
}

fn verdict(difference: Difference, [above, below, level]: [&str; 3]) -> &str {
    match (difference.beyond_noise, difference.value > 0.0) {
        (true, true) => above,
        (true, false) => below,
        (false, _) => level,
    }
}
