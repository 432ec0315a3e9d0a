import "../styles/profile.css";
import type { VNode } from "preact";
import { playerTexts } from "../community/player-texts";
import { formatCorrespondenceRating } from "../correspondence/rating";
import { PlayerLink } from "../game/player-name";
import { formatRating } from "../game/words";
import { usePolled } from "../net/polling";
import { me } from "../net/session";
import type { Leader, Leaderboard } from "../protocol";
import { t } from "../settings/language";
import { Empty, Loading, useTitle } from "../shell/page";

export function LeaderboardPage(): VNode {
  const [words, title] = [playerTexts().leaderboard, t().shell.nav.leaderboard];
  useTitle(title);
  const { data, error } = usePolled<Leaderboard>("leaderboard");
  if (!data) return <Loading problem={error?.message} />;
  const { leaders, you, threshold } = data;
  const isOwn = (leader: Leader): boolean => leader.player.id === you?.player.id;
  const rows = (you && !leaders.some(isOwn) ? [...leaders, you] : leaders).map((leader) => ({
    ...leader,
    rating: formatRating(leader.player),
    note: leader.established ? undefined : words.provisional,
  }));
  const slowRows = data.correspondence.map(({ player, correspondence }, index) => ({
    player,
    place: index + 1,
    rating: formatCorrespondenceRating(correspondence),
    games: correspondence.games,
  }));
  return (
    <main class="column">
      <h1>{title}</h1>
      {slowRows.length > 0 && <h2>{words.live}</h2>}
      <p class="muted">{words.who(threshold.games, threshold.opponents)}</p>
      {leaders.length === 0 && <Empty text={words.empty} action={words.play} />}
      {rows.length > 0 && <Standings rows={rows} />}
      {you && !you.established && (
        <p class="muted fine">{words.progress(you.games, you.opponents)}</p>
      )}
      {slowRows.length > 0 && (
        <>
          <h2>{t().shell.nav.correspondence}</h2>
          <p class="muted">{words.byCorrespondence}</p>
          <Standings rows={slowRows} />
        </>
      )}
    </main>
  );
}

interface Row extends Pick<Leader, "player" | "place" | "games"> {
  rating: string;
  note?: string | undefined;
}

function Standings({ rows }: { rows: Row[] }): VNode {
  const { leaderboard: words, profile } = playerTexts();
  return (
    <div class="card">
      <table class="table">
        <thead>
          <tr>
            <th>{words.place}</th>
            <th class="grow">{words.player}</th>
            <th>{profile.rating}</th>
            <th>{profile.games}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ player, place, rating, games, note }) => (
            <tr key={player.id} class={player.id === me.value?.id ? "own" : ""}>
              <td>{place ?? "–"}</td>
              <td class="grow">
                <PlayerLink player={player} />
                {note && <span class="muted fine"> {note}</span>}
              </td>
              <td>{rating}</td>
              <td>{games}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
