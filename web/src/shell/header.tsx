import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { botOf } from "../game/state";
import { cancelSeeks, seeking } from "../lobby/seeks";
import type { ConnectionState } from "../net/connection";
import { connection, me, myGames } from "../net/session";

const LINKS = [
  ["/", "Play"],
  ["/watch", "Watch"],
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
  const state = connection.state.value;
  return (
    <header class="header">
      <a class="logo" href="/" aria-label="Hex">
        <img src="/icon.svg" alt="" width="26" height="26" />
        <span>Hex</span>
      </a>
      <nav aria-label="Site">
        {LINKS.map(([href, text]) => (
          <a key={href} href={href} aria-current={path === href ? "page" : undefined}>
            {text}
          </a>
        ))}
      </nav>
      {state === "open" && <Reminder path={path} />}
      <span class={`connection ${state}`} title={CONNECTION[state]}>
        <span class={state === "open" ? "visually-hidden" : ""} role="status">
          {CONNECTION[state]}
        </span>
        {state === "open" && <bdi class="own-name">{me.value?.name}</bdi>}
      </span>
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
