import random
import unicodedata

import pyarrow as pa
import pytest

from kg.text import word_cache
from kg.text.analysis import Analysis
from kg.text.language import Language
from kg.text.words import split_words

SIGNS = "潮汐のน"
KATAKANA = "カーｶ"
MARKS = "\u0301\u0e49\u093f\ufe0f\u00ad"
ALPHABET = f"aZé9ßΣжह٣ \n\t.-'’_\0😀€{SIGNS}{KATAKANA}{MARKS}"


def plain_spans(text):
    spans = []
    for place, character in enumerate(text):
        touches = spans and spans[-1][1] == place
        if character in MARKS:
            joins, starts = touches, False
        else:
            starts = unicodedata.category(character)[0] in "LN"
            joins = starts and touches and character not in SIGNS and text[spans[-1][0]] not in SIGNS
            joins = joins and (character in KATAKANA) == (text[spans[-1][0]] in KATAKANA)
        if joins:
            spans[-1][1] += 1
        elif starts:
            spans.append([place, place + 1])
    return spans


@pytest.mark.parametrize("seed", range(20))
def test_words_are_where_a_plain_loop_finds_them(seed):
    chance = random.Random(seed)
    texts = ["".join(chance.choices(ALPHABET, k=chance.randrange(30))) for _ in range(40)]
    words = split_words(pa.array(["not asked", *texts])[1:])
    found = list(zip(words.owners.tolist(), words.starts.tolist(), words.ends.tolist(), strict=True))
    assert found == [(number, *span) for number, text in enumerate(texts) for span in plain_spans(text)]
    alone = split_words([texts[number][start:end] for number, start, end in found])
    assert words.vocabulary.take(words.ids) == alone.vocabulary.take(alone.ids)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Straße", "STRASSE"),
        ("café", "cafe\u0301"),
        ("ﬁsh", "Ｆｉｓｈ"),
        ("İzmir", "izmir"),
        ("ΟΔΟΣ", "οδός"),
        ("co\u00adoperate", "cooperate"),
        ("St. John's", "st john’s"),
        ("ﾃﾞｰﾀ", "データ"),
        ("Skłodowska, Søren", "Sklodowska Soren"),
        ("۱۹۵۰ ๒๕", "1950 25"),
        ("שָׁלוֹם", "שלום"),
        ("أَحْمَـد", "احمد"),
    ],
)
def test_spellings_of_the_same_words_are_normalised_alike(one, other):
    assert len(Language("en").normalised([one, other]).unique()) == 1


def test_vowel_signs_tell_words_apart():
    assert len(Language("hi").normalised(["कल", "काल", "किल"]).unique()) == 3


@pytest.mark.parametrize(
    ("tag", "text", "terms"),
    [
        ("en", "The fire in the computers", ["fire", "comput"]),
        ("fr", "Les chevaux de l'étable", ["cheval", "etabl"]),
        ("nb", "Hestene og bilene", ["hest", "bil"]),
        ("ltg", "Latgolys upis", ["latgolys", "upis"]),
        ("zh-yue", "老虎", ["老", "虎"]),
    ],
)
def test_terms_are_stems_without_stop_words(tag, text, terms):
    found = Language(tag).terms([text])
    assert found.vocabulary.take(found.ids).to_pylist() == terms


@pytest.mark.parametrize(
    ("tag", "name", "written"),
    [
        ("ko", "탐마을", ["탐마을에서", "탐마을은", "탐마을로", "탐마을에서부터는", "탐마을이다"]),
        ("ko", "고양이", ["고양이가", "고양이를", "고양이들의"]),
        ("ko", "강", ["강은", "강으로", "강에"]),
        ("he", "ירושלים", ["בירושלים", "וכשבירושלים"]),
        ("he", "בית לחם", ["מבית לחם", "ובבית לחם"]),
        ("ar", "بغداد", ["وبغداد", "ببغداد"]),
        ("ar", "القاهرة", ["بالقاهرة", "للقاهرة", "والقاهرة"]),
    ],
)
def test_a_name_keeps_its_stem_with_a_particle_or_prefix(tag, name, written):
    assert len(Language(tag).stemmed([name, *written]).unique()) == 1


def test_what_only_looks_like_a_particle_stays():
    words = ["마을", "국가", "사과", "인도", "회의"]
    assert Language("ko").stemmed(words).to_pylist() == words


def test_texts_without_words_keep_their_places():
    terms = Language("en").terms(["", None, "of the", "mills", "\udcff!"])
    assert (terms.bounds.tolist(), terms.owners.tolist()) == ([0, 0, 0, 0, 1, 1], [3])
    assert Language("en").stemmed([]).to_pylist() == []


@pytest.mark.parametrize("most_runs", [100, 100_000])
def test_a_cache_of_words_gives_the_terms_of_whole_texts(monkeypatch, most_runs):
    monkeypatch.setattr(word_cache, "_MOST_RUNS", most_runs)
    monkeypatch.setattr(word_cache, "_FEWEST_SLOTS", 2)

    def terms(texts):
        analysed = Analysis.of(texts, Language("de"))
        spelt = (analysed.spelt(each) for each in (analysed.stems, analysed.grams))
        return [pa.array([f"{text} " for text in each], pa.string()) for each in spelt]

    def split(columns):
        return [[text.split() for text in each.cast(pa.large_string()).to_pylist()] for each in columns]

    chance, cache = random.Random(0), word_cache.WordCache(terms)
    for count in range(25):
        texts = ["".join(chance.choices(ALPHABET, k=chance.randrange(60))) for _ in range(count)]
        assert split(cache.analysed(texts)) == split(terms(texts))
