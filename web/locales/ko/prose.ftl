### Machine-translated, and not yet read by a native speaker.

rules-title = 헥스 규칙
rules-lead = 번갈아 돌을 놓아 자기 두 변을 먼저 잇는 쪽이 이깁니다. 처음인가요? [입문 안내](#guide)를 읽거나 [직접 두면서 배워 보세요](/learn).
rules-sections-0-title = 판과 준비
rules-sections-0-text = 판은 육각형 칸 11×11개로 된 마름모이며 빈 채로 시작합니다. 위아래 변은 흑의 것, 좌우 변은 백의 것입니다. 귀의 칸은 그곳에서 만나는 두 변 모두에 속합니다. 칸은 열과 행으로 부르며, 왼쪽 위 a1부터 k11까지 있습니다.
rules-sections-1-title = 두는 법
rules-sections-1-text = 흑이 먼저 둡니다. 자기 차례에 아무 빈칸에나 돌 하나를 놓으며, 차례를 넘길 수는 없습니다. 한번 놓은 돌은 움직이지도 잡히지도 않습니다.
rules-sections-2-title = 승리, 그리고 무승부가 없는 이유
rules-sections-2-text = 서로 맞닿은 내 돌의 사슬이 나의 두 변을 잇는 순간 이깁니다. 육각형은 꼭짓점만 닿는 일 없이 언제나 면으로 맞닿으므로 두 사슬은 교차할 수 없고, 한쪽을 완전히 막는 벽은 그 자체로 다른 쪽의 승리 사슬입니다. 그래서 판이 가득 차면 승자는 반드시 한 명입니다.
rules-rulingsTitle = 이 사이트의 규정
rules-rulings-0 = **스왑은 없습니다.** 대회나 다른 사이트에서는 나중에 두는 사람이 첫 수를 가져갈 수 있기도 하지만 여기서는 안 됩니다. 빠른 매칭은 되도록 흑백을 번갈아 배정하고, 재대국에서는 흑백을 바꿉니다.
rules-rulings-1 = **무승부는 없으며** 제안할 수도 없습니다. 기권하거나 시간이 다 되어도 집니다.
rules-rulings-2 = **시간**은 양쪽이 한 수씩 둔 뒤부터 흐릅니다. ‘5분 + 5초’는 각자 5분에 한 수마다 5초가 더해진다는 뜻입니다.
rules-rulings-3 = **취소.** 양쪽이 한 수씩 두기 전에는 누구든 대국을 취소할 수 있습니다. 첫 수는 각자 30초 안에 두어야 하며, 초대 대국에서는 둘 다 판 앞에 온 뒤부터 셉니다. 취소된 대국은 결과가 없고 레이팅도 바뀌지 않습니다. 매칭된 대국을 거듭 취소하거나 떠나면 한동안 매칭이 중지됩니다.
rules-rulings-4 = **자리 비움.** 자리를 비워도 시간은 흐르고, 60초가 지나면 상대가 승리를 선언할 수 있습니다. 시간제한이 없는 대국에서는 자리를 비운 채 하루 동안(컴퓨터 대국은 일주일) 두지 않으면 집니다.
rules-rulings-5 = **통신 대국**은 한 수마다 1일, 3일 또는 7일을 줍니다. 그 기한만 지키면 접속하지 않아도 불이익이 없습니다. 계정마다 한 해에 휴가 15일이 있고, 레이팅은 따로 매깁니다.
rules-rulings-6 = **배려.** 랭크전이 아닌 대국에서는 무르기를 요청하거나 상대에게 시간을 줄 수 있습니다.
rules-rulings-7 = **랭크전**에는 계정이 필요합니다. 레이팅은 1500에서 시작하며 처음 20판 동안은 물음표가 붙습니다. 먼저 두는 쪽이 유리하므로 백으로 이기면 흑으로 이길 때보다 점수를 더 얻습니다.
rules-rulings-8 = **장애.** 사이트 자체에 장애가 생기면 대국이 멈추고 누구의 시간도 줄지 않습니다.
rules-rulings-9 = **서버의 판정이 최종입니다.** 착수와 시간 모두 마찬가지입니다.
guide-title = 입문 안내
guide-edges-title = 내 변 찾기
guide-edges-text = 테두리 색을 보면 각 변의 주인을 알 수 있습니다. 흑은 검은 두 변 사이를, 백은 흰 두 변 사이를 끊기지 않은 돌의 사슬로 이어야 합니다. 여기 나오는 판은 실제보다 작지만 원리는 같습니다.
guide-edges-black = 흑은 위아래 변을 잇습니다.
guide-edges-white = 백은 좌우 변을 잇습니다.
guide-touching-title = 돌이 이어지는 방식
guide-touching-text = 한 칸에는 이웃이 여섯 있습니다. 같은 색 두 돌은 칸이 맞닿아 있으면 이어진 것이고, 사슬은 몇 번이든 꺾여도 됩니다.
guide-touching-six = c3의 이웃 여섯 칸.
guide-touching-apart = 가깝지만 이어지지 않았습니다. b2와 c3은 맞닿아 있지 않습니다.
guide-gap-title = 틈 메우기
guide-gap-text = 흑에게는 양쪽 변에서 뻗은 사슬이 둘 있고, 그 사이에 빈칸이 하나 있습니다. 양쪽 모두 이 칸을 노립니다.
guide-gap-open = 승부는 c3에 달렸습니다.
guide-gap-taken = 흑이 차지하면 사슬이 하나가 되어 흑이 이깁니다.
guide-gap-lost = 백이 차지하면 흑은 A나 B로 돌아가야 합니다. 어느 쪽이든 두 수가 필요한데, 그사이에 백이 둡니다.
guide-play-title = 첫 대국 두기
guide-play-text = 이 사이트의 판은 11×11이고 언제나 흑이 먼저 둡니다. 첫 수 뒤에 흑백을 바꾸지 않으며 무승부도 없습니다. 중앙 근처에서 시작하고, 막을 때는 거리를 두세요. 사슬에 바짝 붙인 돌은 쉽게 비켜 갈 수 있습니다.
guide-play-button = 가장 쉬운 봇과 대국
about-title = 헥스 소개
about-lead = 헥스는 20세기에 태어난 연결 게임입니다. 1분이면 배울 수 있고 결코 무승부로 끝나지 않습니다.
about-sections-0-title = 두 번 발명된 게임
about-sections-0-text = 덴마크 수학자 피트 헤인과 미국 수학자 존 내시가 서로의 연구를 모른 채 각자 이 게임을 고안했습니다.
about-sections-1-title = 조용한 싸움
about-sections-1-text = 잡히는 돌은 없지만 평화로운 수도 없습니다. 상대를 완전히 막는 유일한 방법은 내 사슬을 완성하는 것이므로, 돌 하나하나가 길이자 벽입니다. 먼저 두는 쪽이 확실히 유리합니다. 흑은 그 이점을 지키려 하고 백은 빼앗으려 합니다.
about-sections-2-title = 이 사이트
about-sections-2-text = 누구나 계정 없이 바로 둘 수 있습니다. 모든 수는 화면에 보이기 전에 저장되므로, 새로 고치거나 신호가 끊기거나 사이트가 재시작되어도 대국은 그대로입니다. MIT 및 Apache 2.0 라이선스의 자유 소프트웨어여서 클럽이 직접 설치해 운영할 수 있습니다.
about-sections-3-title = 개인 정보
about-sections-3-text = 쿠키는 사용자를 기억하는 데만 씁니다. 다른 사이트에서는 아무것도 불러오지 않습니다. 누구나 대국을 관전하고 다시 볼 수 있으며, 비공개 대국도 링크가 있으면 볼 수 있습니다.
about-sections-4-title = 더 읽을거리
about-sections-4-text = 게임과 그 역사에 관한 일반 자료는 [ETH 도서관](https://library.ethz.ch/)에서 찾아보세요.
learn-title = 헥스 배우기
learn-lessons = 강의
learn-step = { $steps }강 중 { $step }강
learn-done = 완료
learn-youAre =
    { $color ->
        [black] 흑을 잡았습니다. 위아래 변을 이으세요.
       *[white] 백을 잡았습니다. 좌우 변을 이으세요.
    }
learn-hint = { $cell }에 두어 보세요.
learn-keepGoing = 좋아요. 계속하세요.
learn-found = 6칸 중 { $found }칸을 찾았습니다.
learn-notNeighbour = { $cell } 칸은 돌과 맞닿아 있지 않습니다.
learn-solved = 잘했어요!
learn-slipped = { $cell }에 두면 승리를 놓칩니다
learn-refuted =
    { $color ->
        [black] 이제 흑이 뚫을 수 있습니다. 계속 두며 확인하거나 그 수를 무르세요.
       *[white] 이제 백이 뚫을 수 있습니다. 계속 두며 확인하거나 그 수를 무르세요.
    }
learn-beaten =
    { $color ->
        [black] 흑이 위아래 변을 이었습니다. 그 수를 무르고 다른 수를 두어 보세요.
       *[white] 백이 좌우 변을 이었습니다. 그 수를 무르고 다른 수를 두어 보세요.
    }
learn-noDraw =
    { $color ->
        [black] 그래도 흑이 이겼습니다
       *[white] 그래도 백이 이겼습니다
    }
learn-takeBack = 무르기
learn-again = 처음부터
learn-next = 다음 강의
learn-parts-0 = 1부: 기초
learn-parts-1 = 2부: 전술
learn-tryAnother = 다른 칸에 두어 보세요.
learn-practise = 비슷한 문제
learn-allPuzzles = 모든 문제
learn-finish-title = 첫 대국
learn-finish-text = 이제 대국할 준비가 되었습니다. 실제 판은 11×11이고 언제나 흑이 먼저 둡니다. 중앙 근처에서 시작해 브리지로 뻗어 나가고, 막을 때는 떨어져서 막으세요. 언제든 힌트를 보거나 수를 무를 수 있습니다.
learn-finish-button = 레벨 1과 대국
learn-exercises-edges-text = 흑을 잡았으니 검은 두 변이 내 변입니다. 차례마다 돌을 하나씩 놓아 위에서 아래까지 끊기지 않은 사슬을 만드세요. 백이 방해할 것입니다.
learn-exercises-edges-moral = 이것이 게임의 전부입니다. 자기 두 변을 먼저 잇는 쪽이 이깁니다.
learn-exercises-neighbours-text = 칸이 맞닿아 있으면 돌이 이어집니다. 이 돌에 닿은 여섯 칸을 모두 찾으세요.
learn-exercises-neighbours-moral = 사슬은 돌에서 여섯 방향으로 뻗을 수 있고, 몇 번이든 꺾일 수 있습니다.
learn-exercises-gap-text = 이번에는 백을 잡고 왼쪽에서 오른쪽으로 갑니다. 내 두 사슬은 한 칸 떨어져 있고, 흑도 그 칸을 노립니다.
learn-exercises-gap-moral = 두 사슬 사이의 한 칸은 급소입니다. 먼저 차지하는 쪽이 승부를 가릅니다.
learn-exercises-bridge-text = 이웃한 빈칸 둘을 함께 가진 두 돌을 브리지라고 합니다. 백이 한 칸에 두면 나는 다른 칸에 두면 됩니다. 내 두 돌 모두와 브리지가 되는 칸을 찾고, 공격이 올 때마다 응수하세요.
learn-exercises-bridge-moral = 브리지는 끊기지 않으며, 붙여서 잇는 사슬보다 두 배 빨리 판을 건넙니다.
learn-exercises-block-text = 백을 잡았고, 흑이 아래로 내려오고 있습니다. 사슬 바로 앞의 돌은 쉽게 비켜 갈 수 있습니다. 거리를 두고 흑이 갈 길목을 막으세요.
learn-exercises-block-moral = 물러서서 막으면 상대가 어느 쪽으로 비켜도 받을 여유가 있습니다.
learn-exercises-template-text = 표시된 여덟 칸이 비어 있으면, 변에서 셋째 줄의 돌은 백이 어떻게 두어도 변에 닿습니다. 백이 방금 그 안에 두었습니다. 반대쪽으로 가서 연결을 마무리하세요.
learn-exercises-template-moral = 이런 모양을 변 템플릿이라고 합니다. 일단 만들었으면 공격받을 때까지 손을 빼도 됩니다.
learn-exercises-ladder-text = 백이 아래로 가는 길을 막았습니다. 4행을 따라 미세요. 한 수마다 변에 닿겠다고 위협하므로 백은 따라와야 합니다. 끝에서는 e4의 내 돌이 기다립니다.
learn-exercises-ladder-moral = 축만으로는 아무 데도 닿지 못합니다. 앞에서 기다리는 돌, 곧 축머리가 있어야 이깁니다.
learn-exercises-draw-text = 무승부를 만들어 보세요. 아무도 두 변을 잇지 못하게 판을 채우면 됩니다. 백도 이기지 않으려고 애쓸 것입니다.
learn-exercises-draw-moral = 다시 해 봐도 좋지만 불가능합니다. 한쪽을 완전히 막는 벽은 다른 쪽의 승리 사슬이므로, 좋은 수비는 곧 좋은 공격입니다.
learn-exercises-save--bridge-text = 둘째 줄의 돌은 표시된 두 칸으로 변과 브리지를 이룹니다. 그래서 d2와 c4의 내 돌은 양쪽 변에 닿습니다. 그런데 백이 방금 두 돌 사이의 브리지에 들어왔습니다.
learn-exercises-save--bridge-moral = 상대가 둘 때마다 그 수가 내 브리지를 건드리는지부터 살피세요.
learn-exercises-fourth--row-text = 표시된 19칸이 비어 있으면 넷째 줄인 e4의 돌도 아래 변에 닿습니다. 백이 방금 그 안에 두었습니다. 연결을 지키는 수를 찾으세요.
learn-exercises-fourth--row-moral = 공간이 넓은 쪽으로 나아가, 이미 아는 더 작은 템플릿을 찾으세요.
learn-exercises-escape-text = 4행을 따라가는 내 축에는 기다리는 돌이 없어 끝까지 밀면 집니다. 축의 앞쪽에서, e2의 내 돌과 잇겠다는 위협도 되는 칸에 두세요.
learn-exercises-escape-moral = 스스로 위협이 되는 축머리는 선수로 둘 수 있습니다. 백은 둘 중 하나만 막을 수 있습니다.
learn-exercises-double--threat-text = 아래 변에 내 사슬이 둘 있습니다. 위쪽 사슬을 둘 중 어느 쪽과도 이을 수 있는 수를 찾으세요. 백은 하나만 막을 수 있습니다.
learn-exercises-double--threat-moral = 칸이 겹치지 않는 두 위협은 한꺼번에 막을 수 없습니다. 브리지가 가장 작은 예입니다.
learn-exercises-far--block-text = 백을 잡았습니다. d4와 f4의 흑돌이 모두 아래로 향하는데, 붙여서는 막을 수 없습니다. 물러서서 둘을 함께 막는 단 한 칸을 찾으세요.
learn-exercises-far--block-moral = 잘 막는 수는 공격하는 돌에서 떨어져 있고, 내 다른 돌과 힘을 합칩니다.
