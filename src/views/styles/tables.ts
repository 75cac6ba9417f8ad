export const TABLE_STYLES = "";
