import type { VNode } from "preact";
import { PlayerLink } from "../../game/player-name";
import { savedTexts } from "../../saved/texts";
import type { Saved } from "./use-saved";

interface Props {
  saved: Saved;
  own: boolean;
  /** Why the last save failed. */
  problem: string | undefined;
  onOpen: (sheet: "share" | "conflict" | "copy") => void;
}

/** A saved study's title, whose it is, and whether what is on screen has been saved. */
export function SavedCard({ saved, own, problem, onOpen }: Props): VNode {
  const [words, { stored, changed, conflict }] = [savedTexts(), saved];
  return (
    <section class="card saved-card" aria-label={words.about}>
      <h2 dir="auto">{stored.title}</h2>
      <div class="row spread">
        {own ? (
          <button type="button" class="link" onClick={() => onOpen("share")}>
            {words.visibility[stored.visibility]} · {words.share}
          </button>
        ) : (
          <PlayerLink player={stored.owner} />
        )}
        <span class="unsaved" role="status">
          {changed && (
            <>
              <strong>{words.notSaved}</strong>
              <button type="button" class="link" onClick={saved.discard}>
                {words.discard}
              </button>
            </>
          )}
        </span>
      </div>
      {own && conflict && (
        <p class="warning">
          {words.conflict.title}{" "}
          <button type="button" class="link" onClick={() => onOpen("conflict")}>
            {words.conflict.choose}
          </button>
        </p>
      )}
      {changed && problem && (
        <p class="warning" role="alert">
          {problem}{" "}
          <button type="button" class="link" onClick={() => onOpen("copy")}>
            {words.conflict.copy}
          </button>
        </p>
      )}
    </section>
  );
}
