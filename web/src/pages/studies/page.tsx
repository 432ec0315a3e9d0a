import "../../styles/library.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PlayerName } from "../../game/player-name";
import { formatDate } from "../../game/words";
import { usePolled } from "../../net/polling";
import { isPupil, me } from "../../net/session";
import type { StudySummary } from "../../protocol";
import { DeleteSheet } from "../../saved/delete-sheet";
import { draftOf } from "../../saved/drafts";
import { savedTexts } from "../../saved/texts";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { Loading, useTitle } from "../../shell/page";

export function StudiesPage(): VNode {
  const words = savedTexts().list;
  useTitle(words.title);
  if (!me.value) return <Loading />;
  return (
    <main class="column library">
      <div class="row spread">
        <h1>{words.title}</h1>
        <a class="button primary" href="/study">
          {words.toBoard}
        </a>
      </div>
      <Shelf key={me.value.id} own />
      {!isPupil.value && <Shelf own={false} />}
    </main>
  );
}

function Shelf({ own }: { own: boolean }): VNode {
  const words = savedTexts();
  const { data, error } = usePolled<StudySummary[]>(own ? "me/studies" : "studies");
  const [doomed, setDoomed] = useState<StudySummary | null>(null);
  const [title, none] = own
    ? [words.list.mine, words.list.noneMine]
    : [words.list.public, words.list.nonePublic];
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      {!data?.length && <p class="muted">{data ? none : (error?.message ?? t().shell.loading)}</p>}
      <ul>
        {data?.map((study) => (
          <li key={study.id}>
            <a class="entry" href={`/study/${study.id}`}>
              <strong dir="auto">{study.title}</strong>
              <span class="muted fine">
                {own ? words.visibility[study.visibility] : <PlayerName player={study.owner} />} ·{" "}
                {study.size}×{study.size} · {formatDate(study.saved_at_ms)}
                {own && draftOf(study.id) && <strong class="lost"> · {words.notSaved}</strong>}
              </span>
            </a>
            {own && (
              <button
                type="button"
                class="icon-button muted"
                aria-label={words.list.remove(study.title)}
                title={words.remove}
                onClick={() => setDoomed(study)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {own && me.value?.kind === "guest" && Boolean(data?.length) && (
        <p class="muted fine">{words.guest}</p>
      )}
      {doomed && <DeleteSheet study={doomed} onClose={() => setDoomed(null)} />}
    </section>
  );
}
