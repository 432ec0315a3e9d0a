### Machine-translated, and not yet read by a native speaker.

confirm-ask = { $cell }に打ちますか？
confirm-notSent = まだ送信されていません。
confirm-yes = 確定

trial-start = 試し打ち
trial-stop = 対局へ
trial-title = 試し打ち中
trial-undo = 戻す
trial-reset = リセット
trial-save = 手順保存
trial-saved = 保存済
trial-play = { $cell }に着手
trial-playFirst = 着手
trial-steps-explore = 送信されず、あなたにしか見えません。
trial-steps-earlier = 現在の局面ではありません。リセットで戻ります。
trial-steps-playable = あなたの番です。着手するまで送信されません。
trial-steps-theirs = 相手の手、自分の応手の順に置きます。
trial-steps-answer = 次に自分の応手を置きます。
trial-steps-savable = 保存すると自動で打たれます。
trial-steps-saved = この応手は自動で打たれます。
trial-steps-tooLong = 手順が長すぎて保存できません。
trial-wentOn = 対局は{ $cells }と進みました。リセットで表示します。

lines-title = 条件付きの手
lines-button =
    { $lines ->
        [0] 条件付き
       *[other] 条件付き · { $lines }
    }
lines-means = 相手が予想どおりの手を打つと、あなたの応手がすぐに打たれます。この手順はほかの人には見えません。
lines-none = この対局ではまだ設定していません。
lines-step = { $theirs }なら{ $answer }。
lines-add = 手順を追加
lines-remove = 削除：{ $line }
lines-removeAll = すべて削除
lines-saved =
    { $replaced ->
        [0] 手順を保存しました。
       *[other] 手順を保存し、応手の異なる手順{ $replaced }件を置き換えました。
    }
lines-full = 保存できる手順は1局につき{ $most }件までです。先に1件削除してください。
lines-fired = { $theirs }に対して、条件付きの手{ $answer }が打たれました。
