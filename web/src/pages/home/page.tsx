import type { VNode } from "preact";
import { freshCodes } from "../../account/fresh-codes";
import { hasClubPage } from "../../club/brand";
import { isReturning } from "../../lobby/returning";
import { counts, isPupil, me, site } from "../../net/session";
import { t } from "../../settings/language";
import { partOnDemand } from "../../shell/on-demand";
import { useTitle } from "../../shell/page";
import { Featured } from "./featured";
import { NextEvent } from "./next-event";
import { PlayBot } from "./play-bot";
import { PlayFriend } from "./play-friend";
import { QuickMatch } from "./quick-match";
import { Unfinished } from "./unfinished";

const FreshCodes = partOnDemand(
  async () => (await import("../../account/recovery-codes")).FreshCodes,
);
const Today = partOnDemand(async () => (await import("./today")).Today);
const WhoIsHere = partOnDemand(async () => (await import("./who-is-here")).WhoIsHere);
const ClubNews = partOnDemand(async () => (await import("./club-news")).ClubNews);

function hasClubNews(): boolean {
  const club = site.value;
  if (!club) return false;
  const hasText = Boolean(club.welcome || club.announcements[0]);
  return hasText || hasClubPage() || club.access !== "open" || isPupil.value;
}

/** A newcomer gets a board and a way to play. Someone who is back gets what waits for them. */
export function HomePage(): VNode {
  const [lobby, words, player, back] = [counts.value, t().home, me.value, isReturning.value];
  useTitle(words.title);
  return (
    <main class={back ? "wide home returning" : "wide home"}>
      <div class="main-column">
        <div class="intro">
          <h1>{back ? words.welcome : words.headline}</h1>
          {!back && <p class="lead">{words.lead}</p>}
          <p class="counts">{lobby && words.counts(lobby.online, lobby.matching)}</p>
          <NextEvent />
          {hasClubNews() && <ClubNews />}
        </div>
        {freshCodes.value && <FreshCodes />}
        <Unfinished />
        <PlayBot />
        <QuickMatch />
        <PlayFriend />
      </div>
      <div class="side-column">
        {back && player && <Today key={player.id} />}
        {back && player && !isPupil.value && <WhoIsHere key={player.id + player.kind} />}
        <Featured />
      </div>
    </main>
  );
}
