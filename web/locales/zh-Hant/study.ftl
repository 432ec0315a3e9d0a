### Machine-translated, and not yet read by a native speaker.

review-title = 覆盤
review-chart = 勝率
review-moment = 這一手
review-working = 引擎正在覆盤：{ $percent }%
review-queued = 引擎正在覆盤其他對局，你排在第 { $place } 位。
review-move =
    { $move ->
        [0] 開局
       *[other] 第 { $move } 手
    }
review-turningPoint = 轉折點
review-lost = 敗著
review-costliest = 損失最大的一手
review-noMistakes = 這局棋沒有明顯的轉折點。
review-noMoves = 這局棋還沒有落子就結束了。
review-tryAgain =
    { $color ->
        [black] 執黑再試一次
       *[white] 執白再試一次
    }
review-playOn =
    { $color ->
        [black] 執黑接著下
       *[white] 執白接著下
    }
review-toGame = 檢視對局
review-notOver = 對局還在進行
review-comeBack = 對局一結束就可以覆盤。
study-title = 研究
study-shown-engine = 引擎
study-shown-connections = 連接
study-shown-numbers = 手數
study-thinking = 思考中…
study-chance =
    { $color ->
        [black] 黑方勝率 { $percent }%
       *[white] 白方勝率 { $percent }%
    }
study-proven =
    { $color ->
        [black] 黑方必勝
       *[white] 白方必勝
    }
study-noLinks = 目前還沒有橋或邊模板。
study-linksHold = 有 { $links } 處無法切斷的連接，著色的是它們所需的空格。
study-decided =
    { $color ->
        [black] 黑方已無法阻擋：著色格內的每次進攻都有應手。
       *[white] 白方已無法阻擋：著色格內的每次進攻都有應手。
    }
study-decidedBy =
    { $color ->
        [black] 黑方下在 { $cell } 即可獲勝，只需用到著色的格子。
       *[white] 白方下在 { $cell } 即可獲勝，只需用到著色的格子。
    }
study-kinds-bridge = 橋
study-kinds-edge_template = 邊模板
study-kinds-connection = 連接
study-edgeNames-top = 上邊
study-edgeNames-bottom = 下邊
study-edgeNames-left = 左邊
study-edgeNames-right = 右邊
study-link =
    { $color ->
        [black] 黑方從 { $from } 到 { $to } 的{ $kind }需要 { $cells }。
       *[white] 白方從 { $from } 到 { $to } 的{ $kind }需要 { $cells }。
    }
study-empty = 在棋盤上落子，或把棋譜貼上、拖放到這裡。← → 前後移動，↑ ↓ 切換變化。
study-variation = 變化
study-setup = 擺子
study-actions-swap--pieces = 交換
study-actions-swap--sides = 換邊
study-actions-pass = 虛手
study-actions-resign = 認輸
study-actions-forfeit = 棄權
study-promote = 設為主線
study-remove = 從這裡刪除
study-undo = 復原
study-board = 棋盤
study-pressing = 點選棋盤時
study-tools-play = 落子
study-tools-black = + 黑子
study-tools-white = + 白子
study-tools-erase = 橡皮擦
study-changeTurn = 改變下一手由誰來下
study-size = 棋盤大小
study-clear = 清空
study-badLink = 連結在「{ $part }」處有誤，沒有開啟。
records-import = 匯入
records-export = 匯出
records-paste = 貼上棋譜
records-formats = 支援 SGF、Little Golem，本站、HexWorld 或 trmph 的連結，以及著法清單。
records-open = 開啟
records-chooseFile = 選擇檔案
records-drop = 放開即可開啟棋譜
records-tooLarge = 棋譜最大為 1 MB。
records-imported = 已開啟棋譜，共 { $stones } 手。
records-about = 棋譜資訊
records-void = 無結果
records-whichGame = 第幾局（檔案中共 { $games } 局）
records-downloadSgf = 下載 SGF
records-downloadPng = 下載圖片
records-studyLink = 這個局面的連結
records-hexworld = HexWorld 連結
records-moveList = 著法清單
records-sgfOnly = HexWorld 連結和著法清單無法記錄擺子或不按順序的著法。
puzzles-title = 解題
puzzles-lead = 找出必勝的著法。每一題都依你的程度挑選。
puzzles-yourRating = 你的解題等級分：{ $rating }
puzzles-noRating = 做完第一題，你就有等級分了。
puzzles-difficulty = 本題難度：{ $rating }
puzzles-today = 今天
puzzles-streak = 已連續解題 { $days } 天。每天解出任一題即可保持。
puzzles-noStreak = 解出任一題，開始累計連續天數。
puzzles-easyDaily = 每日簡單題
puzzles-own = 你錯過的勝機
puzzles-fromYourGame = 來自你的對局
puzzles-missedWin = 來自你的對局，第 { $move } 手
puzzles-comingBack = 有 { $puzzles } 題會在之後的日子裡再次出現。
puzzles-toReview = 檢視這局的覆盤
puzzles-byTheme = 依主題練習
puzzles-themes-bridge = 橋
puzzles-themes-edge = 邊模板
puzzles-themes-ladder = 征子與接應
puzzles-themes-double_threat = 雙重威脅
puzzles-themes-block = 隔開距離阻擋
puzzles-fullSize = 標準棋盤上的全部 { $puzzles } 題
puzzles-small = 小棋盤，依主題
puzzles-noMoreSmall = 沒有找到這個主題的其他題目。
puzzles-area = 標出的格子中有一格可以取勝。
puzzles-ratedAtFirst = 看提示或下錯會降低你的解題等級分。
puzzles-showCell = 顯示那一格
puzzles-grades-0 = 入門
puzzles-grades-1 = 簡單
puzzles-grades-2 = 中等
puzzles-grades-3 = 困難
puzzles-grades-4 = 高手
puzzles-states-new = 未做
puzzles-states-tried = 做過
puzzles-states-solved = 已解出
puzzles-states-perfect = 一次解出
puzzles-progress = 已解出 { $solved } / { $all }
puzzles-daily = 每日一題
puzzles-solveIt = 開始解題
puzzles-start = 開始
puzzles-goOn = 繼續
puzzles-all = 全部題目
puzzles-notFound = 找不到這一題
puzzles-toWin =
    { $color ->
        [black] 黑先勝
       *[white] 白先勝
    }
puzzles-keepGoing = 正確，請繼續
puzzles-hint = 下在 { $cell } 可以取勝。
puzzles-wrong = { $cell } 不能取勝
puzzles-refuted =
    { $color ->
        [black] 黑方回應 { $cell }，反而獲勝。
       *[white] 白方回應 { $cell }，反而獲勝。
    }
puzzles-retry = 再試一次
puzzles-solved = 解出來了
puzzles-why = 你的連接通到了兩邊，而且都無法切斷。
puzzles-next = 下一題
puzzles-skip = 略過
puzzles-study = 在研究棋盤中開啟
