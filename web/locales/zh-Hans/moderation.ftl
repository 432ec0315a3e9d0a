### Machine-translated, and not yet read by a native speaker.

fairPlay-title = 公平对弈：与他人比较
fairPlay-player = 这位棋手
fairPlay-peers = 等级分相近的棋手
fairPlay-games = 排位对局
fairPlay-choices = 确有选择的着法
fairPlay-matches = 与引擎一致
fairPlay-time = 每步的典型用时
fairPlay-spread = 居中一半的用时
fairPlay-seconds = { $seconds } 秒
fairPlay-pending = 引擎还有 { $games } 局要分析。
fairPlay-readings-few = 着法太少，暂时无法比较。
fairPlay-readings-within = 在误差范围内，其与引擎一致的比例不高于其他人。
fairPlay-readings-above = 其与引擎一致的比例高于其他人，且差距超出误差范围。
fairPlay-caution = 这些只是供你权衡的证据，本身不能证明什么。棋力强或进步快的棋手也常与引擎一致。处理前请先查看对局。误差（±）为 95% 置信区间；同一局的着法并不独立，所以实际误差更大一些。

title = 社区管理
empty = 没有待处理的举报。
game = 查看对局
anyAccount = 按名字查找任意账号
find = 查找
open = 查看
openWhom = 查看 { $name }
sanctioned = 正被禁言或封禁的棋手
nobodySanctioned = 没有人被禁言或封禁。
history = 历史记录

state-banned = 已被封禁。
state-muted = 禁言至 { $until }。
state-moderator = 只有站长才能处理管理员。
state-free = 没有被禁言或封禁。

ruling = 处理方式

actions-dismiss = 驳回
actions-unmute = 解除禁言
actions-unban = 解封
actions-mute = 禁言
actions-rename = 改名
actions-refund = 退还等级分
actions-ban = 封禁

hours = 小时数
newName = 新名字
refundable = 其对手一共会得到 { $points } 分等级分的退还。
reason = 原因（棋手本人会看到）
refundReason = 原因（其对手会看到）
note = 备注（只有管理员能看到）
banWhom = 要封禁 { $name } 吗？
banMeans = 对方进行中的对局会按认输处理，且无法恢复。其登录会失效，发言会被隐藏，解封之前不能再登录。
reallyBan = 确定封禁
notBanned = 没有执行封禁。
log = 处理记录
emptyLog = 还没有处理记录。
operator = 站长
formerGuest = 已离开的游客
told = 告知的原因：
noted = 备注：

entries-dismiss = { $by } 驳回了对 { $name } 的举报。
entries-mute = { $by } 将 { $name } 禁言 { $span }。
entries-unmute = { $by } 解除了对 { $name } 的禁言。
entries-rename =
    { $former ->
        [null] { $by } 为 { $name } 改了名。
       *[other] { $by } 为 { $name } 改了名，原名是 { $former }。
    }
entries-ban = { $by } 封禁了 { $name }。
entries-unban = { $by } 解除了对 { $name } 的封禁。
entries-refund = { $by } 向输给 { $name } 的棋手退还了 { $points } 分等级分。
entries-appoint = { $by } 任命 { $name } 为管理员。
entries-demote = { $by } 撤销了 { $name } 的管理员身份。
entries-left = 一位棋手删除了账号，当时还有 { $reports } 条对其的举报未处理。
entries-other = { $by } 对 { $name } 作出了“{ $action }”处理。
