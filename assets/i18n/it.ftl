# Model-written; not proofread by a native speaker.

## Formats

thousands-mark = .
percent = { $n }%
seconds = { $n } s
labelled = { $label }: { $value }
quoted = «{ $text }»
date = { $day ->
        [1] 1º
       *[other] { $day }
    } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
month = { $month ->
        [1] Gennaio
        [2] Febbraio
        [3] Marzo
        [4] Aprile
        [5] Maggio
        [6] Giugno
        [7] Luglio
        [8] Agosto
        [9] Settembre
        [10] Ottobre
        [11] Novembre
       *[12] Dicembre
    } { $year }
weekdays = Lu Ma Me Gi Ve Sa Do
months = gen feb mar apr mag giu lug ago set ott nov dic
short-date = { $day } { $month }
today-at = Oggi, { $time }
yesterday = Ieri

## Common words

yes = Sì
no = No
on = Sì
off = No
none = Nessuno
name = Nome
list-name = Nome
language = Lingua
play = Gioca
start = Inizia
done = Fatto
save = Salva
open = Apri
close = Chiudi
cancel = Annulla
back = Indietro
edit = Modifica
rename = Rinomina
delete = Elimina
replace = Sostituisci
undo = Rimetti a posto
export = Esporta
share = Condividi
copied = Copiato. Incollalo dove vuoi.
dismiss = Chiudi avviso
show = Mostra
hide = Nascondi
more = Altro

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Gioca
tab-daily = Oggi
tab-modes = Modalità
tab-lists = Liste
tab-record = Progressi
tab-settings = Opzioni
screens = Schermate
screen = Schermata { $name }
current-screen = Schermata attuale
tally = Vittorie: { $won } su { $played } · Serie: { $streak }
tally-evil = Modalità perfida: { $won ->
        [one] { $won } vittoria
       *[other] { $won } vittorie
    } su { $played }

## Choosing what to play

rules = Regole
rules-countdown = A tentativi
rules-lives = Sei vite
rules-n-lives = { $n ->
        [one] { $n } vita
       *[other] { $n } vite
    }
rules-gentle = Relax
lives = Vite
category = Categoria
all-categories = Tutte le categorie
what-to-play = A cosa giocare
level = Difficoltà
level-any = Tutti i livelli
level-easy = Facile
level-medium = Medio
level-hard = Difficile
length = Lunghezza
length-any = Ogni lunghezza
length-short = Fino a { $most } lettere
length-medium = Da { $least } a { $most } lettere
length-long = { $least } lettere o più
words-language = Lingua delle parole
choice-waits = La nuova scelta vale dal prossimo round.
today-waits = Hai iniziato questa parola un altro giorno. Poi arriva quella di oggi.
learn-basics-first = Si comincia dalle prime 1000 parole per principianti.
suggest-lives = Con «A tentativi» non si può perdere se la risposta è lunga, quindi per questa lista è meglio «Sei vite».
mode-daily = Parola del giorno
mode-past = Parola passata
mode-chosen = Parola scelta
mode-evil = Modalità perfida
mode-friend = Tra amici
mode-teams = Squadre
mode-computer = Sfida il computer
mode-own-word = La tua parola
all-modes = Tutte le modalità

## A round

round-n = Round { $n }
round-of = Round { $n } di { $total }
guesses-left = { $n ->
        [one] { $n } tentativo rimasto
       *[other] { $n } tentativi rimasti
    }
lives-left = { $n ->
        [one] { $n } vita rimasta
       *[other] { $n } vite rimaste
    }
guesses-unit = { $n ->
        [one] tentativo
       *[other] tentativi
    }
lives-unit = { $n ->
        [one] vita
       *[other] vite
    }
misses-unit = { $n ->
        [one] errore
       *[other] errori
    }
pick-a-letter = Digita una lettera o cliccane una.
tickle = Fai il solletico all’orso
tickled = L’orso ridacchia.
hit = Hai scoperto una lettera: la { $letter } compare { $n ->
        [1] una volta
        [2] due volte
       *[other] { $n } volte
    }.
turn-hit = Hai scoperto una lettera!
turn-miss = La { $letter } non c’è.
turn-repeated = Hai già provato la { $letter }.
turn-foreign = La { $letter } non è su questa tastiera ({ $language }). Cambia il layout della tua tastiera.
turn-not-a-letter = Questa non è una lettera.
guess-word = Indovina la parola
word-prompt = Riempi gli spazi vuoti per indovinare la parola intera.
word-ready = Premi Invio per provarla. Una parola sbagliata conta come un errore.
word-submit = Prova la parola
word-erase = Cancella
word-miss = Non è { $word }.
word-repeated = Hai già provato { $word }.
word-length = La parola ha { $n ->
        [one] { $n } lettera
       *[other] { $n } lettere
    }, non { $typed }.
word-has-miss = Non va bene: sai già che la { $letter } non c’è.
word-contradicts = Non va bene: la { $letter } non può stare in quel posto.
show-clue = Indizio
advice-name = Consiglio
advice = La più probabile, senza garanzie. { $reason }
show-letter = Mostra una lettera
clue-about = Dice che cosa significa la parola.
advice-about = Indica la lettera più probabile. L’allenatore non vede la parola, quindi può sbagliare.
letter-about = Scopre una lettera che c’è di sicuro.
aid-no-clue = Questa parola non ha un indizio.
aid-no-advice = In questa modalità non ci sono consigli.
aid-no-letter = In questa modalità non si mostrano lettere.
aid-no-voice = Per ascoltare una parola prima di risolverla, usa «Impara» o attiva «Pronuncia la parola» in Opzioni.
needs-word = I tentativi non bastano per le lettere. Puoi vincere solo indovinando la parola intera.
give-up = Mi arrendo
give-up-ask = Vuoi arrenderti in questo round?
give-up-warning = Vedrai la parola e il round sarà perso.
you-win = Hai vinto!
game-over = Fine del gioco
play-again = Gioca ancora
keep-playing = Continua
hide-word = Non mostrare più questa parola
open-review = Come ho giocato?
star-solved = Risolta
star-unaided = Senza aiuto
star-par = { $n ->
        [0] Nessun errore
        [one] Al massimo { $n } errore
       *[other] Al massimo { $n } errori
    }
coach-misses = { $n ->
        [0] Il computer non fa errori
        [one] Il computer fa { $n } errore
       *[other] Il computer fa { $n } errori
    }
star-beat = Meglio del computer
coach-loses = Il computer qui perde
stars = Stelle: { $n } su 3
stars-about = Una parola vale una stella se la risolvi, una se non usi aiuti e una se non fai più errori di quanti ne farebbe il computer.
word-hidden = Parola nascosta. Rimettila
outcome-won = Vinto
outcome-won-helped = Vinto con aiuto
outcome-lost = Perso
outcome-lost-helped = Perso, con aiuto
outcome-stumped = Vinto: non l’ha trovata
outcome-found = Perso: l’ha trovata
misses = { $misses ->
        [0] nessun errore
        [one] { $misses } errore
       *[other] { $misses } errori
    }

## For screen readers

board = { $n ->
    [one] { $n } lettera
   *[other] { $n } lettere
    }
place-blank = { $n ->
    [1] nascosta
   *[other] { $n } nascoste
    }
place-space = spazio
place-hyphen = trattino
place-apostrophe = apostrofo
board-stop = Tabellone
hit-at = { $letter } in posizione { $places }.
key-hit = { $letter }, è nella parola
key-miss = { $letter }, non è nella parola
missed-letters = Errori: { $letters }
the-word-was = La parola era { $word }
step-in-words = { $guess }. { $verdict }. Parole possibili: { $fitting }; con questa lettera: { $holding }. Lettera migliore: { $best }.
month-in-words = { $month }. Date con vittoria: { $won }. Date con sconfitta: { $lost }.

## The coach

thinking = Sto pensando…
reason-words = { $fitting ->
        [1] Solo una parola che conosco va bene, e contiene la { $letter }.
       *[other] La { $letter } è in { $holding } delle { $fitting } parole possibili che conosco.
    }
reason-statistics = Nessuna parola nota corrisponde, quindi decide la statistica: la { $letter } è la più comune tra le lettere rimaste.
computer-tries = Provo la { $letter }. { $reason }
computer-word = Solo una parola che conosco va bene, quindi provo { $word }.
computer-examples = Per esempio: { $words }.
computer-hit = La { $letter } compare { $n ->
        [1] una volta
        [2] due volte
       *[other] { $n } volte
    }.
next-guess = Prossima lettera
how-it-went = Com’è andata
skill = Abilità { $n }
luck = Fortuna { $n }
skill-and-luck-about = L’abilità misura, da 0 a 100, quanto le tue lettere erano vicine alle migliori. La fortuna confronta le lettere indovinate con quanto ci si poteva aspettare: 50 è nella media.
column-guess = Lettera
column-board = Tabellone
column-fitting = Possibili
column-best = Migliore
column-verdict = Giudizio
places = { $n ->
        [0] un errore
        [one] { $n } casella
       *[other] { $n } caselle
    }
verdict-best = Ottima
verdict-best-unlucky = Ottima, ma sfortunata
verdict-good = Buona
verdict-good-unlucky = Buona, ma sfortunata
verdict-lucky = Azzardo fortunato
verdict-known = La sapevi
verdict-fair = Ragionevole
verdict-shown = Mostrata
verdict-poor = Scelta debole
verdict-wasted = In nessuna che conosco
verdict-solved = È la parola!
verdict-wrong-word = Non è la parola
verdict-unjudged = Difficile dirlo
why-odds = Parole possibili che conosco: { $fitting }. Con { $letter }: { $holding }.
why-no-words = Nessuna parola che conosco andava bene, quindi conta quanto è comune la lettera.
why-best = Nessuna lettera dava più probabilità di vincere.
why-better = Io avrei provato la { $best }.
why-common = Ma la { $letter } è comune e valeva la pena provarla.
why-topic = Ma era probabile tra le parole di questa categoria.
why-clue = Avevi letto l’indizio, cosa che io non posso fare.
why-finish = Hai finito senza altri errori, quindi avevi capito la parola.
why-shown = Hai chiesto tu questa lettera, quindi non viene valutata.
why-word = Parole che conosco e che andavano ancora bene: { $n }.
back-to-game = Torna al gioco
evil-about = Il gioco continua a cambiare parola per schivare le tue lettere, ma ciò che mostra il tabellone è sempre vero. Si può battere.
evil-card = La parola cambia per sfuggirti. Ma si può battere.
dodged = Per sfuggirti ha usato: { $words }

## The daily word

calendar = Calendario
month-previous = Mese precedente
month-next = Mese successivo
daily-streak = Giorni di fila: { $n }
daily-waits = La parola di oggi ti aspetta
daily-number = N. { $n }
daily-next = Prossima parola tra { $hours } h { $minutes } min
day-played = Giocata
calendar-about = Scegli un giorno per rivedere il round o giocarne uno saltato. La tua serie non cambia.
todays-word = Parola di oggi
daily-done = Hai già giocato la parola di oggi. Domani ce ne sarà una nuova.
mode-voyage = Viaggio
mode-learn = Impara
learn-about = Scopri parole nuove e scrivile finché non le ricordi.
learn-due = { $n ->
        [one] { $n } parola per oggi
       *[other] { $n } parole per oggi
    }
learn-known = { $n ->
        [one] { $n } parola imparata
       *[other] { $n } parole imparate
    }
learn-these = { $n ->
        [1] Impara la parola difficile
       *[other] Impara le { $n } parole difficili
    }
learn-missed = Impara quelle sbagliate
learn-more = Impara altre parole
learn-progress = Imparate: { $known } · In corso: { $learning } · Da ripassare: { $due }
nothing-due = Per oggi è tutto. Queste parole torneranno quando sarà ora di ripassarle.
next-word = Prossima parola
see-summary = Vedi il riepilogo
recap-found = Indovinate: { $n } su { $total }
recap-spelled = Al primo colpo: { $n } su { $total }
recap-again = Da rivedere: { $words }
spell-it = Scrivi la parola
spell-check = Controlla
spell-pass = Non lo so
spell-start = Comincia con «{ $start }».
spell-letters = { $n ->
        [one] { $n } lettera.
       *[other] { $n } lettere.
    }
spell-right = Giusto!
spell-right-is = Giusto! Si scrive: { $word }
spell-wrong-is = Non ancora. Si scrive: { $word }
spell-yours = Hai scritto
spell-correct = Si scrive
spell-again = Questa parola tornerà tra poco.
new-word = Una parola nuova
find-it = Coprila e trovala
spell-nearly = Quasi!
spell-nearly-is = Quasi! Si scrive: { $word }
spell-capital = Ci vuole la maiuscola.
spell-umlaut = Scrivi ä, ö, ü e ß con una sola lettera ciascuna.
spell-article = L’articolo è «{ $article }».
spell-with-article = Metti davanti l’articolo: scrivilo o premi il suo pulsante.
spell-other-word = Anche «{ $word }» va bene, ma la parola è un’altra. Riprova.
spell-unspoken = Senza audio, ecco una lettera sì e una no: { $letters }
spell-overrule = Ho sbagliato tasto
spell-overrule-about = Contala come giusta
key-shift-name = Maiuscola
learn-next-due = { $days ->
            [1] Da ripassare domani
           *[other] Da ripassare tra { $days } giorni
        }: { $n }
school-lists = Liste scolastiche d’inglese
school-lists-about = Le parole del programma inglese e liste settimanali per regola, ogni parola con una frase. Scegline una per aggiungerla alle tue liste.
slip-wrong = { $right } al posto di { $typed }
slip-extra = { $typed } di troppo
slip-missing = manca { $right }
well-done = Benissimo!
here-it-is = Eccola
meaning-is = Significa «{ $meaning }»
picture-clue = Una figura della parola
picture-words = Parole illustrate
hear-it = Ascolta
voice-install = Installa espeak-ng per ascoltarla
voice-missing = Questo computer non ha una sintesi vocale. Installa il pacchetto espeak-ng per ascoltare le parole.
voice-failed = Impossibile pronunciare la parola. Controlla che il sistema abbia una voce per la sua lingua.
first-words = Prime parole
first-words-card = Figure e una voce, per chi sta imparando a leggere.
childs-name = Come si chiama chi gioca?
first-words-about = Un posto tutto per il tuo bambino: un sentiero di parole illustrate da comporre, con la voce e un adesivo per ognuna. Il lucchetto nell’angolo è la tua uscita.
stop-n = Tappa { $n }
stop-done = Tappa { $n }, fatta
earlier-stops = Tappe precedenti
later-stops = Tappe successive
to-the-path = Torna al sentiero
to-the-next-stop = Alla prossima tappa
sticker-book = Album degli adesivi
page-back = Pagina precedente
page-on = Pagina successiva
child-choices = Scegli tra { $letters }
grown-ups = Per i grandi
gate-about = Scrivi questi numeri in cifre
gate-digits = uno due tre quattro cinque sei sette otto nove
child-progress = Tappe: { $done } su { $total } · Adesivi: { $stickers }
child-nothing-hard = Per ora nessuna parola è difficile.
child-hard-words = Parole difficili: { $words }
child-hard-letters = Lettere difficili: { $letters }
go-on-as = Continua come { $name }
leave-first-words = Apri tutto il gioco a { $name }
always-picture = Mostra sempre la figura
always-clue = Mostra sempre l’indizio
speak-words = Pronuncia la parola
letter-case = Lettere delle caselle
case-upper = MAIUSCOLE
case-lower = minuscole
case-true = Originali
meanings-in = Significati in
meanings-follow = La mia lingua
voyage-about = Vola per dieci parole con un solo mazzo di palloncini. Ogni errore ne fa scoppiare uno.
land-meadows = I prati
land-coast = La costa
land-mountains = Le montagne
land-desert = Il deserto
land-night = Il bosco di notte
word-of = Parola { $n } di { $total }
step-of = Passo { $n } di { $total }
balloons-left = { $n ->
        [one] { $n } palloncino rimasto
       *[other] { $n } palloncini rimasti
    }
balloons-unit = { $n ->
        [one] palloncino
       *[other] palloncini
    }
clues-left = Indizio (ancora { $n })
no-clues-left = Non hai più indizi per questo viaggio.
flight-prize = Ancora { $n ->
        [one] { $n } lettera nascosta
       *[other] { $n } lettere nascoste
    }: indovina ora per { $points } punti in più
flight-score = Punti: { $n }
flight-best = Record: { $n }
flight-new-best = Nuovo record!
flight-points = +{ $n } punti
flight-earned = { $n ->
        [one] +{ $n } palloncino
       *[other] +{ $n } palloncini
    }
flight-spare = Palloncini e indizi avanzati: +{ $n }
flight-arrived = Ce l’hai fatta!
flight-landed = Atterraggio morbido: { $n } su { $total }
leg-won = Risolta!
leg-clued = un indizio
leg-called = indovinata per intero
fly-on = Prosegui
fly-again = Nuovo viaggio
see-flight = Vedi il viaggio
give-up-flight = Vedrai la parola e il viaggio finirà qui.
mode-daily-voyage = Viaggio del giorno
which-way = Da che parte?
reward = Premio
reward-clue = Un indizio in più
category-hidden = Categoria a sorpresa
dragon = Il drago
dragon-about = Il drago cambia parola per sfuggirti.
basket = La cesta
basket-about = Nella cesta stanno tre ricordi. Il quarto prende il posto del più vecchio.
height = Quota
height-n = Quota { $n }
height-about = Superare il drago apre la successiva delle cinque quote. Un viaggio già iniziato non cambia quota.
height-opened = La quota { $n } è aperta!
best-by-height = Record per quota: { $scores }
twist-none = Il bosco tranquillo
twist-none-about = Una parola normale.
twist-fog = Nella nebbia
twist-fog-about = La categoria è nascosta.
twist-volcano = Sopra il vulcano
twist-volcano-about = Una vocale sbagliata fa scoppiare due palloncini.
twist-thorns = Tra le spine
twist-thorns-about = Il primo errore fa scoppiare due palloncini.
twist-storm = Nel temporale
twist-storm-about = Un errore subito dopo un altro fa scoppiare due palloncini.
twist-bridge = Il ponte a pedaggio
twist-bridge-about = Anche una vocale giusta costa un palloncino.
twist-ice = Sul ghiaccio sottile
twist-ice-about = Dal terzo errore, ognuno fa scoppiare due palloncini.
twist-cave = La grotta buia
twist-cave-about = Niente indizio, e nessun ricordo mostra lettere.
twist-ruins = Le antiche rovine
twist-ruins-about = Una parola rara.
twist-headwind = Controvento
twist-headwind-about = Il vento porta via subito un palloncino.
keep-replaces = { $new } (sostituisce: { $old })
keep-spyglass = Cannocchiale
keep-spyglass-about = mostra l’ultima lettera
keep-umbrella = Ombrello
keep-umbrella-about = il primo errore di ogni parola è gratis
keep-honey = Miele
keep-honey-about = +1 palloncino dopo ogni parola
keep-feather = Piuma
keep-feather-about = le vocali sbagliate sono gratis
keep-clover = Quadrifoglio
keep-clover-about = +2 palloncini per una parola con al massimo un errore
balloons-of = Palloncini: { $n } su { $most }
dragon-lair = Sempre dritto
keep-flag = Bandierina
keep-flag-about = +2 palloncini dopo una via rischiosa
keep-compass = Bussola
keep-compass-about = mostra la prima lettera
keep-trumpet = Tromba
keep-trumpet-about = +2 palloncini se indovini con almeno 3 lettere nascoste
keep-lantern = Lanterna
keep-lantern-about = mostra la lettera più rara su una via rischiosa
keep-shield = Scudo
keep-shield-about = una via rischiosa non fa danni e dà +1 palloncino
keep-net = Rete
keep-net-about = +4 palloncini e il posto per tenerli
keep-fiddle = Violino
keep-fiddle-about = il drago mostra la prima e l’ultima lettera

## Playing together

teams-about = Da due a otto giocatori o squadre si contendono una parola di qualsiasi categoria o lista. Chi indovina continua, chi sbaglia passa il turno. Ogni casella scoperta vale un punto e completare la parola ne vale { $bonus } in più.
teams-card = Da due a otto squadre sulla stessa parola. Per il grande schermo.
own-word-card = Scrivi una parola segreta per un amico o per il computer.
friend-about = Scrivi una parola o una frase segreta da far indovinare a un’altra persona, poi scambiatevi i ruoli. Se la indovina, il punto è suo; altrimenti è tuo.
computer-about = Scrivi una parola segreta e guarda il computer che la cerca, una lettera alla volta, spiegando le sue scelte.
who-guesses = Chi indovina?
a-friend = Un amico indovina
the-computer = Il computer indovina
player-n = Giocatore { $n }
team-n = Squadra { $n }
computer = Computer
names = Chi gioca?
names-about = Scegli con le frecce, poi premi Invio.
playing-as = Gioca { $name }
name-n = Nome { $n }
add-team = Nuova squadra
remove-named = Rimuovi { $name }
words = Parole
rounds = Round
whole-list = Tutta la lista
turn-timer = Tempo per turno
replaces-match = Se inizi, la partita in corso terminerà.
secret-from = { $name }, scrivi una parola segreta
secret-word = Parola o frase
secret-clue = Indizio (facoltativo)
turn-of = Tocca a { $name }
found-by = { $name } ha indovinato!
not-found = Non stavolta
stumped = L’hai battuto!
stumped-times = { $n ->
        [one] Computer battuto { $n } volta
       *[other] Computer battuto { $n } volte
    }
time-up = Tempo scaduto: si passa il turno.
time-short = { $n ->
    [one] Resta { $n } secondo.
   *[other] Restano { $n } secondi.
    }
points = { $n ->
    [one] { $n } punto
    *[other] { $n } punti
    }
pause = Pausa
paused-about = In pausa. Riprendi per continuare.
resume = Riprendi
take-back = Ritira mossa
taken-back = La mossa { $letter } è stata ritirata.
end-match = Termina
next-round = Prossimo round
see-standings = Vedi la classifica
winner = Primo posto: { $name }!
tie = Pareggio: { $names }
missed-words = Parole non indovinate: { $words }
no-missed-words = Tutte le parole sono state indovinate.
scores = Punti
point-more = Un punto in più: { $name }
point-less = Un punto in meno: { $name }
draw-teams = Sorteggia le squadre
matches = Partite
rounds-played = { $n ->
    [one] { $n } round
   *[other] { $n } round
    }
secret-misspelt = È scritta bene? Mostrala per controllare.
start-anyway = Inizia comunque
mode-challenge = Sfida
second-try = secondo tentativo
challenge-friend = Sfida un amico
challenge-message = { $n ->
            [1] Indovini la mia parola?
           *[other] Indovini le mie { $n } parole?
        } Incolla questo messaggio in Wordveil.
reply-message = Ho giocato la tua sfida. Incolla questo messaggio in Wordveil per vedere com’è andata.
challenge-no-code = In questo testo non c’è nessuna sfida. Il suo codice inizia con WV.
challenge-damaged = Il codice di questa sfida è danneggiato o incompleto. Copia di nuovo tutto il messaggio.
challenge-newer = Questa sfida viene da un Wordveil più recente. Aggiorna il gioco per giocarla.
challenge-too-many = Una sfida ha al massimo { $most } parole.
compose-open = Manda parole a un amico
compose-about = Scrivi fino a { $most } parole. Avrai un messaggio da mandare in qualsiasi chat; chi lo riceve lo incolla in Wordveil.
compose-name = Il tuo nome (facoltativo)
word-n = Parola { $n }
copy-challenge = Copia il messaggio
copy-reply = Copia la risposta
rematch = Rivincita
duel-you = Tu
duel-friend = Il tuo amico
duel-friend-wins = Vince il tuo amico
duel-tie = Pareggio!
duel-solved = Risolte: { $n } su { $total }
duel-miss = niente { $guess }
class = Classe
teacher = Insegnante
nobody = Nessuno
pupils = Alunni
edit-pupil = Rinomina o elimina
add-class = Aggiungi una classe
register-about = Incolla l’elenco della classe, un alunno per riga. Si tengono solo i nomi.
register-add = { $n ->
    [0] Aggiungi
    [one] Aggiungi { $n } alunno
   *[other] Aggiungi { $n } alunni
    }
notice-pupils-added = { $n ->
    [0] Hanno già tutti un profilo.
    [one] Aggiunto { $n } alunno.
   *[other] Aggiunti { $n } alunni.
    }
switch-player = { $name }. Cambia giocatore
next-player = Prossimo giocatore
asking = Chiedi chi gioca
asking-start = All’avvio
asking-set = Anche dopo ogni blocco
set-work = Assegna un compito
add-pupils = Aggiungi alunni
register-existing = Gli altri profili sono la mia classe
new-group = Nuovo gruppo
no-group = Senza gruppo
group-about = Dai un nome al gruppo e spunta i suoi alunni. Ogni alunno sta al massimo in un gruppo.
group-delete = Elimina il gruppo
signing-in = Accesso
had-turn = Oggi ha già giocato
secret-picture = Figura segreta
secret-pictures = stella, luna, albero, pesce, mela, auto, chiave, casa, ombrello
secret-ask = { $name }, qual è la tua figura?
secret-forgot = Chiedi all’insegnante
secret-new = Scegline un’altra
problem-wrong-secret = Non è la tua figura.
problem-wait = Troppi tentativi sbagliati. Riprova tra { $n } s.
problem-pupil-gone = Quell’alunno non è più nella classe.
slips = Cartellini di accesso
print-slips = Stampa i cartellini
slips-about = Ogni alunno entra con una figura segreta e ha bisogno di un cartellino che la mostri. In «Alunni» puoi ristampare i cartellini o disattivare questa opzione.
print-slips-how = Ritagliali e dai a ogni alunno il suo.
print-slip = Questa è la tua figura segreta per Wordveil. Non mostrarla a nessuno.
new-year = Nuovo anno scolastico
new-year-about = Gli alunni vengono archiviati con tutti i risultati, da aprire o cancellare più tardi. Le tue liste restano, e i nuovi alunni partono da zero.
year-put-away = Archivia la classe
year-name = Classe fino al { $date }
year-open-warning = La classe attuale viene archiviata al suo posto. Puoi tornarci in ogni momento.
results = Risultati
save-work = Salva il file del compito
save-results = Salva i miei risultati
type-your-name = Scrivi il tuo nome, come lo conosce l’insegnante.
bring-in = Importa risultati
bring-in-about = I file dei risultati degli alunni, o i backup di altri computer. Puoi anche trascinarli nella finestra.
type-folder = Se scegli una cartella, si importa tutto il contenuto.
results-came = Sono arrivati i risultati di: { $names }.
results-again = Niente di nuovo da: { $names }.
whose-results = Di chi sono?
stranger-ask = In classe non c’è «{ $name }». Di chi sono i risultati in { $file }?
choose-pupil = Scegli un alunno
stranger-is = Sono di questo alunno
stranger-new = Aggiungi un nuovo alunno
parcel-foreign = Non è un backup, un compito o un file di risultati di Wordveil.
parcel-newer = Viene da un Wordveil più recente. Aggiorna il gioco per aprirlo.
parcel-limits = Un file di compito o di risultati contiene al massimo { $words } parole, { $tries } tentativi e { $megabytes } MB.
parcel-not-work = Contiene i risultati di un alunno, non un compito.
parcel-not-results = Contiene il compito, ma nessun risultato.
problem-no-work = Questo giocatore non ha compiti. Apri prima un file di compito.
problem-no-results = Non ci sono ancora risultati: nessuna parola del compito è stata provata.
problem-several-pupils = Questi risultati hanno nomi diversi, quindi non possono essere tutti di un solo alunno.
work-how = Tipo di compito
work-learn-about = Gli alunni scoprono le parole cinque alla volta e le scrivono. Le parole tornano nei giorni seguenti.
work-play-about = Gli alunni indovinano ogni parola una volta, con queste regole.
work-test-about = Ogni parola è dettata una volta. C’è un solo tentativo, e la correzione arriva alla fine.
work-has = ha { $name }
work-replace-ask = Questi alunni hanno un altro compito. Sostituirlo?
work-replace = Sostituisci il compito
work-only-others = Solo gli altri ({ $n })
work-change = Cambia assegnazione
work-finished-by = Hanno finito
work-again = { $n } da ripassare
no-work = Senza compito
step-pupils = Per cominciare, aggiungi i tuoi alunni.
step-list = Aggiungi le parole della settimana come lista. Poi torna qui per assegnarla.
step-work = Assegna una lista da imparare, da giocare o come verifica. Qui vedrai a che punto è ogni alunno.
work-give = { $n ->
    [one] Assegna a { $n } alunno
   *[other] Assegna a { $n } alunni
    }
work-take-back = Non assegnare a nessuno
notice-work-set = «{ $name }» è ora il compito di { $n ->
    [one] { $n } alunno
   *[other] { $n } alunni
    }.
notice-work-ended = «{ $name }» non è più il compito di nessuno.
work-progress = Fatte: { $n } su { $total }
work-all-done = tutto fatto
work-finished = Hai finito «{ $name }»!
work-go-on = Continua con «{ $name }»
work-more = Continua
work-stop = Basta per ora
class-report = Resoconto della classe
class-empty = Non c’è ancora una lista per il resoconto.
class-played = Hanno giocato
class-teach = Da ripassare
class-slips = { $word } (scritta: { $slips })
class-idle = Non iniziato
class-everyone = Tutti
class-known = Imparate
hardest-first = Prima le più difficili
state-known = imparata
state-learning = in corso
state-missed = sbagliata
state-untried = non provata
span = Periodo
span-always = Dall’inizio
span-today = Solo oggi
span-this-week = Questa settimana
span-last-week = La settimana scorsa
span-days = Gli ultimi { $n } giorni
try-spelled = Giusta: «{ $typed }»
try-misspelled = Sbagliata: «{ $typed }»
try-passed = Ha chiesto di vederla
try-helped = con aiuto
test = Verifica
tests = Verifiche
spelling = Ortografia
spelling-test = Verifica di ortografia
take-test = Fai una verifica
test-hand-in = È la mia risposta
test-unspoken = Questo computer non può pronunciare la parola.
paper-test = Verifica su carta
on-paper = su carta
mark = Voto
marks = Voti
marks-by-week = Parole giuste, per settimana
marks-empty-about = Assegna una lista come verifica, o inserisci i voti di una verifica su carta.
term = Periodo scolastico
in-all = In tutto
no-tests = Non è stata ancora completata nessuna verifica.
still-wrong = Parole ancora sbagliate
none-wrong = Per ora nessuna.
still-wrong-for = { $word }: { $n ->
        [one] { $n } alunno
       *[other] { $n } alunni
    }
pupil = Alunno
back-to-class = Torna alla classe
paper-marks = Registra verifica su carta
paper-marks-about = Fai clic sulle parole sbagliate.
paper-next = Salva e avanti
paper-absent = Non l’ha fatta
paper-has = Ha già { $mark } ({ $date }).
paper-correct = Correggi quel voto
try-paper-right = Giusta, su carta
try-paper-wrong = Sbagliata, su carta
pin = PIN dell’insegnante
pin-needed = Senza un PIN, qualsiasi alunno potrebbe aprire il profilo dell’insegnante.
pin-change = Cambia
pin-remove = Rimuovi
pin-lock = Blocca ora
pin-unlock = Sblocca
pin-ask = Può farlo solo l’insegnante.
pin-new-about = Scegli da 4 a 12 cifre. Se le dimentichi, questo comando rimuove il PIN: wordveil profiles reset-pin
pin-again = Ripetilo
pin-differs = Non coincidono.
pin-is-off = Ora non c’è nessun PIN.
problem-bad-pin = Un PIN ha da 4 a 12 cifre.
problem-wrong-pin = Il PIN è sbagliato.
problem-word-is-asked = Finisci prima la tua parola: qui potresti vederla.
back-to-word = Torna alla parola
problem-name-twice = «{ $name }» compare due volte. Aggiungi un’iniziale per distinguerli.
problem-too-many-profiles = Sarebbero più di { $most } profili.
problem-too-many-to-print = Una lista con più di { $most } parole non si stampa.
notice-no-font = Il file è salvato, ma nessun font di questo computer contiene { $symbol }, quindi al suo posto c’è un riquadro.
print = Stampa
save-pdf = Salva come PDF
paper = Carta
sheet = Scheda
sheet-practice-short = Esercizio
sheet-practice = Guarda, copri, scrivi, controlla
sheet-wordsearch = Crucipuzzle
sheet-list-about = Le parole con i loro indizi.
sheet-practice-about = Guardare, coprire, scrivere e controllare, tre volte per parola.
sheet-wordsearch-about = Fino a 20 parole per schema. La soluzione è su una pagina a parte.
sheet-report-about = Tutta la tabella, con le parole da ripassare.
sheet-test = Foglio della verifica
sheet-script = Testo per l’insegnante
sheet-test-about = Righe numerate per l’alunno, senza parole.
sheet-script-about = Le parole numerate con le loro frasi, da leggere ad alta voce.
sheet-page-about = Le verifiche e le parole ancora sbagliate. Non nomina altri alunni.
print-script-how = Di’ il numero e la parola, poi la frase, poi di nuovo la parola.
print-date = Data
print-look = Guarda
print-try = Tentativo { $n }
print-practice-how = Guarda la parola e dilla. Coprila e scrivila. Poi controlla, e segna la casella se è giusta.
print-search-how = Le parole sono in orizzontale, in verticale o in diagonale verso il basso a destra.
print-key = Soluzione del crucipuzzle
print-left-out = Queste non entrano nello schema: { $words }
copy-list = Copia come testo
copy-list-about = Per mandarla in un messaggio. Incollata in «Liste» su un altro computer, la lista ricompare per intero.
export-list-about = Oppure salvala in un file, che Wordveil sa aprire.
format-text = Testo

## Lists

lists-title = Le tue liste
lists-about = Incolla qui le parole con { $paste } o trascina un file sulla finestra.
lists-formats = Vanno bene file di testo, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON e KHangMan, con o senza indizi.
find-list = Cerca una lista
newer = Più recenti
older = Meno recenti
lists-shown = { $first }–{ $last } di { $total }
new-list = Scrivi o incolla una lista
open-file = Apri un file
list-default-name = Le mie parole
list-deleted = Lista «{ $name }» eliminata.
list-namesake = Hai già una lista «{ $name }». Se la aggiorni, resta ciò che è stato imparato.
list-update = Aggiorna quella lista
list-keep-both = Tieni entrambe
unsaved-list = Ecco la lista che stavi scrivendo. Non è ancora salvata.
word-count = { $n ->
        [one] { $n } parola
       *[other] { $n } parole
    }
name-count = Nomi: { $n }
skipped-count = Escluse: { $n }
word = Parola
to-check = { $n } da controllare
row-drop = Escludi
row-dropped = Riga esclusa.
row-in-class = È già in classe.
row-duplicate = Questa parola è già nella lista.
row-last-word = Una lista deve avere almeno una parola.
read-as = Letto come { $encoding }
read-as-menu = Leggi come
words-and-clues = Parole e indizi
paste-here =
    Incolla o scrivi una parola per riga.
    Se vuoi, un indizio dopo un trattino:
    lontra - Nuota sul dorso
too-long-to-edit = Questa lista è troppo lunga per modificarla qui. Esportala, modifica il file e poi aprilo.
preview-empty = Qui apparirà ciò che viene letto.
reading = Lettura…
automatic = Automatico
separator = Separatore
separator-tab = Tabulazione
separator-space = Spazio
separator-spaces = Più spazi
separator-first-space = Primo spazio
separator-comma = Virgola
separator-semicolon = Punto e virgola
separator-colon = Due punti
separator-dash = Trattino
encoding = Codifica
save-and-play = Salva e gioca
ask-encoding = Il file non dice come sono salvate le lettere. Quale versione è scritta bene?
ask-separator = La riga { $line } è una sola risposta o ha più parti?
ask-header = La riga { $line } è un’intestazione o una delle parole?
ask-word-column = Quale colonna ha le parole da indovinare?
ask-clue-column = Quale colonna ha gli indizi?
ask-columns = Le altre colonne sono indizi o altre parole?
ask-sheets = Quali fogli hanno le parole?
ask-language = Le parole sono in due lingue. Qual è quella della lista?
ask-irregular = Molte righe non seguono uno stesso schema. Una di queste è giusta?
ask-names = Quali sono i nomi degli alunni?
choice-whole-lines = Ogni riga è una risposta
choice-heading = Un’intestazione
choice-entry = Una delle parole
choice-words = Parole nella colonna { $n }
choice-clues = Indizi nella colonna { $n }
choice-no-clues = Nessun indizio
choice-all = Sono tutte parole
column-n = Colonna { $n }
use-more-words = Altre parole
use-also = Vale anche
use-surname = Cognome
use-none = Non usata
sheet-n = Parte { $n }
sheet-on = Usa questo foglio
sheet-off = Escludi questo foglio
skip-line = Riga { $line } saltata, «{ $text }»: { $reason }
skip-title = Sembra un titolo.
skip-header = Sono i nomi delle colonne.
skip-task = Sembra una consegna.
skip-letter = Sembra parte di una lettera o di una mail.
skip-remark = Non somiglia alle altre righe.
skip-sheet = Il suo foglio è disattivato.
skip-no-name = Non sembra un nome.
skip-duplicate = È il doppione di una parola precedente.
warning-line = Controlla la riga { $line }, «{ $text }»: { $reason }
concern-mark = Il segno «{ $mark }» potrebbe essere di troppo.
concern-bracket = Una parentesi è spaiata.
concern-clue-cut = L’indizio sembra troncato.
concern-misspelt = Intendevi «{ $word }»?
concern-true-or-false = Il foglio di calcolo l’ha trasformato in un valore vero o falso.
import-not-found = Il file non è stato trovato.
import-unreadable = Impossibile leggere il file ({ $words }).
import-empty = Il file è vuoto.
import-binary = Questo è un file binario, non una lista di parole.
import-unsupported = I file { $format } non si possono leggere. Incolla le parole o salvale come testo, CSV, docx o xlsx.
import-locked = Il file ha una password. Salvane una copia senza.
import-cut-off = Il file è incompleto o danneggiato.
import-malformed = Il file ha un errore di formato alla riga { $line }.
import-too-large = Il file supera il limite di { $megabytes } MB.
import-too-large-unpacked = Decompresso, il file supera il limite di { $megabytes } MB.
import-too-much-text = Le parole e gli indizi superano il limite di { $megabytes } MB.
import-too-many-rows = Il file ha troppe righe (massimo: { $most }).
import-too-many-cells = Il file ha troppe celle (massimo: { $most }).
import-too-many = La lista supera il limite di { $most } voci.
import-no-column = La colonna { $column } non esiste.
import-no-sheet = Il foglio { $n } non esiste.
import-no-words = Nessuna riga contiene una parola con cui giocare. { $example }
import-cancelled = L’importazione è stata annullata.

## The record

overview = Riepilogo
history = Cronologia
album = Album
album-empty = Ogni parola che risolvi finisce qui. Con dieci della stessa categoria vinci la prima medaglia.
album-total = Parole trovate: { $n } · Stelle: { $stars } · Medaglie: { $medals }
album-finished = { $name }: tutte trovate!
goal-medal = { $name }: { $n } su { $total } per una medaglia
goal-crown = { $name }: { $n } su { $total } per la corona
medal-bronze = Medaglia di bronzo!
medal-silver = Medaglia d’argento!
medal-gold = Medaglia d’oro!
medal-crown = La corona!
album-new = Nuova nell’album
album-has = Già nell’album
album-collect = Cerca le parole mancanti
album-missing = Ancora da trovare: { $n }
album-blank = Da trovare
all-rules = Tutte le regole
all-languages = Tutte le lingue
record-empty = Ancora nessun round.
record-empty-about = Finisci un round e qui troverai vittorie, serie e grafici.
record-empty-filtered = Nessun round corrisponde a questi filtri.
play-a-round = Gioca un round
figure-streak = Serie
figure-daily = Giorni di fila
figure-best-score = Record
figure-learned = Parole scritte
figure-wins = Vittorie
figure-of-played = su { $n } round · { $rate }%
figure-days = { $n ->
        [one] { $n } giorno di gioco
       *[other] { $n } giorni di gioco
    }
figures-about = Nelle vittorie non contano i round Relax, le parole scelte, le parole di altri giorni scelte dal calendario e le altre modalità. La cronologia ha tutti i round.
chart-misses = Errori nei round vinti
chart-categories = Vittorie per categoria
won-of = { $won } su { $played }
wins-of = Vittorie: { $won } su { $played }
recent-rounds = Ultimi round
export-history = Esporta cronologia
export-history-about = Il CSV si apre in un foglio di calcolo. Il JSON serve per altri programmi.

## Settings

appearance = Aspetto
interface-language = Lingua dell’interfaccia
follow-system = Sistema
theme = Tema
theme-light = Chiaro
theme-dark = Scuro
high-contrast = Contrasto elevato
text-size = Dimensione testo
scenery = Scena
picture-balloons = Palloncini
picture-gallows = Forca
picture-none = Nessuna
keyboard-order = Ordine dei tasti
alphabetical = A–Z
reduced-motion = Meno animazioni
sound = Suono
volume = Volume
sound-is-off = Suono disattivato.
sound-is-on = Suono attivato.
full-screen = Schermo intero
profile = Profilo
list = Lista
profiles = Profili
profiles-about = Ogni profilo ha i suoi progressi, le sue opzioni e il suo round in corso. Le liste sono condivise.
add-profile = Nuovo profilo
delete-profile = Elimina profilo
delete-profile-warning = «{ $name }» va nel cestino con tutti i suoi round e le sue opzioni. Puoi recuperarlo per { $days } giorni.
bin = Cestino
bin-about = Ciò che elimini resta qui per { $days } giorni.
bin-empty = Il cestino è vuoto.
bin-days-left = { $n ->
        [one] ancora { $n } giorno
       *[other] ancora { $n } giorni
    }
bring-back = Recupera
erase = Cancella per sempre
erase-warning = Cancellerai «{ $name }» per sempre, anche da ogni backup nella cartella dei dati. Non si può tornare indietro.
erase-keeps-rounds = Le parole già giocate restano nella cronologia, senza gli indizi.
delete-damaged = Elimina i file danneggiati
notice-not-cleaned = Ciò che hai cancellato potrebbe essere ancora in questi file danneggiati, che non si possono ripulire: { $paths }
notice-damaged-deleted = File danneggiati eliminati: { $n }.
your-data = I tuoi dati
data-about = Ogni mossa viene salvata su questo computer, con un backup al giorno, in { $path }
back-up = Crea backup
restore = Ripristina
restore-warning = Tutti i profili, i round e le liste saranno sostituiti con quelli di { $path }. Verrà conservata una copia dei dati attuali.
merge = Unisci un backup
unhide-words = { $n ->
        [one] Recupera { $n } parola nascosta
       *[other] Recupera { $n } parole nascoste
    }
type-path = Questo sistema non ha una finestra per scegliere i file, quindi scrivi o incolla il percorso del file.
path = Percorso
file-exists = Esiste già un file con questo nome.
credits = Wordveil { $version }. Indizi, livelli e traduzioni sono di un modello di IA. Immagini: Twemoji, di Twitter e collaboratori (CC BY 4.0). Font: Noto Sans. Lista di parole inglesi dell’allenatore: SCOWL.

## Help

help = Come si gioca
help-aim = Scrivi o clicca una lettera. Se è nella parola, le sue caselle si girano.
help-letter = T
help-countdown = Ogni tentativo fa scendere il sole di un passo. Trova le lettere per portare l’orso a casa prima del tramonto.
countdown-about = A tentativi: hai due tentativi per ogni lettera della parola, e ogni lettera che provi ne consuma uno, giusta o sbagliata che sia.
lives-about = Vite: perdi una vita solo quando sbagli.
gentle-about = Relax: non puoi perdere. Gli errori vengono solo contati, e la percentuale di vittorie e la serie non cambiano.
help-word = La sai già? Indovina la parola intera. Una vittoria senza aiuti e con pochi errori vale tre stelle.
shortcuts = Scorciatoie
key-control = Ctrl
key-enter = Invio
key-escape = Esc
key-tab = Tab
key-move = Al pulsante successivo
key-repeat = Rileggi il tabellone
key-walk = Lungo la parola o i tasti
key-arrows = Frecce
key-mute = Attiva o togli il suono
key-larger = Testo più grande
key-smaller = Testo più piccolo

## Problems and news

word-no-letters = Non ci sono lettere da indovinare.
word-too-long = Una risposta può avere al massimo { $most } caratteri.
word-right-to-left = Le scritture da destra a sinistra non sono supportate.
word-syllabic = Le scritture in cui le lettere si uniscono in blocchi sillabici non sono supportate.
word-symbol = Una risposta non può contenere il carattere { $symbol }.
cause-no-folder = Manca una cartella per i dati. Indicane una con --data-dir.
cause-full = Il disco è pieno.
cause-read-only = La cartella è di sola lettura o non si può aprire.
cause-busy = Un altro programma ha bloccato il database.
cause-newer = I dati sono di una versione più recente di Wordveil e restano intatti. Aggiorna il gioco per usarli.
cause-damaged = Il file è danneggiato.
cause-illegal-round = Contiene un round che le regole non permettono.
cause-foreign = Il file non è un database né un backup di Wordveil.
cause-in-the-way = Verrebbe sovrascritto un file che non è un backup precedente.
cause-over-backup = Verrebbe sovrascritto un backup o un altro database.
cause-other = Il sistema segnala: { $words }.
not-saving = Wordveil non sta salvando. { $cause } Puoi continuare a giocare.
problem-storage = Impossibile usare i dati salvati. { $cause }
problem-file = Impossibile usare { $path }. { $cause }
saving-again = Wordveil ha ripreso a salvare.
notice-not-saved = Non è ancora salvato. Andrà perso se chiudi Wordveil prima che possa salvare di nuovo.
closing = Alcune modifiche non sono salvate
closing-about = Se chiudi ora, andranno perse. Un backup su un altro disco le conserva, da unire più tardi.
closing-pupil = Chiedi all’insegnante prima di chiudere.
closing-backup = Salva un backup altrove
closing-anyway = Chiudi comunque
notice-rescued = Salvato { $path }. Uniscilo quando Wordveil potrà salvare di nuovo.
problem-unknown-pack = Non esiste la categoria o lista «{ $id }». Vedi: wordveil packs list
problem-list-gone = Questa lista è stata eliminata.
problem-other-format = Wordveil non lo salva come file .{ $ending }. Scegli un’altra estensione, come .csv o .json.
problem-builtin-pack = «{ $id }» fa parte del gioco e non si può eliminare.
problem-no-builtin-words = Il gioco non include parole in questa lingua ({ $language }). Usa --word, oppure importa una lista e usa --pack.
problem-no-words-left = Qui tutte le parole sono nascoste. Scegli un’altra categoria o recupera le parole in Opzioni.
problem-no-words-fit = Qui nessuna parola ha questo livello e questa lunghezza. Cambia livello, lunghezza o categoria.
problem-unwinnable = Con queste regole non si può vincere nessun round della modalità perfida. Scegli più vite.
problem-job-failed = Qualcosa è andato storto in Wordveil ({ $words }). I dati salvati non ne risentono.
problem-daily-elsewhere = La parola di oggi è aperta in un’altra finestra di Wordveil. Finiscila lì.
problem-bad-name = Il nome deve avere da 1 a { $most } caratteri, senza caratteri di controllo.
problem-name-taken = Il nome «{ $name }» è già in uso.
problem-last-profile = Non si può eliminare l’unico profilo.
recovered-damaged = Il database era danneggiato ed è stato messo da parte come { $path }.
recovered-missing = Il database non è stato trovato.
recovered-whole = È stato ricostruito dalla sua seconda copia e non si è perso nulla.
recovered-backup = Non c’era una seconda copia integra, quindi ciò che era ancora leggibile è stato aggiunto al backup { $path }.
recovered-no-backup = Non c’era una seconda copia integra, quindi è stato ricostruito con ciò che era ancora leggibile.
recovered-not = Potrebbero mancare round, liste, profili e opzioni recenti.
recovered-rounds = { $n ->
        [0] Non è stato recuperato nessun round.
        [one] È stato recuperato { $n } round.
       *[other] Sono stati recuperati { $n } round.
    }
notice-backup-failed = Non è stato possibile creare il backup di oggi. { $cause }
notice-settings-reset = Non è stato possibile leggere un’opzione, quindi si usa il valore predefinito.
notice-match-lost = Impossibile leggere la partita. I round conclusi sono nella cronologia.
notice-restored = Il backup è stato ripristinato. I dati precedenti sono conservati in { $path }
notice-joined = Un’altra copia dei tuoi dati conteneva cose che mancavano a questa, quindi le due sono state unite.
notice-merged = Il backup è stato unito.
notice-nothing-new = Il backup non ha round, liste o profili che non siano già qui.
gained-rounds = Round aggiunti: { $n }.
gained-lists = Liste aggiunte o aggiornate: { $n }.
gained-profiles = Profili aggiunti: { $n }.
gained-twice = Una lista è stata modificata da entrambe le parti, quindi l’altra versione resta come «{ $name }».
notice-wrote = File salvato: { $path }
notice-both-kept = Nel frattempo la lista è stata modificata in un’altra finestra, quindi restano entrambe. La tua è «{ $name }».
no-window = Wordveil non riesce ad aprire una finestra: { $cause }. { $advice } Puoi giocare in un terminale con: wordveil play
no-window-display = Serve un ambiente grafico: avvia il gioco da una sessione desktop o installane uno (su Debian o Ubuntu, il pacchetto xorg o weston).
no-window-driver = Wordveil non riesce ad aprire la sua finestra, perché serve OpenGL 2.0 o successivo. Aggiorna il driver della scheda grafica, o gioca sul computer stesso: un desktop remoto può avere solo un OpenGL più vecchio. Puoi giocare in un terminale con: wordveil play
no-window-library = Installa la libreria mancante (su Debian o Ubuntu: apt install { $packages }).

## The terminal

terminal-help = Digita una lettera per riga, oppure /word e la parola intera, /clue (indizio), /hint (consiglio), /letter (mostra una lettera), /hear (ascolta) o /giveup (arrenditi).
terminal-test-help = Scrivi ogni parola, oppure /hear o /giveup.
terminal-spell = Parola:
terminal-prompt = Lettera:
terminal-one-letter = Digita una lettera alla volta. Per indovinare la parola intera, scrivi prima /word.
terminal-won = Hai vinto! La parola era: { $word }
terminal-lost = Fine del gioco. La parola era: { $word }
terminal-again = Vuoi giocare ancora? [s/n]
terminal-rescue = Indica un file su un altro disco in cui salvarle, o premi Invio per perderle:
pattern-mixed-masks = Schema non valido: nasconde le lettere sia con * sia con _.
pattern-not-a-letter = Tra le lettere sbagliate c’è «{ $symbol }», che non è una lettera.
pattern-contradiction = La { $letter } è sia nello schema sia tra le lettere sbagliate.
pattern-complete = Schema non valido: non nasconde nessuna lettera. Scrivi * per ogni lettera nascosta, come in *a***.
pattern-over = Quel round è finito: non restano tentativi.
solve-malformed = { $n ->
        [one] { $n } riga aveva un formato non valido.
       *[other] { $n } righe avevano un formato non valido.
    }
cli-figures =
    Giocati: { $played }
    Vinti: { $won } ({ $rate }%)
    Persi: { $lost }
    Serie: { $streak }
    Serie record: { $best }
cli-new-profile = Non esiste ancora un profilo chiamato «{ $name }».
cli-bin-unknown = Nel cestino non c’è nulla con l’id «{ $id }». Vedi: wordveil bin list
cli-imported = { $n ->
        [one] { $n } parola importata
       *[other] { $n } parole importate
    } come «{ $name }». Per giocare: wordveil --pack { $id }
cli-settle = { $question } Non è stato importato nulla. Aggiungi una di queste opzioni:
cli-sheet-off = Escluso il foglio { $n }, «{ $name }». --worksheet sceglie i fogli.
cli-column-unused = La colonna { $n }, «{ $name }», non è usata.
cli-namesake = Un’altra lista si chiama «{ $name }». Per aggiornarla e tenere i progressi, aggiungi: --replace { $id }
cli-one-of = usa uno di questi valori: { $values }
cli-lives-range = usa un numero da 1 a { $most }
cli-lives-need-lives = --lives vale solo con --rules lives.
cli-options-after-command = Le opzioni del round vanno dopo il comando, come in: wordveil play --rules lives

## Command-line help

cli-about = Un gioco in cui si indovinano le parole. Senza comandi, apre la sua finestra
cli-data-dir = Salva i dati in questa cartella (oppure imposta WORDVEIL_DATA_DIR)
cli-profile = Usa questo profilo; se è nuovo, viene creato giocando
cli-rules = Le regole con cui giocare
cli-lives = Gioca con questo numero di vite, da 1 a 20
cli-lang = La lingua delle parole, come en, de o ru
cli-pack = Pesca le parole da questa categoria o lista
cli-word = Gioca solo con questa parola o frase
cli-seed = Estrae le stesse parole a parità di seme e cronologia
cli-daily = Gioca la parola di oggi
cli-voyage = Gioca a «Viaggio»: dieci parole con un mazzo di palloncini
cli-play-challenge = Gioca la sfida il cui codice è in questo testo
cli-challenge = Mostra un codice con cui un amico può giocare queste parole
cli-learn = Impara le parole: scoprile, scrivile e ripassale nei giorni seguenti
cli-level = Quanto sono comuni le parole incluse
cli-play = Gioca nel terminale
cli-stats = Mostra vittorie, sconfitte e serie
cli-history = Mostra tutti i round conclusi, a partire dal più vecchio
cli-backup = Salva tutti i profili, i round e le liste in un file
cli-restore = Controlla un backup e lo usa per sostituire i dati salvati
cli-merge = Aggiunge ciò che i backup o i file di risultati hanno e che manca ai dati salvati
cli-merge-pupil = I risultati sono di questo alunno, qualunque nome abbiano
cli-stranger = In classe non c’è «{ $name }», quindi { $path } non è stato unito. Uniscilo da solo con --pupil NAME.
cli-work = Manda compiti a un altro computer e ne riporta i risultati
cli-work-export = Scrive una lista come file di compito
cli-work-import = Assegna al giocatore il compito di un file
cli-work-results = Scrive i tentativi del giocatore sul compito in un file di risultati
cli-work-taken = { $name } ora ha questo compito: { $work } ({ $id }). Per farlo: wordveil play
cli-test = Verifica di ortografia sulla lista: ogni parola una volta, e un voto alla fine
cli-report-pupil = Le verifiche di un alunno e le parole ancora sbagliate, invece di una lista
cli-packs = Gestisce le categorie e le tue liste
cli-packs-list = Mostra tutte le categorie e le liste
cli-packs-show = Mostra le parole e gli indizi di una categoria o lista
cli-packs-import = Aggiunge una lista da un file
cli-packs-export = Scrive una lista in un file .json, .csv, .txt o .pdf
cli-file = Una lista, un compito o un file di risultati da aprire nella finestra
cli-no-such-file = «{ $name }» non è né un comando né un file da aprire da solo. Vedi: wordveil --help
cli-profiles = Gestisce i profili
cli-profiles-list = Mostra tutti i profili
cli-profiles-add = Crea un profilo per ogni nome
cli-profile-there = «{ $name }» ha già un profilo.
cli-reset-pin = Rimuove il PIN dell’insegnante
cli-report = Mostra come se l’è cavata ogni alunno con ogni parola di una lista
cli-report-pack = La lista o categoria
cli-days = Solo gli ultimi N giorni
cli-pdf = Scrive un PDF in questo file
cli-sheet = Che cosa contiene un PDF (predefinito: list)
cli-paper = Il formato della carta del PDF; se manca, quello in uso nel paese
cli-sheet-needs-pdf = --sheet e --paper valgono solo con un file il cui nome finisce in .pdf.
cli-packs-remove = Elimina una delle tue liste
cli-bin = Gestisce le liste e i profili eliminati
cli-bin-list = Mostra il contenuto del cestino
cli-solve = Mostra la lettera migliore da provare e quante parole sono possibili
cli-generate = Mostra la pagina di manuale o i completamenti per una shell
cli-json = Mostra il risultato in JSON
cli-csv = Mostra il risultato in CSV
cli-name = Il nome della lista
cli-word-column = La colonna delle parole, a partire da 1
cli-clue-column = La colonna degli indizi, a partire da 1, o 0 se non ce ne sono
cli-all-columns = Considera ogni cella una parola
cli-header = Indica se la prima riga contiene i nomi delle colonne
cli-separator = Che cosa divide ogni riga: none, tab, comma, semicolon, dash, colon, space o un testo qualsiasi
cli-encoding = Una codifica, come utf-8, utf-16le o windows-1252
cli-worksheet = Legge solo questi fogli, da 1, separati da virgole
cli-replace = Aggiorna questa lista e ne conserva i progressi
cli-from = Legge i nomi da un elenco di classe
cli-name-columns = Le colonne del nome e del cognome, da 1, come 2,1
cli-dry-run = Mostra che cosa verrebbe importato, senza salvare nulla
cli-pattern = La parola con * per ogni lettera nascosta; se manca, viene letto da stdin un PATTERN [MISSED] per riga
cli-missed = Le lettere sbagliate
cli-list = Ragiona in base a questo file, con una parola per riga
