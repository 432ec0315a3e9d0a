### Machine-translated, and not yet read by a native speaker.

nav-club = クラブ紹介
nav-class = マイクラス
nav-classes = クラス
nav-admin = 管理
nav-moderation = 通報対応
nav-manage = 運営
nav-reportsWait = 運営。未対応の通報：{ $players }

contact = 連絡先
houseRules = クラブの決まり
nothingYet = クラブの紹介はまだありません。
dismiss = このお知らせを閉じる
membersOnly = 対局は会員限定です。観戦とレッスンは誰でも利用できます。
accountsOnly = 対局にはアカウントが必要です。観戦とレッスンは誰でも利用できます。
signUp = 登録
signInFirst = このページを見るにはログインしてください。
classAwaits = 課題とクラスメートはこちらです。
teacherManages = このアカウントは先生が管理しています。新しいパスワードは先生からもらえます。
teacherOrganises = クラスの大会は先生が開きます。
noClassEvent = 大会の予定はありません。大会は先生が開けます。
classEvent = このクラスだけの大会です。オンラインの生徒はすぐに参加登録され、ほかの生徒も自分のページから参加できます。

join-title = { $club }に入会
join-action = 入会
join-code = 入会コード
join-ask =
    { $contact ->
        [null] クラブが会員に配っているコードです。
       *[other] クラブが会員に配っているコードです。連絡先：{ $contact }
    }
join-accountFirst = 対局は会員限定です。まずアカウントを作り、次にクラブの入会コードを入力してください。
join-wrongCode = 入会コードが違います。変更された可能性があります。
join-joined = 会員になりました。ようこそ！
join-noCodeNeeded = ここではコードなしで対局できます。

teaching-handicap = 黒の置き石
teaching-stones = { $stones }子
teaching-orStudy = [研究盤](/study)で好きな局面を作り、そこから招待することもできます。
teaching-startsHere = この局面から始まります
teaching-inviteFromHere = ここから友だちと対局
