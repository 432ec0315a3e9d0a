### Machine-translated, and not yet read by a native speaker.

notice-turn = { $from }との対局であなたの番です。
notice-ended = { $from }との対局が終わりました。
notice-takeback = { $from }が待ったを求めています。
notice-chat = { $from }からメッセージが届きました。
notice-rematch = { $from }から再戦の申し込みがあります。
notice-challenge = { $from }から挑戦が届きました。
notice-declined = { $from }があなたの挑戦を辞退しました。
notice-missed = 「{ $name }」の対局を欠席しました。
notice-cancelled = 「{ $name }」は中止になりました。
notice-tournament = 「{ $name }」から連絡があります。
notice-work = 先生から新しい課題が出ました。
notice-banned = あなたのアカウントは、モデレーターにより利用停止になりました。
notice-ruling = あなたについて、モデレーターの裁定がありました。
notice-stop = このメールの配信停止はこちら：

confirm-subject = { $site }のメールアドレスの確認
confirm-text = { $site }のアカウント「{ $name }」のパスワード再設定にこのアドレスを使うには、1日以内に次のリンクを開いてください：
confirm-ignore = ご自分のアカウントでない場合は、このメールを無視してください。

reset-subject = { $site }のパスワードの再設定
reset-text = { $site }のアカウント「{ $name }」の新しいパスワードを設定するには、1時間以内に次のリンクを開いてください：
reset-ignore = お心当たりがない場合は、このメールを無視してください。パスワードは変更されていません。

preview-club = いっしょにヘックスを打ちませんか。
preview-picture = ヘックスの盤
preview-tournament = ヘックスの大会（{ $clock }）です。
preview-players = { $black } 対 { $white }
preview-game =
    { $kind ->
        [ranked] ヘックスのレート戦（{ $clock }）です。
       *[casual] ヘックスのフリー戦（{ $clock }）です。
    }
preview-playing = ライブで観戦できます。
preview-aborted = 中止になりました。
preview-won =
    { $how ->
        [connection] { $name }が辺をつないで勝ちました。
        [resignation] 相手の投了で{ $name }が勝ちました。
        [timeout] 相手の時間切れで{ $name }が勝ちました。
       *[abandonment] 相手の退出で{ $name }が勝ちました。
    }
preview-invite = { $name }からヘックスの対局のお誘いです
preview-seat =
    { $color ->
        [black] { $clock }の対局で、あなたは黒です。
        [white] { $clock }の対局で、あなたは白です。
       *[random] { $clock }の対局です。
    }
preview-noAccount = アカウントは不要です。
preview-closed = この招待の受付は終了しました。
preview-sentences = { $first }{ $second }

clock-timed = 持ち時間{ $clock }
clock-days = 1手{ $days }日
clock-none = 時間無制限
