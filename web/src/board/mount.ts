/** Ties a canvas to a scene: its size, and drawing at most once a frame and only after a change. */

import type { Layout } from "./geometry";
import { type Look, layoutIn } from "./look";
import { nextMotion, progressOf, STILL } from "./motion";
import type { Palette } from "./palette";
import { Pen } from "./pen";
import { type Aim, render } from "./render";
import { fingerprint, type Scene } from "./scene";
import { drawSurface } from "./surface";

export interface MountedCanvas {
  show(scene: Scene, aim: Aim, palette: Palette, look: Look): void;
  unmount(): void;
}

/** `onLayout` hears where the cells are each time that they are drawn. */
export function mountCanvas(
  canvas: HTMLCanvasElement,
  onLayout: (layout: Layout) => void,
): MountedCanvas {
  let shown: { scene: Scene; aim: Aim; palette: Palette; look: Look; key: string } | null = null;
  let motion = STILL;
  let frame = 0;
  // The empty board is most of the work and seldom changes, so it is drawn apart and copied.
  const empty = document.createElement("canvas").getContext("2d");
  let surface: { key: string; palette: Palette } | null = null;

  function draw(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    const context = canvas.getContext("2d");
    const { width, height } = canvas.getBoundingClientRect();
    if (!shown || !context || !empty) return;
    const { scene, aim, palette, look } = shown;
    const layout = layoutIn(canvas, scene, look);
    if (layout.spacing === 0) return;
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio));
    const key = JSON.stringify([across, down, layout, look]);
    if (surface?.key !== key || surface.palette !== palette) {
      for (const layer of [context, empty]) {
        Object.assign(layer.canvas, { width: across, height: down });
        layer.scale(canvas.width / width, canvas.height / height);
      }
      drawSurface(new Pen(empty, layout, palette), look);
      surface = { key, palette };
    }
    context.clearRect(0, 0, width, height);
    context.drawImage(empty.canvas, 0, 0, width, height);
    const progress = progressOf(motion, performance.now());
    render(new Pen(context, layout, palette), scene, aim, progress);
    onLayout(layout);
    if (progress.landing < 1 || progress.path < 1) redraw();
  }

  function redraw(): void {
    frame ||= requestAnimationFrame(draw);
  }

  const listening = new AbortController();
  const { signal } = listening;
  // A phone can discard the canvas of a tab in the background.
  function restore(): void {
    surface = null;
    redraw();
  }
  for (const layer of [canvas, empty?.canvas])
    layer?.addEventListener("contextrestored", restore, { signal });

  // Moving a window to a screen with another pixel ratio changes no CSS size.
  function watchPixelRatio(): void {
    redraw();
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", watchPixelRatio, { once: true, signal });
  }
  watchPixelRatio();
  // A canvas keeps its text in the font that there was when it was drawn.
  document.fonts.addEventListener("loadingdone", redraw, { signal });
  const resizes = new ResizeObserver(draw);
  resizes.observe(canvas);

  return {
    show(scene: Scene, aim: Aim, palette: Palette, look: Look): void {
      const key = `${fingerprint(scene)} ${aim.hover} ${aim.preview} ${Object.values(look)}`;
      if (key === shown?.key && palette === shown.palette) return;
      motion = matchMedia("(prefers-reduced-motion: reduce)").matches
        ? STILL
        : nextMotion(motion, shown?.scene ?? null, scene, performance.now());
      shown = { scene, aim, palette, look, key };
      redraw();
    },
    unmount(): void {
      listening.abort();
      resizes.disconnect();
      cancelAnimationFrame(frame);
    },
  };
}
