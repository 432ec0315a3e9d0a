/** A marked move in words: first the question, and then the reason. */

import type { VNode } from "preact";
import { opponentOf } from "../../board/cells";
import type { Cell, Color, MistakeReason } from "../../protocol";
import { joinWith } from "../../settings/formats";
import { t } from "../../settings/language";
import { betterMoves, isAfterwards, type Mistake, neededCells, replyIn } from "./mistake";
import type { Moment } from "./story";
import { reasonTexts, type Who } from "./texts";

interface QuestionProps {
  played: Cell;
  guess: Cell | undefined;
  preview: Cell | null;
  onGiveUp: () => void;
}

export function Question({ played, guess, preview, onGiveUp }: QuestionProps): VNode {
  const words = reasonTexts();
  const verdict = guess && guess !== played ? words.missed(guess) : words.youPlayed(played);
  return (
    <div class="question">
      <p>
        <strong>{words.ask}</strong> <span>{preview ? t().board.tapAgain(preview) : verdict}</span>
      </p>
      <button type="button" class="button" onClick={onGiveUp}>
        {words.showMe}
      </button>
    </div>
  );
}

interface Props {
  mistake: Mistake;
  moment: Moment;
  /** The better move, if the player found it. */
  found: Cell | undefined;
  who: (color: Color) => Who;
}

export function Explanation({ mistake, moment, found, who }: Props): VNode {
  const words = reasonTexts();
  const { played, better, reason } = mistake;
  const [mover, other] = [who(mistake.mover), who(opponentOf(mistake.mover))];
  const reply = replyIn(mistake);
  const entry = (tone: string, sign: string, text: string): VNode => (
    <li>
      <span class={`sign ${tone}`} aria-hidden="true">
        {sign}
      </span>
      {text}
    </li>
  );
  return (
    <>
      <p class="reason">
        {found && <strong class="found">{words.found(found)} </strong>}
        {reason
          ? words.reasons[reason.kind]({ ...factsOf(reason), mover, other, played })
          : words.judgement(better)}
        {/* Only a proof gives 100%. */}
        {reason?.kind === "threat" &&
          moment.from === 100 &&
          ` ${words.reasons.win({ key: better, mover })}`}
      </p>
      <ul class="legend">
        {entry("bad", "✕", words.legend.played(played))}
        {entry(
          reply === better ? "bad" : "good",
          reply === better ? "!" : "★",
          words.legend.better(betterMoves(mistake).join(", ")),
        )}
        {reply && reply !== better && entry("bad", "!", words.legend.reply(reply))}
        {neededCells(mistake).length > 0 &&
          entry(isAfterwards(mistake) ? "bad faint" : "good faint", "", words.legend.needed)}
      </ul>
      <p class="muted cost">{words.cost(mover, played, moment.from, moment.to)}</p>
    </>
  );
}

function factsOf({
  key,
  cells,
  stones,
}: MistakeReason): Record<"key" | "attacker" | "cells" | "stones", string> {
  const attacker = cells.find((cell) => cell !== key) ?? "";
  return { key, attacker, cells: joinWith("or", cells), stones: joinWith("and", stones) };
}
