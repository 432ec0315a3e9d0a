/** The study board's notes, long searches and reviews in English. */

export default {
  tabs: { board: "Board", notes: "Notes", review: "Review", openings: "Openings" },

  notes: {
    marks: { TR: "Triangle", CR: "Circle", SQ: "Square", MA: "Cross", LB: "Label" },
    unmarked: "no mark",
    nextLabel: "Text",
    comment: "Comment",
    commentOnStart: "Comment on the starting position",
    commentOnMove: "Comment on this move",
    players: "Players and event",
    event: "Event",
    date: "Date",
    apply: "Apply",
  },

  search: {
    start: "Think longer",
    stop: "Stop",
    positions: (positions: string): string => `${positions} positions`,
  },

  review: {
    lead: "The engine charts each side's chances along this line, and finds where it turned.",
    nothing: "Play or import a game, and the engine can review it.",
    start: "Review this line",
    startsAt: (move: number): string => `The review starts at move ${move}.`,
  },
};
