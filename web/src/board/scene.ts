import type { Cell, Color } from "../protocol";
import type { Point } from "./geometry";

export type Edge = "top" | "bottom" | "left" | "right";
/** A verdict, or whose side something is on. */
export type Tone = "good" | "bad" | Color;

/** Everything that a board shows, from the bottom layer up. */
export interface Scene {
  size: number;
  /** Whether the frame carries letters and numbers. */
  coordinates: boolean;
  /** Cells to wash with colour, as in a heat map. `strength` is from 0 to 1. */
  shades?: Readonly<Record<Cell, { tone: Tone; strength: number }>> | undefined;
  /** Cells to point out, each with a short text or none. */
  marks?: Readonly<Record<Cell, string>> | undefined;
  /** Dashed lines from a cell to another, or to an edge. */
  links?: readonly { from: Cell; to: Cell | Edge; tone: Tone }[] | undefined;
  stones: ReadonlyMap<Cell, Color>;
  /** Faint stones that have not been played. */
  ghosts?: ReadonlyMap<Cell, Color> | undefined;
  /** A stone of `playAs` that waits for its turn. */
  premove?: Cell | undefined;
  /** A winning chain, from one edge to the other. */
  path?: readonly Cell[] | null | undefined;
  last?: Cell | undefined;
  /** Short texts on cells or stones, such as move numbers. */
  labels?: Readonly<Record<Cell, string>> | undefined;
  /** Shapes on cells or stones. An outline is in spacings from the cell's centre. */
  figures?: Readonly<Record<Cell, { name: string; outline: readonly Point[] }>> | undefined;
  /** The colour that a press places. */
  playAs?: Color | undefined;
  /** Whether every cell can be pressed, as when setting up or marking a position. */
  editing?: boolean | undefined;
}

export function isPlayable(scene: Scene, cell: Cell): boolean {
  return scene.editing === true || (scene.playAs !== undefined && !scene.stones.has(cell));
}

/** Equal for scenes that look the same. */
export function fingerprint(scene: Scene): string {
  return JSON.stringify(scene, (_, value) => (value instanceof Map ? [...value] : value));
}
