### Machine-translated, and not yet read by a native speaker.

entry-signUpForRanked = Załóż konto, by grać rankingowo
entry-allItTakes = Wystarczą nazwa i hasło. Zachowasz dotychczasowe partie.
entry-name = Nazwa
entry-nameHint = Od 2 do 24 liter lub cyfr, w dowolnym języku.
entry-password = Hasło
entry-show = Pokaż
entry-hide = Ukryj
entry-newPassword = Nowe hasło
entry-passwordHint = Co najmniej 10 znaków. Dobrze sprawdza się kilka słów.
entry-haveAccount = Masz już konto?
entry-signedInAs = Zalogowano jako { $name }
entry-signOutFirst = Aby założyć kolejne konto, najpierw się wyloguj.
entry-recovered = Ustawiono nowe hasło i zalogowano cię.
entry-forgot = Nie pamiętasz hasła?
entry-recover = Ustaw nowe hasło
entry-setPassword = Ustaw hasło
entry-code = Kod odzyskiwania
entry-codeHint = Jeden z kodów otrzymanych przy zakładaniu konta. Osoba prowadząca serwis może wydać ci nowy.
entry-byMail = Albo odbierz link e-mailem
entry-sendLink = Wyślij link
entry-linkSent = Jeśli to konto ma potwierdzony adres, link jest już w drodze.
entry-verify = Potwierdź adres e-mail
entry-confirm = Potwierdź
entry-confirmed = Potwierdzono. Na ten adres mogą już przychodzić linki do zmiany hasła.
account-title = Twoje konto
account-moderation = Moderacja
account-listed = Pokazuj mnie w „Kto tu jest”
account-listedMeans = Inni widzą na stronie głównej, kiedy jesteś online, i mogą rzucić ci wyzwanie.
account-signOut = Wyloguj się
account-signOutEverywhere = Wyloguj się wszędzie
account-currentPassword = Obecne hasło
account-changePassword = Zmień hasło
account-changed = Zmieniono. Twoje pozostałe urządzenia zostały wylogowane.
account-codes = Kody odzyskiwania

account-codesLeft =
    { $codes ->
        [one] Został { $codes } kod
        [few] Zostały { $codes } kody
       *[many] Zostało { $codes } kodów
    }

account-replaceCodes = Wymień kody
account-saveCodes = Zapisz kody odzyskiwania
account-codesExplained = Jeśli zapomnisz hasła, każdy z nich pozwoli ci jeden raz ustawić nowe.
account-codesFile = Hex: kody odzyskiwania konta { $name } w serwisie { $host }
account-download = Pobierz
account-codesCopied = Skopiowano kody.
account-copyCodesByHand = Zaznacz kody i skopiuj je ręcznie.
account-saved = Mam je zapisane
account-mail = Adres e-mail
account-noMail = Brak
account-unconfirmed = { $address } (niepotwierdzony)
account-address = Adres
account-addressHint = Służy tylko do linków do zmiany hasła i przypomnień, o które poprosisz. Zostaw puste pole, aby go usunąć.
account-saveAddress = Zapisz adres
account-confirmAddress = Aby go potwierdzić, otwórz wysłany przed chwilą link.
account-addressRemoved = Usunięto twój adres.
account-data = Twoje dane
account-export = Pobierz mój profil i partie
account-delete = Usuń konto
account-deleteWarning = Tego nie da się cofnąć. Twoja nazwa, ranking i historia znikną, a trwające partie zostaną poddane. Przeciwnicy zachowają swoje partie, ale bez twojej nazwy.
account-reallyDelete = Usuń moje konto
account-deleted = Twoje konto zostało usunięte.
