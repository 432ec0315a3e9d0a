/** The review of a line of the study. It stays while the study has that line, whatever is added to it. */

import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import type { Color, Review } from "../../protocol";
import { t } from "../../settings/language";
import { lineToReview, locate, type ReviewedLine } from "../../study/line";
import type { Layer } from "../../study/overlays";
import { studyTexts } from "../../study/texts";
import { canonical, endOfLine, pathTo, type Situation, type Study } from "../../study/tree";
import type { Answer } from "../../study/use-answer";
import { Chart } from "../review/chart";
import { Explanation } from "../review/explanation";
import { drawReason, type Mistake, mistakeAt } from "../review/mistake";
import { type Moment, type Story, tellStory } from "../review/story";
import { reasonTexts } from "../review/texts";
import { TurningPoints } from "../review/turning-points";
import { useReview } from "../review/use-review";
import { analysisTexts } from "./texts";
import type { StudyState } from "./use-undoable";

interface Shown {
  reviewed: ReviewedLine;
  answer: Answer<Review>;
  story: Story;
  /** In a variation, this is where it leaves the line. */
  ply: number;
  goTo(ply: number): void;
  /** The marked move that comes next on the board. */
  marked: { moment: Moment; mistake: Mistake } | undefined;
}

interface LineReview {
  start(line: ReviewedLine): void;
  shown?: Shown;
  layer?: Layer | undefined;
}

export function useLineReview({ study, change }: StudyState, now: Situation): LineReview {
  const [reviewed, start] = useState<ReviewedLine>();
  const nodes = useMemo(() => reviewed && locate(reviewed, study.record), [reviewed, study.record]);
  const answer = useReview(nodes && reviewed?.line);
  if (!reviewed || !nodes) return { start };

  const { line, depths, winner } = reviewed;
  const story = tellStory(answer.data, line.moves, winner && opponentOf(winner));
  const shared = pathTo(study).filter((node, depth) => nodes[depth] === node);
  const ply = depths.filter((depth) => depth < shared.length).length - 1;
  const moment = shared.at(-1) === study.node && story.moments.find((one) => one.ply === ply);
  const marked =
    moment && answer.data
      ? { moment, mistake: mistakeAt(answer.data, line.moves, ply) }
      : undefined;
  const goTo = (ply: number): void => change({ ...study, node: nodes[depths[ply] ?? 0] ?? 0 });
  return {
    start,
    shown: { reviewed, answer, story, ply: Math.max(0, ply), goTo, marked },
    layer: marked && drawReason(marked.mistake, now.stones, now.size),
  };
}

export function ReviewTab({ study, review }: { study: Study; review: LineReview }): VNode {
  const [words, { shown }] = [analysisTexts().review, review];
  const onScreen = useMemo(() => lineToReview(study), [study.record, endOfLine(study)]);
  const isNew = onScreen && canonical(onScreen.line) !== canonical(shown?.reviewed.line ?? null);
  return (
    <>
      {shown ? (
        <Findings {...shown} names={study.record.info.players} />
      ) : (
        <p class="muted fine">{onScreen ? words.lead : words.nothing}</p>
      )}
      {isNew && (
        <button
          type="button"
          class={shown ? "button small" : "button primary"}
          onClick={() => review.start(onScreen)}
        >
          {words.start}
        </button>
      )}
    </>
  );
}

function Findings(props: Shown & { names: Record<Color, string | null> }): VNode {
  const { reviewed, answer, story, ply, goTo, marked, names } = props;
  const { line, numbers, winner } = reviewed;
  const who = (color: Color): string => names[color] ?? t().colors[color];
  const [words, [first = 1]] = [studyTexts().review, numbers];
  const parts = { moments: story.moments, cursor: { ply, goTo }, numbers };
  return (
    <>
      <Chart review={answer.data} moves={line.moves.length} {...parts} />
      <TurningPoints answer={answer} moves={line.moves} {...parts} />
      <div class="moment" aria-live="polite">
        {marked ? (
          <>
            <h2>
              {words.move(numbers[ply] ?? 0)} · {words[marked.moment.kind]}
            </h2>
            <Explanation {...marked} found={undefined} who={who} />
          </>
        ) : (
          <p class="muted">
            {[
              winner && story.summary && reasonTexts()[story.summary](who(opponentOf(winner))),
              first > 1 && analysisTexts().review.startsAt(first),
              reasonTexts().chartKey,
            ]
              .filter(Boolean)
              .join(" ")}
          </p>
        )}
      </div>
    </>
  );
}
