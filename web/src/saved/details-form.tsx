import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Form } from "../account/form";
import { TextField } from "../club/fields";
import { isPupil, me } from "../net/session";
import { Tick } from "../pages/tournaments/fields";
import type { StudyVisibility } from "../protocol";
import type { Details } from "./requests";
import { savedTexts } from "./texts";

export const TITLE_LENGTH = 100;

interface Props {
  initial: Details;
  action: string;
  onSubmit: (details: Details) => Promise<void>;
}

/** A study's title, and who can read it. */
export function DetailsForm({ initial, action, onSubmit }: Props): VNode {
  const words = savedTexts();
  const [visibility, setVisibility] = useState(initial.visibility);
  const isGuest = me.value?.kind === "guest";
  const choices: StudyVisibility[] = ["private", "unlisted"];
  if (!isGuest && !isPupil.value) choices.push("public");
  const means = { ...words.means, ...(isPupil.value && { unlisted: words.pupilMeans }) };
  async function submit(field: (name: string) => string): Promise<undefined> {
    await onSubmit({ title: field("title").trim() || words.untitled, visibility });
  }
  return (
    <Form action={action} onSubmit={submit}>
      <TextField
        name="title"
        label={words.title}
        most={TITLE_LENGTH}
        initial={initial.title}
        required
      />
      <fieldset class="choices" aria-label={words.readers}>
        {choices.map((choice) => (
          <Tick
            key={choice}
            group="visibility"
            label={words.visibility[choice]}
            hint={means[choice]}
            checked={choice === visibility}
            onChange={() => setVisibility(choice)}
          />
        ))}
      </fieldset>
      {isGuest && <p class="muted fine">{words.guest}</p>}
    </Form>
  );
}
