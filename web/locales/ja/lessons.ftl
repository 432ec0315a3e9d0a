### Machine-translated, and not yet read by a native speaker.

edges = 自分の辺
neighbours = となりの6マス
gap = 2つの連をつなぐ
bridge = ブリッジ
block = 離れて止める
template = 辺テンプレート
ladder = ラダー
draw = 引き分けがないわけ
save--bridge = ブリッジを守る
fourth--row = 4段目
escape = エスケープを作る
double--threat = 両ねらい
far--block = 1手で2つの道を止める
