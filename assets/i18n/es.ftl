# Model-written; not proofread by a native speaker.

## Formats

thousands-mark = { "\u00A0" }
percent = { $n }{ "\u00A0" }%
seconds = { $n } s
labelled = { $label }: { $value }
quoted = «{ $text }»
date = { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
month = { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }
weekdays = Lu Ma Mi Ju Vi Sá Do
months = ene feb mar abr may jun jul ago sept oct nov dic
short-date = { $day } { $month }
today-at = Hoy, { $time }
yesterday = Ayer

## Common words

yes = Sí
no = No
on = Sí
off = No
none = Ninguno
name = Nombre
list-name = Nombre
language = Idioma
play = Jugar
start = Empezar
done = Listo
save = Guardar
open = Abrir
close = Cerrar
cancel = Cancelar
back = Atrás
edit = Editar
rename = Renombrar
delete = Eliminar
replace = Reemplazar
undo = Deshacer
export = Exportar
share = Compartir
copied = Copiado. Pégalo donde quieras.
dismiss = Cerrar aviso
show = Mostrar
hide = Ocultar
more = Más

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Jugar
tab-daily = Del día
tab-modes = Modos
tab-lists = Listas
tab-record = Progreso
tab-settings = Ajustes
screens = Pantallas
screen = Pantalla { $name }
current-screen = Pantalla actual
tally = Ganaste { $won } de { $played } · Racha { $streak }
tally-evil = Modo malvado: ganaste { $won } de { $played }

## Choosing what to play

rules = Reglas
rules-countdown = Por intentos
rules-lives = Seis vidas
rules-n-lives = { $n ->
        [one] { $n } vida
       *[other] { $n } vidas
    }
rules-gentle = Tranquilo
lives = Vidas
category = Categoría
all-categories = Todas las categorías
what-to-play = A qué jugar
level = Dificultad
level-any = Cualquier nivel
level-easy = Fácil
level-medium = Medio
level-hard = Difícil
length = Longitud
length-any = Cualquier longitud
length-short = Hasta { $most } letras
length-medium = De { $least } a { $most } letras
length-long = { $least } letras o más
words-language = Idioma de las palabras
choice-waits = El cambio se aplica a partir de la próxima ronda.
today-waits = Empezaste esta palabra otro día. Después viene la de hoy.
learn-basics-first = Empieza por las primeras 1000 palabras para principiantes.
suggest-lives = En «Por intentos» no se puede perder si la respuesta es larga, así que «Seis vidas» va mejor con esta lista.
mode-daily = Palabra del día
mode-past = Palabra anterior
mode-chosen = Palabra elegida
mode-evil = Modo malvado
mode-friend = Entre amigos
mode-teams = Equipos
mode-computer = Reta a la computadora
mode-own-word = Tu propia palabra
all-modes = Todos los modos

## A round

round-n = Ronda { $n }
round-of = Ronda { $n } de { $total }
guesses-left = { $n ->
        [one] Queda { $n } intento
       *[other] Quedan { $n } intentos
    }
lives-left = { $n ->
        [one] Queda { $n } vida
       *[other] Quedan { $n } vidas
    }
guesses-unit = { $n ->
        [one] intento
       *[other] intentos
    }
lives-unit = { $n ->
        [one] vida
       *[other] vidas
    }
misses-unit = { $n ->
        [one] fallo
       *[other] fallos
    }
pick-a-letter = Escribe una letra o haz clic en una.
tickle = Hacer cosquillas al oso
tickled = El oso se ríe.
hit = Descubriste una letra: la { $letter } aparece { $n ->
        [1] una vez
        [2] dos veces
       *[other] { $n } veces
    }.
turn-hit = ¡Descubriste una letra!
turn-miss = No hay ninguna { $letter }.
turn-repeated = Ya probaste la { $letter }.
turn-foreign = La { $letter } no está en este teclado ({ $language }). Cambia la distribución de tu teclado.
turn-not-a-letter = Eso no es una letra.
guess-word = Adivinar palabra
word-prompt = Rellena los huecos para adivinar la palabra entera.
word-ready = Pulsa Enter para probarla. Si no es, cuenta como un fallo.
word-submit = Probar
word-erase = Borrar
word-miss = No es { $word }.
word-repeated = Ya probaste { $word }.
word-length = La palabra tiene { $n ->
        [one] { $n } letra
       *[other] { $n } letras
    }, no { $typed }.
word-has-miss = No encaja: ya sabes que no hay ninguna { $letter }.
word-contradicts = No encaja: la { $letter } no puede ir en ese lugar.
show-clue = Pista
advice-name = Consejo
advice = Lo más probable, sin garantía. { $reason }
show-letter = Ver una letra
clue-about = Dice qué significa la palabra.
advice-about = Indica la letra más probable. El entrenador no ve la palabra, así que puede fallar.
letter-about = Descubre una letra que seguro está en la palabra.
aid-no-clue = Esta palabra no tiene pista.
aid-no-advice = En este modo no hay consejos.
aid-no-letter = En este modo no se muestran letras.
aid-no-voice = Para oír una palabra antes de resolverla, usa «Aprender» o activa «Pronunciar la palabra» en Ajustes.
needs-word = No quedan intentos para todas las letras. Solo puedes ganar adivinando la palabra entera.
give-up = Rendirme
give-up-ask = ¿Te rindes en esta ronda?
give-up-warning = Verás la palabra y perderás la ronda.
you-win = ¡Ganaste!
game-over = Fin del juego
play-again = Jugar otra vez
keep-playing = Seguir jugando
hide-word = No mostrar más esta palabra
open-review = ¿Cómo jugué?
star-solved = Resuelta
star-unaided = Sin ayuda
star-par = { $n ->
        [0] Sin fallos
        [one] { $n } fallo como mucho
       *[other] { $n } fallos como mucho
    }
coach-misses = { $n ->
        [0] La computadora no falla
        [one] La computadora comete { $n } fallo
       *[other] La computadora comete { $n } fallos
    }
star-beat = Mejor que la computadora
coach-loses = La computadora pierde con esta
stars = { $n } de 3 estrellas
stars-about = Una palabra da una estrella por resolverla, otra por no usar ayuda y otra por no fallar más de lo que fallaría la computadora.
word-hidden = No volverá a salir. Deshacer
outcome-won = Ganada
outcome-won-helped = Ganada con ayuda
outcome-lost = Perdida
outcome-lost-helped = Perdida, con ayuda
outcome-stumped = Ganada: no la encontró
outcome-found = Perdida: la encontró
misses = { $misses ->
        [0] sin fallos
        [one] { $misses } fallo
       *[other] { $misses } fallos
    }

## For screen readers

board = { $n ->
    [one] { $n } letra
   *[other] { $n } letras
    }
place-blank = { $n ->
    [1] oculta
   *[other] { $n } ocultas
    }
place-space = espacio
place-hyphen = guion
place-apostrophe = apóstrofo
board-stop = Tablero
hit-at = { $letter } en la posición { $places }.
key-hit = { $letter }, está en la palabra
key-miss = { $letter }, no está en la palabra
missed-letters = Fallos: { $letters }
the-word-was = La palabra era { $word }
step-in-words = { $guess }. { $verdict }. Palabras posibles: { $fitting }; con esta letra: { $holding }. Mejor letra: { $best }.
month-in-words = { $month }. Fechas con victoria: { $won }. Fechas con derrota: { $lost }.

## The coach

thinking = Pensando…
reason-words = { $fitting ->
        [1] Solo encaja una de las palabras que conozco, y lleva { $letter }.
       *[other] La { $letter } está en { $holding } de las { $fitting } palabras que conozco y que encajan.
    }
reason-statistics = No encaja ninguna palabra conocida, así que decide la estadística: la { $letter } es la letra más común de las que quedan.
computer-tries = Pruebo con la { $letter }. { $reason }
computer-word = Solo encaja una de las palabras que conozco, así que pruebo { $word }.
computer-examples = Por ejemplo: { $words }.
computer-hit = La { $letter } aparece { $n ->
        [1] una vez
        [2] dos veces
       *[other] { $n } veces
    }.
next-guess = Siguiente letra
how-it-went = Cómo te fue
skill = Habilidad { $n }
luck = Suerte { $n }
skill-and-luck-about = La habilidad mide, de 0 a 100, cuánto se acercaron tus letras a las mejores. La suerte compara tus aciertos con lo esperable: 50 es lo normal.
column-guess = Letra
column-board = Tablero
column-fitting = Posibles
column-best = Mejor
column-verdict = Veredicto
places = { $n ->
        [0] un fallo
        [one] { $n } casilla
       *[other] { $n } casillas
    }
verdict-best = La mejor
verdict-best-unlucky = La mejor, sin suerte
verdict-good = Buena
verdict-good-unlucky = Buena, sin suerte
verdict-lucky = Arriesgada, con suerte
verdict-known = La sabías
verdict-fair = Razonable
verdict-shown = Mostrada
verdict-poor = Mala elección
verdict-wasted = No encaja en mis palabras
verdict-solved = ¡La palabra!
verdict-wrong-word = No es la palabra
verdict-unjudged = Difícil saberlo
why-odds = Palabras que conozco y que encajaban: { $fitting }. Con { $letter }: { $holding }.
why-no-words = No encajaba ninguna palabra que yo conozca, así que cuenta lo frecuente que es la letra.
why-best = Ninguna letra daba más posibilidades de ganar.
why-better = Yo habría probado la { $best }.
why-common = Pero la { $letter } es frecuente y valía la pena probarla.
why-topic = Pero era probable entre las palabras de esta categoría.
why-clue = Habías leído la pista, cosa que yo no puedo hacer.
why-finish = Terminaste sin más fallos, así que ya habías reconocido la palabra.
why-shown = Pediste ver esta letra, así que no se valora.
why-word = Palabras que conozco y que aún encajaban: { $n }.
back-to-game = Volver al juego
evil-about = El juego va cambiando de palabra para esquivar tus letras, pero nunca miente sobre el tablero. Se le puede ganar.
evil-card = La palabra cambia para esquivarte. Se le puede ganar.
dodged = Te esquivó pasando por: { $words }

## The daily word

calendar = Calendario
month-previous = Mes anterior
month-next = Mes siguiente
daily-streak = Racha diaria: { $n }
daily-waits = Te espera la palabra de hoy
daily-number = N.º { $n }
daily-next = Próxima palabra en { $hours } h { $minutes } min
day-played = Jugada
calendar-about = Elige un día para ver su ronda o jugar una que te perdiste. Tu racha no cambia.
todays-word = Palabra de hoy
daily-done = Ya jugaste la palabra de hoy. Mañana habrá otra.
mode-voyage = Travesía
mode-learn = Aprender
learn-about = Conoce palabras nuevas y escríbelas hasta aprenderlas.
learn-due = { $n ->
        [one] { $n } palabra para hoy
       *[other] { $n } palabras para hoy
    }
learn-known = { $n ->
        [one] { $n } palabra aprendida
       *[other] { $n } palabras aprendidas
    }
learn-these = { $n ->
        [1] Aprender la palabra que me costó
       *[other] Aprender las { $n } palabras que me costaron
    }
learn-missed = Aprender las que fallé
learn-more = Aprender más palabras
learn-progress = Aprendidas: { $known } · En curso: { $learning } · Para hoy: { $due }
nothing-due = Eso es todo por hoy. Estas palabras volverán cuando toque repasarlas.
next-word = Siguiente palabra
see-summary = Ver el resumen
recap-found = Adivinadas: { $n } de { $total }
recap-spelled = A la primera: { $n } de { $total }
recap-again = Para repasar: { $words }
spell-it = Escribe la palabra
spell-check = Comprobar
spell-pass = No lo sé
spell-start = Empieza por «{ $start }».
spell-letters = { $n ->
        [one] { $n } letra.
       *[other] { $n } letras.
    }
spell-right = ¡Correcto!
spell-right-is = ¡Correcto! Se escribe: { $word }
spell-wrong-is = Todavía no. Se escribe: { $word }
spell-yours = Escribiste
spell-correct = Se escribe
spell-again = Esta palabra volverá en un momento.
new-word = Una palabra nueva
find-it = Taparla y buscarla
spell-nearly = ¡Casi!
spell-nearly-is = ¡Casi! Se escribe: { $word }
spell-capital = Lleva mayúscula.
spell-umlaut = Escribe ä, ö, ü y ß con una sola letra cada una.
spell-article = El artículo es «{ $article }».
spell-with-article = Ponle el artículo delante: escríbelo o pulsa su botón.
spell-other-word = «{ $word }» también vale, pero se busca otra palabra. Prueba otra vez.
spell-unspoken = Como no hay sonido, aquí tienes una letra sí y otra no: { $letters }
spell-overrule = Solo tecleé mal
spell-overrule-about = Contarla como correcta
key-shift-name = Mayúscula
learn-next-due = { $days ->
            [1] Para mañana
           *[other] Para dentro de { $days } días
        }: { $n }
school-lists = Listas escolares de inglés
school-lists-about = Las palabras obligatorias de Inglaterra y listas semanales por regla, cada palabra con una frase. Elige una para añadirla a tus listas.
slip-wrong = { $right } en vez de { $typed }
slip-extra = sobra { $typed }
slip-missing = falta { $right }
well-done = ¡Muy bien!
here-it-is = Aquí está
meaning-is = Significa «{ $meaning }»
picture-clue = Un dibujo de la palabra
picture-words = Con dibujo
hear-it = Escuchar
voice-install = Instala espeak-ng para oírla
voice-missing = Esta computadora no tiene voz. Instala el paquete espeak-ng para oír las palabras.
voice-failed = No se pudo pronunciar la palabra. Comprueba que el sistema tenga una voz para su idioma.
first-words = Primeras palabras
first-words-card = Dibujos y voz, para quien está aprendiendo a leer.
childs-name = ¿Cómo se llama quien va a jugar?
first-words-about = Un lugar propio para tu peque: un camino de palabras con dibujo para formar, con voz y una pegatina por cada una. El candado de la esquina es tu salida.
stop-n = Parada { $n }
stop-done = Parada { $n }, hecha
earlier-stops = Paradas anteriores
later-stops = Paradas siguientes
to-the-path = Volver al camino
to-the-next-stop = A la siguiente parada
sticker-book = Álbum de pegatinas
page-back = Página anterior
page-on = Página siguiente
child-choices = Elige entre { $letters }
grown-ups = Para adultos
gate-about = Escribe estos números con cifras
gate-digits = uno dos tres cuatro cinco seis siete ocho nueve
child-progress = Paradas: { $done } de { $total } · Pegatinas: { $stickers }
child-nothing-hard = Ahora mismo ninguna palabra le cuesta.
child-hard-words = Palabras difíciles: { $words }
child-hard-letters = Letras difíciles: { $letters }
go-on-as = Seguir como { $name }
leave-first-words = Abrir todo el juego a { $name }
always-picture = Mostrar siempre el dibujo
always-clue = Mostrar siempre la pista
speak-words = Pronunciar la palabra
letter-case = Letras de las casillas
case-upper = MAYÚSCULAS
case-lower = minúsculas
case-true = Tal cual
meanings-in = Significados en
meanings-follow = Mi idioma
voyage-about = Vuela por diez palabras con un manojo de globos. Cada fallo revienta uno.
land-meadows = Los prados
land-coast = La costa
land-mountains = Las montañas
land-desert = El desierto
land-night = El bosque nocturno
word-of = Palabra { $n } de { $total }
step-of = Paso { $n } de { $total }
balloons-left = { $n ->
        [one] Queda { $n } globo
       *[other] Quedan { $n } globos
    }
balloons-unit = { $n ->
        [one] globo
       *[other] globos
    }
clues-left = Pista ({ $n ->
        [one] queda { $n }
       *[other] quedan { $n }
    })
no-clues-left = No te quedan pistas en esta travesía.
flight-prize = { $n ->
        [one] Queda { $n } letra oculta
       *[other] Quedan { $n } letras ocultas
    }: adivina la palabra ya y gana { $points } puntos más
flight-score = Puntos: { $n }
flight-best = Récord: { $n }
flight-new-best = ¡Nuevo récord!
flight-points = +{ $n } puntos
flight-earned = { $n ->
        [one] +{ $n } globo
       *[other] +{ $n } globos
    }
flight-spare = Globos y pistas de sobra: +{ $n }
flight-arrived = ¡Llegaste!
flight-landed = Aterrizaje suave: { $n } de { $total }
leg-won = ¡Resuelta!
leg-clued = una pista
leg-called = adivinada entera
fly-on = Seguir volando
fly-again = Volar otra vez
see-flight = Ver la travesía
give-up-flight = Verás la palabra y la travesía terminará aquí.
mode-daily-voyage = Travesía del día
which-way = ¿Por dónde?
reward = Premio
reward-clue = Una pista más
category-hidden = Categoría sorpresa
dragon = El dragón
dragon-about = El dragón cambia su palabra para esquivarte.
basket = La cesta
basket-about = En la cesta caben tres recuerdos. El cuarto sustituye al más antiguo.
height = Altura
height-n = Altura { $n }
height-about = Superar al dragón abre la siguiente de las cinco alturas. Una travesía ya empezada no cambia de altura.
height-opened = ¡Se abre la altura { $n }!
best-by-height = Récord por altura: { $scores }
twist-none = El bosque tranquilo
twist-none-about = Una palabra normal.
twist-fog = Hacia la niebla
twist-fog-about = La categoría está oculta.
twist-volcano = Sobre el volcán
twist-volcano-about = Una vocal equivocada revienta dos globos.
twist-thorns = Entre espinas
twist-thorns-about = El primer fallo revienta dos globos.
twist-storm = Hacia la tormenta
twist-storm-about = Un fallo justo después de otro revienta dos globos.
twist-bridge = El puente de peaje
twist-bridge-about = Hasta una vocal acertada cuesta un globo.
twist-ice = Sobre hielo fino
twist-ice-about = Desde el tercer fallo, cada uno revienta dos globos.
twist-cave = La cueva oscura
twist-cave-about = Sin pista, y ningún recuerdo muestra letras.
twist-ruins = Las viejas ruinas
twist-ruins-about = Una palabra poco común.
twist-headwind = Contra el viento
twist-headwind-about = El viento se lleva un globo al empezar.
keep-replaces = { $new } (sustituye a: { $old })
keep-spyglass = Catalejo
keep-spyglass-about = muestra la última letra
keep-umbrella = Paraguas
keep-umbrella-about = el primer fallo de cada palabra es gratis
keep-honey = Miel
keep-honey-about = +1 globo tras cada palabra
keep-feather = Pluma
keep-feather-about = las vocales equivocadas son gratis
keep-clover = Trébol
keep-clover-about = +2 globos por palabra con un fallo o ninguno
balloons-of = { $n } de { $most } globos
dragon-lair = De frente
keep-flag = Banderín
keep-flag-about = +2 globos tras un camino arriesgado
keep-compass = Brújula
keep-compass-about = muestra la primera letra
keep-trumpet = Trompeta
keep-trumpet-about = +2 globos por adivinar la palabra con 3 letras ocultas o más
keep-lantern = Farol
keep-lantern-about = muestra la letra más rara en un camino arriesgado
keep-shield = Escudo
keep-shield-about = un camino arriesgado no hace daño y da +1 globo
keep-net = Red
keep-net-about = +4 globos y espacio para ellos
keep-fiddle = Violín
keep-fiddle-about = el dragón muestra su primera y su última letra

## Playing together

teams-about = De dos a ocho jugadores o equipos comparten una palabra de cualquier categoría o lista. Quien acierta sigue y quien falla cede el turno. Cada casilla descubierta da un punto, y completar la palabra, { $bonus } más.
teams-card = De dos a ocho equipos con una misma palabra. Para pantalla grande.
own-word-card = Escribe una palabra secreta para un amigo o para la computadora.
friend-about = Escribe una palabra o frase secreta para que otra persona la adivine; luego, al revés. Si la adivina, gana un punto; si no, lo ganas tú.
computer-about = Escribe una palabra secreta y mira cómo la computadora la busca letra por letra y explica sus razones.
who-guesses = ¿Quién adivina?
a-friend = Un amigo adivina
the-computer = La computadora adivina
player-n = Jugador { $n }
team-n = Equipo { $n }
computer = Computadora
names = ¿Quiénes juegan?
names-about = Elige con las flechas y pulsa Enter.
playing-as = Juega { $name }
name-n = Nombre { $n }
add-team = Añadir equipo
remove-named = Quitar a { $name }
words = Palabras
rounds = Rondas
whole-list = Toda la lista
turn-timer = Tiempo por turno
replaces-match = Si empiezas, terminará la partida en curso.
secret-from = { $name }, escribe una palabra secreta
secret-word = Palabra o frase
secret-clue = Pista (opcional)
turn-of = Turno: { $name }
found-by = ¡Acierto de { $name }!
not-found = Esta vez no
stumped = ¡Le ganaste!
stumped-times = { $n ->
        [one] { $n } victoria contra la computadora
       *[other] { $n } victorias contra la computadora
    }
time-up = Se acabó el tiempo: cambio de turno.
time-short = { $n ->
    [one] Queda { $n } segundo.
   *[other] Quedan { $n } segundos.
    }
points = { $n ->
    [one] { $n } punto
    *[other] { $n } puntos
    }
pause = Pausar
paused-about = En pausa. Pulsa «Reanudar» para seguir.
resume = Reanudar
take-back = Anular
taken-back = Se anuló la jugada { $letter }.
end-match = Terminar
next-round = Siguiente ronda
see-standings = Ver posiciones
winner = ¡Primer lugar: { $name }!
tie = Empate: { $names }
missed-words = Palabras sin adivinar: { $words }
no-missed-words = No quedó ninguna palabra sin adivinar.
scores = Puntos
point-more = Un punto más: { $name }
point-less = Un punto menos: { $name }
draw-teams = Sortear equipos de la clase
matches = Partidas
rounds-played = { $n ->
    [one] { $n } ronda
   *[other] { $n } rondas
    }
secret-misspelt = ¿Está bien escrita? Muéstrala para comprobarlo.
start-anyway = Empezar de todos modos
mode-challenge = Reto
second-try = segundo intento
challenge-friend = Retar a alguien
challenge-message = { $n ->
            [1] ¿Adivinas mi palabra?
           *[other] ¿Adivinas mis { $n } palabras?
        } Pega este mensaje en Wordveil.
reply-message = Jugué tu reto. Pega este mensaje en Wordveil para ver cómo me fue.
challenge-no-code = En ese texto no hay ningún reto. Su código empieza por WV.
challenge-damaged = El código de este reto está dañado o incompleto. Vuelve a copiar el mensaje entero.
challenge-newer = Este reto viene de un Wordveil más nuevo. Actualiza el juego para jugarlo.
challenge-too-many = Un reto tiene como máximo { $most } palabras.
compose-open = Enviar palabras a alguien
compose-about = Escribe hasta { $most } palabras. Tendrás un mensaje para enviar por cualquier chat; quien lo reciba lo pega en Wordveil.
compose-name = Tu nombre (opcional)
word-n = Palabra { $n }
copy-challenge = Copiar el mensaje
copy-reply = Copiar respuesta
rematch = Revancha
duel-you = Tú
duel-friend = Tu rival
duel-friend-wins = Gana tu rival
duel-tie = ¡Empate!
duel-solved = Resueltas: { $n } de { $total }
duel-miss = sin { $guess }
class = Clase
teacher = Docente
nobody = Nadie
pupils = Alumnos
edit-pupil = Renombrar o eliminar
add-class = Añadir una clase
register-about = Pega la lista de clase, un alumno por línea. Solo se guardan los nombres.
register-add = { $n ->
    [0] Añadir
    [one] Añadir { $n } alumno
   *[other] Añadir { $n } alumnos
    }
notice-pupils-added = { $n ->
    [0] Todos tienen ya un perfil.
    [one] Se añadió { $n } alumno.
   *[other] Se añadieron { $n } alumnos.
    }
switch-player = { $name }. Cambiar de jugador
next-player = Siguiente jugador
asking = Preguntar quién juega
asking-start = Al empezar
asking-set = También tras cada tanda
set-work = Asignar tarea
add-pupils = Añadir alumnos
register-existing = Los demás perfiles son mi clase
new-group = Nuevo grupo
no-group = Sin grupo
group-about = Pon nombre al grupo y marca a sus alumnos. Cada alumno está en un grupo como máximo.
group-delete = Eliminar el grupo
signing-in = Acceso
had-turn = Ya tuvo su turno hoy
secret-picture = Dibujo secreto
secret-pictures = estrella, luna, árbol, pez, manzana, auto, llave, casa, paraguas
secret-ask = { $name }, ¿cuál es tu dibujo?
secret-forgot = Preguntar al docente
secret-new = Elegir otro
problem-wrong-secret = Ese no es tu dibujo.
problem-wait = Demasiados intentos fallidos. Prueba otra vez en { $n } s.
problem-pupil-gone = Ese alumno ya no está en la clase.
slips = Tarjetas de acceso
print-slips = Imprimir las tarjetas
slips-about = Cada alumno entra con un dibujo secreto y necesita una tarjeta que lo muestre. En «Alumnos» puedes volver a imprimirlas o desactivar esta opción.
print-slips-how = Recórtalas y da a cada alumno la suya.
print-slip = Este es tu dibujo secreto de Wordveil. No se lo muestres a nadie.
new-year = Nuevo año escolar
new-year-about = Los alumnos se archivan con todos sus resultados, para abrirlos o borrarlos después. Tus listas se quedan, y los alumnos nuevos empiezan de cero.
year-put-away = Archivar la clase
year-name = Clase hasta el { $date }
year-open-warning = La clase actual se archiva en su lugar. Puedes volver a ella cuando quieras.
results = Resultados
save-work = Guardar archivo de tarea
save-results = Guardar mis resultados
type-your-name = Escribe tu nombre, como lo conoce tu docente.
bring-in = Importar resultados
bring-in-about = Archivos de resultados de los alumnos, o copias de otras computadoras. También puedes soltarlos en la ventana.
type-folder = Si eliges una carpeta, se importa todo su contenido.
results-came = Llegaron resultados de: { $names }.
results-again = Nada nuevo de: { $names }.
whose-results = ¿De quién son?
stranger-ask = En la clase no hay nadie llamado «{ $name }». ¿De quién son los resultados de { $file }?
choose-pupil = Elige un alumno
stranger-is = Son de este alumno
stranger-new = Añadir un alumno nuevo
parcel-foreign = No es una copia, un archivo de tarea ni un archivo de resultados de Wordveil.
parcel-newer = Es de un Wordveil más nuevo. Actualiza el juego para abrirlo.
parcel-limits = Un archivo de tarea o de resultados admite como máximo { $words } palabras, { $tries } intentos y { $megabytes } MB.
parcel-not-work = Contiene los resultados de un alumno, no una tarea.
parcel-not-results = Contiene la tarea, pero ningún resultado.
problem-no-work = Este jugador no tiene tarea. Abre primero un archivo de tarea.
problem-no-results = Aún no hay resultados: no se ha intentado ninguna palabra de la tarea.
problem-several-pupils = Estos resultados llevan nombres distintos, así que no pueden ser todos del mismo alumno.
work-how = Tipo de tarea
work-learn-about = Los alumnos descubren las palabras de cinco en cinco y las escriben. Las palabras vuelven otros días.
work-play-about = Los alumnos adivinan cada palabra una vez, con estas reglas.
work-test-about = Cada palabra se dicta una vez. Hay un intento, y no se corrige hasta el final.
work-has = tiene { $name }
work-replace-ask = Estos alumnos tienen otra tarea. ¿Reemplazarla?
work-replace = Reemplazar su tarea
work-only-others = Solo los demás ({ $n })
work-change = Cambiar asignación
work-finished-by = Terminaron
work-again = { $n } por repasar
no-work = Sin tarea
step-pupils = Añade a tus alumnos para empezar.
step-list = Añade las palabras de la semana como lista. Luego vuelve aquí para asignarla.
step-work = Asigna una lista para aprender, para jugar o como prueba. Aquí verás cómo va cada alumno.
work-give = { $n ->
    [one] Asignar a { $n } alumno
   *[other] Asignar a { $n } alumnos
    }
work-take-back = No asignar a nadie
notice-work-set = «{ $name }» es ahora la tarea de { $n ->
    [one] { $n } alumno
   *[other] { $n } alumnos
    }.
notice-work-ended = «{ $name }» ya no es tarea de nadie.
work-progress = { $n } de { $total } hechas
work-all-done = todo hecho
work-finished = ¡Terminaste «{ $name }»!
work-go-on = Seguir con «{ $name }»
work-more = Seguir
work-stop = Dejarlo por ahora
class-report = Informe de la clase
class-empty = Aún no hay ninguna lista para el informe.
class-played = Jugaron
class-teach = Para repasar
class-slips = { $word } (escrita: { $slips })
class-idle = Sin empezar
class-everyone = Todos
class-known = Aprendidas
hardest-first = Primero las más difíciles
state-known = aprendida
state-learning = en curso
state-missed = fallada
state-untried = sin intentar
span = Periodo
span-always = Desde el inicio
span-today = Hoy
span-this-week = Esta semana
span-last-week = La semana pasada
span-days = Los últimos { $n } días
try-spelled = Bien: «{ $typed }»
try-misspelled = Mal: «{ $typed }»
try-passed = Pidió verla
try-helped = con ayuda
test = Prueba
tests = Pruebas
spelling = Ortografía
spelling-test = Prueba de ortografía
take-test = Hacer una prueba
test-hand-in = Es mi respuesta
test-unspoken = Esta computadora no puede decir la palabra.
paper-test = Prueba en papel
on-paper = en papel
mark = Nota
marks = Notas
marks-by-week = Aciertos por semana
marks-empty-about = Asigna una lista como prueba o registra las notas de una prueba en papel.
term = Trimestre
in-all = En total
no-tests = Aún no hay ninguna prueba terminada.
still-wrong = Palabras aún con errores
none-wrong = Ahora mismo, ninguna.
still-wrong-for = { $word }: { $n ->
        [one] { $n } alumno
       *[other] { $n } alumnos
    }
pupil = Alumno
back-to-class = Volver a la clase
paper-marks = Anotar prueba en papel
paper-marks-about = Haz clic en las palabras mal escritas.
paper-next = Guardar y siguiente
paper-absent = No la hizo
paper-has = Ya tiene { $mark } del { $date }.
paper-correct = Corregir esa nota
try-paper-right = Bien, en papel
try-paper-wrong = Mal, en papel
pin = PIN del docente
pin-needed = Sin un PIN, cualquier alumno podría abrir el perfil del docente.
pin-change = Cambiar
pin-remove = Quitar
pin-lock = Bloquear ahora
pin-unlock = Desbloquear
pin-ask = Eso solo puede hacerlo el docente.
pin-new-about = Elige de 4 a 12 cifras. Si las olvidas, este comando quita el PIN: wordveil profiles reset-pin
pin-again = Repítelo
pin-differs = No coinciden.
pin-is-off = Ya no hay PIN.
problem-bad-pin = Un PIN tiene de 4 a 12 cifras.
problem-wrong-pin = Ese no es el PIN.
problem-word-is-asked = Termina primero tu palabra: esto podría revelarla.
back-to-word = Volver a la palabra
problem-name-twice = «{ $name }» aparece dos veces. Añade una inicial para distinguirlos.
problem-too-many-profiles = Serían más de { $most } perfiles.
problem-too-many-to-print = No se imprimen listas de más de { $most } palabras.
notice-no-font = Se guardó, pero ninguna fuente de esta computadora tiene { $symbol }, así que en su lugar hay un recuadro.
print = Imprimir
save-pdf = Guardar como PDF
paper = Papel
sheet = Hoja
sheet-practice-short = Hoja de práctica
sheet-practice = Mira, tapa, escribe, comprueba
sheet-wordsearch = Sopa de letras
sheet-list-about = Las palabras con sus pistas.
sheet-practice-about = Mirar, tapar, escribir y comprobar, tres veces por palabra.
sheet-wordsearch-about = Hasta 20 palabras por sopa. La solución va en una página aparte.
sheet-report-about = Toda la tabla, con las palabras para repasar.
sheet-test = Hoja de prueba
sheet-script = Guion del docente
sheet-test-about = Líneas numeradas para el alumno, sin palabras.
sheet-script-about = Las palabras numeradas con sus frases, para leer en voz alta.
sheet-page-about = Las pruebas y las palabras aún con errores. No nombra a ningún otro alumno.
print-script-how = Di el número y la palabra, luego la frase, y otra vez la palabra.
print-date = Fecha
print-look = Mira
print-try = Intento { $n }
print-practice-how = Mira la palabra y dila. Tápala y escríbela. Luego compruébala y marca la casilla si está bien.
print-search-how = Las palabras van en horizontal, en vertical o en diagonal hacia abajo y a la derecha.
print-key = Solución de la sopa de letras
print-left-out = Estas no caben en la cuadrícula: { $words }
copy-list = Copiar como texto
copy-list-about = Para enviarla en un mensaje. Al pegarla en Listas en otra computadora, se recupera completa.
export-list-about = O guárdala en un archivo que Wordveil puede abrir.
format-text = Texto

## Lists

lists-title = Tus listas
lists-about = Pega palabras aquí con { $paste } o suelta un archivo en la ventana.
lists-formats = Sirven archivos de texto, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON y KHangMan, con o sin pistas.
find-list = Buscar una lista
newer = Más nuevas
older = Más antiguas
lists-shown = { $first }–{ $last } de { $total }
new-list = Escribir o pegar lista
open-file = Abrir archivo
list-default-name = Mis palabras
list-deleted = Se eliminó «{ $name }».
list-namesake = Ya tienes una lista llamada «{ $name }». Si la actualizas, se conserva lo aprendido.
list-update = Actualizar esa lista
list-keep-both = Conservar las dos
unsaved-list = Aquí está la lista que estabas escribiendo. Aún no está guardada.
word-count = { $n ->
        [one] { $n } palabra
       *[other] { $n } palabras
    }
name-count = Nombres: { $n }
skipped-count = { $n } sin incluir
word = Palabra
to-check = { $n } por revisar
row-drop = Omitir
row-dropped = Se omite.
row-in-class = Ya está en la clase.
row-duplicate = La lista ya tiene esa palabra.
row-last-word = Una lista necesita al menos una palabra.
read-as = Leído como { $encoding }
read-as-menu = Leer como
words-and-clues = Palabras y pistas
paste-here =
    Pega o escribe una palabra por línea.
    Si quieres, pon una pista tras un guion:
    nutria - Flota boca arriba
too-long-to-edit = Esta lista es demasiado larga para editarla aquí. Expórtala, edita el archivo y luego ábrelo.
preview-empty = Aquí aparecerá lo que se lea.
reading = Leyendo…
automatic = Automático
separator = Separador
separator-tab = Tabulador
separator-space = Espacio
separator-spaces = Varios espacios
separator-first-space = Primer espacio
separator-comma = Coma
separator-semicolon = Punto y coma
separator-colon = Dos puntos
separator-dash = Guion
encoding = Codificación
save-and-play = Guardar y jugar
ask-encoding = El archivo no dice cómo guarda sus letras. ¿Qué opción está bien escrita?
ask-separator = ¿La línea { $line } es una sola respuesta o tiene partes?
ask-header = ¿La línea { $line } es un encabezado o una de las palabras?
ask-word-column = ¿Qué columna tiene las palabras que hay que adivinar?
ask-clue-column = ¿Qué columna tiene las pistas?
ask-columns = ¿Las otras columnas son pistas o más palabras?
ask-sheets = ¿Qué hojas tienen las palabras?
ask-language = Las palabras están en dos idiomas. ¿Cuál es el de la lista?
ask-irregular = Muchas filas no siguen un mismo patrón. ¿Es correcta alguna de estas?
ask-names = ¿Cuáles son los nombres de los alumnos?
choice-whole-lines = Cada línea es una respuesta
choice-heading = Un encabezado
choice-entry = Una de las palabras
choice-words = Palabras en la columna { $n }
choice-clues = Pistas en la columna { $n }
choice-no-clues = Sin pistas
choice-all = Todas son palabras
column-n = Columna { $n }
use-more-words = Más palabras
use-also = También vale
use-surname = Apellido
use-none = Sin usar
sheet-n = Parte { $n }
sheet-on = Usar esta hoja
sheet-off = Omitir esta hoja
skip-line = Se omitió la línea { $line }, «{ $text }»: { $reason }
skip-title = Parece un título.
skip-header = Son los nombres de las columnas.
skip-task = Parece una instrucción.
skip-letter = Parece parte de una carta o un correo.
skip-remark = No se parece a las demás filas.
skip-sheet = Su hoja está desactivada.
skip-no-name = No parece un nombre.
skip-duplicate = Repite una palabra anterior.
warning-line = Revisa la línea { $line }, «{ $text }»: { $reason }
concern-mark = Puede que el signo «{ $mark }» esté de más.
concern-bracket = A un paréntesis le falta su pareja.
concern-clue-cut = La pista parece cortada.
concern-misspelt = ¿Querías decir «{ $word }»?
concern-true-or-false = La hoja de cálculo lo convirtió en un valor lógico.
import-not-found = No se encontró el archivo.
import-unreadable = No se puede leer el archivo ({ $words }).
import-empty = El archivo está vacío.
import-binary = Es un archivo binario, no una lista de palabras.
import-unsupported = No se pueden leer archivos { $format }. Pega las palabras o guárdalas como texto, CSV, docx o xlsx.
import-locked = El archivo tiene contraseña. Guarda una copia sin ella.
import-cut-off = El archivo está incompleto o dañado.
import-malformed = El archivo tiene un error de formato en la línea { $line }.
import-too-large = El archivo supera el límite de { $megabytes } MB.
import-too-large-unpacked = Descomprimido, el archivo supera el límite de { $megabytes } MB.
import-too-much-text = Las palabras y las pistas superan el límite de { $megabytes } MB.
import-too-many-rows = El archivo tiene demasiadas filas (máximo: { $most }).
import-too-many-cells = El archivo tiene demasiadas celdas (máximo: { $most }).
import-too-many = La lista supera el límite de { $most } entradas.
import-no-column = No existe la columna { $column }.
import-no-sheet = No existe la hoja { $n }.
import-no-words = Ninguna línea tiene una palabra con la que se pueda jugar. { $example }
import-cancelled = Se canceló la importación.

## The record

overview = Resumen
history = Historial
album = Álbum
album-empty = Cada palabra que resuelvas se guarda aquí. Con diez de una categoría ganas tu primera medalla.
album-total = Palabras encontradas: { $n } · Estrellas: { $stars } · Medallas: { $medals }
album-finished = { $name }: ¡todas encontradas!
goal-medal = { $name }: { $n } de { $total } para una medalla
goal-crown = { $name }: { $n } de { $total } para la corona
medal-bronze = ¡Medalla de bronce!
medal-silver = ¡Medalla de plata!
medal-gold = ¡Medalla de oro!
medal-crown = ¡La corona!
album-new = Nueva en tu álbum
album-has = Ya en tu álbum
album-collect = Buscar las que faltan
album-missing = Por encontrar: { $n }
album-blank = Por encontrar
all-rules = Todas las reglas
all-languages = Todos los idiomas
record-empty = Aún no hay rondas.
record-empty-about = Termina una ronda y aquí verás tus victorias, rachas y gráficos.
record-empty-filtered = Ninguna ronda coincide con estos filtros.
play-a-round = Jugar una ronda
figure-streak = Racha
figure-daily = Días seguidos
figure-best-score = Récord
figure-learned = Palabras escritas
figure-wins = Victorias
figure-of-played = de { $n } jugadas · { $rate } %
figure-days = { $n ->
        [one] { $n } día jugado
       *[other] { $n } días jugados
    }
figures-about = En las victorias no cuentan las rondas en «Tranquilo», las palabras elegidas, las de otros días elegidas en el calendario ni los otros modos. El historial tiene todas las rondas.
chart-misses = Fallos en rondas ganadas
chart-categories = Victorias por categoría
won-of = { $won } de { $played }
wins-of = Ganaste { $won } de { $played }
recent-rounds = Últimas rondas
export-history = Exportar historial
export-history-about = CSV se abre en una hoja de cálculo. JSON es para otros programas.

## Settings

appearance = Apariencia
interface-language = Idioma de la interfaz
follow-system = Sistema
theme = Tema
theme-light = Claro
theme-dark = Oscuro
high-contrast = Alto contraste
text-size = Tamaño del texto
scenery = Escena
picture-balloons = Globos
picture-gallows = Horca
picture-none = Ninguna
keyboard-order = Orden del teclado
alphabetical = A–Z
reduced-motion = Menos animaciones
sound = Sonido
volume = Volumen
sound-is-off = Sonido desactivado.
sound-is-on = Sonido activado.
full-screen = Pantalla completa
profile = Perfil
list = Lista
profiles = Perfiles
profiles-about = Cada perfil tiene su progreso, sus ajustes y su ronda en curso. Las listas se comparten.
add-profile = Añadir perfil
delete-profile = Eliminar perfil
delete-profile-warning = «{ $name }» irá a la papelera con todas sus rondas y ajustes. Podrás recuperarlo durante { $days } días.
bin = Papelera
bin-about = Lo que eliminas se guarda aquí durante { $days } días.
bin-empty = La papelera está vacía.
bin-days-left = { $n ->
        [one] queda { $n } día
       *[other] quedan { $n } días
    }
bring-back = Recuperar
erase = Borrar para siempre
erase-warning = Se borrará «{ $name }», también de todas las copias de seguridad de la carpeta de datos. No se puede deshacer.
erase-keeps-rounds = Las palabras ya jugadas quedan en el historial, sin sus pistas.
delete-damaged = Eliminar los archivos dañados
notice-not-cleaned = Lo que borraste puede seguir en estos archivos dañados, que no se pueden limpiar: { $paths }
notice-damaged-deleted = Archivos dañados eliminados: { $n }.
your-data = Tus datos
data-about = Cada jugada se guarda en esta computadora, con una copia de seguridad diaria, en { $path }
back-up = Crear copia
restore = Restaurar
restore-warning = Todos los perfiles, rondas y listas se reemplazarán por los de { $path }. Se conservará una copia de los datos actuales.
merge = Combinar una copia
unhide-words = { $n ->
        [one] Recuperar { $n } palabra oculta
       *[other] Recuperar { $n } palabras ocultas
    }
type-path = Este sistema no tiene selector de archivos, así que escribe o pega la ruta del archivo.
path = Ruta
file-exists = Ya existe un archivo con este nombre.
credits = Wordveil { $version }. Las pistas, los niveles y las traducciones son de un modelo de IA. Dibujos: Twemoji, de Twitter y colaboradores (CC BY 4.0). Fuente: Noto Sans. Lista de palabras en inglés del entrenador: SCOWL.

## Help

help = Cómo jugar
help-aim = Escribe una letra o haz clic en ella. Si está en la palabra, sus casillas se giran.
help-letter = R
help-countdown = Con cada intento, el sol baja un paso. Encuentra las letras para que el oso llegue a casa antes de que anochezca.
countdown-about = Por intentos: tienes dos intentos por cada letra de la palabra, y cada letra que pruebas gasta uno, aciertes o no.
lives-about = Vidas: solo pierdes una vida si fallas.
gentle-about = Tranquilo: no puedes perder. Los fallos solo se cuentan, y tu porcentaje de victorias y tu racha no cambian.
help-word = ¿Ya la sabes? Adivina la palabra entera. Ganar sin ayuda y con pocos fallos da tres estrellas.
shortcuts = Atajos
key-control = Ctrl
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-move = Al siguiente botón
key-repeat = Volver a leer el tablero
key-walk = Recorrer la palabra o las teclas
key-arrows = Flechas
key-mute = Activar o quitar el sonido
key-larger = Texto más grande
key-smaller = Texto más pequeño

## Problems and news

word-no-letters = No hay letras que adivinar.
word-too-long = Una respuesta puede tener { $most } caracteres como máximo.
word-right-to-left = No se admiten escrituras de derecha a izquierda.
word-syllabic = No se admiten escrituras cuyas letras se combinan en bloques silábicos.
word-symbol = Una respuesta no puede contener el carácter { $symbol }.
cause-no-folder = No hay carpeta de datos. Indica una con --data-dir.
cause-full = El disco está lleno.
cause-read-only = La carpeta es de solo lectura o no se puede abrir.
cause-busy = Otro programa bloqueó la base de datos.
cause-newer = Los datos son de una versión más reciente de Wordveil y se dejan intactos. Actualiza el juego para usarlos.
cause-damaged = El archivo está dañado.
cause-illegal-round = Contiene una ronda que las reglas no permiten.
cause-foreign = El archivo no es una base de datos ni una copia de seguridad de Wordveil.
cause-in-the-way = Se sobrescribiría un archivo que no es una copia de seguridad anterior.
cause-over-backup = Se sobrescribiría una copia de seguridad u otra base de datos.
cause-other = El sistema dice: { $words }.
not-saving = Wordveil no está guardando los datos. { $cause } Puedes seguir jugando.
problem-storage = No se pueden usar los datos guardados. { $cause }
problem-file = No se puede usar { $path }. { $cause }
saving-again = Wordveil ya vuelve a guardar los datos.
notice-not-saved = Eso aún no está guardado. Se perderá si cierras Wordveil antes de que pueda volver a guardar.
closing = Hay cambios sin guardar
closing-about = Si cierras ahora, se perderán. Una copia de seguridad en otro disco los conserva para combinarlos después.
closing-pupil = Pregunta a tu docente antes de cerrar.
closing-backup = Guardar copia en otro lugar
closing-anyway = Cerrar de todos modos
notice-rescued = Se guardó { $path }. Combina esa copia cuando Wordveil pueda volver a guardar.
problem-unknown-pack = No existe la categoría o lista «{ $id }». Consulta: wordveil packs list
problem-list-gone = Esa lista se eliminó.
problem-other-format = Wordveil no guarda esto como archivo .{ $ending }. Elige otra extensión, como .csv o .json.
problem-builtin-pack = «{ $id }» viene con el juego y no se puede eliminar.
problem-no-builtin-words = El juego no trae palabras en este idioma ({ $language }). Usa --word, o importa una lista y usa --pack.
problem-no-words-left = Aquí todas las palabras están ocultas. Elige otra categoría o recupera las palabras en Ajustes.
problem-no-words-fit = Aquí no hay palabras de ese nivel y longitud. Elige otro nivel, longitud o categoría.
problem-unwinnable = Con estas reglas no se puede ganar ninguna ronda del modo malvado. Elige más vidas.
problem-job-failed = Algo falló dentro de Wordveil ({ $words }). Tus datos guardados no se ven afectados.
problem-daily-elsewhere = La palabra de hoy está abierta en otra ventana de Wordveil. Termínala allí.
problem-bad-name = El nombre debe tener de 1 a { $most } caracteres, sin caracteres de control.
problem-name-taken = El nombre «{ $name }» ya está en uso.
problem-last-profile = No se puede eliminar el único perfil.
recovered-damaged = La base de datos estaba dañada y se guardó aparte como { $path }.
recovered-missing = No se encontró la base de datos.
recovered-whole = Se reconstruyó a partir de su segunda copia y no se perdió nada.
recovered-backup = No había una segunda copia en buen estado, así que lo que aún se podía leer se añadió a la copia de seguridad { $path }.
recovered-no-backup = No había una segunda copia en buen estado, así que se reconstruyó con lo que aún se podía leer.
recovered-not = Pueden faltar rondas, listas, perfiles y ajustes recientes.
recovered-rounds = { $n ->
        [0] No se recuperó ninguna ronda.
        [one] Se recuperó { $n } ronda.
       *[other] Se recuperaron { $n } rondas.
    }
notice-backup-failed = No se pudo crear la copia de seguridad de hoy. { $cause }
notice-settings-reset = No se pudo leer un ajuste, así que se usa su valor predeterminado.
notice-match-lost = No se pudo leer la partida. Sus rondas terminadas están en el historial.
notice-restored = Se restauró la copia de seguridad. Los datos anteriores se conservan en { $path }
notice-joined = Otra copia de tus datos tenía cosas que faltaban en esta, así que se combinaron.
notice-merged = Se combinó la copia de seguridad.
notice-nothing-new = La copia no tiene ninguna ronda, lista ni perfil que no esté ya aquí.
gained-rounds = Rondas añadidas: { $n }.
gained-lists = Listas añadidas o actualizadas: { $n }.
gained-profiles = Perfiles añadidos: { $n }.
gained-twice = Una lista se editó en ambos lados, así que la otra versión se guarda como «{ $name }».
notice-wrote = Se guardó { $path }
notice-both-kept = Esa lista se cambió mientras tanto en otra ventana, así que se guardan las dos. La tuya es «{ $name }».
no-window = Wordveil no puede abrir una ventana: { $cause }. { $advice } Puedes jugar en una terminal con: wordveil play
no-window-display = Necesita un entorno gráfico: inicia el juego desde una sesión de escritorio o instala uno (en Debian o Ubuntu, el paquete xorg o weston).
no-window-driver = Wordveil no puede abrir su ventana porque necesita OpenGL 2.0 o posterior. Actualiza el controlador gráfico o juega en el propio equipo: un escritorio remoto puede tener solo un OpenGL más antiguo. Puedes jugar en una terminal con: wordveil play
no-window-library = Instala la biblioteca que falta (en Debian o Ubuntu: apt install { $packages }).

## The terminal

terminal-help = Escribe una letra por línea, o /word y la palabra entera, /clue (pista), /hint (consejo), /letter (ver una letra), /hear (escuchar) o /giveup (rendirte).
terminal-test-help = Escribe cada palabra, o /hear o /giveup.
terminal-spell = Palabra:
terminal-prompt = Letra:
terminal-one-letter = Escribe las letras de una en una. Para adivinar la palabra entera, pon /word delante.
terminal-won = ¡Ganaste! La palabra era: { $word }
terminal-lost = Fin del juego. La palabra era: { $word }
terminal-again = ¿Jugar otra vez? [s/n]
terminal-rescue = Indica un archivo de otro disco para guardarlos, o pulsa Enter para perderlos:
pattern-mixed-masks = Patrón no válido: oculta letras con * y con _ a la vez.
pattern-not-a-letter = Entre las letras falladas está «{ $symbol }», que no es una letra.
pattern-contradiction = La { $letter } está en el patrón y también entre las letras falladas.
pattern-complete = Patrón no válido: no oculta ninguna letra. Escribe * por cada letra oculta, como en *a***.
pattern-over = Esa ronda ya terminó: no quedan intentos.
solve-malformed = { $n ->
        [one] { $n } línea tenía un formato no válido.
       *[other] { $n } líneas tenían un formato no válido.
    }
cli-figures =
    Jugadas: { $played }
    Ganadas: { $won } ({ $rate }{ "\u00A0" }%)
    Perdidas: { $lost }
    Racha: { $streak }
    Mejor racha: { $best }
cli-new-profile = Aún no hay ningún perfil llamado «{ $name }».
cli-bin-unknown = En la papelera no hay nada con el id «{ $id }». Consulta: wordveil bin list
cli-imported = { $n ->
        [one] Se importó { $n } palabra
       *[other] Se importaron { $n } palabras
    } como «{ $name }». Para jugar: wordveil --pack { $id }
cli-settle = { $question } No se importó nada. Añade una de estas opciones:
cli-sheet-off = Se omitió la hoja { $n }, «{ $name }». --worksheet elige las hojas.
cli-column-unused = La columna { $n }, «{ $name }», no se usa.
cli-namesake = Otra lista se llama «{ $name }». Para actualizarla y conservar su progreso, añade: --replace { $id }
cli-one-of = usa uno de estos valores: { $values }
cli-lives-range = usa un número del 1 al { $most }
cli-lives-need-lives = --lives solo vale con --rules lives.
cli-options-after-command = Las opciones de la ronda van después del comando, como en: wordveil play --rules lives

## Command-line help

cli-about = Un juego de adivinar palabras. Sin ningún comando, abre su ventana
cli-data-dir = Guarda los datos en esta carpeta (o define WORDVEIL_DATA_DIR)
cli-profile = Usa este perfil; si es nuevo, se crea al jugar
cli-rules = Las reglas con las que se juega
cli-lives = Juega con este número de vidas, de 1 a 20
cli-lang = El idioma de las palabras, por ejemplo: en, de, ru
cli-pack = Toma las palabras de esta categoría o lista
cli-word = Juega solo con esta palabra o frase
cli-seed = Reparte las mismas palabras con la misma semilla y el mismo historial
cli-daily = Juega la palabra de hoy
cli-voyage = Juega la Travesía: diez palabras con un manojo de globos
cli-play-challenge = Juega el reto cuyo código está en este texto
cli-challenge = Muestra un código con el que otra persona puede jugar estas palabras
cli-learn = Aprende las palabras: descúbrelas, escríbelas y repásalas otros días
cli-level = El nivel de las palabras incluidas
cli-play = Juega en la terminal
cli-stats = Muestra victorias, derrotas y rachas
cli-history = Muestra todas las rondas terminadas, desde la más antigua
cli-backup = Guarda todos los perfiles, rondas y listas en un archivo
cli-restore = Comprueba una copia de seguridad y reemplaza con ella los datos guardados
cli-merge = Añade lo que tienen las copias o los archivos de resultados y falta en los datos guardados
cli-merge-pupil = Los resultados son de este alumno, lleven el nombre que lleven
cli-stranger = En la clase no hay nadie llamado «{ $name }», así que { $path } no se combinó. Combínalo por separado con --pupil NAME.
cli-work = Envía tareas a otra computadora y trae los resultados
cli-work-export = Escribe una lista como archivo de tarea
cli-work-import = Asigna al jugador la tarea de un archivo
cli-work-results = Escribe los intentos del jugador en su tarea en un archivo de resultados
cli-work-taken = { $name } tiene ahora esta tarea: { $work } ({ $id }). Para hacerla: wordveil play
cli-test = Prueba de ortografía con la lista: cada palabra una vez, y una nota al final
cli-report-pupil = Las pruebas de un alumno y las palabras que aún falla, en vez de una lista
cli-packs = Administra las categorías y tus propias listas
cli-packs-list = Muestra todas las categorías y listas
cli-packs-show = Muestra las palabras y pistas de una categoría o lista
cli-packs-import = Añade una lista desde un archivo
cli-packs-export = Escribe una lista en un archivo .json, .csv, .txt o .pdf
cli-file = Una lista, un archivo de tarea o uno de resultados para abrir en la ventana
cli-no-such-file = «{ $name }» no es un comando ni un archivo que se pueda abrir por sí solo. Consulta: wordveil --help
cli-profiles = Administra los perfiles
cli-profiles-list = Muestra todos los perfiles
cli-profiles-add = Crea un perfil para cada nombre
cli-profile-there = «{ $name }» ya tiene un perfil.
cli-reset-pin = Quita el PIN del docente
cli-report = Muestra cómo le fue a cada alumno con cada palabra de una lista
cli-report-pack = La lista o categoría
cli-days = Solo los últimos N días
cli-pdf = Escribe un PDF en este archivo
cli-sheet = Qué contiene un PDF (por defecto: list)
cli-paper = El papel de un PDF; si no se indica, el habitual del país
cli-sheet-needs-pdf = --sheet y --paper se usan con un archivo cuyo nombre acaba en .pdf.
cli-packs-remove = Elimina una de tus listas
cli-bin = Administra las listas y los perfiles eliminados
cli-bin-list = Muestra lo que hay en la papelera
cli-solve = Muestra la mejor letra para seguir y cuántas palabras son posibles
cli-generate = Muestra la página del manual o el autocompletado de un shell
cli-json = Muestra el resultado en JSON
cli-csv = Muestra el resultado en CSV
cli-name = El nombre de la lista
cli-word-column = La columna de las palabras, contando desde 1
cli-clue-column = La columna de las pistas, contando desde 1, o 0 si no hay
cli-all-columns = Toma cada celda como una palabra
cli-header = Indica si la primera fila tiene los nombres de las columnas
cli-separator = Lo que divide cada línea: none, tab, comma, semicolon, dash, colon, space o cualquier texto
cli-encoding = Una codificación, como utf-8, utf-16le o windows-1252
cli-worksheet = Lee solo estas hojas, desde 1, separadas por comas
cli-replace = Actualiza esta lista y conserva su progreso
cli-from = Lee los nombres de una lista de clase
cli-name-columns = Las columnas del nombre y del apellido, desde 1, como 2,1
cli-dry-run = Muestra lo que se importaría, sin guardar nada
cli-pattern = La palabra con * por cada letra oculta; si se omite, se lee de stdin un PATTERN [MISSED] por línea
cli-missed = Las letras falladas
cli-list = Razona a partir de este archivo, con una palabra por línea
