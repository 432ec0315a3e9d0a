import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, type RequestError } from "../../net/api";
import type { Exports } from "../../protocol";
import { ExportSheet } from "../../study/export-sheet";
import { linkTo } from "../../study/link";
import { studyTexts } from "../../study/texts";
import { isOnMainLine, makeMainLine, type Study } from "../../study/tree";
import { explainRefusal } from "./record-words";

export function ExportButton({ study, name }: { study: Study; name: string }): VNode {
  const [picture, setPicture] = useState<string | null>(null);
  return (
    <>
      <button
        type="button"
        class="button small"
        onClick={() => setPicture(document.querySelector("canvas")?.toDataURL() ?? "")}
      >
        {studyTexts().records.export}
      </button>
      {picture !== null && (
        <ExportSheet
          name={name}
          link={linkTo(study)}
          picture={picture}
          load={() => exportsOf(study)}
          onClose={() => setPicture(null)}
        />
      )}
    </>
  );
}

/** SGF holds the whole tree as it is. The link and the list hold one line: the one on the board. */
async function exportsOf(study: Study): Promise<Exports> {
  const write = ({ record }: Study): Promise<Exports> =>
    api<Exports>("records/write", "POST", record).catch((error: RequestError) => {
      throw Object.assign(error, { message: explainRefusal(error) });
    });
  const whole = await write(study);
  return isOnMainLine(study) ? whole : { ...(await write(makeMainLine(study))), sgf: whole.sgf };
}
