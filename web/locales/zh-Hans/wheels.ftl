### Machine-translated, and not yet read by a native speaker.

means = 桥是有两种连法的两颗棋子。你的桥会被画出，受到进攻时会有提醒。
underAttack = 你的桥受到了进攻。能保住它吗？
attacked = 你的桥受到了进攻。下在 { $answers } 可以保住它。
offer = 要减少提示吗？
offerMeans = 你已经 { $answers } 次不靠提示保住了桥。现在可以隐去连线；如果你好像没注意到进攻，仍会收到提醒。
fade = 隐去连线
