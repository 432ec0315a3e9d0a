import "../../styles/study.css";
import "../../styles/puzzles.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { usePolled } from "../../net/polling";
import type { Puzzle, PuzzlesToday, PuzzleTheme } from "../../protocol";
import { t } from "../../settings/language";
import { DeadEnd, Loading } from "../../shell/page";
import { studyTexts } from "../../study/texts";
import { queryOf, type Wish } from "./links";
import { Overview } from "./overview";
import { Solving } from "./solving";

/** The overview, or with an `id` one puzzle. `daily` stands for today's, and `next` for one that fits. */
export function PuzzlesPage({ id }: { id?: string }): VNode {
  const { query } = useLocation();
  const theme = Object.keys(studyTexts().puzzles.themes).find(
    (name): name is PuzzleTheme => name === query.theme,
  );
  if (!id) return <Overview />;
  if (id === "next") return <ToNext theme={theme} after={Number(query.after)} />;
  return <WithStanding key={id} id={id} theme={theme} />;
}

function ToNext(wish: Wish): VNode {
  const { route } = useLocation();
  const { data, error } = usePolled<Puzzle>(`puzzles/next${queryOf(wish)}`);
  useEffect(() => {
    if (data) route(`/puzzles/${data.id}${queryOf({ theme: wish.theme })}`, true);
  }, [data]);
  return <Loading problem={error?.message} />;
}

interface Props {
  id: string;
  /** The theme that the player is practising. */
  theme: PuzzleTheme | undefined;
}

function WithStanding({ id, theme }: Props): VNode {
  const { data: today, error } = usePolled<PuzzlesToday>("puzzles/today");
  if (!today) return <Loading problem={error?.message} />;
  const wanted = id === "daily" ? `${today.daily}` : id;
  return <OnePuzzle key={wanted} id={wanted} theme={theme} today={today} />;
}

function OnePuzzle({ id, theme, today }: Props & { today: PuzzlesToday }): VNode {
  const { data, error } = usePolled<Puzzle>(`puzzles/${encodeURIComponent(id)}`);
  if (data) return <Solving puzzle={data} today={today} theme={theme} />;
  if (error?.code !== "unknown_puzzle") return <Loading problem={error?.message} />;
  const words = studyTexts().puzzles;
  const back = (
    <a class="button primary" href="/puzzles">
      {words.all}
    </a>
  );
  return (
    <DeadEnd title={words.notFound} action={back}>
      {t().shell.nothingHere}
    </DeadEnd>
  );
}
