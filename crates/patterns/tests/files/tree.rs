//! The queries on a tree agree with a plain set of cells.

use super::*;

#[test]
fn tree_returns_its_cells() {
    for_each_seed(200, |random| {
        let corner = point(random.random_range(-99..99), random.random_range(-99..99));
        let area = rect(corner.x, corner.y, random.random_range(1..70), 40);
        let cells = soup(random, area, 0.03);
        let tree = tree_of(&cells);
        assert_eq!(cells_of(&tree), cells);
        assert_eq!(tree.population(), cells.len() as u128);
        let bounds = Rect::from_cells(&Vec::from_iter(cells.iter().copied()));
        assert_eq!(tree.as_quadtree().bounds(), bounds);

        let window = area.translate(point(7, -9));
        let inside: Cells = cells.iter().copied().filter(|&at| window.contains(at)).collect();
        assert_eq!(tree.as_quadtree().list(window, 9999), Some(Vec::from_iter(inside)));
        for (x, y) in (0..window.width).flat_map(|x| (0..40).map(move |y| (x, y))) {
            let cell = window.corner() + point(x, y);
            assert_eq!(tree.as_quadtree().state(cell), State::from(cells.contains(&cell)));
        }
    });
}
