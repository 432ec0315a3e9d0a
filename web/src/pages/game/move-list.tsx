import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { colorAtPly } from "../../board/cells";
import type { Cell } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import type { Cursor } from "./cursor";

const MOVE_WIDTH_PX = 70;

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
      // As a strip, the list shows a whole number of moves.
      box.style.setProperty("--fitting", `${Math.floor(box.clientWidth / MOVE_WIDTH_PX) || 1}`);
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
      <ol ref={list} aria-label={t().moves.title} data-empty={t().moves.none}>
        {moves.map((cell, index) => (
          <li key={cell}>
            <button
              type="button"
              class="move"
              tabIndex={index + 1 === Math.max(1, ply) ? 0 : -1}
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
        <Stepper name="first" disabled={atStart} onClick={() => goTo(0)} />
        <Stepper name="previous" disabled={atStart} onClick={() => goTo(ply - 1)} />
        {finished && (
          <Stepper
            name={replaying ? "pause" : "play"}
            disabled={moves.length === 0}
            onClick={toggleReplay}
          />
        )}
        <Stepper name="next" disabled={atEnd} onClick={() => goTo(ply + 1)} />
        <Stepper name="last" disabled={atEnd} onClick={() => goTo(moves.length)} />
      </div>
    </div>
  );
}

interface StepperProps {
  name: "first" | "previous" | "play" | "pause" | "next" | "last";
  disabled: boolean;
  onClick: () => void;
}

export function Stepper({ name, ...button }: StepperProps): VNode {
  const label = t().moves[name];
  return (
    <button type="button" class="stepper" aria-label={label} title={label} {...button}>
      <Icon name={name} />
    </button>
  );
}
