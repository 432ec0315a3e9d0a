import type { VNode } from "preact";
import { api } from "../../net/api";
import type { OwnEntry, Tournament } from "../../protocol";
import { notify } from "../../shell/notices";
import type { Received } from "../../tournament/feed";

/** What each part of an event's page is given. */
export interface View extends Received {
  you: OwnEntry | null;
  manages: boolean;
  /** Opens a sheet in place of any other, or closes it. A sheet is drawn anew as the event changes. */
  show: (sheet: ((view: View) => VNode) | null) => void;
}

type Method = "POST" | "PUT" | "DELETE";

/** Its effect comes back over the socket. */
export function change(
  event: Tournament,
  method: Method,
  route: string,
  body?: object,
): Promise<unknown> {
  return api(`tournaments/${event.id}${route}`, method, body);
}

/** The same for a button with no form, whose refusal is a toast. */
export function changeOrNotify(...request: Parameters<typeof change>): void {
  change(...request).catch((error: Error) => notify(error.message));
}
