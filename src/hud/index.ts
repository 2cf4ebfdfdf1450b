// The entry `voxelith/hud`. Each part stands alone, lies over its engine's canvas and brings its own styles.
export { createCrosshair } from './crosshair.ts';
export { createHelp, type HelpOptions } from './help.ts';
export { createHotbar, type HotbarOptions } from './hotbar.ts';
export type { HudPart } from './part.ts';
export { createDebugOverlay } from './overlay.ts';
export { createPanel, type Panel, type PanelOptions } from './panel.ts';
export { createBlockPicker } from './picker.ts';
export { createTouchControls } from './touch.ts';
