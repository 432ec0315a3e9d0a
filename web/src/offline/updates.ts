/** Notices a new release and moves to it at a harmless moment, and keeps this one for use offline. */

import { isCorrespondence } from "../game/time";
import { seeking } from "../lobby/seeks";
import { connection, myInvites } from "../net/session";

/** `worker.ts` reads the same cache. */
const CACHE = "hex";

let outdated = false;

export function keepUpToDate(fetchOfflinePages: () => Promise<unknown>): void {
  if (matchMedia("(display-mode: standalone)").matches) void fetchOfflinePages();
  addEventListener("appinstalled", fetchOfflinePages);
  // Plain HTTP has no service workers, and the site works without one.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/worker.js").catch(() => undefined);
  // A release restarts the server, so every tab gets a new `hello` after one.
  connection.listen(({ type }) => type === "hello" && check().catch(() => undefined));
}

/** Call when the page has just changed. A reload would end a seek, or cost time in a game. */
export function updateIfSafe(): void {
  const waiting =
    seeking.peek() !== null || myInvites.peek().some(({ clock }) => !isCorrespondence(clock));
  const busy = /^\/(game|invite)\/[^/]*$/.test(location.pathname);
  if (outdated && !waiting && !busy && connection.state.peek() === "open") location.reload();
}

async function check(): Promise<void> {
  const response = await fetch("/");
  if (!response.ok) return;
  const page = await response.text();
  // The script's name holds a hash of everything that it can load.
  const script = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";
  outdated = !page.includes(script);
  if (!outdated && globalThis.caches) await keep(page);
}

/** Stores the page and the files that it has loaded, in place of an older release's. */
async function keep(page: string): Promise<void> {
  if ((await (await caches.match("/"))?.text()) === page) return;
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  await cache.addAll([...new Set(loaded.filter((url) => /\/assets\/|\.svg$/.test(url)))]);
  // The page comes last, so that it is never there without its files.
  await cache.add("/");
}
