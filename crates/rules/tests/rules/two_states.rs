//! Checks the parsing, formatting and editing of two-state rules against Golly's behaviour.

use super::*;

#[test]
fn every_spelling_gives_the_same_rule() {
    for_each_seed(200, |random| {
        let rule = random_totalistic_rule(random);
        let canonical = rule.to_string();
        let (birth, survival) = canonical[1..].split_once("/S").unwrap();
        let backwards: String = birth.chars().rev().collect();
        for spelling in [
            canonical.clone(),
            format!("b{birth}s{survival}"),
            format!("S{survival}/B{birth}"),
            format!("{survival}/{birth}"),
            format!("B{birth}_S{survival}"),
            format!(" B {backwards}{birth} /\u{a0}s{survival}\t"),
        ] {
            assert_eq!(Rule::parse(&spelling), Ok(rule.clone()), "{spelling}");
        }
    });
}

#[test]
fn names_and_short_forms_are_known() {
    for &(name, rule) in BinaryRule::NAMED {
        assert_eq!(Rule::parse(&name.to_uppercase()), Ok(rule.into()));
    }
    for (spelling, canonical) in [
        ("Conway’s Life", "B3/S23"),
        ("high life", "B36/S23"),
        ("day-and-night", "B3678/S34678"),
        ("Maze", "B3/S12345"),
        ("Seeds", "B2/S"),
        ("LeapLife", "B2n3/S23-q"),
        ("persian rug", "B234/S"),
        ("Long Life", "B345/S5"),
        ("Vote 4/5", "B4678/S35678"),
        ("B2", "B2/S"),
        ("/2", "B2/S"),
        ("B/S", "B/S"),
        ("'B36/S23'", "B36/S23"),
    ] {
        assert_eq!(canonical_form(spelling), canonical);
    }
}

const LIFE_AS_MAP: &str =
    "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA";

#[test]
fn each_family_has_gollys_canonical_spelling() {
    for (spelling, canonical) in [
        ("b2CEIKN/s2-ace", "B2-a/S2ikn"),
        ("B4-qjrtwz/S2-", "B4aceikny/S2"),
        ("B2a2e/S2-aceikn3", "B2ae/S3"),
        ("B3aceijknqry/S32", "B3/S23"),
        ("B2-a_S12", "B2-a/S12"),
        ("12_2-a", "B2-a/S12"),
        ("B2-a-S12", "B2-a/S12"),
        ("34/2h", "B2/S34H"),
        ("s210/b31 v", "B13/S012V"),
        ("B/SH", "B/SH"),
        ("w030", "W30"),
        ("Rule 110", "W110"),
        ("Just Friends", "B2-a/S12"),
        ("23/30", "B03/S23"),
        ("mapWjxpww==", "MAPWjxpww"),
        ("MAPWjxpwx", "MAPWjxpwx"),
        ("MAPWj/p/w", "MAPWj/p/w"),
        (LIFE_AS_MAP, LIFE_AS_MAP),
        // Generations rules of two states.
        ("23/3/2", "B3/S23"),
        ("34/2/2H", "B2/S34H"),
        ("MAPWjxpww/2", "MAPWjxpww"),
    ] {
        assert_eq!(canonical_form(spelling), canonical);
    }
    assert_eq!(binary(LIFE_AS_MAP).table(), BinaryRule::LIFE.table());
    for_each_seed(300, |random| {
        let rule = random_rule(random);
        assert_eq!(Rule::parse(&rule.to_string()), Ok(rule));
    });
}

#[test]
fn each_letter_has_its_published_number_of_neighbourhoods() {
    let published = "1c4 1e4 2a8 2c4 2e4 2i2 2k8 2n2 3a4 3c4 3e4 3i4 3j8 3k4 3n8 3q8 3r8 3y4 \
        4a8 4c1 4e1 4i4 4j8 4k8 4n8 4q4 4r8 4t4 4w4 4y8 4z4";
    for entry in published.split(' ') {
        let (name, size) = entry.split_at(2);
        let rule = binary(&format!("B{name}/S"));
        let born =
            Vec::from_iter(Neighbourhood::all().filter(|&around| rule.is_alive_next(around)));
        assert_eq!(born.len().to_string(), size, "{name}");
        assert!(born.into_iter().all(|around| rule.arrangement_name(around) == name));
    }
}

/// The populations are bgolly 3.3's for the R-pentomino. For the hexagonal MAP, they come from its
/// Generations algorithm.
#[test]
fn the_oracle_has_gollys_populations() {
    let vectors: [(&str, &[(usize, usize)]); 19] = [
        (LIFE_AS_MAP, &[(10, 11), (30, 27)]),
        ("B3-cnqy/S23-a4ei6", &[(10, 15), (30, 22)]),
        ("B2/S23H", &[(10, 28), (30, 229)]),
        ("B13/S012V", &[(10, 128), (30, 1036)]),
        ("MAPWjxpww", &[(10, 19), (30, 46)]),
        ("MAPWjxpwxKrNM1W73gBmiO8RQ", &[(10, 67)]),
        ("W30", &[(10, 122), (30, 672)]),
        ("B03/S238", &[(9, 327), (10, 324)]),
        ("B03/S23", &[(9, 24), (10, 16), (30, 52)]),
        ("B03/S23:T8,6", &[(9, 40), (10, 8), (30, 30)]),
        ("B3/S23:P8,6", &[(12, 8), (15, 2)]),
        ("B3/S23:T8,6", &[(12, 15), (15, 17)]),
        ("B3/S23:T8+2,6", &[(12, 5), (15, 3)]),
        ("B3/S23:T8,6+1", &[(12, 11), (15, 20)]),
        ("B3/S23:K8*,6", &[(12, 11), (15, 8)]),
        ("B3/S23:K8,6", &[(12, 11), (15, 13)]),
        ("B3/S23:K8*+1,6", &[(12, 3), (15, 0)]),
        ("B3/S23:C8,6", &[(12, 14), (15, 8)]),
        ("B3/S23:S7", &[(12, 12), (15, 7)]),
    ];
    for (rule, populations) in vectors {
        let pattern = parse_blocking(&format!("x = 3, y = 3, rule = {rule}\nb2o$2o$bo!")).unwrap();
        let surface = pattern.surface.unwrap_or(Surface::Plane);
        let run = naive_generations(cells_of(&pattern.cells), pattern.rule.unwrap(), surface);
        let counts = Vec::from_iter(run.take(31).map(|cells| cells.len()));
        assert!(populations.iter().all(|&(at, cells)| counts[at] == cells), "{rule}: {counts:?}");
    }
}

#[test]
fn b0_has_gollys_substitutes() {
    let substitute = |rule, generation| {
        Rule::parse(rule).unwrap().transition_at(generation).substitute().unwrap().to_string()
    };
    assert_eq!(substitute("B03/S23", 4), "B1245678/S0145678");
    assert_eq!(substitute("B03/S23", 7), "B56/S58");
    assert_eq!(substitute("B0123478/S01234678", 1), "B3/S23");
}

#[test]
fn a_switch_changes_its_case_and_no_other() {
    for (rule, alive, count, name, switched) in [
        ("B3/S23", true, 2, Some("2i"), "B3/S2-i3"),
        ("B3/S2-i3", true, 4, Some("4q"), "B3/S2-i34q"),
        ("B3/S2-i3", true, 2, None, "B3/S23"),
        ("B3/S23", false, 0, None, "B03/S23"),
        ("B2/S34H", true, 6, None, "B2/S346H"),
        ("W30", false, 2, Some("110"), "W94"),
        ("W30", false, 0, None, "W31"),
        ("B2/S34H", false, 2, Some("2p"), "B2om/S34H"),
        ("MAPAACAAA", false, 1, None, "MAPYICAAA"),
    ] {
        let rule = binary(rule).switch_case(alive, count, name);
        assert_eq!(rule.unwrap().to_string(), switched);
    }
    for (rule, alive, count, name) in
        [("W30", true, 1, None), ("B2/SV", true, 5, None), ("Life", true, 1, Some("1a"))]
    {
        assert_eq!(binary(rule).switch_case(alive, count, name), None);
    }
    assert_eq!(binary("B2a7/S345").with_lattice(Lattice::VonNeumann).to_string(), "B2/S34V");
}

#[test]
fn a_pattern_does_the_same_in_each_orientation_that_its_rule_allows() {
    let count = |rule| binary(rule).symmetries().len();
    assert_eq!(["Life", "B2/S34H", LIFE_AS_MAP, "W90", "W30"].map(count), [8, 12, 8, 2, 1]);
    for_each_seed(60, |random| {
        let (rule, cells) =
            (random_rule(random), soup(random, rules::geometry::rect(0, 0, 6, 6), 0.5));
        for symmetry in rule.as_binary().unwrap().symmetries() {
            let transform = |cells: &Cells| {
                Cells::from_iter(cells.iter().map(|&cell| symmetry.apply(cell) + point(3, 1)))
            };
            let next = |cells: &Cells| naive_step(cells, rule.clone(), Surface::Plane);
            assert_eq!(next(&transform(&cells)), transform(&next(&cells)));
        }
    });
}

#[test]
fn an_error_names_the_family_or_points_at_the_mistake() {
    for (spellings, words) in [
        ("Langtons-Loops Banks-I Sand-Margolus-emulated Lifer ß W30x", "Open or drop its file"),
        ("Maple 4way B3S23-variant 3D-Life WireWorldHistory", "Open or drop its file"),
        ("JvN29 Nobili32 hutton32", "von Neumann"),
        ("B4/S12L B45/S34LE 34/45/3LV R2,C2,S3,B4,NL R1,C2,S3,B4,N@FFL", "triang"),
        (
            "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15 MS,D0;8;4;3;2;5;9;7;1;6;10;11;12;13;14;15",
            "Margolus",
        ),
        (" Life? (ß)", "written like B3/S23"),
        ("23 b", "for birth and for survival"),
        ("B3/S239 B9", "it counts 9, but a cell has at most 8"),
        ("B2/S37H", "it counts 7, but a cell has at most 6"),
        ("B5/SV", "at most 4"),
        ("B1a/S", "no arrangement 1a; the letters for 1 are ce."),
        ("B3/S6-z", "no arrangement 6z; the letters for 6 are aceikn."),
        ("B3/S8a", "8 takes no letter"),
        ("B22a/S B2a2-e/S", "2 stands twice"),
        ("B3/B3", "B stands twice"),
        ("B2a/S3V", "has a mistake: letters"),
        ("B2a/S3H", "no arrangement 2a; the letters for 2 are omp."),
        ("B1o/SH", "1 takes no letter"),
        ("B3/S2x3", "“x” cannot follow “B3/S2”"),
        ("B3/S2.3", "“.” cannot follow “B3/S2”"),
        ("B3/S2ß", "“ß” cannot follow"),
        ("B2-3/S", "“-” cannot follow “B2”"),
        ("B2H/S34", "“H” cannot follow “B2”"),
        ("MAPARYXfhZofug", "not 11"),
        ("MAPWjxpww=", "“=” cannot follow “MAPWjxpww”"),
        ("MAPWjxpwxKrNM1W73g_miO8RQ", "“_” cannot follow “…pwxKrNM1W73g”"),
        ("W256 W99999999999999999999", "number from 0 to 255"),
        ("W30/x", "“/” cannot follow “W30”"),
    ] {
        assert_refused(spellings, words);
    }
}
