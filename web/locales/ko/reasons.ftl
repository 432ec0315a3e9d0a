### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] { $attacker }의 돌이 내 브리지를 공격했습니다. { $key }에 두었다면 지킬 수 있었습니다.
       *[other] { $attacker }의 돌이 { $mover }의 브리지를 공격했습니다. { $key }에 두었다면 지킬 수 있었습니다.
    }
reasons-dead = { $key } 칸은 죽은 칸이었습니다. 돌을 놓아도 승패가 바뀌지 않습니다.
reasons-ladder =
    { $mover ->
        [null] 내가
       *[other] { $mover } 쪽이
    } { $key }에 두어 변을 따라 축을 밀었고, 이제 { $other ->
        [null] 나에게
       *[other] { $other }에게
    } 필승 수순이 있습니다.
reasons-threat =
    { $other ->
        [null] 내 승리 위협을 막을 수 있는 곳은 { $cells }뿐이었습니다.
       *[other] { $other }의 승리 위협을 막을 수 있는 곳은 { $cells }뿐이었습니다.
    }
reasons-win =
    { $mover ->
        [null] { $key }에 두었다면 반드시 이길 수 있었습니다.
       *[other] { $key }에 두었다면 { $mover }의 필승이었습니다.
    }
reasons-edge =
    { $mover ->
        [null] { $key }에 두었다면 { $stones }에 있는 내 돌이 변에 안전하게 이어졌습니다.
       *[other] { $key }에 두었다면 { $stones }에 있는 { $mover }의 돌이 변에 안전하게 이어졌습니다.
    }
reasons-link =
    { $mover ->
        [null] { $key }에 두었다면 { $stones }에 있는 내 돌이 서로 안전하게 이어졌습니다.
       *[other] { $key }에 두었다면 { $stones }에 있는 { $mover }의 돌이 서로 안전하게 이어졌습니다.
    }
reasons-loss =
    { $other ->
        [null] { $played } 이후 나에게 { $key }부터 시작하는 필승 수순이 있습니다.
       *[other] { $played } 이후 { $other }에게 { $key }부터 시작하는 필승 수순이 있습니다.
    }
reasons-their_edge =
    { $other ->
        [null] { $played } 이후 내가 { $key }에 두면 { $stones }의 돌을 변에 안전하게 이을 수 있습니다.
       *[other] { $played } 이후 { $other } 쪽이 { $key }에 두면 { $stones }의 돌을 변에 안전하게 이을 수 있습니다.
    }
reasons-their_link =
    { $other ->
        [null] { $played } 이후 내가 { $key }에 두면 { $stones }의 돌을 서로 안전하게 이을 수 있습니다.
       *[other] { $played } 이후 { $other } 쪽이 { $key }에 두면 { $stones }의 돌을 서로 안전하게 이을 수 있습니다.
    }
judgement = 엔진은 { $better } 자리를 더 좋게 봅니다. 엔진의 판단일 뿐, 간단히 보여 줄 이유는 없습니다.
ask = 더 좋은 수를 찾을 수 있나요?
youPlayed = 실전에서는 { $cell }에 두었습니다. 다른 칸을 고르세요.
missed = 엔진은 { $cell } 자리를 고르지 않았습니다. 다른 칸에 두어 보세요.
showMe = 정답 보기
found = 맞아요, { $cell }!
cost =
    { $mover ->
        [null] { $cell }에 두어 내 승률이 { $from }%에서 { $to }%로 떨어졌습니다.
       *[other] { $cell }에 두어 { $mover }의 승률이 { $from }%에서 { $to }%로 떨어졌습니다.
    }
chances =
    { $who ->
        [null] 지금 내 승률은 { $percent }%입니다.
       *[other] 지금 { $who }의 승률은 { $percent }%입니다.
    }
best =
    { $who ->
        [null] 엔진이 나에게 권하는 수는 { $cell }입니다.
       *[other] 엔진이 { $who }에게 권하는 수는 { $cell }입니다.
    }
legend-played = 실전: { $cell }
legend-better = 더 좋은 수: { $cell }
legend-reply = 응수: { $cell }
legend-needed = 연결에 필요한 공간
neverAhead =
    { $who ->
        [null] 이 대국에서는 한 번도 앞서지 못했습니다.
       *[other] 이 대국에서 { $who } 쪽은 한 번도 앞서지 못했습니다.
    }
slipped =
    { $who ->
        [null] 뚜렷한 패착 없이 우세를 조금씩 잃었습니다.
       *[other] 뚜렷한 패착 없이 { $who }의 우세가 조금씩 사라졌습니다.
    }
notBehind =
    { $who ->
        [null] 대국이 끝났을 때 불리하지 않았습니다.
       *[other] 대국이 끝났을 때 { $who } 쪽은 불리하지 않았습니다.
    }
chartKey = 어두운 부분은 흑의 승률, 밝은 부분은 백의 승률입니다.
nextMistake = 다음 실수
puzzles = 이 대국에서 나온 문제
puzzlesMean = 이 대국에 필승 수순이 있었습니다. 끝까지 둘 수 있나요?
puzzle = { $move }수부터 이기기
