import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { brand, hasClubPage, siteIcon } from "../club/brand";
import { useFeed } from "../game/feed";
import { botOf, colorOf, toMove } from "../game/state";
import { isCorrespondence } from "../game/time";
import { InboxBadge } from "../inbox/badge";
import { unreadCount } from "../inbox/unread";
import { challenges } from "../lobby/challenges";
import { cancelSeeks, seeking } from "../lobby/seeks";
import { waitingTurns } from "../lobby/turns";
import { connection, isPupil, me, myGames, roles, signedOut, waitingReports } from "../net/session";
import type { Game } from "../protocol";
import { SettingsButton } from "../settings/button";
import { t } from "../settings/language";
import { announce } from "./announcer";
import { ChangingControls } from "./hold";
import { Icon } from "./icon";
import { partOnDemand } from "./on-demand";
import { useTurnIcon } from "./page";

/** The first link of each group leads it, and the others unfold under it. */
const GROUPS = [
  { play: "/", correspondence: "/correspondence", local: "/local" },
  { learn: "/learn", rules: "/rules", study: "/study", studies: "/studies" },
  { puzzles: "/puzzles" },
  { tournaments: "/tournaments" },
  {
    community: "/watch",
    watch: "/watch",
    games: "/games",
    friends: "/friends",
    leaderboard: "/leaderboard",
    about: "/about",
  },
];

const ClubLinks = partOnDemand(async () => (await import("../club/links")).ClubLinks);

export function Header(): VNode {
  const { path } = useLocation();
  const [menuOpen, setMenuOpen] = useState(false);
  const [state, player, words] = [connection.state.value, me.value, t().shell];
  const unread = unreadCount.value > 0;
  // Escape or any click closes the menu, the one on its own button included.
  useEffect(() => {
    if (!menuOpen) return undefined;
    const listening = new AbortController();
    const close = (): void => setMenuOpen(false);
    addEventListener("click", close, listening);
    addEventListener("keydown", ({ key }) => key === "Escape" && close(), listening);
    return () => listening.abort();
  }, [menuOpen]);

  const isAt = (href: string): boolean => `${path}/`.startsWith(`${href}/`);
  const link = (href: string, text: string, look?: string): VNode => (
    <a key={text} href={href} class={look} aria-current={isAt(href) ? "page" : undefined}>
      <bdi>{text}</bdi>
    </a>
  );
  function group(pages: object): VNode {
    const [first, ...others] = Object.entries(pages)
      .filter(([name]) => name !== "leaderboard" || !isPupil.value)
      .map(([name, href]) => link(href, words.nav[name as keyof typeof words.nav]));
    return (
      <div class={Object.values(pages).some(isAt) ? "nav-group current" : "nav-group"}>
        {first}
        {others[0] && <div>{others}</div>}
      </div>
    );
  }
  return (
    <header class="header">
      <button type="button" class="skip" onClick={() => document.getElementById("page")?.focus()}>
        {words.skip}
      </button>
      <a class="logo" href="/">
        <img src={siteIcon()} alt="" width="26" height="26" />
        <bdi>{brand("name")}</bdi>
      </a>
      <button
        type="button"
        class="icon-button menu"
        aria-label={words.menu}
        aria-expanded={menuOpen}
        aria-describedby={unread ? "inbox-badge" : undefined}
        onClick={() => setMenuOpen(true)}
      >
        <Icon name="menu" />
        {(unread || waitingReports.value > 0) && <span class="unread-mark" />}
      </button>
      <nav aria-label={words.site} class={menuOpen ? "open" : ""}>
        {GROUPS.map(group)}
        <span class="spacer" />
        {(roles.value || hasClubPage()) && <ClubLinks />}
        <InboxBadge />
        {player && link("/me", player.name)}
        {player?.kind === "guest" && link("/sign-in", t().entry.signIn)}
        {player?.kind === "guest" && link("/register", t().entry.signUp, "sign-up")}
      </nav>
      <ChangingControls class="reminders">
        {state === "open" && <Reminders path={path} />}
      </ChangingControls>
      <span class={`connection ${state}`} title={words.connection[state]}>
        <span class={state === "open" ? "visually-hidden" : ""} role="status">
          {words.connection[state]}
        </span>
      </span>
      <SettingsButton />
    </header>
  );
}

/** The most pressing of what is going on elsewhere, and beside it the turns that wait. */
function Reminders({ path }: { path: string }): VNode {
  const words = t().shell;
  const live = myGames.value.filter((game) => !isCorrespondence(game.clock));
  const elsewhere = live.filter((game) => path !== `/game/${game.id}`);
  const playingHere = elsewhere.length < live.length;
  const withPerson = elsewhere.find((game) => !botOf(game));
  if (withPerson) return <GameWithPerson listed={withPerson} />;

  const chip = (href: string, text: string, look = ""): VNode => (
    <a class={`chip ${look}`} href={href}>
      {text}
    </a>
  );
  const left = signedOut.value?.game;
  const challenge = challenges.value.find(({ code }) => path !== `/invite/${code}`);
  const turns = playingHere ? [] : waitingTurns(path);
  const withBot = playingHere || turns[0] ? undefined : elsewhere.at(-1);
  function pressing(): VNode | undefined {
    if (left && path !== "/sign-in" && path !== `/game/${left}`) {
      return chip(`/sign-in?game=${left}`, words.signInToResume, "urgent");
    }
    if (challenge) return chip(`/invite/${challenge.code}`, t().friends.challenged, "urgent");
    if (seeking.value && path !== "/") {
      return (
        <button type="button" class="chip" onClick={cancelSeeks} title={words.stopSeeking}>
          <span class="pulse" /> <span class="shrinking">{words.seeking}</span>{" "}
          <Icon name="close" />
          <span class="visually-hidden">{words.stopSeeking}</span>
        </button>
      );
    }
    return withBot && chip(`/game/${withBot.id}`, words.resume);
  }
  return (
    <>
      {pressing()}
      {turns[0] && chip(`/game/${turns[0].id}`, t().correspondence.turns(turns.length))}
    </>
  );
}

/** A person is waiting, so this follows the game and says when it is the player's turn. */
function GameWithPerson({ listed }: { listed: Game }): VNode {
  const game = useFeed(listed.id, true).state.value?.game ?? listed;
  const ownTurn = !game.result && toMove(game) === colorOf(game, me.value);
  useTurnIcon(ownTurn);
  useEffect(() => {
    if (ownTurn) announce(t().status.yourTurn);
  }, [ownTurn]);
  return (
    <a class="chip urgent" href={`/game/${game.id}`} title={t().shell.yourGame}>
      <span class="visually-hidden">{ownTurn && t().shell.yourGame}</span>{" "}
      {ownTurn ? t().status.yourTurn : t().shell.yourGame}
    </a>
  );
}
