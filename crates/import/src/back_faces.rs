//! The game draws one side of a triangle. Blender marks every material as double-sided, so only the surfaces that are
//! open, such as a sail or a leaf, are given a back.

use std::collections::BTreeMap;

use crate::primitive::Triangle;

/// The reversed copies that one mesh needs.
pub(crate) fn of(triangles: &[Triangle]) -> Vec<Triangle> {
    // By place, since a mesh repeats a point for each flat face that has it. Adding 0 turns -0 into 0.
    let edges = |triangle: &Triangle| {
        let [a, b, c] = triangle.face.corners.map(|corner| (corner + 0.0).to_array().map(f32::to_bits));
        [(a, b), (b, c), (c, a)].map(|(from, to)| (from.min(to), from.max(to)))
    };
    let mut sharing = BTreeMap::<_, Vec<usize>>::new();
    for (index, triangle) in triangles.iter().enumerate() {
        for edge in edges(triangle) {
            sharing.entry(edge).or_default().push(index);
        }
    }
    let mut waiting: Vec<usize> = sharing.values().filter(|all| all.len() == 1).flatten().copied().collect();
    let mut is_open = vec![false; triangles.len()];
    while let Some(index) = waiting.pop() {
        is_open[index] = true;
        waiting.extend(edges(&triangles[index]).iter().filter_map(|edge| sharing.remove(edge)).flatten());
    }
    let mut backs = Vec::new();
    for (&triangle, _) in
        triangles.iter().zip(is_open).filter(|&(triangle, is_open)| is_open && triangle.is_double_sided)
    {
        let mut back = triangle;
        back.face.corners.reverse();
        backs.push(back);
    }
    backs
}
