//! The touch overlay for free movement: the stick and the jump button.

use bevy::{prelude::*, ui::UiSystems};
use virtual_joystick::{
    JoystickSystems, VirtualJoystickBehavior, VirtualJoystickNode, VirtualJoystickPlugin,
    VirtualJoystickState, VirtualJoystickUIBackground, VirtualJoystickUIKnob,
};

use super::{
    Handed, Layer, PlayOnly, Pop, Theme, round_button, safe_area,
    theme::{CREAM, ICING, slab},
};
use crate::{
    base::Place,
    device::Screen,
    input::{Deed, Fingers, Grip, Role, Style, TouchTarget, TouchTuning},
};

pub const JUMP_SIZE: f32 = 80.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(VirtualJoystickPlugin::<()>::default())
        .configure_sets(PostUpdate, JoystickSystems::UpdateUI.before(UiSystems::Prepare))
        .add_systems(Update, (show_stick, hide_for_keys));
}

/// Left to itself the crate takes any finger, a frame late. The input layer has already chosen
/// the finger and measured it, so the crate only places and draws.
#[derive(Reflect)]
struct DrawOnly;

impl VirtualJoystickBehavior for DrawOnly {}

/// Hidden while keys or a pad are in use.
#[derive(Component)]
pub struct TouchOnly;

pub fn spawn_controls(commands: &mut Commands, theme: &Theme, place: Place) {
    let paw = Node { width: percent(56), height: percent(56), ..default() };
    let ring = Node { border: UiRect::all(px(2)), border_radius: BorderRadius::MAX, ..default() };
    commands.spawn((
        DespawnOnExit(place),
        Layer::Stick.root(default()),
        VirtualJoystickNode::<()>::default().with_behavior(DrawOnly),
        VirtualJoystickState::default(),
        children![
            (
                VirtualJoystickUIBackground,
                Pop::hidden(),
                ring,
                BackgroundColor(CREAM.with_alpha(0.04)),
                BorderColor::all(CREAM.with_alpha(0.35)),
            ),
            (
                VirtualJoystickUIKnob,
                Pop::hidden(),
                slab(CREAM.with_alpha(0.55), default()),
                children![(theme.image("paw").with_color(ICING), paw)],
            ),
        ],
    ));

    let corner = Node {
        justify_content: JustifyContent::FlexEnd,
        align_items: AlignItems::End,
        ..default()
    };
    let jump = TouchTarget::new("jump", Role::Action(Deed::Jump));
    let clear_of_the_corner = Node { margin: UiRect::all(px(10)), ..default() };
    commands.spawn((
        DespawnOnExit(place),
        safe_area(Layer::Play, corner),
        (Handed, PlayOnly, TouchOnly),
        children![(clear_of_the_corner, children![round_button(theme, jump, JUMP_SIZE)])],
    ));
}

fn show_stick(
    fingers: Res<Fingers>,
    screen: Res<Screen>,
    tuning: Res<TouchTuning>,
    mut state: Single<&mut VirtualJoystickState>,
    pieces: Query<
        (&mut Node, &mut Pop, Has<VirtualJoystickUIKnob>),
        Or<(With<VirtualJoystickUIKnob>, With<VirtualJoystickUIBackground>)>,
    >,
) {
    let reach = screen.long_side() * tuning.stick_reach;
    let thumb = fingers.gripping(Grip::Stick);
    if let Some(thumb) = thumb {
        state.base_offset = thumb.start - reach;
    }
    state.delta = fingers.stick(&screen, &tuning);
    for (mut node, mut pop, is_knob) in pieces {
        // The crate only centres a knob that is half as wide as its base.
        let size = px(if is_knob { reach } else { 2.0 * reach });
        (node.width, node.height) = (size, size);
        pop.show(thumb.is_some());
        pop.rest *= if is_knob { 0.68 } else { 1.0 };
    }
}

fn hide_for_keys(style: Res<Style>, overlays: Query<&mut Node, With<TouchOnly>>) {
    for overlay in overlays {
        let mut display = overlay.map_unchanged(|node| &mut node.display);
        display.set_if_neq(match *style {
            Style::Touch => Display::Flex,
            Style::Keys | Style::Pad => Display::None,
        });
    }
}
