/** A position in an address: `/study#size=9&black=a1&turn=white&moves=e5d7&at=1`. */

import { isOnBoard, opponentOf, SIZE } from "../board/cells";
import type { ByColor, Cell, Color } from "../protocol";
import {
  cellOf,
  emptyStudy,
  endOfLine,
  pathTo,
  playMove,
  type Study,
  setStone,
  setTurn,
  situationOf,
} from "./tree";

export const SIZES = Array.from({ length: 18 }, (_, index) => index + 2);

/** The study board with a game of the site on it, after `at` of its moves. */
export function linkToGame(
  moves: readonly Cell[],
  at: number,
  start?: ByColor<Cell[]> | null,
  size = SIZE,
): string {
  const setup = (["black", "white"] as const).map((color) =>
    start?.[color][0] ? `${color}=${start[color].join("")}&` : "",
  );
  if (size !== SIZE) setup.unshift(`size=${size}&`);
  return `/study#${setup.join("")}moves=${moves.join("")}${at < moves.length ? `&at=${at}` : ""}`;
}

/** What a pasted link of this site leads to. Its host is no matter, since a site can have several. */
export function readOwnLink(text: string): { hash?: string; saved?: string; game?: string } {
  const link =
    /^(?:https?:\/\/)?[^/\s]+\/(?:study(#\S*)|study\/([\w-]+)\/?|game\/(\w+)(?:\/review)?\/?(?:[?#]\S*)?)$/;
  const [, hash, saved, game] = text.trim().match(link) ?? [];
  return { hash, saved, game };
}

/** Holds the run of moves in turn around the current node. What came before it becomes setup. */
export function linkTo(study: Study): string {
  const { record } = study;
  const line = pathTo({ record, node: endOfLine(study) });
  let [start, moves, at, turn] = [0, [] as Cell[], 0, record.nodes[0]?.turn ?? "black"];
  for (const [index, node] of line.map((index) => [index, record.nodes[index]] as const).slice(1)) {
    const cell = node && cellOf(node, record.size);
    const isPast = index <= study.node;
    if (cell && node.play?.color === turn && node.setup.length === 0 && !node.turn) {
      moves.push(cell);
      turn = opponentOf(turn);
      if (isPast) at++;
    } else if (!isPast) {
      break;
    } else if (node?.setup.length || node?.turn || !isEnding(node?.play?.action)) {
      [start, moves, at, turn] = [index, [], 0, situationOf({ record, node: index }).turn];
    }
  }

  const base = situationOf({ record, node: start });
  const stonesOf = (color: Color): string =>
    [...base.stones].flatMap(([cell, stone]) => (stone === color ? cell : [])).join("");
  const fields = Object.entries({
    size: record.size === SIZE ? "" : record.size,
    black: stonesOf("black"),
    white: stonesOf("white"),
    turn: base.turn === "black" ? "" : base.turn,
    moves: moves.join(""),
    at: at < moves.length ? at : "",
  }).flatMap(([name, value]) => (value === "" ? [] : `${name}=${value}`));
  return fields.length > 0 ? `/study#${fields.join("&")}` : "/study";
}

/** A node with no move at all changes nothing either. */
function isEnding(action: string | undefined): boolean {
  return action === undefined || action === "resign" || action === "forfeit";
}

/** The part of a link that cannot be right. */
export class BadLink extends Error {}

export function studyFrom(hash: string): Study {
  const fields = new URLSearchParams(hash.replace(/^#/, "").toLowerCase());
  const bad = (name: string): BadLink => new BadLink(`${name}=${fields.get(name)}`.slice(0, 40));
  for (const name of fields.keys()) {
    if (!["size", "black", "white", "turn", "moves", "at"].includes(name)) throw bad(name);
  }
  const [size, turn] = [Number(fields.get("size") ?? SIZE), fields.get("turn") ?? "black"];
  if (!SIZES.includes(size)) throw bad("size");
  if (turn !== "black" && turn !== "white") throw bad("turn");

  let study = emptyStudy(size);
  const taken = new Set<Cell>();
  const cellsIn = (name: string): string[] => fields.get(name)?.match(/\D\d*|\d+/g) ?? [];
  function take(cell: string): void {
    if (!isOnBoard(cell, size) || taken.has(cell)) throw new BadLink(cell.slice(0, 40));
    taken.add(cell);
  }
  for (const color of ["black", "white"] as const) {
    for (const cell of cellsIn(color)) {
      take(cell);
      study = setStone(study, cell, color);
    }
  }
  if (turn === "white") study = setTurn(study, turn);
  let mover: Color = turn;
  for (const cell of cellsIn("moves")) {
    take(cell);
    study = playMove(study, mover, cell);
    mover = opponentOf(mover);
  }
  const at = Number(fields.get("at") ?? study.node);
  if (!study.record.nodes[at]) throw bad("at");
  return { ...study, node: at };
}
