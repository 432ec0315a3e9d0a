### Machine-translated, and not yet read by a native speaker.

empty = 还没有消息。你不在时结束的对局和其他与你有关的事，都会显示在这里。
someone = 已离开的棋手

won-connection = 你连通了两边，战胜了 { $name }。
won-resignation = { $name } 认输，你赢了。
won-timeout = { $name } 超时，你赢了。
won-abandonment = { $name } 离开了对局，你赢了。

lost-connection = { $name } 连通了两边，你输了。
lost-resignation = 你在与 { $name } 的对局中认输了。
lost-timeout = 你因超时输给了 { $name }。
lost-abandonment = 你因离开对局输给了 { $name }。

aborted = 你与 { $name } 的对局已取消。
ratingRose =
    { $points ->
        [0] { $ending }你的等级分没有变化。
       *[other] { $ending }你的等级分上升了 { $points } 分。
    }
ratingFell = { $ending }你的等级分下降了 { $points } 分。
takeback = { $name } 请求悔棋。
chat = { $name } 在对局中给你留了言。
rematch = { $name } 邀请你再来一局。
declined = { $name } 拒绝了你的挑战。

tournament-missed = 你错过了“{ $name }”的一局。要继续配对，请在比赛页面点“回到比赛”。
tournament-removed = 组织者把你移出了“{ $name }”。
tournament-corrected = 组织者录入了你在“{ $name }”中一局的结果。
tournament-changed = “{ $name }”的开始时间或用时有变。
tournament-cancelled = “{ $name }”已取消。
tournament-finished =
    { $place ->
        [null] “{ $name }”已结束。
       *[other] “{ $name }”已结束。你获得第 { $place } 名。
    }

workSet = 老师给你布置了作业。
fromModerators = 管理员通知
acknowledge = 知道了

rulings-mute = 你已被管理员禁言，{ $until } 之前不能聊天。
rulings-unmute = 管理员解除了对你的禁言，你可以继续聊天了。
rulings-rename = 管理员把你的名字改成了 { $name }，今后请用这个名字登录。
rulings-ban = 你已被管理员封禁。你的登录已失效，进行中的对局按认输处理。
rulings-unban = 管理员解除了对你的封禁。
rulings-refund = 管理员退还了你因对手违规而失去的 { $points } 分等级分。
rulings-appoint = 你已被任命为本站的管理员。
rulings-demote = 你不再是本站的管理员。
rulings-other = 管理员作出了一项与你有关的处理。

because = { $ruling }原因：{ $reason }
