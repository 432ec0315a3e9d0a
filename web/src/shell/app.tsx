import type { VNode } from "preact";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { InboxNewsOnDemand } from "../inbox/badge";
import { useArrivals } from "../lobby/arrivals";
import { updateIfSafe } from "../offline/updates";
import { GamePage } from "../pages/game/page";
import { HomePage } from "../pages/home/page";
import { t, withTexts } from "../settings/language";
import { Announcer } from "./announcer";
import { Header } from "./header";
import { isProjector } from "./links";
import { Notices } from "./notices";
import { onDemand } from "./on-demand";
import { DeadEnd } from "./page";

const entry = (): Promise<typeof import("../pages/account/entry")> =>
  import("../pages/account/entry");
const profile = (): Promise<typeof import("../pages/profile/page")> =>
  import("../pages/profile/page");

/** The server has the same list. The game comes with the home page, so that no clock waits for it. */
const PAGES = {
  "/": HomePage,
  "/game/:id": GamePage,
  "/local": onDemand(async () => (await import("../pages/local/page")).LocalPage),
  "/invite/:code": onDemand(async () => (await import("../pages/invite/page")).InvitePage),
  "/watch": onDemand(async () => (await import("../pages/watch/page")).WatchPage),
  "/rules": onDemand(async () => (await import("../pages/rules/page")).RulesPage),
  "/learn/:lesson?": onDemand(async () => (await import("../pages/learn/page")).LearnPage),
  "/game/:id/review": onDemand(async () => (await import("../pages/review/page")).ReviewPage),
  "/study": onDemand(async () => (await import("../pages/study/page")).StudyPage),
  "/study/:id": onDemand(async () => (await import("../pages/study/saved-page")).SavedStudyPage),
  "/studies": onDemand(async () => (await import("../pages/studies/page")).StudiesPage),
  "/games": onDemand(async () => (await import("../pages/games/page")).GamesPage),
  "/puzzles/:id?": onDemand(async () => (await import("../pages/puzzles/page")).PuzzlesPage),
  "/about": onDemand(async () => (await import("../pages/about")).AboutPage),
  "/leaderboard": onDemand(async () => (await import("../pages/leaderboard")).LeaderboardPage),
  "/player/:name": onDemand(async () => (await profile()).PlayerPage),
  "/me": onDemand(async () => (await profile()).OwnPage),
  "/account": onDemand(async () => (await import("../pages/account/settings")).AccountPage),
  "/friends": onDemand(async () => (await import("../pages/friends")).FriendsPage),
  "/correspondence": onDemand(
    async () => (await import("../pages/correspondence/page")).CorrespondencePage,
  ),
  "/tournaments": onDemand(async () => (await import("../pages/tournaments/list")).TournamentsPage),
  "/tournaments/new": onDemand(
    async () => (await import("../pages/tournaments/new")).NewTournamentPage,
  ),
  "/tournament/:id": onDemand(
    async () => (await import("../pages/tournament/page")).TournamentPage,
  ),
  "/tournament/:id/projector": onDemand(
    async () => (await import("../pages/tournament/projector")).ProjectorPage,
  ),
  "/admin/:section?": onDemand(async () => (await import("../pages/admin/page")).AdminPage),
  "/club": onDemand(async () => (await import("../pages/club/page")).ClubPage),
  "/join": onDemand(async () => (await import("../pages/club/join")).JoinPage),
  "/classes": onDemand(async () => (await import("../pages/classes/list")).ClassesPage),
  "/classes/:id": onDemand(async () => (await import("../pages/classes/page")).ClassPage),
  "/classes/:id/boards": onDemand(async () => (await import("../pages/classes/boards")).BoardsPage),
  "/class": onDemand(async () => (await import("../pages/classes/own-class")).OwnClassPage),
  "/inbox": onDemand(async () => (await import("../pages/inbox")).InboxPage),
  "/moderation": onDemand(async () => (await import("../pages/moderation/page")).ModerationPage),
  "/register": onDemand(async () => (await entry()).RegisterPage),
  "/sign-in": onDemand(async () => (await entry()).SignInPage),
  "/recover": onDemand(async () => (await entry()).RecoverPage),
  "/verify-email": onDemand(async () => (await entry()).VerifyEmailPage),
};

/** An installed app fetches the pages that need no server, so that it has them offline. */
export function fetchOfflinePages(): Promise<unknown> {
  const modules = [
    import("../pages/local/page"),
    import("../pages/learn/page"),
    import("../settings/dialog"),
  ];
  return Promise.allSettled(modules.map(withTexts<unknown>));
}

export function App(): VNode {
  return (
    <LocationProvider>
      <Frame />
    </LocationProvider>
  );
}

function Frame(): VNode {
  // A whole room reads the projector, so it shows nothing of whoever is signed in.
  const personal = !isProjector(useLocation().path);
  return (
    <>
      {personal && <Header />}
      <Pages />
      {personal && <Notices />}
      {personal && <InboxNewsOnDemand />}
      <Announcer />
    </>
  );
}

function Pages(): VNode {
  useArrivals();
  const routes = Object.entries(PAGES).map(([path, page]) => (
    <Route key={path} path={path} component={page as () => VNode} />
  ));
  return (
    <div id="page" tabIndex={-1}>
      <Router onRouteChange={turnPage}>
        {[...routes, <Route key="" default component={NotFoundPage} />]}
      </Router>
    </div>
  );
}

function turnPage(): void {
  // As after a real navigation, the keyboard and a screen reader go on from the new page's top.
  document.getElementById("page")?.focus({ preventScroll: true });
  updateIfSafe();
}

function NotFoundPage(): VNode {
  return <DeadEnd title={t().shell.notFound}>{t().shell.nothingHere}</DeadEnd>;
}
