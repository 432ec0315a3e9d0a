import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { opponentOf } from "../../board/cells";
import {
  botOf,
  canMove,
  colorOf,
  countdown,
  type GameState,
  isDeleted,
  rematchOfferIn,
  toMove,
} from "../../game/state";
import { isCorrespondence } from "../../game/time";
import { useNow } from "../../game/use-now";
import { botOptions } from "../../lobby/options";
import { request } from "../../lobby/requests";
import { waitingTurns } from "../../lobby/turns";
import { connection, requireConnection, signedOut, site } from "../../net/session";
import type { BotLevel, Color, ErrorCode, Game } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { notify } from "../../shell/notices";
import { partOnDemand } from "../../shell/on-demand";
import { Courtesies } from "./courtesies";
import { AskFirst, Send, Tool } from "./tool";

const BackToEvent = partOnDemand(async () => (await import("./event")).BackToEvent);

/** What the viewer can do. A spectator gets no player's controls. */
export function Actions({ state, own }: { state: GameState; own: Color | null }): VNode {
  const { game } = state;
  useRematchOffer(game, own);
  const singleGameOver = game.result && !game.in_tournament;
  return (
    <>
      {own && !game.result && <InPlay state={state} own={own} />}
      {!game.result && colorOf(game, signedOut.value?.player ?? null) && (
        <a class="button primary" href={`/sign-in?game=${game.id}`}>
          {t().entry.signIn}
        </a>
      )}
      {game.result && game.in_tournament && <BackToEvent game={game} />}
      {own && singleGameOver && !game.rematch && <Afterwards game={game} own={own} />}
      {game.rematch && (
        <a class="button" href={`/game/${game.rematch}`}>
          {t().actions.seeRematch}
        </a>
      )}
      {game.result && !(game.in_tournament && game.moves.length < 2) && (
        <a class="button" href={`/game/${game.id}/review`}>
          {t().actions.review}
        </a>
      )}
      {singleGameOver && !(own && (rematchOfferIn(game) || nextLevel(game, own))) && (
        <a class="button" href="/">
          {t().actions.newGame}
        </a>
      )}
    </>
  );
}

/** Follows up the player's own offer, even after a reconnect: into the rematch, or with word of its end. */
function useRematchOffer(game: Game, own: Color | null): void {
  const { route } = useLocation();
  const offered = useRef(false);
  useEffect(() => {
    if (offered.current && game.rematch && !document.hidden && location.pathname.endsWith(game.id))
      route(`/game/${game.rematch}`);
    else if (offered.current && !game.rematch_offer && !game.rematch) notify(t().game.rematchOff);
    offered.current = own !== null && game.rematch_offer === own;
  }, [game.rematch_offer, game.rematch]);
}

function InPlay({ state, own }: { state: GameState; own: Color }): VNode {
  const [{ id: game, moves, seq, claim_in_ms }, words] = [state.game, t().actions];
  const claimable = countdown(state, claim_in_ms[own], useNow(claim_in_ms[own] !== null)) === 0;
  const canUndo = moves.length > (own === "black" ? 0 : 1) && !state.pending;
  if (state.game.takeback_asked_by === opponentOf(own)) {
    return (
      <>
        <Send message={{ type: "accept_takeback", game }} look="primary beckon">
          {words.accept}
        </Send>
        <Send message={{ type: "cancel_takeback", game }}>{words.decline}</Send>
      </>
    );
  }
  const informal = !state.game.in_tournament;
  const slow = isCorrespondence(state.game.clock);
  const next = slow && toMove(state.game) !== own && waitingTurns(`/game/${game}`)[0];
  const gift = !slow || (!next && moves.length >= 2);
  const others = (
    <>
      {informal && botOf(state.game) && (
        <>
          <Send icon="undo" message={{ type: "undo", game, seq }} disabled={!canUndo}>
            {words.undo}
          </Send>
          <Send icon="hint" message={{ type: "hint", game }} disabled={!canMove(state, own)}>
            {words.hint}
          </Send>
        </>
      )}
      {informal && !botOf(state.game) && !state.game.ranked && !claimable && (
        <Courtesies game={state.game} own={own} canUndo={canUndo} gift={gift} />
      )}
      {next && (
        <a
          class="button tool next"
          href={`/game/${next.id}`}
          aria-label={t().correspondence.nextGame}
        >
          <Icon name="next" />
          {words.next}
        </a>
      )}
      {claimable && (
        <Send message={{ type: "claim_win", game }} look="primary">
          {words.claim}
        </Send>
      )}
    </>
  );
  if (moves.length < 2) {
    if (!informal) return others;
    return (
      <>
        {others}
        <Send icon="close" message={{ type: "abort", game }}>
          {words.abort}
        </Send>
      </>
    );
  }
  function resign(): void {
    if (requireConnection()) connection.send({ type: "resign", game });
  }
  return (
    <AskFirst icon="flag" text={words.resign} confirm={words.reallyResign} onConfirm={resign}>
      {others}
    </AskFirst>
  );
}

/** The level above the one that the player has just beaten. */
function nextLevel(game: Game, own: Color): BotLevel | undefined {
  const beaten =
    game.result?.winner === own && !game.strength ? game[opponentOf(own)].level : undefined;
  return site.value?.levels.find(({ level }) => beaten && level === beaten + 1);
}

export function RematchAnswers({ game }: { game: string }): VNode {
  return (
    <>
      <Send message={{ type: "rematch", game }} look="primary beckon">
        {t().actions.accept}
      </Send>
      <Send message={{ type: "cancel_rematch", game }}>{t().actions.decline}</Send>
    </>
  );
}

/** The refusals of a rematch that a second press would only get again. */
const LASTING_REFUSALS: ErrorCode[] = ["blocked", "opponent_gone", "no_rematch"];

function useRematchRefused(game: string): boolean {
  const [refused, setRefused] = useState(false);
  useLayoutEffect(
    () =>
      connection.listen((message) => {
        if (message.type !== "error" || message.game !== game) return;
        if (LASTING_REFUSALS.includes(message.code)) setRefused(true);
      }),
    [game],
  );
  return refused;
}

function Afterwards({ game, own }: { game: Game; own: Color }): VNode | null {
  const words = t().actions;
  const refused = useRematchRefused(game.id);
  const [offer, withdraw] = [
    { type: "rematch", game: game.id },
    { type: "cancel_rematch", game: game.id },
  ] as const;
  if (isDeleted(game[opponentOf(own)])) return null;
  if (game.rematch_offer === own) return <Send message={withdraw}>{words.withdraw}</Send>;
  if (game.rematch_offer) return <RematchAnswers game={game.id} />;

  if (refused) return null;

  const next = nextLevel(game, own);
  if (!next) {
    return (
      <Send message={offer} look="primary">
        {game.ranked ? words.casualRematch : words.rematch}
      </Send>
    );
  }
  const stepUp = (): void => {
    botOptions.value = { ...botOptions.value, level: next.level, adaptive: false };
    request({ type: "play_bot", level: next.level, color: own, clock: game.clock });
  };
  return (
    <>
      <Tool look="primary" onClick={stepUp}>
        {words.tryLevel(next.level)}
      </Tool>
      <Send message={offer}>{words.rematch}</Send>
    </>
  );
}
