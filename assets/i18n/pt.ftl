# Model-written; not proofread by a native speaker.

## Formats

thousands-mark = .
percent = { $n }%
seconds = { $n } s
labelled = { $label }: { $value }
quoted = “{ $text }”
date = { $day ->
        [1] 1º
       *[other] { $day }
    } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
month = { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }
weekdays = Seg Ter Qua Qui Sex Sáb Dom
months = jan. fev. mar. abr. maio jun. jul. ago. set. out. nov. dez.
short-date = { $day } { $month }
today-at = Hoje, { $time }
yesterday = Ontem

## Common words

yes = Sim
no = Não
on = Sim
off = Não
none = Nenhum
name = Nome
list-name = Nome
language = Idioma
play = Jogar
start = Começar
done = Pronto
save = Salvar
open = Abrir
close = Fechar
cancel = Cancelar
back = Voltar
edit = Editar
rename = Renomear
delete = Excluir
replace = Substituir
undo = Desfazer
export = Exportar
share = Compartilhar
copied = Copiado. Cole onde quiser.
dismiss = Fechar aviso
show = Mostrar
hide = Ocultar
more = Mais

## The top bar. The six tabs share one line in the smallest window: keep them short.

tab-play = Jogar
tab-daily = Do dia
tab-modes = Modos
tab-lists = Listas
tab-record = Progresso
tab-settings = Ajustes
screens = Telas
screen = Tela { $name }
current-screen = Tela atual
tally = Venceu { $won } de { $played } · Sequência { $streak }
tally-evil = Modo malvado: venceu { $won } de { $played }

## Choosing what to play

rules = Regras
rules-countdown = Por tentativas
rules-lives = Seis vidas
rules-n-lives = { $n ->
        [one] { $n } vida
       *[other] { $n } vidas
    }
rules-gentle = Tranquilo
lives = Vidas
category = Categoria
all-categories = Todas as categorias
what-to-play = O que jogar
level = Dificuldade
level-any = Qualquer nível
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
length = Tamanho
length-any = Qualquer tamanho
length-short = Até { $most } letras
length-medium = De { $least } a { $most } letras
length-long = { $least } letras ou mais
words-language = Idioma das palavras
choice-waits = Sua nova escolha vale a partir da próxima rodada.
today-waits = Você começou esta palavra em outro dia. Depois vem a de hoje.
learn-basics-first = Começa pelas primeiras 1.000 palavras para iniciantes.
suggest-lives = Em “Por tentativas” não dá para perder com respostas longas, então “Seis vidas” combina mais com esta lista.
mode-daily = Palavra do dia
mode-past = Palavra anterior
mode-chosen = Palavra escolhida
mode-evil = Modo malvado
mode-friend = Entre amigos
mode-teams = Equipes
mode-computer = Desafie o computador
mode-own-word = Sua própria palavra
all-modes = Todos os modos

## A round

round-n = Rodada { $n }
round-of = Rodada { $n } de { $total }
guesses-left = { $n ->
        [0] Não restam tentativas
        [one] Resta { $n } tentativa
       *[other] Restam { $n } tentativas
    }
lives-left = { $n ->
        [0] Não restam vidas
        [one] Resta { $n } vida
       *[other] Restam { $n } vidas
    }
guesses-unit = { $n ->
        [0] tentativas
        [one] tentativa
       *[other] tentativas
    }
lives-unit = { $n ->
        [0] vidas
        [one] vida
       *[other] vidas
    }
misses-unit = { $n ->
        [0] erros
        [one] erro
       *[other] erros
    }
pick-a-letter = Digite uma letra ou clique em uma.
tickle = Fazer cócegas no urso
tickled = O urso dá risada.
hit = Você revelou uma letra: { $letter } aparece { $n ->
        [1] uma vez
        [2] duas vezes
       *[other] { $n } vezes
    }.
turn-hit = Você revelou uma letra!
turn-miss = Não tem a letra { $letter }.
turn-repeated = Você já tentou a letra { $letter }.
turn-foreign = A letra { $letter } não está neste teclado ({ $language }). Mude o layout do seu teclado.
turn-not-a-letter = Isso não é uma letra.
guess-word = Chutar a palavra
word-prompt = Preencha as lacunas para chutar a palavra inteira.
word-ready = Pressione Enter para tentar. Uma palavra errada conta como erro.
word-submit = Tentar
word-erase = Apagar
word-miss = Não é { $word }.
word-repeated = Você já tentou { $word }.
word-length = A palavra tem { $n ->
        [one] { $n } letra
       *[other] { $n } letras
    }, não { $typed }.
word-has-miss = Não encaixa: você já sabe que não tem { $letter }.
word-contradicts = Não encaixa: a letra { $letter } não pode ficar nesse lugar.
show-clue = Dica
advice-name = Sugestão
advice = A melhor chance, sem garantia. { $reason }
show-letter = Mostrar letra
clue-about = Diz o que a palavra significa.
advice-about = Indica a letra mais provável. O treinador não vê a palavra, então pode errar.
letter-about = Revela uma letra que com certeza está na palavra.
aid-no-clue = Esta palavra não tem dica.
aid-no-advice = Este modo não dá sugestões.
aid-no-letter = Este modo não mostra letras.
aid-no-voice = Para ouvir uma palavra antes de resolvê-la, use “Aprender” ou ative “Falar a palavra” em Ajustes.
needs-word = Não há tentativas suficientes para todas as letras. Só dá para vencer chutando a palavra inteira.
give-up = Desistir
give-up-ask = Desistir desta rodada?
give-up-warning = Você verá a palavra e perderá a rodada.
you-win = Você venceu!
game-over = Fim de jogo
play-again = Jogar de novo
keep-playing = Continuar
hide-word = Não mostrar mais esta palavra
open-review = Como joguei?
star-solved = Resolvida
star-unaided = Sem ajuda
star-par = { $n ->
        [0] Sem erros
        [one] No máximo { $n } erro
       *[other] No máximo { $n } erros
    }
coach-misses = { $n ->
        [0] O computador não erra
        [one] O computador comete { $n } erro
       *[other] O computador comete { $n } erros
    }
star-beat = Melhor que o computador
coach-loses = O computador perde nesta
stars = { $n } de 3 estrelas
stars-about = Uma palavra vale uma estrela se você a resolver, outra se não usar ajuda e outra se não errar mais do que o computador erraria.
word-hidden = Palavra oculta. Desfazer
outcome-won = Vitória
outcome-won-helped = Vitória com ajuda
outcome-lost = Derrota
outcome-lost-helped = Derrota, com ajuda
outcome-stumped = Vitória: ele não achou
outcome-found = Derrota: ele achou
misses = { $misses ->
        [0] sem erros
        [one] { $misses } erro
       *[other] { $misses } erros
    }

## For screen readers

board = { $n ->
    [one] { $n } letra
   *[other] { $n } letras
    }
place-blank = { $n ->
    [1] lacuna
   *[other] { $n } lacunas
    }
place-space = espaço
place-hyphen = hífen
place-apostrophe = apóstrofo
board-stop = Painel
hit-at = { $letter } na posição { $places }.
key-hit = { $letter }, está na palavra
key-miss = { $letter }, não está na palavra
missed-letters = Erros: { $letters }
the-word-was = A palavra era { $word }
step-in-words = { $guess }. { $verdict }. Palavras possíveis: { $fitting }; com esta letra: { $holding }. Melhor letra: { $best }.
month-in-words = { $month }. Datas com vitória: { $won }. Datas com derrota: { $lost }.

## The coach

thinking = Pensando…
reason-words = { $fitting ->
        [1] Só uma das palavras que conheço se encaixa, e ela tem { $letter }.
       *[other] { $letter } está em { $holding } das { $fitting } palavras que conheço e que se encaixam.
    }
reason-statistics = Nenhuma palavra conhecida se encaixa, então vale a estatística: { $letter } é a letra mais comum entre as que restam.
computer-tries = Vou tentar { $letter }. { $reason }
computer-word = Só uma das palavras que conheço se encaixa, então vou tentar { $word }.
computer-examples = Por exemplo: { $words }.
computer-hit = A letra { $letter } aparece { $n ->
        [1] uma vez
        [2] duas vezes
       *[other] { $n } vezes
    }.
next-guess = Próxima letra
how-it-went = Como foi
skill = Habilidade { $n }
luck = Sorte { $n }
skill-and-luck-about = A habilidade mede, de 0 a 100, o quanto suas letras chegaram perto das melhores. A sorte compara seus acertos com o esperado: 50 é o normal.
column-guess = Letra
column-board = Painel
column-fitting = Possíveis
column-best = Melhor
column-verdict = Avaliação
places = { $n ->
        [0] um erro
        [one] { $n } posição
       *[other] { $n } posições
    }
verdict-best = A melhor
verdict-best-unlucky = A melhor, mas deu azar
verdict-good = Boa
verdict-good-unlucky = Boa, mas deu azar
verdict-lucky = Arriscada, deu sorte
verdict-known = Você sabia
verdict-fair = Valia a tentativa
verdict-shown = Mostrada
verdict-poor = Escolha ruim
verdict-wasted = Em nenhuma que conheço
verdict-solved = É a palavra!
verdict-wrong-word = Não é a palavra
verdict-unjudged = Difícil dizer
why-odds = Palavras que conheço e que se encaixavam: { $fitting }. Com { $letter }: { $holding }.
why-no-words = Nenhuma palavra que conheço se encaixava, então vale a frequência da letra.
why-best = Nenhuma letra dava mais chance de vencer.
why-better = Eu teria tentado { $best }.
why-common = Mas { $letter } é uma letra comum e valia a tentativa.
why-topic = Mas era provável entre as palavras desta categoria.
why-clue = Você tinha lido a dica, o que eu não posso fazer.
why-finish = Você terminou sem outro erro, então já tinha reconhecido a palavra.
why-shown = Você pediu para ver esta letra, então ela não é avaliada.
why-word = Palavras que conheço e que ainda se encaixavam: { $n }.
back-to-game = Voltar ao jogo
evil-about = O jogo fica trocando de palavra para fugir das suas letras, mas nunca mente sobre o painel. Dá para vencer.
evil-card = A palavra muda para fugir de você. Dá para vencer.
dodged = Ele escapou passando por: { $words }

## The daily word

calendar = Calendário
month-previous = Mês anterior
month-next = Próximo mês
daily-streak = Sequência diária: { $n }
daily-waits = A palavra de hoje espera por você
daily-number = Nº { $n }
daily-next = Próxima palavra em { $hours } h { $minutes } min
day-played = Jogada
calendar-about = Escolha um dia para ver a rodada ou jogar uma que você pulou. Sua sequência não muda.
todays-word = Palavra de hoje
daily-done = Você já jogou a palavra de hoje. Amanhã tem outra.
mode-voyage = Viagem
mode-learn = Aprender
learn-about = Conheça palavras novas e escreva-as até fixar.
learn-due = { $n ->
        [0] { $n } palavras para hoje
        [one] { $n } palavra para hoje
       *[other] { $n } palavras para hoje
    }
learn-known = { $n ->
        [0] { $n } palavras aprendidas
        [one] { $n } palavra aprendida
       *[other] { $n } palavras aprendidas
    }
learn-these = { $n ->
        [1] Aprender a palavra difícil
       *[other] Aprender as { $n } palavras difíceis
    }
learn-missed = Aprender as que errei
learn-more = Aprender mais palavras
learn-progress = Aprendidas: { $known } · Aprendendo: { $learning } · Para hoje: { $due }
nothing-due = Por hoje é só. Estas palavras voltam na hora de revisar.
next-word = Próxima palavra
see-summary = Ver o resumo
recap-found = Descobertas: { $n } de { $total }
recap-spelled = De primeira: { $n } de { $total }
recap-again = Para revisar: { $words }
spell-it = Escreva a palavra
spell-check = Conferir
spell-pass = Não sei
spell-start = Começa com “{ $start }”.
spell-letters = { $n ->
        [one] { $n } letra.
       *[other] { $n } letras.
    }
spell-right = Certo!
spell-right-is = Certo! É assim que se escreve: { $word }
spell-wrong-is = Ainda não. É assim que se escreve: { $word }
spell-yours = Você escreveu
spell-correct = O certo é
spell-again = Esta palavra volta daqui a pouco.
new-word = Uma palavra nova
find-it = Esconder e achar
spell-nearly = Quase!
spell-nearly-is = Quase! É assim que se escreve: { $word }
spell-capital = Leva letra maiúscula.
spell-umlaut = Escreva ä, ö, ü e ß com uma só letra cada.
spell-article = O artigo é “{ $article }”.
spell-with-article = Ponha o artigo na frente: digite-o ou aperte o botão dele.
spell-other-word = “{ $word }” também serve, mas a palavra é outra. Tente de novo.
spell-unspoken = Sem som, aqui vai uma letra sim, outra não: { $letters }
spell-overrule = Só digitei errado
spell-overrule-about = Contar como certa
key-shift-name = Maiúscula
learn-next-due = { $days ->
            [1] Para amanhã
           *[other] Para daqui a { $days } dias
        }: { $n }
school-lists = Listas escolares de inglês
school-lists-about = As palavras obrigatórias da Inglaterra e listas semanais por regra, cada palavra com uma frase. Escolha uma para adicioná-la às suas listas.
slip-wrong = { $right } em vez de { $typed }
slip-extra = sobra { $typed }
slip-missing = falta { $right }
well-done = Muito bem!
here-it-is = Aqui está
meaning-is = Significa “{ $meaning }”
picture-clue = Uma figura da palavra
picture-words = Com figura
hear-it = Ouvir
voice-install = Instale o espeak-ng para ouvir
voice-missing = Este computador não tem voz. Instale o pacote espeak-ng para ouvir as palavras.
voice-failed = Não foi possível falar a palavra. Verifique se o sistema tem uma voz para o idioma dela.
first-words = Primeiras palavras
first-words-card = Figuras e voz, para a criança que está aprendendo a ler.
childs-name = Qual é o nome da criança?
first-words-about = Um lugar só da criança: uma trilha de palavras com figura para montar, com voz e uma figurinha para cada uma. O cadeado no canto é a sua saída.
stop-n = Parada { $n }
stop-done = Parada { $n }, feita
earlier-stops = Paradas anteriores
later-stops = Próximas paradas
to-the-path = Voltar à trilha
to-the-next-stop = Para a próxima parada
sticker-book = Álbum de figurinhas
page-back = Página anterior
page-on = Próxima página
child-choices = Escolha entre { $letters }
grown-ups = Para adultos
gate-about = Digite estes números em algarismos
gate-digits = um dois três quatro cinco seis sete oito nove
child-progress = Paradas: { $done } de { $total } · Figurinhas: { $stickers }
child-nothing-hard = Nenhuma palavra está difícil agora.
child-hard-words = Palavras difíceis: { $words }
child-hard-letters = Letras difíceis: { $letters }
go-on-as = Continuar como { $name }
leave-first-words = Liberar o jogo todo para { $name }
always-picture = Sempre mostrar a figura
always-clue = Sempre mostrar a dica
speak-words = Falar a palavra
letter-case = Letras das peças
case-upper = MAIÚSCULAS
case-lower = minúsculas
case-true = Originais
meanings-in = Significados em
meanings-follow = Meu idioma
voyage-about = Voe por dez palavras com um só cacho de balões. Cada erro estoura um.
land-meadows = Os campos
land-coast = O litoral
land-mountains = As montanhas
land-desert = O deserto
land-night = A floresta à noite
word-of = Palavra { $n } de { $total }
step-of = Passo { $n } de { $total }
balloons-left = { $n ->
        [0] Não restam balões
        [one] Resta { $n } balão
       *[other] Restam { $n } balões
    }
balloons-unit = { $n ->
        [0] balões
        [one] balão
       *[other] balões
    }
clues-left = Dica ({ $n ->
        [1] resta { $n }
       *[other] restam { $n }
    })
no-clues-left = Você não tem mais dicas nesta viagem.
flight-prize = { $n ->
        [one] Falta { $n } letra
       *[other] Faltam { $n } letras
    }: chute a palavra agora e ganhe mais { $points } pontos
flight-score = Pontos: { $n }
flight-best = Recorde: { $n }
flight-new-best = Novo recorde!
flight-points = +{ $n } pontos
flight-earned = { $n ->
        [one] +{ $n } balão
       *[other] +{ $n } balões
    }
flight-spare = Balões e dicas que sobraram: +{ $n }
flight-arrived = Você chegou!
flight-landed = Pouso suave: { $n } de { $total }
leg-won = Resolvida!
leg-clued = uma dica
leg-called = acertada de uma vez
fly-on = Seguir voando
fly-again = Voar de novo
see-flight = Ver a viagem
give-up-flight = Você verá a palavra, e a viagem termina aqui.
mode-daily-voyage = Viagem do dia
which-way = Por onde?
reward = Prêmio
reward-clue = Mais uma dica
category-hidden = Categoria surpresa
dragon = O dragão
dragon-about = O dragão troca de palavra para escapar de você.
basket = O cesto
basket-about = No cesto cabem três lembranças. A quarta substitui a mais antiga.
height = Altura
height-n = Altura { $n }
height-about = Passar pelo dragão libera a próxima das cinco alturas. Uma viagem já começada não muda de altura.
height-opened = Altura { $n } liberada!
best-by-height = Recorde por altura: { $scores }
twist-none = A floresta calma
twist-none-about = Uma palavra comum.
twist-fog = Pela neblina
twist-fog-about = A categoria fica oculta.
twist-volcano = Sobre o vulcão
twist-volcano-about = Uma vogal errada estoura dois balões.
twist-thorns = Entre espinhos
twist-thorns-about = O primeiro erro estoura dois balões.
twist-storm = Pela tempestade
twist-storm-about = Um erro logo depois de outro estoura dois balões.
twist-bridge = A ponte do pedágio
twist-bridge-about = Até uma vogal certa custa um balão.
twist-ice = Sobre gelo fino
twist-ice-about = A partir do terceiro erro, cada um estoura dois balões.
twist-cave = A caverna escura
twist-cave-about = Sem dica, e nenhuma lembrança mostra letras.
twist-ruins = As velhas ruínas
twist-ruins-about = Uma palavra rara.
twist-headwind = Contra o vento
twist-headwind-about = O vento leva um balão logo no começo.
keep-replaces = { $new } (substitui: { $old })
keep-spyglass = Luneta
keep-spyglass-about = mostra a última letra
keep-umbrella = Guarda-chuva
keep-umbrella-about = o primeiro erro de cada palavra é grátis
keep-honey = Mel
keep-honey-about = +1 balão após cada palavra
keep-feather = Pena
keep-feather-about = vogais erradas são grátis
keep-clover = Trevo
keep-clover-about = +2 balões por palavra com no máximo um erro
balloons-of = { $n } de { $most } balões
dragon-lair = Em frente
keep-flag = Bandeira
keep-flag-about = +2 balões após um caminho arriscado
keep-compass = Bússola
keep-compass-about = mostra a primeira letra
keep-trumpet = Trompete
keep-trumpet-about = +2 balões por acertar a palavra com 3 letras ocultas ou mais
keep-lantern = Lanterna
keep-lantern-about = mostra a letra mais rara num caminho arriscado
keep-shield = Escudo
keep-shield-about = um caminho arriscado não prejudica e dá +1 balão
keep-net = Rede
keep-net-about = +4 balões e lugar para eles
keep-fiddle = Violino
keep-fiddle-about = o dragão mostra a primeira e a última letra

## Playing together

teams-about = De dois a oito jogadores ou equipes disputam uma palavra de qualquer categoria ou lista. Quem acerta continua e quem erra passa a vez. Cada lacuna preenchida vale um ponto, e completar a palavra vale mais { $bonus }.
teams-card = De duas a oito equipes na mesma palavra. Feito para o telão.
own-word-card = Digite uma palavra secreta para um amigo ou para o computador.
friend-about = Digite uma palavra ou frase secreta para outra pessoa adivinhar; depois, troquem. Se ela adivinhar, marca um ponto; se não, quem marca é você.
computer-about = Digite uma palavra secreta e veja o computador tentar descobri-la, letra por letra, explicando cada escolha.
who-guesses = Quem adivinha?
a-friend = Um amigo adivinha
the-computer = O computador adivinha
player-n = Jogador { $n }
team-n = Equipe { $n }
computer = Computador
names = Quem vai jogar?
names-about = Escolha com as setas e pressione Enter.
playing-as = Quem joga é { $name }
name-n = Nome { $n }
add-team = Nova equipe
remove-named = Remover { $name }
words = Palavras
rounds = Rodadas
whole-list = Lista toda
turn-timer = Tempo por jogada
replaces-match = Se você começar, a partida em andamento será encerrada.
secret-from = { $name }, digite uma palavra secreta
secret-word = Palavra ou frase
secret-clue = Dica (opcional)
turn-of = Vez de { $name }
found-by = { $name } acertou!
not-found = Não foi desta vez
stumped = Você venceu o computador!
stumped-times = { $n ->
        [one] Venceu o computador { $n } vez
       *[other] Venceu o computador { $n } vezes
    }
time-up = O tempo acabou: é a vez do próximo.
time-short = { $n ->
    [one] Falta { $n } segundo.
   *[other] Faltam { $n } segundos.
    }
points = { $n ->
    [0] { $n } pontos
    [one] { $n } ponto
    *[other] { $n } pontos
    }
pause = Pausar
paused-about = Em pausa. Retome para continuar.
resume = Retomar
take-back = Anular
taken-back = A jogada { $letter } foi anulada.
end-match = Encerrar
next-round = Próxima rodada
see-standings = Ver o placar
winner = Primeiro lugar: { $name }!
tie = Empate: { $names }
missed-words = Palavras não descobertas: { $words }
no-missed-words = Todas as palavras foram descobertas.
scores = Pontos
point-more = Um ponto a mais: { $name }
point-less = Um ponto a menos: { $name }
draw-teams = Sortear equipes da turma
matches = Partidas
rounds-played = { $n ->
    [0] { $n } rodadas
    [one] { $n } rodada
   *[other] { $n } rodadas
    }
secret-misspelt = A palavra está certa? Use “Mostrar” para conferir.
start-anyway = Começar assim mesmo
mode-challenge = Desafio
second-try = segunda tentativa
challenge-friend = Desafiar alguém
challenge-message = { $n ->
            [1] Você descobre a minha palavra?
           *[other] Você descobre as minhas { $n } palavras?
        } Cole esta mensagem no Wordveil.
reply-message = Joguei o seu desafio. Cole esta mensagem no Wordveil para ver como foi.
challenge-no-code = Não há nenhum desafio nesse texto. O código começa com WV.
challenge-damaged = O código deste desafio está danificado ou incompleto. Copie a mensagem inteira de novo.
challenge-newer = Este desafio veio de um Wordveil mais novo. Atualize o jogo para jogá-lo.
challenge-too-many = Um desafio tem no máximo { $most } palavras.
compose-open = Enviar palavras a alguém
compose-about = Digite até { $most } palavras. Você recebe uma mensagem para enviar em qualquer chat; quem a receber só precisa colá-la no Wordveil.
compose-name = Seu nome (opcional)
word-n = Palavra { $n }
copy-challenge = Copiar a mensagem
copy-reply = Copiar resposta
rematch = Revanche
duel-you = Você
duel-friend = Seu rival
duel-friend-wins = Seu rival venceu
duel-tie = Empate!
duel-solved = Resolvidas: { $n } de { $total }
duel-miss = sem { $guess }
class = Turma
teacher = Professor
nobody = Ninguém
pupils = Alunos
edit-pupil = Renomear ou excluir
add-class = Adicionar uma turma
register-about = Cole a lista da turma, um aluno por linha. Só os nomes são guardados.
register-add = { $n ->
    [0] Adicionar
    [one] Adicionar { $n } aluno
   *[other] Adicionar { $n } alunos
    }
notice-pupils-added = { $n ->
    [0] Todos já têm um perfil.
    [one] { $n } aluno adicionado.
   *[other] { $n } alunos adicionados.
    }
switch-player = { $name }. Trocar de jogador
next-player = Próximo jogador
asking = Perguntar quem joga
asking-start = Ao iniciar
asking-set = Também após cada bloco
set-work = Passar tarefa
add-pupils = Adicionar alunos
register-existing = Os outros perfis são a minha turma
new-group = Novo grupo
no-group = Sem grupo
group-about = Dê um nome ao grupo e marque os alunos. Cada aluno fica em um grupo no máximo.
group-delete = Excluir o grupo
signing-in = Como entrar
had-turn = Já jogou hoje
secret-picture = Figura secreta
secret-pictures = estrela, lua, árvore, peixe, maçã, carro, chave, casa, guarda-chuva
secret-ask = { $name }, qual é a sua figura?
secret-forgot = Perguntar ao professor
secret-new = Escolher outra
problem-wrong-secret = Essa não é a sua figura.
problem-wait = Muitas tentativas erradas. Tente de novo em { $n } s.
problem-pupil-gone = Esse aluno não está mais na turma.
slips = Cartões de acesso
print-slips = Imprimir os cartões
slips-about = Cada aluno entra com uma figura secreta e precisa de um cartão que a mostre. Em “Alunos”, você pode imprimir os cartões de novo ou desativar essa opção.
print-slips-how = Recorte e dê a cada aluno o seu.
print-slip = Esta é a sua figura secreta do Wordveil. Não mostre a ninguém.
new-year = Novo ano letivo
new-year-about = Os alunos são arquivados com todos os resultados, para abrir ou apagar depois. Suas listas ficam, e os novos alunos começam do zero.
year-put-away = Arquivar a turma
year-name = Turma até { $date }
year-open-warning = A turma atual será arquivada no lugar desta. Você pode voltar a ela quando quiser.
results = Resultados
save-work = Salvar arquivo da tarefa
save-results = Salvar meus resultados
type-your-name = Digite seu nome do jeito que o professor chama você.
bring-in = Importar resultados
bring-in-about = Arquivos de resultados dos alunos, ou backups de outros computadores. Você também pode soltá-los na janela.
type-folder = Se você escolher uma pasta, todo o conteúdo será importado.
results-came = Chegaram resultados de: { $names }.
results-again = Nada de novo de: { $names }.
whose-results = De quem são?
stranger-ask = Não há “{ $name }” na turma. De quem são os resultados em { $file }?
choose-pupil = Escolha um aluno
stranger-is = São deste aluno
stranger-new = Adicionar um novo aluno
parcel-foreign = Não é um backup nem um arquivo de tarefa ou de resultados do Wordveil.
parcel-newer = É de um Wordveil mais novo. Atualize o jogo para abri-lo.
parcel-limits = Um arquivo de tarefa ou de resultados comporta no máximo { $words } palavras, { $tries } tentativas e { $megabytes } MB.
parcel-not-work = Contém os resultados de um aluno, não uma tarefa.
parcel-not-results = Contém a tarefa, mas nenhum resultado.
problem-no-work = Este jogador não tem tarefa. Abra primeiro um arquivo de tarefa.
problem-no-results = Ainda não há resultados: nenhuma palavra da tarefa foi tentada.
problem-several-pupils = Estes resultados têm nomes diferentes, então não podem ser todos de um só aluno.
work-how = Tipo de tarefa
work-learn-about = Os alunos conhecem as palavras de cinco em cinco e as escrevem. As palavras voltam em outros dias.
work-play-about = Os alunos adivinham cada palavra uma vez, com estas regras.
work-test-about = Cada palavra é ditada uma vez. Há uma tentativa, e a correção só vem no fim.
work-has = tem { $name }
work-replace-ask = Estes alunos têm outra tarefa. Substituir?
work-replace = Substituir a tarefa
work-only-others = Só os outros ({ $n })
work-change = Mudar quem recebe
work-finished-by = Terminaram
work-again = { $n } para revisar
no-work = Sem tarefa
step-pupils = Adicione seus alunos para começar.
step-list = Adicione as palavras da semana como lista. Depois volte aqui para passá-la.
step-work = Passe uma lista para aprender, para jogar ou como prova. Aqui você verá como vai cada aluno.
work-give = { $n ->
    [0] Passar para { $n } alunos
    [one] Passar para { $n } aluno
   *[other] Passar para { $n } alunos
    }
work-take-back = Não passar para ninguém
notice-work-set = “{ $name }” agora é a tarefa de { $n ->
    [one] { $n } aluno
   *[other] { $n } alunos
    }.
notice-work-ended = “{ $name }” não é mais tarefa de ninguém.
work-progress = { $n } de { $total } feitas
work-all-done = tudo feito
work-finished = Você terminou “{ $name }”!
work-go-on = Continuar “{ $name }”
work-more = Continuar
work-stop = Parar por enquanto
class-report = Relatório da turma
class-empty = Ainda não há lista para o relatório.
class-played = Jogaram
class-teach = Para revisar
class-slips = { $word } (escrita: { $slips })
class-idle = Sem começar
class-everyone = Todos
class-known = Aprendidas
hardest-first = Mais difíceis primeiro
state-known = aprendida
state-learning = aprendendo
state-missed = errada
state-untried = não tentada
span = Período
span-always = Desde o início
span-today = Hoje
span-this-week = Esta semana
span-last-week = Semana passada
span-days = Últimos { $n } dias
try-spelled = Certa: “{ $typed }”
try-misspelled = Errada: “{ $typed }”
try-passed = Pediu para ver
try-helped = com ajuda
test = Prova
tests = Provas
spelling = Ortografia
spelling-test = Prova de ortografia
take-test = Fazer uma prova
test-hand-in = É a minha resposta
test-unspoken = Este computador não consegue falar a palavra.
paper-test = Prova em papel
on-paper = em papel
mark = Nota
marks = Notas
marks-by-week = Acertos por semana
marks-empty-about = Passe uma lista como prova, ou lance as notas de uma prova em papel.
term = Período letivo
in-all = No total
no-tests = Nenhuma prova foi concluída ainda.
still-wrong = Palavras ainda erradas
none-wrong = Nenhuma por enquanto.
still-wrong-for = { $word }: { $n ->
        [one] { $n } aluno
       *[other] { $n } alunos
    }
pupil = Aluno
back-to-class = Voltar à turma
paper-marks = Lançar prova em papel
paper-marks-about = Clique nas palavras erradas.
paper-next = Salvar e ir ao próximo
paper-absent = Não fez
paper-has = Já tem { $mark } de { $date }.
paper-correct = Corrigir essa nota
try-paper-right = Certa, em papel
try-paper-wrong = Errada, em papel
pin = PIN do professor
pin-needed = Sem um PIN, qualquer aluno poderia abrir o perfil do professor.
pin-change = Alterar
pin-remove = Remover
pin-lock = Bloquear agora
pin-unlock = Desbloquear
pin-ask = Só o professor pode fazer isso.
pin-new-about = Escolha de 4 a 12 dígitos. Se esquecer, este comando remove o PIN: wordveil profiles reset-pin
pin-again = Repita o PIN
pin-differs = Os dois não são iguais.
pin-is-off = Não há mais PIN.
problem-bad-pin = Um PIN tem de 4 a 12 dígitos.
problem-wrong-pin = Esse não é o PIN.
problem-word-is-asked = Termine sua palavra primeiro: isto poderia revelá-la.
back-to-word = Voltar à palavra
problem-name-twice = “{ $name }” aparece duas vezes. Acrescente uma inicial para distingui-los.
problem-too-many-profiles = Seriam mais de { $most } perfis.
problem-too-many-to-print = Não é possível imprimir uma lista com mais de { $most } palavras.
notice-no-font = Foi salvo, mas nenhuma fonte deste computador tem { $symbol }, então há um quadrado no lugar.
print = Imprimir
save-pdf = Salvar como PDF
paper = Papel
sheet = Folha
sheet-practice-short = Folha de treino
sheet-practice = Olhe, cubra, escreva, confira
sheet-wordsearch = Caça-palavras
sheet-list-about = As palavras com suas dicas.
sheet-practice-about = Olhar, cobrir, escrever e conferir, três vezes por palavra.
sheet-wordsearch-about = Até 20 palavras por grade. O gabarito fica em uma página à parte.
sheet-report-about = A tabela inteira, com as palavras para revisar.
sheet-test = Folha de prova
sheet-script = Roteiro do professor
sheet-test-about = Linhas numeradas para o aluno, sem as palavras.
sheet-script-about = As palavras numeradas com suas frases, para ler em voz alta.
sheet-page-about = As provas e as palavras ainda erradas. Não cita nenhum outro aluno.
print-script-how = Diga o número e a palavra, depois a frase, e de novo a palavra.
print-date = Data
print-look = Olhe
print-try = Tentativa { $n }
print-practice-how = Olhe a palavra e leia em voz alta. Cubra a palavra e escreva. Depois confira e marque o quadrado se estiver certa.
print-search-how = As palavras estão na horizontal, na vertical ou na diagonal, para baixo e à direita.
print-key = Gabarito do caça-palavras
print-left-out = Estas não cabem na grade: { $words }
copy-list = Copiar como texto
copy-list-about = Para enviá-la em uma mensagem. Colada em Listas em outro computador, ela aparece completa.
export-list-about = Ou salve-a em um arquivo que o Wordveil pode abrir.
format-text = Texto

## Lists

lists-title = Suas listas
lists-about = Cole palavras aqui com { $paste } ou solte um arquivo na janela.
lists-formats = Servem arquivos de texto, CSV, Word, Excel, OpenDocument, Anki, Quizlet, JSON e KHangMan, com ou sem dicas.
find-list = Procurar uma lista
newer = Mais novas
older = Mais antigas
lists-shown = { $first }–{ $last } de { $total }
new-list = Digitar ou colar lista
open-file = Abrir arquivo
list-default-name = Minhas palavras
list-deleted = A lista “{ $name }” foi excluída.
list-namesake = Você já tem uma lista “{ $name }”. Atualizá-la mantém o que foi aprendido.
list-update = Atualizar essa lista
list-keep-both = Manter as duas
unsaved-list = Aqui está a lista que você estava digitando. Ela ainda não foi salva.
word-count = { $n ->
        [0] { $n } palavras
        [one] { $n } palavra
       *[other] { $n } palavras
    }
name-count = Nomes: { $n }
skipped-count = { $n } de fora
word = Palavra
to-check = { $n } a conferir
row-drop = Deixar de fora
row-dropped = Fica de fora.
row-in-class = Já está na turma.
row-duplicate = A lista já tem essa palavra.
row-last-word = Uma lista precisa de pelo menos uma palavra.
read-as = Lido como { $encoding }
read-as-menu = Ler como
words-and-clues = Palavras e dicas
paste-here =
    Cole ou digite uma palavra por linha.
    Se quiser, ponha uma dica após um traço:
    lontra - Ela nada de costas
too-long-to-edit = Esta lista é longa demais para editar aqui. Exporte a lista, edite o arquivo e depois abra-o.
preview-empty = O que for lido aparecerá aqui.
reading = Lendo…
automatic = Automático
separator = Separador
separator-tab = Tabulação
separator-space = Espaço
separator-spaces = Vários espaços
separator-first-space = Primeiro espaço
separator-comma = Vírgula
separator-semicolon = Ponto e vírgula
separator-colon = Dois-pontos
separator-dash = Traço
encoding = Codificação
save-and-play = Salvar e jogar
ask-encoding = O arquivo não diz como guarda as letras. Qual opção está escrita corretamente?
ask-separator = A linha { $line } é uma só resposta ou tem partes?
ask-header = A linha { $line } é um cabeçalho ou uma das palavras?
ask-word-column = Qual coluna tem as palavras a adivinhar?
ask-clue-column = Qual coluna tem as dicas?
ask-columns = As outras colunas são dicas ou mais palavras?
ask-sheets = Quais planilhas têm as palavras?
ask-language = As palavras estão em dois idiomas. Qual é o da lista?
ask-irregular = Muitas linhas não seguem um mesmo padrão. Alguma destas está certa?
ask-names = Quais são os nomes dos alunos?
choice-whole-lines = Cada linha é uma resposta
choice-heading = Um cabeçalho
choice-entry = Uma das palavras
choice-words = Palavras na coluna { $n }
choice-clues = Dicas na coluna { $n }
choice-no-clues = Sem dicas
choice-all = São todas palavras
column-n = Coluna { $n }
use-more-words = Mais palavras
use-also = Também vale
use-surname = Sobrenome
use-none = Não usada
sheet-n = Parte { $n }
sheet-on = Usar esta planilha
sheet-off = Deixar esta planilha de fora
skip-line = Linha { $line } ignorada, “{ $text }”: { $reason }
skip-title = Parece um título.
skip-header = São os nomes das colunas.
skip-task = Parece uma instrução.
skip-letter = Parece parte de uma carta ou de um e-mail.
skip-remark = Não se parece com as outras linhas.
skip-sheet = A planilha está desativada.
skip-no-name = Não parece um nome.
skip-duplicate = Repete uma palavra anterior.
warning-line = Confira a linha { $line }, “{ $text }”: { $reason }
concern-mark = O sinal “{ $mark }” pode estar sobrando.
concern-bracket = Um parêntese está sem par.
concern-clue-cut = A dica parece cortada.
concern-misspelt = Você quis dizer “{ $word }”?
concern-true-or-false = A planilha transformou isto em um valor lógico.
import-not-found = O arquivo não foi encontrado.
import-unreadable = Não é possível ler o arquivo ({ $words }).
import-empty = O arquivo está vazio.
import-binary = Este é um arquivo binário, não uma lista de palavras.
import-unsupported = Não é possível ler arquivos { $format }. Cole as palavras ou salve-as como texto, CSV, docx ou xlsx.
import-locked = O arquivo tem senha. Salve uma cópia sem senha.
import-cut-off = O arquivo está incompleto ou danificado.
import-malformed = O arquivo tem um erro de formato na linha { $line }.
import-too-large = O arquivo passa do limite de { $megabytes } MB.
import-too-large-unpacked = Descompactado, o arquivo passa do limite de { $megabytes } MB.
import-too-much-text = As palavras e as dicas passam do limite de { $megabytes } MB.
import-too-many-rows = O arquivo tem linhas demais (máximo: { $most }).
import-too-many-cells = O arquivo tem células demais (máximo: { $most }).
import-too-many = A lista passa do limite de { $most } itens.
import-no-column = A coluna { $column } não existe.
import-no-sheet = A planilha { $n } não existe.
import-no-words = Nenhuma linha tem uma palavra que sirva para jogar. { $example }
import-cancelled = A importação foi cancelada.

## The record

overview = Resumo
history = Histórico
album = Álbum
album-empty = Cada palavra que você resolve vem para cá. Dez da mesma categoria valem a primeira medalha.
album-total = Palavras descobertas: { $n } · Estrelas: { $stars } · Medalhas: { $medals }
album-finished = { $name }: todas descobertas!
goal-medal = { $name }: { $n } de { $total } para uma medalha
goal-crown = { $name }: { $n } de { $total } para a coroa
medal-bronze = Medalha de bronze!
medal-silver = Medalha de prata!
medal-gold = Medalha de ouro!
medal-crown = A coroa!
album-new = Nova no seu álbum
album-has = Já no seu álbum
album-collect = Buscar as que faltam
album-missing = Ainda faltam: { $n }
album-blank = Falta descobrir
all-rules = Todas as regras
all-languages = Todos os idiomas
record-empty = Nenhuma rodada ainda.
record-empty-about = Termine uma rodada para ver aqui suas vitórias, sequências e gráficos.
record-empty-filtered = Nenhuma rodada corresponde a estes filtros.
play-a-round = Jogar uma rodada
figure-streak = Sequência
figure-daily = Dias seguidos
figure-best-score = Recorde
figure-learned = Palavras escritas
figure-wins = Vitórias
figure-of-played = de { $n } jogadas · { $rate }%
figure-days = { $n ->
        [0] { $n } dias de jogo
        [one] { $n } dia de jogo
       *[other] { $n } dias de jogo
    }
figures-about = Nas vitórias não contam as rodadas em “Tranquilo”, as palavras escolhidas, as de outros dias escolhidas no calendário nem os outros modos. O histórico tem todas as rodadas.
chart-misses = Erros nas rodadas vencidas
chart-categories = Vitórias por categoria
won-of = { $won } de { $played }
wins-of = Venceu { $won } de { $played }
recent-rounds = Últimas rodadas
export-history = Exportar histórico
export-history-about = CSV abre como planilha. JSON é para outros programas.

## Settings

appearance = Aparência
interface-language = Idioma da interface
follow-system = Sistema
theme = Tema
theme-light = Claro
theme-dark = Escuro
high-contrast = Alto contraste
text-size = Tamanho do texto
scenery = Cenário
picture-balloons = Balões
picture-gallows = Forca
picture-none = Nenhum
keyboard-order = Ordem do teclado
alphabetical = A–Z
reduced-motion = Menos animações
sound = Som
volume = Volume
sound-is-off = Som desligado.
sound-is-on = Som ligado.
full-screen = Tela cheia
profile = Perfil
list = Lista
profiles = Perfis
profiles-about = Cada perfil tem seu progresso, seus ajustes e sua rodada em andamento. As listas são compartilhadas.
add-profile = Novo perfil
delete-profile = Excluir perfil
delete-profile-warning = “{ $name }” vai para a lixeira com todas as rodadas e ajustes. Você pode recuperar o perfil por { $days } dias.
bin = Lixeira
bin-about = O que você exclui fica aqui por { $days } dias.
bin-empty = A lixeira está vazia.
bin-days-left = { $n ->
        [0] restam { $n } dias
        [one] resta { $n } dia
       *[other] restam { $n } dias
    }
bring-back = Recuperar
erase = Apagar de vez
erase-warning = Isso apaga “{ $name }”, também de todos os backups da pasta de dados. Não é possível desfazer.
erase-keeps-rounds = As palavras já jogadas ficam no histórico, sem as dicas.
delete-damaged = Excluir os arquivos danificados
notice-not-cleaned = O que você apagou ainda pode estar nestes arquivos danificados, que não podem ser limpos: { $paths }
notice-damaged-deleted = Arquivos danificados excluídos: { $n }.
your-data = Seus dados
data-about = Cada jogada é salva neste computador, com um backup por dia, em { $path }
back-up = Fazer backup
restore = Restaurar
restore-warning = Isto substitui todos os perfis, rodadas e listas pelos de { $path }. Uma cópia dos dados atuais será guardada.
merge = Mesclar um backup
unhide-words = { $n ->
        [0] Recuperar { $n } palavras ocultas
        [one] Recuperar { $n } palavra oculta
       *[other] Recuperar { $n } palavras ocultas
    }
type-path = Este sistema não tem seletor de arquivos, então digite ou cole o caminho do arquivo.
path = Caminho
file-exists = Já existe um arquivo com este nome.
credits = Wordveil { $version }. As dicas, os níveis e as traduções são de um modelo de IA. Figuras: Twemoji, do Twitter e colaboradores (CC BY 4.0). Fonte: Noto Sans. Lista de palavras em inglês do treinador: SCOWL.

## Help

help = Como jogar
help-aim = Digite uma letra ou clique nela. Se estiver na palavra, as peças com essa letra viram.
help-letter = R
help-countdown = Cada tentativa faz o sol descer um pouco. Ache as letras para levar o urso para casa antes do pôr do sol.
countdown-about = Por tentativas: você tem duas tentativas para cada letra da palavra, e cada jogada gasta uma, acertando ou errando.
lives-about = Vidas: você só perde uma vida quando erra.
gentle-about = Tranquilo: não tem como perder. Os erros são apenas contados, e sua taxa de vitórias e sua sequência não mudam.
help-word = Já sabe? Chute a palavra inteira. Vencer sem ajuda e com poucos erros vale três estrelas.
shortcuts = Atalhos
key-control = Ctrl
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-move = Para o próximo botão
key-repeat = Ler o painel de novo
key-walk = Percorrer a palavra ou as teclas
key-arrows = Setas
key-mute = Ligar ou desligar o som
key-larger = Texto maior
key-smaller = Texto menor

## Problems and news

word-no-letters = Não há letras para adivinhar.
word-too-long = Uma resposta pode ter no máximo { $most } caracteres.
word-right-to-left = O jogo não aceita escritas da direita para a esquerda.
word-syllabic = O jogo não aceita escritas cujas letras se combinam em blocos silábicos.
word-symbol = Uma resposta não pode conter o caractere { $symbol }.
cause-no-folder = Não há uma pasta de dados. Indique uma com --data-dir.
cause-full = O disco está cheio.
cause-read-only = A pasta é somente leitura ou não pode ser aberta.
cause-busy = Outro programa bloqueou o banco de dados.
cause-newer = Os dados são de uma versão mais nova do Wordveil e não foram alterados. Atualize o jogo para usá-los.
cause-damaged = O arquivo está danificado.
cause-illegal-round = Ele contém uma rodada que as regras não permitem.
cause-foreign = O arquivo não é um banco de dados nem um backup do Wordveil.
cause-in-the-way = Isso substituiria um arquivo que não é um backup anterior.
cause-over-backup = Isso substituiria um backup ou outro banco de dados.
cause-other = O sistema informa: { $words }.
not-saving = O Wordveil não está salvando. { $cause } Você pode continuar jogando.
problem-storage = Não é possível usar os dados salvos. { $cause }
problem-file = Não é possível usar { $path }. { $cause }
saving-again = O Wordveil voltou a salvar.
notice-not-saved = Isso ainda não foi salvo. Será perdido se você fechar o Wordveil antes que ele volte a salvar.
closing = Há alterações não salvas
closing-about = Se você fechar agora, elas serão perdidas. Um backup em outro disco as guarda, para mesclar depois.
closing-pupil = Pergunte ao professor antes de fechar.
closing-backup = Salvar backup em outro lugar
closing-anyway = Fechar mesmo assim
notice-rescued = { $path } foi salvo. Mescle-o quando o Wordveil voltar a salvar.
problem-unknown-pack = Não existe a categoria ou lista “{ $id }”. Veja: wordveil packs list
problem-list-gone = Essa lista foi excluída.
problem-other-format = O Wordveil não grava isto como arquivo .{ $ending }. Escolha outra extensão, como .csv ou .json.
problem-builtin-pack = A categoria “{ $id }” vem com o jogo e não pode ser excluída.
problem-no-builtin-words = O jogo não vem com palavras neste idioma ({ $language }). Use --word, ou importe uma lista e use --pack.
problem-no-words-left = Todas as palavras daqui estão ocultas. Escolha outra categoria ou recupere as palavras em Ajustes.
problem-no-words-fit = Aqui não há palavras desse nível e tamanho. Escolha outro nível, tamanho ou categoria.
problem-unwinnable = Com estas regras, nenhuma rodada do modo malvado pode ser vencida. Escolha mais vidas.
problem-job-failed = Algo deu errado dentro do Wordveil ({ $words }). Seus dados salvos não foram afetados.
problem-daily-elsewhere = A palavra de hoje está aberta em outra janela do Wordveil. Termine por lá.
problem-bad-name = O nome precisa ter de 1 a { $most } caracteres, sem caracteres de controle.
problem-name-taken = O nome “{ $name }” já está em uso.
problem-last-profile = Não é possível excluir o único perfil.
recovered-damaged = O banco de dados estava danificado e foi guardado à parte como { $path }.
recovered-missing = O banco de dados não foi encontrado.
recovered-whole = Ele foi refeito a partir da segunda cópia, e nada se perdeu.
recovered-backup = Não havia uma segunda cópia íntegra, então o que ainda dava para ler foi adicionado ao backup { $path }.
recovered-no-backup = Não havia uma segunda cópia íntegra, então ele foi refeito com o que ainda dava para ler.
recovered-not = Podem faltar rodadas, listas, perfis e ajustes recentes.
recovered-rounds = { $n ->
        [0] Nenhuma rodada foi recuperada.
        [one] { $n } rodada foi recuperada.
       *[other] { $n } rodadas foram recuperadas.
    }
notice-backup-failed = Não foi possível fazer o backup de hoje. { $cause }
notice-settings-reset = Não foi possível ler um ajuste, então foi usado o valor padrão.
notice-match-lost = Não foi possível ler a partida. As rodadas concluídas estão no histórico.
notice-restored = O backup foi restaurado. Os dados anteriores estão guardados em { $path }
notice-joined = Outra cópia dos seus dados tinha coisas que faltavam nesta, então as duas foram mescladas.
notice-merged = O backup foi mesclado.
notice-nothing-new = O backup não tem nenhuma rodada, lista ou perfil que já não esteja aqui.
gained-rounds = Rodadas adicionadas: { $n }.
gained-lists = Listas adicionadas ou atualizadas: { $n }.
gained-profiles = Perfis adicionados: { $n }.
gained-twice = Uma lista foi editada dos dois lados, então a outra versão foi mantida como “{ $name }”.
notice-wrote = Arquivo salvo: { $path }
notice-both-kept = Essa lista foi alterada em outra janela nesse meio-tempo, então as duas foram mantidas. A sua é “{ $name }”.
no-window = O Wordveil não consegue abrir uma janela: { $cause }. { $advice } Você pode jogar em um terminal com: wordveil play
no-window-display = É preciso um ambiente gráfico: abra o jogo em uma sessão de desktop ou instale um (no Debian ou Ubuntu, o pacote xorg ou weston).
no-window-driver = O Wordveil não consegue abrir a janela, porque precisa do OpenGL 2.0 ou mais novo. Atualize o driver de vídeo ou jogue no próprio computador: uma área de trabalho remota pode ter só um OpenGL mais antigo. Você pode jogar em um terminal com: wordveil play
no-window-library = Instale a biblioteca que falta (no Debian ou Ubuntu: apt install { $packages }).

## The terminal

terminal-help = Digite uma letra por linha, ou /word e a palavra inteira, /clue (dica), /hint (sugestão), /letter (ver uma letra), /hear (ouvir) ou /giveup (desistir).
terminal-test-help = Digite cada palavra, ou /hear ou /giveup.
terminal-spell = Palavra:
terminal-prompt = Letra:
terminal-one-letter = Digite uma letra por vez. Para chutar a palavra inteira, ponha /word antes dela.
terminal-won = Você venceu! A palavra era: { $word }
terminal-lost = Fim de jogo. A palavra era: { $word }
terminal-again = Jogar de novo? [s/n]
terminal-rescue = Indique um arquivo em outro disco para guardá-las, ou pressione Enter para perdê-las:
pattern-mixed-masks = Padrão inválido: ele oculta letras com * e com _ ao mesmo tempo.
pattern-not-a-letter = As letras erradas incluem “{ $symbol }”, que não é uma letra.
pattern-contradiction = A letra { $letter } está no padrão e também entre as erradas.
pattern-complete = Padrão inválido: ele não oculta nenhuma letra. Escreva * para cada letra oculta, como em *a***.
pattern-over = Essa rodada já acabou: não restam tentativas.
solve-malformed = { $n ->
        [0] Nenhuma linha tinha formato inválido.
        [one] { $n } linha tinha formato inválido.
       *[other] { $n } linhas tinham formato inválido.
    }
cli-figures =
    Rodadas: { $played }
    Vitórias: { $won } ({ $rate }%)
    Derrotas: { $lost }
    Sequência: { $streak }
    Melhor sequência: { $best }
cli-new-profile = Ainda não existe um perfil chamado “{ $name }”.
cli-bin-unknown = Não há nada com o id “{ $id }” na lixeira. Veja: wordveil bin list
cli-imported = { $n ->
        [0] Nenhuma palavra importada
        [one] { $n } palavra importada
       *[other] { $n } palavras importadas
    } como “{ $name }”. Para jogar: wordveil --pack { $id }
cli-settle = { $question } Nada foi importado. Acrescente uma destas opções:
cli-sheet-off = A planilha { $n }, “{ $name }”, ficou de fora. --worksheet escolhe as planilhas.
cli-column-unused = A coluna { $n }, “{ $name }”, não é usada.
cli-namesake = Outra lista se chama “{ $name }”. Para atualizá-la e manter o progresso, acrescente: --replace { $id }
cli-one-of = use um destes valores: { $values }
cli-lives-range = use um número de 1 a { $most }
cli-lives-need-lives = --lives só vale com --rules lives.
cli-options-after-command = As opções da rodada vêm depois do comando, como em: wordveil play --rules lives

## Command-line help

cli-about = Um jogo de adivinhar palavras. Sem nenhum comando, abre a janela
cli-data-dir = Guarda os dados nesta pasta (ou defina WORDVEIL_DATA_DIR)
cli-profile = Usa este perfil; se for novo, é criado ao jogar
cli-rules = As regras do jogo
cli-lives = Joga com este número de vidas, de 1 a 20
cli-lang = O idioma das palavras, como en, de ou ru
cli-pack = Sorteia palavras desta categoria ou lista
cli-word = Joga só com esta palavra ou frase
cli-seed = Sorteia as mesmas palavras para a mesma semente e o mesmo histórico
cli-daily = Joga a palavra de hoje
cli-voyage = Joga a Viagem: dez palavras com um cacho de balões
cli-play-challenge = Joga o desafio cujo código está neste texto
cli-challenge = Mostra um código com o qual outra pessoa pode jogar estas palavras
cli-learn = Ensina as palavras: você as conhece, escreve e revisa em outros dias
cli-level = O nível das palavras incluídas
cli-play = Joga no terminal
cli-stats = Mostra vitórias, derrotas e sequências
cli-history = Mostra todas as rodadas concluídas, a partir da mais antiga
cli-backup = Salva todos os perfis, rodadas e listas em um arquivo
cli-restore = Verifica um backup e substitui os dados salvos por ele
cli-merge = Adiciona o que os backups ou os arquivos de resultados têm e falta nos dados salvos
cli-merge-pupil = Os resultados são deste aluno, seja qual for o nome neles
cli-stranger = Não há “{ $name }” na turma, então { $path } não foi mesclado. Mescle-o separadamente com --pupil NAME.
cli-work = Envia tarefas a outro computador e traz os resultados
cli-work-export = Grava uma lista como arquivo de tarefa
cli-work-import = Passa ao jogador a tarefa de um arquivo
cli-work-results = Grava as tentativas do jogador na tarefa em um arquivo de resultados
cli-work-taken = { $name } agora tem esta tarefa: { $work } ({ $id }). Para fazê-la: wordveil play
cli-test = Prova de ortografia com a lista: cada palavra uma vez, e uma nota no fim
cli-report-pupil = As provas de um aluno e as palavras ainda erradas, em vez de uma lista
cli-packs = Gerencia as categorias e as suas listas
cli-packs-list = Mostra todas as categorias e listas
cli-packs-show = Mostra as palavras e dicas de uma categoria ou lista
cli-packs-import = Adiciona uma lista a partir de um arquivo
cli-packs-export = Grava uma lista em um arquivo .json, .csv, .txt ou .pdf
cli-file = Uma lista, um arquivo de tarefa ou de resultados para abrir na janela
cli-no-such-file = “{ $name }” não é um comando nem um arquivo para abrir sozinho. Veja: wordveil --help
cli-profiles = Gerencia os perfis
cli-profiles-list = Mostra todos os perfis
cli-profiles-add = Cria um perfil para cada nome
cli-profile-there = “{ $name }” já tem um perfil.
cli-reset-pin = Remove o PIN do professor
cli-report = Mostra como cada aluno se saiu em cada palavra de uma lista
cli-report-pack = A lista ou categoria
cli-days = Só os últimos N dias
cli-pdf = Grava um PDF neste arquivo
cli-sheet = O que um PDF contém (padrão: list)
cli-paper = O papel de um PDF; se omitido, o usual do país
cli-sheet-needs-pdf = --sheet e --paper são usados com um arquivo cujo nome termina em .pdf.
cli-packs-remove = Exclui uma das suas listas
cli-bin = Gerencia as listas e os perfis excluídos
cli-bin-list = Mostra o que há na lixeira
cli-solve = Mostra a melhor letra para tentar e quantas palavras são possíveis
cli-generate = Mostra a página de manual ou o script de autocompletar de um shell
cli-json = Mostra o resultado em JSON
cli-csv = Mostra o resultado em CSV
cli-name = O nome da lista
cli-word-column = A coluna das palavras, a partir de 1
cli-clue-column = A coluna das dicas, a partir de 1, ou 0 se não houver
cli-all-columns = Trata cada célula como uma palavra
cli-header = Indica se a primeira linha tem os nomes das colunas
cli-separator = O que divide cada linha: none, tab, comma, semicolon, dash, colon, space ou qualquer texto
cli-encoding = Uma codificação, como utf-8, utf-16le ou windows-1252
cli-worksheet = Lê só estas planilhas, a partir de 1, separadas por vírgulas
cli-replace = Atualiza esta lista e mantém o progresso
cli-from = Lê os nomes de uma lista de turma
cli-name-columns = As colunas do nome e do sobrenome, a partir de 1, como 2,1
cli-dry-run = Mostra o que seria importado, sem salvar nada
cli-pattern = A palavra com * para cada letra oculta; sem ela, é lido de stdin um PATTERN [MISSED] por linha
cli-missed = As letras erradas
cli-list = Raciocina com base neste arquivo, com uma palavra por linha
