import "../../styles/lobby.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ChallengeSheet } from "../../community/contact";
import { PlayerLink } from "../../game/player-name";
import { formatRating } from "../../game/words";
import { canPlayRanked } from "../../lobby/terms";
import { lobbyTexts } from "../../lobby/texts";
import { usePolled } from "../../net/polling";
import { me, site } from "../../net/session";
import type { Contact } from "../../protocol";
import { t } from "../../settings/language";
import { Icon } from "../../shell/icon";
import { Rich } from "../../shell/rich";
import { LobbyChat } from "./lobby-chat";

const REFRESH_MS = 15_000;
const SHOWN_AT_FIRST = 4;

/** The accounts that are online, and the way into their chat. */
export function WhoIsHere(): VNode {
  const words = lobbyTexts().here;
  const { data: players } = usePolled<Contact[]>("lobby/players", REFRESH_MS);
  const [all, setAll] = useState(false);
  const [chatting, setChatting] = useState(false);
  const [challenged, setChallenged] = useState<Contact | null>(null);
  const isGuest = me.value?.kind === "guest";
  const hasChat = !isGuest && site.value?.lobby_chat;
  const shown = players?.slice(0, all ? undefined : SHOWN_AT_FIRST) ?? [];
  return (
    <div class="panel lobby">
      <section class="card here" aria-labelledby="here">
        <div class="row spread">
          <h2 id="here">{words.title}</h2>
          {hasChat && (
            <button
              type="button"
              class="button small"
              aria-expanded={chatting}
              onClick={() => setChatting(!chatting)}
            >
              <Icon name="chat" />
              {words.chat}
            </button>
          )}
        </div>
        {players?.length === 0 && <p class="muted fine">{words.nobody}</p>}
        {shown.map((player) => (
          <Person
            key={player.id}
            player={player}
            onChallenge={isGuest ? undefined : () => setChallenged(player)}
          />
        ))}
        {players && shown.length < players.length && (
          <button type="button" class="link fine" onClick={() => setAll(true)}>
            {words.showAll(players.length)}
          </button>
        )}
        {isGuest && shown[0] && (
          <p class="muted fine">
            <Rich text={lobbyTexts().friends.signUp} />
          </p>
        )}
      </section>
      {hasChat && chatting && <LobbyChat />}
      {challenged && (
        <ChallengeSheet
          name={challenged.name}
          rated={canPlayRanked(challenged)}
          onClose={() => setChallenged(null)}
        />
      )}
    </div>
  );
}

function Person({ player, onChallenge }: { player: Contact; onChallenge?: () => void }): VNode {
  const { here, friends } = lobbyTexts();
  return (
    <article aria-label={player.name}>
      <PlayerLink player={player} />
      <span class="muted fine">
        {formatRating(player)} · {player.playing ? friends.playing : here.free}
      </span>
      {player.playing ? (
        <a class="button small" href={`/game/${player.playing}`}>
          {t().shell.nav.watch}
        </a>
      ) : (
        onChallenge && (
          <button type="button" class="button small" onClick={onChallenge}>
            {friends.challenge}
          </button>
        )
      )}
    </article>
  );
}
