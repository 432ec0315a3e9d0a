import type { VNode } from "preact";
import type { Review } from "../../protocol";
import { describeChance } from "../../study/findings";
import { studyTexts } from "../../study/texts";
import type { Cursor } from "../game/cursor";
import type { Moment } from "./story";

interface Props {
  review: Review | undefined;
  moments: Moment[];
  moves: number;
  cursor: Pick<Cursor, "ply" | "goTo">;
  /** The number of the move at each ply, if the line is not a whole game. */
  numbers?: readonly number[];
}

/** Black's chances from below and White's from above. An unseen slider over it moves the cursor. */
export function Chart({ review, moments, moves, cursor, numbers }: Props): VNode {
  const steps = review?.steps ?? [];
  const x = (ply: number): number => (100 * ply) / Math.max(1, moves);
  const y = (ply: number): number => 98 - 96 * (steps[ply]?.black_chance ?? 0.5);
  const known = [...steps.keys()].filter((ply) => steps[ply]);
  const left = x(known[0] ?? moves);
  const curve = known.map((ply) => `${x(ply)},${y(ply)}`).join(" ");
  const here = steps[cursor.ply];
  const said = [
    studyTexts().review.move(numbers?.[cursor.ply - 1] ?? cursor.ply),
    here && describeChance(here.black_chance),
  ];
  return (
    <div class="chances">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="white" x={left} width={100 - left} height="100" />
        <polygon class="black" points={`${left},100 ${curve} 100,100`} />
        <path class="even" d="M0 50h100" />
        <path class="cursor" d={`M${x(cursor.ply)} 0v100`} />
      </svg>
      {moments.map(({ ply, kind }) => (
        <span
          key={ply}
          class={kind === "lost" ? "point decisive" : "point"}
          style={{ left: `${x(ply)}%`, top: `${y(ply)}%` }}
        />
      ))}
      <input
        type="range"
        aria-label={studyTexts().review.chart}
        aria-valuetext={said.filter(Boolean).join(", ")}
        min={0}
        max={moves}
        value={cursor.ply}
        onInput={({ currentTarget }) => cursor.goTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}
