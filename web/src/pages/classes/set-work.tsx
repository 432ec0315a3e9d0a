import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classTexts } from "../../classes/texts";
import { Button, Card } from "../../club/fields";
import { usePolled, write } from "../../net/polling";
import type { Class, PuzzleList } from "../../protocol";
import { prose } from "../../settings/prose";
import { ConfirmSheet } from "../../shell/confirm-sheet";
import { studyTexts } from "../../study/texts";
import { EXERCISES } from "../learn/exercise";
import { lessonTitles } from "../learn/titles";
import { ofGrade } from "../puzzles/progress";
import { Tick } from "../tournaments/fields";
import { SmallPuzzles } from "./small-puzzles";

/** The server's. */
const MOST_PUZZLES = 50;

export function SetWork({ group }: { group: Class }): VNode {
  const words = classTexts().work;
  const [choosing, setChoosing] = useState(false);
  const { lessons, puzzles } = group;
  return (
    <Card title={words.title}>
      <p class="muted">
        {lessons.length + puzzles.length > 0
          ? words.summary(lessons.length, puzzles.length)
          : words.none}
      </p>
      <Button onClick={() => setChoosing(true)}>{words.choose}</Button>
      {choosing && <WorkSheet group={group} onClose={() => setChoosing(false)} />}
    </Card>
  );
}

function toggled<T>(list: T[], item: T): T[] {
  return list.includes(item) ? list.filter((other) => other !== item) : [...list, item];
}

function WorkSheet({ group, onClose }: { group: Class; onClose: () => void }): VNode {
  const words = classTexts().work;
  const [lessons, setLessons] = useState(group.lessons);
  const [puzzles, setPuzzles] = useState(group.puzzles);
  const { data: list } = usePolled<PuzzleList>("puzzles");
  const inOrder = EXERCISES.map(({ id }) => id).filter((id) => lessons.includes(id));
  return (
    <ConfirmSheet
      title={words.choose}
      action={words.set}
      run={() => write(`classes/${group.id}`, "PATCH", { lessons: inOrder, puzzles })}
      onClose={onClose}
    >
      <h3>{prose().learn.lessons}</h3>
      {EXERCISES.map(({ id }) => (
        <Tick
          key={id}
          label={lessonTitles()[id]}
          checked={lessons.includes(id)}
          onChange={() => setLessons(toggled(lessons, id))}
        />
      ))}
      <h3>{studyTexts().puzzles.title}</h3>
      {list && (
        <SmallPuzzles
          list={list}
          chosen={puzzles}
          isFull={puzzles.length >= MOST_PUZZLES}
          onToggle={(id) => setPuzzles((chosen) => toggled(chosen, id).slice(0, MOST_PUZZLES))}
        />
      )}
      {list &&
        studyTexts().puzzles.grades.map((grade, index) => (
          <details key={grade}>
            <summary>
              {grade}{" "}
              <span class="muted fine">
                {words.chosen(
                  ofGrade(list, index + 1).filter(({ id }) => puzzles.includes(id)).length,
                )}
              </span>
            </summary>
            <div class="puzzle-picks">
              {ofGrade(list, index + 1).map(({ id }, place) => (
                <button
                  key={id}
                  type="button"
                  class={puzzles.includes(id) ? "button primary" : "button"}
                  aria-pressed={puzzles.includes(id)}
                  disabled={puzzles.length >= MOST_PUZZLES && !puzzles.includes(id)}
                  onClick={() => setPuzzles(toggled(puzzles, id))}
                >
                  {place + 1}
                </button>
              ))}
            </div>
          </details>
        ))}
    </ConfirmSheet>
  );
}
