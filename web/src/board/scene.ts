import type { Cell, Color } from "../protocol";

/** Everything that a board shows. */
export interface Scene {
  size: number;
  stones: ReadonlyMap<Cell, Color>;
  /** Whether the frame carries letters and numbers. */
  coordinates: boolean;
  last?: Cell | undefined;
  /** A winning chain, from one edge to the other. */
  path?: readonly Cell[] | null | undefined;
  /** Cells to tint, each with a short text or none. */
  marks?: Readonly<Record<Cell, string>> | undefined;
  /** The colour that a click places. Without it the board takes no input. */
  playAs?: Color | undefined;
}
