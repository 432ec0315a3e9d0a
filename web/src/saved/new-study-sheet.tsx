import type { VNode } from "preact";
import { t } from "../settings/language";
import { Sheet } from "../study/sheet";
import type { Study } from "../study/tree";
import { DetailsForm, TITLE_LENGTH } from "./details-form";
import { keepPlace } from "./drafts";
import { type Details, postStudy } from "./requests";
import { savedTexts } from "./texts";

interface Props {
  study: Study;
  /** The title of the study that it comes from. */
  copyOf?: string;
  /** Gets the new study's page. */
  onSaved: (path: string) => void;
  onClose: () => void;
}

export function NewStudySheet({ study: { record, node }, copyOf, onSaved, onClose }: Props): VNode {
  const [words, { black, white }] = [savedTexts(), record.info.players];
  const named = black && white ? t().game.against(black, white) : words.untitled;
  const title = [...(copyOf ? words.copyOf(copyOf) : named)].slice(0, TITLE_LENGTH).join("");
  async function save(details: Details): Promise<void> {
    const { id } = await postStudy({ ...details, record });
    keepPlace(id, node);
    onSaved(`/study/${id}`);
  }
  return (
    <Sheet title={copyOf ? words.saveCopy : words.saveStudy} onClose={onClose}>
      <DetailsForm
        initial={{ title, visibility: copyOf ? "private" : "unlisted" }}
        action={words.saveStudy}
        onSubmit={save}
      />
    </Sheet>
  );
}
