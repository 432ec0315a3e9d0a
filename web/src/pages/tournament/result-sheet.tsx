import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { nameOf } from "../../game/words";
import type { Pairing, Player, Scorer } from "../../protocol";
import { t } from "../../settings/language";
import { tournamentTexts } from "../../tournament/texts";
import { scorerOf } from "../../tournament/words";
import { Tick } from "../tournaments/fields";
import { ActionSheet } from "./action-sheet";
import { change, type View } from "./view";

interface Props {
  view: View;
  pairing: Pairing;
  white: Player;
}

/** Enters or corrects a result, or moves the game to a wooden board. */
export function ResultSheet({ view, pairing, white }: Props): VNode {
  const words = tournamentTexts().result;
  // Null is the wooden board.
  const [winner, setWinner] = useState<Scorer | null | undefined>(scorerOf(pairing) ?? undefined);
  const choice = (value: Scorer | null, label: string, hint?: string): VNode => (
    <Tick
      group="winner"
      label={label}
      hint={hint}
      checked={winner === value}
      onChange={() => setWinner(value)}
    />
  );
  async function save(): Promise<void> {
    if (winner === undefined) throw new Error(words.choose);
    await change(view.event, "PUT", `/pairings/${pairing.id}`, { winner });
  }
  const canMove = view.event.state === "running" && (!pairing.on_board || pairing.decided_by);
  return (
    <ActionSheet view={view} title={words.title} action={words.save} run={save}>
      <fieldset class="choices">
        <legend>{t().game.against(nameOf(pairing.black), nameOf(white))}</legend>
        {choice("black", words.wins(nameOf(pairing.black)))}
        {choice("white", words.wins(nameOf(white)))}
        {choice("nobody", words.nobody)}
        {canMove && choice(null, words.woodenBoard, words.woodenBoardMeans)}
      </fieldset>
      {pairing.game && !pairing.decided_by && !pairing.on_board && (
        <p class="warning fine">{view.event.ranked ? words.rankedGoesOn : words.callsOff}</p>
      )}
      <p class="muted fine">{words.shown}</p>
    </ActionSheet>
  );
}
