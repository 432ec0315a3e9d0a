### Machine-translated, and not yet read by a native speaker.

invite-notFound = 초대를 찾을 수 없음
invite-cancelled = 초대 취소됨
invite-leadsNowhere = 이 링크로는 더 이상 대국할 수 없습니다.
invite-expired = 초대 만료됨
invite-nobodyCame = 기한 안에 수락한 사람이 없습니다.
invite-title = 친구 초대
invite-waiting = 친구를 기다리는 중
invite-lasts = 이 페이지를 닫아도 됩니다. 링크는 { $span } 동안 유효하고, 돌아올 때까지 시간은 흐르지 않습니다.
invite-cancel = 초대 취소
invite-invited = 초대를 받았습니다
invite-invitesYou = 님이 헥스 대국에 초대합니다
invite-accept = 수락하고 대국
invite-newToHex = 계정은 필요 없습니다. 헥스가 처음인가요? [5분 만에 배워 보세요](/learn).
invite-youPlay =
    { $color ->
        [black] 흑을 잡고 위아래 변을 잇습니다
       *[white] 백을 잡고 좌우 변을 잇습니다
    }
invite-ranked =
    { $slow ->
        [true] 랭크전: 양쪽의 통신 대국 레이팅에 반영됩니다
       *[false] 랭크전: 양쪽의 레이팅에 반영됩니다
    }
invite-colorsGiven = 흑백은 사이트가 정합니다
invite-needsAccount = 이 대국에는 계정이 필요합니다. 헥스가 처음인가요? [5분 만에 배워 보세요](/learn).
invite-coinToss = 흑백은 무작위로 정합니다
invite-link = 초대 링크
invite-share = 공유
invite-shareTitle = 헥스 한 판 같이 둬요
invite-copyByHand = 브라우저가 링크를 복사하지 못했습니다. 선택해서 직접 복사하세요.
invite-loopback = 이 링크는 이 컴퓨터에서만 열립니다. 다른 사람도 접속하게 하려면 `--listen 0.0.0.0:{ $port }` 옵션으로 사이트를 시작하고, 출력되는 네트워크 주소를 여세요.
invite-qr = 링크의 QR 코드
friends-search = 이름으로 찾기
friends-notFound = 그렇게 시작하는 이름의 계정이 없습니다.
friends-following =
    { $online ->
        [0] 팔로잉
       *[other] 팔로잉 · { $online }명 접속 중
    }
friends-nobody = 아직 팔로우한 사람이 없습니다. 위에서 검색하거나 [순위표](/leaderboard)에서 찾아보세요.
friends-signUp = [가입](/register)하면 다른 사람을 팔로우하고 대국을 신청할 수 있습니다.
friends-bots = 접속 중인 봇
friends-blocked = 차단 목록
friends-blockMeans = 차단한 사람은 대국을 신청하거나 말을 걸 수 없고 나와 매칭되지도 않습니다. 랭크전 매칭에는 최근 차단한 세 명만 적용됩니다.
friends-online = 접속 중
friends-offline = 오프라인
friends-playing = 대국 중
friends-follow = 팔로우
friends-unfollow = 언팔로우
friends-block = 차단
friends-unblock = 차단 해제
friends-challenge = 대국 신청
friends-challengeWhom = { $name } 님에게 대국 신청
friends-send = 전송
friends-challengeSent = { $name } 님에게 대국을 신청했습니다
friends-awaitingAnswer = 응답을 기다리는 중
friends-expiresIn = { $span } 후 만료됩니다.
friends-declined = 대국 신청 거절됨
watch-title = 진행 중인 대국
watch-empty = 지금은 두는 사람이 없습니다. 대국이 시작되면 여기에 나타납니다.
watch-start = 대국 시작
watch-finished = 방금 끝난 대국
report-reason = 사유
report-reasons-abuse = 욕설 또는 도배
report-reasons-cheating = 부정행위
report-reasons-name = 불쾌한 이름
report-reasons-other = 기타
report-comment = 자세한 내용(선택)
report-send = 신고
report-alsoBlock = 이 사람 차단도 하기
report-sent = 감사합니다. 운영자가 확인하겠습니다.
correspondence-title = 통신 대국
correspondence-lead = 한 수에 며칠씩 쓰는 대국으로, 여러 판을 함께 둘 수 있습니다. 수와 수 사이에는 접속하지 않아도 됩니다. 아는 사람과 두려면 [초대](/)나 [대국 신청](/friends)에서 시간을 일 단위로 고르세요.
correspondence-find = 상대 찾기
correspondence-seekWaits = 한 수마다 주어지는 시간입니다. 자리를 비워도 일주일 동안 상대를 찾습니다.
correspondence-ownRating = 여기의 랭크전은 실시간 대국과 별도의 레이팅을 씁니다.
correspondence-reminders = 내 차례 알림
correspondence-push = 이 기기의 알림으로
correspondence-mail = 메일로
correspondence-noPush = 이 브라우저에서는 알림을 받을 수 없습니다. HTTPS가 필요하며, iPhone에서는 사이트를 홈 화면에 추가해야 합니다.
correspondence-noMail = 메일을 받으려면 [계정](/account)에서 주소를 인증하세요.
holiday-title = 휴가
holiday-means = 휴가 중에는 모든 통신 대국에서 내 시간이 멈춥니다. 수는 계속 둘 수 있습니다.
holiday-left = 올해 { $days }일 남음
holiday-length = 기간
holiday-start = 휴가 시작
holiday-until = { $date }까지 휴가입니다.
holiday-end = 휴가 종료
holiday-givenBack = 쓰지 않은 휴가는 하루 단위로 돌려받습니다.
holiday-signUp = [가입](/register)하면 해마다 휴가 15일을 받고 랭크전도 둘 수 있습니다.
today-title = 오늘의 추천
today-lesson = 다음 강의
today-puzzle = 오늘의 문제
today-puzzleSolved = 오늘의 문제: 해결
today-streak = { $days }일 연속
today-own = 내 대국에서 나온 문제
today-due = 풀 문제 { $puzzles }개
here-title = 접속자
here-nobody = 지금은 접속 중인 다른 가입자가 없습니다.
here-free = 대국 가능
here-showAll = { $players }명 모두 보기
here-chat = 로비 채팅
here-noChat = 아직 메시지가 없습니다. 인사해 보세요!
