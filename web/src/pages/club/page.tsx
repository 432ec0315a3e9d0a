import "../../styles/club.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { Card } from "../../club/fields";
import { clubTexts } from "../../club/texts";
import { readAgain, usePolled } from "../../net/polling";
import { site } from "../../net/session";
import type { HouseRules } from "../../protocol";
import { Loading, useTitle } from "../../shell/page";

export function ClubPage(): VNode {
  const [club, words] = [site.value, clubTexts()];
  useTitle(words.nav.club);
  const { data: rules, error } = usePolled<HouseRules>("site/house-rules");
  useEffect(readAgain, [club]);
  if (!club || !rules) return <Loading problem={error?.message} />;
  const card = (title: string, text: string): VNode | null =>
    text ? (
      <Card title={title}>
        <p class="club-text" dir="auto">
          {text}
        </p>
      </Card>
    ) : null;
  return (
    <main class="column">
      <div class="club-heading">
        {club.logo && <img src={club.logo} alt="" width="64" height="64" />}
        <h1 dir="auto">{club.name}</h1>
      </div>
      {club.welcome && (
        <p class="lead club-text" dir="auto">
          {club.welcome}
        </p>
      )}
      {card(words.contact, club.contact)}
      {card(words.houseRules, rules.text)}
      {!club.contact && !rules.text && <p class="card muted">{words.nothingYet}</p>}
    </main>
  );
}
