### Machine-translated, and not yet read by a native speaker.

search-title = 棋譜庫
search-player = 棋手
search-kind = 類型
search-anyKind = 不限
search-kinds-ranked = 排位賽
search-kinds-casual = 友誼賽
search-kinds-bot = 人機對局
search-kinds-tournament = 比賽
search-kinds-correspondence = 通訊對局
search-since = 起始日期（UTC）
search-until = 結束日期（UTC）
search-rating = 雙方等級分至少
search-moves = 局面（輸入著法）
search-positionMeans = 著法順序不限，旋轉 180 度的局面也算。人機對局只比對前 10 手。
search-toStudy = 在研究棋盤中開啟
search-search = 搜尋
search-clear = 清除
search-games = 已結束的對局
search-download = 下載 SGF
search-downloadMeans = 把符合條件的對局存為一個檔案，最多 5,000 局
search-none = 沒有符合條件的對局。
search-noneYet = 最近的對局中沒有符合條件的。
search-older = 更早的對局
explorer-move = 著法
explorer-games = 局數
explorer-results = 黑勝 / 白勝
explorer-played = { $cell }：共 { $games } 局，黑勝 { $blackWins } 局，白勝 { $whiteWins } 局
explorer-noGames = 本站還沒有棋手之間的對局從這個局面往下走。
explorer-book = 引擎開局庫
explorer-bookMeans =
    { $mover ->
        [black] 這是本站引擎對黑方勝率的判斷，不是實戰結果。
       *[white] 這是本站引擎對白方勝率的判斷，不是實戰結果。
    }
explorer-mapMeans = 棋盤上的數字是本站引擎對每種第一手之後黑方勝率（百分比）的判斷，不考慮交換。
explorer-toGames = 出現過這個局面的對局
explorer-notHere-size = 本站的對局都在 11×11 棋盤上進行，開局庫沒有其他大小的棋盤。
explorer-notHere-swap = 本站的對局沒有交換規則，開局庫沒有交換之後的局面。
explorer-notHere-setup = 開局庫只收錄從空棋盤開始、黑先輪流落子的局面。這個局面含有擺子、虛手或不按順序的著法。
