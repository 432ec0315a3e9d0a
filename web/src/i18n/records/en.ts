/** What the reader of a record had to decide, in English. Its refusals come in English already. */

import type { Color } from "../../protocol";

const COLOR = { black: "Black", white: "White" };

export default {
  notes: {
    title: ({ text }: { text: string }): string => `${text} was read as a title.`,
    size_assumed: "A list names no size, so it is shown on 11×11.",
    size_fitted: ({ size }: { size: number }): string =>
      `The list names no size and does not fit 11×11, so it is shown on ${size}×${size}.`,
    sides_swapped: "The next move shows that this swap exchanged sides, not pieces.",
    swap_pieces_assumed:
      "The record does not say which swap it means, so it was read as a swap of pieces.",
    swap_sides_assumed:
      "The record does not say which swap it means, but suggests a swap of sides, so it was read as one.",
    played_after_win: (note: {
      winner: Color;
      move_number: number;
      in_variation: boolean;
    }): string =>
      `${COLOR[note.winner]} had already won before move ${note.move_number}${note.in_variation ? " of a variation" : ""}. The later moves are kept.`,
    number_after_link: ({ text }: { text: string }): string =>
      `The number ${text} after the link was not read as part of its last move.`,
    move_in_comment: ({ line }: { line: number }): string =>
      `The comment on line ${line} holds what looks like a move. It was read as text, so a ] may be missing.`,
    properties_dropped:
      "Some SGF properties that this site does not use were over the limit, and were left out.",
  },
};
