export const FRAME_STYLES = "";
