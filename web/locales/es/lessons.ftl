### Machine-translated, and not yet read by a native speaker.

edges = Tus bordes
neighbours = Seis vecinas
gap = Unir dos cadenas
bridge = El puente
block = Bloquear a distancia
template = Plantillas de borde
ladder = Escaleras
draw = Por qué no hay empates
save--bridge = Conservar tus puentes
fourth--row = La cuarta fila
escape = Crear un escape
double--threat = Dobles amenazas
far--block = Un bloqueo para dos caminos
