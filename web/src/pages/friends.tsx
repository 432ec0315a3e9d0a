import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ContactActions, Presence } from "../community/contact";
import { PlayerLink } from "../game/player-name";
import { formatRating } from "../game/words";
import { lobbyTexts } from "../lobby/texts";
import { usePolled } from "../net/polling";
import { me } from "../net/session";
import type { Contact } from "../protocol";
import { t } from "../settings/language";
import { Loading, useTitle } from "../shell/page";
import { Rich } from "../shell/rich";

const REFRESH_MS = 5000;

export function FriendsPage(): VNode {
  useTitle(t().shell.nav.friends);
  return me.value ? <Friends key={me.value.id} isGuest={me.value.kind === "guest"} /> : <Loading />;
}

function Friends({ isGuest }: { isGuest: boolean }): VNode {
  const words = lobbyTexts().friends;
  const [search, setSearch] = useState("");
  const { data: contacts, error } = usePolled<Contact[]>("me/contacts", REFRESH_MS);
  const { data: bots } = usePolled<Contact[]>("bots", REFRESH_MS);
  if (!contacts) return <Loading problem={error?.message} />;
  // They stay in order of name, so that no row moves under the pointer as people come and go.
  const followed = contacts.filter(({ relation }) => relation === "following");
  const blocked = contacts.filter(({ relation }) => relation === "blocked");
  return (
    <main class="column">
      <h1>{t().shell.nav.friends}</h1>
      <search class="card people">
        <input
          type="search"
          aria-label={words.search}
          placeholder={words.search}
          maxLength={48}
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        {search.trim() && <Found search={search} />}
      </search>
      <section class="card people" aria-labelledby="following">
        <h2 id="following">{words.following(followed.filter(({ online }) => online).length)}</h2>
        {followed.length === 0 && (
          <p class="muted">
            <Rich text={isGuest ? words.signUp : words.nobody} />
          </p>
        )}
        <People contacts={followed} />
      </section>
      {bots?.[0] && (
        <section class="card people" aria-labelledby="bots">
          <h2 id="bots">{words.bots}</h2>
          <People contacts={bots} />
        </section>
      )}
      {blocked[0] && (
        <section class="card people" aria-labelledby="blocked">
          <h2 id="blocked">{words.blocked}</h2>
          <p class="muted fine">{words.blockMeans}</p>
          <People contacts={blocked} />
        </section>
      )}
    </main>
  );
}

function Found({ search }: { search: string }): VNode {
  const { data, error } = usePolled<Contact[]>(`players?${new URLSearchParams({ search })}`);
  if (error || data?.length === 0)
    return (
      <p class="muted" role="status">
        {error?.message ?? lobbyTexts().friends.notFound}
      </p>
    );
  return <People contacts={data ?? []} />;
}

function People({ contacts }: { contacts: Contact[] }): VNode {
  return (
    <>
      {contacts.map((contact) => (
        <article key={contact.id} class="person" aria-label={contact.name}>
          <span class="row">
            <PlayerLink player={contact} />
            <span class="muted fine">{formatRating(contact)}</span>
            {contact.relation !== "blocked" && <Presence contact={contact} />}
          </span>
          {contact.id !== me.value?.id && <ContactActions contact={contact} brief />}
        </article>
      ))}
    </>
  );
}
