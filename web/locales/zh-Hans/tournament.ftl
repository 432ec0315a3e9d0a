### Machine-translated, and not yet read by a native speaker.

formats-swiss = 瑞士制
formats-round_robin = 循环赛
formats-knockout = 淘汰赛
formats-arena = 积分擂台

formatHints-swiss = 共下几轮，每轮遇到一位积分相近的新对手。
formatHints-round_robin = 每两人都要交手，适合人少的比赛。
formatHints-knockout = 胜者晋级下一轮，直到决出冠军。
formatHints-arena = 在规定时间内，下完一局就配下一位对手。

players = { $players } 人
points = { $points } 分
place = 第 { $place } 名
placeOf = 第 { $place } 名（共 { $entrants } 人）
round = 第 { $round } 轮
roundOf = 第 { $round }/{ $rounds } 轮

lastRounds-0 = 决赛
lastRounds-1 = 半决赛
lastRounds-2 = 四分之一决赛

allAtOnce = 你的所有对局同时进行。
allRounds = 全部轮次
opening = 黑方第一手抽签定为 { $cell }。
bye = 轮空
status = 比赛状态
notFound = 找不到比赛
seeAll = 查看全部比赛
back = 返回比赛
successor = 下周的比赛
podium = 领奖台
andMore = 另有 { $players } 人
profile = 个人主页
trophies = 奖杯
streakMeans = 下一局获胜得双倍分
latestGames = 这里是最近的对局。在排名中点棋手的名字，可看其全部对局。
marks = 1 胜 · 0 负 · + 对手弃权 · − 弃权 · … 未结束。积分包含轮空得分。
noChat = 还没有人发言。

list-organise = 举办比赛
list-empty = 目前没有比赛。为俱乐部办一场，一分钟就够了。
list-running = 进行中
list-next = 即将开始
list-finished = 已结束
list-weekly = 每周
list-byLink = 凭链接参加

form-title = 举办比赛
form-needsAccount = 举办比赛需要账号。只需一个名字和一个密码。
form-fields-name = 名称
form-fields-format = 赛制
form-fields-clock = 用时
form-fields-ranked = 计等级分
form-fields-starts_at_ms = 开赛
form-fields-rounds = 轮数
form-fields-minutes = 时长
form-fields-double = 每轮两局
form-fields-drawn_opening = 抽签定第一手
form-fields-pause_seconds = 轮间休息
form-fields-grace_seconds = 到场时限
form-fields-public = 公开
form-fields-guests = 游客可以参加
form-fields-weekly = 每周举办
form-hints-ranked = 对局影响等级分，棋手需要账号。
form-hints-double = 双方交换黑白各下一局，都有一次先手。
form-hints-drawn_opening = 黑方第一手从双方机会均等的开局中抽出。
form-hints-grace_seconds = 在此时间内未下第一手的棋手按弃权处理。
form-hints-public = 比赛会列出，并颁发奖杯。否则只能凭链接进入。
form-hints-guests = 棋手不需要账号。
form-hints-weekly = 每周在当地同一时间举办。
form-example = 周五晚间赛
form-liveClock = 每方分钟数 + 每手加秒。
form-byDays = 这是每一手的时限，双方不必同时在线。
form-byHand = 由我手动开始
form-atATime = 定时开始
form-dateAndTime = 日期和时间
form-more = 更多选项
form-automatic = 按人数决定
form-pauseInArena = 局间休息
form-notRanked = 计等级分的比赛不可用。
form-needsLiveClock = 按天计时的比赛不可用。
form-needsTime = 请先设定开赛时间。
form-create = 创建比赛
form-badStart = 开赛时间须在今后两年之内。
form-outOfRange = “{ $field }”须在 { $least } 到 { $most } 之间。
form-check = 请检查“{ $field }”后重试。

phases-by_hand-0 = 报名中
phases-by_hand-1 = 由组织者宣布开始。
phases-scheduled-0 = 距开赛
phases-scheduled-1 = { $start }
phases-start_held-0 = 暂缓开赛
phases-start_held-1 = 等组织者准备好后开始。
phases-too_few-0 = 等待棋手
phases-too_few-1 = 开赛时间过后 15 分钟仍不足两人，比赛即取消。
phases-starting-0 = 即将开始…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = 对局进行中。
phases-playing_held-0 = { $round }
phases-playing_held-1 = 对局进行中，下一轮暂缓开始。
phases-pause-0 = 距{ $next }
phases-pause-1 = { "" }
phases-pause_held-0 = { $next }暂缓
phases-pause_held-1 = 等组织者准备好后开始。
phases-arena-0 = 距结束
phases-arena-1 = { "" }
phases-arena_held-0 = 距结束
phases-arena_held-1 = 组织者暂停了新对局的配对。
phases-last_games-0 = 时间到
phases-last_games-1 = 进行中的对局仍然计分。
phases-finished-0 = 已结束
phases-finished-1 = { $start }
phases-ended_early-0 = 提前结束
phases-ended_early-1 = 按瑞士制规则已无法编排下一轮。
phases-cancelled-0 = 已取消
phases-cancelled-1 = 比赛已取消，不计名次。

situations-entered = 你已报名。开赛时请开着本站，会自动进入你的对局。
situations-removed = 你已被移出比赛，只有组织者能让你重新参加。
situations-absent = 你错过了一局，已记为缺席。回到比赛之前不会为你配对。
situations-withdrawn = 你已退赛，仍可以回到比赛。
situations-paused = 你正在休息，回到比赛之前不会为你配对。
situations-play = 你是{ $color }，对手是 { $opponent }。
situations-wooden_board = 你是{ $color }，与 { $opponent } 在实体棋盘上对局。请把结果告诉组织者。
situations-game_waits = 你是{ $color }，对手是 { $opponent }。等双方都下完别的对局就开始。
situations-next_leg = 你与 { $opponent } 的下一局马上开始，你是{ $color }。
situations-late = 你已在比赛中，下一轮会为你配对。
situations-too_late = 最后一轮已编排完毕，没有你的对局了。
situations-seeking = 正在等待对手。请开着本站以便配对。
situations-knocked_out = 你已被淘汰，感谢参赛。
situations-bye =
    { $knockout ->
        [true] 你本轮轮空，直接晋级。
       *[false] 你本轮轮空，不用下棋，得 1 分。
    }
situations-free_round = 你本轮轮空，不用下棋。
situations-won = 你战胜了 { $opponent }。
situations-lost = 你输给了 { $opponent }。
situations-won_by_forfeit = { $opponent } 弃权，你赢了。
situations-lost_by_forfeit = 你与 { $opponent } 的对局按弃权判负。
situations-nobody_scored = 你与 { $opponent } 的对局双方都不得分。
situations-placed = 你在 { $entrants } 人中获得第 { $place } 名。

alerts-absent = 本局弃权，你已记为缺席
alerts-removed = 你已被移出
alerts-wooden_board = 请在实体棋盘上对局

entry-join = 参加
entry-signUp = 注册后参加
entry-signIn = 先登录
entry-guestName = 你的名字是 { $name }。注册后可以自己起名。
entry-play = 进入对局
entry-playAll = 查看我的对局
entry-withdraw = 退赛
entry-pause = 休息一下
entry-comeBack = 回到比赛
entry-reallyWithdraw = 确定退赛
entry-withdrawUnpaired = 已开始的对局照常进行。回到比赛之前不再为你配对。
entry-withdrawForfeits = 已开始的对局照常进行。除非及时回到比赛，之后的每局都按弃权处理。
entry-late-swiss = 现在仍可参加，错过的轮次不得分。
entry-late-arena = 随时可以参加，也随时可以休息。
entry-late-round_robin = 开赛后不再接受报名。
entry-late-knockout = 开赛后不再接受报名。

tabs-title = 棋手与成绩
tabs-players = 棋手
tabs-standings = 排名
tabs-pairings = 对阵
tabs-crossTable = 交叉表
tabs-bracket = 晋级图

pager-page = 第 { $page }/{ $pages } 页
pager-pages-previous = 上一页
pager-pages-next = 下一页
pager-rounds-previous = 上一轮
pager-rounds-next = 下一轮

standings-nobody = 还没有人报名。
standings-seed = 序号
standings-points = 积分
standings-buchholz = 对手分
standings-sonnebornBerger = 索分
standings-tieBreaks = 积分相同时，先比所有对手的积分之和（对手分），再比所胜对手的积分之和（索分）。

tags-absent = 缺席
tags-withdrawn = 退赛
tags-paused = 休息中
tags-removed = 已移出
tags-streak = 连胜 ×2

statusMeans-absent = 这位棋手错过了一局，回到比赛之前不参加配对。
statusMeans-paused = 这位棋手暂时退出了，可以再回来。
statusMeans-removed = 这位棋手已被移出，只有组织者能让其重新参加。

remarks-bye-swiss = 轮空，得 1 分
remarks-bye-round_robin = 轮空
remarks-bye-knockout = 轮空晋级
remarks-bye-arena = 轮空
remarks-forfeit = 一方弃权
remarks-neitherCame = 双方均未到场
remarks-woodenBoard = 在实体棋盘上对局
remarks-entered = 由组织者录入
remarks-decider = 决胜局
remarks-notPlayed = 未进行
remarks-nextLeg = 上一局结束后开始
remarks-waits = 等一方下完别的对局

organiser-title = 组织者
organiser-edit = 修改
organiser-save = 保存
organiser-beforeStart = 自己也要下棋的话，请和别人一样报名。点名字可移出棋手。
organiser-whileRunning = 录入结果或改用实体棋盘，请点“对阵”中的铅笔。在排名中点名字，可移出棋手或让其重新参加。
organiser-toEnter = 待录入的结果
organiser-start = 现在开赛
organiser-startWith = 以 { $players } 人开赛
organiser-staysOpen = 首批对局立即开始，迟到的人仍可参加。
organiser-closes = 首批对局立即开始，此后不再接受报名。
organiser-notEntered = 你没有报名，不会参加对局。
organiser-nextRound = 立即开始下一轮
organiser-hold = 暂缓下一轮
organiser-holdStart = 暂缓开赛
organiser-holdArena = 暂停配对
organiser-release = 恢复进行
organiser-addBot = 添加电脑棋手
organiser-add = 添加
organiser-botMeans = 可以加入一位电脑棋手来凑成双数。与它的对局不影响等级分。
organiser-cancel = 取消比赛
organiser-reallyCancel = 确定取消比赛
organiser-cancelMeans = 比赛就此结束，不计名次，并通知所有棋手。此操作无法撤销。
organiser-endsSeries = 今后也不再每周举办。
organiser-remove = 移出
organiser-reallyRemove = 确定移出
organiser-removeMeans = 其进行中的对局按弃权处理，只有你能让其重新参加。
organiser-readmit = 让其重新参加
organiser-readmitMeans = 这位棋手将重新参加配对。已弃权的对局仍然算负。

result-title = 结果
result-of = { $black } 对 { $white } 的结果
result-wins = { $name } 胜
result-nobody = 双方都不得分
result-woodenBoard = 改用实体棋盘
result-woodenBoardMeans = 本轮会等到你在这里录入结果。
result-callsOff = 他们在本站的对局将被取消。
result-rankedGoesOn = 如果双方都已落子，本站的对局照常进行，并按其实际结果计等级分。
result-shown = 所有人都能在本页看到这项改动。它不影响等级分。
result-choose = 请先选择结果。
result-save = 保存

corrections-title = 组织者的改动
corrections-all = 显示全部
corrections-winFor = “{ $name } 胜”
corrections-noScore = “双方都不得分”
corrections-entered = 录入了{ $result }。
corrections-changed = 把{ $was }改为{ $result }。
corrections-moved =
    { $was ->
        [null] 改用实体棋盘。
       *[other] 改用实体棋盘，原为{ $was }。
    }

share-invite = 邀请棋手
share-projector = 打开投影页面
share-scanToJoin = 扫码参加
share-scanToFollow = 扫码看成绩

about-title = 比赛办法
about-organiser = 组织者
about-scoring-swiss = 获胜或轮空得 1 分。
about-scoring-round_robin = 获胜得 1 分，轮空不得分。
about-scoring-knockout = 轮空名额给排位靠前的种子。同一轮被淘汰的棋手名次并列。
about-scoring-arena = 获胜得 2 分，两连胜之后每胜一局得 4 分。
about-lasts = 比赛时长 { $time }。
about-pause =
    { $arena ->
        [true] 局间休息 { $time }。
       *[false] 轮间休息 { $time }。
    }
about-decider = 各胜一局时加赛一局，由排位靠前的种子执黑。
about-accountsOnly = 棋手需要账号。
about-byLink = 只能凭链接进入，对局不公开。
about-whatIf = 遇到这些情况怎么办
about-cases-0-0 = 我错过了对局？
about-cases-0-1 = { $grace }内未下第一手，即按弃权处理并记为缺席。点“回到比赛”可继续参加。
about-cases-1-0 = 我要提前离开？
about-cases-1-1 = 请退赛。已开始的对局照常进行，之后还可以回来。
about-cases-2-0 = 我以游客身份报名，之后登录？
about-cases-2-1 = 报名会转到你的账号。
about-cases-3-0 = 有棋手被封禁或注销了账号？
about-cases-3-1 = 其对局按认输处理，并视为已被移出。
about-cases-4-0 = 组织者的账号不在了？
about-cases-4-1 = 未开始的比赛取消，已开始的照常进行。
about-cases-5-0 = 报名不足两人？
about-cases-5-1 = 开赛时间过后再等 15 分钟，然后取消。积分擂台照常开始。
about-liveCases-0-0 = 双方都没到场？
about-liveCases-0-1 = 双方都不得分，并记为缺席。
about-liveCases-1-0 = 我的手机锁屏了？
about-liveCases-1-1 = 你有 { $grace }的时间到场。如已开启通知，会收到提醒。
about-liveCases-2-0 = 我正在下别的对局？
about-liveCases-2-1 = 那一局结束后本局才开始。超过 { $grace }即按弃权处理。
about-liveCases-3-0 = 对手中途离开？
about-liveCases-3-1 = 对手的棋钟照走，一分钟后你可以申请获胜。
about-files-ics = 加入日历
about-files-csv = 成绩表（CSV）
about-files-trf = 报告（TRF）
about-files-sgf = 棋谱（SGF）
