### Machine-translated, and not yet read by a native speaker.

edges = 你的兩條邊
neighbours = 六個鄰格
gap = 連起兩條棋鏈
bridge = 橋
block = 隔開距離阻擋
template = 邊模板
ladder = 征子
draw = 為什麼沒有和棋
save--bridge = 保住你的橋
fourth--row = 四線的邊模板
escape = 製造接應
double--threat = 雙重威脅
far--block = 一手擋住兩路
