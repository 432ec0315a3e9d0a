### Machine-translated, and not yet read by a native speaker.

tabs-board = 棋盤
tabs-notes = 註解
tabs-review = 覆盤
tabs-openings = 開局庫
notes-marks-TR = 三角
notes-marks-CR = 圓圈
notes-marks-SQ = 方塊
notes-marks-MA = 叉叉
notes-marks-LB = 文字標記
notes-unmarked = 無標記
notes-nextLabel = 文字
notes-comment = 評註
notes-commentOnStart = 為起始局面寫評註
notes-commentOnMove = 為這一手寫評註
notes-players = 棋手與賽事
notes-event = 賽事
notes-date = 日期
notes-apply = 套用
search-start = 深入思考
search-stop = 停止
search-positions = { $positions } 個局面
review-lead = 引擎會畫出這一路變化中雙方的勝率，並找出轉折點。
review-nothing = 落子或匯入棋譜後，就可以讓引擎覆盤。
review-start = 覆盤這一路變化
review-startsAt = 覆盤從第 { $move } 手開始。
