//! `map import`. The mill is what Blender makes of `tests/models/mill.py`.

use std::{fs, path::Path};

use data_encoding::BASE64;
use glam::Vec3;
use serde_json::{Value, json};
use witch_files::Source;
use witch_import::{Imported, Size, import};
use witch_map::format::{Colour, Face, Footprint, Part, Prop};

use super::{ONE_GLADE, glade_with, load_from};
use crate::support::{maps::MILL, process::Sandbox};

fn colours(part: &Part) -> Vec<String> {
    Vec::from_iter(std::collections::BTreeSet::from_iter(part.faces().map(|face| String::from(face.colour))))
}

/// One triangle, changed by `change`.
fn triangle(change: impl FnOnce(&mut Value)) -> Result<Imported, String> {
    let points: Vec<u8> =
        [0.0_f32, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 2.0, 0.0].into_iter().flat_map(f32::to_le_bytes).collect();
    let mut model = json!({
        "asset": { "version": "2.0" },
        "scenes": [{ "nodes": [0] }],
        "nodes": [{ "mesh": 0 }],
        "meshes": [{ "name": "Fin", "primitives": [{ "attributes": { "POSITION": 0 }, "material": 0 }] }],
        "materials": [{}],
        "accessors": [
            { "bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3", "min": [0, 0, 0], "max": [1, 2, 0] },
        ],
        "bufferViews": [{ "buffer": 0, "byteLength": 36 }],
        "buffers": [{ "byteLength": 36, "uri": format!("data:application/octet-stream;base64,{}", BASE64.encode(&points)) }],
    });
    change(&mut model);
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("outside.bin"), points).unwrap();
    // As an editor on Windows saves it.
    sandbox.write("kit/model.gltf", &format!("\u{feff}{model}\r\n"));
    import(&sandbox.path("kit/model.gltf"), Size::Scale(1.0)).map_err(|error| error.cause)
}

#[test]
fn a_model_from_blender_keeps_its_shape_and_its_colours_and_is_told_what_it_loses() {
    let Imported { prop, notes } = import(Path::new(MILL), Size::Scale(1.0)).unwrap();
    assert_eq!(import(&Path::new(MILL).with_file_name("separate/mill.gltf"), Size::Scale(1.0)).unwrap().prop, prop);
    assert_eq!(
        notes,
        ["animations are left out", "cameras are left out", "lights are left out; give the prop a `light` instead"]
    );
    let [cap, tower, sails, door] = &prop.parts[..] else { panic!("{} parts", prop.parts.len()) };
    assert_eq!([cap, sails, door].map(colours), [&["#ff3333", "#ffcc33"][..], &["#f0e6c8"], &["#ffc866"]]);
    assert!(["#9999cc", "#cccccc"].iter().all(|stone| colours(tower).contains(&stone.to_string())));
    assert_eq!((prop.footprint, door.glow, tower.glow), (Some(Footprint::Circle(1.5)), true, false));
    assert!(cap.at.distance(Vec3::Y * 4.0) < 0.01 && (sails.at.z - 1.45).abs() < 0.01 && door.at.z > 1.0);
    // Only the open sails have backs, and the mirrored door is not inside out.
    assert_eq!([sails, door].map(Part::triangle_count), [16, 12]);
    let middle = door.at + Vec3::Y * 0.7;
    assert!(door.triangles().all(|[a, b, c]| (b - a).cross(c - a).dot(a - middle) > 0.0));
}

#[test]
fn the_command_writes_a_prop_that_counts_towards_a_blocks_triangles_and_replaces_only_a_prop() {
    let folder = super::folder(
        ONE_GLADE,
        &glade_with(r#"Scatter(prop: "mill", zone: Circle(at: (0, 0), radius: 9), count: 4000)"#),
    );
    fs::copy(MILL, folder.path("Mill.GLB")).unwrap();
    assert!(
        folder.run("map import Mill.GLB -o props/mill --height 10").succeeded().stderr.contains("cameras are left out")
    );
    let prop: Prop = Source::open::<Prop>(&folder.path("props/mill.ron")).unwrap().parse().unwrap();
    assert!((prop.height() - 10.0).abs() < 0.01);
    assert!(load_from(&folder, "map.ron").err().unwrap().contains("more than 250000 triangles"));
    folder.run("map import Mill.GLB -o props/mill").succeeded();
    assert!(folder.path("props/mill.ron.1.bak").exists());
    folder.run("map import Mill.GLB -o blocks/glade.ron").failed_with("something other than a prop");
    folder.run("map import Mill.GLB -o big --scale 9").failed_with("a prop is from 0.05 to 24 m");
    folder.run("map import mill.blend -o big").failed_with("File, Export, glTF");
    folder.run("map import map.ron -o big").failed_with("not a whole glTF");
}

#[test]
fn a_faulty_model_is_told_its_fault() {
    let faults: [(fn(&mut Value), &str); 11] = [
        (|model| model["accessors"][0]["count"] = json!(3_000_000_000_u64), "1000000000 triangles"),
        (
            |model| model["accessors"][0]["count"] = json!(6),
            "the mesh `Fin` is left out: its points are not all in the file",
        ),
        (|model| model["accessors"][0]["componentType"] = json!(5121), "of the wrong type"),
        (|model| model["bufferViews"][0]["byteOffset"] = json!(u64::MAX), "not all in the file"),
        (|model| model["meshes"][0]["primitives"][0]["attributes"]["POSITION"] = json!(7), "accessor 7"),
        (|model| model["meshes"][0]["primitives"][0]["mode"] = json!(1), "points or lines"),
        (|model| model["nodes"][0]["children"] = json!([0]), "inside itself"),
        (|model| model["nodes"][0]["scale"] = json!([0, 0, 0]), "no size"),
        (|model| model["extensionsRequired"] = json!(["KHR_draco_mesh_compression"]), "without compression"),
        (|model| model["buffers"][0]["uri"] = json!("%2e%2e/outside.bin"), "outside the model's folder"),
        (|model| model["buffers"][0]["uri"] = json!("lost%20file.bin"), "`lost file.bin` is not beside the model"),
    ];
    for (fault, cause) in faults {
        let error = triangle(fault).unwrap_err();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_model_in_centimetres_or_without_its_texture_comes_in_with_a_note() {
    let Imported { prop, notes } = triangle(|model| {
        model["nodes"][0]["scale"] = json!([100, 100, 100]);
        model["images"] = json!([{ "name": "Bark\u{1b}[2J", "uri": "bark.png" }]);
        model["textures"] = json!([{ "source": 0 }]);
        model["materials"][0]["pbrMetallicRoughness"] =
            json!({ "baseColorTexture": { "index": 0 }, "baseColorFactor": [1, 0, 0, 1] });
    })
    .unwrap();
    assert_eq!((prop.height(), prop.parts[0].colour), (4.0, Colour([0xff, 0, 0])));
    assert!(
        notes[0].contains("200.000 m across")
            && notes[1].contains("`bark.png` is not beside")
            && !notes[1].contains('\u{1b}'),
        "{notes:?}"
    );
}

#[test]
fn a_faulty_mesh_in_a_props_file_is_told_its_fault() {
    let points = "points: [(0, 0, 0), (4000, 0, 0), (0, 4000, 0)]";
    for (mesh, cause) in [
        (format!("{points}, triangles: [(0, 1, 3)]"), "names point 3"),
        (format!("{points}, triangles: []"), "at least one triangle"),
        (format!("{}, triangles: [(0, 1, 2)]", points.replace("4000", "4001")), "from 0 to 4000"),
        (format!(r##"{points}, triangles: [(0, 1, 2)], colours: ["#fff", "#000"]"##), "one each"),
        (format!("{points}, triangles: [{}]", "(0, 1, 2),".repeat(20_001)), "at most 20000 triangles"),
    ] {
        let text = format!(r##"(parts: [(shape: Mesh({mesh}), size: (1, 1, 1), colour: "#fff")])"##);
        let error = Source::new("prop", text).parse::<Prop>().unwrap_err().cause;
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(Part::of_faces(&[Face { corners: [Vec3::ONE; 3], colour: Colour::WHITE }]), None);
}
