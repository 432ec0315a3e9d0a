### Machine-translated, and not yet read by a native speaker.

colors-black = 黑方
colors-white = 白方
edges-black = 上下兩邊
edges-white = 左右兩邊
edgesByColor-black = 兩條黑邊
edgesByColor-white = 兩條白邊
shell-site = 網站導覽
shell-skip = 跳到主要內容
shell-menu = 選單
shell-close = 關閉
shell-nav-play = 對弈
shell-nav-correspondence = 通訊對局
shell-nav-local = 雙人同機
shell-nav-community = 社群
shell-nav-tournaments = 比賽
shell-nav-learn = 入門
shell-nav-puzzles = 解題
shell-nav-study = 研究
shell-nav-studies = 我的研究
shell-nav-games = 棋譜庫
shell-nav-watch = 觀戰
shell-nav-friends = 好友
shell-nav-leaderboard = 排行榜
shell-nav-rules = 規則
shell-nav-about = 關於
shell-connection-connecting = 連線中…
shell-connection-open = 已連線
shell-connection-reconnecting = 重新連線中…
shell-connection-cookies_blocked = 請允許 Cookie
shell-seeking = 正在尋找對手
shell-stopSeeking = 停止尋找
shell-yourGame = 你的對局
shell-resume = 繼續對局
shell-inbox = 收件匣
shell-unread = 未讀
shell-loading = 載入中…
shell-unreachable = 暫時無法連線到網站。
shell-notSent = 暫時無法連線到網站，沒有送出。
shell-seekLost = 重新整理或離開頁面後，配對已停止。
shell-signInToResume = 登入以繼續對局
shell-databaseAway = 網站暫時無法連上資料庫。對局已暫停，資料不會遺失。
shell-trouble = 頁面未能載入
shell-stillTrying = 網站恢復後，內容會自動顯示。
shell-tryAgain = 重試
shell-notFound = 找不到頁面
shell-nothingHere = 這個網址沒有內容。
shell-playAGame = 開始對弈
shell-copy = 複製
shell-copied = 已複製
shell-cancel = 取消
settings-title = 設定
settings-sound = 聲音
board-withStones = 棋盤，共 { $stones } 子
board-diagram =
    { $size } 路棋盤。黑子：{ $black ->
        [null] 無
       *[other] { $black }
    }。白子：{ $white ->
        [null] 無
       *[other] { $white }
    }。
board-keys = 用鍵盤落子：輸入座標（如 f6）或使用方向鍵，再按 Enter。按 Esc 離開棋盤。
board-empty = 空
board-last = 最後一手
board-premove = 預落子
board-winning = 獲勝棋鏈
board-marked = 標記
board-noSuchCell = 棋盤上沒有 { $name } 這一格。
board-taken = { $cell } 已經有棋子了。
board-tapAgain = 再按一次 { $cell } 確認落子。
board-played =
    { $color ->
        [null] 你下在 { $cell }。
        [black] 黑方下在 { $cell }。
       *[white] 白方下在 { $cell }。
    }
game-against = { $black } 對 { $white }
game-notFound = 找不到對局
game-ranked = 排位賽
game-casual = 友誼賽
game-tournament = 比賽
game-bot = 電腦
game-matchMe = 旗鼓相當
game-live = 進行中
game-noClock = 不限時
game-moveCount = { $moves } 手
game-watching = { $people } 人觀戰
game-you = 你
game-away = 已離開
game-deletedPlayer = 已刪除的棋手
game-copyLink = 複製連結
game-linkCopied = 連結已複製。
game-linkCopiedLocal = 連結已複製，但只能在這台電腦上開啟。
game-linkIs = 連結是 { $url }
game-lowTime = 時間不多了：還剩 { $seconds } 秒。
game-takenBack = 已悔棋，棋盤上還有 { $stones } 子。
game-private = 不公開
game-wins = 本系列已勝 { $wins } 局
game-takebackOff = 悔棋請求已取消。
game-timeGiven = 對手為你加了 { $span }。
game-rematchOff = 再來一局的邀請已取消。
game-botKept = 對手來了。你與電腦的對局已保留，稍後可以繼續。
game-botWaits = 對手來了。你與電腦的對局已保留，計時也已暫停。
clock-brief =
    { $added ->
        [0] { $minutes } 分鐘
       *[other] { $minutes } 分 + { $added } 秒
    }
clock-full =
    { $added ->
        [0] 每方 { $minutes } 分鐘
       *[other] 每方 { $minutes } 分鐘，每手加 { $added } 秒
    }
clock-added = 每手加 { $seconds } 秒
clock-perMove = 每手 { $time }
status-yourTurn = 輪到你了
status-toMove =
    { $color ->
        [black] 輪到黑方
       *[white] 輪到白方
    }
status-thinking = { $name } 思考中…
status-sending = 傳送中…
status-join = 連通{ $edges }。
status-hint = 引擎會下 { $cell }。
status-premove = 預落子：{ $cell }。再按一次可取消。
status-browsing = 你正在檢視之前的局面。
status-spectating = 你正在觀戰。
status-willBeSent = 連線恢復後會傳送這手棋。
status-noTimeLost = 如果是網站故障，你不會損失時間。
status-signInToPlay = 登入後可以繼續這局棋。
status-paused = 已暫停
status-databaseAway = 網站暫時無法儲存著法，雙方都不會損失時間。
status-clockWaits =
    { $color ->
        [black] 網站剛才中斷了。計時會等黑方一分鐘。
       *[white] 網站剛才中斷了。計時會等白方一分鐘。
    }
status-otherGame =
    { $own ->
        [true] 你
       *[false] 棋手
    }的另一局棋結束之前，{ $timed ->
        [true] 計時
       *[false] 本局
    }暫停。
status-firstMove =
    { $stake ->
        [null] 第一手須在 { $seconds } 秒內落下，否則對局取消。
       *[other] 第一手須在 { $seconds } 秒內落下。{ $stake }
    }
status-forfeitIn = { $span }內須下第一手，否則視同棄權。
status-stake =
    { $shortWinsPay ->
        [true] 勝 { $win }，負 { $loss }。
       *[false] 勝 { $win }（不足 25 手不加分），負 { $loss }。
    }
status-capped =
    { $win ->
        [true] 獲勝不加分：你們已達每週等級分變動上限。
       *[false] 輸棋不扣分：你們已達每週等級分變動上限。
    }
status-left = 對手已離開。
status-claimIn = 對手已離開。{ $seconds } 秒後可判你獲勝。
status-notArrived = 對手還沒到，尚未開始計時。
status-awayUntimed = 對手已離開，一天不落子即判負。
status-takeback = 同意悔棋嗎？
status-wantsTakeback = 對手請求撤回上一手。
status-takebackAsked = 你已請求悔棋。
status-wantsRematch = 對手想再來一局。
status-rematchOffered = 已邀請對手再來一局。
status-offerWaits = 已邀請再來一局。邀請保留一週，你可以離開。
status-offeredToNobody = 已發出邀請，但對手已離開。
result-won =
    { $winner ->
        [null] 你贏了
       *[other] { $winner ->
            [black] 黑方獲勝
           *[white] 白方獲勝
        }
    }
result-lost = 你輸了
result-aborted = 對局已取消
result-notPlayed = 對局已中止
result-seeTournament = 如何計分請看比賽頁面。
result-tooShort = 有一方尚未落子，對局即已結束。
result-connection =
    { $winner ->
        [null] 你
        [black] 黑方
       *[white] 白方
    }連通了{ $color ->
        [black] 上下兩邊
       *[white] 左右兩邊
    }。
result-resignation =
    { $loser ->
        [null] 你認輸了。
        [black] 黑方認輸了。
       *[white] 白方認輸了。
    }
result-timeout =
    { $loser ->
        [null] 你超時了。
        [black] 黑方超時了。
       *[white] 白方超時了。
    }
result-abandonment =
    { $loser ->
        [null] 你離開了對局。
        [black] 黑方離開了對局。
       *[white] 白方離開了對局。
    }
actions-bridges = 橋提示
actions-undo = 悔棋
actions-hint = 提示
actions-takeback = 悔棋
actions-giveTime = 給對手加時
actions-gift =
    { $day ->
        [true] +1 天
       *[false] +15 秒
    }
actions-next = 下一局
actions-abort = 取消對局
actions-resign = 認輸
actions-reallyResign = 確定認輸
actions-playOn = 繼續下
actions-claim = 判我獲勝
actions-rematch = 再來一局
actions-casualRematch = 再戰友誼賽
actions-withdraw = 撤回邀請
actions-accept = 接受
actions-decline = 拒絕
actions-seeRematch = 檢視下一局
actions-tryLevel = 挑戰 { $level } 級
actions-newGame = 新對局
actions-review = 覆盤
actions-export = 匯出
moves-title = 棋譜
moves-none = 還沒有落子
moves-first = 回到開局
moves-previous = 上一手
moves-next = 下一手
moves-last = 最新一手
moves-play = 重播
moves-pause = 暫停
chat-title = 聊天
chat-spectators = 觀眾聊天
chat-spectator = 觀眾
chat-unread = ，有未讀訊息
chat-write = 輸入訊息
chat-mute = 靜音
chat-unmute = 取消靜音
chat-muted = 你已將聊天設為靜音。
chat-presets-0 = 你好！
chat-presets-1 = 祝你好運！
chat-presets-2 = 好棋！
chat-presets-3 = 下得真精彩！
chat-presets-4 = 謝謝！
chat-presets-5 = 再見！
report-title = 檢舉 { $name }
friends-challenged = 收到挑戰
friends-rankedChallenge = 排位挑戰
friends-challengesYou = 向你提出挑戰
correspondence-daysAMove = { $days } 天
correspondence-span =
    { $days ->
        [0] { $hours }時{ $minutes }分
       *[other] { $hours ->
            [0] { $days }天
           *[other] { $days }天{ $hours }時
        }
    }
correspondence-nextGame = 下一局
correspondence-turns = 輪到你 · { $games }
correspondence-turnAgainst = 與 { $name } 的對局輪到你了。
correspondence-firstMove =
    { $stake ->
        [null] { $span }內須下第一手，否則對局取消。
       *[other] { $span }內須下第一手。{ $stake }
    }
correspondence-rating = 通訊等級分
correspondence-stake = 通訊等級分：{ $stake }
correspondence-holiday =
    { $color ->
        [null] 你正在休假，計時暫停。
        [black] 黑方正在休假，計時暫停。
       *[white] 白方正在休假，計時暫停。
    }
correspondence-pushRefused = 請先在瀏覽器中允許本站傳送通知。
correspondence-pushFailed = 瀏覽器無法連上它的推播服務。
local-title = 雙人同機
local-note = 雙人同機 · 儲存在此瀏覽器中
local-startOver = 確定重來
home-title = 線上對弈
home-headline = 連通你的兩條邊。
home-welcome = 很高興見到你。
home-lead = 六貫棋（Hex）：規則只有一條，沒有和棋。
home-counts =
    { $matching ->
        [0] { $online } 人在線上
       *[other] { $online } 人在線上 · { $matching } 人在找對手
    }
home-eventOpen = 報名中
home-eventRunning = 進行中
home-featured = 焦點對局
home-quickMatch = 快速配對
home-waiting = { $people } 人等待
home-clocksExplained = 也可以下每手數天的[通訊對局](/correspondence)。
home-kind = 對局類型
home-rankedMeans =
    { $slow ->
        [true] 計入雙方通訊等級分，黑白由網站分配。
       *[false] 計入雙方等級分，黑白由網站分配。
    }
home-botMeanwhile = 先和電腦下一局
home-playBot = 與電腦對弈
home-play = 開始對弈
home-level = 等級
home-botLevel = 電腦等級
home-matchMeMeans = 電腦會根據你的勝負調整棋力。
home-eitherColor = 隨機一方
home-playFriend = 與好友對弈
home-friendNote = 傳送連結，或者[在這台裝置上對弈](/local)。
home-fromPosition = 從指定局面開始
home-getLink = 取得連結
home-youPlay = 你執
home-random = 隨機
home-clock = 用時
home-none = 不限時
home-custom = 自訂
home-minutes = 每方時間（分）
home-increment = 每手加秒
home-privateMeans = 對局不會出現在公開清單和個人檔案中
home-yourGames = 你的對局
home-openInvite = 待接受的邀請
entry-signUp = 註冊
entry-signIn = 登入
entry-signedOut = 你已被登出
levels-1-name = 小石子
levels-1-description = 剛學會規則，大多數威脅都看不見。
levels-2-name = 新芽
levels-2-description = 會連棋鏈，但會留下可以切斷的缺口。
levels-3-name = 偵察兵
levels-3-description = 看到的會擋，其餘的就漏過去了。
levels-4-name = 石匠
levels-4-description = 棋形紮實，但經常失誤。
levels-5-name = 遊俠
levels-5-description = 下棋有計畫，但仍會給你機會。
levels-6-name = 隊長
levels-6-description = 縱觀全局，不放過鬆散的著法。
levels-7-name = 建築師
levels-7-description = 算路深遠，很少給第二次機會。
levels-8-name = 先知
levels-8-description = 全力以赴的引擎。
exampleGame-aims = 黑方要連通上下兩邊，白方要連通左右兩邊。
exampleGame-won = 黑方連通了上邊和下邊，獲勝。
