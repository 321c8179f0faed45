//! Holds whichever engine the plane is using, and forwards questions to it.

use crate::blocks::Blocks;
use crate::hashlife::HashLife;
use patterns::Tree;
use rules::Transition;

#[allow(clippy::large_enum_variant, reason = "a plane has only one")]
pub enum PlaneEngine {
    Blocks(Blocks),
    HashLife(HashLife),
}

impl PlaneEngine {
    pub fn transition(&self) -> &Transition {
        match self {
            PlaneEngine::Blocks(blocks) => blocks.transition(),
            PlaneEngine::HashLife(hashlife) => hashlife.transition(),
        }
    }

    #[inline(always)]
    pub fn population(&self) -> u128 {
        match self {
            PlaneEngine::Blocks(blocks) => blocks.population().into(),
            PlaneEngine::HashLife(hashlife) => hashlife.population(),
        }
    }

    pub async fn to_tree(&self) -> Tree {
        match self {
            PlaneEngine::Blocks(blocks) => blocks.to_tree().await,
            PlaneEngine::HashLife(hashlife) => hashlife.to_tree().await,
        }
    }

    pub fn to_tree_work(&self) -> u64 {
        match self {
            PlaneEngine::Blocks(blocks) => blocks.to_tree_work(),
            PlaneEngine::HashLife(hashlife) => hashlife.to_tree_work(),
        }
    }

    pub fn bytes(&self) -> usize {
        match self {
            PlaneEngine::Blocks(blocks) => blocks.bytes(),
            PlaneEngine::HashLife(hashlife) => hashlife.bytes(),
        }
    }

    pub fn jump_progress(&self) -> u64 {
        match self {
            PlaneEngine::Blocks(_) => 0,
            PlaneEngine::HashLife(hashlife) => hashlife.jump_progress(),
        }
    }
}
