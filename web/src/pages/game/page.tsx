import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useFeed } from "../../game/feed";
import { colorOf } from "../../game/state";
import { isCorrespondence } from "../../game/time";
import { connection, me } from "../../net/session";
import { t } from "../../settings/language";
import { onDemand, partOnDemand } from "../../shell/on-demand";
import { DeadEnd, Loading } from "../../shell/page";
import { GameView } from "./view";

const CorrespondenceView = onDemand(
  async () => (await import("../../correspondence/view")).CorrespondenceView,
);
const EventLine = partOnDemand(async () => (await import("./event")).EventLine);
const ClassLine = partOnDemand(async () => (await import("../classes/game")).ClassLine);

export function GamePage({ id }: { id: string }): VNode {
  const feed = useFeed(id, false);
  const fromClass = useLocation().query.class;
  const [state, failure] = [feed.state.value, feed.failure.value];
  if (failure) return <DeadEnd title={t().game.notFound}>{failure}</DeadEnd>;
  if (state) {
    const own = colorOf(state.game, me.value);
    return (
      <>
        {fromClass ? (
          <div class="event-strip">
            <ClassLine game={state.game} id={fromClass} />
          </div>
        ) : (
          state.game.in_tournament && (
            <nav class="event-strip" aria-label={t().game.tournament}>
              <EventLine key={id} game={state.game} />
            </nav>
          )
        )}
        {own && isCorrespondence(state.game.clock) ? (
          <CorrespondenceView key={id} feed={feed} state={state} own={own} />
        ) : (
          <GameView key={id} feed={feed} state={state} />
        )}
      </>
    );
  }
  const away = connection.state.value === "reconnecting";
  return <Loading problem={away ? t().shell.unreachable : undefined} />;
}
