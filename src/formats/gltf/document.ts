// A glTF file's JSON: what it needs, and all that @gltf-transform/core would take on trust.
import { GLB_BUFFER, Logger, WebIO, type Document, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { spells, viewOf } from '../container/data.ts';
import { cutShort, damaged, fail, quote } from '../errors.ts';
import { checkBytes, checkLimit, MAX_BYTES, MAX_GLTF_NODES } from '../limits.ts';

const EXTENSIONS = ['KHR_texture_transform', 'KHR_mesh_quantization'];
const ELEMENTS: Record<string, number> = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };
const COMPONENT_BYTES: Record<number, number> = { 5120: 1, 5121: 1, 5122: 2, 5123: 2, 5125: 4, 5126: 4 };
const GLB_HEADER_BYTES = 12;

export interface Opened extends JSONDocument {
  /** Of the files that it needs from beside it, as it spells them. */
  uris: string[];
  warnings: string[];
}

/** The JSON, and then any binary chunk. */
function chunksOf(bytes: Uint8Array): Uint8Array[] {
  if (!spells(bytes, 'glTF')) return [bytes];
  const view = viewOf(bytes);
  if (bytes.length < GLB_HEADER_BYTES) cutShort('its header');
  if (view.getUint32(4, true) !== 2) fail('It is glTF 1, and only glTF 2 is supported.');
  const chunks: Uint8Array[] = [];
  for (let at = GLB_HEADER_BYTES; at < view.getUint32(8, true) && chunks.length < 2;) {
    const end = at + 8 > bytes.length ? Infinity : at + 8 + view.getUint32(at, true);
    if (end > bytes.length) cutShort(chunks.length > 0 ? 'its binary data' : 'its JSON');
    chunks.push(bytes.slice(at + 8, (at = end)));
  }
  return chunks;
}

function parse(bytes: Uint8Array | undefined): GLTF.IGLTF {
  const text = new TextDecoder().decode(bytes);
  const json = text.trimStart().startsWith('{') ? JSON.parse(text) : null;
  if (!json?.asset) fail(text ? 'It is not a glTF file.' : 'It is empty.');
  if (!/^2(\.|$)/.test(json.asset.version))
    fail(`It is glTF ${quote(String(json.asset.version))}, and only glTF 2 is supported.`);
  json.asset.version = '2.0';
  return json;
}

/** Only base colours are drawn, so no other picture is asked for. */
function dropUnusedImages({ materials = [], textures = [], images = [] }: GLTF.IGLTF): void {
  const used = new Set(
    materials.map(
      ({ pbrMetallicRoughness }) => textures[pbrMetallicRoughness?.baseColorTexture?.index ?? -1]?.source,
    ),
  );
  images.forEach((_, i) => used.has(i) || (images[i] = { uri: 'data:image/png;base64,' }));
}

export function openDocument(bytes: Uint8Array): Opened {
  const [text, binary] = chunksOf(bytes);
  const json = parse(text);
  const unknown = (names: string[] = []): string[] =>
    names.filter((name) => !EXTENSIONS.includes(name)).map(quote);
  const lacking = unknown(json.extensionsRequired);
  if (lacking.length > 0)
    fail(`It needs the extension ${lacking.join(' and ')}, which is not supported. Export it without.`);
  const warnings = unknown(json.extensionsUsed).map(
    (name) => `The extension ${name} is not supported, and is passed over.`,
  );
  json.extensionsRequired = [];
  checkLimit(json.nodes?.length ?? 0, MAX_GLTF_NODES, 'nodes');
  dropUnusedImages(json);
  const uris = [...(json.buffers ?? []), ...(json.images ?? [])].flatMap(({ uri }) =>
    uri && !uri.startsWith('data:') ? uri : [],
  );
  const resources = Object.assign(Object.create(null), binary && { [GLB_BUFFER]: binary });
  return { json, resources, uris: [...new Set(uris)], warnings };
}

function checkRanges({ json, resources }: JSONDocument): void {
  const { buffers = [], bufferViews = [], accessors = [] } = json;
  for (const { buffer, byteOffset = 0, byteLength } of bufferViews) {
    const { uri = GLB_BUFFER } = buffers[buffer] ?? damaged('a view names no buffer');
    const length = uri.startsWith('data:')
      ? ((uri.length - uri.indexOf(',')) * 3) / 4
      : (resources[uri]?.length ?? 0);
    if (!(byteOffset + byteLength <= length))
      cutShort(uri === GLB_BUFFER || uri.startsWith('data:') ? 'its binary data' : quote(uri));
  }
  let bytes = 0;
  for (const { bufferView, byteOffset = 0, count, type, componentType } of accessors) {
    const size = ELEMENTS[type] * COMPONENT_BYTES[componentType];
    const { byteStride = size, byteLength = Infinity } = bufferViews[bufferView ?? -1] ?? {};
    if (!(count >= 0 && byteOffset + (count - 1) * byteStride + size <= byteLength))
      damaged('an accessor reaches beyond its data');
    checkBytes((bytes += count * size), MAX_BYTES, 'inflates to');
  }
}

export function readDocument(opened: Opened): Promise<Document> {
  checkRanges(opened);
  return new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT)).readJSON(opened);
}
