export const PRINT_STYLES = "";
