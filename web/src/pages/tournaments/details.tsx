/** The part of the organiser's form that can still be changed once the event exists. */

import type { VNode } from "preact";
import { QUICK_MATCH } from "../../lobby/seeks";
import type { RequestError } from "../../net/api";
import { suggestedStart } from "../../tournament/draft";
import { tournamentTexts } from "../../tournament/texts";
import { Tick } from "./fields";

export const LIVE = [
  ...QUICK_MATCH,
  { initial: 900, increment: 10 },
  { initial: 1800, increment: 20 },
];

export function NameField(props: { name: string; onChange: (name: string) => void }): VNode {
  const words = tournamentTexts().form;
  return (
    <label class="field">
      <span>{words.fields.name}</span>
      <input
        required
        maxLength={60}
        autocomplete="off"
        placeholder={words.example}
        value={props.name}
        onInput={({ currentTarget }) => props.onChange(currentTarget.value)}
      />
    </label>
  );
}

export function Start(props: {
  start: string | null;
  onChange: (start: string | null) => void;
}): VNode {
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
export function explainRefusal(error: RequestError): never {
  const words = tournamentTexts().form;
  const { field, least, most } = error.params ?? {};
  const label = (words.fields as Record<string, string>)[String(field)];
  if (error.code !== "invalid_tournament" || !label) throw error;
  if (field === "starts_at_ms") throw new Error(words.badStart);
  if (most !== undefined) throw new Error(words.outOfRange(label, Number(least), Number(most)));
  throw new Error(words.check(label));
}
