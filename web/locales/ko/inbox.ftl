### Machine-translated, and not yet read by a native speaker.

empty = 아직 알림이 없습니다. 자리를 비운 사이 끝난 대국과 그 밖의 소식이 여기에 나타납니다.
someone = 이름 없는 상대
won-connection = 두 변을 이어 { $name } 님에게 이겼습니다.
won-resignation = { $name } 님이 기권하여 이겼습니다.
won-timeout = { $name } 님의 시간이 다 되어 이겼습니다.
won-abandonment = { $name } 님이 대국을 떠나 이겼습니다.
lost-connection = { $name } 님이 두 변을 이어 졌습니다.
lost-resignation = { $name } 님에게 기권패했습니다.
lost-timeout = { $name } 님에게 시간패했습니다.
lost-abandonment = 대국을 떠나 { $name } 님에게 졌습니다.
aborted = { $name } 님과의 대국이 취소되었습니다.
ratingRose =
    { $points ->
        [0] { $ending } 레이팅은 그대로입니다.
       *[other] { $ending } 레이팅이 { $points }점 올랐습니다.
    }
ratingFell = { $ending } 레이팅이 { $points }점 내렸습니다.
takeback = { $name } 님이 무르기를 요청했습니다.
chat = { $name } 님이 대국에서 메시지를 보냈습니다.
rematch = { $name } 님이 재대국을 제안했습니다.
declined = { $name } 님이 대국 신청을 거절했습니다.
tournament-missed = ‘{ $name }’ 대회의 대국에 불참했습니다. 다시 대진에 들어가려면 대회 페이지에서 ‘복귀’를 누르세요.
tournament-removed = 주최자가 ‘{ $name }’ 대회에서 제외했습니다.
tournament-corrected = 주최자가 ‘{ $name }’ 대회에서 내 대국의 결과를 입력했습니다.
tournament-changed = ‘{ $name }’ 대회의 시작 시각이나 시간 설정이 바뀌었습니다.
tournament-cancelled = ‘{ $name }’ 대회가 취소되었습니다.
tournament-finished =
    { $place ->
        [null] ‘{ $name }’ 대회가 끝났습니다.
       *[other] ‘{ $name }’ 대회가 끝났습니다. 최종 순위는 { $place }위입니다.
    }
workSet = 선생님이 과제를 내셨습니다.
fromModerators = 운영자 알림
acknowledge = 확인
rulings-mute = 운영자의 조치로 { $until }까지 채팅할 수 없습니다.
rulings-unmute = 운영자가 채팅 금지를 풀어 다시 채팅할 수 있습니다.
rulings-rename = 운영자가 이름을 바꿨습니다. 새 이름은 { $name }입니다. 이 이름으로 로그인하세요.
rulings-ban = 운영자가 이용을 정지했습니다. 로그아웃되었고 진행 중이던 대국은 기권 처리되었습니다.
rulings-unban = 운영자가 이용 정지를 풀었습니다.
rulings-refund = 부정행위로 잃은 레이팅 { $points }점을 운영자가 돌려주었습니다.
rulings-appoint = 이 사이트의 운영자가 되었습니다.
rulings-demote = 이제 이 사이트의 운영자가 아닙니다.
rulings-other = 운영자가 내 계정에 조치를 했습니다.
because = { $ruling } 사유: { $reason }
