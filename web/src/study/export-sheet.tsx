/** A game or a study, in every form that can leave the site. */

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { api, type RequestError } from "../net/api";
import type { Exports, Game } from "../protocol";
import { t } from "../settings/language";
import { copyText, shareableUrl } from "../shell/links";
import { linkToGame } from "./link";
import { Sheet } from "./sheet";
import { studyTexts } from "./texts";
import { type Answer, useRetry } from "./use-answer";

interface Props {
  /** The files' name, without its ending. */
  name: string;
  /** The position's address on the study board. */
  link: string;
  /** The picture's address. */
  picture: string;
  load: () => Promise<Exports>;
  onClose: () => void;
}

export function GameExport({ game, onClose }: { game: Game; onClose: () => void }): VNode {
  return (
    <ExportSheet
      name={`hex-${game.id}`}
      link={linkToGame(game.moves, game.moves.length, game.stones)}
      picture={`/api/v1/games/${game.id}/png`}
      load={() => api(`games/${game.id}/exports`)}
      onClose={onClose}
    />
  );
}

export function ExportSheet({ name, link, picture, load, onClose }: Props): VNode {
  const words = studyTexts().records;
  const [{ data, error }, setAnswer] = useState<Answer<Exports>>({});
  const ask = (): void =>
    void load().then(
      (data) => setAnswer({ data }),
      (error: RequestError) => setAnswer({ error }),
    );
  useEffect(ask, []);
  useRetry(error, ask);
  const file = data && `data:application/x-go-sgf;charset=utf-8,${encodeURIComponent(data.sgf)}`;
  return (
    <Sheet title={words.export} onClose={onClose}>
      <div class="row downloads">
        {file && (
          <a class="button primary" href={file} download={`${name}.sgf`}>
            {words.downloadSgf}
          </a>
        )}
        <a class="button" href={picture} download={`${name}.png`}>
          {words.downloadPng}
        </a>
      </div>
      <Copyable label={words.studyLink} text={shareableUrl(link)} />
      {data?.hexworld && <Copyable label={words.hexworld} text={data.hexworld} />}
      {data?.moves && <Copyable label={words.moveList} text={data.moves} />}
      {data && !data.hexworld && <p class="muted fine">{words.sgfOnly}</p>}
      {!data && (
        <p class={error ? "warning" : "muted"} role="status">
          {error?.message ?? t().shell.loading}
        </p>
      )}
    </Sheet>
  );
}

export function Copyable({ label, text }: { label: string; text: string }): VNode {
  const [copied, setCopied] = useState(false);
  return (
    <div class="copyable">
      <label>
        {label}
        <input
          readOnly
          // A field drops line breaks, and a list's size is on a line of its own.
          value={text.replace("\n", ": ")}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
      </label>
      <button
        type="button"
        class="button"
        aria-live="polite"
        onClick={async ({ currentTarget }) => {
          // Outside a dialog nothing can be selected, so its own field serves on plain HTTP.
          currentTarget.parentElement?.querySelector("input")?.select();
          setCopied(navigator.clipboard ? await copyText(text) : document.execCommand("copy"));
          currentTarget.focus();
        }}
        onBlur={() => setCopied(false)}
      >
        {copied ? t().shell.copied : t().shell.copy}
      </button>
    </div>
  );
}
