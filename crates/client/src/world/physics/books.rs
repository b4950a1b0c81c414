//! Stacks of books, as the player last saw them. One that is seen to topple falls book by book.

use bevy::prelude::*;
use bevy_rapier3d::prelude::*;
use witch_art::{Catalogue, Thing, lift};
use witch_net::client::{Noticed, Perception, Stage};
use witch_sim::{Noise, Notice};

use super::body::thrown;
use crate::{
    view::{Focus, RenderView},
    world::scene::{MapEntity, SceneAssets},
};

/// A witch this near to a stack is taken to have knocked it.
const KNOCK_M: f32 = 1.5;
/// How fast a book sets off, for each metre that it lay above the ground.
const TOPPLE_PER_S: f32 = 2.4;
/// Each also slides this fast, and they fan out so far to each side, in radians. Otherwise they land in a stack again.
const SLIDE_MPS: f32 = 1.6;
const FAN: f32 = 1.3;
/// A sound's place is rounded to centimetres.
const SAME_PLACE_M: f32 = 0.05;

#[derive(Component)]
#[require(MapEntity)]
pub(super) struct BookStack {
    /// Into the map's `book_stacks`.
    index: usize,
    is_toppled: bool,
}

/// A loose book, which lies where it fell until its stack is put up again.
#[derive(Component)]
pub(super) struct Book {
    stack: usize,
}

pub(super) fn spawn_stacks(mut commands: Commands, stage: If<Res<Stage>>, assets: Res<SceneAssets>) {
    for (index, &at) in stage.map.contents().book_stacks.iter().enumerate() {
        let place =
            Transform::from_translation(lift(at, &stage.map)).with_rotation(Quat::from_rotation_y(index as f32));
        commands.spawn((BookStack { index, is_toppled: false }, assets.thing(Thing::Books), place));
    }
}

pub(super) fn topple(
    mut commands: Commands,
    assets: If<Res<SceneAssets>>,
    catalogue: Res<Catalogue>,
    perception: Res<Perception>,
    shown: Res<RenderView>,
    focus: Res<Focus>,
    books: Query<(Entity, &Book)>,
    mut stacks: Query<(&mut BookStack, &Transform, &mut Mesh3d, &mut Visibility)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut noticed: MessageReader<Noticed>,
) {
    let mut crashes = Vec::new();
    for Noticed(notice) in noticed.read() {
        if let Notice::Heard { sound, .. } = notice
            && sound.noise == Noise::Books
        {
            crashes.push(sound.at.metres());
        }
    }
    for (mut stack, place, mut mesh, mut visibility) in &mut stacks {
        let at = place.translation.xz();
        let was_toppled = stack.is_toppled;
        stack.is_toppled = perception.last_seen.is_toppled(stack.index);
        // A stack that is found lying has the toppled model. Falling now would tell that someone was there just now.
        let is_falling = stack.is_toppled
            && !was_toppled
            && focus.visible_ground.contains(at)
            && crashes.iter().any(|crash| crash.distance(at) < SAME_PLACE_M);
        if is_falling {
            let direction = fall_direction(place, &shown);
            for (number, part) in catalogue.parts(Thing::Books).iter().enumerate() {
                let (_, rotation, underside) = part.placement().to_scale_rotation_translation();
                let centre = underside + Vec3::Y * part.size.y / 2.0;
                let spread = Quat::from_rotation_y(FAN * (2.4 * number as f32).sin()) * direction;
                let half = part.size / 2.0;
                let velocity = spread * SLIDE_MPS + (0.5 * spread + Vec3::Y) * TOPPLE_PER_S * underside.y;
                let spin = Vec3::Y.cross(spread) * 2.0 * TOPPLE_PER_S * underside.y;
                commands.spawn((
                    Name::new("book"),
                    Book { stack: stack.index },
                    thrown(Collider::cuboid(half.x, half.y, half.z), velocity, spin, 0.1, f32::INFINITY),
                    assets.on(&meshes.add(Catalogue::loose_part(part))),
                    *place * Transform::from_translation(centre).with_rotation(rotation),
                ));
            }
        }
        let mut own_books = books.iter().filter(|(_, book)| book.stack == stack.index).peekable();
        let has_loose_books = is_falling || stack.is_toppled && own_books.peek().is_some();
        if !stack.is_toppled {
            for (book, _) in own_books {
                commands.entity(book).try_despawn();
            }
        }
        visibility.set_if_neq(if has_loose_books { Visibility::Hidden } else { Visibility::Inherited });
        mesh.set_if_neq(assets.mesh(if stack.is_toppled { Thing::ToppledBooks } else { Thing::Books }));
    }
}

/// Away from a witch who is seen beside it. Otherwise it is the stack's own way, which tells nothing.
fn fall_direction(stack: &Transform, shown: &RenderView) -> Vec3 {
    let mut offsets = shown.witches().map(|witch| stack.translation.xz() - witch.pose.at);
    let away = offsets.find(|offset| offset.length() < KNOCK_M).and_then(Vec2::try_normalize);
    away.map_or(stack.rotation * Vec3::X, |away| Vec3::new(away.x, 0.0, away.y))
}
