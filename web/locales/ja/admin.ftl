### Machine-translated, and not yet read by a native speaker.

sections-settings = 設定
sections-announcements = お知らせ
sections-access = 対局できる人
sections-members = 会員
sections-overview = 概要
sections-log = ログ

claim-title = このサイトをあなたのクラブのものに
claim-accountFirst = このリンクでサイトの管理者になれます。まずアカウントが必要です。
claim-done = このサイトの管理者になりました。
claim-spent = このリンクはもう使えません。すでに管理者がいる可能性があります。

settings-club = クラブ
settings-look = 色と言語
settings-fields-name = クラブ名
settings-fields-welcome = あいさつ文
settings-fields-contact = 連絡先
settings-fields-house_rules = クラブの決まり
settings-fields-accent = アクセントカラー
settings-fields-language = 既定の言語
settings-fields-lobby_chat = ロビーチャット
settings-fields-leaderboard = ランキングの掲載条件
settings-hints-name = ヘッダー、メール、リンクのプレビューに表示されます。
settings-hints-welcome = ホームページに載せる1〜2行の文です。
settings-hints-contact = メールアドレスなどの連絡方法です。
settings-hints-house_rules = 連絡先とともに「クラブ紹介」に表示されます。
settings-hints-accent = ボタンとリンクの色です。読みにくい場所では明るさが調整されます。
settings-hints-language = ブラウザーの言語にサイトが対応していない訪問者に使います。
settings-hints-lobby_chat = アカウントのある全員が使える、ホームページのチャットです。生徒には表示されません。
settings-flagWins = 起動時の --site-name が優先されています。ここで名前を決めるには、このフラグなしで起動してください。
settings-ownAccent = 標準の緑を使用
settings-save = 保存
settings-saved = 保存しました。全員に反映されています。
settings-check = 「{ $label }」が長すぎるか、使えない文字を含んでいます。

threshold-means = ランキングに載るための条件です。小さなクラブでは「5人と20局」より少なくしてもよいでしょう。
threshold-games = レート戦の局数
threshold-opponents = 相手の人数
threshold-save = 条件を設定
threshold-tooManyOpponents = 相手の人数は局数より多くできません。

logo-title = ロゴ
logo-current = 現在のロゴ
logo-choose = 画像を選択
logo-remove = 削除
logo-hint = ここにドロップもできます。正方形の画像が最適です。インストールしたアプリのアイコンにもなります。

announcements-add = 新しいお知らせ
announcements-text = 本文
announcements-hint = ホームページに表示されます。300文字までです。
announcements-lastDay = 掲載最終日
announcements-post = 掲載
announcements-posted = ホームページに掲載しました。
announcements-showing = 掲載中
announcements-until = { $date }まで
announcements-end = 掲載終了

access-choices-open = 誰でも
access-choices-accounts = 登録者のみ
access-choices-members = 会員のみ
access-hints-open = ゲストも登録なしで対局できます。
access-hints-accounts = 登録した人なら誰でも対局できます。
access-hints-members = 入会コードを持つ人と、あなたが認めた人です。先生と生徒はいつでも対局できます。
access-anyoneWatches = 観戦、レッスン、パズルは引き続き誰でも利用できます。
access-handOut = このコードか、コード入りのリンクを会員に渡してください。
access-replace = コードを再発行
access-reallyReplace = コードを変更
access-replaceMeans = 古いコードとそのリンクは使えなくなります。入会済みの人は会員のままです。

members-search = 名前で検索
members-total = アカウント{ $accounts }件（生徒を除く）
members-roles-admin = 管理者
members-roles-moderator = モデレーター
members-roles-teacher = 先生
members-roles-member = 会員
members-hints-admin = サイトを運営し、ここでのすべての操作ができます。
members-hints-moderator = 通報を読み、発言禁止や利用停止にできます。
members-hints-teacher = クラスと生徒のアカウントを作れます。
members-hints-member = サイトが会員限定のときも対局できます。
members-classesPass = この人のクラスがあれば、あなたに引き継がれます。
members-banned = 利用停止中
members-joined = 登録：{ $date }
members-seen = 最終アクセス：{ $date }
members-edit = 編集
members-editWhom = { $name }を編集
members-lockedOut = ログインできない場合
members-makeCode = 復旧コードを発行
members-codeMeans = このコードかリンクは、{ $name }本人にだけ渡してください。1日以内に1回、パスワードを再設定できます。

activity-title = 過去{ $days }日間
activity-measures-games = 人どうしの対局
activity-measures-bot_games = ボットとの対局
activity-measures-players = 1日の最多対局者数
activity-measures-sign_ups = 新規アカウント
activity-peak = 最高：{ $most }（{ $day }）
activity-nothing = まだありません

health-title = サイトの状態
health-running =
    { $servers ->
        [1] サイトは正常に動いています。
       *[other] { $servers }台のサーバーがすべて動いています。
    }
health-nodesAway = サーバー{ $servers }台のうち{ $away }台に接続できません。サーバーの担当者に知らせてください。
health-botsQuick = ボットは遅れなく動いています。
health-botsSlow = 現在ボットが遅れています。{ $moves }手が処理待ちです。
health-backup = { $date }にバックアップがダウンロードされました。
health-oldBackup = 最後のバックアップは{ $date }です。そろそろ新しくダウンロードしてください。
health-noBackup = ここではまだバックアップがダウンロードされていません。
health-https = サイトには安全な（HTTPS）アドレスがあります。
health-noHttps = 安全な（HTTPS）アドレスがないため、スマートフォンでのインストールや通知の受信ができません。
health-mail = サイトからメールを送信できます。
health-noMail = サイトはメールを送信しません。パスワードを忘れた人には、「会員」で復旧コードを発行してください。
health-facts = バージョン{ $version } · データ{ $megabytes } MB

backup-title = バックアップ
backup-means = すべてのアカウントと対局を1つのファイルにまとめます。生徒の本名などの個人情報を含むので、安全に保管してください。
backup-download = バックアップを保存
backup-done = バックアップをダウンロードフォルダーに保存しました。

advantage-title = 先手の価値
advantage-record = レート戦{ $games }局のうち、黒が{ $wins }勝しています。
advantage-fitted = ここから、先手の価値はレートで{ $points }点（誤差±{ $margin }）と推定されます。
advantage-tooFew = このクラブでの値を求めるには、黒と白の両方の勝ちを含むレート戦が30局必要です。
advantage-inUse = 現在のレート計算では{ $points }点として扱っています。

log-title = 管理者の操作履歴
log-operator = コマンドラインから
log-comma = 、
log-actions-claim = 最初の管理者になりました
log-actions-settings = 変更：{ $what }
log-actions-logo = ロゴを設定しました
log-actions-remove_logo = ロゴを削除しました
log-actions-join_code = 入会コードを再発行しました
log-actions-announce = お知らせ「{ $text }」を掲載しました
log-actions-end_announcement =
    { $text ->
        [null] お知らせの掲載を終了しました
       *[other] お知らせ「{ $text }」の掲載を終了しました
    }
log-actions-grant = { $whom }に役割を付与しました：{ $roles }
log-actions-revoke = { $whom }の役割を解除しました：{ $roles }
log-actions-recovery_code = { $whom }の復旧コードを発行しました
log-actions-backup = バックアップをダウンロードしました
