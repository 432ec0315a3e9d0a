/** The inbox in English. Each `name` is that of the other player. */

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export default {
  empty:
    "Nothing yet. Games that end while you are away, and other news for you, will appear here.",
  someone: "Someone",

  won: {
    connection: (name: string): string => `You won against ${name} by joining your edges.`,
    resignation: (name: string): string => `You won against ${name}, who resigned.`,
    timeout: (name: string): string => `You won against ${name}, who ran out of time.`,
    abandonment: (name: string): string => `You won against ${name}, who left the game.`,
  },
  lost: {
    connection: (name: string): string => `You lost to ${name}, who joined their edges.`,
    resignation: (name: string): string => `You lost to ${name} by resignation.`,
    timeout: (name: string): string => `You lost to ${name} because you ran out of time.`,
    abandonment: (name: string): string => `You lost to ${name} because you left the game.`,
  },
  aborted: (name: string): string => `Your game against ${name} was cancelled.`,
  rated: (ending: string, points: number): string =>
    points === 0
      ? `${ending} Your rating did not change.`
      : `${ending} Your rating ${points > 0 ? "rose" : "fell"} by ${count(Math.abs(points), "point")}.`,

  takeback: (name: string): string => `${name} asked to take back a move.`,
  chat: (name: string): string => `${name} wrote to you in your game.`,
  rematch: (name: string): string => `${name} offered you a rematch.`,
  declined: (name: string): string => `${name} declined your challenge.`,

  /** Here `name` is the tournament's. */
  tournament: {
    missed: (name: string): string =>
      `You missed a game in “${name}”. To be paired again, press Come back on its page.`,
    removed: (name: string): string => `The organiser removed you from “${name}”.`,
    corrected: (name: string): string =>
      `The organiser set the result of a game of yours in “${name}”.`,
    changed: (name: string): string => `“${name}” has a new starting time or clock.`,
    cancelled: (name: string): string => `“${name}” was cancelled.`,
    finished: (name: string, place: number | null): string =>
      `“${name}” is over.${place ? ` You finished in place ${place}.` : ""}`,
  },

  workSet: "Your teacher has set you some work.",

  fromModerators: "From the moderators",
  acknowledge: "OK",
  rulings: {
    mute: (until: string): string => `A moderator muted you, so you cannot chat until ${until}.`,
    unmute: "A moderator lifted your mute, so you can chat again.",
    rename: (name: string): string =>
      `A moderator changed your name to ${name}. Use that name to sign in.`,
    ban: "A moderator banned you. This signed you out, and resigned any game under way.",
    unban: "A moderator lifted your ban.",
    refund: (points: number): string =>
      `A moderator gave you back ${count(points, "rating point")} that you had lost to unfair play.`,
    appoint: "You were made a moderator of this site.",
    demote: "You are no longer a moderator of this site.",
    other: "A moderator made a ruling about you.",
  },
  because: (ruling: string, reason: string): string => `${ruling} The reason: ${reason}`,
};
