### Machine-translated, and not yet read by a native speaker.

formats-swiss = スイス式
formats-round_robin = 総当たり
formats-knockout = 勝ち残り
formats-arena = アリーナ

formatHints-swiss = 成績の近い新しい相手と、数回戦を行います。
formatHints-round_robin = 全員が全員と対局します。少人数に向いています。
formatHints-knockout = 最後の1人になるまで、勝った人が次の回戦に進みます。
formatHints-arena = 決められた時間内は、終局するとすぐに次の相手が決まります。

players = { $players }人
points = { $points }点
place = { $place }位
placeOf = { $entrants }人中{ $place }位
round = { $round }回戦
roundOf = { $round }回戦（全{ $rounds }回戦）

lastRounds-0 = 決勝
lastRounds-1 = 準決勝
lastRounds-2 = 準々決勝

allAtOnce = あなたの対局はすべて同時に進行しています。
allRounds = 全回戦
opening = 黒の初手は抽選で{ $cell }です。
bye = 抜け番
status = 状況
notFound = 大会が見つかりません
seeAll = 大会一覧へ
back = 大会ページへ
successor = 来週の大会
podium = 入賞者
andMore = ほか{ $players }人
profile = プロフィール
trophies = トロフィー
streakMeans = 次に勝つと得点が2倍です
latestGames = 最近の対局です。順位表で名前を押すと、その人の全対局を見られます。
marks = 1 勝ち · 0 負け · + 不戦勝 · − 不戦敗 · … 未定。得点には抜け番の分も含みます。
noChat = まだメッセージはありません。

list-organise = 主催
list-empty = 大会の予定はありません。クラブの大会は1分で作れます。
list-running = 開催中
list-next = 開催予定
list-finished = 終了
list-weekly = 毎週
list-byLink = リンク限定

form-title = 大会の主催
form-needsAccount = 主催にはアカウントが必要です。名前とパスワードだけで作れます。
form-fields-name = 大会名
form-fields-format = 形式
form-fields-clock = 持ち時間
form-fields-ranked = レート戦
form-fields-starts_at_ms = 開始
form-fields-rounds = 回戦数
form-fields-minutes = 開催時間
form-fields-double = 先後2局制
form-fields-drawn_opening = 初手を抽選
form-fields-pause_seconds = 回戦間の休憩
form-fields-grace_seconds = 遅刻の猶予
form-fields-public = 公開
form-fields-guests = ゲスト参加可
form-fields-weekly = 毎週開催
form-hints-ranked = 対局でレートが変わります。参加にはアカウントが必要です。
form-hints-double = 同じ相手と色を替えて2局打つので、両者が有利な黒を持てます。
form-hints-drawn_opening = 黒の初手を、形勢が互角になる手の中から抽選します。
form-hints-grace_seconds = この時間内に初手を打たないと不戦敗になります。
form-hints-public = 一覧に載り、トロフィーの対象になります。非公開の大会はリンクからしか開けません。
form-hints-guests = アカウントなしで参加できます。
form-hints-weekly = 毎週、現地時間の同じ時刻に開催します。
form-example = 金曜夜の例会
form-liveClock = 各自の持ち時間（分）+ 1手ごとの加算（秒）です。
form-byDays = 1手あたりの時間です。同時にオンラインになる必要はありません。
form-byHand = 手動で開始
form-atATime = 日時を指定
form-dateAndTime = 日時
form-more = 詳細設定
form-automatic = 人数に合わせて自動
form-pauseInArena = 対局間の休憩
form-notRanked = レート戦の大会では使えません。
form-needsLiveClock = 通信戦では使えません。
form-needsTime = 先に開始日時を設定してください。
form-create = 大会を作成
form-badStart = 開始日時は、今から2年以内で選んでください。
form-outOfRange = 「{ $field }」は{ $least }〜{ $most }で指定してください。
form-check = 「{ $field }」を確認して、もう一度お試しください。

phases-by_hand-0 = 参加受付中
phases-by_hand-1 = 主催者が開始すると始まります。
phases-scheduled-0 = 開始まで
phases-scheduled-1 = { $start }
phases-start_held-0 = 開始を保留中
phases-start_held-1 = 主催者の準備ができしだい始まります。
phases-too_few-0 = 参加者待ち
phases-too_few-1 = 開始時刻の15分後までに2人集まらなければ中止になります。
phases-starting-0 = まもなく開始…
phases-starting-1 = { "" }
phases-playing-0 = { $round }
phases-playing-1 = 対局が進行中です。
phases-playing_held-0 = { $round }
phases-playing_held-1 = 対局が進行中です。次の回戦は保留されています。
phases-pause-0 = { $next }まで
phases-pause-1 = { "" }
phases-pause_held-0 = { $next }は保留中
phases-pause_held-1 = 主催者の準備ができしだい始まります。
phases-arena-0 = 終了まで
phases-arena-1 = { "" }
phases-arena_held-0 = 終了まで
phases-arena_held-1 = 主催者が新しい対局を保留しています。
phases-last_games-0 = 時間終了
phases-last_games-1 = 進行中の対局も成績に入ります。
phases-finished-0 = 終了
phases-finished-1 = { $start }
phases-ended_early-0 = 早期終了
phases-ended_early-1 = スイス式の規則では、これ以上組み合わせを作れませんでした。
phases-cancelled-0 = 中止
phases-cancelled-1 = 中止になったため、順位は付きません。

situations-entered = 参加登録済みです。開始時にこのサイトを開いていれば、自動で対局に移ります。
situations-removed = 大会から除外されました。復帰させられるのは主催者だけです。
situations-absent = 対局に来なかったため、欠席扱いになっています。復帰するまで組み合わせに入りません。
situations-withdrawn = 棄権しました。まだ復帰できます。
situations-paused = 休憩中です。復帰するまで組み合わせに入りません。
situations-play = 相手は{ $opponent }で、あなたは{ $color }です。
situations-wooden_board = { $opponent }と実物の盤で対局します。あなたは{ $color }です。結果を主催者に伝えてください。
situations-game_waits = 両者ともほかの対局がなくなりしだい、{ $opponent }と対局します。あなたは{ $color }です。
situations-next_leg = まもなく{ $opponent }との次の対局が始まります。あなたは{ $color }です。
situations-late = 参加登録済みです。次の回戦から組み合わせに入ります。
situations-too_late = 最終回戦の組み合わせが決まったため、あなたの対局はもうありません。
situations-seeking = 相手を待っています。このサイトを開いたままにしてください。
situations-knocked_out = 敗退しました。ご参加ありがとうございました。
situations-bye =
    { $knockout ->
        [true] 抜け番のため、そのまま次の回戦に進みます。
       *[false] 抜け番です。この回戦は対局せずに1点が入ります。
    }
situations-free_round = 抜け番です。この回戦の対局はありません。
situations-won = { $opponent }に勝ちました。
situations-lost = { $opponent }に負けました。
situations-won_by_forfeit = { $opponent }が対局しなかったため、不戦勝です。
situations-lost_by_forfeit = { $opponent }との対局は不戦敗です。
situations-nobody_scored = { $opponent }との対局は、両者とも無得点です。
situations-placed = あなたは{ $entrants }人中{ $place }位でした。

alerts-absent = 不戦敗：欠席扱いになりました
alerts-removed = 大会から除外されました
alerts-wooden_board = 実物の盤で対局してください

entry-join = 参加
entry-signUp = 登録して参加
entry-signIn = まずログイン
entry-guestName = あなたの名前は{ $name }です。登録すると名前を選べます。
entry-play = 自分の対局へ
entry-playAll = 自分の対局一覧へ
entry-withdraw = 棄権
entry-pause = 休憩
entry-comeBack = 復帰
entry-reallyWithdraw = 棄権を確定
entry-withdrawUnpaired = 始まっている対局は続きます。復帰しない限り、以降の組み合わせには入りません。
entry-withdrawForfeits = 始まっている対局は続きます。以降の対局は、それまでに復帰しない限り不戦敗になります。
entry-late-swiss = まだ参加できます。終わった回戦の得点は入りません。
entry-late-arena = いつでも参加や休憩ができます。
entry-late-round_robin = 参加受付は開始時に終了しました。
entry-late-knockout = 参加受付は開始時に終了しました。

tabs-title = 参加者と結果
tabs-players = 参加者
tabs-standings = 順位表
tabs-pairings = 組合せ
tabs-crossTable = 星取表
tabs-bracket = 対戦表

pager-page = { $page }/{ $pages }ページ
pager-pages-previous = 前のページ
pager-pages-next = 次のページ
pager-rounds-previous = 前の回戦
pager-rounds-next = 次の回戦

standings-nobody = まだ参加者はいません。
standings-seed = シード
standings-points = 得点
standings-buchholz = BH
standings-sonnebornBerger = SB
standings-tieBreaks = 同点のときは、対戦した相手の得点の合計（BH、ブッフホルツ）、次に勝った相手の得点の合計（SB、ソンネボルン・ベルガー）で順位を決めます。

tags-absent = 欠席
tags-withdrawn = 棄権
tags-paused = 休憩中
tags-removed = 除外
tags-streak = 連勝×2

statusMeans-absent = 対局を欠席したため、復帰するまで組み合わせに入りません。
statusMeans-paused = 一時的に抜けていますが、復帰できます。
statusMeans-removed = 除外されています。復帰させられるのは主催者だけです。

remarks-bye-swiss = 抜け番（1点）
remarks-bye-round_robin = 抜け番
remarks-bye-knockout = 抜け番で勝ち上がり
remarks-bye-arena = 抜け番
remarks-forfeit = 不戦勝
remarks-neitherCame = 両者欠席
remarks-woodenBoard = 実物の盤で対局
remarks-entered = 主催者が入力
remarks-decider = 決定局
remarks-notPlayed = 対局なし
remarks-nextLeg = 前の対局の終了後
remarks-waits = 別の対局の終了待ち

organiser-title = 主催者
organiser-beforeStart = 自分も対局するには、ほかの人と同じように参加してください。名前を押すと、参加者を除外できます。
organiser-whileRunning = 結果の入力や実物の盤への変更は、「組合せ」の鉛筆を押してください。順位表で名前を押すと、参加者を除外したり復帰させたりできます。
organiser-toEnter = 入力待ちの結果
organiser-edit = 編集
organiser-save = 保存
organiser-start = すぐに開始
organiser-startWith = { $players }人で開始
organiser-staysOpen = 最初の対局がすぐに始まります。途中参加もできます。
organiser-closes = 最初の対局がすぐに始まり、それ以降は参加できません。
organiser-notEntered = あなたは参加していないので、対局しません。
organiser-nextRound = 次の回戦をすぐに開始
organiser-hold = 次の回戦を保留
organiser-holdStart = 開始を保留
organiser-holdArena = 新規対局を保留
organiser-release = 保留を解除
organiser-addBot = ボット追加
organiser-add = 追加
organiser-botMeans = 人数を偶数にするため、ボットを1体参加させられます。ボットとの対局ではレートは変わりません。
organiser-cancel = 大会を中止
organiser-reallyCancel = 中止を確定
organiser-cancelMeans = 順位を付けずに終了し、参加者に通知します。この操作は取り消せません。
organiser-endsSeries = 毎週の開催も終了します。
organiser-remove = 除外
organiser-reallyRemove = 除外を確定
organiser-removeMeans = 進行中の対局は不戦敗になります。復帰させられるのはあなただけです。
organiser-readmit = 除外を解除
organiser-readmitMeans = 再び組み合わせに入ります。不戦敗になった対局は負けのままです。

result-title = 結果
result-of = { $black } 対 { $white }の結果
result-wins = { $name }の勝ち
result-nobody = 両者無得点
result-woodenBoard = 実物の盤で対局
result-woodenBoardMeans = ここに結果を入力するまで、この回戦は終わりません。
result-callsOff = サイト上の対局は取りやめになります。
result-rankedGoesOn = 両者がすでに打っている場合、サイト上の対局は続き、レートにはその対局の結果が反映されます。
result-shown = 変更はこのページで全員に表示されます。レートは変わりません。
result-choose = 先に結果を選んでください。
result-save = 保存

corrections-title = 主催者による変更
corrections-all = すべて表示
corrections-winFor = { $name }の勝ち
corrections-noScore = 両者無得点
corrections-entered = 「{ $result }」と入力しました。
corrections-changed = 「{ $was }」を「{ $result }」に変更しました。
corrections-moved =
    { $was ->
        [null] 実物の盤での対局に変更しました。
       *[other] 「{ $was }」を取り消し、実物の盤での対局に変更しました。
    }

share-invite = 参加者を招待
share-projector = プロジェクター表示
share-scanToJoin = 読み取って参加
share-scanToFollow = 読み取って結果を確認

about-title = 大会のしくみ
about-organiser = 主催：
about-scoring-swiss = 勝ちと抜け番は1点です。
about-scoring-round_robin = 勝ちは1点、抜け番は0点です。
about-scoring-knockout = 抜け番は上位シードに割り当てられます。同じ回戦で敗退した人は同順位です。
about-scoring-arena = 勝ちは2点で、2連勝したあとは4点になります。
about-lasts = 開催時間は{ $time }です。
about-pause =
    { $arena ->
        [true] 対局間の休憩は{ $time }です。
       *[false] 回戦間の休憩は{ $time }です。
    }
about-decider = 1勝1敗のときは3局目で決め、上位シードが黒を持ちます。
about-accountsOnly = 参加にはアカウントが必要です。
about-byLink = リンクからしか開けず、対局も非公開です。
about-whatIf = こんなときは…
about-cases-0-0 = 対局に間に合わなかったら？
about-cases-0-1 = { $grace }以内に初手を打たないと不戦敗になり、欠席扱いになります。続けるには「復帰」を押してください。
about-cases-1-0 = 途中で抜けたいときは？
about-cases-1-1 = 「棄権」を押してください。始まっている対局は続き、あとで復帰もできます。
about-cases-2-0 = ゲストで参加して、あとでログインしたら？
about-cases-2-1 = 参加登録は引き継がれます。
about-cases-3-0 = 参加者が利用停止になったり、アカウントを削除したりしたら？
about-cases-3-1 = その人は投了となり、除外として扱われます。
about-cases-4-0 = 主催者のアカウントがなくなったら？
about-cases-4-1 = 開始前の大会は中止になります。始まっている大会は続きます。
about-cases-5-0 = 参加者が2人に満たなかったら？
about-cases-5-1 = 開始時刻から15分待ってから中止になります。アリーナはそのまま始まります。
about-liveCases-0-0 = 2人とも来なかったら？
about-liveCases-0-1 = 両者無得点で、2人とも欠席扱いになります。
about-liveCases-1-0 = スマートフォンがロック中だったら？
about-liveCases-1-1 = { $grace }以内に来れば間に合います。通知をオンにしていれば、通知でお知らせします。
about-liveCases-2-0 = 別の対局中だったら？
about-liveCases-2-1 = その対局が終わると始まります。{ $grace }を過ぎると不戦敗です。
about-liveCases-3-0 = 相手が途中で退出したら？
about-liveCases-3-1 = 相手の時計は進み続け、1分たつと勝ちを申請できます。
about-files-ics = カレンダーに追加
about-files-csv = 成績表（CSV）
about-files-trf = 報告書（TRF）
about-files-sgf = 棋譜（SGF）
