import type { Color } from "../../protocol";
import type english from "./en";

const COLOR = { black: "黑方", white: "白方" };
const EDGES = { black: "上下两边", white: "左右两边" };

export default {
  invite: {
    notFound: "找不到邀请",
    cancelled: "邀请已取消",
    leadsNowhere: "这个链接已经失效。",
    expired: "邀请已过期",
    nobodyCame: "没有人及时接受。",
    title: "邀请好友",
    waiting: "正在等待好友",
    lasts: (hours: number): string =>
      `你可以关闭此页。链接在 ${hours > 24 ? `${Math.round(hours / 24)} 天` : `${hours} 小时`}内有效，你回来之前不会开始计时。`,
    cancel: "取消邀请",
    invited: "你收到了邀请",
    invitesYou: "邀请你下六贯棋",
    accept: "接受并开始",
    newToHex: "无需注册。第一次玩？[花五分钟学会它](/learn)。",
    youPlay: (color: Color): string => `你是${COLOR[color]}，连通${EDGES[color]}`,
    ranked: (slow: boolean): string => `排位赛：本局计入双方${slow ? "通信" : ""}等级分`,
    colorsGiven: "黑白由网站分配",
    needsAccount: "这局棋需要账号。第一次玩？[花五分钟学会它](/learn)。",
    coinToss: "随机决定黑白",
    link: "邀请链接",
    share: "分享",
    shareTitle: "来和我下六贯棋",
    copyByHand: "浏览器不允许复制。请选中链接后手动复制。",
    loopback: (port: string): string =>
      `这个链接只能在这台电脑上打开。要让别人加入，请用 \`--listen 0.0.0.0:${port}\` 启动网站，再打开它显示的网络地址。`,
    qr: "链接的二维码",
  },

  friends: {
    search: "按名字查找棋友",
    notFound: "没有以此开头的账号。",
    following: (online: number): string => `关注${online > 0 ? ` · ${online} 人在线` : ""}`,
    nobody: "你还没有关注任何人。可以在上方或[排行榜](/leaderboard)中查找棋友。",
    signUp: "[注册](/register)后可以关注和挑战棋友。",
    bots: "在线的电脑棋手",
    blocked: "已屏蔽",
    blockMeans: "他们不能向你挑战、对你发言，也不会与你匹配。排位匹配只考虑最近屏蔽的三个人。",
    online: "在线",
    offline: "离线",
    playing: "对局中",
    follow: "关注",
    unfollow: "取消关注",
    block: "屏蔽",
    unblock: "取消屏蔽",
    challenge: "挑战",
    challengeWhom: (name: string): string => `挑战 ${name}`,
    send: "发出",
    challengeSent: (name: string): string => `已向 ${name} 发起挑战`,
    awaitingAnswer: "等待对方答复",
    expiresIn: (span: string): string => `${span} 后过期。`,
    declined: "挑战被拒绝",
  },

  watch: {
    title: "正在进行的对局",
    empty: "现在没有人在下棋。新对局开始后会显示在这里。",
    start: "开始一局",
    finished: "刚刚结束",
  },

  report: {
    reason: "原因",
    reasons: { abuse: "辱骂或刷屏", cheating: "作弊", name: "名字不当", other: "其他" },
    comment: "具体情况（选填）",
    send: "提交举报",
    alsoBlock: "同时屏蔽对方",
    sent: "谢谢，管理员会查看你的举报。",
  },

  correspondence: {
    title: "通信对局",
    lead: "每手以天计时，可以同时下很多局。两手之间不必在线。想与认识的人下，请在[邀请](/)或[挑战](/friends)时选择按天计时。",
    find: "寻找对手",
    seekWaits: "时间指每一手的时限。匹配请求保留一周，你离线时也有效。",
    ownRating: "这里的排位赛单独计算通信等级分，与实时对局分开。",
    reminders: "轮到我时提醒我",
    push: "在这台设备上推送通知",
    mail: "发送邮件",
    noPush: "这个浏览器在此无法接收通知。通知需要 HTTPS；在 iPhone 上还须把本站添加到主屏幕。",
    noMail: "如需邮件提醒，请先在[账号](/account)中验证邮箱。",
  },

  holiday: {
    title: "休假",
    means: "休假期间，你所有通信对局的计时都会暂停。你仍然可以落子。",
    left: (days: number): string => `今年还剩 ${days} 天`,
    length: "天数",
    start: "开始休假",
    until: (date: string): string => `你正在休假，到 ${date} 结束。`,
    end: "结束休假",
    givenBack: "没有用到的整天会退还给你。",
    signUp: "[注册](/register)后每年有 15 天假期，还可以下排位赛。",
  },

  today: {
    title: "今日推荐",
    lesson: "下一课",
    puzzle: "每日一题",
    puzzleSolved: "每日一题：已解出",
    streak: (days: number): string => `连续 ${days} 天`,
    own: "来自你对局的题目",
    due: (puzzles: number): string => `${puzzles} 题待做`,
  },

  here: {
    title: "谁在线",
    nobody: "现在没有其他注册棋友在线。",
    free: "空闲",
    showAll: (players: number): string => `显示全部 ${players} 人`,
    chat: "大厅聊天",
    noChat: "还没有人发言，打个招呼吧！",
  },
} satisfies typeof english;
