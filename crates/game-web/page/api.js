// The server's HTTP routes.

/**
 * @param {string} path
 * @param {BodyInit} [body]
 */
async function call(path, body) {
  const response = await fetch(`/api/${path}`, body ? { method: "POST", body } : {}).catch(() => {
    throw new Error("the server cannot be reached");
  });
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new Error(answer?.message ?? `the server answered ${response.status}`);
  return answer;
}

/** @returns {Promise<ServerInfo>} */
export function fetchServer() {
  return call("server");
}

/** @returns {Promise<GameSummary[]>} */
export function fetchGames() {
  return call("games");
}

/**
 * @param {string} name
 * @param {Record<string, string>} options
 * @returns {Promise<GameDetails>}
 */
export function fetchGame(name, options = {}) {
  return call(`games/${encodeURIComponent(name)}?${new URLSearchParams(options)}`);
}

/**
 * @param {{game: string, options: Record<string, string>, players: string[], seat: number | null, name: string}} table
 * @returns {Promise<Created>}
 */
export function createTable(table) {
  return call("tables", JSON.stringify(table));
}

/**
 * @param {Blob} record
 * @returns {Promise<Created>}
 */
export function uploadRecord(record) {
  return call("records", record);
}
