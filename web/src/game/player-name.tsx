import type { VNode } from "preact";
import type { Color } from "../protocol";
import { t } from "../settings/language";
import type { SeatedPlayer } from "./state";
import { nameOf } from "./words";

/** Every name on the site goes through here, so a bot is never shown without its badge. */
export function PlayerName({ player, color }: { player: SeatedPlayer; color?: Color }): VNode {
  return (
    <span class="player-name">
      {color && <span class={`stone ${color}`} role="img" aria-label={t().colors[color]} />}
      <bdi>{nameOf(player)}</bdi>
      {player.kind === "bot" && (
        <span class="badge">
          {t().game.bot} {player.strength ? (player.strength / 100).toFixed(1) : player.level}
        </span>
      )}
    </span>
  );
}

/** A name that leads to its profile. Only accounts have one. */
export function PlayerLink(props: { player: SeatedPlayer; color?: Color }): VNode {
  if (props.player.kind === "guest" || props.player.level) return <PlayerName {...props} />;
  return (
    <a class="player-link" href={`/player/${encodeURIComponent(props.player.name)}`}>
      <PlayerName {...props} />
    </a>
  );
}
