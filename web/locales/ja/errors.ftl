### Machine-translated, and not yet read by a native speaker.

malformed_json = リクエストが正しいJSONではありません。
unknown_type = この種類のメッセージには対応していません。ページを再読み込みしてください。
invalid_message = メッセージの項目が足りないか、間違っています。
message_too_large = 大きすぎて送信できません。
rate_limited =
    { $wait ->
        [null] 試行回数が多すぎます。しばらくしてからお試しください。
       *[other] 試行回数が多すぎます。{ $wait }にもう一度お試しください。
    }
too_many_connections = 接続が多すぎます。タブをいくつか閉じてください。
site_full = サイトが満員です。しばらくしてからお試しください。
not_signed_in = ログインしていません。
unavailable = データベースに接続できません。データは失われていません。少し待ってからお試しください。
unknown_game = その対局はありません。リンクが途中で切れていないか確認してください。
not_a_player = あなたはこの対局の対局者ではありません。
not_your_turn = あなたの番ではありません。
stale_move = 局面が変わったため、その手は打たれませんでした。
invalid_cell = マスは、f6のように列の文字と行の数字で指定します。
cell_off_board = そのマスは盤の外です。
cell_occupied = そのマスにはもう石があります。
game_finished = 対局は終了しています。
game_not_finished = 対局はまだ終わっていません。
too_late_to_abort = この対局はもう中止できません。投了はできます。
nothing_to_claim = 勝ちを申請できるのは、持ち時間のある対局で相手が退出したときだけです。
claim_too_early = 相手が戻るまでの猶予がまだ残っています。
not_a_bot_game = コンピューターとの対局でのみ使えます。
nothing_to_undo = 戻せる手がありません。
rematch_started = 再戦はもう始まっています。
invalid_clock = その持ち時間は選べません。
invalid_level = コンピューターのレベルは1〜8です。
account_required = アカウントが必要です。
already_playing = ほかの人と対局中です。先にその対局を終えてください。
opponent_busy = 相手は別の対局中です。終わってからお試しください。
opponent_gone = 相手はサイトを離れました。
queue_paused =
    { $wait ->
        [null] 今日は対局の中止や退出が続いたため、マッチングを一時停止しています。しばらくしてからお試しください。友だちやコンピューターとは対局できます。
       *[other] 今日は対局の中止や退出が続いたため、マッチングを一時停止しています。{ $wait }にもう一度お試しください。友だちやコンピューターとは対局できます。
    }
unknown_player = その名前のアカウントはありません。
text_too_long =
    { $most ->
        [null] 文が長すぎます。
       *[other] 文が長すぎます。{ $most }文字までです。
    }
presets_only = ゲスト、生徒、生徒の対局相手が送れるのは定型文だけです。
chat_too_fast = 送信の間隔が短すぎます。数秒お待ちください。
chat_full = このチャットはメッセージ数の上限に達しました。
muted =
    { $wait ->
        [null] モデレーターにより発言禁止になっています。しばらくしてからお試しください。
       *[other] モデレーターにより発言禁止になっています。{ $wait }にもう一度お試しください。
    }
banned =
    { $reason ->
        [null] このアカウントはモデレーターにより利用停止になっています。
       *[other] このアカウントはモデレーターにより利用停止になっています。理由：{ $reason }
    }
unknown_invite = その招待はありません。リンクが途中で切れていないか確認してください。
no_courtesies = 人とのフリー戦でのみ使えます。
takeback_asked = この局面では、すでに待ったが申し込まれています。
no_takeback_asked = 返事の必要な待ったの申し込みはありません。
enough_time = 相手の時間はこれ以上増やせません。
invite_declined = この挑戦は辞退されました。
already_challenged = この人への前回の挑戦が返事待ちか、辞退されてから1分たっていません。
blocked = どちらかが相手をブロックしています。
bot_account = ボットアカウントは、挑戦か招待でのみ対局できます。
invite_used = この招待はほかの人が承諾しました。
invite_cancelled = この招待は取り消されました。
invite_expired = この招待は期限切れです。
own_invite = これはあなた自身の招待です。リンクを友だちに送ってください。
not_your_invite = この招待は、あなたが出したものでも、あなた宛てのものでもありません。
in_live_game = 人との対局が終わるまで、エンジンの助言やエンジンとの対局は利用できません。
position_in_play = 進行中のレート戦と同じ局面のため、エンジンは使えません。
engine_busy = エンジンが混み合っています。少し待ってからお試しください。
engine_failed = この局面でエンジンにエラーが起きました。原因はサイトのログに記録されています。
no_rematch = この対局に再戦はありません。
unknown_tournament = その大会はありません。リンクが途中で切れていないか確認してください。
invalid_position = その局面はルールに反しています。
members_only = このサイトで対局やチャットができるのは会員だけです。
pupil_account = 生徒のアカウントではできません。
outside_class = 生徒はクラス外の人とは対局できません。
lobby_chat_off = 管理者がロビーチャットをオフにしています。
too_many_invites = 返事待ちの招待が多すぎます。先に1件取り消してください。
too_many_games = 終わっていない対局が多すぎます。先に1局終えてください。
too_many_watched = このページで同時に観戦している対局が多すぎます。
request_too_slow = リクエストの送信に時間がかかりすぎました。もう一度お試しください。
foreign_origin = 別のサイトからのリクエストです。プロキシ経由で公開している場合は、運営者が --public-url を設定する必要があります。
not_found = このURLには何もありません。
method_not_allowed = このURLではそのメソッドは使えません。
not_a_websocket = このURLはWebSocket接続専用です。
invalid_body = リクエストの項目が足りないか、間違っています。
invalid_query = 検索条件の値が正しくありません。
invalid_name = 名前は2〜24文字で、文字か数字で始めてください。使えるのは文字、数字、スペースと _ - . ' です。
name_taken = その名前はすでに使われています。
name_look_alike = その名前は、ほかのプレイヤーの名前に似すぎています。
name_reserved = その名前は、ゲスト、ボット、サイトの名前とまぎらわしいため使えません。別の名前にしてください。
password_too_short = パスワードは10文字以上にしてください。
password_too_long = パスワードが長すぎます。
password_too_common = そのパスワードは、ありふれているか規則的で、簡単に推測されます。
wrong_password = 名前かパスワードが違います。
wrong_code = そのコードやリンクは、間違っているか、使用済みか、期限切れです。
invalid_email = メールアドレスの形式ではありません。
mail_not_set_up = このサイトはメールを送信できません。
mail_failed = メールを送信できませんでした。アドレスを確認するか、しばらくしてからお試しください。
too_many_reports = 対応待ちの通報がすでに10件あります。
not_a_moderator = このサイトのモデレーターだけができる操作です。
moderator_exempt = モデレーターを処分できるのは管理者だけです。
too_many_contacts = フォローやブロックの人数が多すぎます。先に何人か解除してください。
cannot_become_bot = ボットにできるのは、レート戦の記録も進行中の対局もないアカウントだけです。
too_many_tokens = トークンがすでに20個あります。先に1つ無効にしてください。
unknown_push_service = このサイトは、お使いのブラウザーのプッシュサービスに対応していません。運営者が追加できます。
invalid_tournament = 大会の設定に正しくないものがあります。
too_many_tournaments = 終わっていない大会が多すぎます。先に1つ中止してください。
not_the_organiser = 大会の主催者だけができる操作です。
tournament_full = この大会は満員です。
entries_closed = この大会の参加受付は終了しました。
removed_from_tournament = 主催者により、この大会から除外されています。
too_few_players = 大会を始めるには2人以上の参加者が必要です。
wrong_tournament_state = 大会の今の段階ではできません。
unknown_puzzle = そのパズルはありません。
record_too_large = 棋譜が大きすぎます。（{ $message }）
not_a_hex_record = ヘックスの棋譜ではありません。（{ $message }）
unreadable_record = 棋譜を読み込めません。（{ $message }）
illegal_record = 棋譜がルールに反しています。（{ $message }）
not_an_admin = このサイトの管理者だけができる操作です。
last_admin = サイトには管理者が1人以上必要です。
invalid_setting = その設定は正しくありません。
unreadable_picture = 画像を読み込めないか、大きすぎます。
too_many_announcements = お知らせは5件までです。
not_a_teacher = 先生だけができる操作です。
unknown_class = そのクラスはありません。
too_many_classes = クラスが多すぎます。
class_full = 1クラスの生徒は200人までです。
unreadable_list = 名簿を読み込めません。
has_classes = 先にクラスを削除してください。
invalid_lines = 条件付きの手がルールに反しているか、多すぎます。
too_few_holidays = 今年の休暇は残り{ $left }日です。
unknown_study = その研究は存在しないか、非公開です。
not_your_study = 研究を変更できるのは所有者だけです。
study_changed = この研究は、別の場所で新しい版が保存されています。
too_many_studies = 保存した研究が多すぎます。先に1件削除してください。
