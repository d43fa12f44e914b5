// Solvers and carvers cannot cross from a worker, so their ids do.
import { findCarver } from '../../../carvers/registry.ts';
import type { SolverConfig } from '../../../solvers/config.ts';
import { findSolver } from '../../../solvers/find-solver.ts';
import type { Carving, Snapshot } from '../../../storage/scenario.ts';

export interface SnapshotWithIds extends Omit<Snapshot, 'configs' | 'carving'> {
  readonly configs: readonly { readonly id: string; readonly options: SolverConfig['options'] }[];
  readonly carving?: Omit<Carving, 'carvers'> & { readonly carvers: readonly string[] };
}

export function withIds({ configs, carving, ...rest }: Snapshot): SnapshotWithIds {
  return {
    ...rest,
    configs: configs.map(({ solver, options }) => ({ id: solver.id, options })),
    carving: carving && { ...carving, carvers: carving.carvers.map(({ id }) => id) },
  };
}

export function fromIds({ configs, carving, ...rest }: SnapshotWithIds): Snapshot {
  return {
    ...rest,
    configs: configs.map(({ id, options }) => ({ solver: findSolver(id), options })),
    carving: carving && { ...carving, carvers: carving.carvers.map(findCarver) },
  };
}
