/** The inbox in Simplified Chinese. */

import type english from "./en";

export default {
  empty: "还没有消息。你不在时结束的对局和其他与你有关的事，都会显示在这里。",
  someone: "已离开的棋手",

  won: {
    connection: (name: string): string => `你连通了两边，战胜了 ${name}。`,
    resignation: (name: string): string => `${name} 认输，你赢了。`,
    timeout: (name: string): string => `${name} 超时，你赢了。`,
    abandonment: (name: string): string => `${name} 离开了对局，你赢了。`,
  },
  lost: {
    connection: (name: string): string => `${name} 连通了两边，你输了。`,
    resignation: (name: string): string => `你在与 ${name} 的对局中认输了。`,
    timeout: (name: string): string => `你因超时输给了 ${name}。`,
    abandonment: (name: string): string => `你因离开对局输给了 ${name}。`,
  },
  aborted: (name: string): string => `你与 ${name} 的对局已取消。`,
  rated: (ending: string, points: number): string =>
    points === 0
      ? `${ending}你的等级分没有变化。`
      : `${ending}你的等级分${points > 0 ? "上升" : "下降"}了 ${Math.abs(points)} 分。`,

  takeback: (name: string): string => `${name} 请求悔棋。`,
  chat: (name: string): string => `${name} 在对局中给你留了言。`,
  rematch: (name: string): string => `${name} 邀请你再来一局。`,
  declined: (name: string): string => `${name} 拒绝了你的挑战。`,

  tournament: {
    missed: (name: string): string =>
      `你错过了“${name}”的一局。要继续配对，请在比赛页面点“回到比赛”。`,
    removed: (name: string): string => `组织者把你移出了“${name}”。`,
    corrected: (name: string): string => `组织者录入了你在“${name}”中一局的结果。`,
    changed: (name: string): string => `“${name}”的开始时间或用时有变。`,
    cancelled: (name: string): string => `“${name}”已取消。`,
    finished: (name: string, place: number | null): string =>
      `“${name}”已结束。${place ? `你获得第 ${place} 名。` : ""}`,
  },

  workSet: "老师给你布置了作业。",

  fromModerators: "管理员通知",
  acknowledge: "知道了",
  rulings: {
    mute: (until: string): string => `你已被管理员禁言，${until} 之前不能聊天。`,
    unmute: "管理员解除了对你的禁言，你可以继续聊天了。",
    rename: (name: string): string => `管理员把你的名字改成了 ${name}，今后请用这个名字登录。`,
    ban: "你已被管理员封禁。你的登录已失效，进行中的对局按认输处理。",
    unban: "管理员解除了对你的封禁。",
    refund: (points: number): string => `管理员退还了你因对手违规而失去的 ${points} 分等级分。`,
    appoint: "你已被任命为本站的管理员。",
    demote: "你不再是本站的管理员。",
    other: "管理员作出了一项与你有关的处理。",
  },
  because: (ruling: string, reason: string): string => `${ruling}原因：${reason}`,
} satisfies typeof english;
