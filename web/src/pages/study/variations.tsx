/** The tree of moves as text, and the keys and buttons that walk it. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { isSpokenFor } from "../../board/keys";
import type { RecordNode } from "../../protocol";
import { t } from "../../settings/language";
import { announce } from "../../shell/announcer";
import { hasMarks } from "../../study/marks";
import { studyTexts } from "../../study/texts";
import { childrenIn, endOfLine, neighbourVariation, type Study } from "../../study/tree";
import { Stepper } from "../game/move-list";

interface Props {
  study: Study;
  onChange: (study: Study) => void;
}

function nameOf({ play }: RecordNode): string {
  const words = studyTexts().study;
  const names: Record<string, string> = words.actions;
  return play ? (names[play.action] ?? play.action) : words.setup;
}

export function Variations({ study, onChange }: Props): VNode {
  const { nodes } = study.record;
  const [children, box] = [childrenIn(study.record), useRef<HTMLElement>(null)];
  const tabStop = study.node || children[0]?.[0];
  useLayoutEffect(() => {
    const [list, item] = [box.current, box.current?.querySelector<HTMLElement>("[aria-current]")];
    list?.scrollTo(0, item ? item.offsetTop - (list.clientHeight - item.offsetHeight) / 2 : 0);
    if (list?.contains(document.activeElement)) item?.focus({ preventScroll: true });
  }, [study]);

  /** A line from `start` on, with its alternatives set in after the move that they replace. */
  function line(start: number | undefined, before: number): VNode[] {
    const items: VNode[] = [];
    for (let [at, moves] = [start, before]; at !== undefined; at = children[at]?.[0]) {
      const [index, node] = [at, nodes[at] as RecordNode];
      const [first, ...others] = children[node.parent ?? 0] ?? [];
      items.push(
        <button
          key={index}
          type="button"
          class={node.comment || hasMarks(node) ? "move commented" : "move"}
          tabIndex={index === tabStop ? 0 : -1}
          aria-current={index === study.node ? "step" : undefined}
          onClick={() => onChange({ ...study, node: index })}
        >
          {node.play && <span class="number">{moves + 1}</span>}
          {node.play && <span class={`stone ${node.play.color}`} />}
          <span class="cell">{nameOf(node)}</span>
        </button>,
      );
      for (const other of first === index ? others : []) {
        items.push(
          <fieldset
            key={`from ${other}`}
            class="variation"
            aria-label={studyTexts().study.variation}
          >
            {line(other, moves)}
          </fieldset>,
        );
      }
      if (node.play) moves++;
    }
    return items;
  }

  return (
    <section ref={box} class="tree" aria-label={t().moves.title}>
      {nodes.length > 1 ? (
        line(children[0]?.[0], 0)
      ) : (
        <p class="muted fine">{studyTexts().study.empty}</p>
      )}
    </section>
  );
}

export function Steppers({ study, onChange }: Props): VNode {
  const { nodes } = study.record;
  const next = nodes.findIndex(({ parent }) => parent === study.node);
  const targets = {
    first: 0,
    previous: nodes[study.node]?.parent ?? 0,
    next: next < 0 ? study.node : next,
    last: endOfLine(study),
  };
  function goTo(node: number): void {
    const found = nodes[node];
    if (node === study.node || !found) return;
    onChange({ ...study, node });
    const words = found.play ? t().board.played(found.play.color, nameOf(found)) : nameOf(found);
    announce(node === 0 ? t().moves.first : words);
  }

  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent): void {
      const keys: Record<string, () => number> = {
        Home: () => targets.first,
        ArrowLeft: () => targets.previous,
        ArrowRight: () => targets.next,
        End: () => targets.last,
        ArrowUp: () => neighbourVariation(study, -1),
        ArrowDown: () => neighbourVariation(study, 1),
      };
      const target = keys[event.key]?.();
      if (target === undefined || target === study.node || isSpokenFor(event)) return;
      event.preventDefault();
      goTo(target);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <div class="steppers">
      {(["first", "previous", "next", "last"] as const).map((name) => (
        <Stepper
          key={name}
          name={name}
          disabled={targets[name] === study.node}
          onClick={() => goTo(targets[name])}
        />
      ))}
    </div>
  );
}
