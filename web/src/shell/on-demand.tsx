import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t, withTexts } from "../settings/language";
import { DeadEnd, Loading } from "./page";

/** A page whose script and style are fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  async function fetchPage(): Promise<void> {
    loaded.value = await withTexts(load()).catch(() => "failed" as const);
  }
  return (props: Props): VNode => {
    useLayoutEffect(() => void fetchPage(), []);
    const Page = loaded.value;
    if (Page === "failed") return <Failed />;
    return Page ? <Page {...props} /> : <Loading />;
  };
}

/** The same for a part of a page, which draws nothing until it has come. */
export function partOnDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | null>(null);
  async function fetchPart(): Promise<void> {
    loaded.value = await withTexts(load()).catch(() => null);
  }
  return (props: Props): VNode | null => {
    useLayoutEffect(() => void fetchPart(), []);
    const Part = loaded.value;
    return Part && <Part {...props} />;
  };
}

/** A browser remembers a failed import, and the file may be gone after an update. A reload mends both. */
function Failed(): VNode {
  const words = t().shell;
  const reload = (
    <button type="button" class="button primary" onClick={() => location.reload()}>
      {words.tryAgain}
    </button>
  );
  return (
    <DeadEnd title={words.trouble} action={reload}>
      {words.unreachable}
    </DeadEnd>
  );
}
