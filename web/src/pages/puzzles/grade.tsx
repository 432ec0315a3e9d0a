import type { VNode } from "preact";
import type { PuzzleEntry } from "../../protocol";
import { studyTexts } from "../../study/texts";
import { isSolved } from "./progress";

/** The list of one grade's puzzles on the standard board. */
export function Grade({ name, entries }: { name: string; entries: PuzzleEntry[] }): VNode {
  const words = studyTexts().puzzles;
  const [solved, next] = [
    entries.filter(isSolved).length,
    entries.find((entry) => !isSolved(entry)),
  ];
  return (
    <section class="card grade" aria-label={name}>
      <h2>{name}</h2>
      <progress aria-label={name} max={entries.length} value={solved} />
      {next && (
        <a class="button small" href={`/puzzles/${next.id}`}>
          {solved > 0 ? words.goOn : words.start}
        </a>
      )}
      <details>
        <summary>{words.progress(solved, entries.length)}</summary>
        <ol>
          {entries.map(({ id, state }, index) => (
            <li key={id}>
              <a
                class={state}
                href={`/puzzles/${id}`}
                title={words.states[state]}
                aria-label={`${index + 1}, ${words.states[state]}`}
              >
                {index + 1}
              </a>
            </li>
          ))}
        </ol>
      </details>
    </section>
  );
}
