"""The SELECT that is being built, whose rows are those that one clause hands to the next."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property

from kg.errors import suggestion
from kg.queries.cypher.mistakes import Mistake, Refusal
from kg.queries.cypher.sql.types import INTEGER
from kg.queries.cypher.sql.values import Value, fresh
from kg.queries.cypher.syntax.parsing import Statement
from kg.queries.cypher.syntax.tree import Tree, names_in, offset_of
from kg.stores.graph_layout import Layout

Name = str | Tree
"""That of a variable, or an expression whose value has been worked out."""

_HIDDEN = "\0"
_ROW = f"{_HIDDEN}row"
# The engine's time to plan doubles with each level.
_DEEPEST = 10


def hidden_name() -> str:
    """For a variable that the query does not name."""
    return fresh(_HIDDEN)


def is_visible(name: Name) -> bool:
    return isinstance(name, str) and not name.startswith(_HIDDEN)


@dataclass(frozen=True)
class Context:
    """What is the same throughout a translation."""

    statement: Statement
    layout: Layout
    parameters: Mapping[str, Value]
    definitions: list[str] = field(default_factory=list)
    """For the WITH that opens the SQL."""

    @cached_property
    def has_patterns(self) -> bool:
        """Without one, no value is a node or a relationship."""
        return any(self.statement.tree.branches("node"))


@dataclass(frozen=True)
class SortKey:
    sql: str
    is_descending: bool = False

    def __str__(self) -> str:
        return f"{self.sql} {'DESC NULLS FIRST' if self.is_descending else 'ASC NULLS LAST'}"


class NeedsRows(Exception):
    """A lambda of SQL cannot hold a subquery or a join. Whoever began it must use rows in its place."""


class UndefinedVariable(Mistake):
    def __init__(self, name: str, known: Iterable[str]) -> None:
        super().__init__(f"Variable `{name[:60]}` is not defined", offset_of(name), suggestion(name, known))
        self.name = name


class Select:
    def __init__(self, context: Context, outer: Select | None = None, *, is_lambda: bool = False) -> None:
        self.context, self.outer, self.is_lambda = context, outer, is_lambda
        self.depth: int = outer.depth + 1 if outer else 0
        if self.depth > _DEEPEST:
            raise Refusal(f"subqueries or comprehensions that are nested over {_DEEPEST} deep")
        self.variables: dict[Name, Value] = {}
        self.inherited: dict[Name, Value] = {**outer.inherited, **outer.variables} if outer else {}
        """The variables of the enclosing queries, to which the SQL refers as a correlated subquery."""
        self.order: list[SortKey] = []
        """Cypher's rows keep their order from clause to clause. SQL's do not, so they carry the keys."""
        self.aliases: dict[str, str] = {}
        """By the SQL of a node or relationship, the alias of the joined row that has its properties."""
        self.samples_paths = False
        """Whether its walks may leave paths out, as `sampling` explains."""
        self._sources: list[str] = []
        self._conditions: list[str] = []

    def subquery(self) -> Select:
        self.require_rows()
        inner = Select(self.context, self)
        if row := self.find(_ROW):
            inner.where(f"{row.sql} > 0")
        return inner

    @contextmanager
    def subqueries_for_each_row(self) -> Iterator[None]:
        """Otherwise the engine runs one only once for all rows that give it the same values."""
        row = self.number_rows()
        self.variables[_ROW] = row
        yield
        self.variables.pop(_ROW, None)

    def within_lambda(self) -> Select:
        return Select(self.context, self, is_lambda=True)

    def require_rows(self) -> None:
        if self.is_lambda:
            raise NeedsRows

    def find(self, name: Name) -> Value | None:
        return self.variables.get(name) or self.inherited.get(name)

    def __getitem__(self, name: str) -> Value:
        if found := self.find(name):
            return found
        raise UndefinedVariable(name, self.visible())

    def visible(self) -> list[str]:
        return [str(name) for name in {**self.inherited, **self.variables} if is_visible(name)]

    def bind(self, name: str, value: Value) -> None:
        """What was worked out from an outer variable of the same name no longer holds."""
        self.inherited = {
            key: each
            for key, each in self.inherited.items()
            if isinstance(key, str) or name not in names_in(key)
        }
        self.variables[str(name)] = value

    def keep(self, names: Iterable[Name]) -> None:
        self.variables = {name: self.variables[name] for name in names}

    def owner_of(self, value: Value) -> Select | None:
        """The outermost SELECT in which it is a variable."""
        if self.outer and (owner := self.outer.owner_of(value)):
            return owner
        return self if any(each.sql == value.sql for each in self.variables.values()) else None

    @property
    def has_sources(self) -> bool:
        """Without any, there is at most one row."""
        return bool(self._sources)

    def join(self, source: str, kind: str = "CROSS JOIN") -> None:
        if not self._sources and kind != "CROSS JOIN":
            self._sources.append("(SELECT 1)")
        self._sources.append(f"{kind} {source}" if self._sources else source)

    def join_lateral(self, sql: str, *, is_optional: bool = False) -> str:
        """Join each row to those that a subquery gives for it, and return their alias."""
        alias = fresh("s")
        if is_optional:
            self.join(f"LATERAL ({sql}) {alias} ON true", "LEFT JOIN")
        else:
            self.join(f"{'LATERAL ' * bool(self._sources)}({sql}) {alias}")
        return alias

    def where(self, condition: str) -> None:
        self._conditions.append(condition)

    def columns(self) -> list[str]:
        """What the rows must carry: the variables, then the keys of their order."""
        carried = [value.sql for value in self.variables.values() if not value.is_constant]
        return carried + [key.sql for key in self.order]

    def sql(self, columns: Iterable[str], tail: str = "") -> str:
        """The columns are named c0, c1 and so on."""
        selected = ", ".join(f"{sql} AS c{place}" for place, sql in enumerate(columns)) or "1"
        sources = f" FROM {' '.join(self._sources)}" if self._sources else ""
        conditions = f" WHERE {' AND '.join(self._conditions)}" if self._conditions else ""
        return f"SELECT {selected}{sources}{conditions} {tail}"

    def read(self, source: str) -> None:
        """Start anew, from rows that have the present `columns`."""
        alias = fresh("s")
        self.variables, self.order = self.seen_as(alias)
        self._sources, self._conditions, self.aliases = [f"{source} {alias}"], [], {}

    def seen_as(self, alias: str) -> tuple[dict[Name, Value], list[SortKey]]:
        """The variables and the order, in a query that reads the `columns` under this alias."""
        names = (f"{alias}.c{place}" for place in range(len(self.variables) + len(self.order)))
        variables = {
            name: value if value.is_constant else replace(value, sql=next(names))
            for name, value in self.variables.items()
        }
        return variables, [replace(key, sql=next(names)) for key in self.order]

    def seal(self, tail: str = "") -> None:
        """Make the query so far a subquery. Then every variable is a plain column, worked out once."""
        self.read(f"({self.sql(self.columns(), tail)})")

    def seal_by_name(self) -> str:
        """Make the query so far a table that can be read again, and return its name."""
        name = fresh("sealed")
        self.context.definitions.append(f"{name} AS MATERIALIZED ({self.sql(self.columns())})")
        self.read(name)
        return name

    def seal_only_row(self) -> None:
        """Name the one row, so that `IN` can read its lists once, and later rows need not carry them."""
        name = self.seal_by_name()
        for key, value in self.variables.items():
            if value.type.name == "LIST":
                column = value.sql.partition(".")[2]
                self.variables[key] = replace(value, members=f"SELECT unnest({column}) FROM {name}")

    def seal_conditions(self) -> None:
        """The engine would apply them only after a lateral join, which it would so work out for all rows."""
        if self._conditions:
            self.seal()

    @property
    def order_by(self) -> str:
        return f"ORDER BY {', '.join(map(str, self.order))}" if self.order else ""

    def number_rows(self) -> Value:
        """Make the order one ascending number, which tells the rows apart."""
        self.order = [SortKey(f"row_number() OVER ({self.order_by})")]
        self.seal()
        return Value(self.order[0].sql, INTEGER)
