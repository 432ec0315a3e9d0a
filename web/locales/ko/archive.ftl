### Machine-translated, and not yet read by a native speaker.

search-title = 기보실
search-player = 대국자
search-kind = 종류
search-anyKind = 전체
search-kinds-ranked = 랭크전
search-kinds-casual = 친선전
search-kinds-bot = 봇 대국
search-kinds-tournament = 대회
search-kinds-correspondence = 통신 대국
search-since = 시작일(UTC)
search-until = 종료일(UTC)
search-rating = 양쪽 최소 레이팅
search-moves = 국면(수순으로 입력)
search-positionMeans = 수순이 다르거나 180도 돌린 국면도 찾습니다. 봇 대국은 처음 10수만 봅니다.
search-toStudy = 연구판에서 열기
search-search = 검색
search-clear = 초기화
search-games = 끝난 대국
search-download = SGF 다운로드
search-downloadMeans = 조건에 맞는 대국을 최대 5,000판까지 한 파일로
search-none = 조건에 맞는 대국이 없습니다.
search-noneYet = 최근 대국 중에는 조건에 맞는 것이 없습니다.
search-older = 이전 대국
explorer-move = 수
explorer-games = 대국
explorer-results = 흑 승, 백 승
explorer-played = { $cell }: { $games }판, 흑 { $blackWins }승, 백 { $whiteWins }승
explorer-noGames = 이 국면에서 이어진 사람 간 대국이 없습니다.
explorer-book = 엔진 포석집
explorer-bookMeans =
    { $mover ->
        [black] 실제 대국 결과가 아니라 엔진이 본 흑의 승률입니다.
       *[white] 실제 대국 결과가 아니라 엔진이 본 백의 승률입니다.
    }
explorer-mapMeans = 스왑이 없을 때 첫 수마다 엔진이 본 흑의 승률(%)입니다.
explorer-toGames = 이 국면이 나온 대국
explorer-notHere-size = 이 사이트의 대국은 11×11 판에서 두므로 다른 크기의 포석 자료는 없습니다.
explorer-notHere-swap = 이 사이트의 대국에는 스왑이 없으므로 스왑 이후의 포석 자료는 없습니다.
explorer-notHere-setup = 포석 자료는 빈 판에서 흑부터 번갈아 둔 수순만 다룹니다. 이 국면에는 배치한 돌, 패스 또는 차례에 맞지 않는 수가 있습니다.
