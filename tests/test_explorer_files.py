import re
from pathlib import Path
from urllib.parse import urljoin

import pytest

import kg.web.explorer

STATIC = Path(kg.web.explorer.__file__).parent / "static"
SCRIPTS = {path.relative_to(STATIC).as_posix(): path.read_text("utf-8") for path in STATIC.rglob("*.js")}


@pytest.mark.parametrize(
    "path", ["/", "/page/AC%2FDC", "/page/100%", "/categories", "/tasks/7", "/console?query=x"]
)
def test_each_view_is_the_page_under_a_strict_policy(served, path):
    response = served.get(path)
    assert response.text == (STATIC / "index.html").read_text("utf-8")
    assert "default-src 'self'" in response.headers["content-security-policy"]
    assert "unsafe" not in response.headers["content-security-policy"]


def test_all_that_the_page_and_its_modules_name_is_served(served):
    wanted = {*re.findall(r'"(/static/[^"]+)"', served.get("/").text)}
    for name, script in SCRIPTS.items():
        wanted |= {urljoin(f"/static/{name}", each) for each in re.findall(r'from "([^"]+)"', script)}
    types = {served.get(path).raise_for_status().headers["content-type"] for path in wanted}
    assert types == {"text/javascript; charset=utf-8", "text/css; charset=utf-8", "image/svg+xml"}


@pytest.mark.parametrize("name", ["..%2Ffiles.py", "%2Fetc%2Fpasswd", "shell", "shell/..%2F..%2F__init__.py"])
def test_no_other_file_is_served(served, name):
    assert served.get(f"/static/{name}").status_code == 404


def test_a_file_that_the_browser_has_is_not_sent_again(served):
    tag = served.get("/static/shell/start.js").headers["etag"]
    assert served.get("/static/shell/start.js", headers={"If-None-Match": tag}).status_code == 304
    assert served.get("/static/shell/api.js", headers={"If-None-Match": tag}).status_code == 200


def test_no_script_turns_text_into_markup_or_code():
    unsafe = re.compile(r"(inner|outer)HTML|insertAdjacentHTML|DOMParser|document\.write|\.html\(|\beval\(")
    assert [name for name, script in SCRIPTS.items() if unsafe.search(script)] == []
