import type { VNode } from "preact";
import type { RequestError } from "../net/api";
import { me } from "../net/session";
import type { ErrorCode } from "../protocol";
import { DeadEnd, Loading } from "../shell/page";
import { SignInFirst } from "./sign-in-first";
import { clubTexts } from "./texts";

const REFUSALS: (ErrorCode | undefined)[] = [
  "account_required",
  "not_an_admin",
  "not_a_teacher",
  "pupil_account",
  "unknown_class",
];

export function isRefusal(error: RequestError | undefined): boolean {
  return REFUSALS.includes(error?.code);
}

/** Stands for a page that is for one role, while it loads or if the visitor lacks that role. */
export function Refused({
  title,
  error,
}: {
  title: string;
  error: RequestError | undefined;
}): VNode {
  if (!me.value || error?.code === "not_signed_in") return <Loading />;
  if (me.value.kind === "guest")
    return <SignInFirst title={title}>{clubTexts().signInFirst}</SignInFirst>;
  if (isRefusal(error)) return <DeadEnd title={title}>{error?.message}</DeadEnd>;
  return <Loading problem={error?.message} />;
}
