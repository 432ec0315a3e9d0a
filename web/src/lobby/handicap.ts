import type { StartPosition } from "../protocol";

/** Each set is the same when the board is turned round, so neither of Black's edges is favoured. */
export const HANDICAPS: StartPosition[] = ["f6", "g4 e8", "h3 f6 d9", "d4 i3 c9 h8"].map(
  (cells) => ({
    black: cells.split(" "),
    white: [],
    to_move: "black",
  }),
);
