/** What is said about a puzzle, beside the position. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatChange } from "../../game/words";
import type { Puzzle, PuzzlesToday } from "../../protocol";
import { studyTexts } from "../../study/texts";

/** The server's. */
const FIRST_RATING = 800;

export function titleOf({ id, game, theme, grade }: Puzzle, today: PuzzlesToday): string {
  const words = studyTexts().puzzles;
  if (game) return words.fromYourGame;
  if (id === today.daily) return words.daily;
  if (id === today.easy_daily) return words.easyDaily;
  return theme ? words.themes[theme] : (words.grades[grade - 1] ?? words.title);
}

/** The player's rating, with its change since the puzzle was opened, and the puzzle's own. */
export function Facts({ puzzle, rating }: { puzzle: Puzzle; rating: number | null }): VNode {
  const words = studyTexts().puzzles;
  const [before] = useState(rating ?? FIRST_RATING);
  const change = (rating ?? before) - before;
  return (
    <p class="row spread fine ratings" aria-live="polite">
      {rating === null && puzzle.rating !== null && <span class="muted">{words.ratedAtFirst}</span>}
      {rating !== null && (
        <span>
          {words.yourRating(rating)}{" "}
          {change !== 0 && <b class={change > 0 ? "up" : "down"}>{formatChange(change)}</b>}
        </span>
      )}
      {puzzle.rating !== null && <span class="muted">{words.difficulty(puzzle.rating)}</span>}
      {puzzle.game && <a href={`/game/${puzzle.game}/review`}>{words.toReview}</a>}
    </p>
  );
}
