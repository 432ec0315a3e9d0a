### Machine-translated, and not yet read by a native speaker.

means = Eine Brücke: zwei Steine mit zwei Wegen zueinander. Deine werden angezeigt und überwacht.
underAttack = Deine Brücke wird angegriffen. Rettest du sie?
attacked = Deine Brücke wird angegriffen. Rette sie mit { $answers }.
offer = Bereit für weniger Hilfe?
offerMeans = Du hast { $answers } Brücken ohne Hilfe gerettet. Die Linien können jetzt verblassen. Gewarnt wirst du weiterhin, wenn du einen Angriff zu übersehen scheinst.
fade = Linien ausblenden
