import type { VNode } from "preact";
import { playerTexts } from "../../community/player-texts";
import { formatDate } from "../../game/words";
import type { RatingPoint } from "../../protocol";

const INITIAL_RATING = 1500;
/** The scale runs between multiples of this. */
const STEP = 50;

interface Props {
  points: RatingPoint[];
  /** Whether the points go back to the first game. */
  complete: boolean;
}

/** One step a game, so that a busy evening is as readable as a slow month. */
export function RatingChart({ points, complete }: Props): VNode {
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return <p class="muted fine">{playerTexts().profile.noChart}</p>;
  const ratings = [...(complete ? [INITIAL_RATING] : []), ...points.map(({ rating }) => rating)];
  const low = Math.floor((Math.min(...ratings) - 1) / STEP) * STEP;
  const high = Math.ceil((Math.max(...ratings) + 1) / STEP) * STEP;
  const line = ratings.map((rating, game) => `${game},${high - rating}`).join(" ");
  const [width, height] = [ratings.length - 1, high - low];
  return (
    <div class="chart muted">
      <div class="chart-scale">
        <span>{high}</span>
        <span>{low}</span>
      </div>
      <svg
        viewBox={`0 0 ${width} ${height}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={playerTexts().profile.chart(ratings[0] ?? first.rating, last.rating)}
      >
        <polygon points={`0,${height} ${line} ${width},${height}`} />
        <polyline points={line} />
      </svg>
      <div class="row spread chart-dates">
        <span>{formatDate(first.at_ms)}</span>
        <span>{formatDate(last.at_ms)}</span>
      </div>
    </div>
  );
}
