//! What a test player knows of a town: where it can walk, hop and climb, felt out as it is needed.

use std::{cell::RefCell, collections::HashMap, path::Path, rc::Rc};

use bevy::prelude::*;
use knead::{base::Source, physics::Nearest, places::town::TownLevel};
use pathfinding::prelude::{astar, bfs_reach};

/// Metres between places.
const GRID: f32 = 0.7;
/// Metres that a step, a jump and a double jump safely gain.
const RISES: [f32; 3] = [0.28, 1.3, 2.5];
const CLIMB_SPEED: f32 = 2.6;

pub struct Chart {
    pub level: TownLevel,
    ways: RefCell<HashMap<Key, Rc<[Way]>>>,
}

type Key = [i32; 3];

/// How a place is reached from the one before.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Walk,
    Jump,
    DoubleJump,
    /// Pushing this way, for so many seconds.
    Climb(Vec3, f32),
}

#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub to: Vec3,
    pub by: Move,
}

#[derive(Clone, Copy)]
pub struct Skills {
    pub double_jump: bool,
    pub stamina: f32,
}

fn key(at: Vec3) -> Key {
    (at / vec3(GRID, 0.01, GRID)).round().as_ivec3().into()
}

fn place(key: Key) -> Vec3 {
    IVec3::from(key).as_vec3() * vec3(GRID, 0.01, GRID)
}

impl Chart {
    pub fn new(path: &Path) -> Self {
        let level = TownLevel::read(&Source::Disk(path.into()).text().unwrap()).unwrap();
        Self { level, ways: default() }
    }

    /// Metres to the nearest solid thing.
    pub fn room(&self, at: Vec3) -> f32 {
        let land = &self.level.land;
        let solids = land.obstacles.iter().chain([&land.shape]);
        solids.map(|it| Nearest::on(it, &Transform::IDENTITY, at).distance).fold(f32::MAX, f32::min)
    }

    /// The dry, roomy, level ground of the grid that is under a point.
    pub fn footing(&self, over: Vec3) -> Option<Vec3> {
        let ground = self.level.land.ray(place(key(over)), Vec3::NEG_Y, 100.0)?;
        let at = ground.point;
        let crowded = self.level.talkers.iter().any(|it| it.home.translation.distance(at) < 1.2);
        let good = ground.distance > 0.0 && ground.normal.y > 0.74 && at.y > self.level.sea + 0.05;
        (good && !crowded && self.room(at + Vec3::Y * 0.8) > 0.52).then(|| place(key(at)))
    }

    pub fn is_clear(&self, from: Vec3, to: Vec3) -> bool {
        let (way, distance) = (to - from).normalize_and_length();
        distance < 0.01 || self.level.land.ray(from, way, distance).is_none()
    }

    fn ways_from(&self, from: Key) -> Rc<[Way]> {
        let find = || {
            let at = place(from);
            let around = (0..9)
                .filter(|&it| it != 4)
                .map(|it| vec3((it % 3 - 1) as f32, 0.0, (it / 3 - 1) as f32) * GRID);
            around
                .filter_map(|step| self.walk(at, step).or_else(|| self.hop(at, step)))
                .chain(self.climb(at))
                .collect()
        };
        self.ways.borrow_mut().entry(from).or_insert_with(find).clone()
    }

    fn walk(&self, at: Vec3, step: Vec3) -> Option<Way> {
        let to = self.footing(at + step + Vec3::Y)?;
        // A slope rises by halves, and a wall all at once.
        let half = self.level.land.below(at.midpoint(to))?.y;
        let even = (half - at.y.midpoint(to.y)).abs() < RISES[0] / 2.0
            && (to.y - at.y).abs() < step.length();
        (even && self.is_clear(at + Vec3::Y * 0.4, to + Vec3::Y * 0.4))
            .then_some(Way { to, by: Move::Walk })
    }

    fn hop(&self, at: Vec3, step: Vec3) -> Option<Way> {
        let tries = [RISES[1], RISES[2]]
            .into_iter()
            .flat_map(|rise| (1..4).map(move |steps| (rise, steps)));
        tries.into_iter().find_map(|(rise, steps)| {
            let to = self.footing(at + step * steps as f32 + Vec3::Y * rise)?;
            let top = at.y.max(to.y) + 0.9;
            let corners = [at + Vec3::Y * 0.4, at.with_y(top), to.with_y(top)];
            let clear = corners.array_windows().all(|&[from, to]| self.is_clear(from, to))
                && self.room(at.midpoint(to).with_y(top)) > 0.45;
            let by = if to.y - at.y > RISES[1] { Move::DoubleJump } else { Move::Jump };
            clear.then_some(Way { to, by })
        })
    }

    fn climb(&self, at: Vec3) -> Option<Way> {
        let walls = self.level.land.walls.as_ref()?;
        let hold = |at| Nearest::on(walls, &Transform::IDENTITY, at);
        let mut cat = at + Vec3::Y * 0.35;
        let first = hold(cat);
        let inwards = (-first.normal.with_y(0.0)).try_normalize()?;
        if first.distance > 1.3 || first.normal.y.abs() > 0.6 {
            return None;
        }
        for steps in 1..80 {
            let wall = hold(cat);
            cat = wall.point + wall.normal * 0.35;
            if self.room(cat) < 0.25 {
                return None;
            }
            if wall.normal.y > 0.62 {
                let to = self.footing(cat + inwards * 1.2 + Vec3::Y)?;
                let by = Move::Climb(inwards, steps as f32 * 0.25 / CLIMB_SPEED);
                return (to.y > cat.y - 1.0).then_some(Way { to, by });
            }
            cat += Vec3::Y.reject_from(wall.normal).normalize() * 0.25;
        }
        None
    }

    /// Whether the first ground above a point is seen from behind.
    pub fn is_underground(&self, at: Vec3) -> bool {
        let ground = self.level.land.shape.raw.as_trimesh().unwrap();
        let over = self.level.land.shape.cast_local_ray_and_get_normal(at, Vec3::Y, f32::MAX, true);
        over.is_some_and(|hit| ground.is_backface(hit.feature))
    }

    /// Everywhere that a cat with no upgrades can get to from the start, without its jetpack.
    pub fn reachable(&self, double_jump: bool) -> Vec<Vec3> {
        let start = self.footing(self.level.start.translation + Vec3::Y).unwrap();
        let skills = Skills { double_jump, stamina: 3.6 };
        bfs_reach(key(start), |&from| self.open(from, skills).map(|way| key(way.to)))
            .map(place)
            .collect()
    }

    fn open(&self, from: Key, skills: Skills) -> impl Iterator<Item = Way> + use<> {
        let ways = self.ways_from(from);
        (0..ways.len()).map(move |it| ways[it]).filter(move |way| match way.by {
            Move::DoubleJump => skills.double_jump,
            Move::Climb(_, seconds) => seconds < skills.stamina,
            _ => true,
        })
    }

    /// From the cat's centre to ground that `arrives`, or over a wall that passes the goal.
    pub fn route(
        &self,
        from: Vec3,
        goal: Vec3,
        skills: Skills,
        arrives: &dyn Fn(Vec3) -> bool,
    ) -> Option<Vec<Way>> {
        let near = (0..49)
            .map(|it| from + vec3((it % 7 - 3) as f32 * GRID, 0.4, (it / 7 - 3) as f32 * GRID));
        let near = near
            .filter_map(|over| self.footing(over))
            .filter(|&it| self.is_clear(from, it.with_y(from.y.max(it.y + 0.4))));
        let start = near.min_by(|a, b| a.distance(from).total_cmp(&b.distance(from)))?;
        let open = |from| self.open(from, skills);
        let cost = |from: Key, way: Way| {
            let toll = if way.by == Move::Walk { 0.0 } else { 7.0 };
            ((place(from).distance(way.to) + toll) * 100.0) as u32
        };
        let passing = |from: Key| {
            open(from).find(|way| {
                matches!(way.by, Move::Climb(..))
                    && (1..9).any(|it| arrives(place(from).lerp(way.to, it as f32 / 9.0)))
            })
        };
        let (path, _) = astar(
            &key(start),
            |&from| open(from).map(move |way| (key(way.to), cost(from, way))),
            |&at| (place(at).distance(goal) * 100.0) as u32,
            |&at| arrives(place(at)) || passing(at).is_some(),
        )?;
        let legs = path.array_windows().map(|&[from, to]| {
            open(from).filter(|way| key(way.to) == to).min_by_key(|&way| cost(from, way)).unwrap()
        });
        let last = path[path.len() - 1];
        let over = passing(last).filter(|_| !arrives(place(last)));
        Some([Way { to: start, by: Move::Walk }].into_iter().chain(legs).chain(over).collect())
    }
}
