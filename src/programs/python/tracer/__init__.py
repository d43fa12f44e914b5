"""Runs a program, and reports what it does as the events of ../../trace.ts."""
import builtins
import sys
from importlib.util import find_spec, module_from_spec

# Each module gets its own copy of the built-ins, which a program that replaces `len` cannot change.
# A module comes after those that it imports.
for _name in 'log records fields heap frames targets access expressions statements environment job'.split():
    _spec = find_spec(f'{__name__}.{_name}')
    _module = sys.modules[_spec.name] = module_from_spec(_spec)
    _module.__builtins__ = dict(vars(builtins))
    _spec.loader.exec_module(_module)

run_job = _module.run_job
