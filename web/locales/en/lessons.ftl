edges = Your edges
neighbours = Six neighbours
gap = Joining two chains
bridge = The bridge
block = Blocking from a distance
template = Edge templates
ladder = Ladders
draw = Why there are no draws

save--bridge = Keeping your bridges

fourth--row = The fourth row

escape = Making an escape

double--threat = Double threats

far--block = One block for two paths
