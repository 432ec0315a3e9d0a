/**
 * A press takes a moment to make, so one that lands just after a change was aimed at what was there
 * before. Whatever has just appeared or changed its meaning is held: it takes no input for a moment.
 */

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** About a person's reaction time, and the longest double click. */
export const HOLD_MS = 500;

const timers = new Map<Element, ReturnType<typeof setTimeout>>();

/** The style sheet lets the pointer through what is held. */
export function hold(element: Element | null): void {
  if (!element) return;
  clearTimeout(timers.get(element));
  element.toggleAttribute("data-held", true);
  timers.set(element, setTimeout(release, HOLD_MS, element));
}

function release(element: Element): void {
  clearTimeout(timers.get(element));
  timers.delete(element);
  element.removeAttribute("data-held");
}

export function isHeld(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("[data-held]") !== null;
}

/** Keeps the keyboard from pressing what is held, until Tab or Escape shows that it has aimed again. */
export function enforceHolds(): void {
  function ignore(event: Event): void {
    if (!isHeld(event.target)) return;
    event.stopPropagation();
    event.preventDefault();
  }
  addEventListener("click", ignore, { capture: true });
  addEventListener("keyup", ({ key }) => {
    if (key === "Tab" || key === "Escape") for (const element of timers.keys()) release(element);
  });
}

export interface Control {
  label: string | null;
  box: Pick<DOMRect, "left" | "right" | "top" | "bottom">;
}

/** Whether a press on the middle of a control would have done the same before a change. */
export function keptItsPlace({ label, box }: Control, before: readonly Control[]): boolean {
  const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
  return before.some(
    ({ label: was, box: { left, right, top, bottom } }) =>
      was === label && left <= x && x <= right && top <= y && y <= bottom,
  );
}

/** Buttons and links that take each other's places. Each is held when it comes to a new one. */
export function ChangingControls(props: { class: string; children: ComponentChildren }): VNode {
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = (): (Control & { element: Element })[] =>
      [...(row.current?.querySelectorAll("a, button") ?? [])].map((element) => ({
        element,
        label: element.textContent,
        box: element.getBoundingClientRect(),
      }));
    let before = measure();
    // The controls render by themselves, so an effect of this component would miss changes.
    const changes = new MutationObserver(() => {
      const after = measure();
      for (const control of after) if (!keptItsPlace(control, before)) hold(control.element);
      before = after;
    });
    if (row.current) {
      changes.observe(row.current, { subtree: true, childList: true, characterData: true });
    }
    return () => changes.disconnect();
  }, []);
  return <div ref={row} {...props} />;
}
