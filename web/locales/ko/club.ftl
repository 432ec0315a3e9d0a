### Machine-translated, and not yet read by a native speaker.

nav-club = 클럽 소개
nav-class = 우리 학급
nav-classes = 학급
nav-admin = 사이트 관리
nav-moderation = 운영
nav-manage = 관리
nav-reportsWait = 관리. 대기 중인 신고: { $players }
contact = 연락처
houseRules = 클럽 수칙
nothingYet = 클럽에서 아직 아무것도 쓰지 않았습니다.
dismiss = 이 공지 닫기
membersOnly = 대국은 회원만 할 수 있습니다. 관전과 배우기는 누구나 할 수 있습니다.
accountsOnly = 대국하려면 계정이 필요합니다. 관전과 배우기는 누구나 할 수 있습니다.
signUp = 가입
signInFirst = 이 페이지를 보려면 로그인하세요.
classAwaits = 과제와 학급 친구들이 여기 있습니다.
teacherManages = 이 계정은 선생님이 관리합니다. 새 비밀번호도 선생님께 받을 수 있습니다.
teacherOrganises = 학급 대회는 선생님이 엽니다.
noClassEvent = 예정된 대회가 없습니다. 대회는 선생님이 열 수 있습니다.
classEvent = 우리 학급만의 대회입니다. 접속 중인 학생은 바로 등록되고, 나머지는 각자의 페이지에서 참가할 수 있습니다.
join-title = { $club } 입회
join-action = 입회
join-code = 입회 코드
join-ask =
    { $contact ->
        [null] 클럽에서 회원에게 알려 줍니다.
       *[other] 클럽에서 회원에게 알려 줍니다. 연락처: { $contact }
    }
join-accountFirst = 대국은 회원만 할 수 있습니다. 먼저 계정을 만든 뒤 클럽의 입회 코드를 입력하세요.
join-wrongCode = 클럽의 코드와 다릅니다. 코드가 바뀌었을 수 있습니다.
join-joined = 회원이 되었습니다. 환영합니다!
join-noCodeNeeded = 여기서는 코드 없이 둘 수 있습니다.
teaching-handicap = 흑의 핸디캡
teaching-stones = { $stones }점 놓기
teaching-orStudy = [연구판](/study)에서 원하는 국면을 만들어 초대할 수도 있습니다.
teaching-startsHere = 이 국면에서 대국 시작
teaching-inviteFromHere = 여기부터 친구와 대국
