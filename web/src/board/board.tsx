import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Cell } from "../protocol";
import { type MountedBoard, mountBoard } from "./mount";
import type { Scene } from "./scene";

interface Props {
  scene: Scene;
  /** What the board shows, for those who cannot see it. */
  label: string;
  onPlay?: (cell: Cell) => void;
}

/** A board that fills its box. */
export function Board({ scene, label, onPlay }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const board = useRef<MountedBoard | null>(null);
  const play = useRef(onPlay);
  play.current = onPlay;

  useLayoutEffect(() => {
    board.current = canvas.current && mountBoard(canvas.current, (cell) => play.current?.(cell));
    return () => board.current?.unmount();
  }, []);
  useLayoutEffect(() => board.current?.show(scene), [scene]);

  return (
    <div class="board">
      <canvas ref={canvas} role="img" aria-label={label} />
    </div>
  );
}
