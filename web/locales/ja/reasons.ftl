### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] { $attacker }の石があなたのブリッジを攻めていました。{ $key }に打てば守れました。
       *[other] { $attacker }の石が{ $mover }のブリッジを攻めていました。{ $key }に打てば守れました。
    }
reasons-dead = { $key }は死んだマスでした。そこに打っても勝敗には影響しません。
reasons-ladder =
    { $mover ->
        [null] あなた
       *[other] { $mover }
    }が{ $key }で辺沿いのラダーを押したため、{ $other ->
        [null] あなた
       *[other] { $other }
    }に必勝手順が生じました。
reasons-threat =
    { $other ->
        [null] あなたの勝ちのねらいを止められるのは、{ $cells }だけでした。
       *[other] { $other }の勝ちのねらいを止められるのは、{ $cells }だけでした。
    }
reasons-win =
    { $mover ->
        [null] { $key }に打てば、あなたの必勝でした。
       *[other] { $key }に打てば、{ $mover }の必勝でした。
    }
reasons-edge =
    { $mover ->
        [null] { $key }に打てば、あなたの{ $stones }の石は確実に辺につながっていました。
       *[other] { $key }に打てば、{ $mover }の{ $stones }の石は確実に辺につながっていました。
    }
reasons-link =
    { $mover ->
        [null] { $key }に打てば、あなたの{ $stones }の石は確実につながっていました。
       *[other] { $key }に打てば、{ $mover }の{ $stones }の石は確実につながっていました。
    }
reasons-loss =
    { $other ->
        [null] { $played }のあと、あなたには{ $key }から始まる必勝手順があります。
       *[other] { $played }のあと、{ $other }には{ $key }から始まる必勝手順があります。
    }
reasons-their_edge =
    { $other ->
        [null] { $played }のあと、あなたは{ $key }に打って、{ $stones }の石を確実に辺につなぐことができます。
       *[other] { $played }のあと、{ $other }は{ $key }に打って、{ $stones }の石を確実に辺につなぐことができます。
    }
reasons-their_link =
    { $other ->
        [null] { $played }のあと、あなたは{ $key }に打って、{ $stones }の石を確実につなぐことができます。
       *[other] { $played }のあと、{ $other }は{ $key }に打って、{ $stones }の石を確実につなぐことができます。
    }

judgement = エンジンの推奨は{ $better }です。あくまでエンジンの判断で、簡単に示せる理由はありません。
ask = もっとよい手がわかりますか？
youPlayed = { $cell }は実戦の手です。別のマスを選んでください。
missed = エンジンの手は{ $cell }ではありません。別のマスを試しましょう。
showMe = 答え
found = そうです、{ $cell }です！
cost =
    { $mover ->
        [null] { $cell }で、あなたの勝率は{ $from }%から{ $to }%に下がりました。
       *[other] { $cell }で、{ $mover }の勝率は{ $from }%から{ $to }%に下がりました。
    }
chances =
    { $who ->
        [null] この局面のあなたの勝率は{ $percent }%です。
       *[other] この局面の{ $who }の勝率は{ $percent }%です。
    }
best =
    { $who ->
        [null] あなたへのエンジンの推奨は{ $cell }です。
       *[other] { $who }へのエンジンの推奨は{ $cell }です。
    }

legend-played = 実戦：{ $cell }
legend-better = 推奨：{ $cell }
legend-reply = 応手：{ $cell }
legend-needed = つながるのに必要な範囲

neverAhead =
    { $who ->
        [null] この対局で、あなたが優勢だった場面はありません。
       *[other] この対局で、{ $who }が優勢だった場面はありません。
    }
slipped =
    { $who ->
        [null] はっきりした敗着はなく、あなたのリードは少しずつ失われました。
       *[other] はっきりした敗着はなく、{ $who }のリードは少しずつ失われました。
    }
notBehind =
    { $who ->
        [null] 終局の時点で、あなたは劣勢ではありませんでした。
       *[other] 終局の時点で、{ $who }は劣勢ではありませんでした。
    }
chartKey = 暗い部分が黒の勝率、明るい部分が白の勝率です。
nextMistake = 次の悪手
puzzles = この対局からのパズル
puzzlesMean = この対局には、あなたの必勝手順がありました。最後まで打てますか？
puzzle = { $move }手目からの勝ち
