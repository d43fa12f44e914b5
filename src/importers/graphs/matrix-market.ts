// Matrix Market is refused. As an edge list, its line of sizes could be taken for an edge.
import { InputError } from '../../core/input-error.ts';
import { msg } from '../../locales/importers.ts';
import { fitBy } from './excerpt.ts';

export const matrixMarket = {
  fit: fitBy(/^[ \t]*%%?MatrixMarket\b/im),
  list(): never {
    throw new InputError(msg('graphFile.matrixMarket'));
  },
};
