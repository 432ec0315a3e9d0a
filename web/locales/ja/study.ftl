### Machine-translated, and not yet read by a native speaker.

review-title = 検討
review-chart = 勝率
review-moment = この手
review-working = エンジンが検討中です：{ $percent }%
review-queued =
    { $place ->
        [1] エンジンはほかの対局を検討中です。次はこの対局です。
       *[other] エンジンはほかの対局を検討中です。この対局は{ $place }番目です。
    }
review-move =
    { $move ->
        [0] 開始局面
       *[other] { $move }手目
    }
review-turningPoint = 形勢の分かれ目
review-lost = 敗着
review-costliest = 最大の悪手
review-noMistakes = 1手で形勢が逆転した場面はありません。
review-noMoves = この対局では1手も打たれていません。
review-tryAgain =
    { $color ->
        [black] 黒で打ち直し
       *[white] 白で打ち直し
    }
review-playOn =
    { $color ->
        [black] 黒で打ち継ぎ
       *[white] 白で打ち継ぎ
    }
review-toGame = 対局へ
review-notOver = この対局はまだ続いています
review-comeBack = 終局するとすぐに検討できます。

study-title = 研究
study-shown-engine = エンジン
study-shown-connections = つながり
study-shown-numbers = 手数
study-thinking = 考え中…
study-chance =
    { $color ->
        [black] 黒の勝率{ $percent }%
       *[white] 白の勝率{ $percent }%
    }
study-proven =
    { $color ->
        [black] 黒の必勝
       *[white] 白の必勝
    }
study-noLinks = ブリッジや辺テンプレートはまだありません。
study-linksHold = 切られないつながり{ $links }か所と、それぞれに必要なマスです。
study-decided =
    { $color ->
        [black] 黒はもう止められません。色付きのマスのどこを攻められても応手があります。
       *[white] 白はもう止められません。色付きのマスのどこを攻められても応手があります。
    }
study-decidedBy =
    { $color ->
        [black] 黒は{ $cell }に打てば勝ちです。必要なのは色付きのマスだけです。
       *[white] 白は{ $cell }に打てば勝ちです。必要なのは色付きのマスだけです。
    }
study-kinds-bridge = ブリッジ
study-kinds-edge_template = 辺テンプレート
study-kinds-connection = つながり
study-edgeNames-top = 上の辺
study-edgeNames-bottom = 下の辺
study-edgeNames-left = 左の辺
study-edgeNames-right = 右の辺
study-link =
    { $color ->
        [black] { $from }から{ $to }への黒の{ $kind }には、{ $cells }が必要です。
       *[white] { $from }から{ $to }への白の{ $kind }には、{ $cells }が必要です。
    }
study-empty = 盤に打つか、棋譜を貼り付けまたはドロップしてください。←と→で手順を移動し、↑と↓で変化を切り替えます。
study-variation = 変化
study-setup = 配置
study-actions-swap--pieces = スワップ
study-actions-swap--sides = 色の交換
study-actions-pass = パス
study-actions-resign = 投了
study-actions-forfeit = 不戦敗
study-promote = 本譜に設定
study-remove = ここから削除
study-undo = 戻す
study-board = 盤
study-pressing = 盤を押したときの動作
study-tools-play = 着手
study-tools-black = +黒
study-tools-white = +白
study-tools-erase = 消去
study-changeTurn = 手番を変更
study-size = サイズ
study-clear = クリア
study-badLink = リンクの「{ $part }」の部分が壊れているため、開けませんでした。

records-import = 読込
records-export = 出力
records-paste = 棋譜の貼り付け
records-formats = SGF、Little Golem、このサイト・HexWorld・trmphのリンク、手順リストに対応しています。
records-open = 読込
records-chooseFile = ファイルを選択
records-drop = 棋譜をドロップすると開きます
records-tooLarge = 棋譜は1 MBまでです。
records-imported = { $stones }手の棋譜を開きました。
records-about = この棋譜について
records-void = 無勝負
records-whichGame = 対局（ファイル内に{ $games }局）
records-downloadSgf = SGFを保存
records-downloadPng = 画像を保存
records-studyLink = この局面へのリンク
records-hexworld = HexWorldのリンク
records-moveList = 手順リスト
records-sgfOnly = HexWorldのリンクと手順リストには、配置した石や手番違いの手は含められません。

puzzles-title = パズル
puzzles-lead = 必ず勝てる手順を見つけましょう。実力に合ったパズルが出題されます。
puzzles-yourRating = あなたのパズルレート：{ $rating }
puzzles-noRating = 最初の1問でレートが付きます。
puzzles-difficulty = 難易度：{ $rating }
puzzles-today = 今日
puzzles-streak = { $days }日連続で正解中です。毎日どちらか1問を解くと、記録が続きます。
puzzles-noStreak = どちらか1問を解くと、連続記録が始まります。
puzzles-easyDaily = 今日のやさしいパズル
puzzles-own = 逃した勝ち
puzzles-fromYourGame = あなたの対局から
puzzles-missedWin = あなたの対局の{ $move }手目から
puzzles-comingBack = { $puzzles }問は後日また出題されます。
puzzles-toReview = この対局の検討へ
puzzles-byTheme = テーマ別の練習
puzzles-themes-bridge = ブリッジ
puzzles-themes-edge = 辺テンプレート
puzzles-themes-ladder = ラダーとエスケープ
puzzles-themes-double_threat = 両ねらい
puzzles-themes-block = 離れて止める
puzzles-fullSize = 通常サイズの盤のパズル全{ $puzzles }問
puzzles-small = 小さな盤（テーマ別）
puzzles-noMoreSmall = このテーマのパズルは、ほかに見つかりませんでした。
puzzles-area = 印のマスのどれかが勝ちの手です。
puzzles-ratedAtFirst = ヒントを見たり間違えたりすると、パズルレートが下がります。
puzzles-showCell = マスを表示
puzzles-grades-0 = 入門
puzzles-grades-1 = 初級
puzzles-grades-2 = 中級
puzzles-grades-3 = 上級
puzzles-grades-4 = 最上級
puzzles-states-new = 未挑戦
puzzles-states-tried = 挑戦済み
puzzles-states-solved = 正解
puzzles-states-perfect = 一発正解
puzzles-progress = { $all }問中{ $solved }問正解
puzzles-daily = 今日のパズル
puzzles-solveIt = 挑戦
puzzles-start = 開始
puzzles-goOn = 続き
puzzles-all = パズル一覧
puzzles-notFound = パズルが見つかりません
puzzles-toWin =
    { $color ->
        [black] 黒先黒勝ち
       *[white] 白先白勝ち
    }
puzzles-keepGoing = 正解です。続きをどうぞ
puzzles-hint = { $cell }で勝てます。
puzzles-wrong = { $cell }では勝てません
puzzles-refuted =
    { $color ->
        [black] 黒が{ $cell }と応じて、黒の勝ちです。
       *[white] 白が{ $cell }と応じて、白の勝ちです。
    }
puzzles-retry = 再挑戦
puzzles-solved = 正解
puzzles-why = つながりが両方の辺に届いていて、どこも切られません。
puzzles-next = 次のパズル
puzzles-skip = スキップ
puzzles-study = 研究盤で表示
