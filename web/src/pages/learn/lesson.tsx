import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { opponentOf } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { clubTexts } from "../../club/texts";
import type { Verdict } from "../../game/words";
import { isPupil } from "../../net/session";
import type { Cell } from "../../protocol";
import { t } from "../../settings/language";
import { prose } from "../../settings/prose";
import { announce } from "../../shell/announcer";
import { playSound } from "../../shell/sound";
import { linkToNext } from "../puzzles/links";
import { answersOf, attemptAfter, type Exercise, hintFor, replyTo } from "./exercise";
import { Solver } from "./solver";

/** Long enough to see one's own stone land. */
const REPLY_AFTER_MS = 450;

interface Props {
  exercise: Exercise;
  /** The next lesson's address, unless this is the last. */
  next: string | undefined;
  onSolved: () => void;
}

export function Lesson({ exercise, next, onSolved }: Props): VNode {
  const { id, goal, size, player, theme } = exercise;
  const words = prose().learn;
  const solver = useMemo(() => new Solver(size), [size]);
  const [moves, setMoves] = useState<Cell[]>([]);
  const [aside, setAside] = useState<{ hint?: Cell | undefined; miss?: Cell }>({});
  const attempt = attemptAfter(exercise, moves, solver);
  const { stones, path, winner, phase, slip } = attempt;
  const [onward, card] = [useRef<HTMLAnchorElement>(null), useRef<HTMLDivElement>(null)];

  function goTo(played: Cell[]): void {
    if (played.length > moves.length) playSound("stone");
    setMoves(played);
    setAside({});
  }
  function play(cell: Cell): void {
    const listed = goal === "touch" || goal === "pick";
    if (listed && !answersOf(exercise).includes(cell)) setAside({ miss: cell });
    else goTo([...moves, cell]);
  }

  useEffect(() => {
    if (phase !== "opponent") return undefined;
    const timer = setTimeout(() => {
      const reply = replyTo(exercise, attempt, solver);
      announce(t().board.played(opponentOf(player), reply));
      goTo([...moves, reply]);
    }, REPLY_AFTER_MS);
    return () => clearTimeout(timer);
  }, [moves]);

  useLayoutEffect(() => {
    if (phase === "solved" || slip !== null) card.current?.scrollIntoView({ block: "nearest" });
    onward.current?.focus({ preventScroll: true });
    if (phase !== "solved") return;
    playSound("won");
    onSolved();
  }, [phase === "solved", phase === "lost", slip]);

  function verdict(): Verdict {
    const { moral } = words.exercises[id];
    if (winner && goal === "fill") return { headline: words.noDraw(winner), detail: moral };
    if (phase === "solved") return { headline: words.solved, detail: moral };
    if (slip !== null) {
      const detail = winner ? words.beaten(winner) : words.refuted(opponentOf(player));
      return { headline: words.slipped(moves[slip] ?? ""), detail };
    }
    const headline =
      phase === "learner" ? t().status.yourTurn : t().status.toMove(opponentOf(player));
    if (aside.hint) return { headline, detail: words.hint(aside.hint) };
    if (aside.miss && goal === "pick")
      return { headline: words.slipped(aside.miss), detail: words.tryAnother };
    if (aside.miss) return { headline, detail: words.notNeighbour(aside.miss) };
    if (goal === "touch") return { headline, detail: words.found(moves.length) };
    if (goal === "fill") return { headline, detail: "" };
    return { headline, detail: moves.length < 2 ? words.youAre(player) : words.keepGoing };
  }

  const marks = (moves[0] === answersOf(exercise)[0] && exercise.revealed) || exercise.marks;
  const marked = (marks?.split(" ") ?? []).map((cell) => [cell, ""]);
  const scene: Scene = {
    size,
    stones,
    coordinates: true,
    path,
    last: moves.at(-1) ?? exercise.last,
    marks: Object.fromEntries(aside.hint ? [...marked, [aside.hint, "★"]] : marked),
    playAs: phase === "learner" ? player : undefined,
  };
  const { headline, detail } = verdict();
  // A pupil's next lesson is the one that the teacher has set.
  const [onwardPath, onwardText] = isPupil.value
    ? ["/class", clubTexts().nav.class]
    : [next ?? "/puzzles", next ? words.next : words.allPuzzles];
  return (
    <>
      <Board
        scene={scene}
        label={t().board.withStones(stones.size)}
        instant
        summoned
        onPlay={play}
      />
      <div ref={card} class={`card feedback ${slip === null ? phase : "slipped"}`}>
        <p aria-live="polite">
          <strong>{headline}</strong> <span>{detail}</span>
        </p>
        <div class="row">
          {phase === "solved" && (
            <a ref={onward} class="button primary" href={onwardPath}>
              {onwardText}
            </a>
          )}
          {slip !== null && (
            <button type="button" class="button primary" onClick={() => goTo(moves.slice(0, slip))}>
              {words.takeBack}
            </button>
          )}
          {phase !== "solved" && slip === null && goal !== "fill" && (
            <button
              type="button"
              class="button"
              onClick={() =>
                phase === "learner" && setAside({ hint: hintFor(exercise, moves, solver) })
              }
            >
              {t().actions.hint}
            </button>
          )}
          {phase === "solved" && theme ? (
            <a class="button" href={linkToNext({ theme })}>
              {words.practise}
            </a>
          ) : (
            <button
              type="button"
              class="button"
              disabled={moves.length === 0}
              onClick={() => goTo([])}
            >
              {words.again}
            </button>
          )}
        </div>
      </div>
    </>
  );
}
