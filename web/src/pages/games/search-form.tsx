import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Filters, KINDS, movesIn, queryOf } from "../../archive/filters";
import { archiveTexts } from "../../archive/texts";
import { cellsOf, SIZE, stonesAfter } from "../../board/cells";
import { linkToGame } from "../../study/link";
import { Diagram } from "../rules/diagram";

interface Props {
  filters: Filters;
  onSearch: (query: string) => void;
}

export function SearchForm({ filters, onSearch }: Props): VNode {
  const words = archiveTexts().search;
  const [typed, setTyped] = useState(filters);
  useLayoutEffect(() => setTyped(filters), [queryOf(filters)]);
  const bind = (name: keyof Filters): { value: string; onInput: (event: Event) => void } => ({
    value: typed[name] ?? "",
    onInput: ({ target }) => setTyped({ ...typed, [name]: (target as HTMLInputElement).value }),
  });
  const plain = { autocomplete: "off", autoCapitalize: "off", spellcheck: false } as const;
  const moves = movesIn(typed);
  const stones = stonesAfter(moves);
  return (
    <form
      class="card search"
      aria-label={words.search}
      onSubmit={(event) => {
        event.preventDefault();
        onSearch(queryOf(typed));
      }}
    >
      <label>
        {words.player}
        <input {...plain} {...bind("player")} />
      </label>
      <label>
        {words.kind}
        <select {...bind("kind")}>
          <option value="">{words.anyKind}</option>
          {KINDS.map((kind) => (
            <option key={kind} value={kind}>
              {words.kinds[kind]}
            </option>
          ))}
        </select>
      </label>
      <label>
        {words.since}
        <input type="date" max={typed.until} {...bind("since")} />
      </label>
      <label>
        {words.until}
        <input type="date" min={typed.since} {...bind("until")} />
      </label>
      <label>
        {words.rating}
        <input type="number" min={0} max={9999} {...bind("min_rating")} />
      </label>
      <label>
        {words.moves}
        <input placeholder="f6 d7" {...plain} {...bind("moves")} />
      </label>
      <div class="row">
        <button type="submit" class="button primary">
          {words.search}
        </button>
        {queryOf(filters) && (
          <a class="button" href="/games">
            {words.clear}
          </a>
        )}
      </div>
      {moves.length > 0 && (
        <Diagram
          size={SIZE}
          black={cellsOf(stones, "black").join(" ")}
          white={cellsOf(stones, "white").join(" ")}
        >
          {words.positionMeans}
          <br />
          <a href={linkToGame(moves, moves.length)}>{words.toStudy}</a>
        </Diagram>
      )}
    </form>
  );
}
