means = A bridge is two stones with two ways to join. Yours are drawn, and watched.
underAttack = Your bridge is attacked. Can you save it?

# $answers (string)
attacked = Your bridge is attacked. Play { $answers } to save it.

offer = Ready for less help?

# $answers (number)
offerMeans = You have saved { $answers } bridges without being shown how. The lines can fade away now, and you will still be warned if you seem to miss an attack.

fade = Fade the lines
