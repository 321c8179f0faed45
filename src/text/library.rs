//! The names of the library's groups and entries, and a sentence about each entry.

super::phrases! {
    COLLISIONS: "Collisions", "Zusammenstöße";

    COLLISION: "Collision", "Zusammenstoß";
    ABOUT_COLLISION: "Watch the glider and the lightweight spaceship: they meet in generation 52, beside a pentadecathlon.",
        "Achte auf den Gleiter und das leichte Raumschiff: Sie treffen sich in Generation 52, neben einem Pentadecathlon.";
}
