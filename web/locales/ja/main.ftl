### Machine-translated, and not yet read by a native speaker.

colors-black = 黒
colors-white = 白

edges-black = 上下の辺
edges-white = 左右の辺

edgesByColor-black = 黒い辺
edgesByColor-white = 白い辺

shell-site = サイト
shell-skip = 本文へ移動
shell-menu = メニュー
shell-close = 閉じる
shell-nav-play = 対局
shell-nav-correspondence = 通信戦
shell-nav-local = 1台で対局
shell-nav-community = 交流
shell-nav-tournaments = 大会
shell-nav-learn = 入門
shell-nav-puzzles = パズル
shell-nav-study = 研究
shell-nav-studies = 自分の研究
shell-nav-games = 棋譜集
shell-nav-watch = 観戦
shell-nav-friends = 友だち
shell-nav-leaderboard = ランキング
shell-nav-rules = ルール
shell-nav-about = 紹介
shell-connection-connecting = 接続中…
shell-connection-open = 接続済み
shell-connection-reconnecting = 再接続中…
shell-connection-cookies_blocked = Cookieの許可が必要
shell-seeking = 相手を検索中
shell-stopSeeking = 検索中止
shell-yourGame = 対局中
shell-resume = 再開
shell-inbox = 受信箱
shell-unread = 未読
shell-loading = 読み込み中…
shell-unreachable = サイトに接続できません。
shell-notSent = サイトに接続できず、送信されませんでした。
shell-seekLost = ページの再読み込みか移動で、相手の検索が終了しました。
shell-signInToResume = ログインして再開
shell-databaseAway = データベースに接続できません。対局は一時停止中で、データは失われません。
shell-trouble = 読み込めませんでした
shell-stillTrying = 接続できしだい表示します。
shell-tryAgain = 再試行
shell-notFound = ページが見つかりません
shell-nothingHere = このURLには何もありません。
shell-playAGame = 対局へ
shell-copy = コピー
shell-copied = コピー済
shell-cancel = 取消

settings-title = 設定
settings-sound = 効果音

board-withStones = 石が{ $stones }個ある盤
board-diagram =
    { $size }路盤。黒：{ $black ->
        [null] なし
       *[other] { $black }
    }。白：{ $white ->
        [null] なし
       *[other] { $white }
    }。
board-keys = キーボードでは、f6などのマス名か矢印キーで選び、Enterで打ちます。Escapeで盤から出ます。
board-empty = 空き
board-last = 直前の手
board-premove = 予約手
board-winning = 勝ちの連
board-marked = 印あり
board-noSuchCell = { $name }というマスはありません。
board-taken = { $cell }にはもう石があります。
board-tapAgain = もう一度{ $cell }を押すと打ちます。
board-played =
    { $color ->
        [null] { $cell }に打ちました。
        [black] 黒が{ $cell }に打ちました。
       *[white] 白が{ $cell }に打ちました。
    }

game-against = { $black } 対 { $white }
game-notFound = 対局が見つかりません
game-ranked = レート戦
game-casual = フリー戦
game-tournament = 大会
game-bot = ボット
game-matchMe = ライバル
game-live = 対局中
game-noClock = 無制限
game-moveCount = { $moves }手
game-watching = { $people }人が観戦
game-you = あなた
game-away = 離席
game-deletedPlayer = 退会者
game-copyLink = URLコピー
game-linkCopied = リンクをコピーしました。
game-linkCopiedLocal = リンクをコピーしました。このコンピューターでのみ使えます。
game-linkIs = リンク：{ $url }
game-lowTime = 残り{ $seconds }秒です。
game-takenBack = 手を戻しました。盤上の石は{ $stones }個です。
game-private = 非公開
game-wins = この連戦で{ $wins }勝
game-takebackOff = 待ったは不成立です。
game-timeGiven = 相手から{ $span }もらいました。
game-rematchOff = 再戦は不成立です。
game-botKept = 相手が来ました。コンピューター戦はあとで再開できます。
game-botWaits = 相手が来ました。コンピューター戦は時計を止めて残します。

clock-brief =
    { $added ->
        [0] { $minutes }分
       *[other] { $minutes }分+{ $added }秒
    }
clock-full =
    { $added ->
        [0] 持ち時間{ $minutes }分
       *[other] 持ち時間{ $minutes }分、1手ごとに{ $added }秒加算
    }
clock-added = 1手+{ $seconds }秒
clock-perMove = 1手{ $time }

status-yourTurn = あなたの番
status-toMove =
    { $color ->
        [black] 黒の番
       *[white] 白の番
    }
status-thinking = { $name }が考え中…
status-sending = 送信中…
status-join = { $edges }をつなぎましょう。
status-hint = エンジンの推奨は{ $cell }です。
status-premove = 予約手：{ $cell }。再度押すと取り消します。
status-browsing = 前の局面を表示中です。
status-spectating = 観戦中です。
status-willBeSent = 手はあとで送信します。
status-noTimeLost = サイト停止中は時間が減りません。
status-signInToPlay = 続けるにはログインが必要です。
status-paused = 中断中
status-databaseAway = 今は手を保存できません。時間は減りません。
status-clockWaits =
    { $color ->
        [black] サイトが停止したため、黒の時計を1分止めます。
       *[white] サイトが停止したため、白の時計を1分止めます。
    }
status-otherGame =
    { $own ->
        [true] あなた
       *[false] 対局者
    }の別の対局が終わるまで{ $timed ->
        [true] 時計を止めます
       *[false] 待ちます
    }。
status-firstMove =
    { $stake ->
        [null] { $seconds }秒以内に初手がないと中止です。
       *[other] 初手は{ $seconds }秒以内。{ $stake }
    }
status-forfeitIn = { $span }以内に初手がないと不戦敗です。
status-stake =
    { $shortWinsPay ->
        [true] 勝ち{ $win }、負け{ $loss }。
       *[false] 勝ち{ $win }（25手未満は0）、負け{ $loss }。
    }
status-capped =
    { $win ->
        [true] 2人の週間レート変動が上限のため、勝っても0です。
       *[false] 2人の週間レート変動が上限のため、負けても0です。
    }
status-left = 相手が退出しました。
status-claimIn = 相手が退出。{ $seconds }秒後に勝ちを申請できます。
status-notArrived = 相手は離席中です。時計は止まっています。
status-awayUntimed = 相手は離席中です。1日打たなければ相手の負けです。
status-takeback = 待った？
status-wantsTakeback = 相手が待ったを求めています。
status-takebackAsked = 待ったを申し込みました。
status-wantsRematch = 相手が再戦を希望中です。
status-rematchOffered = 再戦を申込中です。
status-offerWaits = 再戦を申込中です。退出しても1週間有効です。
status-offeredToNobody = 再戦を申込中です。相手は退出しました。

result-won =
    { $winner ->
        [null] あなたの勝ち
        [black] 黒の勝ち
       *[white] 白の勝ち
    }
result-lost = あなたの負け
result-aborted = 対局中止
result-notPlayed = 対局取りやめ
result-seeTournament = 結果は大会ページにあります。
result-tooShort = 両者が打つ前に終わりました。
result-connection =
    { $winner ->
        [null] あなた
        [black] 黒
       *[white] 白
    }が{ $color ->
        [black] 上下
       *[white] 左右
    }をつなぎました。
result-resignation =
    { $loser ->
        [null] 投了しました。
        [black] 黒が投了しました。
       *[white] 白が投了しました。
    }
result-timeout =
    { $loser ->
        [null] 時間切れです。
        [black] 黒の時間切れです。
       *[white] 白の時間切れです。
    }
result-abandonment =
    { $loser ->
        [null] 途中で退出しました。
        [black] 黒が退出しました。
       *[white] 白が退出しました。
    }

actions-bridges = ブリッジ
actions-undo = 戻す
actions-hint = ヒント
actions-takeback = 待った
actions-giveTime = 相手の時間を追加
actions-gift =
    { $day ->
        [true] +1日
       *[false] +15秒
    }
actions-next = 次へ
actions-abort = 対局中止
actions-resign = 投了
actions-reallyResign = 投了確定
actions-playOn = 続行
actions-claim = 勝ち申請
actions-rematch = 再戦
actions-casualRematch = フリー戦で再戦
actions-withdraw = 取り下げ
actions-accept = 承諾
actions-decline = 辞退
actions-seeRematch = 再戦を観戦
actions-tryLevel = レベル{ $level }へ
actions-newGame = 新規対局
actions-review = 検討
actions-export = 書き出し

moves-title = 棋譜
moves-none = まだ着手なし
moves-first = 開始局面
moves-previous = 前の手
moves-next = 次の手
moves-last = 最新の手
moves-play = 再生
moves-pause = 停止

chat-title = チャット
chat-spectators = 観戦チャット
chat-spectator = 観戦者
chat-unread = 、未読
chat-write = メッセージを入力
chat-mute = ミュート
chat-unmute = 解除
chat-muted = チャットをミュート中です。
chat-presets-0 = こんにちは！
chat-presets-1 = お願いします！
chat-presets-2 = いい手ですね！
chat-presets-3 = いい勝負でした！
chat-presets-4 = ありがとうございました！
chat-presets-5 = ではまた！

report-title = { $name }を通報

friends-challenged = 挑戦
friends-rankedChallenge = レート戦の挑戦
friends-challengesYou = からの挑戦です

correspondence-daysAMove = { $days }日
correspondence-span =
    { $days ->
        [0] { $hours }時間{ $minutes }分
       *[other] { $hours ->
            [0] { $days }日
           *[other] { $days }日{ $hours }時間
        }
    }
correspondence-nextGame = 次の対局
correspondence-turns = あなたの番 · { $games }
correspondence-turnAgainst = { $name }との対局であなたの番です。
correspondence-firstMove =
    { $stake ->
        [null] { $span }以内に初手がないと中止です。
       *[other] 初手は{ $span }以内。{ $stake }
    }
correspondence-rating = 通信戦レート
correspondence-stake = 通信戦レート：{ $stake }
correspondence-holiday =
    { $color ->
        [null] 休暇中のため、時計は止まっています。
        [black] 黒が休暇中のため、時計は止まっています。
       *[white] 白が休暇中のため、時計は止まっています。
    }
correspondence-pushRefused = 先にブラウザーでこのサイトの通知を許可してください。
correspondence-pushFailed = ブラウザーがプッシュサービスに接続できません。

local-title = 1台で2人対局
local-note = 1台で対局 · このブラウザーに保存
local-startOver = 最初から

home-title = オンライン対局
home-headline = 2つの辺をつなごう。
home-welcome = ようこそ。
home-lead = ヘックスは、ルールが1つだけで引き分けのないボードゲームです。
home-counts =
    { $matching ->
        [0] { $online }人がオンライン
       *[other] { $online }人がオンライン · { $matching }人が対局待ち
    }
home-eventOpen = 参加受付中
home-eventRunning = 開催中
home-featured = 注目の対局
home-quickMatch = クイック対局
home-waiting = { $people }人待ち
home-clocksExplained = 1手に数日かける[通信戦](/correspondence)もあります。
home-kind = 対局の種類
home-rankedMeans =
    { $slow ->
        [true] 両者の通信戦レートが変わります。色は自動で決まります。
       *[false] 両者のレートが変わります。色は自動で決まります。
    }
home-botMeanwhile = 待つ間にボット戦
home-playBot = コンピューターと対局
home-play = 対局
home-level = レベル
home-botLevel = コンピューターのレベル
home-matchMeMeans = 成績に合わせて強さが変わり、接戦になります。
home-eitherColor = どちらか
home-playFriend = 友だちと対局
home-friendNote = リンクを送るか、[この端末で対局](/local)します。
home-fromPosition = 指定局面から開始
home-getLink = リンク作成
home-youPlay = 自分の色：
home-random = ランダム
home-clock = 持ち時間
home-none = なし
home-custom = 指定
home-minutes = 持ち時間（分）
home-increment = 1手ごとの加算（秒）
home-privateMeans = 公開の一覧やプロフィールに載せません
home-yourGames = あなたの対局
home-openInvite = 招待中

entry-signUp = 登録
entry-signIn = ログイン
entry-signedOut = ログアウトされました

levels-1-name = こいし
levels-1-description = ルールを覚えたばかりで、ねらいの多くを見落とします。
levels-2-name = ふたば
levels-2-description = 連は作りますが、切れるすき間を残します。
levels-3-name = 見張り
levels-3-description = 気づいた手は止めますが、見落としもあります。
levels-4-name = 石工
levels-4-description = 形はしっかりしていますが、よく間違えます。
levels-5-name = 狩人
levels-5-description = 作戦を立てますが、まだすきがあります。
levels-6-name = 隊長
levels-6-description = 盤全体を見て、ゆるい手をとがめます。
levels-7-name = 建築家
levels-7-description = 先を読み、めったに逆転を許しません。
levels-8-name = 予言者
levels-8-description = 全力のエンジンです。

exampleGame-aims = 黒は上下を、白は左右をつなぎます。
exampleGame-won = 上下の辺をつないだ黒の勝ちです。
