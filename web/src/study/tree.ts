/** A record's tree of moves, and pure edits of it. A node is known by its index. */

import { cellAt, coordinatesOf, isOnBoard, opponentOf } from "../board/cells";
import type { Cell, Color, GameRecord, RecordNode } from "../protocol";

/** A record, and the node that is on the board. */
export interface Study {
  record: GameRecord;
  node: number;
}

export interface Situation {
  size: number;
  stones: Map<Cell, Color>;
  turn: Color;
  /** The number of the move that placed each stone. Setup stones have none. */
  numbers: Map<Cell, number>;
  last?: Cell | undefined;
}

export function emptyStudy(size: number): Study {
  const info = {
    players: { black: null, white: null },
    date: null,
    event: null,
    source: null,
    initial: null,
    increment: null,
    result: null,
  };
  return { record: { size, info, nodes: [{ setup: [] }] }, node: 0 };
}

/** The children of every node. The first continues its line. */
export function childrenIn({ nodes }: GameRecord): number[][] {
  const children = nodes.map((): number[] => []);
  for (const [index, { parent }] of nodes.entries()) {
    if (parent !== undefined) children[parent]?.push(index);
  }
  return children;
}

/** From the root to `node`. */
export function pathTo({ record, node }: Study): number[] {
  const path = [];
  for (let at: number | undefined = node; at !== undefined; at = record.nodes[at]?.parent) {
    path.push(at);
  }
  return path.reverse();
}

export function endOfLine({ record, node }: Study): number {
  return record.nodes.reduce((end, { parent }, index) => (parent === end ? index : end), node);
}

export function isOnMainLine({ record, node }: Study): boolean {
  return pathTo({ record, node: endOfLine({ record, node: 0 }) }).includes(node);
}

/** The cell of a node's move, unless it is a swap, a pass or the like. */
export function cellOf({ play }: RecordNode, size: number): Cell | undefined {
  return play && isOnBoard(play.action, size) ? play.action : undefined;
}

export function situationOf(study: Study): Situation {
  const { size, nodes } = study.record;
  const now: Situation = { size, stones: new Map(), turn: "black", numbers: new Map() };
  let moves = 0;
  for (const node of pathTo(study).flatMap((index) => nodes[index] ?? [])) {
    for (const { cell, stone } of node.setup) {
      if (stone) now.stones.set(cell, stone);
      else now.stones.delete(cell);
      now.numbers.delete(cell);
      now.last = undefined;
    }
    if (node.play) {
      const { color, action } = node.play;
      moves++;
      const cell = action === "swap-pieces" ? takeMirrored(now) : cellOf(node, size);
      if (cell) {
        now.stones.set(cell, color);
        now.numbers.set(cell, moves);
        now.last = cell;
      }
      if (cell || action === "pass") now.turn = opponentOf(color);
      else if (action === "swap-sides") now.turn = color;
    }
    now.turn = node.turn ?? now.turn;
  }
  return now;
}

/** Clears the board of its one stone, and returns that cell's mirror image. */
function takeMirrored({ stones, numbers }: Situation): Cell {
  const { column, row } = coordinatesOf([...stones.keys()][0] ?? "a1");
  stones.clear();
  numbers.clear();
  return cellAt({ column: row, row: column });
}

/** Nothing can follow a resignation, so what is added there goes beside it. */
function growingPoint({ record, node }: Study): number {
  const gaveUp = (index: number): boolean =>
    ["resign", "forfeit"].includes(record.nodes[index]?.play?.action ?? "");
  return record.nodes[pathTo({ record, node }).find(gaveUp) ?? -1]?.parent ?? node;
}

function append({ record }: Study, node: RecordNode): Study {
  return { record: { ...record, nodes: [...record.nodes, node] }, node: record.nodes.length };
}

/** Follows the move if the tree has it, and otherwise adds it. */
export function playMove(study: Study, color: Color, cell: Cell): Study {
  const parent = growingPoint(study);
  const known = study.record.nodes.findIndex(
    (node) => node.parent === parent && node.play?.action === cell && node.play.color === color,
  );
  if (known >= 0) return { ...study, node: known };
  return append(study, { parent, setup: [], play: { color, action: cell } });
}

/** Only a node with no move and no children is changed, so later moves stay legal. */
function editSetup(study: Study, edit: (node: RecordNode) => RecordNode): Study {
  const parent = growingPoint(study);
  const { nodes } = study.record;
  const here = nodes[parent];
  if (!here || here.play || nodes.some((node) => node.parent === parent)) {
    return append(study, edit({ parent, setup: [] }));
  }
  const edited = nodes.map((node) => (node === here ? edit(node) : node));
  return { ...study, record: { ...study.record, nodes: edited } };
}

export function setStone(study: Study, cell: Cell, stone: Color | null): Study {
  return editSetup(study, (node) => ({
    ...node,
    setup: [...node.setup.filter((placed) => placed.cell !== cell), { cell, stone }],
  }));
}

export function setTurn(study: Study, turn: Color): Study {
  return editSetup(study, (node) => ({ ...node, turn }));
}

/** Changes what is said about the current node, which must leave its stones as they are. */
export function annotate(study: Study, edit: (node: RecordNode) => RecordNode): Study {
  const nodes = study.record.nodes.map((node, index) => (index === study.node ? edit(node) : node));
  return { ...study, record: { ...study.record, nodes } };
}

export function setComment(study: Study, text: string): Study {
  return annotate(study, ({ comment: _, ...node }) => (text ? { ...node, comment: text } : node));
}

/** Whether a node leaves the stones alone, and is no pass. */
export function isIdle({ setup, play }: RecordNode): boolean {
  return setup.length === 0 && (!play || ["swap-sides", "resign", "forfeit"].includes(play.action));
}

/** Equal for equal data, in whichever order its fields were written. */
export function canonical(data: unknown): string {
  return JSON.stringify(data, (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );
}

/** Keeps the nodes in `order`, in which each must come after its parent. */
function reorder({ record }: Study, order: number[], node: number): Study {
  const places = new Map(order.map((old, place) => [old, place]));
  const nodes = order
    .flatMap((old) => record.nodes[old] ?? [])
    .map((kept) => (kept.parent ? { ...kept, parent: places.get(kept.parent) ?? 0 } : kept));
  return { record: { ...record, nodes }, node: places.get(node) ?? 0 };
}

/** Removes the current node and all that follows from it. The root stays. */
export function removeBranch(study: Study): Study {
  const { nodes } = study.record;
  const parent = nodes[study.node]?.parent;
  if (parent === undefined) return study;
  const gone = new Set([study.node]);
  for (const [index, node] of nodes.entries()) if (gone.has(node.parent ?? -1)) gone.add(index);
  const kept = [...nodes.keys()].filter((index) => !gone.has(index));
  return reorder(study, kept, parent);
}

export function makeMainLine(study: Study): Study {
  const first = new Set([...pathTo(study), ...study.record.nodes.keys()]);
  return reorder(study, [...first], study.node);
}

/** The start of the next or previous variation, at the latest fork on the way here. */
export function neighbourVariation(study: Study, step: 1 | -1): number {
  const children = childrenIn(study.record);
  for (const index of pathTo(study).reverse()) {
    const siblings = children[study.record.nodes[index]?.parent ?? -1] ?? [];
    if (siblings.length > 1) return siblings[siblings.indexOf(index) + step] ?? study.node;
  }
  return study.node;
}
