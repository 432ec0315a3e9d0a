import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { botOf } from "../game/state";
import { soundAlert } from "../lobby/alert";
import { seeking } from "../lobby/seeks";
import { connection, myGames } from "../net/session";
import { AboutPage } from "../pages/about";
import { GamePage } from "../pages/game/page";
import { HomePage } from "../pages/home/page";
import { InvitePage } from "../pages/invite/page";
import { GuidePage, RulesPage } from "../pages/rules/page";
import { WatchPage } from "../pages/watch/page";
import { Header } from "./header";
import { Notices, notify } from "./notices";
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
      <Route default component={NotFoundPage} />
    </Router>
  );
}

function NotFoundPage(): VNode {
  return <DeadEnd title="Page not found">There is nothing at this address.</DeadEnd>;
}

/** Takes this tab to the games and invites that it asked for, whatever page it is on by then. */
function useArrivals(): void {
  const { route } = useLocation();
  useLayoutEffect(
    () =>
      connection.listen((message) => {
        if (message.type === "invite_created") {
          route(`/invite/${message.code}`);
        } else if (message.type === "game_started") {
          const path = location.pathname;
          const onInvite = path.startsWith("/invite/");
          if (message.opponent.kind !== "bot") {
            soundAlert();
            seeking.value = null;
            if (myGames.peek().some((game) => botOf(game) && path === `/game/${game.id}`)) {
              notify("Your opponent is here. Your game with the computer is kept for later.");
            }
          }
          // A spent invite leads to its game, so going back to it would come straight here again.
          route(`/game/${message.game}`, onInvite);
        } else if (message.type === "error" && message.request_id === undefined) {
          notify(message.message);
        }
      }),
    [route],
  );
}
