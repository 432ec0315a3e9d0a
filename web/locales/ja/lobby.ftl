### Machine-translated, and not yet read by a native speaker.

invite-notFound = 招待が見つかりません
invite-cancelled = 招待は取り消されました
invite-leadsNowhere = このリンクからはもう対局できません。
invite-expired = 招待は期限切れです
invite-nobodyCame = 期限内に誰も承諾しませんでした。
invite-title = 友だちを招待
invite-waiting = 友だちを待っています
invite-lasts = このページは閉じてもかまいません。リンクの有効期間は{ $span }で、あなたが戻るまで時計は動きません。
invite-cancel = 招待の取消
invite-invited = 招待が届いています
invite-invitesYou = からヘックスの対局のお誘いです
invite-accept = 承諾して対局
invite-newToHex = アカウントは不要です。ヘックスが初めてなら、[5分で覚えられます](/learn)。
invite-youPlay =
    { $color ->
        [black] あなたは黒で、上下をつなぎます
       *[white] あなたは白で、左右をつなぎます
    }
invite-ranked =
    { $slow ->
        [true] レート戦：両者の通信戦レートが変わります
       *[false] レート戦：両者のレートが変わります
    }
invite-colorsGiven = 色は自動で決まります
invite-needsAccount = この対局にはアカウントが必要です。ヘックスが初めてなら、[5分で覚えられます](/learn)。
invite-coinToss = 色はランダムに決まります
invite-link = 招待リンク
invite-share = 共有
invite-shareTitle = ヘックスで対局しませんか
invite-copyByHand = このブラウザーではリンクをコピーできませんでした。選択して、手動でコピーしてください。
invite-loopback = このリンクはこのコンピューターでのみ使えます。ほかの人を招くには、`--listen 0.0.0.0:{ $port }` を付けてサイトを起動し、表示されるネットワークアドレスを開いてください。
invite-qr = リンクのQRコード

friends-search = 名前でプレイヤーを検索
friends-notFound = その文字で始まる名前のアカウントはありません。
friends-following =
    { $online ->
        [0] フォロー中
       *[other] フォロー中 · { $online }人がオンライン
    }
friends-nobody = まだ誰もフォローしていません。上の検索か[ランキング](/leaderboard)から探せます。
friends-signUp = [登録](/register)すると、プレイヤーをフォローしたり挑戦したりできます。
friends-bots = オンラインのボット
friends-blocked = ブロック中
friends-blockMeans = ブロックした相手からは挑戦やメッセージが届かず、組み合わされることもありません。レート戦の組み合わせでは、最近ブロックした3人だけが対象です。
friends-online = オンライン
friends-offline = オフライン
friends-playing = 対局中
friends-follow = フォロー
friends-unfollow = フォロー解除
friends-block = ブロック
friends-unblock = ブロック解除
friends-challenge = 挑戦
friends-challengeWhom = { $name }に挑戦
friends-send = 送信
friends-challengeSent = { $name }に挑戦しました
friends-awaitingAnswer = 返事を待っています
friends-expiresIn = あと{ $span }で期限が切れます。
friends-declined = 挑戦は辞退されました

watch-title = 進行中の対局
watch-empty = 今は誰も対局していません。対局が始まるとここに表示されます。
watch-start = 対局開始
watch-finished = 終わったばかりの対局

report-reason = 理由
report-reasons-abuse = 暴言やスパム
report-reasons-cheating = 不正行為
report-reasons-name = 不快な名前
report-reasons-other = その他
report-comment = 詳しい状況（任意）
report-send = 通報を送信
report-alsoBlock = あわせてブロック
report-sent = ありがとうございます。モデレーターが確認します。

correspondence-title = 通信戦
correspondence-lead = 1手に数日かける対局を、何局でも同時に進められます。打つとき以外はオフラインでかまいません。知り合いと打つには、[招待](/)か[挑戦](/friends)の持ち時間で日数を選んでください。
correspondence-find = 相手を検索
correspondence-seekWaits = 時間は1手あたりです。サイトを離れている間も、1週間は相手を探し続けます。
correspondence-ownRating = 通信戦のレートは、リアルタイム対局とは別です。
correspondence-reminders = 自分の番になったら通知
correspondence-push = この端末に通知
correspondence-mail = メールで通知
correspondence-noPush = このブラウザーでは通知を使えません。HTTPSが必要で、iPhoneではサイトをホーム画面に追加する必要もあります。
correspondence-noMail = メールで受け取るには、[アカウント](/account)でアドレスの確認を済ませてください。

holiday-title = 休暇
holiday-means = 休暇中は、すべての通信戦であなたの時計が止まります。打つことはできます。
holiday-left = 今年は残り{ $days }日
holiday-length = 期間
holiday-start = 休暇を開始
holiday-until = { $date }まで休暇中です。
holiday-end = 休暇を終了
holiday-givenBack = 使わなかった分は1日単位で戻ります。
holiday-signUp = [登録](/register)すると、年に15日の休暇が使え、レート戦も打てます。

today-title = 今日のおすすめ
today-lesson = 次のレッスン
today-puzzle = 今日のパズル
today-puzzleSolved = 今日のパズル：正解済み
today-streak = { $days }日連続
today-own = あなたの対局からのパズル
today-due = あと{ $puzzles }問

here-title = 今いる人
here-nobody = アカウントのあるプレイヤーは、今ほかにいません。
here-free = 対局可
here-showAll = 全{ $players }人を表示
here-chat = ロビーチャット
here-noChat = まだメッセージはありません。あいさつしてみましょう！
