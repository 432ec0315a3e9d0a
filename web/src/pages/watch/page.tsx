import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GameCard, LiveGameCard } from "../../game/game-card";
import { lobbyTexts } from "../../lobby/texts";
import { usePolled } from "../../net/polling";
import type { GameList } from "../../protocol";
import { Empty, Loading, useTitle } from "../../shell/page";
import { refill } from "./slots";

const REFRESH_MS = 3000;

export function WatchPage(): VNode {
  const words = lobbyTexts().watch;
  useTitle(words.title);
  const { data, error } = usePolled<GameList>("games", REFRESH_MS);
  const [shown, setShown] = useState<GameList | null>(null);
  const [page, finished] = [useRef<HTMLElement>(null), useRef<HTMLDivElement>(null)];

  useEffect(() => {
    if (!data) return;
    const [aiming, atFinished] = [isAiming(page.current), isAiming(finished.current)];
    setShown((before) => ({
      live: refill(before?.live ?? [], data.live, aiming),
      finished: atFinished && before ? before.finished : data.finished,
    }));
  }, [data]);

  if (!shown) return <Loading problem={error?.message} />;
  return (
    <main class="wide" ref={page}>
      <h1>{words.title}</h1>
      {shown.live.length === 0 && <Empty text={words.empty} action={words.start} />}
      <div class="game-grid">
        {shown.live.map((game) => (
          <LiveGameCard key={game.id} game={game} />
        ))}
      </div>
      {shown.finished.length > 0 && <h2>{words.finished}</h2>}
      <div class="game-grid" ref={finished}>
        {shown.finished.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
    </main>
  );
}

/** Whether the mouse or the keyboard is on a game. On a touch screen, `:hover` sticks after a tap. */
function isAiming(within: HTMLElement | null): boolean {
  const hover = matchMedia("(hover: hover)").matches ? ", .game-card:hover" : "";
  return Boolean(within?.querySelector(`.game-card:focus-visible${hover}`));
}
