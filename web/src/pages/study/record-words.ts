/** The notes and refusals of the record reader, in the current language. */

import type english from "../../i18n/records/en";
import type { RequestError } from "../../net/api";
import type { RecordNote, RecordRefusal } from "../../protocol";
import { textsFrom } from "../../settings/language";

/** A text for each case of a union, by the value of its tag. */
type TextsFor<Union extends Record<Tag, string>, Tag extends string> = {
  [Name in Union[Tag]]: string | ((value: Union & Record<Tag, Name>) => string);
};

/** What the server says in English, and every other language has to say for itself. */
interface RefusalWords {
  causes: TextsFor<RecordRefusal, "reason">;
  /** The whole sentence, with the line and the move. */
  refusal(refusal: RecordRefusal, cause: string): string;
}

export type RecordTranslation = typeof english & RefusalWords;

const recordTexts = textsFrom(
  import.meta.glob<typeof english & Partial<RefusalWords>>("../../i18n/records/*.ts", {
    import: "default",
    eager: true,
  }),
);

function fillIn<Value>(text: unknown, value: Value): string | undefined {
  return typeof text === "function" ? text(value) : (text as string | undefined);
}

/** Undefined for a kind from a newer server. */
export function describeNote(note: RecordNote): string | undefined {
  const notes: TextsFor<RecordNote, "kind"> = recordTexts().notes;
  return fillIn(notes[note.kind], note);
}

/** Any other failure, and a reason from a newer server, keeps its message. */
export function explainRefusal({ params, message }: RequestError): string {
  const [{ causes, refusal }, refused] = [recordTexts(), params as RecordRefusal | undefined];
  const cause = refused && fillIn(causes?.[refused.reason], refused);
  return refused && cause && refusal ? refusal(refused, cause) : message;
}
