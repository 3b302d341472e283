//! Who sits where in each game of a match or a study.
//!
//! A *lineup* is the players of one game. In a *round*, a lineup goes once round the table, after
//! one opening. In a *cycle* each lineup has a round, and the next cycle seats it in another order.

use crate::opening::open_for;
use crate::{Player, PlayerError, Table};
use game_core::{Rng, Seat};
use game_registry::AnyGame;
use std::collections::BTreeSet;

/// The order of the games. It goes by the players' names, and not by the order in which they were given.
#[derive(Clone, Debug)]
pub struct Schedule {
    /// Partners count as one, and have one player.
    seats: usize,
    side_size: usize,
    players: usize,
    lineups: Vec<Vec<usize>>,
    /// Whether a whole cycle is one round, with one opening and one deal.
    is_round_robin: bool,
}

/// One game of a [`Schedule`].
#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    /// Its round.
    pub round: u64,
    /// The player in each seat, by its index among those given.
    pub players: Vec<usize>,
    /// How far the lineup has gone round the table, or 0 where all of a round have one deal.
    rotation: usize,
    /// The seat that is to move after the random opening.
    first_to_think: Seat,
}

impl Schedule {
    /// The most players, except in a solitaire.
    pub const MOST_PLAYERS: usize = 16;

    /// `None` if there are no players or too many.
    pub fn new(players: &[Player], seats: usize) -> Option<Self> {
        let count = players.len();
        if count == 0 || seats > 1 && count > Self::MOST_PLAYERS {
            return None;
        }
        let mut by_name: Vec<usize> = (0..count).collect();
        by_name.sort_by_cached_key(|&index| players[index].to_string());
        let lineups = match seats {
            1 => (0..count).map(|index| vec![index]).collect(),
            _ => {
                let named = |ranks: Vec<usize>| ranks.iter().map(|&rank| by_name[rank]).collect();
                lineups(count, seats).into_iter().map(named).collect()
            }
        };
        Some(Self { seats, side_size: 1, players: count, lineups, is_round_robin: false })
    }

    /// The same for the seats of a game, where a player also has its seat's partner.
    pub fn for_game(players: &[Player], game: &AnyGame) -> Option<Self> {
        Some(Self { side_size: game.info().side_size(), ..Self::new(players, game.side_count())? })
    }

    /// The same, where all the lineups of a cycle share its opening and its deal.
    pub(super) fn in_round_robin(self) -> Self {
        Self { is_round_robin: true, ..self }
    }

    /// The tables of one round.
    pub(super) fn round_length(&self) -> u64 {
        if self.is_even_anyway() { self.tables(1) } else { self.cycle() }
    }

    /// The `usual` number of games, or the next in which every seating comes equally often.
    pub(super) fn games_for_all_seatings(&self, usual: u64) -> u64 {
        usual.next_multiple_of(self.cycle() * self.orders())
    }

    /// How many tables these games take: in a solitaire, one for each player and game.
    pub fn tables(&self, games: u64) -> u64 {
        games.saturating_mul(if self.seats == 1 { self.players as u64 } else { 1 })
    }

    /// The game at the table with this number.
    pub fn fixture(&self, number: u64) -> Fixture {
        let length = if self.is_even_anyway() { self.tables(1) } else { self.seats as u64 };
        let (round, step) = (number / length, (number % length) as usize);
        if self.seats == 1 {
            return Fixture {
                round,
                players: vec![step],
                rotation: 0,
                first_to_think: Seat::FIRST,
            };
        }
        let lineups = self.lineups.len() as u64;
        // It goes up by one from lineup to lineup, and for each lineup from cycle to cycle.
        let turn = round / lineups + round % lineups;
        let mut players = arranged(&self.lineups[(round % lineups) as usize], turn);
        // A round begins with the player that was given first in the first seat.
        let first = (0..self.seats).min_by_key(|&seat| players[seat]).unwrap_or(0);
        let rotation = (first + step) % self.seats;
        players.rotate_left(rotation);
        let (round, turn) =
            if self.is_round_robin { (round / lineups, round / lineups) } else { (round, turn) };
        let rotation = if self.is_round_robin { 0 } else { rotation };
        let first_to_think = Seat::new((turn % self.seats as u64) as usize);
        Fixture { round, players: players.repeat(self.side_size), rotation, first_to_think }
    }

    /// A warning if so many games do not treat the players alike.
    pub fn warning(&self, games: u64) -> Option<String> {
        let cycle = self.cycle();
        (!games.is_multiple_of(cycle)).then(|| {
            let rivals = if self.lineups.len() > 1 { "and the rivals " } else { "" };
            format!(
                "the seats {rivals}are not shared evenly, since the number of games, {games}, is no multiple of {cycle}"
            )
        })
    }

    /// The `usual` number of games, or the next that treats the players alike under all these
    /// schedules. It has every order round the table too, if that takes no more than twice as many.
    pub fn even_games(usual: u64, schedules: &[Self]) -> u64 {
        let find = |most: u64, length: fn(&Self) -> u64| {
            (usual..=most).find(|games| schedules.iter().all(|it| games.is_multiple_of(length(it))))
        };
        let every_order = find(2 * usual, |schedule| schedule.cycle() * schedule.orders());
        every_order.or_else(|| find(10 * usual, Self::cycle)).unwrap_or(usual)
    }

    fn cycle(&self) -> u64 {
        if self.is_even_anyway() { 1 } else { (self.lineups.len() * self.seats) as u64 }
    }

    fn orders(&self) -> u64 {
        if self.is_even_anyway() { 1 } else { (1..self.seats as u64).product() }
    }

    fn is_even_anyway(&self) -> bool {
        self.seats == 1 || self.players == 1
    }
}

impl Fixture {
    /// The table after its opening of so many `plies`. All the games under one `seed` belong together.
    ///
    /// # Errors
    /// If a player cannot play the game.
    pub fn table(
        &self,
        game: &AnyGame,
        players: &[Player],
        seed: u64,
        plies: usize,
    ) -> Result<Table, PlayerError> {
        let seated = self.players.iter().map(|&index| players[index].clone());
        // Players that are alike would play the very same game in each rotation under one seed. In
        // a solitaire that is the point: the seed is the deal.
        let own_seed = Rng::derive(seed, &[self.round, self.rotation as u64]).next_u64();
        let mut table = Table::seating(game.clone(), seated, own_seed)?;
        open_for(self.first_to_think, &mut table, plies, &mut Rng::derive(seed, &[self.round]));
        Ok(table)
    }

    /// The seats that a player has.
    pub fn seats_of(&self, player: usize) -> impl Iterator<Item = usize> {
        (0..self.players.len()).filter(move |&seat| self.players[seat] == player)
    }
}

/// Every choice of players for the seats. If they are too few, they share the spare seats in turn.
fn lineups(players: usize, seats: usize) -> Vec<Vec<usize>> {
    let spare = if players > seats { seats } else { seats % players };
    let mut sets: Vec<u32> =
        (0..1 << players).filter(|set: &u32| set.count_ones() as usize == spare).collect();
    // A short run then has no more neighbours in the list than strangers.
    Rng::new(0).shuffle(&mut sets);
    // Each set is followed by its shifts, in which all players play equally often.
    let shifted = |set: u32, by: usize| (set << by | set >> (players - by)) & ((1 << players) - 1);
    let all = sets.into_iter().flat_map(|set| (0..players).map(move |by| shifted(set, by)));
    let mut seen = BTreeSet::new();
    let lineup = |set: u32| {
        let everyone = (0..seats - spare).map(|seat| seat % players);
        everyone.chain((0..players).filter(|player| set >> player & 1 == 1)).collect()
    };
    all.filter(|&set| seen.insert(set)).map(lineup).collect()
}

/// The lineup in the order round the table that has this number. The orders recur when all have come.
fn arranged(lineup: &[usize], mut number: u64) -> Vec<usize> {
    let (mut seated, mut waiting) = (vec![lineup[0]], lineup[1..].to_vec());
    while !waiting.is_empty() {
        let choices = waiting.len() as u64;
        seated.push(waiting.remove((number % choices) as usize));
        number /= choices;
    }
    seated
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    fn schedule(nodes: &[usize], seats: usize) -> Schedule {
        let player = |nodes| format!("bot:nodes={nodes}").parse().unwrap();
        Schedule::new(&nodes.iter().map(player).collect::<Vec<_>>(), seats).unwrap()
    }

    fn counts<K: Ord>(keys: impl Iterator<Item = K>) -> Vec<u64> {
        let mut counts = BTreeMap::new();
        keys.for_each(|key| *counts.entry(key).or_default() += 1);
        counts.into_values().collect()
    }

    fn are_equal(counts: &[u64]) -> bool {
        counts.iter().all(|&count| count == counts[0])
    }

    #[test]
    fn every_seating_comes_once_before_any_comes_again() {
        for (players, seats) in [(2, 2), (3, 3), (4, 4), (3, 2), (5, 2), (16, 2), (6, 3), (6, 4)] {
            let schedule = schedule(&Vec::from_iter(1..=players), seats);
            let seatings: usize = (players - seats + 1..=players).product();
            let games = (0..seatings as u64).map(|number| schedule.fixture(number).players);
            assert_eq!(counts(games), vec![1; seatings], "{players} players, {seats} seats");
        }
    }

    #[test]
    fn a_number_of_games_that_brings_no_warning_gives_everyone_each_seat_equally() {
        for (players, seats) in (1..=7).flat_map(|players| (2..=4).map(move |it| (players, it))) {
            let schedule = schedule(&Vec::from_iter(1..=players), seats);
            for games in (1..=150).filter(|&games| schedule.warning(games).is_none()) {
                let places =
                    (0..games).flat_map(|number| (0..).zip(schedule.fixture(number).players));
                let counts = counts(places);
                assert!(counts.len() == players * seats && are_equal(&counts), "{schedule:?}");
            }
            assert_eq!(
                schedule.warning(Schedule::even_games(20, std::slice::from_ref(&schedule))),
                None
            );
        }
        assert!(schedule(&[1, 2], 2).warning(3).unwrap().contains("no multiple of 2"));
    }

    #[test]
    fn the_order_of_the_players_changes_no_game() {
        for seats in 2..=4 {
            let games = |nodes: [usize; 5]| {
                let schedule = schedule(&nodes, seats);
                let game = |number| {
                    let Fixture { round, players, rotation, .. } = schedule.fixture(number);
                    (round, rotation, players.iter().map(|&index| nodes[index]).collect::<Vec<_>>())
                };
                (0..60).map(game).collect::<BTreeSet<_>>()
            };
            assert_eq!(games([1, 2, 3, 4, 5]), games([4, 1, 5, 3, 2]));
        }
    }

    #[test]
    fn each_seat_of_each_lineup_is_as_often_the_first_to_think() {
        for (players, seats) in [(1, 2), (2, 2), (5, 2), (1, 3), (4, 3), (4, 4)] {
            let schedule = schedule(&Vec::from_iter(1..=players), seats);
            let key = |number| {
                let fixture = schedule.fixture(number);
                (BTreeSet::from_iter(fixture.players), fixture.first_to_think.index())
            };
            let counts = counts((0..schedule.cycle() * seats as u64).map(key));
            assert!(counts.len() == schedule.lineups.len() * seats && are_equal(&counts));
        }
    }
}
