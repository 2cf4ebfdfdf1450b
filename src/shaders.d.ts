// Written by `npm run shaders`, from the WGSL. Do not edit.

declare namespace Wgsl {
  type Kernel<Bindings, Structs> = import('./backend/program.ts').Kernel<Bindings, Structs>;
  type Program<Bindings, Structs> = import('./backend/program.ts').RenderProgram<Bindings, Structs>;
  type Uniforms<Fields extends string> = import('./backend/gpu.ts').Uniforms<Fields>;
  type Texture = import('./backend/gpu.ts').Texture;
  type Storage = 'storage';
  type AdaptationFields = 'share' | 'strength';
  type AtlasFilterFields = 'isAnisotropic';
  type BackgroundFields = 'color';
  type CameraFields = 'clipFromWorld';
  type CasterFields = 'clipFromCamera' | 'axis' | 'sign';
  type ColumnRecordFields = 'height' | 'road' | 'biome';
  type CullCallFields = 'phase' | 'index';
  type DepthHalvesFields = 'near' | 'far';
  type DioramaPageFields = 'origin' | 'shift' | 'toward' | 'side' | 'top' | 'slots' | 'pool';
  type DispatchFields = 'x' | 'y' | 'z';
  type DrawFields = 'indexCount' | 'instanceCount' | 'firstIndex' | 'baseVertex' | 'firstInstance' | 'quads' | 'claimed' | 'pages' | 'cutouts';
  type DynamicLightsFields = 'words' | 'shadowSamples';
  type FilmFields = 'backdrop' | 'samples' | 'showsSky';
  type FloodFields = 'camera' | 'across' | 'reach' | 'tall';
  type FrameFields = 'pixelFromCamera' | 'cameraFromPixel' | 'apparent' | 'viewDistance' | 'debugView' | 'camera' | 'time' | 'pixels' | 'shownPixels' | 'jitter' | 'phase' | 'swayingPixel' | 'pixelAngle' | 'seaHeight' | 'submerged' | 'peeledLayers' | 'ssaoSamples' | 'ssaoRadius' | 'bounceSamples' | 'reflectionSamples' | 'shaftSamples' | 'waves' | 'cloudSamples' | 'beamSamples' | 'bloomStrength' | 'bloomGain' | 'exposure' | 'saturation';
  type FreePagesFields = 'count' | 'stack';
  type GrassGridFields = 'distance' | 'side';
  type HistoryFields = 'lastPixelFromCamera' | 'lastApparent' | 'memory' | 'fadeFrom' | 'editLow' | 'hasEntities' | 'editHigh' | 'wind' | 'windPhases';
  type IsoFields = 'centreBlock' | 'scale' | 'centreFraction' | 'sway' | 'toward' | 'anchor' | 'bladeLength' | 'waveHeight' | 'lit';
  type JobFields = 'level' | 'slot' | 'ticket' | 'keepFree' | 'walls';
  type LineFields = 'closed' | 'veins';
  type OutlineFields = 'low' | 'high';
  type PageDrawFields = 'listStart' | 'depthScale' | 'depthOffset';
  type PageFields = 'content' | 'bounds' | 'ticket' | 'visible';
  type PanesFields = 'clipFromCamera';
  type PartFields = 'wraps' | 'cutoff' | 'opacity' | 'bones' | 'hasPicture' | 'isSmooth' | 'isTransparent' | 'isDithered';
  type PickFields = 'chunk' | 'level' | 'job' | 'place';
  type PlanFields = 'stackStart' | 'reserved' | 'groupPage' | 'groupQuads';
  type PoolFields = 'size' | 'shift' | 'slotsAcross';
  type PyramidShapeFields = 'levels' | 'pixels';
  type ReduceStepFields = 'level';
  type ReportFields = 'reserved' | 'pages' | 'quads' | 'transparentPages';
  type RestoreFields = 'squares' | 'layer';
  type RowFields = 'opaque' | 'cubes' | 'fluid' | 'odd' | 'same' | 'ends';
  type ShadowsFields = 'clipFromCamera' | 'texels' | 'count' | 'lastLayer' | 'samples';
  type SkeletonFields = 'nodes' | 'bones' | 'tracks';
  type SkyFields = 'sun' | 'night' | 'sunAhead' | 'moonlight' | 'light' | 'enclosed' | 'zenith' | 'haze' | 'horizon' | 'hazeHeight' | 'glow' | 'cloudHeight' | 'direct' | 'cloudBias' | 'ambient' | 'cloudDrift' | 'cloud' | 'overcast' | 'plain' | 'plainShare' | 'mist' | 'dust';
  type SkyLightFields = 'direction';
  type TreeSiteFields = 'height' | 'species' | 'spot';
  type ViewFields = 'clipFromCamera' | 'planes' | 'pixelFromCamera' | 'cameraFromPixel' | 'depthPlane' | 'apparent' | 'recession' | 'eye' | 'cameraBlock' | 'culling' | 'cameraFraction' | 'growth' | 'pixelAngle' | 'scale' | 'phase' | 'distantFrom' | 'flow' | 'time' | 'windPhase' | 'windStrength' | 'floraDistance';
  type WeatherFields = 'cameraBlock' | 'reach' | 'cameraFraction' | 'rain' | 'snow' | 'wetness' | 'snowCover';
}

declare module '*/wgsl/bench/copy.wgsl?render' {
  const shader: Wgsl.Program<{ picture: Wgsl.Texture }, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/bench/cubes.wgsl?render' {
  const shader: Wgsl.Program<{ camera: Wgsl.Uniforms<Wgsl.CameraFields>; cubes: Wgsl.Texture; tiles: Wgsl.Texture }, { Camera: Wgsl.CameraFields }>;
  export default shader;
}

declare module '*/wgsl/culling/cull.wgsl?CULLING&compute' {
  const shader: Wgsl.Kernel<{ cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; pyramidShape: Wgsl.Uniforms<Wgsl.PyramidShapeFields>; chunks: Wgsl.Storage; list: Wgsl.Storage; dispatches: Wgsl.Storage; pyramid: Wgsl.Storage; draws: Wgsl.Storage; pages: Wgsl.Storage }, { Dispatch: Wgsl.DispatchFields; CullCall: Wgsl.CullCallFields; View: Wgsl.ViewFields; PyramidShape: Wgsl.PyramidShapeFields; Draw: Wgsl.DrawFields; Page: Wgsl.PageFields }>;
  export default shader;
}

declare module '*/wgsl/culling/cull_quads.wgsl?CULLING&BY_QUAD&compute' {
  const shader: Wgsl.Kernel<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; pyramidShape: Wgsl.Uniforms<Wgsl.PyramidShapeFields>; list: Wgsl.Storage; visibleQuads: Wgsl.Storage; visibleCutouts: Wgsl.Storage; draws: Wgsl.Storage; pages: Wgsl.Storage; quads: Wgsl.Storage; pyramid: Wgsl.Storage }, { View: Wgsl.ViewFields; Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; Page: Wgsl.PageFields; PyramidShape: Wgsl.PyramidShapeFields }>;
  export default shader;
}

declare module '*/wgsl/culling/reduce.wgsl?FROM_DEPTH&compute' {
  const shader: Wgsl.Kernel<{ pyramidShape: Wgsl.Uniforms<Wgsl.PyramidShapeFields>; pyramid: Wgsl.Storage; linearDepth: Wgsl.Texture }, { PyramidShape: Wgsl.PyramidShapeFields }>;
  export default shader;
}

declare module '*/wgsl/culling/reduce.wgsl?compute' {
  const shader: Wgsl.Kernel<{ reduceStep: Wgsl.Uniforms<Wgsl.ReduceStepFields>; pyramidShape: Wgsl.Uniforms<Wgsl.PyramidShapeFields>; pyramid: Wgsl.Storage }, { ReduceStep: Wgsl.ReduceStepFields; PyramidShape: Wgsl.PyramidShapeFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/caster.wgsl?render' {
  const shader: Wgsl.Program<{ caster: Wgsl.Uniforms<Wgsl.CasterFields>; pool: Wgsl.Uniforms<Wgsl.PoolFields>; iso: Wgsl.Uniforms<Wgsl.IsoFields>; pageCasters: Wgsl.Texture; pageList: Wgsl.Texture }, { Caster: Wgsl.CasterFields; Pool: Wgsl.PoolFields; Iso: Wgsl.IsoFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/fill.wgsl?render' {
  const shader: Wgsl.Program<{ page: Wgsl.Uniforms<Wgsl.DioramaPageFields>; fineCells: Wgsl.Texture; fineShapes: Wgsl.Texture; fineMaterials: Wgsl.Texture; fineSwatches: Wgsl.Texture; fineColumns: Wgsl.Texture }, { DioramaPage: Wgsl.DioramaPageFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/lay.wgsl?TRANSPARENT&render' {
  const shader: Wgsl.Program<{ pool: Wgsl.Uniforms<Wgsl.PoolFields>; iso: Wgsl.Uniforms<Wgsl.IsoFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; pageImages: Wgsl.Texture; pageList: Wgsl.Texture; noise: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Pool: Wgsl.PoolFields; Iso: Wgsl.IsoFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/lay.wgsl?render' {
  const shader: Wgsl.Program<{ pool: Wgsl.Uniforms<Wgsl.PoolFields>; iso: Wgsl.Uniforms<Wgsl.IsoFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; pageImages: Wgsl.Texture; pageList: Wgsl.Texture }, { Pool: Wgsl.PoolFields; Iso: Wgsl.IsoFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/march.wgsl?render' {
  const shader: Wgsl.Program<{ page: Wgsl.Uniforms<Wgsl.DioramaPageFields>; fineSlices: Wgsl.Texture; fineColumns: Wgsl.Texture }, { DioramaPage: Wgsl.DioramaPageFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/occupy.wgsl?render' {
  const shader: Wgsl.Program<{ page: Wgsl.Uniforms<Wgsl.DioramaPageFields>; fineSlices: Wgsl.Texture }, { DioramaPage: Wgsl.DioramaPageFields }>;
  export default shader;
}

declare module '*/wgsl/diorama/pick.wgsl?render' {
  const shader: Wgsl.Program<{ laid: Wgsl.Texture }, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/diorama/surface.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; iso: Wgsl.Uniforms<Wgsl.IsoFields>; laid: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Iso: Wgsl.IsoFields }>;
  export default shader;
}

declare module '*/wgsl/meshing/mesh.wgsl?WRITE&compute' {
  const shader: Wgsl.Kernel<{ plans: Wgsl.Storage; jobs: Wgsl.Storage; tasks: Wgsl.Storage; rows: Wgsl.Storage; shapeTable: Wgsl.Storage; quads: Wgsl.Storage; freePages: Wgsl.Storage; slices: Wgsl.Storage }, { Plan: Wgsl.PlanFields; Row: Wgsl.RowFields; FreePages: Wgsl.FreePagesFields; Job: Wgsl.JobFields }>;
  export default shader;
}

declare module '*/wgsl/meshing/mesh.wgsl?compute' {
  const shader: Wgsl.Kernel<{ jobs: Wgsl.Storage; rows: Wgsl.Storage; shapeTable: Wgsl.Storage; slices: Wgsl.Storage; tasks: Wgsl.Storage }, { Row: Wgsl.RowFields; Job: Wgsl.JobFields }>;
  export default shader;
}

declare module '*/wgsl/meshing/overlay.wgsl?compute' {
  const shader: Wgsl.Kernel<{ runs: Wgsl.Storage; slices: Wgsl.Storage }, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/meshing/reserve.wgsl?compute' {
  const shader: Wgsl.Kernel<{ reports: Wgsl.Storage; extent: Wgsl.Storage; tasks: Wgsl.Storage; freePages: Wgsl.Storage; jobs: Wgsl.Storage; plans: Wgsl.Storage }, { Report: Wgsl.ReportFields; Dispatch: Wgsl.DispatchFields; Plan: Wgsl.PlanFields; FreePages: Wgsl.FreePagesFields; Job: Wgsl.JobFields }>;
  export default shader;
}

declare module '*/wgsl/meshing/rows.wgsl?BUILD_ROWS&compute' {
  const shader: Wgsl.Kernel<{ slices: Wgsl.Storage; rows: Wgsl.Storage }, { Row: Wgsl.RowFields }>;
  export default shader;
}

declare module '*/wgsl/meshing/seal.wgsl?compute' {
  const shader: Wgsl.Kernel<{ quads: Wgsl.Storage; jobs: Wgsl.Storage; plans: Wgsl.Storage; liveTickets: Wgsl.Storage; freePages: Wgsl.Storage; pages: Wgsl.Storage }, { Page: Wgsl.PageFields; FreePages: Wgsl.FreePagesFields; Job: Wgsl.JobFields; Plan: Wgsl.PlanFields }>;
  export default shader;
}

declare module '*/wgsl/meshing/sweep.wgsl?compute' {
  const shader: Wgsl.Kernel<{ pages: Wgsl.Storage; liveTickets: Wgsl.Storage; freePages: Wgsl.Storage }, { Page: Wgsl.PageFields; FreePages: Wgsl.FreePagesFields }>;
  export default shader;
}

declare module '*/wgsl/photo/film.wgsl?DEVELOP&render' {
  const shader: Wgsl.Program<{ film: Wgsl.Uniforms<Wgsl.FilmFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; sums: Wgsl.Texture }, { Film: Wgsl.FilmFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/photo/film.wgsl?render' {
  const shader: Wgsl.Program<{ film: Wgsl.Uniforms<Wgsl.FilmFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; sums: Wgsl.Texture; firstPeeled: Wgsl.Texture; radiance: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Film: Wgsl.FilmFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/photo/gather.wgsl?render' {
  const shader: Wgsl.Program<{ skyShadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; skyLight: Wgsl.Uniforms<Wgsl.SkyLightFields>; skyMaps: Wgsl.Texture; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture; albedo: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture }, { Shadows: Wgsl.ShadowsFields; Frame: Wgsl.FrameFields; Flood: Wgsl.FloodFields; Sky: Wgsl.SkyFields; SkyLight: Wgsl.SkyLightFields }>;
  export default shader;
}

declare module '*/wgsl/render/entities/blended.wgsl?render' {
  const shader: Wgsl.Program<{ part: Wgsl.Uniforms<Wgsl.PartFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; modelInstances: Wgsl.Texture; modelVertices: Wgsl.Texture; modelSkins: Wgsl.Texture; modelPoses: Wgsl.Texture; modelPicture: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture; linearDepth: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; skyTable: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; eyeGain: Wgsl.Texture }, { Part: Wgsl.PartFields; Frame: Wgsl.FrameFields; AtlasFilter: Wgsl.AtlasFilterFields; View: Wgsl.ViewFields; DynamicLights: Wgsl.DynamicLightsFields; Sky: Wgsl.SkyFields; Shadows: Wgsl.ShadowsFields; Flood: Wgsl.FloodFields }>;
  export default shader;
}

declare module '*/wgsl/render/entities/caster.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; part: Wgsl.Uniforms<Wgsl.PartFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; modelInstances: Wgsl.Texture; modelVertices: Wgsl.Texture; modelSkins: Wgsl.Texture; modelPoses: Wgsl.Texture; modelPicture: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture }, { View: Wgsl.ViewFields; Part: Wgsl.PartFields; AtlasFilter: Wgsl.AtlasFilterFields }>;
  export default shader;
}

declare module '*/wgsl/render/entities/motion.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; part: Wgsl.Uniforms<Wgsl.PartFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; history: Wgsl.Uniforms<Wgsl.HistoryFields>; modelInstances: Wgsl.Texture; modelVertices: Wgsl.Texture; modelSkins: Wgsl.Texture; modelPoses: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Part: Wgsl.PartFields; View: Wgsl.ViewFields; History: Wgsl.HistoryFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/entities/restore.wgsl?render' {
  const shader: Wgsl.Program<{ restore: Wgsl.Uniforms<Wgsl.RestoreFields>; terrainShadows: Wgsl.Texture }, { Restore: Wgsl.RestoreFields }>;
  export default shader;
}

declare module '*/wgsl/render/entities/skeleton.wgsl?render' {
  const shader: Wgsl.Program<{ skeleton: Wgsl.Uniforms<Wgsl.SkeletonFields>; skeletonTable: Wgsl.Texture; modelInstances: Wgsl.Texture }, { Skeleton: Wgsl.SkeletonFields }>;
  export default shader;
}

declare module '*/wgsl/render/entities/solid.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; part: Wgsl.Uniforms<Wgsl.PartFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; modelInstances: Wgsl.Texture; modelVertices: Wgsl.Texture; modelSkins: Wgsl.Texture; modelPoses: Wgsl.Texture; modelPicture: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture }, { Part: Wgsl.PartFields; View: Wgsl.ViewFields; AtlasFilter: Wgsl.AtlasFilterFields; DepthHalves: Wgsl.DepthHalvesFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/distant.wgsl?DISTANT&LEAN&render' {
  const shader: Wgsl.Program<{ cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; visibleQuads: Wgsl.Storage; draws: Wgsl.Storage; list: Wgsl.Storage; quads: Wgsl.Storage; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture }, { Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; View: Wgsl.ViewFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/distant.wgsl?DISTANT&render' {
  const shader: Wgsl.Program<{ cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; visibleQuads: Wgsl.Storage; draws: Wgsl.Storage; list: Wgsl.Storage; quads: Wgsl.Storage; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture }, { Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; View: Wgsl.ViewFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/grass.wgsl?render' {
  const shader: Wgsl.Program<{ grassGrid: Wgsl.Uniforms<Wgsl.GrassGridFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; grassCells: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture }, { GrassGrid: Wgsl.GrassGridFields; View: Wgsl.ViewFields; DepthHalves: Wgsl.DepthHalvesFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/terrain.wgsl?CUTOUT&LEAN&render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; draws: Wgsl.Storage; visibleCutouts: Wgsl.Storage; list: Wgsl.Storage; quads: Wgsl.Storage; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture }, { View: Wgsl.ViewFields; Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/terrain.wgsl?CUTOUT&render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; draws: Wgsl.Storage; visibleCutouts: Wgsl.Storage; list: Wgsl.Storage; quads: Wgsl.Storage; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture }, { View: Wgsl.ViewFields; Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/terrain.wgsl?LEAN&render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; visibleQuads: Wgsl.Storage; draws: Wgsl.Storage; list: Wgsl.Storage; quads: Wgsl.Storage; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture }, { View: Wgsl.ViewFields; Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/faces/terrain.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; cullCall: Wgsl.Uniforms<Wgsl.CullCallFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; visibleQuads: Wgsl.Storage; draws: Wgsl.Storage; list: Wgsl.Storage; quads: Wgsl.Storage; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture }, { View: Wgsl.ViewFields; Draw: Wgsl.DrawFields; CullCall: Wgsl.CullCallFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/bounce_source.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture; albedo: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Shadows: Wgsl.ShadowsFields; Flood: Wgsl.FloodFields; Sky: Wgsl.SkyFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/lighting.wgsl?LEAN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; panes: Wgsl.Uniforms<Wgsl.PanesFields>; weather: Wgsl.Uniforms<Wgsl.WeatherFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; noise: Wgsl.Texture; surfaces: Wgsl.Texture; ambientLight: Wgsl.Texture; linearDepth: Wgsl.Texture; landSlopes: Wgsl.Texture; paneMap: Wgsl.Texture; roofs: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; albedo: Wgsl.Texture; skyTable: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Panes: Wgsl.PanesFields; Weather: Wgsl.WeatherFields; Sky: Wgsl.SkyFields; DynamicLights: Wgsl.DynamicLightsFields; Flood: Wgsl.FloodFields; Shadows: Wgsl.ShadowsFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/lighting.wgsl?PHOTO&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; skyLight: Wgsl.Uniforms<Wgsl.SkyLightFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; panes: Wgsl.Uniforms<Wgsl.PanesFields>; weather: Wgsl.Uniforms<Wgsl.WeatherFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; noise: Wgsl.Texture; gathered: Wgsl.Texture; surfaces: Wgsl.Texture; landSlopes: Wgsl.Texture; paneMap: Wgsl.Texture; roofs: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; linearDepth: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; albedo: Wgsl.Texture; skyTable: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Sky: Wgsl.SkyFields; SkyLight: Wgsl.SkyLightFields; Panes: Wgsl.PanesFields; Weather: Wgsl.WeatherFields; DynamicLights: Wgsl.DynamicLightsFields; Flood: Wgsl.FloodFields; Shadows: Wgsl.ShadowsFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/lighting.wgsl?PLAIN&LEAN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; panes: Wgsl.Uniforms<Wgsl.PanesFields>; weather: Wgsl.Uniforms<Wgsl.WeatherFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; noise: Wgsl.Texture; surfaces: Wgsl.Texture; ambientLight: Wgsl.Texture; linearDepth: Wgsl.Texture; landSlopes: Wgsl.Texture; paneMap: Wgsl.Texture; roofs: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; albedo: Wgsl.Texture; skyTable: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Panes: Wgsl.PanesFields; Weather: Wgsl.WeatherFields; Sky: Wgsl.SkyFields; DynamicLights: Wgsl.DynamicLightsFields; Flood: Wgsl.FloodFields; Shadows: Wgsl.ShadowsFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/lighting.wgsl?PLAIN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; panes: Wgsl.Uniforms<Wgsl.PanesFields>; weather: Wgsl.Uniforms<Wgsl.WeatherFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; noise: Wgsl.Texture; surfaces: Wgsl.Texture; ambientLight: Wgsl.Texture; linearDepth: Wgsl.Texture; landSlopes: Wgsl.Texture; paneMap: Wgsl.Texture; roofs: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; albedo: Wgsl.Texture; skyTable: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Panes: Wgsl.PanesFields; Weather: Wgsl.WeatherFields; Sky: Wgsl.SkyFields; DynamicLights: Wgsl.DynamicLightsFields; Flood: Wgsl.FloodFields; Shadows: Wgsl.ShadowsFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/lighting.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; panes: Wgsl.Uniforms<Wgsl.PanesFields>; weather: Wgsl.Uniforms<Wgsl.WeatherFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; noise: Wgsl.Texture; surfaces: Wgsl.Texture; ambientLight: Wgsl.Texture; linearDepth: Wgsl.Texture; landSlopes: Wgsl.Texture; paneMap: Wgsl.Texture; roofs: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; albedo: Wgsl.Texture; skyTable: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Panes: Wgsl.PanesFields; Weather: Wgsl.WeatherFields; Sky: Wgsl.SkyFields; DynamicLights: Wgsl.DynamicLightsFields; Flood: Wgsl.FloodFields; Shadows: Wgsl.ShadowsFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/occlusion.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; bounceSource: Wgsl.Texture; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/occlusion_blur.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; ambientLight: Wgsl.Texture; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/lights/slopes.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/marks/cracks.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; crackTable: Wgsl.Texture; surfaces: Wgsl.Texture; linearDepth: Wgsl.Texture }, { View: Wgsl.ViewFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/marks/outline.wgsl?render' {
  const shader: Wgsl.Program<{ outline: Wgsl.Uniforms<Wgsl.OutlineFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; linearDepth: Wgsl.Texture }, { Outline: Wgsl.OutlineFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/marks/particles.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; dynamicLights: Wgsl.Uniforms<Wgsl.DynamicLightsFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; particleTable: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; blockTable: Wgsl.Texture; tintMaps: Wgsl.Texture; eyeGain: Wgsl.Texture; linearDepth: Wgsl.Texture; lightTiles: Wgsl.Texture; lightList: Wgsl.Texture; skyTable: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture }, { View: Wgsl.ViewFields; Frame: Wgsl.FrameFields; AtlasFilter: Wgsl.AtlasFilterFields; DynamicLights: Wgsl.DynamicLightsFields; Sky: Wgsl.SkyFields; Shadows: Wgsl.ShadowsFields; Flood: Wgsl.FloodFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/adaptation.wgsl?render' {
  const shader: Wgsl.Program<{ adaptation: Wgsl.Uniforms<Wgsl.AdaptationFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; lastGain: Wgsl.Texture; radiance: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture }, { Adaptation: Wgsl.AdaptationFields; Sky: Wgsl.SkyFields; Flood: Wgsl.FloodFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/antialias.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; display: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/bloom.wgsl?FIRST&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; bloom: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/bloom.wgsl?UP&render' {
  const shader: Wgsl.Program<{ bloom: Wgsl.Texture; bloomBase: Wgsl.Texture }, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/render/post/bloom.wgsl?render' {
  const shader: Wgsl.Program<{ bloom: Wgsl.Texture }, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/render/post/copy.wgsl?render' {
  const shader: Wgsl.Program<{ radiance: Wgsl.Texture }, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/render/post/debug.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; albedo: Wgsl.Texture; ambientLight: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture }, { Flood: Wgsl.FloodFields; Sky: Wgsl.SkyFields; Shadows: Wgsl.ShadowsFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/post.wgsl?LEAN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; bloom: Wgsl.Texture; eyeGain: Wgsl.Texture; radiance: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/post.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; bloom: Wgsl.Texture; eyeGain: Wgsl.Texture; radiance: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/reprojection.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; history: Wgsl.Uniforms<Wgsl.HistoryFields>; firstPeeled: Wgsl.Texture; linearDepth: Wgsl.Texture; surfaces: Wgsl.Texture; motion: Wgsl.Texture }, { Frame: Wgsl.FrameFields; History: Wgsl.HistoryFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/temporal.wgsl?STILL&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; history: Wgsl.Uniforms<Wgsl.HistoryFields>; lastPicture: Wgsl.Texture; radiance: Wgsl.Texture; motion: Wgsl.Texture }, { Frame: Wgsl.FrameFields; History: Wgsl.HistoryFields }>;
  export default shader;
}

declare module '*/wgsl/render/post/temporal.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; history: Wgsl.Uniforms<Wgsl.HistoryFields>; lastPicture: Wgsl.Texture; reprojection: Wgsl.Texture; radiance: Wgsl.Texture; motion: Wgsl.Texture }, { Frame: Wgsl.FrameFields; History: Wgsl.HistoryFields }>;
  export default shader;
}

declare module '*/wgsl/render/shadows/caster.wgsl?CUTOUT&LEAN&render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; list: Wgsl.Storage; quads: Wgsl.Storage; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; tileTable: Wgsl.Texture; atlas: Wgsl.Texture }, { View: Wgsl.ViewFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/shadows/caster.wgsl?CUTOUT&render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; list: Wgsl.Storage; quads: Wgsl.Storage; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; tileTable: Wgsl.Texture; atlas: Wgsl.Texture }, { View: Wgsl.ViewFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/shadows/caster.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; list: Wgsl.Storage; quads: Wgsl.Storage; blockTable: Wgsl.Texture }, { View: Wgsl.ViewFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/shadows/erase.wgsl?render' {
  const shader: Wgsl.Program<Record<never, never>, Record<never, never>>;
  export default shader;
}

declare module '*/wgsl/render/shadows/pane_caster.wgsl?render' {
  const shader: Wgsl.Program<{ view: Wgsl.Uniforms<Wgsl.ViewFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; list: Wgsl.Storage; quads: Wgsl.Storage; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; tintMaps: Wgsl.Texture }, { View: Wgsl.ViewFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/background.wgsl?CLEAR&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; firstPeeled: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/background.wgsl?render' {
  const shader: Wgsl.Program<{ background: Wgsl.Uniforms<Wgsl.BackgroundFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; firstPeeled: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Background: Wgsl.BackgroundFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/cloud_volumes.wgsl?render' {
  const shader: Wgsl.Program<{ sky: Wgsl.Uniforms<Wgsl.SkyFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; noise: Wgsl.Texture; linearDepth: Wgsl.Texture; skyTable: Wgsl.Texture }, { Sky: Wgsl.SkyFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/precipitation.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; weather: Wgsl.Uniforms<Wgsl.WeatherFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; roofs: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Weather: Wgsl.WeatherFields; Sky: Wgsl.SkyFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/sky_table.wgsl?render' {
  const shader: Wgsl.Program<{ sky: Wgsl.Uniforms<Wgsl.SkyFields> }, { Sky: Wgsl.SkyFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/sunbeams.wgsl?PROBE&render' {
  const shader: Wgsl.Program<{ shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadowMaps: Wgsl.Texture; noise: Wgsl.Texture }, { Shadows: Wgsl.ShadowsFields; Sky: Wgsl.SkyFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/sky/sunbeams.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; panes: Wgsl.Uniforms<Wgsl.PanesFields>; beamStrength: Wgsl.Texture; shadowMaps: Wgsl.Texture; paneMap: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Shadows: Wgsl.ShadowsFields; Panes: Wgsl.PanesFields; Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/compose.wgsl?LEAN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; firstPeeled: Wgsl.Texture; secondPeeled: Wgsl.Texture; thirdPeeled: Wgsl.Texture; deepTint: Wgsl.Texture; transparentTiles: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; linearDepth: Wgsl.Texture; radiance: Wgsl.Texture; skyTable: Wgsl.Texture; surfaces: Wgsl.Texture; landSlopes: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Shadows: Wgsl.ShadowsFields; Flood: Wgsl.FloodFields; Sky: Wgsl.SkyFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/compose.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; sky: Wgsl.Uniforms<Wgsl.SkyFields>; shadows: Wgsl.Uniforms<Wgsl.ShadowsFields>; flood: Wgsl.Uniforms<Wgsl.FloodFields>; firstPeeled: Wgsl.Texture; secondPeeled: Wgsl.Texture; thirdPeeled: Wgsl.Texture; deepTint: Wgsl.Texture; transparentTiles: Wgsl.Texture; noise: Wgsl.Texture; shadowMaps: Wgsl.Texture; lightTable: Wgsl.Texture; lightBricks: Wgsl.Texture; linearDepth: Wgsl.Texture; radiance: Wgsl.Texture; skyTable: Wgsl.Texture; surfaces: Wgsl.Texture; landSlopes: Wgsl.Texture; cloudPicture: Wgsl.Texture; litAir: Wgsl.Texture }, { Frame: Wgsl.FrameFields; Shadows: Wgsl.ShadowsFields; Flood: Wgsl.FloodFields; Sky: Wgsl.SkyFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/peel.wgsl?DEEP&LEAN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; list: Wgsl.Storage; quads: Wgsl.Storage; lastPeeled: Wgsl.Texture; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; tintMaps: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Frame: Wgsl.FrameFields; View: Wgsl.ViewFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/peel.wgsl?DEEP&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; list: Wgsl.Storage; quads: Wgsl.Storage; lastPeeled: Wgsl.Texture; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; tintMaps: Wgsl.Texture; linearDepth: Wgsl.Texture }, { Frame: Wgsl.FrameFields; View: Wgsl.ViewFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/peel.wgsl?LEAN&render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; list: Wgsl.Storage; quads: Wgsl.Storage; lastPeeled: Wgsl.Texture; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; tintMaps: Wgsl.Texture; linearDepth: Wgsl.Texture }, { View: Wgsl.ViewFields; Frame: Wgsl.FrameFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/peel.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; view: Wgsl.Uniforms<Wgsl.ViewFields>; atlasFilter: Wgsl.Uniforms<Wgsl.AtlasFilterFields>; list: Wgsl.Storage; quads: Wgsl.Storage; lastPeeled: Wgsl.Texture; templateTable: Wgsl.Texture; blockTable: Wgsl.Texture; atlas: Wgsl.Texture; tileTable: Wgsl.Texture; tintMaps: Wgsl.Texture; linearDepth: Wgsl.Texture }, { View: Wgsl.ViewFields; Frame: Wgsl.FrameFields; AtlasFilter: Wgsl.AtlasFilterFields; PageDraw: Wgsl.PageDrawFields }>;
  export default shader;
}

declare module '*/wgsl/render/transparent/transparent_tiles.wgsl?render' {
  const shader: Wgsl.Program<{ frame: Wgsl.Uniforms<Wgsl.FrameFields>; firstPeeled: Wgsl.Texture }, { Frame: Wgsl.FrameFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/columns.wgsl?compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columnValues: Wgsl.Storage; graphWords: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/furnish.wgsl?STRUCTURES&compute' {
  const shader: Wgsl.Kernel<{ slices: Wgsl.Storage; terrain: Wgsl.Storage; picks: Wgsl.Storage; softRows: Wgsl.Storage; scattered: Wgsl.Storage; terrainHeader: Wgsl.Storage; graphWords: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/furnish.wgsl?compute' {
  const shader: Wgsl.Kernel<{ slices: Wgsl.Storage; terrain: Wgsl.Storage; picks: Wgsl.Storage; softRows: Wgsl.Storage; scattered: Wgsl.Storage; terrainHeader: Wgsl.Storage; graphWords: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/ground.wgsl?compute' {
  const shader: Wgsl.Kernel<{ graphWords: Wgsl.Storage; slices: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage; rowValues: Wgsl.Storage; latticeValues: Wgsl.Storage; picks: Wgsl.Storage; softRows: Wgsl.Storage; columnValues: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/lattice.wgsl?compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; graphWords: Wgsl.Storage; latticeValues: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/rows.wgsl?compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; rowValues: Wgsl.Storage; graphWords: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/graph/sites.wgsl?compute' {
  const shader: Wgsl.Kernel<{ graphWords: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage; picks: Wgsl.Storage; scattered: Wgsl.Storage }, { Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/furnish.wgsl?CANOPY&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage; slices: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/furnish.wgsl?PAVING&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; slices: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/furnish.wgsl?PLANTS&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; slices: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/furnish.wgsl?ROOF&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; slices: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/furnish.wgsl?STRUCTURES&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; slices: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/furnish.wgsl?TREES&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; sites: Wgsl.Storage; slices: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; TreeSite: Wgsl.TreeSiteFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/ground.wgsl?HOLLOW&compute' {
  const shader: Wgsl.Kernel<{ slices: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage; picks: Wgsl.Storage; lines: Wgsl.Storage; lattice: Wgsl.Storage; columns: Wgsl.Storage }, { Line: Wgsl.LineFields; Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/ground.wgsl?compute' {
  const shader: Wgsl.Kernel<{ slices: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage; picks: Wgsl.Storage; columns: Wgsl.Storage }, { Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/lattice.wgsl?compute' {
  const shader: Wgsl.Kernel<{ terrainHeader: Wgsl.Storage; picks: Wgsl.Storage; lines: Wgsl.Storage; lattice: Wgsl.Storage }, { Line: Wgsl.LineFields; Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/sites.wgsl?compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columns: Wgsl.Storage; sites: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage }, { TreeSite: Wgsl.TreeSiteFields; Pick: Wgsl.PickFields; ColumnRecord: Wgsl.ColumnRecordFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/surveys.wgsl?BIOMES&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columns: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage }, { ColumnRecord: Wgsl.ColumnRecordFields; Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/surveys.wgsl?HEIGHTMAP&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columns: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage }, { ColumnRecord: Wgsl.ColumnRecordFields; Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/surveys.wgsl?RELIEF&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columns: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage }, { ColumnRecord: Wgsl.ColumnRecordFields; Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/surveys.wgsl?ROADS&compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columns: Wgsl.Storage; terrainHeader: Wgsl.Storage; terrain: Wgsl.Storage }, { ColumnRecord: Wgsl.ColumnRecordFields; Pick: Wgsl.PickFields }>;
  export default shader;
}

declare module '*/wgsl/terrain/kernels/surveys.wgsl?compute' {
  const shader: Wgsl.Kernel<{ picks: Wgsl.Storage; columns: Wgsl.Storage; terrain: Wgsl.Storage; terrainHeader: Wgsl.Storage }, { ColumnRecord: Wgsl.ColumnRecordFields; Pick: Wgsl.PickFields }>;
  export default shader;
}
