/** The admin's pages in Simplified Chinese. */

import type english from "./en";

export default {
  sections: {
    settings: "设置",
    announcements: "公告",
    access: "对弈权限",
    members: "成员",
    overview: "概况",
    log: "日志",
  },

  claim: {
    title: "让这里成为你的棋社",
    accountFirst: "这个链接会让你成为站长。请先注册或登录。",
    done: "你现在是本站的站长了。",
    spent: "这个链接已失效。本站可能已经有站长了。",
  },

  settings: {
    club: "你的棋社",
    look: "颜色和语言",
    fields: {
      name: "棋社名称",
      welcome: "欢迎语",
      contact: "联系方式",
      house_rules: "棋社守则",
      accent: "主题色",
      language: "默认语言",
      lobby_chat: "大厅聊天",
      leaderboard: "上榜条件",
    },
    hints: {
      name: "显示在页首、邮件和链接预览中。",
      welcome: "显示在首页的一两句话。",
      contact: "怎样联系你，例如邮箱地址。",
      house_rules: "与联系方式一起显示在“关于棋社”中。",
      accent: "用于按钮和链接。不易看清时会自动调亮或调暗。",
      language: "访客的浏览器没有选用本站的任何语言时使用。",
      lobby_chat: "首页上所有账号共用的聊天室。学生看不到它。",
    },
    flagWins: "本站启动时使用了 --site-name，以它为准。去掉这个参数再启动，就可以在这里修改名称。",
    ownAccent: "恢复默认的绿色",
    save: "保存",
    saved: "已保存，所有人都能看到了。",
    check: (label: string): string => `“${label}”太长，或含有不能使用的字符。`,
  },

  threshold: {
    means: "棋手进入排行榜须达到的条件。小棋社可以设得比“与 5 位对手下 20 局”更低。",
    games: "排位赛局数",
    opponents: "不同对手人数",
    save: "设定上榜条件",
    tooManyOpponents: "对手人数不能多于局数。",
  },

  logo: {
    title: "标志",
    current: "当前的标志",
    choose: "选择图片",
    remove: "移除",
    hint: "也可以把图片拖到这里。正方形的效果最好。它也是安装后的应用图标。",
  },

  announcements: {
    add: "新公告",
    text: "内容",
    hint: "显示在首页，最多 300 字。",
    lastDay: "截止日期",
    post: "发布",
    posted: "已显示在首页。",
    showing: "正在显示",
    until: (date: string): string => `显示到 ${date}`,
    end: "立即结束",
  },

  access: {
    choices: { open: "任何人", accounts: "仅限注册用户", members: "仅限会员" },
    hints: {
      open: "游客不用注册也能对弈。",
      accounts: "注册了账号的人。",
      members: "有入会码或经你批准的人。老师和学生不受限制。",
    },
    anyoneWatches: "任何人仍然可以观战、学习和解题。",
    handOut: "把入会码或带有它的链接发给会员。",
    replace: "更换入会码",
    reallyReplace: "确定更换",
    replaceMeans: "旧的入会码和链接会失效。已加入的会员不受影响。",
  },

  members: {
    search: "按名字查找",
    total: (accounts: number): string => `共 ${accounts} 个账号，不含学生`,
    roles: { admin: "站长", moderator: "管理员", teacher: "老师", member: "会员" },
    hints: {
      admin: "管理整个站点，可以进行这里的所有操作。",
      moderator: "处理举报，可以禁言或封禁。",
      teacher: "创建班级和学生账号。",
      member: "本站仅限会员时也可以对弈。",
    },
    classesPass: "如果对方有班级，这些班级会转给你。",
    banned: "已封禁",
    joined: (date: string): string => `${date} 加入`,
    seen: (date: string): string => `最近来访 ${date}`,
    edit: "编辑",
    editWhom: (name: string): string => `编辑 ${name}`,
    lockedOut: "无法登录？",
    makeCode: "生成恢复码",
    codeMeans: (name: string): string =>
      `请只把恢复码或链接交给 ${name}。一天之内可以用它设置一次新密码。`,
  },

  activity: {
    title: (days: number): string => `最近 ${days} 天`,
    measures: {
      games: "棋手间的对局",
      bot_games: "人机对局",
      players: "单日最多棋手",
      sign_ups: "新账号",
    },
    peak: (most: number, day: string): string => `最高：${most}（${day}）`,
    nothing: "暂无",
  },

  health: {
    title: "运行状况",
    running: (servers: number): string =>
      servers > 1 ? `${servers} 台服务器都在运行。` : "站点运行正常。",
    nodesAway: (away: number, servers: number): string =>
      `${servers} 台服务器中有 ${away} 台无法连接。请通知负责服务器的人。`,
    botsQuick: "电脑棋手响应及时。",
    botsSlow: (moves: number): string => `电脑棋手现在较慢：有 ${moves} 步棋在等待。`,
    backup: (date: string): string => `${date} 下载过备份。`,
    oldBackup: (date: string): string => `上次下载备份是在 ${date}，该再备份一次了。`,
    noBackup: "还没有在这里下载过备份。",
    https: "本站有安全的（HTTPS）地址。",
    noHttps: "本站没有安全的（HTTPS）地址，所以手机无法安装它，也收不到通知。",
    mail: "本站可以发送邮件。",
    noMail: "本站不发送邮件。有人忘记密码时，请在“成员”中为其生成恢复码。",
    facts: (version: string, megabytes: string): string => `版本 ${version} · 数据 ${megabytes} MB`,
  },

  backup: {
    title: "备份",
    means: "一个包含所有账号和对局的文件。其中有学生的真实姓名等隐私数据，请妥善保管。",
    download: "下载备份",
    done: "备份已下载。",
  },

  advantage: {
    title: "先手的价值",
    record: (wins: number, games: number): string =>
      `在 ${games} 局排位对局中，黑方胜了 ${wins} 局。`,
    fitted: (points: number, margin: number): string =>
      `据此估计，先手相当于 ${points} 分等级分，误差 ${margin} 分。`,
    tooFew: "要有 30 局排位对局，且黑白双方都赢过，才能算出本棋社的数值。",
    inUse: (points: number): string => `目前计算等级分时按 ${points} 分计。`,
  },

  log: {
    title: "站长的操作记录",
    operator: "通过命令行",
    comma: "、",
    actions: {
      claim: (): string => "成为第一位站长",
      settings: (what: string): string => `修改了：${what}`,
      logo: (): string => "设置了标志",
      remove_logo: (): string => "移除了标志",
      join_code: (): string => "更换了入会码",
      announce: (text: string): string => `发布了公告“${text}”`,
      end_announcement: (text: string): string => `结束了公告${text && `“${text}”`}`,
      grant: (roles: string, whom: string): string => `授予 ${whom} 身份：${roles}`,
      revoke: (roles: string, whom: string): string => `撤销 ${whom} 的身份：${roles}`,
      recovery_code: (_: string, whom: string): string => `为 ${whom} 生成了恢复码`,
      backup: (): string => "下载了备份",
    },
  },
} satisfies typeof english;
