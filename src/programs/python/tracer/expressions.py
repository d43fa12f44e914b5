"""Rewrites expressions to call the hooks.

A hook's owner is written as a string constant, which `bind_hooks` replaces in the compiled code.
So the program has no new names, and cannot hide or replace a hook.
"""
import ast
from types import CodeType

FRAMES, ACCESS = '\0mazewalk frames', '\0mazewalk access'
# These call their first argument out of our sight, as in `map(queue.append, nodes)`.
TAKE_A_FUNCTION = {'map', 'filter', 'iter', 'partial', 'reduce', 'starmap', 'filterfalse', 'takewhile', 'dropwhile'}


def bind_hooks(code, owners):
    def bind(constant):
        if type(constant) is CodeType:
            return bind_hooks(constant, owners)
        return owners.get(constant, constant) if type(constant) is str else constant

    return code.replace(co_consts=tuple(map(bind, code.co_consts)))


def place_of(node):
    return {'lineno': node.lineno, 'end_lineno': node.lineno, 'col_offset': 0, 'end_col_offset': 0}


def hook(node, owner, name, *args):
    """A call of a hook, on the line of this node."""
    place = place_of(node)
    args = [arg if isinstance(arg, ast.AST) else ast.Constant(arg, **place) for arg in args]
    return ast.Call(ast.Attribute(ast.Constant(owner, **place), name, ast.Load(), **place), args, [], **place)


def both(first, second):
    return ast.BoolOp(ast.And(), [first, second], **place_of(first))


class Scope:
    """`function` is the definition whose frame holds the variables. Only it and the module make steps."""

    def __init__(self, function=None, is_module=False, class_name=''):
        self.function = function
        self.is_module = is_module
        self.class_name = class_name
        self.has_steps = is_module or function is not None
        self.declared = {}


class ExpressionRewriter(ast.NodeTransformer):
    def __init__(self):
        self.scope = Scope(is_module=True)
        self.is_lazy = False

    def keep(self, node):
        return node

    # A parameter holds only an annotation, which may be kept as text. A pattern cannot hold a call.
    visit_Constant = visit_Name = visit_arg = visit_TypeAlias = keep
    visit_MatchValue = visit_MatchClass = visit_MatchMapping = keep

    def report_name(self, node, name, value):
        """An expression that reports a variable after `value` has been evaluated, and gives that value."""
        scope = self.scope
        declared = scope.declared.get(name)
        if declared is ast.Global or scope.is_module and self.is_lazy:
            return hook(node, FRAMES, 'refresh_global', name, value)
        if declared is ast.Nonlocal or scope.function and self.is_lazy:
            return hook(node, FRAMES, 'refresh_nonlocal', name, value)
        return hook(node, FRAMES, 'set', name, value) if scope.has_steps else value

    def visit_NamedExpr(self, node):
        return self.report_name(node, node.target.id, self.generic_visit(node))

    def visit_Subscript(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook(node, ACCESS, 'target', node.value)
        elif not isinstance(node.slice, ast.Slice):
            return hook(node, ACCESS, 'item', node.value, node.slice)
        return node

    def visit_Attribute(self, node):
        self.generic_visit(node)
        if not isinstance(node.ctx, ast.Load):
            node.value = hook(node, ACCESS, 'target', node.value)
            return node
        name, class_name = node.attr, self.scope.class_name.lstrip('_')
        if class_name and name.startswith('__') and not name.endswith('__'):
            name = f'_{class_name}{name}'
        return hook(node, ACCESS, 'field', node.value, name)

    def visit_Call(self, node):
        function = node.func
        name = getattr(function, 'id', None) or getattr(function, 'attr', None)
        is_method = isinstance(function, ast.Attribute)
        node.func = hook(node, ACCESS, 'callee', (self.generic_visit if is_method else self.visit)(function))
        node.args = [self.visit(arg) for arg in node.args]
        if name in TAKE_A_FUNCTION and node.args and not isinstance(node.args[0], ast.Starred):
            node.args[0] = hook(node, ACCESS, 'callee', node.args[0])
        for keyword in node.keywords:
            keyword.value = self.visit(keyword.value)
            if keyword.arg == 'key':
                keyword.value = hook(node, ACCESS, 'callee', keyword.value)
        return node

    def visit_comprehension(self, node):
        self.generic_visit(node)
        node.ifs.insert(0, hook(node.target, FRAMES, 'tick'))
        return node

    def visit_GeneratorExp(self, node):
        """It may run while another frame is on top."""
        was_lazy, self.is_lazy = self.is_lazy, True
        self.generic_visit(node)
        self.is_lazy = was_lazy
        return node

    def visit_Lambda(self, node):
        self.visit(node.args)
        outer, self.scope = self.scope, Scope(class_name=self.scope.class_name)
        node.body = both(hook(node, FRAMES, 'tick'), self.visit(node.body))
        self.scope = outer
        return node

    def visit_Yield(self, node):
        self.generic_visit(node)
        function = self.scope.function
        if function is None:
            return node
        name = 'pause' if isinstance(node, ast.Yield) else 'delegate'
        return ast.YieldFrom(hook(node, FRAMES, name, node.value, function.name, function.lineno), **place_of(node))

    visit_YieldFrom = visit_Yield
