//! What the `state` step prints.

use bevy::{ecs::system::RunSystemOnce, prelude::*};
use bevy_rapier3d::prelude::Velocity;
use serde_json::{Value, json};

use crate::{
    base::{Pause, Place, Ticks},
    cat::{Cat, Orders},
    device::{Device, Screen},
    input::{Pending, Targets},
    look::{Edges, MainCamera, Pose},
    physics::Footing,
    places::sky::{Ending, Gumball, Pickup, Riders, Round, SkyLevel, Wafer, Wanted},
    places::town::{Errands, House, Racing, Talk, TownLevel},
    progress::{Progress, SPRINKLE},
    roam::Heading,
    screens::Notice,
    tools::counts::MostDrawn,
};

pub fn describe(world: &mut World) -> Value {
    let mut sections = vec![world.run_system_once(everywhere)];
    let local = match **world.resource::<State<Place>>() {
        Place::Sky => Some(world.run_system_once(sky)),
        Place::Town => Some(world.run_system_once(town)),
        _ => None,
    };
    sections.extend(local.into_iter().flat_map(|it| [world.run_system_once(free_movement), it]));
    let keys = sections.into_iter().flat_map(|section| match section {
        Ok(Value::Object(keys)) => keys,
        _ => default(),
    });
    Value::Object(keys.collect())
}

/// The shortest digits that are the same `f32`, which widening to JSON's `f64` would bury.
fn numbers<const N: usize>(values: impl Into<[f32; N]>) -> Value {
    let shortest = |value: f32| (value + 0.0).to_string().parse::<f64>().ok();
    values.into().map(shortest).into_iter().collect()
}

fn rect(rect: Rect) -> Value {
    numbers([rect.min.x, rect.min.y, rect.width(), rect.height()])
}

fn pose(pose: &Isometry3d) -> Value {
    json!([numbers(pose.translation), numbers(pose.rotation)])
}

fn everywhere(
    (ticks, place, pause): (Res<Ticks>, Res<State<Place>>, Res<State<Pause>>),
    (screen, progress): (Res<Screen>, Res<Progress>),
    (device, edges): (Res<Device>, Res<Edges>),
    (notice, drawn): (Option<Single<&Notice>>, Option<Res<MostDrawn>>),
    targets: Targets,
    entities: Query<()>,
) -> Value {
    let buttons = targets.live().into_iter();
    let buttons = buttons.map(|it| json!({"name": it.target.name, "rect": rect(it.rect)}));
    json!({
        "tick": ticks.0,
        "place": **place,
        "paused": *pause == Pause::On,
        "screen": numbers(screen.size),
        "safe_area": rect(screen.safe),
        "buttons": buttons.collect::<Value>(),
        "entities": entities.count(),
        "progress": *progress,
        "notice": notice.map(|notice| notice.text.clone()),
        "device": *device,
        "edges": *edges,
        "drawn": drawn.map(|it| it.take()),
    })
}

fn free_movement(
    body: Single<(&Cat, &Transform, &Footing, &Velocity)>,
    camera: Single<(&Pose, &Projection), With<MainCamera>>,
    (pending, heading): (Res<Pending>, Res<Heading>),
) -> Value {
    let (cat, transform, footing, velocity) = *body;
    let (Pose { now: view, .. }, lens) = *camera;
    let half_width = lens.get_clip_from_view().x_axis.x.recip();
    json!({
        "stick": numbers(pending.stick),
        "heading": numbers(heading.forward),
        "cat": {
            "state": cat.state(),
            "position": numbers(transform.translation),
            "up": numbers(footing.up),
            "velocity": numbers(velocity.linear),
            "spin": numbers(velocity.angular),
            "facing": numbers(cat.facing),
            "grounded": cat.grounded,
        },
        "camera": {
            "position": numbers(view.translation),
            "forward": numbers(*view.forward()),
            "up": numbers(*view.up()),
            "width": 2.0 * half_width.atan().to_degrees(),
        },
    })
}

fn sky(
    (round, level): (Res<Round>, Res<SkyLevel>),
    (pickups, wafers): (Riders<Pickup>, Riders<Wafer>),
    wanted: Query<&Wanted>,
    gumballs: Query<(&Gumball, &Transform)>,
) -> Value {
    let mut left: Vec<_> = pickups.iter().collect();
    left.sort_by_key(|(_, pickup, _)| pickup.number);
    let left = |golden| {
        left.iter()
            .filter(|(_, it, _)| it.golden == golden)
            .map(|(.., it)| numbers(it.at))
            .collect::<Value>()
    };
    let mut gumballs: Vec<_> = gumballs.iter().collect();
    gumballs.sort_by_key(|(gumball, _)| gumball.number);
    json!({
        "world": level.label.id,
        "objective": level.objective,
        "collected": round.done,
        "total": round.total,
        "won": round.is_won(),
        "out_of_time": round.ending == Some(Ending::OutOfTime),
        "seconds": f64::from(round.ticks) / 60.0,
        "time_limit": round.limit,
        "wanted": wanted.iter().map(|it| numbers(it.0)).collect::<Value>(),
        "sprinkles": left(false),
        "golden": left(true),
        "wafers": wafers.iter().map(|(.., it)| numbers(it.at)).collect::<Value>(),
        "gumballs": gumballs.iter().map(|(_, it)| numbers(it.translation)).collect::<Value>(),
        "bodies": pickups.bodies.poses.iter().map(pose).collect::<Value>(),
    })
}

fn town(
    cat: Single<(&Cat, &Orders, &Transform)>,
    (level, progress, errands): (Res<TownLevel>, Res<Progress>, Errands),
    (talk, racing): (Option<Res<Talk>>, Option<Res<Racing>>),
    houses: Query<(&House, &Pose)>,
) -> Value {
    let (cat, orders, body) = *cat;
    let followed = errands.followed();
    let goal = followed.and_then(|it| it.step).map(|step| errands.goal(step, body.translation));
    let moved = houses.iter().filter(|(house, it)| {
        it.now != level.land.dressing.props[house.prop].foot.with_scale(Vec3::ONE)
    });
    json!({
        "ride": orders.ride,
        "stamina": numbers([orders.knacks.stamina - cat.tiredness, orders.knacks.stamina]),
        "fuel": numbers([orders.knacks.fuel - cat.fuel_burnt, orders.knacks.fuel]),
        "purse": progress.count(SPRINKLE),
        "quest": followed.as_ref().map(|errand| errand.id()),
        "goal": goal.map(numbers),
        "talk": talk.map(|it| json!({"speaker": it.speaker, "text": it.text, "typed": it.is_typed(), "choices": it.choices})),
        "race": racing.map(|it| {
            let race = &level.races[it.race];
            json!({"id": race.id, "seconds": f64::from(it.ticks) / 60.0, "gate": numbers(race.gates[it.gates_passed])})
        }),
        "houses": moved.map(|(house, it)| json!([house.prop, pose(&it.now.to_isometry())])).collect::<Value>(),
    })
}
