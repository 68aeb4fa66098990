//! Parts of the interface that a finger can press, and where they are.

use bevy::{ecs::system::SystemParam, prelude::*};

#[derive(Component, Clone)]
#[require(Node)]
pub struct TouchTarget {
    /// What touch scripts call it.
    pub name: String,
    pub role: Role,
}

impl TouchTarget {
    pub fn new(name: impl Into<String>, role: Role) -> Self {
        Self { name: name.into(), role }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// Triggers [`Pressed`] when the finger lifts on it.
    Menu,
    /// Does its deed as soon as it is touched.
    Action(Deed),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deed {
    Jump,
    Talk,
    /// Change to the next thing to ride.
    Ride,
}

#[derive(EntityEvent)]
pub struct Pressed(pub Entity);

pub struct Placed {
    pub entity: Entity,
    pub target: TouchTarget,
    /// In dp.
    pub rect: Rect,
}

impl Placed {
    pub(super) fn distance(&self, to: Vec2) -> f32 {
        to.distance(to.clamp(self.rect.min, self.rect.max))
    }
}

#[derive(SystemParam)]
pub struct Targets<'w, 's> {
    targets: Query<'w, 's, (Entity, &'static TouchTarget, &'static ComputedNode)>,
    nodes: Query<'w, 's, (&'static UiGlobalTransform, Option<&'static ChildOf>)>,
    modals: Query<'w, 's, (Entity, &'static GlobalZIndex), With<super::Modal>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Targets<'_, '_> {
    /// Those that can be pressed now, in reading order.
    pub fn live(&self) -> Vec<Placed> {
        let shown = self.targets.iter().filter(|(.., node)| !node.is_empty());
        let mut live: Vec<_> = shown
            .filter(|&(entity, ..)| self.is_reachable(entity))
            .map(|(entity, target, node)| Placed {
                entity,
                target: target.clone(),
                rect: Rect::from_center_size(
                    self.resting_centre(entity) * node.inverse_scale_factor,
                    node.size * node.inverse_scale_factor,
                ),
            })
            .collect();
        live.sort_by_key(|placed| (placed.rect.min.y as i32, placed.rect.min.x as i32));
        live
    }

    /// The card in front, if any is open.
    pub fn card(&self) -> Option<Entity> {
        self.modals.iter().max_by_key(|(_, layer)| layer.0).map(|(card, _)| card)
    }

    fn is_reachable(&self, entity: Entity) -> bool {
        self.card().is_none_or(|card| self.parents.root_ancestor(entity) == card)
    }

    /// Where layout put the node, in pixels, whatever scaling animates its ancestors. So a card
    /// takes a press while it is still popping in, and a replay presses the same button.
    fn resting_centre(&self, entity: Entity) -> Vec2 {
        match self.nodes.get(entity) {
            Ok((node, Some(&ChildOf(parent)))) if let Ok((frame, _)) = self.nodes.get(parent) => {
                let offset = frame.inverse().transform_point2(node.translation);
                self.resting_centre(parent) + (offset * 2.0).round() / 2.0
            }
            Ok((root, _)) => root.translation,
            Err(_) => Vec2::ZERO,
        }
    }
}
