### Machine-translated, and not yet read by a native speaker.

hex = 六貫棋
stone = 棋子
cell = 格
edge = 邊
chain = 棋鏈
bridge = 橋
ladder = 征子
escape = 接應
edgeTemplate = 邊模板
doubleThreat = 雙重威脅
ranked = 排位賽
casual = 友誼賽
rating = 等級分
correspondence = 通訊對局
review = 覆盤
study = 研究
puzzle = 題目
matchMe = 旗鼓相當
takeback = 悔棋
bye = 輪空
admin = 站長
moderator = 管理員
