import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import { playerTexts } from "../../community/player-texts";
import { PlayerName } from "../../game/player-name";
import { colorOf, playerAt } from "../../game/state";
import { formatChange, formatClock, formatDate, nameOf } from "../../game/words";
import { UnreadInGame } from "../../inbox/badge";
import { usePolled } from "../../net/polling";
import type { Game, HistoryPage, Player } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";

/** Each filter's label, and its values with theirs. */
function filters(): Record<string, [string, Record<string, string>]> {
  const { game, colors } = t();
  const profile = playerTexts().profile;
  return {
    kind: [profile.filters.kind, { ranked: game.ranked, casual: game.casual, bot: profile.bots }],
    result: [profile.filters.result, { won: profile.won, lost: profile.lost }],
    color: [profile.filters.color, colors],
  };
}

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
      <h2 id="history">{playerTexts().profile.games}</h2>
      <div class="fields filters">
        {Object.entries(filters()).map(([name, [label, values]]) => (
          <label key={name}>
            {label}
            <select
              onChange={({ currentTarget }) =>
                setChosen({ ...chosen, [name]: currentTarget.value })
              }
            >
              <option value="">{playerTexts().profile.any}</option>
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
          {playerTexts().profile.against} <bdi>{nameOf(opponent)}</bdi> <Icon name="close" />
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
  if (!data) return <p class="muted line">{error?.message ?? t().shell.loading}</p>;
  return (
    <>
      {data.games.length === 0 && <p class="muted line">{playerTexts().profile.noGames}</p>}
      {data.games.map((game) => (
        <Row key={game.id} game={game} player={player} />
      ))}
      {next && <Page key={data.next} query={query} before={data.next ?? next} player={player} />}
      {!next && data.next && (
        <button type="button" class="button more" onClick={() => setNext(data.next)}>
          {playerTexts().profile.older}
        </button>
      )}
    </>
  );
}

function Row({ game, player }: { game: Game; player: Player }): VNode {
  const own = colorOf(game, player) ?? "black";
  const casual = game[opponentOf(own)].kind === "bot" ? "bot" : "casual";
  const unranked = t().game[game.private ? "private" : casual];
  const winner = game.result?.winner;
  const verdict = winner === own ? "won" : "lost";
  return (
    <a class="history-row" href={`/game/${game.id}`}>
      <PlayerName player={playerAt(game, opponentOf(own))} color={opponentOf(own)} />
      <strong class={winner ? verdict : "muted"}>
        <UnreadInGame game={game.id} />
        {playerTexts().profile[winner ? verdict : "aborted"]}{" "}
        {game.rating_change && formatChange(game.rating_change[own])}
      </strong>
      <span class="muted fine">
        {game.ranked ? t().game.ranked : unranked} · {formatClock(game.clock)} ·{" "}
        {t().game.moveCount(game.moves.length)}
      </span>
      <span class="muted fine">{formatDate(game.started_at_ms)}</span>
    </a>
  );
}
