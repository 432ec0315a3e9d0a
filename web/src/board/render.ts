/** Draws a scene. It keeps no state and knows nothing of the DOM. */

import type { Cell, Color } from "../protocol";
import { type Coordinates, columnLetter, coordinatesOf, everyCell } from "./cells";
import { centreOf, cornersOf, type Layout, type Point } from "./geometry";
import type { Scene } from "./scene";

type Context = CanvasRenderingContext2D;

const WOOD = ["#ecca90", "#dcb06c"] as const;
const GRID = "#a47a3e";
const SURROUND = "#b98b4d";
const EDGE: Record<Color, string> = { black: "#282624", white: "#fbf9f4" };
const INK_ON: Record<Color, string> = { black: "#d9d2c5", white: "#5d564b" };
/** From the highlight to the shaded side. */
const STONE: Record<Color, readonly [string, string]> = {
  black: ["#5c5a58", "#121110"],
  white: ["#ffffff", "#dedad0"],
};
const LAST_MOVE = "#e2552f";
const PATH = "#1fa386";
const MARK = "#8fd0bb";
const MARK_INK = "#0c4538";
/** In spacings. */
const STONE_RADIUS = 0.415;
const LABEL_OFFSET = 0.83;
const SURROUND_WIDTH = 0.12;

export function render(context: Context, layout: Layout, scene: Scene, hover: Cell | null): void {
  context.lineJoin = "round";
  context.lineCap = "round";
  context.textAlign = "center";
  context.textBaseline = "middle";
  drawFrame(context, layout);
  drawCells(context, layout);
  if (scene.coordinates) drawCoordinates(context, layout);
  for (const [cell, text] of Object.entries(scene.marks ?? {})) {
    drawMark(context, layout, cell, text);
  }
  for (const [cell, color] of scene.stones) drawStone(context, layout, cell, color);
  if (hover && scene.playAs) {
    context.globalAlpha = 0.5;
    drawStone(context, layout, hover, scene.playAs);
    context.globalAlpha = 1;
  }
  if (scene.path) drawPath(context, layout, scene.path);
  if (scene.last) {
    disc(context, centreOf(layout, coordinatesOf(scene.last)), layout.spacing * 0.13, LAST_MOVE);
  }
}

/** A rounded rhombus under the cells, in four sectors: one for each edge, in its owner's colour. */
function drawFrame(context: Context, layout: Layout): void {
  const far = layout.size - 1;
  const cornersBeyond = (by: number): Point[] =>
    [
      { column: -by, row: -by },
      { column: far + by, row: -by },
      { column: far + by, row: far + by },
      { column: -by, row: far + by },
    ].map((corner) => centreOf(layout, corner));
  const outline = (color: string, reach: number): void => {
    trace(context, cornersBeyond(0));
    context.closePath();
    stroke(context, color, 2 * reach);
  };

  // Wood outside the edges too, or one of them would melt into a light or a dark page.
  const edgeReach = layout.rim - layout.spacing * SURROUND_WIDTH;
  outline(SURROUND, layout.rim);
  outline(EDGE.white, edgeReach);
  // In this order the corners make a bow tie: the triangles at the top and the bottom.
  const [a, b, c, d] = cornersBeyond(2) as [Point, Point, Point, Point];
  context.save();
  trace(context, [a, b, d, c]);
  context.clip();
  outline(EDGE.black, edgeReach);
  context.restore();
}

function drawCells(context: Context, layout: Layout): void {
  const end = centreOf(layout, { column: layout.size - 1, row: layout.size - 1 });
  const wood = context.createLinearGradient(layout.origin.x, layout.origin.y, end.x, end.y);
  wood.addColorStop(0, WOOD[0]);
  wood.addColorStop(1, WOOD[1]);
  context.beginPath();
  for (const cell of everyCell(layout.size)) addHexagon(context, layout, cell);
  context.fillStyle = wood;
  context.fill();
  stroke(context, GRID, Math.max(0.75, layout.spacing / 42));
}

function drawCoordinates(context: Context, layout: Layout): void {
  context.font = font(Math.min(15, layout.spacing * 0.34));
  for (let line = 0; line < layout.size; line++) {
    for (const beside of [-LABEL_OFFSET, layout.size - 1 + LABEL_OFFSET]) {
      const [above, left] = [
        centreOf(layout, { column: line, row: beside }),
        centreOf(layout, { column: beside, row: line }),
      ];
      write(context, columnLetter(line), above, INK_ON.black);
      write(context, String(line + 1), left, INK_ON.white);
    }
  }
}

function drawMark(context: Context, layout: Layout, cell: Cell, text: string): void {
  context.beginPath();
  addHexagon(context, layout, coordinatesOf(cell));
  context.fillStyle = MARK;
  context.fill();
  stroke(context, MARK_INK, Math.max(1, layout.spacing / 36));
  context.font = font(layout.spacing * 0.45);
  write(context, text, centreOf(layout, coordinatesOf(cell)), MARK_INK);
}

function drawStone(context: Context, layout: Layout, cell: Cell, color: Color): void {
  const { x, y } = centreOf(layout, coordinatesOf(cell));
  const radius = layout.spacing * STONE_RADIUS;
  disc(context, { x: x + radius * 0.04, y: y + radius * 0.1 }, radius * 1.02, "#3a240a55");
  const [lightX, lightY] = [x - radius * 0.35, y - radius * 0.4];
  const shading = context.createRadialGradient(lightX, lightY, 0, lightX, lightY, radius * 1.35);
  shading.addColorStop(0, STONE[color][0]);
  shading.addColorStop(1, STONE[color][1]);
  disc(context, { x, y }, radius, shading);
}

function drawPath(context: Context, layout: Layout, path: readonly Cell[]): void {
  trace(
    context,
    path.map((cell) => centreOf(layout, coordinatesOf(cell))),
  );
  stroke(context, PATH, layout.spacing * 0.17);
}

function addHexagon(context: Context, layout: Layout, cell: Coordinates): void {
  cornersOf(layout, cell).forEach(({ x, y }, index) => {
    context[index === 0 ? "moveTo" : "lineTo"](x, y);
  });
  context.closePath();
}

function trace(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) context.lineTo(x, y);
}

function stroke(context: Context, color: string, width: number): void {
  context.strokeStyle = color;
  context.lineWidth = width;
  context.stroke();
}

function disc(context: Context, at: Point, radius: number, fill: string | CanvasGradient): void {
  context.beginPath();
  context.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  context.fillStyle = fill;
  context.fill();
}

function write(context: Context, text: string, at: Point, color: string): void {
  context.fillStyle = color;
  context.fillText(text, at.x, at.y);
}

function font(pixels: number): string {
  return `600 ${pixels}px system-ui, sans-serif`;
}
