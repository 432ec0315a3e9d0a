### Machine-translated, and not yet read by a native speaker.

nav-club = 關於棋社
nav-class = 我的班級
nav-classes = 班級
nav-admin = 網站管理
nav-moderation = 社群管理
nav-manage = 管理
nav-reportsWait = 管理。待處理的檢舉：{ $players }
contact = 聯絡方式
houseRules = 棋社守則
nothingYet = 棋社還沒有填寫這裡的內容。
dismiss = 關閉這則公告
membersOnly = 本站只有會員才能對弈。任何人都可以觀戰和學習。
accountsOnly = 在本站對弈需要帳號。任何人都可以觀戰和學習。
signUp = 註冊
signInFirst = 請先登入，再檢視這個頁面。
classAwaits = 你的作業和同學都在這裡。
teacherManages = 這個帳號由老師管理。老師可以給你新的密碼。
teacherOrganises = 班級的比賽由老師發起。
noClassEvent = 還沒有比賽。老師可以發起一場。
classEvent = 這場比賽只對你的班級開放。在線上的學生會立即報名，其他學生可以在自己的班級頁面加入。
join-title = 加入 { $club }
join-action = 加入
join-code = 入會碼
join-ask =
    { $contact ->
        [null] 入會碼由棋社發給會員。
       *[other] 入會碼由棋社發給會員。聯絡方式：{ $contact }
    }
join-accountFirst = 本站只有會員才能對弈。請先註冊或登入，再輸入棋社的入會碼。
join-wrongCode = 入會碼不對，它可能已經更換。
join-joined = 你已是會員，歡迎！
join-noCodeNeeded = 在本站對弈不需要入會碼。
teaching-handicap = 給黑方讓子
teaching-stones = 讓 { $stones } 子
teaching-orStudy = 也可以在[研究棋盤](/study)上擺出任意局面，再從那裡邀請。
teaching-startsHere = 對局從這裡開始
teaching-inviteFromHere = 從這裡與好友對弈
