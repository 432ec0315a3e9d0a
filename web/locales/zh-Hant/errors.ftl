### Machine-translated, and not yet read by a native speaker.

malformed_json = 請求不是有效的 JSON。
unknown_type = 網站不認識這種訊息。請重新整理頁面。
invalid_message = 訊息缺少欄位或欄位有誤。
message_too_large = 傳送的內容太大了。
rate_limited =
    { $wait ->
        [null] 操作太頻繁，請稍後再試。
       *[other] 操作太頻繁，請{ $wait }再試。
    }
too_many_connections = 開啟的連線太多了，請先關閉一些分頁。
site_full = 網站已滿，請稍後再試。
not_signed_in = 你還沒有登入。
unavailable = 網站的資料庫暫時無法使用。資料不會遺失，請稍後再試。
unknown_game = 沒有這局棋。請檢查連結是否完整。
not_a_player = 你不是這局棋的棋手。
not_your_turn = 還沒輪到你。
stale_move = 局面已經變了，這手棋沒有生效。
invalid_cell = 座標由直行的字母和橫列的數字組成，例如 f6。
cell_off_board = 這一格不在棋盤上。
cell_occupied = 這一格已經有棋子了。
game_finished = 對局已經結束。
game_not_finished = 對局還沒有結束。
too_late_to_abort = 這局棋已經不能取消。你可以認輸。
nothing_to_claim = 只有在計時對局中對手離開時，才能要求判勝。
claim_too_early = 對手還有時間回來。
not_a_bot_game = 只有與電腦對弈時才能這樣做。
nothing_to_undo = 你沒有可以撤回的棋。
rematch_started = 下一局已經開始了。
invalid_clock = 不支援這種用時設定。
invalid_level = 電腦的等級是 1 到 8。
account_required = 需要先註冊帳號。
already_playing = 你正在與別人對弈，請先下完那一局。
opponent_busy = 對手正在下另一局棋，請等那局結束後再試。
opponent_gone = 對手已經離開本站。
queue_paused =
    { $wait ->
        [null] 你在一天內多次取消或離開對局，配對已暫停，請稍後再試。你仍可以與好友或電腦對弈。
       *[other] 你在一天內多次取消或離開對局，配對已暫停，請{ $wait }再試。你仍可以與好友或電腦對弈。
    }
unknown_player = 沒有叫這個名字的帳號。
text_too_long =
    { $most ->
        [null] 文字太長了。
       *[other] 文字太長了，最多 { $most } 個字。
    }
presets_only = 訪客、學生和學生的對手只能傳送預設用語。
chat_too_fast = 發言太快了，請等幾秒鐘。
chat_full = 這個聊天室的訊息數已達上限。
muted =
    { $wait ->
        [null] 你已被管理員禁言，請稍後再試。
       *[other] 你已被管理員禁言，請{ $wait }再試。
    }
banned =
    { $reason ->
        [null] 這個帳號已被管理員停權。
       *[other] 這個帳號已被管理員停權。原因：{ $reason }
    }
unknown_invite = 沒有這個邀請。請檢查連結是否完整。
no_courtesies = 只有與真人下的友誼賽才能這樣做。
takeback_asked = 這個局面已經請求過悔棋了。
no_takeback_asked = 沒有等待你答覆的悔棋請求。
enough_time = 不能再給對手加時了。
invite_declined = 這個挑戰已被拒絕。
already_challenged = 你上一次對這位棋友的挑戰還在等待，或剛被拒絕不到一分鐘。
blocked = 你們中有一方封鎖了對方。
bot_account = 電腦帳號只能透過挑戰或邀請對弈。
invite_used = 這個邀請已被別人接受。
invite_cancelled = 這個邀請已被取消。
invite_expired = 這個邀請已過期。
own_invite = 這是你自己的邀請，請把連結傳給好友。
not_your_invite = 這個邀請不是你發出的，也不是給你的。
in_live_game = 你與他人的對局結束之前，引擎不能提供幫助，也不能與你對弈。
position_in_play = 有一局排位賽正下到這個局面，引擎暫時不能參與。
engine_busy = 引擎正忙，請稍後再試。
engine_failed = 引擎在這個局面上出錯了。原因已記入網站紀錄檔。
no_rematch = 本局不能再來一局。
unknown_tournament = 沒有這場比賽。請檢查連結是否完整。
invalid_position = 這個局面不合規則。
members_only = 本站只有會員才能對弈和聊天。
pupil_account = 學生帳號不能這樣做。
outside_class = 學生不能與班級以外的人對弈。
lobby_chat_off = 站長已關閉大廳聊天。
too_many_invites = 你待接受的邀請太多了，請先取消一個。
too_many_games = 你未完成的對局太多了，請先結束一些。
too_many_watched = 這個頁面同時觀看的對局太多了。
request_too_slow = 請求傳送得太慢了，請重試。
foreign_origin = 請求來自其他網站。如果本站位於 Proxy 之後，架站者必須設定 --public-url。
not_found = 這個網址沒有內容。
method_not_allowed = 這個網址不支援該請求方法。
not_a_websocket = 這個網址只接受 WebSocket 連線。
invalid_body = 請求缺少欄位或欄位有誤。
invalid_query = 查詢參數有誤。
invalid_name = 名字須為 2 到 24 個字，以文字或數字開頭，只能包含文字、數字、空格和 _ - . '。
name_taken = 這個名字已被使用。
name_look_alike = 這個名字與另一位棋手的太像了。
name_reserved = 這個名字像是訪客、電腦或網站的名字，請換一個。
password_too_short = 密碼至少需要 10 個字元。
password_too_long = 密碼太長了。
password_too_common = 這個密碼太常見或太有規律，很容易被猜到。
wrong_password = 名字或密碼不正確。
wrong_code = 復原碼或連結不正確，也可能已被使用或已過期。
invalid_email = 這不是有效的電子信箱。
mail_not_set_up = 本站無法寄送郵件。
mail_failed = 郵件寄送失敗。請檢查信箱，或稍後再試。
too_many_reports = 你已有 10 則檢舉在等待處理。
not_a_moderator = 只有本站管理員才能這樣做。
moderator_exempt = 只有站長才能處理管理員。
too_many_contacts = 你追蹤和封鎖的人太多了，請先移除一些。
cannot_become_bot = 只有沒下過排位賽、也沒有進行中對局的帳號才能設為電腦。
too_many_tokens = 你已有 20 個權杖，請先撤銷一個。
unknown_push_service = 本站不支援你的瀏覽器所用的推播服務。架站者可以加入它。
invalid_tournament = 比賽的某項設定無效。
too_many_tournaments = 你未結束的比賽太多了，請先取消一場。
not_the_organiser = 只有比賽的主辦人才能這樣做。
tournament_full = 這場比賽的名額已滿。
entries_closed = 這場比賽已不再接受報名。
removed_from_tournament = 主辦人已把你移出這場比賽。
too_few_players = 至少要有兩位棋手才能開賽。
wrong_tournament_state = 比賽目前的狀態不允許這樣做。
unknown_puzzle = 沒有這一題。
record_too_large = 棋譜太大了（{ $message }）
not_a_hex_record = 這不是六貫棋的棋譜（{ $message }）
unreadable_record = 棋譜無法讀取（{ $message }）
illegal_record = 棋譜不合規則（{ $message }）
not_an_admin = 只有站長才能這樣做。
last_admin = 本站至少要有一位站長。
invalid_setting = 這項設定無效。
unreadable_picture = 圖片無法讀取，或者太大了。
too_many_announcements = 公告最多 5 則。
not_a_teacher = 只有老師才能這樣做。
unknown_class = 沒有這個班級。
too_many_classes = 你的班級太多了。
class_full = 一個班級最多 200 名學生。
unreadable_list = 名單無法讀取。
has_classes = 請先刪除你的班級。
invalid_lines = 這些條件著法不合規則，或者太多了。
too_few_holidays = 你今年只剩 { $left } 天假期。
unknown_study = 沒有這份研究，或者它沒有公開。
not_your_study = 只有作者才能修改這份研究。
study_changed = 這份研究已在別處儲存過更新的版本。
too_many_studies = 你儲存的研究太多了，請先刪除一些。
