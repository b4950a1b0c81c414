"""Makes the model that the importer is tested on, with each thing that it reads and some that it leaves out.

    blender --background --factory-startup --python tests/models/mill.py -- FOLDER

Blender's Z is up, and its -Y is a prop's south.
"""

import math
import sys

import bpy

folder = sys.argv[sys.argv.index("--") + 1]
bpy.ops.wm.read_factory_settings(use_empty=True)


def linear(colour):
    shares = [int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5)]
    return [s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares] + [1]


def paint(name, colour="#ffffff"):
    """Gives the newest object a material, and returns its nodes and its shader."""
    material = bpy.data.materials.new(name)
    material.use_nodes = True
    shader = material.node_tree.nodes["Principled BSDF"]
    shader.inputs["Base Color"].default_value = linear(colour)
    bpy.context.object.name = bpy.context.object.data.name = name
    bpy.context.object.data.materials.append(material)
    return material.node_tree, shader


# The tower's colours are on its vertices: two stones in turn.
bpy.ops.mesh.primitive_cone_add(vertices=8, radius1=1.5, radius2=1, depth=4, location=(0, 0, 2))
tower = bpy.context.object
tree, shader = paint("Tower")
tints = tower.data.vertex_colors.new()
for face in tower.data.polygons:
    for corner in face.loop_indices:
        tints.data[corner].color = [(0.8, 0.8, 0.8, 1), (0.6, 0.6, 0.8, 1)][face.index % 2]
tree.links.new(tree.nodes.new("ShaderNodeVertexColor").outputs["Color"], shader.inputs["Base Color"])

# The cap takes its colours from a palette, as kits do. It is the tower's child.
bpy.ops.mesh.primitive_cone_add(vertices=8, radius1=1.3, depth=1.2, location=(0, 0, 2.6))
cap = bpy.context.object
cap.parent = tower
tree, shader = paint("Cap")
palette = bpy.data.images.new("palette", 2, 1)
palette.pixels = [1, 0.2, 0.2, 1, 1, 0.8, 0.2, 1]
palette.pack()
texture = tree.nodes.new("ShaderNodeTexImage")
texture.image = palette
tree.links.new(texture.outputs["Color"], shader.inputs["Base Color"])
for face in cap.data.polygons:
    for corner in face.loop_indices:
        cap.data.uv_layers[0].data[corner].uv = (0.25 + 0.5 * (face.index % 2), 0.5)

# Four sails share one open surface, and turn with their hub.
bpy.ops.object.empty_add(location=(0, -1.45, 3.7), rotation=(0, math.pi / 4, 0))
hub = bpy.context.object
hub.keyframe_insert("rotation_euler", frame=1)
hub.keyframe_insert("rotation_euler", frame=9)
bpy.ops.mesh.primitive_plane_add(size=1)
paint("Sail", "#f0e6c8")
sail = bpy.context.object
for quarter in range(4):
    if quarter > 0:
        sail = sail.copy()
        bpy.context.collection.objects.link(sail)
    angle = quarter * math.pi / 2
    sail.parent = hub
    sail.scale = (0.6, 1.8, 1)
    sail.rotation_euler = (math.pi / 2, angle, 0)
    sail.location = (1.1 * math.sin(angle), 0, 1.1 * math.cos(angle))

# The door glows, and is mirrored.
bpy.ops.mesh.primitive_cube_add(size=1, location=(0, -1.25, 0.7))
bpy.context.object.scale = (-0.7, 0.4, 1.4)
_, shader = paint("Door")
shader.inputs["Emission" if "Emission" in shader.inputs else "Emission Color"].default_value = linear("#ffc866")
shader.inputs["Emission Strength"].default_value = 1

bpy.ops.object.camera_add(location=(0, -12, 3))
bpy.ops.object.light_add(location=(0, -3, 2))
for form, name in [("GLB", "mill.glb"), ("GLTF_SEPARATE", "separate/mill.gltf")]:
    bpy.ops.export_scene.gltf(filepath=f"{folder}/{name}", export_format=form, export_cameras=True, export_lights=True)
