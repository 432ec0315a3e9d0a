/** The finished lessons that a browser keeps. */
export interface StoredLessons {
  solved: string[];
  /** The id of the account whose they are. A guest's have none. */
  owner?: string | undefined;
}

/** Classroom computers are shared, so a pupil inherits nothing, and nobody inherits from an account. */
export function lessonsOf(
  stored: StoredLessons,
  account: string | undefined,
  isPupil: boolean,
): string[] {
  const isTheirs = stored.owner ? stored.owner === account : !isPupil;
  return isTheirs ? stored.solved : [];
}
