// Records that put a table where a test needs it.

export const MARRY = "Game: marry\nMajors: human\nMinors: human\n";
export const AFRICAN_CHESS = "Game: african-chess\nWhite: human\nBlack: human\n";

export function cups(position = "40,0,0,0,0,0 40,0,0,0,0,0 south") {
  return `Game: cups\nPosition: ${position}\nSouth: human\nNorth: human\n`;
}

/** Three seats, which is the fewest that can bargain. */
export function sucker(position, events = "") {
  return `Game: so-long-sucker\nOptions: players=3\nPosition: ${position}\nRed: human\nGreen: human\nBlue: human\n\n${events}`;
}

/** Red is to play, and everyone has a prisoner. */
export const RED_TO_PLAY = "rrrb/gggr/bbbg rg r:play r";
/** Red has no chips, and both of the others are asked at once to help. */
export const RED_IN_NEED = "-/ggr/bbr - r:rescue:- r";

/** A seat's name as the page shows it. */
export function titleOf({ name }) {
  return name[0].toUpperCase() + name.slice(1);
}
