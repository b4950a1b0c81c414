//! A page as one HTML file, with no script and no link out. `maud` escapes every text.

use base64::{Engine, prelude::BASE64_STANDARD};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::{Chart, Page, Plot, Table, Tone, chart};

impl Page {
    pub fn to_html(&self) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    h1 { (self.title) }
                    p { (self.intro) }
                    nav {
                        @for (index, section) in self.sections.iter().enumerate() {
                            a href={ "#section-" (index) } { (section.title) }
                        }
                    }
                    @for (index, section) in self.sections.iter().enumerate() {
                        h2 id={ "section-" (index) } { (section.title) }
                        p { (section.note) }
                        .figures {
                            @if !section.table.rows.is_empty() { (table(&section.table)) }
                            @for chart in &section.charts { (figure(chart)) }
                        }
                    }
                }
            }
        };
        page.into_string()
    }
}

fn table(table: &Table) -> Markup {
    let class = |tone| match tone {
        Tone::Plain => None,
        Tone::Good => Some("good"),
        Tone::Bad => Some("bad"),
        Tone::Notable => Some("notable"),
    };
    html! {
        .table { table {
            tr { @for text in &table.head { th { (text) } } }
            @for row in &table.rows {
                tr { @for cell in row { td class=[class(cell.tone)] { (cell.text) } } }
            }
        } }
    }
}

fn figure(chart: &Chart) -> Markup {
    html! {
        figure {
            figcaption { (chart.title) }
            @match &chart.body {
                Plot::Bars { unit, labels, series, band } => (chart::bars(*unit, labels, series, band.as_ref())),
                Plot::Lines { unit, across, series } => (chart::lines(*unit, across, series)),
                Plot::Png(png) => img alt=(chart.title) src={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) };,
            }
        }
    }
}
