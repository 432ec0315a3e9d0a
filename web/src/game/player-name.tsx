import type { VNode } from "preact";
import type { Color, Player } from "../protocol";
import { t } from "../settings/language";
import { nameOf } from "./words";

/** Every name on the site goes through here, so a bot is never shown without its badge. */
export function PlayerName({ player, color }: { player: Player; color?: Color }): VNode {
  return (
    <span class="player-name">
      {color && <span class={`stone ${color}`} role="img" aria-label={t().colors[color]} />}
      <bdi>{nameOf(player)}</bdi>
      {player.kind === "bot" && (
        <span class="badge">
          {t().game.bot} {player.level}
        </span>
      )}
    </span>
  );
}

/** A name that leads to its profile. Only accounts have one. */
export function PlayerLink(props: { player: Player; color?: Color }): VNode {
  if (props.player.kind === "guest" || props.player.level) return <PlayerName {...props} />;
  return (
    <a class="player-link" href={`/player/${encodeURIComponent(props.player.name)}`}>
      <PlayerName {...props} />
    </a>
  );
}
