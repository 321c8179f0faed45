/** Matches a parameter of a link or a shortcode that turns a switch off. */
export const SWITCHED_OFF = /^(autoplay|readonly)=\s*(false|0|no|off)\s*$/i;
