/** What every page shares: its title, and its states while loading, empty or lost. */

import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { brand, showIcon, siteIcon } from "../club/brand";
import { t } from "../settings/language";

export function useTitle(title: string): void {
  const name = brand("name");
  useEffect(() => {
    document.title = `${title} · ${name}`;
  }, [title, name]);
}

/** While it is the player's turn, the tab's icon says so. */
export function useTurnIcon(ownTurn: boolean): void {
  useEffect(() => {
    if (!ownTurn) return undefined;
    showIcon("/icon-turn.svg");
    return () => showIcon(siteIcon());
  }, [ownTurn]);
}

function Emblem(): VNode {
  return (
    <span class="emblem" aria-hidden="true">
      <span class="stone black" />
      <span class="stone white" />
      <span class="stone black" />
    </span>
  );
}

/** Stands where a list would be, with a way to fill it. */
export function Empty(props: { text: string; action: string; href?: string }): VNode {
  const { text, action, href = "/" } = props;
  return (
    <div class="card centred">
      <Emblem />
      <p class="muted">{text}</p>
      <a class="button primary" href={href}>
        {action}
      </a>
    </div>
  );
}

interface DeadEndProps {
  title: string;
  children: ComponentChildren;
  /** The way on, if it is not the home page. */
  action?: ComponentChildren;
}

/** A page with nothing but a message and a way on. */
export function DeadEnd({ title, children, action }: DeadEndProps): VNode {
  useTitle(title);
  return (
    <main class="narrow card centred">
      <Emblem />
      <h1>{title}</h1>
      <p class="muted">{children}</p>
      {action ?? (
        <a class="button primary" href="/">
          {t().shell.playAGame}
        </a>
      )}
    </main>
  );
}

/** A page that waits for its contents. With a `problem`, it says why the wait goes on. */
export function Loading({ problem }: { problem?: string | undefined }): VNode {
  const words = t().shell;
  return (
    <main class="loading centred" aria-busy={!problem}>
      <Emblem />
      <h1>{problem ?? words.loading}</h1>
      {problem && <p class="muted">{words.stillTrying}</p>}
    </main>
  );
}
