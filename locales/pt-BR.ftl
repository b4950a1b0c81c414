# Witch One, in Brazilian Portuguese. Model-translated from en.ftl, and not checked by a person.

language-name = Português (Brasil)
decimal-mark = ,
verbatim = { $text }

## Actions, in the settings

act-north = Para cima
act-west = Para a esquerda
act-south = Para baixo
act-east = Para a direita
act-notebook = Lista e caderno
act-map = Mapa
act-chat = Chat
act-phrases = Roda de frases
act-talk = Falar
act-run = Correr
act-sneak = Esgueirar e esconder
act-strike = Golpe ou travessura
act-use = Lançar ou usar
act-drink = Beber uma poção
act-door = Porta ou cuidar
act-drop = Largar
act-previous-slot = Espaço anterior
act-next-slot = Próximo espaço
act-follow-previous = Fantasma: seguir anterior
act-follow-next = Fantasma: seguir próxima
act-follow-cursed = Fantasma: maldição ou ver tudo
act-skip = Fantasma: pular para o resultado
act-duel = Fantasma: duelo do limbo
act-pause = Replay: pausar
act-rewind = Replay: voltar
act-forward = Replay: avançar
act-slower = Replay: mais lento
act-faster = Replay: mais rápido

## Keys and buttons

button-shift-left = Shift
button-control-left = Ctrl
button-alt-left = Alt
button-equal = Mais
button-minus = Menos
button-space = Espaço
button-enter = Enter
button-tab = Tab
button-escape = Esc
button-backspace = Backspace
button-comma = Vírgula
button-period = Ponto
button-arrow-up = Cima
button-arrow-down = Baixo
button-arrow-left = Esquerda
button-arrow-right = Direita
button-mouse-left = Clique esq.
button-mouse-right = Clique dir.
button-mouse-middle = Clique do meio
button-mouse-back = Clique voltar
button-mouse-forward = Clique avançar
button-pad-south = A
button-pad-east = B
button-pad-west = X
button-pad-north = Y
button-pad-start = Start
button-pad-select = Select
button-pad-left-trigger = LB
button-pad-right-trigger = RB
button-pad-left-trigger2 = LT
button-pad-right-trigger2 = RT
button-pad-left-thumb = Clique analóg. esq.
button-pad-right-thumb = Clique analóg. dir.
button-pad-d-pad-up = D-pad ⏶
button-pad-d-pad-down = D-pad ⏷
button-pad-d-pad-left = D-pad ⏴
button-pad-d-pad-right = D-pad ⏵

## Biomes

biome-forest = Mata Antiga
biome-flora-plain = Campos Floridos
biome-campsite = Pouso dos Viajantes
biome-village = Vila dos Lampiões
biome-cave = Grutas de Cristal
biome-castle = Pátios do Castelo
biome-ruins = Ruínas Assombradas
biome-swamp = Brejo do Breu
biome-snow = Ermos Gelados

## Classes

class-druid = Druida
class-pyromancer = Piromante
class-seer = Vidente

## Cosmetics

cosmetic-toadstool-cap = Chapéu-cogumelo
cosmetic-straw-hat = Chapéu de palha
cosmetic-candle-hat = Chapéu de vela
cosmetic-pumpkin-hat = Chapéu-abóbora
cosmetic-jester-cap = Gorro de bufona
cosmetic-owl-hat = Chapéu-coruja
cosmetic-teapot-hat = Chapéu-bule
cosmetic-dragon-helm = Elmo de dragão
cosmetic-storm-hat = Chapéu-tormenta
cosmetic-orrery-hat = Chapéu planetário
cosmetic-crown-of-the-last = Coroa da última bruxa
cosmetic-patchwork-robe = Túnica de retalhos
cosmetic-bakers-apron = Avental de padeira
cosmetic-winter-furs = Peles de inverno
cosmetic-bat-wings = Asas de morcego
cosmetic-pedlars-pack = Trouxa de mascate
cosmetic-moth-wings = Asas de mariposa
cosmetic-plate-and-pennant = Couraça e flâmula
cosmetic-peacock-train = Cauda de pavão
cosmetic-starry-mantle = Manto estrelado
cosmetic-phoenix-robe = Túnica da fênix
cosmetic-rose-quartz = Quartzo rosa
cosmetic-amber-lantern = Lampião de âmbar
cosmetic-amethyst-cluster = Cacho de ametistas
cosmetic-frost-star = Estrela de geada
cosmetic-watching-eye = Olho vigia
cosmetic-hourglass = Ampulheta
cosmetic-ruby-heart = Coração de rubi
cosmetic-ringed-world = Mundo anelado
cosmetic-rainbow-prism = Prisma arco-íris
cosmetic-captive-sun = Sol cativo
cosmetic-cat-paws = Patinhas de gato
cosmetic-crow-feet = Pés de corvo
cosmetic-daisies = Margaridas
cosmetic-bubbles = Bolhas
cosmetic-autumn-leaves = Folhas de outono
cosmetic-snowflakes = Flocos de neve
cosmetic-toadstool-ring = Cogumelos
cosmetic-embers = Brasas
cosmetic-crystal-shards = Cacos de cristal
cosmetic-starlight = Luz das estrelas

## Items

item-potion = Poção
item-rock = Pedra
item-exploding-egg = Ovo explosivo
item-slime-egg = Ovo de gosma
item-trap-rune = Runa-arapuca
item-teleport-rune = Runa de salto

## Maps

map-name-auto = O ideal
map-name-random = Surpresa
map-name-tiny = Grota da Megera
map-name-small = Vale do Sabá
map-name-standard = Charneca do Feitiço
map-name-large = Sertão Sem Fim

## Phrases

phrase-follow-me = Vem comigo
phrase-its-her = É ela
phrase-strike-now = Ataca agora
phrase-not-me = Não sou eu
phrase-watch-my-back = Me dá cobertura

## Sets of rules

preset-standard = Padrão
preset-quick = Rápido
preset-classic = Clássico
preset-the-leaders = Da líder
preset-the-hosts = Da anfitriã

## Picture quality

quality-low = Baixa
quality-medium = Média
quality-high = Alta

## Bots' skill

skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil

## Kinds of cosmetic

slot-hat = Chapéus
slot-robe = Túnicas
slot-crystal = Cristais
slot-footprints = Pegadas

## Weapons of the duel

weapon-sword = Espada
weapon-dagger = Adaga
weapon-twin-dagger = Adaga gêmea
weapon-spear = Lança
weapon-greatsword = Montante
weapon-axe = Machado
weapon-warhammer = Martelo de guerra
weapon-bow = Arco
weapon-throwing-spear = Azagaia
weapon-flail = Mangual
weapon-sun-blade = Lâmina do sol
weapon-moon-blade = Lâmina da lua
weapon-magic-wand = Varinha mágica
weapon-crystal-orb = Orbe de cristal

## The figures of the rules. assets/rules.ron says what each means

rule-first-intermission-s = Primeira trégua
rule-intermission-s = Outras tréguas
rule-survival-base-s = Tempo mínimo dela
rule-survival-spread-s = Tempo dela a dividir
rule-friendly-fire = Fogo amigo
rule-ghosts-see-all = Fantasmas veem tudo
rule-overdue-weight = Peso se nunca foi Maldita
rule-crystal = O cristal
rule-second-crystal-players = Jogadoras para dois cristais
rule-crystal-wakes-s = Cristal desperta após
rule-tend-s = Cuidar: tempo
rule-tend-reach-m = Cuidar: alcance
rule-tend-arc-deg = Cuidar: arco
rule-tend-heard-m = Cuidar: som a
rule-summons = O chamado
rule-summons-after-s = Chamado vem após
rule-summons-beyond-m = Chamado a mais de
rule-summons-daze-s = Chamado: atordoa
rule-grip = O agarrão final
rule-grip-s = Agarrão
rule-mist = A névoa
rule-players-per-area = Jogadoras por área
rule-least-clear-areas = Mín. de áreas livres
rule-mist-daze-s = Névoa: atordoa
rule-least-clear-potions = Mín. de poções sem névoa
rule-familiars = Familiares
rule-familiar-sight-m = Visão do familiar
rule-trick-every-s = Travessura a cada
rule-evening = A noitada
rule-evening-matches = Partidas por noitada
rule-round-points = Pontos por rodada
rule-catch-points = Pontos por presa
rule-pincer-points = Pontos por pinça
rule-tend-points = Pontos por cuidar
rule-backing-points = Pontos por apoio
rule-win-points = Pontos por vencer
rule-health = Vida
rule-stamina = Fôlego
rule-curse-strength = Força da Maldita
rule-body-radius-m = Raio do corpo
rule-turn-deg-per-s = Vel. de giro
rule-sneak-mps = Vel. furtiva
rule-walk-mps = Vel. ao andar
rule-run-mps = Vel. ao correr
rule-top-run-mps = Vel. máxima
rule-run-build-s = Acelera em
rule-run-stamina-per-s = Gasto ao correr
rule-second-wind-stamina = Fôlego para voltar a correr
rule-rest-after-s = Repouso após
rule-rest-stamina-per-s = Fôlego em repouso
rule-walk-stamina-per-s = Fôlego ao andar
rule-cursed-rest-health-per-s = Maldita: cura em repouso
rule-blow-stamina = Golpe: gasto
rule-blow-reach-m = Golpe: alcance
rule-blow-arc-deg = Golpe: arco
rule-blow-wind-up-s = Golpe: preparo
rule-blow-cooldown-s = Golpe: recarga
rule-blow-lunge-m = Golpe: avanço
rule-blow-damage = Golpe: dano
rule-max-rewind-s = Lag compensado
rule-backstab-arc-deg = Arco da punhalada
rule-pincer-window-s = Janela da pinça
rule-bleed-s = Sangramento
rule-backlash-damage = Dano do rebote
rule-backlash-stun-s = Rebote: atordoa
rule-parry-throw-m = Bloqueio: recuo
rule-shove-m = Empurrão
rule-thrown-mps = Vel. do empurrão
rule-slots = Espaços
rule-pickup-reach-m = Pegar: alcance
rule-rock-weight = Chance de pedra
rule-exploding-egg-weight = Chance de ovo explosivo
rule-slime-egg-weight = Chance de ovo de gosma
rule-trap-rune-weight = Chance de runa-arapuca
rule-teleport-rune-weight = Chance de runa de salto
rule-drink-s = Beber
rule-potions-carried = Poções na bolsa
rule-starting-potions = Poções iniciais
rule-least-potions = Mín. de poções
rule-throw-stamina = Lançar: gasto
rule-throw-s = Lançar: tempo
rule-throw-range-m = Lançar: alcance
rule-throw-mps = Lançar: vel.
rule-throw-gravity = Lançar: gravidade
rule-throw-bounce = Lançar: quique
rule-take-hold-s = Efeito após
rule-rock-damage = Pedra: dano
rule-rock-stun-s = Pedra: atordoa
rule-fire-radius-m = Fogo: raio
rule-fire-s = Fogo: dura
rule-fire-damage-per-s = Fogo: dano
rule-fire-damage = Fogo: dano total
rule-slime-radius-m = Gosma: raio
rule-slime-s = Gosma: dura
rule-slime-speed-share = Gosma: fator de vel.
rule-cage-across-m = Jaula: largura
rule-cage-s = Jaula: dura
rule-cage-health = Jaula: vida
rule-cage-blow-damage = Jaula: dano por golpe
rule-door-reach-m = Porta: alcance
rule-door-swing-s = Porta: giro
rule-cone-deg = Cone: ângulo
rule-cone-m = Cone: alcance
rule-ring-m = Círculo
rule-grown-ring-m = Círculo ampliado
rule-ring-grows-after-s = Círculo cresce após
rule-lit-sight-m = Visão com luz
rule-lamp-share = Lampião: parte útil
rule-fire-light-m = Luz do fogo
rule-fixture-feel-m = Cenário às cegas
rule-exposed-s = Exposta
rule-sneak-heard-m = Esgueirar: som a
rule-walk-heard-m = Andar: som a
rule-run-heard-m = Correr: som a
rule-blow-heard-m = Golpe: som a
rule-door-heard-m = Porta: som a
rule-landing-heard-m = Queda: som a
rule-crash-heard-m = Estrondo: som a
rule-voice-m = Voz
rule-grass-loudness = Ruído na grama
rule-dirt-loudness = Ruído na terra
rule-stone-loudness = Ruído na pedra
rule-wood-loudness = Ruído na madeira
rule-mud-loudness = Ruído na lama
rule-shallow-water-loudness = Ruído na água rasa
rule-snow-loudness = Ruído na neve
rule-dry-leaves-loudness = Ruído nas folhas secas
rule-stride-m = Passada
rule-footprints-kept = Pegadas mantidas
rule-footprint-sight-m = Pegadas visíveis a
rule-fresh-footprint-s = Pegada fresca
rule-scent-share = Parte do tempo dela com faro
rule-scent-players = Jogadoras para faro contínuo
rule-scent-every-s = Faro a cada

## What the main switches do

rule-meaning-crystal = Cuide dele e ganhe proteção, ou ele chama você
rule-meaning-grip = A vítima segura a assassina para outra golpear
rule-meaning-mist = O mapa encolhe a cada baixa
rule-meaning-familiars = As mortas apoiam as vivas e fazem travessuras
rule-meaning-evening = Os pontos se somam por várias partidas
rule-meaning-friendly-fire = Inocentes podem matar umas às outras
rule-meaning-ghosts-see-all = Desligue se vocês conversam fora do jogo

## Units

unit-none = { $value }
unit-s = { $value } s
unit-m = { $value } m
unit-deg = { $value }°
unit-mps = { $value } m/s
unit-per-s = { $value }/s
unit-deg-per-s = { $value }°/s

## Aim

aim-too-tired-throw = Sem fôlego para lançar

## Banner

banner-you-have-scent = Você tem o faro
banner-follow-arrow-running-now = Siga a seta. Agora correr não cansa
banner-your-ward-turns-aside = Sua proteção o despista, a menos que todas tenham uma
banner-she-can-find-you = Agora ela acha você, mesmo escondida
banner-cursed-one-scent = A Maldita tem o faro
you-are-cursed = VOCÊ É A MALDITA
banner-kill-before-clock-runs = Mate antes que o tempo acabe. Pelas costas, basta um golpe
banner-mist-carried-you = A névoa arrastou você
banner-everyone-near-heard-you = Quem estava perto ouviu você cair
banner-crystal-summoned-you = O cristal chamou você
banner-you-had-no-ward = Você estava sem proteção. Seus itens e seu fôlego ficaram para trás
banner-backlash = Rebote
banner-you-struck-innocent = Você golpeou uma inocente
banner-curse-fallen = A maldição caiu
banner-not-on-you-trust = Não foi em você. Não confie em ninguém
is-out = { $name } está fora
banner-innocent-killed-her-curse = Uma inocente a matou. A maldição segue à solta
banner-curse-lifted-for-now = A maldição se foi, por enquanto
banner-drinking = Bebendo…
banner-drink-potion-button = Beba uma poção: { $button }
banner-find-potion-drink = Ache uma poção e beba
banner-you-bleed-death-seconds = Você sangra até morrer em { $seconds } s
banner-you-hold-your-killer = Você segura sua assassina
banner-if-witness-strikes-her = Se uma testemunha a golpear agora, ela morre com você
banner-her-dying-grip-holds = O agarrão final dela prende você
banner-if-witness-strikes-you = Se uma testemunha golpear agora, você morre com ela
banner-are-you-there = Você está aí?
banner-move-or-crouch-or = Ande ou agache, ou um bot assume sua bruxa na próxima maldição
banner-bot-your-witch = Um bot assumiu sua bruxa
banner-move-take-her-back = Mova-se para retomá-la

## Career

career-level-level-needs-experience = Nível { $level }  ·  { $has } de { $needs } de experiência
career-level-level-highest = Nível { $level }, o máximo
coins =
    { $count ->
        [0] { $count } moedas
        [one] { $count } moeda
       *[other] { $count } moedas
    }
reward-experience = +{ $count } de experiência
reward-coins =
    { $count ->
        [0] +{ $count } moedas
        [one] +{ $count } moeda
       *[other] +{ $count } moedas
    }
reward-level = Nível { $level }!
reward-unlocked = Nível { $level }! Novidade no armário: { $unlocked }
reward-bonus-capped = { $earned } pelas suas façanhas (o máximo em tão pouco tempo)
reward-bonus = { $earned } pelas suas façanhas
reward-alive = { $earned } por { $time } com vida
reward-watching = { $earned } por { $time } assistindo
reward-rounds =
    { $count ->
        [one] { $count } rodada superada
       *[other] { $count } rodadas superadas
    }
reward-catches =
    { $count ->
        [one] { $count } presa
       *[other] { $count } presas
    }
reward-slayings =
    { $count ->
        [one] { $count } Maldita abatida
       *[other] { $count } Malditas abatidas
    }
reward-win = a vitória

## Chat

chat-match-ended-while-you = A partida acabou enquanto você estava ausente
chat-nobody-said-anything-yet = Ninguém disse nada ainda.
chat-click-here-chat = Clique aqui para conversar
chat-say-all-within-metres = Fale com todas a até { $metres } m
chat-say-ghosts = Fale com os fantasmas

## Clock

clock-seconds-s-crystal-summons = Em { $seconds } s o cristal chama quem estiver longe e sem proteção
clock-truce = Trégua
clock-cursed = Maldita
clock-survival = Sobreviva
clock-mist-will-close-here = A névoa vai fechar aqui. Vá para a área livre do mapa
clock-find-items-make-for = Ache itens e vá até o cristal antes que a maldição caia
clock-find-items-place-hide = Ache itens e um esconderijo antes que a maldição caia
clock-kill-someone-before-clock = Mate alguém antes que o tempo acabe
clock-you-warded-from-her = Você está protegida do faro dela. Olho nas costas
clock-tend = Há uma Maldita. Cuide do cristal, ou ela vai farejar você
clock-watch-your-back = Há uma Maldita. Olho nas costas
round-number = Rodada { $round }

## Common

left-stick = Analóg. esq.
connecting = Conectando…
name-wins = { $name } venceu
you-win = Você venceu!
see-everything = Ver tudo
follow = seguir
cursed = Maldita
cancel = Cancelar
limbo-duel = Duelo do limbo
players = Jogadoras
bots = Bots
map = Mapa
password = Senha
back = Voltar
host-a-game = Criar sala
join-a-game = Entrar em sala
your-name = Seu nome
settings = Opções
wardrobe = Armário
last-match = Última partida
leave = Sair
play-with-bots = Jogar com bots
another-evening = Outra noitada
lobby = Sala
replays = Replays
done = Pronto

## Connecting

connecting-trust-join = Confiar e entrar
connecting-end-game-for-everyone = Fechar a sala para todas
connecting-try-again = Tentar de novo

## Controls

controls-no-button = (sem botão)
controls-pointer = Cursor
controls-right-stick = Analóg. dir.
controls-slots = 1–{ $slots }, roda
controls-move = mover
controls-face = olhar
controls-run = correr
controls-sneak-hide = esgueirar, esconder
controls-strike = golpear
controls-aim-and-throw = mirar e lançar
controls-choose-an-item = escolher item
controls-drop-it = largar
controls-drink-a-potion = beber poção
controls-door-tend = porta, cuidar
controls-chat = chat
controls-phrases = frases
controls-notebook = caderno
controls-map = mapa

## Crystal

crystal-distance = cristal, { $metres } m
crystal-you-are-warded = Você está protegida
crystal-wakes-soon-after-curse = Desperta logo depois que a maldição cai
crystal-wakes-seconds-s = Desperta em { $seconds } s
crystal-tending-seconds-s-go = Cuidando: faltam { $seconds } s
crystal-face-the-crystal = Olhe para o cristal
crystal-stand-still-hold-button = Pare e segure { $button } para cuidar

## Cutscene

you-tag = Você
cutscene-you-stay-as-familiar = Você fica como familiar: apoie uma bruxa e faça travessuras com as vivas
cutscene-this-game-ghosts-learn = Nesta sala, os fantasmas só descobrem como foi no resumo
cutscene-you-are-out = Você está fora
cutscene-your-last-seconds = Seus últimos segundos
cutscene-press-button-skip = Aperte { $button } para pular

## Duel

duel-shade = Sombra
duel-miss = errou
duel-with-button = { $label } ({ $button })
duel-match-starts-seconds-your = A partida começa em { $seconds }. Sua série fica esperando.
duel-follow-keys = { $previous }, { $next }: seguir uma bruxa.  { $curse }: a maldição.
duel-match-over-go-back = A partida acabou. Volte para ver o resumo.
duel-you-not-ready-so = Você não está pronta: a sala pode estar à sua espera.
duel-your-run-will-wait = Sua série fica esperando enquanto você joga uma partida.
duel-limbo-duel-level-level = Duelo do limbo, nível { $level }
duel-score = Pontos: { $score }
duel-best-level-level-score = Recorde: nível { $level }, pontos: { $score }
duel-your-attack-attack = Seu ataque: { $attack }
duel-attack = Atacar
duel-next-level = Próximo nível
duel-new-run = Nova série
duel-choose-weapon-riskier-one = Escolha uma arma. Mais risco, mais pontos.
duel-damage = Dano
duel-weapon = { $weapon }: { $damage }
duel-odds = Vence { $percent }% das lutas, então a vitória vale × { $factor }.
duel-you-miss = Turno { $turn }: você erra
duel-you-strike = Turno { $turn }: você causa { $damage } de dano
duel-shade-strikes = Turno { $turn }: a sombra causa { $damage } de dano
duel-won = Você venceu! +{ $experience } de experiência
duel-lost = Você caiu. A série termina com pontuação de { $score }.

## Error

error-cannot-join = Não foi possível entrar
error-disconnected = Sem conexão
error-server-closed = O servidor fechou
error-its-host-ended-game = A anfitriã fechou a sala.
error-connection-was-lost = A conexão caiu
error-silent-for-a-minute = O servidor não responde há um minuto. Se a partida ainda estiver rolando, um bot joga com sua bruxa até você voltar.
error-server-gone = O servidor sumiu
error-crashed-or-been-stopped = Ele travou ou foi desligado.
error-cannot-open-connection-cause = Não foi possível abrir uma conexão: { $cause }
error-cannot-fetch-servers-map = Não foi possível baixar o mapa do servidor: { $cause }
error-unusable = O servidor enviou algo inválido: { $cause }

## Evening

evening-you-win =
    { $points ->
        [0] Você leva a noitada com { $points } pontos.
        [one] Você leva a noitada com { $points } ponto.
       *[other] Você leva a noitada com { $points } pontos.
    }
evening-you-lead =
    { $points ->
        [0] Você lidera com { $points } pontos.
        [one] Você lidera com { $points } ponto.
       *[other] Você lidera com { $points } pontos.
    }
evening-she-wins =
    { $points ->
        [0] { $name } leva a noitada com { $points } pontos.
        [one] { $name } leva a noitada com { $points } ponto.
       *[other] { $name } leva a noitada com { $points } pontos.
    }
evening-she-leads =
    { $points ->
        [0] { $name } lidera com { $points } pontos.
        [one] { $name } lidera com { $points } ponto.
       *[other] { $name } lidera com { $points } pontos.
    }
evening-shared-lead =
    { $points ->
        [0] { $leaders } dividem a ponta com { $points } pontos.
        [one] { $leaders } dividem a ponta com { $points } ponto.
       *[other] { $leaders } dividem a ponta com { $points } pontos.
    }
evening-played =
    { $matches ->
        [one] Após { $played } de { $matches } partida:
       *[other] Após { $played } de { $matches } partidas:
    }
evening-own-points = Você tem { $points }.

## Fall

fall-timeout = { $name } era a Maldita e ficou sem tempo.
fall-own-doing = { $name } caiu pelas próprias mãos.
fall-cursed-pincer = { $name } era a Maldita e caiu numa pinça de { $by }.
fall-cursed-backstab = { $name } era a Maldita e foi apunhalada por { $by }.
fall-cursed-item = { $name } era a Maldita e caiu com um item lançado por { $by }.
fall-cursed-blow = { $name } era a Maldita e foi abatida por { $by }.
fall-caught-backstab = { $name } foi apunhalada por { $by }, a Maldita.
fall-caught-bleed = { $name } sangrou até morrer após um golpe de { $by }, a Maldita.
fall-caught-blow = { $name } foi abatida por { $by }, a Maldita.
fall-caught-item = { $name } caiu com um item lançado por { $by }, a Maldita.
fall-backstab = { $name } foi apunhalada por { $by }.
fall-blow = { $name } foi abatida por { $by }.
fall-item = { $name } caiu com um item lançado por { $by }.

## Familiar

familiar-button-false-footsteps = { $button }: passos falsos
familiar-button-topple-books = { $button }: derrubar os livros
familiar-button-swing-door = { $button }: mexer a porta
familiar-you-back-name = Você apoia { $name }
familiar-trick-ready = Travessura pronta.
familiar-your-next-trick-seconds = Próxima travessura em { $seconds } s.
familiar-you-score-if-she = Você pontua se ela sobreviver à rodada.

## Feed

feed-alive-players-alive = Vivas: { $alive } de { $players }

## Ghost

ghost-only-bots-left-skip = Só restam bots: pule para o resultado
ghost-pass-time-limbo-duel = Passe o tempo no duelo do limbo

## Hints

hints-pause = pausar
hints-leap = saltar
hints-speed = ritmo
hints-replay = Replay
hints-you-familiar = Você é um familiar
hints-play-a-trick = travessura
hints-back-another = apoiar outra
hints-talk-to-familiars = falar com familiares
hints-you-ghost = Você é um fantasma
hints-talk-to-ghosts = falar com fantasmas
hints-you-play-next-match = Você joga na próxima partida
hints-limbo-duel = duelo do limbo
hints-see-everything = ver tudo
hints-the-curse = a maldição
hints-fly = voar
hints-roster-map = lista, mapa
hints-skip = pular
hints-menu = menu

## Host

host-start = Criar
host-use-public-relays = Usar os relays públicos?
consent-purpose = Um relay ajuda suas amigas a achar sua sala e serve de ponte para quem não consegue se conectar direto a você.
consent-operator = Os públicos são mantidos pela n0 (n0.computer), que faz a biblioteca de rede iroh, e não por quem faz este jogo. São gratuitos e não garantem o serviço.
consent-what-they-see = Eles veem seu endereço IP e os das convidadas, quando você se conecta e quanto é enviado. Não conseguem ler nomes, chat nem mais nada do jogo.
consent-router = Seu roteador pode receber um pedido para abrir uma porta. Convidadas com conexão direta veem seu endereço IP, a menos que você o oculte nas opções.
host-agree-and-host = Aceitar e criar
host-host-with-no-invite = Criar sem convite
host-invite-through = Convidar por
host-public-relays = Relays públicos
host-a-hub = Um hub
host-no-invite = Sem convite
host-you-get-invite-send = Você recebe um convite para mandar a amigas de qualquer lugar. Ninguém precisa configurar roteador.
host-page-problem = Escreva o endereço inteiro, desde https://
host-page-hint = Opcional: onde está o jogo para navegadores
host-page = Página web
host-friends-on-your-network = Amigas na sua rede acham a sala em Entrar. Para as outras, redirecione esta porta no roteador, em TCP e UDP.
host-its-url-such-as = a URL, como https://hub.example.org
host-in-its-list = Na lista dele
host-unlisted = Oculta
host-listed = Visível
host-fill-hub-host = Informe o hub para criar a sala.
host-anyone-at-that-hub = qualquer pessoa nesse hub pode ver e entrar
host-friends-need-invite-or = é preciso ter o convite ou o código
host-games-name = Nome da sala
host-no-password = nenhuma
host-port = Porta
host-port-number-up-65535 = A porta é um número até 65535. A padrão é { $port }.

## Hub

hub-label = Hub
hub-field-problem = Isso não é endereço de hub: { $problem }

## Job

job-connecting-to-server = Conectando a { $server }…
job-opening-the-replay = Abrindo o replay…
job-setting-up-match = Preparando a partida…
job-cannot-open-replay = Não foi possível abrir o replay
job-match-cannot-start = A partida não pode começar
job-cannot-host = Não foi possível criar a sala

## Join

join-only-for-code-or = só para um código ou para ver as salas; ex.: https://hub.example.org
join-at-the-hub = No hub
join-on-your-network = Na sua rede
join-recent = Recentes
join-start = Entrar
join-browser-cannot-search = O navegador não pode procurar na rede. Abra o link de quem criou a sala.
join-paste-invite-type-code = Cole um convite, digite um código ou endereço, ou escolha uma sala da lista.
join-invite = Convite
join-invite-rooms-code-or = convite, código de sala ou endereço como 192.168.1.20
join-paste = Colar
join-this-invite-goes-through = Este convite passa pelos relays públicos da n0. Eles veem seu endereço IP, mas não conseguem ler o jogo.
join-through-hub = Este convite passa por { $hub }, que vê seu endereço IP, mas não consegue ler o jogo.
join-if-your-community-runs = Se sua comunidade tem um hub, informe-o acima.
join-press-tab-list-its = Aperte Tab para ver as salas.
join-asking = Consultando…
join-other-version = outra versão
join-locked = trancada
join-password = senha
join-in-the-lobby = em espera
join-playing = jogando
join-room-details = { $humans } de { $most } · { $state }
join-no-room-listed-just = Nenhuma sala na lista agora.
join-searching-turned-off-settings = A busca está desligada nas opções.
join-searching = Buscando…
join-cannot-search-cause = Não foi possível buscar: { $cause }
join-none-yet-game-shows = Nenhuma ainda. A sala aparece aqui assim que alguém a cria.
join-you-have-joined-none = Você ainda não entrou em nenhuma.
join-by-invite = convite

## Lesson

lesson-walk = Ande até o círculo
lesson-walk-how = { $movement }: mover. { $facing }: olhar. Você só vê as outras no seu cone claro ou perto de uma luz.
lesson-sneak = Esgueire-se pelas folhas
lesson-sneak-how = Cada passo faz uma onda que as outras veem e ouvem. Segure { $button } para se esgueirar até a próxima marca.
lesson-hide = Esconda-se na moita
lesson-hide-how = Entre, segure { $button } e espere. Ninguém vê você até esbarrar em você.
lesson-rock = Pegue a pedra
lesson-rock-how = Passe por cima. Com { $button } você corre, mas correr faz barulho.
lesson-throw-choose = Escolha a pedra ({ $buttons }).
lesson-throw-how = Segure { $button } para mirar e solte. A pedra atordoa uma bruxa ou a distrai com o barulho.
lesson-throw = Acerte o espantalho
lesson-potion = Pegue a poção
lesson-potion-how = Leve sempre uma. Você já vai ver por quê.
lesson-drink = Sobreviva a um golpe
lesson-drink-how = A maldição cai sobre { $foe }. O golpe dela de frente faz você sangrar até morrer em { $seconds } s. Quando ela golpear, aperte { $button } para beber.
lesson-backstab = Dê uma punhalada
lesson-backstab-how = Pelas costas, um golpe mata a Maldita, assim como o dela mataria você. Vá para trás de { $foe }, onde o círculo é vermelho, e golpeie com { $button }.
lesson-pincer = Entre numa pinça
lesson-pincer-how = Agora a maldição cai sobre { $foe }, que não dá as costas. Dois golpes juntos a matam. Golpeie, e { $friend } golpeia com você.
lesson-tend = Cuide do cristal
lesson-tend-how = Ele desperta depois que a maldição cai. Pare ao lado, olhe para ele e segure { $button }. Isso protege você do faro da Maldita. Numa partida, ele logo chama quem fica longe.
lesson-grip = Aproveite um agarrão
lesson-grip-how = Fique perto de { $foe }, de olho nela. A vítima vai segurá-la: golpeie nessa hora, de qualquer lado. Numa partida você só tem { $seconds } s.
lesson-hunt = Agora a maldição é sua
lesson-hunt-how = Mate qualquer uma. Você corre menos que elas, então chegue de fininho por trás. Seu faro aponta a bruxa sem proteção mais próxima: siga-o até a que está escondida.
lesson-done = Mandou bem
lesson-done-how = Isso é tudo o que uma bruxa precisa saber.
lesson-throw-again = Passou longe. Tome outra.
lesson-drink-again = Demorou: isso teria matado você. Lá vem ela de novo.
lesson-backstab-again = Ainda não. Entre no círculo dela, bem pelas costas, e olhe para ela.
lesson-pincer-again = Errou. Entre no círculo dela e olhe para ela.
lesson-grip-again = Ela se soltou. Entre no círculo dela e golpeie assim que for agarrada.
lesson-number = TUTORIAL  ·  { $number } DE { $count }
lesson-wait = Espere o sino: na trégua, o golpe só empurra.

## Lobby

lobby-more-guests = e mais { $count }
mark-ready = pronta
mark-not-ready = não pronta
link-silent = sem resposta
link-direct = { $ms } ms direto
link-relayed = { $ms } ms via relay
lobby-name = Nome
lobby-colour = Cor
lobby-colour-number = Cor { $number }
lobby-call-off = Cancelar
lobby-start = Começar já
lobby-rules = Regras
lobby-change = Mudar
lobby-read = Ler
lobby-bots-for-match-players = { $bots }, para completar { $players }
lobby-skill = Nível
lobby-copied = Copiado
lobby-link-by-address = Para navegadores nesta rede, sem instalar nada.
lobby-link-by-invite = O convite para o navegador, sem instalar nada.
lobby-copy-link = Copiar link
lobby-copy-invite = Copiar convite
lobby-code = Código { $code }
lobby-calling-the-relay = Contatando o relay…
lobby-friends-anywhere-can-join = Com ele, dá para entrar de qualquer lugar.
lobby-works-only-on-hubs = Só funciona na rede do hub.
lobby-works-only-on-this = Só funciona nesta máquina, onde está o hub.
lobby-does-not-work-just = Não funciona no momento: { $cause }
lobby-loading-the-map = Carregando o mapa…
lobby-your-witch = Sua bruxa
lobby-the-match = A partida
lobby-chat = Chat
lobby-players-locked = Jogadoras (trancada)
lobby-not-ready = Não pronta
lobby-ready = Pronta
lobby-match-starts-seconds = A partida começa em { $seconds }
lobby-waiting-for-everyones-map = Esperando todas carregarem o mapa.
lobby-next-of-evening = A partida { $number } de { $matches } da noitada começa quando todas estiverem prontas.
lobby-starts-when-ready = A partida começa com todas prontas, ou na contagem da líder.
lobby-waiting-for-more =
    { $missing ->
        [one] Esperando mais { $missing } jogadora, ou a contagem da líder.
       *[other] Esperando mais { $missing } jogadoras, ou a contagem da líder.
    }
lobby-map-size = { $width } × { $depth } m
lobby-local-address = Nesta rede (copiar):
lobby-more-changes =
    { $count ->
        [one] mais { $count } mudança nas regras
       *[other] mais { $count } mudanças nas regras
    }

## Map

map-where-you-have-been = Por onde você passou e o que viu lá.
map-button-closes-it = { $button } fecha.

## Markers

markers-item-no-room = { $item } (não cabe)
markers-scent = faro

## Match

match-count-bots-fill-empty = { $count }; bots ocupam as vagas
match-bots-skill = Nível dos bots
match-one-that-fits-party = o que combina com o grupo
match-new-one-for-each = um novo a cada partida
match-timers = Tempos
match-minute-at-most =
    { $count ->
        [one] no máximo { $count } minuto
       *[other] no máximo { $count } minutos
    }
match-play = Jogar

## Names

weapon-damage-plain = × { $damage }
weapon-damage-misses =
    { $times ->
        [one] × { $damage }; erra { $times } golpe a cada { $tries }
       *[other] × { $damage }; erra { $times } golpes a cada { $tries }
    }
weapon-damage-lucky =
    { $times ->
        [one] × { $damage }; mais × { $by } em { $times } golpe a cada { $tries }
       *[other] × { $damage }; mais × { $by } em { $times } golpes a cada { $tries }
    }
weapon-damage-always-first = × { $damage }; sempre ataca antes
weapon-damage-never-first = × { $damage }; nunca ataca antes
weapon-damage-when-first = × { $damage }; mais × { $by } se atacar antes
weapon-damage-when-second = × { $damage }; mais × { $by } se atacar depois
weapon-damage-growing = × { $damage }, e mais × { $by } a cada turno
weapon-damage-alternating = × { $odd } nos turnos ímpares, × { $even } nos pares
weapon-damage-wild = Na sorte, de × 0 a × { $damage }
weapon-damage-first-twice = × 0; × { $damage } se atacar antes duas vezes seguidas
list-of-names = { $others } e { $last }

## Notebook

mark-you = você
mark-out = fora
notebook-roster = Lista
notebook-title = Caderno
notebook-only-you-see-these = Só você vê estas marcas.
notebook-button-closes-match-goes = { $button } fecha; a partida continua.
notebook-suspect = suspeita
notebook-was-cursed = já foi Maldita

## Openings

openings-strike-her = Golpeie!

## Pause

pause-replay-paused = Replay pausado
pause-match-paused = Partida pausada
pause-match-goes-on = A partida continua
pause-her-blows = A Maldita mata na hora pelas costas. De frente, faz você sangrar: beba uma poção.
pause-her-death = Ela morre com um golpe pelas costas, ou se duas a golpearem juntas.
pause-grip = A vítima a segura por um instante, e aí basta um golpe.
pause-friendly-fire = Fogo amigo ligado: qualquer uma pode matar qualquer uma.
pause-backlash = Golpeie uma inocente, e o golpe volta em você.
pause-end-the-match = Encerrar partida
pause-end-game-for-everyone = Fechar a sala para todas?
pause-you-host-so-your = Você é a anfitriã: suas convidadas não podem continuar sem você.
pause-end-leave = Fechar e sair
pause-stay = Ficar
pause-end-match-question = Encerrar a partida?
pause-everyone-goes-back-lobby = Todas voltam para a sala. Não haverá vencedora nem replay.
pause-end-it = Encerrar
pause-play-on = Continuar
pause-see-all-question = Ver tudo?
pause-you-will-see-whole = Você verá o mapa inteiro e quem é a Maldita. Pelo resto da partida, não apoia ninguém, não faz travessuras, e os familiares não ouvem você.
pause-stay-a-familiar = Seguir como familiar

## Players

players-unmute = Ouvir
players-mute = Silenciar
players-unlock-the-game = Destrancar a sala
players-lock-game-against-newcomers = Trancar a sala para novas jogadoras
players-mute-note = Silenciar vale só para você. Enquanto houver alguém silenciada na partida, também fica oculto o que digita quem você não vê, pois você não pode saber quem é.
players-volume = Volume de { $name }
players-volume-note = Silenciar cala uma voz em todo lugar. A barra ajusta o volume, exceto enquanto você não vê quem fala.
mark-host = anfitriã
mark-leader = líder
players-kick = Expulsar
players-vote-to-kick = Votar expulsão
players-take-the-lead = Virar líder
players-make-leader = Tornar líder

## Prompts

prompts-hidden = Escondida
prompts-not-hidden-yet = Ainda visível
prompts-hold-button-hide = Segure { $button } para se esconder
prompts-button-shut-door = { $button }: fechar a porta
prompts-button-open-door = { $button }: abrir a porta
prompts-slime-no-running = Gosma: não dá para correr
prompts-in-the-light = Na luz

## Recap

recap-your-place-place-players = Sua posição: { $place } de { $players }.
recap-best-ghost-duellist-name = Melhor duelista fantasma: { $name }, no nível { $level }.
recap-watch-this-round = Ver esta rodada
recap-replay-saved-under-replays = O replay foi salvo em Replays.
recap-replay-not-saved-cause = O replay não foi salvo: { $cause }
recap-there-no-replay-draw = Não há replay para traçar os caminhos: { $cause }
recap-fetching-the-replay = Baixando o replay…
keep-map = Guardar este mapa
keep-map-hint = Salva uma cópia para jogar, hospedar ou alterar no editor.
keep-map-kept = O mapa foi salvo como { $name }.
recap-play-again = Jogar de novo
recap-standings = Placar
recap-name-is-cursed = { $name } é a Maldita
cause-pincer = uma pinça
cause-backstab = punhalada
cause-bleed = sangramento
cause-blow = golpes
cause-item = um item
cause-timeout = o tempo
recap-round = Rodada
recap-cursed-one = Maldita
recap-out = Fora
recap-killer = Morta por
recap-cause = Como

## Rejoining

rejoining-connection-lost-rejoining-left = A conexão caiu. Reconectando… { $left }
rejoining-bot-plays-your-witch = Enquanto isso, um bot joga com sua bruxa.

## Replays

replays-none-yet-each-match = Nenhum ainda. Toda partida que você vê até o fim fica salva aqui.
replays-watch = Ver
replays-in-browser = Ficam guardados neste navegador.
replays-kept = Fixado
replays-keep = Fixar
replays-settings-say-save-no = Pelas opções, nenhum outro será salvo.
replays-newest-count-stay-those =
    { $count ->
        [one] Fica { $count }, o mais recente, e os que você fixar.
       *[other] Ficam os { $count } mais recentes e os que você fixar.
    }
replays-they-folder = Estão em { $folder }
replays-there-no-data-folder = Não há pasta de dados para salvá-los.
replays-line =
    { $players ->
        [one] { $winner } venceu  ·  { $players } jogadora  ·  { $length }  ·  { $map }
       *[other] { $winner } venceu  ·  { $players } jogadoras  ·  { $length }  ·  { $map }
    }

## Rings

noise-swish = fsss
noise-scuff = rasp
noise-tap = tec
noise-knock = toc
noise-squelch = ploch
noise-splash = chuá
noise-crunch = crec
noise-rustle = frufru
noise-blow = pou!
noise-door = nhéé
noise-books-fall = catapum
noise-thud = tum
noise-boom = bum
noise-splat = plaft
noise-clang = blém
noise-whoosh = vuuush
noise-hum = hmmm
noise-voice = uma voz

## Rules

rules-switch-off = { $rule }: não
rules-switch-on = { $rule }: sim
rules-other-number = { $rule }: { $value }, e não { $usual }
rules-less = { $rule }: menos
rules-more = { $rule }: mais
rules-the-rules = As regras
rules-start-from = Partir de
rules-more-figures = Mais
rules-play-by-these = Jogar com estas
rules-these-standard-rules = Estas são as regras padrão.
rules-these-differ-from-standard = Diferem do padrão:
rules-there-no-data-folder = Não há pasta de dados para salvar regras.
rules-open-saved-rules = Abrir regras salvas
rules-cannot-open-name-cause = Não foi possível abrir { $name }: { $cause }
rules-name-for-these = dê um nome a elas
rules-replace = Substituir
rules-save = Salvar
rules-saved-as-name = Salvas como { $name }.
rules-name-made-letters-digits = O nome só aceita letras, números, espaços e hifens.
rules-that-name-built-rules = Esse nome é de regras do próprio jogo.
rules-not-saved-cause = Não foram salvas: { $cause }

## Server

denial-chat-too-fast = Rápido demais: ninguém ouviu
denial-command-too-fast = Rápido demais: isso não foi feito
denial-match-is-on = Isso só depois que a partida acabar
denial-unplayable = Não dá para jogar isso aqui; o log do servidor diz por quê
denial-player-count = Este mapa aceita de { $least } a { $most } jogadoras
denial-self-kick = Você não pode se expulsar
denial-not-allowed = Este servidor não permite isso
denial-muted = A anfitriã silenciou você: ninguém ouviu
denial-ghost-vote = Fantasma não vota contra as vivas
announcement-match-ended = A anfitriã encerrou a partida
announcement-draining = O servidor fecha depois desta partida
announcement-vote =
    { $needed ->
        [one] { $voter } vota para expulsar { $target }: { $votes } de { $needed } voto necessário. Vote em Jogadoras
       *[other] { $voter } vota para expulsar { $target }: { $votes } de { $needed } votos necessários. Vote em Jogadoras
    }
announcement-secret-vote = Seu voto para expulsar { $target } vale por um minuto. Durante a partida, ninguém fica sabendo
announcement-voted-out = { $target } foi expulsa por votação
dismissal-full = O servidor está cheio.
dismissal-kicked = Você foi expulsa do servidor.
dismissal-banned = Você foi banida do servidor.
dismissal-voted-out = As outras votaram para expulsar você. Dá para voltar em dez minutos.
dismissal-not-admitted = O servidor não aceita mais ninguém.
dismissal-replaced = Você entrou de novo neste servidor por outra janela.
dismissal-misbehaved = O servidor desconectou você por enviar dados inválidos, ou em excesso.
dismissal-too-slow = O servidor desconectou você porque sua conexão está lenta demais.
refusal-version = O servidor usa a versão { $server }, e você, a { $client }.
refusal-needs-password = Este servidor pede senha.
join-needs-its-page = No navegador, entra-se num servidor pela página dele. Abra { $address } na barra de endereços ou peça um convite.
refusal-stale-page = Esta página é de outra versão que o servidor. Recarregue-a.
refusal-wrong-password = Essa não é a senha.
refusal-too-many-passwords = Senhas erradas demais vindas do seu endereço ou relay. Espere dez segundos.
refusal-banned = Você está banida deste servidor.
refusal-full =
    { $count ->
        [one] O servidor está cheio, com { $count } jogadora.
       *[other] O servidor está cheio, com { $count } jogadoras.
    }
refusal-locked = A anfitriã trancou o servidor.
refusal-not-allowed = Você não está na lista de permitidas do servidor. Peça à anfitriã para incluir você.
refusal-draining = O servidor está prestes a fechar.
refusal-closed = O servidor fechou.
refusal-other = O servidor recusou: { $cause }
refusal-too-many-requests = Pedidos demais vindos do seu endereço ou relay. Espere um pouco.
refusal-place-lost = O servidor não tem mais lugar para você: ele reiniciou ou mandou você embora.
hub-unreachable = Não foi possível acessar o hub em { $hub }: { $cause }
hub-not-a-hub = O que responde em { $hub } não é um hub de Witch One.
hub-too-many-guesses = Códigos errados demais vindos do seu endereço. Espere dez segundos.
hub-host-away = O hub perdeu contato com a anfitriã dessa sala.
hub-refused = O hub em { $hub } recusou: { $cause }
join-unknown-name = Não foi possível achar “{ $server }”: { $cause }
join-no-answer = Nenhum servidor responde em { $server }: { $cause }
join-not-a-server = O que há em { $server } não respondeu como um servidor de Witch One: { $cause }
join-changed-certificate = O certificado deste servidor não é o mesmo da última vez. A anfitriã pode tê-lo reinstalado, ou alguém pode estar se passando por ele. Pergunte à anfitriã se a impressão digital dele é { $found }
join-code-without-hub = Não foi possível achar “{ $code }”. Se for um código de sala, volte e informe o hub, ou peça o convite.
join-invite-cut-short = Esse convite está incompleto; copie-o inteiro.
join-invite-damaged = Esse convite foi alterado no caminho; copie de novo.
join-unknown-code = O hub em { $hub } não tem sala com o código { $code }. Confira as letras e se ele é deste hub.
join-room-closed = Essa sala não existe mais: a anfitriã a fechou.
join-room-not-open = Essa sala não está aberta: a anfitriã não a iniciou ou está offline.
join-host-silent = A anfitriã do convite não responde: a sala fechou, ou não há conexão com ela ou com o relay ({ $cause }).
file-warning = Há um problema em um arquivo. { $cause }
join-no-udp = O servidor responde por TCP, mas não por UDP. A anfitriã precisa abrir ou redirecionar a porta para os dois, ou então sua rede bloqueia UDP.

## Settings

button-other-mouse = Mouse { $number }
default-server-name = Sala de { $name }
settings-key = Tecla
settings-other-key = Outra tecla
settings-gamepad = Controle
settings-always-1-9-mouses = Sempre: 1 a 9 e a roda do mouse escolhem o espaço, e Esc ou Start abre o menu.
settings-back-usual-buttons = Restaurar botões padrão
settings-press-button-on-gamepad = Aperte um botão do controle.
settings-press-key-or-mouse = Aperte uma tecla ou um botão do mouse.
settings-esc-or-start-leaves = Esc ou Start deixa como está, e Backspace apaga.
settings-that-key-use-its = Essa tecla é reservada.
settings-imported = Sua carreira foi importada.
settings-import-question = Experiência nesse arquivo: { $new }. Aqui: { $old }.
settings-career-per-site = O navegador guarda uma por site.
settings-import = Importar
settings-export = Exportar
settings-career = Sua carreira
settings-button-was-taken-from = { $button } saiu de { $acts }.
tab-picture = Imagem
tab-sound = Som
tab-voice = Voz
tab-controls = Controles
tab-game = Jogo
settings-off = Não
settings-on = Sim
settings-window = Janela
settings-windowed = Em janela
settings-full-screen = Tela cheia
settings-f11-switches = F11 alterna
settings-quality = Qualidade
settings-automatic = Automática
settings-quality-now = agora: { $quality }
settings-brightness = Brilho
settings-interface-size = Escala da interface
settings-menu-grows-until-fills = os menus crescem até preencher a janela
settings-camera-shake = Tremer câmera
settings-when-you-strike-or = ao dar ou levar um golpe
settings-render-scale = Resolução 3D
settings-lower-is-faster = menor é mais rápido
settings-frame-limit = Limite de quadros
settings-menus-draw-fewer = Os menus não passam de 30 por segundo.
settings-reduced-motion = Menos movimento
settings-no-shake-swing-sway = sem tremor, giro, balanço, cintilação nem clarões na tela
settings-everything = Geral
settings-steps-blows-items = Passos, golpes e itens
settings-ambience = Ambiente
settings-music = Música
settings-voices = Vozes
settings-every-sound-that-matters = Todo som importante também é desenhado, então dá para jogar sem áudio.
settings-language = Idioma
settings-system-language = O do sistema
settings-model-translated = fora o inglês, traduzidos por um modelo de IA
settings-for-next-game-that = para a próxima sala; dentro de uma, muda na hora
settings-replays-to-keep = Replays a manter
settings-none-is-saved = nenhum é salvo
settings-oldest-make-room = os mais antigos saem
settings-local-network = Rede local
settings-find-games-on-announce = achar salas nela e anunciar a sua
settings-hide-my-address = Ocultar meu IP
settings-with-invite-stay-on = com convite, usa sempre o relay, o que aumenta o lag

## Showdown

showdown-showdown = Cara a cara
showdown-two-left-one-will = Restam duas. Uma será a Maldita.

## Slots

slots-walk-over-item-take = Passe sobre um item para pegá-lo
slots-potion-heals-stops-bleeding = Poção: cura e estanca o sangramento
slots-rock-hurts-stuns-or = Pedra: fere e atordoa, ou serve de isca
slots-exploding-egg-fire-that = Ovo explosivo: fogo que queima você também
slots-slime-egg-slows-everyone = Ovo de gosma: deixa lenta quem pisa
slots-trap-rune-cage-that = Runa-arapuca: uma jaula que cede a golpes
slots-teleport-rune-takes-you = Runa de salto: leva você até onde ela cair

## Stances

stances-her-back = As costas!
stances-in-reach = Ao alcance

## Standings

standings-the-podium = O pódio
standings-evening-so-far = A noitada até aqui
standings-next-match = Próxima partida
score-points = Pontos
score-rounds = Rodadas
score-catches = Presas
score-pincers = Pinças
score-wards = Proteções
score-backed = Apoios
score-wins = Vitórias
award-catches =
    { $count ->
        [one] A mais letal: { $name }, com { $count } presa
       *[other] A mais letal: { $name }, com { $count } presas
    }
award-pincers =
    { $count ->
        [one] Vingadora: { $name }, com { $count } pinça
       *[other] Vingadora: { $name }, com { $count } pinças
    }
award-tends =
    { $count ->
        [one] Guardiã do cristal: { $name }, com { $count } proteção
       *[other] Guardiã do cristal: { $name }, com { $count } proteções
    }
award-rounds =
    { $count ->
        [one] Sobrevivente: { $name }, com { $count } rodada
       *[other] Sobrevivente: { $name }, com { $count } rodadas
    }
award-backings =
    { $count ->
        [one] Pé-quente: { $name }, com { $count } palpite certo
       *[other] Pé-quente: { $name }, com { $count } palpites certos
    }
award-tricks =
    { $count ->
        [one] Poltergeist: { $name }, com { $count } travessura
       *[other] Poltergeist: { $name }, com { $count } travessuras
    }

## Title

tagline = Uma de vocês é a Maldita. Ninguém sabe qual.
title-tutorial = Tutorial
title-editor = Editor
title-quit = Sair
title-version-version = Versão { $version }

## Vitals

vitals-you-cannot-strike-again = Você não pode mais golpear nesta rodada
vitals-health = Vida
vitals-stamina = Fôlego
vitals-too-tired = Exausta

## Voices

voices-phrase-about = { $phrase }: { $name }!
voices-phrase = { $phrase }!
voices-server = Servidor: { $words }
voices-quoted = “{ $words }”
voices-someone = Alguém
chat-line = { $name }: { $words }
voices-ghost = { $name } (fantasma): { $words }

## Wardrobe

wardrobe-matches-duels-earn-levels = Partidas e duelos rendem níveis e moedas. As outras veem o que você veste, e isso não muda regra nenhuma.
wardrobe-statistics = Estatísticas
wardrobe-pick-one-try-on = Escolha algo para provar.
wardrobe-worn = Em uso
wardrobe-take-off = Tirar
wardrobe-owned = Já é seu
wardrobe-wear = Usar
wardrobe-locked = Libera no nível { $level }, por { $price }
wardrobe-too-dear =
    { $count ->
        [one] Falta { $count } moeda
       *[other] Faltam { $count } moedas
    }
wardrobe-buy-and-wear = Comprar e usar
hours-and-minutes = { $hours } h { $minutes } min
wardrobe-matches-won = Partidas vencidas
part-of-all = { $part } de { $all }
wardrobe-rounds-survived = Rodadas superadas
wardrobe-times-cursed = Vezes como Maldita
wardrobe-catches = Presas
wardrobe-cursed-ones-slain = Malditas abatidas
wardrobe-time-alive = Tempo com vida
wardrobe-time-watching-as-ghost = Tempo assistindo como fantasma
wardrobe-time-duelling = Tempo em duelos
wardrobe-duels-won = Duelos vencidos
wardrobe-best-duel-level = Maior nível no duelo
wardrobe-best-duel-score = Recorde no duelo
wardrobe-none-yet = nada ainda
wardrobe-cosmetics-owned = Enfeites obtidos

## Watching

watching-back-recap = Voltar ao resumo
watching-free-camera = Câmera livre
watching-follow-the-curse = Seguir a maldição
watching-timeline = Linha do tempo
watching-back-ten = −10 s
watching-on-ten = +10 s
watching-now-of-end = { $now } de { $end }

## Welcome

welcome-welcome-witch-one = Bem-vinda a Witch One
welcome-tutorial-takes-about-four = O tutorial leva uns quatro minutos. Você pode jogá-lo depois, pela tela inicial.
welcome-not-now = Agora não
invited-heading = Você recebeu um convite
welcome-play-the-tutorial = Jogar o tutorial
welcome-you-are-ready = Você está pronta
welcome-real-match-nobody-told = Numa partida de verdade, ninguém conta quem é a Maldita, e pode ser você. Aí é preciso matar antes que o tempo acabe: ande como as outras e golpeie pelas costas.
welcome-be-sure-before-you = Tenha certeza antes de golpear. O golpe numa inocente volta em você.
welcome-title-screen = Tela inicial

## Widgets

premise = A cada rodada, uma bruxa é amaldiçoada em segredo e precisa matar antes que seu tempo acabe. A última viva vence.
default-button = { $label } (Enter)
percent = { $percent }%

## The browser's page. It reads these itself, so each is one line with no arguments

page-loading = Carregando o jogo…
page-starting = Acendendo as lanternas…
page-no-webgl = Este navegador não tem WebGL 2, de que o jogo precisa. Ative a aceleração gráfica ou tente um Chrome, Edge ou Firefox recente.
page-cannot-load = Não foi possível carregar o jogo.
page-stopped = O jogo parou. Recarregue para voltar ao seu lugar, se a partida continuar.
page-reload = Recarregar

## Voice

voice-rule-proximity = Proximidade
voice-rule-everyone = Todas
voice-rule-off = Não
voice-turn-on = Ativar sua voz
voice-turn-on-in-settings = Sua voz está desativada. Ative-a em Opções › Voz.
voice-you-are-heard = Podem ouvir você
voice-off-in-this-game = Este jogo não tem chat de voz
voice-needs-https = Você pode ouvir. Para falar, o navegador precisa de um link HTTPS.
voice-opening = Aguardando o microfone…
voice-no-microphone = Sem microfone. Conecte um ou deixe o jogo usá-lo.
voice-refused = O navegador bloqueou o microfone. Permita-o neste site e recarregue.
voice-unplugged = O microfone foi desconectado. Ninguém ouve você.
voice-silent = O microfone não capta nada. Está mudo ou sem permissão?
voice-only-you-hear = Só você ouve isto
voice-muted-by-host = O anfitrião silenciou você
voice-hold-to-talk = Segure { $button } para falar
voice-heard-when-you-speak = Ouvem quando você fala
voice-your-voice = Sua voz
voice-you-hear-others-either-way = Você ouve as outras de qualquer jeito
voice-how-to-talk = Como falar
voice-push-to-talk = Apertar para falar
voice-open-microphone = Microfone aberto
voice-microphone = Microfone
voice-speakers = Alto-falantes
voice-default-device = Padrão do sistema
voice-device-not-found = Não conectado
voice-level = Nível
voice-hear-yourself = Ouvir-se
voice-what-it-gives-away = Na partida sua voz vai tão longe quanto o chat, até através de paredes. Quem ouve sabe mais ou menos onde você está, e suas amigas saberão quem é. Só as mortas ouvem as mortas.
