//! A race against somebody: through the gates in order, before they reach the last.

use bevy::prelude::*;

use super::{
    Build, Play, Talk, TownLevel, island::Talkative, level::along, talk::Summons,
    tuning::TownTuning,
};
use crate::{
    base::{self, DT, Place},
    cat::{Cat, Ride},
    look::{Pose, Puff},
    progress::Progress,
    roam::{CONFETTI, Feedback, Heading, NOTES, Props, SPARKS, Wobble},
    sound::Sound,
};

/// The size of the next gate and of the one after it, and the height of the model's middle.
const SIZES: [f32; 2] = [1.6, 0.8];
const MIDDLE: f32 = 1.2;
/// Metres by which a rival keeps to one side of the gates' line, and a beaten one's haste.
const LANE: f32 = 1.0;
const CATCHING_UP: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Place::Town), spawn_gates.in_set(Build::Play))
        .add_systems(FixedUpdate, (run, lead_rivals, show_gates).chain().in_set(Play::Judge))
        .add_observer(start);
}

/// Starts this one of the level's races.
#[derive(Event)]
pub(super) struct StartRace(pub usize);

#[derive(Resource)]
pub struct Racing {
    pub race: usize,
    /// Below none, it is the countdown.
    pub ticks: i32,
    pub gates_passed: usize,
}

impl Racing {
    pub fn has_started(&self) -> bool {
        self.ticks >= 0
    }
}

/// On somebody who is away on a race's course, and the share of it that they have run.
#[derive(Component)]
pub(super) struct Rival {
    race: usize,
    pub share: f32,
}

/// Its race, and its place in it.
#[derive(Component)]
struct Gate(usize, usize);

fn spawn_gates(level: Res<TownLevel>, mut props: Props, mut commands: Commands) -> Result {
    commands.remove_resource::<Racing>();
    for (index, race) in level.races.iter().enumerate() {
        let mut before = level.talkers[race.rival].home.translation;
        for (number, &at) in race.gates.iter().enumerate() {
            let way = (at - std::mem::replace(&mut before, at)).with_y(0.0);
            let foot = Transform::from_translation(at - Vec3::Y * MIDDLE * SIZES[0]);
            let looks = (props.model("toys/ring")?, Wobble::at(0.0), foot.looking_to(way, Vec3::Y));
            commands.spawn((DespawnOnExit(Place::Town), Gate(index, number), looks));
        }
    }
    Ok(())
}

fn start(
    start: On<StartRace>,
    cat: Single<(&mut Cat, &Transform)>,
    talkers: Query<(Entity, &Talkative)>,
    (level, tuning): (Res<TownLevel>, Res<TownTuning>),
    mut commands: Commands,
) {
    let ((mut cat, body), race) = (cat.into_inner(), &level.races[start.0]);
    cat.facing = (race.gates[0] - body.translation).with_y(0.0).normalize_or(cat.facing);
    commands.insert_resource(Heading::new(cat.facing, Vec3::Y));
    let ticks = -(tuning.countdown / DT) as i32;
    commands.insert_resource(Racing { race: start.0, ticks, gates_passed: 0 });
    for (rival, _) in talkers.iter().filter(|(_, it)| it.0 == race.rival) {
        commands.entity(rival).insert(Rival { race: start.0, share: 0.0 });
    }
}

fn run(
    cat: Single<(&mut Cat, &Transform)>,
    (level, tuning): (Res<TownLevel>, Res<TownTuning>),
    (mut racing, mut progress): (If<ResMut<Racing>>, ResMut<Progress>),
    mut feedback: Feedback,
    mut commands: Commands,
) {
    let ((mut cat, body), race) = (cat.into_inner(), &level.races[racing.race]);
    racing.ticks += 1;
    let (ticks, gate) = (racing.ticks.max(0) as u32, race.gates[racing.gates_passed]);
    if racing.has_started() && gate.distance(body.translation) <= tuning.gate_reach {
        let sound = Sound::note("ring", NOTES[racing.gates_passed % 5]);
        feedback.give(
            sound,
            Puff { count: 30, outward: 4.0..8.0, ..SPARKS },
            Ray3d::new(gate, Dir3::Y),
        );
        racing.gates_passed += 1;
        cat.fuel_burnt = 0.0;
    }
    let over_the_cat = Ray3d::new(body.translation, Dir3::Y);
    if racing.gates_passed == race.gates.len() {
        let record = progress.town.entry(level.id.clone()).or_default();
        let best = record.best_ticks.entry(race.id.clone()).or_insert(ticks);
        *best = ticks.min(*best);
        feedback.give(Sound::note("win", 0), CONFETTI, over_the_cat);
    } else if base::seconds(ticks) >= race.seconds {
        feedback.give(Sound::note("timeout", 0), Puff { count: 0, ..SPARKS }, over_the_cat);
    } else {
        return;
    }
    let won = racing.gates_passed == race.gates.len();
    commands.remove_resource::<Racing>();
    commands.insert_resource(Summons { talker: race.rival, node: race.id.clone(), won });
}

fn lead_rivals(
    rivals: Query<(Entity, &Talkative, &mut Rival, &mut Pose)>,
    (level, racing): (Res<TownLevel>, Option<Res<Racing>>),
    (talk, summons): (Option<Res<Talk>>, Option<Res<Summons>>),
    mut feedback: Feedback,
    mut commands: Commands,
) {
    for (entity, &Talkative(talker), mut rival, mut pose) in rivals {
        let (race, home) = (&level.races[rival.race], level.talkers[talker].home);
        match &racing {
            Some(racing) => rival.share = base::seconds(racing.ticks.max(0) as u32) / race.seconds,
            None if talk.is_some() || summons.is_some() => {
                rival.share += CATCHING_UP * DT / race.seconds
            }
            None => {
                feedback
                    .burst(Puff { count: 24, ..SPARKS }, Ray3d::new(pose.now.translation, Dir3::Y));
                *pose = Pose::at(home);
                commands.entity(entity).remove::<Rival>();
                continue;
            }
        }
        rival.share = rival.share.min(1.0);
        let feet = race.gates.iter().map(|gate| gate - Vec3::Y * MIDDLE);
        let course: Vec<_> = [home.translation].into_iter().chain(feet).collect();
        let mut at = along(&course, rival.share);
        let way = (along(&course, rival.share + 0.02) - at).with_y(0.0);
        at += pose.now.right() * LANE * (rival.share * 20.0).min(1.0);
        // Only a flier leaves the ground. A climber is lifted on to whatever ledge it is passing.
        let ground = level.land.below(at + Vec3::Y * 2.0).map_or(at.y, |it| it.y);
        at.y =
            if race.ride == Ride::Bike || rival.share == 1.0 { ground } else { at.y.max(ground) };
        pose.now.translation.smooth_nudge(&at, 12.0, DT);
        if let Ok(way) = Dir3::new(way) {
            pose.now.rotation.smooth_nudge(&home.looking_to(-way, Vec3::Y).rotation, 6.0, DT);
        }
    }
}

fn show_gates(racing: Option<Res<Racing>>, gates: Query<(&Gate, &mut Wobble)>) {
    for (&Gate(race, number), mut wobble) in gates {
        let racing = racing.as_ref().filter(|racing| racing.race == race);
        let ahead = racing.and_then(|racing| number.checked_sub(racing.gates_passed));
        wobble.size = ahead.and_then(|ahead| SIZES.get(ahead)).copied().unwrap_or(0.0);
    }
}
