/** Links that carry a code after `#`, which no server or proxy is sent. */

import { useLayoutEffect } from "preact/hooks";

/** Hands over what follows the `#`, and takes it out of the address and the history. */
export function useLinkSecret(take: (secret: string) => void): void {
  useLayoutEffect(() => {
    function read(): void {
      const secret = location.hash.slice(1);
      if (!secret) return;
      history.replaceState(null, "", location.pathname + location.search);
      take(secret);
    }
    read();
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
}

/** Whether a path from an address can only lead to a page of this site. */
export function isOwnPath(path: string): boolean {
  return /^(\/[\w-]+)+(\?back=[\w/-]+)?$/.test(path);
}
