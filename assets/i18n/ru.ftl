# Model-written; not proofread by a native speaker.
# Players are addressed as ты, with no gendered forms; вы is only for teachers and other grown-ups.

## Formats

thousands-mark = { "\u00A0" }
percent = { $n }%
seconds = { $n } с
labelled = { $label }: { $value }
quoted = «{ $text }»
date = { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
month = { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }
weekdays = Пн Вт Ср Чт Пт Сб Вс
months = янв. фев. мар. апр. мая июн. июл. авг. сен. окт. ноя. дек.
short-date = { $day } { $month }
today-at = Сегодня { $time }
yesterday = Вчера

## Common words

yes = Да
no = Нет
on = Вкл.
off = Выкл.
none = Нет
name = Имя
list-name = Название
language = Язык
play = Играть
start = Начать
done = Готово
save = Сохранить
open = Открыть
close = Закрыть
cancel = Отмена
back = Назад
edit = Изменить
rename = Переименовать
delete = Удалить
replace = Заменить
undo = Вернуть
export = Экспорт
share = Поделиться
copied = Скопировано. Вставь куда нужно.
dismiss = Закрыть сообщение
show = Показать
hide = Скрыть
more = Ещё

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Игра
tab-daily = Слово дня
tab-modes = Режимы
tab-lists = Списки
tab-record = Итоги
tab-settings = Настройки
screens = Разделы
screen = Раздел «{ $name }»
current-screen = Текущий раздел
tally = Побед: { $won } из { $played } · Серия: { $streak }
tally-evil = Коварный режим: побед { $won } из { $played }

## Choosing what to play

rules = Правила
rules-countdown = Лимит ходов
rules-lives = Шесть жизней
rules-n-lives = { $n ->
        [one] { $n } жизнь
        [few] { $n } жизни
       *[other] { $n } жизней
    }
rules-gentle = Без проигрыша
lives = Жизни
category = Категория
all-categories = Все категории
what-to-play = Во что играть
level = Сложность
level-any = Любая сложность
level-easy = Легко
level-medium = Средне
level-hard = Сложно
length = Длина слова
length-any = Любая длина
length-short = До { $most } букв
length-medium = От { $least } до { $most } букв
length-long = От { $least } букв
words-language = Язык слов
choice-waits = Новый выбор начнёт действовать со следующего раунда.
today-waits = Это слово начато в другой день. Сегодняшнее будет после него.
learn-basics-first = Сначала идут первые 1000 слов для начинающих.
suggest-lives = В «Лимите ходов» на длинных ответах проиграть невозможно, поэтому для этого списка лучше выбрать «Шесть жизней».
mode-daily = Слово дня
mode-past = Прошлое слово
mode-chosen = Выбранное слово
mode-evil = Коварный режим
mode-friend = Слово от друга
mode-teams = Команды
mode-computer = Обыграй компьютер
mode-own-word = Своё слово
all-modes = Все режимы

## A round

round-n = Раунд { $n }
round-of = Раунд { $n } из { $total }
guesses-left = { $n ->
        [one] Остался { $n } ход
        [few] Осталось { $n } хода
       *[many] Осталось { $n } ходов
    }
lives-left = { $n ->
        [one] Осталась { $n } жизнь
        [few] Осталось { $n } жизни
       *[many] Осталось { $n } жизней
    }
guesses-unit = { $n ->
        [one] ход в запасе
        [few] хода в запасе
       *[many] ходов в запасе
    }
lives-unit = { $n ->
        [one] жизнь в запасе
        [few] жизни в запасе
       *[many] жизней в запасе
    }
misses-unit = { $n ->
        [one] промах
        [few] промаха
       *[other] промахов
    }
pick-a-letter = Введи букву или нажми на неё.
tickle = Пощекотать мишку
tickled = Мишка хихикает.
hit = Есть! Буква { $letter } встречается { $n ->
        [1] один раз
        [2] два раза
        [one] { $n } раз
        [few] { $n } раза
       *[many] { $n } раз
    }.
turn-hit = Есть такая буква!
turn-miss = Буквы { $letter } в слове нет.
turn-repeated = Буква { $letter } уже была.
turn-foreign = Буквы { $letter } нет на этой клавиатуре ({ $language }). Переключи раскладку.
turn-not-a-letter = Это не буква.
guess-word = Назвать слово
word-prompt = Заполни пропуски, чтобы назвать слово целиком.
word-ready = Нажми Enter, чтобы проверить. Неверное слово считается промахом.
word-submit = Проверить
word-erase = Стереть
word-miss = Это не { $word }.
word-repeated = Слово { $word } уже было.
word-length = В слове { $n ->
        [one] { $n } буква
        [few] { $n } буквы
       *[other] { $n } букв
    }, а не { $typed }.
word-has-miss = Не подходит: уже известно, что буквы { $letter } нет.
word-contradicts = Не подходит: буква { $letter } не может стоять на этом месте.
show-clue = Подсказка
advice-name = Совет
advice = Лучший шанс, но без гарантии. { $reason }
show-letter = Открыть букву
clue-about = Объясняет, что значит слово.
advice-about = Называет самую вероятную букву. Тренер не видит слова и может промахнуться.
letter-about = Открывает букву, которая точно есть в слове.
aid-no-clue = У этого слова нет подсказки.
aid-no-advice = В этом режиме нет советов.
aid-no-letter = В этом режиме нельзя открыть букву.
aid-no-voice = Чтобы услышать ещё не отгаданное слово, выбери режим «Учить» или включи «Произносить слово» в настройках.
needs-word = На все буквы ходов не хватит. Выиграть можно, только назвав слово целиком.
give-up = Сдаться
give-up-ask = Сдаться в этом раунде?
give-up-warning = Ты увидишь слово, но проиграешь раунд.
you-win = Победа!
game-over = Игра окончена
play-again = Ещё раз
keep-playing = Играть дальше
hide-word = Скрыть это слово навсегда
open-review = Разбор игры
star-solved = Отгадано
star-unaided = Без помощи
star-par = { $n ->
        [0] Без промахов
        [one] Не больше { $n } промаха
        [few] Не больше { $n } промахов
       *[many] Не больше { $n } промахов
    }
coach-misses = { $n ->
        [0] У компьютера нет промахов
        [one] У компьютера { $n } промах
        [few] У компьютера { $n } промаха
       *[many] У компьютера { $n } промахов
    }
star-beat = Лучше компьютера
coach-loses = Компьютер здесь проигрывает
stars = Звёзд: { $n } из 3
stars-about = Одна звезда — за отгаданное слово, вторая — за игру без помощи, третья — если промахов не больше, чем было бы у компьютера.
word-hidden = Слово скрыто. Вернуть
outcome-won = Победа
outcome-won-helped = Победа (с помощью)
outcome-lost = Проигрыш
outcome-lost-helped = Проигрыш (с помощью)
outcome-stumped = Победа над компьютером
outcome-found = Проигрыш компьютеру
misses = { $misses ->
        [0] без промахов
        [one] { $misses } промах
        [few] { $misses } промаха
       *[many] { $misses } промахов
    }

## For screen readers

board = { $n ->
    [one] { $n } буква
    [few] { $n } буквы
   *[many] { $n } букв
    }
place-blank = { $n ->
    [1] пропуск
    [one] { $n } пропуск
    [few] { $n } пропуска
   *[many] { $n } пропусков
    }
place-space = пробел
place-hyphen = дефис
place-apostrophe = апостроф
board-stop = Игровое поле
hit-at = { $letter }, позиция { $places }.
key-hit = { $letter }, есть в слове
key-miss = { $letter }, нет в слове
missed-letters = Промахи: { $letters }
the-word-was = Было загадано: { $word }
step-in-words = { $guess }. { $verdict }. Подходило слов: { $fitting }, из них с этой буквой: { $holding }. Лучшая буква: { $best }.
month-in-words = { $month }. Даты побед: { $won }. Даты проигрышей: { $lost }.

## The coach

thinking = Думаю…
reason-words = { $fitting ->
        [1] Подходит только одно известное мне слово, и в нём есть { $letter }.
       *[other] Подходящих слов я знаю { $fitting }, из них с буквой { $letter }: { $holding }.
    }
reason-statistics = Ни одно известное слово не подходит, так что решает статистика: { $letter } — самая частая из оставшихся букв.
computer-tries = Пробую { $letter }. { $reason }
computer-word = Подходит только одно известное мне слово. Пробую { $word }.
computer-examples = Например: { $words }.
computer-hit = Буква { $letter } встречается { $n ->
        [1] один раз
        [2] два раза
        [one] { $n } раз
        [few] { $n } раза
       *[many] { $n } раз
    }.
next-guess = Следующий ход
how-it-went = Ход за ходом
skill = Мастерство { $n }
luck = Удача { $n }
skill-and-luck-about = Мастерство показывает, насколько твои буквы были близки к лучшим, от 0 до 100. Удача сравнивает твои попадания с ожидаемыми: 50 — обычное везение.
column-guess = Ход
column-board = Слово
column-fitting = Подходит слов
column-best = Лучшая
column-verdict = Оценка
places = { $n ->
        [0] промах
        [one] { $n } совпадение
        [few] { $n } совпадения
       *[many] { $n } совпадений
    }
verdict-best = Отлично
verdict-best-unlucky = Отлично, но мимо
verdict-good = Хорошо
verdict-good-unlucky = Хорошо, но мимо
verdict-lucky = Рискованно, но повезло
verdict-known = Не наугад
verdict-fair = Разумная попытка
verdict-shown = Открыта
verdict-poor = Слабый ход
verdict-wasted = Таких слов не знаю
verdict-solved = Это оно!
verdict-wrong-word = Не то слово
verdict-unjudged = Трудно сказать
why-odds = Известных мне подходящих слов: { $fitting }. С буквой { $letter }: { $holding }.
why-no-words = Ни одно известное мне слово не подходило, поэтому сужу по частоте буквы.
why-best = Ни одна буква не давала больше шансов на победу.
why-better = Я бы попробовал { $best }.
why-common = Но { $letter } — частая буква, её стоило попробовать.
why-topic = Но в словах этой категории она встречается часто.
why-clue = У тебя была подсказка, а я их читать не умею.
why-finish = Дальше промахов не было: значит, слово уже было тебе понятно.
why-shown = Эту букву открыли по твоей просьбе, она не оценивается.
why-word = Известных мне слов, которые ещё подходили: { $n }.
back-to-game = Назад к игре
evil-about = Игра всё время меняет слово, уходя от твоих букв, но в том, что уже открыто, никогда не обманывает. Её можно обыграть.
evil-card = Слово всё время ускользает. Но его можно поймать.
dodged = Ускользая, слово менялось так: { $words }

## The daily word

calendar = Календарь
month-previous = Предыдущий месяц
month-next = Следующий месяц
daily-streak = Дней подряд: { $n }
daily-waits = Тебя ждёт слово дня
daily-number = № { $n }
daily-next = Следующее слово через { $hours } ч { $minutes } мин
day-played = Сыграно
calendar-about = Выбери день, чтобы посмотреть раунд или сыграть пропущенный. Серия от этого не изменится.
todays-word = Слово на сегодня
daily-done = Сегодняшнее слово уже сыграно. Завтра будет новое.
mode-voyage = Полёт
mode-learn = Учить
learn-about = Знакомься с новыми словами и пиши их, пока не запомнишь.
learn-due = { $n ->
        [one] { $n } слово на сегодня
        [few] { $n } слова на сегодня
       *[many] { $n } слов на сегодня
    }
learn-known = { $n ->
        [one] Выучено { $n } слово
        [few] Выучено { $n } слова
       *[many] Выучено { $n } слов
    }
learn-these = Выучить трудные слова: { $n }
learn-missed = Выучить неотгаданные
learn-more = Учить дальше
learn-progress = Выучено: { $known } · Изучается: { $learning } · Повторить: { $due }
nothing-due = На сегодня всё. Эти слова вернутся, когда придёт время их повторить.
next-word = Следующее слово
see-summary = Подвести итог
recap-found = Отгадано: { $n } из { $total }
recap-spelled = С первого раза: { $n } из { $total }
recap-again = Стоит повторить: { $words }
spell-it = Напиши слово
spell-check = Проверить
spell-pass = Не знаю
spell-start = Начинается на «{ $start }».
spell-letters = { $n ->
        [one] { $n } буква.
        [few] { $n } буквы.
       *[other] { $n } букв.
    }
spell-right = Верно!
spell-right-is = Верно! Пишется так: { $word }
spell-wrong-is = Пока нет. Пишется так: { $word }
spell-yours = Твой ответ
spell-correct = Пишется так
spell-again = Это слово скоро встретится снова.
new-word = Новое слово
find-it = Скрыть и отгадать
spell-nearly = Почти!
spell-nearly-is = Почти! Пишется так: { $word }
spell-capital = Нужна заглавная буква.
spell-umlaut = Пиши ä, ö, ü и ß одной буквой.
spell-article = Артикль: «{ $article }».
spell-with-article = Поставь перед словом артикль: введи его или нажми кнопку.
spell-other-word = «{ $word }» тоже подходит, но загадано другое слово. Попробуй ещё раз.
spell-unspoken = Звука нет, поэтому вот буквы через одну: { $letters }
spell-overrule = Это опечатка
spell-overrule-about = Засчитать как верное
key-shift-name = Заглавная буква
learn-next-due = { $days ->
            [1] Повторить завтра
            [one] Повторить через { $days } день
            [few] Повторить через { $days } дня
           *[other] Повторить через { $days } дней
        }: { $n }
school-lists = Школьные списки (английский)
school-lists-about = Обязательные слова из школьной программы Англии и списки на неделю по правилам, с предложением к каждому слову. Выбери список, чтобы добавить его к своим.
slip-wrong = { $right } вместо { $typed }
slip-extra = лишнее: { $typed }
slip-missing = пропущено: { $right }
well-done = Молодец!
here-it-is = Вот оно
meaning-is = Значение: «{ $meaning }»
picture-clue = Картинка к слову
picture-words = Слова с картинками
hear-it = Послушать
voice-install = Для озвучки нужен espeak-ng
voice-missing = На этом компьютере нет синтезатора речи. Чтобы слушать слова, нужно установить пакет espeak-ng.
voice-failed = Не удалось произнести слово. Проверь, есть ли в системе голос для этого языка.
first-words = Первые слова
first-words-card = Картинки и голос для ребёнка, который учится читать.
childs-name = Как зовут ребёнка?
first-words-about = Отдельное место для ребёнка: дорожка из слов с картинками, с голосом и наклейкой за каждое слово. Выход для вас — замок в углу.
stop-n = Остановка { $n }
stop-done = Остановка { $n }, пройдена
earlier-stops = Предыдущие остановки
later-stops = Следующие остановки
to-the-path = Назад на дорожку
to-the-next-stop = К следующей остановке
sticker-book = Альбом наклеек
page-back = Предыдущая страница
page-on = Следующая страница
child-choices = Выбери из букв { $letters }
grown-ups = Для взрослых
gate-about = Введите эти числа цифрами
gate-digits = один два три четыре пять шесть семь восемь девять
child-progress = Остановки: { $done } из { $total } · Наклейки: { $stickers }
child-nothing-hard = Трудных слов сейчас нет.
child-hard-words = Трудные слова: { $words }
child-hard-letters = Трудные буквы: { $letters }
go-on-as = { $name }: играть дальше
leave-first-words = { $name }: открыть всю игру
always-picture = Всегда с картинкой
always-clue = Всегда с подсказкой
speak-words = Произносить слово
letter-case = Буквы на плитках
case-upper = ЗАГЛАВНЫЕ
case-lower = строчные
case-true = Как пишется
meanings-in = Язык перевода
meanings-follow = Мой язык
voyage-about = Десять слов на одной связке шаров. Промах — и один лопается.
land-meadows = Луга
land-coast = Побережье
land-mountains = Горы
land-desert = Пустыня
land-night = Ночной лес
word-of = Слово { $n } из { $total }
step-of = Шаг { $n } из { $total }
balloons-left = { $n ->
        [one] Остался { $n } шар
        [few] Осталось { $n } шара
       *[other] Осталось { $n } шаров
    }
balloons-unit = { $n ->
        [one] шар
        [few] шара
       *[other] шаров
    }
clues-left = Подсказка (ещё { $n })
no-clues-left = В этом полёте подсказок больше нет.
flight-prize = Скрыто букв: { $n }. Назови слово сейчас и получи ещё { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[other] { $points } очков
    }
flight-score = Очки: { $n }
flight-best = Рекорд: { $n }
flight-new-best = Новый рекорд!
flight-points = { $n ->
        [one] +{ $n } очко
        [few] +{ $n } очка
       *[other] +{ $n } очков
    }
flight-earned = { $n ->
        [one] +{ $n } шар
        [few] +{ $n } шара
       *[other] +{ $n } шаров
    }
flight-spare = Оставшиеся шары и подсказки: +{ $n }
flight-arrived = Долетели!
flight-landed = Мягкая посадка: { $n } из { $total }
leg-won = Отгадано!
leg-clued = подсказка
leg-called = названо целиком
fly-on = Лететь дальше
fly-again = Новый полёт
see-flight = Итоги полёта
give-up-flight = Ты увидишь слово, и полёт на этом закончится.
mode-daily-voyage = Полёт дня
which-way = Куда летим?
reward = Награда
reward-clue = Ещё одна подсказка
category-hidden = Тайная категория
dragon = Дракон
dragon-about = Дракон меняет слово, чтобы увернуться.
basket = Корзина шара
basket-about = В корзине помещаются три находки. Четвёртая вытесняет самую старую.
height = Высота
height-n = Высота { $n }
height-about = Всего высот пять: одолей дракона, и откроется следующая. У начатого полёта высота не меняется.
height-opened = Открыта высота { $n }!
best-by-height = Рекорды по высотам: { $scores }
twist-none = Тихий лес
twist-none-about = Обычное слово.
twist-fog = В туман
twist-fog-about = Категория скрыта.
twist-volcano = Над вулканом
twist-volcano-about = Неверная гласная стоит двух шаров.
twist-thorns = Сквозь колючки
twist-thorns-about = Первый промах стоит двух шаров.
twist-storm = В грозу
twist-storm-about = Промах сразу после промаха стоит двух шаров.
twist-bridge = Платный мост
twist-bridge-about = Даже верная гласная стоит шара.
twist-ice = Тонкий лёд
twist-ice-about = Начиная с третьего, каждый промах стоит двух шаров.
twist-cave = Тёмная пещера
twist-cave-about = Нет подсказки, и находки не открывают букв.
twist-ruins = Старые руины
twist-ruins-about = Редкое слово.
twist-headwind = Против ветра
twist-headwind-about = Ветер сразу уносит один шар.
keep-replaces = { $new } (заменит: { $old })
keep-spyglass = Подзорная труба
keep-spyglass-about = открывает последнюю букву
keep-umbrella = Зонтик
keep-umbrella-about = первый промах в каждом слове не считается
keep-honey = Мёд
keep-honey-about = +1 шар после каждого слова
keep-feather = Пёрышко
keep-feather-about = неверные гласные не считаются
keep-clover = Клевер
keep-clover-about = +2 шара за слово, где не больше одного промаха
balloons-of = Шаров: { $n } из { $most }
dragon-lair = Напрямик
keep-flag = Флажок
keep-flag-about = +2 шара после опасного пути
keep-compass = Компас
keep-compass-about = открывает первую букву
keep-trumpet = Горн
keep-trumpet-about = +2 шара, если назвать слово, пока скрыты хотя бы 3 буквы
keep-lantern = Фонарь
keep-lantern-about = открывает самую редкую букву на опасном пути
keep-shield = Щит
keep-shield-about = опасный путь безвреден и даёт +1 шар
keep-net = Сеть
keep-net-about = +4 шара и место для них
keep-fiddle = Скрипка
keep-fiddle-about = дракон открывает первую и последнюю буквы

## Playing together

teams-about = От двух до восьми игроков или команд отгадывают одно слово из любой категории или списка. Есть буква — ещё один ход, промах — ход переходит. Каждый заполненный пропуск приносит очко, а завершённое слово — ещё { $bonus }.
teams-card = От двух до восьми команд отгадывают одно слово. Для большого экрана.
own-word-card = Загадай слово другу или компьютеру.
friend-about = Загадай другу слово или фразу, а потом его очередь. Если друг отгадает, очко получит он, если нет — ты.
computer-about = Загадай слово и смотри, как компьютер ищет его буква за буквой и объясняет свои ходы.
who-guesses = Кто отгадывает?
a-friend = Отгадывает друг
the-computer = Отгадывает компьютер
player-n = Игрок { $n }
team-n = Команда { $n }
computer = Компьютер
names = Кто играет?
names-about = Выбери стрелками и нажми Enter.
playing-as = Играет { $name }
name-n = Имя { $n }
add-team = Ещё команда
remove-named = Убрать: { $name }
words = Слова
rounds = Раунды
whole-list = Весь список
turn-timer = Время на ход
replaces-match = Если начать новый матч, текущий закончится.
secret-from = { $name }, загадай слово
secret-word = Слово или фраза
secret-clue = Подсказка (по желанию)
turn-of = Ход: { $name }
found-by = { $name }: слово отгадано!
not-found = Не в этот раз
stumped = Компьютер не отгадал!
stumped-times = Побед над компьютером: { $n }
time-up = Время вышло, переход хода.
time-short = { $n ->
    [one] Осталась { $n } секунда.
    [few] Осталось { $n } секунды.
   *[many] Осталось { $n } секунд.
    }
points = { $n ->
    [one] { $n } очко
    [few] { $n } очка
    *[other] { $n } очков
    }
pause = Пауза
paused-about = Пауза. Нажми «Продолжить», чтобы играть дальше.
resume = Продолжить
take-back = Отменить ход
taken-back = Ход { $letter } отменён.
end-match = Завершить
next-round = Новый раунд
see-standings = Итоги матча
winner = Первое место: { $name }!
tie = Ничья: { $names }
missed-words = Не отгаданы: { $words }
no-missed-words = Все слова отгаданы.
scores = Счёт
point-more = На очко больше: { $name }
point-less = На очко меньше: { $name }
draw-teams = Разделить класс по жребию
matches = Матчи
rounds-played = { $n ->
    [one] { $n } раунд
    [few] { $n } раунда
   *[other] { $n } раундов
    }
secret-misspelt = Слово написано верно? Нажми «Показать», чтобы проверить.
start-anyway = Всё равно начать
mode-challenge = Вызов
second-try = вторая попытка
challenge-friend = Бросить вызов
challenge-message = { $n ->
            [one] Отгадаешь моё слово?
            [few] Отгадаешь мои { $n } слова?
           *[other] Отгадаешь мои { $n } слов?
        } Вставь это сообщение в Wordveil.
reply-message = Вот мой ответ на твой вызов. Вставь это сообщение в Wordveil и посмотри, что вышло.
challenge-no-code = В этом тексте нет вызова. Код вызова начинается с WV.
challenge-damaged = Код этого вызова повреждён или обрезан. Скопируй всё сообщение ещё раз.
challenge-newer = Этот вызов создан в более новой версии Wordveil. Обнови игру, чтобы сыграть.
challenge-too-many = В вызове может быть не больше { $most } слов.
compose-open = Отправить слова другу
compose-about = Введи до { $most } слов. Получится сообщение для любого чата, а друг вставит его в Wordveil.
compose-name = Твоё имя (по желанию)
word-n = Слово { $n }
copy-challenge = Скопировать сообщение
copy-reply = Скопировать ответ
rematch = Реванш
duel-you = Ты
duel-friend = Твой друг
duel-friend-wins = Побеждает твой друг
duel-tie = Ничья!
duel-solved = Отгадано { $n } из { $total }
duel-miss = нет { $guess }
class = Класс
teacher = Учитель
nobody = Никто
pupils = Ученики
edit-pupil = Переименовать или удалить
add-class = Добавить класс
register-about = Вставьте список класса, по ученику в строке. Сохранятся только имена.
register-add = { $n ->
    [0] Добавить
    [one] Добавить { $n } ученика
    [few] Добавить { $n } учеников
   *[other] Добавить { $n } учеников
    }
notice-pupils-added = { $n ->
    [0] У всех уже есть профили.
    [one] Добавлен { $n } ученик.
    [few] Добавлено { $n } ученика.
   *[other] Добавлено { $n } учеников.
    }
switch-player = { $name }. Сменить игрока
next-player = Следующий игрок
asking = Спрашивать, кто играет
asking-start = При запуске
asking-set = И после занятия
set-work = Дать задание
add-pupils = Добавить учеников
register-existing = Остальные профили — мой класс
new-group = Новая группа
no-group = Без группы
group-about = Назовите группу и отметьте её учеников. Ученик может быть только в одной группе.
group-delete = Удалить группу
signing-in = Вход
had-turn = Сегодня очередь уже была
secret-picture = Секретная картинка
secret-pictures = звезда, луна, дерево, рыба, яблоко, машина, ключ, дом, зонт
secret-ask = { $name }, какая картинка твоя?
secret-forgot = Спросить учителя
secret-new = Выбрать другую
problem-wrong-secret = Это не твоя картинка.
problem-wait = Слишком много ошибок. Следующая попытка через { $n } с.
problem-pupil-gone = Этого ученика больше нет в классе.
slips = Карточки для входа
print-slips = Напечатать карточки
slips-about = Каждый ученик входит по секретной картинке, и ему нужна карточка с ней. В разделе «Ученики» можно снова напечатать карточки или отключить такой вход.
print-slips-how = Разрежьте и раздайте каждому ученику его карточку.
print-slip = Это твоя секретная картинка для Wordveil. Никому её не показывай.
new-year = Новый учебный год
new-year-about = Ученики со всеми результатами уходят в архив, где их можно открыть или стереть. Списки остаются, а новые ученики начинают с нуля.
year-put-away = Убрать класс в архив
year-name = Класс до { $date }
year-open-warning = Нынешний класс уйдёт в архив вместо него. Вернуть его можно в любой момент.
results = Результаты
save-work = Сохранить файл задания
save-results = Сохранить результаты
type-your-name = Напиши своё имя, как тебя зовут в классе.
bring-in = Принять результаты
bring-in-about = Файлы с результатами учеников или резервные копии с других компьютеров. Их можно и перетащить в окно.
type-folder = Из папки принимается всё, что в ней есть.
results-came = Пришли результаты: { $names }.
results-again = Ничего нового: { $names }.
whose-results = Чьи результаты?
stranger-ask = В классе нет имени «{ $name }». Чьи результаты в файле { $file }?
choose-pupil = Выберите ученика
stranger-is = Этого ученика
stranger-new = Добавить ученика
parcel-foreign = Это не резервная копия, не задание и не результаты Wordveil.
parcel-newer = Файл из более новой версии Wordveil. Чтобы открыть его, нужно обновить игру.
parcel-limits = В файле задания или результатов может быть не больше { $words } слов, { $tries } попыток и { $megabytes } МБ.
parcel-not-work = В нём результаты ученика, а не задание.
parcel-not-results = В нём задание, а не чьи-то результаты.
problem-no-work = У этого игрока нет задания. Сначала нужно открыть файл задания.
problem-no-results = Результатов пока нет: в задании не было ни одной попытки.
problem-several-pupils = В этих результатах разные имена, так что они не могут принадлежать одному ученику.
work-how = Вид задания
work-learn-about = Ученики знакомятся с пятью словами за раз и пишут их. В следующие дни слова возвращаются.
work-play-about = Ученики отгадывают каждое слово по одному разу по этим правилам.
work-test-about = Каждое слово диктуется один раз. Попытка одна, а ошибки видны только в конце.
work-has = задано: { $name }
work-replace-ask = У этих учеников другое задание. Заменить его?
work-replace = Заменить задание
work-only-others = Только остальным ({ $n })
work-change = Изменить, кому задано
work-finished-by = Закончили
work-again = повторить: { $n }
no-work = Без задания
step-pupils = Для начала добавьте учеников.
step-list = Добавьте список слов на эту неделю. Потом вернитесь сюда и задайте его.
step-work = Задайте список: выучить, сыграть или написать диктант. Здесь будет видно, как идут дела у каждого.
work-give = { $n ->
    [one] Задать { $n } ученику
    [few] Задать { $n } ученикам
   *[other] Задать { $n } ученикам
    }
work-take-back = Никому не задавать
notice-work-set = Список «{ $name }» задан { $n ->
    [one] { $n } ученику
    [few] { $n } ученикам
   *[other] { $n } ученикам
    }.
notice-work-ended = Список «{ $name }» больше никому не задан.
work-progress = готово { $n } из { $total }
work-all-done = всё готово
work-finished = Задание «{ $name }» выполнено!
work-go-on = Продолжить «{ $name }»
work-more = Дальше
work-stop = Прерваться
class-report = Отчёт по классу
class-empty = Пока нет списка для отчёта.
class-played = Играли
class-teach = Повторить
class-slips = { $word } (писали { $slips })
class-idle = Не начинали
class-everyone = Все
class-known = Выучено
hardest-first = Сначала трудные
state-known = выучено
state-learning = изучается
state-missed = ошибка
state-untried = нет попыток
span = Период
span-always = За всё время
span-today = Сегодня
span-this-week = Эта неделя
span-last-week = Прошлая неделя
span-days = Последние { $n ->
    [one] { $n } день
    [few] { $n } дня
   *[other] { $n } дней
    }
try-spelled = Верно: «{ $typed }»
try-misspelled = Неверно: «{ $typed }»
try-passed = Показан ответ
try-helped = с помощью
test = Диктант
tests = Диктанты
spelling = Правописание
spelling-test = Словарный диктант
take-test = Написать диктант
test-hand-in = Это мой ответ
test-unspoken = Этот компьютер не может произнести слово.
paper-test = Диктант на бумаге
on-paper = на бумаге
mark = Балл
marks = Баллы
marks-by-week = Верных слов по неделям
marks-empty-about = Задайте список как диктант или внесите баллы за диктант на бумаге.
term = Учебный период
in-all = Всего
no-tests = Законченных диктантов пока нет.
still-wrong = Слова с ошибками
none-wrong = Сейчас таких нет.
still-wrong-for = { $word }: { $n ->
        [one] { $n } ученик
        [few] { $n } ученика
       *[other] { $n } учеников
    }
pupil = Ученик
back-to-class = Назад к классу
paper-marks = Внести баллы
paper-marks-about = Отметьте слова с ошибками.
paper-next = Сохранить и далее
paper-absent = Нет работы
paper-has = Уже есть { $mark } за { $date }.
paper-correct = Исправить этот балл
try-paper-right = Верно, на бумаге
try-paper-wrong = Неверно, на бумаге
pin = ПИН-код учителя
pin-needed = Без ПИН-кода любой ученик сможет открыть профиль учителя.
pin-change = Сменить
pin-remove = Убрать
pin-lock = Заблокировать
pin-unlock = Разблокировать
pin-ask = Это может сделать только учитель.
pin-new-about = Выберите от 4 до 12 цифр. Если вы их забудете, уберите ПИН-код командой: wordveil profiles reset-pin
pin-again = Повторите код
pin-differs = Коды не совпадают.
pin-is-off = ПИН-кода больше нет.
problem-bad-pin = В ПИН-коде от 4 до 12 цифр.
problem-wrong-pin = Неверный ПИН-код.
problem-word-is-asked = Сначала закончи слово: здесь его можно подсмотреть.
back-to-word = Вернуться к слову
problem-name-twice = Имя «{ $name }» встречается дважды. Добавьте первую букву фамилии.
problem-too-many-profiles = Получилось бы больше { $most } профилей.
problem-too-many-to-print = Список длиннее { $most } слов не печатается.
notice-no-font = Файл сохранён, но ни в одном шрифте этого компьютера нет знака { $symbol }, и вместо него стоит квадрат.
print = Печать
save-pdf = Сохранить в PDF
paper = Бумага
sheet = Лист
sheet-practice-short = Тренировка
sheet-practice = Посмотри, закрой, напиши, проверь
sheet-wordsearch = Найди слова
sheet-list-about = Слова с подсказками.
sheet-practice-about = Посмотреть, закрыть, написать и проверить, по три раза каждое слово.
sheet-wordsearch-about = До 20 слов в головоломке. Ответы на отдельной странице.
sheet-report-about = Вся таблица и слова для повторения.
sheet-test = Бланк диктанта
sheet-script = Текст для учителя
sheet-test-about = Пронумерованные строки для ученика, без слов.
sheet-script-about = Пронумерованные слова с предложениями, чтобы читать вслух.
sheet-page-about = Диктанты и слова, где ещё есть ошибки. Другие ученики не упоминаются.
print-script-how = Назовите номер и слово, затем предложение, затем слово ещё раз.
print-date = Дата
print-look = Посмотри
print-try = Попытка { $n }
print-practice-how = Посмотри на слово и произнеси его. Закрой и напиши. Потом проверь и поставь галочку, если верно.
print-search-how = Слова идут слева направо, сверху вниз или по диагонали вниз и вправо.
print-key = Ответы к головоломке
print-left-out = Не поместились в сетку: { $words }
copy-list = Скопировать текстом
copy-list-about = Чтобы отправить в сообщении. Если вставить текст в «Списки» на другом компьютере, список перенесётся целиком.
export-list-about = Или сохрани список в файл, который откроется в Wordveil.
format-text = Текст

## Lists

lists-title = Твои списки
lists-about = Нажми { $paste }, чтобы вставить сюда слова, или перетащи файл в окно.
lists-formats = Подойдут текстовые файлы, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON и KHangMan, с подсказками или без.
find-list = Найти список
newer = Новее
older = Старее
lists-shown = { $first }–{ $last } из { $total }
new-list = Ввести или вставить
open-file = Открыть файл
list-default-name = Мои слова
list-deleted = Список «{ $name }» удалён.
list-namesake = Список «{ $name }» уже есть. Если его обновить, выученное сохранится.
list-update = Обновить список
list-keep-both = Оставить оба
unsaved-list = Вот твой незаконченный список. Он ещё не сохранён.
word-count = { $n ->
        [one] { $n } слово
        [few] { $n } слова
       *[many] { $n } слов
    }
name-count = Имён: { $n }
skipped-count = пропущено: { $n }
word = Слово
to-check = проверить: { $n }
row-drop = Исключить
row-dropped = Исключено.
row-in-class = Уже в классе.
row-duplicate = Это слово уже есть в списке.
row-last-word = В списке должно быть хотя бы одно слово.
read-as = Прочитано в кодировке { $encoding }
read-as-menu = Читать как
words-and-clues = Слова и подсказки
paste-here =
    Вставь или введи по одному слову в строке.
    После тире можно добавить подсказку:
    выдра - Плавает на спине
too-long-to-edit = Список слишком длинный, чтобы менять его здесь. Экспортируй его, измени файл и открой снова.
preview-empty = Здесь появится то, что удалось прочитать.
reading = Чтение…
automatic = Авто
separator = Разделитель
separator-tab = Табуляция
separator-space = Пробел
separator-spaces = Несколько пробелов
separator-first-space = Первый пробел
separator-comma = Запятая
separator-semicolon = Точка с запятой
separator-colon = Двоеточие
separator-dash = Тире
encoding = Кодировка
save-and-play = Сохранить и играть
ask-encoding = В файле не указана кодировка. Где написано правильно?
ask-separator = Строка { $line } — один ответ или несколько частей?
ask-header = Строка { $line } — заголовок или одно из слов?
ask-word-column = В каком столбце слова, которые нужно отгадывать?
ask-clue-column = В каком столбце подсказки?
ask-columns = В остальных столбцах подсказки или тоже слова?
ask-sheets = На каких листах слова?
ask-language = Слова на двух языках. Какой из них язык списка?
ask-irregular = Многие строки не укладываются в один образец. Подходит ли что-то из этого?
ask-names = Где имена учеников?
choice-whole-lines = Каждая строка — один ответ
choice-heading = Заголовок
choice-entry = Одно из слов
choice-words = Слова в столбце { $n }
choice-clues = Подсказки в столбце { $n }
choice-no-clues = Без подсказок
choice-all = Всё это слова
column-n = Столбец { $n }
use-more-words = Тоже слова
use-also = Тоже верно
use-surname = Фамилия
use-none = Не нужен
sheet-n = Часть { $n }
sheet-on = Взять этот лист
sheet-off = Пропустить этот лист
skip-line = Пропущена строка { $line }, «{ $text }»: { $reason }
skip-title = Похоже на заголовок.
skip-header = Это названия столбцов.
skip-task = Похоже на задание.
skip-letter = Похоже на часть письма.
skip-remark = Не похоже на остальные строки.
skip-sheet = Этот лист отключён.
skip-no-name = Не похоже на имя.
skip-duplicate = Это слово уже было выше.
warning-line = Проверьте строку { $line }, «{ $text }»: { $reason }
concern-mark = Возможно, знак «{ $mark }» лишний.
concern-bracket = У скобки нет пары.
concern-clue-cut = Похоже, подсказка обрезана.
concern-misspelt = Может быть, «{ $word }»?
concern-true-or-false = Таблица превратила это в значение «истина» или «ложь».
import-not-found = Файл не найден.
import-unreadable = Не удаётся прочитать файл ({ $words }).
import-empty = Файл пуст.
import-binary = Это двоичный файл, а не список слов.
import-unsupported = Файлы { $format } не читаются. Вставьте слова или сохраните их как текст, CSV, docx или xlsx.
import-locked = Файл защищён паролем. Сохраните копию без пароля.
import-cut-off = Файл обрезан или повреждён.
import-malformed = Ошибка в строке { $line } файла.
import-too-large = Файл больше допустимых { $megabytes } МБ.
import-too-large-unpacked = В распакованном виде файл превышает предел в { $megabytes } МБ.
import-too-much-text = Слова и подсказки превышают предел в { $megabytes } МБ.
import-too-many-rows = Файл превышает предел в { $most } строк.
import-too-many-cells = Файл превышает предел в { $most } ячеек.
import-too-many = В списке может быть не больше { $most ->
        [one] { $most } записи
        [few] { $most } записей
       *[many] { $most } записей
    }.
import-no-column = Столбца { $column } нет.
import-no-sheet = Листа { $n } нет.
import-no-words = Ни в одной строке нет слова, пригодного для игры. { $example }
import-cancelled = Импорт отменён.

## The record

overview = Обзор
history = История
album = Альбом
album-empty = Сюда попадает каждое отгаданное слово. За десять слов одной категории — первая медаль.
album-total = Найдено слов: { $n } · Звёзд: { $stars } · Медалей: { $medals }
album-finished = { $name }: всё собрано!
goal-medal = { $name }: { $n } из { $total } для медали
goal-crown = { $name }: { $n } из { $total } для короны
medal-bronze = Бронзовая медаль!
medal-silver = Серебряная медаль!
medal-gold = Золотая медаль!
medal-crown = Корона!
album-new = Новое в альбоме
album-has = Уже в альбоме
album-collect = Искать недостающие
album-missing = Осталось найти: { $n }
album-blank = Ещё не найдено
all-rules = Все правила
all-languages = Все языки
record-empty = Раундов пока нет.
record-empty-about = Сыграй раунд, и здесь появятся твои победы, серии и графики.
record-empty-filtered = Под эти фильтры не подходит ни один раунд.
play-a-round = Сыграть раунд
figure-streak = Серия
figure-daily = Дней подряд
figure-best-score = Лучший счёт
figure-learned = Слов написано
figure-wins = Победы
figure-of-played = из { $n } · { $rate } %
figure-days = Сыграно дней: { $n }
figures-about = В победах не учтены раунды «Без проигрыша», выбранные слова, слова прошлых дней и другие режимы. Все раунды есть в истории.
chart-misses = Промахи в выигранных раундах
chart-categories = Победы по категориям
won-of = { $won } из { $played }
wins-of = Побед: { $won } из { $played }
recent-rounds = Недавние раунды
export-history = Экспорт истории
export-history-about = CSV открывается как таблица. JSON — для других программ.

## Settings

appearance = Оформление
interface-language = Язык интерфейса
follow-system = Как в системе
theme = Тема
theme-light = Светлая
theme-dark = Тёмная
high-contrast = Высокий контраст
text-size = Размер текста
scenery = Сцена
picture-balloons = Шары
picture-gallows = Виселица
picture-none = Нет
keyboard-order = Порядок клавиш
alphabetical = Алфавит
reduced-motion = Меньше анимации
sound = Звук
volume = Громкость
sound-is-off = Звук выключен.
sound-is-on = Звук включён.
full-screen = Во весь экран
profile = Профиль
list = Список
profiles = Профили
profiles-about = У каждого профиля свои итоги, настройки и начатый раунд. Списки общие.
add-profile = Новый профиль
delete-profile = Удалить профиль
delete-profile-warning = Профиль «{ $name }» со всеми раундами и настройками попадёт в корзину. Его можно вернуть в течение { $days } дней.
bin = Корзина
bin-about = Удалённое хранится здесь { $days } дней.
bin-empty = Корзина пуста.
bin-days-left = { $n ->
        [one] ещё { $n } день
        [few] ещё { $n } дня
       *[other] ещё { $n } дней
    }
bring-back = Вернуть
erase = Стереть навсегда
erase-warning = «{ $name }» исчезнет навсегда, в том числе из всех резервных копий в папке с данными. Отменить это нельзя.
erase-keeps-rounds = Сыгранные слова останутся в истории, но без подсказок.
delete-damaged = Удалить повреждённые файлы
notice-not-cleaned = Стёртое могло остаться в этих повреждённых файлах, которые нельзя очистить: { $paths }
notice-damaged-deleted = Удалено повреждённых файлов: { $n }.
your-data = Данные
data-about = Каждый ход сохраняется на этом компьютере, и раз в день создаётся резервная копия. Всё хранится в { $path }
back-up = Создать копию
restore = Восстановить
restore-warning = Все профили, раунды и списки будут заменены данными из { $path }. Копия нынешних данных сохранится.
merge = Объединить с копией
unhide-words = { $n ->
        [one] Вернуть { $n } скрытое слово
        [few] Вернуть { $n } скрытых слова
       *[many] Вернуть { $n } скрытых слов
    }
type-path = В этой системе нет окна выбора файлов, поэтому введи или вставь путь к файлу.
path = Путь
file-exists = Файл с таким именем уже есть.
credits = Wordveil { $version }. Подсказки, уровни и переводы созданы ИИ-моделью. Картинки: Twemoji, Twitter и соавторы (CC BY 4.0). Шрифт: Noto Sans. Английский словарь тренера: SCOWL.

## Help

help = Как играть
help-aim = Введи букву или нажми на неё. Если она есть в слове, её плитки перевернутся.
help-letter = Н
help-countdown = С каждым ходом солнце опускается. Найди буквы, чтобы мишка долетел домой до заката.
countdown-about = Лимит ходов: на каждую букву слова даётся два хода. Ход тратится и при попадании, и при промахе.
lives-about = Жизни: жизнь теряется только при промахе.
gentle-about = Без проигрыша: промахи только подсчитываются, а твоя доля побед и серия не меняются.
help-word = Уже знаешь ответ? Назови слово целиком. Победа без помощи и почти без промахов даёт три звезды.
shortcuts = Горячие клавиши
key-control = Ctrl
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-move = К следующей кнопке
key-repeat = Озвучить слово ещё раз
key-walk = По слову или клавишам
key-arrows = Стрелки
key-mute = Включить или выключить звук
key-larger = Текст крупнее
key-smaller = Текст мельче

## Problems and news

word-no-letters = Здесь нет букв, которые можно отгадывать.
word-too-long = В ответе может быть не больше { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }.
word-right-to-left = Письмо справа налево не поддерживается.
word-syllabic = Письменности, в которых буквы сливаются в слоги, не поддерживаются.
word-symbol = Символ { $symbol } нельзя использовать в ответе.
cause-no-folder = Нет папки для данных. Её можно указать через --data-dir.
cause-full = На диске нет места.
cause-read-only = Папка доступна только для чтения или не открывается.
cause-busy = База данных заблокирована другой программой.
cause-newer = Данные созданы более новой версией Wordveil и оставлены без изменений. Чтобы пользоваться ими, нужно обновить игру.
cause-damaged = Файл повреждён.
cause-illegal-round = В нём есть раунд, невозможный по правилам.
cause-foreign = Этот файл — не база данных и не резервная копия Wordveil.
cause-in-the-way = Пришлось бы перезаписать файл, который не является прежней резервной копией.
cause-over-backup = Пришлось бы перезаписать резервную копию или другую базу данных.
cause-other = Система сообщает: { $words }.
not-saving = Wordveil не сохраняет данные. { $cause } Можно играть дальше.
problem-storage = Не удаётся использовать сохранённые данные. { $cause }
problem-file = Не удаётся использовать { $path }. { $cause }
saving-again = Wordveil снова сохраняет данные.
notice-not-saved = Это ещё не сохранено и пропадёт, если закрыть Wordveil, пока он не может сохранять.
closing = Есть несохранённые изменения
closing-about = Если закрыть окно сейчас, они пропадут. Их можно записать в резервную копию на другом диске и объединить позже.
closing-pupil = Прежде чем закрывать, позови учителя.
closing-backup = Сохранить копию в другом месте
closing-anyway = Всё равно закрыть
notice-rescued = Сохранено: { $path }. Объедините с этой копией, когда Wordveil снова сможет сохранять.
problem-unknown-pack = Нет категории или списка «{ $id }». См.: wordveil packs list
problem-list-gone = Этот список удалён.
problem-other-format = Wordveil не сохраняет это в файл .{ $ending }. Нужно другое расширение, например .csv или .json.
problem-builtin-pack = «{ $id }» — встроенная категория, её нельзя удалить.
problem-no-builtin-words = Для этого языка ({ $language }) нет встроенных слов. Используй --word или импортируй список и укажи --pack.
problem-no-words-left = Все слова здесь скрыты. Выбери другую категорию или верни слова в настройках.
problem-no-words-fit = Здесь нет слов такой сложности и длины. Выбери другую сложность, длину или категорию.
problem-unwinnable = По этим правилам в коварном режиме нельзя выиграть. Выбери больше жизней.
problem-job-failed = В Wordveil произошёл сбой ({ $words }). Сохранённые данные не пострадали.
problem-daily-elsewhere = Сегодняшнее слово открыто в другом окне Wordveil. Доиграй его там.
problem-bad-name = В имени должно быть от 1 до { $most ->
        [one] { $most } символа
        [few] { $most } символов
       *[many] { $most } символов
    }, без управляющих знаков.
problem-name-taken = Имя «{ $name }» уже занято.
problem-last-profile = Единственный профиль удалить нельзя.
recovered-damaged = База данных была повреждена и сохранена отдельно как { $path }.
recovered-missing = База данных не была найдена.
recovered-whole = Она восстановлена из второй копии, ничего не потеряно.
recovered-backup = Целой второй копии не было, поэтому всё, что удалось прочитать, добавлено к резервной копии { $path }.
recovered-no-backup = Целой второй копии не было, поэтому база собрана из того, что удалось прочитать.
recovered-not = Недавние раунды, списки, профили и настройки могли пропасть.
recovered-rounds = { $n ->
        [0] Ни одного раунда вернуть не удалось.
        [one] Удалось вернуть { $n } раунд.
        [few] Удалось вернуть { $n } раунда.
       *[many] Удалось вернуть { $n } раундов.
    }
notice-backup-failed = Не удалось создать сегодняшнюю резервную копию. { $cause }
notice-settings-reset = Одну из настроек не удалось прочитать, поэтому для неё взято значение по умолчанию.
notice-match-lost = Не удалось прочитать матч. Завершённые раунды остались в истории.
notice-restored = Резервная копия восстановлена. Прежние данные сохранены в { $path }
notice-joined = В другой копии данных было то, чего не хватало в этой, поэтому они объединены.
notice-merged = Данные объединены с резервной копией.
notice-nothing-new = В резервной копии нет раундов, списков или профилей, которых нет здесь.
gained-rounds = Добавлено раундов: { $n }.
gained-lists = Добавлено или обновлено списков: { $n }.
gained-profiles = Добавлено профилей: { $n }.
gained-twice = Один список изменили в обеих копиях, поэтому другая версия сохранена как «{ $name }».
notice-wrote = Сохранено: { $path }
notice-both-kept = Этот список тем временем изменили в другом окне, поэтому сохранены оба. Твой называется «{ $name }».
no-window = Wordveil не может открыть окно: { $cause }. { $advice } Можно играть в терминале: wordveil play
no-window-display = Нужна графическая среда: запустите игру с рабочего стола или установите такую среду (в Debian или Ubuntu — пакет xorg или weston).
no-window-driver = Wordveil не может открыть окно: нужен OpenGL 2.0 или новее. Обновите драйвер видеокарты или играйте за самим компьютером: на удалённом рабочем столе OpenGL бывает старее. Можно играть в терминале: wordveil play
no-window-library = Установите недостающую библиотеку (в Debian или Ubuntu: apt install { $packages }).

## The terminal

terminal-help = Вводи по одной букве в строке либо /word и слово целиком, /clue (подсказка), /hint (совет), /letter (открыть букву), /hear (послушать) или /giveup (сдаться).
terminal-test-help = Вводи слова по одному либо /hear (послушать) или /giveup (сдаться).
terminal-spell = Слово:
terminal-prompt = Буква:
terminal-one-letter = Вводи по одной букве. Чтобы назвать слово целиком, напиши перед ним /word.
terminal-won = Победа! Было загадано: { $word }
terminal-lost = Игра окончена. Было загадано: { $word }
terminal-again = Сыграть ещё раз? [д/н]
terminal-rescue = Укажи файл на другом диске, чтобы сохранить их, или нажми Enter, чтобы выйти без сохранения:
pattern-mixed-masks = Неверный шаблон: буквы скрыты и знаком *, и знаком _.
pattern-not-a-letter = Среди промахов есть «{ $symbol }», а это не буква.
pattern-contradiction = Буква { $letter } есть и в шаблоне, и среди промахов.
pattern-complete = Неверный шаблон: в нём нет скрытых букв. Пишите * вместо каждой скрытой, например *а***.
pattern-over = Этот раунд окончен: ходов не осталось.
solve-malformed = { $n ->
        [one] { $n } строка с ошибкой.
        [few] { $n } строки с ошибками.
       *[many] { $n } строк с ошибками.
    }
cli-figures =
    Сыграно: { $played }
    Побед: { $won } ({ $rate }%)
    Проигрышей: { $lost }
    Серия: { $streak }
    Лучшая серия: { $best }
cli-new-profile = Профиля «{ $name }» пока нет.
cli-bin-unknown = В корзине нет ничего с идентификатором «{ $id }». См.: wordveil bin list
cli-imported = В список «{ $name }» импортировано { $n ->
        [one] { $n } слово
        [few] { $n } слова
       *[many] { $n } слов
    }. Чтобы сыграть: wordveil --pack { $id }
cli-settle = { $question } Ничего не импортировано. Добавьте один из параметров:
cli-sheet-off = Лист { $n }, «{ $name }», пропущен. Листы выбирает --worksheet.
cli-column-unused = Столбец { $n }, «{ $name }», не используется.
cli-namesake = Список «{ $name }» уже есть. Чтобы обновить его и сохранить успехи, добавьте: --replace { $id }
cli-one-of = укажите одно из значений: { $values }
cli-lives-range = укажите число от 1 до { $most }
cli-lives-need-lives = --lives работает только с --rules lives.
cli-options-after-command = Параметры раунда пишутся после команды, например: wordveil play --rules lives

## Command-line help

cli-about = Игра в отгадывание слов. Без команды открывает своё окно
cli-data-dir = Хранить данные в этой папке (или задайте WORDVEIL_DATA_DIR)
cli-profile = Использовать этот профиль; новый создаётся при игре
cli-rules = По каким правилам играть
cli-lives = Играть с таким числом жизней, от 1 до 20
cli-lang = Язык слов, например en, de или ru
cli-pack = Брать слова из этой категории или списка
cli-word = Сыграть только это слово или фразу
cli-seed = Выдавать те же слова при том же начальном числе и той же истории
cli-daily = Сыграть слово дня
cli-voyage = Играть в «Полёт»: десять слов на одной связке шаров
cli-play-challenge = Сыграть вызов, код которого есть в этом тексте
cli-challenge = Вывести код, по которому друг сможет сыграть эти слова
cli-learn = Учить слова: познакомиться, написать и повторить в другие дни
cli-level = Сложность встроенных слов
cli-play = Играть в терминале
cli-stats = Вывести победы, проигрыши и серии
cli-history = Вывести все сыгранные раунды, начиная с самого раннего
cli-backup = Записать все профили, раунды и списки в файл
cli-restore = Проверить резервную копию и заменить ею сохранённые данные
cli-merge = Добавить из резервных копий или файлов результатов то, чего нет в данных
cli-merge-pupil = Результаты принадлежат этому ученику, какое бы имя в них ни стояло
cli-stranger = В классе нет имени «{ $name }», поэтому файл { $path } не добавлен. Добавьте его отдельно с --pupil NAME.
cli-work = Передать задание на другой компьютер и результаты обратно
cli-work-export = Записать список в файл задания
cli-work-import = Дать игроку задание из файла
cli-work-results = Записать попытки игрока по заданию в файл результатов
cli-work-taken = Задание для игрока { $name }: { $work } ({ $id }). Чтобы выполнить: wordveil play
cli-test = Диктант по списку: каждое слово один раз, в конце балл
cli-report-pupil = Диктанты одного ученика и слова с ошибками, вместо списка
cli-packs = Работа с категориями и вашими списками
cli-packs-list = Вывести все категории и списки
cli-packs-show = Вывести слова и подсказки категории или списка
cli-packs-import = Добавить список из файла
cli-packs-export = Записать список в файл .json, .csv, .txt или .pdf
cli-file = Список слов, задание или результаты, чтобы открыть в окне
cli-no-such-file = «{ $name }» — не команда и не файл, который можно открыть отдельно. См.: wordveil --help
cli-profiles = Работа с профилями игроков
cli-profiles-list = Вывести все профили
cli-profiles-add = Создать профиль для каждого имени
cli-profile-there = Профиль «{ $name }» уже есть.
cli-reset-pin = Убрать ПИН-код учителя
cli-report = Вывести результаты каждого ученика по каждому слову списка
cli-report-pack = Список или категория
cli-days = Только последние N дней
cli-pdf = Записать PDF в этот файл
cli-sheet = Что будет в PDF (по умолчанию: list)
cli-paper = Формат бумаги для PDF; по умолчанию обычный для страны
cli-sheet-needs-pdf = --sheet и --paper работают только с файлом, имя которого оканчивается на .pdf.
cli-packs-remove = Удалить один из ваших списков
cli-bin = Работа с удалёнными списками и профилями
cli-bin-list = Вывести содержимое корзины
cli-solve = Вывести лучшую следующую букву и число подходящих слов
cli-generate = Вывести страницу руководства или автодополнение для оболочки
cli-json = Вывести JSON
cli-csv = Вывести CSV
cli-name = Название списка
cli-word-column = Столбец со словами, считая с 1
cli-clue-column = Столбец с подсказками, считая с 1, или 0, если их нет
cli-all-columns = Считать каждую ячейку словом
cli-header = Содержит ли первая строка названия столбцов
cli-separator = Разделитель в строке: none, tab, comma, semicolon, dash, colon, space или любой текст
cli-encoding = Кодировка, например utf-8, utf-16le или windows-1252
cli-worksheet = Читать только эти листы, с 1, через запятую
cli-replace = Обновить этот список и сохранить успехи
cli-from = Прочитать имена из списка класса
cli-name-columns = Столбцы имени и фамилии, с 1, например 2,1
cli-dry-run = Показать, что будет импортировано, ничего не сохраняя
cli-pattern = Слово со знаком * вместо каждой скрытой буквы; без него из stdin читается по одному PATTERN [MISSED] в строке
cli-missed = Буквы, которых не оказалось в слове
cli-list = Подбирать слова из этого файла (по одному в строке)
