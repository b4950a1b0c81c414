//! With no display, and `map photo`.

use super::*;

#[test]
fn with_no_display_it_says_so_and_names_the_commands_that_need_none() {
    let sandbox = Sandbox::new();
    for command in ["", "play"] {
        sandbox.run(command).failed_with("no display to open a window on; `server` and `simulate`");
    }
    let unreachable = Process::start(sandbox.command("play").env("WAYLAND_DISPLAY", sandbox.path("absent")));
    let finished = unreachable.finish();
    assert!(
        finished.code == Some(1)
            && finished.stderr.contains("cannot open a window")
            && !finished.stderr.contains("panicked"),
        "{finished:?}"
    );
}

#[test]
fn a_photo_at_each_quality_shows_the_scenery_the_sea_and_a_witch_through_what_hides_her() {
    let (display, sandbox) = (VirtualDisplay::new(), Sandbox::new());
    let slab = r##"(parts: [(shape: Box, size: (12, 6, 0.3), colour: "#ff0000", glow: true)])"##;
    sandbox.write("props/slab.ron", slab);
    sandbox.write("blocks/edge.ron", r#"(biome: Forest, objects: [Prop(name: "slab", at: (18, 2))])"#);
    let is_red = |[red, green, blue]: [u32; 3]| red > 200 && green < 90 && blue < 90;
    for quality in ["low", "medium", "high"] {
        let flags = format!("--at 18,0 --facing 180 --distance 20 --size 640x360 --quality {quality}");
        let taken = display.run(&sandbox, &format!("map photo blocks/edge.ron -o it.png {flags}")).succeeded();
        assert!(taken.stderr.contains(&format!("drawing at {quality} quality")), "{taken:?}");
        let photo = sandbox.picture("it.png");
        assert!(photo.count(200..250, 90..130, is_red) > 1900, "the slab is not solid at {quality}");
        assert!(photo.count(295..345, 60..130, is_violet) > 150, "she does not show through it at {quality}");
        assert!(
            photo.count(580..640, 200..300, |[red, green, blue]| blue > red + 20 && blue > green + 10) > 5000,
            "no sea at {quality}"
        );
    }
}
