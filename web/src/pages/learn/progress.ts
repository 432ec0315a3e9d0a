import { useEffect } from "preact/hooks";
import { api } from "../../net/api";
import { connection, isPupil, me } from "../../net/session";
import { remembered } from "../../settings/remembered";
import { lessonsOf, type StoredLessons } from "./stored-lessons";

const stored = remembered<StoredLessons>("learn", { solved: [] });

/** Offline there is no telling who is here, and it is taken to be whoever was here last. */
function currentOwner(): string | undefined {
  if (!me.value) return stored.value.owner;
  return me.value.kind === "guest" ? undefined : me.value.id;
}

export function solvedLessons(): string[] {
  return lessonsOf(stored.value, currentOwner(), isPupil.value);
}

function keep(lessons: string[]): void {
  stored.value = { solved: [...new Set([...solvedLessons(), ...lessons])], owner: currentOwner() };
}

function report(lesson: string): Promise<unknown> {
  return api(`me/lessons/${lesson}`, "PUT");
}

/** Gives the account and this browser each the lessons that only the other has. */
async function merge(account: string): Promise<void> {
  const known = await api<string[]>("me/lessons");
  if (currentOwner() !== account) return;
  keep(known);
  await Promise.all(
    solvedLessons()
      .filter((lesson) => !known.includes(lesson))
      .map(report),
  );
}

/** A report that fails is made again by the next merge. */
export function useProgress(): { solved: string[]; finish: (lesson: string) => void } {
  const account = connection.state.value === "open" ? currentOwner() : undefined;
  useEffect(() => {
    if (account) merge(account).catch(() => undefined);
  }, [account]);
  function finish(lesson: string): void {
    keep([lesson]);
    if (account) report(lesson).catch(() => undefined);
  }
  return { solved: solvedLessons(), finish };
}
