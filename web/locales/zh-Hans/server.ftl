### Machine-translated, and not yet read by a native speaker.

notice-turn = 与 { $from } 的对局轮到你了。
notice-ended = 与 { $from } 的对局已结束。
notice-takeback = { $from } 请求悔棋。
notice-chat = { $from } 给你留了言。
notice-rematch = { $from } 邀请你再来一局。
notice-challenge = { $from } 向你发起了挑战。
notice-declined = { $from } 拒绝了你的挑战。
notice-missed = 你错过了“{ $name }”的一局比赛。
notice-cancelled = “{ $name }”已取消。
notice-tournament = “{ $name }”有与你有关的新消息。
notice-work = 老师布置了新的作业。
notice-banned = 管理员已封禁你的账号。
notice-ruling = 管理员作出了与你有关的处理。
notice-stop = 如不想再收到此类邮件：

confirm-subject = 请确认你在 { $site } 的邮箱地址
confirm-text = 如要允许此邮箱重设 { $site } 账号 { $name } 的密码，请在一天内打开这个链接：
confirm-ignore = 如果这不是你的账号，请忽略此邮件。
reset-subject = 重设你在 { $site } 的密码
reset-text = 如要为 { $site } 账号 { $name } 设置新密码，请在一小时内打开这个链接：
reset-ignore = 如果你没有提出这个请求，请忽略此邮件。你的密码没有改变。

preview-club = 来和我们下六贯棋吧。
preview-picture = 六贯棋棋盘
preview-tournament = 六贯棋比赛，{ $clock }。
preview-players = { $black } 对 { $white }
preview-game =
    { $kind ->
        [ranked] 六贯棋排位赛，{ $clock }。
       *[casual] 六贯棋休闲对局，{ $clock }。
    }
preview-playing = 快来观战。
preview-aborted = 对局已取消。
preview-won =
    { $how ->
        [connection] { $name } 连通两边获胜。
        [resignation] 对手认输，{ $name } 获胜。
        [timeout] 对手超时，{ $name } 获胜。
       *[abandonment] 对手离开，{ $name } 获胜。
    }
preview-invite = { $name } 邀请你下六贯棋
preview-seat =
    { $color ->
        [black] 你执黑，{ $clock }。
        [white] 你执白，{ $clock }。
       *[random] 随机执子，{ $clock }。
    }
preview-noAccount = 无需账号。
preview-closed = 这个邀请已失效。
preview-sentences = { $first }{ $second }

clock-timed = 用时 { $clock }
clock-days = 每手 { $days } 天
clock-none = 不限时
