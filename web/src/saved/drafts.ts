/** What this tab keeps of saved studies through a reload: edits that are not saved, and the move on the board. */

import { me } from "../net/session";
import type { GameRecord, SavedStudy, StudyId } from "../protocol";
import { rememberedInTab } from "../settings/remembered";
import { hasMarks } from "../study/marks";
import { endOfLine, type Study } from "../study/tree";

export interface Draft {
  record: GameRecord;
  /** The stored version that was edited. */
  version: number;
  title: string;
}

const drafts = rememberedInTab<Record<string, Draft>>("drafts");
const places = rememberedInTab<Record<StudyId, number>>("places");

/** The next person at a shared computer does not get them. */
const keyOf = (id: StudyId): string => `${me.peek()?.id} ${id}`;

export function draftOf(id: StudyId): Draft | undefined {
  return drafts.peek()?.[keyOf(id)];
}

export function keepDraft(id: StudyId, draft: Draft | null): void {
  const { [keyOf(id)]: _, ...others } = drafts.peek() ?? {};
  drafts.value = draft ? { ...others, [keyOf(id)]: draft } : others;
}

export function keepPlace(id: StudyId, node: number): void {
  places.value = { ...places.peek(), [id]: node };
}

/** Where this tab left off. Otherwise the start if it has something to show, and else the end. */
export function startOf(saved: SavedStudy): Study {
  const { record } = draftOf(saved.id) ?? saved;
  const [[root], place = -1] = [record.nodes, places.peek()?.[saved.id]];
  if (record.nodes[place]) return { record, node: place };
  const isBare = root && !root.comment && root.setup.length === 0 && !hasMarks(root);
  return { record, node: isBare ? endOfLine({ record, node: 0 }) : 0 };
}
