import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RecordInfo } from "../../protocol";
import { t } from "../../settings/language";
import { studyTexts } from "../../study/texts";
import type { Importer } from "./importing";
import { describeNote } from "./record-words";

/** Who played and who won, and what the reader had to decide. */
export function RecordFacts(props: { info: RecordInfo; importer: Importer }): VNode | null {
  const { players, date, event, result } = props.info;
  const words = studyTexts().records;
  const source = props.importer.source?.info === props.info ? props.importer.source : undefined;
  const ending = result && (result.winner ? t().result.won(result.winner) : words.void);
  const facts = [ending, event, date].filter(Boolean);
  const notes = source?.notes.flatMap((note) => describeNote(note) ?? []) ?? [];
  const isOneOfMany = source && source.games > 1;
  if (!players.black && !players.white && facts.length + notes.length === 0 && !isOneOfMany) {
    return null;
  }
  return (
    <section class="card record-facts" aria-label={words.about}>
      <p class="opponents">
        {(["black", "white"] as const).map(
          (color) =>
            players[color] && (
              <span key={color} class="player-name">
                <span class={`stone ${color}`} role="img" aria-label={t().colors[color]} />
                <bdi>{players[color]}</bdi>
              </span>
            ),
        )}
      </p>
      <p class="muted fine">{facts.join(" · ")}</p>
      <p class="muted fine">{notes.join(" ")}</p>
      {isOneOfMany && <GameChooser source={source} read={props.importer.read} />}
    </section>
  );
}

type Source = NonNullable<Importer["source"]>;

function GameChooser({ source, read }: { source: Source; read: Importer["read"] }): VNode {
  // Otherwise each answer of the engine would draw the open game's number over what is being typed.
  const [typed, setTyped] = useState<string | null>(null);
  useEffect(() => setTyped(null), [source]);
  return (
    <label class="which-game">
      {studyTexts().records.whichGame(source.games)}
      <input
        type="number"
        min={1}
        max={source.games}
        value={typed ?? source.game}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) =>
          currentTarget.valueAsNumber &&
          currentTarget.reportValidity() &&
          read(source.file, currentTarget.valueAsNumber)
        }
      />
    </label>
  );
}
