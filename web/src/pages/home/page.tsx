import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { FreshCodes } from "../../account/recovery-codes";
import { GameCard, LiveGameCard } from "../../game/game-card";
import { usePolled } from "../../net/polling";
import { counts } from "../../net/session";
import type { Game, GameList } from "../../protocol";
import { useTitle } from "../../shell/page";
import { ExampleGame } from "../rules/diagram";
import { PlayBot, PlayFriend } from "./game-forms";
import { QuickMatch } from "./quick-match";
import { Unfinished } from "./unfinished";

const REFRESH_MS = 5000;

export function HomePage(): VNode {
  useTitle("Play online");
  const lobby = counts.value;
  return (
    <main class="wide home">
      <div class="intro">
        <h1>Connect your two edges.</h1>
        <p class="lead">
          Hex is an abstract strategy game with one rule and no draws. Play right here, as a guest,
          or <a href="/learn">learn it in a minute</a>.
        </p>
        <p class="counts">{lobby && `${lobby.online} online now · ${lobby.matching} matching`}</p>
      </div>
      <div class="ways">
        <QuickMatch />
        <FreshCodes />
        <PlayBot />
        <PlayFriend />
      </div>
      <div class="aside">
        <Featured />
        <Unfinished />
      </div>
      <ul class="features">
        <li>
          <strong>Ranked matches</strong> Meet someone of your strength, and climb the{" "}
          <a href="/leaderboard">leaderboard</a>.
        </li>
        <li>
          <strong>Friends</strong> Send a link or show a QR code. They need no account either.
        </li>
        <li>
          <strong>AI opponents</strong> From a gentle first game to a hard fight, at any hour.
        </li>
        <li>
          <strong>Spectating</strong> <a href="/watch">Watch games</a> as they happen, and replay
          any that has ended.
        </li>
      </ul>
    </main>
  );
}

/** The best game under way, or else the latest that was played out. */
function Featured(): VNode {
  const { data } = usePolled<GameList>("games", REFRESH_MS);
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
    <section class="featured" aria-label="Featured game" ref={section}>
      {game ? <Card key={game.id} game={game} /> : data && <ExampleGame />}
    </section>
  );
}
