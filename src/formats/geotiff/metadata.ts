// What a GeoTIFF says about its samples.
import type { GeoTIFFImage } from 'geotiff';
import { metresPerDegree } from '../raster/grid.ts';
import type { Vec2 } from '../types.ts';
import { levelUnitOf } from './units.ts';

const [GEOGRAPHIC, WEB_MERCATOR, EARTH_RADIUS] = [2, 3857, 6378137];

export function spacingOf(image: GeoTIFFImage): Vec2 | null {
  const fields = image.fileDirectory;
  if (!fields.hasTag('ModelPixelScale') && !fields.hasTag('ModelTransformation')) return null;
  const keys = image.getGeoKeys() ?? {};
  const [stepX, stepY] = image.getResolution();
  const isPlaced = fields.getValue('ModelTiepoint')?.length === 6 || fields.hasTag('ModelTransformation');
  const middleY = isPlaced ? image.getOrigin()[1] + (stepY * image.getHeight()) / 2 : 0;
  let unit = levelUnitOf(image);
  if (keys.ProjectedCSTypeGeoKey === WEB_MERCATOR) unit /= Math.cosh(middleY / EARTH_RADIUS);
  const [east, south] = keys.GTModelTypeGeoKey === GEOGRAPHIC ? metresPerDegree(middleY) : [unit, unit];
  const spacing: Vec2 = [Math.abs(stepX * east), Math.abs(stepY * south)];
  return spacing.every((metres) => metres > 0 && metres < Infinity) ? spacing : null;
}

/** GDAL keeps the unit, and the scale and offset of packed heights, in a field of XML. */
export async function gdalText(image: GeoTIFFImage, role: string): Promise<string | undefined> {
  const xml = String((await image.fileDirectory.loadValue('GDAL_METADATA')) ?? '').slice(0, 2 ** 16);
  return new RegExp(`role="${role}">([^<]*)`).exec(xml)?.[1];
}

export async function gdalNumber(image: GeoTIFFImage, role: string): Promise<number | undefined> {
  const value = parseFloat((await gdalText(image, role)) ?? '');
  return Number.isFinite(value) ? value : undefined;
}
