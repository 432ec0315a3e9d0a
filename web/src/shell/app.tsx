import type { VNode } from "preact";
import { LocationProvider, Route, Router } from "preact-iso";
import { useArrivals } from "../lobby/arrivals";
import { AboutPage } from "../pages/about";
import { RecoverPage, RegisterPage, SignInPage, VerifyEmailPage } from "../pages/account/entry";
import { AccountPage } from "../pages/account/settings";
import { GamePage } from "../pages/game/page";
import { HomePage } from "../pages/home/page";
import { InvitePage } from "../pages/invite/page";
import { LeaderboardPage } from "../pages/leaderboard";
import { OwnPage, PlayerPage } from "../pages/profile/page";
import { GuidePage, RulesPage } from "../pages/rules/page";
import { WatchPage } from "../pages/watch/page";
import { Header } from "./header";
import { Notices } from "./notices";
import { DeadEnd } from "./page";

export function App(): VNode {
  return (
    <LocationProvider>
      <Header />
      <Pages />
      <Notices />
    </LocationProvider>
  );
}

function Pages(): VNode {
  useArrivals();
  return (
    <Router>
      <Route path="/" component={HomePage} />
      <Route path="/game/:id" component={GamePage} />
      <Route path="/invite/:code" component={InvitePage} />
      <Route path="/watch" component={WatchPage} />
      <Route path="/rules" component={RulesPage} />
      <Route path="/learn" component={GuidePage} />
      <Route path="/about" component={AboutPage} />
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/player/:name" component={PlayerPage} />
      <Route path="/me" component={OwnPage} />
      <Route path="/account" component={AccountPage} />
      <Route path="/register" component={RegisterPage} />
      <Route path="/sign-in" component={SignInPage} />
      <Route path="/recover" component={RecoverPage} />
      <Route path="/verify-email" component={VerifyEmailPage} />
      <Route default component={NotFoundPage} />
    </Router>
  );
}

function NotFoundPage(): VNode {
  return <DeadEnd title="Page not found">There is nothing at this address.</DeadEnd>;
}
