"""The memory that the kernel reads and writes."""

from kg.loaders.native.layout import Bytes, Ints, Struct, Vector, struct


@struct
class Strings(Struct):
    """As in Arrow, string `i` is `data[offsets[i]:offsets[i + 1]]`."""

    data: Bytes
    offsets: Ints


@struct
class Step(Struct):
    action: int
    position: int  # Of the argument; 0 for one that goes by `name`.
    name: int  # A phrase, as is `text`.
    text: int


@struct
class Wildcard(Struct):
    phrase: int
    anything_before: bool
    anything_after: bool
    role: int


@struct
class SiteTables(Struct):
    """What is known of a wiki and its language. Never written to."""

    byte_classes: Ints
    # By code point. The first two hold what to add to it.
    capitals: Ints
    lower_case: Ints
    traits: Ints
    combining_classes: Bytes
    # The lexicon. Entry 0 stands for a key that is not there.
    keys: Strings
    numbers: Ints
    texts: Strings
    steps: Vector[Step]
    # The role of each `Rule`.
    rules: Ints
    wildcards: Vector[Wildcard]
    phrases: Strings


@struct
class Pages(Struct):
    titles: Strings
    wikitext: Strings
    declared_redirects: Bytes
    # What each takes for today, as in 20240131, or 0.
    days: Ints


@struct
class TransclusionColumns(Struct):
    page_ends: Ints
    template: Strings
    position: Ints
    parent: Ints
    field_ends: Ints
    key: Strings
    value: Strings
    link_ends: Ints
    link: Strings
    anchor_start: Ints
    anchor_end: Ints
    url_ends: Ints
    url: Strings


@struct
class TableColumns(Struct):
    page_ends: Ints
    caption: Strings
    header_ends: Ints
    header: Strings
    row_ends: Ints
    cell_ends: Ints
    cell: Strings
    start: Ints
    section: Ints


@struct
class Columns(Struct):
    """The result. A name that ends in `_ends` holds the offsets of a list."""

    is_redirect: Bytes
    has_redirect_target: Bytes
    redirect_namespace: Ints
    redirect_title: Strings
    is_disambiguation: Bytes
    is_hidden: Bytes
    text: Strings
    abstract: Strings
    section_ends: Ints
    heading: Strings
    level: Bytes
    section_start: Ints
    link_ends: Ints
    target: Strings
    anchor: Strings
    in_text: Bytes
    link_start: Ints
    link_end: Ints
    formula_ends: Ints
    formula_start: Ints
    formula_end: Ints
    category_ends: Ints
    category: Strings
    template_ends: Ints
    template: Strings
    language_ends: Ints
    language: Strings
    language_title: Strings
    infoboxes: TransclusionColumns
    transclusions: TransclusionColumns
    file_ends: Ints
    file: Strings
    external_link_ends: Ints
    external_link: Strings
    coordinates: Strings
    tables: TableColumns
    reference_ends: Ints
    reference_title: Strings
    reference_url: Strings
    reference_section: Ints


@struct
class WikiNode(Struct):
    """A link, template, comment or extension tag."""

    kind: int
    start: int
    end: int
    # A link's label, a tag's content, or a template's arguments with the bar or colon before them.
    body: int
    body_end: int
    # In `Scan.titles`: its name, and the article that it links to, if any.
    title: int
    title_end: int
    target: int
    target_end: int
    # A template's role, or a language link's entry in the lexicon.
    meaning: int
    # A template's place among the page's transclusions.
    position: int
    links_before: int
    has_bracket: bool
    # Whether a template has been run, and what it shows stands after it.
    is_expanded: bool
    # Where a link stands in the text, in bytes; and its end in code points, 0 if it is not there.
    anchor: int
    anchor_end: int
    offset_end: int


@struct
class Argument(Struct):
    position: int  # 0 for one with a name.
    name: int
    name_end: int
    start: int
    end: int


@struct
class Frame(Struct):
    """A range that is being rendered."""

    end: int
    line: int
    row_end: int
    in_item: bool
    # Remembered so that no line is searched twice.
    quotes_counted: bool
    apostrophe: int
    bracket: int
    in_external_link: bool


@struct
class Heading(Struct):
    start: int
    end: int
    level: int
    offset: int


@struct
class Attributes(Struct):
    """Those of the tag, table, row or cell that was read last."""

    rows: int
    columns: int
    is_hidden: bool
    is_inline: bool
    name: int
    name_end: int


@struct
class Address(Struct):
    """A web address in the source, or the template that makes one."""

    start: int
    end: int
    in_note: bool


@struct
class FoundTable(Struct):
    """The wikitext of a table's rows, and its place in the text."""

    start: int
    end: int
    offset: int
    section: int
    # Whether a template opened it, and more rows may follow.
    is_open: bool


@struct
class Cell(Struct):
    tag: int
    start: int
    end: int  # 0 while it is being read.
    is_hidden: bool
    row: int
    rows: int
    column: int
    columns: int
    # In `Grid.text`.
    text: int
    text_end: int


@struct
class Grid(Struct):
    """The table that is being read."""

    cells: Vector[Cell]
    text: Bytes
    height: int
    width: int
    # The index of the cell in each slot, or ABSENT, row after row. A row has `stride` slots.
    slots: Ints
    stride: int
    row_has_cells: bool
    row_is_hidden: bool
    # The tag of the cells that `||` opens on this line, or 0.
    line_tag: int
    awaits_attributes: bool


@struct
class Anchor(Struct):
    """A link in a field. Its place counts code points."""

    target: int
    target_end: int
    start: int
    end: int


@struct
class Writer(Struct):
    text: Bytes
    mode: int
    gap: int
    # Whether something has been left out since the last word.
    dropped: bool
    # Offsets into the text up to here have been handed out, so it stays.
    kept: int
    kept_code_points: int
    in_item: bool
    in_poem: bool
    # A field that came out empty is written again with what is usually left out, such as flags.
    is_second_try: bool
    # Where the lead's paragraphs start.
    paragraphs: Ints
    # Where the superscripts and subscripts start that are still open.
    scripts: Ints
    anchors: Vector[Anchor]


@struct
class Scan(Struct):
    tables: SiteTables
    pages: Pages
    columns: Columns
    hash_seed: int
    slots: Ints
    key: Bytes

    page: int
    source: Bytes
    is_disambiguation: bool
    is_hidden: bool
    nodes: Vector[WikiNode]
    # By position. Never cleared: an entry counts only if its node starts there.
    node_at: Ints
    open_nodes: Ints
    links_closed: int
    next_greater: int
    # By a tag's entry in the lexicon.
    next_closing_tag: Ints
    titles: Bytes
    seen: Ints

    # The title that is being read.
    spelling: Bytes
    title: Bytes
    code_points: Ints
    name: int
    namespace: int
    language: int
    has_colon: bool
    has_template: bool
    is_legal: bool

    writer: Writer
    frames: Vector[Frame]
    arguments: Vector[Argument]
    headings: Vector[Heading]
    addresses: Vector[Address]
    attributes: Attributes
    found_tables: Vector[FoundTable]
    grid: Grid
