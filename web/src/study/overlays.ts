/** The engine's findings as layers of a board's scene. */

import { coordinatesOf, opponentOf } from "../board/cells";
import type { Edge, Scene } from "../board/scene";
import type { Cell, Color, Connection, Connections, Evaluation } from "../protocol";

export type Layer = Pick<Scene, "shades" | "marks" | "links" | "ghosts" | "labels">;

const CHOICES_NUMBERED = 5;
/** White shows less on wood than black does. */
const CARRIER_STRENGTH = { black: 0.36, white: 0.8 };

/** Later layers cover earlier ones. */
export function stack(...layers: (Layer | false | undefined)[]): Layer {
  const all = layers.filter((layer) => layer !== false && layer !== undefined);
  return {
    shades: Object.assign({}, ...all.map((layer) => layer.shades)),
    marks: Object.assign({}, ...all.map((layer) => layer.marks)),
    labels: Object.assign({}, ...all.map((layer) => layer.labels)),
    links: all.flatMap((layer) => layer.links ?? []),
    ghosts: new Map(all.flatMap((layer) => [...(layer.ghosts ?? [])])),
  };
}

/** A side's chances in whole per cent. Only a proof is 0 or 100. */
export function percentOf(color: Color, blackChance: number): number {
  const black = Math.round(100 * blackChance);
  return color === "black" ? black : 100 - black;
}

/** The moves that the engine likes, and on the best few the mover's chances. */
export function heatMap({ choices }: Evaluation, mover: Color): Layer {
  const shades = choices.map(({ cell, weight }) => [
    cell,
    { tone: "good", strength: 0.15 + 0.75 * Math.sqrt(weight) },
  ]);
  const labels = choices
    .slice(0, CHOICES_NUMBERED)
    .map(({ cell, black_chance }) => [cell, `${percentOf(mover, black_chance)}%`]);
  return { shades: Object.fromEntries(shades), labels: Object.fromEntries(labels) };
}

/** Moves in turn, as faint numbered stones. */
export function lineOf(line: readonly Cell[], mover: Color): Layer {
  return {
    ghosts: new Map(line.map((cell, index) => [cell, index % 2 ? opponentOf(mover) : mover])),
    labels: Object.fromEntries(line.map((cell, index) => [cell, `${index + 1}`])),
    shades: line[0] ? { [line[0]]: { tone: "good", strength: 1 } } : {},
  };
}

/** Each link as a dashed line, over the cells that it needs in its owner's colour. */
export function webOf({ links, decision }: Connections): Layer {
  const needs = [...links, ...(decision ? [{ ...decision, color: decision.winner }] : [])];
  const shades = needs.flatMap(({ cells, color }) =>
    cells.map((cell) => [cell, { tone: color, strength: CARRIER_STRENGTH[color] }]),
  );
  return {
    shades: Object.fromEntries(shades),
    links: links.map((link) => ({
      from: link.from,
      to: edgeOf(link) ?? link.to,
      tone: link.color,
    })),
    marks: decision?.key ? { [decision.key]: "★" } : {},
  };
}

export function edgeOf({ kind, color, to }: Connection): Edge | undefined {
  if (kind !== "edge_template") return undefined;
  const { column, row } = coordinatesOf(to);
  if (color === "black") return row === 0 ? "top" : "bottom";
  return column === 0 ? "left" : "right";
}
