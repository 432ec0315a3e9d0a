/** The study board's notes, long searches and reviews in Simplified Chinese. */

import type english from "./en";

export default {
  tabs: { board: "棋盘", notes: "注释", review: "复盘", openings: "开局库" },

  notes: {
    marks: { TR: "三角", CR: "圆圈", SQ: "方块", MA: "叉号", LB: "文字标记" },
    unmarked: "无标记",
    nextLabel: "文字",
    comment: "评注",
    commentOnStart: "为起始局面写评注",
    commentOnMove: "为这一手写评注",
    players: "棋手与赛事",
    event: "赛事",
    date: "日期",
    apply: "应用",
  },

  search: {
    start: "深入思考",
    stop: "停止",
    positions: (positions: string): string => `${positions} 个局面`,
  },

  review: {
    lead: "引擎会画出这一路变化中双方的胜率，并找出转折点。",
    nothing: "落子或导入棋谱后，就可以让引擎复盘。",
    start: "复盘这一路变化",
    startsAt: (move: number): string => `复盘从第 ${move} 手开始。`,
  },
} satisfies typeof english;
