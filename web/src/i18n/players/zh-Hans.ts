/** Profiles, the leaderboard and API tokens in Simplified Chinese. */

import type english from "./en";

export default {
  programs: {
    tokens: "API 令牌",
    tokensMean:
      "程序可以凭令牌通过 API（见 `/api/v1/openapi.json`）以你的身份操作。修改密码或在所有设备上退出会撤销全部令牌。",
    label: "用途",
    create: "生成令牌",
    shownOnce: "请立即复制，之后不会再显示。",
    revoke: "撤销",
    bot: "电脑账号",
    botMeans:
      "由程序对弈的账号必须标记为电脑。此后它只能通过挑战或邀请对弈，没有等级分。此操作无法撤销，且账号不能下过排位赛。",
    becomeBot: "设为电脑账号",
  },

  leaderboard: {
    who: (games: number, opponents: number): string =>
      `上榜条件：与至少 ${opponents} 位对手下过 ${games} 局排位赛，且最近 30 天内下过一局。符合条件的棋手较少时，暂定等级分的棋手会列在其后。`,
    live: "实时对局",
    byCorrespondence: "每手以天计时的对局单独计算等级分。",
    empty: "最近没有排位赛，榜首虚位以待。",
    play: "参加排位赛",
    place: "名次",
    player: "棋手",
    provisional: "暂定",
    progress: (games: number, opponents: number): string =>
      `你已与 ${opponents} 位对手下过 ${games} 局排位赛。`,
  },

  learning: {
    title: "学习进度",
    beatenAs: { black: "执黑战胜的级别", white: "执白战胜的级别" },
    none: "还没有",
    lessons: "已完成的课程",
    puzzles: "已解出的题目",
    rating: "解题等级分",
  },

  profile: {
    notFound: "找不到棋手",
    banned: "这位棋手已被管理员封禁。",
    keepGames: "注册以保留这些对局",
    settings: "账号设置",
    guestSince: (date: string): string => `游客，${date}加入`,
    since: (date: string): string => `${date}加入`,
    place: (place: number): string => `排行榜第 ${place} 名`,
    rating: "等级分",
    provisional: "暂定",
    rankedGames: (games: number): string => `${games} 局排位赛`,
    byCorrespondence: (games: number): string => `${games} 局通信排位赛`,
    noChart: "下完第一局排位赛后会显示走势图。",
    chart: (from: number, to: number): string => `等级分从 ${from} 到 ${to}`,
    asBlack: "执黑",
    asWhite: "执白",
    colorsMean: "执黑和执白的战绩只计与真人的对局。",
    againstBots: "对电脑",
    againstYou: "对你",
    rivals: "交手记录",
    score: (wins: number, losses: number): string => `${wins} 胜 ${losses} 负`,
    games: "对局",
    filters: { kind: "类型", result: "结果", color: "执子" },
    any: "全部",
    bots: "电脑",
    won: "胜",
    lost: "负",
    aborted: "已取消",
    against: "对手：",
    noGames: "没有已结束的对局。",
    older: "更早的对局",
    downloadAll: "下载全部棋谱（SGF）",
  },
} satisfies typeof english;
