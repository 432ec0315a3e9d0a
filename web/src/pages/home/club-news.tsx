import "../../styles/club.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hasClubPage } from "../../club/brand";
import { clubTexts } from "../../club/texts";
import { isPupil, me, roles, site } from "../../net/session";
import type { Announcement, Site } from "../../protocol";
import { remembered } from "../../settings/remembered";
import { Icon } from "../../shell/icon";

/** A longer delay than about 24 days overflows a timer. */
const LONGEST_WAIT_MS = 86_400_000;

const dismissed = remembered<{ ids: number[] }>("announcements", { ids: [] });

/** What the club adds to the home page. */
export function ClubNews(): VNode | null {
  const [club, words] = [site.value, clubTexts()];
  if (!club) return null;
  return (
    <>
      {(club.welcome || hasClubPage()) && (
        <p class="club-text">
          <bdi>{club.welcome}</bdi> {hasClubPage() && <a href="/club">{words.nav.club}</a>}
        </p>
      )}
      <Announcements all={club.announcements} />
      <WayIn access={club.access} />
    </>
  );
}

function Announcements({ all }: { all: Announcement[] }): VNode {
  const [checkedAt, check] = useState(0);
  const current = all.filter(({ ends_at_ms }) => ends_at_ms > Date.now());
  useEffect(() => {
    const waits = current.map(({ ends_at_ms }) => ends_at_ms - Date.now());
    const timer = setTimeout(() => check(Date.now()), Math.min(LONGEST_WAIT_MS, ...waits));
    return () => clearTimeout(timer);
  }, [all, checkedAt]);
  const { ids } = dismissed.value;
  function dismiss(id: number): void {
    dismissed.value = { ids: [id, ...ids.filter((old) => all.some((other) => other.id === old))] };
  }
  return (
    <>
      {current
        .filter(({ id }) => !ids.includes(id))
        .map(({ id, text }) => (
          <div key={id} class="banner announcement">
            <p class="club-text" dir="auto">
              {text}
            </p>
            <button
              type="button"
              class="icon-button"
              aria-label={clubTexts().dismiss}
              onClick={() => dismiss(id)}
            >
              <Icon name="close" />
            </button>
          </div>
        ))}
    </>
  );
}

/** Says who may play before anyone is refused, and shows a pupil to their class. */
function WayIn({ access }: Pick<Site, "access">): VNode | null {
  const words = clubTexts();
  const banner = (text: string, href: string, action: string): VNode => (
    <div class="banner">
      <p>{text}</p>
      <a class="button primary small" href={href}>
        {action}
      </a>
    </div>
  );
  if (isPupil.value) return banner(words.classAwaits, "/class", words.nav.class);
  if (access === "members" && !Object.values(roles.value ?? {}).includes(true)) {
    return banner(words.membersOnly, "/join", words.join.action);
  }
  const needsAccount = access === "accounts" && me.value?.kind === "guest";
  return needsAccount ? banner(words.accountsOnly, "/register", words.signUp) : null;
}
