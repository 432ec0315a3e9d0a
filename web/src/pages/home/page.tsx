import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { FreshCodes } from "../../account/recovery-codes";
import { hasClubPage } from "../../club/brand";
import { GameCard, LiveGameCard } from "../../game/game-card";
import { usePolled } from "../../net/polling";
import { counts, isPupil, site } from "../../net/session";
import type { Game, GameList } from "../../protocol";
import { t } from "../../settings/language";
import { partOnDemand } from "../../shell/on-demand";
import { useTitle } from "../../shell/page";
import { Rich } from "../../shell/rich";
import { ExampleGame } from "../rules/diagram";
import { PlayBot, PlayFriend } from "./game-forms";
import { NextEvent } from "./next-event";
import { QuickMatch } from "./quick-match";
import { Unfinished } from "./unfinished";

const REFRESH_MS = 5000;

const ClubNews = partOnDemand(async () => (await import("./club-news")).ClubNews);

function hasClubNews(): boolean {
  const club = site.value;
  if (!club) return false;
  const hasText = Boolean(club.welcome || club.announcements[0]);
  return hasText || hasClubPage() || club.access !== "open" || isPupil.value;
}

export function HomePage(): VNode {
  const [lobby, words] = [counts.value, t().home];
  useTitle(words.title);
  const guestsPlay = (site.value?.access ?? "open") === "open";
  return (
    <main class="wide home">
      <div class="intro">
        <h1>{words.headline}</h1>
        <p class="lead">
          <Rich text={guestsPlay ? words.lead : words.leadWithoutGuests} />
        </p>
        <p class="counts">{lobby && words.counts(lobby.online, lobby.matching)}</p>
        <NextEvent />
        {hasClubNews() && <ClubNews />}
      </div>
      <div class="ways">
        <QuickMatch />
        <FreshCodes />
        <PlayBot />
        <PlayFriend />
        <Unfinished />
      </div>
      <div class="aside">
        <Featured />
      </div>
      {guestsPlay && (
        <ul class="features">
          {words.features.map((text) => (
            <li key={text}>
              <Rich text={text} />
            </li>
          ))}
        </ul>
      )}
    </main>
  );
}

/** The best game under way, or else the latest that was played out. */
function Featured(): VNode {
  const { data, error } = usePolled<GameList>("games", REFRESH_MS);
  const section = useRef<HTMLElement>(null);
  const shown = useRef<Game | undefined>(undefined);
  // It stays with a game to its end, and does not change under the pointer.
  const goingOn = data?.live.some(({ id }) => id === shown.current?.id);
  if (!goingOn && !section.current?.querySelector(".game-card:hover")) {
    shown.current = data?.live[0] ?? data?.finished[0];
  }
  const game = shown.current;
  const Card = game?.result ? GameCard : LiveGameCard;
  return (
    <section class="featured" aria-label={t().home.featured} ref={section}>
      {game ? <Card key={game.id} game={game} /> : (data || error) && <ExampleGame replayed />}
    </section>
  );
}
