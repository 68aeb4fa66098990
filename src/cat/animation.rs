//! Blends the model's clips to suit the cat's state, and keeps its stride in step with the ground.

use bevy::prelude::*;
use bevy_rapier3d::prelude::Velocity;

use super::{
    Cat, CatState, Cheering, Figure,
    figure::{CatModel, SIZE},
};
use crate::{
    base::{Pause, Place},
    look::Draw,
    physics::Footing,
    progress::Progress,
};

/// Metres a second between which a stroll becomes a walk, and a walk a run.
const STROLL_UP_TO: (f32, f32) = (0.9, 1.6);
const WALK_UP_TO: (f32, f32) = (2.6, 3.9);
/// Metres a second, up or down.
const TUCK_UNDER: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Footfall>()
        .add_systems(OnExit(Place::Loading), build_graph)
        .add_systems(Update, (start_clips, blend_clips).chain().in_set(Draw::Animate));
}

#[derive(Message)]
pub(super) struct Footfall {
    pub running: bool,
}

/// Each clip's name and, if it is played by distance, the metres that the model covers in it.
const CLIPS: [(&str, Option<f32>); 19] = [
    ("idle", None),
    ("sit", None),
    ("listen", None),
    ("cheer", None),
    ("jump", None),
    ("flip", None),
    ("fall", None),
    ("slide", None),
    ("vault", None),
    ("jet", None),
    ("ball", None),
    ("stroll", Some(0.4)),
    ("walk", Some(0.6)),
    ("run", Some(1.5)),
    ("carry", Some(1.0)),
    ("climb", Some(0.8)),
    ("ride", Some(2.513)),
    ("ride_left", Some(2.513)),
    ("ride_right", Some(2.513)),
];

/// Clips with their shares, and how quickly they are blended to, a second.
type Mix = ([(&'static str, f32); 3], f32);

#[derive(Resource)]
struct Clips {
    graph: Handle<AnimationGraph>,
    nodes: Vec<AnimationNodeIndex>,
}

/// How far through its cycle the gait is.
#[derive(Component, Default)]
struct Stride(f32);

fn build_graph(
    model: Res<CatModel>,
    models: Res<Assets<Gltf>>,
    mut graphs: ResMut<Assets<AnimationGraph>>,
    mut commands: Commands,
) -> Result {
    let named = &models.get(&model.0).ok_or("the cat is not loaded")?.named_animations;
    let clips = CLIPS
        .iter()
        .map(|&(name, _)| named.get(name).cloned().ok_or(format!("the cat has no `{name}` clip")));
    let (graph, nodes) = AnimationGraph::from_clips(clips.collect::<Result<Vec<_>, _>>()?);
    let graph = graphs.add(graph);
    commands.insert_resource(Clips { graph, nodes });
    Ok(())
}

fn start_clips(
    _: Single<&Figure>,
    player: Single<(Entity, &mut AnimationPlayer), Without<Stride>>,

    clips: Res<Clips>,
    mut commands: Commands,
) {
    let (rig, mut player) = player.into_inner();
    for (&node, (name, _)) in clips.nodes.iter().zip(CLIPS) {
        player.play(node).repeat().set_weight(f32::from(name == "idle"));
    }
    let graph = AnimationGraphHandle(clips.graph.clone());
    commands.entity(rig).insert((graph, Stride::default()));
}

fn choose_mix(cat: &Cat, speed: f32, rise: f32, cheering: bool, carrying: bool) -> Mix {
    let only = |clip| [(clip, 1.0), ("", 0.0), ("", 0.0)];
    let past = |(from, to)| f32::inverse_lerp(from, to, speed).clamp(0.0, 1.0);
    // It tucks at the top of a jump.
    let tucking =
        |clip| [(clip, 1.0), ("ball", (1.0 - rise.abs() / TUCK_UNDER).max(0.0) * 0.9), ("", 0.0)];
    match cat.state() {
        _ if cat.posture() == CatState::Bike => {
            let bars = cat.steering;
            (
                [
                    ("ride", 1.0 - bars.abs()),
                    ("ride_left", bars.max(0.0)),
                    ("ride_right", (-bars).max(0.0)),
                ],
                20.0,
            )
        }
        CatState::Idle | CatState::Sit if cheering => (only("cheer"), 10.0),
        CatState::Idle | CatState::Bike => (only("idle"), 14.0),
        CatState::Sit => (only("sit"), 5.0),
        CatState::Talk => (only("listen"), 7.0),
        CatState::Walk if carrying => (only("carry"), 20.0),
        CatState::Walk => {
            let (walk, run) = (past(STROLL_UP_TO), past(WALK_UP_TO));
            ([("stroll", 1.0 - walk), ("walk", walk - run), ("run", run)], 20.0)
        }
        CatState::Jump | CatState::Fly => (tucking("jump"), 30.0),
        CatState::Fall if rise > TUCK_UNDER => (tucking("jump"), 30.0),
        CatState::Fall => (tucking("fall"), 12.0),
        CatState::Flip => (only("flip"), 30.0),
        CatState::Slide => (only("slide"), 12.0),
        CatState::Roll => (only("ball"), 20.0),
        CatState::Climb => (only("climb"), 18.0),
        CatState::Vault => (only("vault"), 24.0),
        CatState::Jet => (only("jet"), 12.0),
    }
}

fn blend_clips(
    (time, pause): (Res<Time>, Res<State<Pause>>),
    body: Single<(&Cat, &Velocity, &Footing, Has<Cheering>)>,
    rig: Single<(&mut AnimationPlayer, &mut Stride)>,
    (clips, progress): (Res<Clips>, Res<Progress>),
    mut footfalls: MessageWriter<Footfall>,
) {
    let (cat, velocity, footing, cheering) = *body;
    let (mut player, mut stride) = rig.into_inner();
    let pace = f32::from(*pause == Pause::Off);
    let seconds = time.delta_secs() * pace;

    let speed = match cat.state() {
        CatState::Climb => velocity.linear.length(),
        _ => footing.travel(velocity).length(),
    };
    let rise = velocity.linear.dot(footing.up);
    let (mix, rate) = choose_mix(cat, speed, rise, cheering, progress.is_carrying());
    let share = |name| mix.iter().find(|it| it.0 == name).map_or(0.0, |it| it.1);
    let cycle: f32 = CLIPS.iter().filter_map(|&(name, metres)| Some(metres? * share(name))).sum();
    if cycle > 0.0 {
        let before = stride.0;
        stride.0 += speed * seconds / (cycle * SIZE);
        if (stride.0 * 2.0).floor() > (before * 2.0).floor() && cat.state() != CatState::Bike {
            footfalls.write(Footfall { running: speed > WALK_UP_TO.1 });
        }
        stride.0 = stride.0.fract();
    }

    for (&node, (name, metres)) in clips.nodes.iter().zip(CLIPS) {
        let playing = player.play(node).set_speed(pace);
        if metres.is_some() {
            playing.pause().seek_to(stride.0);
        }
        let (target, mut weight) = (share(name), playing.weight());
        weight.smooth_nudge(&target, rate, seconds);
        // Bevy skips a clip only at exactly no weight.
        playing.set_weight(if target == 0.0 && weight < 0.002 { 0.0 } else { weight });
    }
}
