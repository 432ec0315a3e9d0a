/** A marked move: which answers count as better, and how its reason is drawn. */

import { colorAtPly, opponentOf, SIZE } from "../../board/cells";
import { edgeAt, routesFrom } from "../../board/routes";
import type { Scene } from "../../board/scene";
import type { Cell, Color, MistakeReason, ReasonKind, Review } from "../../protocol";
import { type Layer, stack } from "../../study/overlays";

type Stones = ReadonlyMap<Cell, Color>;

export interface Mistake {
  mover: Color;
  played: Cell;
  better: Cell;
  reason: MistakeReason | null;
}

/** These are about the position after the move, and what the opponent can do in it. */
const AFTERWARDS: ReasonKind[] = ["ladder", "loss", "their_edge", "their_link"];
const CONNECTIONS: ReasonKind[] = ["bridge", "edge", "link", "their_edge", "their_link"];

export function mistakeAt(review: Review, moves: readonly Cell[], ply: number): Mistake {
  return {
    mover: colorAtPly(ply),
    played: moves[ply] ?? "",
    better: review.steps[ply]?.line[0] ?? "",
    reason: review.turning_points.find((point) => point.ply === ply)?.reason ?? null,
  };
}

export function betterMoves({ better, reason }: Mistake): Cell[] {
  return reason?.kind === "threat" ? reason.cells : [better];
}

export function isAfterwards({ reason }: Mistake): boolean {
  return reason !== null && AFTERWARDS.includes(reason.kind);
}

/** The opponent's move that the reason names. */
export function replyIn(mistake: Mistake): Cell | undefined {
  const { reason } = mistake;
  return isAfterwards(mistake) && reason?.kind !== "ladder" ? reason?.key : undefined;
}

/** The empty cells that a win or a connection needs, besides its first move. */
export function neededCells({ reason }: Mistake): Cell[] {
  if (!reason || ["bridge", "dead", "threat"].includes(reason.kind)) return [];
  return reason.cells.filter((cell) => cell !== reason.key);
}

function shade(cells: Cell[], tone: "good" | "bad", strength: number): Layer {
  return { shades: Object.fromEntries(cells.map((cell) => [cell, { tone, strength }])) };
}

export function drawQuestion({ played }: Mistake): Layer {
  return { ...shade([played], "bad", 1), labels: { [played]: "✕" } };
}

/** `before` is the position before the move. */
export function drawReason(mistake: Mistake, before: Stones, size = SIZE): Layer & Partial<Scene> {
  const { mover, played, reason } = mistake;
  const [afterwards, reply] = [isAfterwards(mistake), replyIn(mistake)];
  const stones = afterwards ? new Map(before).set(played, mover) : before;
  const [owner, tone] = afterwards ? [opponentOf(mover), "bad" as const] : [mover, "good" as const];
  const better = betterMoves(mistake);
  const layer = stack(
    shade(neededCells(mistake), tone, 0.4),
    shade(reason?.stones ?? [], tone, 1),
    reason !== null &&
      CONNECTIONS.includes(reason.kind) && {
        links: stepsOf(reason, stones, owner, size).map((step) => ({ ...step, tone: owner })),
      },
    drawQuestion(mistake),
    {
      ...shade(better, "good", 1),
      labels: Object.fromEntries(better.map((cell) => [cell, "★"])),
      ghosts: new Map(afterwards ? [] : better.map((cell) => [cell, mover])),
    },
    reply !== undefined && {
      ...shade([reply], "bad", 1),
      labels: { [reply]: "!" },
      ghosts: new Map([[reply, owner]]),
    },
  );
  return { ...layer, stones, ...(afterwards && { last: played }) };
}

/** One way from the key move to each end of its connection, a step at a time. */
function stepsOf(
  reason: MistakeReason,
  stones: Stones,
  owner: Color,
  size: number,
): { from: Cell; to: Cell }[] {
  const isOpen = (cell: Cell): boolean =>
    stones.has(cell) ? stones.get(cell) === owner : reason.cells.includes(cell);
  const reached = routesFrom(reason.key, isOpen, size);
  const routes = reason.stones.map((stone) => reached.get(stone) ?? []);
  if (reason.stones.length < 2) {
    const toEdges = [...reached].flatMap(([cell, route]) => {
      const edge = edgeAt(cell, owner, size);
      return edge ? [[...route, edge]] : [];
    });
    routes.push(toEdges[0] ?? []);
  }
  return routes.flatMap((route) => route.slice(1).map((to, at) => ({ from: route[at] ?? to, to })));
}
