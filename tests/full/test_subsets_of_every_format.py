import pytest
from subsets import articles, check_kept_pages


@pytest.mark.parametrize(
    ("seed", "endings"), list(enumerate([(".xml",), (".sql",), (".nt",), (".xml", ".sql")], 1))
)
def test_kept_pages_have_all_that_they_had(tmp_path, load, seed, endings):
    check_kept_pages(tmp_path, load, seed, endings)


def test_a_subset_of_the_reference_corpus_answers_as_the_whole_does(reference, tmp_path):
    with reference.subset(tmp_path / "kb", seeds=["Tiger"], hops=1, stores=False) as subset:
        titles = list(articles(subset))
        assert set(titles) > {"Tiger", "India"}
        assert [subset.page(title) for title in titles] == [reference.page(title) for title in titles]
