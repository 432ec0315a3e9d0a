### Machine-translated, and not yet read by a native speaker.

tabs-board = 棋盘
tabs-notes = 注释
tabs-review = 复盘
tabs-openings = 开局库

notes-marks-TR = 三角
notes-marks-CR = 圆圈
notes-marks-SQ = 方块
notes-marks-MA = 叉号
notes-marks-LB = 文字标记
notes-unmarked = 无标记
notes-nextLabel = 文字
notes-comment = 评注
notes-commentOnStart = 为起始局面写评注
notes-commentOnMove = 为这一手写评注
notes-players = 棋手与赛事
notes-event = 赛事
notes-date = 日期
notes-apply = 应用

search-start = 深入思考
search-stop = 停止
search-positions = { $positions } 个局面

review-lead = 引擎会画出这一路变化中双方的胜率，并找出转折点。
review-nothing = 落子或导入棋谱后，就可以让引擎复盘。
review-start = 复盘这一路变化
review-startsAt = 复盘从第 { $move } 手开始。
