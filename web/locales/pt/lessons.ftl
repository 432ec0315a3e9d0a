### Machine-translated, and not yet read by a native speaker.

edges = Suas bordas
neighbours = Seis vizinhas
gap = Ligar duas cadeias
bridge = A ponte
block = Bloquear de longe
template = Padrões de borda
ladder = Escadas
draw = Por que não há empates
save--bridge = Manter suas pontes
fourth--row = A quarta linha
escape = Criar um escape
double--threat = Ameaças duplas
far--block = Um bloqueio para dois caminhos
