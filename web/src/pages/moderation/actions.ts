import type { PlayerFile, PlayerId, Sanction } from "../../protocol";

/** To the server, lifting a mute is a mute of zero hours. */
export type Action = Sanction["action"] | "unmute";

/** What the moderator `viewer` can do that would change anything, the mildest first. */
export function actionsFor(
  file: PlayerFile,
  reported: boolean,
  viewer: PlayerId | undefined,
): Action[] {
  const { player, moderator, banned, muted_until_ms, refundable } = file;
  const dismiss = reported && player.id !== viewer;
  if (moderator) return dismiss ? ["dismiss"] : [];
  const applies: Record<Action, boolean> = {
    dismiss,
    unban: banned,
    unmute: muted_until_ms !== null,
    mute: !banned,
    rename: player.kind !== "guest",
    refund: refundable > 0,
    ban: !banned,
  };
  return (Object.keys(applies) as Action[]).filter((action) => applies[action]);
}
