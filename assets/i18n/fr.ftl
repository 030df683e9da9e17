# Model-written; not proofread by a native speaker.
# Players are addressed as tu; vous is only for teachers and other grown-ups.

## Formats

thousands-mark = { "\u00A0" }
percent = { $n } %
seconds = { $n } s
labelled = { $label } : { $value }
quoted = « { $text } »
date = { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
month = { $month ->
        [1] Janvier
        [2] Février
        [3] Mars
        [4] Avril
        [5] Mai
        [6] Juin
        [7] Juillet
        [8] Août
        [9] Septembre
        [10] Octobre
        [11] Novembre
       *[12] Décembre
    } { $year }
weekdays = Lu Ma Me Je Ve Sa Di
months = janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.
short-date = { $day } { $month }
today-at = Auj. { $time }
yesterday = Hier

## Common words

yes = Oui
no = Non
on = Oui
off = Non
none = Aucun
name = Nom
list-name = Nom
language = Langue
play = Jouer
start = Lancer
done = Terminé
save = Enregistrer
open = Ouvrir
close = Fermer
cancel = Annuler
back = Retour
edit = Modifier
rename = Renommer
delete = Supprimer
replace = Remplacer
undo = Rétablir
export = Exporter
share = Partager
copied = Copié. Colle-le où tu veux.
dismiss = Fermer le message
show = Afficher
hide = Masquer
more = Plus

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Jouer
tab-daily = Mot du jour
tab-modes = Modes
tab-lists = Listes
tab-record = Bilan
tab-settings = Réglages
screens = Écrans
screen = Écran « { $name } »
current-screen = Écran actuel
tally = Victoires : { $won } sur { $played } · Série : { $streak }
tally-evil = Mode diabolique : { $won ->
        [one] { $won } victoire
       *[other] { $won } victoires
    } sur { $played }

## Choosing what to play

rules = Règles
rules-countdown = Décompte
rules-lives = Six vies
rules-n-lives = { $n ->
        [one] { $n } vie
       *[other] { $n } vies
    }
rules-gentle = Tranquille
lives = Vies
category = Catégorie
all-categories = Toutes catégories
what-to-play = À quoi jouer
level = Difficulté
level-any = Tous niveaux
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
length = Longueur des mots
length-any = Toutes longueurs
length-short = Jusqu’à { $most } lettres
length-medium = De { $least } à { $most } lettres
length-long = { $least } lettres ou plus
words-language = Langue des mots
choice-waits = Ton nouveau choix s’appliquera dès la prochaine manche.
today-waits = Tu as commencé ce mot un autre jour. Celui du jour vient après.
learn-basics-first = On commence par les 1 000 premiers mots pour débutants.
suggest-lives = En « Décompte », impossible de perdre sur une longue réponse : « Six vies » convient mieux à cette liste.
mode-daily = Mot du jour
mode-past = Mot passé
mode-chosen = Mot choisi
mode-evil = Mode diabolique
mode-friend = Le mot d’un ami
mode-teams = Équipes
mode-computer = Piège l’ordinateur
mode-own-word = Ton mot à toi
all-modes = Tous les modes

## A round

round-n = Manche { $n }
round-of = Manche { $n } sur { $total }
guesses-left = { $n ->
        [one] { $n } essai restant
       *[other] { $n } essais restants
    }
lives-left = { $n ->
        [one] { $n } vie restante
       *[other] { $n } vies restantes
    }
guesses-unit = { $n ->
        [one] essai restant
       *[other] essais restants
    }
lives-unit = { $n ->
        [one] vie restante
       *[other] vies restantes
    }
misses-unit = { $n ->
        [one] erreur
       *[other] erreurs
    }
pick-a-letter = Tape une lettre ou clique dessus.
tickle = Chatouiller l’ours
tickled = L’ours rigole.
hit = Tu as trouvé une lettre : le { $letter } apparaît { $n ->
        [1] une fois
        [2] deux fois
       *[other] { $n } fois
    }.
turn-hit = Tu as trouvé une lettre !
turn-miss = Le { $letter } n’est pas dans le mot.
turn-repeated = Tu as déjà essayé le { $letter }.
turn-foreign = Le { $letter } n’est pas sur ce clavier ({ $language }). Change la disposition de ton clavier.
turn-not-a-letter = Ce n’est pas une lettre.
guess-word = Deviner le mot
word-prompt = Remplis les cases vides pour deviner le mot entier.
word-ready = Appuie sur Entrée pour valider. Un mot faux compte comme une erreur.
word-submit = Valider le mot
word-erase = Effacer
word-miss = Ce n’est pas { $word }.
word-repeated = Tu as déjà essayé { $word }.
word-length = Le mot a { $n ->
        [one] { $n } lettre
       *[other] { $n } lettres
    }, pas { $typed }.
word-has-miss = Cela ne va pas : tu sais qu’il n’y a pas de { $letter }.
word-contradicts = Cela ne va pas : le { $letter } ne peut pas être à cette place.
show-clue = Indice
advice-name = Conseil
advice = Le plus probable, sans garantie. { $reason }
show-letter = Révéler une lettre
clue-about = Donne le sens du mot.
advice-about = Indique la lettre la plus probable. Le coach ne voit pas le mot et peut se tromper.
letter-about = Joue une lettre qui est forcément dans le mot.
aid-no-clue = Ce mot n’a pas d’indice.
aid-no-advice = Ce mode ne donne pas de conseils.
aid-no-letter = Ce mode ne révèle pas de lettres.
aid-no-voice = Pour écouter un mot avant de l’avoir trouvé, va dans Apprendre ou active « Prononcer le mot » dans les réglages.
needs-word = Il reste trop peu d’essais pour trouver toutes les lettres. Pour gagner, il faut deviner le mot entier.
give-up = Abandonner
give-up-ask = Abandonner cette manche ?
give-up-warning = Tu verras le mot, et la manche sera perdue.
you-win = Gagné !
game-over = Perdu
play-again = Rejouer
keep-playing = Continuer
hide-word = Ne plus proposer ce mot
open-review = Revoir ma manche
star-solved = Trouvé
star-unaided = Sans aide
star-par = { $n ->
        [0] Sans erreur
        [one] { $n } erreur au plus
       *[other] { $n } erreurs au plus
    }
coach-misses = { $n ->
        [0] L’ordinateur ne fait aucune erreur
        [one] L’ordinateur fait { $n } erreur
       *[other] L’ordinateur fait { $n } erreurs
    }
star-beat = Mieux que l’ordinateur
coach-loses = L’ordinateur perd sur ce mot
stars = Étoiles : { $n } sur 3
stars-about = Un mot rapporte une étoile si tu le trouves, une autre si c’est sans aide, et une troisième si tu ne fais pas plus d’erreurs que l’ordinateur.
word-hidden = Mot masqué. Rétablir
outcome-won = Gagné
outcome-won-helped = Gagné avec aide
outcome-lost = Perdu
outcome-lost-helped = Perdu avec aide
outcome-stumped = Gagné : ordinateur piégé
outcome-found = Perdu : il a trouvé
misses = { $misses ->
        [0] aucune erreur
        [one] { $misses } erreur
       *[other] { $misses } erreurs
    }

## For screen readers

board = { $n ->
    [one] { $n } lettre
   *[other] { $n } lettres
    }
place-blank = { $n ->
    [1] case vide
   *[other] { $n } cases vides
    }
place-space = espace
place-hyphen = trait d’union
place-apostrophe = apostrophe
board-stop = Mot à deviner
hit-at = { $letter } en position { $places }.
key-hit = { $letter }, dans le mot
key-miss = { $letter }, pas dans le mot
missed-letters = Erreurs : { $letters }
the-word-was = Le mot était { $word }
step-in-words = { $guess }. { $verdict }. Mots possibles : { $fitting }, dont { $holding } avec cette lettre. Meilleure lettre : { $best }.
month-in-words = { $month }. Gagné aux dates suivantes : { $won }. Perdu aux dates suivantes : { $lost }.

## The coach

thinking = Je réfléchis…
reason-words = { $fitting ->
        [1] Je ne connais qu’un mot possible, et il contient un { $letter }.
       *[other] Le { $letter } est dans { $holding } des { $fitting } mots possibles que je connais.
    }
reason-statistics = Aucun mot connu ne convient, alors place aux statistiques : le { $letter } est la plus fréquente des lettres restantes.
computer-tries = J’essaie le { $letter }. { $reason }
computer-word = Je ne connais qu’un mot possible : j’essaie { $word }.
computer-examples = Par exemple : { $words }.
computer-hit = Le { $letter } apparaît { $n ->
        [1] une fois
        [2] deux fois
       *[other] { $n } fois
    }.
next-guess = Essai suivant
how-it-went = Coup par coup
skill = Habileté { $n }
luck = Chance { $n }
skill-and-luck-about = L’habileté indique, sur 100, à quel point tes lettres étaient proches des meilleures. La chance compare leur réussite à leur probabilité : 50, c’est la moyenne.
column-guess = Essai
column-board = Mot
column-fitting = Mots possibles
column-best = Idéal
column-verdict = Verdict
places = { $n ->
        [0] erreur
        [one] { $n } case
       *[other] { $n } cases
    }
verdict-best = Idéal
verdict-best-unlucky = Idéal, pas de chance
verdict-good = Bien
verdict-good-unlucky = Bien, pas de chance
verdict-lucky = Risqué, mais payant
verdict-known = Tu le savais
verdict-fair = Bien tenté
verdict-shown = Lettre révélée
verdict-poor = Mauvais choix
verdict-wasted = Dans aucun mot connu
verdict-solved = C’est le mot !
verdict-wrong-word = Ce n’est pas le mot
verdict-unjudged = Difficile à dire
why-odds = Mots possibles que je connais : { $fitting }. Avec { $letter } : { $holding }.
why-no-words = Je ne connaissais aucun mot possible : c’est la fréquence de la lettre qui compte.
why-best = Aucune lettre ne donnait plus de chances de gagner.
why-better = J’aurais essayé le { $best }.
why-common = Mais le { $letter } est fréquent et valait un essai.
why-topic = Mais cette lettre était probable dans les mots de cette catégorie.
why-clue = Tu avais lu l’indice, ce que je ne peux pas faire.
why-finish = Tu as fini sans autre erreur : tu avais donc reconnu le mot.
why-shown = Tu as demandé à voir cette lettre : elle n’est pas jugée.
why-word = Mots que je connais et qui convenaient encore : { $n }.
back-to-game = Retour au jeu
evil-about = Le jeu change sans cesse de mot pour esquiver tes lettres, mais ce qu’il affiche est toujours vrai. On peut le battre.
evil-card = Le mot change sans cesse pour t’échapper. Mais tu peux gagner.
dodged = Pour t’échapper, il est passé par : { $words }

## The daily word

calendar = Calendrier
month-previous = Mois précédent
month-next = Mois suivant
daily-streak = Jours de suite : { $n }
daily-waits = Le mot du jour t’attend
daily-number = N° { $n }
daily-next = Prochain mot dans { $hours } h { $minutes } min
day-played = Joué
calendar-about = Choisis un jour pour revoir sa manche ou rattraper son mot. Ta série ne change pas.
todays-word = Mot d’aujourd’hui
daily-done = Tu as joué le mot du jour. Il y en aura un nouveau demain.
mode-voyage = Voyage
mode-learn = Apprendre
learn-about = Découvre des mots et écris-les jusqu’à les retenir.
learn-due = { $n ->
        [one] { $n } mot à revoir
       *[other] { $n } mots à revoir
    }
learn-known = { $n ->
        [one] { $n } mot acquis
       *[other] { $n } mots acquis
    }
learn-these = { $n ->
        [1] Apprendre le mot difficile
       *[other] Apprendre les { $n } mots difficiles
    }
learn-missed = Apprendre les mots manqués
learn-more = Apprendre d’autres mots
learn-progress = Acquis : { $known } · En cours : { $learning } · À revoir : { $due }
nothing-due = C’est tout pour aujourd’hui. Ces mots reviendront quand il faudra les revoir.
next-word = Mot suivant
see-summary = Voir le résumé
recap-found = Trouvés : { $n } sur { $total }
recap-spelled = Du premier coup : { $n } sur { $total }
recap-again = À revoir : { $words }
spell-it = Écris le mot
spell-check = Vérifier
spell-pass = Je ne sais pas
spell-start = Il commence par « { $start } ».
spell-letters = { $n ->
        [one] { $n } lettre.
       *[other] { $n } lettres.
    }
spell-right = Exact !
spell-right-is = Exact ! Cela s’écrit : { $word }
spell-wrong-is = Pas encore. Cela s’écrit : { $word }
spell-yours = Tu as écrit
spell-correct = Cela s’écrit
spell-again = Ce mot reviendra dans un instant.
new-word = Un mot nouveau
find-it = Cacher et retrouver
spell-nearly = Presque !
spell-nearly-is = Presque ! Cela s’écrit : { $word }
spell-capital = Il faut une majuscule.
spell-umlaut = Écris ä, ö, ü et ß avec une seule lettre chacun.
spell-article = L’article est « { $article } ».
spell-with-article = Mets l’article devant : tape-le ou appuie sur son bouton.
spell-other-word = « { $word } » convient aussi, mais on cherche un autre mot. Réessaie.
spell-unspoken = Il n’y a pas de son, alors voici une lettre sur deux : { $letters }
spell-overrule = Faute de frappe
spell-overrule-about = Le compter comme juste
key-shift-name = Majuscule
learn-next-due = { $days ->
            [1] À revoir demain
           *[other] À revoir dans { $days } jours
        } : { $n }
school-lists = Listes scolaires d’anglais
school-lists-about = Les mots du programme d’orthographe en Angleterre et des listes hebdomadaires par règle, avec une phrase par mot. Choisis une liste pour l’ajouter aux tiennes.
slip-wrong = { $right } au lieu de { $typed }
slip-extra = { $typed } en trop
slip-missing = il manque { $right }
well-done = Bravo !
here-it-is = Le voici
meaning-is = Cela veut dire « { $meaning } »
picture-clue = Une image du mot
picture-words = Mots en images
hear-it = Écouter
voice-install = Pour écouter, installe espeak-ng
voice-missing = Cet ordinateur n’a pas de voix. Pour écouter les mots, il faut installer le paquet espeak-ng.
voice-failed = Le mot n’a pas pu être prononcé. Vérifie que le système a une voix pour sa langue.
first-words = Premiers mots
first-words-card = Des images et une voix, pour un enfant qui apprend à lire.
childs-name = Comment s’appelle l’enfant ?
first-words-about = Un espace rien que pour votre enfant : un chemin de mots illustrés à construire, avec une voix et un autocollant pour chacun. Le cadenas dans le coin vous permet d’en sortir.
stop-n = Étape { $n }
stop-done = Étape { $n }, terminée
earlier-stops = Étapes précédentes
later-stops = Étapes suivantes
to-the-path = Retour au chemin
to-the-next-stop = Vers l’étape suivante
sticker-book = Album d’autocollants
page-back = Page précédente
page-on = Page suivante
child-choices = Choisis parmi { $letters }
grown-ups = Pour les adultes
gate-about = Tapez ces nombres en chiffres
gate-digits = un deux trois quatre cinq six sept huit neuf
child-progress = Étapes : { $done } sur { $total } · Autocollants : { $stickers }
child-nothing-hard = Aucun mot n’est difficile pour l’instant.
child-hard-words = Mots difficiles : { $words }
child-hard-letters = Lettres difficiles : { $letters }
go-on-as = Continuer avec { $name }
leave-first-words = Ouvrir tout le jeu à { $name }
always-picture = Toujours montrer l’image
always-clue = Toujours montrer l’indice
speak-words = Prononcer le mot
letter-case = Lettres des cases
case-upper = MAJUSCULES
case-lower = minuscules
case-true = Comme dans le mot
meanings-in = Traductions en
meanings-follow = Ma langue
voyage-about = Dix mots, un seul bouquet de ballons. Chaque erreur en crève un.
land-meadows = Les prairies
land-coast = La côte
land-mountains = Les montagnes
land-desert = Le désert
land-night = La forêt nocturne
word-of = Mot { $n } sur { $total }
step-of = Exercice { $n } sur { $total }
balloons-left = { $n ->
        [one] { $n } ballon restant
       *[other] { $n } ballons restants
    }
balloons-unit = { $n ->
        [one] ballon
       *[other] ballons
    }
clues-left = Indice (reste { $n })
no-clues-left = Tu n’as plus d’indices pour ce voyage.
flight-prize = Encore { $n ->
        [one] { $n } lettre cachée
       *[other] { $n } lettres cachées
    } : devine le mot maintenant pour { $points } points de plus
flight-score = Score : { $n }
flight-best = Record : { $n }
flight-new-best = Nouveau record !
flight-points = +{ $n } points
flight-earned = { $n ->
        [one] +{ $n } ballon
       *[other] +{ $n } ballons
    }
flight-spare = Ballons et indices restants : +{ $n }
flight-arrived = Voyage réussi !
flight-landed = Atterrissage en douceur : { $n } sur { $total }
leg-won = Trouvé !
leg-clued = un indice
leg-called = deviné en entier
fly-on = Continuer
fly-again = Repartir
see-flight = Voir le voyage
give-up-flight = Tu verras le mot, et le voyage s’arrêtera ici.
mode-daily-voyage = Voyage du jour
which-way = Par où ?
reward = Récompense
reward-clue = Un indice de plus
category-hidden = Catégorie surprise
dragon = Le dragon
dragon-about = Le dragon change de mot pour t’échapper.
basket = La nacelle
basket-about = La nacelle contient trois souvenirs. Un quatrième remplace le plus ancien.
height = Altitude
height-n = Altitude { $n }
height-about = Il y a cinq altitudes : passe le dragon pour débloquer la suivante. Un voyage commencé garde son altitude.
height-opened = Altitude { $n } débloquée !
best-by-height = Record par altitude : { $scores }
twist-none = La forêt paisible
twist-none-about = Un mot ordinaire.
twist-fog = Dans le brouillard
twist-fog-about = La catégorie est cachée.
twist-volcano = Par le volcan
twist-volcano-about = Une mauvaise voyelle crève deux ballons.
twist-thorns = Parmi les épines
twist-thorns-about = La première erreur crève deux ballons.
twist-storm = Dans l’orage
twist-storm-about = Une erreur juste après une autre crève deux ballons.
twist-bridge = Le pont à péage
twist-bridge-about = Même une bonne voyelle coûte un ballon.
twist-ice = Sur la glace fine
twist-ice-about = Dès la troisième erreur, chacune crève deux ballons.
twist-cave = La grotte sombre
twist-cave-about = Pas d’indice, et aucun souvenir ne montre de lettre.
twist-ruins = Les vieilles ruines
twist-ruins-about = Un mot rare.
twist-headwind = Contre le vent
twist-headwind-about = Le vent emporte un ballon dès le départ.
keep-replaces = { $new } (remplace : { $old })
keep-spyglass = Longue-vue
keep-spyglass-about = montre la dernière lettre
keep-umbrella = Parapluie
keep-umbrella-about = la première erreur de chaque mot ne coûte rien
keep-honey = Miel
keep-honey-about = +1 ballon après chaque mot
keep-feather = Plume
keep-feather-about = les mauvaises voyelles ne coûtent rien
keep-clover = Trèfle
keep-clover-about = +2 ballons pour un mot avec une erreur au plus
balloons-of = Ballons : { $n } sur { $most }
dragon-lair = Tout droit
keep-flag = Fanion
keep-flag-about = +2 ballons après un chemin risqué
keep-compass = Boussole
keep-compass-about = montre la première lettre
keep-trumpet = Trompette
keep-trumpet-about = +2 ballons pour un mot deviné avec au moins 3 lettres cachées
keep-lantern = Lanterne
keep-lantern-about = montre la lettre la plus rare sur un chemin risqué
keep-shield = Bouclier
keep-shield-about = un chemin risqué est sans danger et donne +1 ballon
keep-net = Filet
keep-net-about = +4 ballons et de la place pour les garder
keep-fiddle = Violon
keep-fiddle-about = le dragon montre sa première et sa dernière lettre

## Playing together

teams-about = Deux à huit joueurs ou équipes cherchent le même mot, tiré d’une catégorie ou d’une liste. Une bonne lettre permet de rejouer, une erreur fait passer le tour. Chaque case dévoilée rapporte un point, et finir le mot, { $bonus } de plus.
teams-card = De deux à huit équipes sur un même mot. Idéal sur grand écran.
own-word-card = Tape un mot secret pour un ami ou pour l’ordinateur.
friend-about = Tape un mot secret ou une expression à faire deviner à un ami, puis c’est son tour. S’il trouve, il marque un point. Sinon, c’est toi.
computer-about = Tape un mot secret et regarde l’ordinateur le chercher lettre par lettre, en expliquant ses choix.
who-guesses = Qui devine ?
a-friend = Un ami devine
the-computer = L’ordinateur devine
player-n = Joueur { $n }
team-n = Équipe { $n }
computer = Ordinateur
names = Qui joue ?
names-about = Choisis avec les flèches, puis appuie sur Entrée.
playing-as = C’est { $name } qui joue
name-n = Nom { $n }
add-team = Nouvelle équipe
remove-named = Retirer { $name }
words = Mots
rounds = Manches
whole-list = Toute la liste
turn-timer = Temps par tour
replaces-match = Lancer cette partie mettra fin à celle en cours.
secret-from = { $name }, tape un mot secret
secret-word = Mot ou expression
secret-clue = Indice (facultatif)
turn-of = { $name }, à toi !
found-by = { $name } : trouvé !
not-found = Pas cette fois
stumped = Tu l’as piégé !
stumped-times = Ordinateur piégé { $n } fois
time-up = Temps écoulé, au suivant.
time-short = { $n ->
    [one] Il reste { $n } seconde.
   *[other] Il reste { $n } secondes.
    }
points = { $n ->
    [one] { $n } point
    *[other] { $n } points
    }
pause = Pause
paused-about = En pause. Appuie sur « Reprendre » pour continuer.
resume = Reprendre
take-back = Retirer l’essai
taken-back = L’essai { $letter } est retiré.
end-match = Finir la partie
next-round = Manche suivante
see-standings = Voir le classement
winner = Première place : { $name } !
tie = Égalité : { $names }
missed-words = Mots manqués : { $words }
no-missed-words = Tous les mots ont été trouvés.
scores = Scores
point-more = Un point de plus : { $name }
point-less = Un point de moins : { $name }
draw-teams = Tirer les équipes au sort
matches = Parties
rounds-played = { $n ->
    [one] { $n } manche
   *[other] { $n } manches
    }
secret-misspelt = Est-ce bien écrit ? Affiche le mot pour vérifier.
start-anyway = Lancer quand même
mode-challenge = Défi
second-try = deuxième essai
challenge-friend = Défier un ami
challenge-message = { $n ->
            [1] Trouveras-tu mon mot ?
           *[other] Trouveras-tu mes { $n } mots ?
        } Colle ce message dans Wordveil.
reply-message = J’ai relevé ton défi. Colle ce message dans Wordveil pour voir le résultat.
challenge-no-code = Ce texte ne contient aucun défi. Le code d’un défi commence par WV.
challenge-damaged = Le code de ce défi est abîmé ou incomplet. Copie à nouveau tout le message.
challenge-newer = Ce défi vient d’une version plus récente de Wordveil. Mets le jeu à jour pour y jouer.
challenge-too-many = Un défi compte au plus { $most } mots.
compose-open = Envoyer des mots à un ami
compose-about = Tape jusqu’à { $most } mots. Tu obtiens un message à envoyer à ton ami, qui le colle dans Wordveil.
compose-name = Ton nom (facultatif)
word-n = Mot { $n }
copy-challenge = Copier le message
copy-reply = Copier la réponse
rematch = Revanche
duel-you = Toi
duel-friend = Ton ami
duel-friend-wins = Ton ami gagne
duel-tie = Égalité !
duel-solved = Mots trouvés : { $n } sur { $total }
duel-miss = pas de { $guess }
class = Classe
teacher = Enseignant
nobody = Personne
pupils = Élèves
edit-pupil = Renommer ou supprimer
add-class = Ajouter une classe
register-about = Collez la liste de la classe, un élève par ligne. Seuls les noms sont gardés.
register-add = { $n ->
    [0] Ajouter
    [one] Ajouter { $n } élève
   *[other] Ajouter { $n } élèves
    }
notice-pupils-added = { $n ->
    [0] Tous ont déjà un profil.
    [one] { $n } élève ajouté.
   *[other] { $n } élèves ajoutés.
    }
switch-player = { $name }. Changer de joueur
next-player = Joueur suivant
asking = Demander qui joue
asking-start = Au démarrage
asking-set = Et entre les activités
set-work = Donner un devoir
add-pupils = Ajouter des élèves
register-existing = Les autres profils sont ma classe
new-group = Nouveau groupe
no-group = Sans groupe
group-about = Nommez le groupe et cochez ses élèves. Un élève ne peut être que dans un groupe.
group-delete = Supprimer le groupe
signing-in = Connexion
had-turn = A déjà eu son tour aujourd’hui
secret-picture = Image secrète
secret-pictures = étoile, lune, arbre, poisson, pomme, voiture, clé, maison, parapluie
secret-ask = { $name }, quelle est ton image ?
secret-forgot = Demander à l’enseignant
secret-new = En choisir une autre
problem-wrong-secret = Ce n’est pas ton image.
problem-wait = Trop d’erreurs. Réessaie dans { $n } s.
problem-pupil-gone = Cet élève n’est plus dans la classe.
slips = Étiquettes de connexion
print-slips = Imprimer les étiquettes
slips-about = Chaque élève se connecte avec une image secrète, qui figure sur son étiquette. Dans Élèves, vous pouvez réimprimer les étiquettes ou désactiver cette option.
print-slips-how = Découpez-les et donnez à chaque élève la sienne.
print-slip = Voici ton image secrète pour Wordveil. Ne la montre pas.
new-year = Une nouvelle année
new-year-about = Les élèves sont archivés avec tous leurs résultats, à ouvrir ou à effacer plus tard. Vos listes restent, et les nouveaux élèves partent de zéro.
year-put-away = Archiver la classe
year-name = Classe jusqu’au { $date }
year-open-warning = La classe actuelle est archivée à sa place. Vous pouvez y revenir à tout moment.
results = Résultats
save-work = Enregistrer le devoir
save-results = Enregistrer mes résultats
type-your-name = Écris ton nom comme en classe.
bring-in = Importer des résultats
bring-in-about = Les fichiers de résultats des élèves, ou les sauvegardes d’autres ordinateurs. Vous pouvez aussi les déposer sur la fenêtre.
type-folder = Pour un dossier, tout son contenu est importé.
results-came = Résultats reçus de : { $names }.
results-again = Rien de nouveau de : { $names }.
whose-results = À qui sont ces résultats ?
stranger-ask = Il n’y a pas de « { $name } » dans la classe. À qui sont les résultats du fichier { $file } ?
choose-pupil = Choisir un élève
stranger-is = Ils sont à cet élève
stranger-new = Ajouter un élève
parcel-foreign = Ce n’est ni une sauvegarde, ni un devoir, ni des résultats de Wordveil.
parcel-newer = Il vient d’une version plus récente de Wordveil. Il faut mettre le jeu à jour pour l’ouvrir.
parcel-limits = Un fichier de devoir ou de résultats contient au plus { $words } mots, { $tries } essais et { $megabytes } Mo.
parcel-not-work = Il contient les résultats d’un élève, pas un devoir.
parcel-not-results = Il contient le devoir, pas des résultats.
problem-no-work = Ce joueur n’a pas de devoir. Il faut d’abord ouvrir un fichier de devoir.
problem-no-results = Il n’y a pas encore de résultats : aucun mot du devoir n’a été essayé.
problem-several-pupils = Ces résultats portent des noms différents : ils ne peuvent pas tous être à un seul élève.
work-how = Type de devoir
work-learn-about = Les élèves découvrent les mots par cinq et les écrivent. Les mots reviennent les jours suivants.
work-play-about = Les élèves devinent chaque mot une fois, avec ces règles.
work-test-about = Chaque mot est dicté une fois. Il y a un seul essai, et la correction vient à la fin.
work-has = devoir : { $name }
work-replace-ask = Ces élèves ont un autre devoir. Le remplacer ?
work-replace = Remplacer leur devoir
work-only-others = Seulement les autres ({ $n })
work-change = Choisir les élèves
work-finished-by = Ont fini
work-again = { $n } à revoir
no-work = Sans devoir
step-pupils = Ajoutez vos élèves pour commencer.
step-list = Ajoutez les mots de la semaine dans une liste. Revenez ensuite ici pour la donner.
step-work = Donnez une liste à apprendre, à jouer ou en dictée. Vous verrez ici où en est chaque élève.
work-give = { $n ->
    [one] Donner à { $n } élève
   *[other] Donner à { $n } élèves
    }
work-take-back = Ne donner à personne
notice-work-set = « { $name } » est maintenant le devoir de { $n ->
    [one] { $n } élève
   *[other] { $n } élèves
    }.
notice-work-ended = « { $name } » n’est plus le devoir de personne.
work-progress = fait : { $n } sur { $total }
work-all-done = tout est fait
work-finished = Tu as terminé « { $name } » !
work-go-on = Continuer « { $name } »
work-more = Continuer
work-stop = S’arrêter là
class-report = Bilan de la classe
class-empty = Il n’y a pas encore de liste pour un bilan.
class-played = Ont joué
class-teach = À retravailler
class-slips = { $word } (écrit { $slips })
class-idle = Pas commencé
class-everyone = Tout le monde
class-known = Acquis
hardest-first = Plus difficiles d’abord
state-known = acquis
state-learning = en cours
state-missed = manqué
state-untried = pas essayé
span = Période
span-always = Depuis le début
span-today = Aujourd’hui
span-this-week = Cette semaine
span-last-week = La semaine dernière
span-days = Les { $n } derniers jours
try-spelled = Juste : « { $typed } »
try-misspelled = Faux : « { $typed } »
try-passed = A demandé à voir le mot
try-helped = avec aide
test = Dictée
tests = Dictées
spelling = Orthographe
spelling-test = Dictée de mots
take-test = Faire une dictée
test-hand-in = C’est ma réponse
test-unspoken = Cet ordinateur ne peut pas dire le mot.
paper-test = Dictée sur papier
on-paper = sur papier
mark = Note
marks = Notes
marks-by-week = Mots justes, par semaine
marks-empty-about = Donnez une liste en dictée, ou saisissez les notes d’une dictée sur papier.
term = Trimestre
in-all = En tout
no-tests = Aucune dictée n’est encore finie.
still-wrong = Mots encore mal écrits
none-wrong = Aucun pour l’instant.
still-wrong-for = { $word } : { $n ->
        [one] { $n } élève
       *[other] { $n } élèves
    }
pupil = Élève
back-to-class = Retour à la classe
paper-marks = Saisir les notes
paper-marks-about = Cliquez sur les mots mal écrits.
paper-next = Valider, élève suivant
paper-absent = Dictée non faite
paper-has = A déjà { $mark } le { $date }.
paper-correct = Corriger cette note
try-paper-right = Juste, sur papier
try-paper-wrong = Faux, sur papier
pin = Code de l’enseignant
pin-needed = Sans code, n’importe quel élève pourrait ouvrir le profil de l’enseignant.
pin-change = Changer
pin-remove = Retirer
pin-lock = Verrouiller
pin-unlock = Déverrouiller
pin-ask = Seul l’enseignant peut faire cela.
pin-new-about = Choisissez 4 à 12 chiffres. En cas d’oubli, cette commande retire le code : wordveil profiles reset-pin
pin-again = Confirmez le code
pin-differs = Les deux codes sont différents.
pin-is-off = Il n’y a plus de code.
problem-bad-pin = Un code a de 4 à 12 chiffres.
problem-wrong-pin = Ce n’est pas le bon code.
problem-word-is-asked = Termine d’abord ton mot : tu pourrais voir la réponse ici.
back-to-word = Revenir au mot
problem-name-twice = « { $name } » figure deux fois. Ajoutez une initiale pour les distinguer.
problem-too-many-profiles = Cela ferait plus de { $most } profils.
problem-too-many-to-print = Une liste de plus de { $most } mots ne peut pas être imprimée.
notice-no-font = C’est enregistré, mais aucune police de cet ordinateur n’a { $symbol } : un carré le remplace.
print = Imprimer
save-pdf = Enregistrer en PDF
paper = Papier
sheet = Fiche
sheet-practice-short = Entraînement
sheet-practice = Regarde, cache, écris, vérifie
sheet-wordsearch = Mots mêlés
sheet-list-about = Les mots avec leurs indices.
sheet-practice-about = Regarder, cacher, écrire et vérifier, trois fois par mot.
sheet-wordsearch-about = Jusqu’à 20 mots par grille. La solution est sur une page à part.
sheet-report-about = Tout le tableau, avec les mots à retravailler.
sheet-test = Feuille de dictée
sheet-script = Texte de l’enseignant
sheet-test-about = Des lignes numérotées pour l’élève, sans les mots.
sheet-script-about = Les mots numérotés avec leurs phrases, à lire à voix haute.
sheet-page-about = Les dictées et les mots encore mal écrits. Aucun autre élève n’est nommé.
print-script-how = Dites le numéro et le mot, puis la phrase, puis de nouveau le mot.
print-date = Date
print-look = Regarde
print-try = Essai { $n }
print-practice-how = Regarde le mot et dis-le. Cache-le et écris-le. Puis vérifie, et coche la case s’il est juste.
print-search-how = Les mots sont écrits de gauche à droite, de haut en bas, ou en diagonale vers le bas et la droite.
print-key = Solution des mots mêlés
print-left-out = Ces mots n’entrent dans aucune grille : { $words }
copy-list = Copier le texte
copy-list-about = Pour l’envoyer dans un message. Collée dans Listes sur un autre ordinateur, elle est reprise en entier.
export-list-about = Ou enregistre-la dans un fichier que Wordveil sait ouvrir.
format-text = Texte

## Lists

lists-title = Tes listes
lists-about = Colle des mots ici avec { $paste }, ou dépose un fichier sur la fenêtre.
lists-formats = Les fichiers texte, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON et KHangMan conviennent, avec ou sans indices.
find-list = Chercher une liste
newer = Plus récentes
older = Plus anciennes
lists-shown = { $first }–{ $last } sur { $total }
new-list = Taper ou coller une liste
open-file = Ouvrir un fichier
list-default-name = Mes mots
list-deleted = Liste « { $name } » supprimée.
list-namesake = Tu as déjà une liste « { $name } ». Si tu la mets à jour, les progrès sont conservés.
list-update = Mettre la liste à jour
list-keep-both = Garder les deux
unsaved-list = Voici la liste que tu étais en train de taper. Elle n’est pas encore enregistrée.
word-count = { $n ->
        [one] { $n } mot
       *[other] { $n } mots
    }
name-count = Noms : { $n }
skipped-count = à l’écart : { $n }
word = Mot
to-check = { $n } à vérifier
row-drop = Écarter
row-dropped = Ligne écartée.
row-in-class = Déjà dans la classe.
row-duplicate = Ce mot est déjà dans la liste.
row-last-word = Une liste doit avoir au moins un mot.
read-as = Lu en { $encoding }
read-as-menu = Lire comme
words-and-clues = Mots et indices
paste-here =
    Colle ou tape un mot par ligne.
    Un indice peut suivre, après un tiret :
    loutre - Elle nage sur le dos
too-long-to-edit = Cette liste est trop longue pour être modifiée ici. Exporte-la, modifie le fichier, puis ouvre-le.
preview-empty = Ce qui est lu apparaîtra ici.
reading = Lecture…
automatic = Automatique
separator = Séparateur
separator-tab = Tabulation
separator-space = Espace
separator-spaces = Plusieurs espaces
separator-first-space = Premier espace
separator-comma = Virgule
separator-semicolon = Point-virgule
separator-colon = Deux-points
separator-dash = Tiret
encoding = Encodage
save-and-play = Enregistrer et jouer
ask-encoding = Le fichier ne dit pas comment ses lettres sont codées. Quelle version est bien écrite ?
ask-separator = La ligne { $line } est-elle une seule réponse, ou a-t-elle plusieurs parties ?
ask-header = La ligne { $line } est-elle un en-tête ou l’un des mots ?
ask-word-column = Quelle colonne contient les mots à deviner ?
ask-clue-column = Quelle colonne contient les indices ?
ask-columns = Les autres colonnes sont-elles des indices ou d’autres mots ?
ask-sheets = Quelles feuilles contiennent les mots ?
ask-language = Les mots sont dans deux langues. Laquelle est celle de la liste ?
ask-irregular = Beaucoup de lignes ne suivent pas un même modèle. L’une de ces lectures convient-elle ?
ask-names = Où sont les noms des élèves ?
choice-whole-lines = Une réponse par ligne
choice-heading = Un en-tête
choice-entry = L’un des mots
choice-words = Mots en colonne { $n }
choice-clues = Indices en colonne { $n }
choice-no-clues = Pas d’indices
choice-all = Ce sont tous des mots
column-n = Colonne { $n }
use-more-words = Autres mots
use-also = Aussi accepté
use-surname = Nom de famille
use-none = Non utilisée
sheet-n = Partie { $n }
sheet-on = Utiliser cette feuille
sheet-off = Écarter cette feuille
skip-line = Ligne { $line } ignorée, « { $text } » : { $reason }
skip-title = Cela ressemble à un titre.
skip-header = Ce sont les noms des colonnes.
skip-task = Cela ressemble à une consigne.
skip-letter = Cela ressemble à un extrait de lettre ou de courriel.
skip-remark = Cela ne ressemble pas aux autres lignes.
skip-sheet = Sa feuille est désactivée.
skip-no-name = Cela ne ressemble pas à un nom.
skip-duplicate = Ce mot figure déjà plus haut.
warning-line = Vérifiez la ligne { $line }, « { $text } » : { $reason }
concern-mark = Le signe « { $mark } » est peut-être de trop.
concern-bracket = Une parenthèse est restée seule.
concern-clue-cut = L’indice semble coupé.
concern-misspelt = Est-ce plutôt « { $word } » ?
concern-true-or-false = Le tableur en a fait une valeur vrai ou faux.
import-not-found = Le fichier est introuvable.
import-unreadable = Impossible de lire le fichier ({ $words }).
import-empty = Le fichier est vide.
import-binary = C’est un fichier binaire, pas une liste de mots.
import-unsupported = Les fichiers { $format } ne sont pas lisibles. Collez les mots, ou enregistrez-les en texte, CSV, docx ou xlsx.
import-locked = Le fichier est protégé par un mot de passe. Enregistrez une copie sans mot de passe.
import-cut-off = Le fichier est tronqué ou endommagé.
import-malformed = Le fichier contient une erreur à la ligne { $line }.
import-too-large = Le fichier dépasse la limite de { $megabytes } Mo.
import-too-large-unpacked = Décompressé, le fichier dépasse la limite de { $megabytes } Mo.
import-too-much-text = Les mots et les indices dépassent la limite de { $megabytes } Mo.
import-too-many-rows = Le fichier dépasse le nombre maximal de lignes ({ $most }).
import-too-many-cells = Le fichier dépasse le nombre maximal de cellules ({ $most }).
import-too-many = La liste dépasse le nombre maximal d’entrées ({ $most }).
import-no-column = Il n’y a pas de colonne { $column }.
import-no-sheet = Il n’y a pas de feuille { $n }.
import-no-words = Aucune ligne ne contient de mot jouable. { $example }
import-cancelled = L’importation a été annulée.

## The record

overview = Aperçu
history = Historique
album = Album
album-empty = Chaque mot trouvé vient ici. Dix mots d’une même catégorie valent une première médaille.
album-total = Mots trouvés : { $n } · Étoiles : { $stars } · Médailles : { $medals }
album-finished = { $name } : tout est trouvé !
goal-medal = { $name } : { $n } sur { $total } pour une médaille
goal-crown = { $name } : { $n } sur { $total } pour la couronne
medal-bronze = Une médaille de bronze !
medal-silver = Une médaille d’argent !
medal-gold = Une médaille d’or !
medal-crown = La couronne !
album-new = Nouveau dans ton album
album-has = Déjà dans ton album
album-collect = Chercher les mots manquants
album-missing = Encore à trouver : { $n }
album-blank = À découvrir
all-rules = Toutes les règles
all-languages = Toutes les langues
record-empty = Aucune manche pour l’instant.
record-empty-about = Termine une manche pour voir ici tes victoires, tes séries et tes graphiques.
record-empty-filtered = Aucune manche ne correspond à ces filtres.
play-a-round = Jouer une manche
figure-streak = Série
figure-daily = Jours de suite
figure-best-score = Meilleur score
figure-learned = Mots écrits
figure-wins = Victoires
figure-of-played = sur { $n } · { $rate } %
figure-days = { $n ->
        [one] { $n } jour joué
       *[other] { $n } jours joués
    }
figures-about = Les victoires ne comptent ni les manches en « Tranquille », ni les mots choisis, ni les mots du jour rattrapés, ni les autres modes. L’historique a toutes les manches.
chart-misses = Erreurs par manche gagnée
chart-categories = Victoires par catégorie
won-of = { $won } sur { $played }
wins-of = Victoires : { $won } sur { $played }
recent-rounds = Dernières manches
export-history = Exporter l’historique
export-history-about = Le CSV s’ouvre dans un tableur. Le JSON sert à d’autres programmes.

## Settings

appearance = Apparence
interface-language = Langue de l’interface
follow-system = Système
theme = Thème
theme-light = Clair
theme-dark = Sombre
high-contrast = Contraste élevé
text-size = Taille du texte
scenery = Décor
picture-balloons = Ballons
picture-gallows = Potence
picture-none = Aucun
keyboard-order = Ordre des touches
alphabetical = A–Z
reduced-motion = Moins d’animations
sound = Son
volume = Volume
sound-is-off = Le son est coupé.
sound-is-on = Le son est activé.
full-screen = Plein écran
profile = Profil
list = Liste
profiles = Profils
profiles-about = Chaque profil a son bilan, ses réglages et sa manche en cours. Les listes sont communes.
add-profile = Nouveau profil
delete-profile = Supprimer le profil
delete-profile-warning = Le profil « { $name } » ira à la corbeille avec ses manches et ses réglages. Il pourra être récupéré pendant { $days } jours.
bin = Corbeille
bin-about = Ce qui est supprimé reste ici pendant { $days } jours.
bin-empty = La corbeille est vide.
bin-days-left = { $n ->
        [one] encore { $n } jour
       *[other] encore { $n } jours
    }
bring-back = Récupérer
erase = Effacer définitivement
erase-warning = Cela efface « { $name } », y compris de toutes les sauvegardes du dossier de données. C’est définitif.
erase-keeps-rounds = Les mots déjà joués restent dans l’historique, sans leurs indices.
delete-damaged = Supprimer les fichiers endommagés
notice-not-cleaned = Ce qui a été effacé peut rester dans ces fichiers endommagés, impossibles à nettoyer : { $paths }
notice-damaged-deleted = Fichiers endommagés supprimés : { $n }.
your-data = Données
data-about = Chaque coup est enregistré sur cet ordinateur, avec une sauvegarde par jour, dans { $path }
back-up = Sauvegarder
restore = Restaurer
restore-warning = Tous les profils, manches et listes seront remplacés par ceux de { $path }. Une copie des données actuelles est conservée.
merge = Fusionner une sauvegarde
unhide-words = { $n ->
        [one] Rétablir { $n } mot masqué
       *[other] Rétablir { $n } mots masqués
    }
type-path = Ce système n’a pas de sélecteur de fichiers : tape ou colle le chemin du fichier.
path = Chemin
file-exists = Un fichier porte déjà ce nom.
credits = Wordveil { $version }. Les indices, les niveaux et les traductions viennent d’un modèle d’IA. Images : Twemoji, par Twitter et ses contributeurs (CC BY 4.0). Police : Noto Sans. Liste de mots anglais du coach : SCOWL.

## Help

help = Comment jouer
help-aim = Tape une lettre ou clique dessus. Si le mot la contient, ses cases se retournent.
help-letter = L
help-countdown = Chaque essai fait descendre le soleil d’un cran. Trouve les lettres pour ramener l’ours chez lui avant la nuit.
countdown-about = Décompte : tu as deux essais par lettre du mot, et chaque lettre proposée en coûte un, bonne ou mauvaise.
lives-about = Vies : seule une erreur coûte une vie.
gentle-about = Tranquille : tu ne peux pas perdre. Les erreurs sont seulement comptées ; ton taux de victoires et ta série ne changent pas.
help-word = Tu as trouvé ? Devine le mot entier. Gagner sans aide et avec peu d’erreurs vaut trois étoiles.
shortcuts = Raccourcis
key-control = Ctrl
key-enter = Entrée
key-escape = Échap
key-tab = Tab
key-move = Bouton suivant
key-repeat = Relire le mot à voix haute
key-walk = Parcourir le mot ou les touches
key-arrows = Flèches
key-mute = Activer ou couper le son
key-larger = Agrandir le texte
key-smaller = Réduire le texte

## Problems and news

word-no-letters = Il n’y a aucune lettre à deviner.
word-too-long = Une réponse ne peut pas dépasser { $most } caractères.
word-right-to-left = Les écritures de droite à gauche ne sont pas prises en charge.
word-syllabic = Les écritures dont les lettres se combinent en syllabes ne sont pas prises en charge.
word-symbol = Une réponse ne peut pas contenir le caractère { $symbol }.
cause-no-folder = Il n’y a pas de dossier de données. Il faut en indiquer un avec --data-dir.
cause-full = Le disque est plein.
cause-read-only = Le dossier est en lecture seule ou ne peut pas être ouvert.
cause-busy = Un autre programme a verrouillé la base de données.
cause-newer = Les données viennent d’une version plus récente de Wordveil et restent intactes. Il faut mettre le jeu à jour pour les utiliser.
cause-damaged = Le fichier est endommagé.
cause-illegal-round = Il contient une manche que les règles ne permettent pas.
cause-foreign = Ce fichier n’est ni une base de données ni une sauvegarde de Wordveil.
cause-in-the-way = Cela écraserait un fichier qui n’est pas une ancienne sauvegarde.
cause-over-backup = Cela écraserait une sauvegarde ou une autre base de données.
cause-other = Le système indique : { $words }.
not-saving = Wordveil n’enregistre pas. { $cause } Tu peux continuer à jouer.
problem-storage = Impossible d’utiliser les données enregistrées. { $cause }
problem-file = Impossible d’utiliser { $path }. { $cause }
saving-again = Wordveil enregistre de nouveau.
notice-not-saved = Ce n’est pas encore enregistré. Ce sera perdu si tu fermes Wordveil avant qu’il puisse de nouveau enregistrer.
closing = Des modifications ne sont pas enregistrées
closing-about = Si Wordveil est fermé maintenant, elles seront perdues. Une sauvegarde sur un autre disque les conserve, pour les fusionner plus tard.
closing-pupil = Demande à ton enseignant avant de fermer.
closing-backup = Sauvegarder ailleurs
closing-anyway = Fermer quand même
notice-rescued = { $path } est enregistré. Fusionnez-le quand Wordveil pourra de nouveau enregistrer.
problem-unknown-pack = Il n’y a pas de catégorie ni de liste « { $id } ». Voir : wordveil packs list
problem-list-gone = Cette liste a été supprimée.
problem-other-format = Wordveil ne peut pas enregistrer cela en .{ $ending }. Il faut une autre extension, comme .csv ou .json.
problem-builtin-pack = La catégorie « { $id } » est intégrée au jeu et ne peut pas être supprimée.
problem-no-builtin-words = Le jeu n’a pas de mots dans cette langue ({ $language }). Utilise --word, ou importe une liste et utilise --pack.
problem-no-words-left = Ici, tous les mots sont masqués. Choisis une autre catégorie, ou rétablis les mots dans les réglages.
problem-no-words-fit = Aucun mot n’a ici ce niveau et cette longueur. Change de niveau, de longueur ou de catégorie.
problem-unwinnable = Avec ces règles, aucune manche du mode diabolique ne peut être gagnée. Choisis plus de vies.
problem-job-failed = Une erreur interne s’est produite dans Wordveil ({ $words }). Tes données ne sont pas touchées.
problem-daily-elsewhere = Le mot du jour est ouvert dans une autre fenêtre de Wordveil. Termine-le là-bas.
problem-bad-name = Un nom doit compter de 1 à { $most } caractères, sans caractère de contrôle.
problem-name-taken = Le nom « { $name } » est déjà pris.
problem-last-profile = Impossible de supprimer le seul profil.
recovered-damaged = La base de données était endommagée et a été mise de côté sous le nom { $path }.
recovered-missing = La base de données était introuvable.
recovered-whole = Elle a été reconstruite à partir de sa seconde copie, et rien n’a été perdu.
recovered-backup = Il n’y avait pas de seconde copie en bon état : ce qui restait lisible a été ajouté à la sauvegarde { $path }.
recovered-no-backup = Il n’y avait pas de seconde copie en bon état : elle a été reconstruite avec ce qui restait lisible.
recovered-not = Des manches, listes, profils et réglages récents peuvent manquer.
recovered-rounds = { $n ->
        [0] Aucune manche n’a été récupérée.
        [one] { $n } manche a été récupérée.
       *[other] { $n } manches ont été récupérées.
    }
notice-backup-failed = La sauvegarde du jour n’a pas pu être faite. { $cause }
notice-settings-reset = Un réglage n’a pas pu être lu : sa valeur par défaut est utilisée.
notice-match-lost = La partie est illisible. Ses manches terminées sont dans l’historique.
notice-restored = La sauvegarde est restaurée. Les données remplacées sont conservées dans { $path }
notice-joined = Une autre copie des données contenait des éléments absents de celle-ci : les deux ont été fusionnées.
notice-merged = La sauvegarde a été fusionnée.
notice-nothing-new = La sauvegarde ne contient aucune manche, aucune liste et aucun profil qui ne soit déjà ici.
gained-rounds = Manches ajoutées : { $n }.
gained-lists = Listes ajoutées ou mises à jour : { $n }.
gained-profiles = Profils ajoutés : { $n }.
gained-twice = Une liste a été modifiée des deux côtés : l’autre version est gardée sous le nom « { $name } ».
notice-wrote = Enregistré : { $path }
notice-both-kept = Cette liste a été modifiée entre-temps dans une autre fenêtre : les deux sont gardées. La tienne est « { $name } ».
no-window = Wordveil ne peut pas ouvrir de fenêtre : { $cause }. { $advice } Vous pouvez jouer dans un terminal avec : wordveil play
no-window-display = Il lui faut un environnement graphique : lancez-le depuis une session de bureau, ou installez-en un (sous Debian ou Ubuntu, le paquet xorg ou weston).
no-window-driver = Wordveil ne peut pas ouvrir sa fenêtre, car il lui faut OpenGL 2.0 ou plus récent. Mettez à jour le pilote graphique, ou jouez sur l’ordinateur même : un bureau à distance n’a parfois qu’un OpenGL plus ancien. Vous pouvez jouer dans un terminal avec : wordveil play
no-window-library = Installez la bibliothèque manquante (sous Debian ou Ubuntu : apt install { $packages }).

## The terminal

terminal-help = Tape une lettre par ligne, ou /word suivi du mot entier, /clue (indice), /hint (conseil), /letter (voir une lettre), /hear (écouter) ou /giveup (abandonner).
terminal-test-help = Tape chaque mot, ou /hear ou /giveup.
terminal-spell = Mot :
terminal-prompt = Lettre :
terminal-one-letter = Tape une lettre à la fois. Pour deviner le mot entier, écris /word devant.
terminal-won = Gagné ! Le mot était : { $word }
terminal-lost = Perdu. Le mot était : { $word }
terminal-again = Rejouer ? [o/n]
terminal-rescue = Indique un fichier sur un autre disque pour les garder, ou appuie sur Entrée pour y renoncer :
pattern-mixed-masks = Motif incorrect : il cache des lettres à la fois avec * et _.
pattern-not-a-letter = Les erreurs contiennent « { $symbol } », qui n’est pas une lettre.
pattern-contradiction = Le { $letter } est à la fois dans le motif et parmi les erreurs.
pattern-complete = Motif incorrect : il ne cache aucune lettre. Écrivez * pour chaque lettre cachée, comme dans *a***.
pattern-over = Cette manche est terminée : il ne reste aucun essai.
solve-malformed = { $n ->
        [one] { $n } ligne était incorrecte.
       *[other] { $n } lignes étaient incorrectes.
    }
cli-figures =
    Manches jouées : { $played }
    Victoires : { $won } ({ $rate } %)
    Défaites : { $lost }
    Série : { $streak }
    Série record : { $best }
cli-new-profile = Il n’y a pas encore de profil nommé « { $name } ».
cli-bin-unknown = La corbeille ne contient rien avec l’identifiant « { $id } ». Voir : wordveil bin list
cli-imported = { $n ->
        [one] { $n } mot importé
       *[other] { $n } mots importés
    } sous le nom « { $name } ». Pour jouer : wordveil --pack { $id }
cli-settle = { $question } Rien n’a été importé. Ajoutez l’une de ces options :
cli-sheet-off = Feuille { $n }, « { $name } », écartée. --worksheet choisit les feuilles.
cli-column-unused = La colonne { $n }, « { $name } », n’est pas utilisée.
cli-namesake = Une autre liste s’appelle « { $name } ». Pour la mettre à jour en gardant les progrès, ajoutez : --replace { $id }
cli-one-of = utilisez l’une de ces valeurs : { $values }
cli-lives-range = utilisez un nombre de 1 à { $most }
cli-lives-need-lives = --lives ne va qu’avec --rules lives.
cli-options-after-command = Les options de la manche se placent après la commande, par exemple : wordveil play --rules lives

## Command-line help

cli-about = Un jeu où l’on devine des mots. Sans commande, il ouvre sa fenêtre
cli-data-dir = Enregistrer les données dans ce dossier (ou définir WORDVEIL_DATA_DIR)
cli-profile = Utiliser ce profil ; s’il est nouveau, jouer le crée
cli-rules = Les règles à appliquer
cli-lives = Jouer avec ce nombre de vies, de 1 à 20
cli-lang = La langue des mots, par exemple en, de ou ru
cli-pack = Tirer les mots de cette catégorie ou liste
cli-word = Jouer seulement ce mot ou cette expression
cli-seed = Tirer les mêmes mots pour une même graine et un même historique
cli-daily = Jouer le mot du jour
cli-voyage = Jouer le Voyage : dix mots avec un seul bouquet de ballons
cli-play-challenge = Jouer le défi dont ce texte contient le code
cli-challenge = Afficher un code avec lequel un ami peut jouer ces mots
cli-learn = Apprendre les mots : les découvrir, les écrire, puis les revoir les jours suivants
cli-level = Le niveau des mots intégrés
cli-play = Jouer dans le terminal
cli-stats = Afficher les victoires, les défaites et les séries
cli-history = Afficher toutes les manches terminées, en commençant par la plus ancienne
cli-backup = Écrire tous les profils, manches et listes dans un fichier
cli-restore = Vérifier une sauvegarde, puis s’en servir pour remplacer les données enregistrées
cli-merge = Ajouter aux données ce qui leur manque, à partir de sauvegardes ou de résultats d’élèves
cli-merge-pupil = Attribuer les résultats à cet élève, quel que soit le nom qu’ils portent
cli-stranger = Il n’y a pas de « { $name } » dans la classe, donc { $path } n’a pas été fusionné. Fusionnez-le seul, avec --pupil NAME.
cli-work = Envoyer un devoir à un autre ordinateur et en recevoir les résultats
cli-work-export = Écrire une liste dans un fichier de devoir
cli-work-import = Donner au joueur le devoir d’un fichier
cli-work-results = Écrire les essais du joueur sur son devoir dans un fichier de résultats
cli-work-taken = { $name } a maintenant ce devoir : { $work } ({ $id }). Pour le faire : wordveil play
cli-test = Faire une dictée sur la liste : chaque mot une fois, et une note à la fin
cli-report-pupil = Les dictées d’un élève et ses mots encore mal écrits, au lieu d’une liste
cli-packs = Gérer les catégories et vos propres listes
cli-packs-list = Afficher toutes les catégories et listes
cli-packs-show = Afficher les mots et les indices d’une catégorie ou d’une liste
cli-packs-import = Ajouter une liste à partir d’un fichier
cli-packs-export = Écrire une liste dans un fichier .json, .csv, .txt ou .pdf
cli-file = Une liste, un devoir ou des résultats à ouvrir dans la fenêtre
cli-no-such-file = « { $name } » n’est ni une commande ni un fichier à ouvrir seul. Voir : wordveil --help
cli-profiles = Gérer les profils
cli-profiles-list = Afficher tous les profils
cli-profiles-add = Créer un profil pour chaque nom
cli-profile-there = « { $name } » a déjà un profil.
cli-reset-pin = Retirer le code de l’enseignant
cli-report = Afficher où en est chaque élève pour chaque mot d’une liste
cli-report-pack = La liste ou la catégorie
cli-days = Seulement les N derniers jours
cli-pdf = Écrire un PDF dans ce fichier
cli-sheet = Ce que contient un PDF (par défaut : list)
cli-paper = Le format de papier du PDF ; par défaut, celui du pays
cli-sheet-needs-pdf = --sheet et --paper vont avec un fichier dont le nom finit par .pdf.
cli-packs-remove = Supprimer l’une de vos listes
cli-bin = Gérer les listes et les profils supprimés
cli-bin-list = Afficher le contenu de la corbeille
cli-solve = Afficher la meilleure lettre à jouer et le nombre de mots possibles
cli-generate = Afficher la page de manuel ou les complétions d’un shell
cli-json = Afficher en JSON
cli-csv = Afficher en CSV
cli-name = Le nom de la liste
cli-word-column = La colonne des mots, à partir de 1
cli-clue-column = La colonne des indices, à partir de 1, ou 0 s’il n’y en a pas
cli-all-columns = Prendre chaque cellule comme un mot
cli-header = Indiquer si la première ligne nomme les colonnes
cli-separator = Ce qui découpe une ligne : none, tab, comma, semicolon, dash, colon, space ou tout autre texte
cli-encoding = Un encodage tel que utf-8, utf-16le ou windows-1252
cli-worksheet = Ne lire que ces feuilles, à partir de 1, séparées par des virgules
cli-replace = Mettre à jour cette liste en gardant les progrès
cli-from = Lire les noms dans une liste de classe
cli-name-columns = Les colonnes du prénom et du nom, à partir de 1, par exemple 2,1
cli-dry-run = Montrer ce qui serait importé, sans rien enregistrer
cli-pattern = Le mot, avec * pour chaque lettre cachée ; à défaut, un PATTERN [MISSED] par ligne est lu sur stdin
cli-missed = Les lettres essayées sans succès
cli-list = Raisonner à partir de ce fichier d’un mot par ligne
