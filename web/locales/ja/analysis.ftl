### Machine-translated, and not yet read by a native speaker.

tabs-board = 盤
tabs-notes = メモ
tabs-review = 検討
tabs-openings = 序盤

notes-marks-TR = 三角
notes-marks-CR = 丸
notes-marks-SQ = 四角
notes-marks-MA = バツ
notes-marks-LB = ラベル
notes-unmarked = 印なし
notes-nextLabel = 文字
notes-comment = コメント
notes-commentOnStart = 開始局面へのコメント
notes-commentOnMove = この手へのコメント
notes-players = 対局者と大会
notes-event = 大会
notes-date = 日付
notes-apply = 適用

search-start = 長考
search-stop = 停止
search-positions = { $positions }局面

review-lead = エンジンがこの手順の勝率をグラフにし、形勢の分かれ目を見つけます。
review-nothing = 盤に打つか棋譜を読み込むと、エンジンで検討できます。
review-start = この手順を検討
review-startsAt = 検討は{ $move }手目から始まります。
