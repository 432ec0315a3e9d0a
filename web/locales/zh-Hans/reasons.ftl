### Machine-translated, and not yet read by a native speaker.

reasons-bridge =
    { $mover ->
        [null] { $attacker } 的棋子进攻了你的桥，应在 { $key } 就能保住它。
       *[other] { $attacker } 的棋子进攻了“{ $mover }”的桥，应在 { $key } 就能保住它。
    }
reasons-dead = { $key } 是死格：这里放谁的棋子都不影响胜负。
reasons-ladder =
    { $mover ->
        [null] 你
       *[other] “{ $mover }”
    }在 { $key } 沿边推进征子，此后{ $other ->
        [null] 你
       *[other] “{ $other }”
    }有必胜的下法。
reasons-threat =
    { $other ->
        [null] 只有下在 { $cells } 才能挡住你取胜的威胁。
       *[other] 只有下在 { $cells } 才能挡住“{ $other }”取胜的威胁。
    }
reasons-win =
    { $mover ->
        [null] 下在 { $key }，你本来可以必胜。
       *[other] 下在 { $key }，“{ $mover }”本来可以必胜。
    }
reasons-edge =
    { $mover ->
        [null] 下在 { $key }，你在 { $stones } 的棋子就能稳稳连到边上。
       *[other] 下在 { $key }，“{ $mover }”在 { $stones } 的棋子就能稳稳连到边上。
    }
reasons-link =
    { $mover ->
        [null] 下在 { $key }，你在 { $stones } 的棋子就能稳稳相连。
       *[other] 下在 { $key }，“{ $mover }”在 { $stones } 的棋子就能稳稳相连。
    }
reasons-loss =
    { $other ->
        [null] { $played } 之后，你从 { $key } 入手即可必胜。
       *[other] { $played } 之后，“{ $other }”从 { $key } 入手即可必胜。
    }
reasons-their_edge =
    { $other ->
        [null] { $played } 之后，你可以下在 { $key }，把 { $stones } 的棋子稳稳连到边上。
       *[other] { $played } 之后，“{ $other }”可以下在 { $key }，把 { $stones } 的棋子稳稳连到边上。
    }
reasons-their_link =
    { $other ->
        [null] { $played } 之后，你可以下在 { $key }，把 { $stones } 的棋子稳稳连起来。
       *[other] { $played } 之后，“{ $other }”可以下在 { $key }，把 { $stones } 的棋子稳稳连起来。
    }

judgement = 引擎更看好 { $better }。这只是它的判断，没有证明出简单的理由。
ask = 你能找到更好的一手吗？
youPlayed = 你下的是 { $cell }。请另选一格。
missed = 引擎选的不是 { $cell }。换一格试试。
showMe = 看答案
found = 对，就是 { $cell }！
cost =
    { $mover ->
        [null] 下在 { $cell } 后，你的胜率从 { $from }% 降到 { $to }%。
       *[other] 下在 { $cell } 后，“{ $mover }”的胜率从 { $from }% 降到 { $to }%。
    }
chances =
    { $who ->
        [null] 此时你的胜率是 { $percent }%。
       *[other] 此时“{ $who }”的胜率是 { $percent }%。
    }
best =
    { $who ->
        [null] 引擎建议你下在 { $cell }。
       *[other] 引擎建议“{ $who }”下在 { $cell }。
    }

legend-played = 实战：{ $cell }
legend-better = 更好：{ $cell }
legend-reply = 应手：{ $cell }
legend-needed = 连接所需的空格

neverAhead =
    { $who ->
        [null] 你在这局棋中从未领先。
       *[other] “{ $who }”在这局棋中从未领先。
    }
slipped =
    { $who ->
        [null] 你的优势是逐渐失去的，没有明显的败着。
       *[other] “{ $who }”的优势是逐渐失去的，没有明显的败着。
    }
notBehind =
    { $who ->
        [null] 对局结束时，你并不落后。
       *[other] 对局结束时，“{ $who }”并不落后。
    }
chartKey = 深色部分是黑方的胜率，浅色部分是白方的胜率。
nextMistake = 下一处失误
puzzles = 来自这局棋的题目
puzzlesMean = 你在这局棋中曾有必胜的机会。能把它下出来吗？
puzzle = 从第 { $move } 手取胜
