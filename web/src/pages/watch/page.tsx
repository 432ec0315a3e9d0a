import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { GameCard, LiveGameCard } from "../../game/game-card";
import { usePolled } from "../../net/polling";
import type { GameList } from "../../protocol";
import { Loading, useTitle } from "../../shell/page";
import { refill } from "./slots";

const REFRESH_MS = 3000;

export function WatchPage(): VNode {
  useTitle("Watch");
  const { data, error } = usePolled<GameList>("games", REFRESH_MS);
  const [shown, setShown] = useState<GameList | null>(null);
  const page = useRef<HTMLElement>(null);

  useEffect(() => {
    if (!data) return;
    const aiming = isAiming(page.current);
    setShown((before) => ({
      live: refill(before?.live ?? [], data.live, aiming),
      finished: aiming && before ? before.finished : data.finished,
    }));
  }, [data]);

  if (!shown) return <Loading what={error ? "the games. Still trying" : "the games"} />;
  return (
    <main class="wide" ref={page}>
      <h1>Live games</h1>
      {shown.live.length === 0 && (
        <div class="card centred">
          <p class="muted">Nobody is playing just now. Games appear here as they start.</p>
          <a class="button primary" href="/">
            Start one
          </a>
        </div>
      )}
      <div class="game-grid">
        {shown.live.map((game) => (
          <LiveGameCard key={game.id} game={game} />
        ))}
      </div>
      {shown.finished.length > 0 && <h2>Just finished</h2>}
      <div class="game-grid">
        {shown.finished.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
    </main>
  );
}

/** Whether the mouse or the keyboard is on a game. On a touch screen, `:hover` sticks after a tap. */
function isAiming(page: HTMLElement | null): boolean {
  const hover = matchMedia("(hover: hover)").matches ? ", .game-card:hover" : "";
  return Boolean(page?.querySelector(`.game-card:focus-visible${hover}`));
}
