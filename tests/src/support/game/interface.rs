//! What egui showed in the last frame: the widgets that it would tell a screen reader of, and the words that it drew.

use std::fmt;

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiFullOutput, EguiPostUpdateSet,
    egui::accesskit::{Action, Node, Role},
};
use witch_client::drawn_words;

pub(super) fn plugin(app: &mut App) {
    let capture = capture.after(EguiPostUpdateSet::EndPass).before(EguiPostUpdateSet::ProcessOutput);
    app.init_resource::<Interface>().add_systems(PostUpdate, capture);
}

/// Places are in the window's pixels.
#[derive(Resource, Default)]
pub struct Interface {
    widgets: Vec<Named>,
    words: Vec<Named>,
}

struct Named {
    name: String,
    place: Rect,
}

impl Interface {
    pub fn shows(&self, words: &str) -> bool {
        self.words.iter().any(|drawn| drawn.name.contains(words))
    }

    /// The first word that was drawn with this beginning.
    pub fn word_starting(&self, beginning: &str) -> Option<String> {
        let mut words = self.words.iter().flat_map(|drawn| drawn.name.split_whitespace());
        words.find(|word| word.starts_with(beginning)).map(str::to_owned)
    }

    /// The middle of the first widget of that name that can be clicked. A key's hint, as in "Join (Enter)", is not
    /// part of a name, and any text field is called "field".
    pub fn widget(&self, name: &str) -> Option<Vec2> {
        self.named(name).next()
    }

    /// The widget of that name that is nearest to some words, preferring their own row.
    pub fn widget_beside(&self, name: &str, words: &str) -> Option<Vec2> {
        let anchor = self.words.iter().find(|drawn| drawn.name == words)?.place.center();
        let distance = |place: &Vec2| ((*place - anchor) * Vec2::new(1.0, 50.0)).length();
        self.named(name).min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    fn named(&self, name: &str) -> impl Iterator<Item = Vec2> {
        let has_name = move |widget: &&Named| widget.name == name || widget.name.starts_with(&format!("{name} ("));
        self.widgets.iter().filter(has_name).map(|widget| widget.place.center())
    }
}

impl fmt::Display for Interface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [widgets, words] = [&self.widgets, &self.words].map(|all| Vec::from_iter(all.iter().map(|one| &one.name)));
        write!(f, "widgets: {widgets:?}\nwords: {words:?}")
    }
}

fn capture(mut interface: ResMut<Interface>, context: Single<(&mut EguiContext, &EguiFullOutput)>) {
    let (mut context, output) = context.into_inner();
    context.get_mut().enable_accesskit();
    let Some(output) = &output.0 else { return };
    let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
    interface.widgets = nodes.filter_map(|(_, node)| widget(node, output.pixels_per_point)).collect();
    // egui lists them in no order.
    interface.widgets.sort_by_key(|widget| (widget.place.min.y as i32, widget.place.min.x as i32));
    interface.words = drawn_words(output).into_iter().map(|(name, place)| Named { name, place }).collect();
}

fn widget(node: &Node, scale: f32) -> Option<Named> {
    let name = match node.role() {
        Role::TextInput | Role::PasswordInput => "field",
        Role::ComboBox => node.value()?,
        Role::Slider => node.label().filter(|label| !label.is_empty()).unwrap_or("slider"),
        _ => node.label().filter(|_| node.supports_action(Action::Click))?,
    };
    let bounds = node.bounds().filter(|_| !node.is_disabled())?;
    let [left, top, right, bottom] = [bounds.x0, bounds.y0, bounds.x1, bounds.y1].map(|points| points as f32 * scale);
    Some(Named { name: name.trim().to_owned(), place: Rect::new(left, top, right, bottom) })
}
