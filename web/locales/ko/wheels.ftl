### Machine-translated, and not yet read by a native speaker.

means = 브리지는 잇는 길이 둘인 두 돌입니다. 내 브리지를 선으로 보여 주고 공격받으면 알려 줍니다.
underAttack = 브리지가 공격받았습니다. 지킬 수 있나요?
attacked = 브리지가 공격받았습니다. { $answers }에 두어 지키세요.
offer = 도움을 줄여 볼까요?
offerMeans = 도움 없이 브리지를 { $answers }번 지켰습니다. 이제 선을 숨겨도 됩니다. 공격을 놓친 것 같으면 계속 알려 드립니다.
fade = 선 숨기기
