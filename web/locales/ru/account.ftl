### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Регистрация для игры на рейтинг
entry-allItTakes = Нужны только имя и пароль. Сыгранные партии останутся у вас.
entry-name = Имя
entry-nameHint = От 2 до 24 букв или цифр, на любом языке.
entry-password = Пароль
entry-show = Показать
entry-hide = Скрыть
entry-newPassword = Новый пароль
entry-passwordHint = Не меньше 10 символов. Подойдёт фраза из нескольких слов.
entry-haveAccount = Уже есть аккаунт?
entry-signedInAs = Вы вошли как { $name }
entry-signOutFirst = Чтобы создать другой аккаунт, сначала выйдите.
entry-recovered = Новый пароль задан, и вы вошли.
entry-forgot = Забыли пароль?
entry-recover = Задайте новый пароль
entry-setPassword = Задать пароль
entry-code = Резервный код
entry-codeHint = Один из кодов, выданных при регистрации. Администратор сайта может выдать новый.
entry-byMail = Или получите ссылку по почте
entry-sendLink = Отправить ссылку
entry-linkSent = Если у этого аккаунта есть подтверждённый адрес, ссылка уже в пути.
entry-verify = Подтвердите адрес почты
entry-confirm = Подтвердить
entry-confirmed = Адрес подтверждён. Теперь на него можно получать ссылки для сброса пароля.

account-title = Ваш аккаунт
account-moderation = Модерация
account-listed = Показывать меня в списке «Кто здесь»
account-listedMeans = На главной странице видно, когда вы в сети, и вас могут вызвать на партию.
account-signOut = Выйти
account-signOutEverywhere = Выйти везде
account-currentPassword = Текущий пароль
account-changePassword = Сменить пароль
account-changed = Пароль изменён. На других устройствах выполнен выход.
account-codes = Резервные коды

account-codesLeft =
    { $codes ->
        [one] Остался { $codes } код
        [few] Осталось { $codes } кода
       *[other] Осталось { $codes } кодов
    }

account-replaceCodes = Заменить коды
account-saveCodes = Сохраните резервные коды
account-codesExplained = Если вы забудете пароль, каждый из них позволит один раз задать новый.
account-codesFile = Гекс: резервные коды аккаунта { $name } на { $host }
account-download = Скачать
account-codesCopied = Коды скопированы.
account-copyCodesByHand = Выделите коды и скопируйте их вручную.
account-saved = Коды сохранены
account-mail = Адрес почты
account-noMail = Нет
account-unconfirmed = { $address } (не подтверждён)
account-address = Адрес
account-addressHint = Нужен только для сброса пароля и напоминаний, которые вы включите. Чтобы удалить адрес, оставьте поле пустым.
account-saveAddress = Сохранить адрес
account-confirmAddress = Чтобы подтвердить адрес, откройте ссылку из только что отправленного письма.
account-addressRemoved = Адрес удалён.
account-data = Ваши данные
account-export = Скачать профиль и партии
account-delete = Удалить аккаунт
account-deleteWarning = Это необратимо. Ваши имя, рейтинг и история будут стёрты, а текущие партии сданы. У соперников партии сохранятся, но без вашего имени.
account-reallyDelete = Удалить мой аккаунт
account-deleted = Ваш аккаунт удалён.
