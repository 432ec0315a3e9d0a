### Machine-translated, and not yet read by a native speaker.

save = Speichern
saved = Gespeichert
notSaved = Ungespeichert
discard = Verwerfen
copy = Kopieren
saveStudy = Studie speichern
saveCopy = Kopie speichern
copyOf = Kopie von { $title }
untitled = Studie ohne Titel
title = Titel
readers = Wer sie lesen kann

visibility-private = Privat
visibility-unlisted = Per Link
visibility-public = Öffentlich

means-private = Nur du kannst sie öffnen.
means-unlisted = Wer den Link hat, kann sie lesen und kopieren.
means-public = Sie steht außerdem für alle in der Liste.

pupilMeans = Wer in deiner Klasse den Link hat, kann sie lesen und kopieren.
guest = Als Gast kannst du deine Studien nur in diesem Browser bearbeiten. Registriere dich, dann nimmst du sie mit.
about = Über diese Studie
share = Teilen und umbenennen
link = Link zu dieser Studie
apply = Übernehmen
remove = Studie löschen
reallyRemove = Ja, löschen
removeMeans = „{ $title }“ wird endgültig gelöscht, und der Link gilt nicht mehr.
leftUnsaved = Deine Änderungen an „{ $title }“ sind nicht gespeichert. Dieser Tab behält sie, bis du ihn schließt.
notFound = Studie nicht gefunden
notFoundMeans = Sie ist privat oder gelöscht, oder der Link ist falsch.

conflict-title = Diese Studie wurde anderswo geändert
conflict-choose = Wähle, was bleiben soll
conflict-lead = Ein anderer Tab oder ein anderes Gerät hat sie gespeichert ({ $when }). Deine Änderungen hier sind noch nicht gespeichert.
conflict-copy = Meine als Kopie speichern
conflict-copyMeans = Behält beide, als zwei Studien.
conflict-replace = Durch meine ersetzen
conflict-replaceMeans = „Rückgängig“ holt die andere Version wieder aufs Brett.
conflict-load = Andere Version laden
conflict-loadMeans = „Rückgängig“ holt deine wieder aufs Brett.

list-title = Studien
list-toBoard = Studienbrett öffnen
list-mine = Meine Studien
list-public = Öffentliche Studien
list-noneMine = Du hast noch keine Studie gespeichert. Spiele oder importiere eine Partie auf dem Studienbrett und drücke „Speichern“.
list-nonePublic = Noch hat niemand eine Studie veröffentlicht.
list-remove = { $title } löschen
