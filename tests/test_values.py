"""The reader of values, on fields as editors write them."""

import random
import re
from datetime import date, timedelta
from decimal import Decimal

import pytest
from babel.dates import format_date
from babel.numbers import format_compact_decimal, format_decimal

from kg.values import PAGE, TEXT, FieldAnchor, FieldText, value_reader
from kg.values.eras import persian_day

# What is written, and its values. None stands for text.
PLAIN = {
    "en": {
        "1,234,567": "1234567 integer",
        "−12": "-12 integer",
        "1,234.50": "1234.5 double",
        "1.234": "1.234 double",
        "13.0": "13.0 double",
        "345,900 (2020)": "345900 integer",
        "▲ 2.5 lakh": "250000 integer",
        "44, 45": "44 integer; 45 integer",
        "6.02×10^3 kg": "6020.0 kilogram",
        "3 1/2 in": "3.5 inch",
        "12 km2": "12.0 squareKilometre",
        "5 ft 6 in (1.68 m)": "1.6764 metre",
        "1,000 long tons": "1016.0469088 tonne",
        "0.43 ± 0.02": "0.43 double",
        "39.6%": "39.6 perCent",
        "1 hour and 30 minutes": "5400.0 second",
        "US$1.2bn": "1200000000.0 usDollar",
        "-£5m": "-5000000.0 poundSterling",
        "$2 million (CAD)": "2000000.0 canadianDollar",
        "₹50 crore": "500000000.0 indianRupee",
        "₹5 lakh crore": "5000000000000.0 indianRupee",
        "$5-million": "5000000.0 usDollar",
        "14 March 1879": "1879-03-14 date",
        "Mar. 4th, 1879": "1879-03-04 date",
        "6 May 1980 (aged 79)": "1980-05-06 date",
        "Monday, 2 March 1959": "1959-03-02 date",
        "850-02-03": "0850-02-03 date",
        "25/12/2005": "2005-12-25 date",
        "January 15, 2013, 16:24 UTC": "2013-01-15 date",
        "March 1879": "1879-03 gYearMonth",
        "June 23": "--06-23 gMonthDay",
        "15 March 44 BC": "-0044-03-15 date",
        "AD 41": "0041 gYear",
        **dict.fromkeys(["1,5", "007", "3/4/2005", "2003-04", "30 February 2001", "Apollo 1969", "1870s"]),
        **dict.fromkeys(["101st", "1st", "4AD", "Euro 2012", "TOP 14", "3:35", "3–9 in", "3,425 tons"]),
        **dict.fromkeys(["600 nm", "12 (in millions)", "8 July 1113 (?)", "c. 1900", "1989–1990", "5 / 10"]),
        **dict.fromkeys(["24 January 41", "(02) 1234", "12 years", "3 Ramadan 1400 AH", "9" * 30]),
    },
    "fr": {
        "1\u00a0234,5": "1234.5 double",
        "1,234": "1.234 double",
        "12.5": "12.5 double",
        "1er août 1914": "1914-08-01 date",
        "03/04/2005": "2005-04-03 date",
        "2,5 millions d'euros": "2500000.0 euro",
        "12 M€": "12000000.0 euro",
        "52 av. J.-C.": "-0052 gYear",
        "-358": "-358 integer",
        **dict.fromkeys(["1.234", "1,234,567"]),
    },
    "de": {
        "1.234.567": "1234567 integer",
        "1.234,5": "1234.5 double",
        "357.588 km²": "357588.0 squareKilometre",
        "12.000": "12000 integer",
        "3,2 Mio. €": "3200000.0 euro",
        "14. März 1879": "1879-03-14 date",
        "1.234": None,
    },
    "es": {"14 de marzo de 1879": "1879-03-14 date", "2 mil millones": "2000000000 integer"},
    "ru": {
        "14 марта 1879 года": "1879-03-14 date",
        "7 (19) ноября 1875": "1875-11-19 date",
        "20.06.1912": "1912-06-20 date",
        "1950 г.": "1950 gYear",
        "1500 г": "1500.0 gram",
        "5 млн руб.": "5000000.0 russianRouble",
    },
    "ja": {
        "1950年（昭和25年）3月4日": "1950-03-04 date",
        "平成元年1月8日": "1989-01-08 date",
        "1億2000万円": "120000000.0 japaneseYen",
        "1兆5千億円": "1500000000000.0 japaneseYen",
        "１２万3456人": "123456 integer",
        "紀元前660年": "-0660 gYear",
        "明治3年1月1日": None,
    },
    "zh": {"民國39年3月4日": "1950-03-04 date"},
    "ko": {"1950년 3월 4일": "1950-03-04 date"},
    "th": {
        "4 มีนาคม 2493": "1950-03-04 date",
        "6 พฤษภาคม พ.ศ. 2543": "2000-05-06 date",
        "2493": "2493 integer",
    },
    "fa": {
        "۱٬۲۳۴": "1234 integer",
        "۴ مارس ۱۹۵۰": "1950-03-04 date",
        "۲۲ بهمن ۱۳۵۷": "1979-02-11 date",
        **dict.fromkeys(["۱۳۵۷/۱۱/۲۲", "بهمن ۱۳۵۷"]),
    },
    "ltg": {"945,7": "945.7 double", "1950 goda 4 marta": "1950-03-04 date"},
    "qqq": {"12": "12 integer", "2001-02-03": "2001-02-03 date", "12,5": "12.5 double", "1,234": None},
}
# What is written, the expected datatype, the mapping's unit, and the values.
EXPECTED = [
    ("12", "double", "squareMile", "31079857.324032"),
    ("12 km²", "double", "squareMile", "12000000.0"),
    ("12", "double", "Area", ""),
    ("2010 census 5,000", "integer", None, ""),
    ("5,000 as of 2010", "integer", None, "5000"),
    ("<100", "integer", None, ""),
    ("Over $5 million", "double", "Currency", ""),
    ("less than 2 km", "double", "Length", ""),
    ("3,425 tons", "double", "kilogram", ""),
    ("188 cm / 88 kg", "kilogram", None, "88.0"),
    ("6'1\"", "centimetre", None, "185.42"),
    ("12st 3lb", "double", "Mass", "77564.29527"),
    ("68 °F", "kelvin", None, "293.15"),
    ("1.85 m", "double", None, "1.85"),
    ("10.16–10.84 ft", "double", "Length", ""),
    ("3:35", "double", "Time", "215.0"),
    ("1 h 30", "minute", None, "90.0"),
    ("Design: 20 knots", "double", "Speed", "37.04"),
    ("$83,320,000 (US)", "double", "Currency", "83320000.0"),
    ("$10–12 million", "double", "Currency", ""),
    ("£5 thousand million", "double", "Currency", "5000000000.0"),
    ("$500,000 worldwide", "double", "Currency", "500000.0"),
    ("$5MM", "double", "Currency", ""),
    ("$5 milion", "double", "Currency", ""),
    ("Z$5 million", "double", "Currency", ""),
    ("$5 billion loss", "double", "Currency", ""),
    ("28 m below sea level", "double", "Length", ""),
    ("-28 m below sea level", "double", "Length", "-28.0"),
    ("10k", "nonNegativeInteger", None, ""),
    ("118 officers and men", "nonNegativeInteger", None, "118"),
    ("2nd", "positiveInteger", None, "2"),
    ("0", "positiveInteger", None, ""),
    ("2.5", "integer", None, ""),
    ("100 to 200", "integer", None, ""),
    ("A07710", "integer", None, ""),
    ("Sunk, 9 April 1942", "date", None, "1942-04-09"),
    ("11–15 November 1982", "date", None, "1982-11-11"),
    ("11 or 12 May 1900", "date", None, ""),
    ("March 1879", "date", None, ""),
    ("March 1879", "gYear", None, "1879"),
    ("c. 1900", "gYear", None, "1900"),
    ("before 1900", "gYear", None, ""),
    ("1450/51", "gYear", None, ""),
    ("1870s", "gYear", None, ""),
    ("Unknown (baptised 26 April 1564)", "date", None, ""),
    ("January 15, 2013, 16:24 UTC", "dateTime", None, "2013-01-15T16:24:00Z"),
    ("Yes", "boolean", None, "true"),
    ("www.example.org/a", "anyURI", None, "http://www.example.org/a"),
    ("Names:\nAda\n(born)\nEve", TEXT, None, "Ada (born); Eve"),
]
INTERVALS = [
    ("en", "1998–02", "gYear", "1998", "2002"),
    ("en", "1965–present", "gYear", "1965", None),
    ("en", "–1969", "gYear", None, "1969"),
    ("en", "1989-1990\n1991-1993", "gYear", "1989", "1993"),
    ("en", "1970–1975, 1980–", "gYear", "1970", None),
    ("en", "100–44 BC", "gYear", "-0100", "-0044"),
    ("en", "May 11–15, 1982", "date", "1982-05-11", "1982-05-15"),
    ("en", "19 December – 4 January 2009", "date", "2008-12-19", "2009-01-04"),
    ("fr", "du 1er au 14 juin 1940", "date", "1940-06-01", "1940-06-14"),
    ("fr", "-305 à -297", "gYear", "-0305", "-0297"),
    ("ja", "1982年 - 1990年", "gYear", "1982", "1990"),
]
LINKED = [
    ("revenue", "[[Pound Sterling|£]]23 billion", "23000000000.0"),
    ("cost", "[[Australian dollar|$]]5", "5.0"),
    ("born", "[[June 23]], [[1912]]", "1912-06-23"),
    ("born", "[[23 June]] [[1912]] in [[London]]", "London; 1912-06-23"),
    ("released", "[[2005 in film|2005]]", "2005"),
    ("season", "[[2004 election|2004]]", "2004; 2004 election"),
    ("film", "[[300 (film)|300]]", "300 (film)"),
    ("school", "[[Yale]] ([[Doctor of Philosophy|PhD]])", "Yale"),
    ("birth_place", "[[Lyon]] ([[France]])", "Lyon; France"),
    ("authority", "([[Linnaeus]], 1758)", "Linnaeus"),
    ("armour", "[[Belt armor|Belt]]: 3–9 [[inch|in]]", "Belt: 3–9 in"),
    ("starring", "[[Ada]]\nEve", "Ada; Eve"),
    ("Length", "3:35", "215.0"),
]
LANGUAGES = ["en", "fr", "de", "ru", "ja", "el", "fi", "hu", "he", "vi"]


def linked(key, wikitext):
    text, anchors = "", []
    for words, target, shown in re.findall(r"([^\[]+)|\[\[([^|\]]+)\|?([^\]]*)\]\]", wikitext):
        start, text = len(text), text + (words or shown or target)
        anchors += [FieldAnchor(target, start, len(text))] if target else []
    return FieldText(text, tuple(anchors), key=key)


def lexicals(values):
    return "; ".join(value.lexical for value in values)


@pytest.mark.parametrize("language", PLAIN)
def test_a_line_is_what_it_plainly_is(language):
    def read(text):
        values = value_reader(language).read(text)
        return None if values == [(text, TEXT)] else "; ".join(map(" ".join, values))

    assert {text: read(text) for text in PLAIN[language]} == PLAIN[language]


def test_an_expected_value_is_converted_or_left_out():
    read = value_reader("en").read
    for *case, values in EXPECTED:
        assert lexicals(read(*case)) == values, case


def test_an_interval_has_a_start_and_an_end():
    for language, text, datatype, *ends in INTERVALS:
        assert [end and end.lexical for end in value_reader(language).interval(text, datatype)] == ends, text


def test_a_link_is_a_value_only_if_it_names_one():
    read = value_reader("en").read
    for key, wikitext, values in LINKED:
        assert lexicals(read(linked(key, wikitext))) == values, wikitext
    assert read(linked(*LINKED[1][:2]))[0].datatype == "australianDollar"
    assert read(linked(*LINKED[3][:2]), PAGE) == [("London", PAGE)]


def test_fields_of_format_version_1_have_no_spans():
    def read(text, *links):
        return lexicals(value_reader("en").read(FieldText.from_row({"value": text, "links": list(links)})))

    assert read("£23 billion", "Pound Sterling") == "23000000000.0"
    assert read("June 23, 1912", "June 23", "1912") == "1912-06-23"
    assert read("Oslo\nU.S.", "Oslo", "United States") == "Oslo; United States"


def test_coordinates():
    english, french = value_reader("en").coordinates, value_reader("fr").coordinates
    assert english.point("41 16 30N 078 15 00W") == (41.275, -78.25)
    assert english.point("-33.9, 18.4") == (-33.9, 18.4)
    assert french.angle("1/45/00/O") == french.angle("-1,75") == -1.75
    assert english.point("95°N 10°E") is english.angle("10", "75") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_what_cldr_writes_is_read_back(language):
    chance, read = random.Random(language), value_reader(language).read
    for _ in range(25):
        day = date(1000, 1, 1) + timedelta(chance.randrange(400_000))
        assert read(format_date(day, "long", language)) == [(day.isoformat(), "date")]
        number = Decimal(chance.randrange(10**11)) / 100
        assert Decimal(read(format_decimal(number, "#,##0.00", language))[0].lexical) == number
        large = chance.randrange(1, 10) * 10 ** chance.randrange(6, 11)
        assert read(format_compact_decimal(large, format_type="long", locale=language)) == [
            (str(large), "integer")
        ]


def test_persian_days_follow_each_other():
    days = [
        persian_day(year, month, day)
        for year in range(1395, 1405)
        for month in range(1, 13)
        for day in range(1, 32)
    ]
    known = list(filter(None, days))
    assert known == [date(2016, 3, 20) + timedelta(n) for n in range(len(known))]
    assert persian_day(1403, 12, 30) == date(2025, 3, 20)
