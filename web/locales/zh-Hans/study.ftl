### Machine-translated, and not yet read by a native speaker.

review-title = 复盘
review-chart = 胜率
review-moment = 当前一手
review-working = 引擎正在复盘：{ $percent }%
review-queued = 引擎正在复盘其他对局，你排在第 { $place } 位。
review-move =
    { $move ->
        [0] 开局
       *[other] 第 { $move } 手
    }
review-turningPoint = 转折点
review-lost = 败着
review-costliest = 损失最大的一手
review-noMistakes = 这局棋没有明显的转折点。
review-noMoves = 这局棋还没有落子就结束了。
review-tryAgain =
    { $color ->
        [black] 作为黑方再试一次
       *[white] 作为白方再试一次
    }
review-playOn =
    { $color ->
        [black] 作为黑方接着下
       *[white] 作为白方接着下
    }
review-toGame = 查看对局
review-notOver = 对局还在进行
review-comeBack = 对局一结束就可以复盘。

study-title = 研究
study-shown-engine = 引擎
study-shown-connections = 连接
study-shown-numbers = 手数
study-thinking = 思考中…
study-chance =
    { $color ->
        [black] 黑方胜率 { $percent }%
       *[white] 白方胜率 { $percent }%
    }
study-proven =
    { $color ->
        [black] 黑方必胜
       *[white] 白方必胜
    }
study-noLinks = 目前还没有桥或边模板。
study-linksHold = 有 { $links } 处无法切断的连接，着色的是它们所需的空格。
study-decided =
    { $color ->
        [black] 黑方已无法阻挡：着色格内的每次进攻都有应手。
       *[white] 白方已无法阻挡：着色格内的每次进攻都有应手。
    }
study-decidedBy =
    { $color ->
        [black] 黑方下在 { $cell } 即可获胜，只需用到着色的格子。
       *[white] 白方下在 { $cell } 即可获胜，只需用到着色的格子。
    }
study-kinds-bridge = 桥
study-kinds-edge_template = 边模板
study-kinds-connection = 连接
study-edgeNames-top = 上边
study-edgeNames-bottom = 下边
study-edgeNames-left = 左边
study-edgeNames-right = 右边
study-link =
    { $color ->
        [black] 黑方从 { $from } 到 { $to } 的{ $kind }需要 { $cells }。
       *[white] 白方从 { $from } 到 { $to } 的{ $kind }需要 { $cells }。
    }
study-empty = 在棋盘上落子，或把棋谱粘贴、拖放到这里。← → 前后移动，↑ ↓ 切换变化。
study-variation = 变化
study-setup = 摆子
study-actions-swap--pieces = 交换
study-actions-swap--sides = 换边
study-actions-pass = 停一手
study-actions-resign = 认输
study-actions-forfeit = 弃权
study-promote = 设为主线
study-remove = 从这里删除
study-undo = 撤销
study-board = 棋盘
study-pressing = 点击棋盘时
study-tools-play = 落子
study-tools-black = 摆黑子
study-tools-white = 摆白子
study-tools-erase = 擦除
study-changeTurn = 改变下一手由谁来下
study-size = 棋盘大小
study-clear = 清空
study-badLink = 链接在“{ $part }”处有误，没有打开。

records-import = 导入
records-export = 导出
records-paste = 粘贴棋谱
records-formats = 支持 SGF、Little Golem，本站、HexWorld 或 trmph 的链接，以及着法列表。
records-open = 打开
records-chooseFile = 选择文件
records-drop = 松开即可打开棋谱
records-tooLarge = 棋谱最大为 1 MB。
records-imported = 已打开棋谱，共 { $stones } 手。
records-about = 棋谱信息
records-void = 无结果
records-whichGame = 第几局（文件中共 { $games } 局）
records-downloadSgf = 下载 SGF
records-downloadPng = 下载图片
records-studyLink = 这个局面的链接
records-hexworld = HexWorld 链接
records-moveList = 着法列表
records-sgfOnly = HexWorld 链接和着法列表无法记录摆子或不按顺序的着法。

puzzles-title = 解题
puzzles-lead = 找出必胜的着法。每道题都按你的水平挑选。
puzzles-yourRating = 你的解题等级分：{ $rating }
puzzles-noRating = 做完第一道题，你就有等级分了。
puzzles-difficulty = 本题难度：{ $rating }
puzzles-today = 今天
puzzles-streak = 已连续解题 { $days } 天。每天解出任意一道即可保持。
puzzles-noStreak = 解出任意一道，开始累计连续天数。
puzzles-easyDaily = 每日简单题
puzzles-own = 你错过的胜机
puzzles-fromYourGame = 来自你的对局
puzzles-missedWin = 来自你的对局，第 { $move } 手
puzzles-comingBack = 有 { $puzzles } 道题会在之后的日子里再次出现。
puzzles-toReview = 查看这局的复盘
puzzles-byTheme = 按主题练习
puzzles-themes-bridge = 桥
puzzles-themes-edge = 边模板
puzzles-themes-ladder = 征子与接应
puzzles-themes-double_threat = 双重威胁
puzzles-themes-block = 隔开距离阻挡
puzzles-fullSize = 标准棋盘上的全部 { $puzzles } 道题
puzzles-small = 小棋盘，按主题
puzzles-noMoreSmall = 没有找到这个主题的其他题目。
puzzles-area = 标出的格子中有一格可以取胜。
puzzles-ratedAtFirst = 用提示或走错会降低你的解题等级分。
puzzles-showCell = 显示那一格
puzzles-grades-0 = 入门
puzzles-grades-1 = 简单
puzzles-grades-2 = 中等
puzzles-grades-3 = 困难
puzzles-grades-4 = 高手
puzzles-states-new = 未做
puzzles-states-tried = 做过
puzzles-states-solved = 已解出
puzzles-states-perfect = 一次解出
puzzles-progress = 已解出 { $solved } / { $all }
puzzles-daily = 每日一题
puzzles-solveIt = 开始解题
puzzles-start = 开始
puzzles-goOn = 继续
puzzles-all = 全部题目
puzzles-notFound = 找不到这道题
puzzles-toWin =
    { $color ->
        [black] 黑方先行，如何取胜？
       *[white] 白方先行，如何取胜？
    }
puzzles-keepGoing = 正确，请继续
puzzles-hint = 下在 { $cell } 可以取胜。
puzzles-wrong = { $cell } 不能取胜
puzzles-refuted =
    { $color ->
        [black] 黑方应在 { $cell }，反而获胜。
       *[white] 白方应在 { $cell }，反而获胜。
    }
puzzles-retry = 再试一次
puzzles-solved = 解出来了
puzzles-why = 你的连接通到了两边，而且都无法切断。
puzzles-next = 下一题
puzzles-skip = 跳过
puzzles-study = 在研究棋盘中打开
