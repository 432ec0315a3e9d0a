import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import { PlayerName } from "../../game/player-name";
import { botOf, colorOf } from "../../game/state";
import { formatClock } from "../../game/time";
import { formatChange, formatDate, plural } from "../../game/words";
import { usePolled } from "../../net/polling";
import type { Game, HistoryPage, Player } from "../../protocol";

/** Each filter's label, and its values with theirs. */
const FILTERS = {
  kind: ["Kind", { ranked: "Ranked", casual: "Casual", bot: "Bots" }],
  result: ["Result", { won: "Won", lost: "Lost" }],
  color: ["Colour", { black: "Black", white: "White" }],
} as const;

interface Props {
  path: string;
  player: Player;
  opponent: Player | null;
  onAnyone: () => void;
}

export function History({ path, player, opponent, onAnyone }: Props): VNode {
  const [chosen, setChosen] = useState<Record<string, string>>({});
  const fields = Object.entries({ ...chosen, opponent: opponent?.id ?? "" });
  const query = `${path}?${new URLSearchParams(fields.filter(([, value]) => value))}`;
  return (
    <section class="card" aria-labelledby="history">
      <h2 id="history">Games</h2>
      <div class="fields filters">
        {Object.entries(FILTERS).map(([name, [label, values]]) => (
          <label key={name}>
            {label}
            <select
              onChange={({ currentTarget }) =>
                setChosen({ ...chosen, [name]: currentTarget.value })
              }
            >
              <option value="">Any</option>
              {Object.entries(values).map(([value, text]) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {opponent && (
        <button type="button" class="chip" onClick={onAnyone}>
          Against <bdi>{opponent.name}</bdi> ✕
        </button>
      )}
      <Page key={query} query={query} player={player} />
    </section>
  );
}

/** One page, and then the way to the next or the next itself. */
function Page({
  query,
  before,
  player,
}: {
  query: string;
  before?: string;
  player: Player;
}): VNode {
  const { data, error } = usePolled<HistoryPage>(before ? `${query}&before=${before}` : query);
  const [next, setNext] = useState<string | null>(null);
  if (!data) return <p class="muted line">{error?.message ?? "Loading…"}</p>;
  return (
    <>
      {data.games.length === 0 && <p class="muted line">No finished games to show.</p>}
      {data.games.map((game) => (
        <Row key={game.id} game={game} player={player} />
      ))}
      {next && <Page key={data.next} query={query} before={data.next ?? next} player={player} />}
      {!next && data.next && (
        <button type="button" class="button more" onClick={() => setNext(data.next)}>
          Older games
        </button>
      )}
    </>
  );
}

function Row({ game, player }: { game: Game; player: Player }): VNode {
  const own = colorOf(game, player) ?? "black";
  const unranked = botOf(game) ? "Bot" : "Casual";
  const winner = game.result?.winner;
  const verdict = winner === own ? "Won" : "Lost";
  return (
    <a class="history-row" href={`/game/${game.id}`}>
      <PlayerName player={game[opponentOf(own)]} color={opponentOf(own)} />
      <strong class={winner ? verdict.toLowerCase() : "muted"}>
        {winner ? verdict : "Aborted"} {game.rating_change && formatChange(game.rating_change[own])}
      </strong>
      <span class="muted fine">
        {game.ranked ? "Ranked" : unranked} · {formatClock(game.clock)} ·{" "}
        {plural(game.moves.length, "move")}
      </span>
      <span class="muted fine">{formatDate(game.started_at_ms)}</span>
    </a>
  );
}
