/**
 * The service worker. It asks the network first for every page, so it can never hold a visitor on
 * an old release, and it leaves the API alone. It imports nothing, being served as one fixed file.
 */

interface FetchEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(work: Promise<unknown>): void;
}

interface NoticeEvent extends Event {
  /** A `PushMessage`. */
  data: { json(): { title: string; body: string; path: string } };
  notification: Notification;
  waitUntil(work: Promise<unknown>): void;
}

const worker = globalThis as unknown as {
  skipWaiting(): Promise<void>;
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; openWindow(path: string): Promise<unknown> };
};

addEventListener("install", () => worker.skipWaiting());
addEventListener("activate", () => worker.clients.claim());
addEventListener("fetch", (plain) => {
  const event = plain as FetchEvent;
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET" || /^\/(api\/|healthz|readyz)/.test(pathname)) return;
  if (pathname.startsWith("/assets/")) event.respondWith(storedFirst(event));
  else if (request.mode === "navigate") event.respondWith(networkFirst(request, "/"));
  else if (pathname.endsWith(".svg")) event.respondWith(networkFirst(request, pathname));
});

addEventListener("push", (plain) => {
  const event = plain as NoticeEvent;
  const { title, body, path } = event.data.json();
  // The tag makes a game's news replace its last, which without `renotify` happens in silence.
  const options = { body, tag: path, renotify: true, icon: "/icon-192.png" };
  event.waitUntil(worker.registration.showNotification(title, options));
});

addEventListener("notificationclick", (plain) => {
  const event = plain as NoticeEvent;
  event.notification.close();
  event.waitUntil(worker.clients.openWindow(event.notification.tag));
});

/** A proxy answers 502 to 504 while the site restarts, and the stored page then waits for it. */
async function networkFirst(request: Request, fallback: string): Promise<Response> {
  const response = await fetch(request).catch(() => Response.error());
  const away = response.type === "error" || response.status > 501;
  return (away && (await caches.match(fallback, { ignoreVary: true }))) || response;
}

/** An asset's name holds a hash of its contents, so a stored one is never stale. */
async function storedFirst(event: FetchEvent): Promise<Response> {
  const stored = await caches.match(event.request, { ignoreVary: true }).catch(() => undefined);
  if (stored) return stored;
  const response = await fetch(event.request);
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open("hex").then((cache) => cache.put(event.request, copy)));
  }
  return response;
}
