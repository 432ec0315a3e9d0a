/** Bringing a record in by paste, file picker or drop. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { isOnBoard } from "../../board/cells";
import { api, type RequestError } from "../../net/api";
import type { Exports, GameRecord, Reading, RecordNote, SavedStudy } from "../../protocol";
import { t } from "../../settings/language";
import { announce } from "../../shell/announcer";
import { readOwnLink } from "../../study/link";
import { Sheet } from "../../study/sheet";
import { studyTexts } from "../../study/texts";
import { endOfLine, type Study } from "../../study/tree";
import { explainRefusal } from "./record-words";
import { fromLink } from "./use-study";

const MAX_BYTES = 1024 * 1024;

/** What the last import was, so that another of its games can be chosen. */
export interface Source {
  file: Blob;
  game: number;
  games: number;
  notes: RecordNote[];
  /** By this it is known whether the study is still the imported one. */
  info: GameRecord["info"];
}

export interface Importer {
  source: Source | undefined;
  /** The sheet, while it is open. */
  sheet: VNode | null;
  dropping: boolean;
  open(): void;
  read(file: Blob, game: number): void;
}

/** Text is sent as UTF-8, whatever its `CA` still says. A byte-order mark tells the reader so. */
function asFile(text: string): Blob {
  return new Blob(["\uFEFF", text]);
}

async function recordOfGame(id: string): Promise<Blob> {
  return asFile((await api<Exports>(`games/${id}/exports`)).sgf);
}

async function recordOfStudy(id: string): Promise<Blob> {
  const { record } = await api<SavedStudy>(`studies/${id}`);
  return asFile((await api<Exports>("records/write", "POST", record)).sgf);
}

export function useImporter(onStudy: (study: Study) => void): Importer {
  const [source, setSource] = useState<Source>();
  const [form, setForm] = useState<{ text: string; problem?: string; busy?: boolean } | null>(null);
  const [dropping, setDropping] = useState(false);
  const latest = useRef(0);

  async function read(input: Blob | Promise<Blob>, game: number, text?: string): Promise<void> {
    const turn = ++latest.current;
    const fail = (problem: string): void =>
      setForm((form) => ({ text: text ?? form?.text ?? "", problem }));
    setForm((form) => form && { text: form.text, busy: true });
    try {
      const file = await input;
      if (file.size > MAX_BYTES) return fail(studyTexts().records.tooLarge);
      const reading = await api<Reading>(`records/parse?game=${game}`, "POST", file);
      if (turn !== latest.current) return;
      const { size, info, nodes, cursor, games, notes } = reading;
      const record = { size, info, nodes };
      onStudy({ record, node: cursor ?? endOfLine({ record, node: 0 }) });
      setSource({ file, game, games, notes, info });
      setForm(null);
      const stones = nodes.filter(({ play }) => play && isOnBoard(play.action, size));
      announce(studyTexts().records.imported(stones.length));
    } catch (error) {
      if (turn === latest.current) fail(explainRefusal(error as RequestError));
    }
  }

  function readText(text: string): void {
    const { hash, saved, game } = readOwnLink(text);
    const study = hash && fromLink(hash);
    if (hash) setForm(null);
    else if (saved) void read(recordOfStudy(saved), 1, text);
    else void read(game ? recordOfGame(game) : asFile(text), 1, text);
    if (study) onStudy(study);
  }

  useLayoutEffect(() => {
    function take(event: Event, data: DataTransfer | null): void {
      const [file, text] = [data?.files[0], data?.getData("text/plain")];
      const inField = event.target instanceof Element && event.target.closest("input, textarea");
      if (!file && (inField || !text)) return;
      event.preventDefault();
      if (file) void read(file, 1);
      else if (text) readText(text);
    }
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    function onDrag(event: DragEvent): void {
      setDropping(event.type === "dragover");
      if (event.type === "dragover") event.preventDefault();
      if (event.type === "drop") take(event, event.dataTransfer);
    }
    for (const type of ["dragover", "dragleave", "drop"] as const) {
      addEventListener(type, onDrag, { signal });
    }
    return () => listening.abort();
  }, []);

  const words = studyTexts().records;
  const sheet = form && (
    <Sheet title={words.import} onClose={() => setForm(null)}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          readText(form.text);
        }}
      >
        <label>
          {words.paste}
          <textarea
            // biome-ignore lint/a11y/noAutofocus: it is what the dialog was opened for
            autoFocus
            rows={6}
            spellcheck={false}
            autoCapitalize="off"
            placeholder={
              "(;GM[11]SZ[11];B[c2];W[swap-pieces])\nhexworld.org/board/#11,c2f6\nc2 f6 d7"
            }
            value={form.text}
            onInput={({ currentTarget }) => setForm({ text: currentTarget.value })}
          />
        </label>
        <p class="muted fine">{words.formats}</p>
        {form.problem && (
          <p class="warning" role="alert">
            {form.problem}
          </p>
        )}
        <div class="row downloads">
          <button type="submit" class="button primary" disabled={!form.text.trim() || form.busy}>
            {form.busy ? t().shell.loading : words.open}
          </button>
          <label class="button picker">
            {words.chooseFile}
            <input
              type="file"
              onChange={({ currentTarget }) => {
                const file = currentTarget.files?.[0];
                // Or the same file could not be chosen again once it has been mended.
                currentTarget.value = "";
                if (file) void read(file, 1);
              }}
            />
          </label>
        </div>
      </form>
    </Sheet>
  );
  return { source, sheet, dropping, open: () => setForm({ text: "" }), read };
}
