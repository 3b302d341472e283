use crate::move_group::MoveGroup;
use crate::{Action, ActionError, Player};
use game_core::{Actor, Ledger, MoveError, Offer, Outcome, Pledge, Reason, Seat, Turn};
use game_registry::AnyGame;

const RESIGNED: Reason = Reason::new("resigned", "the other side resigned");
const OUT_OF_TIME: Reason = Reason::new("out-of-time", "the other side ran out of time");
const FORFEITED: Reason = Reason::new("forfeited", "the other side forfeited");

/// What a table's events add up to.
#[derive(Clone, Debug)]
pub(crate) struct Situation {
    pub(crate) game: AnyGame,
    pub(crate) players: Vec<Player>,
    pub(crate) ledger: Ledger,
    pub(crate) last_group: Option<MoveGroup>,
    conceded: Option<Outcome>,
}

impl Situation {
    pub(crate) fn new(game: AnyGame, players: Vec<Player>) -> Self {
        Self { game, players, ledger: Ledger::default(), last_group: None, conceded: None }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.conceded.or_else(|| self.game.outcome())
    }

    /// Who does `action`, provided that it can be done.
    pub(crate) fn check(&self, action: &Action) -> Result<Actor, ActionError> {
        if self.outcome().is_some() && !matches!(action, Action::Say(..)) && !action.is_take_back()
        {
            return Err(MoveError::GameOver.into());
        }
        let seat = match action {
            Action::Move(mv) => return Ok(self.game.actor(mv)?),
            Action::Say(_, words)
                if words.is_empty() || words.chars().count() > Action::LONGEST_TALK =>
            {
                return Err(ActionError::TalkLength);
            }
            Action::Offer(offer)
                if !self.game.possible_offers(&self.ledger, offer.from).contains(offer) =>
            {
                return Err(ActionError::ImpossibleOffer);
            }
            Action::Accept(offer) | Action::Decline(offer) if !self.is_pending(*offer) => {
                return Err(ActionError::NoSuchOffer);
            }
            Action::Replace(seat, player) => player.check_fit(&self.game).map(|()| *seat)?,
            Action::Offer(offer) => offer.from,
            Action::Accept(offer) | Action::Decline(offer) => offer.to,
            Action::Say(seat, _) | Action::Resign(seat) | Action::Forfeit(seat, _) => *seat,
            Action::Undo { seat, .. } | Action::Redo(seat, _) => *seat,
        };
        if seat.index() < self.players.len() {
            Ok(seat.into())
        } else {
            Err(ActionError::NoSuchSeat)
        }
    }

    /// Does an action that passed [`Situation::check`], and returns the promises that it made or settled.
    pub(crate) fn apply(&mut self, action: &Action) -> Vec<Pledge> {
        match action {
            Action::Move(mv) => {
                match &mut self.last_group {
                    Some(step) if self.game.waiting_for() == Some(Turn::Chance) => {
                        step.moves.push(mv.clone());
                    }
                    last => {
                        *last =
                            Some(MoveGroup { before: self.game.clone(), moves: vec![mv.clone()] })
                    }
                }
                return self.game.play_noting(mv, &mut self.ledger).unwrap_or_default();
            }
            Action::Accept(offer) => {
                let earlier = self.ledger.pledges().len();
                self.game.accept(&mut self.ledger, offer.from, offer.to);
                return self.ledger.pledges()[earlier..].to_vec();
            }
            Action::Say(seat, _) => self.ledger.hear(*seat),
            Action::Offer(offer) => self.ledger.propose(*offer),
            Action::Decline(offer) => drop(self.ledger.decline(offer.from, offer.to)),
            Action::Resign(seat) => self.concede(*seat, RESIGNED),
            Action::Forfeit(seat, cause) if cause == Action::OUT_OF_TIME => {
                self.concede(*seat, OUT_OF_TIME)
            }
            Action::Forfeit(seat, _) => self.concede(*seat, FORFEITED),
            Action::Replace(seat, player) => self.players[seat.index()] = player.clone(),
            Action::Undo { .. } | Action::Redo(..) => {}
        }
        Vec::new()
    }

    fn is_pending(&self, offer: Offer) -> bool {
        self.ledger.pending().any(|pending| pending == offer)
    }

    fn concede(&mut self, seat: Seat, reason: Reason) {
        match self.players.len() {
            1 => {
                let words = if reason == OUT_OF_TIME {
                    Action::OUT_OF_TIME
                } else {
                    "the game was given up"
                };
                self.conceded = Some(Outcome::loss(Reason::new(reason.code, words)));
            }
            2 => self.conceded = Some(Outcome::win(seat.other(), reason)),
            _ => self.players[seat.index()] = Player::default().as_in(&self.game),
        }
    }
}
