import "../../styles/admin.css";
import type { VNode } from "preact";
import { FreshCodes } from "../../account/recovery-codes";
import { isRefusal, Refused } from "../../club/refused";
import { useLinkSecret } from "../../club/secret";
import { clubTexts } from "../../club/texts";
import { usePolled } from "../../net/polling";
import type { AdminSite } from "../../protocol";
import { useTitle } from "../../shell/page";
import { AccessSection } from "./access";
import { AnnouncementsSection } from "./announcements";
import { Claim, claimCode } from "./claim";
import { LogSection } from "./log";
import { MembersSection } from "./members";
import { OverviewSection } from "./overview";
import { SettingsSection } from "./settings";
import { adminTexts } from "./texts";

const SECTIONS = {
  settings: SettingsSection,
  announcements: AnnouncementsSection,
  access: AccessSection,
  members: MembersSection,
  overview: OverviewSection,
  log: LogSection,
};
const NAMES = Object.keys(SECTIONS) as (keyof typeof SECTIONS)[];

export function AdminPage({ section }: { section?: string }): VNode {
  useLinkSecret((code) => {
    claimCode.value = code;
  });
  return claimCode.value ? (
    <Claim key={claimCode.value} code={claimCode.value} />
  ) : (
    <Admin section={section} />
  );
}

function Admin({ section }: { section: string | undefined }): VNode {
  const [words, title] = [adminTexts().sections, clubTexts().nav.admin];
  const shown = NAMES.find((name) => name === section) ?? "settings";
  useTitle(`${words[shown]} · ${title}`);
  const { data: site, error } = usePolled<AdminSite>("admin/site");
  if (!site || isRefusal(error)) return <Refused title={title} error={error} />;
  const Section = SECTIONS[shown];
  return (
    <main class="column manage">
      <h1>{title}</h1>
      <nav class="sections" aria-label={title}>
        {NAMES.map((name) => (
          <a key={name} href={`/admin/${name}`} aria-current={name === shown ? "page" : undefined}>
            {words[name]}
          </a>
        ))}
      </nav>
      <FreshCodes />
      <Section site={site} />
    </main>
  );
}
