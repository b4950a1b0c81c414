# Witch One, in French. Model-translated from en.ftl, and not checked by a person.

language-name = Français
decimal-mark = ,
verbatim = { $text }

## Actions, in the settings

act-north = Aller en haut
act-west = Aller à gauche
act-south = Aller en bas
act-east = Aller à droite
act-notebook = Liste et carnet
act-map = Carte
act-chat = Tchat
act-phrases = Roue des phrases
act-talk = Parler
act-run = Courir
act-sneak = Se faufiler, se cacher
act-strike = Frapper ou faire une farce
act-use = Lancer, utiliser
act-drink = Boire une potion
act-door = Porte ou veiller
act-drop = Lâcher
act-previous-slot = Case précédente
act-next-slot = Case suivante
act-follow-previous = Fantôme : suivre la précédente
act-follow-next = Fantôme : suivre la suivante
act-follow-cursed = Fantôme : la Maudite ou tout voir
act-skip = Fantôme : passer au résultat
act-duel = Fantôme : duel des limbes
act-pause = Replay : pause
act-rewind = Replay : reculer
act-forward = Replay : avancer
act-slower = Replay : ralentir
act-faster = Replay : accélérer

## Keys and buttons

button-shift-left = Maj
button-control-left = Ctrl
button-alt-left = Alt
button-equal = Plus
button-minus = Moins
button-space = Espace
button-enter = Entrée
button-tab = Tab
button-escape = Échap
button-backspace = Retour arr.
button-comma = Virgule
button-period = Point
button-arrow-up = Haut
button-arrow-down = Bas
button-arrow-left = Gauche
button-arrow-right = Droite
button-mouse-left = Clic gauche
button-mouse-right = Clic droit
button-mouse-middle = Clic molette
button-mouse-back = Clic arrière
button-mouse-forward = Clic avant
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
button-pad-left-thumb = Clic stick gauche
button-pad-right-thumb = Clic stick droit
button-pad-d-pad-up = Croix ⏶
button-pad-d-pad-down = Croix ⏷
button-pad-d-pad-left = Croix ⏴
button-pad-d-pad-right = Croix ⏵

## Biomes

biome-forest = Forêt d'Antan
biome-flora-plain = Prés Fleuris
biome-campsite = Camp des Voyageurs
biome-village = Bourg aux Lanternes
biome-cave = Grottes de Cristal
biome-castle = Parc du Château
biome-ruins = Ruines Hantées
biome-swamp = Marais Noir
biome-snow = Landes Gelées

## Classes

class-druid = Druidesse
class-pyromancer = Pyromancienne
class-seer = Voyante

## Cosmetics

cosmetic-toadstool-cap = Chapeau d'amanite
cosmetic-straw-hat = Chapeau de paille
cosmetic-candle-hat = Chapeau bougeoir
cosmetic-pumpkin-hat = Chapeau citrouille
cosmetic-jester-cap = Bonnet de bouffon
cosmetic-owl-hat = Chapeau hibou
cosmetic-teapot-hat = Chapeau théière
cosmetic-dragon-helm = Heaume du dragon
cosmetic-storm-hat = Chapeau d'orage
cosmetic-orrery-hat = Chapeau planétaire
cosmetic-crown-of-the-last = Couronne de l'ultime sorcière
cosmetic-patchwork-robe = Robe rapiécée
cosmetic-bakers-apron = Tablier de mitron
cosmetic-winter-furs = Fourrures d'hiver
cosmetic-bat-wings = Ailes de pipistrelle
cosmetic-pedlars-pack = Hotte de colporteuse
cosmetic-moth-wings = Ailes de phalène
cosmetic-plate-and-pennant = Armure et fanion
cosmetic-peacock-train = Traîne de paon
cosmetic-starry-mantle = Manteau étoilé
cosmetic-phoenix-robe = Robe du phénix
cosmetic-rose-quartz = Quartz rose
cosmetic-amber-lantern = Lanterne d'ambre
cosmetic-amethyst-cluster = Gerbe d'améthystes
cosmetic-frost-star = Étoile de givre
cosmetic-watching-eye = Œil qui guette
cosmetic-hourglass = Sablier
cosmetic-ruby-heart = Cœur de rubis
cosmetic-ringed-world = Astre aux anneaux
cosmetic-rainbow-prism = Prisme irisé
cosmetic-captive-sun = Soleil captif
cosmetic-cat-paws = Pattes de chat
cosmetic-crow-feet = Pattes de corbeau
cosmetic-daisies = Pâquerettes
cosmetic-bubbles = Bulles
cosmetic-autumn-leaves = Feuilles d'automne
cosmetic-snowflakes = Flocons
cosmetic-toadstool-ring = Amanites
cosmetic-embers = Braises
cosmetic-crystal-shards = Éclats de cristal
cosmetic-starlight = Lueur d'étoiles

## Items

item-potion = Potion
item-rock = Pierre
item-exploding-egg = Œuf explosif
item-slime-egg = Œuf de glu
item-trap-rune = Rune piège
item-teleport-rune = Rune de transfert

## Maps

map-name-auto = Sur mesure
map-name-random = Surprends-moi
map-name-tiny = Creux de la Mégère
map-name-small = Val du Sabbat
map-name-standard = Malelande
map-name-large = Les Grandes Friches

## Phrases

phrase-follow-me = Suis-moi
phrase-its-her = C'est elle
phrase-strike-now = Frappe
phrase-not-me = Pas moi
phrase-watch-my-back = Couvre-moi

## Sets of rules

preset-standard = Standard
preset-quick = Rapide
preset-classic = Classique
preset-the-leaders = De la cheffe
preset-the-hosts = De l'hôte

## Picture quality

quality-low = Basse
quality-medium = Moyenne
quality-high = Haute

## Bots' skill

skill-easy = Facile
skill-normal = Normal
skill-hard = Dur

## Kinds of cosmetic

slot-hat = Chapeaux
slot-robe = Robes
slot-crystal = Cristaux
slot-footprints = Empreintes

## Weapons of the duel

weapon-sword = Épée
weapon-dagger = Dague
weapon-twin-dagger = Dague jumelle
weapon-spear = Lance
weapon-greatsword = Espadon
weapon-axe = Hache
weapon-warhammer = Marteau d'armes
weapon-bow = Arc
weapon-throwing-spear = Javelot
weapon-flail = Fléau
weapon-sun-blade = Lame de soleil
weapon-moon-blade = Lame de lune
weapon-magic-wand = Baguette magique
weapon-crystal-orb = Orbe de cristal

## The figures of the rules. assets/rules.ron says what each means

rule-first-intermission-s = Première trêve
rule-intermission-s = Autres trêves
rule-survival-base-s = Son temps de base
rule-survival-spread-s = Son temps, à répartir
rule-friendly-fire = Tir allié
rule-ghosts-see-all = Fantômes omniscients
rule-overdue-weight = Poids des jamais maudites
rule-crystal = Le cristal
rule-second-crystal-players = Joueuses pour deux cristaux
rule-crystal-wakes-s = Éveil du cristal après
rule-tend-s = Durée de veille
rule-tend-reach-m = Portée de veille
rule-tend-arc-deg = Angle de veille
rule-tend-heard-m = Bruit de veille
rule-summons = L'appel
rule-summons-after-s = Délai de l'appel
rule-summons-beyond-m = Appel au-delà de
rule-summons-daze-s = Sonnée par l'appel
rule-grip = L'ultime étreinte
rule-grip-s = Durée d'étreinte
rule-mist = La brume
rule-players-per-area = Joueuses par zone
rule-least-clear-areas = Zones dégagées min.
rule-mist-daze-s = Sonnée par la brume
rule-least-clear-potions = Potions hors brume min.
rule-familiars = Familiers
rule-familiar-sight-m = Vue des familiers
rule-trick-every-s = Délai des farces
rule-evening = La soirée
rule-evening-matches = Matchs par soirée
rule-round-points = Points de manche
rule-catch-points = Points de proie
rule-pincer-points = Points de tenaille
rule-tend-points = Points de veille
rule-backing-points = Points de soutien
rule-win-points = Points de victoire
rule-health = Santé
rule-stamina = Souffle
rule-curse-strength = Force de la Maudite
rule-body-radius-m = Rayon du corps
rule-turn-deg-per-s = Rotation
rule-sneak-mps = Allure furtive
rule-walk-mps = Allure de marche
rule-run-mps = Allure de course
rule-top-run-mps = Allure de pointe
rule-run-build-s = Temps d'élan
rule-run-stamina-per-s = Coût de la course
rule-second-wind-stamina = Souffle pour repartir
rule-rest-after-s = Repos après
rule-rest-stamina-per-s = Souffle au repos
rule-walk-stamina-per-s = Souffle en marchant
rule-cursed-rest-health-per-s = Maudite : soin au repos
rule-blow-stamina = Coût d'un coup
rule-blow-reach-m = Portée du coup
rule-blow-arc-deg = Angle du coup
rule-blow-wind-up-s = Armé du coup
rule-blow-cooldown-s = Délai entre coups
rule-blow-lunge-m = Bond du coup
rule-blow-damage = Dégâts du coup
rule-max-rewind-s = Lag compensé
rule-backstab-arc-deg = Angle du dos
rule-pincer-window-s = Délai de tenaille
rule-bleed-s = Saignement
rule-backlash-damage = Contrecoup : dégâts
rule-backlash-stun-s = Contrecoup : sonnée
rule-parry-throw-m = Recul de parade
rule-shove-m = Poussée
rule-thrown-mps = Vitesse de recul
rule-slots = Cases
rule-pickup-reach-m = Rayon de collecte
rule-rock-weight = Chance : pierre
rule-exploding-egg-weight = Chance : œuf explosif
rule-slime-egg-weight = Chance : œuf de glu
rule-trap-rune-weight = Chance : rune piège
rule-teleport-rune-weight = Chance : rune de transfert
rule-drink-s = Temps pour boire
rule-potions-carried = Potions sur soi
rule-starting-potions = Potions au départ
rule-least-potions = Potions min.
rule-throw-stamina = Coût d'un lancer
rule-throw-s = Durée du lancer
rule-throw-range-m = Portée du lancer
rule-throw-mps = Vitesse du lancer
rule-throw-gravity = Gravité du lancer
rule-throw-bounce = Rebond du lancer
rule-take-hold-s = Délai d'effet
rule-rock-damage = Pierre : dégâts
rule-rock-stun-s = Pierre : sonnée
rule-fire-radius-m = Rayon du feu
rule-fire-s = Durée du feu
rule-fire-damage-per-s = Dégâts du feu
rule-fire-damage = Feu : dégâts max.
rule-slime-radius-m = Rayon de la glu
rule-slime-s = Durée de la glu
rule-slime-speed-share = Allure dans la glu
rule-cage-across-m = Largeur de cage
rule-cage-s = Durée de cage
rule-cage-health = Solidité de cage
rule-cage-blow-damage = Dégâts à la cage
rule-door-reach-m = Portée des portes
rule-door-swing-s = Temps d'ouverture
rule-cone-deg = Angle de vue
rule-cone-m = Portée de vue
rule-ring-m = Cercle de vue
rule-grown-ring-m = Cercle élargi
rule-ring-grows-after-s = Cercle élargi après
rule-lit-sight-m = Vue si éclairé
rule-lamp-share = Halo des lampes
rule-fire-light-m = Lueur du feu
rule-fixture-feel-m = Décor perçu à
rule-exposed-s = À découvert
rule-sneak-heard-m = Bruit furtif
rule-walk-heard-m = Bruit de marche
rule-run-heard-m = Bruit de course
rule-blow-heard-m = Bruit de coup
rule-door-heard-m = Bruit de porte
rule-landing-heard-m = Bruit d'impact
rule-crash-heard-m = Bruit de fracas
rule-voice-m = Portée de voix
rule-grass-loudness = Bruit : herbe
rule-dirt-loudness = Bruit : terre
rule-stone-loudness = Bruit : pierre
rule-wood-loudness = Bruit : bois
rule-mud-loudness = Bruit : boue
rule-shallow-water-loudness = Bruit : eau peu profonde
rule-snow-loudness = Bruit : neige
rule-dry-leaves-loudness = Bruit : feuilles mortes
rule-stride-m = Foulée
rule-footprints-kept = Empreintes gardées
rule-footprint-sight-m = Vue des empreintes
rule-fresh-footprint-s = Empreinte fraîche
rule-scent-share = Part de son temps avec flair
rule-scent-players = Joueuses pour flair permanent
rule-scent-every-s = Délai du flair

## What the main switches do

rule-meaning-crystal = Veille-le pour une égide, ou il t'appelle
rule-meaning-grip = La victime retient sa tueuse pour qu'un témoin frappe
rule-meaning-mist = La carte rétrécit quand des joueuses tombent
rule-meaning-familiars = Les mortes soutiennent les vivantes et font des farces
rule-meaning-evening = Les points se cumulent sur plusieurs matchs
rule-meaning-friendly-fire = Les innocentes peuvent s'entretuer
rule-meaning-ghosts-see-all = À couper si vous parlez hors du jeu

## Units

unit-none = { $value }
unit-s = { $value } s
unit-m = { $value } m
unit-deg = { $value }°
unit-mps = { $value } m/s
unit-per-s = { $value } par seconde
unit-deg-per-s = { $value }°/s

## Aim

aim-too-tired-throw = Trop épuisée pour lancer

## Banner

banner-you-have-scent = Tu as le flair
banner-follow-arrow-running-now = Suis la flèche. Courir ne te coûte plus rien
banner-your-ward-turns-aside = Ton égide le détourne, sauf si toutes en ont une
banner-she-can-find-you = Elle peut te trouver, même cachée
banner-cursed-one-scent = La Maudite a le flair
you-are-cursed = TU ES MAUDITE
banner-kill-before-clock-runs = Tue avant la fin du temps. Dans le dos, un coup suffit
banner-mist-carried-you = La brume t'a emportée
banner-everyone-near-heard-you = Tout le voisinage t'a entendue atterrir
banner-crystal-summoned-you = Le cristal t'a appelée
banner-you-had-no-ward = Tu n'avais pas d'égide. Tes objets et ton souffle sont restés là-bas
banner-backlash = Contrecoup
banner-you-struck-innocent = Tu as frappé une innocente
banner-curse-fallen = La malédiction est tombée
banner-not-on-you-trust = Pas sur toi. Ne te fie à personne
is-out = { $name } est éliminée
banner-innocent-killed-her-curse = Une innocente l'a tuée. La malédiction rôde toujours
banner-curse-lifted-for-now = La malédiction est levée, pour l'instant
banner-drinking = Tu bois…
banner-drink-potion-button = Bois une potion : { $button }
banner-find-potion-drink = Trouve une potion et bois-la
banner-you-bleed-death-seconds = Tu saignes : mort dans { $seconds } s
banner-you-hold-your-killer = Tu retiens ta tueuse
banner-if-witness-strikes-her = Si un témoin la frappe maintenant, elle meurt avec toi
banner-her-dying-grip-holds = Son ultime étreinte te retient
banner-if-witness-strikes-you = Si un témoin te frappe maintenant, tu meurs avec elle
banner-are-you-there = Tu es là ?
banner-move-or-crouch-or = Bouge ou accroupis-toi, sinon un bot te remplace à la prochaine malédiction
banner-bot-your-witch = Un bot joue ta sorcière
banner-move-take-her-back = Bouge pour la reprendre

## Career

career-level-level-needs-experience = Niveau { $level }  ·  expérience : { $has } sur { $needs }
career-level-level-highest = Niveau { $level }, le plus haut
coins =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
reward-experience = +{ $count } d'expérience
reward-coins =
    { $count ->
        [one] +{ $count } pièce
       *[other] +{ $count } pièces
    }
reward-level = Niveau { $level } !
reward-unlocked = Niveau { $level } ! Nouveau dans la penderie : { $unlocked }
reward-bonus-capped = { $earned } pour tes exploits (le maximum en si peu de temps)
reward-bonus = { $earned } pour tes exploits
reward-alive = { $earned } pour { $time } en vie
reward-watching = { $earned } pour { $time } à regarder
reward-rounds =
    { $count ->
        [one] survie : { $count } manche
       *[other] survie : { $count } manches
    }
reward-catches =
    { $count ->
        [one] { $count } proie
       *[other] { $count } proies
    }
reward-slayings =
    { $count ->
        [one] { $count } Maudite vaincue
       *[other] { $count } Maudites vaincues
    }
reward-win = la victoire

## Chat

chat-match-ended-while-you = Le match s'est terminé en ton absence
chat-nobody-said-anything-yet = Personne n'a encore rien dit.
chat-click-here-chat = Clique ici pour discuter
chat-say-all-within-metres = Parler à { $metres } m à la ronde
chat-say-ghosts = Parler aux fantômes

## Clock

clock-seconds-s-crystal-summons = Dans { $seconds } s, le cristal appelle celles qui sont loin et sans égide
clock-truce = Trêve
clock-cursed = Maudite
clock-survival = Survie
clock-mist-will-close-here = La brume arrive ici. Rejoins la zone dégagée sur ta carte
clock-find-items-make-for = Trouve des objets et rejoins le cristal avant la malédiction
clock-find-items-place-hide = Trouve des objets et une cachette avant la malédiction
clock-kill-someone-before-clock = Tue quelqu'un avant la fin du temps
clock-you-warded-from-her = Ton égide déjoue son flair. Gare à ton dos
clock-tend = Une sorcière est maudite. Veille le cristal, ou elle te flairera
clock-watch-your-back = Une sorcière est maudite. Gare à ton dos
round-number = Manche { $round }

## Common

left-stick = Stick gauche
connecting = Connexion…
name-wins = { $name } gagne
you-win = Tu gagnes !
see-everything = Tout voir
follow = suivre
cursed = maudite
cancel = Annuler
limbo-duel = Duel des limbes
players = Joueuses
bots = Bots
map = Carte
password = Mot de passe
back = Retour
host-a-game = Héberger
join-a-game = Rejoindre
your-name = Ton nom
settings = Options
wardrobe = Penderie
last-match = Dernier match
leave = Quitter
play-with-bots = Jouer avec des bots
another-evening = Nouvelle soirée
lobby = Salon
replays = Replays
done = Fini

## Connecting

connecting-trust-join = Accepter et rejoindre
connecting-end-game-for-everyone = Finir la partie pour toutes
connecting-try-again = Réessayer

## Controls

controls-no-button = (sans touche)
controls-pointer = Pointeur
controls-right-stick = Stick droit
controls-slots = 1–{ $slots }, molette
controls-move = bouger
controls-face = pivoter
controls-run = courir
controls-sneak-hide = se faufiler, se tapir
controls-strike = frapper
controls-aim-and-throw = viser et lancer
controls-choose-an-item = choisir un objet
controls-drop-it = le lâcher
controls-drink-a-potion = boire une potion
controls-door-tend = porte, veiller
controls-chat = tchat
controls-phrases = phrases
controls-notebook = carnet
controls-map = carte

## Crystal

crystal-distance = cristal, { $metres } m
crystal-you-are-warded = Tu as une égide
crystal-wakes-soon-after-curse = Il s'éveille peu après la malédiction
crystal-wakes-seconds-s = Il s'éveille dans { $seconds } s
crystal-tending-seconds-s-go = Veille : encore { $seconds } s
crystal-face-the-crystal = Fais face au cristal
crystal-stand-still-hold-button = Ne bouge plus et maintiens { $button } pour veiller

## Cutscene

you-tag = Toi
cutscene-you-stay-as-familiar = Te voilà familier : soutiens une sorcière et fais des farces aux vivantes
cutscene-this-game-ghosts-learn = Dans cette partie, les fantômes n'apprennent comment qu'au bilan
cutscene-you-are-out = Tu es éliminée
cutscene-your-last-seconds = Tes dernières secondes
cutscene-press-button-skip = Appuie sur { $button } pour passer

## Duel

duel-shade = Ombre
duel-miss = raté
duel-with-button = { $label } ({ $button })
duel-match-starts-seconds-your = Le match commence dans { $seconds }. Ta série attendra.
duel-follow-keys = { $previous }, { $next } : suivre une sorcière.  { $curse } : la Maudite.
duel-match-over-go-back = Le match est fini. Reviens voir le bilan.
duel-you-not-ready-so = Tu n'es pas prête : le salon t'attend peut-être.
duel-your-run-will-wait = Ta série attendra pendant ton match.
duel-limbo-duel-level-level = Duel des limbes, niveau { $level }
duel-score = Score : { $score }
duel-best-level-level-score = Record : niveau { $level }, score { $score }
duel-your-attack-attack = Ton attaque : { $attack }
duel-attack = Attaquer
duel-next-level = Niveau suivant
duel-new-run = Recommencer
duel-choose-weapon-riskier-one = Choisis une arme. Le risque rapporte plus.
duel-damage = Dégâts
duel-weapon = { $weapon } : { $damage }
duel-odds = Elle gagne { $percent } % des combats : une victoire vaut × { $factor }.
duel-you-miss = Tour { $turn } : tu rates
duel-you-strike = Tour { $turn } : tu infliges { $damage }
duel-shade-strikes = Tour { $turn } : l'ombre inflige { $damage }
duel-won = Tu gagnes ! +{ $experience } d'expérience
duel-lost = Tu tombes. Ta série s'achève sur un score de { $score }.

## Error

error-cannot-join = Impossible de rejoindre
error-disconnected = Déconnectée
error-server-closed = Le serveur a fermé
error-its-host-ended-game = Son hôte a mis fin à la partie.
error-connection-was-lost = Connexion perdue
error-silent-for-a-minute = Le serveur ne répond plus depuis une minute. Si ton match continue, un bot joue ta sorcière jusqu'à ton retour.
error-server-gone = Le serveur a disparu
error-crashed-or-been-stopped = Il a planté ou a été arrêté.
error-cannot-open-connection-cause = Connexion impossible : { $cause }
error-cannot-fetch-servers-map = Impossible de récupérer la carte du serveur : { $cause }
error-unusable = Le serveur a envoyé des données inutilisables : { $cause }

## Evening

evening-you-win =
    { $points ->
        [one] Tu remportes la soirée avec { $points } point.
       *[other] Tu remportes la soirée avec { $points } points.
    }
evening-you-lead =
    { $points ->
        [one] Tu mènes avec { $points } point.
       *[other] Tu mènes avec { $points } points.
    }
evening-she-wins =
    { $points ->
        [one] { $name } remporte la soirée avec { $points } point.
       *[other] { $name } remporte la soirée avec { $points } points.
    }
evening-she-leads =
    { $points ->
        [one] { $name } mène avec { $points } point.
       *[other] { $name } mène avec { $points } points.
    }
evening-shared-lead =
    { $points ->
        [one] { $leaders } mènent à égalité avec { $points } point.
       *[other] { $leaders } mènent à égalité avec { $points } points.
    }
evening-played =
    { $played ->
        [one] Après { $played } match sur { $matches } :
       *[other] Après { $played } matchs sur { $matches } :
    }
evening-own-points = Tu en as { $points }.

## Fall

fall-timeout = { $name } était maudite et a manqué de temps.
fall-own-doing = { $name } a péri de sa propre main.
fall-cursed-pincer = { $name }, maudite, a été prise en tenaille par { $by }.
fall-cursed-backstab = { $name }, maudite, a été frappée dans le dos par { $by }.
fall-cursed-item = { $name }, maudite, a succombé à un objet lancé par { $by }.
fall-cursed-blow = { $name }, maudite, a été terrassée par { $by }.
fall-caught-backstab = { $name } a été frappée dans le dos par { $by }, la Maudite.
fall-caught-bleed = { $name } s'est vidée de son sang, frappée par { $by }, la Maudite.
fall-caught-blow = { $name } a été terrassée par { $by }, la Maudite.
fall-caught-item = { $name } a succombé à un objet lancé par { $by }, la Maudite.
fall-backstab = { $name } a été frappée dans le dos par { $by }.
fall-blow = { $name } a été terrassée par { $by }.
fall-item = { $name } a succombé à un objet lancé par { $by }.

## Familiar

familiar-button-false-footsteps = { $button } : faux bruits de pas
familiar-button-topple-books = { $button } : renverser les livres
familiar-button-swing-door = { $button } : faire battre la porte
familiar-you-back-name = Tu soutiens { $name }
familiar-trick-ready = Une farce est prête.
familiar-your-next-trick-seconds = Prochaine farce dans { $seconds } s.
familiar-you-score-if-she = Tu marques si elle survit à la manche.

## Feed

feed-alive-players-alive = { $alive } sur { $players } en vie

## Ghost

ghost-only-bots-left-skip = Plus que des bots : passer au résultat
ghost-pass-time-limbo-duel = Tue le temps au duel des limbes

## Hints

hints-pause = pause
hints-leap = saut
hints-speed = vitesse
hints-replay = Replay
hints-you-familiar = Tu es un familier
hints-play-a-trick = faire une farce
hints-back-another = autre sorcière
hints-talk-to-familiars = parler aux familiers
hints-you-ghost = Tu es un fantôme
hints-talk-to-ghosts = parler aux fantômes
hints-you-play-next-match = Tu joues au prochain match
hints-limbo-duel = duel des limbes
hints-see-everything = tout voir
hints-the-curse = la Maudite
hints-fly = voler
hints-roster-map = liste, carte
hints-skip = passer
hints-menu = menu

## Host

host-start = Héberger
host-use-public-relays = Utiliser les relais publics ?
consent-purpose = Un relais permet à tes amies de trouver ta partie, et la transmet à celles qui ne peuvent pas te joindre directement.
consent-operator = Les relais publics sont gérés par n0 (n0.computer), qui développe la bibliothèque réseau iroh, et non par l'équipe de ce jeu. Ils sont gratuits et sans garantie de service.
consent-what-they-see = Ils voient ton adresse IP et celles de tes invitées, quand vous êtes connectées et le volume échangé. Ils ne peuvent lire ni les noms, ni le tchat, ni rien d'autre du jeu.
consent-router = Ton routeur peut être invité à ouvrir un port. Les invitées connectées en direct voient ton adresse IP, sauf si tu la masques dans les options.
host-agree-and-host = Accepter et héberger
host-host-with-no-invite = Héberger sans invitation
host-invite-through = Inviter via
host-public-relays = Relais publics
host-a-hub = Un hub
host-no-invite = Ne pas inviter
host-you-get-invite-send = Tu reçois une invitation à envoyer à tes amies, où qu'elles soient. Aucun routeur à régler.
host-page-problem = Écris l'adresse entière, à partir de https://
host-page-hint = Facultatif : l'adresse du jeu pour navigateurs
host-page = Page web
host-friends-on-your-network = Sur ton réseau, tes amies trouvent la partie sous « Rejoindre ». Pour les autres, redirige ce port sur ton routeur, en TCP et UDP.
host-its-url-such-as = son URL, comme https://hub.example.org
host-in-its-list = Dans sa liste
host-unlisted = Masquée
host-listed = Visible
host-fill-hub-host = Indique le hub pour héberger.
host-anyone-at-that-hub = tout le monde sur ce hub peut la voir et venir
host-friends-need-invite-or = il faut l'invitation ou le code
host-games-name = Nom de partie
host-no-password = aucun
host-port = Port
host-port-number-up-65535 = Un port est un nombre jusqu'à 65535. D'habitude, c'est { $port }.

## Hub

hub-label = Hub
hub-field-problem = Ce n'est pas l'adresse d'un hub : { $problem }

## Job

job-connecting-to-server = Connexion à { $server }…
job-opening-the-replay = Ouverture du replay…
job-setting-up-match = Préparation du match…
job-cannot-open-replay = Impossible d'ouvrir le replay
job-match-cannot-start = Le match ne peut pas commencer
job-cannot-host = Impossible d'héberger

## Join

join-only-for-code-or = juste pour un code ou voir ses salles ; ex. https://hub.example.org
join-at-the-hub = Sur le hub
join-on-your-network = Sur ton réseau
join-recent = Récentes
join-start = Rejoindre
join-browser-cannot-search = Un navigateur ne peut pas chercher sur le réseau. Ouvre le lien de l'hôte.
join-paste-invite-type-code = Colle une invitation, tape un code ou une adresse, ou choisis une partie dans une liste.
join-invite = Invitation
join-invite-rooms-code-or = une invitation, un code de salle ou une adresse comme 192.168.1.20
join-paste = Coller
join-this-invite-goes-through = Cette invitation passe par les relais publics, gérés par n0. Ils voient ton adresse IP, mais ne peuvent pas lire la partie.
join-through-hub = Cette invitation passe par { $hub }, qui voit ton adresse IP, mais ne peut pas lire la partie.
join-if-your-community-runs = Si ta communauté a un hub, indique-le plus haut.
join-press-tab-list-its = Appuie sur Tab pour voir ses salles.
join-asking = Demande…
join-other-version = autre version
join-locked = verrouillée
join-password = mot de passe
join-in-the-lobby = au salon
join-playing = en jeu
join-room-details = { $humans } sur { $most } · { $state }
join-no-room-listed-just = Aucune salle visible pour l'instant.
join-searching-turned-off-settings = La recherche est désactivée dans les options.
join-searching = Recherche…
join-cannot-search-cause = Recherche impossible : { $cause }
join-none-yet-game-shows = Aucune. Une partie apparaît ici dès que quelqu'un l'héberge.
join-you-have-joined-none = Tu n'en as encore rejoint aucune.
join-by-invite = invitation

## Lesson

lesson-walk = Marche jusqu'au cercle
lesson-walk-how = { $movement } : bouger. { $facing } : regarder. Tu ne vois les autres que dans ton cône pâle ou à la lumière.
lesson-sneak = Faufile-toi sur les feuilles
lesson-sneak-how = Chaque pas fait une onde que les autres voient et entendent. Maintiens { $button } pour te faufiler jusqu'au repère.
lesson-hide = Cache-toi dans le buisson
lesson-hide-how = Entres-y, maintiens { $button } et attends. Personne ne te voit, à moins de te toucher.
lesson-rock = Prends la pierre
lesson-rock-how = Marche dessus. { $button } fait courir, mais ça s'entend.
lesson-throw-choose = Choisis la pierre ({ $buttons }).
lesson-throw-how = Maintiens { $button } pour viser, puis relâche. Une pierre sonne une sorcière, ou l'attire ailleurs par son bruit.
lesson-throw = Lance-la sur l'épouvantail
lesson-potion = Prends la potion
lesson-potion-how = Aies-en toujours une. Tu vas voir pourquoi.
lesson-drink = Survis à un coup
lesson-drink-how = La malédiction tombe sur { $foe }. De face, son coup te vide de ton sang en { $seconds } s. Quand elle frappe, appuie sur { $button } pour boire.
lesson-backstab = Frappe-la dans le dos
lesson-backstab-how = Dans le dos, un seul coup tue la Maudite, comme le sien te tuerait. Passe derrière { $foe }, là où son cercle est rouge, et frappe avec { $button }.
lesson-pincer = Prenez-la en tenaille
lesson-pincer-how = La malédiction tombe sur { $foe }, qui ne te tournera pas le dos. Deux coups à la fois la tuent. Frappe, et { $friend } frappe avec toi.
lesson-tend = Veille le cristal
lesson-tend-how = Il s'éveille après la malédiction. Approche, fais-lui face et maintiens { $button }. Tu gagnes une égide contre le flair de la Maudite. En match, il appelle vite celles qui restent loin.
lesson-grip = Profite de l'étreinte
lesson-grip-how = Talonne { $foe } et observe-la. Sa victime la retient : frappe-la alors, de n'importe quel côté. En match, tu n'as que { $seconds } s.
lesson-hunt = À ton tour d'être maudite
lesson-hunt-how = Tue qui tu veux. Tu cours moins vite qu'elles : glisse-toi dans leur dos. Ton flair indique la plus proche sorcière sans égide : suis-le jusqu'à celle qui se cache.
lesson-done = Bravo
lesson-done-how = Tu sais tout ce qu'une sorcière doit savoir.
lesson-throw-again = À côté. En voici une autre.
lesson-drink-again = Trop lente : tu en serais morte. La revoilà.
lesson-backstab-again = Pas encore. Entre dans son cercle, juste derrière elle, et regarde-la.
lesson-pincer-again = Raté. Entre dans son cercle et fais-lui face.
lesson-grip-again = Elle s'est dégagée. Entre dans son cercle et frappe dès qu'elle est retenue.
lesson-number = TUTORIEL  ·  { $number } SUR { $count }
lesson-wait = Attends la cloche : pendant la trêve, un coup ne fait que pousser.

## Lobby

lobby-more-guests =
    { $count ->
        [one] et { $count } autre
       *[other] et { $count } autres
    }
mark-ready = prête
mark-not-ready = pas prête
link-silent = sans réponse
link-direct = { $ms } ms direct
link-relayed = { $ms } ms relais
lobby-name = Nom
lobby-colour = Couleur
lobby-colour-number = Couleur { $number }
lobby-call-off = Annuler
lobby-start = Lancer
lobby-rules = Règles
lobby-change = Changer
lobby-read = Lire
lobby-bots-for-match-players = { $bots }, pour un match à { $players }
lobby-skill = Niveau
lobby-copied = Copiée
lobby-link-by-address = Pour un navigateur sur ce réseau, sans rien installer.
lobby-link-by-invite = L'invitation pour navigateur, sans rien installer.
lobby-copy-link = Copier le lien
lobby-copy-invite = Copier l'invitation
lobby-code = Code { $code }
lobby-calling-the-relay = Connexion au relais…
lobby-friends-anywhere-can-join = Elle permet de te rejoindre de partout.
lobby-works-only-on-hubs = Elle ne marche que sur le réseau du hub.
lobby-works-only-on-this = Elle ne marche que sur cette machine, où est son hub.
lobby-does-not-work-just = Elle ne marche pas pour l'instant : { $cause }
lobby-loading-the-map = Chargement de la carte…
lobby-your-witch = Ta sorcière
lobby-the-match = Le match
lobby-chat = Tchat
lobby-players-locked = Joueuses (verrouillé)
lobby-not-ready = Pas prête
lobby-ready = Prête
lobby-match-starts-seconds = Le match commence dans { $seconds }
lobby-waiting-for-everyones-map = On attend que toutes aient chargé la carte.
lobby-next-of-evening = Le match { $number } sur { $matches } de la soirée commence quand toutes sont prêtes.
lobby-starts-when-ready = Le match commence quand toutes sont prêtes, ou au décompte de la cheffe.
lobby-waiting-for-more =
    { $missing ->
        [one] On attend encore { $missing } joueuse, ou le décompte de la cheffe.
       *[other] On attend encore { $missing } joueuses, ou le décompte de la cheffe.
    }
lobby-map-size = { $width } × { $depth } m
lobby-local-address = Sur ce réseau (copier) :
lobby-more-changes =
    { $count ->
        [one] { $count } autre règle modifiée
       *[other] { $count } autres règles modifiées
    }

## Map

map-where-you-have-been = Où tu es passée, et ce que tu y as vu.
map-button-closes-it = { $button } la ferme.

## Markers

markers-item-no-room = { $item } (pas de place)
markers-scent = flair

## Match

match-count-bots-fill-empty = { $count } ; des bots prennent les places libres
match-bots-skill = Niveau des bots
match-one-that-fits-party = celle qui convient au groupe
match-new-one-for-each = une nouvelle à chaque match
match-timers = Durées
match-minute-at-most =
    { $count ->
        [one] { $count } minute au plus
       *[other] { $count } minutes au plus
    }
match-play = Jouer

## Names

weapon-damage-plain = × { $damage }
weapon-damage-misses =
    { $times ->
        [one] × { $damage } ; rate { $times } coup sur { $tries }
       *[other] × { $damage } ; rate { $times } coups sur { $tries }
    }
weapon-damage-lucky =
    { $times ->
        [one] × { $damage } ; × { $by } en plus { $times } coup sur { $tries }
       *[other] × { $damage } ; × { $by } en plus { $times } coups sur { $tries }
    }
weapon-damage-always-first = × { $damage } ; toujours en premier
weapon-damage-never-first = × { $damage } ; jamais en premier
weapon-damage-when-first = × { $damage } ; × { $by } en plus en premier
weapon-damage-when-second = × { $damage } ; × { $by } en plus en second
weapon-damage-growing = × { $damage }, puis × { $by } en plus par tour
weapon-damage-alternating = × { $odd } aux tours impairs, × { $even } aux pairs
weapon-damage-wild = Entre × 0 et × { $damage }
weapon-damage-first-twice = × 0 ; × { $damage } si première deux fois de suite
list-of-names = { $others } et { $last }

## Notebook

mark-you = toi
mark-out = morte
notebook-roster = Liste
notebook-title = Carnet
notebook-only-you-see-these = Toi seule vois ces notes.
notebook-button-closes-match-goes = { $button } le ferme ; le match continue.
notebook-suspect = suspecte
notebook-was-cursed = ex-maudite

## Openings

openings-strike-her = Frappe-la !

## Pause

pause-replay-paused = Replay en pause
pause-match-paused = Match en pause
pause-match-goes-on = Le match continue
pause-her-blows = Dans le dos, la Maudite tue d'un coup. De face, elle te fait saigner : bois une potion.
pause-her-death = Elle meurt si tu la frappes dans le dos, ou si vous la frappez à deux en même temps.
pause-grip = Sa victime la retient un instant : un seul coup suffit alors.
pause-friendly-fire = Tir allié activé : tout le monde peut tuer tout le monde.
pause-backlash = Frappe une innocente, et le coup se retourne contre toi.
pause-end-the-match = Arrêter le match
pause-end-game-for-everyone = Finir la partie pour toutes ?
pause-you-host-so-your = Tu es l'hôte : tes invitées ne peuvent pas continuer sans toi.
pause-end-leave = Finir et quitter
pause-stay = Rester
pause-end-match-question = Arrêter le match ?
pause-everyone-goes-back-lobby = Tout le monde retourne au salon. Ni gagnante, ni replay.
pause-end-it = Arrêter
pause-play-on = Continuer
pause-see-all-question = Tout voir ?
pause-you-will-see-whole = Tu verras toute la carte, et qui est maudite. Jusqu'à la fin du match, plus de soutien ni de farces, et les familiers ne t'entendront plus.
pause-stay-a-familiar = Rester familier

## Players

players-unmute = Écouter
players-mute = Ignorer
players-unlock-the-game = Déverrouiller la partie
players-lock-game-against-newcomers = Verrouiller la partie
players-mute-note = Ignorer ne vaut que pour toi. Tant qu'une joueuse ignorée est dans ton match, ce qu'écrivent celles que tu ne vois pas est aussi masqué, car tu ne dois pas savoir qui parle.
players-volume = Volume de { $name }
players-volume-note = Ignorer coupe une voix partout. Le curseur règle son volume, sauf tant que tu ne vois pas qui parle.
mark-host = hôte
mark-leader = cheffe
players-kick = Exclure
players-vote-to-kick = Voter l'exclusion
players-take-the-lead = Devenir cheffe
players-make-leader = Nommer cheffe

## Prompts

prompts-hidden = Cachée
prompts-not-hidden-yet = Pas encore cachée
prompts-hold-button-hide = Maintiens { $button } pour te cacher
prompts-button-shut-door = { $button } : fermer la porte
prompts-button-open-door = { $button } : ouvrir la porte
prompts-slime-no-running = Glu : course impossible
prompts-in-the-light = En pleine lumière

## Recap

recap-your-place-place-players = Ta place : { $place } sur { $players }.
recap-best-ghost-duellist-name = Meilleure duelliste fantôme : { $name }, niveau { $level }.
recap-watch-this-round = Revoir la manche
recap-replay-saved-under-replays = Le replay est enregistré sous « Replays ».
recap-replay-not-saved-cause = Replay non enregistré : { $cause }
recap-there-no-replay-draw = Pas de replay pour tracer les trajets : { $cause }
recap-fetching-the-replay = Récupération du replay…
keep-map = Garder cette carte
keep-map-hint = Enregistre une copie pour y jouer, l’héberger ou la modifier dans l’éditeur.
keep-map-kept = La carte est enregistrée sous { $name }.
recap-play-again = Rejouer
recap-standings = Classement
recap-name-is-cursed = { $name } est maudite
cause-pincer = tenaille
cause-backstab = dans le dos
cause-bleed = saignement
cause-blow = coups
cause-item = objet
cause-timeout = temps écoulé
recap-round = Manche
recap-cursed-one = Maudite
recap-out = Morte
recap-killer = Tuée par
recap-cause = Cause

## Rejoining

rejoining-connection-lost-rejoining-left = Connexion perdue. Reconnexion… { $left }
rejoining-bot-plays-your-witch = Un bot joue ta sorcière en attendant.

## Replays

replays-none-yet-each-match = Aucun pour l'instant. Chaque match suivi jusqu'au bout est enregistré ici.
replays-watch = Voir
replays-in-browser = Elles sont gardées dans ce navigateur.
replays-kept = Gardé
replays-keep = Garder
replays-settings-say-save-no = Les options disent de ne plus en enregistrer.
replays-newest-count-stay-those =
    { $count ->
        [one] Le plus récent ({ $count }) reste, ainsi que ceux que tu gardes.
       *[other] Les { $count } plus récents restent, ainsi que ceux que tu gardes.
    }
replays-they-folder = Ils sont dans { $folder }
replays-there-no-data-folder = Aucun dossier de données où les enregistrer.
replays-line =
    { $players ->
        [one] { $winner } a gagné  ·  { $players } joueuse  ·  { $length }  ·  { $map }
       *[other] { $winner } a gagné  ·  { $players } joueuses  ·  { $length }  ·  { $map }
    }

## Rings

noise-swish = frou
noise-scuff = scritch
noise-tap = tap
noise-knock = toc
noise-squelch = floc
noise-splash = plouf
noise-crunch = crounch
noise-rustle = cric crac
noise-blow = paf
noise-door = clac
noise-books-fall = patatras
noise-thud = poum
noise-boom = boum
noise-splat = splotch
noise-clang = cling
noise-whoosh = zouf
noise-hum = mmm
noise-voice = une voix

## Rules

rules-switch-off = { $rule } : non
rules-switch-on = { $rule } : oui
rules-other-number = { $rule } : { $value } au lieu de { $usual }
rules-less = { $rule } : moins
rules-more = { $rule } : plus
rules-the-rules = Les règles
rules-start-from = Partir de
rules-more-figures = Plus
rules-play-by-these = Jouer ainsi
rules-these-standard-rules = Ce sont les règles standard.
rules-these-differ-from-standard = Écarts avec le standard :
rules-there-no-data-folder = Aucun dossier de données où enregistrer des règles.
rules-open-saved-rules = Charger des règles
rules-cannot-open-name-cause = Impossible d'ouvrir { $name } : { $cause }
rules-name-for-these = donne-leur un nom
rules-replace = Remplacer
rules-save = Sauver
rules-saved-as-name = Enregistrées sous { $name }.
rules-name-made-letters-digits = Un nom se compose de lettres, de chiffres, d'espaces et de tirets.
rules-that-name-built-rules = Des règles intégrées portent déjà ce nom.
rules-not-saved-cause = Non enregistrées : { $cause }

## Server

denial-chat-too-fast = Trop vite : personne n'a entendu
denial-command-too-fast = Trop vite : rien n'a été fait
denial-match-is-on = Il faut attendre la fin du match
denial-unplayable = Injouable ici ; le journal du serveur dit pourquoi
denial-player-count = Cette carte se joue de { $least } à { $most } joueuses
denial-self-kick = Tu ne peux pas t'exclure toi-même
denial-not-allowed = Ce serveur ne le permet pas
denial-muted = L'hôte t'a rendue muette : personne n'a entendu
denial-ghost-vote = Un fantôme ne peut pas voter contre les vivantes
announcement-match-ended = L'hôte a arrêté le match
announcement-draining = Le serveur ferme après ce match
announcement-vote = { $voter } vote pour exclure { $target } : { $votes } voix sur { $needed }. Vote sous « Joueuses »
announcement-secret-vote = Ton vote pour exclure { $target } vaut une minute. Pendant un match, personne n'en est averti
announcement-voted-out = { $target } est exclue par vote
dismissal-full = Le serveur est plein.
dismissal-kicked = Tu as été exclue du serveur.
dismissal-banned = Tu as été bannie du serveur.
dismissal-voted-out = Les autres ont voté ton exclusion. Tu pourras revenir dans dix minutes.
dismissal-not-admitted = Le serveur n'accepte plus de nouvelles venues.
dismissal-replaced = Tu as rejoint ce serveur depuis une autre fenêtre.
dismissal-misbehaved = Le serveur t'a déconnectée : données inutilisables ou trop nombreuses.
dismissal-too-slow = Le serveur t'a déconnectée : ta connexion ne suit pas.
refusal-version = Le serveur est en version { $server }, et toi en { $client }.
refusal-needs-password = Ce serveur demande un mot de passe.
join-needs-its-page = Dans un navigateur, on rejoint un serveur depuis sa propre page. Ouvre { $address } dans la barre d'adresse, ou demande une invitation.
refusal-stale-page = Cette page n'est pas de la même version que son serveur. Recharge-la.
refusal-wrong-password = Ce n'est pas le bon mot de passe.
refusal-too-many-passwords = Trop de mots de passe erronés depuis ton adresse ou ton relais. Attends dix secondes.
refusal-banned = Tu es bannie de ce serveur.
refusal-full =
    { $count ->
        [one] Le serveur est plein, avec { $count } joueuse.
       *[other] Le serveur est plein, avec { $count } joueuses.
    }
refusal-locked = L'hôte a verrouillé le serveur.
refusal-not-allowed = Tu n'es pas sur la liste d'accès du serveur. Demande à son hôte de t'ajouter.
refusal-draining = Le serveur va fermer.
refusal-closed = Le serveur a fermé.
refusal-other = Le serveur a refusé : { $cause }
refusal-too-many-requests = Trop de requêtes depuis ton adresse ou ton relais. Attends un instant.
refusal-place-lost = Le serveur n'a plus de place pour toi : il a redémarré ou t'a renvoyée.
hub-unreachable = Impossible de joindre le hub { $hub } : { $cause }
hub-not-a-hub = Ce qui répond à { $hub } n'est pas un hub Witch One.
hub-too-many-guesses = Trop de codes erronés depuis ton adresse. Attends dix secondes.
hub-host-away = Le hub a perdu le contact avec l'hôte de cette salle.
hub-refused = Le hub { $hub } a refusé : { $cause }
join-unknown-name = « { $server } » est introuvable : { $cause }
join-no-answer = Aucun serveur ne répond à { $server } : { $cause }
join-not-a-server = Ce qui écoute à { $server } n'a pas répondu comme un serveur Witch One : { $cause }
join-changed-certificate = Le certificat de ce serveur a changé depuis la dernière fois. Son hôte l'a peut-être réinstallé, ou quelqu'un se fait passer pour lui. Demande à l'hôte si son empreinte est bien { $found }
join-code-without-hub = « { $code } » est introuvable. Si c'est un code de salle, reviens indiquer son hub, ou demande l'invitation.
join-invite-cut-short = Cette invitation est tronquée ; copie-la en entier.
join-invite-damaged = Cette invitation a été altérée en route ; copie-la de nouveau.
join-unknown-code = Le hub { $hub } n'a aucune salle avec le code { $code }. Vérifie ses lettres, et qu'il vient bien de ce hub.
join-room-closed = Cette salle a fermé : son hôte a mis fin à la partie.
join-room-not-open = Cette salle n'est pas ouverte : son hôte n'a pas lancé la partie, ou est hors ligne.
join-host-silent = L'hôte de l'invitation ne répond pas : la partie a fermé, ou bien l'hôte ou le relais est injoignable ({ $cause }).
file-warning = Un fichier pose problème. { $cause }
join-no-udp = Le serveur répond en TCP, mais pas en UDP. Son hôte doit ouvrir ou rediriger le port pour les deux, à moins que ton réseau ne bloque l'UDP.

## Settings

button-other-mouse = Souris { $number }
default-server-name = Chez { $name }
settings-key = Touche
settings-other-key = Autre touche
settings-gamepad = Manette
settings-always-1-9-mouses = Toujours : 1 à 9 et la molette choisissent une case, Échap ou Start ouvre le menu.
settings-back-usual-buttons = Touches par défaut
settings-press-button-on-gamepad = Appuie sur un bouton de la manette.
settings-press-key-or-mouse = Appuie sur une touche ou un bouton de souris.
settings-esc-or-start-leaves = Échap ou Start annule, Retour arrière efface.
settings-that-key-use-its = Cette touche est réservée.
settings-imported = Ta carrière a été importée.
settings-import-question = Expérience dans ce fichier : { $new }. Ici : { $old }.
settings-career-per-site = Le navigateur en garde une par site.
settings-import = Importer
settings-export = Exporter
settings-career = Ta carrière
settings-button-was-taken-from = { $button } ne sert plus pour { $acts }.
tab-picture = Image
tab-sound = Son
tab-voice = Voix
tab-controls = Commandes
tab-game = Jeu
settings-off = Non
settings-on = Oui
settings-window = Fenêtre
settings-windowed = Fenêtré
settings-full-screen = Plein écran
settings-f11-switches = F11 pour basculer
settings-quality = Qualité
settings-automatic = Automatique
settings-quality-now = actuelle : { $quality }
settings-brightness = Luminosité
settings-interface-size = Taille d'interface
settings-menu-grows-until-fills = un menu grandit jusqu'à remplir la fenêtre
settings-camera-shake = Secousses
settings-when-you-strike-or = quand tu frappes ou es frappée
settings-render-scale = Résolution 3D
settings-lower-is-faster = plus bas, plus fluide
settings-frame-limit = Limite d’images
settings-menus-draw-fewer = Les menus s’en tiennent à 30 par seconde.
settings-reduced-motion = Effets réduits
settings-no-shake-swing-sway = ni secousses, ni balancements, ni scintillements, ni flashs
settings-everything = Général
settings-steps-blows-items = Pas, coups et objets
settings-ambience = Ambiance
settings-music = Musique
settings-voices = Voix
settings-every-sound-that-matters = Chaque son utile est aussi dessiné : tu peux jouer sans le son.
settings-language = Langue
settings-system-language = Celle du système
settings-model-translated = traduites par IA, sauf l'anglais
settings-for-next-game-that = pour ta prochaine partie ; au salon, il change aussitôt
settings-replays-to-keep = Replays à garder
settings-none-is-saved = aucun n'est enregistré
settings-oldest-make-room = les plus vieux cèdent la place
settings-local-network = Réseau local
settings-find-games-on-announce = y trouver des parties et annoncer la tienne
settings-hide-my-address = Masquer mon adresse
settings-with-invite-stay-on = sur invitation, rester sur le relais (plus de latence)

## Showdown

showdown-showdown = Face-à-face
showdown-two-left-one-will = Elles ne sont plus que deux. L'une sera maudite.

## Slots

slots-walk-over-item-take = Marche sur un objet pour le prendre
slots-potion-heals-stops-bleeding = Potion : soigne et stoppe le saignement
slots-rock-hurts-stuns-or = Pierre : blesse et sonne, ou fait diversion
slots-exploding-egg-fire-that = Œuf explosif : un feu qui te brûle aussi
slots-slime-egg-slows-everyone = Œuf de glu : ralentit quiconque y marche
slots-trap-rune-cage-that = Rune piège : une cage que les coups brisent
slots-teleport-rune-takes-you = Rune de transfert : t'emmène où elle tombe

## Stances

stances-her-back = Son dos !
stances-in-reach = À portée

## Standings

standings-the-podium = Le podium
standings-evening-so-far = La soirée jusqu'ici
standings-next-match = Match suivant
score-points = Points
score-rounds = Manches
score-catches = Proies
score-pincers = Tenailles
score-wards = Égides
score-backed = Soutiens
score-wins = Gagnés
award-catches =
    { $count ->
        [one] Faucheuse : { $name }, avec { $count } proie
       *[other] Faucheuse : { $name }, avec { $count } proies
    }
award-pincers =
    { $count ->
        [one] Vengeresse : { $name }, avec { $count } tenaille
       *[other] Vengeresse : { $name }, avec { $count } tenailles
    }
award-tends =
    { $count ->
        [one] Gardienne du cristal : { $name }, avec { $count } égide
       *[other] Gardienne du cristal : { $name }, avec { $count } égides
    }
award-rounds =
    { $count ->
        [one] Survivante : { $name }, avec { $count } manche
       *[other] Survivante : { $name }, avec { $count } manches
    }
award-backings =
    { $count ->
        [one] Porte-bonheur : { $name }, avec { $count } bon choix
       *[other] Porte-bonheur : { $name }, avec { $count } bons choix
    }
award-tricks =
    { $count ->
        [one] Esprit frappeur : { $name }, avec { $count } farce
       *[other] Esprit frappeur : { $name }, avec { $count } farces
    }

## Title

tagline = L'une de vous est maudite. Nulle ne sait qui.
title-tutorial = Tutoriel
title-editor = Éditeur
title-quit = Quitter
title-version-version = Version { $version }

## Vitals

vitals-you-cannot-strike-again = Tu ne peux plus frapper de la manche
vitals-health = Santé
vitals-stamina = Souffle
vitals-too-tired = Épuisée

## Voices

voices-phrase-about = { $phrase } : { $name } !
voices-phrase = { $phrase } !
voices-server = Serveur : { $words }
voices-quoted = « { $words } »
voices-someone = Quelqu'un
chat-line = { $name } : { $words }
voices-ghost = { $name } (fantôme) : { $words }

## Wardrobe

wardrobe-matches-duels-earn-levels = Matchs et duels rapportent niveaux et pièces. Les autres voient ta tenue, qui ne change rien aux règles.
wardrobe-statistics = Statistiques
wardrobe-pick-one-try-on = Choisis un article à essayer.
wardrobe-worn = Sur toi
wardrobe-take-off = Retirer
wardrobe-owned = C'est à toi
wardrobe-wear = Porter
wardrobe-locked = Dès le niveau { $level }, pour { $price }
wardrobe-too-dear =
    { $count ->
        [one] Il te manque { $count } pièce
       *[other] Il te manque { $count } pièces
    }
wardrobe-buy-and-wear = Acheter et porter
hours-and-minutes = { $hours } h { $minutes } min
wardrobe-matches-won = Matchs gagnés
part-of-all = { $part } sur { $all }
wardrobe-rounds-survived = Manches tenues
wardrobe-times-cursed = Malédictions subies
wardrobe-catches = Proies
wardrobe-cursed-ones-slain = Maudites vaincues
wardrobe-time-alive = Temps en vie
wardrobe-time-watching-as-ghost = Temps à observer en fantôme
wardrobe-time-duelling = Temps en duel
wardrobe-duels-won = Duels gagnés
wardrobe-best-duel-level = Niveau record en duel
wardrobe-best-duel-score = Score record en duel
wardrobe-none-yet = pas encore
wardrobe-cosmetics-owned = Parures possédées

## Watching

watching-back-recap = Retour au bilan
watching-free-camera = Caméra libre
watching-follow-the-curse = Suivre la Maudite
watching-timeline = Chronologie
watching-back-ten = −10 s
watching-on-ten = +10 s
watching-now-of-end = { $now } sur { $end }

## Welcome

welcome-welcome-witch-one = Bienvenue dans Witch One
welcome-tutorial-takes-about-four = Le tutoriel dure environ quatre minutes. Tu pourras aussi le lancer depuis l'écran titre.
welcome-not-now = Plus tard
invited-heading = On t'invite
welcome-play-the-tutorial = Lancer le tutoriel
welcome-you-are-ready = Te voilà prête
welcome-real-match-nobody-told = Dans un vrai match, nul ne dit qui est maudite, et ce sera peut-être toi. Il faudra alors tuer avant la fin du temps : marche comme les autres, et frappe dans le dos.
welcome-be-sure-before-you = Sois sûre de toi avant de frapper. Un coup sur une innocente se retourne contre toi.
welcome-title-screen = Écran titre

## Widgets

premise = À chaque manche, une sorcière est maudite en secret et doit tuer avant la fin de son temps. La dernière en vie gagne.
default-button = { $label } (Entrée)
percent = { $percent } %

## The browser's page. It reads these itself, so each is one line with no arguments

page-loading = Chargement du jeu…
page-starting = On allume les lanternes…
page-no-webgl = Ce navigateur n'a pas WebGL 2, dont le jeu a besoin. Active l'accélération graphique, ou essaie un Chrome, Edge ou Firefox récent.
page-cannot-load = Le jeu n'a pas pu être chargé.
page-stopped = Le jeu s'est arrêté. Recharge : tu retrouveras ta place si la partie continue.
page-reload = Recharger

## Voice

voice-rule-proximity = Proximité
voice-rule-everyone = Toutes
voice-rule-off = Non
voice-turn-on = Activer ta voix
voice-turn-on-in-settings = Ta voix est coupée. Active-la dans Options › Voix.
voice-you-are-heard = On peut t'entendre
voice-off-in-this-game = Cette partie n'a pas de tchat vocal
voice-needs-https = Tu peux écouter. Pour parler, le navigateur exige un lien HTTPS.
voice-opening = En attente du micro…
voice-no-microphone = Pas de micro. Branches-en un, ou autorise le jeu à l'utiliser.
voice-refused = Le navigateur a refusé le micro. Autorise-le pour ce site et recharge.
voice-unplugged = Le micro est débranché. Personne ne t'entend.
voice-silent = Le micro ne capte rien. Est-il coupé ou non autorisé ?
voice-only-you-hear = Toi seule entends ceci
voice-muted-by-host = L'hôte a coupé ta voix
voice-hold-to-talk = Maintiens { $button } pour parler
voice-heard-when-you-speak = Audible quand tu parles
voice-your-voice = Ta voix
voice-you-hear-others-either-way = Tu entends les autres dans tous les cas
voice-how-to-talk = Pour parler
voice-push-to-talk = Appuyer sur une touche
voice-open-microphone = Micro ouvert
voice-microphone = Micro
voice-speakers = Haut-parleurs
voice-default-device = Celui du système
voice-device-not-found = Non branché
voice-level = Niveau
voice-hear-yourself = T'écouter
voice-what-it-gives-away = En match, ta voix porte comme le tchat, même à travers les murs. Qui l'entend sait à peu près où tu es, et tes amies te reconnaîtront. Seules les mortes entendent les mortes.
