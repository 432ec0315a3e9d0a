### Machine-translated, and not yet read by a native speaker.

means = Un ponte è formato da due pedine che hanno due modi di unirsi. I tuoi sono disegnati e tenuti d’occhio.
underAttack = Il tuo ponte è sotto attacco. Riesci a salvarlo?
attacked = Il tuo ponte è sotto attacco. Gioca { $answers } per salvarlo.
offer = Vuoi provare con meno aiuto?
offerMeans = Hai salvato { $answers } ponti senza suggerimenti. Ora le linee possono sparire, e riceverai comunque un avviso se un attacco sembra sfuggirti.
fade = Sfuma le linee
