### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] { $attacker } 的棋子進攻了你的橋，下在 { $key } 就能保住它。
       *[other] { $attacker } 的棋子進攻了「{ $mover }」的橋，下在 { $key } 就能保住它。
    }
reasons-dead = { $key } 是死格：這裡放誰的棋子都不影響勝負。
reasons-ladder =
    { $mover ->
        [null] 你
       *[other] 「{ $mover }」
    }在 { $key } 沿邊推進征子，此後{ $other ->
        [null] 你
       *[other] 「{ $other }」
    }有必勝的下法。
reasons-threat =
    { $other ->
        [null] 只有下在 { $cells } 才能擋住你取勝的威脅。
       *[other] 只有下在 { $cells } 才能擋住「{ $other }」取勝的威脅。
    }
reasons-win =
    { $mover ->
        [null] 下在 { $key }，你本來可以必勝。
       *[other] 下在 { $key }，「{ $mover }」本來可以必勝。
    }
reasons-edge =
    { $mover ->
        [null] 下在 { $key }，你在 { $stones } 的棋子就能穩穩連到邊上。
       *[other] 下在 { $key }，「{ $mover }」在 { $stones } 的棋子就能穩穩連到邊上。
    }
reasons-link =
    { $mover ->
        [null] 下在 { $key }，你在 { $stones } 的棋子就能穩穩相連。
       *[other] 下在 { $key }，「{ $mover }」在 { $stones } 的棋子就能穩穩相連。
    }
reasons-loss =
    { $other ->
        [null] { $played } 之後，你從 { $key } 入手即可必勝。
       *[other] { $played } 之後，「{ $other }」從 { $key } 入手即可必勝。
    }
reasons-their_edge =
    { $other ->
        [null] { $played } 之後，你可以下在 { $key }，把 { $stones } 的棋子穩穩連到邊上。
       *[other] { $played } 之後，「{ $other }」可以下在 { $key }，把 { $stones } 的棋子穩穩連到邊上。
    }
reasons-their_link =
    { $other ->
        [null] { $played } 之後，你可以下在 { $key }，把 { $stones } 的棋子穩穩連起來。
       *[other] { $played } 之後，「{ $other }」可以下在 { $key }，把 { $stones } 的棋子穩穩連起來。
    }
judgement = 引擎更看好 { $better }。這只是它的判斷，沒有簡單的理由可以說明。
ask = 你能找到更好的一手嗎？
youPlayed = 你下的是 { $cell }。請另選一格。
missed = 引擎選的不是 { $cell }。換一格試試。
showMe = 看答案
found = 對，就是 { $cell }！
cost =
    { $mover ->
        [null] 下在 { $cell } 後，你的勝率從 { $from }% 降到 { $to }%。
       *[other] 下在 { $cell } 後，「{ $mover }」的勝率從 { $from }% 降到 { $to }%。
    }
chances =
    { $who ->
        [null] 此時你的勝率是 { $percent }%。
       *[other] 此時「{ $who }」的勝率是 { $percent }%。
    }
best =
    { $who ->
        [null] 引擎建議你下在 { $cell }。
       *[other] 引擎建議「{ $who }」下在 { $cell }。
    }
legend-played = 實戰：{ $cell }
legend-better = 更好：{ $cell }
legend-reply = 應手：{ $cell }
legend-needed = 連接所需的空格
neverAhead =
    { $who ->
        [null] 你在這局棋中從未領先。
       *[other] 「{ $who }」在這局棋中從未領先。
    }
slipped =
    { $who ->
        [null] 你的優勢是逐漸失去的，沒有明顯的敗著。
       *[other] 「{ $who }」的優勢是逐漸失去的，沒有明顯的敗著。
    }
notBehind =
    { $who ->
        [null] 對局結束時，你並不落後。
       *[other] 對局結束時，「{ $who }」並不落後。
    }
chartKey = 深色部分是黑方的勝率，淺色部分是白方的勝率。
nextMistake = 下一處失誤
puzzles = 來自這局棋的題目
puzzlesMean = 你在這局棋中曾有必勝的機會。能把它下出來嗎？
puzzle = 從第 { $move } 手取勝
