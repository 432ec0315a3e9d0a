/** This browser's push subscription. The server keeps it with the session, so each new one needs it again. */

import { pushOptions } from "../lobby/options";
import { api } from "../net/api";
import { connection } from "../net/session";
import type { NoticeLanguage, Notifications } from "../protocol";
import { languageTag, t } from "../settings/language";

const ROUTE = "me/notifications/push";

export function canPush(): boolean {
  return "PushManager" in globalThis && "serviceWorker" in navigator;
}

export function noticeLanguage(): NoticeLanguage {
  return languageTag() as NoticeLanguage;
}

export async function setPush(on: boolean): Promise<void> {
  if (on && (await Notification.requestPermission()) !== "granted") {
    throw new Error(t().correspondence.pushRefused);
  }
  await (on ? subscribe() : api(ROUTE, "DELETE"));
  pushOptions.value = { on };
}

export function keepSubscribed(): void {
  connection.listen(({ type }) => {
    const wanted = pushOptions.peek().on && canPush() && Notification.permission === "granted";
    if (wanted && (type === "hello" || type === "registered")) subscribe().catch(() => undefined);
  });
}

async function subscribe(): Promise<void> {
  const { push_key } = await api<Notifications>("me/notifications");
  const { pushManager } = await navigator.serviceWorker.ready;
  const ask = (): Promise<PushSubscription> =>
    pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: push_key });
  // One that was made for another key is in the way.
  const subscription = await ask().catch(async () => {
    await (await pushManager.getSubscription())?.unsubscribe();
    return ask().catch(() => Promise.reject(new Error(t().correspondence.pushFailed)));
  });
  await api(ROUTE, "PUT", { ...subscription.toJSON(), language: noticeLanguage() });
}
