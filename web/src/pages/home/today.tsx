import { lessonTitles } from "../learn/titles";
import "../../styles/lobby.css";
import type { VNode } from "preact";
import { dailyPuzzle, duePuzzles } from "../../lobby/daily";
import { lobbyTexts } from "../../lobby/texts";
import { usePolled } from "../../net/polling";
import type { PuzzlesToday } from "../../protocol";
import { Icon, type IconName } from "../../shell/icon";
import { EXERCISES } from "../learn/exercise";
import { useProgress } from "../learn/progress";

/** The next lesson, today's puzzle, and the puzzles from the player's own games that are due. */
export function Today(): VNode {
  const words = lobbyTexts().today;
  const { solved } = useProgress();
  const { data: puzzles } = usePolled<PuzzlesToday>("puzzles/today");
  const lesson = EXERCISES.find(({ id }) => !solved.includes(id));
  const daily = puzzles && dailyPuzzle(puzzles);
  const due = puzzles ? duePuzzles(puzzles) : [];
  const streak = puzzles?.streak ? words.streak(puzzles.streak) : "";
  const row = (href: string, icon: IconName, text: string, note: string): VNode => (
    <a href={href}>
      <Icon name={icon} />
      <strong>{text}</strong> <span class="muted fine">{note}</span>
      <Icon name="next" />
    </a>
  );
  return (
    <section class="card today" aria-label={words.title}>
      {lesson && row("/learn", "list", words.lesson, lessonTitles()[lesson.id])}
      {row(
        `/puzzles/${daily?.id ?? "daily"}`,
        daily?.solved ? "check" : "hint",
        daily?.solved ? words.puzzleSolved : words.puzzle,
        streak,
      )}
      {due.length > 0 && row(`/puzzles/${due[0]}`, "undo", words.own, words.due(due.length))}
    </section>
  );
}
