### Machine-translated, and not yet read by a native speaker.

settings-auto = 自动
settings-language = 语言
settings-theme = 主题
settings-themes-light = 浅色
settings-themes-dark = 深色
settings-board = 棋盘
settings-boards-wood = 木纹
settings-boards-contrast = 高对比度
settings-orientation = 棋盘摆法
settings-orientations-flat = 平放
settings-orientations-diamond = 菱形
settings-coordinates = 显示坐标
settings-rings = 隔圈加深底色
settings-machineTranslated = { $language }（机器翻译）
settings-unreviewed = 这份翻译尚未经母语者校阅。
settings-dots = 标出四四星位
settings-confirm = 再点一次确认落子
settings-confirms-touch = 仅触屏
settings-confirms-always = 总是
settings-confirms-never = 从不
settings-confirmCorrespondence = 通信对局落子前先确认
settings-premoves = 轮到我之前预先落子
