### Machine-translated, and not yet read by a native speaker.

colors-black = 흑
colors-white = 백
edges-black = 위아래 변
edges-white = 좌우 변
edgesByColor-black = 검은 두 변
edgesByColor-white = 흰 두 변
shell-site = 사이트
shell-skip = 본문 바로가기
shell-menu = 메뉴
shell-close = 닫기
shell-nav-play = 대국
shell-nav-correspondence = 통신 대국
shell-nav-local = 한 기기 대국
shell-nav-community = 커뮤니티
shell-nav-tournaments = 대회
shell-nav-learn = 배우기
shell-nav-puzzles = 문제
shell-nav-study = 연구
shell-nav-studies = 내 연구
shell-nav-games = 기보실
shell-nav-watch = 관전
shell-nav-friends = 친구
shell-nav-leaderboard = 순위표
shell-nav-rules = 규칙
shell-nav-about = 소개
shell-connection-connecting = 연결 중…
shell-connection-open = 연결됨
shell-connection-reconnecting = 재연결 중…
shell-connection-cookies_blocked = 쿠키를 허용하세요
shell-seeking = 상대 찾는 중
shell-stopSeeking = 찾기 중지
shell-yourGame = 내 대국
shell-resume = 계속
shell-inbox = 알림함
shell-unread = 안 읽음
shell-loading = 로딩 중…
shell-unreachable = 지금 사이트에 연결할 수 없습니다.
shell-notSent = 사이트에 연결할 수 없어 보내지 못했습니다.
shell-seekLost = 새로 고치거나 페이지를 떠나 상대 찾기가 끝났습니다.
shell-signInToResume = 로그인 후 계속
shell-databaseAway = 데이터베이스에 연결할 수 없어 대국이 멈췄습니다. 데이터는 안전합니다.
shell-trouble = 페이지를 열지 못했습니다
shell-stillTrying = 사이트가 응답하면 바로 표시됩니다.
shell-tryAgain = 재시도
shell-notFound = 페이지 없음
shell-nothingHere = 이 주소에는 아무것도 없습니다.
shell-playAGame = 대국하기
shell-copy = 복사
shell-copied = 복사됨
shell-cancel = 취소
settings-title = 설정
settings-sound = 소리
board-withStones = 돌 { $stones }개가 놓인 판
board-diagram =
    { $size }줄 판. 흑: { $black ->
        [null] 없음
       *[other] { $black }
    }. 백: { $white ->
        [null] 없음
       *[other] { $white }
    }.
board-keys = f6처럼 칸을 입력하거나 방향키로 고른 뒤 Enter를 누르면 착수합니다. Esc로 판에서 나갑니다.
board-empty = 빈칸
board-last = 마지막 수
board-premove = 예약 수
board-winning = 승리 사슬
board-marked = 표시됨
board-noSuchCell = { $name } 칸은 없습니다.
board-taken = { $cell }에는 이미 돌이 있습니다.
board-tapAgain = { $cell } 칸을 다시 누르면 착수합니다.
board-played =
    { $color ->
        [null] { $cell }에 두었습니다.
        [black] 흑이 { $cell }에 두었습니다.
       *[white] 백이 { $cell }에 두었습니다.
    }
game-against = { $black } 대 { $white }
game-notFound = 대국 없음
game-ranked = 랭크전
game-casual = 친선전
game-tournament = 대회
game-bot = 봇
game-matchMe = 맞수
game-live = 대국 중
game-noClock = 무제한
game-moveCount = { $moves }수
game-watching = { $people }명 관전
game-you = 나
game-away = 부재
game-deletedPlayer = 탈퇴한 대국자
game-copyLink = 링크 복사
game-linkCopied = 링크를 복사했습니다.
game-linkCopiedLocal = 링크를 복사했습니다. 이 컴퓨터에서만 열립니다.
game-linkIs = 링크: { $url }
game-lowTime = 시간 부족: { $seconds }초 남았습니다.
game-takenBack = 물렀습니다. 판 위의 돌은 { $stones }개입니다.
game-private = 비공개
game-wins = 이번 시리즈 { $wins }승
game-takebackOff = 무르기가 취소되었습니다.
game-timeGiven = 상대가 시간을 { $span } 더 주었습니다.
game-rematchOff = 재대국이 취소되었습니다.
game-botKept = 상대가 왔습니다. 컴퓨터 대국은 나중에 이어 둘 수 있습니다.
game-botWaits = 상대가 왔습니다. 컴퓨터 대국은 시간을 멈추고 보관합니다.
clock-brief =
    { $added ->
        [0] { $minutes }분
       *[other] { $minutes }분 + { $added }초
    }
clock-full =
    { $added ->
        [0] 각자 { $minutes }분
       *[other] 각자 { $minutes }분, 한 수마다 { $added }초 추가
    }
clock-added = 한 수당 +{ $seconds }초
clock-perMove = 한 수당 { $time }
status-yourTurn = 내 차례
status-toMove =
    { $color ->
        [black] 흑 차례
       *[white] 백 차례
    }
status-thinking = { $name } 생각 중…
status-sending = 전송 중…
status-join = 목표: { $edges } 연결
status-hint = 엔진이라면 { $cell }에 둡니다.
status-premove = 예약 수: { $cell }. 다시 누르면 취소.
status-browsing = 이전 수를 보고 있습니다.
status-spectating = 관전 중입니다.
status-willBeSent = 연결되면 수를 보냅니다.
status-noTimeLost = 사이트 장애라면 시간은 줄지 않습니다.
status-signInToPlay = 계속 두려면 로그인하세요.
status-paused = 일시 정지
status-databaseAway = 지금 수를 저장할 수 없습니다. 시간은 줄지 않습니다.
status-clockWaits =
    { $color ->
        [black] 사이트 장애로 흑을 1분간 기다립니다.
       *[white] 사이트 장애로 백을 1분간 기다립니다.
    }
status-otherGame =
    { $own ->
        [true] 내
       *[false] 대국자의
    } 다른 대국이 끝날 때까지 { $timed ->
        [true] 시간이
       *[false] 이 대국은
    } 멈춥니다.
status-firstMove =
    { $stake ->
        [null] { $seconds }초 안에 첫 수가 없으면 취소됩니다.
       *[other] 첫 수 제한 { $seconds }초. { $stake }
    }
status-forfeitIn = { $span } 안에 첫 수가 없으면 몰수패입니다.
status-stake =
    { $shortWinsPay ->
        [true] 승 { $win }, 패 { $loss }.
       *[false] 승 { $win }(25수 미만은 0), 패 { $loss }.
    }
status-capped =
    { $win ->
        [true] 이겨도 0점: 둘 사이의 주간 레이팅 한도입니다.
       *[false] 져도 0점: 둘 사이의 주간 레이팅 한도입니다.
    }
status-left = 상대가 나갔습니다.
status-claimIn = 상대가 나갔습니다. { $seconds }초 후 승리 선언 가능.
status-notArrived = 상대가 부재중입니다. 시간은 멈춰 있습니다.
status-awayUntimed = 상대 부재중. 하루 동안 두지 않으면 상대가 집니다.
status-takeback = 물러 줄까요?
status-wantsTakeback = 상대가 무르기를 요청합니다.
status-takebackAsked = 무르기를 요청했습니다.
status-wantsRematch = 상대가 재대국을 원합니다.
status-rematchOffered = 재대국 제안함.
status-offerWaits = 재대국 제안함. 나가도 일주일간 유효합니다.
status-offeredToNobody = 재대국 제안함. 상대는 나갔습니다.
result-won =
    { $winner ->
        [null] 이겼습니다
        [black] 흑 승
       *[white] 백 승
    }
result-lost = 졌습니다
result-aborted = 대국 취소
result-notPlayed = 대국 중단
result-seeTournament = 결과는 대회에서 확인하세요.
result-tooShort = 양쪽이 한 수씩 두기 전에 끝났습니다.
result-connection =
    { $winner ->
        [null] 내가
        [black] 흑이
       *[white] 백이
    } { $color ->
        [black] 위아래
       *[white] 좌우
    } 변을 이었습니다.
result-resignation =
    { $loser ->
        [null] 기권했습니다.
        [black] 흑이 기권했습니다.
       *[white] 백이 기권했습니다.
    }
result-timeout =
    { $loser ->
        [null] 시간이 다 되었습니다.
        [black] 흑의 시간패입니다.
       *[white] 백의 시간패입니다.
    }
result-abandonment =
    { $loser ->
        [null] 대국을 떠났습니다.
        [black] 흑이 대국을 떠났습니다.
       *[white] 백이 대국을 떠났습니다.
    }
actions-bridges = 브리지
actions-undo = 무르기
actions-hint = 힌트
actions-takeback = 무르기
actions-giveTime = 상대에게 시간 주기
actions-gift =
    { $day ->
        [true] +1일
       *[false] +15초
    }
actions-next = 다음
actions-abort = 대국 취소
actions-resign = 기권
actions-reallyResign = 기권 확인
actions-playOn = 계속
actions-claim = 승리 선언
actions-rematch = 재대국
actions-casualRematch = 친선 재대국
actions-withdraw = 제안 철회
actions-accept = 수락
actions-decline = 거절
actions-seeRematch = 재대국 보기
actions-tryLevel = 레벨 { $level } 도전
actions-newGame = 새 대국
actions-review = 복기
actions-export = 내보내기
moves-title = 수순
moves-none = 아직 둔 수 없음
moves-first = 처음
moves-previous = 이전 수
moves-next = 다음 수
moves-last = 마지막 수
moves-play = 재생
moves-pause = 일시 정지
chat-title = 채팅
chat-spectators = 관전자 채팅
chat-spectator = 관전자
chat-unread = , 안 읽음
chat-write = 메시지 입력
chat-mute = 끄기
chat-unmute = 켜기
chat-muted = 채팅을 껐습니다.
chat-presets-0 = 안녕하세요!
chat-presets-1 = 잘 부탁합니다!
chat-presets-2 = 좋은 수네요!
chat-presets-3 = 잘 두었습니다!
chat-presets-4 = 감사합니다!
chat-presets-5 = 또 만나요!
report-title = { $name } 신고
friends-challenged = 대국 신청
friends-rankedChallenge = 랭크전 신청
friends-challengesYou = 님이 대국을 신청합니다
correspondence-daysAMove = { $days }일
correspondence-span =
    { $days ->
        [0] { $hours }시간 { $minutes }분
       *[other] { $hours ->
            [0] { $days }일
           *[other] { $days }일 { $hours }시간
        }
    }
correspondence-nextGame = 다음 대국
correspondence-turns = 내 차례 · { $games }
correspondence-turnAgainst = { $name } 님과의 대국에서 둘 차례입니다.
correspondence-firstMove =
    { $stake ->
        [null] { $span } 안에 첫 수가 없으면 취소됩니다.
       *[other] 첫 수 제한 { $span }. { $stake }
    }
correspondence-rating = 통신 대국 레이팅
correspondence-stake = 통신 대국 레이팅. { $stake }
correspondence-holiday =
    { $color ->
        [null] 휴가 중이라 내 시간이 멈췄습니다.
        [black] 흑이 휴가 중이라 시간이 멈췄습니다.
       *[white] 백이 휴가 중이라 시간이 멈췄습니다.
    }
correspondence-pushRefused = 먼저 브라우저에서 이 사이트의 알림을 허용하세요.
correspondence-pushFailed = 브라우저가 푸시 서비스에 연결하지 못했습니다.
local-title = 한 기기로 둘이서
local-note = 한 기기 · 이 브라우저에 저장
local-startOver = 새로 시작
home-title = 온라인 대국
home-headline = 나의 두 변을 이으세요.
home-welcome = 반갑습니다.
home-lead = 헥스는 규칙이 하나뿐이고 무승부가 없는 보드게임입니다.
home-counts =
    { $matching ->
        [0] { $online }명 접속 중
       *[other] { $online }명 접속 중 · { $matching }명 상대 찾는 중
    }
home-eventOpen = 접수 중
home-eventRunning = 진행 중
home-featured = 주목할 대국
home-quickMatch = 빠른 매칭
home-waiting = { $people }명 대기
home-clocksExplained = 한 수에 며칠씩 쓰는 [통신 대국](/correspondence)도 있습니다.
home-kind = 대국 종류
home-rankedMeans =
    { $slow ->
        [true] 양쪽 통신 대국 레이팅에 반영됩니다. 흑백은 사이트가 정합니다.
       *[false] 양쪽 레이팅에 반영됩니다. 흑백은 사이트가 정합니다.
    }
home-botMeanwhile = 그동안 봇과 대국
home-playBot = 컴퓨터와 대국
home-play = 대국
home-level = 레벨
home-botLevel = 컴퓨터 레벨
home-matchMeMeans = 내 성적에 맞춰 접전이 되게 둡니다.
home-eitherColor = 흑백 무작위
home-playFriend = 친구와 대국
home-friendNote = 링크를 보내거나 [이 기기에서 두세요](/local).
home-fromPosition = 원하는 국면에서 시작
home-getLink = 링크 받기
home-youPlay = 내 돌:
home-random = 무작위
home-clock = 시간
home-none = 없음
home-custom = 직접
home-minutes = 각자 시간(분)
home-increment = 한 수당 추가(초)
home-privateMeans = 공개 목록과 프로필에 대국을 숨깁니다
home-yourGames = 내 대국
home-openInvite = 대기 중인 초대
entry-signUp = 가입
entry-signIn = 로그인
entry-signedOut = 로그아웃되었습니다
levels-1-name = 조약돌
levels-1-description = 규칙을 막 배워 위협을 대부분 놓칩니다.
levels-2-name = 새싹
levels-2-description = 사슬은 만들지만 끊길 틈을 남깁니다.
levels-3-name = 정찰병
levels-3-description = 눈에 띄는 것만 막고 나머지는 놓칩니다.
levels-4-name = 석공
levels-4-description = 모양은 탄탄하지만 실수가 잦습니다.
levels-5-name = 파수꾼
levels-5-description = 계획대로 두지만 기회도 줍니다.
levels-6-name = 대장
levels-6-description = 판 전체를 보고 느슨한 수를 응징합니다.
levels-7-name = 건축가
levels-7-description = 수읽기가 깊고 좀처럼 기회를 주지 않습니다.
levels-8-name = 예언자
levels-8-description = 전력을 다하는 엔진입니다.
exampleGame-aims = 흑은 위아래를, 백은 좌우를 잇습니다.
exampleGame-won = 흑이 위아래 변을 이어 이겼습니다.
