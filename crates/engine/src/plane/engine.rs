//! Holds whichever engine the plane is using, and forwards questions to it.

use crate::hashlife::HashLife;
use crate::tiles::Tiles;
use patterns::Tree;
use rules::Transition;

#[allow(clippy::large_enum_variant, reason = "a plane has only one")]
pub enum PlaneEngine {
    Tiles(Tiles),
    HashLife(HashLife),
}

impl PlaneEngine {
    pub fn transition(&self) -> &Transition {
        match self {
            PlaneEngine::Tiles(tiles) => tiles.transition(),
            PlaneEngine::HashLife(hashlife) => hashlife.transition(),
        }
    }

    #[inline(always)]
    pub fn population(&self) -> u128 {
        match self {
            PlaneEngine::Tiles(tiles) => tiles.population().into(),
            PlaneEngine::HashLife(hashlife) => hashlife.population(),
        }
    }

    pub async fn to_tree(&self) -> Tree {
        match self {
            PlaneEngine::Tiles(tiles) => tiles.to_tree().await,
            PlaneEngine::HashLife(hashlife) => hashlife.to_tree().await,
        }
    }

    pub fn to_tree_work(&self) -> u64 {
        match self {
            PlaneEngine::Tiles(tiles) => tiles.to_tree_work(),
            PlaneEngine::HashLife(hashlife) => hashlife.to_tree_work(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            PlaneEngine::Tiles(tiles) => tiles.bytes(),
            PlaneEngine::HashLife(hashlife) => hashlife.bytes(),
        }
    }

    pub fn tile_count(&self) -> usize {
        match self {
            PlaneEngine::Tiles(tiles) => tiles.len(),
            PlaneEngine::HashLife(_) => 0,
        }
    }

    pub fn jump_progress(&self) -> u64 {
        match self {
            PlaneEngine::Tiles(_) => 0,
            PlaneEngine::HashLife(hashlife) => hashlife.jump_progress(),
        }
    }
}
