/** Ties a canvas to a scene: its size, its pointer, and drawing at most once a frame. */

import type { Cell } from "../protocol";
import { cellUnder, layOut, type Point } from "./geometry";
import { render } from "./render";
import type { Scene } from "./scene";

export interface MountedBoard {
  show(scene: Scene): void;
  unmount(): void;
}

export function mountBoard(canvas: HTMLCanvasElement, onPlay: (cell: Cell) => void): MountedBoard {
  let scene: Scene | null = null;
  /** The mouse, in the viewport. Its cell is worked out afresh, as the board can move beneath it. */
  let mouse: Point | null = null;
  let hover: Cell | null = null;
  let frame = 0;

  /** Nothing is cached, so a scroll, zoom or rotation just before a tap cannot misplace it. */
  function playableCell(point: Point | null): Cell | null {
    if (!point || !scene?.playAs) return null;
    const { left, top, width, height } = canvas.getBoundingClientRect();
    const layout = layOut(scene.size, width, height, scene.coordinates);
    const cell = cellUnder(layout, { x: point.x - left, y: point.y - top });
    return cell && !scene.stones.has(cell) ? cell : null;
  }

  function draw(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    const context = canvas.getContext("2d");
    const { width, height } = canvas.getBoundingClientRect();
    if (!scene || !context || width === 0 || height === 0) return;
    hover = playableCell(mouse);
    canvas.style.cursor = hover ? "pointer" : "";
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    if (canvas.width !== across || canvas.height !== down) {
      Object.assign(canvas, { width: across, height: down });
    }
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    render(context, layOut(scene.size, width, height, scene.coordinates), scene, hover);
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(draw);
  }

  function moveMouse(point: Point | null): void {
    mouse = point;
    if (playableCell(mouse) !== hover) redraw();
  }

  const listening = new AbortController();
  const { signal } = listening;
  const pointOf = (event: MouseEvent): Point => ({ x: event.clientX, y: event.clientY });
  // Only `click` acts. A browser sends exactly one for a tap, and none for a scroll or a pinch.
  canvas.addEventListener(
    "click",
    (event) => {
      const cell = playableCell(pointOf(event));
      if (cell) onPlay(cell);
    },
    { signal },
  );
  canvas.addEventListener(
    "pointermove",
    (event) => moveMouse(event.pointerType === "touch" ? null : pointOf(event)),
    { signal },
  );
  canvas.addEventListener("pointerleave", () => moveMouse(null), { signal });
  // A phone can discard the canvas of a tab in the background.
  canvas.addEventListener("contextrestored", redraw, { signal });

  // Moving a window to a screen with another pixel ratio changes no CSS size.
  function watchPixelRatio(): void {
    redraw();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", watchPixelRatio, { once: true, signal });
  }
  watchPixelRatio();
  const resizes = new ResizeObserver(draw);
  resizes.observe(canvas);

  return {
    show(next: Scene): void {
      scene = next;
      redraw();
    },
    unmount(): void {
      listening.abort();
      resizes.disconnect();
      cancelAnimationFrame(frame);
    },
  };
}
