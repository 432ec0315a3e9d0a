### Machine-translated, and not yet read by a native speaker.

notice-turn = { $from } 님과의 대국에서 둘 차례입니다.
notice-ended = { $from } 님과의 대국이 끝났습니다.
notice-takeback = { $from } 님이 무르기를 요청합니다.
notice-chat = { $from } 님이 메시지를 보냈습니다.
notice-rematch = { $from } 님이 재대국을 제안합니다.
notice-challenge = { $from } 님이 대국을 신청합니다.
notice-declined = { $from } 님이 대국 신청을 거절했습니다.
notice-missed = ‘{ $name }’ 대회의 대국에 불참했습니다.
notice-cancelled = ‘{ $name }’ 대회가 취소되었습니다.
notice-tournament = ‘{ $name }’ 대회에 새 소식이 있습니다.
notice-work = 선생님이 새 과제를 내셨습니다.
notice-banned = 운영자가 계정 이용을 정지했습니다.
notice-ruling = 계정에 관한 운영자의 조치가 있습니다.
notice-stop = 이 메일을 그만 받으려면:
confirm-subject = { $site } 메일 주소 인증
confirm-text = 이 주소로 { $site }의 { $name } 계정 비밀번호를 재설정할 수 있게 하려면 하루 안에 다음 링크를 여세요:
confirm-ignore = 본인의 계정이 아니라면 이 메일을 무시하세요.
reset-subject = { $site } 비밀번호 재설정
reset-text = { $site }의 { $name } 계정에 새 비밀번호를 설정하려면 한 시간 안에 다음 링크를 여세요:
reset-ignore = 요청한 적이 없다면 무시하세요. 비밀번호는 바뀌지 않았습니다.
preview-club = 함께 헥스를 두어요.
preview-picture = 헥스 판
preview-tournament = 헥스 대회({ $clock }).
preview-players = { $black } 대 { $white }
preview-game =
    { $kind ->
        [ranked] 헥스 랭크전({ $clock }).
       *[casual] 헥스 친선전({ $clock }).
    }
preview-playing = 실시간으로 관전하세요.
preview-aborted = 취소되었습니다.
preview-won =
    { $how ->
        [connection] { $name } 님이 두 변을 이어 이겼습니다.
        [resignation] { $name } 님이 상대의 기권으로 이겼습니다.
        [timeout] { $name } 님이 시간승했습니다.
       *[abandonment] 상대가 떠나 { $name } 님이 이겼습니다.
    }
preview-invite = { $name } 님이 헥스 대국에 초대합니다
preview-seat =
    { $color ->
        [black] 흑으로 둡니다({ $clock }).
        [white] 백으로 둡니다({ $clock }).
       *[random] 흑백은 무작위입니다({ $clock }).
    }
preview-noAccount = 계정은 필요 없습니다.
preview-closed = 더 이상 유효하지 않은 초대입니다.
preview-sentences = { $first } { $second }
clock-timed = 제한 시간 { $clock }
clock-days = 한 수당 { $days }일
clock-none = 시간 무제한
