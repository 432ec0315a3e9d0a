/** The pages that lead into an account. */

import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { Field, Form, NameField, NewPasswordField } from "../../account/form";
import { freshCodes } from "../../account/recovery-codes";
import { seekRanked } from "../../lobby/seeks";
import { api } from "../../net/api";
import { changeSession, me, site } from "../../net/session";
import { withSessionLock } from "../../net/sign-in";
import type { Registered } from "../../protocol";
import { useTitle } from "../../shell/page";

/** With `?next=ranked`, getting in leads straight to the ranked queue. */
function useOnward(): { forRanked: boolean; search: string; goOn: () => undefined } {
  const { query, route } = useLocation();
  const forRanked = query.next === "ranked";
  function goOn(): undefined {
    if (forRanked) seekRanked();
    route("/", true);
  }
  return { forRanked, search: forRanked ? "?next=ranked" : "", goOn };
}

export function RegisterPage(): VNode {
  const { forRanked, search, goOn } = useOnward();
  async function register(field: (name: string) => string): Promise<undefined> {
    const body = { name: field("name"), password: field("password") };
    const send = (): Promise<Registered> => api<Registered>("accounts", "POST", body);
    // A guest keeps their id, and so their socket.
    const account = await (me.value?.kind === "guest"
      ? withSessionLock(send)
      : changeSession(send));
    freshCodes.value = { player: account.id, codes: account.recovery_codes };
    return goOn();
  }
  return (
    <Panel title={forRanked ? "Sign up to play ranked" : "Sign up"}>
      <p class="muted">A name and a password are all it takes. Your games so far stay yours.</p>
      <Form action="Sign up" onSubmit={register}>
        <NameField hint="2 to 24 letters or digits, in any script." />
        <NewPasswordField label="Password" name="password" />
      </Form>
      <p class="fine">
        Have an account? <a href={`/sign-in${search}`}>Sign in</a>
      </p>
    </Panel>
  );
}

export function SignInPage(): VNode {
  const { search, goOn } = useOnward();
  async function signIn(field: (name: string) => string): Promise<undefined> {
    const body = { name: field("name"), password: field("password") };
    await changeSession(() => api("sessions", "POST", body));
    return goOn();
  }
  return (
    <Panel title="Sign in">
      <Form action="Sign in" onSubmit={signIn}>
        <NameField />
        <Field label="Password" name="password" autocomplete="current-password" />
      </Form>
      <p class="fine">
        <a href={`/recover${search}`}>Forgot your password?</a> ·{" "}
        <a href={`/register${search}`}>Sign up</a>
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
    return goOn();
  }
  async function mailLink(field: (name: string) => string): Promise<string> {
    await api("password-resets", "POST", { name: field("name") });
    return "If that account has a confirmed address, a link is on its way.";
  }
  return (
    <Panel title="Set a new password">
      <Form action="Set password" onSubmit={recover}>
        <NameField initial={link.get("name") ?? undefined} />
        <Field
          label="Recovery code"
          name="code"
          autocomplete="off"
          initial={link.get("code") ?? undefined}
          hint="One of the codes from when you signed up. Whoever runs this site can make you another."
        />
        <NewPasswordField label="New password" name="password" />
      </Form>
      {site.value?.mail && !link.has("code") && (
        <>
          <h2>Or get a link by mail</h2>
          <Form action="Send a link" look="" onSubmit={mailLink}>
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
    return "Confirmed. Reset links can now go to this address.";
  }
  return (
    <Panel title="Confirm your mail address">
      <Form action="Confirm" onSubmit={confirm} />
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
