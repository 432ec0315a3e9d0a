### Machine-translated, and not yet read by a native speaker.

settings-auto = 자동
settings-language = 언어
settings-theme = 테마
settings-themes-light = 밝게
settings-themes-dark = 어둡게
settings-board = 판
settings-boards-wood = 나무
settings-boards-contrast = 고대비
settings-orientation = 판 모양
settings-orientations-flat = 가로형
settings-orientations-diamond = 마름모형
settings-coordinates = 좌표 표시
settings-rings = 한 겹 걸러 음영 표시
settings-machineTranslated = { $language } (기계 번역)
settings-unreviewed = 아직 원어민이 검토하지 않은 번역입니다.
settings-dots = 귀에서 넷째 칸에 화점 표시
settings-confirm = 한 번 더 눌러 착수 확인
settings-confirms-touch = 터치할 때
settings-confirms-always = 항상
settings-confirms-never = 안 함
settings-confirmCorrespondence = 통신 대국에서 착수 확인
settings-premoves = 내 차례 전에 수 예약
