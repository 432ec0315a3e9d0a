/** A class's games as its teacher sees them, with the pupils' real names. */

import "../../styles/event-strip.css";
import type { VNode } from "preact";
import { GameCard } from "../../game/game-card";
import { PlayerName } from "../../game/player-name";
import { playerAt } from "../../game/state";
import { usePolled } from "../../net/polling";
import type { Class, Game, Player } from "../../protocol";
import { Icon } from "../../shell/icon";

interface Props {
  game: Game;
  group: Class;
}

function withRealNames({ game, group }: Props): Game {
  const named = (player: Player): Player => ({
    ...player,
    name: group.pupils.find((pupil) => pupil.player.id === player.id)?.real_name ?? player.name,
  });
  return { ...game, black: named(game.black), white: named(game.white) };
}

export function ClassGameCard(props: Props): VNode {
  return <GameCard game={withRealNames(props)} query={`?class=${props.group.id}`} />;
}

/** Above the game that such a card leads to. Anyone but the teacher is refused the class, and sees nothing. */
export function ClassLine({ game, id }: { game: Game; id: string }): VNode | null {
  const { data: group } = usePolled<Class>(`classes/${encodeURIComponent(id)}`);
  if (!group) return null;
  const named = withRealNames({ game, group });
  return (
    <a href={`/classes/${group.id}/boards`}>
      <Icon name="previous" />
      <bdi>{group.name}</bdi>
      <PlayerName player={playerAt(named, "black")} color="black" />
      <PlayerName player={playerAt(named, "white")} color="white" />
    </a>
  );
}
