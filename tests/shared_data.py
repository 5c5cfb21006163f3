"""Where the real dumps and gold sets are: in `KG_TEST_DATA`, or beside the checkout."""

import os
from pathlib import Path

DATA = Path(os.environ.get("KG_TEST_DATA") or Path(__file__).parents[2] / "shared" / "data")
DUMPS = DATA / "dumps"
GOLD = DATA / "gold"
LTGWIKI = DUMPS / "ltgwiki" / "ltgwiki-20170901-pages-articles.xml.bz2"
