//! What a review says about the position on the board.

use super::request::{CoachRequest, StepTarget};
use super::reviewing::Reviewing;
use super::state::{Coaching, ListedMove, ReviewState, transfers};
use crate::judge::{ForcedKind, ReviewedMove, Summary};
use game_core::{Seat, Seats, Viewer};
use game_table::Player;
use std::collections::BTreeSet;

impl Reviewing {
    pub(super) fn coaching(&self) -> Coaching {
        let (tree, chosen) = (&self.tree, self.tree.chosen(self.node));
        let mut coaching = Coaching { review: Some(self.state()), ..Coaching::default() };
        if let Some(practice) = &self.practice {
            self.coach_practice(practice, &mut coaching);
            return coaching;
        }
        let last_step = self.table.last_step(self.reader_of(chosen));
        let Some(last) = self.listed(chosen) else {
            coaching.heading = "The start".to_owned();
            self.report_progress(&mut coaching);
            return coaching;
        };
        coaching.heading = format!("{} {}", last.number, last.text);
        match self.reviewed(chosen).filter(|_| self.shown.is_none()) {
            Some(reviewed @ ReviewedMove { verdict: Some(verdict), .. }) => {
                coaching.heading += &format!(" by {} is {}", reviewed.seat, verdict.words());
                coaching.say(if reviewed.turned { "The game turns here." } else { "" });
                self.blame(&mut coaching, chosen, reviewed);
            }
            reviewed => {
                coaching.say(last_step.as_ref().map_or("", |step| &step.words));
                coaching.say(reviewed.map_or("", |it| &it.words));
                if reviewed.is_some_and(|it| !it.unjudged && it.best.as_ref() == Some(&it.text)) {
                    coaching.say("The bot agrees.");
                }
            }
        }
        let outcome =
            if self.node == tree.end() { tree.game.outcome() } else { self.table.outcome() };
        let sentence = outcome.map(|it| it.sentence(self.table.game().info())).unwrap_or_default();
        let is_result = self.node == tree.end() && outcome.is_some();
        coaching.say(&if is_result { tree.game.marked_result(sentence) } else { sentence });
        if tree.depth(chosen) == 0 && self.shown.is_none() {
            self.report_progress(&mut coaching);
            return coaching;
        }
        if let Some(line) = &self.shown {
            *(if line.is_punishment { &mut coaching.danger } else { &mut coaching.better }) =
                transfers(last_step.as_ref());
        }
        if self.next().is_some() {
            coaching.offer("Next move", CoachRequest::Step { to: StepTarget::Next });
        }
        coaching.offer("Back to the game", CoachRequest::Step { to: StepTarget::Game });
        coaching
    }

    fn blame(&self, coaching: &mut Coaching, node: usize, reviewed: &ReviewedMove) {
        let (before, seat) = (self.tree.parent(node), self.seat_of(node));
        coaching.is_good = Some(false);
        coaching.say(&reviewed.words);
        coaching.better = transfers(reviewed.better.as_ref());
        coaching.danger = transfers(reviewed.punishment.as_ref());
        if self.can_practise(node) {
            coaching.offer("Find a better move", CoachRequest::Practise { node });
        }
        let retry = CoachRequest::PlayOn { node: before, seat: seat.map(|seat| seat.index()) };
        coaching.offer("Play on from here", retry);
        let forced =
            |kind| reviewed.forced.as_ref().filter(|it| it.kind == kind).map(|it| it.line.clone());
        if let (Some(best), Some(better)) = (&reviewed.best, &reviewed.better) {
            let win = forced(ForcedKind::MissesWin);
            if win.is_none() {
                coaching.say(&format!("Better: {}", better.words));
            }
            let moves = win.unwrap_or_else(|| vec![best.clone()]);
            coaching.offer("Better move", CoachRequest::Follow { node: before, moves });
        }
        if let Some(moves) = forced(ForcedKind::AllowsLoss).filter(|line| !line.is_empty()) {
            coaching.offer("Why it loses", CoachRequest::Follow { node, moves });
        }
    }

    fn report_progress(&self, coaching: &mut Coaching) {
        let (left, points) = (self.reviewer.left(), self.turning_points().count());
        let is_at_an_end = self.node == self.tree.end() || self.tree.chosen(self.node) == 0;
        if left > 0 && is_at_an_end {
            coaching.say(&format!("Reviewing the game: {left} to go…"));
        } else if self.reviewer.first_chances().is_none() {
            coaching.say(if is_at_an_end {
                "Move for any seat, and see what the bot would do."
            } else {
                ""
            });
        } else if is_at_an_end && points == 0 {
            coaching.say(&ReviewedMove::without_verdicts(&self.reviewer.moves));
        } else if self.tree.chosen(self.node) == 0 {
            Summary::of_game(self.table.game().seats(), &self.reviewer.moves)
                .iter()
                .for_each(|it| coaching.say(&it.words));
        }
        let others = self.turning_points().any(|point| point != self.tree.chosen(self.node));
        if others {
            coaching
                .offer("Next turning point", CoachRequest::Step { to: StepTarget::TurningPoint });
        }
        if left == 0 && points > 0 && self.tree.chosen(self.node) > 0 {
            coaching.offer("Summary", CoachRequest::Step { to: StepTarget::First });
        }
    }

    /// Whose eyes the move to a node is read with. A game that has ended keeps no move secret.
    fn reader_of(&self, node: usize) -> Viewer {
        let mover = self.seat_of(node).filter(|_| self.tree.game.outcome().is_some());
        mover.map_or(self.viewer, Viewer::Seat)
    }

    fn listed(&self, node: usize) -> Option<ListedMove> {
        let ((event, number), reviewed) = (self.tree.step(node)?, self.reviewed(node));
        Some(ListedMove {
            node: self.tree.settled(node),
            depth: self.tree.depth(node),
            number: number.to_string(),
            text: event.move_text_for(self.reader_of(node))?.to_owned(),
            seat: event.actor().seat()?,
            verdict: reviewed.and_then(|it| it.verdict),
            turning_point: false,
            chances: reviewed.map(|it| it.chances.clone()).unwrap_or_default(),
            note: self.tree.note(node),
        })
    }

    fn state(&self) -> ReviewState {
        let chosen = self.tree.chosen(self.node);
        let points: BTreeSet<usize> = self.turning_points().collect();
        let listed =
            |node| Some(ListedMove { turning_point: points.contains(&node), ..self.listed(node)? });
        let game = &self.tree.game;
        let player = |seat: Seat| match &game.players()[seat.index()] {
            Player::Human => game.person_name(seat).unwrap_or_default().to_owned(),
            computer => computer.in_words(),
        };
        let is_judged = self.reviewer.left() == 0 && self.reviewer.first_chances().is_some();
        let seats = if is_judged { game.game().seats() } else { &[] };
        ReviewState {
            node: self.node,
            moves: self.tree.in_reading_order().into_iter().filter_map(listed).collect(),
            first_chances: self.reviewer.first_chances().unwrap_or_default().to_vec(),
            players: Seats::first_n(game.players().len()).iter().map(player).collect(),
            summaries: Summary::of_game(seats, &self.reviewer.moves),
            left: self.reviewer.left(),
            note: (chosen > 0).then(|| self.tree.note(chosen)),
            in_variation: chosen > self.tree.end(),
            movers: self.table.active_seats().iter().collect(),
            viewer: if let Viewer::Seat(seat) = self.viewer { Some(seat) } else { None },
            // They would give the answer away.
            lines: if self.table.awaited().is_empty() || self.practice.is_some() {
                Some(Vec::new())
            } else {
                self.lines.clone()
            },
        }
    }
}
