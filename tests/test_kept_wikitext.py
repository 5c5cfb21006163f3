import random

import pyarrow as pa
import pytest

from kg.stores.wikitext import KeptWikitext, pack_wikitext


@pytest.mark.parametrize("pages", [1, 32, 70])
@pytest.mark.parametrize("text", ["", "Å", "Oslo is a city in Norway."])
def test_wikitext_comes_back_as_written_for_the_pages_that_have_a_text(pages, text):
    written = [None if number % 5 == 3 else f"'''{text}''' {{{{河|{number}}}}}" for number in range(75)]
    texts = pa.array([text] * pages)
    kept = KeptWikitext(pack_wikitext(pa.array(written), texts), pa.chunked_array([texts]))
    expected = [each or "" for each in written[:pages]]
    assert list(kept) == [kept[row] for row in range(pages)] == expected


def test_what_the_text_holds_takes_no_room_again():
    texts = [random.Random(seed).randbytes(5000).hex() for seed in range(40)]
    packed = pack_wikitext(pa.array([f"[[A]] {text} {{{{B}}}}" for text in texts]), pa.array(texts))
    assert packed.nbytes < 5000
