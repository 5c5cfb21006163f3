"""A small wiki of films, whose infoboxes are as untidy as real ones."""

from dumps import dump

GIVEN = ["Anna", "Boris", "Clara", "David", "Edith", "Felix"]
PEOPLE = [f"{given} {family}" for given, family in zip(GIVEN * 2, ["Berg"] * 6 + ["Holm"] * 6, strict=True)]
CITIES = ["Oslo", "Bergen", "Turku", "Malmö", "Aarhus", "Tartu"]
FILMS = [
    f"{word} {noun}" for word in ("Silent", "Golden", "Frozen") for noun in ("Night", "Dawn", "Tide", "Sky")
]
UNLINKED = 'Greta "G" Lund'


def film(number, title):
    director, city, writer = f"[[{PEOPLE[number]}]]", f"[[{CITIES[number % 6]}]]", f"[[{PEOPLE[-number]}]]"
    text = f"'''{title}''' is a film directed by {director}. It was written by {writer} and shot in {city}."
    stated = {0: UNLINKED, 1: "unknown", 2: "[[Oslo]]"}.get(number, director)
    spelling, key = ("Infobox Film", "Director") if number == 3 else ("Infobox film", "director")
    return (
        f"{{{{{spelling}|name={title}|{key}={stated}|writer={writer}|location={city}|source={writer}"
        f"|released={number + 1} May 1950 (Norway)|year={1950 + number}|reels={number + 2}"
        f"|rating={number}{'.5' * (number % 2)}|caption=a scene that was shot in {city}}}}}\n"
        f"{text} [[Category:Norwegian films]]"
    )


def person(number, name):
    city = f"[[{CITIES[number % 6]}]]"
    return (
        f"{{{{Infobox person|birth_name={name.replace(' ', ' Maria ')}|location={city}|source={city}}}}}\n"
        f"'''{name}''' (born 1901) is a director. {name} was born in {city}, and met Ivo Rask. "
        "[[Category:Living people]]"
    )


PAGES = {
    **{title: film(number, title) for number, title in enumerate(FILMS)},
    **{name: person(number, name) for number, name in enumerate(PEOPLE)},
    **{
        city: f"{{{{Infobox settlement|mayor=[[{PEOPLE[0]}]]}}}}'''{city}''' is a city. [[Category:Cities]]"
        for city in CITIES
    },
}


def write(path, pages=PAGES, **options):
    path.write_text(dump(pages, **options), encoding="utf-8")
    return path
