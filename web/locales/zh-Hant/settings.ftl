### Machine-translated, and not yet read by a native speaker.

settings-auto = 自動
settings-language = 語言
settings-theme = 主題
settings-themes-light = 淺色
settings-themes-dark = 深色
settings-board = 棋盤
settings-boards-wood = 木紋
settings-boards-contrast = 高對比
settings-orientation = 棋盤擺法
settings-orientations-flat = 平放
settings-orientations-diamond = 菱形
settings-coordinates = 顯示座標
settings-rings = 隔圈加深底色
settings-machineTranslated = { $language }（機器翻譯）
settings-unreviewed = 這份翻譯尚未經母語者校閱。
settings-dots = 標出四四星位
settings-confirm = 再按一次確認落子
settings-confirms-touch = 僅觸控
settings-confirms-always = 一律
settings-confirms-never = 永不
settings-confirmCorrespondence = 通訊對局落子前先確認
settings-premoves = 輪到我之前預先落子
