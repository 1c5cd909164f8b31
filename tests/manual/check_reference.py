"""Compares the public names of the headers with docs/reference. `--list` prints those names.

Only the part of a page that follows `<!--api-->` is about C++ names.

A name is documented if it stands in backticks in a section that also names its class or enumeration. Whatever stands
in backticks in a heading or in the first column of a table must be public, but for what is inside brackets.

C++ wants a struct's members named in the order of their declaration, so the reference must list them so: in the
row whose first column is the struct, or down the first column of the table that it heads. Each struct of options needs
such a list.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from clang.cindex import AccessSpecifier, Cursor, CursorKind, Diagnostic, Index, TranslationUnit

ROOT = Path(__file__).resolve().parents[2]
HEADERS = ROOT / "include" / "hopstone"
API_MARK = "<!--api-->"

CLASSES = {
    CursorKind.CLASS_DECL,
    CursorKind.STRUCT_DECL,
    CursorKind.CLASS_TEMPLATE,
    CursorKind.CLASS_TEMPLATE_PARTIAL_SPECIALIZATION,
    CursorKind.ENUM_DECL,
}
LEAVES = {
    CursorKind.CONCEPT_DECL,
    CursorKind.CXX_METHOD,
    CursorKind.ENUM_CONSTANT_DECL,
    CursorKind.FIELD_DECL,
    CursorKind.FUNCTION_DECL,
    CursorKind.FUNCTION_TEMPLATE,
    CursorKind.TYPE_ALIAS_DECL,
    CursorKind.TYPE_ALIAS_TEMPLATE_DECL,
    CursorKind.UNEXPOSED_DECL,  # A variable template.
    CursorKind.VAR_DECL,
}
NOT_OURS = {"auto", "bool", "char", "const", "double", "explicit", "hopstone", "int", "static", "void"}
OPTIONS = re.compile(r"\w*(options|settings|rule_set|_rules|_buffers)")


class Name(NamedTuple):
    """`scope` is the innermost class, enumeration or namespace."""

    scope: str
    word: str
    is_member: bool = False

    def __str__(self) -> str:
        return f"{self.scope}::{self.word}"


class Struct(NamedTuple):
    name: str
    fields: list[str]


def public_headers() -> list[str]:
    paths = (path.relative_to(HEADERS) for path in HEADERS.rglob("*.hpp"))
    return sorted(path.as_posix() for path in paths if "detail" not in path.parts)


def names_in(parent: Cursor, scope: str) -> Iterator[Name]:
    is_member = parent.kind in CLASSES
    for child in parent.get_children():
        word = child.spelling
        if child.kind == CursorKind.FRIEND_DECL:
            yield from names_in(child, "hopstone")
        elif child.access_specifier in (AccessSpecifier.PRIVATE, AccessSpecifier.PROTECTED):
            continue
        elif child.kind == CursorKind.NAMESPACE:
            if word != "detail":
                yield Name(scope, word)
                yield from names_in(child, word)
            else:
                yield from inherited_by_positions(child)
        elif child.kind in CLASSES | LEAVES and re.fullmatch(r"\w+", word) and word != scope:
            # What is defined outside its own scope, or is only befriended, is found where it is declared.
            if parent.kind == CursorKind.FRIEND_DECL and not child.is_definition():
                continue
            if parent.kind == CursorKind.NAMESPACE and child.semantic_parent.spelling != parent.spelling:
                continue
            yield Name(scope, word, is_member)
            if child.kind in CLASSES:
                yield from names_in(child, word)


def inherited_by_positions(detail: Cursor) -> Iterator[Name]:
    """The members that every position has from its base class, which is in `detail::base`."""
    for space in (child for child in detail.get_children() if child.spelling == "base"):
        for base in (child for child in space.get_children() if child.kind in CLASSES):
            yield from (Name("position", name.word, is_member=True) for name in names_in(base, base.spelling))


def public_macros() -> set[Name]:
    """Those that a public header leaves defined, and the switches that no header defines, but for those of tests."""
    public = "".join((HEADERS / header).read_text() for header in public_headers())
    every = "".join(path.read_text() for path in HEADERS.rglob("*.hpp"))

    def after(start: str, text: str) -> set[str]:
        return set(re.findall(rf"(?:{start})(HOPSTONE_\w+)", text))

    given = after("#define ", public) - after("#undef ", public)
    switches = after(r"#ifn?def |defined\(", every) - after("#define ", every)
    return {Name("macro", word) for word in given | switches if not word.startswith("HOPSTONE_TEST_")}


def parse_headers() -> list[Cursor]:
    """Each opening of namespace `hopstone`."""
    source = "".join(f"#include <hopstone/{header}>\n" for header in public_headers())
    unit = Index.create().parse(
        "all.cpp",
        ["-std=c++20", f"-I{HEADERS.parent}"],
        unsaved_files=[("all.cpp", source)],
        options=TranslationUnit.PARSE_INCOMPLETE,
    )
    for problem in unit.diagnostics:
        if problem.severity >= Diagnostic.Error:
            sys.exit(str(problem))
    return [top for top in unit.cursor.get_children() if top.spelling == "hopstone"]


def structs_in(parent: Cursor) -> Iterator[Struct]:
    for child in parent.get_children():
        if child.kind == CursorKind.NAMESPACE and child.spelling != "detail":
            yield from structs_in(child)
        elif child.kind in CLASSES:
            members = (member for member in child.get_children() if member.access_specifier == AccessSpecifier.PUBLIC)
            if fields := [member.spelling for member in members if member.kind == CursorKind.FIELD_DECL]:
                yield Struct(child.spelling, fields)


def quoted(text: str) -> list[str]:
    return re.findall(r"`([^`\n]+)`", text)


def undocumented(names: set[Name], pages: dict[str, str]) -> Iterator[str]:
    sections = [section for text in pages.values() for section in re.split(r"^## ", text, flags=re.MULTILINE)]
    words = [set(re.findall(r"\w+", " ".join(quoted(section)))) for section in sections]
    for name in sorted(names):
        wanted = {name.scope, name.word} if name.is_member else {name.word}
        if not any(wanted <= found for found in words):
            yield f"{name} is public, but not in the reference"


def without_brackets(code: str) -> str:
    shorter = re.sub(r"\([^()]*\)|<[^<>]*>|\{[^{}]*\}|\[[^][]*\]|\"[^\"]*\"", " ", code)
    return code if shorter == code else without_brackets(shorter)


def invented(names: set[Name], pages: dict[str, str]) -> Iterator[str]:
    known = NOT_OURS | {name.word for name in names} | {str(name) for name in names}
    for page, text in pages.items():
        for header in re.findall(r"(?:hopstone/)?([\w/]+\.hpp)", text):
            if not any(f"/{public}".endswith(f"/{header}") for public in public_headers()):
                yield f"{page} names {header}, which is no public header"
        for claim in re.findall(r"^(?:#+ .*|\|(?:\\\||[^|])*)", text, re.MULTILINE):
            for code in (code for code in quoted(claim) if ".hpp" not in code):
                for path in re.findall(r"\b[A-Za-z_]\w*(?:::\w+)*", without_brackets(code)):
                    last_two = "::".join(path.split("::")[-2:])
                    if not path.startswith("std::") and last_two not in known:
                        yield f"{page} names {path}, which is not public"


def member_lists(text: str) -> Iterator[Struct]:
    def words(cells: list[str]) -> list[str]:
        return list(dict.fromkeys(without_brackets(code).strip() for cell in cells for code in quoted(cell)))

    for table in re.findall(r"(?:^\|.*\n?)+", text, re.MULTILINE):
        head, *rows = (re.split(r"(?<!\\)\|", row)[1:] for row in table.splitlines())
        for name in words(head[:1]):
            yield Struct(name, words([row[0] for row in rows]))
        for row in rows:
            if len(names := words(row[:1])) == 1:
                yield Struct(names[0], words(row[1:]))


def disordered(structs: list[Struct], pages: dict[str, str]) -> Iterator[str]:
    lists = [listed for text in pages.values() for listed in member_lists(text)]
    for name, fields in structs:
        # Each family has a `rule_set`, so a list is this struct's only if it has all of its members.
        whole = [listed.fields for listed in lists if listed.name == name and set(fields) <= set(listed.fields)]
        if not whole and OPTIONS.fullmatch(name):
            yield f"No table lists all members of {name}: {', '.join(fields)}"
        if any([word for word in words if word in fields] != fields for words in whole):
            yield f"The members of {name} are not listed in their order: {', '.join(fields)}"


def faults(names: set[Name], structs: list[Struct], pages: dict[str, str]) -> list[str]:
    return [*undocumented(names, pages), *invented(names, pages), *disordered(structs, pages)]


def main() -> int:
    ours = parse_headers()
    names = {name for top in ours for name in names_in(top, "hopstone")} | public_macros()
    structs = [struct for top in ours for struct in structs_in(top)]
    if "--list" in sys.argv:
        print(*sorted(names), sep="\n")
        return 0
    pages = {path.name: path.read_text().partition(API_MARK)[2] for path in (ROOT / "docs" / "reference").glob("*.md")}
    found = faults(names, structs, pages)
    print(*found, f"{len(names)} public names, {len(found)} faults", sep="\n")

    # The check must be able to fail, in each of its ways.
    assert len(faults(names | {Name("uint128", "legal_moves", is_member=True)}, structs, pages)) == len(found) + 1
    assert len(faults(names, structs, pages | {"false.md": "| `fixed_text` |\n| `cell::size()` |"})) == len(found) + 2
    wrong = [Struct("read_options", ["work_limit", "strict"]), Struct("unlisted_options", ["strict"])]
    assert len(faults(names, structs + wrong, pages)) == len(found) + 2
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
