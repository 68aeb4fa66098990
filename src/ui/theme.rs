//! The interface's colours, typeface and icons.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::base::{Folder, Preload, hex};

pub const CREAM: Color = Color::Srgba(hex(0xFFF6E5));
pub const COCOA: Color = Color::Srgba(hex(0x4A2C2A));
pub const ICING: Color = Color::Srgba(hex(0xFF8FB3));
pub const MINT: Color = Color::Srgba(hex(0x9ADFC5));
pub const DOUGH: Color = Color::Srgba(hex(0xF5D9A8));

/// dp of darker border round a slab.
pub const EDGE: f32 = 2.0;

#[derive(Resource)]
pub struct Theme {
    font: Handle<Font>,
    icons: HashMap<String, Handle<Image>>,
}

impl FromWorld for Theme {
    fn from_world(world: &mut World) -> Self {
        let files = world.resource::<Folder>().list("icons");
        let names = files.iter().filter_map(|file| file.strip_suffix(".png"));
        let icons = names
            .map(|name| (name.into(), Preload::load(world, format!("icons/{name}.png"))))
            .collect();
        Self { icons, font: Preload::load(world, "fonts/Quicksand-Bold.ttf") }
    }
}

impl Theme {
    /// Cocoa text, `size` dp high.
    pub fn text(&self, text: String, size: f32) -> impl Bundle + use<> {
        let centred = TextLayout::default().with_justify(Justify::Center);
        (Text(text), self.font(size), TextColor(COCOA), centred)
    }

    pub fn font(&self, size: f32) -> TextFont {
        TextFont { font: self.font.clone().into(), font_size: FontSize::Px(size), ..default() }
    }

    pub fn image(&self, name: &str) -> ImageNode {
        ImageNode::new(self.icons[name].clone())
    }

    /// Line icons are white and take a `tint`. Pictures are given white.
    pub fn icon(&self, name: &str, size: f32, tint: Color) -> impl Bundle + use<> {
        (self.image(name).with_color(tint), square(size))
    }
}

pub fn square(size: f32) -> Node {
    Node { width: px(size), height: px(size), flex_shrink: 0.0, ..default() }
}

/// A slab of `colour`, fully rounded unless `node` says otherwise, with a darker lip, whose children stand in a centred row.
pub fn slab(colour: Color, node: Node) -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        column_gap: px(8),
        // An edge, or cream would vanish against a cloud.
        border: UiRect { bottom: px(5), ..UiRect::all(px(EDGE)) },
        border_radius: if node.border_radius == BorderRadius::ZERO {
            BorderRadius::MAX
        } else {
            node.border_radius
        },
        ..node
    };
    let lip = Color::from(colour.to_srgba().mix(&hex(0x8A4048), 0.5)).with_alpha(colour.alpha());
    (node, BackgroundColor(colour), BorderColor::all(lip))
}

/// A cream slab that fits round a line of icons and text.
pub fn pill() -> impl Bundle {
    let node = Node { min_height: px(48), padding: UiRect::axes(px(16), px(4)), ..default() };
    slab(CREAM, node)
}
