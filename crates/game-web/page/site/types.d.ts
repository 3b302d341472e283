// What the site's WebAssembly gives, for type-checking. `crates/game-site` has the other end.

interface StoredTable { id: string; format: number; record: string; notes: string }
interface KeptTable extends StoredTable { version: number }
interface Search { number: number; job: unknown }
interface Update { store: StoredTable[]; messages: Reply[]; wake_at: number | null; search: Search | null }
