// Names for parts of `wire.d.ts`, and for what only the server's own routes and the page know.

type State = Extract<Reply, { type: "state" }>;
type CoachUpdate = Extract<Reply, { type: "coaching" }>;
/** What a table and a coach both tell of a position. */
type BoardState = Omit<TableState, "table" | "story">;

type Push = State | CoachUpdate | Extract<Reply, { type: "welcome" }>;
/** The static site has a code of its own. */
type Refused = { type: "refused"; id: number | null; code: string; message: string };
type Answer = Exclude<Reply, Push | Refused>;
type Message = { type: string } & Record<string, unknown>;

interface ServerInfo {
  url: string;
  local: boolean;
}
interface TableForm {
  game: string;
  options: Record<string, string>;
  players: string[];
  seat: number | null;
  name: string;
  clock?: string;
  /** Only on the static site. */
  by_link?: boolean;
}

interface Created {
  table: string;
  token: string;
}

/** As much of a WebSocket as the page uses. */
interface Channel {
  onopen: ((event: any) => void) | null;
  onmessage: ((event: any) => void) | null;
  onclose: ((event: any) => void) | null;
  send(text: string): void;
  close(): void;
}
