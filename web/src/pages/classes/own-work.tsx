import type { VNode } from "preact";
import { classTexts } from "../../classes/texts";
import { workDone } from "../../classes/work";
import { Card } from "../../club/fields";
import type { OwnClass } from "../../protocol";
import { prose } from "../../settings/prose";
import { Icon } from "../../shell/icon";
import { lessonTitles } from "../learn/titles";

export function OwnWork({ group }: { group: OwnClass }): VNode {
  const [words, { progress }] = [classTexts().own, group];
  const { done, total } = workDone(group, progress);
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
    <Card title={words.work}>
      <p class="muted fine">
        {done < total ? words.done(done, total) : words[total > 0 ? "allDone" : "noWork"]}
      </p>
      {total > 0 && (
        <div class="tasks">
          {group.lessons.map((id) =>
            task(`/learn/${id}`, titles[id] ?? id, progress.lessons.includes(id)),
          )}
          {group.puzzles.map((id, index) =>
            task(
              `/puzzles/${id}`,
              words.puzzle(index + 1),
              progress.set_puzzles_solved.includes(id),
            ),
          )}
        </div>
      )}
    </Card>
  );
}
