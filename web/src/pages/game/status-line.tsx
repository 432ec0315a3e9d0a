import type { VNode } from "preact";
import { opponentOf } from "../../board/cells";
import { countdown, type GameState, toMove } from "../../game/state";
import type { Moment } from "../../game/time";
import { useNow } from "../../game/use-now";
import { COLOR_NAME, describeOutcome, EDGES, type Verdict } from "../../game/words";
import { connection } from "../../net/session";
import type { Color } from "../../protocol";
import { useTitle } from "../../shell/page";

interface Props {
  state: GameState;
  own: Color | null;
  /** Whether an earlier position is on the board. */
  browsing: boolean;
}

/** The one thing that the viewer most needs to know, and a line more. */
export function StatusLine({ state, own, browsing }: Props): VNode {
  const { game } = state;
  const counting = game.abort_in_ms !== null || (own !== null && game.claim_in_ms[own] !== null);
  const { headline, detail } = describe({ state, own, browsing }, useNow(counting));
  useTitle(headline);
  const urgent = own !== null && (toMove(game) === own || game.rematch_offer === opponentOf(own));
  return (
    <div class={urgent ? "status urgent" : "status"}>
      <strong aria-live="polite">{headline}</strong>
      <span>{detail}</span>
    </div>
  );
}

function describe({ state, own, browsing }: Props, at: Moment): Verdict {
  const { game, pending } = state;
  if (game.result) {
    const verdict = describeOutcome(game.result, own);
    if (!own || !game.rematch_offer) return verdict;
    const offer =
      game.rematch_offer === own ? "Rematch offered." : "Your opponent wants a rematch.";
    return { ...verdict, detail: offer };
  }
  if (connection.state.value !== "open") {
    const detail = pending ? "Your move will be sent." : "The game is saved.";
    return { headline: "Reconnecting…", detail };
  }
  const mover = toMove(game) ?? "black";
  if (game.paused) {
    const detail =
      game.paused === "database"
        ? "The site cannot save moves just now. No time is lost."
        : `The site was down. The clock waits a minute for ${COLOR_NAME[mover]}.`;
    return { headline: "Paused", detail };
  }
  const detail =
    notice(state, own, at) ?? (browsing ? "You are looking at an earlier move." : null);
  if (mover === own) {
    if (pending) return { headline: "Sending…", detail: detail ?? "" };
    const advice = state.hint ? `The engine would play ${state.hint}.` : `Join ${EDGES[own]}.`;
    return { headline: "Your turn", detail: detail ?? advice };
  }
  const { kind, name } = game[mover];
  const headline = kind === "bot" ? `${name} is thinking…` : `${COLOR_NAME[mover]} to move`;
  return { headline, detail: detail ?? (own ? "" : "You are watching.") };
}

/** A countdown or an absence. */
function notice(state: GameState, own: Color | null, at: Moment): string | null {
  const { game } = state;
  const abortIn = countdown(state, game.abort_in_ms, at);
  if (abortIn !== null) return `${abortIn} s for a first move, or the game is aborted.`;
  if (!own || game.present[opponentOf(own)]) return null;
  const claimIn = countdown(state, game.claim_in_ms[own], at);
  if (claimIn === null) return "Your opponent is away. No clock is running.";
  return claimIn > 0 ? `Your opponent left. Claim the win in ${claimIn} s.` : "Your opponent left.";
}
