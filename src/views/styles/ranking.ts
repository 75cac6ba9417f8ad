export const RANKING_STYLES = "";
