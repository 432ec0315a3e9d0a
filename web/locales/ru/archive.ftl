### Machine-translated, and not yet read by a native speaker.

search-title = Архив
search-player = Игрок
search-kind = Вид
search-anyKind = Любой
search-kinds-ranked = Рейтинговые
search-kinds-casual = Товарищеские
search-kinds-bot = С ботом
search-kinds-tournament = Турнирные
search-kinds-correspondence = По переписке
search-since = С (UTC)
search-until = По (UTC)
search-rating = Рейтинг обоих от
search-moves = Позиция (список ходов)
search-positionMeans = При любом порядке ходов и с поворотом на 180°. В партиях с ботом учитываются только первые 10 камней.
search-toStudy = Открыть в студии
search-search = Найти
search-clear = Сбросить
search-games = Завершённые партии
search-download = Скачать SGF
search-downloadMeans = До 5000 подходящих партий одним файлом
search-none = Подходящих партий нет.
search-noneYet = Среди последних партий подходящих нет.
search-older = Более ранние

explorer-move = Ход
explorer-games = Партии
explorer-results = Победы чёрных и белых

explorer-played =
    { $cell }: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[other] { $games } партий
    }, побед чёрных — { $blackWins }, белых — { $whiteWins }

explorer-noGames = Ни одна партия между людьми здесь не продолжалась из этой позиции.
explorer-book = Книга движка

explorer-bookMeans =
    Шансы { $mover ->
        [black] чёрных
       *[white] белых
    } по оценке нашего движка, а не по итогам партий.

explorer-mapMeans = Шансы чёрных после каждого первого хода по оценке нашего движка, в процентах, без обмена.
explorer-toGames = Партии с этой позицией
explorer-notHere-size = На этом сайте играют на доске 11×11, поэтому других размеров в базе дебютов нет.
explorer-notHere-swap = На этом сайте играют без обмена, поэтому позиций после него в базе дебютов нет.
explorer-notHere-setup = В базе дебютов ходы идут по очереди с пустой доски, начиная с чёрных. А в этой позиции есть расставленные камни, пас или ход вне очереди.
