import "../../styles/study.css";
import "../../styles/puzzles.css";
import type { VNode } from "preact";
import { Board } from "../../board/board";
import { colorAtPly, SIZE, stonesAfter } from "../../board/cells";
import { usePolled } from "../../net/polling";
import type { Puzzle, PuzzleEntry, PuzzleList } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { studyTexts } from "../../study/texts";
import { isSolved, nextUnsolved, ofGrade } from "./progress";
import { Solving } from "./solving";

/** The list, or with an `id` one puzzle. `daily` stands for today's. */
export function PuzzlesPage({ id }: { id?: string }): VNode {
  return <WithList key={id} id={id} />;
}

function WithList({ id }: { id: string | undefined }): VNode {
  const { data: list, error } = usePolled<PuzzleList>("puzzles");
  if (!list) return <Loading problem={error?.message} />;
  if (!id) return <Overview list={list} />;
  const wanted = id === "daily" ? list.daily : Number(id);
  const entry = list.puzzles.find((puzzle) => puzzle.id === wanted);
  if (entry) return <OnePuzzle key={entry.id} list={list} entry={entry} />;
  const words = studyTexts().puzzles;
  const back = (
    <a class="button primary" href="/puzzles">
      {words.all}
    </a>
  );
  return (
    <DeadEnd title={words.notFound} action={back}>
      {t().shell.nothingHere}
    </DeadEnd>
  );
}

function OnePuzzle({ list, entry }: { list: PuzzleList; entry: PuzzleEntry }): VNode {
  const { data, error } = usePolled<Puzzle>(`puzzles/${entry.id}`);
  return data ? (
    <Solving puzzle={data} list={list} entry={entry} />
  ) : (
    <Loading problem={error?.message} />
  );
}

function Overview({ list }: { list: PuzzleList }): VNode {
  const words = studyTexts().puzzles;
  useTitle(words.title);
  const daily = list.puzzles.find(({ id }) => id === list.daily);
  const solved = list.puzzles.filter(isSolved).length;
  return (
    <main class="column puzzles">
      <h1>{words.title}</h1>
      <p class="lead">
        {words.lead} {solved > 0 && words.progress(solved, list.puzzles.length)}
      </p>
      {daily && <Daily key={daily.id} entry={daily} />}
      {words.grades.map((name, index) => (
        <Grade key={name} name={name} entries={ofGrade(list, index + 1)} />
      ))}
    </main>
  );
}

function Daily({ entry }: { entry: PuzzleEntry }): VNode {
  const words = studyTexts().puzzles;
  const moves = usePolled<Puzzle>(`puzzles/${entry.id}`).data?.moves;
  const scene = { size: SIZE, stones: stonesAfter(moves ?? []), coordinates: false };
  return (
    <section class="card daily" aria-labelledby="daily">
      <Board scene={scene} label={t().board.withStones(scene.stones.size)} />
      <div>
        <h2 id="daily">{words.daily}</h2>
        <p class="muted">
          {words.grades[entry.grade - 1]}
          {moves && ` · ${words.toWin(colorAtPly(moves.length))}`}
        </p>
        <a class={isSolved(entry) ? "button" : "button primary"} href="/puzzles/daily">
          {isSolved(entry) && <Icon name="check" />}
          {isSolved(entry) ? words.states.solved : words.solveIt}
        </a>
      </div>
    </section>
  );
}

function Grade({ name, entries }: { name: string; entries: PuzzleEntry[] }): VNode {
  const words = studyTexts().puzzles;
  const [solved, next] = [entries.filter(isSolved).length, nextUnsolved(entries, -1)];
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
