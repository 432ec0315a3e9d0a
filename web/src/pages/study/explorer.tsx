/** The opening explorer: what people played in the position on the board, and the engine's book. */

import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { bookChance, drawExplorer, isMap } from "../../archive/book";
import { archiveTexts } from "../../archive/texts";
import { colorAtPly } from "../../board/cells";
import { api, type RequestError } from "../../net/api";
import type { Cell, Color, Explorer, ExplorerMove } from "../../protocol";
import { t } from "../../settings/language";
import { openingOf } from "../../study/line";
import type { Layer } from "../../study/overlays";
import type { Study } from "../../study/tree";
import { type Answer, useRetry } from "../../study/use-answer";

const BOOK_MOVES_LISTED = 5;
/** Holding an arrow key down asks only about where it stops. */
const ASK_AFTER_MS = 100;

interface Exploring extends Answer<Explorer> {
  opening: ReturnType<typeof openingOf> | null;
  layer: Layer | undefined;
}

export function useExplorer(study: Study | null): Exploring {
  const opening = study && openingOf(study);
  const moves = Array.isArray(opening) ? opening : undefined;
  const path = moves && (moves.length > 0 ? `explorer?moves=${moves}` : "explorer");
  const known = useMemo(() => new Map<string | undefined, Explorer>(), []);
  const [latest, setLatest] = useState<{ path?: string; error?: RequestError }>({});
  const [data, error] = [known.get(path), latest.path === path ? latest.error : undefined];
  useEffect(() => {
    if (!path || data || error) return undefined;
    const timer = setTimeout(async () => {
      try {
        known.set(path, await api<Explorer>(path));
        setLatest({ path });
      } catch (error) {
        setLatest({ path, error: error as RequestError });
      }
    }, ASK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [path, error]);
  useRetry(error, () => setLatest({}));
  const layer = moves && (data ? drawExplorer(data, colorAtPly(moves.length)) : {});
  return { opening, data, error, layer };
}

interface Props {
  explorer: Exploring;
  onPlay: (cell: Cell) => void;
}

export function ExplorerTab({ explorer: { opening, data, error }, onPlay }: Props): VNode {
  const words = archiveTexts().explorer;
  if (!Array.isArray(opening)) return <p class="muted fine">{opening && words.notHere[opening]}</p>;
  return (
    <div class="explorer" aria-busy={!data && !error}>
      {data ? (
        <>
          <Played moves={data.moves} onPlay={onPlay} />
          <Book explorer={data} mover={colorAtPly(opening.length)} onPlay={onPlay} />
        </>
      ) : (
        <p class={error ? "warning" : "muted"}>{error?.message ?? t().shell.loading}</p>
      )}
      <a href={opening.length > 0 ? `/games?moves=${opening}` : "/games"}>{words.toGames}</a>
    </div>
  );
}

function Played({ moves, onPlay }: { moves: ExplorerMove[]; onPlay: Props["onPlay"] }): VNode {
  const words = archiveTexts().explorer;
  if (moves.length === 0) return <p class="muted">{words.noGames}</p>;
  return (
    <div class="played">
      <p class="muted" aria-hidden="true">
        <span>{words.move}</span>
        <span>{words.games}</span>
        <span>{words.results}</span>
      </p>
      {moves.map(({ cell, games, black_wins }) => {
        const black = Math.round((100 * black_wins) / games);
        const share = (color: Color, percent: number): VNode => (
          <span class={color} style={{ width: `${percent}%` }}>
            {percent >= 20 && `${percent}%`}
          </span>
        );
        const label = words.played(cell, games, black_wins, games - black_wins);
        return (
          <button
            key={cell}
            type="button"
            aria-label={label}
            title={label}
            onClick={() => onPlay(cell)}
          >
            <strong>{cell}</strong>
            <span>{games}</span>
            <span class="results">
              {share("black", black)}
              {share("white", 100 - black)}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function Book(props: { explorer: Explorer; mover: Color; onPlay: Props["onPlay"] }): VNode | null {
  const [words, { explorer, mover, onPlay }] = [archiveTexts().explorer, props];
  if (explorer.book.length === 0) return null;
  return (
    <section class="book" aria-label={words.book}>
      <p>
        <strong>{words.book}</strong> ·{" "}
        <span class="muted">{isMap(explorer) ? words.mapMeans : words.bookMeans(mover)}</span>
      </p>
      <div class="row">
        {explorer.book.slice(0, BOOK_MOVES_LISTED).map((move) => (
          <button
            key={move.cell}
            type="button"
            class="button small"
            onClick={() => onPlay(move.cell)}
          >
            {move.cell} <span class="muted">{bookChance(move, mover)}%</span>
          </button>
        ))}
      </div>
    </section>
  );
}
