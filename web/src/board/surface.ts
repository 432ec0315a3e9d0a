/** Draws the empty board: its frame, its cells and its coordinates. */

import { type Coordinates, columnLetter, everyCell } from "./cells";
import type { Point } from "./geometry";
import type { Look } from "./look";
import type { Pen } from "./pen";

/** In spacings. */
const LABEL_OFFSET = 0.76;
const SURROUND_WIDTH = 0.22;
const BEVEL_STEP = 0.04;
const GRAIN_LINES_PER_ROW = 4;
const LARGEST_LABEL_PX = 15;

export function drawSurface(pen: Pen, { rings, dots }: Look): void {
  const {
    layout: { size },
    palette,
  } = pen;
  drawFrame(pen);
  drawCells(pen);
  if (rings) pen.hexagons(shadedRings(size)).faintly(0.13, () => pen.fill(palette.inkOn.cell));
  for (const cell of dots ? fourFourPoints(size) : []) {
    pen.circle(pen.at(cell), 0.09).fill(palette.inkOn.cell);
  }
}

/** Every second ring, counted from the edges. */
export function shadedRings(size: number): Coordinates[] {
  return everyCell(size).filter(
    ({ column, row }) => Math.min(column, row, size - 1 - column, size - 1 - row) % 2 === 1,
  );
}

/** The cells on the fourth line from two edges. On a small board they would crowd the centre. */
export function fourFourPoints(size: number): Coordinates[] {
  const lines = size < 9 ? [] : [3, size - 4];
  return lines.flatMap((row) => lines.map((column) => ({ column, row })));
}

/** A rounded rhombus under the cells, in four sectors: one for each edge, in its owner's colour. */
function drawFrame(pen: Pen): void {
  const { context, layout, palette } = pen;
  const far = layout.size - 1;
  const cornersBeyond = (by: number): Point[] =>
    [
      { column: -by, row: -by },
      { column: far + by, row: -by },
      { column: far + by, row: far + by },
      { column: -by, row: far + by },
    ].map((corner) => pen.at(corner));
  const outline = (paint: string | CanvasGradient, reach: number): void => {
    pen.line(cornersBeyond(0)).context.closePath();
    pen.stroke(paint, 2 * reach);
  };

  // Wood outside the edges too, or one of them would melt into a light or a dark page.
  const rim = layout.rim / layout.spacing;
  outline(pen.across(palette.surround), rim);
  const inlay = (paints: readonly string[], reach: number): void => {
    for (const [step, paint] of paints.entries()) outline(paint, reach - step * BEVEL_STEP);
  };
  inlay(palette.edge.white, rim - SURROUND_WIDTH);
  // In this order the corners make a bow tie: the triangles at the top and the bottom.
  const [a, b, c, d] = cornersBeyond(2) as [Point, Point, Point, Point];
  context.save();
  pen.line([a, b, d, c]).context.clip();
  inlay(palette.edge.black, rim - SURROUND_WIDTH + 0.01);
  context.restore();
}

function drawCells(pen: Pen): void {
  const { context, palette } = pen;
  pen.hexagons().fill(pen.across(palette.cell));
  if (palette.grain) {
    context.save();
    context.clip();
    drawGrain(pen, palette.grain);
    context.restore();
  }
  pen.hexagons().stroke(palette.grid, palette.gridWidth);
}

/** Wavering lines along the rows. Sines stand in for chance, so that every board has the same. */
function drawGrain(pen: Pen, color: string): void {
  const { size } = pen.layout;
  for (let line = 0; line < (size + 1) * GRAIN_LINES_PER_ROW; line++) {
    const row = line / GRAIN_LINES_PER_ROW - 1 + 0.12 * Math.sin(line * 12.9);
    const points = Array.from({ length: size + 2 }, (_, step) =>
      pen.at({ column: step - 1, row: row + 0.09 * Math.sin(step * 0.55 + line * 0.35) }),
    );
    pen.line(points).stroke(color, 0.06 + 0.045 * Math.sin(line * 7.3));
  }
}

/** The letter and the number of `aimed` stand out, which helps when a finger covers the cell. */
export function drawCoordinates(pen: Pen, aimed: Coordinates | null): void {
  const { layout, palette } = pen;
  const height = Math.min(0.34, LARGEST_LABEL_PX / layout.spacing);
  const write = (text: string, place: Coordinates, ink: string, strong: boolean): void =>
    pen.write(text, pen.at(place), strong ? height * 1.3 : height, ink, strong ? 800 : 500);
  for (let line = 0; line < layout.size; line++) {
    for (const beside of [-LABEL_OFFSET, layout.size - 1 + LABEL_OFFSET]) {
      const [above, left] = [
        { column: line, row: beside },
        { column: beside, row: line },
      ];
      write(columnLetter(line), above, palette.inkOn.black, aimed?.column === line);
      write(String(line + 1), left, palette.inkOn.white, aimed?.row === line);
    }
  }
}
