//! What bots say.

use super::{Bargainer, Intent};
use game_core::{Pledge, Rng, Seat, Standing, capitalize};

/// Small talk waits this many moves after the bot's last words.
const QUIET: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Offering,
    Begging,
    Accepting,
    /// Turning down terms that pay only the other side.
    Shortchanged,
    /// Turning down terms that pay neither side.
    BothLosing,
    /// Turning down terms that go against a deal that stands.
    Committed,
    /// Turning down a seat that has betrayed someone else.
    Distrusting,
    /// Turning down a seat that has betrayed it.
    Remembering,
    Keeping,
    Betraying,
    Betrayed,
}

impl Bargainer<'_> {
    /// A line for `other`. A betrayal and a refusal always get one, and the rest only after a silence.
    pub(super) fn remark(&self, occasion: Occasion, other: Seat, rng: &mut Rng) -> Option<Intent> {
        let matters = !matches!(
            occasion,
            Occasion::Offering | Occasion::Begging | Occasion::Accepting | Occasion::Keeping
        );
        let spoke_lately =
            self.ledger.last_talk(self.seat).is_some_and(|ply| self.ledger.ply() - ply < QUIET);
        let line = rng.choose(lines(occasion)).filter(|_| matters || !spoke_lately)?;
        Some(Intent::Say(capitalize(&line.replace('@', self.game.seat_name(other)))))
    }

    /// Its answer to a betrayal by the last move.
    pub(super) fn reaction(&self, rng: &mut Rng) -> Option<Vec<Intent>> {
        let now = self.ledger.ply();
        let stings = |pledge: &&Pledge| {
            pledge.standing == Standing::Broken
                && pledge.promise.to == self.seat
                && pledge.ply == now
        };
        let betrayal = self
            .ledger
            .pledges()
            .iter()
            .find(stings)
            .filter(|_| self.ledger.last_talk(self.seat) != Some(now))?;
        self.remark(Occasion::Betrayed, betrayal.promise.by, rng).map(|line| vec![line])
    }
}

/// `@` stands for the other seat. All tempers have the same lines, or talk would give a temper away.
fn lines(occasion: Occasion) -> &'static [&'static str] {
    match occasion {
        Occasion::Offering => &[
            "@, I have counted the chances, and we need each other.",
            "A word, @. This pays us both.",
            "Neither of us wins alone, @.",
            "Strictly business, @.",
            "You have an honest face, @.",
            "@, you and I should be friends.",
            "Stick with me, @.",
            "I would only ask you, @.",
        ],
        Occasion::Begging => &[
            "@, I am in trouble, and I never forget a favour.",
            "Help me now, @, or you are next.",
            "I am more use to you alive, @.",
            "@, old friend! Have you a moment?",
        ],
        Occasion::Accepting => &[
            "That adds up. Done.",
            "Agreed, @, for as long as it makes sense.",
            "Fair terms. I am in.",
            "It will do, @.",
            "You have my word, @.",
            "Shake on it.",
            "Gladly, @.",
            "You can count on me.",
        ],
        Occasion::Shortchanged => &[
            "No, @: that raises your chances and lowers mine.",
            "You would gain by that, @, and I would pay for it.",
            "No, thank you. I would give more than I get.",
        ],
        Occasion::BothLosing => {
            &["No, @: that would leave us both worse off.", "That only helps the others, @."]
        }
        Occasion::Committed => &[
            "I cannot, @. It goes against a deal that stands.",
            "No, @: the sides are already drawn the other way.",
        ],
        Occasion::Distrusting => &[
            "You have broken your word at this table, @, so that is not enough.",
            "From anyone else, yes. But I saw you betray a friend, @.",
        ],
        Occasion::Remembering => &[
            "After what you did, @? No.",
            "I know what your word is worth, @.",
            "You broke your word to me, @. Once was enough.",
            "You betrayed me, @. Find another sucker.",
        ],
        Occasion::Keeping => &[
            "As promised, @.",
            "A deal is a deal.",
            "There. I said that I would.",
            "Remember this, @.",
        ],
        Occasion::Betraying => &[
            "Nothing personal, @.",
            "Only one of us can win, @.",
            "The numbers have changed, @.",
            "You would do the same.",
            "So long, sucker.",
            "Did I promise that, @?",
            "You believed me? How sweet.",
            "Thanks for everything, @.",
            "Forgive me, @.",
        ],
        Occasion::Betrayed => &[
            "Well played, @. I was about to do that to you.",
            "So that is how it feels.",
            "You will pay for that, @.",
            "We had a deal, @!",
            "You all saw that. Never trust @.",
            "I will remember this, @.",
        ],
    }
}
