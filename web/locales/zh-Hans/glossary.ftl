### Machine-translated, and not yet read by a native speaker.

hex = 六贯棋
stone = 棋子
cell = 格
edge = 边
chain = 棋链
bridge = 桥
ladder = 征子
escape = 接应
edgeTemplate = 边模板
doubleThreat = 双重威胁
ranked = 排位赛
casual = 休闲赛
rating = 等级分
correspondence = 通信对局
review = 复盘
study = 研究
puzzle = 题
matchMe = 旗鼓相当
takeback = 悔棋
bye = 轮空
admin = 站长
moderator = 管理员
