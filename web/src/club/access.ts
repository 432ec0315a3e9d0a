import { site } from "../net/session";
import type { ErrorCode } from "../protocol";

/** The page that lets in someone whom a restricted site has refused, and then leads back here. */
export function wayIn(refusal: ErrorCode | undefined): string | undefined {
  if (refusal !== "members_only" && refusal !== "account_required") return undefined;
  const page = site.peek()?.access === "members" ? "join" : "register";
  return `/${page}?back=${location.pathname}`;
}
