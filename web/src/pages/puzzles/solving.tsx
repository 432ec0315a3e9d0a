import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { colorAtPly, opponentOf, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { winningPath } from "../../board/winning-path";
import type { Verdict } from "../../game/words";
import { edgesOf } from "../../game/words";
import { api, type RequestError } from "../../net/api";
import { readAgain } from "../../net/polling";
import { inLiveGame, me } from "../../net/session";
import type {
  Cell,
  Puzzle,
  PuzzleHint,
  PuzzleRuling,
  PuzzlesToday,
  PuzzleTheme,
} from "../../protocol";
import { t } from "../../settings/language";
import { useTitle } from "../../shell/page";
import { playSound } from "../../shell/sound";
import { linkToGame } from "../../study/link";
import { stack, webOf } from "../../study/overlays";
import { studyTexts } from "../../study/texts";
import { useAnswer } from "../../study/use-answer";
import { Facts, titleOf } from "./facts";
import { hintArea } from "./hint-area";
import { linkToNext } from "./links";

/** Long enough to see one's own stone land. */
const REPLY_AFTER_MS = 400;

interface Attempt {
  /** The player's moves and the replies, in turn. */
  line: Cell[];
  phase: "playing" | "waiting" | "wrong" | "solved";
  /** A first hint shows only the area round its cell. */
  hint?: { cell: Cell; exact: boolean };
  problem?: string;
}

interface Props {
  puzzle: Puzzle;
  today: PuzzlesToday;
  /** The theme to keep to for the next puzzle. */
  theme: PuzzleTheme | undefined;
}

export function Solving({ puzzle, today, theme }: Props): VNode {
  const words = studyTexts().puzzles;
  const { size } = puzzle;
  const title = titleOf(puzzle, today);
  useTitle(title);
  const [attempt, setAttempt] = useState<Attempt>({ line: [], phase: "playing" });
  const [preview, setPreview] = useState<Cell | null>(null);
  const { line, phase, hint, problem } = attempt;
  const player = colorAtPly(puzzle.moves.length);

  /** Shows `shown` until the server answers, and goes back if it does not. */
  async function ask<T>(route: string, shown: Cell[], next: (answer: T) => Attempt): Promise<void> {
    setAttempt({ line: shown, phase: "waiting" });
    const moves = shown.filter((_, index) => index % 2 === 0);
    const pause = new Promise((resolve) => setTimeout(resolve, REPLY_AFTER_MS));
    try {
      const answer = await api<T>(`puzzles/${puzzle.id}/${route}`, "POST", { moves });
      await pause;
      const outcome = next(answer);
      setAttempt(outcome);
      // A slip, a hint or a solution may have changed the ratings.
      if (outcome.phase !== "playing" || outcome.hint) readAgain();
    } catch (error) {
      setAttempt({ line, phase: "playing", problem: (error as RequestError).message });
    }
  }
  function play(cell: Cell): void {
    playSound("stone");
    void ask<PuzzleRuling>("moves", [...line, cell], (ruling) => {
      playSound(ruling.verdict === "solved" ? "won" : "stone");
      if (ruling.verdict === "solved") return { line: [...line, cell], phase: "solved" };
      const phase = ruling.verdict === "right" ? "playing" : "wrong";
      return { line: [...line, cell, ruling.reply], phase };
    });
  }
  function askHint(): void {
    const hinted = (cell: Cell, exact: boolean): Attempt => ({
      line,
      phase: "playing",
      hint: { cell, exact },
    });
    if (hint) setAttempt(hinted(hint.cell, true));
    else void ask<PuzzleHint>("hint", line, ({ cell }) => hinted(cell, false));
  }

  // A hint goes when a live game starts, and a refusal when it ends.
  useLayoutEffect(() => setAttempt(({ line, phase }) => ({ line, phase })), [inLiveGame.value]);

  const onward = useRef<HTMLButtonElement & HTMLAnchorElement>(null);
  useLayoutEffect(() => onward.current?.focus({ preventScroll: true }), [phase]);

  const moves = [...puzzle.moves, ...line];
  const position = {
    size,
    stones: stonesAfter(moves, puzzle.stones),
    turn: colorAtPly(moves.length),
  };
  const area = hint ? hintArea(hint.cell, position.stones, size, puzzle.id + line.length) : [];
  const connections = useAnswer("connections", phase === "solved" ? position : null);
  const [tried = "", reply = ""] = line.slice(-2);
  const ready = phase === "playing" && me.value !== null;
  const scene: Scene = {
    ...position,
    coordinates: true,
    last: moves.at(-1),
    path: winningPath(position.stones, player, size),
    playAs: ready ? player : undefined,
    ...stack(
      connections.data && webOf(connections.data),
      hint !== undefined && {
        marks: hint.exact
          ? { [hint.cell]: "★" }
          : Object.fromEntries(area.map((cell) => [cell, "?"])),
      },
      phase === "wrong" && {
        shades: { [tried]: { tone: "bad", strength: 1 } },
        labels: { [tried]: "✕" },
      },
    ),
  };

  function verdict(): Verdict {
    const defender = opponentOf(player);
    if (phase === "solved") return { headline: words.solved, detail: words.why };
    if (phase === "wrong") {
      return { headline: words.wrong(tried), detail: words.refuted(defender, reply) };
    }
    const headline = line.length < 2 ? words.toWin(player) : words.keepGoing;
    const news = reply ? t().board.played(defender, reply) : t().status.join(edgesOf(player));
    if (phase === "waiting") return { headline, detail: studyTexts().study.thinking };
    if (preview) return { headline, detail: t().board.tapAgain(preview) };
    if (hint) return { headline, detail: hint.exact ? words.hint(hint.cell) : words.area };
    return { headline, detail: problem ?? news };
  }
  const { headline, detail } = verdict();
  const next = linkToNext({ theme, after: puzzle.id });
  return (
    <main class="desk puzzle">
      <Board
        scene={scene}
        label={t().board.withStones(position.stones.size)}
        summoned
        onPlay={play}
        onPreview={setPreview}
      />
      <div class="panel">
        <div class="row heading">
          <h1>{title}</h1>
          <a class="button small" href="/puzzles">
            {words.all}
          </a>
        </div>
        <div class={`card ruling ${phase}`}>
          <p aria-live="polite">
            <strong>
              <span class={`stone ${player}`} /> {headline}
            </strong>{" "}
            <span>{detail}</span>
          </p>
          <div class="row">
            {phase === "solved" && (
              <a ref={onward} class="button primary" href={next}>
                {words.next}
              </a>
            )}
            {phase === "wrong" && (
              <button
                ref={onward}
                type="button"
                class="button primary"
                onClick={() => setAttempt({ line: line.slice(0, -2), phase: "playing" })}
              >
                {words.retry}
              </button>
            )}
            {(phase === "playing" || phase === "waiting") && (
              <button type="button" class="button" onClick={() => ready && askHint()}>
                {hint ? words.showCell : t().actions.hint}
              </button>
            )}
          </div>
        </div>
        <Facts puzzle={puzzle} rating={today.rating} />
        <p class="row spread fine">
          <a href={linkToGame(moves, moves.length, puzzle.stones, size)}>{words.study}</a>
          {phase !== "solved" && <a href={next}>{words.skip}</a>}
        </p>
      </div>
    </main>
  );
}
