/** Draws a scene. It keeps no state and knows nothing of the DOM. */

import type { Cell, Color } from "../protocol";
import { type Coordinates, coordinatesOf } from "./cells";
import type { Point } from "./geometry";
import type { Progress } from "./motion";
import type { Pen } from "./pen";
import type { Edge, Scene } from "./scene";
import { drawCoordinates } from "./surface";

/** What the player is about to do. */
export interface Aim {
  /** Under the mouse or the keyboard's cursor. */
  hover: Cell | null;
  /** Pressed once, and waiting to be confirmed. */
  preview: Cell | null;
}

/** In spacings. */
const STONE_RADIUS = 0.42;
const INTO_EDGE = 0.62;

/** Everything that lies on the empty board. */
export function render(pen: Pen, scene: Scene, aim: Aim, progress: Progress): void {
  const { palette } = pen;
  const aimed = aim.preview ?? aim.hover;
  if (scene.coordinates) drawCoordinates(pen, aimed ? coordinatesOf(aimed) : null);
  drawUnderStones(pen, scene);

  for (const [cell, color] of scene.stones) {
    drawStone(pen, cell, color, cell === scene.last ? 1 - progress.landing : 0);
  }
  for (const [cell, color] of scene.ghosts ?? []) drawGhost(pen, cell, color, 0.5);
  if (scene.playAs) drawIntent(pen, scene, scene.playAs, aim);

  const [start] = scene.path ?? [];
  const winner = start && scene.stones.get(start);
  if (scene.path && winner) drawPath(pen, scene.path, winner, progress.path);
  if (scene.last) {
    pen.circle(centre(pen, scene.last), scene.labels?.[scene.last] ? 0.37 : 0.125);
    if (scene.labels?.[scene.last]) pen.stroke(palette.last, 0.08);
    else pen.fill(palette.last);
  }
  const inkAt = (cell: Cell): string =>
    palette.inkOn[scene.stones.get(cell) ?? scene.ghosts?.get(cell) ?? "cell"];
  for (const [cell, { outline }] of Object.entries(scene.figures ?? {})) {
    const [at, { spacing }] = [centre(pen, cell), pen.layout];
    const points = outline.map(({ x, y }) => ({ x: at.x + x * spacing, y: at.y + y * spacing }));
    pen.line(points).stroke(inkAt(cell), 0.06);
  }
  for (const [cell, text] of Object.entries(scene.labels ?? {})) {
    pen.write(text, centre(pen, cell), text.length > 2 ? 0.33 : 0.42, inkAt(cell));
  }
}

function centre(pen: Pen, cell: Cell): Point {
  return pen.at(coordinatesOf(cell));
}

function drawUnderStones(pen: Pen, scene: Scene): void {
  const { palette } = pen;
  for (const [cell, { tone, strength }] of Object.entries(scene.shades ?? {})) {
    pen.hexagons([coordinatesOf(cell)]).faintly(0.8 * strength, () => pen.fill(palette.tone[tone]));
  }
  for (const [cell, text] of Object.entries(scene.marks ?? {})) {
    pen
      .hexagons([coordinatesOf(cell)])
      .fill(palette.mark)
      .stroke(palette.markInk, 0.028);
    pen.write(text, centre(pen, cell), 0.45, palette.markInk);
  }
  for (const { from, to, tone } of scene.links ?? []) {
    const end = beside(coordinatesOf(from), to, scene.size) ?? coordinatesOf(to);
    pen.line([centre(pen, from), pen.at(end)]).stroke(palette.tone[tone], 0.085, 0.14);
  }
}

/** The nearest place on an edge, or nothing if `edge` is a cell. */
function beside(cell: Coordinates, edge: Edge | Cell, size: number): Coordinates | undefined {
  const line = { top: 0, left: 0, bottom: 1, right: 1 }[edge];
  if (line === undefined) return undefined;
  const goal = line === 0 ? -INTO_EDGE : size - 1 + INTO_EDGE;
  const along = (at: number, away: number): number =>
    Math.min(size - 0.7, Math.max(-0.3, at - (goal - away) / 2));
  return edge === "top" || edge === "bottom"
    ? { column: along(cell.column, cell.row), row: goal }
    : { column: goal, row: along(cell.row, cell.column) };
}

function drawIntent(pen: Pen, scene: Scene, color: Color, { hover, preview }: Aim): void {
  if (hover && hover !== preview && hover !== scene.premove && !scene.stones.has(hover)) {
    drawGhost(pen, hover, color, 0.4);
  }
  if (scene.premove) {
    drawGhost(pen, scene.premove, color, 0.5);
    pen.circle(centre(pen, scene.premove), 0.44).stroke(pen.palette.aim, 0.07, 0.138);
  }
  if (preview) {
    drawGhost(pen, preview, color, 0.5);
    pen.circle(centre(pen, preview), 0.5).stroke(pen.palette.aim, 0.09);
  }
}

function drawGhost(pen: Pen, cell: Cell, color: Color, opacity: number): void {
  pen.faintly(opacity, () => drawStone(pen, cell, color, 0));
}

/** `height` is 1 as a stone starts to land, and 0 once it lies on the board. */
function drawStone(pen: Pen, cell: Cell, color: Color, height: number): void {
  const { palette, layout } = pen;
  const { x, y } = centre(pen, cell);
  const radius = STONE_RADIUS * (1 + 0.2 * height);
  const off = (across: number, down: number): Point => ({
    x: x + across * radius * layout.spacing,
    y: y + down * radius * layout.spacing,
  });
  if (palette.outline) {
    pen.circle({ x, y }, radius).fill(palette.stone[color][0]).stroke(palette.outline[color], 0.04);
    return;
  }
  const shadow = off(0.07 + 0.1 * height, 0.15 + 0.25 * height);
  const penumbra = pen.outward(shadow, radius * 0.78, radius * 1.16, ["#3a240a99", "#3a240a00"]);
  pen.circle(shadow, radius * 1.16).fill(penumbra);
  const body = pen.outward(off(-0.33, -0.4), 0, radius * 1.42, palette.stone[color]);
  pen.circle({ x, y }, radius).fill(body);
  if (color === "black") {
    pen.fill(pen.outward(off(-0.36, -0.44), 0, radius * 0.42, ["#ffffff38", "#ffffff00"]));
  }
}

/** From edge to edge, as far as `share` of the way. */
function drawPath(pen: Pen, path: readonly Cell[], winner: Color, share: number): void {
  const cells = path.map(coordinatesOf);
  const [near, far] = winner === "black" ? ["top", "bottom"] : ["left", "right"];
  const onEdge = (cell?: Coordinates, edge = ""): Coordinates[] => {
    const place = cell && beside(cell, edge, pen.layout.size);
    return place ? [place] : [];
  };
  const points = [...onEdge(cells[0], near), ...cells, ...onEdge(cells.at(-1), far)].map((place) =>
    pen.at(place),
  );
  const reach = share * (points.length - 1);
  const drawn = points.slice(0, Math.floor(reach) + 1);
  const [from, to] = [drawn.at(-1), points[drawn.length]];
  if (from && to) {
    const part = reach % 1;
    drawn.push({ x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
  }
  pen.line(drawn).faintly(0.3, () => pen.stroke(pen.palette.path, 0.34));
  pen.stroke(pen.palette.path, 0.15);
}
