// The session's JSON, for type-checking the page. A seat is an index into `View.seats`.

interface Token { label: string; shape: string; owner: number | null; emblem: string | null; rank?: string; ink?: string }
interface Place { id: string; label: string; tokens: Token[]; arrangement: string; amount?: number; owner?: number; mark?: string; district?: number }
interface Axes { files: string[]; ranks: string[] }
interface Total { amount: number; owner: number | null }
interface Grid extends Axes { rows: (Place | null)[][]; file_totals?: Total[]; rank_totals?: Total[] }
interface Diagram { points: { id: string; x: number; y: number }[]; links: { from: string; to: string; centre: [number, number] | null }[] }
interface Zone { title: string; owner: number | null; places: Place[]; axes?: Axes }
interface SeatInfo { name: string; color: string }
interface View { seats: SeatInfo[]; status: string; grid: Grid | null; zones: Zone[]; diagram?: Diagram; points?: number[] }

interface Transfer { token: Token; from: string | null; to: string | null }
interface Description { words: string; transfers: Transfer[] }
interface Preview extends Description { after: View | null; warnings: { kind: string; words: string }[] }
interface ChosenPick { id: string; label: string; place: string | null }
interface MenuPick extends ChosenPick { completes: boolean }
interface Menu { question: string; picks: MenuPick[] }

interface RulesBoard { view: View; move: Description | null; after: View | null }

interface GameSummary {
  name: string;
  title: string;
  inventors: string;
  summary: string;
  hidden_information: boolean;
  deals: boolean;
  players: number[];
  genres: string[];
  source: { name: string; date: string; link: string };
  lessons: number;
  puzzles: number;
  view: View;
  dealt?: View | null;
}

interface GameOption {
  name: string;
  about: string;
  default: string;
  note: string | null;
  choices: { value: string; about: string }[] | null;
  range: [number, number] | null;
}

interface GameDetails extends GameSummary {
  primer: string;
  rules_html: string;
  figures: (RulesBoard | null)[];
  options: GameOption[];
  levels: string[];
  tempers: string[];
}

interface ServerInfo { url: string; local: boolean }
interface Created { table: string; token: string }

interface SeatState { player: string; person: string | null; present: boolean; awaited: boolean; label: string; out: boolean; can_assign: boolean }
interface StoryLine { kind: string; seat: number | null; to: number | null; words: string; named: string; move: string | null; moves: number }
interface Story { whole: boolean; lines: StoryLine[] }
interface OfferTerms { from: number; to: number; terms: string; words: string }
interface PendingOffer extends OfferTerms { offer: number }
interface PromiseMade { by: number; to: number; words: string; standing: string }
interface Deals { pending: PendingOffer[]; promises: PromiseMade[]; possible: OfferTerms[] }
interface Outcome { winners: number[]; reason: string; words: string; named: string; with_take_backs: boolean; points?: number[] }
interface OptionInForce { name: string; value: string; words: string }
interface Preferences { warn_of_wins: boolean; pass_by_itself: boolean }
interface TakeBackRequest { number: number; by: number; kind: "undo" | "redo"; words: string; waiting_for: number[] }

/** What a table and a coach both tell of a position. */
interface BoardState {
  game: string;
  options: Record<string, string>;
  options_in_force: OptionInForce[];
  ply: number;
  moves: number;
  phase: "waiting" | "playing" | "over";
  seats: SeatState[];
  you: { seat: number | null; host: boolean };
  hand_over: number | null;
  can_hint: boolean;
  can_see_threats: boolean;
  preferences: Preferences;
  spectators: number;
  view: View;
  last_move: Description | null;
  menu: Menu | null;
  deals: Deals | null;
  take_back: { can_undo: boolean; can_redo: boolean; request: TakeBackRequest | null };
  outcome: Outcome | null;
  record: boolean;
  can_review: boolean;
  uploaded: boolean;
  rematch: string | null;
}
interface State extends BoardState { type: "state"; table: string; story: Story }

interface Exercise { title: string; current: boolean; solved: boolean }
interface BestLine { chances: number; words: string; moves: string[] }
interface ListedMove { node: number; depth: number; number: string; move: string; seat: number; verdict: string | null; turning_point: boolean; chances: number[]; note: string }
interface ReviewState {
  node: number;
  moves: ListedMove[];
  first_chances: number[];
  left: number;
  note: string | null;
  in_variation: boolean;
  movers: number[];
  viewer: number | null;
  lines: BestLine[] | null;
}
interface Coaching {
  heading: string;
  words: string;
  is_good: boolean | null;
  better: Transfer[];
  danger: Transfer[];
  buttons: { label: string; request: Message }[];
  can_see_threats: boolean;
  position: string;
  exercises: Exercise[];
  review: ReviewState | null;
}
interface CoachState extends BoardState { type: "coaching"; coaching: Coaching; annotated?: string }

/** As much of a WebSocket as the page uses. */
interface Channel {
  onopen: ((event: any) => void) | null;
  onmessage: ((event: any) => void) | null;
  onclose: ((event: any) => void) | null;
  send(text: string): void;
  close(): void;
}

type Message = { type: string } & Record<string, unknown>;

interface Picked { type: "menu"; id: number; menu: Menu | null; preview: Preview | null; picked: ChosenPick[]; narrowed: boolean }
interface Hint { type: "hint"; id: number; move: string; preview: Preview }
interface Position { type: "position"; id: number; moves: number; view: View; last_move: Description | null }
interface Done { type: "done"; id: number }
interface Refused { type: "refused"; id: number | null; code: string; message: string }
interface Threats extends Description { type: "threats"; id: number }
interface NewGame { type: "game"; id: number; record: string }
type Answer = Picked | Hint | Threats | Position | NewGame | Done;
type Push = State | CoachState | { type: "welcome"; token: string };
type Reply = Push | Answer | Refused;
