import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Cell } from "../protocol";
import { settings } from "../settings/settings";
import { CellGrid } from "./cell-grid";
import { cellUnder, centreOf, type Layout, type Point } from "./geometry";
import { dropFocus } from "./keys";
import { layoutIn } from "./look";
import { type MountedCanvas, mountCanvas } from "./mount";
import { CONTRAST, type Palette, WOOD } from "./palette";
import type { Aim } from "./render";
import { isPlayable, type Scene } from "./scene";

interface Props {
  scene: Scene;
  /** What the board shows, for those who cannot see it. */
  label: string;
  /** With this the board takes input and exposes its cells. Without it, it is a picture. */
  onPlay?: (cell: Cell) => void;
  /** A cell that waits for a second press, and then null. */
  onPreview?: (cell: Cell | null) => void;
  /** Escape, a right click, or a press on something that cannot be played. */
  onCancel?: () => void;
  /** Whether a first press always plays, whatever the settings say. */
  instant?: boolean;
  /** Whether the up and down arrows lead to the board from anywhere on the page. */
  summoned?: boolean;
}

const NO_AIM: Aim = { hover: null, preview: null };

/** A board that fills its box. A page has at most one that takes input. */
export function Board(props: Props): VNode {
  if (props.onPlay) return <InputBoard {...props} />;
  return (
    <div class="board" role="img" aria-label={props.label}>
      <Canvas scene={props.scene} aim={NO_AIM} />
    </div>
  );
}

function InputBoard(props: Props): VNode {
  const { label, onPlay, onPreview, onCancel } = props;
  const scene = settings.value.coordinates ? props.scene : { ...props.scene, coordinates: false };
  const box = useRef<HTMLDivElement>(null);
  const touched = useRef(false);
  const [hovered, setHovered] = useState<Cell | null>(null);
  const [previewed, setPreviewed] = useState<Cell | null>(null);
  const playable = (cell: Cell | null): Cell | null =>
    cell && isPlayable(scene, cell) ? cell : null;
  const [hover, preview] = [playable(hovered), playable(previewed)];
  useLayoutEffect(() => {
    setPreviewed(preview);
    onPreview?.(preview);
  }, [preview]);

  /** Nothing is cached, so a scroll, zoom or rotation just before a tap cannot misplace it. */
  function cellOf(event: MouseEvent): Cell | null {
    if (!box.current) return null;
    const { left, top } = box.current.getBoundingClientRect();
    const point: Point = { x: event.clientX - left, y: event.clientY - top };
    return cellUnder(layoutIn(box.current, scene, settings.value), point);
  }

  function cancel(): void {
    setPreviewed(null);
    onCancel?.();
  }

  function press(cell: Cell | null, confirmed: boolean): void {
    if (!cell || !playable(cell)) {
      cancel();
    } else if (confirmed || cell === preview || cell === scene.premove) {
      setPreviewed(null);
      onPlay?.(cell);
    } else {
      setPreviewed(cell);
    }
  }

  // Only `click` acts. A browser sends exactly one for a tap, and none for a scroll or a pinch.
  function onClick(event: MouseEvent): void {
    // A screen reader's click names its element, and may have no position.
    const named = event.detail === 0 && (event.target as HTMLElement).dataset.cell;
    const { confirm } = settings.value;
    const twice = !props.instant && (confirm === "touch" ? touched.current : confirm === "always");
    press(named || cellOf(event), Boolean(named) || !twice);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the grid inside has the role
    // biome-ignore lint/a11y/useKeyWithClickEvents: and the keys
    <div
      ref={box}
      class={hover ? "board aiming" : "board"}
      onClick={onClick}
      onPointerDown={({ pointerType }) => {
        touched.current = pointerType === "touch" || pointerType === "pen";
      }}
      onMouseDown={(event) => {
        // A pointer does not focus a cell, so the arrows go on stepping through the moves.
        event.preventDefault();
        if (!event.currentTarget.contains(document.activeElement)) dropFocus();
      }}
      onPointerMove={(event) => setHovered(event.pointerType === "touch" ? null : cellOf(event))}
      onPointerLeave={() => setHovered(null)}
      onContextMenu={(event) => {
        if (!scene.premove && !preview) return;
        event.preventDefault();
        cancel();
      }}
    >
      <Canvas scene={scene} aim={{ hover, preview }} />
      <CellGrid
        scene={scene}
        label={label}
        summoned={props.summoned ?? false}
        onCursor={setHovered}
        onPress={(cell) => press(cell, true)}
        onEscape={cancel}
      />
    </div>
  );
}

function Canvas({ scene, aim }: { scene: Scene; aim: Aim }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const mounted = useRef<MountedCanvas | null>(null);
  const { board, orientation, rings, dots } = settings.value;
  useLayoutEffect(() => {
    const element = canvas.current;
    mounted.current = element && mountCanvas(element, (layout) => publish(layout, element));
    return () => mounted.current?.unmount();
  }, []);
  useLayoutEffect(() =>
    mounted.current?.show(scene, aim, paletteFor(board), { orientation, rings, dots }),
  );
  return <canvas ref={canvas} />;
}

function paletteFor(choice: string): Palette {
  const asked = choice === "auto" && matchMedia("(prefers-contrast: more)").matches;
  return asked || choice === "contrast" ? CONTRAST : WOOD;
}

/** Tells the style sheet where the cells are, so that it can put their elements there. */
function publish(layout: Layout, canvas: HTMLCanvasElement): void {
  const { origin, spacing } = layout;
  const across = centreOf(layout, { column: 1, row: 0 });
  const down = centreOf(layout, { column: 0, row: 1 });
  const values = {
    ...origin,
    spacing,
    "column-x": across.x - origin.x,
    "column-y": across.y - origin.y,
    "row-x": down.x - origin.x,
    "row-y": down.y - origin.y,
  };
  for (const [name, value] of Object.entries(values)) {
    canvas.parentElement?.style.setProperty(`--${name}`, `${value}px`);
  }
}
