import type { VNode } from "preact";
import type { Verdict } from "../game/words";
import { StatusLine } from "../pages/game/status-line";
import { useTurnIcon } from "../shell/page";

/** Stands in for the game's status, and keeps the tab's sign that it is the player's turn. */
export function ToolStatus({ ownTurn, ...verdict }: Verdict & { ownTurn: boolean }): VNode {
  useTurnIcon(ownTurn);
  return <StatusLine {...verdict} urgent />;
}
