/** The teachers' and the pupils' pages in Simplified Chinese. */

import type english from "./en";

export default {
  lead: "提供一份名单，每个孩子就会得到账号和登录卡。不需要邮箱，真实姓名只有你能看到，陌生人也无法联系他们。",
  newClass: "新班级",
  className: "班级名称",
  create: "创建班级",
  size: (pupils: number): string => `${pupils} 名学生`,
  online: (pupils: number): string => `${pupils} 人在线`,
  goTo: "进入",
  results: "成绩",

  add: {
    title: "添加学生",
    names: "姓名",
    hint: "每行一个，也可以从表格中粘贴。只有你能看到。",
    action: "创建账号",
    choose: "选择文件",
    orDrop: "也可以把 CSV 或文本文件拖到这里。",
    working: "正在创建账号…",
    causes: {
      workbook: "这是表格软件自己的文件。请另存为 CSV，或复制姓名粘贴到这里。",
      not_text: "这个文件不是名单。请使用 CSV 或文本文件。",
      columns: "无法确定哪一列是姓名。请在那一列上方写上“姓名”，或只粘贴那一列。",
      long_name: "有一个姓名超过了 80 个字符。是否每个姓名各占一行？",
      empty: "名单里没有姓名。",
    },
  },

  cards: {
    title: (cards: number): string => `${cards} 张登录卡`,
    nobodyNew: "没有新学生",
    shownOnce: "请现在打印，密码不会再次显示。登录卡丢失后可以重新生成。",
    skipped: (names: string[]): string =>
      `班级里已有这些姓名，已跳过：${names.join("、")}。如果两个孩子同名，请加上记号区分。`,
    print: "打印",
    done: "完成",
    scanOrOpen: "扫描二维码，或访问",
  },

  play: {
    title: "对弈",
    pair: "全班配对",
    pairMeans: "配对会为每个在线且空闲的学生开始一局棋。如果多出一人，就与最温和的电脑对弈。",
    nobodyFree: "现在没有在线且空闲的学生。",
    watch: "观看所有棋盘",
    tournament: "发起比赛",
  },

  boards: {
    title: "所有棋盘",
    empty: "现在没有人在下棋。对局开始后会显示在这里。",
    free: (names: string[]): string => `在线且空闲：${names.join("、")}`,
    more: (games: number): string => `另有 ${games} 局无法同时显示。`,
  },

  progress: {
    title: "学生",
    table: "学习进度",
    hint: "点击姓名可以重设密码或更正姓名。",
    pupil: "学生",
    columns: {
      work: "作业",
      games: "对局",
      wins: "胜局",
      lessons: "课程",
      puzzles: "解题",
      bots: "人机对局",
      level: "战胜的最高级别",
    },
    csv: "下载 CSV",
  },

  pupil: {
    account: "账号",
    realName: "真实姓名",
    correct: "更正姓名",
    reset: {
      action: "新密码和登录卡",
      means: "这名学生会退出登录，旧的登录卡随即失效。",
      confirm: "生成新的登录卡",
    },
    release: {
      action: "转为普通账号",
      means:
        "账号会离开班级：任何人都可以找到它、向它挑战并与它聊天。真实姓名会被清除。此操作无法撤销。",
      confirm: "确定转出",
    },
    remove: {
      action: "删除这名学生",
      means: "账号和学习进度都会被清除。此操作无法撤销。",
      confirm: "确定删除",
    },
  },

  work: {
    title: "作业",
    none: "还没有布置作业。学生会在自己的页面上看到作业，完成的会打上勾。",
    summary: (lessons: number, puzzles: number): string => `${lessons} 节课，${puzzles} 道题`,
    choose: "选择课程和题目",
    chosen: (puzzles: number): string => (puzzles > 0 ? `已选 ${puzzles} 道` : ""),
    set: "布置作业",
  },

  settings: {
    title: "班级设置",
    open: "允许与班级以外的人对弈",
    openMeans: "否则他们只能与同学、你和电脑对弈。聊天始终只能使用预设短语。",
    rename: "改名",
    save: "保存",
    reset: "全班换新卡",
    resetMeans: "所有学生都会退出登录并得到新密码。旧的登录卡全部失效。",
    reallyReset: "生成新的登录卡",
    remove: "删除班级",
    removeMeans: (name: string, pupils: number): string =>
      `这会清除“${name}”、它的比赛，以及 ${pupils} 个学生账号和全部进度，且无法撤销。要保留某个账号，请先把它转为普通账号。`,
    reallyRemove: "确定全部删除",
  },

  own: {
    youAre: (name: string): string => `你是 ${name}。`,
    oldCard: "这张登录卡已失效。请向老师要一张新的。",
    work: "你的作业",
    noWork: "老师还没有布置作业。",
    done: (done: number, total: number): string =>
      done === total ? "全部完成，真棒！" : `已完成 ${done} 项，共 ${total} 项`,
    puzzle: (number: number): string => `第 ${number} 题`,
    classmates: "同学",
    online: (pupils: number): string => `${pupils} 人在线。`,
  },
} satisfies typeof english;
