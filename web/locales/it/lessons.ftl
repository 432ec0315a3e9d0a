### Machine-translated, and not yet read by a native speaker.

edges = I tuoi bordi
neighbours = Sei vicine
gap = Unire due catene
bridge = Il ponte
block = Bloccare a distanza
template = Gli schemi di bordo
ladder = Le scale
draw = Perché non c’è patta
save--bridge = Difendere i ponti
fourth--row = La quarta riga
escape = Creare un’uscita
double--threat = Le doppie minacce
far--block = Un blocco per due strade
