import type { VNode } from "preact";
import { archiveTexts } from "../../archive/texts";
import { useSearch } from "../../archive/use-search";
import { PlayerName } from "../../game/player-name";
import { playerAt } from "../../game/state";
import { describeOutcome, formatClock, formatDate } from "../../game/words";
import type { Game } from "../../protocol";
import { t } from "../../settings/language";

/** Asking again would get the same refusal. */
const REFUSALS = ["unknown_player", "invalid_query", "invalid_position"];

export function Results({ query }: { query: string }): VNode {
  const words = archiveTexts().search;
  const { games, next, busy, error, more } = useSearch(query);
  const none = next ? words.noneYet : words.none;
  return (
    <section class="card" aria-label={words.games} aria-busy={busy}>
      <div class="row spread">
        <h2>{words.games}</h2>
        {games.length > 0 && (
          <a
            class="button small"
            href={`/api/v1/archive/sgf?${query}`}
            download="hex-games.sgf"
            title={words.downloadMeans}
          >
            {words.download}
          </a>
        )}
      </div>
      <ul>
        {games.map((game) => (
          <li key={game.id}>
            <Row game={game} />
          </li>
        ))}
      </ul>
      <p class={error ? "warning" : "muted"} role="status">
        {busy ? t().shell.loading : (error?.message ?? (games.length === 0 && none))}
      </p>
      {next !== null && !REFUSALS.includes(error?.code ?? "") && (next || error) && (
        <button type="button" class="button" aria-busy={busy} onClick={() => busy || more()}>
          {error ? t().shell.tryAgain : words.older}
        </button>
      )}
    </section>
  );
}

function Row({ game }: { game: Game }): VNode {
  const words = t().game;
  const facts = [
    game.in_tournament && words.tournament,
    game.ranked ? words.ranked : words.casual,
    formatClock(game.clock),
    words.moveCount(game.moves.length),
  ];
  return (
    <a class="entry found-game" href={`/game/${game.id}`}>
      <span class="sides">
        {(["black", "white"] as const).map((color) => (
          <span key={color}>
            <PlayerName player={playerAt(game, color)} color={color} />
            <span class="muted fine">{game.stakes?.[color].rating}</span>
          </span>
        ))}
      </span>
      <span>{game.result && describeOutcome(game.result, null).headline}</span>
      <span class="muted fine">{facts.filter(Boolean).join(" · ")}</span>
      <span class="muted fine">{formatDate(game.started_at_ms)}</span>
    </a>
  );
}
