//! What a test player knows of a world: the ways over its ground, and from one piece to another.

use std::{collections::HashMap, path::Path};

use bevy::prelude::*;
use bevy_rapier3d::parry::shape::FeatureId;
use knead::{
    base::Source,
    physics::Nearest,
    places::sky::{Anchor, SkyLevel, Toy},
};
use pathfinding::prelude::dijkstra;

/// Metres between facing surfaces that a jump crosses.
const JUMPABLE: std::ops::Range<f32> = 1.5..3.3;
/// What a jump or a flight is worth, in metres of walking.
const JUMP_COST: f32 = 7.0;
const FLIGHT_COST: f32 = 12.0;

pub struct Map {
    pub level: SkyLevel,
    nodes: Vec<Node>,
    /// For each body, the node at each of its points.
    node_of: Vec<Vec<usize>>,
}

struct Node {
    body: usize,
    at: Vec3,
    up: Vec3,
    edges: Vec<Edge>,
    /// A geyser or a bouncer here, and the node that it leads to.
    flight: Option<(Anchor, usize)>,
}

struct Edge {
    to: usize,
    cost: f32,
    through_wafer: bool,
}

/// A point of a route, and how it is left.
#[derive(Clone, Copy, PartialEq)]
pub enum Leg {
    /// With the normal there.
    Walk(Vec3, Vec3),
    Jump(Vec3),
    Geyser(Vec3),
}

impl Map {
    pub fn new(path: &Path) -> Self {
        let level = SkyLevel::read(&Source::Disk(path.into()).text().unwrap()).unwrap();
        let mut map = Self { level, nodes: Vec::new(), node_of: Vec::new() };
        (0..map.level.bodies.len()).for_each(|body| map.add_body(body));
        let still = vec![Isometry3d::IDENTITY; map.level.bodies.len()];
        for (toy, from) in map.level.toys.clone() {
            let landing = match toy {
                Toy::GeyserTo(to) => to.raised(0.3).at,
                // The top of the throw may be nearer to other ground.
                Toy::Bouncer { height } | Toy::GeyserUp { height } => from.raised(height).at,
                _ => continue,
            };
            let [start, end] = [from.raised(0.3).at, landing].map(|at| map.node_under(at, &still));
            map.nodes[start].flight = Some((from, end));
        }
        map
    }

    fn add_body(&mut self, body: usize) {
        let ground = &self.level.bodies[body].ground;
        let mut welded = HashMap::new();
        let mut weld = |&at: &Vec3| {
            *welded.entry(at.to_array().map(f32::to_bits)).or_insert_with(|| {
                self.nodes.push(Node { body, at, up: Vec3::ZERO, edges: Vec::new(), flight: None });
                self.nodes.len() - 1
            })
        };
        let node_of: Vec<usize> = ground.positions.iter().map(&mut weld).collect();
        for [a, b, c] in ground.triangles.iter().map(|it| it.map(|at| node_of[at as usize])) {
            let normal =
                (self.nodes[b].at - self.nodes[a].at).cross(self.nodes[c].at - self.nodes[a].at);
            for (from, to) in [(a, b), (b, c), (c, a)] {
                self.nodes[from].up += normal;
                let (start, end) = (self.nodes[from].at, self.nodes[to].at);
                let (toll, through_wafer) =
                    self.toll(body, start.midpoint(end), start.distance(end) / 4.0);
                let cost = start.distance(end) * toll;
                self.nodes[from].edges.push(Edge { to, cost, through_wafer });
            }
        }
        self.node_of.push(node_of);
    }

    /// How much a walker would rather not be here, and whether a wafer is the reason.
    fn toll(&self, body: usize, at: Vec3, slack: f32) -> (f32, bool) {
        let obstacles = self.level.bodies[body].obstacles.as_ref();
        let room =
            obstacles.map_or(f32::MAX, |it| Nearest::on(it, &Transform::IDENTITY, at).distance);
        let mut toll = match room - slack {
            ..0.2 => 1000.0,
            ..0.7 => 10.0,
            _ => 1.0,
        };
        let mut wafer = false;
        for &(toy, anchor) in self.level.toys.iter().filter(|(_, anchor)| anchor.body == body) {
            let local = anchor.local(at);
            match toy {
                Toy::Wafer => wafer |= local.abs().cmplt(vec3(2.1, 1.5, 0.7) + slack).all(),
                Toy::Jam { radius } if local.length() < radius + 0.5 => toll += 3.0,
                Toy::GeyserTo(_) | Toy::GeyserUp { .. } | Toy::Bouncer { .. }
                    if local.length() < 1.9 =>
                {
                    toll += 6.0
                }
                _ => {}
            }
        }
        (toll, wafer)
    }

    /// The nearest ground, and on which body.
    pub fn ground_under(&self, at: Vec3, poses: &[Isometry3d]) -> (usize, Nearest) {
        let bodies = self.level.bodies.iter().zip(poses);
        let each = bodies
            .map(|(body, &pose)| Nearest::on(&body.shape, &Transform::from_isometry(pose), at));
        each.enumerate().min_by(|a, b| a.1.distance.total_cmp(&b.1.distance)).unwrap()
    }

    fn node_under(&self, at: Vec3, poses: &[Isometry3d]) -> usize {
        let (body, ground) = self.ground_under(at, poses);
        let local = Vec3::from(poses[body].inverse_transform_point(ground.point));
        let distance = |&node: &usize| self.nodes[node].at.distance_squared(local).to_bits();
        self.node_of[body]
            .iter()
            .copied()
            .filter(|&it| !self.nodes[it].edges.is_empty())
            .min_by_key(distance)
            .unwrap()
    }

    /// The node that a jump straight up from here would be handed to.
    pub fn overhead(&self, at: Vec3, up: Vec3, poses: &[Isometry3d]) -> Option<usize> {
        let hits = self.level.bodies.iter().enumerate().filter_map(|(index, body)| {
            let Isometry3d { translation, rotation } = poses[index];
            let hit = body.shape.cast_ray_and_get_normal(
                translation.into(),
                rotation,
                at + up * JUMPABLE.start,
                up,
                JUMPABLE.end - JUMPABLE.start,
                true,
            )?;
            let FeatureId::Face(face) = hit.feature else { return None };
            let corner = body.ground.triangles[face as usize % body.ground.triangles.len()][0];
            (hit.normal.dot(up) < -0.75).then(|| self.node_of[index][corner as usize])
        });
        hits.into_iter().next()
    }

    /// The way from over one point to over another, as the bodies stand now.
    pub fn route(
        &self,
        from: Vec3,
        to: Vec3,
        poses: &[Isometry3d],
        breaks_wafers: bool,
    ) -> Vec<Leg> {
        let place = |body: usize, at| Vec3::from(poses[body].transform_point(at));
        let onward = |&index: &usize| {
            let node = &self.nodes[index];
            let walks = node.edges.iter().map(|edge| {
                (
                    edge.to,
                    edge.cost * if edge.through_wafer && !breaks_wafers { 200.0 } else { 1.0 },
                )
            });
            let up = poses[node.body].rotation * node.up.normalize_or_zero();
            let jump =
                self.overhead(place(node.body, node.at), up, poses).map(|to| (to, JUMP_COST));
            let ways = walks.chain(jump).chain(node.flight.map(|(_, to)| (to, FLIGHT_COST)));
            ways.map(|(to, metres)| (to, (metres * 100.0) as u32)).collect::<Vec<_>>()
        };
        let goal = self.node_under(to, poses);
        let (path, _) =
            dijkstra(&self.node_under(from, poses), onward, |&at| at == goal).unwrap_or_default();
        let leg = |&[index, next]: &[usize; 2]| match &self.nodes[index] {
            node if node.edges.iter().any(|edge| edge.to == next) => Leg::Walk(
                place(node.body, node.at),
                poses[node.body].rotation * node.up.normalize_or_zero(),
            ),
            &Node { flight: Some((geyser, to)), .. } if to == next => {
                Leg::Geyser(place(geyser.body, geyser.at))
            }
            node => Leg::Jump(place(node.body, node.at)),
        };
        path.array_windows().map(leg).collect()
    }
}
