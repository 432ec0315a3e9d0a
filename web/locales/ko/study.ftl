### Machine-translated, and not yet read by a native speaker.

review-title = 복기
review-chart = 승률
review-moment = 이번 수
review-working = 엔진이 복기 중입니다: { $percent }%
review-queued =
    { $place ->
        [1] 엔진이 다른 대국을 복기 중입니다. 다음 차례입니다.
       *[other] 엔진이 다른 대국을 복기 중입니다. 대기 순서는 { $place }번째입니다.
    }
review-move =
    { $move ->
        [0] 시작
       *[other] { $move }수
    }
review-turningPoint = 승부처
review-lost = 패착
review-costliest = 가장 손해 본 수
review-noMistakes = 승부를 뒤집은 한 수는 없었습니다.
review-noMoves = 이 대국에는 둔 수가 없습니다.
review-tryAgain =
    { $color ->
        [black] 흑으로 재도전
       *[white] 백으로 재도전
    }
review-playOn =
    { $color ->
        [black] 흑으로 이어 두기
       *[white] 백으로 이어 두기
    }
review-toGame = 대국으로 이동
review-notOver = 아직 진행 중인 대국입니다
review-comeBack = 끝나면 바로 복기할 수 있습니다.
study-title = 연구
study-shown-engine = 엔진
study-shown-connections = 연결
study-shown-numbers = 수순
study-thinking = 생각 중…
study-chance =
    { $color ->
        [black] 흑 승률 { $percent }%
       *[white] 백 승률 { $percent }%
    }
study-proven =
    { $color ->
        [black] 흑 필승
       *[white] 백 필승
    }
study-noLinks = 아직 브리지나 변 템플릿이 없습니다.
study-linksHold = 끊을 수 없는 연결 { $links }개와 각각에 필요한 칸입니다.
study-decided =
    { $color ->
        [black] 흑을 막을 수 없습니다. 색칠된 칸의 어떤 공격에도 응수가 있습니다.
       *[white] 백을 막을 수 없습니다. 색칠된 칸의 어떤 공격에도 응수가 있습니다.
    }
study-decidedBy =
    { $color ->
        [black] 흑은 { $cell }에 두면 색칠된 칸만으로 이깁니다.
       *[white] 백은 { $cell }에 두면 색칠된 칸만으로 이깁니다.
    }
study-kinds-bridge = 브리지
study-kinds-edge_template = 변 템플릿
study-kinds-connection = 연결
study-edgeNames-top = 위 변
study-edgeNames-bottom = 아래 변
study-edgeNames-left = 왼쪽 변
study-edgeNames-right = 오른쪽 변
study-link =
    { $color ->
        [black] { $from }에서 { $to }까지 흑의 { $kind }에 필요한 칸: { $cells }.
       *[white] { $from }에서 { $to }까지 백의 { $kind }에 필요한 칸: { $cells }.
    }
study-empty = 판에 두거나, 기보를 붙여 넣거나 끌어다 놓으세요. ← → 키로 수를 오가고 ↑ ↓ 키로 변화도를 바꿉니다.
study-variation = 변화도
study-setup = 배치
study-actions-swap--pieces = 스왑
study-actions-swap--sides = 진영 스왑
study-actions-pass = 패스
study-actions-resign = 기권
study-actions-forfeit = 몰수패
study-promote = 주 수순으로
study-remove = 여기부터 삭제
study-undo = 되돌리기
study-board = 판
study-pressing = 판을 누를 때
study-tools-play = 착수
study-tools-black = + 흑
study-tools-white = + 백
study-tools-erase = 지우개
study-changeTurn = 둘 차례 바꾸기
study-size = 크기
study-clear = 비우기
study-badLink = 링크의 “{ $part }” 부분이 손상되어 열지 않았습니다.
records-import = 가져오기
records-export = 내보내기
records-paste = 기보 붙여 넣기
records-formats = SGF, Little Golem, 이 사이트·HexWorld·trmph의 링크, 또는 수순 목록.
records-open = 열기
records-chooseFile = 파일 선택
records-drop = 기보를 놓으면 열립니다
records-tooLarge = 기보는 1 MB까지만 됩니다.
records-imported = { $stones }수짜리 기보를 열었습니다.
records-about = 기보 정보
records-void = 결과 없음
records-whichGame = 대국 선택(이 파일에 { $games }판)
records-downloadSgf = SGF 다운로드
records-downloadPng = 이미지 다운로드
records-studyLink = 이 국면의 링크
records-hexworld = HexWorld 링크
records-moveList = 수순 목록
records-sgfOnly = HexWorld 링크와 수순 목록에는 배치한 돌이나 차례에 맞지 않는 수를 담을 수 없습니다.
puzzles-title = 문제
puzzles-lead = 반드시 이기는 수순을 찾으세요. 문제는 실력에 맞춰 나옵니다.
puzzles-yourRating = 내 문제 레이팅: { $rating }
puzzles-noRating = 첫 문제를 풀면 레이팅이 생깁니다.
puzzles-difficulty = 난이도: { $rating }
puzzles-today = 오늘
puzzles-streak = { $days }일 연속입니다. 매일 둘 중 하나를 풀면 이어집니다.
puzzles-noStreak = 둘 중 하나를 풀면 연속 기록이 시작됩니다.
puzzles-easyDaily = 오늘의 쉬운 문제
puzzles-own = 놓친 승리
puzzles-fromYourGame = 내 대국에서
puzzles-missedWin = 내 대국의 { $move }수에서
puzzles-comingBack = 문제 { $puzzles }개가 나중에 다시 나옵니다.
puzzles-toReview = 대국 복기 보기
puzzles-byTheme = 주제별 연습
puzzles-themes-bridge = 브리지
puzzles-themes-edge = 변 템플릿
puzzles-themes-ladder = 축과 축머리
puzzles-themes-double_threat = 이중 위협
puzzles-themes-block = 떨어져서 막기
puzzles-fullSize = 정규 판 문제 전체 { $puzzles }개
puzzles-small = 작은 판, 주제별
puzzles-noMoreSmall = 이 주제의 다른 문제를 찾지 못했습니다.
puzzles-area = 표시된 칸 중 하나가 이기는 수입니다.
puzzles-ratedAtFirst = 힌트를 보거나 틀리면 문제 레이팅이 내려갑니다.
puzzles-showCell = 정답 칸 보기
puzzles-grades-0 = 입문
puzzles-grades-1 = 초급
puzzles-grades-2 = 중급
puzzles-grades-3 = 고급
puzzles-grades-4 = 최고급
puzzles-states-new = 새 문제
puzzles-states-tried = 시도함
puzzles-states-solved = 해결
puzzles-states-perfect = 한 번에 해결
puzzles-progress = { $all }개 중 { $solved }개 해결
puzzles-daily = 오늘의 문제
puzzles-solveIt = 풀기
puzzles-start = 시작
puzzles-goOn = 계속
puzzles-all = 모든 문제
puzzles-notFound = 문제를 찾을 수 없음
puzzles-toWin =
    { $color ->
        [black] 흑이 먼저 두어 이기세요
       *[white] 백이 먼저 두어 이기세요
    }
puzzles-keepGoing = 맞아요. 계속하세요
puzzles-hint = { $cell }에 두면 이깁니다.
puzzles-wrong = { $cell }에 두면 못 이깁니다
puzzles-refuted =
    { $color ->
        [black] 흑이 { $cell }에 응수해 이깁니다.
       *[white] 백이 { $cell }에 응수해 이깁니다.
    }
puzzles-retry = 재도전
puzzles-solved = 정답
puzzles-why = 연결이 양쪽 변에 닿았고 어느 곳도 끊기지 않습니다.
puzzles-next = 다음 문제
puzzles-skip = 넘기기
puzzles-study = 연구판에서 열기
