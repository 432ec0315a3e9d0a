import "../styles/wheels.css";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SIZE, stonesAfter } from "../board/cells";
import { type GameState, shownMoves } from "../game/state";
import type english from "../i18n/wheels/en";
import type { Cell, Color } from "../protocol";
import { textsFrom } from "../settings/language";
import { remembered } from "../settings/remembered";
import { ConfirmSheet } from "../shell/confirm-sheet";
import { notify } from "../shell/notices";
import type { Layer } from "../study/overlays";
import { attackedBy, type Bridge, bridgesOf } from "./bridges";

/** An answer that comes sooner is the player's own. */
const WARN_AFTER_MS = 3000;

const texts = textsFrom(
  import.meta.glob<typeof english>("../i18n/wheels/*.ts", { import: "default", eager: true }),
);

/** `offerAt` is the number of unaided answers at which fading is offered. */
const wheels = remembered("wheels", { on: false, faded: false, unaided: 0, offerAt: 5 });

function change(some: Partial<typeof wheels.value>): void {
  wheels.value = { ...wheels.value, ...some };
}

interface Props {
  state: GameState;
  own: Color;
  /** Gets what to draw on the present position. */
  onDraw: (layer: Layer) => void;
}

/** The switch for drawing bridges in a game with a bot, and the offer to fade them. */
export function TrainingWheels({ state, own, onDraw }: Props): VNode {
  const [words, { game }, moves] = [texts(), state, shownMoves(state)];
  const { on, faded, unaided, offerAt } = wheels.value;
  const active = on && !game.result;
  const [stones, last, line] = [stonesAfter(moves, game.stones), moves.at(-1), moves.join()];
  const attacked = active && last ? attackedBy(last, stones, own, SIZE) : [];
  const answers = attacked.map(({ answer }) => answer);
  const warned = useWarning(moves, answers, Boolean(state.hint));

  useLayoutEffect(() => {
    const whole = active && !faded ? bridgesOf(stones, own, SIZE) : [];
    onDraw(layerOf(whole, warned ? attacked : [], own));
  }, [line, active, faded, warned]);

  function toggle(): void {
    change({ on: !on, faded: false });
    if (!on) notify(words.means);
  }
  // The offer covers the board, so it waits while a clock can run.
  const offering = on && !faded && unaided >= offerAt && (!game.clock || game.result !== null);
  return (
    <>
      {!game.result && (
        <button
          type="button"
          class="button small wheels"
          title={words.means}
          aria-pressed={on}
          onClick={toggle}
        >
          {words.toggle}
        </button>
      )}
      {offering && (
        <ConfirmSheet
          title={words.offer}
          action={words.fade}
          run={async () => change({ faded: true, offerAt: 2 * unaided })}
          onClose={() => change({ offerAt: 2 * unaided })}
        >
          <p>{words.offerMeans(unaided)}</p>
        </ConfirmSheet>
      )}
    </>
  );
}

/** Whether the present attack has been pointed out. Counts the answers that come before that. */
function useWarning(moves: Cell[], answers: Cell[], hinted: boolean): boolean {
  const line = moves.join();
  const [warnedAt, setWarnedAt] = useState<string | null>(null);
  const unaidedLines = useRef<string[]>([]);
  useEffect(() => {
    if (unaidedLines.current.some((start) => `${line},`.startsWith(start))) {
      change({ unaided: wheels.value.unaided + 1 });
    }
    unaidedLines.current = hinted || warnedAt === line ? [] : answers.map((it) => `${line},${it},`);
    if (answers.length === 0) return undefined;
    const timer = setTimeout(() => {
      unaidedLines.current = [];
      setWarnedAt(line);
      notify(texts().attacked(answers));
    }, WARN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [line, answers.length, hinted]);
  return warnedAt === line;
}

function layerOf(whole: Bridge[], attacked: (Bridge & { answer: Cell })[], own: Color): Layer {
  const shades = [
    ...whole.flatMap(({ cells }) => cells.map((cell) => [cell, { tone: "good", strength: 0.25 }])),
    ...attacked.map(({ answer }) => [answer, { tone: "bad", strength: 0.8 }]),
  ];
  return {
    shades: Object.fromEntries(shades),
    labels: Object.fromEntries(attacked.map(({ answer }) => [answer, "!"])),
    links: [
      ...whole.map(({ from, to }) => ({ from, to, tone: own })),
      ...attacked.map(({ from, to }) => ({ from, to, tone: "bad" as const })),
    ],
  };
}
