import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Board } from "../../board/board";
import { colorAtPly, opponentOf, SIZE, stonesAfter } from "../../board/cells";
import type { Scene } from "../../board/scene";
import { winningPath } from "../../board/winning-path";
import type { Verdict } from "../../game/words";
import { api, type RequestError } from "../../net/api";
import { inLiveGame, me } from "../../net/session";
import type {
  Cell,
  Puzzle,
  PuzzleEntry,
  PuzzleHint,
  PuzzleList,
  PuzzleRuling,
} from "../../protocol";
import { t } from "../../settings/language";
import { useTitle } from "../../shell/page";
import { playSound } from "../../shell/sound";
import { linkToGame } from "../../study/link";
import { stack, webOf } from "../../study/overlays";
import { studyTexts } from "../../study/texts";
import { useAnswer } from "../../study/use-answer";
import { nextUnsolved, ofGrade } from "./progress";

/** Long enough to see one's own stone land. */
const REPLY_AFTER_MS = 400;

interface Attempt {
  /** The player's moves and the replies, in turn. */
  line: Cell[];
  phase: "playing" | "waiting" | "wrong" | "solved";
  hint?: Cell;
  problem?: string;
}

interface Props {
  puzzle: Puzzle;
  list: PuzzleList;
  entry: PuzzleEntry;
}

export function Solving({ puzzle, list, entry }: Props): VNode {
  const words = studyTexts().puzzles;
  const peers = ofGrade(list, entry.grade);
  const name = `${words.grades[entry.grade - 1]} ${peers.indexOf(entry) + 1}`;
  const title = entry.id === list.daily ? words.daily : name;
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
      setAttempt(next(answer));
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
    void ask<PuzzleHint>("hint", line, ({ cell }) => ({ line, phase: "playing", hint: cell }));
  }

  // A hint goes when a live game starts, and a refusal when it ends.
  useLayoutEffect(() => setAttempt(({ line, phase }) => ({ line, phase })), [inLiveGame.value]);

  const onward = useRef<HTMLButtonElement & HTMLAnchorElement>(null);
  useLayoutEffect(() => onward.current?.focus({ preventScroll: true }), [phase]);

  const moves = [...puzzle.moves, ...line];
  const position = { size: SIZE, stones: stonesAfter(moves), turn: colorAtPly(moves.length) };
  const connections = useAnswer("connections", phase === "solved" ? position : null);
  const [tried = "", reply = ""] = line.slice(-2);
  const ready = phase === "playing" && me.value !== null;
  const scene: Scene = {
    ...position,
    coordinates: true,
    last: moves.at(-1),
    path: winningPath(position.stones, player, SIZE),
    playAs: ready ? player : undefined,
    ...stack(
      connections.data && webOf(connections.data),
      hint !== undefined && { marks: { [hint]: "★" } },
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
    const news = reply ? t().board.played(defender, reply) : t().status.join(player);
    if (phase === "waiting") return { headline, detail: studyTexts().study.thinking };
    if (preview) return { headline, detail: t().board.tapAgain(preview) };
    return { headline, detail: problem ?? (hint ? words.hint(hint) : news) };
  }
  const { headline, detail } = verdict();
  const next = nextUnsolved(list.puzzles, list.puzzles.indexOf(entry));
  return (
    <main class="desk puzzle">
      <Board
        scene={scene}
        label={t().board.withStones(moves.length)}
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
              <a ref={onward} class="button primary" href={`/puzzles${next ? `/${next.id}` : ""}`}>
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
                {t().actions.hint}
              </button>
            )}
          </div>
        </div>
        <p class="row spread fine">
          <a href={linkToGame(moves, moves.length)}>{words.study}</a>
          {next && phase !== "solved" && <a href={`/puzzles/${next.id}`}>{words.skip}</a>}
        </p>
      </div>
    </main>
  );
}
