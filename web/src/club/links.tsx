import "../styles/club-links.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { roles, waitingReports } from "../net/session";
import { Icon } from "../shell/icon";
import { hasClubPage } from "./brand";
import { clubTexts } from "./texts";

/** The header's entries for the club's page and for the player's roles. */
export function ClubLinks(): VNode {
  const { path } = useLocation();
  const { admin, moderator, teacher, pupil } = roles.value ?? {};
  const [words, waiting] = [clubTexts().nav, waitingReports.value];
  const [open, setOpen] = useState(false);
  useEffect(() => {
    if (!open) return undefined;
    const listening = new AbortController();
    addEventListener("click", () => setOpen(false), listening);
    addEventListener("keydown", ({ key }) => key === "Escape" && setOpen(false), listening);
    return () => listening.abort();
  }, [open]);

  const link = (page: "club" | "class" | "classes" | "admin" | "moderation"): VNode => (
    <a
      href={`/${page}`}
      class={`to-${page}`}
      aria-current={path.split("/")[1] === page ? "page" : undefined}
    >
      {words[page]} {page === "moderation" && waiting > 0 && <b class="count">{waiting}</b>}
    </a>
  );
  return (
    <>
      {hasClubPage() && link("club")}
      {pupil && link("class")}
      {(admin || moderator || teacher) && (
        <div class="duties">
          <button
            type="button"
            class="icon-button"
            aria-label={waiting > 0 ? words.reportsWait(waiting) : words.manage}
            title={words.manage}
            aria-expanded={open}
            onClick={() => setOpen(true)}
          >
            <Icon name="key" />
            {waiting > 0 && <b class="count">{waiting}</b>}
          </button>
          <div>
            {admin && link("admin")}
            {(admin || teacher) && link("classes")}
            {(admin || moderator) && link("moderation")}
          </div>
        </div>
      )}
    </>
  );
}
