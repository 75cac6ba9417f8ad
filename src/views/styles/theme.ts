export const THEME_STYLES = "";
