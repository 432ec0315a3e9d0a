import type { VNode } from "preact";
import { api, type RequestError } from "../../net/api";
import type { Puzzle, PuzzleList, PuzzleTheme } from "../../protocol";
import { notify } from "../../shell/notices";
import { studyTexts } from "../../study/texts";
import { queryOf } from "../puzzles/links";
import { ChosenPuzzles } from "./chosen-puzzles";

/** The server draws from a dozen, so it may name one that is set already. */
const DRAWS = 6;

export interface Picks {
  /** Of every size. */
  chosen: number[];
  isFull: boolean;
  onToggle: (id: number) => void;
}

/** Adds small puzzles by theme. No list of them exists, so the server chooses each one. */
export function SmallPuzzles(props: Picks & { list: PuzzleList }): VNode {
  const { list, chosen, isFull, onToggle } = props;
  const words = studyTexts().puzzles;
  const small = chosen.filter((id) => !list.puzzles.some((entry) => entry.id === id));
  async function add(theme: PuzzleTheme): Promise<void> {
    for (let draw = 0; draw < DRAWS; draw++) {
      const { id } = await api<Puzzle>(`puzzles/next${queryOf({ theme, after: small.at(-1) })}`);
      if (!chosen.includes(id)) return onToggle(id);
    }
    notify(words.noMoreSmall);
  }
  return (
    <details>
      <summary>
        {words.small} <span class="muted fine">{small.length || ""}</span>
      </summary>
      <div class="row">
        {list.themes.map(({ theme }) => (
          <button
            key={theme}
            type="button"
            class="button small"
            disabled={isFull}
            onClick={() => add(theme).catch((error: RequestError) => notify(error.message))}
          >
            + {words.themes[theme]}
          </button>
        ))}
      </div>
      <ChosenPuzzles
        ids={small}
        nameOf={({ theme }) => (theme ? words.themes[theme] : words.small)}
        onRemove={onToggle}
      />
    </details>
  );
}
