### Machine-translated, and not yet read by a native speaker.

hex = 헥스
stone = 돌
cell = 칸
edge = 변
chain = 사슬
bridge = 브리지
ladder = 축
escape = 축머리
edgeTemplate = 변 템플릿
doubleThreat = 이중 위협
ranked = 랭크전
casual = 친선전
rating = 레이팅
correspondence = 통신 대국
review = 복기
study = 연구
puzzle = 문제
matchMe = 맞수
takeback = 무르기
bye = 부전승
admin = 관리자
moderator = 운영자
