import type { VNode } from "preact";
import { request } from "../../lobby/requests";
import { Diagram } from "./diagram";

const CHAINS = "c1 c2 c4 c5";
const BYSTANDERS = "a2 a4 e2 e4";

/** `Heading` keeps the outline in order, whether the guide is a page or a part of one. */
export function Guide({ Heading }: { Heading: "h2" | "h3" }): VNode {
  return (
    <ol class="steps">
      <li>
        <Heading>Find your edges</Heading>
        <p>
          The frame shows who owns each edge. As Black you want an unbroken chain of stones between
          the two black edges; as White, between the two white ones. These boards are smaller than
          the real one, but work the same way.
        </p>
        <div class="diagrams">
          <Diagram black="d1 c2 c3 b4 b5" white="b2 b3 d3 c4" path="d1 c2 c3 b4 b5">
            Black joins top and bottom.
          </Diagram>
          <Diagram black="c1 b2 b3 c4 d4" white="a4 b4 c3 d3 e2" path="a4 b4 c3 d3 e2">
            White joins left and right.
          </Diagram>
        </div>
      </li>
      <li>
        <Heading>See how stones connect</Heading>
        <p>
          A cell has six neighbours. Two stones of one colour are connected when their cells share a
          side, and a chain may bend as often as it likes.
        </p>
        <div class="diagrams">
          <Diagram black="c3" marks={{ c2: "1", d2: "2", d3: "3", c4: "4", b4: "5", b3: "6" }}>
            The six neighbours of c3.
          </Diagram>
          <Diagram black="b2 c3">Close, but not connected: b2 and c3 share no side.</Diagram>
        </div>
      </li>
      <li>
        <Heading>Close the gap</Heading>
        <p>
          Here Black has two chains, one from each edge, with a single empty cell between them. Both
          players want that cell.
        </p>
        <div class="diagrams">
          <Diagram black={CHAINS} white={BYSTANDERS} marks={{ c3: "?" }}>
            Everything turns on c3.
          </Diagram>
          <Diagram black={`${CHAINS} c3`} white={BYSTANDERS} path="c1 c2 c3 c4 c5" last="c3">
            If Black takes it, the chains become one, and Black wins.
          </Diagram>
          <Diagram
            black={CHAINS}
            white={`${BYSTANDERS} c3`}
            last="c3"
            marks={{ b3: "A", b4: "A", d2: "B", d3: "B" }}
          >
            If White takes it, Black must go round by A or B. Each needs two stones, and White moves
            in between.
          </Diagram>
        </div>
      </li>
      <li>
        <Heading>Play your first game</Heading>
        <p>
          On this site the board is 11×11 and Black always starts. Colours are never swapped after
          the first move, and there are no draws. Begin near the centre, and when you block, leave
          some room: a stone placed right against a chain is easy to step around.
        </p>
        <button
          type="button"
          class="button primary"
          onClick={() => request({ type: "play_bot", level: 1, color: "black", clock: null })}
        >
          Play the gentlest bot
        </button>
      </li>
    </ol>
  );
}
