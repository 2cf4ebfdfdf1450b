// Imported on demand, so that worlds without relief never fetch it. tile-coding.ts decodes it.
import stored from '../../../../assets/relief.json' with { type: 'json' };

export const STORED_TILES: string = stored.deflated;
