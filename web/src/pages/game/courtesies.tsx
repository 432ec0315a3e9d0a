import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { isCorrespondence } from "../../game/time";
import { connection } from "../../net/session";
import type { Color, Game } from "../../protocol";
import { formatSeconds } from "../../settings/formats";
import { t } from "../../settings/language";
import { notify } from "../../shell/notices";
import { Send } from "./tool";

interface Props {
  game: Game;
  own: Color;
  canUndo: boolean;
  /** Whether the row has room for a gift of time. */
  gift: boolean;
}

/** What opponents can do for each other in an unranked game. */
export function Courtesies({ game, own, canUndo, gift }: Props): VNode {
  const words = t().actions;
  const [asking, slow] = [game.takeback_asked_by === own, isCorrespondence(game.clock)];
  useAnswers(game, own);
  return (
    <>
      <Send
        icon={asking ? "close" : "undo"}
        message={{ type: asking ? "cancel_takeback" : "ask_takeback", game: game.id }}
        disabled={!canUndo}
      >
        {asking ? t().shell.cancel : words.takeback}
      </Send>
      {gift && game.clock && (
        <Send icon="time" title={words.giveTime} message={{ type: "give_time", game: game.id }}>
          {words.gift(slow)}
        </Send>
      )}
    </>
  );
}

/** Tells of a gift of time, and of a request that came to nothing . */
function useAnswers(game: Game, own: Color): void {
  const askedAt = useRef<number | null>(null);
  useEffect(() => {
    if (askedAt.current === game.moves.length) notify(t().game.takebackOff);
    askedAt.current = game.takeback_asked_by === own ? game.moves.length : null;
  }, [game.takeback_asked_by]);
  useEffect(
    () =>
      connection.listen((message) => {
        if (message.type === "time_given" && message.game === game.id && message.to === own)
          notify(t().game.timeGiven(formatSeconds(message.ms / 1000)));
      }),
    [game.id, own],
  );
}
