### Machine-translated, and not yet read by a native speaker.

notice-turn = 與 { $from } 的對局輪到你了。
notice-ended = 與 { $from } 的對局已結束。
notice-takeback = { $from } 請求悔棋。
notice-chat = { $from } 傳了訊息給你。
notice-rematch = { $from } 邀請你再來一局。
notice-challenge = { $from } 向你提出挑戰。
notice-declined = { $from } 拒絕了你的挑戰。
notice-missed = 你錯過了「{ $name }」的一局比賽。
notice-cancelled = 「{ $name }」已取消。
notice-tournament = 「{ $name }」有與你有關的新訊息。
notice-work = 老師指派了新的作業。
notice-banned = 管理員已將你的帳號停權。
notice-ruling = 管理員做出了與你有關的處置。
notice-stop = 如不想再收到此類郵件：
confirm-subject = 請確認你在 { $site } 的電子信箱
confirm-text = 如要允許此信箱重設 { $site } 帳號 { $name } 的密碼，請在一天內開啟這個連結：
confirm-ignore = 如果這不是你的帳號，請忽略此郵件。
reset-subject = 重設你在 { $site } 的密碼
reset-text = 如要為 { $site } 帳號 { $name } 設定新密碼，請在一小時內開啟這個連結：
reset-ignore = 如果你沒有提出這個請求，請忽略此郵件。你的密碼沒有改變。
preview-club = 來和我們下六貫棋吧。
preview-picture = 六貫棋棋盤
preview-tournament = 六貫棋比賽，{ $clock }。
preview-players = { $black } 對 { $white }
preview-game =
    { $kind ->
        [ranked] 六貫棋排位賽，{ $clock }。
       *[casual] 六貫棋友誼賽，{ $clock }。
    }
preview-playing = 快來觀戰。
preview-aborted = 對局已取消。
preview-won =
    { $how ->
        [connection] { $name } 連通兩邊獲勝。
        [resignation] 對手認輸，{ $name } 獲勝。
        [timeout] 對手超時，{ $name } 獲勝。
       *[abandonment] 對手離開，{ $name } 獲勝。
    }
preview-invite = { $name } 邀請你下六貫棋
preview-seat =
    { $color ->
        [black] 你執黑，{ $clock }。
        [white] 你執白，{ $clock }。
       *[random] 隨機執子，{ $clock }。
    }
preview-noAccount = 不需帳號。
preview-closed = 這個邀請已失效。
preview-sentences = { $first }{ $second }
clock-timed = 用時 { $clock }
clock-days = 每手 { $days } 天
clock-none = 不限時
