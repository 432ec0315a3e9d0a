/** A node's marks as they are drawn. */

import type { Point } from "../board/geometry";
import type { Scene } from "../board/scene";
import type { Marks, Shape } from "./marks";

/** As much of a label as fits a cell. */
export const LABEL_LENGTH = 4;

function polygon(corners: number, radius: number, turns: number): Point[] {
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = 2 * Math.PI * (corner / corners + turns);
    return { x: radius * Math.sin(angle), y: -radius * Math.cos(angle) };
  });
}

/** In spacings. The cross is one line too, which returns to the centre after each arm. */
export const OUTLINES: Record<Shape, Point[]> = {
  TR: polygon(3, 0.3, 0),
  CR: polygon(32, 0.23, 0),
  SQ: polygon(4, 0.29, 1 / 8),
  MA: polygon(4, 0.27, 1 / 8).flatMap((corner) => [corner, { x: 0, y: 0 }]),
};

/** A mark takes the place of whatever else was written on its cell. */
export function withMarks(
  scene: Scene,
  { shapes, labels }: Marks,
  names: Record<Shape, string>,
): Scene {
  const others = Object.entries(scene.labels ?? {}).filter(([cell]) => !shapes.has(cell));
  const own = [...labels].map(([cell, text]) => [cell, [...text].slice(0, LABEL_LENGTH).join("")]);
  return {
    ...scene,
    labels: Object.fromEntries([...others, ...own]),
    figures: Object.fromEntries(
      [...shapes].map(([cell, shape]) => [cell, { name: names[shape], outline: OUTLINES[shape] }]),
    ),
  };
}
