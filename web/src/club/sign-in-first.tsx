import type { VNode } from "preact";
import { t } from "../settings/language";
import { DeadEnd } from "../shell/page";

interface Props {
  title: string;
  children: string;
  /** Whether a new account would do too. */
  orSignUp?: boolean;
}

/** Leads a guest into an account, and back to this page. */
export function SignInFirst({ title, children, orSignUp }: Props): VNode {
  const back = new URLSearchParams({ back: location.pathname + location.search });
  const ways = (
    <div class="row">
      {orSignUp && (
        <a class="button primary" href={`/register?${back}`}>
          {t().entry.signUp}
        </a>
      )}
      <a class={orSignUp ? "button" : "button primary"} href={`/sign-in?${back}`}>
        {t().entry.signIn}
      </a>
    </div>
  );
  return (
    <DeadEnd title={title} action={ways}>
      {children}
    </DeadEnd>
  );
}
