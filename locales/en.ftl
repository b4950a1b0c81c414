# Witch One, in English. Every other file here has the same keys and arguments; docs/languages.md says how to write one.

language-name = English
decimal-mark = .
verbatim = { $text }

## Actions, in the settings

act-north = Move up
act-west = Move left
act-south = Move down
act-east = Move right
act-notebook = Roster and notebook
act-map = Map
act-chat = Chat
act-phrases = Phrase wheel
act-talk = Talk
act-run = Run
act-sneak = Sneak and hide
act-strike = Strike, or play a trick
act-use = Throw or use
act-drink = Drink a potion
act-door = Door, or tend
act-drop = Drop
act-previous-slot = Previous slot
act-next-slot = Next slot
act-follow-previous = Ghost: follow previous
act-follow-next = Ghost: follow next
act-follow-cursed = Ghost: the curse, or see all
act-skip = Ghost: skip to the result
act-duel = Ghost: the limbo duel
act-pause = Replay: pause
act-rewind = Replay: back
act-forward = Replay: forward
act-slower = Replay: slower
act-faster = Replay: faster

## Keys and buttons

button-shift-left = Shift
button-control-left = Ctrl
button-alt-left = Alt
button-equal = Plus
button-minus = Minus
button-space = Space
button-enter = Enter
button-tab = Tab
button-escape = Esc
button-backspace = Backspace
button-comma = Comma
button-period = Period
button-arrow-up = Up
button-arrow-down = Down
button-arrow-left = Left
button-arrow-right = Right
button-mouse-left = Left click
button-mouse-right = Right click
button-mouse-middle = Middle click
button-mouse-back = Back click
button-mouse-forward = Forward click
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
button-pad-left-thumb = Left stick in
button-pad-right-thumb = Right stick in
button-pad-d-pad-up = D-pad ⏶
button-pad-d-pad-down = D-pad ⏷
button-pad-d-pad-left = D-pad ⏴
button-pad-d-pad-right = D-pad ⏵

## Biomes

biome-forest = Old Forest
biome-flora-plain = Flower Meadows
biome-campsite = Travellers' Camp
biome-village = Lantern Village
biome-cave = Crystal Caves
biome-castle = Castle Grounds
biome-ruins = Haunted Ruins
biome-swamp = Black Swamp
biome-snow = Frozen Wastes

## Classes

class-druid = Druid
class-pyromancer = Pyromancer
class-seer = Seer

## Cosmetics

cosmetic-toadstool-cap = Toadstool cap
cosmetic-straw-hat = Straw hat
cosmetic-candle-hat = Candle hat
cosmetic-pumpkin-hat = Pumpkin hat
cosmetic-jester-cap = Jester's cap
cosmetic-owl-hat = Owl hat
cosmetic-teapot-hat = Teapot hat
cosmetic-dragon-helm = Dragon helm
cosmetic-storm-hat = Storm hat
cosmetic-orrery-hat = Orrery hat
cosmetic-crown-of-the-last = Crown of the last witch
cosmetic-patchwork-robe = Patchwork robe
cosmetic-bakers-apron = Baker's apron
cosmetic-winter-furs = Winter furs
cosmetic-bat-wings = Bat wings
cosmetic-pedlars-pack = Pedlar's pack
cosmetic-moth-wings = Moth wings
cosmetic-plate-and-pennant = Plate and pennant
cosmetic-peacock-train = Peacock train
cosmetic-starry-mantle = Starry mantle
cosmetic-phoenix-robe = Phoenix robe
cosmetic-rose-quartz = Rose quartz
cosmetic-amber-lantern = Amber lantern
cosmetic-amethyst-cluster = Amethyst cluster
cosmetic-frost-star = Frost star
cosmetic-watching-eye = Watching eye
cosmetic-hourglass = Hourglass
cosmetic-ruby-heart = Ruby heart
cosmetic-ringed-world = Ringed world
cosmetic-rainbow-prism = Rainbow prism
cosmetic-captive-sun = Captive sun
cosmetic-cat-paws = Cat paws
cosmetic-crow-feet = Crow feet
cosmetic-daisies = Daisies
cosmetic-bubbles = Bubbles
cosmetic-autumn-leaves = Autumn leaves
cosmetic-snowflakes = Snowflakes
cosmetic-toadstool-ring = Toadstools
cosmetic-embers = Embers
cosmetic-crystal-shards = Crystal shards
cosmetic-starlight = Starlight

## Items

item-potion = Potion
item-rock = Rock
item-exploding-egg = Exploding egg
item-slime-egg = Slime egg
item-trap-rune = Trap rune
item-teleport-rune = Teleport rune

## Maps

map-name-auto = Best fit
map-name-random = Surprise me
map-name-tiny = Hag's Hollow
map-name-small = Coven Vale
map-name-standard = Hexmoor
map-name-large = The Wide Wilds

## Phrases

phrase-follow-me = Follow me
phrase-its-her = It's her
phrase-strike-now = Strike now
phrase-not-me = Not me
phrase-watch-my-back = Watch my back

## Sets of rules

preset-standard = Standard
preset-quick = Quick
preset-classic = Classic
preset-the-leaders = The leader's
preset-the-hosts = The host's

## Picture quality

quality-low = Low
quality-medium = Medium
quality-high = High

## Bots' skill

skill-easy = Easy
skill-normal = Normal
skill-hard = Hard

## Kinds of cosmetic

slot-hat = Hats
slot-robe = Robes
slot-crystal = Crystals
slot-footprints = Footprints

## Weapons of the duel

weapon-sword = Sword
weapon-dagger = Dagger
weapon-twin-dagger = Twin dagger
weapon-spear = Spear
weapon-greatsword = Greatsword
weapon-axe = Axe
weapon-warhammer = Warhammer
weapon-bow = Bow
weapon-throwing-spear = Throwing spear
weapon-flail = Flail
weapon-sun-blade = Sun blade
weapon-moon-blade = Moon blade
weapon-magic-wand = Magic wand
weapon-crystal-orb = Crystal orb

## The figures of the rules. assets/rules.ron says what each means

rule-first-intermission-s = First truce
rule-intermission-s = Later truces
rule-survival-base-s = Her clock, at least
rule-survival-spread-s = Her clock, shared out
rule-friendly-fire = Friendly fire
rule-ghosts-see-all = Ghosts may see all
rule-overdue-weight = Odds for one never cursed
rule-crystal = The crystal
rule-second-crystal-players = Players for a second crystal
rule-crystal-wakes-s = Crystal wakes after
rule-tend-s = Tend
rule-tend-reach-m = Tend reach
rule-tend-arc-deg = Tend arc
rule-tend-heard-m = Tend heard
rule-summons = The summons
rule-summons-after-s = Summons comes after
rule-summons-beyond-m = Summons from beyond
rule-summons-daze-s = Summons daze
rule-grip = The dying grip
rule-grip-s = Grip
rule-mist = The mist
rule-players-per-area = Players per area
rule-least-clear-areas = Least clear areas
rule-mist-daze-s = Mist daze
rule-least-clear-potions = Least clear potions
rule-familiars = Familiars
rule-familiar-sight-m = Familiar sight
rule-trick-every-s = Trick every
rule-evening = The evening
rule-evening-matches = Matches in an evening
rule-round-points = Round points
rule-catch-points = Catch points
rule-pincer-points = Pincer points
rule-tend-points = Tend points
rule-backing-points = Backing points
rule-win-points = Win points
rule-health = Health
rule-stamina = Stamina
rule-curse-strength = Curse strength
rule-body-radius-m = Body radius
rule-turn-deg-per-s = Turn speed
rule-sneak-mps = Sneak speed
rule-walk-mps = Walk speed
rule-run-mps = Run speed
rule-top-run-mps = Top run speed
rule-run-build-s = Run build
rule-run-stamina-per-s = Run stamina
rule-second-wind-stamina = Second wind stamina
rule-rest-after-s = Rest after
rule-rest-stamina-per-s = Rest stamina
rule-walk-stamina-per-s = Walk stamina
rule-cursed-rest-health-per-s = Cursed rest health
rule-blow-stamina = Blow stamina
rule-blow-reach-m = Blow reach
rule-blow-arc-deg = Blow arc
rule-blow-wind-up-s = Blow wind up
rule-blow-cooldown-s = Blow cooldown
rule-blow-lunge-m = Blow lunge
rule-blow-damage = Blow damage
rule-max-rewind-s = Max rewind
rule-backstab-arc-deg = Backstab arc
rule-pincer-window-s = Pincer window
rule-bleed-s = Bleed
rule-backlash-damage = Backlash damage
rule-backlash-stun-s = Backlash stun
rule-parry-throw-m = Parry throw
rule-shove-m = Shove
rule-thrown-mps = Thrown speed
rule-slots = Slots
rule-pickup-reach-m = Pickup reach
rule-rock-weight = Rock weight
rule-exploding-egg-weight = Exploding egg weight
rule-slime-egg-weight = Slime egg weight
rule-trap-rune-weight = Trap rune weight
rule-teleport-rune-weight = Teleport rune weight
rule-drink-s = Drink
rule-potions-carried = Potions carried
rule-starting-potions = Starting potions
rule-least-potions = Least potions
rule-throw-stamina = Throw stamina
rule-throw-s = Throw
rule-throw-range-m = Throw range
rule-throw-mps = Throw speed
rule-throw-gravity = Throw gravity
rule-throw-bounce = Throw bounce
rule-take-hold-s = Take hold
rule-rock-damage = Rock damage
rule-rock-stun-s = Rock stun
rule-fire-radius-m = Fire radius
rule-fire-s = Fire
rule-fire-damage-per-s = Fire damage
rule-fire-damage = Fire damage
rule-slime-radius-m = Slime radius
rule-slime-s = Slime
rule-slime-speed-share = Slime speed share
rule-cage-across-m = Cage across
rule-cage-s = Cage
rule-cage-health = Cage health
rule-cage-blow-damage = Cage blow damage
rule-door-reach-m = Door reach
rule-door-swing-s = Door swing
rule-cone-deg = Cone
rule-cone-m = Cone
rule-ring-m = Ring
rule-grown-ring-m = Grown ring
rule-ring-grows-after-s = Ring grows after
rule-lit-sight-m = Lit sight
rule-lamp-share = Lamp share
rule-fire-light-m = Fire light
rule-fixture-feel-m = Fixture feel
rule-exposed-s = Exposed
rule-sneak-heard-m = Sneak heard
rule-walk-heard-m = Walk heard
rule-run-heard-m = Run heard
rule-blow-heard-m = Blow heard
rule-door-heard-m = Door heard
rule-landing-heard-m = Landing heard
rule-crash-heard-m = Crash heard
rule-voice-m = Voice
rule-grass-loudness = Grass loudness
rule-dirt-loudness = Dirt loudness
rule-stone-loudness = Stone loudness
rule-wood-loudness = Wood loudness
rule-mud-loudness = Mud loudness
rule-shallow-water-loudness = Shallow water loudness
rule-snow-loudness = Snow loudness
rule-dry-leaves-loudness = Dry leaves loudness
rule-stride-m = Stride
rule-footprints-kept = Footprints kept
rule-footprint-sight-m = Footprint sight
rule-fresh-footprint-s = Fresh footprint
rule-scent-share = Share of her time with scent
rule-scent-players = Players for scent throughout
rule-scent-every-s = Scent every

## What the main switches do

rule-meaning-crystal = Tend it for a ward, or it summons you
rule-meaning-grip = A victim holds her killer for a witness to strike
rule-meaning-mist = The map shrinks as players fall
rule-meaning-familiars = The dead back the living, and play tricks
rule-meaning-evening = Points add up over several matches
rule-meaning-friendly-fire = Innocents can kill each other
rule-meaning-ghosts-see-all = Turn it off if you talk outside the game

## Units

unit-none = { $value }
unit-s = { $value } s
unit-m = { $value } m
unit-deg = { $value }°
unit-mps = { $value } m/s
unit-per-s = { $value } a second
unit-deg-per-s = { $value }°/s

## Aim

aim-too-tired-throw = Too tired to throw

## Banner

banner-you-have-scent = You have the scent
banner-follow-arrow-running-now = Follow the arrow. Running now costs you nothing
banner-your-ward-turns-aside = Your ward turns it aside, unless everyone has one
banner-she-can-find-you = She can find you now, even in hiding
banner-cursed-one-scent = The Cursed One has the scent
you-are-cursed = YOU ARE CURSED
banner-kill-before-clock-runs = Kill before the clock runs out. From behind, one blow is enough
banner-mist-carried-you = The mist has carried you
banner-everyone-near-heard-you = Everyone near heard you land
banner-crystal-summoned-you = The crystal has summoned you
banner-you-had-no-ward = You had no ward. Your items and your breath stayed behind
banner-backlash = Backlash
banner-you-struck-innocent = You struck an innocent
banner-curse-fallen = The curse has fallen
banner-not-on-you-trust = It is not on you. Trust nobody
is-out = { $name } is out
banner-innocent-killed-her-curse = An innocent killed her. The curse is still abroad
banner-curse-lifted-for-now = The curse has lifted, for now
banner-drinking = Drinking…
banner-drink-potion-button = Drink a potion: { $button }
banner-find-potion-drink = Find a potion, and drink it
banner-you-bleed-death-seconds = You bleed to death in { $seconds } s
banner-you-hold-your-killer = You hold your killer
banner-if-witness-strikes-her = If a witness strikes her now, she dies with you
banner-her-dying-grip-holds = Her dying grip holds you
banner-if-witness-strikes-you = If a witness strikes you now, you die with her
banner-are-you-there = Are you there?
banner-move-or-crouch-or = Move or crouch, or a bot takes your witch at the next curse
banner-bot-your-witch = A bot has your witch
banner-move-take-her-back = Move to take her back

## Career

career-level-level-needs-experience = Level { $level }  ·  { $has } of { $needs } experience
career-level-level-highest = Level { $level }, the highest
coins =
    { $count ->
        [one] { $count } coin
       *[other] { $count } coins
    }
reward-experience = +{ $count } experience
reward-coins =
    { $count ->
        [one] +{ $count } coin
       *[other] +{ $count } coins
    }
reward-level = Level { $level }!
reward-unlocked = Level { $level }! New in the wardrobe: { $unlocked }
reward-bonus-capped = { $earned } for your deeds (the most for so short a time)
reward-bonus = { $earned } for your deeds
reward-alive = { $earned } for { $time } alive
reward-watching = { $earned } for { $time } watching
reward-rounds =
    { $count ->
        [one] { $count } round survived
       *[other] { $count } rounds survived
    }
reward-catches =
    { $count ->
        [one] { $count } catch
       *[other] { $count } catches
    }
reward-slayings =
    { $count ->
        [one] { $count } Cursed One slain
       *[other] { $count } Cursed Ones slain
    }
reward-win = the win

## Chat

chat-match-ended-while-you = The match ended while you were away
chat-nobody-said-anything-yet = Nobody has said anything yet.
chat-click-here-chat = Click here to chat
chat-say-all-within-metres = Say to all within { $metres } m
chat-say-ghosts = Say to the ghosts

## Clock

clock-seconds-s-crystal-summons = In { $seconds } s the crystal summons all who are away from it with no ward
clock-truce = Truce
clock-cursed = Cursed
clock-survival = Survival
clock-mist-will-close-here = The mist will close here. Make for the clear ground on your map
clock-find-items-make-for = Find items, and make for the crystal before the curse falls
clock-find-items-place-hide = Find items and a place to hide before the curse falls
clock-kill-someone-before-clock = Kill someone before the clock runs out
clock-you-warded-from-her = You are warded from her scent. Watch your back
clock-tend = Someone is cursed. Tend the crystal, or she will scent you
clock-watch-your-back = Someone is cursed. Watch your back
round-number = Round { $round }

## Common

left-stick = Left stick
connecting = Connecting…
name-wins = { $name } wins
you-win = You win!
see-everything = See everything
follow = follow
cursed = cursed
cancel = Cancel
limbo-duel = Limbo duel
players = Players
bots = Bots
map = Map
password = Password
back = Back
host-a-game = Host a game
join-a-game = Join a game
your-name = Your name
settings = Settings
wardrobe = Wardrobe
last-match = Last match
leave = Leave
play-with-bots = Play with bots
another-evening = Another evening
lobby = Lobby
replays = Replays
done = Done

## Connecting

connecting-trust-join = Trust it, and join
connecting-end-game-for-everyone = End the game for everyone
connecting-try-again = Try again

## Controls

controls-no-button = (no button)
controls-pointer = Pointer
controls-right-stick = Right stick
controls-slots = 1–{ $slots }, wheel
controls-move = move
controls-face = face
controls-run = run
controls-sneak-hide = sneak, hide
controls-strike = strike
controls-aim-and-throw = aim and throw
controls-choose-an-item = choose an item
controls-drop-it = drop it
controls-drink-a-potion = drink a potion
controls-door-tend = door, tend
controls-chat = chat
controls-phrases = phrases
controls-notebook = notebook
controls-map = map

## Crystal

crystal-distance = crystal, { $metres } m
crystal-you-are-warded = You are warded
crystal-wakes-soon-after-curse = It wakes soon after the curse falls
crystal-wakes-seconds-s = It wakes in { $seconds } s
crystal-tending-seconds-s-go = Tending: { $seconds } s to go
crystal-face-the-crystal = Face the crystal
crystal-stand-still-hold-button = Stand still and hold { $button } to tend

## Cutscene

you-tag = You
cutscene-you-stay-as-familiar = You stay as a familiar: back a witch, and play tricks on the living
cutscene-this-game-ghosts-learn = In this game, ghosts learn how only from the recap
cutscene-you-are-out = You are out
cutscene-your-last-seconds = Your last seconds
cutscene-press-button-skip = Press { $button } to skip

## Duel

duel-shade = Shade
duel-miss = miss
duel-with-button = { $label } ({ $button })
duel-match-starts-seconds-your = The match starts in { $seconds }. Your run will wait.
duel-follow-keys = { $previous }, { $next }: follow a witch.  { $curse }: the curse.
duel-match-over-go-back = The match is over. Go back for its recap.
duel-you-not-ready-so = You are not ready, so the lobby may be waiting for you.
duel-your-run-will-wait = Your run will wait while you play a match.
duel-limbo-duel-level-level = Limbo duel, level { $level }
duel-score = Score { $score }
duel-best-level-level-score = Best: level { $level }, score { $score }
duel-your-attack-attack = Your attack: { $attack }
duel-attack = Attack
duel-next-level = Next level
duel-new-run = New run
duel-choose-weapon-riskier-one = Choose a weapon. A riskier one scores more.
duel-damage = Damage
duel-weapon = { $weapon }: { $damage }
duel-odds = It wins { $percent }% of fights, so a win scores × { $factor }.
duel-you-miss = Turn { $turn }: you miss
duel-you-strike = Turn { $turn }: you strike for { $damage }
duel-shade-strikes = Turn { $turn }: the shade strikes for { $damage }
duel-won = You win! +{ $experience } experience
duel-lost = You fall. The run ends with a score of { $score }.

## Error

error-cannot-join = Cannot join
error-disconnected = Disconnected
error-server-closed = The server has closed
error-its-host-ended-game = Its host has ended the game.
error-connection-was-lost = The connection was lost
error-silent-for-a-minute = The server has not answered for a minute. If your match is still on, a bot plays your witch until you are back.
error-server-gone = The server has gone
error-crashed-or-been-stopped = It has crashed, or has been stopped.
error-cannot-open-connection-cause = Cannot open a connection: { $cause }
error-cannot-fetch-servers-map = Cannot fetch the server's map: { $cause }
error-unusable = The server sent something unusable: { $cause }

## Evening

evening-you-win =
    { $points ->
        [one] You take the evening with { $points } point.
       *[other] You take the evening with { $points } points.
    }
evening-you-lead =
    { $points ->
        [one] You lead with { $points } point.
       *[other] You lead with { $points } points.
    }
evening-she-wins =
    { $points ->
        [one] { $name } takes the evening with { $points } point.
       *[other] { $name } takes the evening with { $points } points.
    }
evening-she-leads =
    { $points ->
        [one] { $name } leads with { $points } point.
       *[other] { $name } leads with { $points } points.
    }
evening-shared-lead =
    { $points ->
        [one] { $leaders } share the lead with { $points } point.
       *[other] { $leaders } share the lead with { $points } points.
    }
evening-played =
    { $matches ->
        [one] After { $played } of { $matches } match:
       *[other] After { $played } of { $matches } matches:
    }
evening-own-points = You have { $points }.

## Fall

fall-timeout = { $name } was cursed, and ran out of time.
fall-own-doing = { $name } fell by her own hand.
fall-cursed-pincer = { $name } was cursed, and fell to a pincer by { $by }.
fall-cursed-backstab = { $name } was cursed, and was backstabbed by { $by }.
fall-cursed-item = { $name } was cursed, and fell to an item thrown by { $by }.
fall-cursed-blow = { $name } was cursed, and was struck down by { $by }.
fall-caught-backstab = { $name } was backstabbed by the cursed { $by }.
fall-caught-bleed = { $name } bled out from a blow by the cursed { $by }.
fall-caught-blow = { $name } was struck down by the cursed { $by }.
fall-caught-item = { $name } fell to an item thrown by the cursed { $by }.
fall-backstab = { $name } was backstabbed by { $by }.
fall-blow = { $name } was struck down by { $by }.
fall-item = { $name } fell to an item thrown by { $by }.

## Familiar

familiar-button-false-footsteps = { $button }: false footsteps
familiar-button-topple-books = { $button }: topple the books
familiar-button-swing-door = { $button }: swing the door
familiar-you-back-name = You back { $name }
familiar-trick-ready = A trick is ready.
familiar-your-next-trick-seconds = Your next trick is in { $seconds } s.
familiar-you-score-if-she = You score if she outlives the round.

## Feed

feed-alive-players-alive = { $alive } of { $players } alive

## Ghost

ghost-only-bots-left-skip = Only bots are left: skip to the result
ghost-pass-time-limbo-duel = Pass the time in the limbo duel

## Hints

hints-pause = pause
hints-leap = leap
hints-speed = speed
hints-replay = Replay
hints-you-familiar = You are a familiar
hints-play-a-trick = play a trick
hints-back-another = back another
hints-talk-to-familiars = talk to familiars
hints-you-ghost = You are a ghost
hints-talk-to-ghosts = talk to ghosts
hints-you-play-next-match = You play in the next match
hints-limbo-duel = limbo duel
hints-see-everything = see everything
hints-the-curse = the curse
hints-fly = fly
hints-roster-map = roster, map
hints-skip = skip
hints-menu = menu

## Host

host-start = Host
host-use-public-relays = Use the public relays?
consent-purpose = A relay lets your friends find your game, and carries it for those who cannot connect to you directly.
consent-operator = The public ones are run by n0 (n0.computer), who make the iroh network library, and not by the makers of this game. They are free, and promise no service.
consent-what-they-see = They see your IP address and your guests', when you are connected and how much is sent. They cannot read names, chat or anything else in the game.
consent-router = Your router may be asked to open a port. Guests who connect directly see your IP address, unless you hide it in the settings.
host-agree-and-host = Agree, and host
host-host-with-no-invite = Host with no invite
host-invite-through = Invite through
host-public-relays = Public relays
host-a-hub = A hub
host-no-invite = No invite
host-you-get-invite-send = You get an invite to send to friends anywhere. Nobody has to set up a router.
host-page-problem = Write the page's whole address, from https://
host-page-hint = Optional: where the game is published for browsers
host-page = Web page
host-friends-on-your-network = Friends on your network find the game under Join. For others, forward this port on your router, for TCP and UDP.
host-its-url-such-as = its URL, such as https://hub.example.org
host-in-its-list = In its list
host-unlisted = Hidden
host-listed = Listed
host-fill-hub-host = Fill in the hub to host.
host-anyone-at-that-hub = anyone at that hub can see it and come
host-friends-need-invite-or = friends need the invite or the code
host-games-name = Game's name
host-no-password = none
host-port = Port
host-port-number-up-65535 = A port is a number up to 65535. The usual one is { $port }.

## Hub

hub-label = Hub
hub-field-problem = That is not a hub's address: { $problem }

## Job

job-connecting-to-server = Connecting to { $server }…
job-opening-the-replay = Opening the replay…
job-setting-up-match = Setting up the match…
job-cannot-open-replay = Cannot open the replay
job-match-cannot-start = The match cannot start
job-cannot-host = Cannot host

## Join

join-only-for-code-or = only for a code, or to list its rooms; such as https://hub.example.org
join-at-the-hub = At the hub
join-on-your-network = On your network
join-recent = Recent
join-start = Join
join-browser-cannot-search = A browser cannot search the network. Open the link in the host's lobby.
join-paste-invite-type-code = Paste an invite, type a code or an address, or pick a game from a list.
join-invite = Invite
join-invite-rooms-code-or = an invite, a room's code, or an address such as 192.168.1.20
join-paste = Paste
join-this-invite-goes-through = This invite goes through the public relays, which n0 runs. They see your IP address, and cannot read the game.
join-through-hub = This invite goes through { $hub }, which sees your IP address, and cannot read the game.
join-if-your-community-runs = If your community runs a hub, fill it in above.
join-press-tab-list-its = Press Tab to list its rooms.
join-asking = Asking…
join-other-version = other version
join-locked = locked
join-password = password
join-in-the-lobby = in the lobby
join-playing = playing
join-room-details = { $humans } of { $most } · { $state }
join-no-room-listed-just = No room is listed just now.
join-searching-turned-off-settings = Searching is turned off in the settings.
join-searching = Searching…
join-cannot-search-cause = Cannot search: { $cause }
join-none-yet-game-shows = None yet. A game shows here as soon as someone hosts it.
join-you-have-joined-none = You have joined none yet.
join-by-invite = invite

## Lesson

lesson-walk = Walk to the ring
lesson-walk-how = { $movement }: move. { $facing }: look. You see others only in your pale cone, or by a light.
lesson-sneak = Sneak over the leaves
lesson-sneak-how = Every step makes a ring that others see and hear. Hold { $button } to sneak to the next mark.
lesson-hide = Hide in the bush
lesson-hide-how = Step into it, hold { $button } and wait. Nobody sees you until she touches you.
lesson-rock = Take the rock
lesson-rock-how = Walk over it. { $button } runs, but running is loud.
lesson-throw-choose = Choose the rock ({ $buttons }).
lesson-throw-how = Hold { $button } to aim, and let go. A rock stuns a witch, or draws her away by its noise.
lesson-throw = Throw it at the scarecrow
lesson-potion = Take the potion
lesson-potion-how = Always carry one. You are about to see why.
lesson-drink = Survive a blow
lesson-drink-how = The curse falls on { $foe }. Her blow from the front makes you bleed to death in { $seconds } s. When she strikes, press { $button } to drink.
lesson-backstab = Backstab her
lesson-backstab-how = From behind, one blow kills the Cursed One, as hers would kill you. Get behind { $foe }, where her ring is red, and strike with { $button }.
lesson-pincer = Join a pincer
lesson-pincer-how = Now the curse falls on { $foe }, who will not turn her back. Two blows at once kill her. Strike, and { $friend } strikes with you.
lesson-tend = Tend the crystal
lesson-tend-how = It wakes after the curse falls. Stand by it, face it and hold { $button }. That wards you from the Cursed One's scent. In a match, it soon summons whoever stays away.
lesson-grip = Break a grip
lesson-grip-how = Stay close to { $foe }, and watch her. Whoever she kills holds her fast: strike her then, from any side. In a match you have only { $seconds } s.
lesson-hunt = Now the curse is yours
lesson-hunt-how = Kill anyone. You run slower than they do, so creep up on a back. Your scent points to the nearest witch with no ward: follow it to the one who hides.
lesson-done = Well done
lesson-done-how = That is all that a witch needs to know.
lesson-throw-again = That fell wide. Here is another.
lesson-drink-again = Too slow: that would have killed you. Here she comes again.
lesson-backstab-again = Not yet. Stand inside her ring, right at her back, and face her.
lesson-pincer-again = You missed. Stand inside her ring, and face her.
lesson-grip-again = She tore free. Stand inside her ring, and strike as soon as she is held.
lesson-number = TUTORIAL  ·  { $number } OF { $count }
lesson-wait = Wait for the bell: in a truce, a blow only shoves.

## Lobby

lobby-more-guests = and { $count } more
mark-ready = ready
mark-not-ready = not ready
link-silent = no answer
link-direct = { $ms } ms direct
link-relayed = { $ms } ms relayed
lobby-name = Name
lobby-colour = Colour
lobby-colour-number = Colour { $number }
lobby-call-off = Call it off
lobby-start = Start now
lobby-rules = Rules
lobby-change = Change
lobby-read = Read
lobby-bots-for-match-players = { $bots }, for a match of { $players }
lobby-skill = Skill
lobby-copied = Copied
lobby-link-by-address = For a browser on this network, with nothing to install.
lobby-link-by-invite = The invite for a browser, with nothing to install.
lobby-copy-link = Copy link
lobby-copy-invite = Copy invite
lobby-code = Code { $code }
lobby-calling-the-relay = Calling the relay…
lobby-friends-anywhere-can-join = Friends anywhere can join with it.
lobby-works-only-on-hubs = It works only on the hub's own network.
lobby-works-only-on-this = It works only on this machine, where its hub is.
lobby-does-not-work-just = It does not work just now: { $cause }
lobby-loading-the-map = Loading the map…
lobby-your-witch = Your witch
lobby-the-match = The match
lobby-chat = Chat
lobby-players-locked = Players (locked)
lobby-not-ready = Not ready
lobby-ready = Ready
lobby-match-starts-seconds = The match starts in { $seconds }
lobby-waiting-for-everyones-map = Waiting for everyone's map to load.
lobby-next-of-evening = Match { $number } of the evening's { $matches } starts when everyone is ready.
lobby-starts-when-ready = The match starts when everyone is ready, or on the leader's countdown.
lobby-waiting-for-more = Waiting for { $missing } more to join, or for the leader's countdown.
lobby-map-size = { $width } × { $depth } m
lobby-local-address = On this network (copy):
lobby-more-changes =
    { $count ->
        [one] { $count } more change to the rules
       *[other] { $count } more changes to the rules
    }

## Map

map-where-you-have-been = Where you have been, and what you saw there.
map-button-closes-it = { $button } closes it.

## Markers

markers-item-no-room = { $item } (no room)
markers-scent = scent

## Match

match-count-bots-fill-empty = { $count }; bots fill the empty seats
match-bots-skill = Bots' skill
match-one-that-fits-party = the one that fits the party
match-new-one-for-each = a new one for each match
match-timers = Timers
match-minute-at-most =
    { $count ->
        [one] { $count } minute at most
       *[other] { $count } minutes at most
    }
match-play = Play

## Names

weapon-damage-plain = × { $damage }
weapon-damage-misses =
    { $times ->
        [one] × { $damage }; misses { $times } blow in { $tries }
       *[other] × { $damage }; misses { $times } blows in { $tries }
    }
weapon-damage-lucky =
    { $times ->
        [one] × { $damage }; × { $by } more on { $times } blow in { $tries }
       *[other] × { $damage }; × { $by } more on { $times } blows in { $tries }
    }
weapon-damage-always-first = × { $damage }; always first
weapon-damage-never-first = × { $damage }; never first
weapon-damage-when-first = × { $damage }; × { $by } more when first
weapon-damage-when-second = × { $damage }; × { $by } more when second
weapon-damage-growing = × { $damage }, then × { $by } more each turn
weapon-damage-alternating = × { $odd } on odd turns, × { $even } on even
weapon-damage-wild = Anything from × 0 to × { $damage }
weapon-damage-first-twice = × 0; × { $damage } when first twice running
list-of-names = { $others } and { $last }

## Notebook

mark-you = you
mark-out = out
notebook-roster = Roster
notebook-title = Notebook
notebook-only-you-see-these = Only you see these marks.
notebook-button-closes-match-goes = { $button } closes it; the match goes on.
notebook-suspect = suspect
notebook-was-cursed = was cursed

## Openings

openings-strike-her = Strike her!

## Pause

pause-replay-paused = The replay is paused
pause-match-paused = The match is paused
pause-match-goes-on = The match goes on
pause-her-blows = The Cursed One kills at once from behind. From the front she makes you bleed: drink a potion.
pause-her-death = She dies if you strike her from behind, or if two of you strike her together.
pause-grip = Her victim holds her for a moment, and then one blow is enough.
pause-friendly-fire = Friendly fire is on: anyone can kill anyone.
pause-backlash = Strike an innocent, and the blow comes back on you.
pause-end-the-match = End the match
pause-end-game-for-everyone = End the game for everyone?
pause-you-host-so-your = You are the host, so your guests cannot play on without you.
pause-end-leave = End it, and leave
pause-stay = Stay
pause-end-match-question = End the match?
pause-everyone-goes-back-lobby = Everyone goes back to the lobby. There is no winner and no replay.
pause-end-it = End it
pause-play-on = Play on
pause-see-all-question = See everything?
pause-you-will-see-whole = You will see the whole map, and who is cursed. For the rest of this match you back nobody, play no tricks, and familiars cannot hear you.
pause-stay-a-familiar = Stay a familiar

## Players

players-unmute = Unmute
players-mute = Mute
players-unlock-the-game = Unlock the game
players-lock-game-against-newcomers = Lock the game against newcomers
players-mute-note = Muting is for you alone. While a muted player is in your match, what is typed by someone whom you cannot see is hidden too, since you may not know who that is.
players-volume = Volume of { $name }
players-volume-note = Muting silences a voice everywhere. The slider sets its volume, except while the speaker is out of your sight.
mark-host = host
mark-leader = leader
players-kick = Kick
players-vote-to-kick = Vote to kick
players-take-the-lead = Take the lead
players-make-leader = Make leader

## Prompts

prompts-hidden = Hidden
prompts-not-hidden-yet = Not hidden yet
prompts-hold-button-hide = Hold { $button } to hide
prompts-button-shut-door = { $button }: shut the door
prompts-button-open-door = { $button }: open the door
prompts-slime-no-running = Slime: no running
prompts-in-the-light = In the light

## Recap

recap-your-place-place-players = Your place: { $place } of { $players }.
recap-best-ghost-duellist-name = Best ghost duellist: { $name }, at level { $level }.
recap-watch-this-round = Watch this round
recap-replay-saved-under-replays = The replay is saved under Replays.
recap-replay-not-saved-cause = The replay is not saved: { $cause }
recap-there-no-replay-draw = There is no replay to draw the paths from: { $cause }
recap-fetching-the-replay = Fetching the replay…
keep-map = Keep this map
keep-map-hint = Saves a copy, to play, host or change in the editor.
keep-map-kept = The map is kept as { $name }.
recap-play-again = Play again
recap-standings = Standings
recap-name-is-cursed = { $name } is cursed
cause-pincer = a pincer
cause-backstab = a backstab
cause-bleed = bleeding
cause-blow = blows
cause-item = an item
cause-timeout = the clock
recap-round = Round
recap-cursed-one = Cursed One
recap-out = Out
recap-killer = Killed by
recap-cause = How

## Rejoining

rejoining-connection-lost-rejoining-left = Connection lost. Rejoining… { $left }
rejoining-bot-plays-your-witch = A bot plays your witch meanwhile.

## Replays

replays-none-yet-each-match = None yet. Each match that you see to its end is saved here.
replays-watch = Watch
replays-in-browser = They are kept in this browser.
replays-kept = Kept
replays-keep = Keep
replays-settings-say-save-no = The settings say to save no more.
replays-newest-count-stay-those = The newest { $count } stay, and those that you keep.
replays-they-folder = They are in { $folder }
replays-there-no-data-folder = There is no data folder to save them in.
replays-line =
    { $players ->
        [one] { $winner } won  ·  { $players } player  ·  { $length }  ·  { $map }
       *[other] { $winner } won  ·  { $players } players  ·  { $length }  ·  { $map }
    }

## Rings

noise-swish = swish
noise-scuff = scuff
noise-tap = tap
noise-knock = knock
noise-squelch = squelch
noise-splash = splash
noise-crunch = crunch
noise-rustle = rustle
noise-blow = a blow
noise-door = a door
noise-books-fall = books fall
noise-thud = thud
noise-boom = boom
noise-splat = splat
noise-clang = clang
noise-whoosh = whoosh
noise-hum = hum
noise-voice = a voice

## Rules

rules-switch-off = { $rule }: off
rules-switch-on = { $rule }: on
rules-other-number = { $rule }: { $value }, not { $usual }
rules-less = { $rule }: less
rules-more = { $rule }: more
rules-the-rules = The rules
rules-start-from = Start from
rules-more-figures = More
rules-play-by-these = Play by these
rules-these-standard-rules = These are the standard rules.
rules-these-differ-from-standard = These differ from standard:
rules-there-no-data-folder = There is no data folder to save rules in.
rules-open-saved-rules = Open saved rules
rules-cannot-open-name-cause = Cannot open { $name }: { $cause }
rules-name-for-these = a name for these
rules-replace = Replace
rules-save = Save
rules-saved-as-name = Saved as { $name }.
rules-name-made-letters-digits = A name is made of letters, digits, spaces and dashes.
rules-that-name-built-rules = That is the name of built-in rules.
rules-not-saved-cause = Not saved: { $cause }

## Server

denial-chat-too-fast = Too fast: nobody heard that
denial-command-too-fast = Too fast: that was not done
denial-match-is-on = That must wait until the match is over
denial-unplayable = That cannot be played here; the server's log says why
denial-player-count = A match on this map takes { $least } to { $most } players
denial-self-kick = You cannot kick yourself
denial-not-allowed = This server does not allow that
denial-muted = The host has muted you: nobody heard that
denial-ghost-vote = A ghost cannot vote against the living
announcement-match-ended = The host has ended the match
announcement-draining = The server closes after this match
announcement-vote = { $voter } votes to kick { $target }: { $votes } of the { $needed } votes needed. Vote under Players
announcement-secret-vote = Your vote to kick { $target } counts for a minute. During a match, nobody is told of it
announcement-voted-out = { $target } is voted out
dismissal-full = The server is full.
dismissal-kicked = You were kicked from the server.
dismissal-banned = You were banned from the server.
dismissal-voted-out = The other players voted you out. You can come back in ten minutes.
dismissal-not-admitted = The server has stopped admitting newcomers.
dismissal-replaced = You have joined this server again from another window.
dismissal-misbehaved = The server dropped you for sending what it cannot use, or too much.
dismissal-too-slow = The server dropped you because your connection cannot keep up.
refusal-version = The server runs version { $server }, and you run { $client }.
refusal-needs-password = This server needs a password.
join-needs-its-page = A browser joins a server from that server's own page. Open { $address } in the address bar, or ask for an invite.
refusal-stale-page = This page is from another version of the game than its server. Reload it.
refusal-wrong-password = That is not its password.
refusal-too-many-passwords = Too many wrong passwords have come from your address or relay. Wait ten seconds.
refusal-banned = You are banned from this server.
refusal-full =
    { $count ->
        [one] The server is full, with { $count } player.
       *[other] The server is full, with { $count } players.
    }
refusal-locked = The server's host has locked it.
refusal-not-allowed = You are not on the server's allow-list. Ask its host to add you.
refusal-draining = The server is about to close.
refusal-closed = The server has closed.
refusal-other = The server refused: { $cause }
refusal-too-many-requests = Too many calls have come from your address or relay. Wait a moment.
refusal-place-lost = The server no longer has a place for you: it has restarted, or sent you away.
hub-unreachable = Cannot reach the hub at { $hub }: { $cause }
hub-not-a-hub = What answers at { $hub } is not a Witch One hub.
hub-too-many-guesses = Too many wrong codes have come from your address. Wait ten seconds.
hub-host-away = The hub has lost touch with that room's host.
hub-refused = The hub at { $hub } refused: { $cause }
join-unknown-name = Cannot find “{ $server }”: { $cause }
join-no-answer = No server answers at { $server }: { $cause }
join-not-a-server = What listens at { $server } did not answer as a Witch One server: { $cause }
join-changed-certificate = This server's certificate is not the one that it had last time. Its host may have set it up anew, or someone may be posing as it. Ask the host whether its fingerprint is { $found }
join-code-without-hub = Cannot find “{ $code }”. If that is a room's code, go back and fill in its hub, or ask for the invite.
join-invite-cut-short = That invite is cut short; copy all of it.
join-invite-damaged = That invite has been changed on its way; copy it again.
join-unknown-code = The hub at { $hub } has no room with the code { $code }. Check its letters, and that it is from this hub.
join-room-closed = That room has closed: its host has ended the game.
join-room-not-open = That room is not open: its host has not started the game, or is offline.
join-host-silent = The invite's host does not answer: the game has closed, or the host or the relay cannot be reached ({ $cause }).
file-warning = A file has a problem. { $cause }
join-no-udp = The server answers over TCP but not over UDP. Its host must open or forward the port for both, or else your network blocks UDP.

## Settings

button-other-mouse = Mouse { $number }
default-server-name = { $name }'s game
settings-key = Key
settings-other-key = Other key
settings-gamepad = Gamepad
settings-always-1-9-mouses = Always: 1 to 9 and the mouse's wheel choose a slot, and Esc or Start opens the menu.
settings-back-usual-buttons = Back to the usual buttons
settings-press-button-on-gamepad = Press a button on the gamepad.
settings-press-key-or-mouse = Press a key or a mouse button.
settings-esc-or-start-leaves = Esc or Start leaves it as it is, and Backspace clears it.
settings-that-key-use-its = That key has a use of its own.
settings-imported = Your career has been imported.
settings-import-question = Experience in that file: { $new }. Here: { $old }.
settings-career-per-site = A browser keeps one for each site.
settings-import = Import
settings-export = Export
settings-career = Your career
settings-button-was-taken-from = { $button } was taken from { $acts }.
tab-picture = Picture
tab-sound = Sound
tab-voice = Voice
tab-controls = Controls
tab-game = Game
settings-off = Off
settings-on = On
settings-window = Window
settings-windowed = Windowed
settings-full-screen = Full screen
settings-f11-switches = F11 switches
settings-quality = Quality
settings-automatic = Automatic
settings-quality-now = now: { $quality }
settings-brightness = Brightness
settings-interface-size = Interface size
settings-menu-grows-until-fills = a menu grows until it fills the window
settings-camera-shake = Camera shake
settings-when-you-strike-or = when you strike or are struck
settings-render-scale = Render scale
settings-lower-is-faster = lower is faster
settings-frame-limit = Frame limit
settings-menus-draw-fewer = Menus never draw more than 30 a second.
settings-reduced-motion = Reduced motion
settings-no-shake-swing-sway = no shake, swing, sway, flicker or flashes of the screen
settings-everything = Everything
settings-steps-blows-items = Steps, blows and items
settings-ambience = Ambience
settings-music = Music
settings-voices = Voices
settings-every-sound-that-matters = Every sound that matters is drawn as well, so you can play without any.
settings-language = Language
settings-system-language = As the system
settings-model-translated = all but English are model-translated
settings-for-next-game-that = for the next game that you join; a lobby changes it at once
settings-replays-to-keep = Replays to keep
settings-none-is-saved = none is saved
settings-oldest-make-room = the oldest make room
settings-local-network = Local network
settings-find-games-on-announce = find games on it, and announce yours
settings-hide-my-address = Hide my address
settings-with-invite-stay-on = with an invite, stay on its relay, which adds lag

## Showdown

showdown-showdown = Showdown
showdown-two-left-one-will = Two are left. One will be cursed.

## Slots

slots-walk-over-item-take = Walk over an item to take it
slots-potion-heals-stops-bleeding = Potion: heals, and stops bleeding
slots-rock-hurts-stuns-or = Rock: hurts and stuns, or makes a decoy
slots-exploding-egg-fire-that = Exploding egg: a fire that burns you too
slots-slime-egg-slows-everyone = Slime egg: slows everyone in it
slots-trap-rune-cage-that = Trap rune: a cage that blows can break
slots-teleport-rune-takes-you = Teleport rune: takes you where it lands

## Stances

stances-her-back = Her back!
stances-in-reach = In reach

## Standings

standings-the-podium = The podium
standings-evening-so-far = The evening so far
standings-next-match = Next match
score-points = Points
score-rounds = Rounds
score-catches = Catches
score-pincers = Pincers
score-wards = Wards
score-backed = Backed
score-wins = Wins
award-catches =
    { $count ->
        [one] Deadliest: { $name }, with { $count } catch
       *[other] Deadliest: { $name }, with { $count } catches
    }
award-pincers =
    { $count ->
        [one] Avenger: { $name }, with { $count } pincer
       *[other] Avenger: { $name }, with { $count } pincers
    }
award-tends =
    { $count ->
        [one] Crystal keeper: { $name }, with { $count } ward
       *[other] Crystal keeper: { $name }, with { $count } wards
    }
award-rounds =
    { $count ->
        [one] Survivor: { $name }, with { $count } round
       *[other] Survivor: { $name }, with { $count } rounds
    }
award-backings =
    { $count ->
        [one] Lucky charm: { $name }, with { $count } good pick
       *[other] Lucky charm: { $name }, with { $count } good picks
    }
award-tricks =
    { $count ->
        [one] Poltergeist: { $name }, with { $count } trick
       *[other] Poltergeist: { $name }, with { $count } tricks
    }

## Title

tagline = One of you is cursed. Nobody knows which.
title-tutorial = Tutorial
title-editor = Editor
title-quit = Quit
title-version-version = Version { $version }

## Vitals

vitals-you-cannot-strike-again = You cannot strike again this round
vitals-health = Health
vitals-stamina = Stamina
vitals-too-tired = Too tired

## Voices

voices-phrase-about = { $phrase }: { $name }!
voices-phrase = { $phrase }!
voices-server = Server: { $words }
voices-quoted = “{ $words }”
voices-someone = Someone
chat-line = { $name }: { $words }
voices-ghost = { $name } (ghost): { $words }

## Wardrobe

wardrobe-matches-duels-earn-levels = Matches and duels earn levels and coins. Others see what you wear, and it changes no rule.
wardrobe-statistics = Statistics
wardrobe-pick-one-try-on = Pick one to try it on.
wardrobe-worn = You wear it
wardrobe-take-off = Take off
wardrobe-owned = It is yours
wardrobe-wear = Wear
wardrobe-locked = Unlocks at level { $level }, for { $price }
wardrobe-too-dear =
    { $count ->
        [one] You need { $count } more coin
       *[other] You need { $count } more coins
    }
wardrobe-buy-and-wear = Buy and wear
hours-and-minutes = { $hours } h { $minutes } min
wardrobe-matches-won = Matches won
part-of-all = { $part } of { $all }
wardrobe-rounds-survived = Rounds survived
wardrobe-times-cursed = Times cursed
wardrobe-catches = Catches
wardrobe-cursed-ones-slain = Cursed Ones slain
wardrobe-time-alive = Time alive
wardrobe-time-watching-as-ghost = Time watching as a ghost
wardrobe-time-duelling = Time duelling
wardrobe-duels-won = Duels won
wardrobe-best-duel-level = Best duel level
wardrobe-best-duel-score = Best duel score
wardrobe-none-yet = none yet
wardrobe-cosmetics-owned = Cosmetics owned

## Watching

watching-back-recap = Back to the recap
watching-free-camera = Free camera
watching-follow-the-curse = Follow the curse
watching-timeline = Timeline
watching-back-ten = −10 s
watching-on-ten = +10 s
watching-now-of-end = { $now } of { $end }

## Welcome

welcome-welcome-witch-one = Welcome to Witch One
welcome-tutorial-takes-about-four = The tutorial takes about four minutes. You can play it later from the title screen.
welcome-not-now = Not now
invited-heading = You are invited
welcome-play-the-tutorial = Play the tutorial
welcome-you-are-ready = You are ready
welcome-real-match-nobody-told = In a real match nobody is told who is cursed, and it may be you. Then you must kill before the clock runs out: walk like anyone else, and strike from behind.
welcome-be-sure-before-you = Be sure before you strike. A blow on an innocent comes back on you.
welcome-title-screen = Title screen

## Widgets

premise = Each round one witch is secretly cursed, and must kill before her clock runs out. The last one alive wins.
default-button = { $label } (Enter)
percent = { $percent }%

## The browser's page. It reads these itself, so each is one line with no arguments

page-loading = Loading the game…
page-starting = Lighting the lanterns…
page-no-webgl = This browser has no WebGL 2, which the game needs. Turn on graphics acceleration in its settings, or try a recent Chrome, Edge or Firefox.
page-cannot-load = The game could not be loaded.
page-stopped = The game has stopped. Reload, and you get your place back if the match is still on.
page-reload = Reload

## Voice

voice-rule-proximity = Proximity
voice-rule-everyone = Everyone
voice-rule-off = Off
voice-turn-on = Turn your voice on
voice-turn-on-in-settings = Your voice is off. Turn it on in Settings › Voice.
voice-you-are-heard = Others can hear you
voice-off-in-this-game = This game has no voice chat
voice-needs-https = You can listen. To talk, a browser needs an HTTPS link.
voice-opening = Waiting for the microphone…
voice-no-microphone = No microphone. Plug one in, or let the game use it.
voice-refused = The browser refused the microphone. Allow it for this site, and reload.
voice-unplugged = The microphone is unplugged. Nobody hears you.
voice-silent = The microphone gives no sound. Is it muted, or not allowed?
voice-only-you-hear = Only you hear this
voice-muted-by-host = The host has muted you
voice-hold-to-talk = Hold { $button } to talk
voice-heard-when-you-speak = Heard when you speak
voice-your-voice = Your voice
voice-you-hear-others-either-way = You hear the others either way
voice-how-to-talk = How to talk
voice-push-to-talk = Push to talk
voice-open-microphone = Open microphone
voice-microphone = Microphone
voice-speakers = Speakers
voice-default-device = The system's default
voice-device-not-found = Not connected
voice-level = Level
voice-hear-yourself = Hear yourself
voice-what-it-gives-away = In a match your voice carries as chat does, through walls too. Whoever hears it knows roughly where you are, and friends will know who you are. Only the dead hear the dead.
