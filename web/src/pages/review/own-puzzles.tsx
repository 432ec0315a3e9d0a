import type { VNode } from "preact";
import type { OwnPuzzle } from "../../protocol";
import { reasonTexts } from "./texts";

/** The puzzles that were made for the viewer from this game. */
export function OwnPuzzles({ puzzles }: { puzzles: OwnPuzzle[] }): VNode | null {
  const words = reasonTexts();
  if (puzzles.length === 0) return null;
  return (
    <section class="card own-puzzles" aria-label={words.puzzles}>
      <h2>{words.puzzles}</h2>
      <p class="muted fine">{words.puzzlesMean}</p>
      <div class="row">
        {puzzles.map(({ id, ply }) => (
          <a key={id} class="button small primary" href={`/puzzles/${id}`}>
            {words.puzzle(ply + 1)}
          </a>
        ))}
      </div>
    </section>
  );
}
