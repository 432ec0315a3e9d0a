import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { botOf } from "../game/state";
import { cancelSeeks, seeking } from "../lobby/seeks";
import type { ConnectionState } from "../net/connection";
import { connection, me, myGames } from "../net/session";

const LINKS = [
  ["/", "Play"],
  ["/watch", "Watch"],
  ["/leaderboard", "Leaderboard"],
  ["/rules", "Rules"],
  ["/about", "About"],
] as const;

const CONNECTION: Record<ConnectionState, string> = {
  connecting: "Connecting…",
  open: "Connected",
  reconnecting: "Reconnecting…",
  cookies_blocked: "Allow cookies to play",
};

export function Header(): VNode {
  const { path } = useLocation();
  const [menuOpen, setMenuOpen] = useState(false);
  const [state, player] = [connection.state.value, me.value];
  // Any click closes the menu, the one on its own button included.
  useEffect(() => {
    if (!menuOpen) return undefined;
    const close = (): void => setMenuOpen(false);
    addEventListener("click", close);
    return () => removeEventListener("click", close);
  }, [menuOpen]);

  const link = (href: string, text: string): VNode => (
    <a key={href} href={href} aria-current={path === href ? "page" : undefined}>
      <bdi>{text}</bdi>
    </a>
  );
  return (
    <header class="header">
      <a class="logo" href="/">
        <img src="/icon.svg" alt="" width="26" height="26" />
        Hex
      </a>
      <nav aria-label="Site" class={menuOpen ? "open" : ""}>
        {LINKS.map(([href, text]) => link(href, text))}
        <span class="spacer" />
        {player && link("/me", player.name)}
        {player?.kind === "guest" && link("/sign-in", "Sign in")}
      </nav>
      {state === "open" && <Reminder path={path} />}
      <span class={`connection ${state}`} title={CONNECTION[state]}>
        <span class={state === "open" ? "visually-hidden" : ""} role="status">
          {CONNECTION[state]}
        </span>
      </span>
      <button type="button" class="menu" aria-expanded={menuOpen} onClick={() => setMenuOpen(true)}>
        Menu
      </button>
    </header>
  );
}

/** What is going on elsewhere: a person waiting, a seek, or a bot game that was set aside. */
function Reminder({ path }: { path: string }): VNode | null {
  const elsewhere = myGames.value.filter((game) => path !== `/game/${game.id}`);
  const playingHere = elsewhere.length < myGames.value.length;
  const withPerson = elsewhere.find((game) => !botOf(game));
  if (!withPerson && seeking.value && path !== "/") {
    return (
      <button type="button" class="chip" onClick={cancelSeeks} aria-label="Stop seeking">
        <span class="pulse" /> Seeking ✕
      </button>
    );
  }
  const game = withPerson ?? (playingHere ? undefined : elsewhere.at(-1));
  if (!game) return null;
  return (
    <a class={withPerson ? "chip urgent" : "chip"} href={`/game/${game.id}`}>
      {withPerson ? "Your game" : "Resume"}
    </a>
  );
}
