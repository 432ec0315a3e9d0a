### Machine-translated, and not yet read by a native speaker.

confirm-ask = 下在 { $cell }？
confirm-notSent = 这手棋还没有发送。
confirm-yes = 确认

trial-start = 试下
trial-stop = 返回对局
trial-title = 正在试下
trial-undo = 撤销
trial-reset = 重来
trial-save = 保存变化
trial-saved = 已保存
trial-play = 下 { $cell }
trial-playFirst = 落子
trial-steps-explore = 不会发送，只有你能看到。
trial-steps-earlier = 这不是对局当前的局面。按“重来”可返回。
trial-steps-playable = 轮到你了。正式落子前不会发送。
trial-steps-theirs = 先摆对手的一手，再摆你的应手。
trial-steps-answer = 现在摆你的应手。
trial-steps-savable = 保存这个变化，应手就会自动下出。
trial-steps-saved = 这些应手会自动下出。
trial-steps-tooLong = 这个变化太长，无法保存。
trial-wentOn = 实战下了 { $cells }。按“重来”可查看。

lines-title = 条件着法
lines-button =
    { $lines ->
        [0] 条件着法
       *[other] 条件着法 · { $lines }
    }
lines-means = 如果对手下出你预想的一手，你的应手会立即下出。别人看不到这些变化。
lines-none = 本局还没有设置条件着法。
lines-step = 若 { $theirs }，则 { $answer }。
lines-add = 添加变化
lines-remove = 删除：{ $line }
lines-removeAll = 全部删除
lines-saved =
    { $replaced ->
        [0] 变化已保存。
       *[other] 变化已保存。它替换了 { $replaced } 个应手不同的变化。
    }
lines-full = 每局最多保存 { $most } 个变化，请先删除一个。
lines-fired = 对手下了 { $theirs }，已按条件着法应以 { $answer }。
