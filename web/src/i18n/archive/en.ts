/** The archive and the opening explorer in English. */

import type { Color } from "../../protocol";

const COLOR = { black: "Black", white: "White" };

export default {
  search: {
    title: "Archive",
    player: "Player",
    kind: "Kind",
    anyKind: "Any",
    kinds: {
      ranked: "Ranked",
      casual: "Casual",
      bot: "Against a bot",
      tournament: "Tournament",
      correspondence: "Correspondence",
    },
    since: "From (UTC)",
    until: "To (UTC)",
    rating: "Both rated at least",
    moves: "Position, as moves",
    positionMeans:
      "In any order of moves, or turned half round. Against a bot, only the first 10 stones count.",
    toStudy: "Open on the study board",
    search: "Search",
    clear: "Clear",
    games: "Finished games",
    download: "Download SGF",
    downloadMeans: "Up to 5,000 games that match, in one file",
    none: "No game matches.",
    noneYet: "None of the latest games matches.",
    older: "Older games",
  },

  explorer: {
    move: "Move",
    games: "Games",
    results: "Won by Black, by White",
    played: (cell: string, games: number, blackWins: number): string =>
      `${cell}: ${games} ${games === 1 ? "game" : "games"}, Black won ${blackWins}, White won ${games - blackWins}`,
    noGames: "No game between people here went on from this position.",
    book: "Engine's book",
    bookMeans: (mover: Color): string =>
      `Our engine's opinion of ${COLOR[mover]}'s chances, not the results of games.`,
    mapMeans:
      "Our engine's opinion of Black's chances after each first stone, in per cent, with no swap.",
    toGames: "Games with this position",
    notHere: {
      size: "Games on this site are played on 11×11, so the explorer knows no other size.",
      swap: "Games on this site have no swap, so the explorer knows no position after one.",
      setup:
        "The explorer follows moves in turn from the empty board, Black first. This position has setup stones, a pass or a move out of turn.",
    },
  },
};
