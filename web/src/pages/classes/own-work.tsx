import type { VNode } from "preact";
import { classTexts } from "../../classes/texts";
import { workDone } from "../../classes/work";
import { Card } from "../../club/fields";
import type { ClassSummary, OwnClass, PupilProgress } from "../../protocol";
import { prose } from "../../settings/prose";
import { Icon } from "../../shell/icon";
import { lessonTitles } from "../learn/titles";

export function OwnWork({ group }: { group: OwnClass }): VNode {
  const words = classTexts().own;
  const { done, total } = workDone(group, group.progress);
  return (
    <Card title={words.work}>
      <p class="muted fine">
        {done < total ? words.done(done, total) : words[total > 0 ? "allDone" : "noWork"]}
      </p>
      <Tasks set={group} progress={group.progress} />
    </Card>
  );
}

/** The set work, with a tick on what one pupil has done. */
export function Tasks({
  set,
  progress,
}: {
  set: ClassSummary;
  progress: PupilProgress;
}): VNode | null {
  if (workDone(set, progress).total === 0) return null;
  const titles: Record<string, string> = lessonTitles();
  const task = (href: string, text: string, isDone: boolean): VNode => (
    <a
      key={href}
      href={href}
      class={isDone ? "task done" : "task"}
      aria-label={isDone ? `${text}, ${prose().learn.done}` : undefined}
    >
      <span class="box">{isDone && <Icon name="check" />}</span>
      {text}
    </a>
  );
  return (
    <div class="tasks">
      {set.lessons.map((id) =>
        task(`/learn/${id}`, titles[id] ?? id, progress.lessons.includes(id)),
      )}
      {set.puzzles.map((id, index) =>
        task(
          `/puzzles/${id}`,
          classTexts().own.puzzle(index + 1),
          progress.set_puzzles_solved.includes(id),
        ),
      )}
    </div>
  );
}
