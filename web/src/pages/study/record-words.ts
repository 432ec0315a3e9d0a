/** The notes and refusals of the record reader, in the current language. */

import type { RequestError } from "../../net/api";
import type { RecordNote, RecordRefusal } from "../../protocol";
import { fill, languageTag, textsFrom } from "../../settings/language";

/** A text for each case of a union, by the value of its tag. */
type TextsFor<Union extends Record<Tag, string>, Tag extends string> = {
  [Name in Union[Tag]]: string | ((value: Union & Record<Tag, Name>) => string);
};

const recordTexts = textsFrom<"records">(
  import.meta.glob("/locales/*/records.ftl", { import: "default" }),
);

/** Undefined for a kind from a newer server. */
export function describeNote(note: RecordNote): string | undefined {
  const notes: TextsFor<RecordNote, "kind"> = recordTexts().notes;
  return fill<never>(notes[note.kind], note as never);
}

/** Any other failure, and a reason from a newer server, keeps its message. So does all in English. */
export function explainRefusal({ params, message }: RequestError): string {
  const [words, refused] = [recordTexts(), params as RecordRefusal | undefined];
  const causes: TextsFor<RecordRefusal, "reason"> = words.causes;
  const cause =
    refused && languageTag() !== "en" && fill<never>(causes[refused.reason], refused as never);
  return refused && cause ? words.refusal(placeOf(refused), cause) : message;
}

function placeOf({ line, move_number, in_setup, in_variation }: RecordRefusal): string | null {
  const words = recordTexts().place;
  const step = move_number
    ? words.move(move_number, in_variation)
    : in_setup && words.setup(in_variation);
  if (!step) return line ? words.line(line) : null;
  return line ? words.onLine(step, line) : step;
}
