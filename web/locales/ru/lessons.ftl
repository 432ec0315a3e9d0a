### Machine-translated, and not yet read by a native speaker.

edges = Ваши края
neighbours = Шесть соседей
gap = Соединяем две цепи
bridge = Мост
block = Блок на расстоянии
template = Краевые шаблоны
ladder = Лестницы
draw = Почему нет ничьих

save--bridge = Берегите мосты

fourth--row = Четвёртый ряд

escape = Готовим выход

double--threat = Двойные угрозы

far--block = Один блок на два пути
