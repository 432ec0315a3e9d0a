### Machine-translated, and not yet read by a native speaker.

empty = 還沒有訊息。你不在時結束的對局和其他與你有關的事，都會顯示在這裡。
someone = 某位棋手
won-connection = 你連通了兩邊，戰勝了 { $name }。
won-resignation = { $name } 認輸，你贏了。
won-timeout = { $name } 超時，你贏了。
won-abandonment = { $name } 離開了對局，你贏了。
lost-connection = { $name } 連通了兩邊，你輸了。
lost-resignation = 你在與 { $name } 的對局中認輸了。
lost-timeout = 你因超時輸給了 { $name }。
lost-abandonment = 你因離開對局輸給了 { $name }。
aborted = 你與 { $name } 的對局已取消。
ratingRose =
    { $points ->
        [0] { $ending }你的等級分沒有變化。
       *[other] { $ending }你的等級分上升了 { $points } 分。
    }
ratingFell = { $ending }你的等級分下降了 { $points } 分。
takeback = { $name } 請求悔棋。
chat = { $name } 在對局中傳了訊息給你。
rematch = { $name } 邀請你再來一局。
declined = { $name } 拒絕了你的挑戰。
tournament-missed = 你錯過了「{ $name }」的一局。要繼續配對，請在比賽頁面按「回到比賽」。
tournament-removed = 主辦人把你移出了「{ $name }」。
tournament-corrected = 主辦人登錄了你在「{ $name }」中一局的結果。
tournament-changed = 「{ $name }」的開始時間或用時有變。
tournament-cancelled = 「{ $name }」已取消。
tournament-finished =
    { $place ->
        [null] 「{ $name }」已結束。
       *[other] 「{ $name }」已結束。你獲得第 { $place } 名。
    }
workSet = 老師指派了作業。
fromModerators = 管理員通知
acknowledge = 知道了
rulings-mute = 你已被管理員禁言，{ $until } 之前不能聊天。
rulings-unmute = 管理員解除了對你的禁言，你可以繼續聊天了。
rulings-rename = 管理員把你的名字改成了 { $name }，今後請用這個名字登入。
rulings-ban = 你已被管理員停權並登出，進行中的對局視同認輸。
rulings-unban = 管理員已解除你的停權。
rulings-refund = 管理員退還了你因對手違規而失去的 { $points } 分等級分。
rulings-appoint = 你已被任命為本站的管理員。
rulings-demote = 你不再是本站的管理員。
rulings-other = 管理員做出了一項與你有關的處置。
because = { $ruling }原因：{ $reason }
