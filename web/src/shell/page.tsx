import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · Hex`;
  }, [title]);
}

/** A page with nothing but a message and a way on. */
export function DeadEnd({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): VNode {
  useTitle(title);
  return (
    <main class="narrow card centred">
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      <a class="button primary" href="/">
        Play a game
      </a>
    </main>
  );
}

export function Loading({ what }: { what: string }): VNode {
  return (
    <main class="loading muted" aria-busy="true">
      Loading {what}…
    </main>
  );
}
