### Machine-translated, and not yet read by a native speaker.

fairPlay-title = フェアプレー：ほかの人との比較
fairPlay-player = このプレイヤー
fairPlay-peers = 同じレート帯の人
fairPlay-games = レート戦
fairPlay-choices = 選択の余地があった手
fairPlay-matches = エンジンとの一致
fairPlay-time = 1手の標準的な時間
fairPlay-spread = 時間の中央50%の範囲
fairPlay-seconds = { $seconds }秒
fairPlay-pending = エンジンが未解析の対局が{ $games }局あります。
fairPlay-readings-few = まだ手数が少なく、比較できません。
fairPlay-readings-within = エンジンとの一致率は、誤差を考えるとほかの人より高いとはいえません。
fairPlay-readings-above = エンジンとの一致率は、誤差の範囲を超えてほかの人より高くなっています。
fairPlay-caution = これは判断材料の1つで、これだけでは何の証明にもなりません。強い人や上達の早い人も、エンジンとよく一致します。裁定の前に対局を確認してください。誤差（±）は95%区間ですが、同じ対局の手は互いに独立ではないため、実際より狭めです。

title = 通報対応
empty = 未対応の通報はありません。
game = 該当の対局
anyAccount = アカウントを名前で検索
find = 検索
open = 表示
openWhom = { $name }を表示
sanctioned = 発言禁止・利用停止中の人
nobodySanctioned = 発言禁止や利用停止中の人はいません。
history = 履歴

state-banned = 利用停止中です。
state-muted = { $until }まで発言禁止です。
state-moderator = モデレーターを処分できるのは管理者だけです。
state-free = 発言禁止でも利用停止でもありません。

ruling = 裁定

actions-dismiss = 却下
actions-unmute = 発言禁止解除
actions-unban = 停止解除
actions-mute = 発言禁止
actions-rename = 改名
actions-refund = レート返還
actions-ban = 利用停止

hours = 時間数
newName = 新しい名前
refundable = 対局相手に、合計でレート{ $points }点が返還されます。
reason = 理由（本人に表示されます）
refundReason = 理由（対局相手に表示されます）
note = メモ（モデレーターにだけ表示されます）
banWhom = { $name }を利用停止にしますか？
banMeans = 進行中の対局は投了になり、元には戻せません。本人はログアウトされ、チャットの発言は非表示になり、解除されるまでログインできません。
reallyBan = 停止確定
notBanned = 誰も利用停止になりませんでした。
log = ログ
emptyLog = 裁定はまだありません。
operator = 運営者
formerGuest = 元ゲスト
told = 伝えた理由：
noted = メモ：

entries-dismiss = { $by }が{ $name }への通報を却下しました。
entries-mute = { $by }が{ $name }を{ $span }の発言禁止にしました。
entries-unmute = { $by }が{ $name }の発言禁止を解除しました。
entries-rename =
    { $former ->
        [null] { $by }が{ $name }の名前を変更しました。
       *[other] { $by }が{ $name }（旧名：{ $former }）の名前を変更しました。
    }
entries-ban = { $by }が{ $name }を利用停止にしました。
entries-unban = { $by }が{ $name }の利用停止を解除しました。
entries-refund = { $by }が、{ $name }に負けた人にレート{ $points }点を返還しました。
entries-appoint = { $by }が{ $name }をモデレーターに任命しました。
entries-demote = { $by }が{ $name }をモデレーターから外しました。
entries-left = 未対応の通報を{ $reports }件受けていたプレイヤーが、アカウントを削除しました。
entries-other = { $by }が{ $name }に「{ $action }」の裁定を行いました。
