### Machine-translated, and not yet read by a native speaker.

malformed_json = 请求不是有效的 JSON。
unknown_type = 网站不认识这种消息。请刷新页面。
invalid_message = 消息缺少字段或字段有误。
message_too_large = 发送的内容太大了。
rate_limited =
    { $wait ->
        [null] 操作太频繁，请稍后再试。
       *[other] 操作太频繁，请{ $wait }再试。
    }
too_many_connections = 打开的连接太多了，请先关闭一些标签页。
site_full = 网站已满，请稍后再试。
not_signed_in = 你还没有登录。
unavailable = 网站的数据库暂时不可用。数据不会丢失，请稍后再试。
unknown_game = 没有这局棋。请检查链接是否完整。
not_a_player = 你不是这局棋的棋手。
not_your_turn = 还没轮到你。
stale_move = 局面已经变了，这手棋没有生效。
invalid_cell = 坐标由列字母和行号组成，例如 f6。
cell_off_board = 这一格不在棋盘上。
cell_occupied = 这一格已经有棋子了。
game_finished = 对局已经结束。
game_not_finished = 对局还没有结束。
too_late_to_abort = 这局棋已不能取消。你可以认输。
nothing_to_claim = 只有在计时对局中对手离开时，才能要求判胜。
claim_too_early = 对手还有时间回来。
not_a_bot_game = 只有与电脑对弈时才能这样做。
nothing_to_undo = 你没有可以撤回的棋。
rematch_started = 下一局已经开始了。
invalid_clock = 不支持这种用时设置。
invalid_level = 电脑的等级是 1 到 8。
account_required = 需要先注册账号。
already_playing = 你正在与别人对弈，请先下完那一局。
opponent_busy = 对手正在下另一局棋，请等那局结束后再试。
opponent_gone = 对手已经离开本站。
queue_paused =
    { $wait ->
        [null] 你在一天内多次取消或离开对局，匹配已暂停，请稍后再试。你仍可以与好友或电脑对弈。
       *[other] 你在一天内多次取消或离开对局，匹配已暂停，请{ $wait }再试。你仍可以与好友或电脑对弈。
    }
unknown_player = 没有叫这个名字的账号。
text_too_long =
    { $most ->
        [null] 文字太长了。
       *[other] 文字太长了，最多 { $most } 个字。
    }
presets_only = 游客、学生和学生的对手只能发送预设短语。
chat_too_fast = 发言太快了，请等几秒钟。
chat_full = 这个聊天室的消息数已达上限。
muted =
    { $wait ->
        [null] 你已被管理员禁言，请稍后再试。
       *[other] 你已被管理员禁言，请{ $wait }再试。
    }
banned =
    { $reason ->
        [null] 这个账号已被管理员封禁。
       *[other] 这个账号已被管理员封禁。原因：{ $reason }
    }
unknown_invite = 没有这个邀请。请检查链接是否完整。
no_courtesies = 只有与他人的非排位对局才能这样做。
takeback_asked = 这个局面已经请求过悔棋了。
no_takeback_asked = 没有等待你答复的悔棋请求。
enough_time = 不能再给对手加时了。
invite_declined = 这个挑战已被拒绝。
already_challenged = 你上一次对这位棋友的挑战还在等待，或刚被拒绝不到一分钟。
blocked = 你们中有一方屏蔽了对方。
bot_account = 电脑账号只能通过挑战或邀请对弈。
invite_used = 这个邀请已被别人接受。
invite_cancelled = 这个邀请已被取消。
invite_expired = 这个邀请已过期。
own_invite = 这是你自己的邀请，请把链接发给好友。
not_your_invite = 这个邀请不是你发出的，也不是发给你的。
in_live_game = 你与他人的对局结束之前，引擎不能提供帮助，也不能与你对弈。
position_in_play = 有一局排位赛正下到这个局面，引擎暂时不能参与。
engine_busy = 引擎正忙，请稍后再试。
engine_failed = 引擎在这个局面上出错了。原因已记入网站日志。
no_rematch = 本局不能再来一局。
unknown_tournament = 没有这场比赛。请检查链接是否完整。
invalid_position = 这个局面不合规则。
members_only = 本站只有会员才能对弈和聊天。
pupil_account = 学生账号不能这样做。
outside_class = 学生不能与班级以外的人对弈。
lobby_chat_off = 站长已关闭大厅聊天。
too_many_invites = 你待接受的邀请太多了，请先取消一些。
too_many_games = 你未完成的对局太多了，请先结束一些。
too_many_watched = 这个页面同时观看的对局太多了。
request_too_slow = 请求发送得太慢了，请重试。
foreign_origin = 请求来自其他网站。如果本站使用了代理，站长需要设置 --public-url。
not_found = 这个地址没有内容。
method_not_allowed = 这个地址不支持该请求方法。
not_a_websocket = 这个地址只接受 WebSocket 连接。
invalid_body = 请求缺少字段或字段有误。
invalid_query = 查询参数有误。
invalid_name = 名字须为 2 到 24 个字，以文字或数字开头，只能包含文字、数字、空格和 _ - . '。
name_taken = 这个名字已被使用。
name_look_alike = 这个名字与另一位棋手的太像了。
name_reserved = 这个名字像是游客、电脑或网站的名字，请换一个。
password_too_short = 密码至少需要 10 个字符。
password_too_long = 密码太长了。
password_too_common = 这个密码太常见或太有规律，很容易被猜到。
wrong_password = 名字或密码不正确。
wrong_code = 恢复码或链接不正确，也可能已被使用或已过期。
invalid_email = 这不是有效的邮箱地址。
mail_not_set_up = 本站没有开通邮件功能。
mail_failed = 邮件发送失败。请检查地址，或稍后再试。
too_many_reports = 你已有 10 条举报在等待处理。
not_a_moderator = 只有本站管理员才能这样做。
moderator_exempt = 只有站长才能处理管理员。
too_many_contacts = 你关注和屏蔽的人太多了，请先移除一些。
cannot_become_bot = 只有没下过排位赛、也没有进行中对局的账号才能设为电脑。
too_many_tokens = 你已有 20 个令牌，请先撤销一个。
unknown_push_service = 本站不向你的浏览器所用的推送服务发送消息，站长可以添加它。
invalid_tournament = 比赛的某项设置无效。
too_many_tournaments = 你未结束的比赛太多了，请先取消一场。
not_the_organiser = 只有比赛的组织者才能这样做。
tournament_full = 这场比赛的名额已满。
entries_closed = 这场比赛已不再接受报名。
removed_from_tournament = 组织者已把你移出这场比赛。
too_few_players = 至少要有两位棋手才能开赛。
wrong_tournament_state = 比赛目前的状态不允许这样做。
unknown_puzzle = 没有这道题。
record_too_large = 棋谱太大了（{ $message }）
not_a_hex_record = 这不是六贯棋的棋谱（{ $message }）
unreadable_record = 棋谱无法识别（{ $message }）
illegal_record = 棋谱不合规则（{ $message }）
not_an_admin = 只有站长才能这样做。
last_admin = 本站至少要有一位站长。
invalid_setting = 这项设置无效。
unreadable_picture = 图片无法识别，或者太大了。
too_many_announcements = 公告最多 5 条。
not_a_teacher = 只有老师才能这样做。
unknown_class = 没有这个班级。
too_many_classes = 你的班级太多了。
class_full = 一个班级最多 200 名学生。
unreadable_list = 名单无法识别。
has_classes = 请先删除你的班级。
invalid_lines = 这些条件着法不合规则，或者太多了。
too_few_holidays = 你今年只剩 { $left } 天假期。
unknown_study = 没有这份研究，或者它没有公开。
not_your_study = 只有作者才能修改这份研究。
study_changed = 这份研究已在别处保存过更新的版本。
too_many_studies = 你保存的研究太多了，请先删除一些。
