import "../../styles/invite.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, Card, tellFailure } from "../../club/fields";
import { clubTexts } from "../../club/texts";
import { write } from "../../net/polling";
import type { AdminSite } from "../../protocol";
import { ConfirmSheet } from "../../shell/confirm-sheet";
import { ShareLink } from "../invite/share-link";
import { Tick } from "../tournaments/fields";
import { changeSite } from "./change-site";
import { adminTexts } from "./texts";

export function AccessSection({ site }: { site: AdminSite }): VNode {
  const [words, title] = [adminTexts().access, adminTexts().sections.access];
  const [replacing, setReplacing] = useState(false);
  return (
    <>
      <Card title={title}>
        <fieldset class="choices" aria-label={title}>
          {(["open", "accounts", "members"] as const).map((access) => (
            <Tick
              key={access}
              group="access"
              label={words.choices[access]}
              hint={words.hints[access]}
              checked={site.access === access}
              onChange={() => changeSite({ access }).catch(tellFailure)}
            />
          ))}
        </fieldset>
        <p class="muted fine">{words.anyoneWatches}</p>
      </Card>
      {site.access === "members" && site.join_code && (
        <Card title={clubTexts().join.code}>
          <div class="handout">
            <p class="code">{site.join_code}</p>
            <p class="muted fine">{words.handOut}</p>
            <ShareLink
              key={site.join_code}
              path={`/join#${site.join_code}`}
              title={clubTexts().join.title(site.name)}
            />
            <Button look="small" onClick={() => setReplacing(true)}>
              {words.replace}
            </Button>
          </div>
        </Card>
      )}
      {replacing && (
        <ConfirmSheet
          title={words.replace}
          action={words.reallyReplace}
          run={() => write("admin/join-code", "POST")}
          onClose={() => setReplacing(false)}
        >
          <p>{words.replaceMeans}</p>
        </ConfirmSheet>
      )}
    </>
  );
}
