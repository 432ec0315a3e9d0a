### Machine-translated, and not yet read by a native speaker.

hex = ヘックス
stone = 石
cell = マス
edge = 辺
chain = 連
bridge = ブリッジ
ladder = ラダー
escape = エスケープ
edgeTemplate = 辺テンプレート
doubleThreat = 両ねらい
ranked = レート戦
casual = フリー戦
rating = レート
correspondence = 通信戦
review = 検討
study = 研究
puzzle = パズル
matchMe = ライバル
takeback = 待った
bye = 抜け番
admin = 管理者
moderator = モデレーター
