import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { Field, Form, NewPasswordField } from "../../account/form";
import { freshCodes } from "../../account/fresh-codes";
import { FreshCodes } from "../../account/recovery-codes";
import { accountTexts } from "../../account/texts";
import { clubTexts } from "../../club/texts";
import { playerTexts } from "../../community/player-texts";
import { cancelSeeks } from "../../lobby/seeks";
import { api } from "../../net/api";
import { usePolled } from "../../net/polling";
import { changeSession, isPupil, me, site } from "../../net/session";
import type { AccountDetails, Player, RecoveryCodes } from "../../protocol";
import { notify } from "../../shell/notices";
import { Loading, useTitle } from "../../shell/page";
import { SignInPage } from "./entry";
import { Listing } from "./listing";
import { BecomeBot, Tokens } from "./programs";

type Fields = (name: string) => string;

const REFRESH_MS = 3000;

export function AccountPage(): VNode {
  if (!me.value) return <Loading />;
  return me.value.kind !== "guest" ? <Settings player={me.value} /> : <SignInPage />;
}

function Settings({ player }: { player: Player }): VNode {
  const words = accountTexts().account;
  useTitle(words.title);
  const { route } = useLocation();
  const { data: details } = usePolled<AccountDetails>("me/account", REFRESH_MS);

  async function leave(path: string, body?: object): Promise<undefined> {
    await changeSession(() => api(path, "DELETE", body));
    cancelSeeks();
    route("/");
  }
  async function deleteAccount(field: Fields): Promise<undefined> {
    await leave("me", { password: field("password") });
    notify(words.deleted);
  }
  async function changePassword(field: Fields): Promise<string> {
    await api("me/password", "PUT", { password: field("password"), new_password: field("new") });
    return words.changed;
  }
  async function renewCodes(field: Fields): Promise<undefined> {
    const body = { password: field("password") };
    const { recovery_codes } = await api<RecoveryCodes>("me/recovery-codes", "POST", body);
    freshCodes.value = { player: player.id, codes: recovery_codes };
    scrollTo(0, 0);
  }
  async function setEmail(field: Fields): Promise<string> {
    const email = field("email").trim() || null;
    await api("me/email", "PUT", { password: field("password"), email });
    return email ? words.confirmAddress : words.addressRemoved;
  }

  // The hidden name tells a password manager which entry this is.
  const current = (
    <>
      <input hidden readOnly name="name" autocomplete="username" value={player.name} />
      <Field label={words.currentPassword} name="password" autocomplete="current-password" />
    </>
  );
  const address =
    details?.email && (details.email_verified ? details.email : words.unconfirmed(details.email));
  const signOut = (
    <div class="card row">
      <Form action={words.signOut} look="" onSubmit={() => leave("sessions/current")} />
      <Form action={words.signOutEverywhere} look="" onSubmit={() => leave("sessions")} />
    </div>
  );
  const data = (
    <Section title={words.data}>
      <a class="button" href="/api/v1/me/export" download>
        {words.export}
      </a>
    </Section>
  );
  if (isPupil.value) {
    return (
      <main class="narrow panel">
        <h1>{words.title}</h1>
        <p class="muted">{clubTexts().teacherManages}</p>
        {signOut}
        {data}
      </main>
    );
  }
  return (
    <main class="narrow panel">
      <h1>{words.title}</h1>
      <FreshCodes />
      {details?.moderator && (
        <a class="button primary" href="/moderation">
          {words.moderation}
        </a>
      )}
      {player.kind === "account" && <Listing />}
      {signOut}
      <Section title={accountTexts().entry.password}>
        <Form action={words.changePassword} onSubmit={changePassword}>
          {current}
          <NewPasswordField label={accountTexts().entry.newPassword} name="new" />
        </Form>
      </Section>
      <Section title={words.codes} note={details && words.codesLeft(details.recovery_codes_left)}>
        <Form action={words.replaceCodes} onSubmit={renewCodes}>
          {current}
        </Form>
      </Section>
      {(site.value?.mail || address) && (
        <Section title={words.mail} note={address || words.noMail}>
          <Form action={words.saveAddress} onSubmit={setEmail}>
            <Field
              label={words.address}
              name="email"
              autocomplete="email"
              optional
              hint={words.addressHint}
            />
            {current}
          </Form>
        </Section>
      )}
      <Section title={playerTexts().programs.tokens}>
        <Tokens current={current} />
      </Section>
      {player.kind === "account" && (
        <Section title={playerTexts().programs.bot}>
          <BecomeBot current={current} />
        </Section>
      )}
      {data}
      <Section title={words.delete}>
        <p class="fine">{words.deleteWarning}</p>
        <Form action={words.reallyDelete} look="danger" onSubmit={deleteAccount}>
          {current}
        </Form>
      </Section>
    </main>
  );
}

interface SectionProps {
  title: string;
  note?: string | undefined;
  children: ComponentChildren;
}

function Section({ title, note, children }: SectionProps): VNode {
  return (
    <details class="card">
      <summary>
        <strong>{title}</strong> <span class="muted fine">{note}</span>
      </summary>
      <div class="panel">{children}</div>
    </details>
  );
}
