### Machine-translated, and not yet read by a native speaker.

edges = Vos bords
neighbours = Six voisines
gap = Relier deux chaînes
bridge = Le pont
block = Bloquer à distance
template = Les gabarits de bord
ladder = Les échelles
draw = Pourquoi il n’y a pas de nulle
save--bridge = Garder ses ponts
fourth--row = La quatrième rangée
escape = Créer une sortie d’échelle
double--threat = Les doubles menaces
far--block = Un blocage pour deux chemins
