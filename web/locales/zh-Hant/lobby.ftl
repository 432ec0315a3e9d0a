### Machine-translated, and not yet read by a native speaker.

invite-notFound = 找不到邀請
invite-cancelled = 邀請已取消
invite-leadsNowhere = 這個連結已經失效。
invite-expired = 邀請已過期
invite-nobodyCame = 沒有人及時接受。
invite-title = 邀請好友
invite-waiting = 正在等待好友
invite-lasts = 你可以關閉此頁。連結在{ $span }內有效，你回來之前不會開始計時。
invite-cancel = 取消邀請
invite-invited = 你收到了邀請
invite-invitesYou = 邀請你下六貫棋
invite-accept = 接受並開始
invite-newToHex = 不需註冊。第一次玩？[花五分鐘學會它](/learn)。
invite-youPlay =
    { $color ->
        [black] 你是黑方，連通上下兩邊
       *[white] 你是白方，連通左右兩邊
    }
invite-ranked =
    { $slow ->
        [true] 排位賽：本局計入雙方通訊等級分
       *[false] 排位賽：本局計入雙方等級分
    }
invite-colorsGiven = 黑白由網站分配
invite-needsAccount = 這局棋需要帳號。第一次玩？[花五分鐘學會它](/learn)。
invite-coinToss = 隨機決定黑白
invite-link = 邀請連結
invite-share = 分享
invite-shareTitle = 來和我下六貫棋
invite-copyByHand = 瀏覽器不允許複製。請選取連結後手動複製。
invite-loopback = 這個連結只能在這台電腦上開啟。要讓別人加入，請用 `--listen 0.0.0.0:{ $port }` 啟動網站，再開啟它顯示的網址。
invite-qr = 連結的 QR Code
friends-search = 依名字搜尋棋友
friends-notFound = 沒有以此開頭的帳號。
friends-following =
    { $online ->
        [0] 追蹤中
       *[other] 追蹤中 · { $online } 人在線上
    }
friends-nobody = 你還沒有追蹤任何人。可以在上方或[排行榜](/leaderboard)中搜尋棋友。
friends-signUp = [註冊](/register)後可以追蹤和挑戰棋友。
friends-bots = 線上的電腦棋手
friends-blocked = 已封鎖
friends-blockMeans = 他們不能向你挑戰、對你發言，也不會與你配對。排位配對只考慮最近封鎖的三個人。
friends-online = 線上
friends-offline = 離線
friends-playing = 對局中
friends-follow = 追蹤
friends-unfollow = 取消追蹤
friends-block = 封鎖
friends-unblock = 解除封鎖
friends-challenge = 挑戰
friends-challengeWhom = 挑戰 { $name }
friends-send = 送出
friends-challengeSent = 已向 { $name } 提出挑戰
friends-awaitingAnswer = 等待對方答覆
friends-expiresIn = { $span }後過期。
friends-declined = 挑戰被拒絕
watch-title = 正在進行的對局
watch-empty = 現在沒有人在下棋。新對局開始後會顯示在這裡。
watch-start = 開始一局
watch-finished = 剛剛結束
report-reason = 原因
report-reasons-abuse = 辱罵或洗版
report-reasons-cheating = 作弊
report-reasons-name = 名字不當
report-reasons-other = 其他
report-comment = 詳細情形（選填）
report-send = 送出檢舉
report-alsoBlock = 同時封鎖對方
report-sent = 謝謝，管理員會檢視你的檢舉。
correspondence-title = 通訊對局
correspondence-lead = 每手以天計時，可以同時下很多局。兩手之間不必在線上。想與認識的人下，請在[邀請](/)或[挑戰](/friends)時選擇以天計時。
correspondence-find = 尋找對手
correspondence-seekWaits = 時間指每一手的時限。配對請求保留一週，你離線時也有效。
correspondence-ownRating = 這裡的排位賽單獨計算通訊等級分，與即時對局分開。
correspondence-reminders = 輪到我時提醒我
correspondence-push = 在這台裝置上推播通知
correspondence-mail = 寄送郵件
correspondence-noPush = 這個瀏覽器在此無法接收通知。通知需要 HTTPS；在 iPhone 上還須把本站加到主畫面。
correspondence-noMail = 如需郵件提醒，請先在[帳號](/account)中驗證信箱。
holiday-title = 休假
holiday-means = 休假期間，你所有通訊對局的計時都會暫停。你仍然可以落子。
holiday-left = 今年還剩 { $days } 天
holiday-length = 天數
holiday-start = 開始休假
holiday-until = 你正在休假，到 { $date } 結束。
holiday-end = 結束休假
holiday-givenBack = 沒有用到的整天會退還給你。
holiday-signUp = [註冊](/register)後每年有 15 天假期，還可以下排位賽。
today-title = 今日推薦
today-lesson = 下一課
today-puzzle = 每日一題
today-puzzleSolved = 每日一題：已解出
today-streak = 連續 { $days } 天
today-own = 來自你對局的題目
today-due = { $puzzles } 題待做
here-title = 誰在線上
here-nobody = 現在沒有其他註冊棋友在線上。
here-free = 有空
here-showAll = 顯示全部 { $players } 人
here-chat = 大廳聊天
here-noChat = 還沒有人發言，打個招呼吧！
