import type { ComponentChildren, VNode } from "preact";
import { playFirstGame } from "../../lobby/requests";
import { prose } from "../../settings/prose";
import { Diagram } from "./diagram";

const CHAINS = "c1 c2 c4 c5";
const BYSTANDERS = "a2 a4 e2 e4";

export function Guide(): VNode {
  const { edges, touching, gap, play } = prose().guide;
  return (
    <ol class="steps">
      <Step {...edges}>
        <Diagram black="d1 c2 c3 b4 b5" white="b2 b3 d3 c4" path="d1 c2 c3 b4 b5">
          {edges.black}
        </Diagram>
        <Diagram black="c1 b2 b3 c4 d4" white="a4 b4 c3 d3 e2" path="a4 b4 c3 d3 e2">
          {edges.white}
        </Diagram>
      </Step>
      <Step {...touching}>
        <Diagram black="c3" marks={{ c2: "1", d2: "2", d3: "3", c4: "4", b4: "5", b3: "6" }}>
          {touching.six}
        </Diagram>
        <Diagram black="b2 c3">{touching.apart}</Diagram>
      </Step>
      <Step {...gap}>
        <Diagram black={CHAINS} white={BYSTANDERS} marks={{ c3: "?" }}>
          {gap.open}
        </Diagram>
        <Diagram black={`${CHAINS} c3`} white={BYSTANDERS} path="c1 c2 c3 c4 c5" last="c3">
          {gap.taken}
        </Diagram>
        <Diagram
          black={CHAINS}
          white={`${BYSTANDERS} c3`}
          last="c3"
          marks={{ b3: "A", b4: "A", d2: "B", d3: "B" }}
        >
          {gap.lost}
        </Diagram>
      </Step>
      <Step {...play}>
        <button type="button" class="button primary large" onClick={playFirstGame}>
          {play.button}
        </button>
      </Step>
    </ol>
  );
}

function Step(props: { title: string; text: string; children: ComponentChildren }): VNode {
  return (
    <li>
      <h3>{props.title}</h3>
      <p>{props.text}</p>
      <div class="diagrams">{props.children}</div>
    </li>
  );
}
