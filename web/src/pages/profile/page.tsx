import { ContactActions, Presence } from "../../community/contact";
import { playerTexts } from "../../community/player-texts";
import { ReportButton } from "../../community/report-button";
import "../../styles/profile.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatCorrespondenceRating } from "../../correspondence/rating";
import { PlayerLink } from "../../game/player-name";
import { formatDate, formatRating } from "../../game/words";
import { usePolled } from "../../net/polling";
import { me } from "../../net/session";
import type { Player, Profile, Score } from "../../protocol";
import { t } from "../../settings/language";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { History } from "./history";
import { Learning } from "./learning";
import { RatingChart } from "./rating-chart";
import { Trophies } from "./trophies";

export function PlayerPage({ name }: { name: string }): VNode {
  const path = `players/${encodeURIComponent(name)}`;
  return <ProfileAt key={path} profile={path} history={`${path}/history`} />;
}

/** One's own profile, which a guest has too. */
export function OwnPage(): VNode {
  if (!me.value) return <Loading />;
  return <ProfileAt key={me.value.id} profile="me/profile" history="me/history" />;
}

function ProfileAt(paths: { profile: string; history: string }): VNode {
  const { data, error } = usePolled<Profile>(paths.profile);
  if (error?.code === "unknown_player") {
    return <DeadEnd title={playerTexts().profile.notFound}>{error.message}</DeadEnd>;
  }
  return data ? (
    <ProfileView profile={data} history={paths.history} />
  ) : (
    <Loading problem={error?.message} />
  );
}

function ProfileView({ profile, history }: { profile: Profile; history: string }): VNode {
  useTitle(profile.name);
  const [opponent, setOpponent] = useState<Player | null>(null);
  const words = playerTexts().profile;
  const own = profile.id === me.value?.id;
  const isGuest = profile.kind === "guest";
  const { rating, place, correspondence, against_you: againstYou } = profile;
  return (
    <main class="column">
      <div class="row spread">
        <h1>
          <bdi>{profile.name}</bdi>{" "}
          {profile.kind === "bot" && <span class="badge">{t().game.bot}</span>}
        </h1>
        {!own && <ReportButton player={profile} />}
        {own && (
          <div class="row">
            <a class="button" href="/inbox">
              {t().shell.inbox}
            </a>
            <a class="button" href={isGuest ? "/register" : "/account"}>
              {isGuest ? words.keepGames : words.settings}
            </a>
          </div>
        )}
      </div>
      <p class="muted">
        {words[isGuest ? "guestSince" : "since"](formatDate(profile.joined_at_ms))}
        {place && (
          <>
            {" · "}
            <a href="/leaderboard">{words.place(place)}</a>
          </>
        )}
      </p>
      {profile.banned && <p class="warning">{words.banned}</p>}
      {!own && (!profile.banned || profile.relation) && (
        <div class="person">
          <Presence contact={profile} />
          <ContactActions contact={profile} />
        </div>
      )}
      {rating !== null && (
        <section class="card" aria-label={words.rating}>
          <p>
            <strong class="figure">{formatRating(profile)}</strong>{" "}
            <span class="muted">
              {profile.provisional && `${words.provisional} · `}
              {words.rankedGames(profile.rated_games)}
            </span>
          </p>
          <RatingChart
            points={profile.ratings}
            complete={profile.ratings.length >= profile.rated_games}
          />
        </section>
      )}
      {correspondence && (
        <section class="card" aria-label={t().correspondence.rating}>
          <p>
            <strong class="figure">{formatCorrespondenceRating(correspondence)}</strong>{" "}
            <span class="muted">{words.byCorrespondence(correspondence.games)}</span>
          </p>
        </section>
      )}
      <Trophies trophies={profile.trophies} />
      {profile.kind !== "bot" && <Learning profile={profile} own={own} />}
      <div class="scores">
        <ScoreCard title={words.asBlack} score={profile.as_black} />
        <ScoreCard title={words.asWhite} score={profile.as_white} />
        <ScoreCard title={words.againstBots} score={profile.against_bots} />
        {againstYou && <ScoreCard title={words.againstYou} score={againstYou} />}
      </div>
      <p class="muted fine">{words.colorsMean}</p>
      {profile.rivals.length > 0 && (
        <section class="card" aria-labelledby="rivals">
          <h2 id="rivals">{words.rivals}</h2>
          {profile.rivals.map((rival) => (
            <p key={rival.opponent.id} class="row spread line">
              <PlayerLink player={rival.opponent} />
              <button type="button" class="link" onClick={() => setOpponent(rival.opponent)}>
                {inWords(rival.score)}
              </button>
            </p>
          ))}
        </section>
      )}
      <History
        path={history}
        player={profile}
        opponent={opponent}
        onAnyone={() => setOpponent(null)}
      />
      {own && (
        <a class="button" href="/api/v1/me/sgf" download>
          {words.downloadAll}
        </a>
      )}
    </main>
  );
}

function inWords({ wins, losses }: Score): string {
  return playerTexts().profile.score(wins, losses);
}

function ScoreCard({ title, score }: { title: string; score: Score }): VNode {
  const games = score.wins + score.losses;
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <p class="figure">{games > 0 ? `${Math.round((100 * score.wins) / games)}%` : "–"}</p>
      <p class="muted fine">{inWords(score)}</p>
    </section>
  );
}
