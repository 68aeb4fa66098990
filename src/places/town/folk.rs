//! The townsfolk as they are seen: puppets of a few rigid parts, moved by their habits and their talk.

use bevy::{
    mesh::{
        VertexAttributeValues,
        skinning::{SkinnedMesh, SkinnedMeshInverseBindposes},
    },
    prelude::*,
};

use super::{
    Build, Play, Talk, TownLevel, gesture::Gesture, island::Talkative, level::Habit, on_arrival,
    races::Rival,
};
use crate::{
    base::{DT, Model, Pause, Place, angle_about},
    cat::Cat,
    look::{Draw, Lighting, Pose, RoundShadow},
    places::shows,
    roam::Props,
};

/// The nodes that move, each with its parent. Any other goes with the body.
const JOINTS: [(&str, Option<usize>); 6] = [
    ("body", None),
    ("head", Some(0)),
    ("eyes", Some(1)),
    ("arm.L", Some(0)),
    ("arm.R", Some(0)),
    ("tail", Some(0)),
];
/// Metres from the cat within which somebody is drawn, looks up from their work, and turns round.
const SIGHT: f32 = 48.0;
const NOTICE: f32 = 6.5;
const GREET: f32 = 3.4;

pub(super) fn plugin(app: &mut App) {
    on_arrival(app, Build::Scenery, spawn_puppets);
    let alive = in_state(Pause::Off).and_then(shows(Place::Town));
    app.add_systems(FixedUpdate, turn_to_cat.in_set(Play::Judge))
        .add_systems(Update, perform.in_set(Draw::Animate).run_if(alive));
}

#[derive(Component)]
struct Puppet {
    joints: [Entity; JOINTS.len()],
    gesture: Gesture,
}

fn spawn_puppets(
    (level, talkers): (Res<TownLevel>, Query<(Entity, &Talkative)>),
    mut bind_poses: ResMut<Assets<SkinnedMeshInverseBindposes>>,
    mut props: Props,
    mut commands: Commands,
) {
    for (entity, &Talkative(index)) in talkers {
        let Some(person) = level.talkers[index].person() else {
            continue;
        };
        let pivots = JOINTS.map(|(name, _)| {
            person.model.parts_named(name).next().map_or(Vec3::ZERO, |part| part.pivot)
        });
        let joints = JOINTS.map(|_| commands.spawn_empty().id());
        for (joint, (_, parent)) in JOINTS.into_iter().enumerate() {
            let offset = pivots[joint] - parent.map_or(Vec3::ZERO, |it| pivots[it]);
            let parent = ChildOf(parent.map_or(entity, |it| joints[it]));
            commands.entity(joints[joint]).insert((parent, Transform::from_translation(offset)));
        }
        let unbinding = Vec::from(pivots.map(|pivot| Mat4::from_translation(-pivot)));
        let skin =
            SkinnedMesh { inverse_bindposes: bind_poses.add(unbinding), joints: joints.into() };
        let shadow = RoundShadow { centre: Vec3::ZERO, radius: 0.3 + person.height * 0.3 };
        let puppet = Puppet { joints, gesture: default() };
        commands
            .entity(entity)
            .insert((puppet, skin, props.made(skinned(&person.model))))
            .with_child(shadow);
    }
}

fn skinned(model: &Model) -> Mesh {
    let each = model.parts.iter().flat_map(|part| {
        let joint = JOINTS.iter().position(|(name, _)| part.name.starts_with(name)).unwrap_or(0);
        std::iter::repeat_n([joint as u16, 0, 0, 0], part.positions.len())
    });
    let joints: Vec<_> = each.collect();
    (model.merged().mesh())
        .with_inserted_attribute(Mesh::ATTRIBUTE_JOINT_WEIGHT, vec![Vec4::X; joints.len()])
        .with_inserted_attribute(
            Mesh::ATTRIBUTE_JOINT_INDEX,
            VertexAttributeValues::Uint16x4(joints),
        )
}

fn turn_to_cat(
    cat: Single<&Transform, With<Cat>>,
    level: Res<TownLevel>,
    people: Query<(&Talkative, &mut Pose, Option<&Rival>), With<Puppet>>,
) {
    for (&Talkative(index), mut pose, rival) in people {
        let (home, offset) = (level.talkers[index].home, cat.translation - pose.now.translation);
        let wanted = match rival {
            Some(rival) if rival.share < 1.0 => continue,
            None if offset.length() > GREET => home,
            _ => home.looking_to(-offset.with_y(0.0), Vec3::Y),
        };
        pose.now.rotation.smooth_nudge(&wanted.rotation, 4.0, DT);
    }
}

fn perform(
    (time, level, lighting): (Res<Time>, Res<TownLevel>, Res<Lighting>),
    talk: Option<Res<Talk>>,
    people: Query<(&Talkative, &mut Puppet, &mut Transform, &mut Visibility, Option<&Rival>)>,
    mut joints: Query<&mut Transform, Without<Puppet>>,
) -> Result {
    for (&Talkative(index), mut puppet, mut placed, mut visibility, rival) in people {
        let offset = lighting.subject - placed.translation;
        let size = ((SIGHT - offset.length()) / 6.0).min(1.0);
        visibility.set_if_neq(if size > 0.0 { Visibility::Inherited } else { Visibility::Hidden });
        let Some(person) = level.talkers[index].person().filter(|_| size > 0.0) else {
            continue;
        };
        placed.scale = Vec3::splat(size);
        let beat = time.elapsed_secs_wrapped() + index as f32 * 1.7;
        let speaking = talk.as_ref().is_some_and(|talk| talk.is_voiced_by(&person.name));
        let mut wanted = match rival {
            Some(rival) if rival.share > 0.0 && rival.share < 1.0 => Gesture::running(beat),
            _ if speaking => Gesture::speaking(beat),
            _ if offset.length() < GREET => Gesture::listening(beat),
            _ if offset.length() < NOTICE => Gesture::of(Habit::Wave, beat),
            _ => Gesture::of(person.habit, beat),
        };
        if offset.length() < NOTICE {
            wanted.head.y += angle_about(Vec3::Y, *placed.back(), offset).clamp(-0.9, 0.9);
        }
        puppet.gesture.ease_to(wanted, time.delta_secs());

        let Gesture { hop, body, head, left, right, eyes } = puppet.gesture;
        let tail = Vec3::Y * (beat * 3.0).sin() * 0.35;
        for (joint, turn) in
            puppet.joints.into_iter().zip([body, head, Vec3::ZERO, left, right, tail])
        {
            joints.get_mut(joint)?.rotation =
                Quat::from_euler(EulerRot::YXZ, turn.y, turn.x, turn.z);
        }
        let breath = 1.0 + 0.018 * (beat * 2.2).sin();
        let mut trunk = joints.get_mut(puppet.joints[0])?;
        (trunk.translation.y, trunk.scale) = (hop, vec3(1.0 / breath, breath, 1.0 / breath));
        let blink = ((beat % 3.7) / 0.08 - 1.0).abs();
        joints.get_mut(puppet.joints[2])?.scale.y = eyes.min(blink).max(0.12);
    }
    Ok(())
}
