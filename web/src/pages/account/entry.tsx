/** The pages that lead into an account. */

import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { Field, Form, NameField, NewPasswordField } from "../../account/form";
import { freshCodes } from "../../account/fresh-codes";
import { signUp } from "../../account/sign-up";
import { accountTexts } from "../../account/texts";
import { isOwnPath } from "../../club/secret";
import { playerTexts } from "../../community/player-texts";
import { seekRanked } from "../../lobby/seeks";
import { api } from "../../net/api";
import { changeSession, connection, me, signedOut, site } from "../../net/session";
import type { AccountDetails } from "../../protocol";
import { t } from "../../settings/language";
import { notify } from "../../shell/notices";
import { DeadEnd, Loading, useTitle } from "../../shell/page";

/** Getting in leads back to `?game=ID` or `?tournament=ID`, where `new` is the organiser's form, or to the path in `?back=`. */
function onwardPath({ game, tournament, back }: Record<string, string>): string | undefined {
  if (back && isOwnPath(back)) return back;
  if (game) return `/game/${encodeURIComponent(game)}`;
  if (tournament === "new") return "/tournaments/new";
  return tournament ? `/tournament/${encodeURIComponent(tournament)}` : undefined;
}

/** With `?next=ranked`, getting in leads straight to the ranked queue. */
function useOnward(): { forRanked: boolean; search: string; goOn: (home?: string) => undefined } {
  const { query, route } = useLocation();
  const forRanked = query.next === "ranked";
  function goOn(home = "/"): undefined {
    if (forRanked) seekRanked();
    route(onwardPath(query) ?? home, true);
  }
  return { forRanked, search: location.search, goOn };
}

export function RegisterPage(): VNode {
  const { forRanked, search, goOn } = useOnward();
  // The socket can hear of the new account while its cookie and its codes have not come.
  const [submitted, setSubmitted] = useState(false);
  async function register(field: (name: string) => string): Promise<undefined> {
    setSubmitted(true);
    const account = await signUp({ name: field("name"), password: field("password") });
    freshCodes.value = { player: account.id, codes: account.recovery_codes };
    return goOn();
  }
  const words = accountTexts().entry;
  if (!me.value && connection.state.value === "connecting") return <Loading />;
  if (me.value && me.value.kind !== "guest" && !submitted) {
    const settings = (
      <a class="button primary" href="/account">
        {playerTexts().profile.settings}
      </a>
    );
    return (
      <DeadEnd title={words.signedInAs(me.value.name)} action={settings}>
        {words.signOutFirst}
      </DeadEnd>
    );
  }
  return (
    <Panel title={forRanked ? words.signUpForRanked : t().entry.signUp}>
      <p class="muted">{words.allItTakes}</p>
      <Form action={t().entry.signUp} onSubmit={register}>
        <NameField hint={words.nameHint} />
        <NewPasswordField label={words.password} name="password" />
      </Form>
      <p class="fine">
        {words.haveAccount} <a href={`/sign-in${search}`}>{t().entry.signIn}</a>
      </p>
    </Panel>
  );
}

/** A pupil has a `cardNote` in place of the links, which are of no use to them. */
export function SignInPage({ cardNote }: { cardNote?: string }): VNode {
  const { search, goOn } = useOnward();
  async function signIn(field: (name: string) => string): Promise<undefined> {
    const body = { name: field("name"), password: field("password") };
    await changeSession(() => api("sessions", "POST", body));
    const account = await api<AccountDetails>("me/account").catch(() => undefined);
    return goOn(account?.roles.pupil ? "/class" : "/");
  }
  const words = accountTexts().entry;
  return (
    <Panel title={t().entry.signIn}>
      <Form action={t().entry.signIn} onSubmit={signIn}>
        <NameField initial={signedOut.value?.player.name} />
        <Field label={words.password} name="password" autocomplete="current-password" />
      </Form>
      <p class="fine">
        {cardNote ?? (
          <>
            <a href={`/recover${search}`}>{words.forgot}</a> ·{" "}
            <a href={`/register${search}`}>{t().entry.signUp}</a>
          </>
        )}
      </p>
    </Panel>
  );
}

export function RecoverPage(): VNode {
  const { goOn } = useOnward();
  const link = new URLSearchParams(location.hash.slice(1));
  async function recover(field: (name: string) => string): Promise<undefined> {
    const body = { name: field("name"), code: field("code"), password: field("password") };
    await changeSession(() => api("recoveries", "POST", body));
    notify(accountTexts().entry.recovered);
    return goOn();
  }
  async function mailLink(field: (name: string) => string): Promise<string> {
    await api("password-resets", "POST", { name: field("name") });
    return accountTexts().entry.linkSent;
  }
  const words = accountTexts().entry;
  return (
    <Panel title={words.recover}>
      <Form action={words.setPassword} onSubmit={recover}>
        <NameField initial={link.get("name") ?? undefined} />
        <Field
          label={words.code}
          name="code"
          autocomplete="off"
          initial={link.get("code") ?? undefined}
          hint={words.codeHint}
        />
        <NewPasswordField label={words.newPassword} name="password" />
      </Form>
      {site.value?.mail && !link.has("code") && (
        <>
          <h2>{words.byMail}</h2>
          <Form action={words.sendLink} look="" onSubmit={mailLink}>
            <NameField />
          </Form>
        </>
      )}
    </Panel>
  );
}

/** It takes a click, because mail scanners open every link. */
export function VerifyEmailPage(): VNode {
  async function confirm(): Promise<string> {
    await api("email-confirmations", "POST", { token: location.hash.slice(1) });
    return accountTexts().entry.confirmed;
  }
  const words = accountTexts().entry;
  return (
    <Panel title={words.verify}>
      <Form action={words.confirm} onSubmit={confirm} />
    </Panel>
  );
}

function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  useTitle(title);
  return (
    <main class="narrow card panel">
      <h1>{title}</h1>
      {children}
    </main>
  );
}
