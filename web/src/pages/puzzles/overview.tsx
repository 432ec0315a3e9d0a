import type { VNode } from "preact";
import { Board } from "../../board/board";
import { SIZE, stonesAfter } from "../../board/cells";
import { usePolled } from "../../net/polling";
import type { OwnPuzzle, Puzzle, PuzzleList, PuzzleState, ThemeProgress } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { Loading, useTitle } from "../../shell/page";
import { studyTexts } from "../../study/texts";
import { Grade } from "./grade";
import { linkToNext } from "./links";
import { isSolved, ofGrade } from "./progress";

const MOST_OWN_SHOWN = 5;

export function Overview(): VNode {
  const words = studyTexts().puzzles;
  useTitle(words.title);
  const { data: list, error } = usePolled<PuzzleList>("puzzles");
  if (!list) return <Loading problem={error?.message} />;
  return (
    <main class="column puzzles">
      <h1>{words.title}</h1>
      <div class="card next-puzzle">
        <div>
          <p>{words.lead}</p>
          <p class="muted fine">
            {list.rating === null ? words.noRating : words.yourRating(list.rating)}
          </p>
        </div>
        <a class="button primary large" href={linkToNext()}>
          {words.next}
        </a>
      </div>
      <section class="card" aria-labelledby="today">
        <h2 id="today">{words.today}</h2>
        <p class="muted fine">{list.streak > 0 ? words.streak(list.streak) : words.noStreak}</p>
        <div class="dailies">
          <Daily title={words.easyDaily} id={list.easy_daily} state={list.easy_daily_state} />
          <Daily title={words.daily} id={list.daily} state={list.daily_state} />
        </div>
      </section>
      {list.own.length > 0 && <Own puzzles={list.own} />}
      <section class="card" aria-labelledby="themes">
        <h2 id="themes">{words.byTheme}</h2>
        {list.themes.map((progress) => (
          <Theme key={progress.theme} {...progress} />
        ))}
      </section>
      <details class="full-size">
        <summary>{words.fullSize(list.puzzles.length)}</summary>
        {words.grades.map((name, index) => (
          <Grade key={name} name={name} entries={ofGrade(list, index + 1)} />
        ))}
      </details>
    </main>
  );
}

function Daily({ title, id, state }: { title: string; id: number; state: PuzzleState }): VNode {
  const words = studyTexts().puzzles;
  const puzzle = usePolled<Puzzle>(`puzzles/${id}`).data;
  const stones = stonesAfter(puzzle?.moves ?? [], puzzle?.stones);
  const scene = { size: puzzle?.size ?? SIZE, stones, coordinates: false };
  const solved = isSolved({ state });
  return (
    <a class="daily" href={`/puzzles/${id}`} aria-label={`${title}, ${words.states[state]}`}>
      <Board scene={scene} label={t().board.withStones(stones.size)} />
      <span>
        {solved && <Icon name="check" />} {title}
      </span>
    </a>
  );
}

function Own({ puzzles }: { puzzles: OwnPuzzle[] }): VNode {
  const words = studyTexts().puzzles;
  const due = puzzles.filter(({ due_in_ms }) => due_in_ms === 0);
  const later = puzzles.length - due.length;
  return (
    <section class="card" aria-labelledby="own">
      <h2 id="own">{words.own}</h2>
      {due.slice(0, MOST_OWN_SHOWN).map(({ id, game, ply }) => (
        <p key={id} class="puzzle-row">
          <a href={`/game/${game}/review`}>{words.missedWin(ply + 1)}</a>
          <a class="button small" href={`/puzzles/${id}`}>
            {words.solveIt}
          </a>
        </p>
      ))}
      {later > 0 && <p class="muted fine">{words.comingBack(later)}</p>}
    </section>
  );
}

function Theme({ theme, total, solved }: ThemeProgress): VNode {
  const words = studyTexts().puzzles;
  return (
    <a class="puzzle-row theme" href={linkToNext({ theme })}>
      <strong>{words.themes[theme]}</strong>
      <span class="muted fine">{words.progress(solved, total)}</span>
      <progress aria-hidden="true" max={total} value={solved} />
    </a>
  );
}
