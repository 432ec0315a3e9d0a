import "../../styles/classes.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { accountTexts } from "../../account/texts";
import { readCard } from "../../classes/passwords";
import { classTexts } from "../../classes/texts";
import { Button, Card, tellFailure } from "../../club/fields";
import { isRefusal, Refused } from "../../club/refused";
import { useLinkSecret } from "../../club/secret";
import { clubTexts } from "../../club/texts";
import { ChallengeSheet, Presence } from "../../community/contact";
import { PlayerName } from "../../game/player-name";
import { lobbyTexts } from "../../lobby/texts";
import { api, type RequestError } from "../../net/api";
import { usePolled } from "../../net/polling";
import { changeSession, connection, me } from "../../net/session";
import type { Contact, OwnClass } from "../../protocol";
import { t } from "../../settings/language";
import { DeadEnd, Loading, useTitle } from "../../shell/page";
import { SignInPage } from "../account/entry";
import { Events } from "./events";
import { OwnWork } from "./own-work";

const REFRESH_MS = 5000;

/** A pupil's card leads here, by its QR code with the password, or typed without it. */
export function OwnClassPage(): VNode {
  const [card, setCard] = useState<"checking" | RequestError | null>(null);
  useLinkSecret((secret) => {
    const credentials = readCard(secret);
    if (!credentials) return;
    setCard("checking");
    changeSession(() => api("sessions", "POST", credentials)).then(() => setCard(null), setCard);
  });
  if (card === "checking" || !me.value || connection.state.value === "connecting")
    return <Loading />;
  if (card) {
    const reason = card.code === "wrong_password" ? classTexts().own.oldCard : card.message;
    return (
      <DeadEnd
        title={clubTexts().nav.class}
        action={
          <a class="button primary" href="/sign-in">
            {t().entry.signIn}
          </a>
        }
      >
        {reason}
      </DeadEnd>
    );
  }
  return me.value.kind === "guest" ? (
    <SignInPage cardNote={classTexts().own.useCard} />
  ) : (
    <PupilView key={me.value.id} name={me.value.name} />
  );
}

function PupilView({ name }: { name: string }): VNode {
  const [words, title] = [classTexts().own, clubTexts().nav.class];
  useTitle(title);
  const { data: group, error } = usePolled<OwnClass>("me/class", REFRESH_MS);
  if (!group || isRefusal(error)) return <Refused title={title} error={error} />;
  return (
    <main class="column manage">
      <div class="row spread">
        <div>
          <h1 dir="auto">{group.name}</h1>
          <p class="muted">{words.youAre(name)}</p>
        </div>
        <SignOut />
      </div>
      <Events events={group.tournaments} />
      <OwnWork group={group} />
      <Classmates classmates={group.classmates} />
    </main>
  );
}

/** It is on this page because the next child to use the computer needs it. */
function SignOut(): VNode {
  const leave = (): void =>
    void changeSession(() => api("sessions/current", "DELETE")).catch(tellFailure);
  return (
    <Button look="small" onClick={leave}>
      {accountTexts().account.signOut}
    </Button>
  );
}

function Classmates({ classmates }: { classmates: Contact[] }): VNode {
  const words = classTexts().own;
  const [challenged, setChallenged] = useState<string | null>(null);
  return (
    <Card title={words.classmates}>
      <p class="muted fine">
        {words.online(classmates.filter(({ online }) => online).length)}{" "}
        <a href="/">{t().home.playBot}</a>
      </p>
      <ul class="rows">
        {classmates.map((mate) => (
          <li key={mate.id}>
            <div class="row">
              <PlayerName player={mate} />
              <Presence contact={mate} />
            </div>
            <button
              type="button"
              class={mate.online ? "button small primary" : "button small"}
              aria-label={lobbyTexts().friends.challengeWhom(mate.name)}
              onClick={() => setChallenged(mate.name)}
            >
              {lobbyTexts().friends.challenge}
            </button>
          </li>
        ))}
      </ul>
      {challenged && <ChallengeSheet name={challenged} onClose={() => setChallenged(null)} />}
    </Card>
  );
}
