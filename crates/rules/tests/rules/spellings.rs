//! The spellings of Generations, History and Super rules, of letters for hexagons, and of Wolfram's
//! rules. The canonical forms are those that Golly 5 writes.

use super::*;

#[test]
fn generations_are_written_with_survival_first() {
    for (spellings, canonical, states) in [
        ("/2/3 B2/S/C3 b2/s/c3 B2/S/G3 B2/S/3 g3b2s G3/B2/S BriansBrain brian’s-brain", "/2/3", 3),
        ("543/2/4 B2/S345/C4 S345/B2/4 345_2_4 StarWars", "345/2/4", 4),
        ("34/2/4H 34/2H/4 B2/S34/C4H g4b2s34h", "34/2/4H", 4),
        ("34/2/4V B2/S34V/C4", "34/2/4V", 4),
        ("12-a_2i_5 B2i/S12-a/C5", "12-a/2i/5", 5),
        ("MAPWjxpww/3 MAPWjxpww==/3", "MAPWjxpww/3", 3),
        ("MAPWj/p/w/3", "MAPWj/p/w/3", 3),
        ("//3 B/S/C3", "//3", 3),
        ("//3H B/S/C3H", "//3H", 3),
        ("/2/256", "/2/256", 256),
    ] {
        for spelling in spellings.split(' ') {
            assert_eq!(canonical_form(spelling), canonical);
            assert_eq!(Rule::parse(spelling).unwrap().states(), states);
        }
    }
    assert_refused("/2/0 /2/1 /2/257 B2/S/C99999999999999999999999", "2 to 256 states");
    assert_refused("/02/3 B03/S238/C3", "all empty space");
    assert_refused("345/2/4V", "at most 4");
}

#[test]
fn history_and_super_follow_any_base() {
    for (spellings, canonical, states) in [
        ("LifeHistory lifehistory B3/S23History 23/3HISTORY", "LifeHistory", 7),
        ("LifeSuper b3s23super", "LifeSuper", 26),
        ("23/36History HighLifeHistory", "B36/S23History", 7),
        ("B2/S34HHistory", "B2/S34HHistory", 7),
        ("B2/S3VSuper", "B2/S3VSuper", 26),
        ("B2-a/S12History", "B2-a/S12History", 7),
        ("MAPWjxpwwHistory", "MAPWjxpwwHistory", 7),
        ("B03/S238History", "B03/S238History", 7),
    ] {
        for spelling in spellings.split(' ') {
            assert_eq!(canonical_form(spelling), canonical);
            assert_eq!(Rule::parse(spelling).unwrap().states(), states);
        }
    }
    assert_refused("B03/S23History B0/SSuper", "all empty space");
    assert_refused("B3/S239History", "at most 8");
}

#[test]
fn every_family_reads_what_it_writes() {
    for_each_seed(300, |random| {
        let base = *random_rule(random).as_binary().unwrap();
        let generations = format!("/2/{}", random.random_range(3..=256));
        for (family, is_allowed) in [
            (&*generations, !base.has_b0()),
            ("LifeHistory", !base.alternates()),
            ("LifeSuper", !base.alternates()),
        ] {
            let rule = Rule::parse(family).unwrap().with_base(base);
            assert_eq!(rule.is_some(), is_allowed && base.lattice() != Lattice::RowAbove);
            if let Some(rule) = rule {
                assert_eq!(Rule::parse(&rule.to_string()), Ok(rule));
            }
        }
    });
}

/// Returns Callahan's letter for the live neighbours, from the gaps between them around the ring.
fn hexagonal_name(around: Neighbourhood) -> String {
    let ring = [(0, -1), (1, 0), (1, 1), (0, 1), (-1, 0), (-1, -1)].map(|(x, y)| point(x, y));
    let count = ring.iter().filter(|&&at| around.has(at)).count();
    // Four live neighbours are named after the two dead ones.
    let few = Vec::from_iter((0..6).filter(|&at| around.has(ring[at]) != (count == 4)));
    let mut gaps =
        Vec::from_iter((0..few.len()).map(|at| (6 + few[(at + 1) % few.len()] - few[at]) % 6));
    gaps.sort_unstable();
    let letter = match gaps[..] {
        [1, 5] | [1, 1, 4] => "o",
        [2, 4] | [1, 2, 3] => "m",
        [3, 3] | [2, 2, 2] => "p",
        _ => "",
    };
    format!("{count}{letter}")
}

#[test]
fn letters_for_hexagons_choose_their_arrangements() {
    for_each_seed(60, |random| {
        let names = "0 1 2o 2m 2p 3o 3m 3p 4o 4m 4p 5 6".split(' ');
        let lists = [(); 2].map(|_| Vec::from_iter(names.clone().filter(|_| random.random())));
        let text = format!("B{}/S{}H", lists[0].concat(), lists[1].concat());
        let rule = binary(&text);
        for around in Neighbourhood::all() {
            let is_listed =
                lists[usize::from(around.is_alive())].contains(&&*hexagonal_name(around));
            assert_eq!(rule.is_alive_next(around), is_listed, "{text} {around:?}");
        }
        for written in [rule.to_string(), Rule::from(rule).to_golly_string()] {
            assert_eq!(binary(&written), rule, "{written}");
        }
    });
}

#[test]
fn letters_for_hexagons_become_a_map_only_for_golly() {
    for (spelling, canonical, for_golly) in [
        ("b2os2m34h", "B2o/S2m34H", "MAP"),
        ("B2/S2-mH", "B2/S2opH", "MAP"),
        ("B2o/S2m34/C3H", "2m34/2o/3H", "MAP"),
        ("B2o/S2m34HHistory", "B2o/S2m34HHistory", "MAP"),
        ("B2pmo/S34H", "B2/S34H", "B2/S34H"),
    ] {
        let rule = Rule::parse(spelling).unwrap();
        assert_eq!(rule.to_string(), canonical);
        assert!(rule.to_golly_string().starts_with(for_golly), "{spelling}");
        assert_eq!(Rule::parse(&rule.to_golly_string()), Ok(rule));
    }
}

#[test]
fn all_of_wolframs_rules_follow_the_bits_of_their_number() {
    for number in 0..=255 {
        let rule = Rule::parse(&format!("Rule {number}")).unwrap();
        assert_eq!(rule.to_string(), format!("W{number}"));
        assert_eq!((rule.writes_rows(), rule.has_b0()), (number % 2 == 1, false));
        for around in Neighbourhood::all() {
            let [left, middle, right] = around.row(0).map(u8::from);
            let is_born = number >> (4 * left + 2 * middle + right) & 1 == 1;
            let lives = rule.as_binary().unwrap().is_alive_next(around);
            assert_eq!(lives, is_born || around.is_alive());
        }
    }
}
