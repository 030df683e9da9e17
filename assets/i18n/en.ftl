# English is the source of the other files. Numbers in { $n } get the thousands mark below.

## Formats

thousands-mark = ,
percent = { $n }%
seconds = { $n } s
labelled = { $label }: { $value }
quoted = “{ $text }”
date = { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# A calendar's heading.
month = { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
# Seven, from Monday, with single spaces.
weekdays = Mo Tu We Th Fr Sa Su
months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
short-date = { $day } { $month }
today-at = Today { $time }
yesterday = Yesterday

## Common words

yes = Yes
no = No
on = On
off = Off
none = None
name = Name
list-name = Name
language = Language
play = Play
start = Start
done = Done
save = Save
open = Open
close = Close
cancel = Cancel
back = Back
edit = Edit
rename = Rename
delete = Delete
replace = Replace
undo = Undo
export = Export
share = Share
copied = Copied. Paste it wherever you like.
dismiss = Dismiss
show = Show
hide = Hide
more = More

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Play
tab-daily = Daily
tab-modes = Modes
tab-lists = Lists
tab-record = Record
tab-settings = Settings
screens = Screens
screen = { $name } screen
current-screen = Current screen
tally = Won { $won } of { $played } · Streak { $streak }
tally-evil = Evil mode: won { $won } of { $played }

## Choosing what to play

rules = Rules
rules-countdown = Countdown
rules-lives = Six lives
rules-n-lives = { $n ->
        [one] { $n } life
       *[other] { $n } lives
    }
rules-gentle = Gentle
lives = Lives
category = Category
all-categories = All categories
what-to-play = What to play
level = Difficulty
level-any = Any level
level-easy = Easy
level-medium = Medium
level-hard = Hard
length = Word length
length-any = Any length
length-short = Up to { $most } letters
length-medium = { $least } to { $most } letters
length-long = { $least } letters or more
words-language = Language of the words
choice-waits = Your new choice applies from the next round.
today-waits = You began this word on an earlier day. Today's comes after it.
learn-basics-first = It starts with a beginner's first 1,000 words.
suggest-lives = Countdown cannot be lost on long answers, so Six lives suits this list better.
mode-daily = Daily word
mode-past = Earlier word
mode-chosen = Chosen word
mode-evil = Evil mode
mode-friend = A friend's word
mode-teams = Teams
mode-computer = Stump the computer
mode-own-word = Your own word
all-modes = All modes

## A round

round-n = Round { $n }
round-of = Round { $n } of { $total }
guesses-left = { $n ->
        [one] { $n } guess left
       *[other] { $n } guesses left
    }
lives-left = { $n ->
        [one] { $n } life left
       *[other] { $n } lives left
    }
# These two are written after the number, which is painted large.
guesses-unit = { $n ->
        [one] guess left
       *[other] guesses left
    }
lives-unit = { $n ->
        [one] life left
       *[other] lives left
    }
misses-unit = { $n ->
        [one] miss
       *[other] misses
    }
pick-a-letter = Type a letter, or click one.
tickle = Tickle the bear
tickled = The bear giggles.
hit = You revealed a letter: { $letter } is there { $n ->
        [1] once
        [2] twice
       *[other] { $n } times
    }.
turn-hit = You revealed a letter!
turn-miss = There is no { $letter }.
turn-repeated = You already tried { $letter }.
turn-foreign = { $letter } is not on this keyboard ({ $language }). Switch your keyboard layout.
turn-not-a-letter = That is not a letter.
guess-word = Guess the word
word-prompt = Fill in the blanks to guess the whole word.
word-ready = Press Enter to try it. A wrong word counts as a miss.
word-submit = Try this word
word-erase = Backspace
word-miss = It is not { $word }.
word-repeated = You already tried { $word }.
word-length = The word has { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    }, not { $typed }.
word-has-miss = That does not fit: you know that there is no { $letter }.
word-contradicts = That does not fit: { $letter } cannot be in that place.
show-clue = Clue
advice-name = Advice
advice = Best odds, but no promise. { $reason }
show-letter = Show a letter
clue-about = Says what the word means.
advice-about = Names the likeliest letter. The coach cannot see the word, so it may miss.
letter-about = Plays a letter that is sure to be there.
aid-no-clue = This word has no clue.
aid-no-advice = This mode has no advice.
aid-no-letter = This mode shows no letters.
aid-no-voice = To hear a word before it is solved, use Learn, or switch “Speak the word” on in Settings.
needs-word = Too few guesses are left for the letters. Only guessing the whole word can still win.
give-up = Give up
give-up-ask = Give up this round?
give-up-warning = You will see the word, and the round will be lost.
you-win = You win!
game-over = Game over
play-again = Play again
keep-playing = Keep playing
hide-word = Never show this word again
open-review = How did I play?
star-solved = Solved
star-unaided = Without help
star-par = { $n ->
        [0] No misses
        [one] { $n } miss or none
       *[other] { $n } misses or fewer
    }
coach-misses = { $n ->
        [0] The computer makes no misses
        [one] The computer makes { $n } miss
       *[other] The computer makes { $n } misses
    }
star-beat = Better than the computer
coach-loses = The computer loses this one
stars = { $n } of 3 stars
stars-about = A word earns a star for being solved, one for no help, and one for no more misses than the computer would make on it.
# The same button once pressed.
word-hidden = Word hidden. Undo
outcome-won = Won
outcome-won-helped = Won with help
outcome-lost = Lost
outcome-lost-helped = Lost, with help
outcome-stumped = Won: the computer was stumped
outcome-found = Lost: the computer found it
misses = { $misses ->
        [0] no misses
        [one] { $misses } miss
       *[other] { $misses } misses
    }

## For screen readers

board = { $n ->
    [one] { $n } letter
   *[other] { $n } letters
    }
# A letter that is still hidden.
place-blank = { $n ->
    [1] blank
   *[other] { $n } blanks
    }
place-space = space
place-hyphen = hyphen
place-apostrophe = apostrophe
board-stop = Board
hit-at = { $letter } at { $places }.
key-hit = { $letter }, in the word
key-miss = { $letter }, not in the word
missed-letters = Missed: { $letters }
the-word-was = The word was { $word }
step-in-words = { $guess }. { $verdict }. Words that fitted: { $fitting }, with this letter: { $holding }. Best letter: { $best }.
month-in-words = { $month }. Won on these dates: { $won }. Lost on these dates: { $lost }.

## The coach

thinking = Thinking…
reason-words = { $fitting ->
        [1] Only one word that I know fits, and it has { $letter }.
       *[other] { $letter } is in { $holding } of the { $fitting } words that I know and that fit.
    }
reason-statistics = No known word fits, so this goes by letter statistics: { $letter } is the commonest left.
computer-tries = I'll try { $letter }. { $reason }
computer-word = Only one word that I know fits, so I'll try { $word }.
computer-examples = For example: { $words }.
computer-hit = { $letter } is there { $n ->
        [1] once
        [2] twice
       *[other] { $n } times
    }.
next-guess = Next guess
how-it-went = How it went
skill = Skill { $n }
luck = Luck { $n }
skill-and-luck-about = Skill is how close your letters were to the best ones, out of 100. Luck compares your hits with what was likely: 50 is average.
# Narrow columns: a word or two each.
column-guess = Guess
column-board = Board
column-fitting = Words that fit
column-best = Best
column-verdict = Verdict
places = { $n ->
        [0] a miss
        [one] { $n } place
       *[other] { $n } places
    }
verdict-best = Best
verdict-best-unlucky = Best, but unlucky
verdict-good = Good
verdict-good-unlucky = Good, but unlucky
verdict-lucky = A long shot, but lucky
verdict-known = You knew it
verdict-fair = A fair try
verdict-shown = Shown
verdict-poor = A poor choice
verdict-wasted = Fits no word I know
verdict-solved = The word!
verdict-wrong-word = Not the word
verdict-unjudged = Hard to say
why-odds = Words that I know and that fitted: { $fitting }. With { $letter }: { $holding }.
why-no-words = No word that I know fitted, so this goes by how common the letter is.
why-best = No letter gave a better chance of winning.
why-better = I would have tried { $best }.
why-common = But { $letter } is a common letter, and worth a try.
why-topic = But it was likely among the words of this category.
why-clue = You had read the clue, which I cannot do.
why-finish = You finished without another miss, so you had seen the word.
why-shown = You asked to be shown this letter, so it is not judged.
why-word = Words that I know and that still fitted: { $n }.
back-to-game = Back to the game
evil-about = The game keeps changing its word to dodge your guesses, but never lies about the board. It can be beaten.
evil-card = The word keeps changing to dodge you. It can be beaten.
dodged = It dodged through: { $words }

## The daily word

calendar = Calendar
month-previous = Previous month
month-next = Next month
daily-streak = Daily streak: { $n }
daily-waits = Today's word is waiting
daily-number = No. { $n }
daily-next = Next word in { $hours } h { $minutes } min
day-played = Played
calendar-about = Choose a day to see its round, or to play one that you missed. That leaves your streak as it is.
todays-word = Today's word
daily-done = You have played today's word. There is a new one tomorrow.
mode-voyage = Voyage
mode-learn = Learn
learn-about = Meet new words, and spell them until they stay.
learn-due = { $n ->
        [one] { $n } word due today
       *[other] { $n } words due today
    }
learn-known = { $n ->
        [one] { $n } word known
       *[other] { $n } words known
    }
learn-these = { $n ->
        [1] Learn the word I struggled with
       *[other] Learn the { $n } words I struggled with
    }
learn-missed = Learn the missed words
learn-more = Learn more words
learn-progress = { $known } known · { $learning } learning · { $due } due
nothing-due = That is all for today. These words come back when they are due.
next-word = Next word
see-summary = See the summary
recap-found = { $n } of { $total } found
recap-spelled = { $n } of { $total } right first time
recap-again = Worth another look: { $words }
spell-it = Spell it
spell-check = Check
spell-pass = I don't know
spell-start = It starts with “{ $start }”.
spell-letters = { $n ->
        [one] { $n } letter.
       *[other] { $n } letters.
    }
spell-right = Right!
spell-right-is = Right! It is spelled: { $word }
spell-wrong-is = Not yet. It is spelled: { $word }
spell-yours = You wrote
spell-correct = It is spelled
spell-again = This word will come again in a moment.
new-word = A new word
find-it = Hide it, and find it
spell-nearly = Nearly!
spell-nearly-is = Nearly! It is spelled: { $word }
spell-capital = It needs a capital letter.
spell-umlaut = Write ä, ö, ü and ß as one letter each.
spell-article = The article is “{ $article }”.
spell-with-article = Put its article in front: type it, or press its button.
spell-other-word = “{ $word }” fits too, but another word is meant. Try again.
spell-unspoken = With no sound, here is every other letter: { $letters }
spell-overrule = Just a typo
spell-overrule-about = Count it as right
key-shift-name = Capital letter
learn-next-due = { $days ->
            [1] Due tomorrow
           *[other] Due in { $days } days
        }: { $n }
school-lists = School lists
school-lists-about = England’s statutory spelling words, and weekly lists by pattern, each word with a sentence. Choose one to add it to your lists.
slip-wrong = { $right }, not { $typed }
slip-extra = one { $typed } too many
slip-missing = { $right } is missing
well-done = Well done!
here-it-is = Here it is
meaning-is = It means “{ $meaning }”
picture-clue = A picture of the word
picture-words = Picture words
hear-it = Hear it
voice-install = Install espeak-ng to hear it
voice-missing = This computer has no voice. Install the package espeak-ng to hear words.
voice-failed = The word could not be spoken. Check that the system has a voice for its language.
first-words = First words
first-words-card = Pictures and a voice, for a child who is learning to read.
childs-name = What is the child's name?
first-words-about = A place of your child’s own: a path of picture words to build, with a voice and a sticker for each. The lock in its corner is your way out.
stop-n = Stop { $n }
stop-done = Stop { $n }, done
earlier-stops = Earlier stops
later-stops = Later stops
to-the-path = Back to the path
to-the-next-stop = On to the next stop
sticker-book = Sticker book
page-back = Page before
page-on = Next page
child-choices = Choose from { $letters }
grown-ups = For grown-ups
gate-about = Type these numbers as digits
gate-digits = one two three four five six seven eight nine
child-progress = Stops: { $done } of { $total } · Stickers: { $stickers }
child-nothing-hard = No word is hard just now.
child-hard-words = Hard words: { $words }
child-hard-letters = Hard letters: { $letters }
go-on-as = Go on as { $name }
leave-first-words = Give { $name } the whole game
always-picture = Always show the picture
always-clue = Always show the clue
speak-words = Speak the word
letter-case = Letters on the tiles
case-upper = CAPITALS
case-lower = small
case-true = As written
meanings-in = Meanings in
meanings-follow = My language
voyage-about = Guess ten words on one bunch of balloons. Each miss pops one.
land-meadows = The meadows
land-coast = The coast
land-mountains = The mountains
land-desert = The desert
land-night = The night forest
word-of = Word { $n } of { $total }
step-of = Step { $n } of { $total }
balloons-left = { $n ->
        [one] { $n } balloon left
       *[other] { $n } balloons left
    }
balloons-unit = { $n ->
        [one] balloon
       *[other] balloons
    }
clues-left = Clue ({ $n } left)
no-clues-left = You have no clues left on this flight.
flight-prize = { $n ->
        [one] { $n } letter
       *[other] { $n } letters
    } still hidden: guess the word now for { $points } more points
flight-score = Score { $n }
flight-best = Best { $n }
flight-new-best = A new best!
flight-points = +{ $n } points
flight-earned = { $n ->
        [one] +{ $n } balloon
       *[other] +{ $n } balloons
    }
flight-spare = Balloons and clues to spare: +{ $n }
flight-arrived = You made it!
flight-landed = A soft landing: { $n } of { $total }
leg-won = Solved!
leg-clued = a clue
leg-called = guessed whole
fly-on = Fly on
fly-again = Fly again
see-flight = See the flight
give-up-flight = You will see the word, and the flight will end here.
mode-daily-voyage = Today’s Voyage
which-way = Which way?
reward = Reward
reward-clue = One more clue
category-hidden = Surprise category
dragon = The dragon
dragon-about = The dragon changes its word to dodge you.
basket = The basket
basket-about = The basket holds three keepsakes. A fourth takes the place of the oldest.
height = Height
height-n = Height { $n }
height-about = Getting past the dragon opens the next of five heights. A flight that you have begun keeps its height.
height-opened = Height { $n } is open!
best-by-height = Best by height: { $scores }
twist-none = The quiet forest
twist-none-about = An ordinary word.
twist-fog = Into the fog
twist-fog-about = The category is hidden.
twist-volcano = Over the volcano
twist-volcano-about = A wrong vowel pops two balloons.
twist-thorns = Through the thorns
twist-thorns-about = The first miss pops two balloons.
twist-storm = Into the storm
twist-storm-about = A miss straight after a miss pops two balloons.
twist-bridge = The toll bridge
twist-bridge-about = Even a right vowel costs a balloon.
twist-ice = Over thin ice
twist-ice-about = From the third miss on, each pops two balloons.
twist-cave = The dark cave
twist-cave-about = No clue, and no keepsake shows a letter.
twist-ruins = The old ruins
twist-ruins-about = A rare word.
twist-headwind = Against the wind
twist-headwind-about = The wind takes a balloon at the start.
keep-replaces = { $new } (replaces: { $old })
keep-spyglass = Spyglass
keep-spyglass-about = see the last letter
keep-umbrella = Umbrella
keep-umbrella-about = each word’s first miss is free
keep-honey = Honey
keep-honey-about = +1 balloon after every word
keep-feather = Feather
keep-feather-about = wrong vowels are free
keep-clover = Clover
keep-clover-about = +2 balloons for a word with one miss or none
balloons-of = { $n } of { $most } balloons
dragon-lair = Straight ahead
keep-flag = Flag
keep-flag-about = +2 balloons after a risky way
keep-compass = Compass
keep-compass-about = see the first letter
keep-trumpet = Trumpet
keep-trumpet-about = +2 balloons for guessing a word with 3 or more letters hidden
keep-lantern = Lantern
keep-lantern-about = see the rarest letter on a risky way
keep-shield = Shield
keep-shield-about = a risky way does no harm, and gives +1 balloon
keep-net = Net
keep-net-about = +4 balloons, and room for them
keep-fiddle = Fiddle
keep-fiddle-about = the dragon shows its first and last letters

## Playing together

teams-about = Two to eight players or teams share a word from any category or list. A hit keeps the turn and a miss passes it. Each blank filled scores a point, and finishing the word { $bonus } more.
teams-card = Two to eight teams share a word. Made for the big screen.
own-word-card = Type a secret word for a friend, or for the computer.
friend-about = Type a secret word or phrase for a friend to guess, then swap. If your friend finds it, they get a point. If not, you do.
computer-about = Type a secret word and watch the computer hunt for it, one letter at a time, giving its reasons.
who-guesses = Who guesses?
a-friend = A friend guesses
the-computer = The computer guesses
player-n = Player { $n }
team-n = Team { $n }
computer = Computer
names = Who is playing?
names-about = Choose with the arrows, then press Enter.
playing-as = Playing as { $name }
name-n = Name { $n }
add-team = Add a team
remove-named = Remove { $name }
words = Words
rounds = Rounds
whole-list = Whole list
turn-timer = Turn timer
replaces-match = Starting will end the match that is under way.
secret-from = { $name }, type a secret word
secret-word = Word or phrase
secret-clue = Clue (optional)
turn-of = { $name } to guess
found-by = { $name } got it!
not-found = Not this time
stumped = You stumped it!
stumped-times = { $n ->
        [1] Beat the computer once
       *[other] Beat the computer { $n } times
    }
time-up = Time is up, so the turn passes.
time-short = { $n ->
    [one] { $n } second left.
   *[other] { $n } seconds left.
    }
points = { $n ->
    [one] { $n } point
    *[other] { $n } points
    }
pause = Pause
paused-about = Paused. Resume to go on guessing.
resume = Resume
take-back = Take back
taken-back = { $letter } was taken back.
end-match = End match
next-round = Next round
see-standings = See the standings
winner = First place: { $name }!
tie = A tie: { $names }
missed-words = Words missed: { $words }
no-missed-words = No word was missed.
scores = Scores
point-more = One point more: { $name }
point-less = One point less: { $name }
draw-teams = Draw teams from the class
matches = Matches
rounds-played = { $n ->
    [one] { $n } round
   *[other] { $n } rounds
    }
secret-misspelt = Is that spelled right? Show it to check.
start-anyway = Start anyway
mode-challenge = Challenge
second-try = second try
challenge-friend = Challenge a friend
challenge-message = { $n ->
            [1] Can you find my word?
           *[other] Can you find my { $n } words?
        } Paste this message into Wordveil.
reply-message = I played your challenge. Paste this message into Wordveil to see how it went.
challenge-no-code = There is no challenge in that text. Its code starts with WV.
challenge-damaged = This challenge’s code is damaged or cut short. Copy the whole message again.
challenge-newer = This challenge is from a newer Wordveil. Update the game to play it.
challenge-too-many = A challenge has at most { $most } words.
compose-open = Send words to a friend
compose-about = Type up to { $most } words. You get a message to send in any chat, and your friend pastes it into Wordveil.
compose-name = Your name (optional)
word-n = Word { $n }
copy-challenge = Copy the message
copy-reply = Copy a reply
rematch = Rematch
duel-you = You
duel-friend = Your friend
duel-friend-wins = Your friend wins
duel-tie = A tie!
duel-solved = { $n } of { $total } solved
duel-miss = no { $guess }
class = Class
teacher = Teacher
nobody = Nobody
pupils = Pupils
edit-pupil = Rename or delete
add-class = Add a class
register-about = Paste the register, one pupil a line. Only the names are kept.
register-add = { $n ->
    [0] Add
    [one] Add { $n } pupil
   *[other] Add { $n } pupils
    }
notice-pupils-added = { $n ->
    [0] Everyone there has a profile already.
    [one] Added { $n } pupil.
   *[other] Added { $n } pupils.
    }
switch-player = { $name }. Switch player
next-player = Next player
asking = Ask who is playing
asking-start = At the start
asking-set = After each turn too
set-work = Set work
add-pupils = Add pupils
register-existing = The other profiles are my class
new-group = New group
no-group = In no group
group-about = Name the group, and tick its pupils. Each pupil is in one group at most.
group-delete = Delete the group
signing-in = Signing in
had-turn = Has had a turn today
secret-picture = Secret picture
secret-pictures = star, moon, tree, fish, apple, car, key, house, umbrella
secret-ask = { $name }, which is your picture?
secret-forgot = Ask the teacher
secret-new = Choose another
problem-wrong-secret = That is not your picture.
problem-wait = Too many wrong tries. The next is in { $n } s.
problem-pupil-gone = That pupil is no longer in the class.
slips = Sign-in slips
print-slips = Print the slips
slips-about = Each pupil signs in with a secret picture, and needs a slip that shows it. You can print them again, or switch this off, under Pupils.
print-slips-how = Cut them apart, and give each pupil their own.
print-slip = This is your secret picture for Wordveil. Do not show it.
new-year = A new year
new-year-about = The pupils are put away with all their results, to be opened or erased later. Your lists stay, and new pupils start afresh.
year-put-away = Put the class away
year-name = Class until { $date }
year-open-warning = The class that you have now is put away in its place. You can change back at any time.
results = Results
save-work = Save a work file
save-results = Save my results
type-your-name = Type your name, as your teacher knows it.
bring-in = Bring in results
bring-in-about = Pupils' results files, or other computers' backups. You can also drop them on the window.
type-folder = A folder brings in all that it holds.
results-came = Results came from: { $names }.
results-again = Nothing new from: { $names }.
whose-results = Whose results?
stranger-ask = The class has no “{ $name }”. Whose are the results in { $file }?
choose-pupil = Choose a pupil
stranger-is = They are this pupil's
stranger-new = Add a new pupil
parcel-foreign = It is not a Wordveil backup, work file or results file.
parcel-newer = It is from a newer Wordveil. Update the game to open it.
parcel-limits = A work or results file holds at most { $words } words, { $tries } tries and { $megabytes } MB.
parcel-not-work = It holds a pupil's results, and no work.
parcel-not-results = It holds the work, and nobody's results.
problem-no-work = This player has no work. Open a work file first.
problem-no-results = There are no results yet: no word of the work has been tried.
problem-several-pupils = These results have different names, so they cannot all be one pupil's.
work-how = Kind of work
work-learn-about = Pupils meet the words five at a time and spell them. The words come back on later days.
work-play-about = Pupils guess each word once, under these rules.
work-test-about = Each word is dictated once. There is one try, and no correction until the end.
work-has = has { $name }
work-replace-ask = These pupils have other work. Replace it?
work-replace = Replace their work
work-only-others = Only the others ({ $n })
work-change = Change who has it
work-finished-by = Finished
work-again = { $n } to spell again
no-work = No work
step-pupils = Add your pupils to begin.
step-list = Add this week's words as a list. Then come back here to set it.
step-work = Set a list to be learned, played or tested. Here you will see how far each pupil is.
work-give = { $n ->
    [one] Give it to { $n } pupil
   *[other] Give it to { $n } pupils
    }
work-take-back = Give it to nobody
notice-work-set = { $n ->
    [one] { $n } pupil now opens
   *[other] { $n } pupils now open
    } on “{ $name }”.
notice-work-ended = “{ $name }” is nobody's work now.
work-progress = { $n } of { $total } done
work-all-done = all done
work-finished = You have finished “{ $name }”!
work-go-on = Go on with “{ $name }”
work-more = Go on
work-stop = Stop for now
class-report = Class report
class-empty = There is no list to report on.
class-played = Have played
class-teach = Teach again
class-slips = { $word } (spelled { $slips })
class-idle = Not started
class-everyone = Everyone
class-known = Known
hardest-first = Hardest words first
state-known = known
state-learning = learning
state-missed = missed
state-untried = not tried
span = Days
span-always = All days
span-today = Today
span-this-week = This week
span-last-week = Last week
span-days = The last { $n } days
try-spelled = Right: “{ $typed }”
try-misspelled = Wrong: “{ $typed }”
try-passed = Asked to be shown
try-helped = with help
test = Test
tests = Tests
spelling = Spelling
spelling-test = Spelling test
take-test = Take a test
test-hand-in = That is my answer
test-unspoken = This computer cannot say the word.
paper-test = Test on paper
on-paper = on paper
mark = Mark
marks = Marks
marks-by-week = Words right, week by week
marks-empty-about = Set a list as a test, or enter the marks of a test on paper.
term = Term
in-all = In all
no-tests = No test has been finished yet.
still-wrong = Words still wrong
none-wrong = None just now.
still-wrong-for = { $word }: { $n ->
        [one] { $n } pupil
       *[other] { $n } pupils
    }
pupil = Pupil
back-to-class = Back to the class
paper-marks = Enter marks from paper
paper-marks-about = Click the words that were missed.
paper-next = Save, and next pupil
paper-absent = Did not take it
paper-has = Already has { $mark } from { $date }.
paper-correct = Correct that mark
try-paper-right = Right, on paper
try-paper-wrong = Wrong, on paper
pin = Teacher's PIN
pin-needed = Without a PIN, any pupil could open the teacher's profile.
pin-change = Change
pin-remove = Remove
pin-lock = Lock now
pin-unlock = Unlock
pin-ask = Only the teacher can do that.
pin-new-about = Choose 4 to 12 digits. If you forget them, this command removes the PIN: wordveil profiles reset-pin
pin-again = Type it again
pin-differs = The two are not the same.
pin-is-off = There is no PIN now.
problem-bad-pin = A PIN has 4 to 12 digits.
problem-wrong-pin = That is not the PIN.
problem-word-is-asked = Finish your word first: this could give it away.
back-to-word = Back to the word
problem-name-twice = “{ $name }” is there twice. Add an initial to tell them apart.
problem-too-many-profiles = That would be more than { $most } profiles.
problem-too-many-to-print = A list of more than { $most } words is not printed.
notice-no-font = It is saved, but no font on this computer has { $symbol }, so a box stands in its place.
print = Print
save-pdf = Save as PDF
paper = Paper
sheet = Sheet
sheet-practice-short = Practice sheet
sheet-practice = Look, cover, write, check
sheet-wordsearch = Word search
sheet-list-about = The words with their clues.
sheet-practice-about = Look, cover, write and check, three times for each word.
sheet-wordsearch-about = Up to 20 words a puzzle. The key is on a page of its own.
sheet-report-about = The whole table, with the words to teach again.
sheet-test = Test sheet
sheet-script = Teacher's script
sheet-test-about = Numbered lines for the pupil, with no words.
sheet-script-about = The numbered words with their sentences, to read out.
sheet-page-about = The tests and the words still wrong. It names no other pupil.
print-script-how = Say the number and the word, then the sentence, then the word again.
print-date = Date
print-look = Look
print-try = Try { $n }
print-practice-how = Look at the word and say it. Cover it, and write it. Then check it, and tick the box if it is right.
print-search-how = The words run across, down, or slanting down to the right.
print-key = Key to the word search
print-left-out = These fit in no grid: { $words }
copy-list = Copy as text
copy-list-about = To send it in a message. Pasted into Lists on another computer, it comes back whole.
export-list-about = Or save it as a file, which Wordveil opens.
format-text = Text

## Lists

lists-title = Your lists
lists-about = Paste words here with { $paste }, or drop a file on the window.
lists-formats = Text, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON and KHangMan files all work, with or without clues.
find-list = Find a list
newer = Newer
older = Older
lists-shown = { $first }–{ $last } of { $total }
new-list = Type or paste a list
open-file = Open a file
list-default-name = My words
list-deleted = Deleted “{ $name }”.
list-namesake = You have a list called “{ $name }”. Updating it keeps what has been learned.
list-update = Update that list
list-keep-both = Keep both
unsaved-list = Here is the list that you were typing. It is not saved yet.
word-count = { $n ->
        [one] { $n } word
       *[other] { $n } words
    }
name-count = Names: { $n }
skipped-count = { $n } left out
word = Word
to-check = { $n } to check
row-drop = Leave out
row-dropped = Left out.
row-in-class = Already in the class.
row-duplicate = The list has that word already.
row-last-word = A list needs at least one word.
read-as = Read as { $encoding }
read-as-menu = Read as
words-and-clues = Words and clues
paste-here =
    Paste or type one word per line.
    Add a clue after a dash if you like:
    otter - It swims on its back
too-long-to-edit = This list is too long to edit here. Export it, edit the file and open that.
preview-empty = What is read will appear here.
reading = Reading…
automatic = Automatic
separator = Separator
separator-tab = Tab
separator-space = Space
separator-spaces = Several spaces
separator-first-space = First space
separator-comma = Comma
separator-semicolon = Semicolon
separator-colon = Colon
separator-dash = Dash
encoding = Encoding
save-and-play = Save and play
ask-encoding = The file does not say how its letters are stored. Which of these is spelled right?
ask-separator = Is line { $line } one answer, or does it have parts?
ask-header = Is line { $line } a heading, or one of the words?
ask-word-column = Which column has the words to guess?
ask-clue-column = Which column has the clues?
ask-columns = Are the other columns clues, or more words?
ask-sheets = Which sheets have the words?
ask-language = The words are in two languages. Which is the list's?
ask-irregular = Many rows do not fit one pattern. Is one of these right?
ask-names = Which of these are the pupils' names?
choice-whole-lines = Each line is one answer
choice-heading = A heading
choice-entry = One of the words
choice-words = Words in column { $n }
choice-clues = Clues in column { $n }
choice-no-clues = No clues
choice-all = They are all words
column-n = Column { $n }
use-more-words = More words
use-also = Also right
use-surname = Surname
use-none = Not used
sheet-n = Part { $n }
sheet-on = Use this sheet
sheet-off = Leave this sheet out
skip-line = Skipped line { $line }, “{ $text }”: { $reason }
skip-title = It looks like a title.
skip-header = It names the columns.
skip-task = It looks like an instruction.
skip-letter = It looks like part of a letter or a mail.
skip-remark = It is not like the other rows.
skip-sheet = Its sheet is switched off.
skip-no-name = It does not look like a name.
skip-duplicate = It is a duplicate of an earlier word.
warning-line = Check line { $line }, “{ $text }”: { $reason }
concern-mark = The mark “{ $mark }” may be a stray one.
concern-bracket = A bracket has no partner.
concern-clue-cut = The clue seems to be cut short.
concern-misspelt = Did you mean “{ $word }”?
concern-true-or-false = The spreadsheet made this a true or false value.
import-not-found = The file was not found.
import-unreadable = The file cannot be read ({ $words }).
import-empty = The file is empty.
import-binary = This is a binary file, not a word list.
import-unsupported = { $format } files cannot be read. Paste the words, or save them as text, CSV, docx or xlsx.
import-locked = The file has a password. Save a copy without one.
import-cut-off = The file is cut off or damaged.
import-malformed = The file is malformed at line { $line }.
import-too-large = The file is over the limit of { $megabytes } MB.
import-too-large-unpacked = Unpacked, the file is over the limit of { $megabytes } MB.
import-too-much-text = The words and clues are over the limit of { $megabytes } MB.
import-too-many-rows = The file is over the limit of { $most } rows.
import-too-many-cells = The file is over the limit of { $most } cells.
import-too-many = The list is over the limit of { $most } entries.
import-no-column = There is no column { $column }.
import-no-sheet = There is no sheet { $n }.
import-no-words = No line has a word that can be played. { $example }
import-cancelled = The import was cancelled.

## The record

overview = Overview
history = History
album = Album
album-empty = Every word that you solve goes in here. Find ten of one kind for your first medal.
album-total = Words found: { $n } · Stars: { $stars } · Medals: { $medals }
album-finished = { $name }: all found!
goal-medal = { $name }: { $n } of { $total } for a medal
goal-crown = { $name }: { $n } of { $total } for the crown
medal-bronze = A bronze medal!
medal-silver = A silver medal!
medal-gold = A gold medal!
medal-crown = The crown!
album-new = New in your album
album-has = In your album
album-collect = Find the missing words
album-missing = Still to find: { $n }
album-blank = A word to find
all-rules = All rules
all-languages = All languages
record-empty = No rounds yet.
record-empty-about = Finish a round, and your wins, streaks and charts will be here.
record-empty-filtered = No round matches these filters.
play-a-round = Play a round
# Each stands under a large number.
figure-streak = Streak
figure-daily = Days in a row
figure-best-score = Best score
figure-learned = Words practised
figure-wins = Wins
figure-of-played = of { $n } played · { $rate }%
figure-days = { $n ->
        [one] { $n } day played
       *[other] { $n } days played
    }
figures-about = The wins leave out Gentle rounds, chosen words, earlier days' words from the calendar and the other modes. History has every round.
chart-misses = Misses in rounds won
chart-categories = Wins by category
won-of = { $won } of { $played }
wins-of = Won { $won } of { $played }
recent-rounds = Recent rounds
export-history = Export the history
export-history-about = CSV opens in a spreadsheet. JSON is for other programs.

## Settings

appearance = Appearance
interface-language = Interface language
follow-system = System
theme = Theme
theme-light = Light
theme-dark = Dark
high-contrast = High contrast
text-size = Text size
scenery = Scene
picture-balloons = Balloons
picture-gallows = Gallows
picture-none = None
keyboard-order = Keyboard order
alphabetical = A–Z
reduced-motion = Reduced motion
sound = Sound
volume = Volume
sound-is-off = Sound is off.
sound-is-on = Sound is on.
full-screen = Full screen
profile = Profile
list = List
profiles = Profiles
profiles-about = Each profile has its own record, settings and open round. Lists are shared.
add-profile = Add a profile
delete-profile = Delete profile
delete-profile-warning = This moves “{ $name }” to the bin, with all its rounds and settings. You can bring it back for { $days } days.
bin = Bin
bin-about = What you delete waits here for { $days } days.
bin-empty = The bin is empty.
bin-days-left = { $n ->
        [one] { $n } day left
       *[other] { $n } days left
    }
bring-back = Bring back
erase = Erase for good
erase-warning = This erases “{ $name }”, also from every backup in the data folder. It cannot be undone.
erase-keeps-rounds = Words that were played stay in their players' history, without their clues.
delete-damaged = Delete the damaged files
notice-not-cleaned = What you erased may still be in these damaged files, which cannot be cleaned: { $paths }
notice-damaged-deleted = Damaged files deleted: { $n }.
your-data = Your data
data-about = Every move is saved on this computer, with a backup each day, in { $path }
back-up = Back up
restore = Restore
restore-warning = This replaces every profile, round and list with those in { $path }. A copy of the present data is kept.
merge = Merge a backup
unhide-words = { $n ->
        [one] Bring back { $n } hidden word
       *[other] Bring back { $n } hidden words
    }
type-path = This system has no file chooser, so type or paste the file's path.
path = Path
file-exists = A file with this name already exists.
credits = Wordveil { $version }. Clues, levels and translations are by an AI model. Pictures: Twemoji, by Twitter and contributors (CC BY 4.0). Font: Noto Sans. The coach's English word list: SCOWL.

## Help

help = How to play
help-aim = Type or click a letter. If the word has it, its tiles turn over.
help-letter = E
help-countdown = Every guess moves the sun down a mark. Find the letters to get the bear home before it sets.
countdown-about = Countdown: you get two guesses for each letter of the word, and every guess costs one, hit or miss.
lives-about = Lives: only a miss costs a life.
gentle-about = Gentle: you cannot lose. Misses are only counted, and your win rate and streak stay as they are.
help-word = Know it already? Guess the whole word. A win without help and with few misses earns three stars.
shortcuts = Shortcuts
key-control = Ctrl
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-move = To the next button
key-repeat = Speak the board again
key-walk = Along the word or the keys
key-arrows = Arrows
key-mute = Sound on or off
key-larger = Larger text
key-smaller = Smaller text

## Problems and news

word-no-letters = There are no letters to guess.
word-too-long = An answer can have at most { $most } characters.
word-right-to-left = Scripts written from right to left are not supported.
word-syllabic = Scripts whose letters combine into syllables are not supported.
word-symbol = An answer cannot contain the character { $symbol }.
# Each cause follows one of the three sentences after them.
cause-no-folder = There is no data folder. Name one with --data-dir.
cause-full = The disk is full.
cause-read-only = The folder is read-only or cannot be opened.
cause-busy = Another program has locked the database.
cause-newer = The data is from a newer version of Wordveil and is left untouched. Update the game to use it.
cause-damaged = The file is damaged.
cause-illegal-round = It holds a round that the rules do not allow.
cause-foreign = The file is not a Wordveil database or backup.
cause-in-the-way = It would overwrite a file that is not an earlier backup.
cause-over-backup = It would overwrite a backup or another database.
cause-other = The system says: { $words }.
not-saving = Wordveil is not saving. { $cause } You can go on playing.
problem-storage = The saved data cannot be used. { $cause }
problem-file = { $path } cannot be used. { $cause }
saving-again = Wordveil is saving again.
notice-not-saved = That is not saved yet. It is lost if you close Wordveil before it can save again.
closing = Some changes are not saved
closing-about = If you close now, they are lost. A backup on another disk keeps them, to merge later.
closing-pupil = Ask your teacher before you close.
closing-backup = Save a backup elsewhere
closing-anyway = Close anyway
notice-rescued = Saved { $path }. Merge it once Wordveil can save again.
problem-unknown-pack = There is no pack or list “{ $id }”. See: wordveil packs list
problem-list-gone = That list has been deleted.
problem-other-format = Wordveil does not write this as a .{ $ending } file. Choose another ending, such as .csv or .json.
problem-builtin-pack = “{ $id }” is built in and cannot be removed.
problem-no-builtin-words = There are no built-in words in { $language }. Use --word, or import a list and use --pack.
problem-no-words-left = Every word here is hidden. Choose another category, or bring the words back in Settings.
problem-no-words-fit = No word here has that level and length. Choose another level, length or category.
problem-unwinnable = Evil mode has no round that can be won under these rules. Choose more lives.
problem-job-failed = Something went wrong inside Wordveil ({ $words }). Your saved data is not affected.
problem-daily-elsewhere = Today's word is open in another copy of Wordveil. Finish it there.
problem-bad-name = A name needs 1 to { $most } characters, and no control characters.
problem-name-taken = The name “{ $name }” is taken.
problem-last-profile = The only profile cannot be deleted.
recovered-damaged = The database was damaged, and has been set aside as { $path }.
recovered-missing = The database was missing.
recovered-whole = It was rebuilt from its second copy, and nothing was lost.
recovered-backup = It had no usable second copy, so what could still be read was added to the backup { $path }.
recovered-no-backup = It had no usable second copy, so it was rebuilt from what could still be read.
recovered-not = Recent rounds, lists, profiles and settings may be missing.
recovered-rounds = { $n ->
        [0] No rounds came back.
        [one] { $n } round came back.
       *[other] { $n } rounds came back.
    }
notice-backup-failed = Today's backup could not be made. { $cause }
notice-settings-reset = A setting could not be read, so its default is in use.
notice-match-lost = The match could not be read. Its finished rounds are in the history.
notice-restored = The backup is restored. What it replaced is kept in { $path }
notice-joined = Another copy of your data had things that this one lacked, so the two are now joined.
notice-merged = The backup is merged.
notice-nothing-new = The backup has no round, list or profile that is not here already.
gained-rounds = Rounds added: { $n }.
gained-lists = Lists added or updated: { $n }.
gained-profiles = Profiles added: { $n }.
gained-twice = A list was edited on both sides, so the other version is kept as “{ $name }”.
notice-wrote = Saved { $path }
notice-both-kept = That list was changed in another window meanwhile, so both are kept. Yours is “{ $name }”.
no-window = Wordveil cannot open a window: { $cause }. { $advice } You can play in a terminal with: wordveil play
no-window-display = It needs a display: start it from a desktop session, or install one (on Debian or Ubuntu, the package xorg or weston).
no-window-driver = Wordveil cannot open its window, because it needs OpenGL 2.0 or later. Update the graphics driver, or play at the computer itself: a remote desktop may have only an older OpenGL. You can play in a terminal with: wordveil play
no-window-library = Install the missing library (on Debian or Ubuntu: apt install { $packages }).

## The terminal

terminal-help = Type one letter per line, or /word and the whole word, /clue, /hint, /letter, /hear or /giveup.
terminal-test-help = Type each word, or /hear or /giveup.
terminal-spell = Word:
terminal-prompt = Letter:
terminal-one-letter = Type one letter at a time. To guess the whole word, put /word before it.
terminal-won = You win! The word was: { $word }
terminal-lost = Game over. The word was: { $word }
# The letters are the initials of the messages yes and no.
terminal-again = Play again? [y/n]
terminal-rescue = Name a file on another disk to keep them in, or press Enter to lose them:
pattern-mixed-masks = Malformed pattern: it hides letters with both * and _.
pattern-not-a-letter = The missed letters include “{ $symbol }”, which is not a letter.
pattern-contradiction = { $letter } is both in the pattern and missed.
pattern-complete = Malformed pattern: it hides no letter. Write * for each hidden one, as in *a***.
pattern-over = That round is over: no guesses are left.
solve-malformed = { $n ->
        [one] { $n } line was malformed.
       *[other] { $n } lines were malformed.
    }
cli-figures =
    Played: { $played }
    Won: { $won } ({ $rate }%)
    Lost: { $lost }
    Streak: { $streak }
    Best streak: { $best }
cli-new-profile = There is no profile named “{ $name }” yet.
cli-bin-unknown = The bin has nothing with the id “{ $id }”. See: wordveil bin list
cli-imported = Imported { $n ->
        [one] { $n } word
       *[other] { $n } words
    } as “{ $name }”. To play them: wordveil --pack { $id }
cli-settle = { $question } Nothing was imported. Add one of these:
cli-sheet-off = Left out sheet { $n }, “{ $name }”. --worksheet chooses the sheets.
cli-column-unused = Column { $n }, “{ $name }”, is not used.
cli-namesake = Another list is called “{ $name }”. To update that one and keep its progress, add: --replace { $id }
cli-one-of = use one of { $values }
cli-lives-range = use a number from 1 to { $most }
cli-lives-need-lives = --lives goes with --rules lives only.
cli-options-after-command = Round options go after the command, as in: wordveil play --rules lives

## Command-line help

cli-about = A word-guessing game. With no command, it opens its window
cli-data-dir = Keep the saved data in this folder (or set WORDVEIL_DATA_DIR)
cli-profile = Use this profile; playing makes it if it is new
cli-rules = The rules to play by
cli-lives = Play with this many lives, from 1 to 20
cli-lang = The language of the words, such as en, de or ru
cli-pack = Deal from this category or list
cli-word = Play this one word or phrase
cli-seed = The same seed and the same history deal the same words
cli-daily = Play today's word
cli-voyage = Fly the Voyage: ten words on one bunch of balloons
cli-play-challenge = Play the challenge whose code this text holds
cli-challenge = Print a code with which a friend can play these words
cli-learn = Learn the words: meet them, spell them, and review them on later days
cli-level = How familiar the built-in words are
cli-play = Play in the terminal
cli-stats = Print wins, losses and streaks
cli-history = Print every finished round, oldest first
cli-backup = Write every profile, round and list to a file
cli-restore = Check a backup, then replace the saved data with it
cli-merge = Add what backups or pupils' results files have and the saved data lacks
cli-merge-pupil = The results are this pupil's, whatever name they have
cli-stranger = The class has no “{ $name }”, so { $path } was not merged. Merge it by itself with --pupil NAME.
cli-work = Send work to another computer, and results back
cli-work-export = Write a list as a work file
cli-work-import = Give the work in a file to the player
cli-work-results = Write the player's tries at their work to a results file
cli-work-taken = { $name } now has this work: { $work } ({ $id }). To do it: wordveil play
cli-test = Take a spelling test on the list: each word once, and a mark at the end
cli-report-pupil = One pupil's tests and the words still wrong, in place of a list
cli-packs = Work with the categories and your own lists
cli-packs-list = Print every category and list
cli-packs-show = Print the words and clues of one
cli-packs-import = Add a list from a file
cli-packs-export = Write a list to a .json, .csv, .txt or .pdf file
cli-file = A word list, a work file or a results file to open in the window
cli-no-such-file = “{ $name }” is neither a command nor a file to open by itself. See: wordveil --help
cli-profiles = Work with the players' profiles
cli-profiles-list = Print every profile
cli-profiles-add = Make a profile for each name
cli-profile-there = “{ $name }” has a profile already.
cli-reset-pin = Remove the teacher's PIN
cli-report = Print how each pupil got on with each word of a list
cli-report-pack = The list or category
cli-days = Only the last N days
cli-pdf = Write a PDF to this file
cli-sheet = What a PDF holds (default: list)
cli-paper = The paper of a PDF; without it, the country's usual one
cli-sheet-needs-pdf = --sheet and --paper go with a file whose name ends in .pdf.
cli-packs-remove = Delete one of your lists
cli-bin = Work with deleted lists and profiles
cli-bin-list = Print what is in the bin
cli-solve = Print the best next letter and how many words fit
cli-generate = Print the manual page or a shell's completions
cli-json = Print JSON
cli-csv = Print CSV
cli-name = The list's name
cli-word-column = The column of words, from 1
cli-clue-column = The column of clues, from 1, or 0 for none
cli-all-columns = Take every cell as a word
cli-header = Whether the first row names the columns
cli-separator = What splits a line: none, tab, comma, semicolon, dash, colon, space, or any text
cli-encoding = An encoding such as utf-8, utf-16le or windows-1252
cli-worksheet = Read only these sheets, from 1, with commas between
cli-replace = Update this list, and keep its progress
cli-from = Read the names from a class register
cli-name-columns = The columns of the first name and the surname, from 1, such as 2,1
cli-dry-run = Show what would be imported, and store nothing
cli-pattern = The word with * for each hidden letter; without it, one PATTERN [MISSED] per line is read from stdin
cli-missed = The letters that missed
cli-list = Reason from this file of one word per line
