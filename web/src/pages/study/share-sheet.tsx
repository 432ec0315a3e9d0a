import type { VNode } from "preact";
import { DetailsForm } from "../../saved/details-form";
import { savedTexts } from "../../saved/texts";
import { shareableUrl } from "../../shell/links";
import { Copyable } from "../../study/export-sheet";
import { Sheet } from "../../study/sheet";
import type { Saved } from "./use-saved";

interface Props {
  saved: Saved;
  onOpen: (sheet: "copy" | "delete") => void;
  onClose: () => void;
}

/** The owner's view of a study's link, title and readers. */
export function ShareSheet({ saved: { stored, describe }, onOpen, onClose }: Props): VNode {
  const words = savedTexts();
  return (
    <Sheet title={words.share} onClose={onClose}>
      <Copyable label={words.link} text={shareableUrl(`/study/${stored.id}`)} />
      <DetailsForm
        initial={stored}
        action={words.apply}
        onSubmit={(details) => describe(details).then(onClose)}
      />
      <div class="row downloads">
        <button type="button" class="button" onClick={() => onOpen("copy")}>
          {words.saveCopy}
        </button>
        <button type="button" class="button" onClick={() => onOpen("delete")}>
          {words.remove}
        </button>
      </div>
    </Sheet>
  );
}
