import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { opponentOf } from "../../board/cells";
import { botOf, canMove, countdown, type GameState } from "../../game/state";
import { useNow } from "../../game/use-now";
import { botOptions } from "../../lobby/options";
import { request } from "../../lobby/requests";
import { connection, site } from "../../net/session";
import type { ClientMessage, Color, Game } from "../../protocol";
import { notify } from "../../shell/notices";

/** What the viewer can do. A spectator gets no player's controls. */
export function Actions({ state, own }: { state: GameState; own: Color | null }): VNode {
  const { game } = state;
  useRematchOffer(game, own);
  return (
    <div class="actions" onClickCapture={ignoreSecondClick}>
      {own && !game.result && <InPlay state={state} own={own} />}
      {own && game.result && !game.rematch && <Afterwards game={game} own={own} />}
      {game.rematch && (
        <a class="button" href={`/game/${game.rematch}`}>
          See rematch
        </a>
      )}
      {game.result && !(own && game.rematch_offer) && (
        <a class="button" href="/">
          New game
        </a>
      )}
    </div>
  );
}

/** These buttons take each other's places, so the second half of a double click would hit another. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail !== 2) return;
  event.stopPropagation();
  event.preventDefault();
}

/** Follows up the player's own offer, even after a reconnect: into the rematch, or with word of its end. */
function useRematchOffer(game: Game, own: Color | null): void {
  const { route } = useLocation();
  const offered = useRef(false);
  useEffect(() => {
    if (offered.current && game.rematch && !document.hidden && location.pathname.endsWith(game.id))
      route(`/game/${game.rematch}`);
    else if (offered.current && !game.rematch_offer && !game.rematch) notify("The rematch is off.");
    offered.current = own !== null && game.rematch_offer === own;
  }, [game.rematch_offer, game.rematch]);
}

function InPlay({ state, own }: { state: GameState; own: Color }): VNode {
  const { id: game, moves, seq, claim_in_ms } = state.game;
  const [resigning, setResigning] = useState(false);
  const claimable = countdown(state, claim_in_ms[own], useNow(claim_in_ms[own] !== null)) === 0;
  const hasMoved = moves.length > (own === "black" ? 0 : 1);

  if (resigning) {
    return (
      <>
        <Send message={{ type: "resign", game }} look="danger">
          Yes, resign
        </Send>
        <button type="button" class="button" onClick={() => setResigning(false)}>
          Play on
        </button>
      </>
    );
  }
  return (
    <>
      {botOf(state.game) && (
        <>
          <Send message={{ type: "undo", game, seq }} disabled={!hasMoved || !!state.pending}>
            Undo
          </Send>
          <Send message={{ type: "hint", game }} disabled={!canMove(state, own) || !!state.hint}>
            Hint
          </Send>
        </>
      )}
      {claimable && (
        <Send message={{ type: "claim_win", game }} look="primary">
          Claim win
        </Send>
      )}
      {moves.length < 2 ? (
        <Send message={{ type: "abort", game }}>Abort</Send>
      ) : (
        <button type="button" class="button" onClick={() => setResigning(true)}>
          Resign
        </button>
      )}
    </>
  );
}

function Afterwards({ game, own }: { game: Game; own: Color }): VNode {
  const [offer, withdraw] = [
    { type: "rematch", game: game.id },
    { type: "cancel_rematch", game: game.id },
  ] as const;
  if (game.rematch_offer === own) return <Send message={withdraw}>Withdraw offer</Send>;
  if (game.rematch_offer) {
    return (
      <>
        <Send message={offer} look="primary beckon">
          Accept
        </Send>
        <Send message={withdraw}>Decline</Send>
      </>
    );
  }

  const beaten = game.result?.winner === own ? game[opponentOf(own)].level : undefined;
  const next = beaten && site.value?.levels.find(({ level }) => level === beaten + 1);
  if (!next) {
    return (
      <Send message={offer} look="primary">
        {game.ranked ? "Casual rematch" : "Rematch"}
      </Send>
    );
  }
  const stepUp = (): void => {
    botOptions.value = { ...botOptions.value, level: next.level };
    request({ type: "play_bot", level: next.level, color: own, clock: game.clock });
  };
  return (
    <>
      <button type="button" class="button primary" title={next.description} onClick={stepUp}>
        Try level {next.level}
      </button>
      <Send message={offer}>Rematch</Send>
    </>
  );
}

interface SendProps {
  message: ClientMessage;
  look?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

function Send({ message, look = "", disabled = false, children }: SendProps): VNode {
  return (
    <button
      type="button"
      class={`button ${look}`}
      disabled={disabled || connection.state.value !== "open"}
      onClick={() => connection.send(message)}
    >
      {children}
    </button>
  );
}
