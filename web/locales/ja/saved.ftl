### Machine-translated, and not yet read by a native speaker.

save = 保存
saved = 保存済
notSaved = 未保存
discard = 破棄
copy = コピー
saveStudy = 研究を保存
saveCopy = コピーを保存
copyOf = { $title }のコピー
untitled = 無題の研究
title = タイトル
readers = 公開範囲

visibility-private = 非公開
visibility-unlisted = 限定公開
visibility-public = 公開

means-private = あなただけが開けます。
means-unlisted = リンクを知っている人は、閲覧とコピーができます。
means-public = 誰でも見られる一覧にも載ります。

pupilMeans = リンクを知っているクラスの人は、閲覧とコピーができます。
guest = ゲストの研究は、このブラウザーでしか編集できません。登録すると、アカウントに引き継がれます。
about = この研究について
share = 共有と名前の変更
link = この研究へのリンク
apply = 適用
remove = 研究を削除
reallyRemove = 削除を確定
removeMeans = 「{ $title }」は完全に削除され、リンクも使えなくなります。
leftUnsaved = 「{ $title }」の変更は保存されていません。このタブを閉じるまでは残ります。
notFound = 研究が見つかりません
notFoundMeans = 非公開か、削除されたか、リンクが間違っています。

conflict-title = この研究は別の場所で変更されました
conflict-choose = 残す版を選択
conflict-lead = 別のタブか端末で保存されました（{ $when }）。ここでの変更はまだ保存されていません。
conflict-copy = この版をコピーとして保存
conflict-copyMeans = 両方を別々の研究として残します。
conflict-replace = この版で上書き
conflict-replaceMeans = 「戻す」で、もう一方の版を盤に戻せます。
conflict-load = もう一方の版に切り替え
conflict-loadMeans = 「戻す」で、今の版を盤に戻せます。

list-title = 研究
list-toBoard = 研究盤へ
list-mine = 自分の研究
list-public = 公開の研究
list-noneMine = 保存した研究はまだありません。研究盤に打つか棋譜を読み込んで、「保存」を押してください。
list-nonePublic = 公開されている研究はまだありません。
list-remove = { $title }を削除
