import type { VNode } from "preact";
import { Board } from "../../board/board";
import { colorAtPly, stonesAfter } from "../../board/cells";
import { classTexts } from "../../classes/texts";
import { usePolled } from "../../net/polling";
import type { Puzzle } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";

interface Props {
  ids: number[];
  /** All that are set, in the order by which the pupils' page numbers them. */
  chosen: number[];
  onRemove: (id: number) => void;
}

/** The positions of some of the puzzles that are set. */
export function ChosenPuzzles({ ids, chosen, onRemove }: Props): VNode {
  return (
    <div class="thumbnails">
      {ids.map((id) => (
        <Preview key={id} id={id} number={chosen.indexOf(id) + 1} onRemove={() => onRemove(id)} />
      ))}
    </div>
  );
}

function Preview(props: { id: number; number: number; onRemove: () => void }): VNode {
  const { data: puzzle } = usePolled<Puzzle>(`puzzles/${props.id}`);
  const title = classTexts().own.puzzle(props.number);
  const stones = stonesAfter(puzzle?.moves ?? [], puzzle?.stones);
  return (
    <figure>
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
          onClick={props.onRemove}
        >
          <Icon name="close" />
        </button>
      </figcaption>
    </figure>
  );
}
