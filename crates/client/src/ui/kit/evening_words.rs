//! The evening in one line, for the recap and the standings.

use witch_protocol::evening::Standings;
use witch_text::t;

pub(crate) fn summary(standings: &Standings) -> Option<String> {
    let leader = standings.rows.first()?;
    let (name, points) = (leader.persona.name.as_str(), leader.points);
    let leaders = standings.rows.iter().filter(|row| standings.place(row) == 1).count();
    let lead = match (leaders, leader.is_you, standings.is_final()) {
        (1, true, true) => t!("evening-you-win", points),
        (1, true, false) => t!("evening-you-lead", points),
        (1, false, true) => t!("evening-she-wins", name, points),
        (1, false, false) => t!("evening-she-leads", name, points),
        _ => t!("evening-shared-lead", leaders, points),
    };
    let played = t!("evening-played", played = standings.matches_played, matches = standings.matches);
    let own = standings.rows.iter().find(|row| row.is_you && standings.place(row) > 1);
    let own = own.map(|row| t!("evening-own-points", points = row.points));
    Some(Vec::from_iter([played, lead].into_iter().chain(own)).join(" "))
}
