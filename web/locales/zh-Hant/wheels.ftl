### Machine-translated, and not yet read by a native speaker.

means = 橋是有兩種連法的兩顆棋子。你的橋會被畫出，受到進攻時會有提醒。
underAttack = 你的橋受到了進攻。能保住它嗎？
attacked = 你的橋受到了進攻。下在 { $answers } 可以保住它。
offer = 要減少提示嗎？
offerMeans = 你已經 { $answers } 次不靠提示保住了橋。現在可以隱藏線條；如果你好像沒注意到進攻，仍會收到提醒。
fade = 隱藏線條
