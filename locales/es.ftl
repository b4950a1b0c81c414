# Witch One, in Spanish. Model-translated from en.ftl, and not checked by a person.

language-name = Español
decimal-mark = ,
verbatim = { $text }

## Actions, in the settings

act-north = Ir arriba
act-west = Ir a la izquierda
act-south = Ir abajo
act-east = Ir a la derecha
act-notebook = Lista y cuaderno
act-map = Mapa
act-chat = Chat
act-phrases = Rueda de frases
act-talk = Hablar
act-run = Correr
act-sneak = Sigilo y esconderse
act-strike = Golpe o travesura
act-use = Lanzar o usar
act-drink = Beber una poción
act-door = Puerta o cuidar
act-drop = Soltar
act-previous-slot = Casilla anterior
act-next-slot = Casilla siguiente
act-follow-previous = Fantasma: seguir anterior
act-follow-next = Fantasma: seguir siguiente
act-follow-cursed = Fantasma: maldición o ver todo
act-skip = Fantasma: saltar al resultado
act-duel = Fantasma: duelo del limbo
act-pause = Repetición: pausa
act-rewind = Repetición: atrás
act-forward = Repetición: adelante
act-slower = Repetición: más lento
act-faster = Repetición: más rápido

## Keys and buttons

button-shift-left = Mayús
button-control-left = Ctrl
button-alt-left = Alt
button-equal = Más
button-minus = Menos
button-space = Espacio
button-enter = Enter
button-tab = Tab
button-escape = Esc
button-backspace = Retroceso
button-comma = Coma
button-period = Punto
button-arrow-up = Arriba
button-arrow-down = Abajo
button-arrow-left = Izquierda
button-arrow-right = Derecha
button-mouse-left = Clic izq.
button-mouse-right = Clic der.
button-mouse-middle = Clic central
button-mouse-back = Clic atrás
button-mouse-forward = Clic adelante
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
button-pad-left-thumb = Pulsar stick izq.
button-pad-right-thumb = Pulsar stick der.
button-pad-d-pad-up = Cruceta ⏶
button-pad-d-pad-down = Cruceta ⏷
button-pad-d-pad-left = Cruceta ⏴
button-pad-d-pad-right = Cruceta ⏵

## Biomes

biome-forest = Bosque Añoso
biome-flora-plain = Prados Floridos
biome-campsite = Campamento Errante
biome-village = Aldea de los Faroles
biome-cave = Grutas de Cristal
biome-castle = Patios del Castillo
biome-ruins = Ruinas de las Ánimas
biome-swamp = Ciénaga Negra
biome-snow = Yermos Helados

## Classes

class-druid = Druida
class-pyromancer = Piromante
class-seer = Vidente

## Cosmetics

cosmetic-toadstool-cap = Gorro de amanita
cosmetic-straw-hat = Sombrero de paja
cosmetic-candle-hat = Sombrero de vela
cosmetic-pumpkin-hat = Sombrero calabaza
cosmetic-jester-cap = Gorro de bufona
cosmetic-owl-hat = Sombrero búho
cosmetic-teapot-hat = Sombrero tetera
cosmetic-dragon-helm = Yelmo de dragón
cosmetic-storm-hat = Sombrero tormenta
cosmetic-orrery-hat = Sombrero planetario
cosmetic-crown-of-the-last = Corona de la última bruja
cosmetic-patchwork-robe = Túnica de retazos
cosmetic-bakers-apron = Delantal de panadera
cosmetic-winter-furs = Pieles de invierno
cosmetic-bat-wings = Alas de murciélago
cosmetic-pedlars-pack = Fardo de buhonera
cosmetic-moth-wings = Alas de polilla
cosmetic-plate-and-pennant = Coraza y pendón
cosmetic-peacock-train = Cola de pavo real
cosmetic-starry-mantle = Manto estrellado
cosmetic-phoenix-robe = Túnica del fénix
cosmetic-rose-quartz = Cuarzo rosa
cosmetic-amber-lantern = Farol de ámbar
cosmetic-amethyst-cluster = Racimo de amatistas
cosmetic-frost-star = Estrella de escarcha
cosmetic-watching-eye = Ojo vigía
cosmetic-hourglass = Reloj de arena
cosmetic-ruby-heart = Corazón de rubí
cosmetic-ringed-world = Mundo anillado
cosmetic-rainbow-prism = Prisma arcoíris
cosmetic-captive-sun = Sol cautivo
cosmetic-cat-paws = Patitas de gato
cosmetic-crow-feet = Patas de cuervo
cosmetic-daisies = Margaritas
cosmetic-bubbles = Burbujas
cosmetic-autumn-leaves = Hojas de otoño
cosmetic-snowflakes = Copos de nieve
cosmetic-toadstool-ring = Amanitas
cosmetic-embers = Ascuas
cosmetic-crystal-shards = Esquirlas de cristal
cosmetic-starlight = Luz de estrellas

## Items

item-potion = Poción
item-rock = Piedra
item-exploding-egg = Huevo explosivo
item-slime-egg = Huevo de baba
item-trap-rune = Runa trampa
item-teleport-rune = Runa de salto

## Maps

map-name-auto = El ideal
map-name-random = Sorpréndeme
map-name-tiny = Hoya de la Arpía
map-name-small = Valle Aquelarre
map-name-standard = Páramo Hechizo
map-name-large = Las Tierras Bravas

## Phrases

phrase-follow-me = Sígueme
phrase-its-her = Es ella
phrase-strike-now = Ataca ya
phrase-not-me = Yo no soy
phrase-watch-my-back = Cúbreme

## Sets of rules

preset-standard = Estándar
preset-quick = Rápido
preset-classic = Clásico
preset-the-leaders = De la líder
preset-the-hosts = De la anfitriona

## Picture quality

quality-low = Baja
quality-medium = Media
quality-high = Alta

## Bots' skill

skill-easy = Fácil
skill-normal = Normal
skill-hard = Difícil

## Kinds of cosmetic

slot-hat = Sombreros
slot-robe = Túnicas
slot-crystal = Cristales
slot-footprints = Huellas

## Weapons of the duel

weapon-sword = Espada
weapon-dagger = Daga
weapon-twin-dagger = Daga gemela
weapon-spear = Lanza
weapon-greatsword = Mandoble
weapon-axe = Hacha
weapon-warhammer = Martillo de guerra
weapon-bow = Arco
weapon-throwing-spear = Jabalina
weapon-flail = Mangual
weapon-sun-blade = Filo del sol
weapon-moon-blade = Filo de luna
weapon-magic-wand = Varita mágica
weapon-crystal-orb = Orbe de cristal

## The figures of the rules. assets/rules.ron says what each means

rule-first-intermission-s = Primera tregua
rule-intermission-s = Otras treguas
rule-survival-base-s = Su tiempo mínimo
rule-survival-spread-s = Su tiempo a repartir
rule-friendly-fire = Fuego amigo
rule-ghosts-see-all = Fantasmas ven todo
rule-overdue-weight = Peso si nunca fue maldita
rule-crystal = El cristal
rule-second-crystal-players = Jugadoras para dos cristales
rule-crystal-wakes-s = Cristal despierta tras
rule-tend-s = Cuidar: tiempo
rule-tend-reach-m = Cuidar: alcance
rule-tend-arc-deg = Cuidar: arco
rule-tend-heard-m = Cuidar: se oye a
rule-summons = La llamada
rule-summons-after-s = Llamada llega tras
rule-summons-beyond-m = Llamada a más de
rule-summons-daze-s = Llamada: aturde
rule-grip = El último agarre
rule-grip-s = Agarre
rule-mist = La niebla
rule-players-per-area = Jugadoras por zona
rule-least-clear-areas = Mín. de zonas libres
rule-mist-daze-s = Niebla: aturde
rule-least-clear-potions = Mín. pociones sin niebla
rule-familiars = Familiares
rule-familiar-sight-m = Vista de familiar
rule-trick-every-s = Travesura cada
rule-evening = La velada
rule-evening-matches = Partidas por velada
rule-round-points = Puntos por ronda
rule-catch-points = Puntos por presa
rule-pincer-points = Puntos por pinza
rule-tend-points = Puntos por cuidar
rule-backing-points = Puntos por apoyo
rule-win-points = Puntos por ganar
rule-health = Salud
rule-stamina = Energía
rule-curse-strength = Fuerza de la Maldita
rule-body-radius-m = Radio corporal
rule-turn-deg-per-s = Vel. de giro
rule-sneak-mps = Vel. en sigilo
rule-walk-mps = Vel. al andar
rule-run-mps = Vel. al correr
rule-top-run-mps = Vel. máxima
rule-run-build-s = Acelera en
rule-run-stamina-per-s = Gasto al correr
rule-second-wind-stamina = Energía para retomar carrera
rule-rest-after-s = Reposo tras
rule-rest-stamina-per-s = Energía en reposo
rule-walk-stamina-per-s = Energía al andar
rule-cursed-rest-health-per-s = Maldita: cura en reposo
rule-blow-stamina = Golpe: gasto
rule-blow-reach-m = Golpe: alcance
rule-blow-arc-deg = Golpe: arco
rule-blow-wind-up-s = Golpe: demora
rule-blow-cooldown-s = Golpe: recarga
rule-blow-lunge-m = Golpe: avance
rule-blow-damage = Golpe: daño
rule-max-rewind-s = Lag compensado
rule-backstab-arc-deg = Arco de puñalada
rule-pincer-window-s = Margen de pinza
rule-bleed-s = Sangrado
rule-backlash-damage = Daño del rebote
rule-backlash-stun-s = Rebote: aturde
rule-parry-throw-m = Bloqueo: empuje
rule-shove-m = Empujón
rule-thrown-mps = Vel. de empuje
rule-slots = Casillas
rule-pickup-reach-m = Recoger: alcance
rule-rock-weight = Prob. de piedra
rule-exploding-egg-weight = Prob. de huevo explosivo
rule-slime-egg-weight = Prob. de huevo de baba
rule-trap-rune-weight = Prob. de runa trampa
rule-teleport-rune-weight = Prob. de runa de salto
rule-drink-s = Beber
rule-potions-carried = Pociones encima
rule-starting-potions = Pociones iniciales
rule-least-potions = Mín. de pociones
rule-throw-stamina = Lanzar: gasto
rule-throw-s = Lanzar: tiempo
rule-throw-range-m = Lanzar: alcance
rule-throw-mps = Lanzar: vel.
rule-throw-gravity = Lanzar: gravedad
rule-throw-bounce = Lanzar: bote
rule-take-hold-s = Efecto tras
rule-rock-damage = Piedra: daño
rule-rock-stun-s = Piedra: aturde
rule-fire-radius-m = Fuego: radio
rule-fire-s = Fuego: dura
rule-fire-damage-per-s = Fuego: daño
rule-fire-damage = Fuego: daño total
rule-slime-radius-m = Baba: radio
rule-slime-s = Baba: dura
rule-slime-speed-share = Baba: factor de vel.
rule-cage-across-m = Jaula: ancho
rule-cage-s = Jaula: dura
rule-cage-health = Jaula: salud
rule-cage-blow-damage = Jaula: daño por golpe
rule-door-reach-m = Puerta: alcance
rule-door-swing-s = Puerta: giro
rule-cone-deg = Cono: ángulo
rule-cone-m = Cono: largo
rule-ring-m = Círculo
rule-grown-ring-m = Círculo ampliado
rule-ring-grows-after-s = Círculo crece tras
rule-lit-sight-m = Vista con luz
rule-lamp-share = Farol: parte útil
rule-fire-light-m = Luz del fuego
rule-fixture-feel-m = Entorno a ciegas
rule-exposed-s = Expuesta
rule-sneak-heard-m = Sigilo se oye a
rule-walk-heard-m = Andar se oye a
rule-run-heard-m = Correr se oye a
rule-blow-heard-m = Golpe se oye a
rule-door-heard-m = Puerta se oye a
rule-landing-heard-m = Caída se oye a
rule-crash-heard-m = Estruendo se oye a
rule-voice-m = Voz
rule-grass-loudness = Ruido en hierba
rule-dirt-loudness = Ruido en tierra
rule-stone-loudness = Ruido en piedra
rule-wood-loudness = Ruido en madera
rule-mud-loudness = Ruido en barro
rule-shallow-water-loudness = Ruido en charcos
rule-snow-loudness = Ruido en nieve
rule-dry-leaves-loudness = Ruido en hojarasca
rule-stride-m = Zancada
rule-footprints-kept = Huellas que quedan
rule-footprint-sight-m = Huellas visibles a
rule-fresh-footprint-s = Huella fresca
rule-scent-share = Parte de su tiempo con olfato
rule-scent-players = Jugadoras para olfato continuo
rule-scent-every-s = Olfato cada

## What the main switches do

rule-meaning-crystal = Cuídalo y te ampara; si no, te llama
rule-meaning-grip = La víctima sujeta a su asesina para que otra la golpee
rule-meaning-mist = El mapa se encoge con cada baja
rule-meaning-familiars = Las muertas apoyan a las vivas y hacen travesuras
rule-meaning-evening = Los puntos se suman en varias partidas
rule-meaning-friendly-fire = Las inocentes pueden matarse entre sí
rule-meaning-ghosts-see-all = Desactívalo si hablan fuera del juego

## Units

unit-none = { $value }
unit-s = { $value } s
unit-m = { $value } m
unit-deg = { $value }°
unit-mps = { $value } m/s
unit-per-s = { $value }/s
unit-deg-per-s = { $value }°/s

## Aim

aim-too-tired-throw = Sin energía para lanzar

## Banner

banner-you-have-scent = Tienes el olfato
banner-follow-arrow-running-now = Sigue la flecha. Correr ya no te cansa
banner-your-ward-turns-aside = Tu amparo lo desvía, salvo que todas tengan uno
banner-she-can-find-you = Ya puede encontrarte, aunque te escondas
banner-cursed-one-scent = La Maldita tiene el olfato
you-are-cursed = ESTÁS MALDITA
banner-kill-before-clock-runs = Mata antes de que se acabe el tiempo. Por la espalda, basta un golpe
banner-mist-carried-you = La niebla te arrastró
banner-everyone-near-heard-you = Las que están cerca te oyeron caer
banner-crystal-summoned-you = El cristal te llamó
banner-you-had-no-ward = No tenías amparo. Tus objetos y tu aliento se quedaron atrás
banner-backlash = Rebote
banner-you-struck-innocent = Golpeaste a una inocente
banner-curse-fallen = Cayó la maldición
banner-not-on-you-trust = No te tocó a ti. No confíes en nadie
is-out = { $name } queda fuera
banner-innocent-killed-her-curse = La mató una inocente. La maldición sigue suelta
banner-curse-lifted-for-now = La maldición se disipa, por ahora
banner-drinking = Bebiendo…
banner-drink-potion-button = Bebe una poción: { $button }
banner-find-potion-drink = Busca una poción y bébela
banner-you-bleed-death-seconds = Te desangras en { $seconds } s
banner-you-hold-your-killer = Sujetas a tu asesina
banner-if-witness-strikes-her = Si una testigo la golpea ahora, muere contigo
banner-her-dying-grip-holds = Su último agarre te sujeta
banner-if-witness-strikes-you = Si una testigo te golpea ahora, mueres con ella
banner-are-you-there = ¿Sigues ahí?
banner-move-or-crouch-or = Muévete o agáchate, o un bot llevará tu bruja en la próxima maldición
banner-bot-your-witch = Un bot lleva tu bruja
banner-move-take-her-back = Muévete para recuperarla

## Career

career-level-level-needs-experience = Nivel { $level }  ·  { $has } de { $needs } de experiencia
career-level-level-highest = Nivel { $level }, el máximo
coins =
    { $count ->
        [one] { $count } moneda
       *[other] { $count } monedas
    }
reward-experience = +{ $count } de experiencia
reward-coins =
    { $count ->
        [one] +{ $count } moneda
       *[other] +{ $count } monedas
    }
reward-level = ¡Nivel { $level }!
reward-unlocked = ¡Nivel { $level }! Nuevo en el ropero: { $unlocked }
reward-bonus-capped = { $earned } por tus hazañas (el máximo en tan poco tiempo)
reward-bonus = { $earned } por tus hazañas
reward-alive = { $earned } por { $time } con vida
reward-watching = { $earned } por { $time } mirando
reward-rounds =
    { $count ->
        [one] { $count } ronda superada
       *[other] { $count } rondas superadas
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
reward-win = la victoria

## Chat

chat-match-ended-while-you = La partida terminó mientras no estabas
chat-nobody-said-anything-yet = Nadie ha dicho nada aún.
chat-click-here-chat = Haz clic aquí para hablar
chat-say-all-within-metres = Habla a todas en { $metres } m
chat-say-ghosts = Habla a los fantasmas

## Clock

clock-seconds-s-crystal-summons = En { $seconds } s el cristal llama a las que estén lejos y sin amparo
clock-truce = Tregua
clock-cursed = Maldita
clock-survival = Sobrevive
clock-mist-will-close-here = La niebla cubrirá esto. Ve a la zona libre de tu mapa
clock-find-items-make-for = Busca objetos y ve al cristal antes de que caiga la maldición
clock-find-items-place-hide = Busca objetos y un escondite antes de que caiga la maldición
clock-kill-someone-before-clock = Mata a alguien antes de que se acabe el tiempo
clock-you-warded-from-her = Tienes amparo contra su olfato. Vigila tu espalda
clock-tend = Alguien está maldita. Cuida el cristal o te olfateará
clock-watch-your-back = Alguien está maldita. Vigila tu espalda
round-number = Ronda { $round }

## Common

left-stick = Stick izq.
connecting = Conectando…
name-wins = Gana { $name }
you-win = ¡Ganaste!
see-everything = Ver todo
follow = seguir
cursed = maldita
cancel = Cancelar
limbo-duel = Duelo del limbo
players = Jugadoras
bots = Bots
map = Mapa
password = Contraseña
back = Volver
host-a-game = Crear sala
join-a-game = Unirse a sala
your-name = Tu nombre
settings = Ajustes
wardrobe = Ropero
last-match = Última partida
leave = Salir
play-with-bots = Jugar con bots
another-evening = Otra velada
lobby = Sala
replays = Repeticiones
done = Listo

## Connecting

connecting-trust-join = Confiar y entrar
connecting-end-game-for-everyone = Cerrar la sala para todas
connecting-try-again = Reintentar

## Controls

controls-no-button = (sin botón)
controls-pointer = Puntero
controls-right-stick = Stick der.
controls-slots = 1–{ $slots }, rueda
controls-move = moverse
controls-face = mirar
controls-run = correr
controls-sneak-hide = sigilo, ocultarse
controls-strike = golpear
controls-aim-and-throw = apuntar y lanzar
controls-choose-an-item = elegir objeto
controls-drop-it = soltarlo
controls-drink-a-potion = beber poción
controls-door-tend = puerta, cuidar
controls-chat = chat
controls-phrases = frases
controls-notebook = cuaderno
controls-map = mapa

## Crystal

crystal-distance = cristal, { $metres } m
crystal-you-are-warded = Tienes amparo
crystal-wakes-soon-after-curse = Despierta poco después de caer la maldición
crystal-wakes-seconds-s = Despierta en { $seconds } s
crystal-tending-seconds-s-go = Cuidando: faltan { $seconds } s
crystal-face-the-crystal = Mira al cristal
crystal-stand-still-hold-button = Detente y mantén { $button } para cuidarlo

## Cutscene

you-tag = Tú
cutscene-you-stay-as-familiar = Te quedas como familiar: apoya a una bruja y haz travesuras a las vivas
cutscene-this-game-ghosts-learn = En esta sala, los fantasmas solo sabrán cómo fue en el resumen
cutscene-you-are-out = Quedas fuera
cutscene-your-last-seconds = Tus últimos segundos
cutscene-press-button-skip = Pulsa { $button } para saltar

## Duel

duel-shade = Sombra
duel-miss = fallo
duel-with-button = { $label } ({ $button })
duel-match-starts-seconds-your = La partida empieza en { $seconds }. Tu racha te espera.
duel-follow-keys = { $previous }, { $next }: seguir a una bruja.  { $curse }: la maldición.
duel-match-over-go-back = La partida terminó. Vuelve para ver el resumen.
duel-you-not-ready-so = No estás lista: puede que la sala te esté esperando.
duel-your-run-will-wait = Tu racha te espera mientras juegas una partida.
duel-limbo-duel-level-level = Duelo del limbo, nivel { $level }
duel-score = Puntos: { $score }
duel-best-level-level-score = Récord: nivel { $level }, puntos: { $score }
duel-your-attack-attack = Tu ataque: { $attack }
duel-attack = Atacar
duel-next-level = Otro nivel
duel-new-run = Nueva racha
duel-choose-weapon-riskier-one = Elige un arma. A más riesgo, más puntos.
duel-damage = Daño
duel-weapon = { $weapon }: { $damage }
duel-odds = Gana el { $percent }% de los combates, así que vencer puntúa × { $factor }.
duel-you-miss = Turno { $turn }: fallas
duel-you-strike = Turno { $turn }: haces { $damage } de daño
duel-shade-strikes = Turno { $turn }: la sombra hace { $damage } de daño
duel-won = ¡Ganaste! +{ $experience } de experiencia
duel-lost = Caes. La racha termina con una puntuación de { $score }.

## Error

error-cannot-join = No se pudo entrar
error-disconnected = Sin conexión
error-server-closed = El servidor se cerró
error-its-host-ended-game = Su anfitriona cerró la sala.
error-connection-was-lost = Se perdió la conexión
error-silent-for-a-minute = El servidor lleva un minuto sin responder. Si tu partida sigue, un bot lleva tu bruja hasta que vuelvas.
error-server-gone = El servidor desapareció
error-crashed-or-been-stopped = Falló o lo detuvieron.
error-cannot-open-connection-cause = No se pudo abrir una conexión: { $cause }
error-cannot-fetch-servers-map = No se pudo descargar el mapa del servidor: { $cause }
error-unusable = El servidor envió algo inservible: { $cause }

## Evening

evening-you-win =
    { $points ->
        [one] Te llevas la velada con { $points } punto.
       *[other] Te llevas la velada con { $points } puntos.
    }
evening-you-lead =
    { $points ->
        [one] Vas primera con { $points } punto.
       *[other] Vas primera con { $points } puntos.
    }
evening-she-wins =
    { $points ->
        [one] { $name } se lleva la velada con { $points } punto.
       *[other] { $name } se lleva la velada con { $points } puntos.
    }
evening-she-leads =
    { $points ->
        [one] { $name } va primera con { $points } punto.
       *[other] { $name } va primera con { $points } puntos.
    }
evening-shared-lead =
    { $points ->
        [one] { $leaders } empatan en cabeza con { $points } punto.
       *[other] { $leaders } empatan en cabeza con { $points } puntos.
    }
evening-played =
    { $matches ->
        [one] Tras { $played } de { $matches } partida:
       *[other] Tras { $played } de { $matches } partidas:
    }
evening-own-points = Tú tienes { $points }.

## Fall

fall-timeout = { $name } estaba maldita y se quedó sin tiempo.
fall-own-doing = { $name } cayó por su propia mano.
fall-cursed-pincer = { $name } estaba maldita y cayó en una pinza de { $by }.
fall-cursed-backstab = { $name } estaba maldita y cayó por una puñalada de { $by }.
fall-cursed-item = { $name } estaba maldita y cayó por un objeto que lanzó { $by }.
fall-cursed-blow = { $name } estaba maldita y cayó a golpes de { $by }.
fall-caught-backstab = { $name } cayó por una puñalada de { $by }, la Maldita.
fall-caught-bleed = { $name } se desangró por un golpe de { $by }, la Maldita.
fall-caught-blow = { $name } cayó a golpes de { $by }, la Maldita.
fall-caught-item = { $name } cayó por un objeto que lanzó { $by }, la Maldita.
fall-backstab = { $name } cayó por una puñalada de { $by }.
fall-blow = { $name } cayó a golpes de { $by }.
fall-item = { $name } cayó por un objeto que lanzó { $by }.

## Familiar

familiar-button-false-footsteps = { $button }: pasos falsos
familiar-button-topple-books = { $button }: tirar los libros
familiar-button-swing-door = { $button }: mover la puerta
familiar-you-back-name = Apoyas a { $name }
familiar-trick-ready = Travesura lista.
familiar-your-next-trick-seconds = Próxima travesura en { $seconds } s.
familiar-you-score-if-she = Puntúas si sobrevive a la ronda.

## Feed

feed-alive-players-alive = Vivas: { $alive } de { $players }

## Ghost

ghost-only-bots-left-skip = Solo quedan bots: salta al resultado
ghost-pass-time-limbo-duel = Pasa el rato en el duelo del limbo

## Hints

hints-pause = pausa
hints-leap = saltar
hints-speed = ritmo
hints-replay = Repetición
hints-you-familiar = Eres un familiar
hints-play-a-trick = travesura
hints-back-another = apoyar a otra
hints-talk-to-familiars = hablar a familiares
hints-you-ghost = Eres un fantasma
hints-talk-to-ghosts = hablar a fantasmas
hints-you-play-next-match = Juegas la próxima partida
hints-limbo-duel = duelo del limbo
hints-see-everything = ver todo
hints-the-curse = la maldición
hints-fly = volar
hints-roster-map = lista, mapa
hints-skip = saltar
hints-menu = menú

## Host

host-start = Crear
host-use-public-relays = ¿Usar los repetidores públicos?
consent-purpose = Un repetidor permite que tus amigas encuentren tu sala, y hace de puente para quienes no pueden conectarse directamente contigo.
consent-operator = Los públicos son de n0 (n0.computer), que desarrolla la biblioteca de red iroh, y no de quienes hacen este juego. Son gratuitos y no garantizan el servicio.
consent-what-they-see = Ven tu dirección IP y las de tus invitadas, cuándo te conectas y cuánto se envía. No pueden leer los nombres, el chat ni nada más del juego.
consent-router = Puede que se le pida a tu router abrir un puerto. Las invitadas con conexión directa ven tu dirección IP, salvo que la ocultes en los ajustes.
host-agree-and-host = Aceptar y crear
host-host-with-no-invite = Crear sin invitación
host-invite-through = Invitar por
host-public-relays = Repetidores públicos
host-a-hub = Un hub
host-no-invite = Sin invitación
host-you-get-invite-send = Recibes una invitación para tus amigas, estén donde estén. Nadie tiene que configurar un router.
host-page-problem = Escribe la dirección completa, desde https://
host-page-hint = Opcional: dónde está el juego para navegadores
host-page = Página web
host-friends-on-your-network = Tus amigas de la misma red verán la sala en Unirse. Para las demás, redirige este puerto en tu router, para TCP y UDP.
host-its-url-such-as = su URL, como https://hub.example.org
host-in-its-list = En su lista
host-unlisted = Oculta
host-listed = Visible
host-fill-hub-host = Indica el hub para crear la sala.
host-anyone-at-that-hub = cualquiera en ese hub puede verla y entrar
host-friends-need-invite-or = hace falta la invitación o el código
host-games-name = Nombre de sala
host-no-password = ninguna
host-port = Puerto
host-port-number-up-65535 = Un puerto es un número hasta 65535. El habitual es { $port }.

## Hub

hub-label = Hub
hub-field-problem = Esa no es la dirección de un hub: { $problem }

## Job

job-connecting-to-server = Conectando con { $server }…
job-opening-the-replay = Abriendo la repetición…
job-setting-up-match = Preparando la partida…
job-cannot-open-replay = No se pudo abrir la repetición
job-match-cannot-start = La partida no puede empezar
job-cannot-host = No se pudo crear la sala

## Join

join-only-for-code-or = solo para un código o ver sus salas; p. ej., https://hub.example.org
join-at-the-hub = En el hub
join-on-your-network = En tu red
join-recent = Recientes
join-start = Unirse
join-browser-cannot-search = El navegador no puede buscar en la red. Abre el enlace de quien creó la sala.
join-paste-invite-type-code = Pega una invitación, escribe un código o una dirección, o elige una sala.
join-invite = Invitación
join-invite-rooms-code-or = invitación, código de sala o dirección como 192.168.1.20
join-paste = Pegar
join-this-invite-goes-through = Esta invitación pasa por los repetidores públicos de n0. Ven tu dirección IP, pero no pueden leer el juego.
join-through-hub = Esta invitación pasa por { $hub }, que ve tu dirección IP, pero no puede leer el juego.
join-if-your-community-runs = Si tu comunidad tiene un hub, escríbelo arriba.
join-press-tab-list-its = Pulsa Tab para ver sus salas.
join-asking = Consultando…
join-other-version = otra versión
join-locked = bloqueada
join-password = contraseña
join-in-the-lobby = en espera
join-playing = jugando
join-room-details = { $humans } de { $most } · { $state }
join-no-room-listed-just = Ahora no hay salas en la lista.
join-searching-turned-off-settings = La búsqueda está desactivada en los ajustes.
join-searching = Buscando…
join-cannot-search-cause = No se pudo buscar: { $cause }
join-none-yet-game-shows = Aún no hay. Las salas aparecen aquí en cuanto alguien las crea.
join-you-have-joined-none = Aún no entraste en ninguna.
join-by-invite = invitación

## Lesson

lesson-walk = Camina hasta el círculo
lesson-walk-how = { $movement }: moverse. { $facing }: mirar. Solo ves a otras en tu cono pálido o junto a una luz.
lesson-sneak = Cruza las hojas con sigilo
lesson-sneak-how = Cada paso deja una onda que las demás ven y oyen. Mantén { $button } para ir con sigilo a la siguiente marca.
lesson-hide = Escóndete en el arbusto
lesson-hide-how = Entra, mantén { $button } y espera. Nadie te verá hasta que te toque.
lesson-rock = Toma la piedra
lesson-rock-how = Pasa por encima. Con { $button } corres, pero correr hace ruido.
lesson-throw-choose = Elige la piedra ({ $buttons }).
lesson-throw-how = Mantén { $button } para apuntar y suelta. Una piedra aturde a una bruja o la distrae con el ruido.
lesson-throw = Lánzala al espantapájaros
lesson-potion = Toma la poción
lesson-potion-how = Lleva siempre una. Ahora verás por qué.
lesson-drink = Sobrevive a un golpe
lesson-drink-how = La maldición cae sobre { $foe }. Su golpe de frente te desangra en { $seconds } s. Cuando te golpee, pulsa { $button } para beber.
lesson-backstab = Dale una puñalada
lesson-backstab-how = Por la espalda, un golpe mata a la Maldita, igual que el suyo a ti. Ponte detrás de { $foe }, donde su círculo es rojo, y golpea con { $button }.
lesson-pincer = Únete a una pinza
lesson-pincer-how = Ahora la maldición cae sobre { $foe }, que no te dará la espalda. Dos golpes a la vez la matan. Golpea, y { $friend } golpeará contigo.
lesson-tend = Cuida el cristal
lesson-tend-how = Despierta tras caer la maldición. Acércate, míralo y mantén { $button }. Así te ampara del olfato de la Maldita. En una partida, pronto llama a quien se queda lejos.
lesson-grip = Aprovecha un agarre
lesson-grip-how = Quédate cerca de { $foe } y vigílala. Su víctima la sujetará: golpéala entonces, por cualquier lado. En una partida solo tienes { $seconds } s.
lesson-hunt = Ahora la maldición es tuya
lesson-hunt-how = Mata a cualquiera. Corres menos que ellas, así que acércate por la espalda. Tu olfato señala a la bruja sin amparo más cercana: síguelo hasta la que se esconde.
lesson-done = Bien hecho
lesson-done-how = Eso es todo lo que una bruja debe saber.
lesson-throw-again = Se fue desviada. Aquí tienes otra.
lesson-drink-again = Muy lenta: eso te habría matado. Ahí viene otra vez.
lesson-backstab-again = Aún no. Entra en su círculo, justo a su espalda, y mírala.
lesson-pincer-again = Fallaste. Entra en su círculo y mírala.
lesson-grip-again = Se soltó. Entra en su círculo y golpea en cuanto la sujeten.
lesson-number = TUTORIAL  ·  { $number } DE { $count }
lesson-wait = Espera la campana: en la tregua, los golpes solo empujan.

## Lobby

lobby-more-guests = y { $count } más
mark-ready = lista
mark-not-ready = no lista
link-silent = no responde
link-direct = { $ms } ms directo
link-relayed = { $ms } ms repetidor
lobby-name = Nombre
lobby-colour = Color
lobby-colour-number = Color { $number }
lobby-call-off = Cancelar
lobby-start = Empezar ya
lobby-rules = Reglas
lobby-change = Cambiar
lobby-read = Leer
lobby-bots-for-match-players = { $bots }, para ser { $players }
lobby-skill = Nivel
lobby-copied = Copiada
lobby-link-by-address = Para navegadores en esta red, sin instalar nada.
lobby-link-by-invite = La invitación para el navegador, sin instalar nada.
lobby-copy-link = Copiar enlace
lobby-copy-invite = Copiar invitación
lobby-code = Código { $code }
lobby-calling-the-relay = Buscando el repetidor…
lobby-friends-anywhere-can-join = Sirve para unirse desde cualquier lugar.
lobby-works-only-on-hubs = Solo funciona en la red del hub.
lobby-works-only-on-this = Solo funciona en este equipo, donde está su hub.
lobby-does-not-work-just = Ahora no funciona: { $cause }
lobby-loading-the-map = Cargando el mapa…
lobby-your-witch = Tu bruja
lobby-the-match = La partida
lobby-chat = Chat
lobby-players-locked = Jugadoras (bloqueada)
lobby-not-ready = No lista
lobby-ready = Lista
lobby-match-starts-seconds = La partida empieza en { $seconds }
lobby-waiting-for-everyones-map = Esperando a que todas carguen el mapa.
lobby-next-of-evening = La partida { $number } de { $matches } de la velada empieza cuando todas estén listas.
lobby-starts-when-ready = Se empieza con todas listas, o con la cuenta atrás de la líder.
lobby-waiting-for-more =
    { $missing ->
        [one] Falta { $missing } jugadora más, o la cuenta atrás de la líder.
       *[other] Faltan { $missing } jugadoras más, o la cuenta atrás de la líder.
    }
lobby-map-size = { $width } × { $depth } m
lobby-local-address = En esta red (copiar):
lobby-more-changes =
    { $count ->
        [one] { $count } cambio más en las reglas
       *[other] { $count } cambios más en las reglas
    }

## Map

map-where-you-have-been = Por dónde pasaste y lo que viste allí.
map-button-closes-it = { $button } lo cierra.

## Markers

markers-item-no-room = { $item } (no cabe)
markers-scent = olfato

## Match

match-count-bots-fill-empty = { $count }; los bots llenan los huecos
match-bots-skill = Nivel de bots
match-one-that-fits-party = el que mejor le va al grupo
match-new-one-for-each = uno nuevo en cada partida
match-timers = Tiempos
match-minute-at-most =
    { $count ->
        [one] { $count } minuto como mucho
       *[other] { $count } minutos como mucho
    }
match-play = Jugar

## Names

weapon-damage-plain = × { $damage }
weapon-damage-misses =
    { $times ->
        [one] × { $damage }; falla { $times } golpe de cada { $tries }
       *[other] × { $damage }; falla { $times } golpes de cada { $tries }
    }
weapon-damage-lucky =
    { $times ->
        [one] × { $damage }; × { $by } más en { $times } golpe de cada { $tries }
       *[other] × { $damage }; × { $by } más en { $times } golpes de cada { $tries }
    }
weapon-damage-always-first = × { $damage }; siempre primera
weapon-damage-never-first = × { $damage }; nunca primera
weapon-damage-when-first = × { $damage }; × { $by } más si vas primera
weapon-damage-when-second = × { $damage }; × { $by } más si vas segunda
weapon-damage-growing = × { $damage }, y × { $by } más cada turno
weapon-damage-alternating = × { $odd } en turnos impares, × { $even } en pares
weapon-damage-wild = Al azar, de × 0 a × { $damage }
weapon-damage-first-twice = × 0; × { $damage } si vas primera dos veces seguidas
list-of-names = { $others } y { $last }

## Notebook

mark-you = tú
mark-out = fuera
notebook-roster = Lista
notebook-title = Cuaderno
notebook-only-you-see-these = Solo tú ves estas marcas.
notebook-button-closes-match-goes = { $button } lo cierra; la partida sigue.
notebook-suspect = sospechosa
notebook-was-cursed = fue maldita

## Openings

openings-strike-her = ¡Golpéala!

## Pause

pause-replay-paused = Repetición en pausa
pause-match-paused = Partida en pausa
pause-match-goes-on = La partida sigue
pause-her-blows = La Maldita mata al instante por la espalda. De frente te hace sangrar: bebe una poción.
pause-her-death = Muere si la golpeas por la espalda, o si dos la golpean a la vez.
pause-grip = Su víctima la sujeta un momento, y entonces basta un golpe.
pause-friendly-fire = Hay fuego amigo: cualquiera puede matar a cualquiera.
pause-backlash = Si golpeas a una inocente, el golpe te rebota.
pause-end-the-match = Terminar partida
pause-end-game-for-everyone = ¿Cerrar la sala para todas?
pause-you-host-so-your = Eres la anfitriona: tus invitadas no pueden seguir sin ti.
pause-end-leave = Cerrar y salir
pause-stay = Quedarme
pause-end-match-question = ¿Terminar la partida?
pause-everyone-goes-back-lobby = Todas vuelven a la sala. No habrá ganadora ni repetición.
pause-end-it = Terminar
pause-play-on = Seguir
pause-see-all-question = ¿Ver todo?
pause-you-will-see-whole = Verás todo el mapa y quién está maldita. En lo que queda de partida no apoyarás a nadie ni harás travesuras, y los familiares no te oirán.
pause-stay-a-familiar = Seguir de familiar

## Players

players-unmute = Oír
players-mute = Silenciar
players-unlock-the-game = Desbloquear la sala
players-lock-game-against-newcomers = Bloquear la sala a nuevas jugadoras
players-mute-note = Silenciar solo te afecta a ti. Mientras haya alguien silenciada en tu partida, también se oculta lo que escriba quien no puedas ver, pues no debes saber quién es.
players-volume = Volumen de { $name }
players-volume-note = Silenciar calla una voz en todas partes. La barra ajusta su volumen, salvo mientras no ves a quien habla.
mark-host = anfitriona
mark-leader = líder
players-kick = Echar
players-vote-to-kick = Votar echarla
players-take-the-lead = Ser líder
players-make-leader = Hacer líder

## Prompts

prompts-hidden = Escondida
prompts-not-hidden-yet = Aún visible
prompts-hold-button-hide = Mantén { $button } para esconderte
prompts-button-shut-door = { $button }: cerrar la puerta
prompts-button-open-door = { $button }: abrir la puerta
prompts-slime-no-running = Baba: no puedes correr
prompts-in-the-light = A la luz

## Recap

recap-your-place-place-players = Tu puesto: { $place } de { $players }.
recap-best-ghost-duellist-name = Mejor duelista fantasma: { $name }, en el nivel { $level }.
recap-watch-this-round = Ver esta ronda
recap-replay-saved-under-replays = La partida se guardó en Repeticiones.
recap-replay-not-saved-cause = No se guardó la repetición: { $cause }
recap-there-no-replay-draw = No hay repetición para trazar las rutas: { $cause }
recap-fetching-the-replay = Descargando la repetición…
keep-map = Guardar este mapa
keep-map-hint = Guarda una copia para jugar, alojar partidas o cambiarla en el editor.
keep-map-kept = El mapa se guardó como { $name }.
recap-play-again = Otra partida
recap-standings = Posiciones
recap-name-is-cursed = { $name } está maldita
cause-pincer = una pinza
cause-backstab = una puñalada
cause-bleed = sangrado
cause-blow = golpes
cause-item = un objeto
cause-timeout = el tiempo
recap-round = Ronda
recap-cursed-one = Maldita
recap-out = Fuera
recap-killer = La mató
recap-cause = Cómo

## Rejoining

rejoining-connection-lost-rejoining-left = Conexión perdida. Reconectando… { $left }
rejoining-bot-plays-your-witch = Mientras tanto, un bot lleva tu bruja.

## Replays

replays-none-yet-each-match = Aún no hay. Aquí se guarda cada partida que veas hasta el final.
replays-watch = Ver
replays-in-browser = Se guardan en este navegador.
replays-kept = Fijada
replays-keep = Fijar
replays-settings-say-save-no = Según los ajustes, no se guardan más.
replays-newest-count-stay-those =
    { $count ->
        [one] Se conserva { $count }, la más reciente, y las que fijes.
       *[other] Se conservan las { $count } más recientes y las que fijes.
    }
replays-they-folder = Están en { $folder }
replays-there-no-data-folder = No hay carpeta de datos donde guardarlas.
replays-line =
    { $players ->
        [one] Ganó { $winner }  ·  { $players } jugadora  ·  { $length }  ·  { $map }
       *[other] Ganó { $winner }  ·  { $players } jugadoras  ·  { $length }  ·  { $map }
    }

## Rings

noise-swish = fsss
noise-scuff = ras
noise-tap = tap
noise-knock = toc
noise-squelch = chof
noise-splash = plas
noise-crunch = crac
noise-rustle = frufrú
noise-blow = ¡zas!
noise-door = ñiiic
noise-books-fall = cataplum
noise-thud = pum
noise-boom = bum
noise-splat = plaf
noise-clang = clanc
noise-whoosh = fiuu
noise-hum = mmm
noise-voice = una voz

## Rules

rules-switch-off = { $rule }: no
rules-switch-on = { $rule }: sí
rules-other-number = { $rule }: { $value }, no { $usual }
rules-less = { $rule }: menos
rules-more = { $rule }: más
rules-the-rules = Las reglas
rules-start-from = Partir de
rules-more-figures = Más
rules-play-by-these = Jugar con estas
rules-these-standard-rules = Estas son las reglas estándar.
rules-these-differ-from-standard = Difieren de las estándar:
rules-there-no-data-folder = No hay carpeta de datos donde guardar reglas.
rules-open-saved-rules = Abrir reglas guardadas
rules-cannot-open-name-cause = No se pudo abrir { $name }: { $cause }
rules-name-for-these = ponles un nombre
rules-replace = Sustituir
rules-save = Guardar
rules-saved-as-name = Guardadas como { $name }.
rules-name-made-letters-digits = El nombre solo admite letras, cifras, espacios y guiones.
rules-that-name-built-rules = Ese nombre es de unas reglas del juego.
rules-not-saved-cause = No se guardaron: { $cause }

## Server

denial-chat-too-fast = Muy rápido: nadie lo oyó
denial-command-too-fast = Muy rápido: no se hizo
denial-match-is-on = Eso debe esperar al final de la partida
denial-unplayable = Eso no se puede jugar aquí; el registro del servidor dice por qué
denial-player-count = Este mapa admite de { $least } a { $most } jugadoras
denial-self-kick = No puedes echarte a ti misma
denial-not-allowed = Este servidor no lo permite
denial-muted = La anfitriona te silenció: nadie lo oyó
denial-ghost-vote = Un fantasma no puede votar contra las vivas
announcement-match-ended = La anfitriona terminó la partida
announcement-draining = El servidor cierra tras esta partida
announcement-vote =
    { $needed ->
        [one] { $voter } vota por echar a { $target }: { $votes } de { $needed } voto necesario. Vota en Jugadoras
       *[other] { $voter } vota por echar a { $target }: { $votes } de { $needed } votos necesarios. Vota en Jugadoras
    }
announcement-secret-vote = Tu voto para echar a { $target } vale un minuto. Durante la partida, nadie se entera
announcement-voted-out = { $target } sale por votación
dismissal-full = El servidor está lleno.
dismissal-kicked = Te echaron del servidor.
dismissal-banned = Te vetaron en el servidor.
dismissal-voted-out = Las demás votaron por echarte. Puedes volver en diez minutos.
dismissal-not-admitted = El servidor ya no admite a nadie más.
dismissal-replaced = Volviste a entrar en este servidor desde otra ventana.
dismissal-misbehaved = El servidor te desconectó por enviar datos inservibles, o demasiados.
dismissal-too-slow = El servidor te desconectó porque tu conexión es demasiado lenta.
refusal-version = El servidor usa la versión { $server }, y tú la { $client }.
refusal-needs-password = Este servidor pide contraseña.
join-needs-its-page = En el navegador se entra a un servidor desde su propia página. Abre { $address } en la barra de direcciones o pide una invitación.
refusal-stale-page = Esta página es de otra versión que su servidor. Recárgala.
refusal-wrong-password = Esa no es su contraseña.
refusal-too-many-passwords = Demasiadas contraseñas erróneas desde tu dirección o repetidor. Espera diez segundos.
refusal-banned = Estás vetada en este servidor.
refusal-full =
    { $count ->
        [one] El servidor está lleno, con { $count } jugadora.
       *[other] El servidor está lleno, con { $count } jugadoras.
    }
refusal-locked = La anfitriona bloqueó el servidor.
refusal-not-allowed = No estás en la lista de admitidas del servidor. Pide a su anfitriona que te añada.
refusal-draining = El servidor está por cerrar.
refusal-closed = El servidor se cerró.
refusal-other = El servidor lo rechazó: { $cause }
refusal-too-many-requests = Demasiadas solicitudes desde tu dirección o repetidor. Espera un momento.
refusal-place-lost = El servidor ya no tiene sitio para ti: se reinició o te echó.
hub-unreachable = No se pudo contactar con el hub en { $hub }: { $cause }
hub-not-a-hub = Lo que responde en { $hub } no es un hub de Witch One.
hub-too-many-guesses = Demasiados códigos erróneos desde tu dirección. Espera diez segundos.
hub-host-away = El hub perdió el contacto con la anfitriona de esa sala.
hub-refused = El hub en { $hub } lo rechazó: { $cause }
join-unknown-name = No se encuentra “{ $server }”: { $cause }
join-no-answer = Ningún servidor responde en { $server }: { $cause }
join-not-a-server = Lo que hay en { $server } no respondió como un servidor de Witch One: { $cause }
join-changed-certificate = El certificado de este servidor no es el de la última vez. Puede que su anfitriona lo haya reinstalado, o que alguien lo esté suplantando. Pregúntale a la anfitriona si su huella digital es { $found }
join-code-without-hub = No se encuentra “{ $code }”. Si es un código de sala, vuelve e indica su hub, o pide la invitación.
join-invite-cut-short = Esa invitación está incompleta; cópiala entera.
join-invite-damaged = Esa invitación se alteró por el camino; cópiala de nuevo.
join-unknown-code = El hub en { $hub } no tiene ninguna sala con el código { $code }. Revisa las letras y que sea de este hub.
join-room-closed = Esa sala ya no existe: su anfitriona la cerró.
join-room-not-open = Esa sala no está abierta: su anfitriona no la ha iniciado o no tiene conexión.
join-host-silent = La anfitriona de la invitación no responde: la sala se cerró, o no hay conexión con ella o con el repetidor ({ $cause }).
file-warning = Hay un problema en un archivo. { $cause }
join-no-udp = El servidor responde por TCP, pero no por UDP. Su anfitriona debe abrir o redirigir el puerto para ambos, o bien tu red bloquea UDP.

## Settings

button-other-mouse = Ratón { $number }
default-server-name = Sala de { $name }
settings-key = Tecla
settings-other-key = Otra tecla
settings-gamepad = Mando
settings-always-1-9-mouses = Siempre: del 1 al 9 y la rueda del ratón eligen casilla, y Esc o Start abre el menú.
settings-back-usual-buttons = Restablecer los botones
settings-press-button-on-gamepad = Pulsa un botón del mando.
settings-press-key-or-mouse = Pulsa una tecla o un botón del ratón.
settings-esc-or-start-leaves = Esc o Start lo deja como está, y Retroceso lo borra.
settings-that-key-use-its = Esa tecla está reservada.
settings-imported = Tu carrera se ha importado.
settings-import-question = Experiencia en ese archivo: { $new }. Aquí: { $old }.
settings-career-per-site = El navegador guarda una por sitio.
settings-import = Importar
settings-export = Exportar
settings-career = Tu carrera
settings-button-was-taken-from = { $button } se quitó de { $acts }.
tab-picture = Imagen
tab-sound = Sonido
tab-voice = Voz
tab-controls = Controles
tab-game = Juego
settings-off = No
settings-on = Sí
settings-window = Ventana
settings-windowed = En ventana
settings-full-screen = Pantalla completa
settings-f11-switches = F11 alterna
settings-quality = Calidad
settings-automatic = Automática
settings-quality-now = ahora: { $quality }
settings-brightness = Brillo
settings-interface-size = Tamaño de interfaz
settings-menu-grows-until-fills = los menús crecen hasta llenar la ventana
settings-camera-shake = Sacudir cámara
settings-when-you-strike-or = al golpear o recibir un golpe
settings-render-scale = Resolución 3D
settings-lower-is-faster = menos es más rápido
settings-frame-limit = Límite de FPS
settings-menus-draw-fewer = Los menús no pasan de 30 por segundo.
settings-reduced-motion = Menos movimiento
settings-no-shake-swing-sway = sin sacudidas, giros, vaivenes, parpadeos ni destellos
settings-everything = General
settings-steps-blows-items = Pasos, golpes y objetos
settings-ambience = Ambiente
settings-music = Música
settings-voices = Voces
settings-every-sound-that-matters = Todo sonido importante también se dibuja, así que puedes jugar sin audio.
settings-language = Idioma
settings-system-language = El del sistema
settings-model-translated = salvo el inglés, traducidos por un modelo de IA
settings-for-next-game-that = para la próxima sala; dentro de una, cambia al instante
settings-replays-to-keep = Máx. de repeticiones
settings-none-is-saved = no se guarda ninguna
settings-oldest-make-room = se borran las más viejas
settings-local-network = Red local
settings-find-games-on-announce = buscar salas en ella y anunciar la tuya
settings-hide-my-address = Ocultar mi IP
settings-with-invite-stay-on = con invitación, usa siempre su repetidor; añade lag

## Showdown

showdown-showdown = Cara a cara
showdown-two-left-one-will = Quedan dos. Una será la Maldita.

## Slots

slots-walk-over-item-take = Pasa sobre un objeto para tomarlo
slots-potion-heals-stops-bleeding = Poción: cura y detiene el sangrado
slots-rock-hurts-stuns-or = Piedra: hiere y aturde, o sirve de señuelo
slots-exploding-egg-fire-that = Huevo explosivo: su fuego también te quema
slots-slime-egg-slows-everyone = Huevo de baba: frena a quien la pisa
slots-trap-rune-cage-that = Runa trampa: una jaula que se rompe a golpes
slots-teleport-rune-takes-you = Runa de salto: te lleva adonde caiga

## Stances

stances-her-back = ¡Su espalda!
stances-in-reach = Al alcance

## Standings

standings-the-podium = El podio
standings-evening-so-far = Así va la velada
standings-next-match = Otra partida
score-points = Puntos
score-rounds = Rondas
score-catches = Presas
score-pincers = Pinzas
score-wards = Amparos
score-backed = Apoyos
score-wins = Ganadas
award-catches =
    { $count ->
        [one] La más letal: { $name }, con { $count } presa
       *[other] La más letal: { $name }, con { $count } presas
    }
award-pincers =
    { $count ->
        [one] Vengadora: { $name }, con { $count } pinza
       *[other] Vengadora: { $name }, con { $count } pinzas
    }
award-tends =
    { $count ->
        [one] Guardiana del cristal: { $name }, con { $count } amparo
       *[other] Guardiana del cristal: { $name }, con { $count } amparos
    }
award-rounds =
    { $count ->
        [one] Superviviente: { $name }, con { $count } ronda
       *[other] Superviviente: { $name }, con { $count } rondas
    }
award-backings =
    { $count ->
        [one] Talismán: { $name }, con { $count } acierto
       *[other] Talismán: { $name }, con { $count } aciertos
    }
award-tricks =
    { $count ->
        [one] Poltergeist: { $name }, con { $count } travesura
       *[other] Poltergeist: { $name }, con { $count } travesuras
    }

## Title

tagline = Una está maldita. Nadie sabe cuál.
title-tutorial = Tutorial
title-editor = Editor
title-quit = Salir
title-version-version = Versión { $version }

## Vitals

vitals-you-cannot-strike-again = No puedes golpear más en esta ronda
vitals-health = Salud
vitals-stamina = Energía
vitals-too-tired = Agotada

## Voices

voices-phrase-about = ¡{ $phrase }: { $name }!
voices-phrase = ¡{ $phrase }!
voices-server = Servidor: { $words }
voices-quoted = “{ $words }”
voices-someone = Alguien
chat-line = { $name }: { $words }
voices-ghost = { $name } (fantasma): { $words }

## Wardrobe

wardrobe-matches-duels-earn-levels = Las partidas y los duelos dan niveles y monedas. Las demás ven lo que llevas, y no cambia ninguna regla.
wardrobe-statistics = Estadísticas
wardrobe-pick-one-try-on = Elige algo para probártelo.
wardrobe-worn = Lo llevas puesto
wardrobe-take-off = Quitar
wardrobe-owned = Es tuyo
wardrobe-wear = Usar
wardrobe-locked = Disponible en el nivel { $level }, por { $price }
wardrobe-too-dear =
    { $count ->
        [one] Te falta { $count } moneda
       *[other] Te faltan { $count } monedas
    }
wardrobe-buy-and-wear = Comprar y usar
hours-and-minutes = { $hours } h { $minutes } min
wardrobe-matches-won = Partidas ganadas
part-of-all = { $part } de { $all }
wardrobe-rounds-survived = Rondas superadas
wardrobe-times-cursed = Veces maldita
wardrobe-catches = Presas
wardrobe-cursed-ones-slain = Malditas abatidas
wardrobe-time-alive = Tiempo con vida
wardrobe-time-watching-as-ghost = Tiempo mirando como fantasma
wardrobe-time-duelling = Tiempo en duelos
wardrobe-duels-won = Duelos ganados
wardrobe-best-duel-level = Mejor nivel en duelo
wardrobe-best-duel-score = Récord en duelo
wardrobe-none-yet = aún nada
wardrobe-cosmetics-owned = Adornos obtenidos

## Watching

watching-back-recap = Volver al resumen
watching-free-camera = Cámara libre
watching-follow-the-curse = Seguir la maldición
watching-timeline = Cronología
watching-back-ten = −10 s
watching-on-ten = +10 s
watching-now-of-end = { $now } de { $end }

## Welcome

welcome-welcome-witch-one = Bienvenida a Witch One
welcome-tutorial-takes-about-four = El tutorial dura unos cuatro minutos. Puedes jugarlo más tarde desde el menú principal.
welcome-not-now = Ahora no
invited-heading = Te han invitado
welcome-play-the-tutorial = Jugar el tutorial
welcome-you-are-ready = Ya estás lista
welcome-real-match-nobody-told = En una partida de verdad nadie anuncia quién está maldita, y podrías ser tú. Entonces debes matar antes de que se acabe el tiempo: camina como las demás y golpea por la espalda.
welcome-be-sure-before-you = Asegúrate antes de golpear. El golpe a una inocente te rebota.
welcome-title-screen = Menú principal

## Widgets

premise = En cada ronda, una bruja queda maldita en secreto y debe matar antes de que se acabe su tiempo. Gana la última con vida.
default-button = { $label } (Enter)
percent = { $percent }%

## The browser's page. It reads these itself, so each is one line with no arguments

page-loading = Cargando el juego…
page-starting = Encendiendo los faroles…
page-no-webgl = Este navegador no tiene WebGL 2, que el juego necesita. Activa la aceleración gráfica o prueba con un Chrome, Edge o Firefox reciente.
page-cannot-load = No se pudo cargar el juego.
page-stopped = El juego se ha detenido. Recarga y recuperarás tu sitio si la partida sigue.
page-reload = Recargar

## Voice

voice-rule-proximity = Cercanía
voice-rule-everyone = Todas
voice-rule-off = No
voice-turn-on = Activar tu voz
voice-turn-on-in-settings = Tu voz está desactivada. Actívala en Ajustes › Voz.
voice-you-are-heard = Te pueden oír
voice-off-in-this-game = Esta partida no tiene chat de voz
voice-needs-https = Puedes escuchar. Para hablar, el navegador necesita un enlace HTTPS.
voice-opening = Esperando al micrófono…
voice-no-microphone = No hay micrófono. Conecta uno o deja que el juego lo use.
voice-refused = El navegador bloqueó el micrófono. Permítelo en este sitio y recarga.
voice-unplugged = El micrófono está desconectado. Nadie te oye.
voice-silent = El micrófono no capta nada. ¿Está silenciado o sin permiso?
voice-only-you-hear = Solo tú oyes esto
voice-muted-by-host = El anfitrión te ha silenciado
voice-hold-to-talk = Mantén { $button } para hablar
voice-heard-when-you-speak = Se te oye al hablar
voice-your-voice = Tu voz
voice-you-hear-others-either-way = A las demás las oyes igualmente
voice-how-to-talk = Cómo hablar
voice-push-to-talk = Pulsar para hablar
voice-open-microphone = Micrófono abierto
voice-microphone = Micrófono
voice-speakers = Altavoces
voice-default-device = El del sistema
voice-device-not-found = No conectado
voice-level = Nivel
voice-hear-yourself = Oírte
voice-what-it-gives-away = En la partida tu voz llega tan lejos como el chat, también a través de paredes. Quien la oye sabe más o menos dónde estás, y tus amigas sabrán quién eres. Solo las muertas oyen a las muertas.
