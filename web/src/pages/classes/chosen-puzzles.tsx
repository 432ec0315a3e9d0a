import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Board } from "../../board/board";
import { colorAtPly, stonesAfter } from "../../board/cells";
import { classTexts } from "../../classes/texts";
import { usePolled } from "../../net/polling";
import type { Puzzle } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";

interface Props {
  ids: number[];
  nameOf: (puzzle: Puzzle) => string;
  onRemove: (id: number) => void;
}

/** The positions of puzzles that are set. The latest comes first, nearest to the button that chose it. */
export function ChosenPuzzles({ ids, ...props }: Props): VNode {
  return (
    <div class="thumbnails">
      {[...ids].reverse().map((id) => (
        <Preview key={id} id={id} {...props} />
      ))}
    </div>
  );
}

function Preview({ id, nameOf, onRemove }: Omit<Props, "ids"> & { id: number }): VNode {
  const { data: puzzle } = usePolled<Puzzle>(`puzzles/${id}`);
  const title = puzzle ? nameOf(puzzle) : "";
  const figure = useRef<HTMLElement>(null);
  useEffect(() => void figure.current?.scrollIntoView({ block: "nearest" }), [puzzle?.id]);
  const stones = stonesAfter(puzzle?.moves ?? [], puzzle?.stones);
  return (
    <figure ref={figure}>
      {puzzle && (
        <Board
          scene={{ size: puzzle.size, stones, coordinates: false }}
          label={t().board.withStones(stones.size)}
        />
      )}
      <figcaption class="fine">
        <span>
          {title}
          {puzzle && ` · ${t().status.toMove(colorAtPly(puzzle.moves.length))}`}
        </span>
        <button
          type="button"
          class="icon-button"
          aria-label={classTexts().work.remove(title)}
          onClick={() => onRemove(id)}
        >
          <Icon name="close" />
        </button>
      </figcaption>
    </figure>
  );
}
