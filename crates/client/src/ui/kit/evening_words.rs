//! The evening in one line, for the recap and the standings.

use witch_protocol::evening::Standings;

pub(crate) fn summary(standings: &Standings) -> Option<String> {
    let leader = standings.rows.first()?;
    let (you_do, she_does) =
        if standings.is_final() { ("take the evening", "takes the evening") } else { ("lead", "leads") };
    let leaders = standings.rows.iter().filter(|row| standings.place(row) == 1).count();
    let who = match leaders {
        1 if leader.is_you => format!("You {you_do}"),
        1 => format!("{} {she_does}", leader.persona.name),
        _ => format!("{leaders} share the lead"),
    };
    let own = standings.rows.iter().find(|row| row.is_you && standings.place(row) > 1);
    let own = own.map(|row| format!(" You have {}.", row.points)).unwrap_or_default();
    Some(format!(
        "After {} of {} matches: {who} with {} points.{own}",
        standings.matches_played, standings.matches, leader.points
    ))
}
