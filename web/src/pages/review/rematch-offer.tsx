import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import { useFeed } from "../../game/feed";
import { rematchOfferIn } from "../../game/state";
import type { Color } from "../../protocol";
import { t } from "../../settings/language";
import { ChangingControls } from "../../shell/hold";
import { notify } from "../../shell/notices";
import { RematchAnswers } from "../game/actions";

/** A player who reviews their game is still at its board, and can be offered a rematch. */
export function RematchOffer({ game, own }: { game: string; own: Color }): VNode {
  const state = useFeed(game, false).state.value;
  const offered = state !== null && rematchOfferIn(state.game) === opponentOf(own);
  const text = t().status.wantsRematch;
  useEffect(() => {
    if (offered) notify(text);
  }, [offered]);
  return (
    <ChangingControls class="rematch-offer">
      {offered && (
        <>
          <p>{text}</p>
          <RematchAnswers game={game} />
        </>
      )}
    </ChangingControls>
  );
}
