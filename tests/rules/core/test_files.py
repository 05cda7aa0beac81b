import pytest

from rules.core import files
from rules.core.errors import RuleError
from rules.core.files import FileModel


class Named(FileModel):
    name: str


@pytest.mark.parametrize(
    ("filename", "content", "problem"),
    [
        ("a.yaml", b"", "is empty"),
        ("a.yaml", b"name: [a\nb: c", "Line 2"),
        ("a.yaml", b"name: a\nName: b", "Line 2 of a.yaml cannot be read: “Name” is given twice"),
        ("a.json", b'{"name": "a", "name": "b"}', "given twice"),
        ("a.yaml", b"name: a\n---\nname: b", "several documents"),
        ("a.yaml", b"a: &a [1, 1]\nb: [*a, *a]", "Line 2"),
        ("a.yaml", b"[" * 30000, "levels deep"),
        ("a.json", b"[" * 30000, "levels deep"),
        ("a.yaml", b"[" + b"1," * 3000 + b"]", "more than 2000 values"),
        ("a.yaml", b"#" * 70000, "most I read is 64 KB"),
        ("a.yaml", "name: café".encode("cp1252"), "UTF-8"),
        ("a.json", b'{"name": }', "Line 1"),
        ("a.yaml", b"just words", "field: value"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(filename, content, problem):
    with pytest.raises(RuleError, match=problem):
        files.read(Named, filename, content)
