### Machine-translated, and not yet read by a native speaker.

colors-black = 黑方
colors-white = 白方

edges-black = 上下两边
edges-white = 左右两边

edgesByColor-black = 两条黑边
edgesByColor-white = 两条白边

shell-site = 站点导航
shell-skip = 跳到正文
shell-menu = 菜单
shell-close = 关闭
shell-nav-play = 对弈
shell-nav-correspondence = 通信对局
shell-nav-local = 双人同屏
shell-nav-community = 社区
shell-nav-tournaments = 比赛
shell-nav-learn = 入门
shell-nav-puzzles = 解题
shell-nav-study = 研究
shell-nav-studies = 我的研究
shell-nav-games = 棋谱库
shell-nav-watch = 观战
shell-nav-friends = 好友
shell-nav-leaderboard = 排行榜
shell-nav-rules = 规则
shell-nav-about = 关于
shell-connection-connecting = 正在连接…
shell-connection-open = 已连接
shell-connection-reconnecting = 正在重连…
shell-connection-cookies_blocked = 请允许 Cookie
shell-seeking = 正在寻找对手
shell-stopSeeking = 停止寻找
shell-yourGame = 你的对局
shell-resume = 继续对局
shell-inbox = 消息
shell-unread = 未读
shell-loading = 正在加载…
shell-unreachable = 暂时无法连接到网站。
shell-notSent = 暂时无法连接到网站，没有发送。
shell-seekLost = 刷新或离开页面后，匹配已停止。
shell-signInToResume = 登录以继续对局
shell-databaseAway = 网站暂时无法访问数据库。对局已暂停，数据不会丢失。
shell-trouble = 页面未能加载
shell-stillTrying = 网站恢复后，内容会自动显示。
shell-tryAgain = 重试
shell-notFound = 找不到页面
shell-nothingHere = 这个地址没有内容。
shell-playAGame = 开始对弈
shell-copy = 复制
shell-copied = 已复制
shell-cancel = 取消

settings-title = 设置
settings-sound = 声音

board-withStones = 棋盘，共 { $stones } 子
board-diagram =
    { $size } 路棋盘。黑子：{ $black ->
        [null] 无
       *[other] { $black }
    }。白子：{ $white ->
        [null] 无
       *[other] { $white }
    }。
board-keys = 用键盘落子：输入坐标（如 f6）或按方向键，再按回车。按 Esc 离开棋盘。
board-empty = 空
board-last = 最后一手
board-premove = 预落子
board-winning = 获胜连线
board-marked = 标记
board-noSuchCell = 棋盘上没有 { $name } 这一格。
board-taken = { $cell } 已经有棋子了。
board-tapAgain = 再点一次 { $cell } 确认落子。
board-played =
    { $color ->
        [null] 你下在 { $cell }。
        [black] 黑方下在 { $cell }。
       *[white] 白方下在 { $cell }。
    }

game-against = { $black } 对 { $white }
game-notFound = 找不到对局
game-ranked = 排位赛
game-tournament = 比赛
game-casual = 休闲赛
game-bot = 电脑
game-matchMe = 旗鼓相当
game-live = 进行中
game-noClock = 不限时
game-moveCount = { $moves } 手
game-watching = { $people } 人观战
game-you = 你
game-away = 已离开
game-deletedPlayer = 已注销的棋手
game-copyLink = 复制链接
game-linkCopied = 链接已复制。
game-linkCopiedLocal = 链接已复制，但只能在这台电脑上打开。
game-linkIs = 链接是 { $url }
game-lowTime = 时间不多了：还剩 { $seconds } 秒。
game-takenBack = 已悔棋，棋盘上还有 { $stones } 子。
game-private = 私密
game-wins = 本系列已胜 { $wins } 局
game-takebackOff = 悔棋请求已取消。
game-timeGiven = 对手给你加了{ $span }。
game-rematchOff = 再战已取消。
game-botKept = 对手来了。你与电脑的对局已保留，稍后可以继续。
game-botWaits = 对手来了。你与电脑的对局已保留，计时也已暂停。

clock-brief =
    { $added ->
        [0] { $minutes } 分钟
       *[other] { $minutes } 分 + { $added } 秒
    }
clock-full =
    { $added ->
        [0] 每方 { $minutes } 分钟
       *[other] 每方 { $minutes } 分钟，每手加 { $added } 秒
    }
clock-added = 每手加 { $seconds } 秒
clock-perMove = 每手 { $time }

status-yourTurn = 轮到你了
status-toMove =
    { $color ->
        [black] 轮到黑方
       *[white] 轮到白方
    }
status-thinking = { $name }正在思考…
status-sending = 正在发送…
status-join = 连通{ $edges }。
status-hint = 引擎会下 { $cell }。
status-premove = 预落子：{ $cell }。再点一次可取消。
status-browsing = 你正在查看之前的局面。
status-spectating = 你正在观战。
status-willBeSent = 连接恢复后会发送这手棋。
status-noTimeLost = 如果是网站故障，你不会损失时间。
status-signInToPlay = 登录后可以继续这局棋。
status-paused = 已暂停
status-databaseAway = 网站暂时无法保存棋步，双方都不会损失时间。
status-clockWaits =
    { $color ->
        [black] 网站刚才中断了。计时会等黑方一分钟。
       *[white] 网站刚才中断了。计时会等白方一分钟。
    }
status-otherGame =
    { $own ->
        [true] 你
       *[false] 棋手
    }的另一局棋结束之前，{ $timed ->
        [true] 计时
       *[false] 本局
    }暂停。
status-firstMove =
    { $stake ->
        [null] 第一手须在 { $seconds } 秒内落下，否则对局取消。
       *[other] 第一手须在 { $seconds } 秒内落下。{ $stake }
    }
status-forfeitIn = { $span } 内须下第一手，否则按弃权处理。
status-stake =
    { $shortWinsPay ->
        [true] 胜 { $win }，负 { $loss }。
       *[false] 胜 { $win }（不足 25 手不加分），负 { $loss }。
    }
status-capped =
    { $win ->
        [true] 获胜不加分：你们已达每周等级分变动上限。
       *[false] 输棋不扣分：你们已达每周等级分变动上限。
    }
status-left = 对手已离开。
status-claimIn = 对手已离开。{ $seconds } 秒后可判你获胜。
status-notArrived = 对手还没到，尚未开始计时。
status-awayUntimed = 对手已离开，一天不落子即判负。
status-takeback = 同意悔棋吗？
status-wantsTakeback = 对手请求撤回上一手。
status-takebackAsked = 你已请求悔棋。
status-wantsRematch = 对手想再来一局。
status-rematchOffered = 已邀请对手再来一局。
status-offerWaits = 已邀请再来一局。邀请保留一周，你可以离开。
status-offeredToNobody = 已发出邀请，但对手已离开。

result-won =
    { $winner ->
        [null] 你赢了
       *[other] { $winner ->
            [black] 黑方获胜
           *[white] 白方获胜
        }
    }
result-lost = 你输了
result-aborted = 对局已取消
result-notPlayed = 对局已取消
result-seeTournament = 如何计分请看比赛页面。
result-tooShort = 有一方尚未落子，对局即已结束。
result-connection =
    { $winner ->
        [null] 你
        [black] 黑方
       *[white] 白方
    }连通了{ $color ->
        [black] 上下两边
       *[white] 左右两边
    }。
result-resignation =
    { $loser ->
        [null] 你认输了。
        [black] 黑方认输了。
       *[white] 白方认输了。
    }
result-timeout =
    { $loser ->
        [null] 你超时了。
        [black] 黑方超时了。
       *[white] 白方超时了。
    }
result-abandonment =
    { $loser ->
        [null] 你离开了对局。
        [black] 黑方离开了对局。
       *[white] 白方离开了对局。
    }

actions-bridges = 桥提示
actions-undo = 悔棋
actions-hint = 提示
actions-takeback = 悔棋
actions-giveTime = 给对手加时
actions-gift =
    { $day ->
        [true] +1 天
       *[false] +15 秒
    }
actions-next = 下一局
actions-abort = 取消对局
actions-resign = 认输
actions-reallyResign = 确定认输
actions-playOn = 继续下
actions-claim = 判我获胜
actions-rematch = 再来一局
actions-casualRematch = 再来一局休闲赛
actions-withdraw = 撤回邀请
actions-accept = 接受
actions-decline = 拒绝
actions-seeRematch = 查看下一局
actions-tryLevel = 挑战 { $level } 级
actions-newGame = 新对局
actions-review = 复盘
actions-export = 导出

moves-title = 棋谱
moves-none = 还没有落子
moves-first = 回到开局
moves-previous = 上一手
moves-next = 下一手
moves-last = 最新一手
moves-play = 回放
moves-pause = 暂停

chat-title = 聊天
chat-spectators = 观众聊天
chat-spectator = 观众
chat-unread = ，有未读消息
chat-write = 输入消息
chat-mute = 屏蔽
chat-unmute = 取消屏蔽
chat-muted = 你已屏蔽聊天。
chat-presets-0 = 你好！
chat-presets-1 = 祝你好运！
chat-presets-2 = 好棋！
chat-presets-3 = 下得真精彩！
chat-presets-4 = 谢谢！
chat-presets-5 = 再见！

report-title = 举报 { $name }

friends-challenged = 收到挑战
friends-rankedChallenge = 排位挑战
friends-challengesYou = 向你发起挑战

correspondence-daysAMove = { $days } 天
correspondence-span =
    { $days ->
        [0] { $hours }时{ $minutes }分
       *[other] { $hours ->
            [0] { $days }天
           *[other] { $days }天{ $hours }时
        }
    }
correspondence-nextGame = 下一局
correspondence-turns = 轮到你 · { $games }
correspondence-turnAgainst = 与 { $name } 的对局轮到你了。
correspondence-firstMove =
    { $stake ->
        [null] { $span } 内须下第一手，否则对局取消。
       *[other] { $span } 内须下第一手。{ $stake }
    }
correspondence-rating = 通信等级分
correspondence-stake = 通信等级分：{ $stake }
correspondence-holiday =
    { $color ->
        [null] 你正在休假，计时暂停。
        [black] 黑方正在休假，计时暂停。
       *[white] 白方正在休假，计时暂停。
    }
correspondence-pushRefused = 请先在浏览器中允许本站发送通知。
correspondence-pushFailed = 浏览器无法连接它的推送服务。

local-title = 双人同屏
local-note = 双人同屏 · 保存在此浏览器中
local-startOver = 确定重开

home-title = 在线对弈
home-headline = 连通你的两条边。
home-welcome = 很高兴见到你。
home-lead = 六贯棋（Hex）：规则只有一条，没有和棋。
home-counts =
    { $matching ->
        [0] { $online } 人在线
       *[other] { $online } 人在线 · { $matching } 人在找对手
    }
home-eventOpen = 报名中
home-eventRunning = 进行中
home-featured = 焦点对局
home-quickMatch = 快速匹配
home-waiting = { $people } 人等待
home-clocksExplained = 也可以下每手数天的[通信对局](/correspondence)。
home-kind = 对局类型
home-rankedMeans =
    { $slow ->
        [true] 计入双方通信等级分，黑白由网站分配。
       *[false] 计入双方等级分，黑白由网站分配。
    }
home-botMeanwhile = 先和电脑下一局
home-playBot = 与电脑对弈
home-play = 开始对弈
home-level = 等级
home-botLevel = 电脑等级
home-matchMeMeans = 电脑会根据你的胜负调整棋力。
home-eitherColor = 随机一方
home-playFriend = 与好友对弈
home-friendNote = 发送链接，或者[在这台设备上对弈](/local)。
home-fromPosition = 从指定局面开始
home-getLink = 生成链接
home-youPlay = 你执
home-random = 随机
home-clock = 用时
home-none = 不限时
home-custom = 自定义
home-minutes = 每方分钟数
home-increment = 每手加秒
home-privateMeans = 对局不出现在公开列表和个人主页中
home-yourGames = 你的对局
home-openInvite = 待接受的邀请

entry-signUp = 注册
entry-signIn = 登录
entry-signedOut = 你的登录已失效

exampleGame-aims = 黑方要连通上下两边，白方要连通左右两边。
exampleGame-won = 黑方连通了上边和下边，获胜。

levels-1-name = 石子
levels-1-description = 刚学会规则，大多数威胁都看不见。
levels-2-name = 新芽
levels-2-description = 会连棋链，但会留下可以切断的缺口。
levels-3-name = 斥候
levels-3-description = 看到的会挡，其余的就漏过去了。
levels-4-name = 石匠
levels-4-description = 棋形扎实，但经常失误。
levels-5-name = 游侠
levels-5-description = 下棋有计划，但仍会给你机会。
levels-6-name = 队长
levels-6-description = 纵观全局，不放过松散的着法。
levels-7-name = 建筑师
levels-7-description = 算路深远，很少给第二次机会。
levels-8-name = 先知
levels-8-description = 全力以赴的引擎。
