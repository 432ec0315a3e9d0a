import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { toMove } from "../../game/state";
import { isCorrespondence } from "../../game/time";
import { waitingTurns } from "../../lobby/turns";
import { connection } from "../../net/session";
import type { Color, Game } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { notify } from "../../shell/notices";
import { Send } from "./tool";

/** What opponents can do for each other in an unranked game. By correspondence, also the way to the next. */
export function Courtesies({
  game,
  own,
  canUndo,
}: {
  game: Game;
  own: Color;
  canUndo: boolean;
}): VNode {
  const words = t().actions;
  const [asking, slow] = [game.takeback_asked_by === own, isCorrespondence(game.clock)];
  const next = slow && toMove(game) !== own && waitingTurns(`/game/${game.id}`)[0];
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
      {next ? (
        <a
          class="button tool next"
          href={`/game/${next.id}`}
          aria-label={t().correspondence.nextGame}
        >
          <Icon name="next" />
          {words.next}
        </a>
      ) : (
        game.clock && (
          <Send icon="time" title={words.giveTime} message={{ type: "give_time", game: game.id }}>
            {words.gift(slow)}
          </Send>
        )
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
          notify(t().game.timeGiven(message.ms / 1000));
      }),
    [game.id, own],
  );
}
