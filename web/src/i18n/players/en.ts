/** Profiles, the leaderboard and API tokens in English. */

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

export default {
  programs: {
    tokens: "API tokens",
    tokensMean:
      "A token lets a program act as you through the API, which `/api/v1/openapi.json` describes. Changing your password or signing out everywhere revokes them all.",
    label: "What it is for",
    create: "Make a token",
    shownOnce: "Copy it now. It is not shown again.",
    revoke: "Revoke",
    bot: "Bot account",
    botMeans:
      "An account that a program plays must be marked as a bot. It then plays by challenge or invite only, and has no rating. This cannot be undone, and needs an account with no ranked games.",
    becomeBot: "Make this a bot account",
  },

  leaderboard: {
    who: (games: number, opponents: number): string =>
      `Players with ${count(games, "ranked game")} against at least ${opponents} ${opponents === 1 ? "person" : "people"}, and one in the last 30 days. While there are few of those, provisional players are listed after them.`,
    live: "Live games",
    byCorrespondence: "Games at days a move have a rating of their own.",
    empty: "No ranked game has been played lately. The top place is free.",
    play: "Play ranked",
    place: "Place",
    player: "Player",
    provisional: "provisional",
    progress: (games: number, opponents: number): string =>
      `You have played ${count(games, "ranked game")} against ${count(opponents, "opponent")}.`,
  },

  learning: {
    title: "Progress",
    beatenAs: { black: "Levels beaten as Black", white: "Levels beaten as White" },
    none: "None yet",
    lessons: "Lessons finished",
    puzzles: "Puzzles solved",
    rating: "Puzzle rating",
  },

  profile: {
    notFound: "Player not found",
    banned: "A moderator has banned this player.",
    keepGames: "Sign up to keep these games",
    settings: "Account settings",
    guestSince: (date: string): string => `Guest since ${date}`,
    since: (date: string): string => `Here since ${date}`,
    place: (place: number): string => `Place ${place} on the leaderboard`,
    rating: "Rating",
    provisional: "Provisional",
    rankedGames: (games: number): string => count(games, "ranked game"),
    byCorrespondence: (games: number): string => `${count(games, "ranked game")} by correspondence`,
    noChart: "The chart begins with the first ranked game.",
    chart: (from: number, to: number): string => `Rating from ${from} to ${to}`,
    asBlack: "As Black",
    asWhite: "As White",
    colorsMean: "The scores as Black and as White are against people.",
    againstBots: "Against bots",
    againstYou: "Against you",
    rivals: "Head to head",
    score: (wins: number, losses: number): string => `${wins} won, ${losses} lost`,
    games: "Games",
    filters: { kind: "Kind", result: "Result", color: "Colour" },
    any: "Any",
    bots: "Bots",
    won: "Won",
    lost: "Lost",
    aborted: "Cancelled",
    against: "Against",
    noGames: "No finished games to show.",
    older: "Older games",
    downloadAll: "Download all as SGF",
  },
};
