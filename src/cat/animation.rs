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
};

/// Metres of ground for one cycle of each gait, as `art/models/` animates them. Both last 1 s.
const WALK_STRIDE: f32 = 0.6 * SIZE;
const RUN_STRIDE: f32 = 1.5 * SIZE;
/// Metres a second between which the walk becomes a run.
const WALK_UP_TO: f32 = 1.9;
const RUN_FROM: f32 = 3.2;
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Clip {
    Idle,
    Sit,
    Walk,
    Run,
    Jump,
    Fall,
    Ball,
    Cheer,
}

impl Clip {
    const ALL: [Self; 8] = {
        use Clip::*;
        [Idle, Sit, Walk, Run, Jump, Fall, Ball, Cheer]
    };
}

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
    let clips = Clip::ALL.iter().map(|clip| {
        let name = format!("{clip:?}").to_lowercase();
        named.get(name.as_str()).cloned().ok_or(format!("the cat has no `{name}` clip"))
    });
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
    for (&node, clip) in clips.nodes.iter().zip(Clip::ALL) {
        player.play(node).repeat().set_weight(f32::from(clip == Clip::Idle));
    }
    let graph = AnimationGraphHandle(clips.graph.clone());
    commands.entity(rig).insert((graph, Stride::default()));
}

fn blend_clips(
    time: Res<Time>,
    pause: Res<State<Pause>>,
    body: Single<(&Cat, &Velocity, &Footing, Has<Cheering>)>,
    rig: Single<(&mut AnimationPlayer, &mut Stride)>,
    clips: Res<Clips>,
    mut footfalls: MessageWriter<Footfall>,
) {
    let (cat, velocity, footing, cheering) = *body;
    let (mut player, mut stride) = rig.into_inner();
    let pace = f32::from(*pause == Pause::Off);
    let seconds = time.delta_secs() * pace;

    let speed = footing.travel(velocity).length();
    let run = f32::inverse_lerp(WALK_UP_TO, RUN_FROM, speed).clamp(0.0, 1.0);
    if cat.state() == CatState::Walk {
        let before = stride.0;
        stride.0 += speed * seconds / WALK_STRIDE.lerp(RUN_STRIDE, run);
        if (stride.0 * 2.0).floor() > (before * 2.0).floor() {
            footfalls.write(Footfall { running: run > 0.5 });
        }
        stride.0 = stride.0.fract();
    }

    let (wanted, rate) = match cat.state() {
        CatState::Idle | CatState::Sit if cheering => (Clip::Cheer, 10.0),
        CatState::Idle => (Clip::Idle, 14.0),
        CatState::Sit => (Clip::Sit, 5.0),
        CatState::Walk => (Clip::Walk, 20.0),
        CatState::Jump | CatState::Fly => (Clip::Jump, 30.0),
        CatState::Fall if velocity.linear.dot(footing.up) > TUCK_UNDER => (Clip::Jump, 30.0),
        CatState::Fall => (Clip::Fall, 12.0),
        CatState::Roll => (Clip::Ball, 20.0),
    };
    let tuck = (1.0 - velocity.linear.dot(footing.up).abs() / TUCK_UNDER).max(0.0) * 0.9;
    for (&node, clip) in clips.nodes.iter().zip(Clip::ALL) {
        let playing = player.play(node).set_speed(pace);
        if matches!(clip, Clip::Walk | Clip::Run) {
            playing.pause().seek_to(stride.0);
        }
        let target = match (wanted, clip) {
            (Clip::Walk, Clip::Walk) => 1.0 - run,
            (Clip::Walk, Clip::Run) => run,
            // It tucks at the top of a jump.
            (Clip::Jump | Clip::Fall, Clip::Ball) => tuck,
            _ => f32::from(wanted == clip),
        };
        let mut weight = playing.weight();
        weight.smooth_nudge(&target, rate, seconds);
        // Bevy skips a clip only at exactly no weight.
        playing.set_weight(if target == 0.0 && weight < 0.002 { 0.0 } else { weight });
    }
}
