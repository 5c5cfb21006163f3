"""The named numbers that the kernel and its tables share."""

from enum import IntEnum, auto


class Byte(IntEnum):
    TAB = ord("\t")
    NEWLINE = ord("\n")
    SPACE = ord(" ")
    BANG = ord("!")
    QUOTE = ord('"')
    HASH = ord("#")
    PERCENT = ord("%")
    AMPERSAND = ord("&")
    APOSTROPHE = ord("'")
    OPEN_PARENTHESIS = ord("(")
    CLOSE_PARENTHESIS = ord(")")
    STAR = ord("*")
    PLUS = ord("+")
    HYPHEN = ord("-")
    DOT = ord(".")
    SLASH = ord("/")
    ZERO = ord("0")
    COLON = ord(":")
    SEMICOLON = ord(";")
    LESS = ord("<")
    EQUALS = ord("=")
    GREATER = ord(">")
    OPEN_BRACKET = ord("[")
    CLOSE_BRACKET = ord("]")
    CARET = ord("^")
    UNDERSCORE = ord("_")
    A = ord("a")
    I = ord("i")  # noqa: E741
    X = ord("x")
    OPEN_BRACE = ord("{")
    PIPE = ord("|")
    CLOSE_BRACE = ord("}")
    TILDE = ord("~")
    LOWER_CASE_BIT = 0x20
    FIRST_NON_ASCII = 0x80


class Is(IntEnum):
    """Classes of bytes, as bits."""

    SPACE = 1 << 0
    BLANK = 1 << 1  # White space within a line.
    NEWLINE = 1 << 2
    DIGIT = 1 << 3
    HEX_DIGIT = 1 << 4
    LETTER = 1 << 5
    PIPE = 1 << 6
    EQUALS = 1 << 7
    COLON = 1 << 8
    PERCENT = 1 << 9
    LESS = 1 << 10
    GREATER = 1 << 11
    CLOSE_BRACKET = 1 << 12
    APOSTROPHE = 1 << 13
    LIST_MARK = 1 << 14
    NODE_START = 1 << 15
    NODE_EDGE = 1 << 16  # May open or close a node.
    MARKUP = 1 << 17  # May be more than itself in running text.
    NOT_IN_TITLE = 1 << 18
    PLAIN_IN_TITLE = 1 << 19  # Needs no decoding or folding in a title.
    URL_END = 1 << 20
    IN_SWITCH = 1 << 21
    BRACE = 1 << 22
    SEMICOLON = 1 << 23
    TAG_NAME_END = 1 << 24
    VARIANT_MARK = 1 << 25  # The hyphen, in a language that has several scripts.
    BANG = 1 << 26
    AFTER_URL = 1 << 27  # Punctuation that belongs to the sentence around an address.
    WHITE = BLANK | NEWLINE
    ALPHANUMERIC = DIGIT | LETTER


class Trait(IntEnum):
    """Classes of code points, as bits."""

    SPACE = 1 << 0
    DIRECTION_MARK = 1 << 1
    TRAIL = 1 << 2
    OPENER = 1 << 3
    CLOSER = 1 << 4
    SEPARATOR = 1 << 5
    STOP = 1 << 6
    WIDE = 1 << 7  # Punctuation that no space follows.
    INVISIBLE = 1 << 8
    UNSTABLE = 1 << 9  # Normal form C may change it, or the character before it.
    SIGN = 1 << 10
    OPERATOR = 1 << 11


class Kind(IntEnum):
    """What a node is."""

    OPEN_BRACES = auto()
    OPEN_BRACKETS = auto()
    NOTHING = auto()
    ARTICLE_LINK = auto()
    OTHER_LINK = auto()  # Shows its label, but leads to no article here.
    FILE = auto()
    CATEGORY = auto()
    LANGUAGE = auto()
    TEMPLATE = auto()
    FUNCTION = auto()
    PARAMETER = auto()
    COMMENT = auto()
    ASIDE = auto()
    REFERENCE = auto()
    NOWIKI = auto()
    FORMULA = auto()
    POEM = auto()
    TABS = auto()


class Table(IntEnum):
    """The parts of the lexicon. A key's first byte is its part."""

    ENTITY = auto()
    TAG = auto()
    SCHEME = auto()
    SWITCH = auto()
    REDIRECT = auto()
    NAMESPACE = auto()
    INTERWIKI = auto()
    LANGUAGE = auto()
    OWN_PREFIX = auto()
    MODIFIER = auto()
    FUNCTION = auto()
    VARIABLE = auto()
    TEMPLATE = auto()
    WORD = auto()
    KEYWORD = auto()
    SUFFIX = auto()
    DECOMPOSITION = auto()
    COMPOSITION = auto()


class Tag(IntEnum):
    """How a tag is treated. Those from OPAQUE on hide their content from the markup around them."""

    INLINE = auto()
    SUPERSCRIPT = auto()
    SUBSCRIPT = auto()
    BLOCK = auto()
    ITEM = auto()
    BREAK = auto()
    TABLE = auto()
    ROW = auto()
    CAPTION = auto()
    HEADER_CELL = auto()
    CELL = auto()
    HEADING = auto()
    OPAQUE = auto()
    CODE = auto()  # In the text only if it is marked as inline.
    FORMULA = auto()
    NOWIKI = auto()
    # These hold wikitext. The first two are not in the text, but their links count.
    ASIDE = auto()
    REFERENCE = auto()
    POEM = auto()
    TABS = auto()


class Keyword(IntEnum):
    """Words in attributes and arguments. Those up to LAYOUT name an attribute."""

    ROWSPAN = auto()
    COLSPAN = auto()
    STYLE = auto()
    CLASS = auto()
    LAYOUT = auto()
    NAME = auto()
    INLINE = auto()
    DISPLAY = auto()
    NONE = auto()
    HIDDEN_CLASS = auto()
    GLOBE = auto()
    EARTH = auto()


class Role(IntEnum):
    """What a template or switch does. From INLINE on, the number less INLINE is its first step."""

    UNKNOWN = 0
    NOTE = auto()
    FOOTNOTE = auto()
    CITATION = auto()
    INFOBOX = auto()
    DISAMBIGUATION = auto()
    HIDDEN_CATEGORY = auto()
    TABLE_END = auto()
    PAGE_NAME = auto()
    PIPE = auto()
    INLINE = auto()


class Rule(IntEnum):
    """The rules that the kernel asks for by name; `data/templates.toml` explains them."""

    COORD = 0
    PRIMARY = auto()
    POSITION = auto()
    URL = auto()
    WEBSITE = auto()
    OPENING = auto()
    CITED_TITLE = auto()
    CITED_URL = auto()
    CITED_IDENTIFIER = auto()


class Action(IntEnum):
    """The steps of an inline template's pattern; `data/templates.toml` explains them."""

    END = auto()
    TEXT = auto()
    NAME = auto()
    DROP = auto()
    APART = auto()
    LINK = auto()  # Its position is the rule that writes the link's target.
    JOIN = auto()
    OPTIONAL = auto()
    # Those from here on may not fit.
    IN_VALUE = auto()
    IN_EMPTY_VALUE = auto()
    IN_SENTENCE = auto()
    AGE = auto()
    YEAR = auto()
    ARGUMENT = auto()
    SUPERSCRIPT = auto()
    DEGREES = auto()
    PRESENT = auto()
    AMONG = auto()
    NUMBER = auto()
    WORD = auto()
    WORD_OR_ARGUMENT = auto()


class Mode(IntEnum):
    """What is being written."""

    PROSE = auto()
    LABEL = auto()
    VALUE = auto()
    CELL = auto()


class Gap(IntEnum):
    """White space that is due before the next word."""

    NONE = 0
    SPACE = auto()
    LINE = auto()


class Space(IntEnum):
    """Namespace numbers that the kernel tells apart, and two that are none."""

    MAIN = 0
    FILE = 6
    TEMPLATE = 10
    CATEGORY = 14
    OTHER_WIKI = -100
    OTHER_LANGUAGE = -101


MAX_DEPTH = 64
LAST_ARGUMENT = -1
ABSENT = -1
# The phrase for an address that starts with `//`.
DEFAULT_SCHEME = 1
# A table has at most this many slots for each byte of its wikitext, and the spare ones.
SLOTS_PER_BYTE, SPARE_SLOTS = 4, 1024
ONE_IN_EACH_BYTE = 0x0101010101010101
