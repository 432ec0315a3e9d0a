/** The archive and the opening explorer in Simplified Chinese. */

import type { Color } from "../../protocol";
import type english from "./en";

const COLOR = { black: "黑方", white: "白方" };

export default {
  search: {
    title: "棋谱库",
    player: "棋手",
    kind: "类型",
    anyKind: "不限",
    kinds: {
      ranked: "排位赛",
      casual: "休闲赛",
      bot: "人机对局",
      tournament: "比赛",
      correspondence: "通信对局",
    },
    since: "起始日期（UTC）",
    until: "结束日期（UTC）",
    rating: "双方等级分不低于",
    moves: "局面（输入着法）",
    positionMeans: "着法顺序不限，旋转半圈的局面也算。人机对局只检索前 10 手。",
    toStudy: "在研究棋盘中打开",
    search: "搜索",
    clear: "清除",
    games: "已结束的对局",
    download: "下载 SGF",
    downloadMeans: "把符合条件的对局存为一个文件，最多 5,000 局",
    none: "没有符合条件的对局。",
    noneYet: "最近的对局中没有符合条件的。",
    older: "更早的对局",
  },

  explorer: {
    move: "着法",
    games: "局数",
    results: "黑胜 / 白胜",
    played: (cell: string, games: number, blackWins: number): string =>
      `${cell}：共 ${games} 局，黑胜 ${blackWins} 局，白胜 ${games - blackWins} 局`,
    noGames: "本站还没有棋手之间的对局从这个局面往下走。",
    book: "引擎开局库",
    bookMeans: (mover: Color): string => `这是本站引擎对${COLOR[mover]}胜率的判断，不是实战结果。`,
    mapMeans: "棋盘上的数字是本站引擎对每种第一手之后黑方胜率（百分比）的判断，不考虑交换。",
    toGames: "出现过这个局面的对局",
    notHere: {
      size: "本站的对局都在 11×11 棋盘上进行，开局库没有其他大小的棋盘。",
      swap: "本站的对局没有交换规则，开局库没有交换之后的局面。",
      setup:
        "开局库只收录从空棋盘开始、黑先轮流落子的局面。这个局面含有摆子、停一手或不按顺序的着法。",
    },
  },
} satisfies typeof english;
