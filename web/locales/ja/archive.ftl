### Machine-translated, and not yet read by a native speaker.

search-title = 棋譜集
search-player = 対局者
search-kind = 種類
search-anyKind = すべて
search-kinds-ranked = レート戦
search-kinds-casual = フリー戦
search-kinds-bot = ボット戦
search-kinds-tournament = 大会
search-kinds-correspondence = 通信戦
search-since = 開始日（UTC）
search-until = 終了日（UTC）
search-rating = 両者のレートの下限
search-moves = 局面（手順で入力）
search-positionMeans = 手順違いや180度回転した局面も含みます。ボット戦は最初の10手だけが対象です。
search-toStudy = 研究盤で表示
search-search = 検索
search-clear = クリア
search-games = 終了した対局
search-download = SGFを保存
search-downloadMeans = 条件に合う対局を5,000局まで、1つのファイルにまとめます
search-none = 条件に合う対局はありません。
search-noneYet = 最近の対局には、条件に合うものがありません。
search-older = 以前の対局

explorer-move = 手
explorer-games = 局数
explorer-results = 黒の勝ち・白の勝ち
explorer-played = { $cell }：{ $games }局、黒{ $blackWins }勝、白{ $whiteWins }勝
explorer-noGames = このサイトの人どうしの対局に、この局面から続いたものはありません。
explorer-book = エンジンの定石
explorer-bookMeans =
    { $mover ->
        [black] エンジンが見積もった黒の勝率です。実戦の結果ではありません。
       *[white] エンジンが見積もった白の勝率です。実戦の結果ではありません。
    }
explorer-mapMeans = エンジンが見積もった、初手ごとの黒の勝率（%）です。スワップはなしとします。
explorer-toGames = この局面の対局
explorer-notHere-size = このサイトの対局は11×11なので、ほかのサイズの序盤データはありません。
explorer-notHere-swap = このサイトの対局にはスワップがないので、スワップ後の序盤データはありません。
explorer-notHere-setup = 序盤データの対象は、空の盤に黒から交互に打った局面です。この局面には、配置した石、パス、手番違いの手のいずれかがあります。
