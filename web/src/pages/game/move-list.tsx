import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { colorAtPly } from "../../board/cells";
import type { Cell } from "../../protocol";
import type { Cursor } from "./cursor";

/** Paths in a 16×16 box. */
const ICONS = {
  first: "M4 3v10M12 3 7 8l5 5",
  previous: "M10.5 3l-5 5 5 5",
  next: "M5.5 3l5 5-5 5",
  last: "M12 3v10M4 3l5 5-5 5",
  play: "M5 3v10l8-5z",
  pause: "M5.5 3v10M10.5 3v10",
};

interface Props {
  moves: readonly Cell[];
  cursor: Cursor;
  finished: boolean;
}

export function MoveList({ moves, cursor, finished }: Props): VNode {
  const { ply, goTo, replaying, toggleReplay } = cursor;
  const list = useRef<HTMLOListElement>(null);
  // `scrollIntoView` would scroll the page as well, and move the board under the player's finger.
  useLayoutEffect(() => {
    const box = list.current;
    if (!box) return undefined;
    // An observer reports once at the start, and again when the phone is turned.
    const resizes = new ResizeObserver(() => {
      const item = box.querySelector<HTMLElement>("[aria-current]");
      box.scrollTo(
        item ? item.offsetLeft - (box.clientWidth - item.offsetWidth) / 2 : 0,
        item ? item.offsetTop - (box.clientHeight - item.offsetHeight) / 2 : 0,
      );
    });
    resizes.observe(box);
    return () => resizes.disconnect();
  }, [ply]);

  const [atStart, atEnd] = [ply === 0, ply === moves.length];
  return (
    <div class="moves">
      <ol ref={list} aria-label="Moves">
        {moves.map((cell, index) => (
          <li key={cell}>
            <button
              type="button"
              class="move"
              aria-current={index + 1 === ply ? "step" : undefined}
              onClick={() => goTo(index + 1)}
            >
              <span class="number">{index + 1}</span>
              <span class={`stone ${colorAtPly(index)}`} />
              <span class="cell">{cell}</span>
            </button>
          </li>
        ))}
      </ol>
      <div class="steppers">
        <Stepper icon="first" label="Start" disabled={atStart} onClick={() => goTo(0)} />
        <Stepper
          icon="previous"
          label="Previous move"
          disabled={atStart}
          onClick={() => goTo(ply - 1)}
        />
        {finished && (
          <Stepper
            icon={replaying ? "pause" : "play"}
            label={replaying ? "Pause" : "Replay"}
            disabled={moves.length === 0}
            onClick={toggleReplay}
          />
        )}
        <Stepper icon="next" label="Next move" disabled={atEnd} onClick={() => goTo(ply + 1)} />
        <Stepper
          icon="last"
          label="Latest move"
          disabled={atEnd}
          onClick={() => goTo(moves.length)}
        />
      </div>
    </div>
  );
}

interface StepperProps {
  icon: keyof typeof ICONS;
  label: string;
  disabled: boolean;
  onClick: () => void;
}

function Stepper({ icon, label, ...button }: StepperProps): VNode {
  return (
    <button type="button" class="stepper" aria-label={label} title={label} {...button}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
    </button>
  );
}
