//! A modified client must learn nothing that an honest one does not show.

mod audit;
mod reminders;
mod twins;
mod voice;

/// One of everything that a player might learn something from, within 10 m of the middle.
const YARD: &str = r#"
    Patch(surface: Mud, zone: Circle(at: (0, 0), radius: 7)),
    Building(wall: "wall", at: (8, -6), size: (6, 5), doors: [South, West]),
    Wall(prop: "wall", along: [(-6, 3), (-6, 9), (0, 9)]),
    Prop(name: "lamp", at: (-4, -5)),
    HidingSpot(at: (4, 4), radius: 1.5), HidingSpot(at: (-8, 0)),
    Books(at: (7, 2)), Books(at: (9, -6)),
    Potion(at: (8, -7)), Potion(at: (-8, 6)), Potion(at: (20, 20)),
    Generator(at: (0, -6), loot: [(Rock, 1), (SlimeEgg, 1), (TeleportRune, 1)])
"#;
