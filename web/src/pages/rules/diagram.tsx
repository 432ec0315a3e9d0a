import type { ComponentChildren, VNode } from "preact";
import { Board } from "../../board/board";
import { SIZE } from "../../board/cells";
import type { Cell, Color } from "../../protocol";

interface Props {
  size?: number;
  /** Cells separated by spaces. */
  black?: string;
  white?: string;
  path?: string;
  marks?: Record<Cell, string>;
  last?: Cell;
  children: ComponentChildren;
}

export function Diagram({ size = 5, black, white, path, marks, last, children }: Props): VNode {
  const cells = (list?: string): Cell[] => list?.split(" ") ?? [];
  const stones = new Map<Cell, Color>([
    ...cells(black).map((cell) => [cell, "black"] as const),
    ...cells(white).map((cell) => [cell, "white"] as const),
  ]);
  const scene = { size, stones, coordinates: true, marks, last, path: cells(path) };
  const label = `Board of size ${size}. Black: ${black ?? "none"}. White: ${white ?? "none"}.`;
  return (
    <figure class={size === SIZE ? "diagram full" : "diagram"}>
      <Board scene={scene} label={label} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

const EXAMPLE_PATH = "h1 h2 g3 g4 h4 h5 g6 f6 e7 e8 d9 d10 c11";

export function ExampleGame(): VNode {
  return (
    <Diagram
      size={SIZE}
      black={`${EXAMPLE_PATH} c7 i7 c4`}
      white="g1 g2 f4 f5 g5 e6 d7 d8 c9 c10 f7 f8 i4 h7 d11"
      path={EXAMPLE_PATH}
    >
      Black has joined the top edge to the bottom, and wins.
    </Diagram>
  );
}
