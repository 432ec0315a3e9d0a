import { clubTexts } from "../../club/texts";
import "../../styles/tournaments.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Form } from "../../account/form";
import { FreshCodes } from "../../account/recovery-codes";
import { isCorrespondence } from "../../game/time";
import { formatClock } from "../../game/words";
import { QUICK_MATCH } from "../../lobby/seeks";
import { api, type RequestError } from "../../net/api";
import { isPupil, me } from "../../net/session";
import type { Clock, TournamentView } from "../../protocol";
import { t } from "../../settings/language";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { type Draft, FIRST_DRAFT, settle, suggestedStart, toRequest } from "../../tournament/draft";
import { tournamentTexts } from "../../tournament/texts";
import { CORRESPONDENCE } from "../home/option-fields";
import { Select, Tick } from "./fields";
import { MoreOptions } from "./more-options";

const FORMATS = ["swiss", "round_robin", "knockout", "arena"] as const;
const LIVE = [...QUICK_MATCH, { initial: 900, increment: 10 }, { initial: 1800, increment: 20 }];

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
          <label class="field">
            <span>{fields.name}</span>
            <input
              required
              maxLength={60}
              autocomplete="off"
              placeholder={words.example}
              value={draft.name}
              onInput={({ currentTarget }) => set({ name: currentTarget.value })}
            />
          </label>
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

function Start(props: { start: string | null; onChange: (start: string | null) => void }): VNode {
  const [{ start, onChange }, words] = [props, tournamentTexts().form];
  return (
    <fieldset class="choices">
      <legend>{words.fields.starts_at_ms}</legend>
      <Tick
        group="start"
        label={words.byHand}
        checked={start === null}
        onChange={() => onChange(null)}
      />
      <Tick
        group="start"
        label={words.atATime}
        checked={start !== null}
        onChange={() => onChange(suggestedStart(new Date()))}
      />
      {start !== null && (
        <input
          type="datetime-local"
          required
          aria-label={words.dateAndTime}
          value={start}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </fieldset>
  );
}

/** The server names a setting as the API does. This names it as the form does. */
function explainRefusal(error: RequestError): never {
  const words = tournamentTexts().form;
  const { field, least, most } = error.params ?? {};
  const label = (words.fields as Record<string, string>)[String(field)];
  if (error.code !== "invalid_tournament" || !label) throw error;
  if (field === "starts_at_ms") throw new Error(words.badStart);
  if (most !== undefined) throw new Error(words.outOfRange(label, Number(least), Number(most)));
  throw new Error(words.check(label));
}
