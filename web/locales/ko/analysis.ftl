### Machine-translated, and not yet read by a native speaker.

tabs-board = 판
tabs-notes = 메모
tabs-review = 복기
tabs-openings = 포석
notes-marks-TR = 세모
notes-marks-CR = 동그라미
notes-marks-SQ = 네모
notes-marks-MA = 가위표
notes-marks-LB = 글자
notes-unmarked = 표시 없음
notes-nextLabel = 글자
notes-comment = 해설
notes-commentOnStart = 시작 국면 해설
notes-commentOnMove = 이 수의 해설
notes-players = 대국자와 대회
notes-event = 대회
notes-date = 날짜
notes-apply = 적용
search-start = 깊이 읽기
search-stop = 중지
search-positions = 국면 { $positions }개
review-lead = 엔진이 이 수순에 따른 양쪽의 승률을 그래프로 그리고 승부처를 찾습니다.
review-nothing = 대국을 두거나 가져오면 엔진이 복기해 줍니다.
review-start = 이 수순 복기
review-startsAt = 복기는 { $move }수부터 시작합니다.
