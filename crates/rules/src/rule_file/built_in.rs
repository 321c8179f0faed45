//! The rule tables that need no file. Their states have the same numbers as in Golly.

use super::RuleFile;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BuiltIn {
    /// Brian Silverman's circuits. An electron's head (1) becomes its tail (2), and that becomes wire
    /// (3). Wire becomes a head beside one or two heads.
    Wireworld,
    /// Christopher Langton's ant. It turns right on an empty cell (0) and left on a filled one (1),
    /// inverts that cell, and moves on. It faces north, east, south or west in the states 2 to 5 on
    /// an empty cell, and in 6 to 9 on a filled one. Ants that meet on one cell vanish.
    LangtonsAnt,
}

/// `a` to `h` are any state, and `p` to `u` any but a head.
const WIREWORLD: &str = "@RULE WireWorld
@TABLE
n_states:4
neighborhood:Moore
symmetries:permute
var p={0,2,3}\nvar q={p}\nvar r={p}\nvar s={p}\nvar t={p}\nvar u={p}
var a={p,1}\nvar b={a}\nvar c={a}\nvar d={a}\nvar e={a}\nvar f={a}\nvar g={a}\nvar h={a}
1,a,b,c,d,e,f,g,h,2
2,a,b,c,d,e,f,g,h,3
3,1,a,p,q,r,s,t,u,1";

/// `N` is an ant that is about to come from the north, and `n` anything else; and so on. A cell in
/// `empty` or `filled` will be that in the next generation.
const LANGTONS_ANT: &str = "@RULE Langtons-Ant
@TABLE
n_states:10
neighborhood:vonNeumann
symmetries:none
var empty={0,6,7,8,9}\nvar filled={1,2,3,4,5}
var N={3,9}\nvar E={4,6}\nvar S={5,7}\nvar W={2,8}
var n={0,1,E,S,W}\nvar e={0,1,N,S,W}\nvar s={0,1,N,E,W}\nvar w={0,1,N,E,S}
var a={empty,filled}\nvar b={a}\nvar c={a}\nvar d={a}
empty,n,e,S,w,2\nempty,n,e,s,W,3\nempty,N,e,s,w,4\nempty,n,E,s,w,5
filled,n,e,S,w,6\nfilled,n,e,s,W,7\nfilled,N,e,s,w,8\nfilled,n,E,s,w,9
empty,a,b,c,d,0\nfilled,a,b,c,d,1";

impl BuiltIn {
    /// Takes a name in lower case, without spaces, hyphens and apostrophes.
    pub(crate) fn named(name: &str) -> Option<BuiltIn> {
        match name {
            "wireworld" => Some(BuiltIn::Wireworld),
            "langtonsant" => Some(BuiltIn::LangtonsAnt),
            _ => None,
        }
    }

    pub(crate) fn file(self) -> RuleFile {
        let source = if self == BuiltIn::Wireworld { WIREWORLD } else { LANGTONS_ANT };
        let file = RuleFile::parse(source, 1).expect("the built-in tables are valid");
        RuleFile { built_in: Some(self), ..file }
    }
}
