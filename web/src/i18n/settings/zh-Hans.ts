import type english from "./en";

export default {
  settings: {
    auto: "自动",
    language: "语言",
    theme: "主题",
    themes: { light: "浅色", dark: "深色" },
    board: "棋盘",
    boards: { wood: "木纹", contrast: "高对比度" },
    orientation: "棋盘摆法",
    orientations: { flat: "平放", diamond: "菱形" },
    coordinates: "显示坐标",
    rings: "隔圈加深底色",
    dots: "标出四四星位",
    confirm: "再点一次确认落子",
    confirms: { touch: "仅触屏", always: "总是", never: "从不" },
    confirmCorrespondence: "通信对局落子前先确认",
    premoves: "轮到我之前预先落子",
  },
} satisfies typeof english;
