### Machine-translated, and not yet read by a native speaker.

rules-title = 六贯棋规则
rules-lead = 双方轮流落子，先连通自己两条边的一方获胜。第一次玩？请看[新手指南](#guide)，或者[边下边学](/learn)。
rules-sections-0-title = 棋盘与开局
rules-sections-0-text = 棋盘是由 11×11 个六边形格子组成的菱形，开局时没有棋子。上下两边属于黑方，左右两边属于白方。角上的格子同时属于相邻的两条边。格子按列和行命名，从左上角的 a1 到 k11。
rules-sections-1-title = 落子
rules-sections-1-text = 黑方先行。轮到你时，在任意空格放一枚棋子，不能跳过回合。棋子落下后不会移动，也不会被吃掉。
rules-sections-2-title = 胜负，以及为什么没有和棋
rules-sections-2-text = 当你的棋子一枚挨一枚地连通你的两条边时，你立即获胜。六边形总是以边相接，不会只碰到一个角，所以双方的棋链无法交叉；任何一道彻底挡住对手的墙，本身就是一条获胜的棋链。因此，下满的棋盘上恰好有一方获胜。
rules-rulingsTitle = 本站规定
rules-rulings-0 = **没有交换规则。**比赛和其他网站可能允许后手方接管第一手棋，本站不允许。快速匹配会尽量让你黑白交替，再来一局时双方互换颜色。
rules-rulings-1 = **没有和棋，**也不能提和。认输或超时同样判负。
rules-rulings-2 = **计时**在双方都落子后开始。“5 分 + 5 秒”表示每方五分钟，每下一手加五秒。
rules-rulings-3 = **取消。**双方都落子之前，任何一方都可以取消对局。每方有 30 秒下第一手；通过邀请开始的对局，会等双方都到场后再倒计时。取消的对局没有结果，不影响等级分。反复取消或离开匹配的对局，会被暂停匹配。
rules-rulings-4 = **离开。**你离开时计时照常进行，60 秒后对手可以要求判胜。不限时的对局中，离开的一方一天不落子即判负；与电脑对弈时为一周。
rules-rulings-5 = **通信对局**每手限时 1、3 或 7 天。离线没有影响，只看是否超过时限。每个账号每年有 15 天假期，通信对局的等级分单独计算。
rules-rulings-6 = **礼让。**在非排位对局中，你可以请求悔棋，也可以给对手加时。
rules-rulings-7 = **排位赛**需要账号。等级分从 1500 起算，前 20 局带问号标记。先行有优势，所以执白获胜比执黑获胜得分更多。
rules-rulings-8 = **故障。**如果网站本身中断，对局会暂停，双方都不损失时间。
rules-rulings-9 = **以服务器的判定为准，**包括落子和用时。

guide-title = 新手指南
guide-edges-title = 找到你的边
guide-edges-text = 边框的颜色表示这条边属于谁。执黑时，你要用不间断的棋链连通两条黑边；执白时则连通两条白边。这些棋盘比正式棋盘小，但道理相同。
guide-edges-black = 黑方连通上下两边。
guide-edges-white = 白方连通左右两边。
guide-touching-title = 棋子如何相连
guide-touching-text = 每个格子有六个邻格。两枚同色棋子所在的格子共用一条边，它们就是相连的；棋链可以随意转弯。
guide-touching-six = c3 的六个邻格。
guide-touching-apart = 很近，但不相连：b2 和 c3 没有共用的边。
guide-gap-title = 补上缺口
guide-gap-text = 这里黑方有两条棋链，各自连着一条边，中间只隔一个空格。双方都想占这一格。
guide-gap-open = 胜负全看 c3。
guide-gap-taken = 黑方占到它，两条棋链合而为一，黑方获胜。
guide-gap-lost = 白方占到它，黑方就得从 A 或 B 绕行。每条路都需要两手棋，而白方会在中间落子。
guide-play-title = 下你的第一局
guide-play-text = 本站使用 11×11 的棋盘，总是黑方先行。第一手之后不交换颜色，也没有和棋。开局下在中央附近；阻挡时要留出距离，紧贴棋链的棋子很容易被绕过。
guide-play-button = 与最简单的电脑对弈

about-title = 关于六贯棋
about-lead = 六贯棋是诞生于二十世纪的连线棋。一分钟就能学会规则，而且永远不会和棋。
about-sections-0-title = 两次发明
about-sections-0-text = 丹麦数学家皮特·海恩（Piet Hein）和美国数学家约翰·纳什（John Nash）在互不知情的情况下，各自独立提出了这种棋。
about-sections-1-title = 无声的战斗
about-sections-1-text = 棋子从不被吃掉，却没有一手棋是平和的。要彻底挡住对手，唯一的办法是连成自己的棋链，所以每枚棋子既是通路，也是障碍。先行有实实在在的优势：黑方要保住它，白方要夺走它。
about-sections-2-title = 本站
about-sections-2-text = 任何人无需账号就能马上开局。每一手棋都先保存再显示给双方，所以刷新页面、信号中断甚至网站重启都不会丢失对局。本软件是自由软件，采用 MIT 和 Apache 2.0 许可证，棋社可以自行搭建。
about-sections-3-title = 你的隐私
about-sections-3-text = Cookie 只用来记住你是谁。页面不从其他网站加载任何内容。任何人都可以观看和回放对局；私密对局则需要有链接。
about-sections-4-title = 延伸阅读
about-sections-4-text = 想了解这种棋及其历史，可以访问[苏黎世联邦理工学院图书馆](https://library.ethz.ch/)。

learn-title = 六贯棋入门
learn-lessons = 课程
learn-step = 第 { $step } 课，共 { $steps } 课
learn-done = 已完成
learn-parts-0 = 第一部分：基础
learn-parts-1 = 第二部分：战术
learn-tryAnother = 换一格试试。
learn-practise = 做同类题目
learn-allPuzzles = 全部题目
learn-youAre =
    { $color ->
        [black] 你是黑方，连通上下两边。
       *[white] 你是白方，连通左右两边。
    }
learn-hint = 试试 { $cell }。
learn-keepGoing = 很好，继续。
learn-found = 已找到 { $found } 个，共 6 个。
learn-notNeighbour = { $cell } 与这枚棋子没有共用的边。
learn-solved = 做得好！
learn-slipped = { $cell } 错失了胜机
learn-refuted =
    { $color ->
        [black] 黑方现在能突破了。可以继续下，看看对方怎么走；也可以退回那一手。
       *[white] 白方现在能突破了。可以继续下，看看对方怎么走；也可以退回那一手。
    }
learn-beaten =
    { $color ->
        [black] 黑方已连通上下两边。退回那一手，换个下法试试。
       *[white] 白方已连通左右两边。退回那一手，换个下法试试。
    }
learn-noDraw =
    { $color ->
        [black] 还是分出了胜负：黑方获胜
       *[white] 还是分出了胜负：白方获胜
    }
learn-takeBack = 退回那一手
learn-again = 重新开始
learn-next = 下一课
learn-finish-title = 你的第一局
learn-finish-text = 你已经可以上场了。正式棋盘是 11×11，总是黑方先行。开局下在中央附近，用桥向外伸展，隔开距离阻挡。你随时可以看提示或悔棋。
learn-finish-button = 挑战 1 级电脑
learn-exercises-edges-text = 你是黑方，两条黑边属于你。每回合放一枚棋子，用不间断的棋链从上边连到下边。白方会设法阻挡你。
learn-exercises-edges-moral = 这就是全部规则：先连通自己两条边的一方获胜。
learn-exercises-neighbours-text = 两个格子共用一条边，上面的棋子就相连。请找出与这枚棋子相邻的全部六个格子。
learn-exercises-neighbours-moral = 棋链可以朝六个方向延伸，也可以随意转弯。
learn-exercises-gap-text = 这次你是白方，要从左连到右。你的两条棋链只隔一格，而黑方也想占这一格。
learn-exercises-gap-moral = 两条棋链之间的那一格最紧急：谁先占到，谁说了算。
learn-exercises-bridge-text = 两枚棋子共有两个空的邻格，就构成一座桥：白方占一格，你就占另一格。找出能与你的两枚棋子都搭成桥的那一格，然后应对每一次进攻。
learn-exercises-bridge-moral = 桥无法被切断，而且前进的速度是紧连的两倍。
learn-exercises-block-text = 你是白方，黑方正冲向下边。紧贴在棋链前面的棋子很容易被绕过。留出距离，挡在黑方要去的地方。
learn-exercises-block-moral = 退后一些，无论对手往哪边绕，你都来得及应对。
learn-exercises-template-text = 只要标出的八个格子是空的，无论白方怎么下，第三行的棋子都能连到边上。白方刚刚下在了其中。从另一侧走，完成连接。
learn-exercises-template-moral = 这样的棋形叫作边模板。有了它就不必再补，等对手进攻时再应。
learn-exercises-ladder-text = 白方挡住了你通往下边的路。沿着第 4 行向前推：每一手都威胁连到边上，白方只能跟着挡。你在 e4 的棋子正在尽头接应。
learn-exercises-ladder-moral = 光靠征子到不了边。前方有一枚接应的棋子，征子才能成功。
learn-exercises-draw-text = 试着下成和棋：把棋盘填满，并且不让任何一方连通。白方也会尽量不赢。
learn-exercises-draw-moral = 可以再试试，但这是做不到的。彻底挡住一方的墙，就是另一方获胜的棋链，所以好的防守也是好的进攻。
learn-exercises-save--bridge-text = 第二行的棋子与边之间也有一座桥，就是标出的两格。所以你在 d2 和 c4 的棋子分别连着上下两边。但白方刚刚下进了它们之间的桥。
learn-exercises-save--bridge-moral = 对手每下一手，先看看它有没有碰到你的桥。
learn-exercises-fourth--row-text = 只要标出的 19 个格子是空的，你在第四行 e4 的棋子也能连到下边。白方刚刚下在了其中。找出保持连接的一手。
learn-exercises-fourth--row-moral = 往空间更大的一侧走，找一个你已经认识的小模板。
learn-exercises-escape-text = 你沿第 4 行的征子没有棋子接应，一直推到头就会输。先下在征子的前方，同时威胁与 e2 的棋子相连。
learn-exercises-escape-moral = 自带威胁的接应不花步数：白方只能挡住其中一边。
learn-exercises-double--threat-text = 你有两条棋链连着下边。找出一手棋，让上方的棋链威胁与其中任何一条相连。白方只能挡住一边。
learn-exercises-double--threat-moral = 两个威胁如果没有共用的格子，就无法同时挡住。桥就是最小的例子。
learn-exercises-far--block-text = 你是白方。黑方在 d4 和 f4 的棋子都冲向下边，紧贴着挡是挡不住的。退后一些，找出能同时挡住两路的那一格。
learn-exercises-far--block-moral = 好的阻挡与进攻的棋子保持距离，并与你的其他棋子相互配合。
