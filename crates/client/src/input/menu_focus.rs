//! Steers the menus' focus with a gamepad, and shows where it is.

use bevy::prelude::*;
use bevy_egui::{
    EguiContexts, EguiPrimaryContextPass,
    egui::{self, FocusDirection, Id, Key, Modifiers, Stroke, StrokeKind},
};
use witch_art::theme;

use super::actions::Actions;
use crate::{
    core::{UiSet, settings::Button},
    state::Screen,
};

/// For a direction that is held: the delay before it first repeats, and the time between repeats.
const REPEAT_S: [f32; 2] = [0.45, 0.14];
const TILTED: f32 = 0.6;
/// Widgets that overlap by fewer points than this only touch.
const OVERLAP: f32 = 4.0;
/// Small, so that being off to one side only settles a tie.
const ASIDE_WEIGHT: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MenuFocus>()
        .add_systems(EguiPrimaryContextPass, (steer.in_set(UiSet::Style), track_focus.in_set(UiSet::Review)));
}

/// What the menus were doing in the last frame.
#[derive(Resource, Default)]
pub(crate) struct MenuFocus {
    /// A field or a list is open, and "back" only closes that.
    pub takes_back: bool,
    /// The next button is to be bound to an act, and does nothing else.
    pub is_rebinding: bool,
    /// A field has the keyboard.
    pub is_typing: bool,
}

pub(crate) fn is_steered_by_pad(context: &egui::Context) -> bool {
    context.data(|data| data.get_temp(Id::new("uses pad"))).unwrap_or(false)
}

/// While this widget has the focus, left and right are for it.
pub(crate) fn take_sideways_steps(response: &egui::Response) {
    if response.has_focus() {
        response.ctx.data_mut(|data| data.insert_temp(Id::new("steps sideways"), response.id));
    }
}

fn steer(
    mut contexts: EguiContexts,
    time: Res<Time<Real>>,
    actions: Res<Actions>,
    screen: Screen,
    mut held: Local<(Option<FocusDirection>, f32)>,
) -> Result {
    let context = contexts.ctx_mut()?;
    context.data_mut(|data| data.insert_temp(Id::new("uses pad"), actions.uses_pad));
    if context.current_pass_index() > 0 {
        return Ok(());
    }
    // In the notebook the stick still moves the player's witch.
    let tilt = actions.dpad + if screen.ui_has_keyboard() { actions.left_stick } else { Vec2::ZERO };
    let direction =
        (tilt.length() > TILTED).then_some(match (tilt.x.abs() > tilt.y.abs(), tilt.x > 0.0, tilt.y > 0.0) {
            (true, true, _) => FocusDirection::Right,
            (true, false, _) => FocusDirection::Left,
            (false, _, true) => FocusDirection::Down,
            (false, _, false) => FocusDirection::Up,
        });
    let is_new = direction != held.0;
    let is_due = is_new || held.1 <= 0.0;
    *held = (direction, if is_due { REPEAT_S[usize::from(!is_new)] } else { held.1 - time.delta_secs() });
    if !screen.has_widgets() {
        return Ok(());
    }

    let focused = context.memory(|memory| memory.focused());
    let is_pressed = |button| actions.buttons.contains(&Button::Pad(button));
    let press = |key| {
        let event =
            egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Modifiers::NONE };
        context.input_mut(|input| input.events.push(event));
    };
    let step = |direction| context.memory_mut(|memory| memory.move_focus(direction));
    let steps_sideways = focused.is_some() && focused == context.data(|data| data.get_temp(Id::new("steps sideways")));
    let typed_arrow = screen.ui_has_keyboard()
        && context.input(|input| input.key_pressed(Key::ArrowDown) || input.key_pressed(Key::ArrowUp));
    match direction.filter(|_| is_due) {
        None if focused.is_none() && typed_arrow => step(FocusDirection::Next),
        None if is_pressed(GamepadButton::RightTrigger) => step(FocusDirection::Next),
        None if is_pressed(GamepadButton::LeftTrigger) => step(FocusDirection::Previous),
        None => {}
        Some(_) if focused.is_none() => step(FocusDirection::Next),
        Some(FocusDirection::Left) if steps_sideways => press(Key::ArrowLeft),
        Some(FocusDirection::Right) if steps_sideways => press(Key::ArrowRight),
        Some(direction) => match focused.and_then(|id| next_in_line(context, id, direction)) {
            Some(neighbour) => context.memory_mut(|memory| memory.request_focus(neighbour)),
            None => step(direction),
        },
    }
    if is_pressed(GamepadButton::South) {
        press(Key::Space);
    }
    if is_pressed(GamepadButton::East) {
        press(Key::Escape);
    }
    Ok(())
}

/// The next widget in the same row or column. egui would go to a nearer one aslant.
fn next_in_line(context: &egui::Context, focused: Id, direction: FocusDirection) -> Option<Id> {
    let (along, sign) = match direction {
        FocusDirection::Left => (0, -1.0),
        FocusDirection::Right => (0, 1.0),
        FocusDirection::Up => (1, -1.0),
        _ => (1, 1.0),
    };
    context.viewport(|viewport| {
        let widgets = &viewport.prev_pass.widgets;
        let from = widgets.get(focused)?;
        let distances = widgets.get_layer(from.layer_id).filter_map(|widget| {
            let offset = widget.rect.center() - from.rect.center();
            let touching = (widget.rect.size() + from.rect.size()) / 2.0;
            let (gap, aside) = (sign * offset[along] - touching[along], offset[1 - along].abs());
            let is_in_line = gap > -OVERLAP && aside < touching[1 - along] - OVERLAP;
            (is_in_line && widget.enabled && widget.sense.is_focusable())
                .then_some((gap + ASIDE_WEIGHT * aside, widget.id))
        });
        distances.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, id)| id)
    })
}

fn track_focus(mut contexts: EguiContexts, actions: Res<Actions>, mut menu_focus: ResMut<MenuFocus>) -> Result {
    let context = contexts.ctx_mut()?;
    menu_focus.takes_back = context.text_edit_focused() && !actions.uses_pad || egui::Popup::is_any_open(context);
    menu_focus.is_typing = context.text_edit_focused();
    // A field shows its own caret.
    let focused =
        context.memory(|memory| memory.focused()).filter(|_| actions.uses_pad || !context.text_edit_focused());
    if let Some(focused) = focused.and_then(|id| context.read_response(id)) {
        let rect = focused.interact_rect.expand(2.0);
        let ring = Stroke::new(2.0, theme::WHITE);
        context.layer_painter(focused.layer_id).rect_stroke(rect, 9, ring, StrokeKind::Outside);
    }
    Ok(())
}
