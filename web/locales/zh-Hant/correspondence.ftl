### Machine-translated, and not yet read by a native speaker.

confirm-ask = 下在 { $cell }？
confirm-notSent = 這手棋還沒送出。
confirm-yes = 確認
trial-start = 試下
trial-stop = 返回對局
trial-title = 正在試下
trial-undo = 復原
trial-reset = 重來
trial-save = 儲存變化
trial-saved = 已儲存
trial-play = 下 { $cell }
trial-playFirst = 落子
trial-steps-explore = 不會送出，只有你能看到。
trial-steps-earlier = 這不是對局目前的局面。按「重來」可返回。
trial-steps-playable = 輪到你了。正式落子前不會送出。
trial-steps-theirs = 先擺對手的一手，再擺你的應手。
trial-steps-answer = 現在擺你的應手。
trial-steps-savable = 儲存這個變化，應手就會自動下出。
trial-steps-saved = 這些應手會自動下出。
trial-steps-tooLong = 這個變化太長，無法儲存。
trial-wentOn = 實戰下了 { $cells }。按「重來」可檢視。
lines-title = 條件著法
lines-button =
    { $lines ->
        [0] 條件著法
       *[other] 條件著法 · { $lines }
    }
lines-means = 如果對手下出你預想的一手，你的應手會立即下出。別人看不到這些變化。
lines-none = 本局還沒有設定條件著法。
lines-step = 若 { $theirs }，則 { $answer }。
lines-add = 新增變化
lines-remove = 刪除：{ $line }
lines-removeAll = 全部刪除
lines-saved =
    { $replaced ->
        [0] 變化已儲存。
       *[other] 變化已儲存。它替換了 { $replaced } 個應手不同的變化。
    }
lines-full = 每局最多儲存 { $most } 個變化，請先刪除一個。
lines-fired = 對手下了 { $theirs }，已依條件著法回應 { $answer }。
