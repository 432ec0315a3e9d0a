/** The moderators' page in English. In the log, `by` is who acted and `name` whom it concerns. */

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

function duration(hours: number): string {
  if (hours < 24) return count(hours, "hour");
  const days = count(Math.floor(hours / 24), "day");
  return hours % 24 === 0 ? days : `${days} and ${count(hours % 24, "hour")}`;
}

export default {
  fairPlay: {
    title: "Fair play: compare with others",
    player: "This player",
    peers: "Others of their rating",
    games: "Ranked games",
    choices: "Moves with a real choice",
    matches: "Same as the engine's",
    time: "Typical time a move",
    spread: "Middle half of the times",
    seconds: (seconds: string): string => `${seconds} s`,
    pending: (games: number): string => `The engine has ${count(games, "game")} left to look at.`,
    readings: {
      few: "There are too few moves to compare yet.",
      within: "They agree with the engine no more than the others do, within the margin.",
      above: "They agree with the engine more often than the others do, by more than the margin.",
    },
    caution:
      "This is evidence for you to weigh, and proves nothing by itself. A strong or fast-improving player also agrees with the engine often. Look at the games before you rule. Margins (±) are 95% intervals, and are on the narrow side because one game's moves are not independent.",
  },

  title: "Moderation",
  empty: "No report is waiting.",
  game: "The game",
  anyAccount: "Any account, by name",
  find: "Find",
  open: "Open",
  openWhom: (name: string): string => `Open ${name}`,
  sanctioned: "Muted or banned now",
  nobodySanctioned: "Nobody is muted or banned.",
  history: "History",

  state: {
    banned: "Banned.",
    muted: (until: string): string => `Muted until ${until}.`,
    moderator: "A moderator, whom only the operator can act against.",
    free: "Neither muted nor banned.",
  },

  ruling: "Ruling",
  actions: {
    dismiss: "Dismiss",
    unmute: "Lift the mute",
    unban: "Unban",
    mute: "Mute",
    rename: "Rename",
    refund: "Refund ratings",
    ban: "Ban",
  },
  hours: "Hours",
  newName: "New name",
  refundable: (points: number): string =>
    `Their opponents would get back ${count(points, "rating point")} in all.`,
  reason: "Reason, which the player is shown",
  refundReason: "Reason, which their opponents are shown",
  note: "Note, which only moderators see",
  banWhom: (name: string): string => `Ban ${name}?`,
  banMeans:
    "Their games under way are resigned, which cannot be undone. They are signed out, their chat is hidden, and they cannot sign in until they are unbanned.",
  reallyBan: "Yes, ban",
  notBanned: "Nobody was banned.",

  log: "Log",
  emptyLog: "No ruling has been made.",
  operator: "The operator",
  formerGuest: "a former guest",
  told: "Reason given:",
  noted: "Note:",
  entries: {
    dismiss: (by: string, name: string): string => `${by} dismissed the reports about ${name}.`,
    mute: (by: string, name: string, hours: number): string =>
      `${by} muted ${name} for ${duration(hours)}.`,
    unmute: (by: string, name: string): string => `${by} lifted the mute of ${name}.`,
    rename: (by: string, name: string, former: string): string =>
      `${by} renamed ${name}${former && `, who was called ${former}`}.`,
    ban: (by: string, name: string): string => `${by} banned ${name}.`,
    unban: (by: string, name: string): string => `${by} lifted the ban of ${name}.`,
    refund: (by: string, name: string, points: number): string =>
      `${by} gave ${count(points, "rating point")} back to those who lost to ${name}.`,
    appoint: (by: string, name: string): string => `${by} made ${name} a moderator.`,
    demote: (by: string, name: string): string => `${by} removed ${name} as a moderator.`,
    left: (reports: number): string =>
      `A player deleted their account with ${count(reports, "report")} about them still open.`,
    other: (by: string, name: string, action: string): string =>
      `${by} made the ruling "${action}" about ${name}.`,
  },
};
