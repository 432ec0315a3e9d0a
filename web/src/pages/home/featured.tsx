import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { GameCard, LiveGameCard } from "../../game/game-card";
import { featuredGame } from "../../lobby/featured";
import { usePolled } from "../../net/polling";
import type { Game, GameList } from "../../protocol";
import { t } from "../../settings/language";
import { ExampleGame } from "../rules/diagram";

const REFRESH_MS = 5000;

/** A game of the site's, or else an example. */
export function Featured(): VNode {
  const { data, error } = usePolled<GameList>("games", REFRESH_MS);
  const section = useRef<HTMLElement>(null);
  const shown = useRef<Game | undefined>(undefined);
  // It stays with a game to its end, and does not change under the pointer.
  const goingOn = data?.live.some(({ id }) => id === shown.current?.id);
  if (!goingOn && !section.current?.querySelector(".game-card:hover")) {
    shown.current = data && featuredGame(data);
  }
  const game = shown.current;
  const Card = game?.result ? GameCard : LiveGameCard;
  return (
    <section class="featured" aria-label={t().home.featured} ref={section}>
      {game ? <Card key={game.id} game={game} /> : (data || error) && <ExampleGame replayed />}
    </section>
  );
}
