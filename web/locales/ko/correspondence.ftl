### Machine-translated, and not yet read by a native speaker.

confirm-ask = { $cell }에 둘까요?
confirm-notSent = 아직 보내지 않았습니다.
confirm-yes = 확인
trial-start = 놓아 보기
trial-stop = 대국으로
trial-title = 놓아 보는 중
trial-undo = 되돌리기
trial-reset = 초기화
trial-save = 수순 저장
trial-saved = 저장됨
trial-play = { $cell } 착수
trial-playFirst = 착수
trial-steps-explore = 전송되지 않으며 나만 볼 수 있습니다.
trial-steps-earlier = 현재 국면이 아닙니다. 초기화하면 돌아갑니다.
trial-steps-playable = 내 차례입니다. 착수 전에는 전송되지 않습니다.
trial-steps-theirs = 상대의 수를 놓은 뒤 응수를 놓으세요.
trial-steps-answer = 이제 응수를 놓으세요.
trial-steps-savable = 저장하면 자동으로 응수합니다.
trial-steps-saved = 이 수순대로 자동 응수합니다.
trial-steps-tooLong = 수순이 너무 길어 저장할 수 없습니다.
trial-wentOn = 실전 진행: { $cells }. 초기화하면 보입니다.
lines-title = 조건부 착수
lines-button =
    { $lines ->
        [0] 조건부
       *[other] 조건부 · { $lines }
    }
lines-means = 상대가 예상한 수를 두면 정해 둔 응수가 바로 놓입니다. 이 수순은 나만 볼 수 있습니다.
lines-none = 이 대국에는 설정한 것이 없습니다.
lines-step = { $theirs }에 두면 { $answer }에 응수.
lines-add = 수순 추가
lines-remove = 삭제: { $line }
lines-removeAll = 모두 삭제
lines-saved =
    { $replaced ->
        [0] 수순을 저장했습니다.
       *[other] 수순을 저장했습니다. 응수가 다른 수순 { $replaced }개를 대체합니다.
    }
lines-full = 한 대국에 수순은 { $most }개까지입니다. 먼저 하나를 삭제하세요.
lines-fired = 상대가 { $theirs }에 두어 조건부 착수로 { $answer }에 응수했습니다.
