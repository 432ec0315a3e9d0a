### Machine-translated, and not yet read by a native speaker.

nav-club = 关于棋社
nav-class = 我的班级
nav-classes = 班级
nav-admin = 站点管理
nav-moderation = 社区管理
nav-manage = 管理
nav-reportsWait = 管理。待处理的举报：{ $players }

contact = 联系方式
houseRules = 棋社守则
nothingYet = 棋社还没有填写这里的内容。
dismiss = 关闭这条公告
membersOnly = 本站只有会员才能对弈。任何人都可以观战和学习。
accountsOnly = 在本站对弈需要账号。任何人都可以观战和学习。
signUp = 注册
signInFirst = 请先登录，再查看这个页面。
classAwaits = 你的作业和同学都在这里。
teacherManages = 这个账号由老师管理。老师可以给你新的密码。
teacherOrganises = 班级的比赛由老师发起。
noClassEvent = 还没有比赛。老师可以发起一场。
classEvent = 这场比赛只对你的班级开放。在线的学生会立即报名，其他学生可以在自己的班级页面加入。

join-title = 加入 { $club }
join-action = 加入
join-code = 入会码
join-ask =
    { $contact ->
        [null] 入会码由棋社发给会员。
       *[other] 入会码由棋社发给会员。联系方式：{ $contact }
    }
join-accountFirst = 本站只有会员才能对弈。请先注册或登录，再输入棋社的入会码。
join-wrongCode = 入会码不对，它可能已经更换。
join-joined = 你已是会员，欢迎！
join-noCodeNeeded = 在本站对弈不需要入会码。

teaching-handicap = 给黑方让子
teaching-stones = 让 { $stones } 子
teaching-orStudy = 也可以在[研究棋盘](/study)上摆出任意局面，再从那里邀请。
teaching-startsHere = 对局从这里开始
teaching-inviteFromHere = 从这里与好友对弈
