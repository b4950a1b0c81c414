# Witch One, in German. Model-translated from en.ftl, and not checked by a person.

language-name = Deutsch
decimal-mark = ,
verbatim = { $text }

## Actions, in the settings

act-north = Nach oben
act-west = Nach links
act-south = Nach unten
act-east = Nach rechts
act-notebook = Liste und Notizbuch
act-map = Karte
act-chat = Chat
act-phrases = Zuruf-Rad
act-talk = Sprechen
act-run = Rennen
act-sneak = Schleichen, verstecken
act-strike = Schlag oder Streich
act-use = Werfen, benutzen
act-drink = Trank trinken
act-door = Tür oder hüten
act-drop = Ablegen
act-previous-slot = Voriges Fach
act-next-slot = Nächstes Fach
act-follow-previous = Geist: Voriger folgen
act-follow-next = Geist: Nächster folgen
act-follow-cursed = Geist: Fluch oder alles sehen
act-skip = Geist: zum Ergebnis
act-duel = Geist: Limbusduell
act-pause = Replay: Pause
act-rewind = Replay: zurück
act-forward = Replay: vor
act-slower = Replay: langsamer
act-faster = Replay: schneller

## Keys and buttons

button-shift-left = Shift
button-control-left = Strg
button-alt-left = Alt
button-equal = Plus
button-minus = Minus
button-space = Leertaste
button-enter = Enter
button-tab = Tab
button-escape = Esc
button-backspace = Rücktaste
button-comma = Komma
button-period = Punkt
button-arrow-up = Hoch
button-arrow-down = Runter
button-arrow-left = Links
button-arrow-right = Rechts
button-mouse-left = Linksklick
button-mouse-right = Rechtsklick
button-mouse-middle = Mittelklick
button-mouse-back = Maus zurück
button-mouse-forward = Maus vor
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
button-pad-left-thumb = L-Stick drücken
button-pad-right-thumb = R-Stick drücken
button-pad-d-pad-up = Kreuz ⏶
button-pad-d-pad-down = Kreuz ⏷
button-pad-d-pad-left = Kreuz ⏴
button-pad-d-pad-right = Kreuz ⏵

## Biomes

biome-forest = Alter Forst
biome-flora-plain = Blütenauen
biome-campsite = Lager der Fahrenden
biome-village = Laternendorf
biome-cave = Kristallgrotten
biome-castle = Burggärten
biome-ruins = Spukruinen
biome-swamp = Schwarzsumpf
biome-snow = Frostöde

## Classes

class-druid = Druidin
class-pyromancer = Pyromantin
class-seer = Seherin

## Cosmetics

cosmetic-toadstool-cap = Fliegenpilzhut
cosmetic-straw-hat = Strohhut
cosmetic-candle-hat = Kerzenhut
cosmetic-pumpkin-hat = Kürbishut
cosmetic-jester-cap = Narrenkappe
cosmetic-owl-hat = Eulenhut
cosmetic-teapot-hat = Teekannenhut
cosmetic-dragon-helm = Drachenhelm
cosmetic-storm-hat = Gewitterhut
cosmetic-orrery-hat = Planetenhut
cosmetic-crown-of-the-last = Krone der letzten Hexe
cosmetic-patchwork-robe = Flickenrobe
cosmetic-bakers-apron = Bäckerschürze
cosmetic-winter-furs = Winterpelz
cosmetic-bat-wings = Fledermausflügel
cosmetic-pedlars-pack = Krämerkiepe
cosmetic-moth-wings = Falterflügel
cosmetic-plate-and-pennant = Harnisch und Wimpel
cosmetic-peacock-train = Pfauenschleppe
cosmetic-starry-mantle = Sternenmantel
cosmetic-phoenix-robe = Phönixrobe
cosmetic-rose-quartz = Rosenquarz
cosmetic-amber-lantern = Bernsteinlaterne
cosmetic-amethyst-cluster = Amethystdruse
cosmetic-frost-star = Froststern
cosmetic-watching-eye = Wachsames Auge
cosmetic-hourglass = Stundenglas
cosmetic-ruby-heart = Rubinherz
cosmetic-ringed-world = Ringplanet
cosmetic-rainbow-prism = Regenbogenprisma
cosmetic-captive-sun = Gefangene Sonne
cosmetic-cat-paws = Katzenpfoten
cosmetic-crow-feet = Krähenfüße
cosmetic-daisies = Gänseblümchen
cosmetic-bubbles = Seifenblasen
cosmetic-autumn-leaves = Herbstlaub
cosmetic-snowflakes = Schneeflocken
cosmetic-toadstool-ring = Fliegenpilze
cosmetic-embers = Glutfunken
cosmetic-crystal-shards = Kristallsplitter
cosmetic-starlight = Sternenlicht

## Items

item-potion = Trank
item-rock = Stein
item-exploding-egg = Knall-Ei
item-slime-egg = Schleim-Ei
item-trap-rune = Fallenrune
item-teleport-rune = Teleportrune

## Maps

map-name-auto = Passend
map-name-random = Überrasch mich
map-name-tiny = Vettelgrund
map-name-small = Zirkeltal
map-name-standard = Hexenmoor
map-name-large = Die Weite Wildnis

## Phrases

phrase-follow-me = Mir nach
phrase-its-her = Sie ist es
phrase-strike-now = Schlag zu
phrase-not-me = Ich bin's nicht
phrase-watch-my-back = Gib mir Deckung

## Sets of rules

preset-standard = Standard
preset-quick = Schnell
preset-classic = Klassisch
preset-the-leaders = Von der Leiterin
preset-the-hosts = Vom Host

## Picture quality

quality-low = Niedrig
quality-medium = Mittel
quality-high = Hoch

## Bots' skill

skill-easy = Leicht
skill-normal = Normal
skill-hard = Schwer

## Kinds of cosmetic

slot-hat = Hüte
slot-robe = Roben
slot-crystal = Kristalle
slot-footprints = Fußspuren

## Weapons of the duel

weapon-sword = Schwert
weapon-dagger = Dolch
weapon-twin-dagger = Zwillingsdolch
weapon-spear = Speer
weapon-greatsword = Zweihänder
weapon-axe = Axt
weapon-warhammer = Streithammer
weapon-bow = Bogen
weapon-throwing-spear = Wurfspeer
weapon-flail = Flegel
weapon-sun-blade = Sonnenklinge
weapon-moon-blade = Mondklinge
weapon-magic-wand = Zauberstab
weapon-crystal-orb = Kristallkugel

## The figures of the rules. assets/rules.ron says what each means

rule-first-intermission-s = Erste Schonzeit
rule-intermission-s = Spätere Schonzeit
rule-survival-base-s = Ihre Grundzeit
rule-survival-spread-s = Ihre Zeit, aufgeteilt
rule-friendly-fire = Teamschaden
rule-ghosts-see-all = Geister sehen alles
rule-overdue-weight = Lose für nie Verfluchte
rule-crystal = Der Kristall
rule-second-crystal-players = Zweiter Kristall ab Hexen
rule-crystal-wakes-s = Kristall erwacht nach
rule-tend-s = Hütedauer
rule-tend-reach-m = Hüteabstand
rule-tend-arc-deg = Hütewinkel
rule-tend-heard-m = Hüten hörbar
rule-summons = Der Ruf
rule-summons-after-s = Ruf ertönt nach
rule-summons-beyond-m = Ruf ab Abstand
rule-summons-daze-s = Ruf betäubt
rule-grip = Der Todesgriff
rule-grip-s = Griffdauer
rule-mist = Der Nebel
rule-players-per-area = Hexen je Gebiet
rule-least-clear-areas = Min. freie Gebiete
rule-mist-daze-s = Nebel betäubt
rule-least-clear-potions = Min. nebelfreie Tränke
rule-familiars = Vertraute
rule-familiar-sight-m = Vertrautensicht
rule-trick-every-s = Streich alle
rule-evening = Der Abend
rule-evening-matches = Partien pro Abend
rule-round-points = Rundenpunkte
rule-catch-points = Fangpunkte
rule-pincer-points = Zangenpunkte
rule-tend-points = Hütepunkte
rule-backing-points = Begleitpunkte
rule-win-points = Siegpunkte
rule-health = Leben
rule-stamina = Ausdauer
rule-curse-strength = Fluchstärke
rule-body-radius-m = Körperradius
rule-turn-deg-per-s = Drehtempo
rule-sneak-mps = Schleichtempo
rule-walk-mps = Gehtempo
rule-run-mps = Renntempo
rule-top-run-mps = Höchsttempo
rule-run-build-s = Anlaufzeit
rule-run-stamina-per-s = Rennkosten
rule-second-wind-stamina = Ausdauer zum Losrennen
rule-rest-after-s = Rast nach
rule-rest-stamina-per-s = Ausdauer bei Rast
rule-walk-stamina-per-s = Ausdauer im Gehen
rule-cursed-rest-health-per-s = Fluchheilung bei Rast
rule-blow-stamina = Schlagkosten
rule-blow-reach-m = Schlagweite
rule-blow-arc-deg = Schlagwinkel
rule-blow-wind-up-s = Ausholzeit
rule-blow-cooldown-s = Schlagpause
rule-blow-lunge-m = Ausfallschritt
rule-blow-damage = Schlagschaden
rule-max-rewind-s = Lag-Ausgleich
rule-backstab-arc-deg = Meuchelwinkel
rule-pincer-window-s = Zangen-Zeitfenster
rule-bleed-s = Verbluten in
rule-backlash-damage = Rückschlagschaden
rule-backlash-stun-s = Rückschlag betäubt
rule-parry-throw-m = Paraden-Rückstoß
rule-shove-m = Schubsweite
rule-thrown-mps = Rückstoßtempo
rule-slots = Fächer
rule-pickup-reach-m = Aufhebeabstand
rule-rock-weight = Chance: Stein
rule-exploding-egg-weight = Chance: Knall-Ei
rule-slime-egg-weight = Chance: Schleim-Ei
rule-trap-rune-weight = Chance: Fallenrune
rule-teleport-rune-weight = Chance: Teleportrune
rule-drink-s = Trinkdauer
rule-potions-carried = Tragbare Tränke
rule-starting-potions = Tränke zu Beginn
rule-least-potions = Min. Tränke
rule-throw-stamina = Wurfkosten
rule-throw-s = Wurfdauer
rule-throw-range-m = Wurfweite
rule-throw-mps = Wurftempo
rule-throw-gravity = Wurfschwerkraft
rule-throw-bounce = Wurfabprall
rule-take-hold-s = Zauber wirkt nach
rule-rock-damage = Steinschaden
rule-rock-stun-s = Stein betäubt
rule-fire-radius-m = Feuerradius
rule-fire-s = Feuerdauer
rule-fire-damage-per-s = Feuerschaden
rule-fire-damage = Max. Feuerschaden
rule-slime-radius-m = Schleimradius
rule-slime-s = Schleimdauer
rule-slime-speed-share = Tempo im Schleim
rule-cage-across-m = Käfigbreite
rule-cage-s = Käfigdauer
rule-cage-health = Käfigstärke
rule-cage-blow-damage = Schaden am Käfig
rule-door-reach-m = Türreichweite
rule-door-swing-s = Türschwung
rule-cone-deg = Sichtwinkel
rule-cone-m = Sichtweite
rule-ring-m = Sichtkreis
rule-grown-ring-m = Kreis geduckt
rule-ring-grows-after-s = Kreis wächst nach
rule-lit-sight-m = Sicht ins Licht
rule-lamp-share = Lampenlichtanteil
rule-fire-light-m = Feuerschein
rule-fixture-feel-m = Gespür für Objekte
rule-exposed-s = Enttarnt für
rule-sneak-heard-m = Schleichen hörbar
rule-walk-heard-m = Gehen hörbar
rule-run-heard-m = Rennen hörbar
rule-blow-heard-m = Schlag hörbar
rule-door-heard-m = Tür hörbar
rule-landing-heard-m = Aufprall hörbar
rule-crash-heard-m = Krach hörbar
rule-voice-m = Sprechweite
rule-grass-loudness = Lärm auf Gras
rule-dirt-loudness = Lärm auf Erde
rule-stone-loudness = Lärm auf Stein
rule-wood-loudness = Lärm auf Holz
rule-mud-loudness = Lärm im Matsch
rule-shallow-water-loudness = Lärm im Flachwasser
rule-snow-loudness = Lärm im Schnee
rule-dry-leaves-loudness = Lärm im Laub
rule-stride-m = Schrittlänge
rule-footprints-kept = Fußspuren je Hexe
rule-footprint-sight-m = Spuren sichtbar bis
rule-fresh-footprint-s = Spur frisch für
rule-scent-share = Zeitanteil mit Witterung
rule-scent-players = Dauerwitterung bis Hexenzahl
rule-scent-every-s = Witterung alle

## What the main switches do

rule-meaning-crystal = Hüte ihn für Schutz, sonst ruft er dich
rule-meaning-grip = Das Opfer hält die Täterin fest, damit eine Zeugin zuschlägt
rule-meaning-mist = Die Karte schrumpft, wenn Hexen fallen
rule-meaning-familiars = Tote begleiten Lebende und spielen Streiche
rule-meaning-evening = Punkte zählen über mehrere Partien
rule-meaning-friendly-fire = Unschuldige können einander töten
rule-meaning-ghosts-see-all = Schalte es aus, wenn ihr nebenher redet

## Units

unit-none = { $value }
unit-s = { $value } s
unit-m = { $value } m
unit-deg = { $value }°
unit-mps = { $value } m/s
unit-per-s = { $value } pro Sek.
unit-deg-per-s = { $value }°/s

## Aim

aim-too-tired-throw = Zu müde zum Werfen

## Banner

banner-you-have-scent = Du hast Witterung
banner-follow-arrow-running-now = Folge dem Pfeil. Rennen kostet dich jetzt nichts
banner-your-ward-turns-aside = Dein Schutz lenkt sie ab, außer alle haben einen
banner-she-can-find-you = Jetzt findet sie dich, selbst im Versteck
banner-cursed-one-scent = Die Verfluchte hat Witterung
you-are-cursed = DU BIST VERFLUCHT
banner-kill-before-clock-runs = Töte, ehe die Zeit abläuft. Von hinten genügt ein Schlag
banner-mist-carried-you = Der Nebel hat dich fortgetragen
banner-everyone-near-heard-you = Alle in der Nähe haben dich landen hören
banner-crystal-summoned-you = Der Kristall hat dich gerufen
banner-you-had-no-ward = Du hattest keinen Schutz. Deine Sachen und dein Atem blieben zurück
banner-backlash = Rückschlag
banner-you-struck-innocent = Du hast eine Unschuldige geschlagen
banner-curse-fallen = Der Fluch ist gefallen
banner-not-on-you-trust = Dich traf er nicht. Trau keiner
is-out = { $name } ist raus
banner-innocent-killed-her-curse = Eine Unschuldige hat sie getötet. Der Fluch geht weiter um
banner-curse-lifted-for-now = Der Fluch ist gewichen, vorerst
banner-drinking = Du trinkst…
banner-drink-potion-button = Trink einen Trank: { $button }
banner-find-potion-drink = Finde einen Trank und trink ihn
banner-you-bleed-death-seconds = Du verblutest in { $seconds } s
banner-you-hold-your-killer = Du hältst deine Mörderin fest
banner-if-witness-strikes-her = Schlägt jetzt eine Zeugin zu, stirbt sie mit dir
banner-her-dying-grip-holds = Ihr Todesgriff hält dich fest
banner-if-witness-strikes-you = Schlägt jetzt eine Zeugin zu, stirbst du mit ihr
banner-are-you-there = Bist du noch da?
banner-move-or-crouch-or = Beweg oder duck dich, sonst übernimmt beim nächsten Fluch ein Bot
banner-bot-your-witch = Ein Bot spielt deine Hexe
banner-move-take-her-back = Beweg dich, um sie zurückzuholen

## Career

career-level-level-needs-experience = Stufe { $level }  ·  { $has } von { $needs } Erfahrung
career-level-level-highest = Stufe { $level }, die höchste
coins =
    { $count ->
        [one] { $count } Münze
       *[other] { $count } Münzen
    }
reward-experience = +{ $count } Erfahrung
reward-coins =
    { $count ->
        [one] +{ $count } Münze
       *[other] +{ $count } Münzen
    }
reward-level = Stufe { $level }!
reward-unlocked = Stufe { $level }! Neu in der Garderobe: { $unlocked }
reward-bonus-capped = { $earned } für deine Taten (mehr gibt es in so kurzer Zeit nicht)
reward-bonus = { $earned } für deine Taten
reward-alive = { $earned } für { $time } am Leben
reward-watching = { $earned } für { $time } Zuschauen
reward-rounds =
    { $count ->
        [one] { $count } Runde überlebt
       *[other] { $count } Runden überlebt
    }
reward-catches =
    { $count ->
        [one] { $count } Fang
       *[other] { $count } Fänge
    }
reward-slayings = { $count } Verfluchte besiegt
reward-win = der Sieg

## Chat

chat-match-ended-while-you = Die Partie endete, während du weg warst
chat-nobody-said-anything-yet = Noch hat niemand etwas gesagt.
chat-click-here-chat = Zum Chatten hier klicken
chat-say-all-within-metres = An alle im Umkreis von { $metres } m
chat-say-ghosts = An die Geister

## Clock

clock-seconds-s-crystal-summons = In { $seconds } s ruft der Kristall alle, die fern und ohne Schutz sind
clock-truce = Schonzeit
clock-cursed = Verflucht
clock-survival = Überleben
clock-mist-will-close-here = Hier zieht Nebel auf. Lauf ins freie Gebiet auf deiner Karte
clock-find-items-make-for = Sammle Gegenstände und lauf zum Kristall, ehe der Fluch fällt
clock-find-items-place-hide = Such Gegenstände und ein Versteck, ehe der Fluch fällt
clock-kill-someone-before-clock = Töte eine Hexe, ehe die Zeit abläuft
clock-you-warded-from-her = Du bist vor ihrer Witterung geschützt. Sei wachsam
clock-tend = Eine ist verflucht. Hüte den Kristall, sonst wittert sie dich
clock-watch-your-back = Eine ist verflucht. Sei wachsam
round-number = Runde { $round }

## Common

left-stick = Linker Stick
connecting = Verbinde…
name-wins = { $name } gewinnt
you-win = Du gewinnst!
see-everything = Alles sehen
follow = folgen
cursed = verflucht
cancel = Abbrechen
limbo-duel = Limbusduell
players = Hexen
bots = Bots
map = Karte
password = Passwort
back = Zurück
host-a-game = Spiel hosten
join-a-game = Spiel beitreten
your-name = Dein Name
settings = Optionen
wardrobe = Garderobe
last-match = Letzte Partie
leave = Verlassen
play-with-bots = Mit Bots spielen
another-evening = Noch ein Abend
lobby = Lobby
replays = Replays
done = Fertig

## Connecting

connecting-trust-join = Vertrauen, beitreten
connecting-end-game-for-everyone = Spiel für alle beenden
connecting-try-again = Noch einmal

## Controls

controls-no-button = (keine Taste)
controls-pointer = Zeiger
controls-right-stick = Rechter Stick
controls-slots = 1–{ $slots }, Mausrad
controls-move = gehen
controls-face = drehen
controls-run = rennen
controls-sneak-hide = schleichen, ducken
controls-strike = schlagen
controls-aim-and-throw = zielen, werfen
controls-choose-an-item = Fach wählen
controls-drop-it = ablegen
controls-drink-a-potion = Trank trinken
controls-door-tend = Tür, hüten
controls-chat = Chat
controls-phrases = Zurufe
controls-notebook = Notizbuch
controls-map = Karte

## Crystal

crystal-distance = Kristall, { $metres } m
crystal-you-are-warded = Du bist geschützt
crystal-wakes-soon-after-curse = Er erwacht kurz nach dem Fluch
crystal-wakes-seconds-s = Er erwacht in { $seconds } s
crystal-tending-seconds-s-go = Hüten: noch { $seconds } s
crystal-face-the-crystal = Dreh dich zum Kristall
crystal-stand-still-hold-button = Steh still und halte { $button } zum Hüten

## Cutscene

you-tag = Du
cutscene-you-stay-as-familiar = Du bleibst als Vertraute: Begleite eine Hexe und spiel den Lebenden Streiche
cutscene-this-game-ghosts-learn = In diesem Spiel erfahren Geister erst im Rückblick, wie es geschah
cutscene-you-are-out = Du bist raus
cutscene-your-last-seconds = Deine letzten Sekunden
cutscene-press-button-skip = Überspringen mit { $button }

## Duel

duel-shade = Schatten
duel-miss = daneben
duel-with-button = { $label } ({ $button })
duel-match-starts-seconds-your = Die Partie beginnt in { $seconds }. Dein Lauf wartet.
duel-follow-keys = { $previous }, { $next }: einer Hexe folgen.  { $curse }: dem Fluch.
duel-match-over-go-back = Die Partie ist vorbei. Geh zurück zum Rückblick.
duel-you-not-ready-so = Du bist nicht bereit. Die Lobby wartet vielleicht auf dich.
duel-your-run-will-wait = Dein Lauf wartet, während du eine Partie spielst.
duel-limbo-duel-level-level = Limbusduell, Stufe { $level }
duel-score = Punkte: { $score }
duel-best-level-level-score = Rekord: Stufe { $level }, Punkte: { $score }
duel-your-attack-attack = Dein Angriff: { $attack }
duel-attack = Angriff
duel-next-level = Nächste Stufe
duel-new-run = Neuer Lauf
duel-choose-weapon-riskier-one = Wähl eine Waffe. Mehr Risiko, mehr Punkte.
duel-damage = Schaden
duel-weapon = { $weapon }: { $damage }
duel-odds = Gewinnt { $percent } % der Kämpfe, ein Sieg zählt also × { $factor }.
duel-you-miss = Zug { $turn }: Du verfehlst
duel-you-strike = Zug { $turn }: Du machst { $damage } Schaden
duel-shade-strikes = Zug { $turn }: Der Schatten macht { $damage } Schaden
duel-won = Du gewinnst! +{ $experience } Erfahrung
duel-lost = Du fällst. Dein Lauf endet mit Punktestand { $score }.

## Error

error-cannot-join = Beitritt nicht möglich
error-disconnected = Verbindung getrennt
error-server-closed = Der Server ist geschlossen
error-its-host-ended-game = Der Host hat das Spiel beendet.
error-connection-was-lost = Die Verbindung ist abgerissen
error-silent-for-a-minute = Der Server antwortet seit einer Minute nicht. Läuft deine Partie noch, spielt ein Bot deine Hexe, bis du zurück bist.
error-server-gone = Der Server ist weg
error-crashed-or-been-stopped = Er ist abgestürzt oder wurde gestoppt.
error-cannot-open-connection-cause = Keine Verbindung möglich: { $cause }
error-cannot-fetch-servers-map = Die Karte des Servers lässt sich nicht laden: { $cause }
error-unusable = Der Server hat Unbrauchbares gesendet: { $cause }

## Evening

evening-you-win =
    { $points ->
        [one] Du gewinnst den Abend mit { $points } Punkt.
       *[other] Du gewinnst den Abend mit { $points } Punkten.
    }
evening-you-lead =
    { $points ->
        [one] Du führst mit { $points } Punkt.
       *[other] Du führst mit { $points } Punkten.
    }
evening-she-wins =
    { $points ->
        [one] { $name } gewinnt den Abend mit { $points } Punkt.
       *[other] { $name } gewinnt den Abend mit { $points } Punkten.
    }
evening-she-leads =
    { $points ->
        [one] { $name } führt mit { $points } Punkt.
       *[other] { $name } führt mit { $points } Punkten.
    }
evening-shared-lead =
    { $points ->
        [one] { $leaders } führen gemeinsam mit { $points } Punkt.
       *[other] { $leaders } führen gemeinsam mit { $points } Punkten.
    }
evening-played =
    { $matches ->
        [one] Nach { $played } von { $matches } Partie:
       *[other] Nach { $played } von { $matches } Partien:
    }
evening-own-points = Du hast { $points }.

## Fall

fall-timeout = { $name } war verflucht, und ihre Zeit lief ab.
fall-own-doing = { $name } fiel durch eigene Hand.
fall-cursed-pincer = { $name } war verflucht und wurde von { $by } in die Zange genommen.
fall-cursed-backstab = { $name } war verflucht und wurde von { $by } gemeuchelt.
fall-cursed-item = { $name } war verflucht und fiel durch einen Wurf von { $by }.
fall-cursed-blow = { $name } war verflucht und wurde von { $by } erschlagen.
fall-caught-backstab = { $name } wurde von der verfluchten { $by } gemeuchelt.
fall-caught-bleed = { $name } verblutete nach einem Schlag der verfluchten { $by }.
fall-caught-blow = { $name } wurde von der verfluchten { $by } erschlagen.
fall-caught-item = { $name } fiel durch einen Wurf der verfluchten { $by }.
fall-backstab = { $name } wurde von { $by } gemeuchelt.
fall-blow = { $name } wurde von { $by } erschlagen.
fall-item = { $name } fiel durch einen Wurf von { $by }.

## Familiar

familiar-button-false-footsteps = { $button }: falsche Schritte
familiar-button-topple-books = { $button }: Bücher umwerfen
familiar-button-swing-door = { $button }: Tür bewegen
familiar-you-back-name = Du begleitest { $name }
familiar-trick-ready = Ein Streich ist bereit.
familiar-your-next-trick-seconds = Nächster Streich in { $seconds } s.
familiar-you-score-if-she = Du punktest, wenn sie die Runde überlebt.

## Feed

feed-alive-players-alive = { $alive } von { $players } am Leben

## Ghost

ghost-only-bots-left-skip = Nur noch Bots: zum Ergebnis springen
ghost-pass-time-limbo-duel = Vertreib dir die Zeit im Limbusduell

## Hints

hints-pause = Pause
hints-leap = spulen
hints-speed = Tempo
hints-replay = Replay
hints-you-familiar = Du bist eine Vertraute
hints-play-a-trick = Streich spielen
hints-back-another = andere begleiten
hints-talk-to-familiars = mit Vertrauten reden
hints-you-ghost = Du bist ein Geist
hints-talk-to-ghosts = mit Geistern reden
hints-you-play-next-match = Du spielst in der nächsten Partie
hints-limbo-duel = Limbusduell
hints-see-everything = alles sehen
hints-the-curse = zum Fluch
hints-fly = fliegen
hints-roster-map = Liste, Karte
hints-skip = weiter
hints-menu = Menü

## Host

host-start = Hosten
host-use-public-relays = Öffentliche Relays nutzen?
consent-purpose = Über ein Relay finden deine Freundinnen dein Spiel. Es leitet das Spiel auch an alle weiter, die dich nicht direkt erreichen.
consent-operator = Die öffentlichen betreibt n0 (n0.computer), die Firma hinter der Netzwerkbibliothek iroh, nicht das Team dieses Spiels. Sie sind kostenlos und ohne Gewähr.
consent-what-they-see = Sie sehen deine IP-Adresse und die deiner Gäste, wann ihr verbunden seid und wie viel gesendet wird. Namen, Chat und alles andere im Spiel können sie nicht lesen.
consent-router = Dein Router wird vielleicht gebeten, einen Port zu öffnen. Direkt verbundene Gäste sehen deine IP-Adresse, außer du verbirgst sie in den Optionen.
host-agree-and-host = Zustimmen, hosten
host-host-with-no-invite = Ohne Einladung hosten
host-invite-through = Einladen über
host-public-relays = Öffentl. Relays
host-a-hub = Einen Hub
host-no-invite = Gar nicht
host-you-get-invite-send = Du bekommst eine Einladung, die überall gilt. Niemand muss einen Router einrichten.
host-page-problem = Gib die ganze Adresse der Seite an, ab https://
host-page-hint = Optional: wo das Spiel für Browser liegt
host-page = Webseite
host-friends-on-your-network = Wer in deinem Netzwerk ist, findet das Spiel unter „Beitreten“. Für alle anderen leite diesen Port im Router weiter, für TCP und UDP.
host-its-url-such-as = seine URL, etwa https://hub.example.org
host-in-its-list = In seiner Liste
host-unlisted = Verborgen
host-listed = Sichtbar
host-fill-hub-host = Trag zum Hosten den Hub ein.
host-anyone-at-that-hub = alle an diesem Hub sehen es und können kommen
host-friends-need-invite-or = Gäste brauchen Einladung oder Code
host-games-name = Spielname
host-no-password = keins
host-port = Port
host-port-number-up-65535 = Ein Port ist eine Zahl bis 65535. Üblich ist { $port }.

## Hub

hub-label = Hub
hub-field-problem = Das ist keine Hub-Adresse: { $problem }

## Job

job-connecting-to-server = Verbinde mit { $server }…
job-opening-the-replay = Öffne das Replay…
job-setting-up-match = Bereite die Partie vor…
job-cannot-open-replay = Das Replay lässt sich nicht öffnen
job-match-cannot-start = Die Partie kann nicht starten
job-cannot-host = Hosten nicht möglich

## Join

join-only-for-code-or = nur für Codes oder die Raumliste; etwa https://hub.example.org
join-at-the-hub = Am Hub
join-on-your-network = In deinem Netzwerk
join-recent = Zuletzt
join-start = Beitreten
join-browser-cannot-search = Ein Browser kann das Netz nicht durchsuchen. Öffne den Link aus der Lobby des Hosts.
join-paste-invite-type-code = Füg eine Einladung ein, tipp einen Code oder eine Adresse oder wähl ein Spiel aus einer Liste.
join-invite = Einladung
join-invite-rooms-code-or = Einladung, Raumcode oder eine Adresse wie 192.168.1.20
join-paste = Einfügen
join-this-invite-goes-through = Diese Einladung läuft über die öffentlichen Relays von n0. Sie sehen deine IP-Adresse, können das Spiel aber nicht mitlesen.
join-through-hub = Diese Einladung läuft über { $hub }. Der Hub sieht deine IP-Adresse, kann das Spiel aber nicht mitlesen.
join-if-your-community-runs = Hat deine Community einen Hub, trag ihn oben ein.
join-press-tab-list-its = Drück Tab, um seine Räume zu sehen.
join-asking = Frage an…
join-other-version = andere Version
join-locked = gesperrt
join-password = Passwort
join-in-the-lobby = in der Lobby
join-playing = läuft
join-room-details = { $humans } von { $most } · { $state }
join-no-room-listed-just = Gerade steht kein Raum in der Liste.
join-searching-turned-off-settings = Die Suche ist in den Optionen ausgeschaltet.
join-searching = Suche…
join-cannot-search-cause = Suche nicht möglich: { $cause }
join-none-yet-game-shows = Noch keins. Sobald jemand ein Spiel hostet, steht es hier.
join-you-have-joined-none = Du bist noch keinem beigetreten.
join-by-invite = Einladung

## Lesson

lesson-walk = Geh zum Ring
lesson-walk-how = { $movement }: gehen. { $facing }: umsehen. Andere siehst du nur in deinem blassen Kegel oder im Licht.
lesson-sneak = Schleich übers Laub
lesson-sneak-how = Jeder Schritt macht einen Ring, den andere sehen und hören. Halte { $button } und schleich zur nächsten Marke.
lesson-hide = Versteck dich im Busch
lesson-hide-how = Geh hinein, halte { $button } und warte. Keine sieht dich, solange sie dich nicht berührt.
lesson-rock = Nimm den Stein
lesson-rock-how = Lauf darüber. Mit { $button } rennst du, doch das ist laut.
lesson-throw-choose = Wähl den Stein ({ $buttons }).
lesson-throw-how = Halte { $button } zum Zielen und lass los. Ein Stein betäubt eine Hexe oder lockt sie mit seinem Lärm fort.
lesson-throw = Triff die Vogelscheuche
lesson-potion = Nimm den Trank
lesson-potion-how = Hab immer einen dabei. Gleich siehst du, warum.
lesson-drink = Überlebe einen Schlag
lesson-drink-how = Der Fluch fällt auf { $foe }. Trifft sie dich von vorn, verblutest du in { $seconds } s. Wenn sie zuschlägt, drück { $button } zum Trinken.
lesson-backstab = Meuchle sie
lesson-backstab-how = Von hinten tötet ein Schlag die Verfluchte, so wie ihrer dich. Stell dich hinter { $foe }, wo ihr Ring rot ist, und schlag mit { $button } zu.
lesson-pincer = Nehmt sie in die Zange
lesson-pincer-how = Nun fällt der Fluch auf { $foe }, die dir nie den Rücken kehrt. Zwei Schläge zugleich töten sie. Schlag zu, und { $friend } macht mit.
lesson-tend = Hüte den Kristall
lesson-tend-how = Er erwacht nach dem Fluch. Stell dich davor, sieh ihn an und halte { $button }. Das schützt dich vor der Witterung der Verfluchten. In einer Partie ruft er bald alle, die fernbleiben.
lesson-grip = Nutze den Todesgriff
lesson-grip-how = Bleib dicht bei { $foe } und pass auf. Ihr Opfer hält sie fest: Schlag dann zu, egal von wo. In einer Partie hast du dafür nur { $seconds } s.
lesson-hunt = Jetzt trifft der Fluch dich
lesson-hunt-how = Töte irgendeine. Du rennst langsamer als sie, also schleich dich von hinten an. Deine Witterung zeigt zur nächsten Hexe ohne Schutz: Folge ihr bis zum Versteck.
lesson-done = Gut gemacht
lesson-done-how = Mehr muss eine Hexe nicht wissen.
lesson-throw-again = Daneben. Hier ist noch einer.
lesson-drink-again = Zu langsam: Das wäre dein Tod gewesen. Da kommt sie wieder.
lesson-backstab-again = Noch nicht. Stell dich in ihren Ring, direkt hinter sie, und sieh sie an.
lesson-pincer-again = Daneben. Stell dich in ihren Ring und sieh sie an.
lesson-grip-again = Sie hat sich losgerissen. Stell dich in ihren Ring und schlag zu, sobald sie festgehalten wird.
lesson-number = TUTORIAL  ·  { $number } VON { $count }
lesson-wait = Warte auf die Glocke: In der Schonzeit schubst ein Schlag nur.

## Lobby

lobby-more-guests = und { $count } weitere
mark-ready = bereit
mark-not-ready = nicht bereit
link-silent = keine Antwort
link-direct = { $ms } ms direkt
link-relayed = { $ms } ms Relay
lobby-name = Name
lobby-colour = Farbe
lobby-colour-number = Farbe { $number }
lobby-call-off = Abbrechen
lobby-start = Jetzt starten
lobby-rules = Regeln
lobby-change = Ändern
lobby-read = Lesen
lobby-bots-for-match-players = { $bots }, bei insgesamt { $players }
lobby-skill = Stärke
lobby-copied = Kopiert
lobby-link-by-address = Für Browser in diesem Netz, ohne Installation.
lobby-link-by-invite = Die Einladung für den Browser, ohne Installation.
lobby-copy-link = Link kopieren
lobby-copy-invite = Einladung kopieren
lobby-code = Code { $code }
lobby-calling-the-relay = Verbinde mit dem Relay…
lobby-friends-anywhere-can-join = Damit können Gäste von überall beitreten.
lobby-works-only-on-hubs = Sie gilt nur im Netzwerk des Hubs.
lobby-works-only-on-this = Sie gilt nur auf diesem Rechner, wo ihr Hub läuft.
lobby-does-not-work-just = Sie funktioniert gerade nicht: { $cause }
lobby-loading-the-map = Lade die Karte…
lobby-your-witch = Deine Hexe
lobby-the-match = Die Partie
lobby-chat = Chat
lobby-players-locked = Hexen (gesperrt)
lobby-not-ready = Nicht bereit
lobby-ready = Bereit
lobby-match-starts-seconds = Die Partie beginnt in { $seconds }
lobby-waiting-for-everyones-map = Warte, bis alle die Karte geladen haben.
lobby-next-of-evening = Partie { $number } von { $matches } des Abends beginnt, wenn alle bereit sind.
lobby-starts-when-ready = Los geht's, wenn alle bereit sind oder die Leiterin den Countdown startet.
lobby-waiting-for-more =
    { $missing ->
        [one] Warte auf { $missing } weitere Hexe oder den Countdown der Leiterin.
       *[other] Warte auf { $missing } weitere Hexen oder den Countdown der Leiterin.
    }
lobby-map-size = { $width } × { $depth } m
lobby-local-address = In diesem Netz (kopieren):
lobby-more-changes =
    { $count ->
        [one] { $count } weitere Regeländerung
       *[other] { $count } weitere Regeländerungen
    }

## Map

map-where-you-have-been = Wo du warst und was du dort gesehen hast.
map-button-closes-it = { $button } schließt sie.

## Markers

markers-item-no-room = { $item } (kein Platz)
markers-scent = Witterung

## Match

match-count-bots-fill-empty = { $count }; Bots füllen freie Plätze
match-bots-skill = Bot-Stärke
match-one-that-fits-party = die, die zur Gruppe passt
match-new-one-for-each = für jede Partie eine neue
match-timers = Zeiten
match-minute-at-most =
    { $count ->
        [one] höchstens { $count } Minute
       *[other] höchstens { $count } Minuten
    }
match-play = Spielen

## Names

weapon-damage-plain = × { $damage }
weapon-damage-misses =
    { $times ->
        [one] × { $damage }; { $times } von { $tries } geht daneben
       *[other] × { $damage }; { $times } von { $tries } gehen daneben
    }
weapon-damage-lucky =
    { $tries ->
        [one] × { $damage }; noch × { $by } bei { $times } von { $tries } Schlag
       *[other] × { $damage }; noch × { $by } bei { $times } von { $tries } Schlägen
    }
weapon-damage-always-first = × { $damage }; immer zuerst
weapon-damage-never-first = × { $damage }; nie zuerst
weapon-damage-when-first = × { $damage }; als Erste noch × { $by }
weapon-damage-when-second = × { $damage }; als Zweite noch × { $by }
weapon-damage-growing = × { $damage }, dann pro Zug × { $by } mehr
weapon-damage-alternating = × { $odd } in ungeraden Zügen, sonst × { $even }
weapon-damage-wild = Alles von × 0 bis × { $damage }
weapon-damage-first-twice = × 0; × { $damage }, wenn zweimal in Folge Erste
list-of-names = { $others } und { $last }

## Notebook

mark-you = du
mark-out = raus
notebook-roster = Liste
notebook-title = Notizbuch
notebook-only-you-see-these = Nur du siehst diese Notizen.
notebook-button-closes-match-goes = { $button } schließt es; die Partie läuft weiter.
notebook-suspect = verdächtig
notebook-was-cursed = war verflucht

## Openings

openings-strike-her = Schlag zu!

## Pause

pause-replay-paused = Das Replay ist pausiert
pause-match-paused = Die Partie ist pausiert
pause-match-goes-on = Die Partie läuft weiter
pause-her-blows = Von hinten tötet die Verfluchte sofort. Von vorn lässt sie dich bluten: Trink einen Trank.
pause-her-death = Sie stirbt, wenn du sie von hinten triffst oder ihr zu zweit zugleich zuschlagt.
pause-grip = Ihr Opfer hält sie kurz fest, dann genügt ein Schlag.
pause-friendly-fire = Teamschaden ist an: Jede kann jede töten.
pause-backlash = Schlägst du eine Unschuldige, trifft es dich selbst.
pause-end-the-match = Partie beenden
pause-end-game-for-everyone = Spiel für alle beenden?
pause-you-host-so-your = Du bist Host, ohne dich können deine Gäste nicht weiterspielen.
pause-end-leave = Beenden und gehen
pause-stay = Bleiben
pause-end-match-question = Partie beenden?
pause-everyone-goes-back-lobby = Alle kehren in die Lobby zurück. Es gibt keine Siegerin und kein Replay.
pause-end-it = Beenden
pause-play-on = Fortsetzen
pause-see-all-question = Alles sehen?
pause-you-will-see-whole = Du siehst die ganze Karte und wer verflucht ist. Für den Rest der Partie begleitest du niemanden, spielst keine Streiche, und Vertraute hören dich nicht.
pause-stay-a-familiar = Vertraute bleiben

## Players

players-unmute = Hören
players-mute = Stumm
players-unlock-the-game = Spiel entsperren
players-lock-game-against-newcomers = Spiel für Neue sperren
players-mute-note = Stummschalten gilt nur für dich. Ist eine Stummgeschaltete in deiner Partie, wird auch verborgen, was jemand außer Sicht tippt, denn du darfst nicht erfahren, wer es ist.
players-volume = Lautstärke von { $name }
players-volume-note = Stummschalten gilt für die Stimme überall. Der Regler setzt ihre Lautstärke, außer solange du die Sprecherin nicht siehst.
mark-host = Host
mark-leader = Leiterin
players-kick = Kicken
players-vote-to-kick = Kick vorschlagen
players-take-the-lead = Selbst leiten
players-make-leader = Leiten lassen

## Prompts

prompts-hidden = Versteckt
prompts-not-hidden-yet = Noch nicht versteckt
prompts-hold-button-hide = Halte { $button } zum Verstecken
prompts-button-shut-door = { $button }: Tür schließen
prompts-button-open-door = { $button }: Tür öffnen
prompts-slime-no-running = Schleim: kein Rennen
prompts-in-the-light = Im Licht

## Recap

recap-your-place-place-players = Dein Platz: { $place } von { $players }.
recap-best-ghost-duellist-name = Bester Geist im Duell: { $name }, Stufe { $level }.
recap-watch-this-round = Runde ansehen
recap-replay-saved-under-replays = Das Replay liegt unter „Replays“.
recap-replay-not-saved-cause = Das Replay wurde nicht gespeichert: { $cause }
recap-there-no-replay-draw = Ohne Replay lassen sich die Wege nicht zeichnen: { $cause }
recap-fetching-the-replay = Lade das Replay…
keep-map = Karte behalten
keep-map-hint = Speichert eine Kopie zum Spielen, Hosten oder Ändern im Editor.
keep-map-kept = Die Karte ist als { $name } gespeichert.
recap-play-again = Noch einmal
recap-standings = Rangliste
recap-name-is-cursed = { $name } ist verflucht
cause-pincer = Zange
cause-backstab = gemeuchelt
cause-bleed = verblutet
cause-blow = Schläge
cause-item = Wurf
cause-timeout = Zeit um
recap-round = Runde
recap-cursed-one = Verfluchte
recap-out = Raus
recap-killer = Getötet von
recap-cause = Wie

## Rejoining

rejoining-connection-lost-rejoining-left = Verbindung verloren. Neuer Versuch… { $left }
rejoining-bot-plays-your-witch = Ein Bot spielt solange deine Hexe.

## Replays

replays-none-yet-each-match = Noch keine. Jede Partie, die du bis zum Ende siehst, landet hier.
replays-watch = Ansehen
replays-in-browser = Sie liegen in diesem Browser.
replays-kept = Gemerkt
replays-keep = Merken
replays-settings-say-save-no = Laut Optionen werden keine mehr gespeichert.
replays-newest-count-stay-those =
    { $count ->
        [one] Das neueste ({ $count }) bleibt, dazu alle gemerkten.
       *[other] Die neuesten { $count } bleiben, dazu alle gemerkten.
    }
replays-they-folder = Sie liegen in { $folder }
replays-there-no-data-folder = Es gibt keinen Datenordner, um sie zu speichern.
replays-line =
    { $players ->
        [one] { $winner } gewann  ·  { $players } Hexe  ·  { $length }  ·  { $map }
       *[other] { $winner } gewann  ·  { $players } Hexen  ·  { $length }  ·  { $map }
    }

## Rings

noise-swish = wisch
noise-scuff = scharr
noise-tap = tapp
noise-knock = klopf
noise-squelch = matsch
noise-splash = platsch
noise-crunch = knirsch
noise-rustle = raschel
noise-blow = zack
noise-door = knarz
noise-books-fall = holterpolter
noise-thud = rums
noise-boom = bumm
noise-splat = flatsch
noise-clang = klong
noise-whoosh = wusch
noise-hum = summ
noise-voice = eine Stimme

## Rules

rules-switch-off = { $rule }: aus
rules-switch-on = { $rule }: an
rules-other-number = { $rule }: { $value } statt { $usual }
rules-less = { $rule }: weniger
rules-more = { $rule }: mehr
rules-the-rules = Die Regeln
rules-start-from = Vorlage
rules-more-figures = Mehr
rules-play-by-these = Damit spielen
rules-these-standard-rules = Das sind die Standardregeln.
rules-these-differ-from-standard = Anders als im Standard:
rules-there-no-data-folder = Es gibt keinen Datenordner, um Regeln zu speichern.
rules-open-saved-rules = Regeln laden
rules-cannot-open-name-cause = { $name } lässt sich nicht öffnen: { $cause }
rules-name-for-these = ein Name dafür
rules-replace = Ersetzen
rules-save = Sichern
rules-saved-as-name = Gesichert als { $name }.
rules-name-made-letters-digits = Ein Name besteht aus Buchstaben, Ziffern, Leerzeichen und Bindestrichen.
rules-that-name-built-rules = So heißen schon eingebaute Regeln.
rules-not-saved-cause = Nicht gesichert: { $cause }

## Server

denial-chat-too-fast = Zu schnell: Das hat niemand gehört
denial-command-too-fast = Zu schnell: Das wurde nicht ausgeführt
denial-match-is-on = Das geht erst nach der Partie
denial-unplayable = Das ist hier nicht spielbar; der Grund steht im Serverlog
denial-player-count = Eine Partie auf dieser Karte braucht { $least } bis { $most } Hexen
denial-self-kick = Du kannst dich nicht selbst kicken
denial-not-allowed = Dieser Server erlaubt das nicht
denial-muted = Der Host hat dich stummgeschaltet: Das hat niemand gehört
denial-ghost-vote = Ein Geist kann nicht gegen Lebende stimmen
announcement-match-ended = Der Host hat die Partie beendet
announcement-draining = Der Server schließt nach dieser Partie
announcement-vote =
    { $needed ->
        [one] { $voter } will { $target } kicken: { $votes } von { $needed } nötigen Stimme. Stimm unter „Hexen“ ab
       *[other] { $voter } will { $target } kicken: { $votes } von { $needed } nötigen Stimmen. Stimm unter „Hexen“ ab
    }
announcement-secret-vote = Deine Stimme gegen { $target } gilt eine Minute. Während einer Partie erfährt niemand davon
announcement-voted-out = { $target } wurde hinausgewählt
dismissal-full = Der Server ist voll.
dismissal-kicked = Du wurdest vom Server gekickt.
dismissal-banned = Du wurdest vom Server verbannt.
dismissal-voted-out = Die anderen haben dich hinausgewählt. In zehn Minuten darfst du zurück.
dismissal-not-admitted = Der Server lässt niemanden mehr ein.
dismissal-replaced = Du bist diesem Server aus einem anderen Fenster erneut beigetreten.
dismissal-misbehaved = Der Server hat dich getrennt, weil von dir Unbrauchbares oder zu viel kam.
dismissal-too-slow = Der Server hat dich getrennt, weil deine Verbindung nicht mithält.
refusal-version = Der Server hat Version { $server }, du hast { $client }.
refusal-needs-password = Dieser Server verlangt ein Passwort.
join-needs-its-page = Im Browser trittst du einem Server über seine eigene Seite bei. Öffne { $address } in der Adresszeile oder bitte um eine Einladung.
refusal-stale-page = Diese Seite gehört zu einer anderen Version als ihr Server. Lade sie neu.
refusal-wrong-password = Das Passwort stimmt nicht.
refusal-too-many-passwords = Zu viele falsche Passwörter von deiner Adresse oder deinem Relay. Warte zehn Sekunden.
refusal-banned = Du bist von diesem Server verbannt.
refusal-full =
    { $count ->
        [one] Der Server ist mit { $count } Hexe voll.
       *[other] Der Server ist mit { $count } Hexen voll.
    }
refusal-locked = Der Host hat den Server gesperrt.
refusal-not-allowed = Du stehst nicht auf der Gästeliste des Servers. Bitte den Host, dich einzutragen.
refusal-draining = Der Server schließt gleich.
refusal-closed = Der Server ist geschlossen.
refusal-other = Der Server hat abgelehnt: { $cause }
refusal-too-many-requests = Zu viele Anfragen von deiner Adresse oder deinem Relay. Warte kurz.
refusal-place-lost = Der Server hat keinen Platz mehr für dich: Er wurde neu gestartet oder hat dich fortgeschickt.
hub-unreachable = Der Hub unter { $hub } ist nicht erreichbar: { $cause }
hub-not-a-hub = Was unter { $hub } antwortet, ist kein Hub für Witch One.
hub-too-many-guesses = Zu viele falsche Codes von deiner Adresse. Warte zehn Sekunden.
hub-host-away = Der Hub hat den Kontakt zum Host dieses Raums verloren.
hub-refused = Der Hub unter { $hub } hat abgelehnt: { $cause }
join-unknown-name = „{ $server }“ nicht gefunden: { $cause }
join-no-answer = Unter { $server } antwortet kein Server: { $cause }
join-not-a-server = Was unter { $server } läuft, antwortet nicht wie ein Server für Witch One: { $cause }
join-changed-certificate = Dieser Server hat ein anderes Zertifikat als beim letzten Mal. Vielleicht hat der Host ihn neu eingerichtet, vielleicht gibt sich jemand für ihn aus. Frag den Host, ob dies sein Fingerabdruck ist: { $found }
join-code-without-hub = „{ $code }“ nicht gefunden. Ist das ein Raumcode, geh zurück und trag den Hub ein, oder bitte um die Einladung.
join-invite-cut-short = Die Einladung ist unvollständig; kopiere sie ganz.
join-invite-damaged = Die Einladung wurde unterwegs verändert; kopiere sie noch einmal.
join-unknown-code = Der Hub unter { $hub } hat keinen Raum mit dem Code { $code }. Prüfe die Buchstaben und ob er von diesem Hub stammt.
join-room-closed = Der Raum ist geschlossen: Sein Host hat das Spiel beendet.
join-room-not-open = Der Raum ist nicht offen: Sein Host hat das Spiel nicht gestartet oder ist offline.
join-host-silent = Der Host der Einladung antwortet nicht: Das Spiel ist beendet, oder Host oder Relay sind nicht erreichbar ({ $cause }).
file-warning = Mit einer Datei stimmt etwas nicht. { $cause }
join-no-udp = Der Server antwortet über TCP, aber nicht über UDP. Sein Host muss den Port für beides öffnen oder weiterleiten, oder dein Netzwerk blockiert UDP.

## Settings

button-other-mouse = Maus { $number }
default-server-name = Spiel von { $name }
settings-key = Taste
settings-other-key = Zweittaste
settings-gamepad = Gamepad
settings-always-1-9-mouses = Immer: 1 bis 9 und das Mausrad wählen ein Fach, Esc oder Start öffnet das Menü.
settings-back-usual-buttons = Belegung zurücksetzen
settings-press-button-on-gamepad = Drück eine Taste am Gamepad.
settings-press-key-or-mouse = Drück eine Taste oder Maustaste.
settings-esc-or-start-leaves = Esc oder Start bricht ab, die Rücktaste löscht die Belegung.
settings-that-key-use-its = Diese Taste ist fest vergeben.
settings-imported = Deine Laufbahn wurde importiert.
settings-import-question = Erfahrung in der Datei: { $new }. Hier: { $old }.
settings-career-per-site = Der Browser führt eine je Website.
settings-import = Importieren
settings-export = Exportieren
settings-career = Deine Laufbahn
settings-button-was-taken-from = { $button } gilt nicht mehr für { $acts }.
tab-picture = Bild
tab-sound = Ton
tab-voice = Stimme
tab-controls = Steuerung
tab-game = Spiel
settings-off = Aus
settings-on = An
settings-window = Anzeige
settings-windowed = Fenster
settings-full-screen = Vollbild
settings-f11-switches = F11 wechselt
settings-quality = Qualität
settings-automatic = Automatisch
settings-quality-now = jetzt: { $quality }
settings-brightness = Helligkeit
settings-interface-size = Menügröße
settings-menu-grows-until-fills = ein Menü wächst, bis es das Fenster füllt
settings-camera-shake = Kamerawackeln
settings-when-you-strike-or = wenn du schlägst oder getroffen wirst
settings-render-scale = Renderauflösung
settings-lower-is-faster = weniger ist schneller
settings-frame-limit = Bildratenlimit
settings-menus-draw-fewer = Menüs zeigen höchstens 30 pro Sekunde.
settings-reduced-motion = Weniger Bewegung
settings-no-shake-swing-sway = kein Wackeln, Schwenken, Schwanken, Flackern, Blitzen
settings-everything = Gesamt
settings-steps-blows-items = Schritte, Schläge, Würfe
settings-ambience = Umgebung
settings-music = Musik
settings-voices = Stimmen
settings-every-sound-that-matters = Jedes wichtige Geräusch wird auch gezeigt, du kannst also ohne Ton spielen.
settings-language = Sprache
settings-system-language = Wie das System
settings-model-translated = außer Englisch alle KI-übersetzt
settings-for-next-game-that = für dein nächstes Spiel; in der Lobby änderst du ihn sofort
settings-replays-to-keep = Anzahl Replays
settings-none-is-saved = keins wird gespeichert
settings-oldest-make-room = die ältesten machen Platz
settings-local-network = Lokales Netzwerk
settings-find-games-on-announce = dort Spiele finden und deins anzeigen
settings-hide-my-address = Adresse verbergen
settings-with-invite-stay-on = bei Einladungen am Relay bleiben, mit mehr Lag

## Showdown

showdown-showdown = Showdown
showdown-two-left-one-will = Zwei sind übrig. Eine trifft der Fluch.

## Slots

slots-walk-over-item-take = Lauf über einen Gegenstand, um ihn zu nehmen
slots-potion-heals-stops-bleeding = Trank: heilt und stillt Blutungen
slots-rock-hurts-stuns-or = Stein: verletzt und betäubt oder lenkt ab
slots-exploding-egg-fire-that = Knall-Ei: ein Feuer, das auch dich verbrennt
slots-slime-egg-slows-everyone = Schleim-Ei: bremst alle im Schleim
slots-trap-rune-cage-that = Fallenrune: ein Käfig, den Schläge brechen
slots-teleport-rune-takes-you = Teleportrune: bringt dich hin, wo sie landet

## Stances

stances-her-back = Ihr Rücken!
stances-in-reach = In Reichweite

## Standings

standings-the-podium = Das Podest
standings-evening-so-far = Der Abend bisher
standings-next-match = Nächste Partie
score-points = Punkte
score-rounds = Runden
score-catches = Fänge
score-pincers = Zangen
score-wards = Schutz
score-backed = Begleitet
score-wins = Siege
award-catches =
    { $count ->
        [one] Todesengel: { $name }, mit { $count } Fang
       *[other] Todesengel: { $name }, mit { $count } Fängen
    }
award-pincers =
    { $count ->
        [one] Rächerin: { $name }, mit { $count } Zange
       *[other] Rächerin: { $name }, mit { $count } Zangen
    }
award-tends = Kristallhüterin: { $name }, { $count }-mal geschützt
award-rounds =
    { $count ->
        [one] Überlebenskünstlerin: { $name }, mit { $count } Runde
       *[other] Überlebenskünstlerin: { $name }, mit { $count } Runden
    }
award-backings =
    { $count ->
        [one] Glücksbringerin: { $name }, mit { $count } guten Tipp
       *[other] Glücksbringerin: { $name }, mit { $count } guten Tipps
    }
award-tricks =
    { $count ->
        [one] Poltergeist: { $name }, mit { $count } Streich
       *[other] Poltergeist: { $name }, mit { $count } Streichen
    }

## Title

tagline = Eine von euch ist verflucht. Keine weiß, welche.
title-tutorial = Tutorial
title-editor = Editor
title-quit = Beenden
title-version-version = Version { $version }

## Vitals

vitals-you-cannot-strike-again = Diese Runde kannst du nicht mehr schlagen
vitals-health = Leben
vitals-stamina = Ausdauer
vitals-too-tired = Zu müde

## Voices

voices-phrase-about = { $phrase }: { $name }!
voices-phrase = { $phrase }!
voices-server = Server: { $words }
voices-quoted = „{ $words }“
voices-someone = Jemand
chat-line = { $name }: { $words }
voices-ghost = { $name } (Geist): { $words }

## Wardrobe

wardrobe-matches-duels-earn-levels = Partien und Duelle bringen Stufen und Münzen. Andere sehen, was du trägst; an den Regeln ändert es nichts.
wardrobe-statistics = Statistik
wardrobe-pick-one-try-on = Wähl etwas zum Anprobieren.
wardrobe-worn = Du trägst es
wardrobe-take-off = Ablegen
wardrobe-owned = Gehört dir
wardrobe-wear = Tragen
wardrobe-locked = Ab Stufe { $level }, für { $price }
wardrobe-too-dear =
    { $count ->
        [one] Dir fehlt { $count } Münze
       *[other] Dir fehlen { $count } Münzen
    }
wardrobe-buy-and-wear = Kaufen, tragen
hours-and-minutes = { $hours } h { $minutes } min
wardrobe-matches-won = Partien gewonnen
part-of-all = { $part } von { $all }
wardrobe-rounds-survived = Runden überlebt
wardrobe-times-cursed = Flüche getragen
wardrobe-catches = Fänge
wardrobe-cursed-ones-slain = Verfluchte besiegt
wardrobe-time-alive = Zeit am Leben
wardrobe-time-watching-as-ghost = Als Geist zugeschaut
wardrobe-time-duelling = Zeit im Duell
wardrobe-duels-won = Duelle gewonnen
wardrobe-best-duel-level = Beste Duellstufe
wardrobe-best-duel-score = Duell-Punkterekord
wardrobe-none-yet = noch nichts
wardrobe-cosmetics-owned = Gesammelte Stücke

## Watching

watching-back-recap = Zum Rückblick
watching-free-camera = Freie Kamera
watching-follow-the-curse = Dem Fluch folgen
watching-timeline = Zeitleiste
watching-back-ten = −10 s
watching-on-ten = +10 s
watching-now-of-end = { $now } von { $end }

## Welcome

welcome-welcome-witch-one = Willkommen bei Witch One
welcome-tutorial-takes-about-four = Das Tutorial dauert etwa vier Minuten. Du kannst es auch später im Hauptmenü starten.
welcome-not-now = Später
invited-heading = Du bist eingeladen
welcome-play-the-tutorial = Tutorial spielen
welcome-you-are-ready = Du bist bereit
welcome-real-match-nobody-told = In einer echten Partie wird nicht verraten, wer verflucht ist, und es kann dich treffen. Dann musst du töten, ehe die Zeit abläuft: Geh wie alle anderen und schlag von hinten zu.
welcome-be-sure-before-you = Sei dir sicher, bevor du zuschlägst. Ein Schlag gegen eine Unschuldige trifft dich selbst.
welcome-title-screen = Hauptmenü

## Widgets

premise = Jede Runde wird eine Hexe heimlich verflucht und muss töten, ehe ihre Zeit abläuft. Die letzte Überlebende gewinnt.
default-button = { $label } (Enter)
percent = { $percent } %

## The browser's page. It reads these itself, so each is one line with no arguments

page-loading = Das Spiel wird geladen…
page-starting = Die Laternen werden angezündet…
page-no-webgl = Diesem Browser fehlt WebGL 2, das das Spiel braucht. Schalte die Grafikbeschleunigung ein oder nimm ein aktuelles Chrome, Edge oder Firefox.
page-cannot-load = Das Spiel konnte nicht geladen werden.
page-stopped = Das Spiel ist stehen geblieben. Lade neu: Läuft die Partie noch, bekommst du deinen Platz zurück.
page-reload = Neu laden

## Voice

voice-rule-proximity = Nähe
voice-rule-everyone = Alle
voice-rule-off = Aus
voice-turn-on = Mikrofon einschalten
voice-turn-on-in-settings = Dein Mikrofon ist aus. Schalte es unter Optionen › Stimme ein.
voice-you-are-heard = Du bist zu hören
voice-off-in-this-game = Dieses Spiel hat keinen Sprachchat
voice-needs-https = Du kannst zuhören. Zum Sprechen braucht der Browser einen HTTPS-Link.
voice-opening = Warte auf das Mikrofon …
voice-no-microphone = Kein Mikrofon. Schließ eins an oder erlaube dem Spiel den Zugriff.
voice-refused = Der Browser sperrt das Mikrofon. Erlaube es für diese Seite und lade neu.
voice-unplugged = Das Mikrofon ist getrennt. Niemand hört dich.
voice-silent = Das Mikrofon liefert nichts. Ist es stumm oder gesperrt?
voice-only-you-hear = Nur du hörst das
voice-muted-by-host = Der Host hat dich stummgeschaltet
voice-hold-to-talk = Halte { $button } zum Sprechen
voice-heard-when-you-speak = Hörbar, wenn du sprichst
voice-your-voice = Deine Stimme
voice-you-hear-others-either-way = Die anderen hörst du so oder so
voice-how-to-talk = Sprechen per
voice-push-to-talk = Taste
voice-open-microphone = Spracherkennung
voice-microphone = Mikrofon
voice-speakers = Lautsprecher
voice-default-device = Standard des Systems
voice-device-not-found = Nicht angeschlossen
voice-level = Pegel
voice-hear-yourself = Selbst hören
voice-what-it-gives-away = In der Partie reicht deine Stimme so weit wie der Chat, auch durch Wände. Wer sie hört, weiß ungefähr, wo du bist, und Freunde erkennen dich. Nur die Toten hören die Toten.
