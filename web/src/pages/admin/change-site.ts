import type { RequestError } from "../../net/api";
import { write } from "../../net/polling";
import type { SiteChange } from "../../protocol";
import { adminTexts } from "./texts";

/** The server names a refused setting as the API does. This names it as the form does. */
export async function changeSite(change: SiteChange): Promise<void> {
  await write("admin/site", "PATCH", change).catch((error: RequestError) => {
    const { fields, check } = adminTexts().settings;
    const label = (fields as Record<string, string>)[String(error.params?.field)];
    throw label ? new Error(check(label)) : error;
  });
}
