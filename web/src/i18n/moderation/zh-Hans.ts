/** The moderators' page in Simplified Chinese. */

import type english from "./en";

function duration(hours: number): string {
  if (hours < 24) return `${hours} 小时`;
  return `${Math.floor(hours / 24)} 天${hours % 24 === 0 ? "" : ` ${hours % 24} 小时`}`;
}

export default {
  fairPlay: {
    title: "公平对弈：与他人比较",
    player: "这位棋手",
    peers: "等级分相近的棋手",
    games: "排位对局",
    choices: "确有选择的着法",
    matches: "与引擎一致",
    time: "每步的典型用时",
    spread: "居中一半的用时",
    seconds: (seconds: string): string => `${seconds} 秒`,
    pending: (games: number): string => `引擎还有 ${games} 局要分析。`,
    readings: {
      few: "着法太少，暂时无法比较。",
      within: "在误差范围内，其与引擎一致的比例不高于其他人。",
      above: "其与引擎一致的比例高于其他人，且差距超出误差范围。",
    },
    caution:
      "这些只是供你权衡的证据，本身不能证明什么。棋力强或进步快的棋手也常与引擎一致。处理前请先查看对局。误差（±）为 95% 置信区间；同一局的着法并不独立，所以实际误差更大一些。",
  },

  title: "社区管理",
  empty: "没有待处理的举报。",
  game: "查看对局",
  anyAccount: "按名字查找任意账号",
  find: "查找",
  open: "查看",
  openWhom: (name: string): string => `查看 ${name}`,
  sanctioned: "正被禁言或封禁的棋手",
  nobodySanctioned: "没有人被禁言或封禁。",
  history: "历史记录",

  state: {
    banned: "已被封禁。",
    muted: (until: string): string => `禁言至 ${until}。`,
    moderator: "这是一位管理员，只有站长才能处理。",
    free: "没有被禁言或封禁。",
  },

  ruling: "处理方式",
  actions: {
    dismiss: "驳回",
    unmute: "解除禁言",
    unban: "解封",
    mute: "禁言",
    rename: "改名",
    refund: "退还等级分",
    ban: "封禁",
  },
  hours: "小时数",
  newName: "新名字",
  refundable: (points: number): string => `其对手一共会得到 ${points} 分等级分的退还。`,
  reason: "原因（棋手本人会看到）",
  refundReason: "原因（其对手会看到）",
  note: "备注（只有管理员能看到）",
  banWhom: (name: string): string => `要封禁 ${name} 吗？`,
  banMeans:
    "对方进行中的对局会按认输处理，且无法恢复。其登录会失效，发言会被隐藏，解封之前不能再登录。",
  reallyBan: "确定封禁",
  notBanned: "没有执行封禁。",

  log: "处理记录",
  emptyLog: "还没有处理记录。",
  operator: "站长",
  formerGuest: "已离开的游客",
  told: "告知的原因：",
  noted: "备注：",
  entries: {
    dismiss: (by: string, name: string): string => `${by} 驳回了对 ${name} 的举报。`,
    mute: (by: string, name: string, hours: number): string =>
      `${by} 将 ${name} 禁言 ${duration(hours)}。`,
    unmute: (by: string, name: string): string => `${by} 解除了对 ${name} 的禁言。`,
    rename: (by: string, name: string, former: string): string =>
      `${by} 为 ${name} 改了名${former && `，原名是 ${former}`}。`,
    ban: (by: string, name: string): string => `${by} 封禁了 ${name}。`,
    unban: (by: string, name: string): string => `${by} 解除了对 ${name} 的封禁。`,
    refund: (by: string, name: string, points: number): string =>
      `${by} 向输给 ${name} 的棋手退还了 ${points} 分等级分。`,
    appoint: (by: string, name: string): string => `${by} 任命 ${name} 为管理员。`,
    demote: (by: string, name: string): string => `${by} 撤销了 ${name} 的管理员身份。`,
    left: (reports: number): string =>
      `一位棋手删除了账号，当时还有 ${reports} 条对其的举报未处理。`,
    other: (by: string, name: string, action: string): string =>
      `${by} 对 ${name} 作出了“${action}”处理。`,
  },
} satisfies typeof english;
