### Machine-translated, and not yet read by a native speaker.

edges = 你的两条边
neighbours = 六个邻格
gap = 连起两条棋链
bridge = 桥
block = 隔开距离阻挡
template = 边模板
ladder = 征子
draw = 为什么没有和棋

save--bridge = 保住你的桥

fourth--row = 第四行的边模板

escape = 制造接应

double--threat = 双重威胁

far--block = 一手挡住两路
