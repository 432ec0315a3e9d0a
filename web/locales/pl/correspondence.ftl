### Machine-translated, and not yet read by a native speaker.

confirm-ask = Zagrać { $cell }?
confirm-notSent = Ruch nie jest jeszcze wysłany.
confirm-yes = Potwierdź
trial-start = Próbuj
trial-stop = Do partii
trial-title = Próbne ruchy
trial-undo = Cofnij
trial-reset = Od nowa
trial-save = Zapisz
trial-saved = Zapisano
trial-play = Zagraj { $cell }
trial-playFirst = Zagraj
trial-steps-explore = Nic nie jest wysyłane. Widzisz to tylko ty.
trial-steps-earlier = To nie pozycja z partii. „Od nowa” do niej wraca.
trial-steps-playable = Twój ruch. Nic nie wyślesz, póki nie zagrasz.
trial-steps-theirs = Postaw ruch przeciwnika, potem swoją odpowiedź.
trial-steps-answer = Teraz postaw swoją odpowiedź.
trial-steps-savable = Zapisz wariant, a zostanie zagrany za ciebie.
trial-steps-saved = Te odpowiedzi zostaną zagrane za ciebie.
trial-steps-tooLong = Ten wariant jest za długi, by go zapisać.
trial-wentOn = W partii zagrano { $cells }. „Od nowa” to pokaże.
lines-title = Ruchy warunkowe

lines-button =
    { $lines ->
        [0] Warunkowe
       *[other] Warunkowe · { $lines }
    }

lines-means = Jeśli przeciwnik wykona przewidziany przez ciebie ruch, twoja odpowiedź padnie od razu. Nikt inny nie widzi tych wariantów.
lines-none = W tej partii nie masz żadnych.
lines-step = Jeśli { $theirs }, to { $answer }.
lines-add = Dodaj wariant
lines-remove = Usuń: { $line }
lines-removeAll = Usuń wszystkie

lines-saved =
    { $replaced ->
        [0] Zapisano wariant.
       *[other] { $replaced ->
            [one] Zapisano wariant. Zastępuje { $replaced } wariant z inną odpowiedzią.
            [few] Zapisano wariant. Zastępuje { $replaced } warianty z inną odpowiedzią.
           *[many] Zapisano wariant. Zastępuje { $replaced } wariantów z inną odpowiedzią.
        }
    }

lines-full =
    { $most ->
        [one] Partia mieści najwyżej { $most } wariant. Najpierw któryś usuń.
        [few] Partia mieści najwyżej { $most } warianty. Najpierw któryś usuń.
       *[many] Partia mieści najwyżej { $most } wariantów. Najpierw któryś usuń.
    }

lines-fired = Na { $theirs } padł twój ruch warunkowy { $answer }.
