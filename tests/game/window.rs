//! What only a real window shows. `scripts/test` gives these a display.

use std::fs;

use bevy::{
    asset::RenderAssetUsages,
    image::{CompressedImageFormats, ImageSampler, ImageType},
    prelude::*,
};
use serde_json::Value;

use crate::harness::{Shape, World, run};

fn picture(path: &std::path::Path) -> Image {
    let (bytes, png) = (fs::read(path).unwrap(), ImageType::Extension("png"));
    let formats = CompressedImageFormats::NONE;
    Image::from_buffer(&bytes, png, formats, true, ImageSampler::Default, RenderAssetUsages::all())
        .unwrap()
}

/// The share of the picture's middle ninth whose colour passes.
fn share(picture: &Image, passes: impl Fn(Hsla) -> bool) -> f32 {
    let third = picture.size() / 3;
    let pixels = (0..third.x).flat_map(|x| (0..third.y).map(move |y| third + uvec2(x, y)));
    let passing = pixels.filter(|at| passes(picture.get_color_at(at.x, at.y).unwrap().into()));
    passing.count() as f32 / third.element_product() as f32
}

fn is_ginger(colour: Hsla) -> bool {
    (15.0..35.0).contains(&colour.hue) && colour.lightness < 0.6
}

#[test]
fn a_window_plays_the_same_game_and_shows_a_ginger_cat_on_pink_icing_both_ways_up() {
    let folder = tempfile::tempdir().unwrap();
    let [wide, tall] = ["wide.png", "tall shot.png"].map(|name| folder.path().join(name));
    let script = |shots: [String; 2]| {
        format!(
            "tap button worlds\ntap button world_donut\nwait 0.1\nkey KeyW\nwait 1.5\n{}\nrotate\nwait 0.3\n{}\nstate\n",
            shots[0], shots[1]
        )
    };
    let shots = [&wide, &tall].map(|path| format!("shot {}", path.display()));
    let shown = run(&["--script", "-", "--fps", "10"], &script(shots));
    assert!(shown.code == Some(0) && !shown.log.contains("ERROR"), "{shown:?}");

    let headless = run(&["--script", "-", "--fps", "10", "--headless"], &script(default()));
    let [shown, headless] =
        [shown, headless].map(|it| serde_json::from_str::<Value>(&it.out).unwrap());
    for key in ["tick", "cat", "buttons", "screen"] {
        assert_eq!(shown[key], headless[key]);
    }
    for (path, size) in [(wide, uvec2(844, 390)), (tall, uvec2(390, 844))] {
        let picture = picture(&path);
        assert_eq!(picture.size(), size);
        assert!(share(&picture, is_ginger) > 0.01);
        assert!(share(&picture, |it| (320.0..355.0).contains(&it.hue)) > 0.4);
    }
}

#[test]
fn a_box_is_drawn_from_inside() {
    let world = World::new(Shape::BOX, "");
    let path = world.folder.path().join("inside.png");
    let script = format!("wait 0.6\nshot {}\n", path.display());
    assert_eq!(
        run(&["--script", "-", "--fps", "10", "--level", world.path()], &script).code,
        Some(0)
    );
    assert!(share(&picture(&path), |it| (25.0..50.0).contains(&it.hue)) > 0.8, "it is not dough");
}

#[test]
fn the_picture_comes_back_after_the_gpu_is_lost() {
    let out = tempfile::NamedTempFile::with_suffix(".png").unwrap();
    let script = format!(
        "tap button worlds\ntap button world_donut\nwait 0.1\nkey KeyW\nwait 1\nlose-gpu\nwait 2\nshot {}\nstate\n",
        out.path().display()
    );
    let ended = run(&["--script", "-", "--fps", "5"], &script);
    assert!(ended.code == Some(0) && ended.out.contains("\"edges\":\"plain\""), "{ended:?}");
    assert!(share(&picture(out.path()), is_ginger) > 0.01);
}

/// Counts are the same on any machine. The times, and so the exit code, are not.
#[test]
fn the_profile_reports_every_scene_within_the_budgets_for_draws_and_triangles() {
    let out = tempfile::NamedTempFile::new().unwrap();
    let path = out.path().to_str().unwrap();
    let ended =
        run(&["profile", "--baseline", "--seconds", "0.1", "--size", "400x180", "--out", path], "");
    assert!(!ended.log.contains("ERROR"), "{ended:?}");
    assert_eq!(ended.code, Some(ended.out.contains("Over budget").into()));
    let report: Value = serde_json::from_reader(&out).unwrap();
    let scenes = report["scenes"].as_array().unwrap();
    assert_eq!(scenes.len(), 8);
    for scene in scenes {
        assert!((5..=60).contains(&scene["draw_calls"].as_u64().unwrap()), "{scene}");
        assert!((40_000..=100_000).contains(&scene["triangles"].as_u64().unwrap()), "{scene}");
        assert!(
            scene["baseline_frame_ms"]["p50"].is_number() && scene["sim_ms"]["p99"].is_number()
        );
    }
}
