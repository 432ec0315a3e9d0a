### Machine-translated, and not yet read by a native speaker.

save = Сохранить
saved = Сохранено
notSaved = Не сохранено
discard = Сбросить
copy = Копия
saveStudy = Сохранить студию
saveCopy = Сохранить копию
copyOf = Копия: { $title }
untitled = Студия без названия
title = Название
readers = Кто может смотреть

visibility-private = Закрытая
visibility-unlisted = По ссылке
visibility-public = Открытая

means-private = Открыть её можете только вы.
means-unlisted = Смотреть и копировать её может любой, у кого есть ссылка.
means-public = Она также видна всем в общем списке.

pupilMeans = Смотреть и копировать её может любой в вашем классе, у кого есть ссылка.
guest = Гости могут менять свои студии только в этом браузере. Зарегистрируйтесь, и студии перейдут в ваш аккаунт.
about = Об этой студии
share = Доступ и название
link = Ссылка на студию
apply = Применить
remove = Удалить студию
reallyRemove = Да, удалить
removeMeans = Студия «{ $title }» будет удалена навсегда, и ссылка на неё перестанет работать.
leftUnsaved = Изменения в студии «{ $title }» не сохранены. Они останутся в этой вкладке, пока вы её не закроете.
notFound = Студия не найдена
notFoundMeans = Она закрытая, удалена или ссылка неверна.

conflict-title = Студию изменили в другом месте
conflict-choose = Выберите, что оставить
conflict-lead = Её сохранили в другой вкладке или на другом устройстве ({ $when }). Ваши изменения здесь ещё не сохранены.
conflict-copy = Сохранить мою как копию
conflict-copyMeans = Останутся обе, как две студии.
conflict-replace = Заменить моей
conflict-replaceMeans = Кнопка «Отменить» вернёт на доску другую версию.
conflict-load = Загрузить другую версию
conflict-loadMeans = Кнопка «Отменить» вернёт на доску вашу.

list-title = Студии
list-toBoard = Открыть доску студии
list-mine = Мои студии
list-public = Открытые студии
list-noneMine = У вас пока нет сохранённых студий. Сыграйте или импортируйте партию на доске студии и нажмите «Сохранить».
list-nonePublic = Открытых студий пока нет.
list-remove = Удалить «{ $title }»
