### Machine-translated, and not yet read by a native speaker.

search-title = 棋谱库
search-player = 棋手
search-kind = 类型
search-anyKind = 不限
search-kinds-ranked = 排位赛
search-kinds-casual = 休闲赛
search-kinds-bot = 人机对局
search-kinds-tournament = 比赛
search-kinds-correspondence = 通信对局
search-since = 起始日期（UTC）
search-until = 结束日期（UTC）
search-rating = 双方等级分不低于
search-moves = 局面（输入着法）
search-positionMeans = 着法顺序不限，旋转半圈的局面也算。人机对局只检索前 10 手。
search-toStudy = 在研究棋盘中打开
search-search = 搜索
search-clear = 清除
search-games = 已结束的对局
search-download = 下载 SGF
search-downloadMeans = 把符合条件的对局存为一个文件，最多 5,000 局
search-none = 没有符合条件的对局。
search-noneYet = 最近的对局中没有符合条件的。
search-older = 更早的对局

explorer-move = 着法
explorer-games = 局数
explorer-results = 黑胜 / 白胜
explorer-played = { $cell }：共 { $games } 局，黑胜 { $blackWins } 局，白胜 { $whiteWins } 局
explorer-noGames = 本站还没有棋手之间的对局从这个局面往下走。
explorer-book = 引擎开局库
explorer-bookMeans =
    { $mover ->
        [black] 这是本站引擎对黑方胜率的判断，不是实战结果。
       *[white] 这是本站引擎对白方胜率的判断，不是实战结果。
    }
explorer-mapMeans = 棋盘上的数字是本站引擎对每种第一手之后黑方胜率（百分比）的判断，不考虑交换。
explorer-toGames = 出现过这个局面的对局
explorer-notHere-size = 本站的对局都在 11×11 棋盘上进行，开局库没有其他大小的棋盘。
explorer-notHere-swap = 本站的对局没有交换规则，开局库没有交换之后的局面。
explorer-notHere-setup = 开局库只收录从空棋盘开始、黑先轮流落子的局面。这个局面含有摆子、停一手或不按顺序的着法。
