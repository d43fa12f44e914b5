"""Rewrites statements to report lines, calls and variables."""
import ast
import warnings
from functools import lru_cache

from .expressions import ACCESS, FRAMES, ExpressionRewriter, Scope, both, hook, place_of
from .log import FILE_NAME

# Python calls these from inside a sort, a look-up or a `print`, where a step would only confuse.
QUIET_METHODS = {
    f'__{name}__'
    for name in """lt le gt ge eq ne hash repr str format bool len new del
    getattr getattribute setattr delattr""".split()
}


@lru_cache(maxsize=4)
def compile_program(source):
    with warnings.catch_warnings():
        warnings.simplefilter('ignore')
        # Some syntax errors are found only by compiling, and the rewriting could hide them.
        compile(source, FILE_NAME, 'exec', dont_inherit=True)
        tree = ast.parse(source, FILE_NAME)
        tree.body = StatementRewriter().body(tree.body, 0)
        return compile(tree, FILE_NAME, 'exec', dont_inherit=True)


def statement(expression):
    return ast.Expr(expression, **place_of(expression))


def with_cleanup(node, body, cleanup):
    return ast.Try(body, [], [], cleanup, **place_of(node))


def must_come_first(node):
    if isinstance(node, ast.ImportFrom):
        return node.module == '__future__'
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant) and type(node.value.value) is str


def names_in(target):
    if isinstance(target, ast.Name):
        return [target.id]
    if isinstance(target, ast.Starred):
        return names_in(target.value)
    return [name for each in getattr(target, 'elts', ()) for name in names_in(each)]


class StatementRewriter(ExpressionRewriter):
    """Each visit of a statement gives the statements that replace it."""

    def body(self, nodes, header_line, wrap=list):
        first = next((i for i, node in enumerate(nodes) if not must_come_first(node)), len(nodes))
        return nodes[:first] + wrap(self.block(nodes[first:], header_line))

    def block(self, nodes, line=0):
        """Statements that share a line share a step."""
        result = []
        for node in nodes:
            if node.lineno != line and not isinstance(node, (ast.Global, ast.Nonlocal, ast.While)):
                result.append(statement(self.step(node)))
            line = node.lineno
            rewritten = self.visit(node)
            result += rewritten if type(rewritten) is list else [rewritten]
        return result

    def step(self, node):
        return hook(node, FRAMES, 'line', node.lineno) if self.scope.has_steps else hook(node, FRAMES, 'tick')

    def bound(self, node, names):
        if not self.scope.has_steps:
            names = [name for name in names if name in self.scope.declared]
        return [statement(self.report_name(node, name, ast.Name(name, ast.Load(), **place_of(node)))) for name in names]

    def unbound(self, node, name):
        if name in self.scope.declared or not self.scope.has_steps:
            return statement(self.report_name(node, name, ast.Constant(None, **place_of(node))))
        return statement(hook(node, FRAMES, 'unset', name))

    def visit_Global(self, node):
        self.scope.declared.update(dict.fromkeys(node.names, type(node)))
        return node

    visit_Nonlocal = visit_Global

    def visit_Assign(self, node):
        names = [name for target in node.targets for name in names_in(target)]
        return [self.generic_visit(node), *self.bound(node, names)]

    def visit_AnnAssign(self, node):
        if node.value is None:
            return node
        node.target, node.value = self.visit(node.target), self.visit(node.value)
        return [node, *self.bound(node, names_in(node.target))]

    def visit_AugAssign(self, node):
        target, node.value = node.target, self.visit(node.value)
        if not isinstance(target, ast.Name):
            self.generic_visit(target)
            target.value = hook(node, ACCESS, 'updated_target', target.value)
            return node
        value = ast.Name(target.id, ast.Load(), **place_of(node))
        change = hook(node, ACCESS, 'extended' if isinstance(node.op, ast.Add) else 'updated', value)
        return [node, statement(change), *self.bound(node, [target.id])]

    def visit_Delete(self, node):
        names = [name for target in node.targets for name in names_in(target)]
        return [self.generic_visit(node), *(self.unbound(node, name) for name in names)]

    def visit_Import(self, node):
        names = [alias.asname or alias.name.partition('.')[0] for alias in node.names]
        if names == ['*']:
            return [node, statement(hook(node, FRAMES, 'refresh_globals'))]
        return [node, *self.bound(node, names)]

    visit_ImportFrom = visit_Import

    def visit_Return(self, node):
        self.generic_visit(node)
        if self.scope.function:
            node.value = hook(node, FRAMES, 'result', node.value)
        return node

    def visit_If(self, node):
        node.test = self.visit(node.test)
        node.body, node.orelse = self.block(node.body, node.lineno), self.block(node.orelse)
        return node

    def visit_While(self, node):
        self.visit_If(node)
        node.test = both(self.step(node), node.test)
        return node

    def visit_For(self, node):
        node.target, node.iter = self.visit(node.target), self.visit(node.iter)
        start = self.bound(node, names_in(node.target))
        if self.scope.has_steps:
            node.iter = hook(node, FRAMES, 'rounds', node.iter, node.lineno)
        else:
            start.append(statement(self.step(node)))
        node.body, node.orelse = start + self.block(node.body, node.lineno), self.block(node.orelse)
        return node

    visit_AsyncFor = visit_For

    def visit_With(self, node):
        names = [name for item in node.items for name in names_in(item.optional_vars)]
        node.items = [self.visit(item) for item in node.items]
        node.body = self.bound(node, names) + self.block(node.body, node.lineno)
        return node

    visit_AsyncWith = visit_With

    def visit_Try(self, node):
        node.body = self.block(node.body, node.lineno)
        for handler in node.handlers:
            handler.type = handler.type and self.visit(handler.type)
            body = self.block(handler.body, handler.lineno)
            if handler.name:
                cleanup = [self.unbound(handler, handler.name)]
                body = [*self.bound(handler, [handler.name]), with_cleanup(handler, body, cleanup)]
            handler.body = [statement(self.step(handler)), *body]
        node.orelse, node.finalbody = self.block(node.orelse), self.block(node.finalbody)
        return node

    visit_TryStar = visit_Try

    def visit_Match(self, node):
        node.subject = self.visit(node.subject)
        for case in node.cases:
            pattern = case.pattern
            names = [getattr(each, 'name', None) or getattr(each, 'rest', None) for each in ast.walk(pattern)]
            # A guard runs after the names are bound, and they stay bound if it fails.
            reports = [self.step(pattern), *(each.value for each in self.bound(pattern, filter(None, names)))]
            if case.guard:
                case.guard = both(ast.List(reports, ast.Load(), **place_of(pattern)), self.visit(case.guard))
            start = [] if case.guard else [statement(report) for report in reports]
            case.body = start + self.block(case.body, pattern.lineno)
        return node

    def visit_FunctionDef(self, node):
        node.decorator_list = [self.visit(each) for each in node.decorator_list]
        args = self.visit(node.args)
        parameters = [*args.posonlyargs, *args.args, args.vararg, *args.kwonlyargs, args.kwarg]
        names = tuple(each.arg for each in parameters if each)

        def in_frame(body):
            values = [ast.Name(name, ast.Load(), **place_of(node)) for name in names]
            enter = hook(node, FRAMES, 'enter', node.name, node.lineno, node.name in QUIET_METHODS, names, *values)
            leave = statement(hook(node, FRAMES, 'leave'))
            return [statement(enter), with_cleanup(node, body or [ast.Pass(**place_of(node))], [leave])]

        # Coroutines take turns in no order that a stack could show, so they get no frames.
        function = node if isinstance(node, ast.FunctionDef) else None
        outer, self.scope = self.scope, Scope(function, class_name=self.scope.class_name)
        node.body = self.body(node.body, 0, in_frame if function else list)
        self.scope = outer
        return [node, *self.bound(node, [node.name])]

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_ClassDef(self, node):
        node.decorator_list = [hook(node, ACCESS, 'repeatable').func, *map(self.visit, node.decorator_list)]
        outer, self.scope = self.scope, Scope(class_name=node.name)
        node.body = self.body(node.body, node.lineno)
        self.scope = outer
        return [node, *self.bound(node, [node.name])]
