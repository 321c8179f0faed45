//! The names by which files and people call rules, as Golly and LifeViewer know them.

use super::parse_without_name;
use crate::{BinaryRule, BuiltIn, Rule};

/// Each line has a rulestring and the names that it has besides those in [`BinaryRule::NAMED`]. A name
/// that stands for different rules in different programs, such as Bugs or Majority, is left out.
const ALIASES: &str = "\
B3/S23 Conway, Conway's Life, Game of Life, Conway's Game of Life
B3678/S34678 DayNight
B368/S245 Move
B3/S012345678 Flakes
B357/S1358 Amoeba
B0123478/S01234678 AntiLife
B345/S4567 Assimilation
B34/S456 Bacteria
B378/S235678 Coagulations
B3/S124 Corrosion of Conformity
B3/S023 DotLife
B37/S23 DryLife
B367/S23 DrighLife
B3/S238 EightLife, Pulsar Life
B45/S12345 Electrified Maze
B3/S12 Flock
B36/S12 HighFlock
B1357/S02468 Fredkin, Replicator 2
B3457/S4568 Gems
B34578/S456 Gems Minor
B3578/S24678 Geology
B1/S1 Gnarl
B35/S23 Grounded Life
B1/S012345678 H-Trees
B35678/S4678 Holstein
B38/S238 HoneyLife
B25678/S5678 Iceballs
B028/S0124 Invertamaze
B36/S238 IronLife
B2/S0 Live Free or Die
B36/S245 Logarithmic Replicator Rule
B345/S5 LongLife
B368/S238 LowDeath
B3/S13 LowLife
B37/S12345 Maze with Mice
B37/S1234 Mazectric with Mice
B38/S23 Pedestrian Life
B378/S012345678 Plow World
B357/S238 Pseudo Life
B234/S Serviettes, Persian Rug
B367/S125678 Slow Blob
B1/S134567 Snakeskin
B3/S1237 SnowLife
B3678/S235678 Stains
B3/S0248 Star Trek
B5678/S45678 Vote
B4678/S35678 Vote 4/5
B45678/S2345 Walled Cities
B2-a/S12 Just Friends
B3/S2-i34q tlife
B36/S2-i34q tHighLife
B37/S2-i34q tDryLife
B2n3/S23-q LeapLife
B2ce3aiy/S12aei3r Best Friends
B3-jknr4ity5ijk6i8/S23-a4city6c7c Glimmering Garden
B2in3/S123a Goat Flock
B3/S237c glife
B34n/S23 klife
B3-k/S2-i3-k4cen LambdaLife
B2in3/S2-in3 olife
B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n Omosso
B3-q/S23 qlife
B2i34c/S2-i3 Salad
B367/S2-i34q SilverLife
B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e Snowflakes
B2-a3c/S12-i Turro
B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i Wild Seas
B2/S34H Hexagonal Life
B3/S23H LifeH
B3/S23V LifeV
B13/S13V Parity
W22 Wolfram 22
W30 Wolfram 30
W110 Wolfram 110
B2o/S2m34H Hexrule B2o
/2/3 Brian's Brain
345/2/4 Star Wars
12/34/3 Frogs
3456/2/6 Sticks
2/234/5 Spirals
23/34/8 Swirl
2/13/21 Fireworks
234/34678/24 Bloomerang
R5,C0,M1,S34..58,B34..45,NM Bosco, Bosco's Rule
R10,C0,M1,S123..212,B123..170,NM Bugsmovie
R7,C0,M1,S100..200,B75..170,NM Waffle";

/// Returns each name with its rulestring.
fn aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = ALIASES.lines().filter_map(|line| line.split_once(' '));
    lines.flat_map(|(rulestring, names)| names.split(", ").map(move |name| (name, rulestring)))
}

/// Returns a name in lower case, without spaces, hyphens and apostrophes.
fn normalise(name: &str) -> String {
    name.to_ascii_lowercase().replace('&', "and").replace([' ', '-', '_', '\''], "")
}

pub fn find(name: &str) -> Option<Rule> {
    let name = normalise(name);
    if let Some(&(_, rule)) = BinaryRule::NAMED.iter().find(|(known, _)| normalise(known) == name) {
        return Some(rule.into());
    }
    match BuiltIn::named(&name) {
        Some(rule) => Some(Rule::File(rule.file().into())),
        None => parse_without_name(aliases().find(|(known, _)| normalise(known) == name)?.1)?.ok(),
    }
}

#[cfg(test)]
mod tests {
    use crate::Rule;

    #[test]
    fn every_alias_gives_its_rule() {
        for (name, rulestring) in super::aliases() {
            assert_eq!(Rule::parse(name).unwrap().to_string(), rulestring);
        }
    }
}
