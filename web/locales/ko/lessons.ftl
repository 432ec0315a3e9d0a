### Machine-translated, and not yet read by a native speaker.

edges = 나의 두 변
neighbours = 이웃한 여섯 칸
gap = 두 사슬 잇기
bridge = 브리지
block = 떨어져서 막기
template = 변 템플릿
ladder = 축
draw = 무승부가 없는 이유
save--bridge = 브리지 지키기
fourth--row = 넷째 줄
escape = 축머리 만들기
double--threat = 이중 위협
far--block = 한 수로 두 길 막기
