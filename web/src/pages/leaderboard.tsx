import type { VNode } from "preact";
import { PlayerLink } from "../game/player-name";
import { formatRating, plural } from "../game/words";
import { usePolled } from "../net/polling";
import type { Leader, Leaderboard } from "../protocol";
import { Loading, useTitle } from "../shell/page";

export function LeaderboardPage(): VNode {
  useTitle("Leaderboard");
  const { data } = usePolled<Leaderboard>("leaderboard");
  if (!data) return <Loading what="the leaderboard" />;
  const { leaders, you } = data;
  const isOwn = (leader: Leader): boolean => leader.player.id === you?.player.id;
  const rows = you && !leaders.some(isOwn) ? [...leaders, you] : leaders;
  return (
    <main class="column">
      <h1>Leaderboard</h1>
      <p class="muted">
        Players with 20 ranked games against at least 5 people, and one in the last 30 days. While
        there are few of those, provisional players are listed after them.
      </p>
      {leaders.length === 0 && (
        <div class="card centred">
          <p class="muted">No ranked game has been played lately. The top place is free.</p>
          <a class="button primary" href="/">
            Play ranked
          </a>
        </div>
      )}
      {rows.length > 0 && (
        <div class="card">
          <table class="table">
            <thead>
              <tr>
                <th>Place</th>
                <th class="grow">Player</th>
                <th>Rating</th>
                <th>Games</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((leader) => (
                <tr key={leader.player.id} class={isOwn(leader) ? "own" : ""}>
                  <td>{leader.place ?? "–"}</td>
                  <td class="grow">
                    <PlayerLink player={leader.player} />
                    {!leader.established && <span class="muted fine"> provisional</span>}
                  </td>
                  <td>{formatRating(leader.player)}</td>
                  <td>{leader.games}</td>
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
      {you && !you.established && (
        <p class="muted fine">
          You have played {plural(you.games, "ranked game")} against{" "}
          {plural(you.opponents, "opponent")}.
        </p>
      )}
    </main>
  );
}
