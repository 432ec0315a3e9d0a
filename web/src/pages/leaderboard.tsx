import "../styles/profile.css";
import type { VNode } from "preact";
import { playerTexts } from "../community/player-texts";
import { PlayerLink } from "../game/player-name";
import { formatRating } from "../game/words";
import { usePolled } from "../net/polling";
import type { Leader, Leaderboard } from "../protocol";
import { t } from "../settings/language";
import { Empty, Loading, useTitle } from "../shell/page";

export function LeaderboardPage(): VNode {
  const [words, title] = [playerTexts().leaderboard, t().shell.nav.leaderboard];
  useTitle(title);
  const { data, error } = usePolled<Leaderboard>("leaderboard");
  if (!data) return <Loading problem={error?.message} />;
  const { leaders, you } = data;
  const isOwn = (leader: Leader): boolean => leader.player.id === you?.player.id;
  const rows = you && !leaders.some(isOwn) ? [...leaders, you] : leaders;
  return (
    <main class="column">
      <h1>{title}</h1>
      <p class="muted">{words.who}</p>
      {leaders.length === 0 && <Empty text={words.empty} action={words.play} />}
      {rows.length > 0 && (
        <div class="card">
          <table class="table">
            <thead>
              <tr>
                <th>{words.place}</th>
                <th class="grow">{words.player}</th>
                <th>{playerTexts().profile.rating}</th>
                <th>{playerTexts().profile.games}</th>
              </tr>
            </thead>
            <tbody>
              {rows.map((leader) => (
                <tr key={leader.player.id} class={isOwn(leader) ? "own" : ""}>
                  <td>{leader.place ?? "–"}</td>
                  <td class="grow">
                    <PlayerLink player={leader.player} />
                    {!leader.established && <span class="muted fine"> {words.provisional}</span>}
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
        <p class="muted fine">{words.progress(you.games, you.opponents)}</p>
      )}
    </main>
  );
}
