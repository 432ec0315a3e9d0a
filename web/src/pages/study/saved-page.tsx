import "../../styles/saved-study.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, type RequestError } from "../../net/api";
import { me } from "../../net/session";
import type { SavedStudy } from "../../protocol";
import { DeleteSheet } from "../../saved/delete-sheet";
import { draftOf, keepDraft } from "../../saved/drafts";
import { NewStudySheet } from "../../saved/new-study-sheet";
import { savedTexts } from "../../saved/texts";
import { announce } from "../../shell/announcer";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { markUnsaved, useLeaveWarning } from "../../shell/use-leave-warning";
import { type Answer, useRetry } from "../../study/use-answer";
import { ConflictSheet } from "./conflict-sheet";
import { Desk } from "./desk";
import { SavedCard } from "./saved-card";
import { ShareSheet } from "./share-sheet";
import { useSaveKey } from "./use-save-key";
import { useSaved } from "./use-saved";
import { handOver } from "./use-study";

export function SavedStudyPage({ id }: { id: string }): VNode {
  // Who asks decides whether the study is there.
  return me.value ? <Opening key={`${id} ${me.value.id}`} id={id} /> : <Loading />;
}

function Opening({ id }: { id: string }): VNode {
  const [{ data, error }, setAnswer] = useState<Answer<SavedStudy>>({});
  const ask = (): void =>
    void api<SavedStudy>(`studies/${encodeURIComponent(id)}`).then(
      (data) => setAnswer({ data }),
      (error: RequestError) => setAnswer({ error }),
    );
  const missing = error?.code === "unknown_study";
  useEffect(ask, []);
  useRetry(missing ? undefined : error, ask);
  if (missing) return <Missing id={id} />;
  return data ? <Opened first={data} /> : <Loading problem={error?.message} />;
}

/** Edits can outlast their study, and are then offered as a new one. */
function Missing({ id }: { id: string }): VNode {
  const [words, draft, { route }] = [savedTexts(), draftOf(id), useLocation()];
  const [saving, setSaving] = useState(false);
  const action = draft ? (
    <>
      <button type="button" class="button primary" onClick={() => setSaving(true)}>
        {words.conflict.copy}
      </button>
      {saving && (
        <NewStudySheet
          study={{ record: draft.record, node: 0 }}
          copyOf={draft.title}
          onSaved={(path) => {
            keepDraft(id, null);
            markUnsaved(id, false);
            route(path, true);
          }}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  ) : (
    <a class="button primary" href="/studies">
      {words.list.mine}
    </a>
  );
  return (
    <DeadEnd title={words.notFound} action={action}>
      {words.notFoundMeans}
    </DeadEnd>
  );
}

function Opened({ first }: { first: SavedStudy }): VNode {
  const [words, saved, { route }] = [savedTexts(), useSaved(first), useLocation()];
  const { state, stored, changed } = saved;
  useTitle(stored.title);
  const own = stored.owner.id === me.value?.id;
  const [sheet, setSheet] = useState<"copy" | "conflict" | "share" | "delete" | null>(null);
  const [{ busy, problem }, setSaving] = useState<{ busy?: boolean; problem?: string }>({});
  const close = (): void => setSheet(null);
  const leave = useLeaveWarning(stored.id, own && changed ? words.leftUnsaved(stored.title) : null);

  async function save(): Promise<void> {
    if (!own) return setSheet("copy");
    if (busy || !changed) return;
    setSaving({ busy: true });
    try {
      if (await saved.save()) announce(words.saved);
      else setSheet("conflict");
      setSaving({});
    } catch (error) {
      setSaving({ problem: (error as RequestError).message });
    }
  }
  useSaveKey(save);

  function moveOn(path: string): void {
    keepDraft(stored.id, null);
    leave();
    route(path);
  }

  const isSaved = own && !changed;
  const action = (
    <button
      type="button"
      class={isSaved ? "button small" : "button small primary"}
      disabled={isSaved}
      aria-busy={busy}
      onClick={save}
    >
      {isSaved ? words.saved : own ? words.save : words.copy}
    </button>
  );
  return (
    <Desk
      state={state}
      name={`hex-study-${stored.id}`}
      firstTab={own ? "notes" : "board"}
      action={action}
      onImport={(study) => route(handOver(study))}
    >
      <SavedCard saved={saved} own={own} problem={problem} onOpen={setSheet} />
      {sheet === "copy" && (
        <NewStudySheet study={state.study} copyOf={stored.title} onSaved={moveOn} onClose={close} />
      )}
      {sheet === "conflict" && (
        <ConflictSheet saved={saved} onCopy={() => setSheet("copy")} onClose={close} />
      )}
      {sheet === "share" && <ShareSheet saved={saved} onOpen={setSheet} onClose={close} />}
      {sheet === "delete" && (
        <DeleteSheet study={stored} onDeleted={() => moveOn("/studies")} onClose={close} />
      )}
    </Desk>
  );
}
