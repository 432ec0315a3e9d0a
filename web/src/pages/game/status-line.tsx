import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { opponentOf } from "../../board/cells";
import {
  botOf,
  colorOf,
  countdown,
  type GameState,
  playerAt,
  rematchOfferIn,
  toMove,
} from "../../game/state";
import { isCorrespondence, type Moment } from "../../game/time";
import { useNow } from "../../game/use-now";
import {
  describeOutcome,
  describePause,
  describeRematchOffer,
  describeStake,
  edgesOf,
  formatSpan,
  nameOf,
  type Verdict,
} from "../../game/words";
import { connection, signedOut } from "../../net/session";
import type { Cell, Color } from "../../protocol";
import { t } from "../../settings/language";
import { announce } from "../../shell/announcer";
import { useTitle, useTurnIcon } from "../../shell/page";

/** In plies. */
const STAKES_SHOWN_FOR = 6;

const SETTLE_MS = 400;

interface Props {
  state: GameState;
  own: Color | null;
  /** Whether an earlier position is on the board. */
  browsing: boolean;
  /** A move that waits to be confirmed. */
  preview: Cell | null;
}

/** The one thing that the viewer most needs to know, and a line more. */
export function StatusLine({ headline, detail, urgent }: Verdict & { urgent: boolean }): VNode {
  useTitle(headline);
  return (
    <div class={urgent ? "status urgent" : "status"}>
      <strong>{headline}</strong>
      <span>{detail}</span>
    </div>
  );
}

export function GameStatus(props: Props): VNode {
  const { state, own } = props;
  const { game } = state;
  const claiming = own !== null && game.claim_in_ms[own] !== null;
  const verdict = describe(props, useNow(claiming || game.abort_in_ms !== null));
  const latest = useRef(verdict);
  latest.current = verdict;
  const ownTurn = own !== null && toMove(game) === own && !state.pending;
  const asked =
    own !== null && (rematchOfferIn(game) ?? game.takeback_asked_by) === opponentOf(own);
  useTurnIcon(ownTurn || asked);
  // Moves and results are told as they come. This tells how things stand at first, and the rest.
  const counting = game.abort_in_ms !== null && ownTurn;
  useEffect(() => {
    // The players arrive a moment apart, and the first to do so should not hear that the other is away.
    const timer = setTimeout(() => {
      announce(latest.current.headline);
      if (latest.current.detail) announce(latest.current.detail);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [claiming && !game.result, game.paused, game.rematch_offer, game.takeback_asked_by]);
  useEffect(() => {
    if ((counting || state.hint || state.premove) && verdict.detail) announce(verdict.detail);
  }, [counting, state.hint, state.premove?.cell]);
  const won = own !== null && game.result?.winner === own;
  return <StatusLine {...verdict} urgent={ownTurn || asked || won} />;
}

function describe({ state, own, browsing, preview }: Props, at: Moment): Verdict {
  const [{ game, pending, premove, hint }, words] = [state, t().status];
  if (game.result) {
    const verdict = describeOutcome(game.result, own);
    if (!own || !rematchOfferIn(game)) return verdict;
    return { ...verdict, detail: describeRematchOffer(game, own) };
  }
  if (colorOf(game, signedOut.value?.player ?? null)) {
    return { headline: t().entry.signedOut, detail: words.signInToPlay };
  }
  if (connection.state.value !== "open" || state.outdated) {
    const detail = pending ? `${words.willBeSent} ${words.noTimeLost}` : words.noTimeLost;
    return { headline: t().shell.connection.reconnecting, detail };
  }
  const mover = toMove(game) ?? "black";
  // A holiday stops only the clock, and play goes on.
  if (game.paused && game.paused !== "holiday")
    return { headline: words.paused, detail: describePause(game, own) };
  if (own && game.takeback_asked_by === opponentOf(own)) {
    return { headline: words.takeback, detail: words.wantsTakeback };
  }
  const detail =
    (preview && t().board.tapAgain(preview)) ||
    (browsing && words.browsing) ||
    (premove && words.premove(premove.cell)) ||
    (own && game.takeback_asked_by && words.takebackAsked) ||
    notice(state, own, at);
  if (mover === own) {
    if (pending) return { headline: words.sending, detail: detail || "" };
    return {
      headline: words.yourTurn,
      detail: detail || (hint ? words.hint(hint) : words.join(edgesOf(own))),
    };
  }
  const player = playerAt(game, mover);
  const headline = player.kind === "bot" ? words.thinking(nameOf(player)) : words.toMove(mover);
  return { headline, detail: detail || (own ? "" : words.spectating) };
}

/** A holiday, a countdown, an absence, or at the start of a ranked game what it is worth. */
function notice(state: GameState, own: Color | null, at: Moment): string | null {
  const [{ game }, words] = [state, t().status];
  const abortIn = countdown(state, game.abort_in_ms, at);
  const atStake = own && game.moves.length < STAKES_SHOWN_FOR && game.stakes;
  const stake = atStake ? describeStake(atStake, own) : null;
  if (game.paused === "holiday") {
    return t().correspondence.holiday(toMove(game) === own ? null : toMove(game));
  }
  if (game.in_tournament && abortIn !== null) {
    const [mover, warning] = [toMove(game), words.forfeitIn(formatSpan(abortIn * 1000))];
    return mover && mover !== own ? `${t().colors[mover]} · ${warning}` : warning;
  }
  if (isCorrespondence(game.clock)) {
    if (abortIn !== null) return t().correspondence.firstMove(formatSpan(abortIn * 1000), stake);
    return stake && t().correspondence.stake(stake);
  }
  if (abortIn !== null) {
    return words.firstMove(
      abortIn,
      stake ?? (own && toMove(game) === own ? words.join(edgesOf(own)) : null),
    );
  }
  if (!own || botOf(game)) return null;
  const claimIn = countdown(state, game.claim_in_ms[own], at);
  if (claimIn !== null) return claimIn > 0 ? words.claimIn(claimIn) : words.left;
  // With no countdown before the first moves, the two have not yet been looking at the same time.
  if (game.moves.length < 2) return words.notArrived;
  return game.present[opponentOf(own)] ? stake : words.awayUntimed;
}
