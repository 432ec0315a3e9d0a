/** The study board with its panel, for saved and unsaved work alike. */

import "../../styles/study.css";
import "../../styles/review.css";
import "../../styles/study-tabs.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../../board/board";
import type { Scene } from "../../board/scene";
import { winningPath } from "../../board/winning-path";
import type { Cell } from "../../protocol";
import { t } from "../../settings/language";
import { announce } from "../../shell/announcer";
import { playSound } from "../../shell/sound";
import { withMarks } from "../../study/figures";
import { marksOf, nextLabel, toggleMark } from "../../study/marks";
import { studyTexts } from "../../study/texts";
import { playMove, type Study, setStone, situationOf } from "../../study/tree";
import { BoardTools, type Tool } from "./board-tools";
import { Edits } from "./edits";
import { EngineCard, useFindings } from "./engine-card";
import { ExplorerTab, useExplorer } from "./explorer";
import { ExportButton } from "./exporting";
import { useImporter } from "./importing";
import { InviteFromHere } from "./invite-from-here";
import { ReviewTab, useLineReview } from "./line-review";
import { Notes } from "./notes";
import { RecordFacts } from "./record-facts";
import { type Tab, Tabs } from "./tabs";
import { analysisTexts } from "./texts";
import type { StudyState } from "./use-undoable";
import { Steppers, Variations } from "./variations";

interface Props {
  state: StudyState;
  /** The name of exported files. */
  name: string;
  firstTab: Tab;
  /** The button that saves. */
  action: VNode;
  onImport: (study: Study) => void;
  /** What stands under the heading. */
  children: ComponentChildren;
}

export function Desk({ state, name, firstTab, action, onImport, children }: Props): VNode {
  const { study, change } = state;
  const importer = useImporter(onImport);
  const [tab, setTab] = useState(firstTab);
  const [tool, setTool] = useState<Tool>("play");
  const [label, setLabel] = useState("");

  const [now, marks] = [situationOf(study), marksOf(study)];
  const { size, stones, turn } = now;
  const path = winningPath(stones, "black", size) ?? winningPath(stones, "white", size);
  const findings = useFindings(now);
  const explorer = useExplorer(tab === "openings" ? study : null);
  const review = useLineReview(state, now);
  const reason = tab === "review" ? review.layer : undefined;
  const scene: Scene = {
    size,
    stones,
    path,
    coordinates: true,
    last: now.last,
    playAs:
      tool === "black" || tool === "white" ? tool : tool === "play" && !path ? turn : undefined,
    editing: tool !== "play",
    ...(reason ?? explorer.layer ?? findings.layer),
  };

  function play(cell: Cell): void {
    change(playMove(study, turn, cell));
    announce(t().board.played(turn, cell));
    playSound("stone");
  }

  function press(cell: Cell): void {
    if (tool === "play") {
      play(cell);
    } else if (tool === "black" || tool === "white" || tool === "erase") {
      if (tool === "erase" && !stones.has(cell)) return;
      const stone = tool === "erase" || stones.get(cell) === tool ? null : tool;
      change(setStone(study, cell, stone));
      announce(`${cell}, ${stone ? t().colors[stone] : t().board.empty}`);
    } else {
      const next = toggleMark(study, cell, tool, nextLabel(marks, label));
      const [{ shapes, labels }, words] = [marksOf(next), analysisTexts().notes];
      change(next);
      announce(
        `${cell}, ${labels.get(cell) ?? (shapes.has(cell) ? words.marks[tool] : words.unmarked)}`,
      );
    }
  }

  const comment = tab !== "notes" && study.record.nodes[study.node]?.comment;
  return (
    <main class={importer.dropping ? "desk study dropping" : "desk study"}>
      <Board
        scene={reason ? scene : withMarks(scene, marks, analysisTexts().notes.marks)}
        label={t().board.withStones(stones.size)}
        instant
        onPlay={press}
      />
      <div class="panel">
        <div class="row heading">
          <h1>{studyTexts().study.title}</h1>
          <button type="button" class="button small" onClick={importer.open}>
            {studyTexts().records.import}
          </button>
          <ExportButton study={study} name={name} />
          {action}
        </div>
        {children}
        <RecordFacts info={study.record.info} importer={importer} />
        <EngineCard findings={findings} />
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
        <Tabs
          tab={tab}
          onTab={(next) => {
            setTab(next);
            setTool("play");
          }}
        >
          {tab === "board" && (
            <>
              <BoardTools
                study={study}
                turn={turn}
                tool={tool}
                onTool={setTool}
                onChange={change}
              />
              {!path && <InviteFromHere situation={now} />}
            </>
          )}
          {tab === "notes" && (
            <Notes state={state} tool={tool} onTool={setTool} label={label} onLabel={setLabel} />
          )}
          {tab === "review" && <ReviewTab study={study} review={review} />}
          {tab === "openings" && <ExplorerTab explorer={explorer} onPlay={play} />}
        </Tabs>
      </div>
      {importer.dropping && <p class="drop-here">{studyTexts().records.drop}</p>}
      {importer.sheet}
    </main>
  );
}
