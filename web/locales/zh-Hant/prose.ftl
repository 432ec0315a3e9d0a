### Machine-translated, and not yet read by a native speaker.

rules-title = 六貫棋規則
rules-lead = 雙方輪流落子，先連通自己兩條邊的一方獲勝。第一次玩？請看[新手指南](#guide)，或者[邊下邊學](/learn)。
rules-sections-0-title = 棋盤與開局
rules-sections-0-text = 棋盤是由 11×11 個六邊形格子組成的菱形，開局時沒有棋子。上下兩邊屬於黑方，左右兩邊屬於白方。角上的格子同時屬於相鄰的兩條邊。格子以直行的字母和橫列的數字命名，從左上角的 a1 到 k11。
rules-sections-1-title = 落子
rules-sections-1-text = 黑方先行。輪到你時，在任意空格放一顆棋子，不能虛手。棋子落下後不會移動，也不會被吃掉。
rules-sections-2-title = 勝負，以及為什麼沒有和棋
rules-sections-2-text = 當你的棋子一顆接一顆地連通你的兩條邊時，你立即獲勝。六邊形總是以邊相接，不會只碰到一個角，所以雙方的棋鏈無法交叉；任何一道徹底擋住對手的牆，本身就是一條獲勝的棋鏈。因此，下滿的棋盤上恰好有一方獲勝。
rules-rulingsTitle = 本站規定
rules-rulings-0 = **沒有交換規則。**比賽和其他網站可能允許後手方接管第一手棋，本站不允許。快速配對會盡量讓你黑白交替，再來一局時雙方互換顏色。
rules-rulings-1 = **沒有和棋，**也不能提和。認輸或超時同樣判負。
rules-rulings-2 = **計時**在雙方都落子後開始。「5 分 + 5 秒」表示每方五分鐘，每下一手加五秒。
rules-rulings-3 = **取消。**雙方都落子之前，任何一方都可以取消對局。每方有 30 秒下第一手；透過邀請開始的對局，會等雙方都到場後再倒數。取消的對局沒有結果，不影響等級分。反覆取消或離開配對的對局，會被暫停配對。
rules-rulings-4 = **離開。**你離開時計時照常進行，60 秒後對手可以要求判勝。不限時的對局中，離開的一方一天不落子即判負；與電腦對弈時為一週。
rules-rulings-5 = **通訊對局**每手限時 1、3 或 7 天。離線沒有影響，只看是否超過時限。每個帳號每年有 15 天假期，通訊對局的等級分單獨計算。
rules-rulings-6 = **禮讓。**在友誼賽中，你可以請求悔棋，也可以給對手加時。
rules-rulings-7 = **排位賽**需要帳號。等級分從 1500 起算，前 20 局帶問號標記。先行有優勢，所以執白獲勝比執黑獲勝得分更多。
rules-rulings-8 = **故障。**如果網站本身中斷，對局會暫停，雙方都不損失時間。
rules-rulings-9 = **以伺服器的判定為準，**包括落子和用時。
guide-title = 新手指南
guide-edges-title = 找到你的邊
guide-edges-text = 邊框的顏色表示這條邊屬於誰。執黑時，你要用不間斷的棋鏈連通兩條黑邊；執白時則連通兩條白邊。這些棋盤比正式棋盤小，但道理相同。
guide-edges-black = 黑方連通上下兩邊。
guide-edges-white = 白方連通左右兩邊。
guide-touching-title = 棋子如何相連
guide-touching-text = 每個格子有六個鄰格。兩顆同色棋子所在的格子共用一條邊，它們就是相連的；棋鏈可以隨意轉彎。
guide-touching-six = c3 的六個鄰格。
guide-touching-apart = 很近，但不相連：b2 和 c3 沒有共用的邊。
guide-gap-title = 補上缺口
guide-gap-text = 這裡黑方有兩條棋鏈，各自連著一條邊，中間只隔一個空格。雙方都想占這一格。
guide-gap-open = 勝負全看 c3。
guide-gap-taken = 黑方占到它，兩條棋鏈合而為一，黑方獲勝。
guide-gap-lost = 白方占到它，黑方就得從 A 或 B 繞行。每條路都需要兩手棋，而白方會在中間落子。
guide-play-title = 下你的第一局
guide-play-text = 本站使用 11×11 的棋盤，總是黑方先行。第一手之後不交換顏色，也沒有和棋。開局下在中央附近；阻擋時要留出距離，緊貼棋鏈的棋子很容易被繞過。
guide-play-button = 與最溫和的電腦對弈
about-title = 關於六貫棋
about-lead = 六貫棋是誕生於二十世紀的連接棋。一分鐘就能學會規則，而且永遠不會和棋。
about-sections-0-title = 兩次發明
about-sections-0-text = 丹麥數學家皮亞特．海恩（Piet Hein）和美國數學家約翰．奈許（John Nash）在互不知情的情況下，各自獨立提出了這種棋。
about-sections-1-title = 無聲的戰鬥
about-sections-1-text = 棋子從不被吃掉，卻沒有一手棋是平和的。要徹底擋住對手，唯一的辦法是連成自己的棋鏈，所以每顆棋子既是通路，也是障礙。先行有實實在在的優勢：黑方要保住它，白方要奪走它。
about-sections-2-title = 本站
about-sections-2-text = 任何人不需帳號就能馬上開局。每一手棋都先儲存再顯示給雙方，所以重新整理頁面、訊號中斷甚至網站重新啟動都不會遺失對局。本軟體是自由軟體，採用 MIT 和 Apache 2.0 授權，棋社可以自行架設。
about-sections-3-title = 你的隱私
about-sections-3-text = Cookie 只用來記住你是誰。頁面不從其他網站載入任何內容。任何人都可以觀看和重播對局；不公開對局則需要有連結。
about-sections-4-title = 延伸閱讀
about-sections-4-text = 想了解這種棋及其歷史，可以前往[蘇黎世聯邦理工學院圖書館](https://library.ethz.ch/)。
learn-title = 六貫棋入門
learn-lessons = 課程
learn-step = 第 { $step } 課，共 { $steps } 課
learn-done = 已完成
learn-youAre =
    { $color ->
        [black] 你是黑方，連通上下兩邊。
       *[white] 你是白方，連通左右兩邊。
    }
learn-hint = 試試 { $cell }。
learn-keepGoing = 很好，繼續。
learn-found = 已找到 { $found } 個，共 6 個。
learn-notNeighbour = { $cell } 與這顆棋子沒有共用的邊。
learn-solved = 做得好！
learn-slipped = { $cell } 錯失勝機
learn-refuted =
    { $color ->
        [black] 黑方現在能突破了。可以繼續下，看看對方怎麼走；也可以退回那一手。
       *[white] 白方現在能突破了。可以繼續下，看看對方怎麼走；也可以退回那一手。
    }
learn-beaten =
    { $color ->
        [black] 黑方已連通上下兩邊。退回那一手，換個下法試試。
       *[white] 白方已連通左右兩邊。退回那一手，換個下法試試。
    }
learn-noDraw =
    { $color ->
        [black] 還是分出了勝負：黑方獲勝
       *[white] 還是分出了勝負：白方獲勝
    }
learn-takeBack = 退回那一手
learn-again = 重新開始
learn-next = 下一課
learn-parts-0 = 第一部分：基礎
learn-parts-1 = 第二部分：戰術
learn-tryAnother = 換一格試試。
learn-practise = 做同類題目
learn-allPuzzles = 全部題目
learn-finish-title = 你的第一局
learn-finish-text = 你已經可以上場了。正式棋盤是 11×11，總是黑方先行。開局下在中央附近，用橋向外伸展，隔開距離阻擋。你隨時可以看提示或悔棋。
learn-finish-button = 挑戰 1 級電腦
learn-exercises-edges-text = 你是黑方，兩條黑邊屬於你。每回合放一顆棋子，用不間斷的棋鏈從上邊連到下邊。白方會設法阻擋你。
learn-exercises-edges-moral = 這就是全部規則：先連通自己兩條邊的一方獲勝。
learn-exercises-neighbours-text = 兩個格子共用一條邊，上面的棋子就相連。請找出與這顆棋子相鄰的全部六個格子。
learn-exercises-neighbours-moral = 棋鏈可以朝六個方向延伸，也可以隨意轉彎。
learn-exercises-gap-text = 這次你是白方，要從左連到右。你的兩條棋鏈只隔一格，而黑方也想占這一格。
learn-exercises-gap-moral = 兩條棋鏈之間的那一格最緊急：誰先占到，誰說了算。
learn-exercises-bridge-text = 兩顆棋子共有兩個空的鄰格，就構成一座橋：白方占一格，你就占另一格。找出能與你的兩顆棋子都搭成橋的那一格，然後應對每一次進攻。
learn-exercises-bridge-moral = 橋無法被切斷，而且前進的速度是緊連的兩倍。
learn-exercises-block-text = 你是白方，黑方正衝向下邊。緊貼在棋鏈前面的棋子很容易被繞過。留出距離，擋在黑方要去的地方。
learn-exercises-block-moral = 退後一些，無論對手往哪邊繞，你都來得及應對。
learn-exercises-template-text = 只要標出的八個格子是空的，無論白方怎麼下，三線的棋子都能連到邊上。白方剛剛下在其中。從另一側走，完成連接。
learn-exercises-template-moral = 這樣的棋形叫做邊模板。有了它就不必再補，等對手進攻時再應。
learn-exercises-ladder-text = 白方擋住了你通往下邊的路。沿著第 4 列向前推：每一手都威脅連到邊上，白方只能跟著擋。你在 e4 的棋子正在盡頭接應。
learn-exercises-ladder-moral = 光靠征子到不了邊。前方有一顆接應的棋子，征子才能成功。
learn-exercises-draw-text = 試著下成和棋：把棋盤填滿，並且不讓任何一方連通。白方也會盡量不贏。
learn-exercises-draw-moral = 可以再試試，但這是做不到的。徹底擋住一方的牆，就是另一方獲勝的棋鏈，所以好的防守也是好的進攻。
learn-exercises-save--bridge-text = 二線的棋子與邊之間也有一座橋，就是標出的兩格。所以你在 d2 和 c4 的棋子分別連著上下兩邊。但白方剛剛下進了它們之間的橋。
learn-exercises-save--bridge-moral = 對手每下一手，先看看它有沒有碰到你的橋。
learn-exercises-fourth--row-text = 只要標出的 19 個格子是空的，你在四線 e4 的棋子也能連到下邊。白方剛剛下在其中。找出保持連接的一手。
learn-exercises-fourth--row-moral = 往空間更大的一側走，找一個你已經認識的小模板。
learn-exercises-escape-text = 你沿第 4 列的征子沒有棋子接應，一直推到頭就會輸。先下在征子的前方，同時威脅與 e2 的棋子相連。
learn-exercises-escape-moral = 本身帶有威脅的接應不花步數：白方只能擋住其中一邊。
learn-exercises-double--threat-text = 你有兩條棋鏈連著下邊。找出一手棋，讓上方的棋鏈威脅與其中任何一條相連。白方只能擋住一邊。
learn-exercises-double--threat-moral = 兩個威脅如果沒有共用的格子，就無法同時擋住。橋就是最小的例子。
learn-exercises-far--block-text = 你是白方。黑方在 d4 和 f4 的棋子都衝向下邊，緊貼著擋是擋不住的。退後一些，找出能同時擋住兩路的那一格。
learn-exercises-far--block-moral = 好的阻擋與進攻的棋子保持距離，並與你的其他棋子相互配合。
