import { api } from "../net/api";
import { readAgain } from "../net/polling";
import type { Player, Relation, RelationChange } from "../protocol";

/** Follows or blocks a player, or with null does neither. */
export async function relate({ id }: Player, relation: Relation | null): Promise<void> {
  await api(`me/contacts/${id}`, "PUT", { relation } satisfies RelationChange);
  readAgain();
}
