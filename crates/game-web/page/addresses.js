// The address of each screen. The server has a path for each. A static host has only one file to
// give, so there the screen is named in the query, and all else is in the fragment, which no host sees.

export const ON_SITE = "site" in document.documentElement.dataset;

/** Where the page is. Several sites can share a host, and must not share their games. */
export const FOLDER = ON_SITE ? location.pathname.replace(/[^/]*$/, "") : "/";

const ROUTES = ["t", "new", "learn", "puzzles", "analyse", "review", "print"];

/**
 * With no route, it is the first screen's.
 * @param {string} route
 * @param {string} name A game's name or a table's id.
 * @param {Record<string, string> | URLSearchParams} details
 */
export function address(route = "", name = "", details = {}) {
  const rest = String(new URLSearchParams(details));
  if (ON_SITE) return `${location.pathname}${route && `?${route}=${encodeURIComponent(name)}`}${rest && `#${rest}`}`;
  return `/${route && `${route}/${encodeURIComponent(name)}`}${rest && `?${rest}`}`;
}

/**
 * What the present address names. The route is `null` if that is no screen.
 * @returns {{route: string | null, name: string, details: URLSearchParams}}
 */
export function here() {
  const query = new URLSearchParams(location.search);
  if (ON_SITE) {
    const [route = "", name = ""] = [...query].find(([key]) => ROUTES.includes(key)) ?? [];
    return { route, name, details: new URLSearchParams(location.hash.slice(1)) };
  }
  const [, route = "", name = ""] = /^\/([^/]+)\/([^/]+)$/.exec(location.pathname) ?? [];
  return {
    route: location.pathname === "/" || ROUTES.includes(route) ? route : null,
    name: decodeURIComponent(name),
    details: query,
  };
}
