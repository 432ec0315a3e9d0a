### Machine-translated, and not yet read by a native speaker.

means = Most to dwa kamienie, które można połączyć na dwa sposoby. Twoje mosty są zaznaczane i pilnowane.
underAttack = Twój most jest atakowany. Uratujesz go?
attacked = Twój most jest atakowany. Zagraj { $answers }, by go uratować.
offer = Wystarczy ci mniej pomocy?

offerMeans =
    { $answers ->
        [one] Udało ci się bez podpowiedzi uratować { $answers } most. Linie mogą już zniknąć, a jeśli przeoczysz atak, nadal dostaniesz ostrzeżenie.
        [few] Udało ci się bez podpowiedzi uratować { $answers } mosty. Linie mogą już zniknąć, a jeśli przeoczysz atak, nadal dostaniesz ostrzeżenie.
       *[many] Udało ci się bez podpowiedzi uratować { $answers } mostów. Linie mogą już zniknąć, a jeśli przeoczysz atak, nadal dostaniesz ostrzeżenie.
    }

fade = Wygaś linie
