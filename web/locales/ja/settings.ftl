### Machine-translated, and not yet read by a native speaker.

settings-auto = 自動
settings-language = 言語
settings-theme = テーマ
settings-themes-light = ライト
settings-themes-dark = ダーク
settings-board = 盤
settings-boards-wood = 木目
settings-boards-contrast = 高コントラスト
settings-orientation = 盤の形
settings-orientations-flat = 横置き
settings-orientations-diamond = ひし形
settings-coordinates = 座標
settings-rings = 1周おきに色分け
settings-machineTranslated = { $language }（機械翻訳）
settings-unreviewed = この翻訳は、まだネイティブスピーカーの確認を受けていません。
settings-dots = 角から4マス目に星を表示
settings-confirm = 2回押して着手を確定
settings-confirms-touch = タッチ時
settings-confirms-always = 常に
settings-confirms-never = なし
settings-confirmCorrespondence = 通信戦で着手を確認
settings-premoves = 自分の番の前に手を予約
