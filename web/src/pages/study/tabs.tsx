import type { ComponentChildren, VNode } from "preact";
import { analysisTexts } from "./texts";

const TABS = ["board", "notes", "review", "openings"] as const;
export type Tab = (typeof TABS)[number];

interface Props {
  tab: Tab;
  onTab: (tab: Tab) => void;
  children: ComponentChildren;
}

/** One group of tools at a time. They are plain buttons, so the arrows go on stepping through the moves. */
export function Tabs({ tab, onTab, children }: Props): VNode {
  const names = analysisTexts().tabs;
  return (
    <section
      class={tab === "board" ? "card study-tabs brief" : "card study-tabs"}
      aria-label={names[tab]}
    >
      <div class="tab-row">
        {TABS.map((name) => (
          <button key={name} type="button" aria-pressed={name === tab} onClick={() => onTab(name)}>
            {names[name]}
          </button>
        ))}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it can scroll */}
      <div class="tab-body" tabIndex={0}>
        {children}
      </div>
    </section>
  );
}
