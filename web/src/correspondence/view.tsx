/** A correspondence game as its players see it. It is fetched only for them. */

import "../styles/correspondence.css";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Feed } from "../game/feed";
import { type GameState, shownMoves } from "../game/state";
import type { Cursor } from "../pages/game/cursor";
import { GameView, type Parts } from "../pages/game/view";
import type { Cell, Color } from "../protocol";
import { announce } from "../shell/announcer";
import { Icon } from "../shell/icon";
import { type Line, startsWith } from "./lines";
import { LinesSheet } from "./lines-sheet";
import { toolTexts } from "./texts";
import { movesOf } from "./trial";
import { trialParts } from "./trial-parts";
import { useConfirmation } from "./use-confirmation";
import { useLines } from "./use-lines";

interface Props {
  feed: Feed;
  state: GameState;
  own: Color;
}

export function CorrespondenceView({ feed, state, own }: Props): VNode {
  const [trying, setTrying] = useState(false);
  const [trial, setTrial] = useState<Line>([]);
  const [listing, setListing] = useState(false);
  const confirmation = useConfirmation(feed, state, own);
  const stored = useLines(state, own);
  useLayoutEffect(() => setListing(false), [stored.open]);
  const [words, played] = [toolTexts(), shownMoves(state)];
  const moves = trying ? movesOf(trial, played) : undefined;

  function start(from: Line): void {
    confirmation.ask(null);
    feed.cancelPremove();
    setListing(false);
    setTrial(from);
    setTrying(true);
    announce(`${words.trial.title}. ${words.trial.steps.explore}`);
  }

  function adapt(usual: Parts, cursor: Cursor): Parts {
    const toEnd = (): void => cursor.goTo(Number.POSITIVE_INFINITY);
    function onChange(next: Line): void {
      setTrial(next);
      toEnd();
    }
    function stop(): void {
      setTrying(false);
      onChange([]);
    }
    /** The trial is kept, so that the rest of its line can be saved once the move is made. */
    function onChoose(cell: Cell): void {
      setTrying(false);
      toEnd();
      confirmation.ask(cell);
    }
    function onTry(line: Line): void {
      start([...played, ...line]);
      toEnd();
    }
    const parts = moves
      ? trialParts(usual, { state, own, moves, cursor, stored, onChange, onChoose })
      : confirmation.adapt(usual);
    const corner = (
      <>
        <button
          type="button"
          class={trying ? "button small primary try-moves" : "button small try-moves"}
          onClick={() => (trying ? stop() : start(startsWith(trial, played) ? trial : []))}
        >
          <Icon name={trying ? "close" : "edit"} />
          {trying ? words.trial.stop : words.trial.start}
        </button>
        {stored.open && (
          <button type="button" class="button small conditional" onClick={() => setListing(true)}>
            {words.lines.button(stored.lines.length)}
          </button>
        )}
        {listing && <LinesSheet stored={stored} onTry={onTry} onClose={() => setListing(false)} />}
      </>
    );
    return { ...parts, corner };
  }

  const tools = state.game.result ? {} : { line: moves, adapt };
  return <GameView feed={feed} state={state} {...tools} />;
}
