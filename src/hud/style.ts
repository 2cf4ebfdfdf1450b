/** Sizes are in `--vx-px`, one pixel of the font, which the layer sets from the canvas's size. */
export const CSS = `
.vx-layer {
  position: absolute; container-type: size; overflow: hidden; pointer-events: none;
  user-select: none; -webkit-user-select: none; -webkit-touch-callout: none;
  --vx-slot: min(24 * var(--vx-px), (100cqw - 4 * var(--vx-px)) / 10);
  --vx-floor: max(4 * var(--vx-px), env(safe-area-inset-bottom));
  --vx-side: max(6 * var(--vx-px), env(safe-area-inset-left), env(safe-area-inset-right));
}
.vx-layer [hidden], .vx-layer .vx-idle, .vx-panel [hidden] { display: none !important; }
.vx-text, .vx-icon { all: unset; }
.vx-text { display: block; image-rendering: pixelated; }

.vx-crosshair {
  position: absolute; inset: 0; margin: auto; width: calc(9 * var(--vx-px)); aspect-ratio: 1;
  background: linear-gradient(#fff 0 0) center / 100% var(--vx-px) no-repeat,
    linear-gradient(#fff 0 0) center / var(--vx-px) 100% no-repeat;
  filter: drop-shadow(0 0 1px #000); opacity: 0.85;
}

.vx-hotbar {
  position: absolute; inset: auto 0 var(--vx-floor); display: grid; gap: calc(2 * var(--vx-px));
  justify-items: center;
}
.vx-slots { display: flex; justify-content: center; border-radius: calc(3 * var(--vx-px)); background: #2a3340b8; }
.vx-slot {
  all: unset; position: relative; box-sizing: border-box; display: grid; place-items: center; flex: 0 1 auto;
  width: var(--vx-slot); aspect-ratio: 1; border-radius: calc(3 * var(--vx-px));
  pointer-events: auto; cursor: pointer; touch-action: manipulation; -webkit-tap-highlight-color: transparent;
}
@media (hover: hover) { .vx-slot:hover { background: #ffffff1c; } }
.vx-slot[aria-pressed='true'] { background: #ffffff2e; box-shadow: inset 0 0 0 var(--vx-px) #fff; }
.vx-slot:focus-visible { outline: var(--vx-px) solid #a5d86e; outline-offset: calc(-1 * var(--vx-px)); }
.vx-icon { position: absolute; inset: 13%; width: 74%; height: 74%; }
.vx-number { position: absolute; top: 9%; left: 11%; opacity: 0.75; scale: 0.5; transform-origin: 0 0; }

@media (hover: none) { .vx-number { display: none; } }

.vx-overlay {
  position: absolute; top: max(4 * var(--vx-px), env(safe-area-inset-top)); left: var(--vx-side);
  padding: calc(3 * var(--vx-px)); border-radius: calc(3 * var(--vx-px)); background: #11161da0;
}

.vx-touch {
  position: absolute; inset: auto var(--vx-side) calc(var(--vx-floor) + var(--vx-slot) + 16 * var(--vx-px));
  display: flex; justify-content: space-between; align-items: end;
}
.vx-stick, .vx-key {
  all: unset; box-sizing: border-box; display: grid; place-items: center; border: 1px solid #ffffff55;
  background: #11161d70; pointer-events: auto; touch-action: none; -webkit-tap-highlight-color: transparent;
}
.vx-stick { width: calc(62 * var(--vx-px)); aspect-ratio: 1; border-radius: 50%; }
.vx-stick div { width: 42%; aspect-ratio: 1; border-radius: 50%; background: #ffffff88; }
.vx-keys { display: grid; grid-template-columns: auto auto; gap: calc(4 * var(--vx-px)); }
.vx-key { width: calc(35 * var(--vx-px)); height: calc(26 * var(--vx-px)); border-radius: calc(6 * var(--vx-px)); }
.vx-key.vx-held { background: #ffffff55; }
@container (min-width: 640px) {
  .vx-touch { bottom: var(--vx-floor); }
  .vx-layer:has(> :not([hidden]) > .vx-touch:not([hidden])) .vx-hotbar {
    --vx-slot: min(24 * var(--vx-px), (100cqw - 2 * var(--vx-side) - 156 * var(--vx-px)) / 10);
  }
}

.vx-panel {
  --vx-slot: calc(24 * var(--vx-px));
  box-sizing: border-box; width: calc(300 * var(--vx-px)); max-width: calc(100vw - 16px);
  max-height: min(100dvh - 16px, 380 * var(--vx-px)); padding: 0; overflow: hidden;
  border: 1px solid #ffffff24; border-radius: 0.7em; outline: none; color: #eef1f4; background: #171d26;
  font: calc(7.5 * var(--vx-px)) / 1.45 system-ui, sans-serif; color-scheme: dark;
}
.vx-panel[open] { display: flex; flex-direction: column; }
.vx-panel::backdrop { background: #0a0d1255; }
.vx-title { display: flex; align-items: center; justify-content: space-between; padding: 0.3em 0.3em 0 1em; }
.vx-title button { all: unset; padding: 0 0.55em; border-radius: 0.3em; font-size: 1.7em; line-height: 1.7; cursor: pointer; }
.vx-title button:is(:hover, :focus-visible) { background: #ffffff2e; }
.vx-title button:focus-visible { outline: 2px solid #fff; outline-offset: -2px; }
.vx-body { display: flex; flex: 1 1 auto; flex-direction: column; gap: 0.7em; min-height: 0; padding: 0.2em 1em 1em; overflow: auto; outline: none; }
.vx-body[tabindex='0']:focus-visible { border-radius: 0.5em; outline: 1px solid #ffffff80; outline-offset: -4px; }

.vx-search {
  flex: none; padding: 0.5em 0.75em; border: 1px solid #ffffff24; border-radius: 0.4em;
  font: inherit; font-size: max(1em, 16px); color: inherit; background: #252d39;
}
.vx-blocks {
  display: grid; grid-template-columns: repeat(auto-fill, minmax(var(--vx-slot), 1fr)); align-content: start;
  height: calc(8 * var(--vx-slot)); overflow: auto;
}
.vx-blocks .vx-slot { width: 100%; }
.vx-panel .vx-slots { flex: none; background: #0d1116; }
.vx-caption { flex: none; align-self: center; }

.vx-help { display: grid; grid-template-columns: repeat(auto-fill, minmax(15em, 1fr)); gap: 0.35em 2em; margin: 0; }
.vx-help div { display: flex; justify-content: space-between; align-items: baseline; gap: 0.6em; }
.vx-help dd { display: flex; flex-wrap: wrap; justify-content: end; gap: 0.2em; margin: 0; }
.vx-help kbd {
  min-width: 1em; padding: 0 0.4em; border: 1px solid #ffffff38; border-radius: 0.3em;
  font: inherit; font-size: 0.9em; text-align: center; background: #252d39;
}
`;
