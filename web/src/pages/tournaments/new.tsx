import { clubTexts } from "../../club/texts";
import "../../styles/tournaments.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Form } from "../../account/form";
import { FreshCodes } from "../../account/recovery-codes";
import { isCorrespondence } from "../../game/time";
import { formatClock } from "../../game/words";
import { api } from "../../net/api";
import { isPupil, me } from "../../net/session";
import type { Clock, TournamentView } from "../../protocol";
import { t } from "../../settings/language";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { type Draft, FIRST_DRAFT, settle, toRequest } from "../../tournament/draft";
import { tournamentTexts } from "../../tournament/texts";
import { CORRESPONDENCE } from "../home/option-fields";
import { explainRefusal, LIVE, NameField, Start } from "./details";
import { Select, Tick } from "./fields";
import { MoreOptions } from "./more-options";

const FORMATS = ["swiss", "round_robin", "knockout", "arena"] as const;

export function NewTournamentPage(): VNode {
  const words = tournamentTexts().form;
  if (!me.value) return <Loading />;
  if (isPupil.value) return <DeadEnd title={words.title}>{clubTexts().teacherOrganises}</DeadEnd>;
  if (me.value.kind !== "guest") return <NewTournament />;
  const signUp = (
    <a class="button primary" href="/register?tournament=new">
      {t().entry.signUp}
    </a>
  );
  return (
    <DeadEnd title={words.title} action={signUp}>
      {words.needsAccount}
    </DeadEnd>
  );
}

function NewTournament(): VNode {
  const texts = tournamentTexts();
  const { fields, hints, ...words } = texts.form;
  useTitle(words.title);
  const { route, query } = useLocation();
  const forClass = query.class;
  const [chosen, setChosen] = useState(FIRST_DRAFT);
  const set = (changes: Partial<Draft>): void => setChosen((last) => ({ ...last, ...changes }));
  const draft = settle(chosen);
  const byDays = isCorrespondence(draft.clock);

  async function create(): Promise<undefined> {
    const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
    const body = { ...toRequest(chosen, zone), class: forClass };
    const { id } = await api<TournamentView>("tournaments", "POST", body).catch(explainRefusal);
    route(`/tournament/${id}`, true);
  }
  return (
    <main class="column event-form">
      <h1>{words.title}</h1>
      {forClass && <p class="muted">{clubTexts().classEvent}</p>}
      <FreshCodes />
      <div class="card">
        <Form action={words.create} look="primary large" onSubmit={create}>
          <NameField name={draft.name} onChange={(name) => set({ name })} />
          <fieldset class="choices">
            <legend>{fields.format}</legend>
            {FORMATS.map((format) => (
              <Tick
                key={format}
                group="format"
                label={texts.formats[format]}
                hint={texts.formatHints[format]}
                checked={draft.format === format}
                onChange={() => set({ format, pause_seconds: null })}
              />
            ))}
          </fieldset>
          <Select<Clock>
            label={fields.clock}
            hint={byDays ? words.byDays : words.liveClock}
            choices={draft.format === "arena" ? LIVE : [...LIVE, ...CORRESPONDENCE]}
            value={draft.clock}
            describe={formatClock}
            onChange={(clock) => set({ clock })}
          />
          {!forClass && (
            <Tick
              label={fields.ranked}
              hint={byDays ? words.needsLiveClock : hints.ranked}
              checked={draft.ranked}
              disabled={byDays}
              onChange={(ranked) => set({ ranked })}
            />
          )}
          <Start start={draft.start} onChange={(start) => set({ start })} />
          <MoreOptions draft={draft} set={set} forClass={Boolean(forClass)} />
        </Form>
      </div>
    </main>
  );
}
