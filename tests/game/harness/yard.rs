//! A little town of blocks, with one of everything to try a move on.

use bevy::prelude::*;
use serde_json::{Value, json};

use super::{Game, Shape, World, glb};

/// The height of the lawn, which is 120 m square.
pub const LAWN: f32 = 1.0;

/// A box of this size about this middle, turned by degrees about X.
pub fn block(name: &str, middle: [f32; 3], size: [f32; 3], degrees: f32) -> Value {
    let rotation = Quat::from_rotation_x(degrees.to_radians()).to_array();
    json!({"mesh": 0, "name": name, "translation": middle, "scale": size, "rotation": rotation})
}

/// A ramp that rises towards -Z from the lawn at this z.
pub fn ramp(z: f32, degrees: f32) -> Value {
    let (turn, size) = (Quat::from_rotation_x(degrees.to_radians()), vec3(8.0, 1.0, 24.0));
    block("ramp", (vec3(0.0, LAWN, z) + turn * vec3(0.0, -0.5, -10.0)).into(), size.into(), degrees)
}

/// The cat starts at the origin, facing -Z. Ann stands behind it and to its right.
pub fn yard(blocks: &[Value], yarn: &str, more: &str) -> World {
    let world = World::new(Shape::FLOOR, "");
    let model = |nodes: Vec<Value>| glb(&Shape::Block(Vec3::splat(0.5)).mesh(), nodes.into());
    world.write(
        "ground.glb",
        model([&[block("lawn", [0.0; 3], [120.0, 2.0, 120.0], 0.0)], blocks].concat()),
    );
    world.write("ann.glb", model(vec![block("body", [0.0, 0.8, 0.0], [0.8, 1.6, 0.8], 0.0)]));
    world.write("talk.yarn", format!("title: ann\n---\n{yarn}\n===\n"));
    let level = r#"kind = "town"
name = "Yard"
model = "ground.glb"
start = [0, 30, 0]
dialogue = ["talk.yarn"]
items.bun.name = "A bun"
items.bag.name = "A bag"
person = [{id = "ann", name = "Ann", model = "ann.glb", at = [1.6, 1, 1.6], towards = [0, 0, 0], voice = 3, habit = "wave"}]
"#;
    world.write("level.toml", format!("{level}{more}"));
    world
}

/// Standing in a yard with these blocks.
pub fn in_yard(blocks: &[Value]) -> (Game, World) {
    let world = yard(blocks, "Ann: Hello.", "");
    (Game::on(&world, &[]), world)
}
