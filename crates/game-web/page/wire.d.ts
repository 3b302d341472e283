// The session's JSON. `UPDATE_WIRE=1 cargo test --workspace wire` writes this file.

type Area = { 
/**
 * The ids of the places at two opposite corners.
 */
corners: [string, string], 
/**
 * Whose colour it has, if anyone's.
 */
owner: Seat | null, };

type Arrangement = "stack" | "spread" | "heap" | "tally";

type Axes = { 
/**
 * The columns' labels, from the left.
 */
files: Array<string>, 
/**
 * The rows' labels, from the top.
 */
ranks: Array<string>, };

type BestLine = { 
/**
 * The score that the seat to move can expect, from 0 to 1.
 */
chances: number, 
/**
 * The same in words: "62%", or "wins in 3 moves" where that is proved.
 */
words: string, 
/**
 * The moves. They stop where chance or something hidden comes in.
 */
moves: Array<string>, };

type Choice = { value: string, about: string, };

type ChosenPick = { 
/**
 * What a person types to choose it: no white space, and unique in its menu in any letter case.
 */
id: string, 
/**
 * What it does, in a few words.
 */
label: string, 
/**
 * The id of the place that lights up, or `None` for a button. Where several picks of a menu
 * share a place, frontends let the person choose among their labels.
 */
place: string | null, 
/**
 * The number that it stands for. Frontends show a menu's numbers as one dial.
 */
number?: number, };

type ClockState = { 
/**
 * The [`TimeControl`] as text.
 */
control: string, 
/**
 * The same in words.
 */
words: string, 
/**
 * Each seat's milliseconds. A computer has none, since it keeps to limits of its own.
 */
left_ms: Array<number | null>, 
/**
 * The seats whose time is running.
 */
running: Array<Seat>, };

type CoachButton = { 
/**
 * What it does.
 */
label: string, 
/**
 * What to send.
 */
request: CoachRequest, };

type CoachRequest = { "type": "play", text: string, } | { "type": "threats" } | { "type": "go", node: number, } | { "type": "step", to: StepTarget, } | { "type": "move-for", seat: number | null, } | { "type": "follow", node: number, moves: Array<string>, } | { "type": "note", text: string, } | { "type": "delete" } | { "type": "view-as", seat: number | null, } | { "type": "play-on", node: number, seat: number | null, } | { "type": "practise", node: number, } | { "type": "select", index: number, } | { "type": "retry" } | { "type": "solution" };

type CoachState = { coaching: Coaching, 
/**
 * The record with its variations and notes, at first and when it has changed.
 */
annotated?: string, 
/**
 * The game's name.
 */
game: string, 
/**
 * The options that differ from the defaults.
 */
options: { [key in string]: string }, 
/**
 * The same, explained.
 */
options_in_force: Array<OptionInForce>, 
/**
 * What requests name this position by. It is the number of moves until one is taken back, and
 * never repeats.
 */
ply: number, 
/**
 * The number of moves on the table, chance's included.
 */
moves: number, 
/**
 * Whether play has begun or ended.
 */
phase: Phase, 
/**
 * The seats in play.
 */
seats: Array<SeatState>, 
/**
 * The person's own part.
 */
you: You, 
/**
 * At one screen: the seat whose person must now be left alone with it, and then send
 * [`Request::Reveal`](crate::Request::Reveal). Until then the view is a spectator's.
 */
hand_over: Seat | null, 
/**
 * Whether the person can have a hint.
 */
can_hint: boolean, 
/**
 * Whether they can ask what the other side threatens.
 */
can_see_threats: boolean, 
/**
 * Their preferences, as they are in force.
 */
preferences: Preferences, 
/**
 * The number of connections with no seat, the host's aside.
 */
spectators: number, 
/**
 * What the person sees.
 */
view: View, 
/**
 * What they saw of a seat's last move, and of all that chance did after it.
 */
last_move: Description | null, 
/**
 * The first picks of their move, if they have one. Unless they are awaited, it is out of turn.
 */
menu: Menu | null, 
/**
 * `None` in a game without deals.
 */
deals: DealsState | null, 
/**
 * Undo and redo.
 */
take_back: TakeBack, 
/**
 * How the game ended.
 */
outcome: Ending | null, 
/**
 * Whether there is a [public record](Session::public_record).
 */
record: boolean, 
/**
 * Whether there is a [record to review](Session::record_to_review).
 */
can_review: boolean, 
/**
 * Whether the table began as a record that someone sent.
 */
uploaded: boolean, 
/**
 * The id of the next table, once it is [announced](Session::announce_rematch).
 */
rematch: string | null, 
/**
 * The offer of that rematch, until all have accepted it.
 */
rematch_offer: RematchOffer | null, 
/**
 * The clock, if the table has one. [`ClockState::at`] gives the time that is left now.
 */
clock: ClockState | null, 
/**
 * Whether the other player is elsewhere, and the moves go to and fro as links.
 */
by_link: boolean, 
/**
 * After a person has beaten a bot, the level that [`Request::NextLevel`](crate::Request::NextLevel) brings.
 */
next_level: number | null, };

type Coaching = { 
/**
 * A few words: the move and its verdict, or the lesson's title.
 */
heading: string, 
/**
 * The task, the answer to a try, or the reason for a verdict.
 */
words: string, 
/**
 * Whether that is praise (`true`) or blame (`false`).
 */
is_good: boolean | null, 
/**
 * A better or right move, to draw on the board.
 */
better: Array<Transfer>, 
/**
 * A threat or a punishment, to draw on the board.
 */
danger: Array<Transfer>, 
/**
 * What the person may want next, the likeliest first.
 */
buttons: Array<CoachButton>, 
/**
 * Whether [`CoachRequest::Threats`] would be taken.
 */
can_see_threats: boolean, 
/**
 * The text of the position, hidden parts included.
 */
position: string, 
/**
 * The lessons or the puzzles. Empty in a review.
 */
exercises: Array<Exercise>, 
/**
 * The rest of a review.
 */
review: ReviewState | null, };

type Code = "bad-request" | "forbidden" | "not-found" | "stale" | "illegal" | "too-large" | "too-fast" | "full" | "failed";

type Color = "white" | "black" | "red" | "green" | "blue" | "yellow" | "orange" | "purple";

type DealsState = { 
/**
 * The offers that wait for an answer, oldest first.
 */
pending: Array<PendingOffer>, 
/**
 * The open promises, then the broken ones among the latest others, each with the newest first.
 */
promises: Array<PromiseMade>, 
/**
 * The offers that the person can make.
 */
possible: Array<OfferTerms>, 
/**
 * The number of the offer that a plain "accept" from this person means: the newest made to them.
 */
to_answer: number | null, };

type Description = { 
/**
 * Whole sentences that name who acts: "White sows four pieces north from g3."
 */
words: string, 
/**
 * The tokens that move, appear or leave. In a game that hides nothing, a move that is given
 * none gets [those that its views show](Transfer::between).
 */
transfers: Array<Transfer>, 
/**
 * For a move of chance that is one of many, the sentence that tells them all: "The cards are
 * dealt." See [`Description::of_run`].
 */
summary?: string, };

type Diagram = { 
/**
 * The points, no two in one spot.
 */
points: Array<Point>, 
/**
 * The lines and arcs.
 */
links: Array<Link>, };

type Difficulty = "easy" | "moderate" | "hard";

type Ending = { 
/**
 * Nobody in a draw, or in a solitaire that is lost.
 */
winners: Array<Seat>, 
/**
 * The reason's code.
 */
reason: string, 
/**
 * A sentence.
 */
words: string, 
/**
 * The same with people's names.
 */
named: string, 
/**
 * Whether an undo went back past something that had come to light. Both sentences say so.
 */
with_take_backs: boolean, 
/**
 * Each seat's points, in a game that has them.
 */
points?: Array<number>, };

type Exercise = { 
/**
 * Its name.
 */
title: string, 
/**
 * Whether it is on the board.
 */
current: boolean, 
/**
 * Whether it has been solved since the coach was made.
 */
solved: boolean, };

type GameDetails = { primer: string, rules: string, rules_html: string, 
/**
 * For each `board` block of the rules, in order.
 */
figures: Array<RulesBoard | null>, options: Array<GameOption>, levels: Array<string>, all_levels: Array<string>, tempers: Array<string>, name: string, title: string, inventors: string, summary: string, hidden_information: boolean, deals: boolean, players: Array<number>, genres: Array<Genre>, 
/**
 * About how long a game takes, or 0.
 */
minutes: number, difficulty: Difficulty | null, 
/**
 * Both in words, or nothing.
 */
demands: string, 
/**
 * The heading under which it leads the list, if it does.
 */
billing: string | null, 
/**
 * Whether it is a good first game.
 */
is_for_newcomers: boolean, source: Source, lessons: number, puzzles: number, 
/**
 * The start as a spectator sees it, with its seats.
 */
view: View, 
/**
 * The same for a picture: after a sample deal, and with something on the board.
 */
dealt: View, };

type GameOption = { name: string, about: string, default: string, note: string | null, choices: Array<Choice> | null, range: [number, number] | null, };

type GameSummary = { name: string, title: string, inventors: string, summary: string, hidden_information: boolean, deals: boolean, players: Array<number>, genres: Array<Genre>, 
/**
 * About how long a game takes, or 0.
 */
minutes: number, difficulty: Difficulty | null, 
/**
 * Both in words, or nothing.
 */
demands: string, 
/**
 * The heading under which it leads the list, if it does.
 */
billing: string | null, 
/**
 * Whether it is a good first game.
 */
is_for_newcomers: boolean, source: Source, lessons: number, puzzles: number, 
/**
 * The start as a spectator sees it, with its seats.
 */
view: View, 
/**
 * The same for a picture: after a sample deal, and with something on the board.
 */
dealt: View, };

type Genre = "board" | "cards" | "dice" | "paper" | "bargaining" | "solitaire";

type Grid = { 
/**
 * The columns' labels, from the left.
 */
files: Array<string>, 
/**
 * The rows' labels, from the top.
 */
ranks: Array<string>, 
/**
 * The spaces, top row first. `None` is a hole in the board.
 */
rows: Array<Array<Place | null>>, 
/**
 * What is written in the margin for each column, from the left. It may be empty.
 */
file_totals?: Array<Total>, 
/**
 * What is written in the margin for each row, from the top. It may be empty.
 */
rank_totals?: Array<Total>, 
/**
 * How it is ruled. Without one, a frontend goes by what lies on it.
 */
pattern?: Pattern, 
/**
 * The seats whose colours its edges have: the top and bottom, and then the two sides.
 */
edges?: [Seat, Seat], 
/**
 * What its top, right, bottom and left sides are called, if the game's words name them.
 */
compass?: [string, string, string, string], };

type Link = { 
/**
 * The id of one end.
 */
from: string, 
/**
 * The id of the other.
 */
to: string, 
/**
 * For an arc, the centre of its circle. It goes the shorter way round.
 */
centre: [number, number] | null, };

type ListedMove = { 
/**
 * The position after it, and after any run of chance that follows.
 */
node: number, 
/**
 * How many variations deep it is: 0 in the game itself.
 */
depth: number, 
/**
 * Its number in the record: `3.`, or `3...` if it is not the first of its round.
 */
number: string, 
/**
 * Its notation, with what the viewer may not know blanked out until the game has ended.
 */
move: string, 
/**
 * Who made it.
 */
seat: Seat, 
/**
 * How bad it is.
 */
verdict: MoveVerdict | null, 
/**
 * Whether it is among the game's worst.
 */
turning_point: boolean, 
/**
 * Each seat's chances after it. Empty in a variation, and until they are known.
 */
chances: Array<number>, 
/**
 * The note on it, which may be empty.
 */
note: string, };

type Look = { 
/**
 * The board, and the table under it.
 */
surface: Surface, 
/**
 * What a [`Shape::Disc`](crate::Shape::Disc) is.
 */
disc: Make, 
/**
 * What a [`Shape::Gem`](crate::Shape::Gem) is.
 */
gem: Make, };

type Make = "counter" | "jewel" | "checker" | "stone" | "pebble" | "pawn" | "house" | "shield" | "hat" | "writing";

type Mark = "crossed" | "circled" | "crowned";

type Menu = { 
/**
 * What to ask.
 */
question: string, 
/**
 * At least one answer, each of which leads to a legal move.
 */
picks: Array<MenuPick>, 
/**
 * The places that no pick has, but which a click takes by pressing the buttons that lead there.
 */
beyond: Array<string>, };

type MenuPick = { 
/**
 * Whether it is the last of a move.
 */
completes: boolean, 
/**
 * What a person types to choose it: no white space, and unique in its menu in any letter case.
 */
id: string, 
/**
 * What it does, in a few words.
 */
label: string, 
/**
 * The id of the place that lights up, or `None` for a button. Where several picks of a menu
 * share a place, frontends let the person choose among their labels.
 */
place: string | null, 
/**
 * The number that it stands for. Frontends show a menu's numbers as one dial.
 */
number?: number, };

type MoveVerdict = "doubtful" | "mistake" | "blunder";

type News = { phase: Phase, 
/**
 * Each seat's, in words.
 */
players: Array<string>, 
/**
 * The seats whose move is awaited.
 */
to_move: Array<Seat>, 
/**
 * Those that owe an answer to an offer, a take-back or a rematch, or have yet to come to one.
 */
to_answer: Array<Seat>, 
/**
 * How often each seat has talked.
 */
talk: Array<number>, result: string | null, rematch: string | null, };

type OfferTerms = { 
/**
 * Who offers.
 */
from: Seat, 
/**
 * Who may accept.
 */
to: Seat, 
/**
 * The terms, as [`Request::Offer`](crate::Request::Offer) takes them.
 */
terms: string, 
/**
 * The offer as its maker would say it.
 */
words: string, };

type OptionInForce = { 
/**
 * Its name.
 */
name: string, 
/**
 * Its value.
 */
value: string, 
/**
 * What that means, in sentences.
 */
words: string, };

type Pattern = "plain" | "cloth" | "cascade" | "dots" | "lines";

type PendingOffer = { 
/**
 * Its number, which no other offer at the table ever has.
 */
offer: number, 
/**
 * Who offers.
 */
from: Seat, 
/**
 * Who may accept.
 */
to: Seat, 
/**
 * The terms, as [`Request::Offer`](crate::Request::Offer) takes them.
 */
terms: string, 
/**
 * The offer as its maker would say it.
 */
words: string, };

type Phase = "waiting" | "playing" | "over";

type Picking = { 
/**
 * The picks so far. Their ids go into the next request.
 */
picked: Array<ChosenPick>, 
/**
 * What can be picked next, unless the move is complete.
 */
menu: Menu | null, 
/**
 * Whether the place that was clicked has several picks, and the menu holds only those.
 */
narrowed: boolean, 
/**
 * What the complete move would do.
 */
preview: Preview | null, };

type Piece = { token: Token, 
/**
 * The most that were in play at once.
 */
count: number, };

type Place = { 
/**
 * What picks and transfers call it: unique in the view, with no white space.
 */
id: string, 
/**
 * A short caption, shown in zones. It may be empty.
 */
label: string, 
/**
 * What is there, bottom first.
 */
tokens: Array<Token>, 
/**
 * How the tokens lie.
 */
arrangement: Arrangement, 
/**
 * A number that is written on it.
 */
amount?: number, 
/**
 * The seat whose colour tints it.
 */
owner?: Seat, 
/**
 * A sign that is drawn over it.
 */
mark?: Mark, 
/**
 * On a grid, a heavy line runs between neighbours whose districts differ.
 */
district?: number, };

type Point = { 
/**
 * The id of its place in the view's grid.
 */
id: string, 
/**
 * How far to the right it is.
 */
x: number, 
/**
 * How far down it is.
 */
y: number, };

type Position = { 
/**
 * The number of moves made before it.
 */
moves: number, 
/**
 * What the viewer saw.
 */
view: View, 
/**
 * What the viewer saw of the move that led to it, with the run of chance after that.
 */
last_move: Description | null, };

type Preferences = { 
/**
 * Whether a preview warns of a move that lets a rival win at once. By default it does so
 * against bots, and not between people.
 */
warn_of_wins: boolean, 
/**
 * Whether a pass that is the only move is made without asking. By default it is not.
 */
pass_by_itself: boolean, };

type Preview = { 
/**
 * The view after it. `None` in a game that hides something, where it could reveal that.
 */
after: View | null, 
/**
 * Reasons to think again.
 */
warnings: Array<Warning>, 
/**
 * Whole sentences that name who acts: "White sows four pieces north from g3."
 */
words: string, 
/**
 * The tokens that move, appear or leave. In a game that hides nothing, a move that is given
 * none gets [those that its views show](Transfer::between).
 */
transfers: Array<Transfer>, 
/**
 * For a move of chance that is one of many, the sentence that tells them all: "The cards are
 * dealt." See [`Description::of_run`].
 */
summary?: string, };

type PrintedSet = { title: string, inventors: string, citation: string, link: string, options_in_force: Array<OptionInForce>, rules_html: string, 
/**
 * For each `board` block of those rules, in order.
 */
figures: Array<RulesBoard | null>, start: View, 
/**
 * The board and the sheets, with nothing on them.
 */
blank: View, pieces: Array<Piece>, };

type PromiseMade = { 
/**
 * Who is bound.
 */
by: Seat, 
/**
 * Who is betrayed if it is broken.
 */
to: Seat, 
/**
 * A phrase that follows "promises".
 */
words: string, 
/**
 * `open`, `kept`, `broken` or `released`.
 */
standing: string, };

type ProposedMove = { 
/**
 * The move in the game's notation.
 */
move: string, 
/**
 * Whose move it is.
 */
seat: Seat, 
/**
 * What it would do.
 */
preview: Preview, };

type Refusal = { 
/**
 * For programs.
 */
code: Code, 
/**
 * For people: a clause with no capital and no full stop.
 */
message: string, };

type RematchOffer = { 
/**
 * Who offers, unless that is a host with no seat.
 */
by: Seat | null, 
/**
 * A sentence that says so.
 */
words: string, 
/**
 * The seats that have yet to accept.
 */
waiting_for: Array<Seat>, };

type Reply = { "type": "welcome", token: string, } | { "type": "state" } & TableState | { "type": "done", id: number | null, } | { "type": "menu" } & WithId<Picking> | { "type": "preview" } & WithId<ProposedMove> | { "type": "hint" } & WithId<ProposedMove> | { "type": "position" } & WithId<Position> | { "type": "threats" } & WithId<Description> | { "type": "refused" } & WithId<Refusal> | { "type": "coaching" } & CoachState | { "type": "game", id: number | null, record: string, };

type ReviewState = { 
/**
 * The position on the board.
 */
node: number, 
/**
 * The seats' moves, each variation after the move that it replaces.
 */
moves: Array<ListedMove>, 
/**
 * Each seat's chances at the start. Empty until they are known.
 */
first_chances: Array<number>, 
/**
 * Who played each seat, in words. It is empty for a person with no name.
 */
players: Array<string>, 
/**
 * How each seat played. Empty until all is judged, and where nothing is.
 */
summaries: Array<Summary>, 
/**
 * How many moves are yet to be judged.
 */
left: number, 
/**
 * The note on the last move. `None` at the start, which takes none.
 */
note: string | null, 
/**
 * Whether the position is off the game's own line.
 */
in_variation: boolean, 
/**
 * The seats that the person can move for.
 */
movers: Array<Seat>, 
/**
 * Whose view is shown while the person is not moving. `None` is a spectator's.
 */
viewer: Seat | null, 
/**
 * The best lines of the first seat awaited. `None` while they are being looked for.
 */
lines: Array<BestLine> | null, };

type RulesBoard = { 
/**
 * The position.
 */
view: View, 
/**
 * The move that is shown in it.
 */
move: Description | null, 
/**
 * The position after that move.
 */
after: View | null, };

type Seat = number;

type SeatInfo = { 
/**
 * One word in lower case.
 */
name: string, 
/**
 * The colour of its tokens.
 */
color: Color, 
/**
 * A sign that stands for it, such as its suit.
 */
emblem?: string, };

type SeatState = { 
/**
 * Its player, as the launcher writes one. Until the end, only whoever seated a bot gets its temper.
 */
player: string, 
/**
 * Its player in plain words: "Ada", "a medium bot" or "an open seat".
 */
label: string, 
/**
 * The name of its person, who keeps the seat while a bot plays it.
 */
person: string | null, 
/**
 * Whether that person is connected.
 */
present: boolean, 
/**
 * Whether the game waits for it.
 */
awaited: boolean, 
/**
 * Whether it is out of a game that others play on.
 */
out: boolean, 
/**
 * Whether the reader may hand it over, now or once its person has been away long enough.
 */
can_assign: boolean, };

type Shape = "disc" | "gem" | "chip" | "card" | "card-back" | "bean" | "die" | "tile" | "domino" | "domino-half";

type Source = { name: string, date: string, 
/**
 * The date as a number to sort by.
 */
date_number: number | null, link: string, };

type StepTarget = "first" | "previous" | "next" | "last" | "turning-point" | "game";

type Story = { 
/**
 * Whether they are the whole story, and replace those that the reader has.
 */
whole: boolean, 
/**
 * The lines, oldest first.
 */
lines: Array<StoryLine>, };

type StoryKind = "move" | "talk" | "deal" | "betrayal" | "seating" | "table" | "comment";

type StoryLine = { 
/**
 * What it tells of.
 */
kind: StoryKind, 
/**
 * Whose doing it is, unless it is chance's.
 */
seat: Seat | null, 
/**
 * The other seat that it concerns: whom an offer is made to, whose offer or request is
 * answered, or who was promised something.
 */
to: Seat | null, 
/**
 * Whole sentences, which name the seat.
 */
words: string, 
/**
 * The same, with the names that people had at the time.
 */
named: string, 
/**
 * A single move's notation, with what the viewer may not know blanked out.
 */
move: string | null, 
/**
 * The number of moves made once it had happened.
 */
moves: number, };

type Stroke = { 
/**
 * The id of the place where it starts.
 */
from: string, 
/**
 * The id of the place where it ends.
 */
to: string, 
/**
 * Whose colour it has.
 */
owner: Seat, 
/**
 * Whether it has a head at its end.
 */
is_arrow: boolean, };

type Summary = { 
/**
 * Its name.
 */
seat: string, 
/**
 * How many moves it made.
 */
moves: number, 
/**
 * Those that were the bot's choice too.
 */
best: number, 
/**
 * Those that are doubtful.
 */
doubtful: number, 
/**
 * Those that are mistakes.
 */
mistakes: number, 
/**
 * Those that are blunders.
 */
blunders: number, 
/**
 * Those that the review had too little to judge by.
 */
unjudged: number, 
/**
 * All that in sentences, and where the game turned against it.
 */
words: string, };

type Surface = "felt" | "velvet" | "navy" | "paper" | "wood" | "bamboo" | "sand" | "slate" | "lacquer" | "meadow";

type TableState = { table: string, story: Story, 
/**
 * The game's name.
 */
game: string, 
/**
 * The options that differ from the defaults.
 */
options: { [key in string]: string }, 
/**
 * The same, explained.
 */
options_in_force: Array<OptionInForce>, 
/**
 * What requests name this position by. It is the number of moves until one is taken back, and
 * never repeats.
 */
ply: number, 
/**
 * The number of moves on the table, chance's included.
 */
moves: number, 
/**
 * Whether play has begun or ended.
 */
phase: Phase, 
/**
 * The seats in play.
 */
seats: Array<SeatState>, 
/**
 * The person's own part.
 */
you: You, 
/**
 * At one screen: the seat whose person must now be left alone with it, and then send
 * [`Request::Reveal`](crate::Request::Reveal). Until then the view is a spectator's.
 */
hand_over: Seat | null, 
/**
 * Whether the person can have a hint.
 */
can_hint: boolean, 
/**
 * Whether they can ask what the other side threatens.
 */
can_see_threats: boolean, 
/**
 * Their preferences, as they are in force.
 */
preferences: Preferences, 
/**
 * The number of connections with no seat, the host's aside.
 */
spectators: number, 
/**
 * What the person sees.
 */
view: View, 
/**
 * What they saw of a seat's last move, and of all that chance did after it.
 */
last_move: Description | null, 
/**
 * The first picks of their move, if they have one. Unless they are awaited, it is out of turn.
 */
menu: Menu | null, 
/**
 * `None` in a game without deals.
 */
deals: DealsState | null, 
/**
 * Undo and redo.
 */
take_back: TakeBack, 
/**
 * How the game ended.
 */
outcome: Ending | null, 
/**
 * Whether there is a [public record](Session::public_record).
 */
record: boolean, 
/**
 * Whether there is a [record to review](Session::record_to_review).
 */
can_review: boolean, 
/**
 * Whether the table began as a record that someone sent.
 */
uploaded: boolean, 
/**
 * The id of the next table, once it is [announced](Session::announce_rematch).
 */
rematch: string | null, 
/**
 * The offer of that rematch, until all have accepted it.
 */
rematch_offer: RematchOffer | null, 
/**
 * The clock, if the table has one. [`ClockState::at`] gives the time that is left now.
 */
clock: ClockState | null, 
/**
 * Whether the other player is elsewhere, and the moves go to and fro as links.
 */
by_link: boolean, 
/**
 * After a person has beaten a bot, the level that [`Request::NextLevel`](crate::Request::NextLevel) brings.
 */
next_level: number | null, };

type TakeBack = { 
/**
 * Whether [`Request::Undo`](crate::Request::Undo) would be taken.
 */
can_undo: boolean, 
/**
 * Whether [`Request::Redo`](crate::Request::Redo) would be taken.
 */
can_redo: boolean, 
/**
 * The request that waits for consent.
 */
request: TakeBackRequest | null, };

type TakeBackKind = "undo" | "redo";

type TakeBackRequest = { 
/**
 * What [`Request::Consent`](crate::Request::Consent) names it by.
 */
number: number, 
/**
 * Who asks.
 */
by: Seat, 
/**
 * Which way it goes.
 */
kind: TakeBackKind, 
/**
 * A sentence that says who asks for what.
 */
words: string, 
/**
 * The seats that have yet to agree.
 */
waiting_for: Array<Seat>, };

type Token = { 
/**
 * One or two characters that tell it from every other kind of token without colour.
 */
label: string, 
/**
 * What to draw.
 */
shape: Shape, 
/**
 * Whose colour it has, if anyone's.
 */
owner: Seat | null, 
/**
 * A sign for a card's face, such as its suit. Where it is drawn, it stands for all of the
 * label but the first character.
 */
emblem: string | null, 
/**
 * What its face shows in place of the label's first character, such as `10` for `T`.
 */
rank?: string, 
/**
 * The colour that its face is printed in, whoever owns it: red for a heart.
 */
ink?: Color, 
/**
 * Some of the letters `nesw`: the arrows of a tile, or where half a domino meets its other half.
 */
directions?: string, 
/**
 * A word that is printed on a card where there is room, such as `Knight`.
 */
caption?: string, };

type Total = { 
/**
 * The number to write. Nothing is written for a 0 that nobody owns.
 */
amount: number, 
/**
 * The seat whose colour it is written in.
 */
owner: Seat | null, };

type Transfer = { 
/**
 * What moves.
 */
token: Token, 
/**
 * The id of a place in the view before the move, or `None` for a token that appears.
 */
from: string | null, 
/**
 * The id of a place in the view after the move, or `None` for a token that leaves.
 */
to: string | null, };

type View = { 
/**
 * The seats in play, whose colours the tokens take.
 */
seats: Array<SeatInfo>, 
/**
 * Whose move it is, or how the game ended.
 */
status: string, 
/**
 * The board, if the game has one.
 */
grid: Grid | null, 
/**
 * Hands, piles, cups and the like, top to bottom.
 */
zones: Array<Zone>, 
/**
 * Where the grid's places really lie, if the board is one of points and lines. A frontend
 * that can draws this in place of the grid.
 */
diagram?: Diagram, 
/**
 * The lines that have been drawn on the board, oldest first.
 */
strokes?: Array<Stroke>, 
/**
 * What they enclose.
 */
areas?: Array<Area>, 
/**
 * For each seat, its partner. Empty in a game without any.
 */
partners?: Array<Seat>, 
/**
 * The running score: each seat's points if the game ended now. Empty in a game without any.
 */
points?: Array<number>, 
/**
 * The seats that are out of the game while it goes on.
 */
out?: Array<Seat>, 
/**
 * What the set is made of, as [`Info::look`](Info::look()) has it.
 */
look: Look, 
/**
 * How many more moves without progress would draw the game, if that is few.
 */
draw_in?: number, 
/**
 * Once the game has ended, the ids of the places that decided it. If there are none, frontends
 * light up those of the last move.
 */
decisive?: Array<string>, };

type Warning = { 
/**
 * `breaks-promise`, `allows-win` or `draws`.
 */
kind: string, 
/**
 * A sentence.
 */
words: string, };

type WithId<T> = { id: number | null, } & T;

type You = { 
/**
 * Their seat, or at one screen the seat that has the keyboard.
 */
seat: Seat | null, 
/**
 * Whether they made the table.
 */
host: boolean, };

type Zone = { 
/**
 * A short heading, such as "Piles".
 */
title: string, 
/**
 * Whose it is, if anyone's.
 */
owner: Seat | null, 
/**
 * Its places, from the left.
 */
places: Array<Place>, 
/**
 * If the zone is a small grid, its labels. The places then fill it row by row from the top.
 */
axes?: Axes, };
