import "../../styles/invite.css";
import type { VNode } from "preact";
import { lobbyTexts } from "../../lobby/texts";
import type { Tournament } from "../../protocol";
import { Sheet } from "../../study/sheet";
import { tournamentTexts } from "../../tournament/texts";
import { ShareLink } from "../invite/share-link";
import type { View } from "./view";

export function ShareButton({ show }: View): VNode {
  const sheet = ({ event }: View): VNode => (
    <Sheet title={lobbyTexts().invite.share} onClose={() => show(null)}>
      <Links event={event} />
    </Sheet>
  );
  return (
    <button type="button" class="button" onClick={() => show(sheet)}>
      {lobbyTexts().invite.share}
    </button>
  );
}

/** Before the start, getting players in is what the page is for. */
export function ShareCard({ event }: { event: Tournament }): VNode {
  return (
    <section class="card panel" aria-labelledby="invite-players">
      <h2 id="invite-players">{tournamentTexts().share.invite}</h2>
      <Links event={event} />
    </section>
  );
}

function Links({ event }: { event: Tournament }): VNode {
  const path = `/tournament/${event.id}`;
  return (
    <div class="event-share">
      <ShareLink path={path} title={event.name} />
      <a href={`${path}/projector`} target="_blank" rel="noopener">
        {tournamentTexts().share.projector}
      </a>
    </div>
  );
}
