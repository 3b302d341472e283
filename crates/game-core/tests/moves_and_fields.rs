//! The shared parts that write moves, positions and guesses for a game.

use game_core::cards::{Card, CardSet, Pile, Piles, PlayingCard, SeenBy, Suit};
use game_core::{Rng, *};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fmt::Debug;

const SEATS: &[SeatInfo] =
    &[SeatInfo::new("south", Color::Red), SeatInfo::new("north", Color::Blue)];
const INFO: Info = Info::new("test", "Test", SEATS);
const WIDE: Board = Board::new(26, 26);
const PILES: Piles<4> = Piles([
    Pile("south", SeenBy::Only(Seat::FIRST)),
    Pile("north", SeenBy::Only(Seat::SECOND)),
    Pile("stock", SeenBy::Nobody),
    Pile("played", SeenBy::All),
]);

fn space() -> impl Strategy<Value = Space> {
    (0..26u8, 0..26u8).prop_map(|(file, rank)| Space::new(file, rank))
}

fn reads_back<T: Field + PartialEq + Debug>(value: T) {
    let text = value.write(&INFO);
    assert!(!text.is_empty() && !text.contains(' '), "{text:?}");
    assert_eq!(T::read(&text, &INFO), Ok(value), "{text}");
}

fn cards(text: &str) -> CardSet<PlayingCard> {
    CardSet::parse(text).unwrap()
}

#[test]
fn fields_have_their_stored_forms() {
    assert_eq!([vec![1u8, 2], vec![]].write(&INFO), "1,2/-");
    assert_eq!(
        vec![(Seat::SECOND, Some(true)), (Seat::FIRST, None)].write(&INFO),
        "north:yes,south:_"
    );
    assert_eq!([cards("10h,As"), cards("-")].write(&INFO), "As,10h/-");
    assert_eq!(Plane::from_iter([(Spot::new(2, -1), 5u8)]).write(&INFO), "+2-1:5");
    let mut seen = Repetitions::starting([SpaceSet::from(Space::new(0, 0)), SpaceSet::EMPTY]);
    seen.record([SpaceSet::EMPTY; 2], false);
    assert_eq!(seen.write(&INFO), "a1/-;-/-");
    reads_back(seen);
}

#[test]
fn a_damaged_field_names_its_cause() {
    fn cause<T: Field + Debug>(text: &str) -> String {
        T::read(text, &INFO).unwrap_err().to_string()
    }
    assert_eq!(cause::<[u8; 3]>("1,2"), "there must be 3 parts with `,` between them, not 2");
    assert_eq!(cause::<Vec<u8>>("1,300"), "it must be a number from 0 to 255, not `300`");
    assert_eq!(cause::<SpaceSet>("a1,i9"), "each space comes once, and none lies beyond h8");
    assert_eq!(cause::<Plane<u8>>("+0+0:1,+0+0:2"), "each space comes once");
    assert!(cause::<Spot>("+100+0").contains("up to 99") && cause::<Spot>("2-1").contains("+2-1"));
    assert!(cause::<Repetitions<u8>>("-").contains("the layout that stands"));
}

#[test]
fn a_path_that_is_too_long_or_has_one_space_is_refused() {
    assert!(Path::<2>::parse(WIDE, "a1-b2-c3").unwrap_err().to_string().contains("more than 2"));
    assert!(Path::<2>::parse(WIDE, "a1").is_err() && Step::parse(WIDE, "a1-b2-c3").is_err());
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_nesting_of_fields_reads_back(value: [Vec<Option<Vec<i8>>>; 2], lists: Vec<Vec<u8>>) {
        reads_back(value);
        reads_back(lists.into_iter().map(|it| it[..it.len() % 2].to_vec()).take(2).collect::<Vec<_>>());
    }

    #[test]
    fn no_text_makes_a_reader_panic(text in "[-+x_:,/;a-cX0-9é]{0,12}") {
        let _ = (Step::parse(WIDE, &text), Path::<3>::parse(WIDE, &text), Spot::parse(&text));
        let _ = <[Plane<Option<u8>>; 2]>::read(&text, &INFO);
    }

    #[test]
    fn steps_paths_and_spots_read_back(spaces in [space(), space(), space()], captures: bool, x in -99..=99i16, y in -99..=99i16) {
        let [first, second, third] = spaces;
        let (step, path) = (Step::Go(first, second), Path::<3>::starting(first).to(second).to(third));
        prop_assert_eq!(Step::parse(WIDE, &step.text(captures).to_uppercase()), Ok(step));
        prop_assert_eq!(Path::parse(WIDE, &path.text(captures)), Ok(path));
        reads_back(Spot::new(x, y));
    }

    #[test]
    fn spaces_are_in_line_when_they_share_a_file_or_a_rank(spaces in prop::collection::vec((0..3u8, 5..8u8), 0..4)) {
        let set: SpaceSet = spaces.iter().map(|&(file, rank)| Space::new(file, rank)).collect();
        let share = |line: fn(&(u8, u8)) -> u8| spaces.iter().all(|it| line(it) == line(&spaces[0]));
        prop_assert_eq!(set.is_in_line(), share(|it| it.0) || share(|it| it.1));
    }

    #[test]
    fn a_guess_fits_what_is_ruled_out_and_uses_nothing_hidden(seed: u64) {
        let lacking = |suit| CardSet::<PlayingCard>::deck().iter().filter(|it| it.suit() == suit).collect();
        // Each pile has a choice, but a careless one leaves another with nothing that fits.
        let ruled_out = [lacking(Suit::Spades), lacking(Suit::Hearts), lacking(Suit::Clubs), CardSet::EMPTY];
        let truths = [["2h,2c", "2s,3c", "3s,3h", "Ad"], ["2h,3h", "2c,3c", "2s,3s", "Ad"]];
        let [guess, other] = truths.map(|truth| {
            let mut piles = truth.map(cards);
            PILES.resample(&mut piles, ruled_out, Viewer::Spectator, &mut Rng::new(seed));
            piles
        });
        prop_assert_eq!(guess, other);
        prop_assert_eq!((guess.map(CardSet::len), guess[3]), ([2, 2, 2, 1], cards("Ad")));
        prop_assert!(guess.iter().zip(ruled_out).all(|(&pile, out)| (pile & out).is_empty()));
        prop_assert_eq!(guess[0] | guess[1] | guess[2], cards("2h,2c,2s,3c,3s,3h"));

        let mut piles = truths[0].map(cards);
        PILES.resample(&mut piles, ruled_out, Seat::FIRST.into(), &mut Rng::new(seed));
        prop_assert_eq!(piles[0], cards("2h,2c"));
        prop_assert!(PILES.place(&piles, 1, Seat::FIRST.into()).tokens.iter().all(|it| *it == Token::card_back()));
        prop_assert_eq!(&PILES.place(&piles, 3, Viewer::Spectator).tokens, &[PlayingCard::parse("Ad").unwrap().token()]);
    }
}
