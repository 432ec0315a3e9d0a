import type { VNode } from "preact";
import { useFeed } from "../../game/feed";
import { GameCard } from "../../game/game-card";
import { lobbyTexts } from "../../lobby/texts";
import type { GameId } from "../../protocol";

export function LiveBoards({ games }: { games: GameId[] }): VNode | null {
  if (games.length === 0) return null;
  return (
    <section class="panel" aria-labelledby="live-boards">
      <h2 id="live-boards">{lobbyTexts().watch.title}</h2>
      <div class="event-boards">
        {games.map((id) => (
          <LiveBoard key={id} id={id} />
        ))}
      </div>
    </section>
  );
}

function LiveBoard({ id }: { id: GameId }): VNode | null {
  const game = useFeed(id, true).state.value?.game;
  return game ? <GameCard game={game} /> : null;
}
