import { InviteFromHere } from "./invite-from-here";
import "../../styles/study.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import type { Scene } from "../../board/scene";
import { winningPath } from "../../board/winning-path";
import { api, type RequestError } from "../../net/api";
import type { Cell, Evaluation, Exports } from "../../protocol";
import { t } from "../../settings/language";
import { remembered } from "../../settings/remembered";
import { announce } from "../../shell/announcer";
import { useTitle } from "../../shell/page";
import { playSound } from "../../shell/sound";
import { ExportSheet } from "../../study/export-sheet";
import { ChanceBar, ConnectionWords, describeChance, Toggle } from "../../study/findings";
import { linkTo } from "../../study/link";
import { heatMap, stack, webOf } from "../../study/overlays";
import { studyTexts } from "../../study/texts";
import {
  isOnMainLine,
  makeMainLine,
  playMove,
  removeBranch,
  type Study,
  setStone,
  situationOf,
} from "../../study/tree";
import { type Answer, useAnswer } from "../../study/use-answer";
import { BoardTools, type Tool } from "./board-tools";
import { useImporter } from "./importing";
import { RecordFacts } from "./record-facts";
import { explainRefusal } from "./record-words";
import { type StudyState, useStudy } from "./use-study";
import { Steppers, Variations } from "./variations";

const shown = remembered("study", { engine: true, connections: false, numbers: false });

export function StudyPage(): VNode {
  const words = studyTexts().study;
  useTitle(words.title);
  const state = useStudy();
  const { study, change } = state;
  const importer = useImporter(change);
  const [tool, setTool] = useState<Tool>("play");
  const [picture, setPicture] = useState<string | null>(null);

  const now = situationOf(study);
  const { size, stones, turn } = now;
  const path = winningPath(stones, "black", size) ?? winningPath(stones, "white", size);
  const evaluation = useAnswer("evaluation", shown.value.engine ? now : null);
  const connections = useAnswer("connections", shown.value.connections ? now : null);
  const numbers = Object.fromEntries([...now.numbers].map(([cell, move]) => [cell, `${move}`]));
  const mover = path ? undefined : turn;
  const scene: Scene = {
    size,
    stones,
    path,
    coordinates: true,
    last: now.last,
    playAs: { play: mover, black: "black" as const, white: "white" as const, erase: turn }[tool],
    editing: tool !== "play",
    ...stack(
      connections.data && webOf(connections.data),
      evaluation.data && !connections.data?.decision && heatMap(evaluation.data, turn),
      shown.value.numbers && { labels: numbers },
    ),
  };

  function press(cell: Cell): void {
    if (tool === "play") {
      change(playMove(study, turn, cell));
      announce(t().board.played(turn, cell));
      playSound("stone");
    } else if (tool !== "erase" || stones.has(cell)) {
      const stone = tool === "erase" || stones.get(cell) === tool ? null : tool;
      change(setStone(study, cell, stone));
      announce(`${cell}, ${stone ? t().colors[stone] : t().board.empty}`);
    }
  }

  const comment = study.record.nodes[study.node]?.comment;
  return (
    <main class={importer.dropping ? "desk study dropping" : "desk study"}>
      <Board scene={scene} label={t().board.withStones(stones.size)} instant onPlay={press} />
      <div class="panel">
        <div class="row heading">
          <h1>{words.title}</h1>
          <button type="button" class="button small" onClick={importer.open}>
            {studyTexts().records.import}
          </button>
          <button
            type="button"
            class="button small"
            onClick={() => setPicture(document.querySelector("canvas")?.toDataURL() ?? "")}
          >
            {studyTexts().records.export}
          </button>
        </div>
        <RecordFacts info={study.record.info} importer={importer} />
        <section class="card findings" aria-label={words.shown.engine}>
          <div class="toggles">
            {(["engine", "connections", "numbers"] as const).map((name) => (
              <Toggle
                key={name}
                on={shown.value[name]}
                onChange={(on) => {
                  shown.value = { ...shown.value, [name]: on };
                }}
              >
                {words.shown[name]}
              </Toggle>
            ))}
          </div>
          {shown.value.engine && <EngineWords {...evaluation} />}
          {shown.value.connections && !(connections.error && evaluation.error) && (
            <ConnectionWords {...connections} />
          )}
        </section>
        <div class="moves">
          <Variations study={study} onChange={change} />
          {comment && (
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls
            <p class="comment" dir="auto" tabIndex={0}>
              {comment}
            </p>
          )}
          <Edits {...state} />
          <Steppers study={study} onChange={change} />
        </div>
        <BoardTools study={study} turn={turn} tool={tool} onTool={setTool} onChange={change} />
        {!path && <InviteFromHere situation={now} />}
      </div>
      {importer.dropping && <p class="drop-here">{studyTexts().records.drop}</p>}
      {importer.sheet}
      {picture !== null && (
        <ExportSheet
          name="hex-study"
          link={linkTo(study)}
          picture={picture}
          load={() => exportsOf(study)}
          onClose={() => setPicture(null)}
        />
      )}
    </main>
  );
}

/** SGF holds the whole tree as it is. The link and the list hold one line: the one on the board. */
async function exportsOf(study: Study): Promise<Exports> {
  const write = ({ record }: Study): Promise<Exports> =>
    api<Exports>("records/write", "POST", record).catch((error: RequestError) => {
      throw Object.assign(error, { message: explainRefusal(error) });
    });
  const whole = await write(study);
  return isOnMainLine(study) ? whole : { ...(await write(makeMainLine(study))), sgf: whole.sgf };
}

function EngineWords({ data, error }: Answer<Evaluation>): VNode {
  if (error) return <p class="warning fine">{error.message}</p>;
  return (
    <>
      <ChanceBar blackChance={data?.black_chance} />
      <p class="evaluation">
        <strong>{data ? describeChance(data.black_chance) : studyTexts().study.thinking}</strong>
        <span class="muted">{data?.line.join(" ")}</span>
      </p>
    </>
  );
}

function Edits({ study, change, undo }: StudyState): VNode {
  const words = studyTexts().study;
  return (
    <div class="edits">
      <button
        type="button"
        disabled={isOnMainLine(study)}
        onClick={() => change(makeMainLine(study))}
      >
        {words.promote}
      </button>
      <button type="button" disabled={study.node === 0} onClick={() => change(removeBranch(study))}>
        {words.remove}
      </button>
      <button type="button" disabled={!undo} onClick={undo}>
        {words.undo}
      </button>
    </div>
  );
}
