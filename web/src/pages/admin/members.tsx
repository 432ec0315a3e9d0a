import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { PlayerLink } from "../../game/player-name";
import { formatDate } from "../../game/words";
import { usePolled } from "../../net/polling";
import type { Member, Members } from "../../protocol";
import { t } from "../../settings/language";
import { PAGE_SIZE, Pager } from "../tournament/pager";
import { MemberSheet, ROLES } from "./member-sheet";
import { adminTexts } from "./texts";

export function MembersSection(): VNode {
  const words = adminTexts().members;
  const [{ search, page }, setQuery] = useState({ search: "", page: 1 });
  const [opened, setOpened] = useState<Member | null>(null);
  const { data, error } = usePolled<Members>(
    `admin/members?${new URLSearchParams({ search, page: `${page}` })}`,
  );
  return (
    <section class="card panel" aria-label={adminTexts().sections.members}>
      <input
        type="search"
        aria-label={words.search}
        placeholder={words.search}
        maxLength={48}
        value={search}
        onInput={({ currentTarget }) => setQuery({ search: currentTarget.value, page: 1 })}
      />
      <p class="muted fine" role="status">
        {error?.message ?? (data ? words.total(data.total) : t().shell.loading)}
      </p>
      <ul class="rows">
        {data?.members.map((member) => (
          <Row key={member.player.id} member={member} onOpen={() => setOpened(member)} />
        ))}
      </ul>
      <Pager
        at={page}
        last={Math.ceil((data?.total ?? 0) / PAGE_SIZE)}
        onChange={(page) => setQuery({ search, page })}
      />
      {opened && <MemberSheet member={opened} onClose={() => setOpened(null)} />}
    </section>
  );
}

function Row({ member, onOpen }: { member: Member; onOpen: () => void }): VNode {
  const [words, { player, roles, seen_at_ms }] = [adminTexts().members, member];
  return (
    <li>
      <div>
        <p class="row">
          <PlayerLink player={player} />
          {ROLES.filter((role) => roles[role]).map((role) => (
            <span key={role} class="role">
              {words.roles[role]}
            </span>
          ))}
          {member.banned && <span class="role banned">{words.banned}</span>}
        </p>
        <p class="dates muted fine">
          <span>{words.joined(formatDate(member.joined_at_ms))}</span>
          {seen_at_ms !== null && <span>{words.seen(formatDate(seen_at_ms))}</span>}
        </p>
      </div>
      <button
        type="button"
        class="button small"
        aria-label={words.editWhom(player.name)}
        onClick={onOpen}
      >
        {words.edit}
      </button>
    </li>
  );
}
