### Machine-translated, and not yet read by a native speaker.

save = 保存
saved = 已保存
notSaved = 未保存
discard = 放弃修改
copy = 复制
saveStudy = 保存研究
saveCopy = 保存副本
copyOf = { $title }（副本）
untitled = 未命名的研究
title = 标题
readers = 谁可以查看

visibility-private = 私密
visibility-unlisted = 仅限链接
visibility-public = 公开

means-private = 只有你能打开。
means-unlisted = 有链接的人都可以查看和复制。
means-public = 还会列在公开研究中，所有人可见。

pupilMeans = 班里有链接的人都可以查看和复制。
guest = 作为游客，你只能在这个浏览器里编辑自己的研究。注册后，它们会转入你的账号。
about = 研究信息
share = 分享与改名
link = 这份研究的链接
apply = 应用
remove = 删除研究
reallyRemove = 确认删除
removeMeans = “{ $title }”将被永久删除，它的链接也会失效。
leftUnsaved = 你对“{ $title }”的修改还没有保存，关闭这个标签页后就会丢失。
notFound = 找不到这份研究
notFoundMeans = 它是私密的、已被删除，或者链接有误。

conflict-title = 这份研究已在别处修改
conflict-choose = 选择保留哪一份
conflict-lead = 另一个标签页或设备保存了它（{ $when }）。你在这里的修改还没有保存。
conflict-copy = 把我的存为副本
conflict-copyMeans = 两份都保留，各成一份研究。
conflict-replace = 用我的替换它
conflict-replaceMeans = 点“撤销”可把另一个版本放回棋盘。
conflict-load = 载入另一个版本
conflict-loadMeans = 点“撤销”可把你的版本放回棋盘。

list-title = 研究列表
list-toBoard = 打开研究棋盘
list-mine = 我的研究
list-public = 公开研究
list-noneMine = 你还没有保存过研究。在研究棋盘上落子或导入棋谱，再点“保存”。
list-nonePublic = 还没有人公开研究。
list-remove = 删除 { $title }
