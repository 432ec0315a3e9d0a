### Machine-translated, and not yet read by a native speaker.

edges = Twoje brzegi
neighbours = Sześciu sąsiadów
gap = Łączenie dwóch łańcuchów
bridge = Most
block = Blokowanie z dystansu
template = Szablony brzegowe
ladder = Drabinki
draw = Dlaczego nie ma remisów
save--bridge = Obrona mostów
fourth--row = Czwarty rząd
escape = Tworzenie wyjścia
double--threat = Podwójne groźby
far--block = Jeden blok na dwie drogi
