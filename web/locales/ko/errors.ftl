### Machine-translated, and not yet read by a native speaker.

malformed_json = 요청이 올바른 JSON이 아닙니다.
unknown_type = 사이트가 모르는 종류의 메시지입니다. 페이지를 새로 고치세요.
invalid_message = 메시지에 빠졌거나 잘못된 필드가 있습니다.
message_too_large = 너무 커서 보낼 수 없습니다.
rate_limited =
    { $wait ->
        [null] 시도가 너무 많습니다. 나중에 다시 시도하세요.
       *[other] 시도가 너무 많습니다. { $wait } 다시 시도하세요.
    }
too_many_connections = 연결이 너무 많습니다. 먼저 탭을 몇 개 닫으세요.
site_full = 사이트 정원이 찼습니다. 나중에 다시 시도하세요.
not_signed_in = 로그인하지 않았습니다.
unavailable = 데이터베이스에 연결할 수 없습니다. 데이터는 안전합니다. 잠시 후 다시 시도하세요.
unknown_game = 없는 대국입니다. 링크가 잘리지 않았는지 확인하세요.
not_a_player = 이 대국의 대국자가 아닙니다.
not_your_turn = 내 차례가 아닙니다.
stale_move = 국면이 바뀌어 그 수는 놓이지 않았습니다.
invalid_cell = 칸은 f6처럼 열 문자와 행 번호로 씁니다.
cell_off_board = 판 밖의 칸입니다.
cell_occupied = 이미 돌이 있는 칸입니다.
game_finished = 대국이 끝났습니다.
game_not_finished = 대국이 아직 끝나지 않았습니다.
too_late_to_abort = 이제 대국을 취소할 수 없습니다. 기권은 할 수 있습니다.
nothing_to_claim = 시간제한이 있는 대국에서 상대가 나갔을 때만 승리를 선언할 수 있습니다.
claim_too_early = 상대가 돌아올 시간이 아직 남았습니다.
not_a_bot_game = 컴퓨터와의 대국에서만 할 수 있습니다.
nothing_to_undo = 무를 수 있는 수가 없습니다.
rematch_started = 재대국이 이미 시작되었습니다.
invalid_clock = 선택할 수 없는 시간 설정입니다.
invalid_level = 컴퓨터 레벨은 1~8입니다.
account_required = 계정이 필요합니다.
already_playing = 다른 사람과 대국 중입니다. 먼저 그 대국을 마치세요.
opponent_busy = 상대가 다른 대국 중입니다. 끝난 뒤에 다시 시도하세요.
opponent_gone = 상대가 사이트를 떠났습니다.
queue_paused =
    { $wait ->
        [null] 오늘 대국을 여러 번 취소하거나 나가서 매칭이 일시 중지되었습니다. 나중에 다시 시도하세요. 친구나 컴퓨터와는 둘 수 있습니다.
       *[other] 오늘 대국을 여러 번 취소하거나 나가서 매칭이 일시 중지되었습니다. { $wait } 다시 시도하세요. 친구나 컴퓨터와는 둘 수 있습니다.
    }
unknown_player = 그런 이름의 계정이 없습니다.
text_too_long =
    { $most ->
        [null] 글이 너무 깁니다.
       *[other] 글이 너무 깁니다. { $most }자까지 쓸 수 있습니다.
    }
presets_only = 게스트, 학생, 학생의 상대는 정해진 문구만 보낼 수 있습니다.
chat_too_fast = 너무 빨리 쓰고 있습니다. 몇 초 기다리세요.
chat_full = 이 채팅은 메시지 한도에 도달했습니다.
muted =
    { $wait ->
        [null] 운영자가 채팅을 금지했습니다. 나중에 다시 시도하세요.
       *[other] 운영자가 채팅을 금지했습니다. { $wait } 다시 시도하세요.
    }
banned =
    { $reason ->
        [null] 운영자가 이 계정의 이용을 정지했습니다.
       *[other] 운영자가 이 계정의 이용을 정지했습니다. 사유: { $reason }
    }
unknown_invite = 없는 초대입니다. 링크가 잘리지 않았는지 확인하세요.
no_courtesies = 사람과 두는 친선전에서만 할 수 있습니다.
takeback_asked = 이 국면에서는 이미 무르기를 요청했습니다.
no_takeback_asked = 답할 무르기 요청이 없습니다.
enough_time = 상대에게 시간을 더 줄 수 없습니다.
invite_declined = 거절된 대국 신청입니다.
already_challenged = 이 사람에게 보낸 신청이 아직 대기 중이거나, 거절된 지 1분이 안 되었습니다.
blocked = 둘 중 한 명이 상대를 차단했습니다.
bot_account = 봇 계정은 대국 신청이나 초대로만 둡니다.
invite_used = 다른 사람이 이 초대를 수락했습니다.
invite_cancelled = 취소된 초대입니다.
invite_expired = 만료된 초대입니다.
own_invite = 내가 만든 초대입니다. 링크를 친구에게 보내세요.
not_your_invite = 내가 보내거나 받은 초대가 아닙니다.
in_live_game = 사람과의 대국이 끝날 때까지 엔진의 도움을 받거나 엔진과 둘 수 없습니다.
position_in_play = 지금 이 국면으로 랭크전이 진행 중이어서 엔진을 쓸 수 없습니다.
engine_busy = 엔진이 바쁩니다. 잠시 후 다시 시도하세요.
engine_failed = 이 국면에서 엔진 오류가 났습니다. 원인은 사이트 로그에 있습니다.
no_rematch = 이 대국은 재대국이 없습니다.
unknown_tournament = 없는 대회입니다. 링크가 잘리지 않았는지 확인하세요.
invalid_position = 규칙에 어긋나는 국면입니다.
members_only = 이 사이트에서는 회원만 대국하고 채팅할 수 있습니다.
pupil_account = 학생 계정으로는 할 수 없습니다.
outside_class = 학생은 학급 밖 사람과 둘 수 없습니다.
lobby_chat_off = 관리자가 로비 채팅을 껐습니다.
too_many_invites = 대기 중인 초대가 너무 많습니다. 먼저 하나를 취소하세요.
too_many_games = 끝나지 않은 대국이 너무 많습니다. 먼저 하나를 마치세요.
too_many_watched = 이 페이지에서 동시에 관전하는 대국이 너무 많습니다.
request_too_slow = 요청 전송이 너무 느렸습니다. 다시 시도하세요.
foreign_origin = 다른 사이트에서 온 요청입니다. 프록시를 쓰는 사이트라면 서버 담당자가 --public-url 옵션을 설정해야 합니다.
not_found = 이 주소에는 아무것도 없습니다.
method_not_allowed = 이 주소에서 받지 않는 메서드입니다.
not_a_websocket = 이 주소는 WebSocket 연결만 받습니다.
invalid_body = 요청에 빠졌거나 잘못된 필드가 있습니다.
invalid_query = 검색 조건에 잘못된 값이 있습니다.
invalid_name = 이름은 2~24자이며 문자나 숫자로 시작해야 합니다. 문자, 숫자, 공백과 _ - . ' 기호를 쓸 수 있습니다.
name_taken = 이미 쓰이는 이름입니다.
name_look_alike = 다른 사람의 이름과 너무 비슷합니다.
name_reserved = 게스트, 봇 또는 사이트의 이름처럼 보입니다. 다른 이름을 고르세요.
password_too_short = 비밀번호는 10자 이상이어야 합니다.
password_too_long = 비밀번호가 너무 깁니다.
password_too_common = 너무 흔하거나 규칙적이어서 추측하기 쉬운 비밀번호입니다.
wrong_password = 이름이나 비밀번호가 틀렸습니다.
wrong_code = 코드나 링크가 틀렸거나, 이미 쓰였거나, 만료되었습니다.
invalid_email = 올바른 메일 주소가 아닙니다.
mail_not_set_up = 이 사이트는 메일을 보낼 수 없습니다.
mail_failed = 메일을 보내지 못했습니다. 주소를 확인하거나 나중에 다시 시도하세요.
too_many_reports = 처리를 기다리는 신고가 이미 10건 있습니다.
not_a_moderator = 이 사이트의 운영자만 할 수 있습니다.
moderator_exempt = 운영자에 대한 조치는 관리자만 할 수 있습니다.
too_many_contacts = 팔로우하거나 차단한 사람이 너무 많습니다. 먼저 일부를 정리하세요.
cannot_become_bot = 랭크전 기록과 진행 중인 대국이 없는 계정만 봇이 될 수 있습니다.
too_many_tokens = 토큰이 이미 20개 있습니다. 먼저 하나를 폐기하세요.
unknown_push_service = 이 사이트는 이 브라우저의 푸시 서비스로 알림을 보내지 않습니다. 서버 담당자가 추가할 수 있습니다.
invalid_tournament = 대회 설정 중 올바르지 않은 것이 있습니다.
too_many_tournaments = 끝나지 않은 대회가 너무 많습니다. 먼저 하나를 취소하세요.
not_the_organiser = 대회 주최자만 할 수 있습니다.
tournament_full = 대회 정원이 찼습니다.
entries_closed = 참가 신청이 마감된 대회입니다.
removed_from_tournament = 주최자가 이 대회에서 제외했습니다.
too_few_players = 대회를 시작하려면 두 명 이상이 필요합니다.
wrong_tournament_state = 대회의 현재 단계에서는 할 수 없습니다.
unknown_puzzle = 없는 문제입니다.
record_too_large = 기보가 너무 큽니다. ({ $message })
not_a_hex_record = 헥스 기보가 아닙니다. ({ $message })
unreadable_record = 기보를 읽을 수 없습니다. ({ $message })
illegal_record = 규칙에 어긋나는 기보입니다. ({ $message })
not_an_admin = 이 사이트의 관리자만 할 수 있습니다.
last_admin = 사이트에는 관리자가 한 명 이상 있어야 합니다.
invalid_setting = 올바르지 않은 설정입니다.
unreadable_picture = 이미지를 읽을 수 없거나 너무 큽니다.
too_many_announcements = 공지는 5개까지 올릴 수 있습니다.
not_a_teacher = 선생님만 할 수 있습니다.
unknown_class = 없는 학급입니다.
too_many_classes = 학급이 너무 많습니다.
class_full = 한 학급의 학생은 200명까지입니다.
unreadable_list = 명단을 읽을 수 없습니다.
has_classes = 먼저 학급을 삭제하세요.
invalid_lines = 조건부 착수가 규칙에 어긋나거나 너무 많습니다.
too_few_holidays = 올해 남은 휴가는 { $left }일입니다.
unknown_study = 없거나 비공개인 연구입니다.
not_your_study = 연구는 소유자만 바꿀 수 있습니다.
study_changed = 이 연구의 새 버전이 다른 곳에서 저장되었습니다.
too_many_studies = 저장한 연구가 너무 많습니다. 먼저 하나를 삭제하세요.
