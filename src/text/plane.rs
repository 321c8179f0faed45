//! Why the infinite plane stops.

super::phrases! {
    OUT_OF_MEMORY:
        "The pattern needs more memory than is available, so it stops here. No cell is lost.",
        "Das Muster braucht mehr Speicher, als zur Verfügung steht, und hält deshalb hier an. Keine Zelle geht verloren.";
    END_OF_THE_PLANE:
        "The pattern stops here, because a cell would pass the end of the plane, {0} cells from the origin.",
        "Das Muster hält hier an, weil eine Zelle sonst das Ende der Ebene überschreiten würde, {0} Zellen vom Ursprung entfernt.";
}
