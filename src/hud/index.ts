// The entry `voxelith/hud`. Each part stands alone, lies over its engine's canvas and brings its own styles.
export { createCrosshair } from './overlays/crosshair.ts';
export { createHelp, type HelpOptions } from './dialogs/help.ts';
export { createHotbar, type HotbarOptions } from './blocks/hotbar.ts';
export type { HudPart } from './part.ts';
export { createDebugOverlay } from './overlays/overlay.ts';
export { createPanel, type Panel, type PanelOptions } from './dialogs/panel.ts';
export { createBlockPicker } from './blocks/picker.ts';
export { createTouchControls } from './overlays/touch.ts';
export { formatHour } from './text/clock.ts';
