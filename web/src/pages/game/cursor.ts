import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isSpokenFor } from "../../board/keys";

const REPLAY_STEP_MS = 700;

/** How many of a game's moves are on the board. */
export interface Cursor {
  ply: number;
  replaying: boolean;
  goTo(ply: number): void;
  toggleReplay(): void;
}

/** At the last move, the cursor follows the game. The arrow keys, Home and End move it. */
export function useCursor(length: number, returnOnMove: boolean): Cursor {
  const [chosen, setChosen] = useState<number | null>(null);
  const [playing, setPlaying] = useState(false);
  const ply = Math.min(chosen ?? length, length);
  const replaying = playing && ply < length;

  function goTo(target: number, play = false): void {
    setChosen(target >= length ? null : Math.max(0, target));
    setPlaying(play);
  }

  useLayoutEffect(() => {
    if (returnOnMove) goTo(length);
  }, [length, returnOnMove]);

  useEffect(() => {
    if (!replaying) return undefined;
    const timer = setTimeout(() => goTo(ply + 1, true), REPLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [replaying, ply]);

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const target = { ArrowLeft: ply - 1, ArrowRight: ply + 1, Home: 0, End: length }[event.key];
      if (target === undefined || isSpokenFor(event)) return;
      event.preventDefault();
      goTo(target);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [ply, length]);

  return { ply, replaying, goTo, toggleReplay: () => goTo(ply < length ? ply : 0, !replaying) };
}
