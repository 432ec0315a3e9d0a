import type { VNode } from "preact";
import { opponentOf } from "../../board/cells";
import { botOf, countdown, type GameState, toMove } from "../../game/state";
import type { Moment } from "../../game/time";
import { useNow } from "../../game/use-now";
import { COLOR_NAME, describeOutcome, EDGES, formatChange, type Verdict } from "../../game/words";
import { connection } from "../../net/session";
import type { Color, Stake } from "../../protocol";
import { useTitle } from "../../shell/page";

/** In plies. */
const STAKES_SHOWN_FOR = 6;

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
    if (game.rematch_offer !== own) return { ...verdict, detail: "Your opponent wants a rematch." };
    const gone = game.present[opponentOf(own)] ? "" : " Your opponent has left.";
    return { ...verdict, detail: `Rematch offered.${gone}` };
  }
  if (connection.state.value !== "open") {
    const detail = pending ? "Your move will be sent." : "If the site is down, you lose no time.";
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

/** A countdown, an absence, or at the start of a ranked game what it is worth. */
function notice(state: GameState, own: Color | null, at: Moment): string | null {
  const { game } = state;
  const abortIn = countdown(state, game.abort_in_ms, at);
  const stake = own && game.moves.length < STAKES_SHOWN_FOR && game.stakes?.[own];
  if (abortIn !== null) {
    const rest = stake ? `. ${describeStake(stake)}` : ", or the game is aborted.";
    return `${abortIn} s for a first move${rest}`;
  }
  if (!own || botOf(game)) return null;
  const claimIn = countdown(state, game.claim_in_ms[own], at);
  if (claimIn !== null) {
    return claimIn > 0
      ? `Your opponent left. Claim the win in ${claimIn} s.`
      : "Your opponent left.";
  }
  // With no countdown before the first moves, the two have not yet been looking at the same time.
  if (game.moves.length < 2) return "Your opponent is away. No clock is running.";
  if (!game.present[opponentOf(own)])
    return "Your opponent is away, and loses after a day without a move.";
  return stake ? describeStake(stake) : null;
}

function describeStake({ win, short_win, loss }: Stake): string {
  const caveat = short_win === win ? "" : " (0 if under 25 moves)";
  return `Win ${formatChange(win)}${caveat}, loss ${formatChange(loss)}.`;
}
