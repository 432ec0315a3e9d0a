import { useEffect, useState } from "preact/hooks";
import { type GameState, toMove } from "../game/state";
import { api } from "../net/api";
import type { Color, ConditionalMoves } from "../protocol";
import { notify } from "../shell/notices";
import { useVisible } from "../shell/use-visible";
import { conflicts, holds, type Line, MOST_LINES, withLine, withoutLine } from "./lines";
import { toolTexts } from "./texts";

export interface StoredLines {
  /** Whether it is the opponent's turn, as it must be for lines to be changed. */
  open: boolean;
  lines: readonly Line[];
  busy: boolean;
  add(line: Line): void;
  remove(line: Line): void;
  clear(): void;
}

/** The player's conditional moves from the game's present position, as the server has them. */
export function useLines({ game, outdated }: GameState, own: Color): StoredLines {
  const [stored, setStored] = useState<ConditionalMoves | null>(null);
  const [busy, setBusy] = useState(false);
  const [path, ply] = [`games/${game.id}/conditional-moves`, game.moves.length];
  const open = !game.result && toMove(game) !== own;
  const visible = useVisible();

  useEffect(() => {
    if (!open || outdated || !visible) return undefined;
    let current = true;
    // After a failure the list is only short, since each change reads it first.
    api<ConditionalMoves>(path).then(
      (answer) => current && setStored(answer),
      () => undefined,
    );
    return () => {
      current = false;
    };
  }, [path, game.seq, open, outdated, visible]);

  useEffect(() => {
    const [theirs, answer, later] = game.moves.slice(stored?.ply ?? ply);
    if (theirs && answer && !later && holds(stored?.lines ?? [], [theirs, answer])) {
      notify(toolTexts().lines.fired(theirs, answer));
    }
  }, [ply]);

  /** Starts from what the server has now, so that lines set on another device are kept. */
  async function change(
    edit: (lines: readonly Line[]) => readonly Line[],
    tell?: (before: Line[]) => string,
  ): Promise<void> {
    setBusy(true);
    try {
      const before = (await api<ConditionalMoves>(path)).lines;
      const lines = edit(before);
      if (lines.length > MOST_LINES) throw new Error(toolTexts().lines.full(MOST_LINES));
      setStored(await api<ConditionalMoves>(path, "PUT", { ply, lines }));
      if (tell) notify(tell(before));
    } catch (error) {
      notify((error as Error).message);
    }
    setBusy(false);
  }

  return {
    open,
    lines: open && stored?.ply === ply ? stored.lines : [],
    busy,
    add: (line) =>
      change(
        (lines) => withLine(lines, line),
        (before) => toolTexts().lines.saved(conflicts(before, line).length),
      ),
    remove: (line) => change((lines) => withoutLine(lines, line)),
    clear: () => change(() => []),
  };
}
