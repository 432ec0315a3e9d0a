/** Keeps a move on the board, unsent, until the player confirms it. */

import { useLayoutEffect, useState } from "preact/hooks";
import type { Feed } from "../game/feed";
import { canMove, type GameState } from "../game/state";
import { Tool } from "../pages/game/tool";
import type { Parts } from "../pages/game/view";
import type { Cell, Color } from "../protocol";
import { t } from "../settings/language";
import { settings } from "../settings/settings";
import { announce } from "../shell/announcer";
import { HOLD_MS } from "../shell/hold";
import { ToolStatus } from "./status";
import { toolTexts } from "./texts";

export interface Confirmation {
  /** Asks about a move, whatever the settings say. With null, drops the question. */
  ask(cell: Cell | null): void;
  adapt(parts: Parts): Parts;
}

export function useConfirmation(feed: Feed, state: GameState, own: Color): Confirmation {
  const [asked, setAsked] = useState<{ cell: Cell; at: number } | null>(null);
  const words = toolTexts().confirm;
  const ownTurn = canMove(state, own);
  useLayoutEffect(() => setAsked(null), [state.game.moves.length]);

  function ask(cell: Cell | null): void {
    setAsked(cell ? { cell, at: performance.now() } : null);
    if (cell) announce(`${words.ask(cell)} ${t().board.tapAgain(cell)}`);
  }

  function send(cell: Cell): void {
    setAsked(null);
    feed.press(cell, own);
  }

  /** A second press confirms too, unless it is half of a double click. */
  function press(cell: Cell): void {
    if (cell !== asked?.cell) ask(cell);
    else if (performance.now() - asked.at > HOLD_MS) send(cell);
  }

  function adapt(parts: Parts): Parts {
    if (!asked && !settings.value.confirmCorrespondence) return parts;
    // A premove would be sent unconfirmed. Conditional moves take its place.
    const playAs = ownTurn ? parts.board.scene.playAs : undefined;
    const scene = { ...parts.board.scene, playAs };
    const board = { ...parts.board, scene, instant: true, onPlay: press };
    if (!asked || !playAs) return { ...parts, board };
    return {
      ...parts,
      board: { ...board, scene: { ...scene, premove: asked.cell }, onCancel: () => ask(null) },
      status: <ToolStatus headline={words.ask(asked.cell)} detail={words.notSent} ownTurn />,
      actions: (
        <>
          <Tool onClick={() => ask(null)}>{t().shell.cancel}</Tool>
          <Tool look="primary" onClick={() => send(asked.cell)}>
            {words.yes}
          </Tool>
        </>
      ),
    };
  }

  return { ask, adapt };
}
