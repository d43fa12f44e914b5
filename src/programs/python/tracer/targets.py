"""What stands for `owner` in `owner[key] = value`, `owner.name += value`, `del owner[key]` and so on."""
from .fields import CONTAINERS


class Target(tuple):
    """A pair of the `Access` and an object, which passes each operation on to the object."""

    __slots__ = ()

    def __setitem__(self, key, value):
        access, owner = self
        owner[key] = value
        if id(owner) in access.records:
            access.records[id(owner)].after_store(key, value)

    def __delitem__(self, key):
        access, owner = self
        del owner[key]
        if id(owner) in access.records:
            access.records[id(owner)].after_delete(key)

    def __setattr__(self, name, value):
        access, owner = self
        access.remember(owner)
        setattr(owner, name, value)
        access.updated(owner)
        if issubclass(type(owner), type) and issubclass(type(value), CONTAINERS):
            access.heap.sync_all()

    def __delattr__(self, name):
        access, owner = self
        access.remember(owner)
        delattr(owner, name)
        access.updated(owner)


class UpdatedTarget(Target):
    """For `+=` and the like, which read the value first and may change it in place."""

    __slots__ = ()

    def __getitem__(self, key):
        _, owner = self
        return owner[key]

    def __setitem__(self, key, value):
        access, _ = self
        access.updated(value)
        Target.__setitem__(self, key, value)

    def __getattribute__(self, name):
        _, owner = self
        return getattr(owner, name)

    def __setattr__(self, name, value):
        access, _ = self
        access.updated(value)
        Target.__setattr__(self, name, value)
