### Machine-translated, and not yet read by a native speaker.

invite-notFound = 找不到邀请
invite-cancelled = 邀请已取消
invite-leadsNowhere = 这个链接已经失效。
invite-expired = 邀请已过期
invite-nobodyCame = 没有人及时接受。
invite-title = 邀请好友
invite-waiting = 正在等待好友
invite-lasts = 你可以关闭此页。链接在{ $span }内有效，你回来之前不会开始计时。
invite-cancel = 取消邀请
invite-invited = 你收到了邀请
invite-invitesYou = 邀请你下六贯棋
invite-accept = 接受并开始
invite-newToHex = 无需注册。第一次玩？[花五分钟学会它](/learn)。
invite-youPlay =
    { $color ->
        [black] 你是黑方，连通上下两边
       *[white] 你是白方，连通左右两边
    }
invite-ranked =
    { $slow ->
        [true] 排位赛：本局计入双方通信等级分
       *[false] 排位赛：本局计入双方等级分
    }
invite-colorsGiven = 黑白由网站分配
invite-needsAccount = 这局棋需要账号。第一次玩？[花五分钟学会它](/learn)。
invite-coinToss = 随机决定黑白
invite-link = 邀请链接
invite-share = 分享
invite-shareTitle = 来和我下六贯棋
invite-copyByHand = 浏览器不允许复制。请选中链接后手动复制。
invite-loopback = 这个链接只能在这台电脑上打开。要让别人加入，请用 `--listen 0.0.0.0:{ $port }` 启动网站，再打开它显示的网络地址。
invite-qr = 链接的二维码

friends-search = 按名字查找棋友
friends-notFound = 没有以此开头的账号。
friends-following =
    { $online ->
        [0] 关注
       *[other] 关注 · { $online } 人在线
    }
friends-nobody = 你还没有关注任何人。可以在上方或[排行榜](/leaderboard)中查找棋友。
friends-signUp = [注册](/register)后可以关注和挑战棋友。
friends-bots = 在线的电脑棋手
friends-blocked = 已屏蔽
friends-blockMeans = 他们不能向你挑战、对你发言，也不会与你匹配。排位匹配只考虑最近屏蔽的三个人。
friends-online = 在线
friends-offline = 离线
friends-playing = 对局中
friends-follow = 关注
friends-unfollow = 取消关注
friends-block = 屏蔽
friends-unblock = 取消屏蔽
friends-challenge = 挑战
friends-challengeWhom = 挑战 { $name }
friends-send = 发出
friends-challengeSent = 已向 { $name } 发起挑战
friends-awaitingAnswer = 等待对方答复
friends-expiresIn = { $span } 后过期。
friends-declined = 挑战被拒绝

watch-title = 正在进行的对局
watch-empty = 现在没有人在下棋。新对局开始后会显示在这里。
watch-start = 开始一局
watch-finished = 刚刚结束

report-reason = 原因
report-reasons-abuse = 辱骂或刷屏
report-reasons-cheating = 作弊
report-reasons-name = 名字不当
report-reasons-other = 其他
report-comment = 具体情况（选填）
report-send = 提交举报
report-alsoBlock = 同时屏蔽对方
report-sent = 谢谢，管理员会查看你的举报。

correspondence-title = 通信对局
correspondence-lead = 每手以天计时，可以同时下很多局。两手之间不必在线。想与认识的人下，请在[邀请](/)或[挑战](/friends)时选择按天计时。
correspondence-find = 寻找对手
correspondence-seekWaits = 时间指每一手的时限。匹配请求保留一周，你离线时也有效。
correspondence-ownRating = 这里的排位赛单独计算通信等级分，与实时对局分开。
correspondence-reminders = 轮到我时提醒我
correspondence-push = 在这台设备上推送通知
correspondence-mail = 发送邮件
correspondence-noPush = 这个浏览器在此无法接收通知。通知需要 HTTPS；在 iPhone 上还须把本站添加到主屏幕。
correspondence-noMail = 如需邮件提醒，请先在[账号](/account)中验证邮箱。

holiday-title = 休假
holiday-means = 休假期间，你所有通信对局的计时都会暂停。你仍然可以落子。
holiday-left = 今年还剩 { $days } 天
holiday-length = 天数
holiday-start = 开始休假
holiday-until = 你正在休假，到 { $date } 结束。
holiday-end = 结束休假
holiday-givenBack = 没有用到的整天会退还给你。
holiday-signUp = [注册](/register)后每年有 15 天假期，还可以下排位赛。

today-title = 今日推荐
today-lesson = 下一课
today-puzzle = 每日一题
today-puzzleSolved = 每日一题：已解出
today-streak = 连续 { $days } 天
today-own = 来自你对局的题目
today-due = { $puzzles } 题待做

here-title = 谁在线
here-nobody = 现在没有其他注册棋友在线。
here-free = 空闲
here-showAll = 显示全部 { $players } 人
here-chat = 大厅聊天
here-noChat = 还没有人发言，打个招呼吧！
