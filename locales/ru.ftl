# Witch One, in Russian. Model-translated from en.ftl, and not checked by a person.

language-name = Русский
decimal-mark = ,
verbatim = { $text }

## Actions, in the settings

act-north = Вверх
act-west = Влево
act-south = Вниз
act-east = Вправо
act-notebook = Состав и блокнот
act-map = Карта
act-chat = Чат
act-phrases = Колесо фраз
act-talk = Говорить
act-run = Бег
act-sneak = Красться, прятаться
act-strike = Удар или проделка
act-use = Бросить, применить
act-drink = Выпить зелье
act-door = Дверь или ворожба
act-drop = Выложить
act-previous-slot = Прошлая ячейка
act-next-slot = Следующая ячейка
act-follow-previous = Призрак: к предыдущей
act-follow-next = Призрак: к следующей
act-follow-cursed = Призрак: к Проклятой, видеть всё
act-skip = Призрак: сразу к итогам
act-duel = Призрак: дуэль в лимбе
act-pause = Повтор: пауза
act-rewind = Повтор: назад
act-forward = Повтор: вперёд
act-slower = Повтор: медленнее
act-faster = Повтор: быстрее

## Keys and buttons

button-shift-left = Shift
button-control-left = Ctrl
button-alt-left = Alt
button-equal = Плюс
button-minus = Минус
button-space = Пробел
button-enter = Enter
button-tab = Tab
button-escape = Esc
button-backspace = Backspace
button-comma = Запятая
button-period = Точка
button-arrow-up = Вверх
button-arrow-down = Вниз
button-arrow-left = Влево
button-arrow-right = Вправо
button-mouse-left = ЛКМ
button-mouse-right = ПКМ
button-mouse-middle = СКМ
button-mouse-back = Мышь: назад
button-mouse-forward = Мышь: вперёд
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
button-pad-left-thumb = Клик лев. стика
button-pad-right-thumb = Клик прав. стика
button-pad-d-pad-up = D-pad ⏶
button-pad-d-pad-down = D-pad ⏷
button-pad-d-pad-left = D-pad ⏴
button-pad-d-pad-right = D-pad ⏵

## Biomes

biome-forest = Дремучий лес
biome-flora-plain = Медовые луга
biome-campsite = Привал странников
biome-village = Село Фонарное
biome-cave = Хрустальные гроты
biome-castle = Замковый двор
biome-ruins = Руины духов
biome-swamp = Чёрная топь
biome-snow = Стылый край

## Classes

class-druid = Друидка
class-pyromancer = Огневица
class-seer = Вещунья

## Cosmetics

cosmetic-toadstool-cap = Шляпка мухомора
cosmetic-straw-hat = Соломенная шляпа
cosmetic-candle-hat = Шляпа-свечка
cosmetic-pumpkin-hat = Шляпа-тыква
cosmetic-jester-cap = Шутовской колпак
cosmetic-owl-hat = Шляпа-сова
cosmetic-teapot-hat = Шляпа-чайник
cosmetic-dragon-helm = Драконий шлем
cosmetic-storm-hat = Грозовая шляпа
cosmetic-orrery-hat = Парад планет
cosmetic-crown-of-the-last = Венец последней ведьмы
cosmetic-patchwork-robe = Лоскутная мантия
cosmetic-bakers-apron = Фартук стряпухи
cosmetic-winter-furs = Зимняя шубка
cosmetic-bat-wings = Крылья нетопыря
cosmetic-pedlars-pack = Короб коробейника
cosmetic-moth-wings = Крылья мотылька
cosmetic-plate-and-pennant = Латы и стяг
cosmetic-peacock-train = Павлиний шлейф
cosmetic-starry-mantle = Звёздный плащ
cosmetic-phoenix-robe = Наряд жар-птицы
cosmetic-rose-quartz = Розовый кварц
cosmetic-amber-lantern = Янтарный фонарь
cosmetic-amethyst-cluster = Друза аметиста
cosmetic-frost-star = Морозная звезда
cosmetic-watching-eye = Недреманное око
cosmetic-hourglass = Песочные часы
cosmetic-ruby-heart = Рубиновое сердце
cosmetic-ringed-world = Мир в кольцах
cosmetic-rainbow-prism = Радужная призма
cosmetic-captive-sun = Пленное солнце
cosmetic-cat-paws = Кошачьи лапки
cosmetic-crow-feet = Вороньи лапки
cosmetic-daisies = Ромашки
cosmetic-bubbles = Пузырьки
cosmetic-autumn-leaves = Листопад
cosmetic-snowflakes = Снежинки
cosmetic-toadstool-ring = Мухоморы
cosmetic-embers = Угольки
cosmetic-crystal-shards = Осколки хрусталя
cosmetic-starlight = Звёздный свет

## Items

item-potion = Зелье
item-rock = Камень
item-exploding-egg = Гремучее яйцо
item-slime-egg = Яйцо со слизью
item-trap-rune = Руна-ловушка
item-teleport-rune = Руна переноса

## Maps

map-name-auto = По составу
map-name-random = Наугад
map-name-tiny = Каргин лог
map-name-small = Дол шабашей
map-name-standard = Лихая пустошь
map-name-large = Дикое раздолье

## Phrases

phrase-follow-me = За мной
phrase-its-her = Это она
phrase-strike-now = Бей
phrase-not-me = Это не я
phrase-watch-my-back = Прикрой меня

## Sets of rules

preset-standard = Стандарт
preset-quick = Блиц
preset-classic = Классика
preset-the-leaders = От лидера
preset-the-hosts = От хоста

## Picture quality

quality-low = Низкое
quality-medium = Среднее
quality-high = Высокое

## Bots' skill

skill-easy = Легко
skill-normal = Средне
skill-hard = Трудно

## Kinds of cosmetic

slot-hat = Шляпы
slot-robe = Наряды
slot-crystal = Кристаллы
slot-footprints = Следы

## Weapons of the duel

weapon-sword = Меч
weapon-dagger = Кинжал
weapon-twin-dagger = Парный кинжал
weapon-spear = Копьё
weapon-greatsword = Двуручник
weapon-axe = Секира
weapon-warhammer = Боевой молот
weapon-bow = Лук
weapon-throwing-spear = Сулица
weapon-flail = Кистень
weapon-sun-blade = Клинок солнца
weapon-moon-blade = Клинок луны
weapon-magic-wand = Чародейный жезл
weapon-crystal-orb = Хрустальный шар

## The figures of the rules. assets/rules.ron says what each means

rule-first-intermission-s = Первое перемирие
rule-intermission-s = Прочие перемирия
rule-survival-base-s = Её время: основа
rule-survival-spread-s = Её время: делится на живых
rule-friendly-fire = Огонь по своим
rule-ghosts-see-all = Призракам видно всё
rule-overdue-weight = Шанс для избежавшей проклятия
rule-crystal = Кристалл
rule-second-crystal-players = Игроков для двух кристаллов
rule-crystal-wakes-s = Пробуждение кристалла
rule-tend-s = Время ворожбы
rule-tend-reach-m = Радиус ворожбы
rule-tend-arc-deg = Угол ворожбы
rule-tend-heard-m = Ворожбу слышно за
rule-summons = Призыв
rule-summons-after-s = Призыв через
rule-summons-beyond-m = Призыв, если дальше
rule-summons-daze-s = Оглушение призывом
rule-grip = Мёртвая хватка
rule-grip-s = Время хватки
rule-mist = Туман
rule-players-per-area = Игроков на область
rule-least-clear-areas = Мин. областей без тумана
rule-mist-daze-s = Оглушение туманом
rule-least-clear-potions = Мин. зелий вне тумана
rule-familiars = Фамильяры
rule-familiar-sight-m = Обзор фамильяра
rule-trick-every-s = Проделка раз в
rule-evening = Вечер
rule-evening-matches = Матчей за вечер
rule-round-points = Очки за раунд
rule-catch-points = Очки за жертву
rule-pincer-points = Очки за клещи
rule-tend-points = Очки за оберег
rule-backing-points = Очки за опеку
rule-win-points = Очки за победу
rule-health = Здоровье
rule-stamina = Силы
rule-curse-strength = Мощь проклятия
rule-body-radius-m = Радиус тела
rule-turn-deg-per-s = Скорость поворота
rule-sneak-mps = Скорость крадучись
rule-walk-mps = Скорость шага
rule-run-mps = Скорость бега
rule-top-run-mps = Предел разгона
rule-run-build-s = Время разгона
rule-run-stamina-per-s = Силы на бег
rule-second-wind-stamina = Силы для второго дыхания
rule-rest-after-s = Отдых через
rule-rest-stamina-per-s = Прилив сил в покое
rule-walk-stamina-per-s = Прилив сил на ходу
rule-cursed-rest-health-per-s = Лечение Проклятой в покое
rule-blow-stamina = Силы на удар
rule-blow-reach-m = Радиус удара
rule-blow-arc-deg = Угол удара
rule-blow-wind-up-s = Время замаха
rule-blow-cooldown-s = Интервал ударов
rule-blow-lunge-m = Длина выпада
rule-blow-damage = Урон от удара
rule-max-rewind-s = Поправка на лаг
rule-backstab-arc-deg = Угол удара в спину
rule-pincer-window-s = Время на клещи
rule-bleed-s = Кровотечение
rule-backlash-damage = Урон от отдачи
rule-backlash-stun-s = Оглушение отдачей
rule-parry-throw-m = Отлёт при блоке
rule-shove-m = Толчок
rule-thrown-mps = Скорость отлёта
rule-slots = Ячейки
rule-pickup-reach-m = Радиус подбора
rule-rock-weight = Частота камней
rule-exploding-egg-weight = Частота гремучих яиц
rule-slime-egg-weight = Частота яиц со слизью
rule-trap-rune-weight = Частота рун-ловушек
rule-teleport-rune-weight = Частота рун переноса
rule-drink-s = Время питья
rule-potions-carried = Зелий с собой
rule-starting-potions = Зелий на карте сразу
rule-least-potions = Минимум зелий
rule-throw-stamina = Силы на бросок
rule-throw-s = Время броска
rule-throw-range-m = Дальность броска
rule-throw-mps = Скорость броска
rule-throw-gravity = Тяжесть в полёте
rule-throw-bounce = Отскок от стен
rule-take-hold-s = Задержка чар
rule-rock-damage = Урон от камня
rule-rock-stun-s = Оглушение камнем
rule-fire-radius-m = Радиус огня
rule-fire-s = Время огня
rule-fire-damage-per-s = Урон от огня
rule-fire-damage = Весь урон огня
rule-slime-radius-m = Радиус слизи
rule-slime-s = Время слизи
rule-slime-speed-share = Доля скорости в слизи
rule-cage-across-m = Ширина клетки
rule-cage-s = Время клетки
rule-cage-health = Прочность клетки
rule-cage-blow-damage = Урон по клетке
rule-door-reach-m = Дистанция до двери
rule-door-swing-s = Ход двери
rule-cone-deg = Угол обзора
rule-cone-m = Длина обзора
rule-ring-m = Круг обзора
rule-grown-ring-m = Выросший круг
rule-ring-grows-after-s = Круг растёт через
rule-lit-sight-m = На свету видно за
rule-lamp-share = Яркая доля фонаря
rule-fire-light-m = Свет от огня
rule-fixture-feel-m = Объекты за стеной
rule-exposed-s = Потеря укрытия
rule-sneak-heard-m = Тихий шаг слышно за
rule-walk-heard-m = Шаг слышно за
rule-run-heard-m = Бег слышно за
rule-blow-heard-m = Удар слышно за
rule-door-heard-m = Дверь слышно за
rule-landing-heard-m = Падение слышно за
rule-crash-heard-m = Грохот слышно за
rule-voice-m = Голос слышно за
rule-grass-loudness = Громкость травы
rule-dirt-loudness = Громкость земли
rule-stone-loudness = Громкость камня
rule-wood-loudness = Громкость досок
rule-mud-loudness = Громкость грязи
rule-shallow-water-loudness = Громкость мелководья
rule-snow-loudness = Громкость снега
rule-dry-leaves-loudness = Громкость сухой листвы
rule-stride-m = Длина шага
rule-footprints-kept = Остаётся следов
rule-footprint-sight-m = Следы видно за
rule-fresh-footprint-s = Свежесть следа
rule-scent-share = Доля её времени с чутьём
rule-scent-players = Игроков для постоянного чутья
rule-scent-every-s = Чутьё раз в

## What the main switches do

rule-meaning-crystal = Наворожи оберег, или он призовёт тебя
rule-meaning-grip = Жертва держит убийцу, а свидетельница бьёт
rule-meaning-mist = Чем меньше живых, тем меньше карта
rule-meaning-familiars = Мёртвые опекают живых и строят проделки
rule-meaning-evening = Очки копятся несколько матчей
rule-meaning-friendly-fire = Невинные могут убивать друг друга
rule-meaning-ghosts-see-all = Выключи, если общаетесь вне игры

## Units

unit-none = { $value }
unit-s = { $value } с
unit-m = { $value } м
unit-deg = { $value }°
unit-mps = { $value } м/с
unit-per-s = { $value } в секунду
unit-deg-per-s = { $value }°/с

## Aim

aim-too-tired-throw = Нет сил на бросок

## Banner

banner-you-have-scent = В тебе проснулось чутьё
banner-follow-arrow-running-now = Иди по стрелке. Бег больше не отнимает сил
banner-your-ward-turns-aside = Оберег отведёт его, если только он не у всех
banner-she-can-find-you = Теперь она найдёт тебя и в укрытии
banner-cursed-one-scent = У Проклятой проснулось чутьё
you-are-cursed = ТЫ ПРОКЛЯТА
banner-kill-before-clock-runs = Убей, пока не вышло время. В спину хватит одного удара
banner-mist-carried-you = Тебя вынес туман
banner-everyone-near-heard-you = Все вокруг слышали, как ты упала
banner-crystal-summoned-you = Тебя призвал кристалл
banner-you-had-no-ward = Ты была без оберега. Вещи и силы остались позади
banner-backlash = Отдача
banner-you-struck-innocent = Ты ударила невинную
banner-curse-fallen = Проклятие пало
banner-not-on-you-trust = Не на тебя. Никому не верь
is-out = { $name } выбывает
banner-innocent-killed-her-curse = Её убила невинная. Проклятие всё ещё среди вас
banner-curse-lifted-for-now = Проклятие спало. Пока что
banner-drinking = Пьёшь…
banner-drink-potion-button = Выпей зелье: { $button }
banner-find-potion-drink = Найди зелье и выпей
banner-you-bleed-death-seconds = Ты истечёшь кровью через { $seconds } с
banner-you-hold-your-killer = Ты держишь свою убийцу
banner-if-witness-strikes-her = Если её сейчас ударят, она умрёт с тобой
banner-her-dying-grip-holds = Ты в её мёртвой хватке
banner-if-witness-strikes-you = Если тебя сейчас ударят, ты умрёшь с ней
banner-are-you-there = Ты здесь?
banner-move-or-crouch-or = Шагни или присядь, иначе с новым проклятием ведьму заберёт бот
banner-bot-your-witch = Твоей ведьмой играет бот
banner-move-take-her-back = Шагни, чтобы вернуть её

## Career

career-level-level-needs-experience = Уровень { $level }  ·  опыт: { $has } из { $needs }
career-level-level-highest = Уровень { $level }, высший
coins =
    { $count ->
        [one] { $count } монета
        [few] { $count } монеты
       *[many] { $count } монет
    }
reward-experience = +{ $count } к опыту
reward-coins =
    { $count ->
        [one] +{ $count } монета
        [few] +{ $count } монеты
       *[many] +{ $count } монет
    }
reward-level = Уровень { $level }!
reward-unlocked = Уровень { $level }! Новое в гардеробе: { $unlocked }
reward-bonus-capped = { $earned } за заслуги (предел за столь малый срок)
reward-bonus = { $earned } за заслуги
reward-alive = { $earned } за { $time } в живых
reward-watching = { $earned } за { $time } в призраках
reward-rounds =
    { $count ->
        [one] пережит { $count } раунд
        [few] пережито { $count } раунда
       *[many] пережито { $count } раундов
    }
reward-catches =
    { $count ->
        [one] { $count } жертва
        [few] { $count } жертвы
       *[many] { $count } жертв
    }
reward-slayings =
    { $count ->
        [one] сражена { $count } Проклятая
        [few] сражены { $count } Проклятые
       *[many] сражено { $count } Проклятых
    }
reward-win = победа

## Chat

chat-match-ended-while-you = Матч закончился, пока тебя не было
chat-nobody-said-anything-yet = Пока все молчат.
chat-click-here-chat = Нажми, чтобы написать
chat-say-all-within-metres = Сказать всем в радиусе { $metres } м
chat-say-ghosts = Сказать призракам

## Clock

clock-seconds-s-crystal-summons = Через { $seconds } с кристалл призовёт всех, кто далеко и без оберега
clock-truce = Перемирие
clock-cursed = Проклята
clock-survival = Выживание
clock-mist-will-close-here = Здесь ляжет туман. Уходи туда, где на карте ясно
clock-find-items-make-for = Собери вещи и иди к кристаллу, пока не пало проклятие
clock-find-items-place-hide = Найди вещи и укрытие, пока не пало проклятие
clock-kill-someone-before-clock = Убей любую, пока не вышло время
clock-you-warded-from-her = Оберег хранит от её чутья. Береги спину
clock-tend = Кто-то проклят. Ворожи у кристалла, или она тебя учует
clock-watch-your-back = Кто-то проклят. Береги спину
round-number = Раунд { $round }

## Common

left-stick = Левый стик
connecting = Подключение…
name-wins = { $name } побеждает
you-win = Ты победила!
see-everything = Видеть всё
follow = следить
cursed = проклята
cancel = Отмена
limbo-duel = Дуэль в лимбе
players = Игроки
bots = Боты
map = Карта
password = Пароль
back = Назад
host-a-game = Создать игру
join-a-game = Войти в игру
your-name = Твоё имя
settings = Настройки
wardrobe = Гардероб
last-match = Прошлый матч
leave = Выйти
play-with-bots = Игра с ботами
another-evening = Ещё вечер
lobby = Лобби
replays = Повторы
done = Готово

## Connecting

connecting-trust-join = Довериться и войти
connecting-end-game-for-everyone = Завершить игру для всех
connecting-try-again = Повторить

## Controls

controls-no-button = (нет кнопки)
controls-pointer = Курсор
controls-right-stick = Правый стик
controls-slots = 1–{ $slots }, колесо
controls-move = идти
controls-face = взгляд
controls-run = бег
controls-sneak-hide = тихо, укрыться
controls-strike = удар
controls-aim-and-throw = прицел и бросок
controls-choose-an-item = выбрать вещь
controls-drop-it = выложить
controls-drink-a-potion = выпить зелье
controls-door-tend = дверь, ворожба
controls-chat = чат
controls-phrases = фразы
controls-notebook = блокнот
controls-map = карта

## Crystal

crystal-distance = кристалл, { $metres } м
crystal-you-are-warded = Тебя хранит оберег
crystal-wakes-soon-after-curse = Он проснётся вскоре после проклятия
crystal-wakes-seconds-s = Проснётся через { $seconds } с
crystal-tending-seconds-s-go = Ворожба: ещё { $seconds } с
crystal-face-the-crystal = Повернись к кристаллу
crystal-stand-still-hold-button = Замри и держи { $button }, чтобы ворожить

## Cutscene

you-tag = Ты
cutscene-you-stay-as-familiar = Теперь ты фамильяр: опекай ведьму и морочь живых проделками
cutscene-this-game-ghosts-learn = В этой игре призраки узнают, как всё было, только из итогов
cutscene-you-are-out = Ты выбыла
cutscene-your-last-seconds = Твои последние секунды
cutscene-press-button-skip = { $button }: пропустить

## Duel

duel-shade = Тень
duel-miss = мимо
duel-with-button = { $label } ({ $button })
duel-match-starts-seconds-your = Матч начнётся через { $seconds } с. Твоя серия подождёт.
duel-follow-keys = { $previous }, { $next }: следить за ведьмой.  { $curse }: за Проклятой.
duel-match-over-go-back = Матч окончен. Вернись посмотреть итоги.
duel-you-not-ready-so = Ты не готова — возможно, в лобби ждут тебя.
duel-your-run-will-wait = Твоя серия подождёт, пока ты играешь матч.
duel-limbo-duel-level-level = Дуэль в лимбе, уровень { $level }
duel-score = Счёт: { $score }
duel-best-level-level-score = Рекорд: уровень { $level }, счёт { $score }
duel-your-attack-attack = Твоя атака: { $attack }
duel-attack = В бой
duel-next-level = Новый уровень
duel-new-run = Новая серия
duel-choose-weapon-riskier-one = Выбери оружие. Больше риска — больше очков.
duel-damage = Урон
duel-weapon = { $weapon }: { $damage }
duel-odds = Побеждает в { $percent }% боёв, так что очки за победу × { $factor }.
duel-you-miss = Ход { $turn }: ты бьёшь мимо
duel-you-strike = Ход { $turn }: ты наносишь { $damage } ед. урона
duel-shade-strikes = Ход { $turn }: тень наносит { $damage } ед. урона
duel-won = Победа! +{ $experience } к опыту
duel-lost = Ты пала. Серия окончена, счёт: { $score }.

## Error

error-cannot-join = Не удалось войти
error-disconnected = Нет соединения
error-server-closed = Сервер закрыт
error-its-host-ended-game = Хост завершил игру.
error-connection-was-lost = Связь потеряна
error-silent-for-a-minute = Сервер молчит уже минуту. Если матч ещё идёт, до твоего возвращения ведьмой играет бот.
error-server-gone = Сервер пропал
error-crashed-or-been-stopped = Он дал сбой, или его остановили.
error-cannot-open-connection-cause = Не удалось открыть соединение: { $cause }
error-cannot-fetch-servers-map = Не удалось получить карту с сервера: { $cause }
error-unusable = Сервер прислал негодные данные: { $cause }

## Evening

evening-you-win =
    { $points ->
        [one] Вечер за тобой: { $points } очко.
        [few] Вечер за тобой: { $points } очка.
       *[many] Вечер за тобой: { $points } очков.
    }
evening-you-lead =
    { $points ->
        [one] Ты впереди: { $points } очко.
        [few] Ты впереди: { $points } очка.
       *[many] Ты впереди: { $points } очков.
    }
evening-she-wins =
    { $points ->
        [one] { $name } выигрывает вечер: { $points } очко.
        [few] { $name } выигрывает вечер: { $points } очка.
       *[many] { $name } выигрывает вечер: { $points } очков.
    }
evening-she-leads =
    { $points ->
        [one] Впереди { $name }: { $points } очко.
        [few] Впереди { $name }: { $points } очка.
       *[many] Впереди { $name }: { $points } очков.
    }
evening-shared-lead =
    { $points ->
        [one] { $leaders } делят первое место: у каждой { $points } очко.
        [few] { $leaders } делят первое место: у каждой { $points } очка.
       *[many] { $leaders } делят первое место: у каждой { $points } очков.
    }
evening-played = После матча { $played } из { $matches }:
evening-own-points = У тебя { $points }.

## Fall

fall-timeout = { $name } была проклята, и её время вышло.
fall-own-doing = { $name } погубила себя сама.
fall-cursed-pincer = { $name } была проклята и попала в клещи. Кто бил: { $by }.
fall-cursed-backstab = { $name } была проклята и получила удар в спину. Кто бил: { $by }.
fall-cursed-item = { $name } была проклята и пала от броска. Кто бросил: { $by }.
fall-cursed-blow = { $name } была проклята и пала под ударами. Кто бил: { $by }.
fall-caught-backstab = { $name } пала: проклятая { $by } ударила её в спину.
fall-caught-bleed = { $name } истекла кровью: её ранила проклятая { $by }.
fall-caught-blow = { $name } пала: её сразила проклятая { $by }.
fall-caught-item = { $name } пала: проклятая { $by } добила её броском.
fall-backstab = { $name } получила удар в спину. Кто бил: { $by }.
fall-blow = { $name } пала под ударами. Кто бил: { $by }.
fall-item = { $name } пала от броска. Кто бросил: { $by }.

## Familiar

familiar-button-false-footsteps = { $button }: ложные шаги
familiar-button-topple-books = { $button }: свалить книги
familiar-button-swing-door = { $button }: хлопнуть дверью
familiar-you-back-name = Под твоей опекой { $name }
familiar-trick-ready = Проделка готова.
familiar-your-next-trick-seconds = Новая проделка через { $seconds } с.
familiar-you-score-if-she = Переживёт раунд — тебе очки.

## Feed

feed-alive-players-alive = В живых { $alive } из { $players }

## Ghost

ghost-only-bots-left-skip = Остались одни боты: сразу к итогам
ghost-pass-time-limbo-duel = Скоротать время за дуэлью в лимбе

## Hints

hints-pause = пауза
hints-leap = мотать
hints-speed = темп
hints-replay = Повтор
hints-you-familiar = Ты фамильяр
hints-play-a-trick = проделка
hints-back-another = опекать другую
hints-talk-to-familiars = чат фамильяров
hints-you-ghost = Ты призрак
hints-talk-to-ghosts = чат призраков
hints-you-play-next-match = Ты играешь в следующем матче
hints-limbo-duel = дуэль в лимбе
hints-see-everything = видеть всё
hints-the-curse = Проклятая
hints-fly = полёт
hints-roster-map = состав, карта
hints-skip = далее
hints-menu = меню

## Host

host-start = Создать
host-use-public-relays = Включить общие ретрансляторы?
consent-purpose = Ретранслятор помогает друзьям найти твою игру и передаёт её тем, кто не может подключиться к тебе напрямую.
consent-operator = Общие ретрансляторы держат не авторы игры, а n0 (n0.computer), создатели сетевой библиотеки iroh. Они бесплатны, но их работа не гарантируется.
consent-what-they-see = Им видны IP-адреса — твой и гостей, — время подключения и объём данных. Прочесть имена, чат и что-либо ещё в игре они не могут.
consent-router = Игра может попросить твой роутер открыть порт. Гости, подключённые напрямую, видят твой IP-адрес, если не скрыть его в настройках.
host-agree-and-host = Принять и создать
host-host-with-no-invite = Создать без приглашения
host-invite-through = Пригласить через
host-public-relays = Ретрансляторы
host-a-hub = Хаб
host-no-invite = Не приглашать
host-you-get-invite-send = Ты получишь приглашение для друзей, где бы они ни были. Настраивать роутер никому не придётся.
host-page-problem = Напиши адрес целиком, начиная с https://
host-page-hint = Необязательно: адрес игры для браузера
host-page = Веб-страница
host-friends-on-your-network = Друзья в твоей сети найдут игру в меню «Войти в игру». Для остальных пробрось этот порт на роутере, для TCP и UDP.
host-its-url-such-as = его URL, например https://hub.example.org
host-in-its-list = В его списке
host-unlisted = Скрыта
host-listed = Видна
host-fill-hub-host = Укажи хаб, чтобы создать игру.
host-anyone-at-that-hub = любой на хабе увидит её и сможет войти
host-friends-need-invite-or = друзьям нужно приглашение или код
host-games-name = Название игры
host-no-password = нет
host-port = Порт
host-port-number-up-65535 = Порт — это число до 65535. Обычно { $port }.

## Hub

hub-label = Хаб
hub-field-problem = Это не адрес хаба: { $problem }

## Job

job-connecting-to-server = Подключаемся: { $server }…
job-opening-the-replay = Открываем повтор…
job-setting-up-match = Готовим матч…
job-cannot-open-replay = Не удалось открыть повтор
job-match-cannot-start = Не удалось начать матч
job-cannot-host = Не удалось создать игру

## Join

join-only-for-code-or = нужен только для кода или списка комнат; например https://hub.example.org
join-at-the-hub = На хабе
join-on-your-network = В твоей сети
join-recent = Недавние
join-start = Войти
join-browser-cannot-search = Браузер не может искать в сети. Открой ссылку из лобби хозяйки.
join-paste-invite-type-code = Вставь приглашение, введи код или адрес либо выбери игру из списка.
join-invite = Приглашение
join-invite-rooms-code-or = приглашение, код комнаты или адрес вроде 192.168.1.20
join-paste = Вставить
join-this-invite-goes-through = Это приглашение идёт через общие ретрансляторы n0. Они видят твой IP-адрес, но не то, что происходит в игре.
join-through-hub = Это приглашение идёт через { $hub }. Хаб видит твой IP-адрес, но не то, что происходит в игре.
join-if-your-community-runs = Если у твоего сообщества есть хаб, укажи его выше.
join-press-tab-list-its = Нажми Tab, чтобы увидеть его комнаты.
join-asking = Запрос…
join-other-version = другая версия
join-locked = закрыта
join-password = пароль
join-in-the-lobby = в лобби
join-playing = идёт матч
join-room-details = { $humans } из { $most } · { $state }
join-no-room-listed-just = Сейчас в списке нет комнат.
join-searching-turned-off-settings = Поиск выключен в настройках.
join-searching = Поиск…
join-cannot-search-cause = Поиск не удался: { $cause }
join-none-yet-game-shows = Пока пусто. Игра появится здесь, как только её создадут.
join-you-have-joined-none = Ты ещё никуда не заходила.
join-by-invite = приглашение

## Lesson

lesson-walk = Дойди до круга
lesson-walk-how = { $movement }: идти. { $facing }: смотреть. Других видно только в твоём бледном конусе или на свету.
lesson-sneak = Прокрадись по листве
lesson-sneak-how = От каждого шага идёт круг: его видят и слышат другие. Держи { $button } и прокрадись к следующей метке.
lesson-hide = Спрячься в кусте
lesson-hide-how = Зайди в него, держи { $button } и жди. Тебя не увидят, пока не заденут.
lesson-rock = Возьми камень
lesson-rock-how = Просто пройди по нему. { $button } — бег, но бегать шумно.
lesson-throw-choose = Выбери камень ({ $buttons }).
lesson-throw-how = Держи { $button }, чтобы прицелиться, и отпусти. Камень оглушит ведьму или отвлечёт её шумом.
lesson-throw = Брось его в пугало
lesson-potion = Возьми зелье
lesson-potion-how = Всегда носи одно с собой. Сейчас поймёшь зачем.
lesson-drink = Переживи удар
lesson-drink-how = { $foe } проклята. От её удара спереди ты истечёшь кровью за { $seconds } с. Как ударит — нажми { $button } и выпей зелье.
lesson-backstab = Ударь её в спину
lesson-backstab-how = Один удар в спину убивает Проклятую, как и её удар — тебя. { $foe } перед тобой: зайди сзади, где её круг красный, и нажми { $button }.
lesson-pincer = Возьми её в клещи
lesson-pincer-how = Теперь проклята { $foe }, и спину она не подставит. Её убьют два удара разом. Бей, и { $friend } ударит вместе с тобой.
lesson-tend = Поворожи у кристалла
lesson-tend-how = Он просыпается, когда падёт проклятие. Встань рядом лицом к нему и держи { $button }: получишь оберег от чутья Проклятой. В матче он вскоре призовёт тех, кто не пришёл.
lesson-grip = Воспользуйся хваткой
lesson-grip-how = { $foe } проклята: держись рядом и следи за ней. Жертва вцепится в неё — тогда бей с любой стороны. В матче на это всего { $seconds } с.
lesson-hunt = Теперь проклята ты
lesson-hunt-how = Убей любую. Они бегают быстрее, так что крадись со спины. Чутьё укажет на ближайшую ведьму без оберега: иди за ним и найди ту, что прячется.
lesson-done = Молодец
lesson-done-how = Вот и вся ведьмина наука.
lesson-throw-again = Мимо. Держи ещё один.
lesson-drink-again = Поздно: в матче ты бы погибла. Она идёт снова.
lesson-backstab-again = Не так. Встань в её круг, прямо за спиной, лицом к ней.
lesson-pincer-again = Промах. Встань в её круг лицом к ней.
lesson-grip-again = Вырвалась. Встань в её круг и бей, как только её схватят.
lesson-number = ОБУЧЕНИЕ  ·  { $number } ИЗ { $count }
lesson-wait = Дождись колокола: в перемирие удар лишь толкает.

## Lobby

lobby-more-guests = и ещё { $count }
mark-ready = готова
mark-not-ready = не готова
link-silent = нет ответа
link-direct = { $ms } мс напрямую
link-relayed = { $ms } мс, ретрансл.
lobby-name = Имя
lobby-colour = Цвет
lobby-colour-number = Цвет { $number }
lobby-call-off = Отменить
lobby-start = Начать
lobby-rules = Правила
lobby-change = Изменить
lobby-read = Читать
lobby-bots-for-match-players = { $bots }, всего игроков: { $players }
lobby-skill = Уровень
lobby-copied = Скопировано
lobby-link-by-address = Для браузера в этой сети, без установки.
lobby-link-by-invite = Приглашение для браузера, без установки.
lobby-copy-link = Взять ссылку
lobby-copy-invite = Копировать
lobby-code = Код { $code }
lobby-calling-the-relay = Вызываем ретранслятор…
lobby-friends-anywhere-can-join = По приглашению друзья войдут откуда угодно.
lobby-works-only-on-hubs = Приглашение работает только в сети хаба.
lobby-works-only-on-this = Приглашение работает только на этом компьютере, где хаб.
lobby-does-not-work-just = Приглашение пока не работает: { $cause }
lobby-loading-the-map = Загружаем карту…
lobby-your-witch = Твоя ведьма
lobby-the-match = Матч
lobby-chat = Чат
lobby-players-locked = Игроки (вход закрыт)
lobby-not-ready = Не готова
lobby-ready = Готова
lobby-match-starts-seconds = Матч начнётся через { $seconds } с
lobby-waiting-for-everyones-map = Ждём, пока у всех загрузится карта.
lobby-next-of-evening = Матч { $number } из { $matches } за вечер начнётся, когда все будут готовы.
lobby-starts-when-ready = Матч начнётся, когда все будут готовы или лидер даст отсчёт.
lobby-waiting-for-more =
    { $missing ->
        [one] Ждём ещё { $missing } игрока или отсчёта лидера.
        [few] Ждём ещё { $missing } игроков или отсчёта лидера.
       *[many] Ждём ещё { $missing } игроков или отсчёта лидера.
    }
lobby-map-size = { $width } × { $depth } м
lobby-local-address = В этой сети (копировать):
lobby-more-changes =
    { $count ->
        [one] Ещё { $count } изменение в правилах
        [few] Ещё { $count } изменения в правилах
       *[many] Ещё { $count } изменений в правилах
    }

## Map

map-where-you-have-been = Где ты была и что там видела.
map-button-closes-it = { $button } — закрыть.

## Markers

markers-item-no-room = { $item } (нет места)
markers-scent = чутьё

## Match

match-count-bots-fill-empty = { $count }; пустые места займут боты
match-bots-skill = Уровень ботов
match-one-that-fits-party = та, что впору компании
match-new-one-for-each = новая в каждом матче
match-timers = Темп
match-minute-at-most =
    { $count ->
        [one] максимум { $count } минута
        [few] максимум { $count } минуты
       *[many] максимум { $count } минут
    }
match-play = Играть

## Names

weapon-damage-plain = × { $damage }
weapon-damage-misses =
    { $times ->
        [one] × { $damage }; мимо { $times } удар из { $tries }
        [few] × { $damage }; мимо { $times } удара из { $tries }
       *[many] × { $damage }; мимо { $times } ударов из { $tries }
    }
weapon-damage-lucky =
    { $times ->
        [one] × { $damage }; ещё × { $by } на { $times } удар из { $tries }
        [few] × { $damage }; ещё × { $by } на { $times } удара из { $tries }
       *[many] × { $damage }; ещё × { $by } на { $times } ударов из { $tries }
    }
weapon-damage-always-first = × { $damage }; всегда бьёшь первой
weapon-damage-never-first = × { $damage }; всегда бьёшь второй
weapon-damage-when-first = × { $damage }; ещё × { $by }, если ты первая
weapon-damage-when-second = × { $damage }; ещё × { $by }, если ты вторая
weapon-damage-growing = × { $damage }, затем ещё × { $by } каждый ход
weapon-damage-alternating = × { $odd } в нечётный ход, × { $even } в чётный
weapon-damage-wild = Как повезёт: от × 0 до × { $damage }
weapon-damage-first-twice = × 0; × { $damage }, если первая дважды подряд
list-of-names = { $others } и { $last }

## Notebook

mark-you = ты
mark-out = пала
notebook-roster = Состав
notebook-title = Блокнот
notebook-only-you-see-these = Эти пометки видишь только ты.
notebook-button-closes-match-goes = { $button } — закрыть; матч продолжается.
notebook-suspect = подозреваю
notebook-was-cursed = была проклята

## Openings

openings-strike-her = Бей её!

## Pause

pause-replay-paused = Повтор на паузе
pause-match-paused = Матч на паузе
pause-match-goes-on = Матч продолжается
pause-her-blows = Со спины Проклятая убивает сразу. От удара спереди ты истекаешь кровью: пей зелье.
pause-her-death = Она умрёт, если ударить её в спину или вдвоём разом.
pause-grip = Жертва на миг удержит её — тогда хватит одного удара.
pause-friendly-fire = Огонь по своим включён: любая может убить любую.
pause-backlash = Ударишь невинную — удар вернётся к тебе.
pause-end-the-match = Завершить матч
pause-end-game-for-everyone = Завершить игру для всех?
pause-you-host-so-your = Ты хост, и без тебя гости играть не смогут.
pause-end-leave = Завершить и выйти
pause-stay = Остаться
pause-end-match-question = Завершить матч?
pause-everyone-goes-back-lobby = Все вернутся в лобби. Не будет ни победительницы, ни повтора.
pause-end-it = Завершить
pause-play-on = Продолжить
pause-see-all-question = Видеть всё?
pause-you-will-see-whole = Ты увидишь всю карту и узнаешь, кто проклят. Но до конца матча — ни опеки, ни проделок, и фамильяры тебя не услышат.
pause-stay-a-familiar = Остаться фамильяром

## Players

players-unmute = Слушать
players-mute = Глушить
players-unlock-the-game = Открыть вход
players-lock-game-against-newcomers = Закрыть вход для новых игроков
players-mute-note = Заглушённых не слышишь только ты. Пока такой игрок в твоём матче, скрыты и сообщения всех, кого ты не видишь: ведь знать, кто это, тебе нельзя.
players-volume = Громкость: { $name }
players-volume-note = Заглушённый голос не слышен нигде. Ползунок меняет громкость, кроме тех случаев, когда ты не видишь, кто говорит.
mark-host = хост
mark-leader = лидер
players-kick = Выгнать
players-vote-to-kick = Голос: выгнать
players-take-the-lead = Стать лидером
players-make-leader = В лидеры

## Prompts

prompts-hidden = В укрытии
prompts-not-hidden-yet = Тебя ещё видно
prompts-hold-button-hide = Держи { $button }, чтобы спрятаться
prompts-button-shut-door = { $button }: закрыть дверь
prompts-button-open-door = { $button }: открыть дверь
prompts-slime-no-running = Слизь: не побегаешь
prompts-in-the-light = На свету

## Recap

recap-your-place-place-players = Твоё место: { $place } из { $players }.
recap-best-ghost-duellist-name = Лучшая дуэлянтка лимба: { $name }, уровень { $level }.
recap-watch-this-round = Смотреть этот раунд
recap-replay-saved-under-replays = Повтор сохранён в меню «Повторы».
recap-replay-not-saved-cause = Повтор не сохранён: { $cause }
recap-there-no-replay-draw = Нет повтора, чтобы нарисовать пути: { $cause }
recap-fetching-the-replay = Загружаем повтор…
keep-map = Сохранить карту
keep-map-hint = Сохраняет копию: на ней можно играть, создавать игры и менять её в редакторе.
keep-map-kept = Карта сохранена как { $name }.
recap-play-again = Ещё раз
recap-standings = Таблица
recap-name-is-cursed = { $name } проклята
cause-pincer = клещи
cause-backstab = удар в спину
cause-bleed = потеря крови
cause-blow = удары
cause-item = бросок
cause-timeout = время вышло
recap-round = Раунд
recap-cursed-one = Проклятая
recap-out = Выбыла
recap-killer = Кто убил
recap-cause = Как

## Rejoining

rejoining-connection-lost-rejoining-left = Связь потеряна. Возвращаемся… { $left }
rejoining-bot-plays-your-witch = Пока твоей ведьмой играет бот.

## Replays

replays-none-yet-each-match = Пока пусто. Сюда попадает каждый матч, который ты досмотрела до конца.
replays-watch = Смотреть
replays-in-browser = Они хранятся в этом браузере.
replays-kept = Хранится
replays-keep = Хранить
replays-settings-say-save-no = Запись новых выключена в настройках.
replays-newest-count-stay-those =
    { $count ->
        [one] Остаётся { $count } последний повтор и те, что ты хранишь.
        [few] Остаются { $count } последних повтора и те, что ты хранишь.
       *[many] Остаются { $count } последних повторов и те, что ты хранишь.
    }
replays-they-folder = Они лежат в { $folder }
replays-there-no-data-folder = Нет папки данных, чтобы их сохранять.
replays-line =
    { $players ->
        [one] Победила { $winner }  ·  { $players } игрок  ·  { $length }  ·  { $map }
        [few] Победила { $winner }  ·  { $players } игрока  ·  { $length }  ·  { $map }
       *[many] Победила { $winner }  ·  { $players } игроков  ·  { $length }  ·  { $map }
    }

## Rings

noise-swish = шшух
noise-scuff = шарк
noise-tap = цок
noise-knock = тук
noise-squelch = чавк
noise-splash = плюх
noise-crunch = хрусть
noise-rustle = шур-шур
noise-blow = удар
noise-door = дверь
noise-books-fall = грохот книг
noise-thud = бух
noise-boom = бабах
noise-splat = шмяк
noise-clang = лязг
noise-whoosh = вжух
noise-hum = гул
noise-voice = голос

## Rules

rules-switch-off = { $rule }: выкл.
rules-switch-on = { $rule }: вкл.
rules-other-number = { $rule }: { $value }, а не { $usual }
rules-less = { $rule }: меньше
rules-more = { $rule }: больше
rules-the-rules = Правила
rules-start-from = За основу
rules-more-figures = Ещё
rules-play-by-these = Играть по ним
rules-these-standard-rules = Это стандартные правила.
rules-these-differ-from-standard = Отличия от стандартных:
rules-there-no-data-folder = Нет папки данных, чтобы сохранить правила.
rules-open-saved-rules = Открыть сохранённые
rules-cannot-open-name-cause = Не удалось открыть «{ $name }»: { $cause }
rules-name-for-these = название правил
rules-replace = Заменить
rules-save = Сохранить
rules-saved-as-name = Сохранено как «{ $name }».
rules-name-made-letters-digits = В названии могут быть буквы, цифры, пробелы и дефисы.
rules-that-name-built-rules = Так называются встроенные правила.
rules-not-saved-cause = Не сохранено: { $cause }

## Server

denial-chat-too-fast = Слишком часто: тебя не услышали
denial-command-too-fast = Слишком часто: не выполнено
denial-match-is-on = Это можно только после матча
denial-unplayable = Здесь так сыграть нельзя; причина в журнале сервера
denial-player-count =
    { $most ->
        [one] Для матча на этой карте нужно от { $least } до { $most } игрока
        [few] Для матча на этой карте нужно от { $least } до { $most } игроков
       *[many] Для матча на этой карте нужно от { $least } до { $most } игроков
    }
denial-self-kick = Себя выгнать нельзя
denial-not-allowed = На этом сервере так нельзя
denial-muted = Хост заглушил тебя: никто не услышал
denial-ghost-vote = Призрак не может голосовать против живых
announcement-match-ended = Хост завершил матч
announcement-draining = После этого матча сервер закроется
announcement-vote = { $voter } предлагает выгнать игрока { $target }. Голосов: { $votes } из { $needed }. Голосуй в меню «Игроки»
announcement-secret-vote = Твой голос против игрока { $target } действует минуту. Во время матча о нём никто не узнает
announcement-voted-out = { $target } изгнана голосованием
dismissal-full = На сервере нет мест.
dismissal-kicked = Тебя выгнали с сервера.
dismissal-banned = Тебя заблокировали на сервере.
dismissal-voted-out = Тебя выгнали голосованием. Вернуться можно через десять минут.
dismissal-not-admitted = Сервер больше не пускает новых игроков.
dismissal-replaced = Ты снова вошла на этот сервер из другого окна.
dismissal-misbehaved = Сервер отключил тебя: данные от тебя негодные или их слишком много.
dismissal-too-slow = Сервер отключил тебя: твоё соединение не справляется.
refusal-version = Версия сервера — { $server }, а твоя — { $client }.
refusal-needs-password = Для этого сервера нужен пароль.
join-needs-its-page = В браузере на сервер входят с его собственной страницы. Открой { $address } в адресной строке или попроси приглашение.
refusal-stale-page = Версия этой страницы не совпадает с версией сервера. Обнови её.
refusal-wrong-password = Неверный пароль.
refusal-too-many-passwords = С твоего адреса или ретранслятора пришло слишком много неверных паролей. Подожди десять секунд.
refusal-banned = Ты заблокирована на этом сервере.
refusal-full =
    { $count ->
        [one] Мест нет: на сервере уже { $count } игрок.
        [few] Мест нет: на сервере уже { $count } игрока.
       *[many] Мест нет: на сервере уже { $count } игроков.
    }
refusal-locked = Хост закрыл вход на сервер.
refusal-not-allowed = Тебя нет в списке допущенных. Попроси хоста добавить тебя.
refusal-draining = Сервер вот-вот закроется.
refusal-closed = Сервер закрыт.
refusal-other = Сервер отказал: { $cause }
refusal-too-many-requests = С твоего адреса или ретранслятора пришло слишком много запросов. Подожди немного.
refusal-place-lost = Твоего места на сервере больше нет: он перезапустился или отключил тебя.
hub-unreachable = Нет связи с хабом { $hub }: { $cause }
hub-not-a-hub = По адресу { $hub } отвечает не хаб Witch One.
hub-too-many-guesses = С твоего адреса пришло слишком много неверных кодов. Подожди десять секунд.
hub-host-away = Хаб потерял связь с хостом этой комнаты.
hub-refused = Хаб { $hub } отказал: { $cause }
join-unknown-name = Не удалось найти «{ $server }»: { $cause }
join-no-answer = По адресу { $server } сервер не отвечает: { $cause }
join-not-a-server = Ответ с адреса { $server } не похож на ответ сервера Witch One: { $cause }
join-changed-certificate = Сертификат сервера не тот, что в прошлый раз. Либо хост настроил сервер заново, либо кто-то выдаёт себя за него. Спроси у хоста, такой ли у него отпечаток: { $found }
join-code-without-hub = Не удалось найти «{ $code }». Если это код комнаты, вернись и укажи её хаб или попроси приглашение.
join-invite-cut-short = Приглашение обрезано; скопируй его целиком.
join-invite-damaged = Приглашение исказилось по дороге; скопируй его заново.
join-unknown-code = На хабе { $hub } нет комнаты с кодом { $code }. Проверь буквы и убедись, что код с этого хаба.
join-room-closed = Комната закрыта: хост завершил игру.
join-room-not-open = Комната не открыта: хост не запустил игру или не в сети.
join-host-silent = Пригласивший хост не отвечает: игра закрыта либо нет связи с хостом или ретранслятором ({ $cause }).
file-warning = С файлом что-то не так. { $cause }
join-no-udp = Сервер отвечает по TCP, но не по UDP. Хосту нужно открыть или пробросить порт для обоих, либо твоя сеть блокирует UDP.

## Settings

button-other-mouse = Мышь { $number }
default-server-name = { $name } и компания
settings-key = Клавиша
settings-other-key = Запасная
settings-gamepad = Геймпад
settings-always-1-9-mouses = Всегда: 1–9 и колесо мыши выбирают ячейку, а Esc или Start открывает меню.
settings-back-usual-buttons = Вернуть обычные кнопки
settings-press-button-on-gamepad = Нажми кнопку на геймпаде.
settings-press-key-or-mouse = Нажми клавишу или кнопку мыши.
settings-esc-or-start-leaves = Esc или Start — оставить как есть, Backspace — очистить.
settings-that-key-use-its = У этой клавиши своё назначение.
settings-imported = Карьера загружена.
settings-import-question = Опыт в файле: { $new }. Здесь: { $old }.
settings-career-per-site = У каждого сайта в браузере своя.
settings-import = Загрузить
settings-export = Выгрузить
settings-career = Твоя карьера
settings-button-was-taken-from = Кнопка { $button } больше не отвечает за: { $acts }.
tab-picture = Графика
tab-sound = Звук
tab-voice = Голос
tab-controls = Управление
tab-game = Игра
settings-off = Выкл.
settings-on = Вкл.
settings-window = Экран
settings-windowed = В окне
settings-full-screen = Во весь экран
settings-f11-switches = или нажми F11
settings-quality = Качество
settings-automatic = Авто
settings-quality-now = сейчас: { $quality }
settings-brightness = Яркость
settings-interface-size = Размер интерфейса
settings-menu-grows-until-fills = меню растёт, пока не заполнит окно
settings-camera-shake = Тряска камеры
settings-when-you-strike-or = когда бьёшь ты или тебя
settings-render-scale = Разрешение 3D
settings-lower-is-faster = меньше — быстрее
settings-frame-limit = Предел кадров
settings-menus-draw-fewer = В меню не больше 30 в секунду.
settings-reduced-motion = Меньше движения
settings-no-shake-swing-sway = без тряски, качки, мерцания и вспышек экрана
settings-everything = Все звуки
settings-steps-blows-items = Шаги, удары и вещи
settings-ambience = Окружение
settings-music = Музыка
settings-voices = Голоса
settings-every-sound-that-matters = Все важные звуки видны на экране, так что можно играть и в тишине.
settings-language = Язык
settings-system-language = Как в системе
settings-model-translated = все, кроме английского, переведены нейросетью
settings-for-next-game-that = для следующей игры; в лобби меняется сразу
settings-replays-to-keep = Хранить повторов
settings-none-is-saved = не сохраняются
settings-oldest-make-room = старые уступают место
settings-local-network = Локальная сеть
settings-find-games-on-announce = искать в ней игры и показывать свои
settings-hide-my-address = Скрыть мой адрес
settings-with-invite-stay-on = по приглашению — только через ретранслятор; задержка выше

## Showdown

showdown-showdown = Развязка
showdown-two-left-one-will = Остались две. Одна будет проклята.

## Slots

slots-walk-over-item-take = Пройди по вещи, чтобы взять её
slots-potion-heals-stops-bleeding = Зелье: лечит и останавливает кровь
slots-rock-hurts-stuns-or = Камень: ранит и оглушает или отвлекает
slots-exploding-egg-fire-that = Гремучее яйцо: огонь жжёт и тебя
slots-slime-egg-slows-everyone = Яйцо со слизью: в ней вязнут все
slots-trap-rune-cage-that = Руна-ловушка: клетка, её можно разбить
slots-teleport-rune-takes-you = Руна переноса: где упадёт, там и окажешься

## Stances

stances-her-back = В спину!
stances-in-reach = Достанешь

## Standings

standings-the-podium = Пьедестал
standings-evening-so-far = Ход вечера
standings-next-match = Новый матч
score-points = Очки
score-rounds = Раунды
score-catches = Жертвы
score-pincers = Клещи
score-wards = Обереги
score-backed = Опека
score-wins = Побед
award-catches =
    { $count ->
        [one] Гроза ведьм: { $name }, { $count } жертва
        [few] Гроза ведьм: { $name }, { $count } жертвы
       *[many] Гроза ведьм: { $name }, { $count } жертв
    }
award-pincers =
    { $count ->
        [one] Мстительница: { $name }, клещи { $count } раз
        [few] Мстительница: { $name }, клещи { $count } раза
       *[many] Мстительница: { $name }, клещи { $count } раз
    }
award-tends =
    { $count ->
        [one] Ворожея: { $name }, { $count } оберег
        [few] Ворожея: { $name }, { $count } оберега
       *[many] Ворожея: { $name }, { $count } оберегов
    }
award-rounds =
    { $count ->
        [one] Живучая: { $name }, { $count } раунд
        [few] Живучая: { $name }, { $count } раунда
       *[many] Живучая: { $name }, { $count } раундов
    }
award-backings =
    { $count ->
        [one] Талисман: { $name }, { $count } удачный выбор
        [few] Талисман: { $name }, { $count } удачных выбора
       *[many] Талисман: { $name }, { $count } удачных выборов
    }
award-tricks =
    { $count ->
        [one] Полтергейст: { $name }, { $count } проделка
        [few] Полтергейст: { $name }, { $count } проделки
       *[many] Полтергейст: { $name }, { $count } проделок
    }

## Title

tagline = Одна из вас проклята. Никто не знает, кто.
title-tutorial = Обучение
title-editor = Редактор
title-quit = Выход
title-version-version = Версия { $version }

## Vitals

vitals-you-cannot-strike-again = В этом раунде тебе больше не ударить
vitals-health = Здоровье
vitals-stamina = Силы
vitals-too-tired = Нет сил

## Voices

voices-phrase-about = { $phrase }: { $name }!
voices-phrase = { $phrase }!
voices-server = Сервер: { $words }
voices-quoted = «{ $words }»
voices-someone = Кто-то
chat-line = { $name }: { $words }
voices-ghost = { $name } (призрак): { $words }

## Wardrobe

wardrobe-matches-duels-earn-levels = Матчи и дуэли приносят уровни и монеты. Твой наряд видят все, но на правила он не влияет.
wardrobe-statistics = Статистика
wardrobe-pick-one-try-on = Выбери, что примерить.
wardrobe-worn = На тебе
wardrobe-take-off = Снять
wardrobe-owned = Уже твоё
wardrobe-wear = Надеть
wardrobe-locked = Откроется на уровне { $level }, цена: { $price }
wardrobe-too-dear =
    { $count ->
        [one] Нужна ещё { $count } монета
        [few] Нужно ещё { $count } монеты
       *[many] Нужно ещё { $count } монет
    }
wardrobe-buy-and-wear = Купить и надеть
hours-and-minutes = { $hours } ч { $minutes } мин
wardrobe-matches-won = Побед в матчах
part-of-all = { $part } из { $all }
wardrobe-rounds-survived = Пережито раундов
wardrobe-times-cursed = Проклятий
wardrobe-catches = Жертв
wardrobe-cursed-ones-slain = Сражено Проклятых
wardrobe-time-alive = Время в живых
wardrobe-time-watching-as-ghost = Время в призраках
wardrobe-time-duelling = Время в дуэлях
wardrobe-duels-won = Побед в дуэлях
wardrobe-best-duel-level = Лучший уровень дуэли
wardrobe-best-duel-score = Лучший счёт дуэли
wardrobe-none-yet = пока нет
wardrobe-cosmetics-owned = Вещей в гардеробе

## Watching

watching-back-recap = Назад к итогам
watching-free-camera = Своя камера
watching-follow-the-curse = Следить за Проклятой
watching-timeline = Ход матча
watching-back-ten = −10 с
watching-on-ten = +10 с
watching-now-of-end = { $now } из { $end }

## Welcome

welcome-welcome-witch-one = Добро пожаловать в Witch One
welcome-tutorial-takes-about-four = Обучение займёт минуты четыре. Его можно пройти и позже, из главного меню.
welcome-not-now = Не сейчас
invited-heading = Тебя пригласили
welcome-play-the-tutorial = Пройти обучение
welcome-you-are-ready = Ты готова
welcome-real-match-nobody-told = В настоящем матче не объявляют, кто проклят, и это можешь быть ты. Тогда убей, пока не вышло время: ходи как все и бей в спину.
welcome-be-sure-before-you = Бей только наверняка. Удар по невинной вернётся к тебе.
welcome-title-screen = Главное меню

## Widgets

premise = Каждый раунд одна из ведьм тайно проклята и должна убить, пока не вышло её время. Побеждает последняя выжившая.
default-button = { $label } (Enter)
percent = { $percent }%

## The browser's page. It reads these itself, so each is one line with no arguments

page-loading = Игра загружается…
page-starting = Зажигаем фонари…
page-no-webgl = В этом браузере нет WebGL 2, нужного игре. Включи аппаратное ускорение или попробуй свежий Chrome, Edge или Firefox.
page-cannot-load = Не удалось загрузить игру.
page-stopped = Игра остановилась. Обнови страницу: если матч ещё идёт, твоё место сохранится.
page-reload = Обновить

## Voice

voice-rule-proximity = Рядом
voice-rule-everyone = Все
voice-rule-off = Выкл.
voice-turn-on = Включить микрофон
voice-turn-on-in-settings = Микрофон выключен. Включи его: Настройки › Голос.
voice-you-are-heard = Тебя слышно
voice-off-in-this-game = В этой игре нет голосового чата
voice-needs-https = Слушать можно. Чтобы говорить, браузеру нужна ссылка с HTTPS.
voice-opening = Ждём микрофон…
voice-no-microphone = Нет микрофона. Подключи его или разреши игре доступ.
voice-refused = Браузер запретил микрофон. Разреши его для сайта и обнови страницу.
voice-unplugged = Микрофон отключён. Тебя никто не слышит.
voice-silent = Микрофон молчит. Он выключен или нет доступа?
voice-only-you-hear = Это слышишь только ты
voice-muted-by-host = Хост заглушил тебя
voice-hold-to-talk = Держи { $button }, чтобы говорить
voice-heard-when-you-speak = Слышно, когда говоришь
voice-your-voice = Твой голос
voice-you-hear-others-either-way = Других ты слышишь в любом случае
voice-how-to-talk = Как говорить
voice-push-to-talk = По кнопке
voice-open-microphone = По голосу
voice-microphone = Микрофон
voice-speakers = Динамики
voice-default-device = Как в системе
voice-device-not-found = Не подключено
voice-level = Уровень
voice-hear-yourself = Слушать себя
voice-what-it-gives-away = В матче голос слышен так же далеко, как чат, и сквозь стены тоже. Кто его слышит, примерно знает, где ты, а друзья тебя узнают. Мёртвых слышат только мёртвые.
