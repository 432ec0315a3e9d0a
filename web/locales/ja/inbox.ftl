### Machine-translated, and not yet read by a native speaker.

empty = まだ何もありません。不在の間に終わった対局など、あなたへの連絡がここに表示されます。
someone = 誰か

won-connection = 辺をつないで、{ $name }に勝ちました。
won-resignation = { $name }が投了し、あなたが勝ちました。
won-timeout = { $name }の時間切れで、あなたが勝ちました。
won-abandonment = { $name }が退出し、あなたが勝ちました。
lost-connection = 辺をつながれて、{ $name }に負けました。
lost-resignation = 投了して、{ $name }に負けました。
lost-timeout = 時間切れで、{ $name }に負けました。
lost-abandonment = 途中で退出したため、{ $name }に負けました。
aborted = { $name }との対局は中止になりました。
ratingRose =
    { $points ->
        [0] { $ending }レートは変わりませんでした。
       *[other] { $ending }レートが{ $points }点上がりました。
    }
ratingFell = { $ending }レートが{ $points }点下がりました。
takeback = { $name }から待ったの申し込みがありました。
chat = 対局中に{ $name }からメッセージが届きました。
rematch = { $name }から再戦の申し込みがありました。
declined = { $name }があなたの挑戦を辞退しました。

tournament-missed = 「{ $name }」の対局を欠席しました。組み合わせに戻るには、大会ページで「復帰」を押してください。
tournament-removed = 主催者により「{ $name }」から除外されました。
tournament-corrected = 「{ $name }」でのあなたの対局結果を、主催者が入力しました。
tournament-changed = 「{ $name }」の開始時刻か持ち時間が変わりました。
tournament-cancelled = 「{ $name }」は中止になりました。
tournament-finished =
    { $place ->
        [null] 「{ $name }」が終了しました。
       *[other] 「{ $name }」が終了しました。あなたは{ $place }位でした。
    }

workSet = 先生から課題が出ました。
fromModerators = モデレーターから
acknowledge = OK

rulings-mute = モデレーターにより発言禁止になりました。{ $until }までチャットできません。
rulings-unmute = モデレーターが発言禁止を解除しました。またチャットできます。
rulings-rename = モデレーターがあなたの名前を{ $name }に変更しました。ログインにはこの名前を使ってください。
rulings-ban = モデレーターにより利用停止になりました。ログアウトされ、進行中の対局は投了になりました。
rulings-unban = モデレーターが利用停止を解除しました。
rulings-refund = 相手の不正で失ったレート{ $points }点を、モデレーターが返還しました。
rulings-appoint = このサイトのモデレーターに任命されました。
rulings-demote = このサイトのモデレーターではなくなりました。
rulings-other = あなたについて、モデレーターが裁定を行いました。
because = { $ruling }理由：{ $reason }
