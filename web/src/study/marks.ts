/** Marks and labels, which a node keeps as SGF properties. A value that cannot be read stays as it is. */

import { cellAt, coordinatesOf, everyCell, isOnBoard } from "../board/cells";
import type { Cell, RecordNode } from "../protocol";
import { annotate, type Study } from "./tree";

export const SHAPES = ["TR", "CR", "SQ", "MA"] as const;
export type Shape = (typeof SHAPES)[number];
export type MarkKind = Shape | "LB";
export const MARK_KINDS: readonly MarkKind[] = [...SHAPES, "LB"];

export interface Marks {
  shapes: Map<Cell, Shape>;
  labels: Map<Cell, string>;
}

/** "f6", or Little Golem's "ff", in either case. */
function readCell(text: string, size: number): Cell | undefined {
  const name = text.trim().toLowerCase();
  const row = name.charCodeAt(1) - "a".charCodeAt(0) + 1;
  const cell = /^[a-z]{2}$/.test(name) ? `${name[0]}${row}` : name;
  return isOnBoard(cell, size) ? cell : undefined;
}

/** A shape's value is a cell or a range such as "a1:c3". A label's is a cell and its text. */
function cellsIn(kind: MarkKind, value: string, size: number): Cell[] {
  const parts = value.split(":");
  const [from, to] = [parts[0], parts.at(-1)].map((part) => readCell(part ?? "", size));
  if (!from) return [];
  if (kind === "LB") return parts.length > 1 ? [from] : [];
  if (parts.length === 1) return [from];
  if (!to || parts.length > 2) return [];
  const [a, b] = [coordinatesOf(from), coordinatesOf(to)];
  return everyCell(size)
    .filter(({ column }) => (column - a.column) * (column - b.column) <= 0)
    .filter(({ row }) => (row - a.row) * (row - b.row) <= 0)
    .map(cellAt);
}

export function hasMarks({ properties }: RecordNode): boolean {
  return MARK_KINDS.some((kind) => properties?.[kind]);
}

export function marksOf({ record: { size, nodes }, node }: Study): Marks {
  const marks: Marks = { shapes: new Map(), labels: new Map() };
  for (const kind of MARK_KINDS) {
    for (const value of nodes[node]?.properties?.[kind] ?? []) {
      for (const cell of cellsIn(kind, value, size)) {
        if (kind === "LB") marks.labels.set(cell, value.slice(value.indexOf(":") + 1));
        else marks.shapes.set(cell, kind);
      }
    }
  }
  return marks;
}

/** Puts a mark in place of the cell's others, or takes it away if the cell has one of that kind. */
export function toggleMark(study: Study, cell: Cell, kind: MarkKind, text = ""): Study {
  const { shapes, labels } = marksOf(study);
  const had = kind === "LB" ? labels.has(cell) : shapes.get(cell) === kind;
  return annotate(study, ({ properties: before, ...node }) => {
    const properties = { ...before };
    for (const name of MARK_KINDS) {
      const values = (properties[name] ?? []).flatMap((value) => {
        const cells = cellsIn(name, value, study.record.size);
        return cells.includes(cell) ? cells.filter((other) => other !== cell) : value;
      });
      if (name === kind && !had) values.push(kind === "LB" ? `${cell}:${text}` : cell);
      if (values.length > 0) properties[name] = values;
      else delete properties[name];
    }
    return Object.keys(properties).length > 0 ? { ...node, properties } : node;
  });
}

/** `wanted`, or if it is a letter or a number that is in use, the next one that is not. */
export function nextLabel({ labels }: Marks, wanted: string): string {
  const used = new Set(labels.values());
  let label = wanted.trim() || "A";
  while (used.has(label) && /^([a-y]|\d{1,3})$/i.test(label)) {
    label = /\d/.test(label)
      ? `${Number(label) + 1}`
      : String.fromCharCode(label.charCodeAt(0) + 1);
  }
  return label;
}
