import type { VNode } from "preact";
import { colorAtPly } from "../../board/cells";
import type { Cell, Review } from "../../protocol";
import { studyTexts } from "../../study/texts";
import type { Answer } from "../../study/use-answer";
import type { Cursor } from "../game/cursor";
import type { Moment } from "./story";

interface Props {
  moves: readonly Cell[];
  answer: Answer<Review>;
  moments: Moment[];
  cursor: Pick<Cursor, "ply" | "goTo">;
  /** The number of the move at each ply, if the line is not a whole game. */
  numbers?: readonly number[];
}

/** A button for each marked move or, until they are known, how far the engine has come. */
export function TurningPoints({ moves, answer, moments, cursor, numbers }: Props): VNode {
  const { data, error } = answer;
  const words = studyTexts().review;
  const reached = (100 * (data?.steps.filter(Boolean).length ?? 0)) / (moves.length + 1);
  return (
    <div class="turning-points" aria-busy={!data?.done && !error}>
      {error && (
        <p class="warning fine" role="alert">
          {error.message}
        </p>
      )}
      {!error && !data?.done && (
        <p class="muted fine">
          <span class="pulse" />{" "}
          {data?.queue_place ? words.queued(data.queue_place) : words.working(Math.round(reached))}
        </p>
      )}
      {data?.done && moments.length === 0 && (
        <p class="muted fine">{moves.length > 0 ? words.noMistakes : words.noMoves}</p>
      )}
      {moments.map(({ ply, kind }) => (
        <button
          key={ply}
          type="button"
          class={kind === "lost" ? "button small decisive" : "button small"}
          aria-pressed={cursor.ply === ply}
          title={words[kind]}
          onClick={() => cursor.goTo(ply)}
        >
          <span class={`stone ${colorAtPly(ply)}`} /> {numbers?.[ply] ?? ply + 1}. {moves[ply]}
        </button>
      ))}
    </div>
  );
}
