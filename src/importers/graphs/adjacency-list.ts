import { FIT } from '../importer.ts';
import { graphImporter } from './readings.ts';

export const adjacencyList = graphImporter({ fit: () => FIT.none, list: () => [] });
