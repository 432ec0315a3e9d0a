### Machine-translated, and not yet read by a native speaker.

hex = гекс
stone = камень
cell = клетка
edge = край
chain = цепь
bridge = мост
ladder = лестница
escape = выход
edgeTemplate = краевой шаблон
doubleThreat = двойная угроза
ranked = рейтинговая
casual = товарищеская
rating = рейтинг
correspondence = по переписке
review = разбор
study = студия
puzzle = задача
matchMe = На равных
takeback = возврат хода
bye = свободный тур
admin = администратор
moderator = модератор
