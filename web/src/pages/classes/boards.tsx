import { formatList } from "../../settings/formats";
import "../../styles/classes.css";
import type { VNode } from "preact";
import { classTexts } from "../../classes/texts";
import { isRefusal, Refused } from "../../club/refused";
import { useFeed } from "../../game/feed";
import { usePolled } from "../../net/polling";
import type { Class, GameId, PlayerId } from "../../protocol";
import { useTitle } from "../../shell/page";
import { ClassGameCard } from "./game";
import { PairForm } from "./play";

const REFRESH_MS = 3000;
/** A socket can watch 64 games, and the header may need some for the teacher's own. */
const MOST_BOARDS = 60;
/** A finished game stays, with its result, until its players have new ones. */
const latest = new Map<PlayerId, GameId>();

export function BoardsPage({ id }: { id: string }): VNode {
  return <Boards key={id} id={id} />;
}

function Boards({ id }: { id: string }): VNode {
  const words = classTexts().boards;
  useTitle(words.title);
  const { data: group, error } = usePolled<Class>(`classes/${encodeURIComponent(id)}`, REFRESH_MS);
  if (!group || isRefusal(error)) return <Refused title={words.title} error={error} />;
  for (const { player, playing } of group.pupils) if (playing) latest.set(player.id, playing);
  const games = [...new Set(group.pupils.flatMap(({ player }) => latest.get(player.id) ?? []))];
  const free = group.pupils.filter(({ online, playing }) => online && !playing);
  return (
    <main class="wide manage">
      <div class="row spread boards-heading">
        <div>
          <a class="fine" href={`/classes/${id}`}>
            <bdi>{group.name}</bdi>
          </a>
          <h1>{words.title}</h1>
        </div>
        <PairForm id={id} />
      </div>
      {free.length > 0 && (
        <p class="muted">{words.free(formatList(free.map((pupil) => pupil.real_name)))}</p>
      )}
      {games.length === 0 && <p class="card muted">{words.empty}</p>}
      <div class="game-grid class-boards">
        {games.slice(0, MOST_BOARDS).map((game) => (
          <ClassBoard key={game} id={game} group={group} />
        ))}
      </div>
      {games.length > MOST_BOARDS && <p class="muted">{words.more(games.length - MOST_BOARDS)}</p>}
    </main>
  );
}

function ClassBoard({ id, group }: { id: GameId; group: Class }): VNode | null {
  const game = useFeed(id, true).state.value?.game;
  return game ? <ClassGameCard game={game} group={group} /> : null;
}
