/** Two people at one device. The server never hears of this game, so it works offline. */

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import { colorAtPly, SIZE, stonesAfter } from "../../board/cells";
import { winningPath } from "../../board/winning-path";
import { describeOutcome, edgesOf } from "../../game/words";
import type { Cell, Color, Outcome } from "../../protocol";
import { t } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { useCursor } from "../game/cursor";
import { useMoveNews } from "../game/news";
import { Seat } from "../game/player-card";
import { StatusLine } from "../game/status-line";
import { Table } from "../game/table";
import { AskFirst, Tool } from "../game/tool";

const game = remembered<{ moves: Cell[] }>("local", { moves: [] });

function setMoves(moves: Cell[]): void {
  game.value = { moves };
}

export function LocalPage(): VNode {
  const { moves } = game.value;
  const [mover, moved] = [colorAtPly(moves.length), colorAtPly(moves.length + 1)];
  const path = winningPath(stonesAfter(moves), moved, SIZE);
  const result: Outcome | null = path && { winner: moved, reason: "connection" };
  useMoveNews(moves, null, result);
  const [preview, setPreview] = useState<Cell | null>(null);
  const cursor = useCursor(moves.length, true);
  const shown = moves.slice(0, cursor.ply);
  const atPresent = shown.length === moves.length;
  const advice = atPresent ? t().status.join(edgesOf(mover)) : t().status.browsing;
  const verdict = result
    ? describeOutcome(result, null)
    : {
        headline: t().status.toMove(mover),
        detail: preview ? t().board.tapAgain(preview) : advice,
      };

  const seat = (color: Color, place: "near" | "far"): VNode => (
    <Seat color={color} place={place} active={!result && mover === color}>
      <span class="who player-name">
        <span class={`stone ${color}`} />
        {t().colors[color]}
      </span>
      <span class="role">{edgesOf(color)}</span>
    </Seat>
  );
  return (
    <Table
      title={t().local.title}
      moves={moves}
      cursor={cursor}
      over={result !== null}
      status={<StatusLine {...verdict} urgent={false} />}
      actions={<Actions moves={moves} over={result !== null} />}
      facts={<span>{t().local.note}</span>}
    >
      <Board
        scene={{
          size: SIZE,
          coordinates: true,
          stones: stonesAfter(shown),
          last: shown.at(-1),
          path: atPresent ? path : null,
          playAs: atPresent && !result ? mover : undefined,
        }}
        label={t().board.withStones(shown.length)}
        summoned
        onPlay={(cell) => setMoves([...moves, cell])}
        onPreview={setPreview}
        onCancel={() => result || cursor.goTo(moves.length)}
      />
      {seat("white", "far")}
      {seat("black", "near")}
    </Table>
  );
}

function Actions({ moves, over }: { moves: Cell[]; over: boolean }): VNode {
  const words = t().actions;
  const undo = (
    <Tool
      icon={over ? undefined : "undo"}
      disabled={moves.length === 0}
      onClick={() => setMoves(moves.slice(0, -1))}
    >
      {words.undo}
    </Tool>
  );
  const restart = (): void => setMoves([]);
  if (over) {
    return (
      <>
        <Tool look="primary" onClick={restart}>
          {words.newGame}
        </Tool>
        {undo}
      </>
    );
  }
  return (
    <AskFirst icon="first" text={words.newGame} confirm={t().local.startOver} onConfirm={restart}>
      {undo}
    </AskFirst>
  );
}
