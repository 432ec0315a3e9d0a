### Machine-translated, and not yet read by a native speaker.

lead = 名簿を入力すると、子ども一人ひとりのアカウントとログインカードができます。メールアドレスは不要です。本名はあなたにしか見えず、知らない人から連絡が来ることもありません。
newClass = 新しいクラス
className = クラス名
create = クラスを作成
size = 生徒{ $pupils }人
online = { $pupils }人がオンライン
goTo = 表示
results = 結果

add-title = 生徒の追加
add-names = 名前
add-hint = 1行に1人ずつ入力するか、表計算ソフトから貼り付けてください。あなたにしか見えません。
add-action = アカウントを作成
add-choose = ファイルを選択
add-orDrop = CSVやテキストファイルをここにドロップすることもできます。
add-working = アカウントを作成中…
add-causes-workbook = これは表計算ソフト専用のファイルです。CSVで保存するか、名前をコピーしてここに貼り付けてください。
add-causes-not_text = このファイルは名簿ではありません。CSVかテキストファイルを使ってください。
add-causes-columns = どの列が名前かわかりません。列の先頭に「名前」と書くか、その列だけを貼り付けてください。
add-causes-long_name = 80文字を超える名前があります。1行に1人ずつになっていますか？
add-causes-empty = この名簿には名前がありません。

cards-title = ログインカード{ $cards }枚
cards-nobodyNew = 新しい生徒はいません
cards-shownOnce = パスワードは二度と表示されないので、今すぐ印刷してください。カードをなくしたときは再発行できます。
cards-skipped = すでにクラスにある名前は追加しませんでした：{ $names }。同じ名前の子どもがいる場合は、頭文字などを付けて区別してください。
cards-print = 印刷
cards-done = 完了
cards-scanOrOpen = コードを読み取るか、ここを開いてください：

play-title = 対局
play-pair = 一斉に組み合わせ
play-pairMeans = オンラインで対局中でない全員を組み合わせて、対局を始めます。1人余ったときは、いちばん弱いボットが相手をします。
play-nobodyFree = 今すぐ対局できる生徒はいません。
play-watch = 全対局を観戦
play-tournament = 大会を開催

boards-title = すべての対局
boards-empty = 今は誰も対局していません。対局が始まるとここに表示されます。
boards-free = 対局できる生徒：{ $names }
boards-more = ほかの{ $games }局は表示しきれません。

progress-title = 生徒
progress-table = 学習状況
progress-hint = 名前を押すと、課題や対局の確認、パスワードの再発行ができます。
progress-pupil = 生徒
progress-columns-work = 課題
progress-columns-games = 対局
progress-columns-wins = 勝ち
progress-columns-lessons = レッスン
progress-columns-puzzles = パズル
progress-columns-bots = ボット戦
progress-columns-level = 勝った最強ボット
progress-csv = CSVで保存

pupil-account = 対局名
pupil-latestGames = 最近の対局
pupil-allGames = すべての対局
pupil-realName = 本名
pupil-correct = 名前を修正
pupil-reset-action = パスワードとカードの再発行
pupil-reset-means = この生徒はログアウトされ、古いカードは使えなくなります。
pupil-reset-confirm = カードを再発行
pupil-release-action = 一般アカウントに移行
pupil-release-means = クラスを離れて一般のアカウントになり、誰からでも検索、挑戦、チャットができるようになります。本名は消去されます。この操作は取り消せません。
pupil-release-confirm = 移行を確定
pupil-remove-action = この生徒を削除
pupil-remove-means = アカウントと学習記録が消去されます。この操作は取り消せません。
pupil-remove-confirm = 削除を確定

work-title = 課題
work-none = 課題はありません。出した課題は生徒のページに表示され、終えたものにはチェックが付きます。
work-summary = レッスン{ $lessons }件とパズル{ $puzzles }問
work-choose = レッスンとパズルを選択
work-chosen =
    { $puzzles ->
        [0] { "" }
       *[other] { $puzzles }問を選択中
    }
work-set = 課題に設定
work-remove = { $puzzle }を外す

settings-title = クラスの設定
settings-open = クラス外の人との対局を許可
settings-openMeans = 許可しない場合、相手はクラスの生徒、あなた、ボットだけです。チャットは常に定型文のみです。
settings-rename = 名前の変更
settings-save = 保存
settings-reset = 全員のカードを再発行
settings-resetMeans = 生徒全員がログアウトされ、パスワードが新しくなります。古いカードはすべて使えなくなります。
settings-reallyReset = カードを再発行
settings-remove = クラスを削除
settings-removeMeans = 「{ $name }」とその大会、生徒{ $pupils }人のアカウントと学習記録をすべて消去します。この操作は取り消せません。アカウントを残したい生徒は、先に一般アカウントに移行してください。
settings-reallyRemove = すべて削除

own-youAre = あなたは{ $name }です。
own-oldCard = このカードはもう使えません。先生に新しいカードをもらってください。
own-useCard = カードのコードの横にある名前とパスワードを入力してください。カードをなくしたら、先生に聞いてください。
own-work = あなたの課題
own-noWork = 先生からの課題はまだありません。
own-done = { $total }個のうち{ $done }個できました
own-allDone = ぜんぶ終わりました。よくできました！
own-puzzle = パズル{ $number }
own-classmates = クラスメート
own-online = { $pupils }人がオンラインです。
