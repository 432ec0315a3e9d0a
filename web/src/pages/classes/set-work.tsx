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
import { ChosenPuzzles } from "./chosen-puzzles";
import { type Picks, SmallPuzzles } from "./small-puzzles";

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
  const picks: Picks = {
    chosen: puzzles,
    isFull: puzzles.length >= MOST_PUZZLES,
    onToggle: (id) => setPuzzles((chosen) => toggled(chosen, id).slice(0, MOST_PUZZLES)),
  };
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
        <>
          <SmallPuzzles list={list} {...picks} />
          {studyTexts().puzzles.grades.map((name, index) => (
            <Grade
              key={name}
              name={name}
              ids={ofGrade(list, index + 1).map(({ id }) => id)}
              {...picks}
            />
          ))}
        </>
      )}
    </ConfirmSheet>
  );
}

function Grade(props: Picks & { name: string; ids: number[] }): VNode {
  const { name, ids, chosen, isFull, onToggle } = props;
  const own = chosen.filter((id) => ids.includes(id));
  return (
    <details>
      <summary>
        {name} <span class="muted fine">{classTexts().work.chosen(own.length)}</span>
      </summary>
      <div class="puzzle-picks">
        {ids.map((id, place) => (
          <button
            key={id}
            type="button"
            class={own.includes(id) ? "button primary" : "button"}
            aria-pressed={own.includes(id)}
            disabled={isFull && !own.includes(id)}
            onClick={() => onToggle(id)}
          >
            {place + 1}
          </button>
        ))}
      </div>
      <ChosenPuzzles
        ids={own}
        nameOf={({ id }) => `${name} ${ids.indexOf(id) + 1}`}
        onRemove={onToggle}
      />
    </details>
  );
}
