### Machine-translated, and not yet read by a native speaker.

sections-settings = 设置
sections-announcements = 公告
sections-access = 对弈权限
sections-members = 成员
sections-overview = 概况
sections-log = 日志

claim-title = 让这里成为你的棋社
claim-accountFirst = 这个链接会让你成为站长。请先注册或登录。
claim-done = 你现在是本站的站长了。
claim-spent = 这个链接已失效。本站可能已经有站长了。

settings-club = 你的棋社
settings-look = 颜色和语言
settings-fields-name = 棋社名称
settings-fields-welcome = 欢迎语
settings-fields-contact = 联系方式
settings-fields-house_rules = 棋社守则
settings-fields-accent = 主题色
settings-fields-language = 默认语言
settings-fields-lobby_chat = 大厅聊天
settings-fields-leaderboard = 上榜条件
settings-hints-name = 显示在页首、邮件和链接预览中。
settings-hints-welcome = 显示在首页的一两句话。
settings-hints-contact = 怎样联系你，例如邮箱地址。
settings-hints-house_rules = 与联系方式一起显示在“关于棋社”中。
settings-hints-accent = 用于按钮和链接。不易看清时会自动调亮或调暗。
settings-hints-language = 访客的浏览器没有选用本站的任何语言时使用。
settings-hints-lobby_chat = 首页上所有账号共用的聊天室。学生看不到它。
settings-flagWins = 本站启动时使用了 --site-name，以它为准。去掉这个参数再启动，就可以在这里修改名称。
settings-ownAccent = 恢复默认的绿色
settings-save = 保存
settings-saved = 已保存，所有人都能看到了。
settings-check = “{ $label }”太长，或含有不能使用的字符。

threshold-means = 棋手进入排行榜须达到的条件。小棋社可以设得比“与 5 位对手下 20 局”更低。
threshold-games = 排位赛局数
threshold-opponents = 不同对手人数
threshold-save = 设定上榜条件
threshold-tooManyOpponents = 对手人数不能多于局数。

logo-title = 标志
logo-current = 当前的标志
logo-choose = 选择图片
logo-remove = 移除
logo-hint = 也可以把图片拖到这里。正方形的效果最好。它也是安装后的应用图标。

announcements-add = 新公告
announcements-text = 内容
announcements-hint = 显示在首页，最多 300 字。
announcements-lastDay = 截止日期
announcements-post = 发布
announcements-posted = 已显示在首页。
announcements-showing = 正在显示
announcements-until = 显示到 { $date }
announcements-end = 立即结束

access-choices-open = 任何人
access-choices-accounts = 仅限注册用户
access-choices-members = 仅限会员
access-hints-open = 游客不用注册也能对弈。
access-hints-accounts = 注册了账号的人。
access-hints-members = 有入会码或经你批准的人。老师和学生不受限制。
access-anyoneWatches = 任何人仍然可以观战、学习和解题。
access-handOut = 把入会码或带有它的链接发给会员。
access-replace = 更换入会码
access-reallyReplace = 确定更换
access-replaceMeans = 旧的入会码和链接会失效。已加入的会员不受影响。

members-search = 按名字查找
members-total = 共 { $accounts } 个账号，不含学生
members-roles-admin = 站长
members-roles-moderator = 管理员
members-roles-teacher = 老师
members-roles-member = 会员
members-hints-admin = 管理整个站点，可以进行这里的所有操作。
members-hints-moderator = 处理举报，可以禁言或封禁。
members-hints-teacher = 创建班级和学生账号。
members-hints-member = 本站仅限会员时也可以对弈。
members-classesPass = 如果对方有班级，这些班级会转给你。
members-banned = 已封禁
members-joined = { $date } 加入
members-seen = 最近来访 { $date }
members-edit = 编辑
members-editWhom = 编辑 { $name }
members-lockedOut = 无法登录？
members-makeCode = 生成恢复码
members-codeMeans = 请只把恢复码或链接交给 { $name }。一天之内可以用它设置一次新密码。

activity-title = 最近 { $days } 天
activity-measures-games = 棋手间的对局
activity-measures-bot_games = 人机对局
activity-measures-players = 单日最多棋手
activity-measures-sign_ups = 新账号
activity-peak = 最高：{ $most }（{ $day }）
activity-nothing = 暂无

health-title = 运行状况
health-running =
    { $servers ->
        [1] 站点运行正常。
       *[other] { $servers } 台服务器都在运行。
    }
health-nodesAway = { $servers } 台服务器中有 { $away } 台无法连接。请通知负责服务器的人。
health-botsQuick = 电脑棋手响应及时。
health-botsSlow = 电脑棋手现在较慢：有 { $moves } 步棋在等待。
health-backup = { $date } 下载过备份。
health-oldBackup = 上次下载备份是在 { $date }，该再备份一次了。
health-noBackup = 还没有在这里下载过备份。
health-https = 本站有安全的（HTTPS）地址。
health-noHttps = 本站没有安全的（HTTPS）地址，所以手机无法安装它，也收不到通知。
health-mail = 本站可以发送邮件。
health-noMail = 本站不发送邮件。有人忘记密码时，请在“成员”中为其生成恢复码。
health-facts = 版本 { $version } · 数据 { $megabytes } MB

backup-title = 备份
backup-means = 一个包含所有账号和对局的文件。其中有学生的真实姓名等隐私数据，请妥善保管。
backup-download = 下载备份
backup-done = 备份已下载。

advantage-title = 先手的价值
advantage-record = 在 { $games } 局排位对局中，黑方胜了 { $wins } 局。
advantage-fitted = 据此估计，先手相当于 { $points } 分等级分，误差 { $margin } 分。
advantage-tooFew = 要有 30 局排位对局，且黑白双方都赢过，才能算出本棋社的数值。
advantage-inUse = 目前计算等级分时按 { $points } 分计。

log-title = 站长的操作记录
log-operator = 通过命令行
log-comma = 、
log-actions-claim = 成为第一位站长
log-actions-settings = 修改了：{ $what }
log-actions-logo = 设置了标志
log-actions-remove_logo = 移除了标志
log-actions-join_code = 更换了入会码
log-actions-announce = 发布了公告“{ $text }”
log-actions-end_announcement =
    { $text ->
        [null] 结束了公告
       *[other] 结束了公告“{ $text }”
    }
log-actions-grant = 授予 { $whom } 身份：{ $roles }
log-actions-revoke = 撤销 { $whom } 的身份：{ $roles }
log-actions-recovery_code = 为 { $whom } 生成了恢复码
log-actions-backup = 下载了备份
