use crate::SEATS;
use crate::domino::{Domino, Lay};
use crate::layout::{Half, halves};
use crate::rules::{DominoBeadGame, Move};
use game_core::*;

fn token(half: &Half) -> Token {
    Token::domino_half(half.number, half.toward)
}

/// Where a domino lies in a hand. Those that the viewer cannot see are one heap.
fn hand_id(owner: Seat, domino: Option<Domino>) -> String {
    format!("{}-{}", SEATS[owner].name, domino.map_or("hand".into(), |it| it.sorted().to_string()))
}

fn hand(game: &DominoBeadGame, owner: Seat, viewer: Viewer) -> Zone {
    let place = |domino: Option<Domino>, count| {
        let tokens = vec![Token::domino(domino.map(|it| it.0)); count];
        let lie = if domino.is_some() { Arrangement::Spread } else { Arrangement::Heap };
        Place::new(hand_id(owner, domino), tokens).labelled("").arranged(lie)
    };
    let held = &game.hands[owner];
    let places = match game.shows(owner, viewer) && !held.is_empty() {
        true => {
            held.chunk_by(Domino::eq).map(|copies| place(Some(copies[0]), copies.len())).collect()
        }
        false => vec![place(None, held.len())],
    };
    Zone::new(capitalize(SEATS[owner].name), places).owned_by(owner)
}

pub(crate) fn view(game: &DominoBeadGame, viewer: Viewer) -> View {
    let grid =
        game.layout.0.grid(1, |spot, half| Place::new(spot, half.map(token))).ruled(Pattern::Cloth);
    let points = if game.is_over() {
        game.final_scores()
    } else {
        game.scores[..game.seat_count()].to_vec()
    };
    game.players().iter().fold(View::of(game).grid(grid).points(points), |view, owner| {
        view.zone(hand(game, owner, viewer))
    })
}

pub(crate) fn describe(game: &DominoBeadGame, mv: Move, viewer: Viewer) -> Description {
    let laying = |words: String, lay| {
        halves(lay)
            .iter()
            .fold(Description::new(words), |all, (spot, half)| all.adding(token(half), spot))
    };
    match mv {
        Move::Start(domino) => {
            laying(format!("{domino} starts the layout."), game.layout.starting(domino))
                .part_of("Two dominoes start the layout.")
        }
        Move::Deal(domino) => {
            let (seat, seen) =
                (game.receiver(), Some(domino).filter(|_| viewer == game.receiver().into()));
            let words = format!(
                "{} {}.",
                SEATS[seat].does("get"),
                seen.map_or("a domino".into(), |it| it.to_string())
            );
            Description::new(words)
                .adding(Token::domino(seen.map(|it| it.0)), hand_id(seat, seen))
                .part_of("The rest are dealt.")
        }
        Move::Lay(lay) => {
            let ([first, second], factors) =
                (lay.slot.spots(), game.layout.factors(lay, game.shortest_run()));
            let (who, score) = (SEATS[game.mover].does("lay"), factors.iter().product::<i32>());
            let sum = factors.iter().map(i32::to_string).collect::<Vec<_>>().join("×");
            let seen = Some(lay.domino.sorted()).filter(|_| game.shows(game.mover, viewer));
            laying(
                format!("{who} {} on {first} and {second}, for {sum} = {score}.", lay.domino),
                lay,
            )
            .removing(Token::domino(seen.map(|it| it.0)), hand_id(game.mover, seen))
        }
        Move::Pass => {
            Description::new(format!("{}, and can lay nothing.", SEATS[game.mover].does("pass")))
        }
    }
}

/// The domino, the space for its lower number, and the space for the other.
pub(crate) fn menu(game: &DominoBeadGame, chosen: &[&str]) -> Menu<Move> {
    let mut ways = Vec::new();
    game.each_lay(|lay @ Lay { domino, .. }, score| {
        let ([one, other], Domino([low, high])) = (halves(lay), domino.sorted());
        for [(start, _), (end, _)] in
            [[one, other], [other, one]].into_iter().filter(|ends| ends[0].1.number == low)
        {
            let picks = vec![
                Pick::place(domino.sorted())
                    .at(hand_id(game.mover, Some(domino)))
                    .answering("Which domino do you lay?"),
                Pick::place(start).answering(format!("Where does the {low} go?")),
                Pick::place(end)
                    .labelled(format!("{end} for {score}"))
                    .answering(format!("And the {high}?")),
            ];
            ways.push((picks, Move::Lay(lay)));
        }
    });
    if ways.is_empty() {
        ways.push((
            vec![Pick::button("pass", "Pass").answering("You can lay no domino.")],
            Move::Pass,
        ));
    }
    Menu::of_ways(ways, chosen)
}
