import "../../styles/classes.css";
import { signal } from "@preact/signals";
import type { VNode } from "preact";

import { classTexts } from "../../classes/texts";
import { isRefusal, Refused } from "../../club/refused";
import { clubTexts } from "../../club/texts";
import { usePolled } from "../../net/polling";
import type { Class, SignInCards } from "../../protocol";
import { useTitle } from "../../shell/page";
import { AddPupils } from "./add-pupils";
import { Cards } from "./cards";
import { ClassSettings } from "./class-settings";
import { Events } from "./events";
import { Play } from "./play";
import { Progress } from "./progress";
import { SetWork } from "./set-work";

const REFRESH_MS = 3000;

/**
 * Each class's new cards, until the teacher is done with them, so that a stray link loses nothing.
 * Passwords are never stored in the browser, which may be a classroom's.
 */
const unprinted = signal<Record<string, SignInCards | null>>({});

export function ClassPage({ id }: { id: string }): VNode {
  return <ClassView key={id} id={id} />;
}

function ClassView({ id }: { id: string }): VNode {
  const { data: group, error } = usePolled<Class>(`classes/${encodeURIComponent(id)}`, REFRESH_MS);
  const cards = unprinted.value[id];
  function setCards(cards: SignInCards | null): void {
    unprinted.value = { ...unprinted.value, [id]: cards };
  }

  const classes = clubTexts().nav.classes;
  useTitle(group?.name ?? classes);
  if (!group || isRefusal(error)) return <Refused title={classes} error={error} />;
  if (cards) return <Cards cards={cards} group={group} onDone={() => setCards(null)} />;
  const online = group.pupils.filter((pupil) => pupil.online).length;
  return (
    <main class="column manage">
      <div>
        <a class="fine" href="/classes">
          {classes}
        </a>
        <h1 dir="auto">{group.name}</h1>
        <p class="muted">
          {classTexts().size(group.size)}
          {group.size > 0 && ` · ${classTexts().online(online)}`}
        </p>
      </div>
      {group.size > 0 && (
        <>
          <Play group={group} />
          <Events events={group.tournaments} />
          <SetWork group={group} />
          <Progress group={group} onCards={setCards} />
        </>
      )}
      <AddPupils group={group} onCards={setCards} />
      <ClassSettings group={group} onCards={setCards} />
    </main>
  );
}
