// What the site's WebAssembly gives, for type-checking. `crates/game-site` has the other end.

interface StoredTable {
  id: string;
  format: number;
  record: string;
  notes: string;
}
interface KeptTable extends StoredTable {
  version: number;
}
interface Search {
  number: number;
  job: unknown;
}
interface Update {
  store: StoredTable[];
  messages: Reply[];
  wake_at: number | null;
  search: Search | null;
}
interface Sight {
  title: string;
  players: string[];
  view: View;
  story: string[];
}

// The file of all games.

interface SavedGame extends StoredTable {
  card: Record<string, unknown>;
}
interface Backup {
  kind: string;
  format: number;
  games: SavedGame[];
  studies: Record<string, unknown>;
}
