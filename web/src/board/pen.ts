/** Canvas strokes in the board's own terms. Lengths are in spacings. */

import { type Coordinates, everyCell } from "./cells";
import { centreOf, cornersOf, type Layout, type Point } from "./geometry";
import type { Palette } from "./palette";

type Paint = string | CanvasGradient;

export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly layout: Layout,
    readonly palette: Palette,
  ) {
    context.lineJoin = "round";
    context.lineCap = "round";
    context.textAlign = "center";
    context.textBaseline = "middle";
  }

  at(place: Coordinates): Point {
    return centreOf(this.layout, place);
  }

  line(points: readonly Point[]): this {
    this.context.beginPath();
    for (const { x, y } of points) this.context.lineTo(x, y);
    return this;
  }

  hexagons(cells: readonly Coordinates[] = everyCell(this.layout.size)): this {
    this.context.beginPath();
    for (const cell of cells) {
      cornersOf(this.layout, cell).forEach(({ x, y }, index) => {
        this.context[index === 0 ? "moveTo" : "lineTo"](x, y);
      });
      this.context.closePath();
    }
    return this;
  }

  circle({ x, y }: Point, radius: number): this {
    this.context.beginPath();
    this.context.arc(x, y, radius * this.layout.spacing, 0, 2 * Math.PI);
    return this;
  }

  fill(paint: Paint): this {
    this.context.fillStyle = paint;
    this.context.fill();
    return this;
  }

  /** `dash` is the length of each dash and each gap. */
  stroke(paint: Paint, width: number, dash = 0): this {
    const { context, layout } = this;
    context.strokeStyle = paint;
    context.lineWidth = Math.max(0.75, width * layout.spacing);
    context.setLineDash(dash ? [dash * layout.spacing] : []);
    context.stroke();
    return this;
  }

  write(text: string, { x, y }: Point, height: number, paint: Paint, weight = 600): void {
    this.context.font = `${weight} ${height * this.layout.spacing}px Figtree, system-ui, sans-serif`;
    this.context.fillStyle = paint;
    this.context.fillText(text, x, y);
  }

  /** Draws with less than full opacity. */
  faintly(opacity: number, draw: () => void): void {
    this.context.globalAlpha = opacity;
    draw();
    this.context.globalAlpha = 1;
  }

  /** From a1 to the far corner. */
  across(stops: readonly string[]): CanvasGradient {
    const { origin, size } = this.layout;
    const end = this.at({ column: size - 1, row: size - 1 });
    return withStops(this.context.createLinearGradient(origin.x, origin.y, end.x, end.y), stops);
  }

  outward({ x, y }: Point, from: number, to: number, stops: readonly string[]): CanvasGradient {
    const { spacing } = this.layout;
    const gradient = this.context.createRadialGradient(x, y, from * spacing, x, y, to * spacing);
    return withStops(gradient, stops);
  }
}

function withStops(gradient: CanvasGradient, stops: readonly string[]): CanvasGradient {
  for (const [index, stop] of stops.entries()) {
    gradient.addColorStop(index / (stops.length - 1), stop);
  }
  return gradient;
}
