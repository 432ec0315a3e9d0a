import type { ComponentChildren, VNode } from "preact";

/** For what can be wider than a phone. */
export function Scroller(props: { label: string; children: ComponentChildren }): VNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to be able to scroll it
    <section class="scroller" aria-label={props.label} tabIndex={0}>
      {props.children}
    </section>
  );
}
