import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { SIZE, stonesAfter } from "../board/cells";
import { shownMoves } from "../game/state";
import type { Cell, Color } from "../protocol";
import { joinWith } from "../settings/formats";
import { textsFrom } from "../settings/language";
import { remembered } from "../settings/remembered";
import { ConfirmSheet } from "../shell/confirm-sheet";
import { notify } from "../shell/notices";
import type { Layer } from "../study/overlays";
import { attackedBy, type Bridge, bridgesOf } from "./bridges";
import { type WheelsProps, wheels } from "./switch";

/** Then the answer to an attack is shown. One that comes sooner is the player's own. */
const WARN_AFTER_MS = 3000;

const texts = textsFrom<"wheels">(import.meta.glob("/locales/*/wheels.ftl", { import: "default" }));

/** `offerAt` is the number of unaided answers at which fading is offered. */
const tally = remembered("bridges", { unaided: 0, offerAt: 5 });

/** Draws the player's bridges, warns of attacks on them, and offers to fade. */
export function TrainingWheels({ state, own, onDraw }: WheelsProps): VNode | null {
  const [words, { game }, moves] = [texts(), state, shownMoves(state)];
  const [{ explained, faded }, { unaided, offerAt }] = [wheels.value, tally.value];
  const active = !game.result;
  const [stones, last, line] = [stonesAfter(moves, game.stones), moves.at(-1), moves.join()];
  const attacked = active && last ? attackedBy(last, stones, own, SIZE) : [];
  const answers = attacked.map(({ answer }) => answer);
  const warned = useWarning(moves, answers, Boolean(state.hint));

  useLayoutEffect(() => {
    const whole = active && !faded ? bridgesOf(stones, own, SIZE) : [];
    onDraw(layerOf(whole, warned || !faded ? attacked : [], warned ? answers : [], own));
  }, [line, active, faded, warned]);
  useEffect(() => {
    if (explained && answers.length > 0 && !faded) notify(words.underAttack);
  }, [line]);
  useLayoutEffect(() => {
    if (!explained) notify(words.means);
    wheels.value = { ...wheels.value, explained: true };
    return () => onDraw({});
  }, []);

  // The offer covers the board, so it waits while a clock can run.
  if (faded || unaided < offerAt || (game.clock && active)) return null;
  return (
    <ConfirmSheet
      title={words.offer}
      action={words.fade}
      run={async () => {
        wheels.value = { ...wheels.value, faded: true };
      }}
      onClose={() => {
        tally.value = { unaided, offerAt: 2 * unaided };
      }}
    >
      <p>{words.offerMeans(unaided)}</p>
    </ConfirmSheet>
  );
}

/** Whether the answer to the present attack has been shown. Counts the answers that come before that. */
function useWarning(moves: Cell[], answers: Cell[], hinted: boolean): boolean {
  const line = moves.join();
  const [warnedAt, setWarnedAt] = useState<string | null>(null);
  const unaidedLines = useRef<string[]>([]);
  useEffect(() => {
    if (unaidedLines.current.some((start) => `${line},`.startsWith(start))) {
      tally.value = { ...tally.value, unaided: tally.value.unaided + 1 };
    }
    unaidedLines.current = hinted || warnedAt === line ? [] : answers.map((it) => `${line},${it},`);
    if (answers.length === 0) return undefined;
    const timer = setTimeout(() => {
      unaidedLines.current = [];
      setWarnedAt(line);
      notify(texts().attacked(joinWith("or", answers)));
    }, WARN_AFTER_MS);
    return () => clearTimeout(timer);
  }, [line, answers.length, hinted]);
  return warnedAt === line;
}

function layerOf(whole: Bridge[], attacked: Bridge[], answers: Cell[], own: Color): Layer {
  const shades = [
    ...whole.flatMap(({ cells }) => cells.map((cell) => [cell, { tone: "good", strength: 0.25 }])),
    ...answers.map((answer) => [answer, { tone: "bad", strength: 0.8 }]),
  ];
  return {
    shades: Object.fromEntries(shades),
    labels: Object.fromEntries(answers.map((answer) => [answer, "!"])),
    links: [
      ...whole.map(({ from, to }) => ({ from, to, tone: own })),
      ...attacked.map(({ from, to }) => ({ from, to, tone: "bad" as const })),
    ],
  };
}
