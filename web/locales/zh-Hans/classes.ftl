### Machine-translated, and not yet read by a native speaker.

lead = 提供一份名单，每个孩子就会得到账号和登录卡。不需要邮箱，真实姓名只有你能看到，陌生人也无法联系他们。
newClass = 新班级
className = 班级名称
create = 创建班级
size = { $pupils } 名学生
online = { $pupils } 人在线
goTo = 进入
results = 成绩

add-title = 添加学生
add-names = 姓名
add-hint = 每行一个，也可以从表格中粘贴。只有你能看到。
add-action = 创建账号
add-choose = 选择文件
add-orDrop = 也可以把 CSV 或文本文件拖到这里。
add-working = 正在创建账号…
add-causes-workbook = 这是表格软件自己的文件。请另存为 CSV，或复制姓名粘贴到这里。
add-causes-not_text = 这个文件不是名单。请使用 CSV 或文本文件。
add-causes-columns = 无法确定哪一列是姓名。请在那一列上方写上“姓名”，或只粘贴那一列。
add-causes-long_name = 有一个姓名超过了 80 个字符。是否每个姓名各占一行？
add-causes-empty = 名单里没有姓名。

cards-title = { $cards } 张登录卡
cards-nobodyNew = 没有新学生
cards-shownOnce = 请现在打印，密码不会再次显示。登录卡丢失后可以重新生成。
cards-skipped = 班级里已有这些姓名，已跳过：{ $names }。如果两个孩子同名，请加上记号区分。
cards-print = 打印
cards-done = 完成
cards-scanOrOpen = 扫描二维码，或访问

play-title = 对弈
play-pair = 全班配对
play-pairMeans = 配对会为每个在线且空闲的学生开始一局棋。如果多出一人，就与最温和的电脑对弈。
play-nobodyFree = 现在没有在线且空闲的学生。
play-watch = 观看所有棋盘
play-tournament = 发起比赛

boards-title = 所有棋盘
boards-empty = 现在没有人在下棋。对局开始后会显示在这里。
boards-free = 在线且空闲：{ $names }
boards-more = 另有 { $games } 局无法同时显示。

progress-title = 学生
progress-table = 学习进度
progress-hint = 点击姓名可以查看作业和对局，或重设密码。
progress-pupil = 学生
progress-columns-work = 作业
progress-columns-games = 对局
progress-columns-wins = 胜局
progress-columns-lessons = 课程
progress-columns-puzzles = 解题
progress-columns-bots = 人机对局
progress-columns-level = 战胜的最高级别
progress-csv = 下载 CSV

pupil-account = 账号
pupil-latestGames = 最近的对局
pupil-allGames = 全部对局
pupil-realName = 真实姓名
pupil-correct = 更正姓名
pupil-reset-action = 新密码和登录卡
pupil-reset-means = 这名学生会退出登录，旧的登录卡随即失效。
pupil-reset-confirm = 生成新的登录卡
pupil-release-action = 转为普通账号
pupil-release-means = 账号会离开班级：任何人都可以找到它、向它挑战并与它聊天。真实姓名会被清除。此操作无法撤销。
pupil-release-confirm = 确定转出
pupil-remove-action = 删除这名学生
pupil-remove-means = 账号和学习进度都会被清除。此操作无法撤销。
pupil-remove-confirm = 确定删除

work-title = 作业
work-none = 还没有布置作业。学生会在自己的页面上看到作业，完成的会打上勾。
work-summary = { $lessons } 节课，{ $puzzles } 道题
work-choose = 选择课程和题目
work-chosen =
    { $puzzles ->
        [0] { "" }
       *[other] 已选 { $puzzles } 道
    }
work-set = 布置作业
work-remove = 移除{ $puzzle }

settings-title = 班级设置
settings-open = 允许与班级以外的人对弈
settings-openMeans = 否则他们只能与同学、你和电脑对弈。聊天始终只能使用预设短语。
settings-rename = 改名
settings-save = 保存
settings-reset = 全班换新卡
settings-resetMeans = 所有学生都会退出登录并得到新密码。旧的登录卡全部失效。
settings-reallyReset = 生成新的登录卡
settings-remove = 删除班级
settings-removeMeans = 这会清除“{ $name }”、它的比赛，以及 { $pupils } 个学生账号和全部进度，且无法撤销。要保留某个账号，请先把它转为普通账号。
settings-reallyRemove = 确定全部删除

own-youAre = 你是 { $name }。
own-oldCard = 这张登录卡已失效。请向老师要一张新的。
own-useCard = 请输入卡片上二维码旁边的名字和密码。卡片丢了，就去问老师。
own-work = 你的作业
own-noWork = 老师还没有布置作业。
own-done = 已完成 { $done } 项，共 { $total } 项
own-allDone = 全部完成，真棒！
own-puzzle = 第 { $number } 题
own-classmates = 同学
own-online = { $pupils } 人在线。
