import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { colorAtPly, SIZE, stonesAt } from "../../board/cells";
import type { Cell, Color } from "../../protocol";
import { t } from "../../settings/language";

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
  const stones = stonesAt({ black, white });
  const scene = { size, stones, coordinates: true, marks, last, path: path?.split(" ") };
  const label = t().board.diagram(size, black ?? "", white ?? "");
  return (
    <figure class={size === SIZE ? "diagram full" : "diagram"}>
      <Board scene={scene} label={label} />
      <figcaption>{children}</figcaption>
    </figure>
  );
}

const EXAMPLE = {
  moves:
    "f6 f5 g6 g5 h5 h7 h4 i4 g4 f4 e7 e6 e8 f7 c7 d7 d9 d8 i7 f8 c4 c9 g3 g2 h2 g1 d10 c10 h1 d11 c11".split(
      " ",
    ),
  path: "h1 h2 g3 g4 h4 h5 g6 f6 e7 e8 d9 d10 c11",
};
/** The whole replay takes under five seconds, so it needs no pause button. */
const REPLAY_STEP_MS = 125;

/** A finished game. If `replayed`, its stones come down one by one first. */
export function ExampleGame({ replayed = false }: { replayed?: boolean }): VNode {
  const { length } = EXAMPLE.moves;
  const moving = replayed && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [ply, setPly] = useState(moving ? 0 : length);
  useEffect(() => {
    const timer = ply < length ? setTimeout(() => setPly(ply + 1), REPLAY_STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [ply]);
  const moves = EXAMPLE.moves.slice(0, ply);
  const of = (color: Color): string => moves.filter((_, at) => colorAtPly(at) === color).join(" ");
  return (
    <Diagram
      size={SIZE}
      black={of("black")}
      white={of("white")}
      last={ply < length ? moves.at(-1) : undefined}
      path={ply < length ? undefined : EXAMPLE.path}
    >
      {ply < length ? t().exampleGame.aims : t().exampleGame.won}
    </Diagram>
  );
}
