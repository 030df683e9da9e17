# Model-written; not proofread by a native speaker.

## Formats

thousands-mark = .
percent = { $n } %
seconds = { $n } s
labelled = { $label }: { $value }
quoted = „{ $text }“
date = { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
month = { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
weekdays = Mo Di Mi Do Fr Sa So
months = Jan. Feb. März Apr. Mai Juni Juli Aug. Sept. Okt. Nov. Dez.
short-date = { $day }. { $month }
today-at = Heute { $time }
yesterday = Gestern

## Common words

yes = Ja
no = Nein
on = Ein
off = Aus
none = Keine
name = Name
list-name = Name
language = Sprache
play = Spielen
start = Starten
done = Fertig
save = Speichern
open = Öffnen
close = Schließen
cancel = Abbrechen
back = Zurück
edit = Bearbeiten
rename = Umbenennen
delete = Löschen
replace = Ersetzen
undo = Rückgängig
export = Exportieren
share = Teilen
copied = Kopiert. Füge es ein, wo du möchtest.
dismiss = Meldung schließen
show = Zeigen
hide = Verbergen
more = Mehr

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Spielen
tab-daily = Täglich
tab-modes = Modi
tab-lists = Listen
tab-record = Bilanz
tab-settings = Optionen
screens = Bereiche
screen = Bereich „{ $name }“
current-screen = Aktueller Bereich
tally = { $won } von { $played } gewonnen · Serie { $streak }
tally-evil = Fieser Modus: { $won } von { $played } gewonnen

## Choosing what to play

rules = Regeln
rules-countdown = Countdown
rules-lives = Sechs Leben
rules-n-lives = { $n } Leben
rules-gentle = Sanft
lives = Leben
category = Kategorie
all-categories = Alle Kategorien
what-to-play = Was wird gespielt?
level = Schwierigkeit
level-any = Alle Stufen
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
length = Wortlänge
length-any = Jede Länge
length-short = Bis { $most } Buchstaben
length-medium = { $least } bis { $most } Buchstaben
length-long = Ab { $least } Buchstaben
words-language = Sprache der Wörter
choice-waits = Deine neue Auswahl gilt ab der nächsten Runde.
today-waits = Dieses Wort hast du früher begonnen. Danach kommt das heutige.
learn-basics-first = Es beginnt mit den ersten 1000 Wörtern für Anfänger.
suggest-lives = Bei langen Lösungen kann man im Countdown nicht verlieren. „Sechs Leben“ passt besser zu dieser Liste.
mode-daily = Wort des Tages
mode-past = Früheres Wort
mode-chosen = Gewähltes Wort
mode-evil = Fieser Modus
mode-friend = Wortduell
mode-teams = Teams
mode-computer = Schlag den Computer
mode-own-word = Dein eigenes Wort
all-modes = Alle Modi

## A round

round-n = Runde { $n }
round-of = Runde { $n } von { $total }
guesses-left = { $n ->
        [one] Noch { $n } Versuch
       *[other] Noch { $n } Versuche
    }
lives-left = { $n ->
        [one] Noch { $n } Leben
       *[other] Noch { $n } Leben
    }
guesses-unit = { $n ->
        [one] Versuch übrig
       *[other] Versuche übrig
    }
lives-unit = { $n ->
        [one] Leben übrig
       *[other] Leben übrig
    }
misses-unit = { $n ->
        [one] Fehler
       *[other] Fehler
    }
pick-a-letter = Tippe einen Buchstaben oder klicke einen an.
tickle = Den Bären kitzeln
tickled = Der Bär kichert.
hit = Du hast einen Buchstaben aufgedeckt: { $letter } kommt { $n ->
        [1] einmal
        [2] zweimal
       *[other] { $n }-mal
    } vor.
turn-hit = Du hast einen Buchstaben aufgedeckt!
turn-miss = { $letter } kommt nicht vor.
turn-repeated = { $letter } hast du schon versucht.
turn-foreign = { $letter } gibt es auf dieser Tastatur nicht ({ $language }). Wechsle dein Tastaturlayout.
turn-not-a-letter = Das ist kein Buchstabe.
guess-word = Wort raten
word-prompt = Fülle die Lücken, um das ganze Wort zu raten.
word-ready = Drücke Enter zum Prüfen. Ein falsches Wort zählt als Fehler.
word-submit = Wort prüfen
word-erase = Rücktaste
word-miss = { $word } ist es nicht.
word-repeated = { $word } hast du schon versucht.
word-length = Das Wort hat { $n ->
        [one] { $n } Buchstaben
       *[other] { $n } Buchstaben
    }, nicht { $typed }.
word-has-miss = Das passt nicht: Du weißt schon, dass kein { $letter } vorkommt.
word-contradicts = Das passt nicht: { $letter } kann nicht an dieser Stelle stehen.
show-clue = Hinweis
advice-name = Tipp
advice = Beste Chance, ohne Gewähr. { $reason }
show-letter = Buchstaben zeigen
clue-about = Sagt, was das Wort bedeutet.
advice-about = Nennt den wahrscheinlichsten Buchstaben. Der Trainer sieht das Wort nicht und kann danebenliegen.
letter-about = Deckt einen Buchstaben auf, der sicher vorkommt.
aid-no-clue = Zu diesem Wort gibt es keinen Hinweis.
aid-no-advice = In diesem Modus gibt es keine Tipps.
aid-no-letter = In diesem Modus werden keine Buchstaben gezeigt.
aid-no-voice = Ein ungelöstes Wort kannst du im Modus „Lernen“ anhören oder wenn „Wort vorsprechen“ in den Optionen eingeschaltet ist.
needs-word = Für die Buchstaben reichen die Versuche nicht mehr. Du kannst nur noch gewinnen, wenn du das ganze Wort errätst.
give-up = Aufgeben
give-up-ask = Diese Runde aufgeben?
give-up-warning = Du siehst dann das Wort, und die Runde ist verloren.
you-win = Gewonnen!
game-over = Leider verloren
play-again = Noch mal
keep-playing = Weiterspielen
hide-word = Dieses Wort nie mehr zeigen
open-review = Wie lief es?
star-solved = Gelöst
star-unaided = Ohne Hilfe
star-par = { $n ->
        [0] Kein Fehler
        [one] Höchstens { $n } Fehler
       *[other] Höchstens { $n } Fehler
    }
coach-misses = { $n ->
        [0] Der Computer macht keinen Fehler
        [one] Der Computer macht { $n } Fehler
       *[other] Der Computer macht { $n } Fehler
    }
star-beat = Besser als der Computer
coach-loses = Der Computer verliert bei diesem Wort
stars = { $n } von 3 Sternen
stars-about = Ein Wort bringt einen Stern fürs Lösen, einen, wenn du keine Hilfe brauchst, und einen, wenn du nicht mehr Fehler machst als der Computer.
word-hidden = Ausgeblendet. Rückgängig
outcome-won = Gewonnen
outcome-won-helped = Mit Hilfe gewonnen
outcome-lost = Verloren
outcome-lost-helped = Trotz Hilfe verloren
outcome-stumped = Gewonnen: ausgetrickst
outcome-found = Verloren: Er hat es erraten
misses = { $misses ->
        [0] keine Fehler
        [one] { $misses } Fehler
       *[other] { $misses } Fehler
    }

## For screen readers

board = { $n ->
    [one] { $n } Buchstabe
   *[other] { $n } Buchstaben
    }
place-blank = { $n ->
    [1] Lücke
   *[other] { $n } Lücken
    }
place-space = Leerzeichen
place-hyphen = Bindestrich
place-apostrophe = Apostroph
board-stop = Spielfeld
hit-at = { $letter } an Stelle { $places }.
key-hit = { $letter }, im Wort
key-miss = { $letter }, nicht im Wort
missed-letters = Daneben: { $letters }
the-word-was = Das Wort war { $word }
step-in-words = { $guess }. { $verdict }. Passende Wörter: { $fitting }, davon mit diesem Buchstaben: { $holding }. Bester Buchstabe: { $best }.
month-in-words = { $month }. An diesen Tagen gewonnen: { $won }. An diesen Tagen verloren: { $lost }.

## The coach

thinking = Ich überlege …
reason-words = { $fitting ->
        [1] Nur ein Wort, das ich kenne, passt, und es enthält ein { $letter }.
       *[other] { $letter } steckt in { $holding } der { $fitting } passenden Wörter, die ich kenne.
    }
reason-statistics = Kein bekanntes Wort passt, also zählt die Statistik: { $letter } ist der häufigste der übrigen Buchstaben.
computer-tries = Ich versuche { $letter }. { $reason }
computer-word = Nur ein Wort, das ich kenne, passt. Ich versuche { $word }.
computer-examples = Zum Beispiel: { $words }.
computer-hit = { $letter } kommt { $n ->
        [1] einmal
        [2] zweimal
       *[other] { $n }-mal
    } vor.
next-guess = Weiterraten
how-it-went = So lief es
skill = Können { $n }
luck = Glück { $n }
skill-and-luck-about = Können zeigt, wie nah deine Buchstaben an den besten waren, von 0 bis 100. Glück zeigt, wie oft sie getroffen haben, gemessen an ihren Chancen: 50 ist Durchschnitt.
column-guess = Versuch
column-board = Stand
column-fitting = Passende Wörter
column-best = Optimal
column-verdict = Bewertung
places = { $n ->
        [0] daneben
        [one] { $n } Stelle
       *[other] { $n } Stellen
    }
verdict-best = Optimal
verdict-best-unlucky = Optimal, aber Pech
verdict-good = Gut
verdict-good-unlucky = Gut, aber Pech
verdict-lucky = Glückstreffer
verdict-known = Gewusst
verdict-fair = Einen Versuch wert
verdict-shown = Gezeigt
verdict-poor = Schwache Wahl
verdict-wasted = In keinem meiner Wörter
verdict-solved = Das Wort!
verdict-wrong-word = Nicht das Wort
verdict-unjudged = Schwer zu sagen
why-odds = Passende Wörter, die ich kenne: { $fitting }. Mit { $letter }: { $holding }.
why-no-words = Kein Wort, das ich kenne, passte. Hier zählt, wie häufig der Buchstabe ist.
why-best = Kein Buchstabe bot eine bessere Siegchance.
why-better = Ich hätte { $best } versucht.
why-common = Aber { $letter } ist häufig und einen Versuch wert.
why-topic = Aber in dieser Kategorie war der Buchstabe naheliegend.
why-clue = Du hattest den Hinweis gelesen. Das kann ich nicht.
why-finish = Du hast ohne weiteren Fehler gelöst, also hattest du das Wort erkannt.
why-shown = Diesen Buchstaben hast du dir zeigen lassen, er wird nicht bewertet.
why-word = Wörter, die ich kenne und die noch passten: { $n }.
back-to-game = Zurück zum Spiel
evil-about = Das Spiel wechselt ständig sein Wort, um dir auszuweichen. Was es anzeigt, stimmt aber immer. Du kannst es schlagen.
evil-card = Das Wort weicht dir ständig aus. Du kannst es trotzdem schaffen.
dodged = Es wich auf diese Wörter aus: { $words }

## The daily word

calendar = Kalender
month-previous = Voriger Monat
month-next = Nächster Monat
daily-streak = Tage in Folge: { $n }
daily-waits = Das Wort des Tages wartet
daily-number = Nr. { $n }
daily-next = Nächstes Wort in { $hours } Std. { $minutes } Min.
day-played = Gespielt
calendar-about = Wähle einen Tag, um seine Runde zu sehen oder eine verpasste zu spielen. Deine Serie bleibt, wie sie ist.
todays-word = Heutiges Wort
daily-done = Das heutige Wort hast du schon gespielt. Morgen gibt es ein neues.
mode-voyage = Ballonreise
mode-learn = Lernen
learn-about = Lerne neue Wörter kennen und schreibe sie, bis sie sitzen.
learn-due = { $n ->
        [one] Heute { $n } Wort fällig
       *[other] Heute { $n } Wörter fällig
    }
learn-known = { $n ->
        [one] { $n } Wort gelernt
       *[other] { $n } Wörter gelernt
    }
learn-these = { $n ->
        [1] Schwieriges Wort lernen
       *[other] { $n } schwierige Wörter lernen
    }
learn-missed = Nicht erratene Wörter lernen
learn-more = Mehr Wörter lernen
learn-progress = Gelernt: { $known } · In Arbeit: { $learning } · Fällig: { $due }
nothing-due = Das war alles für heute. Diese Wörter kommen wieder, wenn sie fällig sind.
next-word = Nächstes Wort
see-summary = Zur Auswertung
recap-found = { $n } von { $total } erraten
recap-spelled = { $n } von { $total } gleich richtig
recap-again = Noch einmal ansehen: { $words }
spell-it = Schreibe das Wort
spell-check = Prüfen
spell-pass = Weiß nicht
spell-start = Es beginnt mit „{ $start }“.
spell-letters = { $n ->
        [one] { $n } Buchstabe.
       *[other] { $n } Buchstaben.
    }
spell-right = Richtig!
spell-right-is = Richtig! So schreibt man es: { $word }
spell-wrong-is = Noch nicht. So schreibt man es: { $word }
spell-yours = Du hast geschrieben
spell-correct = So schreibt man es
spell-again = Dieses Wort kommt gleich noch einmal.
new-word = Ein neues Wort
find-it = Verdecken und finden
spell-nearly = Fast!
spell-nearly-is = Fast! So schreibt man es: { $word }
spell-capital = Es braucht einen Großbuchstaben.
spell-umlaut = Schreibe ä, ö, ü und ß jeweils als einen Buchstaben.
spell-article = Der Artikel ist „{ $article }“.
spell-with-article = Setze den Artikel davor: Tippe ihn oder drücke seine Taste.
spell-other-word = „{ $word }“ passt auch, aber gemeint ist ein anderes Wort. Versuch es noch einmal.
spell-unspoken = Es gibt keinen Ton. Hier ist jeder zweite Buchstabe: { $letters }
spell-overrule = Nur vertippt
spell-overrule-about = Als richtig zählen
key-shift-name = Großbuchstabe
learn-next-due = { $days ->
            [1] Morgen fällig
           *[other] In { $days } Tagen fällig
        }: { $n }
school-lists = Englische Schullisten
school-lists-about = Englands vorgeschriebene Lernwörter und Wochenlisten nach Schreibmuster, jedes Wort mit einem Satz. Wähle eine, um sie zu deinen Listen hinzuzufügen.
slip-wrong = { $right } statt { $typed }
slip-extra = ein { $typed } zu viel
slip-missing = { $right } fehlt
well-done = Gut gemacht!
here-it-is = Hier ist es
meaning-is = Es bedeutet „{ $meaning }“
picture-clue = Ein Bild zum Wort
picture-words = Bildwörter
hear-it = Anhören
voice-install = Zum Anhören espeak-ng installieren
voice-missing = Dieser Computer hat keine Sprachausgabe. Installiere das Paket espeak-ng, um Wörter zu hören.
voice-failed = Das Wort konnte nicht gesprochen werden. Prüfe, ob das System eine Stimme für diese Sprache hat.
first-words = Erste Wörter
first-words-card = Bilder und eine Stimme für Kinder, die lesen lernen.
childs-name = Wie heißt das Kind?
first-words-about = Ein eigener Ort für dein Kind: ein Weg mit Bildwörtern zum Zusammensetzen, mit Stimme und einem Sticker für jedes. Über das Schloss in der Ecke kommst du wieder heraus.
stop-n = Station { $n }
stop-done = Station { $n }, geschafft
earlier-stops = Frühere Stationen
later-stops = Spätere Stationen
to-the-path = Zurück zum Weg
to-the-next-stop = Weiter zur nächsten Station
sticker-book = Stickeralbum
page-back = Vorige Seite
page-on = Nächste Seite
child-choices = Wähle aus { $letters }
grown-ups = Für Erwachsene
gate-about = Gib diese Zahlen als Ziffern ein
gate-digits = eins zwei drei vier fünf sechs sieben acht neun
child-progress = Stationen: { $done } von { $total } · Sticker: { $stickers }
child-nothing-hard = Gerade ist kein Wort schwer.
child-hard-words = Schwere Wörter: { $words }
child-hard-letters = Schwere Buchstaben: { $letters }
go-on-as = Weiter als { $name }
leave-first-words = Das ganze Spiel für { $name }
always-picture = Bild immer zeigen
always-clue = Hinweis immer zeigen
speak-words = Wort vorsprechen
letter-case = Schrift auf den Feldern
case-upper = GROSS
case-lower = klein
case-true = Wie geschrieben
meanings-in = Sprache der Bedeutungen
meanings-follow = Meine Sprache
voyage-about = Zehn Wörter mit einem Bündel Ballons. Jeder Fehler kostet einen.
land-meadows = Die Wiesen
land-coast = Die Küste
land-mountains = Die Berge
land-desert = Die Wüste
land-night = Der Nachtwald
word-of = Wort { $n } von { $total }
step-of = Schritt { $n } von { $total }
balloons-left = { $n ->
        [one] { $n } Ballon übrig
       *[other] { $n } Ballons übrig
    }
balloons-unit = { $n ->
        [one] Ballon
       *[other] Ballons
    }
clues-left = Hinweis (noch { $n })
no-clues-left = Auf dieser Reise hast du keine Hinweise mehr.
flight-prize = Noch { $n ->
        [one] { $n } Buchstabe
       *[other] { $n } Buchstaben
    } verdeckt: Rate das Wort jetzt für { $points } Extrapunkte
flight-score = Punkte: { $n }
flight-best = Rekord: { $n }
flight-new-best = Neuer Rekord!
flight-points = +{ $n } Punkte
flight-earned = { $n ->
        [one] +{ $n } Ballon
       *[other] +{ $n } Ballons
    }
flight-spare = Übrige Ballons und Hinweise: +{ $n }
flight-arrived = Angekommen!
flight-landed = Sanfte Landung: { $n } von { $total }
leg-won = Gelöst!
leg-clued = ein Hinweis
leg-called = ganz erraten
fly-on = Weiterfliegen
fly-again = Neue Reise
see-flight = Zur Reisebilanz
give-up-flight = Du siehst dann das Wort, und die Reise endet hier.
mode-daily-voyage = Reise des Tages
which-way = Wo entlang?
reward = Belohnung
reward-clue = Ein Hinweis mehr
category-hidden = Geheime Kategorie
dragon = Der Drache
dragon-about = Der Drache tauscht sein Wort, um dir auszuweichen.
basket = Der Korb
basket-about = In den Korb passen drei Andenken. Ein viertes ersetzt das älteste.
height = Höhe
height-n = Höhe { $n }
height-about = Wer am Drachen vorbeikommt, schaltet die nächste von fünf Höhen frei. Eine begonnene Reise bleibt auf ihrer Höhe.
height-opened = Höhe { $n } ist freigeschaltet!
best-by-height = Rekord je Höhe: { $scores }
twist-none = Der stille Wald
twist-none-about = Ein gewöhnliches Wort.
twist-fog = In den Nebel
twist-fog-about = Die Kategorie bleibt verborgen.
twist-volcano = Über den Vulkan
twist-volcano-about = Ein falscher Vokal kostet zwei Ballons.
twist-thorns = Durch die Dornen
twist-thorns-about = Der erste Fehler kostet zwei Ballons.
twist-storm = Ins Gewitter
twist-storm-about = Ein Fehler direkt nach einem Fehler kostet zwei Ballons.
twist-bridge = Die Zollbrücke
twist-bridge-about = Auch ein richtiger Vokal kostet einen Ballon.
twist-ice = Über dünnes Eis
twist-ice-about = Ab dem dritten Fehler kostet jeder zwei Ballons.
twist-cave = Die dunkle Höhle
twist-cave-about = Kein Hinweis, und kein Andenken zeigt einen Buchstaben.
twist-ruins = Die alte Ruine
twist-ruins-about = Ein seltenes Wort.
twist-headwind = Gegen den Wind
twist-headwind-about = Der Wind nimmt gleich einen Ballon mit.
keep-replaces = { $new } (ersetzt: { $old })
keep-spyglass = Fernrohr
keep-spyglass-about = zeigt den letzten Buchstaben
keep-umbrella = Schirm
keep-umbrella-about = der erste Fehler je Wort kostet nichts
keep-honey = Honig
keep-honey-about = +1 Ballon nach jedem Wort
keep-feather = Feder
keep-feather-about = falsche Vokale kosten nichts
keep-clover = Kleeblatt
keep-clover-about = +2 Ballons für ein Wort mit höchstens einem Fehler
balloons-of = { $n } von { $most } Ballons
dragon-lair = Geradeaus
keep-flag = Fahne
keep-flag-about = +2 Ballons nach einem riskanten Weg
keep-compass = Kompass
keep-compass-about = zeigt den ersten Buchstaben
keep-trumpet = Trompete
keep-trumpet-about = +2 Ballons fürs Erraten bei mindestens 3 verdeckten Buchstaben
keep-lantern = Laterne
keep-lantern-about = zeigt auf riskanten Wegen den seltensten Buchstaben
keep-shield = Schild
keep-shield-about = riskante Wege schaden nicht und geben +1 Ballon
keep-net = Netz
keep-net-about = +4 Ballons und Platz für sie
keep-fiddle = Geige
keep-fiddle-about = der Drache zeigt den ersten und letzten Buchstaben

## Playing together

teams-about = Zwei bis acht Personen oder Teams raten dasselbe Wort aus einer Kategorie oder Liste. Wer trifft, bleibt dran, wer danebenliegt, gibt ab. Jede gefüllte Lücke bringt einen Punkt, das fertige Wort { $bonus } extra.
teams-card = Zwei bis acht Teams raten ein Wort. Ideal für die Leinwand.
own-word-card = Tippe ein geheimes Wort für einen Freund oder den Computer.
friend-about = Gib ein geheimes Wort oder eine Wendung ein und lass jemanden raten, dann wird getauscht. Wer es errät, punktet. Sonst punktet, wer es sich ausgedacht hat.
computer-about = Gib ein geheimes Wort ein und sieh zu, wie der Computer es Buchstabe für Buchstabe sucht und jeden Schritt erklärt.
who-guesses = Wer rät?
a-friend = Ein Freund rät
the-computer = Der Computer rät
player-n = Spieler { $n }
team-n = Team { $n }
computer = Computer
names = Wer spielt?
names-about = Wähle mit den Pfeiltasten und drücke dann Enter.
playing-as = Es spielt { $name }
name-n = Name { $n }
add-team = Neues Team
remove-named = { $name } entfernen
words = Wörter
rounds = Runden
whole-list = Ganze Liste
turn-timer = Zeit pro Zug
replaces-match = Wenn du startest, endet die laufende Partie.
secret-from = { $name }, gib ein geheimes Wort ein
secret-word = Wort oder Wendung
secret-clue = Hinweis (optional)
turn-of = Am Zug: { $name }
found-by = { $name } hat es erraten!
not-found = Diesmal nicht
stumped = Du hast ihn besiegt!
stumped-times = Computer { $n }-mal besiegt
time-up = Die Zeit ist um, es wird gewechselt.
time-short = { $n ->
    [one] Noch { $n } Sekunde.
   *[other] Noch { $n } Sekunden.
    }
points = { $n ->
    [one] { $n } Punkt
    *[other] { $n } Punkte
    }
pause = Pause
paused-about = Pause. Wähle „Fortsetzen“, um weiterzuraten.
resume = Fortsetzen
take-back = Zurücknehmen
taken-back = { $letter } wurde zurückgenommen.
end-match = Beenden
next-round = Nächste Runde
see-standings = Zum Endstand
winner = Erster Platz: { $name }!
tie = Unentschieden: { $names }
missed-words = Nicht erraten: { $words }
no-missed-words = Alle Wörter wurden erraten.
scores = Punkte
point-more = Ein Punkt mehr: { $name }
point-less = Ein Punkt weniger: { $name }
draw-teams = Teams aus der Klasse auslosen
matches = Partien
rounds-played = { $n ->
    [one] { $n } Runde
   *[other] { $n } Runden
    }
secret-misspelt = Ist das richtig geschrieben? Lass es dir zeigen und prüfe es.
start-anyway = Trotzdem starten
mode-challenge = Herausforderung
second-try = zweiter Versuch
challenge-friend = Herausfordern
challenge-message = { $n ->
            [1] Findest du mein Wort?
           *[other] Findest du meine { $n } Wörter?
        } Füge diese Nachricht in Wordveil ein.
reply-message = Ich habe deine Herausforderung gespielt. Füge diese Nachricht in Wordveil ein, dann siehst du, wie es lief.
challenge-no-code = In diesem Text steht keine Herausforderung. Ihr Code beginnt mit WV.
challenge-damaged = Der Code dieser Herausforderung ist beschädigt oder abgeschnitten. Kopiere die ganze Nachricht noch einmal.
challenge-newer = Diese Herausforderung stammt aus einem neueren Wordveil. Aktualisiere das Spiel, um sie zu spielen.
challenge-too-many = Eine Herausforderung hat höchstens { $most } Wörter.
compose-open = Wörter verschicken
compose-about = Gib bis zu { $most } Wörter ein. Du bekommst eine Nachricht für einen beliebigen Chat. Wer sie erhält, fügt sie in Wordveil ein.
compose-name = Dein Name (optional)
word-n = Wort { $n }
copy-challenge = Nachricht kopieren
copy-reply = Antwort kopieren
rematch = Revanche
duel-you = Du
duel-friend = Dein Gegenüber
duel-friend-wins = Dein Gegenüber gewinnt
duel-tie = Unentschieden!
duel-solved = { $n } von { $total } gelöst
duel-miss = kein { $guess }
class = Klasse
teacher = Lehrkraft
nobody = Niemand
pupils = Kinder
edit-pupil = Umbenennen oder löschen
add-class = Klasse anlegen
register-about = Füge die Klassenliste ein, ein Kind pro Zeile. Nur die Namen werden behalten.
register-add = { $n ->
    [0] Hinzufügen
    [one] { $n } Kind hinzufügen
   *[other] { $n } Kinder hinzufügen
    }
notice-pupils-added = { $n ->
    [0] Alle haben schon ein Profil.
    [one] { $n } Kind hinzugefügt.
   *[other] { $n } Kinder hinzugefügt.
    }
switch-player = { $name }. Spieler wechseln
next-player = Nächster Spieler
asking = Fragen, wer spielt
asking-start = Beim Start
asking-set = Auch nach jedem Block
set-work = Aufgabe stellen
add-pupils = Kinder hinzufügen
register-existing = Die anderen Profile sind meine Klasse
new-group = Neue Gruppe
no-group = Ohne Gruppe
group-about = Benenne die Gruppe und hake ihre Kinder an. Jedes Kind ist höchstens in einer Gruppe.
group-delete = Gruppe löschen
signing-in = Anmelden
had-turn = War heute schon dran
secret-picture = Geheimes Bild
secret-pictures = Stern, Mond, Baum, Fisch, Apfel, Auto, Schlüssel, Haus, Schirm
secret-ask = { $name }, welches ist dein Bild?
secret-forgot = Lehrkraft fragen
secret-new = Anderes wählen
problem-wrong-secret = Das ist nicht dein Bild.
problem-wait = Zu viele Fehlversuche. Versuch es in { $n } s wieder.
problem-pupil-gone = Dieses Kind ist nicht mehr in der Klasse.
slips = Anmeldezettel
print-slips = Zettel drucken
slips-about = Jedes Kind meldet sich mit einem geheimen Bild an und braucht einen Zettel, der es zeigt. Unter „Kinder“ kannst du die Zettel erneut drucken oder die Bilder abschalten.
print-slips-how = Schneide sie auseinander und gib jedem Kind seinen Zettel.
print-slip = Das ist dein geheimes Bild für Wordveil. Zeig es niemandem.
new-year = Neues Schuljahr
new-year-about = Die Kinder werden mit allen Ergebnissen archiviert und lassen sich später öffnen oder endgültig entfernen. Deine Listen bleiben, und neue Kinder fangen von vorn an.
year-put-away = Klasse archivieren
year-name = Klasse bis { $date }
year-open-warning = Deine jetzige Klasse wird dafür archiviert. Du kannst jederzeit zurückwechseln.
results = Ergebnisse
save-work = Aufgabendatei speichern
save-results = Ergebnisse speichern
type-your-name = Schreib deinen Namen so, wie ihn deine Lehrkraft kennt.
bring-in = Ergebnisse einlesen
bring-in-about = Ergebnisdateien der Kinder oder Sicherungen anderer Computer. Du kannst sie auch ins Fenster ziehen.
type-folder = Bei einem Ordner wird alles darin eingelesen.
results-came = Ergebnisse kamen von: { $names }.
results-again = Nichts Neues von: { $names }.
whose-results = Wessen Ergebnisse?
stranger-ask = In der Klasse gibt es „{ $name }“ nicht. Wem gehören die Ergebnisse in { $file }?
choose-pupil = Kind wählen
stranger-is = Sie gehören diesem Kind
stranger-new = Neues Kind hinzufügen
parcel-foreign = Sie ist keine Sicherung, Aufgabendatei oder Ergebnisdatei von Wordveil.
parcel-newer = Sie stammt aus einem neueren Wordveil. Aktualisiere das Spiel, um sie zu öffnen.
parcel-limits = Eine Aufgaben- oder Ergebnisdatei fasst höchstens { $words } Wörter, { $tries } Versuche und { $megabytes } MB.
parcel-not-work = Sie enthält die Ergebnisse eines Kindes, keine Aufgabe.
parcel-not-results = Sie enthält die Aufgabe, aber keine Ergebnisse.
problem-no-work = Dieses Profil hat keine Aufgabe. Öffne zuerst eine Aufgabendatei.
problem-no-results = Es gibt noch keine Ergebnisse: Kein Wort der Aufgabe wurde versucht.
problem-several-pupils = Diese Ergebnisse tragen verschiedene Namen und können nicht alle einem Kind gehören.
work-how = Art der Aufgabe
work-learn-about = Die Kinder lernen jeweils fünf Wörter kennen und schreiben sie. An späteren Tagen kommen die Wörter wieder.
work-play-about = Die Kinder raten jedes Wort einmal, nach diesen Regeln.
work-test-about = Jedes Wort wird einmal diktiert. Es gibt einen Versuch, korrigiert wird erst am Ende.
work-has = hat { $name }
work-replace-ask = Diese Kinder haben eine andere Aufgabe. Ersetzen?
work-replace = Aufgabe ersetzen
work-only-others = Nur die anderen ({ $n })
work-change = Zuweisung ändern
work-finished-by = Fertig
work-again = { $n } zum Wiederholen
no-work = Ohne Aufgabe
step-pupils = Füge zuerst die Kinder deiner Klasse hinzu.
step-list = Lege die Wörter der Woche als Liste an. Stelle sie dann hier als Aufgabe.
step-work = Weise eine Liste zum Lernen, zum Spielen oder als Test zu. Hier siehst du, wie weit jedes Kind ist.
work-give = { $n ->
    [one] { $n } Kind zuweisen
   *[other] { $n } Kindern zuweisen
    }
work-take-back = Niemandem zuweisen
notice-work-set = „{ $name }“ ist jetzt die Aufgabe für { $n ->
    [one] { $n } Kind
   *[other] { $n } Kinder
    }.
notice-work-ended = „{ $name }“ ist niemandem mehr zugewiesen.
work-progress = { $n } von { $total } geschafft
work-all-done = alles geschafft
work-finished = Du hast „{ $name }“ geschafft!
work-go-on = Weiter mit „{ $name }“
work-more = Weiter
work-stop = Für jetzt aufhören
class-report = Klassenbericht
class-empty = Es gibt noch keine Liste für einen Bericht.
class-played = Haben gespielt
class-teach = Noch einmal üben
class-slips = { $word } (geschrieben: { $slips })
class-idle = Nicht angefangen
class-everyone = Alle
class-known = Gelernt
hardest-first = Schwerste Wörter zuerst
state-known = gelernt
state-learning = in Arbeit
state-missed = falsch
state-untried = nicht versucht
span = Zeitraum
span-always = Alle Tage
span-today = Heute
span-this-week = Diese Woche
span-last-week = Letzte Woche
span-days = Die letzten { $n } Tage
try-spelled = Richtig: „{ $typed }“
try-misspelled = Falsch: „{ $typed }“
try-passed = Lösung angesehen
try-helped = mit Hilfe
test = Test
tests = Tests
spelling = Rechtschreibung
spelling-test = Rechtschreibtest
take-test = Test machen
test-hand-in = Antwort abgeben
test-unspoken = Dieser Computer kann das Wort nicht sprechen.
paper-test = Test auf Papier
on-paper = auf Papier
mark = Punkte
marks = Punkte
marks-by-week = Richtige Wörter je Woche
marks-empty-about = Weise eine Liste als Test zu oder trage die Punkte eines Tests auf Papier ein.
term = Schulabschnitt
in-all = Gesamt
no-tests = Es wurde noch kein Test abgeschlossen.
still-wrong = Noch falsch geschrieben
none-wrong = Zurzeit keine.
still-wrong-for = { $word }: { $n ->
        [one] { $n } Kind
       *[other] { $n } Kinder
    }
pupil = Kind
back-to-class = Zurück zur Klasse
paper-marks = Test auf Papier eintragen
paper-marks-about = Klicke die falsch geschriebenen Wörter an.
paper-next = Speichern, nächstes Kind
paper-absent = Nicht mitgeschrieben
paper-has = Hat schon { $mark } vom { $date }.
paper-correct = Diese Punkte ändern
try-paper-right = Richtig, auf Papier
try-paper-wrong = Falsch, auf Papier
pin = PIN der Lehrkraft
pin-needed = Ohne PIN könnte jedes Kind das Profil der Lehrkraft öffnen.
pin-change = Ändern
pin-remove = Entfernen
pin-lock = Jetzt sperren
pin-unlock = Entsperren
pin-ask = Das darf nur die Lehrkraft.
pin-new-about = Wähle 4 bis 12 Ziffern. Falls du sie vergisst, entfernt dieser Befehl die PIN: wordveil profiles reset-pin
pin-again = PIN wiederholen
pin-differs = Die beiden stimmen nicht überein.
pin-is-off = Es gibt jetzt keine PIN mehr.
problem-bad-pin = Eine PIN hat 4 bis 12 Ziffern.
problem-wrong-pin = Die PIN ist falsch.
problem-word-is-asked = Mach erst dein Wort fertig: Hier könnte es verraten werden.
back-to-word = Zurück zum Wort
problem-name-twice = „{ $name }“ steht zweimal da. Ergänze zum Unterscheiden einen Anfangsbuchstaben.
problem-too-many-profiles = Das wären mehr als { $most } Profile.
problem-too-many-to-print = Eine Liste mit mehr als { $most } Wörtern wird nicht gedruckt.
notice-no-font = Gespeichert, aber keine Schrift auf diesem Computer hat { $symbol }. An seiner Stelle steht ein Kästchen.
print = Drucken
save-pdf = Als PDF speichern
paper = Papier
sheet = Blatt
sheet-practice-short = Übungsblatt
sheet-practice = Anschauen, abdecken, schreiben, prüfen
sheet-wordsearch = Suchsel
sheet-list-about = Die Wörter mit ihren Hinweisen.
sheet-practice-about = Anschauen, abdecken, schreiben und prüfen, dreimal für jedes Wort.
sheet-wordsearch-about = Bis zu 20 Wörter pro Rätsel. Die Lösung steht auf einer eigenen Seite.
sheet-report-about = Die ganze Tabelle, mit den Wörtern zum Üben.
sheet-test = Testblatt
sheet-script = Diktiervorlage
sheet-test-about = Nummerierte Zeilen für das Kind, ohne Wörter.
sheet-script-about = Die nummerierten Wörter mit ihren Sätzen, zum Vorlesen.
sheet-page-about = Die Tests und die noch falschen Wörter. Kein anderes Kind wird genannt.
print-script-how = Sag die Nummer und das Wort, dann den Satz, dann noch einmal das Wort.
print-date = Datum
print-look = Anschauen
print-try = Versuch { $n }
print-practice-how = Schau dir das Wort an und sprich es. Deck es ab und schreib es. Prüfe es dann und hake ab, wenn es stimmt.
print-search-how = Die Wörter stehen waagerecht, senkrecht oder schräg nach rechts unten.
print-key = Lösung zum Suchsel
print-left-out = Diese passen in kein Gitter: { $words }
copy-list = Als Text kopieren
copy-list-about = Zum Verschicken in einer Nachricht. Auf einem anderen Computer unter „Listen“ eingefügt, ist die Liste wieder vollständig da.
export-list-about = Oder speichere sie als Datei, die Wordveil öffnet.
format-text = Text

## Lists

lists-title = Deine Listen
lists-about = Füge hier Wörter mit { $paste } ein oder ziehe eine Datei ins Fenster.
lists-formats = Möglich sind Text, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON und KHangMan, mit oder ohne Hinweise.
find-list = Liste suchen
newer = Neuere
older = Ältere
lists-shown = { $first }–{ $last } von { $total }
new-list = Liste tippen/einfügen
open-file = Datei öffnen
list-default-name = Meine Wörter
list-deleted = „{ $name }“ gelöscht.
list-namesake = Es gibt schon eine Liste „{ $name }“. Beim Aktualisieren bleibt das Gelernte erhalten.
list-update = Diese Liste aktualisieren
list-keep-both = Beide behalten
unsaved-list = Hier ist die Liste, die du gerade getippt hast. Sie ist noch nicht gespeichert.
word-count = { $n ->
        [one] { $n } Wort
       *[other] { $n } Wörter
    }
name-count = Namen: { $n }
skipped-count = { $n } weggelassen
word = Wort
to-check = { $n } zu prüfen
row-drop = Weglassen
row-dropped = Weggelassen.
row-in-class = Schon in der Klasse.
row-duplicate = Dieses Wort steht schon in der Liste.
row-last-word = Eine Liste braucht mindestens ein Wort.
read-as = Gelesen als { $encoding }
read-as-menu = Lesen als
words-and-clues = Wörter und Hinweise
paste-here =
    Ein Wort pro Zeile tippen oder einfügen.
    Wenn du magst, mit Hinweis nach einem Strich:
    Otter - Er schwimmt auf dem Rücken
too-long-to-edit = Diese Liste ist zu lang, um sie hier zu bearbeiten. Exportiere sie, bearbeite die Datei und öffne sie dann.
preview-empty = Hier erscheint, was gelesen wird.
reading = Wird gelesen …
automatic = Automatisch
separator = Trennzeichen
separator-tab = Tab
separator-space = Leerzeichen
separator-spaces = Mehrere Leerzeichen
separator-first-space = Erstes Leerzeichen
separator-comma = Komma
separator-semicolon = Semikolon
separator-colon = Doppelpunkt
separator-dash = Strich
encoding = Kodierung
save-and-play = Speichern & spielen
ask-encoding = Die Datei sagt nicht, wie ihre Buchstaben gespeichert sind. Was davon ist richtig geschrieben?
ask-separator = Ist Zeile { $line } eine einzige Lösung oder hat sie mehrere Teile?
ask-header = Ist Zeile { $line } eine Überschrift oder eines der Wörter?
ask-word-column = In welcher Spalte stehen die Wörter zum Raten?
ask-clue-column = In welcher Spalte stehen die Hinweise?
ask-columns = Sind die anderen Spalten Hinweise oder weitere Wörter?
ask-sheets = Auf welchen Blättern stehen die Wörter?
ask-language = Die Wörter sind in zwei Sprachen. Welche gilt für die Liste?
ask-irregular = Viele Zeilen passen nicht in ein Muster. Stimmt eins davon?
ask-names = Welche davon sind die Namen der Kinder?
choice-whole-lines = Jede Zeile ist eine Lösung
choice-heading = Eine Überschrift
choice-entry = Eines der Wörter
choice-words = Wörter in Spalte { $n }
choice-clues = Hinweise in Spalte { $n }
choice-no-clues = Keine Hinweise
choice-all = Das sind alles Wörter
column-n = Spalte { $n }
use-more-words = Weitere Wörter
use-also = Auch richtig
use-surname = Nachname
use-none = Nicht benutzt
sheet-n = Teil { $n }
sheet-on = Dieses Blatt benutzen
sheet-off = Dieses Blatt weglassen
skip-line = Zeile { $line } ausgelassen, „{ $text }“: { $reason }
skip-title = Das sieht nach einem Titel aus.
skip-header = Das sind die Spaltennamen.
skip-task = Das sieht nach einer Anweisung aus.
skip-letter = Das sieht nach einem Teil eines Briefs oder einer Mail aus.
skip-remark = Das passt nicht zu den anderen Zeilen.
skip-sheet = Das Blatt ist abgeschaltet.
skip-no-name = Das sieht nicht nach einem Namen aus.
skip-duplicate = Das Wort kam schon einmal vor.
warning-line = Prüfe Zeile { $line }, „{ $text }“: { $reason }
concern-mark = Das Zeichen „{ $mark }“ gehört vielleicht nicht dazu.
concern-bracket = Einer Klammer fehlt das Gegenstück.
concern-clue-cut = Der Hinweis scheint abgeschnitten zu sein.
concern-misspelt = Meintest du „{ $word }“?
concern-true-or-false = Die Tabelle hat daraus einen Wahrheitswert gemacht.
import-not-found = Die Datei wurde nicht gefunden.
import-unreadable = Die Datei lässt sich nicht lesen ({ $words }).
import-empty = Die Datei ist leer.
import-binary = Das ist eine Binärdatei, keine Wortliste.
import-unsupported = { $format }-Dateien lassen sich nicht lesen. Füge die Wörter ein oder speichere sie als Text, CSV, docx oder xlsx.
import-locked = Die Datei hat ein Passwort. Speichere eine Kopie ohne Passwort.
import-cut-off = Die Datei ist unvollständig oder beschädigt.
import-malformed = Die Datei ist in Zeile { $line } fehlerhaft.
import-too-large = Die Datei ist größer als die erlaubten { $megabytes } MB.
import-too-large-unpacked = Entpackt überschreitet die Datei die Grenze von { $megabytes } MB.
import-too-much-text = Die Wörter und Hinweise überschreiten die Grenze von { $megabytes } MB.
import-too-many-rows = Die Datei überschreitet die Grenze von { $most } Zeilen.
import-too-many-cells = Die Datei überschreitet die Grenze von { $most } Zellen.
import-too-many = Die Liste hat mehr als die erlaubten { $most } Einträge.
import-no-column = Es gibt keine Spalte { $column }.
import-no-sheet = Es gibt kein Blatt { $n }.
import-no-words = Keine Zeile enthält ein spielbares Wort. { $example }
import-cancelled = Der Import wurde abgebrochen.

## The record

overview = Übersicht
history = Verlauf
album = Album
album-empty = Jedes Wort, das du löst, kommt hier hinein. Für zehn aus einer Kategorie gibt es die erste Medaille.
album-total = Gefundene Wörter: { $n } · Sterne: { $stars } · Medaillen: { $medals }
album-finished = { $name }: alles gefunden!
goal-medal = { $name }: { $n } von { $total } für eine Medaille
goal-crown = { $name }: { $n } von { $total } für die Krone
medal-bronze = Eine Bronzemedaille!
medal-silver = Eine Silbermedaille!
medal-gold = Eine Goldmedaille!
medal-crown = Die Krone!
album-new = Neu im Album
album-has = Schon im Album
album-collect = Fehlende Wörter suchen
album-missing = Noch zu finden: { $n }
album-blank = Noch zu finden
all-rules = Alle Regeln
all-languages = Alle Sprachen
record-empty = Noch keine Runden.
record-empty-about = Spiel eine Runde zu Ende, dann siehst du hier deine Siege, Serien und Diagramme.
record-empty-filtered = Keine Runde passt zu diesen Filtern.
play-a-round = Runde spielen
figure-streak = Serie
figure-daily = Tage in Folge
figure-best-score = Rekord
figure-learned = Geübte Wörter
figure-wins = Siege
figure-of-played = von { $n } gespielten · { $rate } %
figure-days = { $n ->
        [one] { $n } Tag gespielt
       *[other] { $n } Tage gespielt
    }
figures-about = Sanfte Runden, gewählte Wörter, nachgeholte Wörter des Tages und die anderen Modi zählen nicht zu den Siegen. Im Verlauf stehen alle Runden.
chart-misses = Fehler in gewonnenen Runden
chart-categories = Siege nach Kategorie
won-of = { $won } von { $played }
wins-of = { $won } von { $played } gewonnen
recent-rounds = Letzte Runden
export-history = Verlauf exportieren
export-history-about = CSV öffnet sich in einer Tabellenkalkulation. JSON ist für andere Programme.

## Settings

appearance = Darstellung
interface-language = Anzeigesprache
follow-system = System
theme = Design
theme-light = Hell
theme-dark = Dunkel
high-contrast = Hoher Kontrast
text-size = Textgröße
scenery = Szene
picture-balloons = Ballons
picture-gallows = Galgen
picture-none = Keine
keyboard-order = Tastenanordnung
alphabetical = A–Z
reduced-motion = Weniger Bewegung
sound = Ton
volume = Lautstärke
sound-is-off = Der Ton ist aus.
sound-is-on = Der Ton ist an.
full-screen = Vollbild
profile = Profil
list = Liste
profiles = Profile
profiles-about = Jedes Profil hat seine eigene Bilanz, eigene Optionen und seine laufende Runde. Die Listen gelten für alle.
add-profile = Neues Profil
delete-profile = Profil löschen
delete-profile-warning = „{ $name }“ kommt mit allen Runden und Optionen in den Papierkorb. Du kannst das Profil { $days } Tage lang zurückholen.
bin = Papierkorb
bin-about = Was du löschst, bleibt { $days } Tage lang hier.
bin-empty = Der Papierkorb ist leer.
bin-days-left = { $n ->
        [one] noch { $n } Tag
       *[other] noch { $n } Tage
    }
bring-back = Zurückholen
erase = Endgültig entfernen
erase-warning = „{ $name }“ wird endgültig entfernt, auch aus jeder Sicherung im Datenordner. Das lässt sich nicht rückgängig machen.
erase-keeps-rounds = Gespielte Wörter bleiben ohne ihre Hinweise im Verlauf.
delete-damaged = Beschädigte Dateien löschen
notice-not-cleaned = Was du entfernt hast, kann noch in diesen beschädigten Dateien stehen, die sich nicht bereinigen lassen: { $paths }
notice-damaged-deleted = Beschädigte Dateien gelöscht: { $n }.
your-data = Deine Daten
data-about = Jeder Zug wird auf diesem Computer gespeichert, mit täglicher Sicherung, in { $path }
back-up = Sichern
restore = Wiederherstellen
restore-warning = Alle Profile, Runden und Listen werden durch die aus { $path } ersetzt. Eine Kopie der jetzigen Daten bleibt erhalten.
merge = Sicherung zusammenführen
unhide-words = { $n ->
        [one] { $n } Wort wieder einblenden
       *[other] { $n } Wörter wieder einblenden
    }
type-path = Dieses System hat keine Dateiauswahl. Tippe den Pfad der Datei oder füge ihn ein.
path = Pfad
file-exists = Eine Datei mit diesem Namen gibt es schon.
credits = Wordveil { $version }. Hinweise, Stufen und Übersetzungen stammen von einem KI-Modell. Bilder: Twemoji, von Twitter und Mitwirkenden (CC BY 4.0). Schrift: Noto Sans. Englische Wortliste des Trainers: SCOWL.

## Help

help = So geht’s
help-aim = Tippe einen Buchstaben oder klicke ihn an. Kommt er vor, drehen sich seine Felder um.
help-letter = E
help-countdown = Jeder Versuch lässt die Sonne ein Stück sinken. Finde die Buchstaben und bring den Bären vor Sonnenuntergang heim.
countdown-about = Countdown: Du hast zwei Versuche pro Buchstabe des Wortes. Jedes Raten kostet einen, ob Treffer oder nicht.
lives-about = Leben: Nur ein Fehler kostet ein Leben.
gentle-about = Sanft: Du kannst nicht verlieren. Fehler werden nur gezählt, und Siegquote und Serie bleiben, wie sie sind.
help-word = Du weißt es schon? Rate das ganze Wort. Ein Sieg ohne Hilfe und mit wenigen Fehlern bringt drei Sterne.
shortcuts = Tastenkürzel
key-control = Strg
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-move = Zum nächsten Knopf
key-repeat = Stand erneut vorlesen
key-walk = Durch Wort oder Tasten
key-arrows = Pfeile
key-mute = Ton an oder aus
key-larger = Text größer
key-smaller = Text kleiner

## Problems and news

word-no-letters = Es gibt keine Buchstaben zu erraten.
word-too-long = Eine Lösung darf höchstens { $most } Zeichen haben.
word-right-to-left = Schriften, die von rechts nach links laufen, werden nicht unterstützt.
word-syllabic = Schriften, deren Buchstaben zu Silben verschmelzen, werden nicht unterstützt.
word-symbol = Eine Lösung darf das Zeichen { $symbol } nicht enthalten.
cause-no-folder = Es gibt keinen Datenordner. Gib mit --data-dir einen an.
cause-full = Der Datenträger ist voll.
cause-read-only = Der Ordner ist schreibgeschützt oder lässt sich nicht öffnen.
cause-busy = Ein anderes Programm hat die Datenbank gesperrt.
cause-newer = Die Daten stammen aus einer neueren Version von Wordveil und bleiben unverändert. Aktualisiere das Spiel, um sie zu nutzen.
cause-damaged = Die Datei ist beschädigt.
cause-illegal-round = Sie enthält eine Runde, die die Regeln nicht erlauben.
cause-foreign = Die Datei ist keine Datenbank oder Sicherung von Wordveil.
cause-in-the-way = Es würde eine Datei überschrieben, die keine frühere Sicherung ist.
cause-over-backup = Eine Sicherung oder eine andere Datenbank würde überschrieben.
cause-other = Das System meldet: { $words }.
not-saving = Wordveil speichert gerade nicht. { $cause } Du kannst weiterspielen.
problem-storage = Die gespeicherten Daten lassen sich nicht verwenden. { $cause }
problem-file = { $path } lässt sich nicht verwenden. { $cause }
saving-again = Wordveil speichert wieder.
notice-not-saved = Das ist noch nicht gespeichert. Es geht verloren, wenn du Wordveil schließt, bevor es wieder speichern kann.
closing = Einige Änderungen sind nicht gespeichert
closing-about = Wenn du jetzt schließt, gehen sie verloren. Eine Sicherung auf einem anderen Laufwerk bewahrt sie, und du kannst sie später zusammenführen.
closing-pupil = Frag deine Lehrkraft, bevor du schließt.
closing-backup = Woanders sichern
closing-anyway = Trotzdem schließen
notice-rescued = { $path } ist gespeichert. Führe die Datei zusammen, sobald Wordveil wieder speichern kann.
problem-unknown-pack = Es gibt keine Kategorie oder Liste „{ $id }“. Siehe: wordveil packs list
problem-list-gone = Diese Liste wurde gelöscht.
problem-other-format = Wordveil schreibt das nicht als .{ $ending }-Datei. Wähle eine andere Endung, etwa .csv oder .json.
problem-builtin-pack = „{ $id }“ gehört zum Spiel und lässt sich nicht löschen.
problem-no-builtin-words = Für diese Sprache ({ $language }) bringt das Spiel keine Wörter mit. Nutze --word oder importiere eine Liste und nutze --pack.
problem-no-words-left = Hier sind alle Wörter ausgeblendet. Wähle eine andere Kategorie oder blende die Wörter in den Optionen wieder ein.
problem-no-words-fit = Hier hat kein Wort diese Stufe und Länge. Wähle eine andere Stufe, Länge oder Kategorie.
problem-unwinnable = Im fiesen Modus lässt sich mit diesen Regeln keine Runde gewinnen. Wähle mehr Leben.
problem-job-failed = In Wordveil ist etwas schiefgegangen ({ $words }). Deine gespeicherten Daten sind nicht betroffen.
problem-daily-elsewhere = Das heutige Wort ist in einem anderen Wordveil-Fenster offen. Spiel es dort zu Ende.
problem-bad-name = Ein Name braucht 1 bis { $most } Zeichen, ohne Steuerzeichen.
problem-name-taken = Der Name „{ $name }“ ist schon vergeben.
problem-last-profile = Das einzige Profil lässt sich nicht löschen.
recovered-damaged = Die Datenbank war beschädigt und wurde als { $path } beiseitegelegt.
recovered-missing = Die Datenbank fehlte.
recovered-whole = Sie wurde aus ihrer zweiten Kopie wiederhergestellt, und nichts ging verloren.
recovered-backup = Es gab keine intakte zweite Kopie. Was noch lesbar war, wurde mit der Sicherung { $path } zusammengeführt.
recovered-no-backup = Es gab keine intakte zweite Kopie. Die Datenbank wurde aus dem wiederhergestellt, was noch lesbar war.
recovered-not = Neuere Runden, Listen, Profile und Optionen können fehlen.
recovered-rounds = { $n ->
        [0] Es wurde keine Runde gerettet.
        [one] { $n } Runde wurde gerettet.
       *[other] { $n } Runden wurden gerettet.
    }
notice-backup-failed = Die heutige Sicherung ließ sich nicht anlegen. { $cause }
notice-settings-reset = Eine Einstellung ließ sich nicht lesen, daher gilt ihr Standardwert.
notice-match-lost = Die Partie ließ sich nicht lesen. Ihre beendeten Runden stehen im Verlauf.
notice-restored = Die Sicherung ist wiederhergestellt. Die ersetzten Daten liegen in { $path }
notice-joined = Eine andere Kopie deiner Daten enthielt mehr als diese, daher wurden beide zusammengeführt.
notice-merged = Die Sicherung wurde zusammengeführt.
notice-nothing-new = Alle Runden, Listen und Profile der Sicherung sind schon hier.
gained-rounds = Neue Runden: { $n }.
gained-lists = Neue oder geänderte Listen: { $n }.
gained-profiles = Neue Profile: { $n }.
gained-twice = Eine Liste wurde auf beiden Seiten bearbeitet, daher bleibt die andere Fassung als „{ $name }“ erhalten.
notice-wrote = Gespeichert: { $path }
notice-both-kept = Die Liste wurde inzwischen in einem anderen Fenster geändert, daher bleiben beide erhalten. Deine heißt „{ $name }“.
no-window = Wordveil kann kein Fenster öffnen: { $cause }. { $advice } Im Terminal spielst du mit: wordveil play
no-window-display = Es braucht eine grafische Oberfläche: Starte es in einer Desktop-Sitzung oder installiere eine (unter Debian oder Ubuntu das Paket xorg oder weston).
no-window-driver = Wordveil kann sein Fenster nicht öffnen, weil es OpenGL 2.0 oder neuer braucht. Aktualisiere den Grafiktreiber oder spiele direkt am Computer: Ein Remotedesktop hat oft nur ein älteres OpenGL. Im Terminal spielst du mit: wordveil play
no-window-library = Installiere die fehlende Bibliothek (unter Debian oder Ubuntu: apt install { $packages }).

## The terminal

terminal-help = Gib pro Zeile einen Buchstaben ein, oder /word mit dem ganzen Wort, /clue (Hinweis), /hint (Tipp), /letter (Buchstaben zeigen), /hear (anhören) oder /giveup (aufgeben).
terminal-test-help = Tippe jedes Wort, oder /hear oder /giveup.
terminal-spell = Wort:
terminal-prompt = Buchstabe:
terminal-one-letter = Gib immer nur einen Buchstaben ein. Um das ganze Wort zu raten, schreibe /word davor.
terminal-won = Gewonnen! Das Wort war: { $word }
terminal-lost = Leider verloren. Das Wort war: { $word }
terminal-again = Noch mal spielen? [j/n]
terminal-rescue = Nenne eine Datei auf einem anderen Laufwerk, um sie zu sichern, oder verwirf sie mit Enter:
pattern-mixed-masks = Ungültiges Muster: Es verdeckt Buchstaben sowohl mit * als auch mit _.
pattern-not-a-letter = Unter den falsch geratenen Buchstaben steht „{ $symbol }“, und das ist kein Buchstabe.
pattern-contradiction = { $letter } steht im Muster und zugleich bei den falsch geratenen Buchstaben.
pattern-complete = Ungültiges Muster: Es verdeckt keinen Buchstaben. Schreib * für jeden verdeckten, wie in *a***.
pattern-over = Diese Runde ist vorbei: Es sind keine Versuche mehr übrig.
solve-malformed = { $n ->
        [one] { $n } Zeile war ungültig.
       *[other] { $n } Zeilen waren ungültig.
    }
cli-figures =
    Gespielt: { $played }
    Gewonnen: { $won } ({ $rate } %)
    Verloren: { $lost }
    Serie: { $streak }
    Beste Serie: { $best }
cli-new-profile = Es gibt noch kein Profil namens „{ $name }“.
cli-bin-unknown = Im Papierkorb ist nichts mit der ID „{ $id }“. Siehe: wordveil bin list
cli-imported = { $n ->
        [one] { $n } Wort
       *[other] { $n } Wörter
    } als „{ $name }“ importiert. Zum Spielen: wordveil --pack { $id }
cli-settle = { $question } Nichts wurde importiert. Füge eins davon hinzu:
cli-sheet-off = Blatt { $n }, „{ $name }“, wurde weggelassen. --worksheet wählt die Blätter.
cli-column-unused = Spalte { $n }, „{ $name }“, wird nicht benutzt.
cli-namesake = Eine andere Liste heißt auch „{ $name }“. Um sie zu aktualisieren und den Fortschritt zu behalten: --replace { $id }
cli-one-of = nimm einen dieser Werte: { $values }
cli-lives-range = nimm eine Zahl von 1 bis { $most }
cli-lives-need-lives = --lives geht nur mit --rules lives.
cli-options-after-command = Optionen für die Runde stehen nach dem Befehl, etwa so: wordveil play --rules lives

## Command-line help

cli-about = Ein Wortratespiel. Ohne Befehl öffnet es sein Fenster
cli-data-dir = Die Daten in diesem Ordner speichern (oder WORDVEIL_DATA_DIR setzen)
cli-profile = Dieses Profil verwenden; ein neues wird beim Spielen angelegt
cli-rules = Die Regeln, nach denen gespielt wird
cli-lives = Mit so vielen Leben spielen, von 1 bis 20
cli-lang = Die Sprache der Wörter, etwa en, de oder ru
cli-pack = Wörter aus dieser Kategorie oder Liste ziehen
cli-word = Nur dieses Wort oder diese Wendung spielen
cli-seed = Bei gleichem Startwert und Verlauf dieselben Wörter ziehen
cli-daily = Das heutige Wort spielen
cli-voyage = Die Ballonreise spielen: zehn Wörter mit einem Bündel Ballons
cli-play-challenge = Die Herausforderung spielen, deren Code in diesem Text steht
cli-challenge = Einen Code ausgeben, mit dem andere diese Wörter spielen können
cli-learn = Wörter lernen: kennenlernen, schreiben und an späteren Tagen wiederholen
cli-level = Wie vertraut die eingebauten Wörter sind
cli-play = Im Terminal spielen
cli-stats = Siege, Niederlagen und Serien ausgeben
cli-history = Alle beendeten Runden ausgeben, die älteste zuerst
cli-backup = Alle Profile, Runden und Listen in eine Datei schreiben
cli-restore = Eine Sicherung prüfen und die gespeicherten Daten durch sie ersetzen
cli-merge = Aus Sicherungen oder Ergebnisdateien ergänzen, was den gespeicherten Daten fehlt
cli-merge-pupil = Die Ergebnisse gehören diesem Kind, egal welchen Namen sie tragen
cli-stranger = In der Klasse gibt es „{ $name }“ nicht, darum wurde { $path } nicht eingelesen. Lies die Datei einzeln mit --pupil NAME ein.
cli-work = Aufgaben an einen anderen Computer schicken und Ergebnisse zurückholen
cli-work-export = Eine Liste als Aufgabendatei speichern
cli-work-import = Dem Profil die Aufgabe aus einer Datei zuweisen
cli-work-results = Die Versuche zur Aufgabe in eine Ergebnisdatei schreiben
cli-work-taken = { $name } hat jetzt diese Aufgabe: { $work } ({ $id }). So geht es los: wordveil play
cli-test = Rechtschreibtest zur Liste: jedes Wort einmal, am Ende das Ergebnis
cli-report-pupil = Die Tests und noch falschen Wörter eines Kindes, statt einer Liste
cli-packs = Kategorien und eigene Listen verwalten
cli-packs-list = Alle Kategorien und Listen ausgeben
cli-packs-show = Wörter und Hinweise einer Kategorie oder Liste ausgeben
cli-packs-import = Eine Liste aus einer Datei hinzufügen
cli-packs-export = Eine Liste in eine .json-, .csv-, .txt- oder .pdf-Datei schreiben
cli-file = Eine Wortliste, Aufgabendatei oder Ergebnisdatei, die im Fenster geöffnet wird
cli-no-such-file = „{ $name }“ ist weder ein Befehl noch eine Datei, die sich allein öffnen lässt. Siehe: wordveil --help
cli-profiles = Profile verwalten
cli-profiles-list = Alle Profile ausgeben
cli-profiles-add = Für jeden Namen ein Profil anlegen
cli-profile-there = „{ $name }“ hat schon ein Profil.
cli-reset-pin = Die PIN der Lehrkraft entfernen
cli-report = Ausgeben, wie jedes Kind mit jedem Wort einer Liste zurechtkam
cli-report-pack = Die Liste oder Kategorie
cli-days = Nur die letzten N Tage
cli-pdf = Ein PDF in diese Datei schreiben
cli-sheet = Was ein PDF enthält (Standard: list)
cli-paper = Das Papierformat eines PDF; sonst das landesübliche
cli-sheet-needs-pdf = --sheet und --paper gehen nur mit einer Datei, deren Name auf .pdf endet.
cli-packs-remove = Eine deiner Listen löschen
cli-bin = Gelöschte Listen und Profile verwalten
cli-bin-list = Den Inhalt des Papierkorbs ausgeben
cli-solve = Den besten nächsten Buchstaben und die Zahl passender Wörter ausgeben
cli-generate = Die Handbuchseite oder Vervollständigungen für eine Shell ausgeben
cli-json = JSON ausgeben
cli-csv = CSV ausgeben
cli-name = Der Name der Liste
cli-word-column = Die Spalte der Wörter, ab 1 gezählt
cli-clue-column = Die Spalte der Hinweise, ab 1 gezählt, oder 0 für keine
cli-all-columns = Jede Zelle als Wort nehmen
cli-header = Ob die erste Zeile die Spalten benennt
cli-separator = Was eine Zeile trennt: none, tab, comma, semicolon, dash, colon, space oder beliebiger Text
cli-encoding = Eine Kodierung wie utf-8, utf-16le oder windows-1252
cli-worksheet = Nur diese Blätter lesen, ab 1, durch Kommas getrennt
cli-replace = Diese Liste aktualisieren und den Fortschritt behalten
cli-from = Die Namen aus einer Klassenliste lesen
cli-name-columns = Die Spalten für Vor- und Nachname, ab 1, etwa 2,1
cli-dry-run = Zeigen, was importiert würde, und nichts speichern
cli-pattern = Das Wort mit * für jeden verdeckten Buchstaben; fehlt es, wird pro Zeile ein PATTERN [MISSED] von stdin gelesen
cli-missed = Die falsch geratenen Buchstaben
cli-list = Von dieser Datei mit einem Wort pro Zeile ausgehen
