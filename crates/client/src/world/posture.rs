//! How a witch holds herself for each gait and action.

use std::f32::consts::PI;

use bevy::prelude::*;
use witch_art::Limb;
use witch_sim::{Action, Gait, Sighting, seconds};

/// A blow's staff comes down in the last this long of its wind-up.
const DOWNSWING_S: f32 = 0.12;
const CROUCHED_HEIGHT: f32 = 0.68;

/// Angles are radians. A limb that stands leans forwards by them, and one that hangs swings forwards.
#[derive(Clone, Copy)]
pub(crate) struct Posture {
    bounce_m: f32,
    height: f32,
    lean: f32,
    sway: f32,
    /// To her left.
    twist: f32,
    nod: f32,
    hat: f32,
    cape: f32,
    /// The left foot's. The right does the opposite.
    step: f32,
    free_arm: f32,
    staff_arm: f32,
    /// From upright, whatever her arm does.
    staff: f32,
}

impl Posture {
    pub fn of(witch: &Sighting, time_s: f32) -> Self {
        // Each witch is out of step with the others.
        let posture = Self::doing(witch.gait, witch.action, time_s + 0.37 * f32::from(witch.seat.0));
        Self { height: if witch.crouching { CROUCHED_HEIGHT } else { posture.height }, ..posture }
    }

    pub fn doing(gait: Gait, action: Action, time_s: f32) -> Self {
        let moving = Self::moving(gait, time_s);
        match action {
            Action::Idle => moving,
            Action::Striking(left) if seconds(left) > DOWNSWING_S => {
                Self { lean: -0.2, twist: -0.6, staff_arm: 2.0, staff: -0.9, free_arm: 0.9, ..moving }
            }
            Action::Striking(_) => {
                Self { lean: 0.45, twist: 0.5, staff_arm: 0.9, staff: 1.1, free_arm: -0.9, cape: -0.8, ..moving }
            }
            Action::Drinking(_) => Self { lean: -0.15, nod: -0.5, hat: -0.15, free_arm: 1.9, ..moving },
            Action::Throwing(left) => Self {
                lean: 0.35,
                twist: -0.6,
                free_arm: 1.0 + (seconds(left) * 6.0).min(1.6),
                staff_arm: -0.6,
                ..moving
            },
            Action::Tending => {
                let sway = (time_s * 3.0).sin();
                Self {
                    lean: -0.1,
                    nod: -0.3,
                    free_arm: 2.1 + 0.15 * sway,
                    staff_arm: 1.7 - 0.15 * sway,
                    staff: 0.2,
                    cape: -0.3,
                    ..moving
                }
            }
            Action::Gripping(_) => {
                Self { height: 0.8, lean: 0.6, nod: 0.2, hat: 0.3, free_arm: 2.0, staff_arm: 2.0, staff: 1.3, ..moving }
            }
            Action::Held(_) => {
                let tug = (time_s * 22.0).sin();
                Self {
                    lean: -0.45,
                    twist: 0.3 * tug,
                    hat: -0.2,
                    free_arm: 1.0,
                    staff_arm: 2.4 + 0.3 * tug,
                    staff: -0.5,
                    ..moving
                }
            }
            Action::Stunned(_) => {
                let (sway, lean) = (time_s * 8.0).sin_cos();
                Self {
                    lean: 0.2 * lean,
                    sway: 0.2 * sway,
                    nod: 0.35,
                    hat: 0.3 * sway,
                    free_arm: -0.4,
                    staff_arm: -0.4,
                    staff: 0.9,
                    ..moving
                }
            }
        }
    }

    pub fn cheering(time_s: f32) -> Self {
        let (wave, hop) = ((time_s * 9.0).sin(), (time_s * 4.5).sin().abs());
        Self {
            bounce_m: 0.4 * hop,
            lean: -0.2,
            nod: -0.4,
            hat: -0.15 + 0.1 * wave,
            cape: -0.6 * hop,
            free_arm: 2.7 + 0.25 * wave,
            staff_arm: 2.6 - 0.25 * wave,
            staff: 0.15 * wave,
            ..Self::moving(Gait::Still, time_s)
        }
    }

    /// For a body that is laid on its back.
    pub fn limp() -> Self {
        Self {
            free_arm: 2.9,
            staff_arm: 0.0,
            staff: 0.0,
            nod: -0.1,
            twist: 0.3,
            step: 0.3,
            ..Self::moving(Gait::Still, 0.0)
        }
    }

    /// The same posture, with her weapon held out in front of her.
    pub fn on_guard(self) -> Self {
        Self { staff_arm: 0.8, staff: 0.55, twist: 0.25, free_arm: -0.3, ..self }
    }

    fn moving(gait: Gait, time_s: f32) -> Self {
        let (steps_per_s, lean, bounce_m, swing) = match gait {
            Gait::Still => (0.6, 0.0, 0.015, 0.0),
            Gait::Sneak => (2.2, 0.3, 0.03, 0.5),
            Gait::Walk => (3.6, 0.08, 0.08, 0.6),
            Gait::Run => (5.4, 0.34, 0.15, 1.0),
            Gait::Thrown => (0.0, -0.5, 0.0, 0.0),
        };
        let cycle = time_s * steps_per_s * PI;
        // The hat and the cape follow her a little late.
        let stride = cycle.sin();
        let late = (2.0 * cycle - 1.0).sin();
        let flung = if gait == Gait::Thrown { 1.6 } else { 0.0 };
        Self {
            bounce_m: stride.abs() * bounce_m,
            height: 1.0,
            lean,
            sway: stride * bounce_m * 0.6,
            twist: -0.15 * stride * swing,
            nod: -0.7 * lean + 0.03 * late,
            hat: late * (0.02 + bounce_m * 0.6),
            cape: -swing * swing * (0.55 + 0.15 * late) - 0.03 * late,
            step: stride * swing,
            free_arm: flung - stride * swing * 0.9,
            staff_arm: flung + stride * swing * 0.4,
            staff: 0.1 + 0.15 * stride * swing,
        }
    }

    /// How a limb is moved from where it rests.
    pub fn of_limb(&self, limb: Limb) -> Transform {
        let swings = Quat::from_rotation_z;
        let leans = |angle: f32| Quat::from_rotation_z(-angle);
        Transform::from_rotation(match limb {
            Limb::Body => {
                let rotation = leans(self.lean) * Quat::from_rotation_x(self.sway) * Quat::from_rotation_y(self.twist);
                return Transform {
                    translation: Vec3::Y * self.bounce_m,
                    rotation,
                    scale: Vec3::new(1.0, self.height, 1.0),
                };
            }
            Limb::LeftFoot => swings(self.step),
            Limb::RightFoot => swings(-self.step),
            Limb::Cape => swings(self.cape),
            Limb::Head => leans(self.nod) * Quat::from_rotation_y(-self.twist),
            Limb::Hat => leans(self.hat),
            Limb::FreeArm => swings(self.free_arm),
            Limb::StaffArm => swings(self.staff_arm),
            Limb::Staff => leans(self.staff + self.staff_arm),
        })
    }
}
