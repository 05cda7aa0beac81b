"""The transcript as a page that has no script and fetches nothing."""

from base64 import b64encode
from html import escape
from importlib.resources import files
from string import Template

from bot.memory.transcript.book import APPENDIX, Passage, Result, TitlePage, Volume
from bot.memory.transcript.discord_markdown import Names
from bot.memory.transcript.markup import Html


def _address(image: bytes) -> str:
    return f"data:image/webp;base64,{b64encode(image).decode()}"


class HtmlWriter:
    ending = ".html"

    def __init__(self, names: Names) -> None:
        self._markup = Html(names)
        self._faces: dict[str, int] = {}
        """Each speaker's number. A portrait is in the file once, as the style of that number."""

    def _name(self, name: str) -> str:
        number = self._faces.setdefault(name, len(self._faces))
        return f'<span class="face face-{number}" aria-hidden="true">{escape(name[:1])}</span><b>{escape(name)}</b>'

    def post(self, speaker: str, markdown: str, about: str, *, continues: bool) -> str:
        header = "" if continues else f"<header>{self._name(speaker)} <small>{escape(about)}</small></header>"
        return f'<article class="post">{header}{self._markup.prose(markdown)}</article>\n'

    def result(self, result: Result) -> str:
        heading, about = self._markup.line(result.heading), f"<small>{escape(result.about)}</small>"
        passages, quotes = result.passages, [each for each in result.passages if each.quoted]
        # Several quotes, such as a question and its answer, need the lines between them.
        if not result.undone and (result.is_read_whole or len(quotes) > 1):
            image = f'<img alt="The picture that came with it" src="{_address(result.image)}">' if result.image else ""
            whole = f"<header><b>{heading}</b> {about}</header>{image}{self._passages(passages)}"
            return f'<aside class="{result.tone}">{whole}</aside>\n'
        prose = ""
        if quotes and not result.undone:
            passages = [each for each in passages if not each.quoted]
            prose = f'<article class="told">{self._prose(quotes[0])}</article>'
        summary = f"<s>{heading}</s> (undone)" if result.undone else heading
        folded = f"<summary>{summary or 'Details'}</summary>{self._passages(passages)}{about}"
        return f'<details class="mechanics {result.tone}">{folded}</details>{prose}\n'

    def _prose(self, passage: Passage) -> str:
        return self._markup.prose("\n".join(passage.lines))

    def _passages(self, passages: list[Passage]) -> str:
        return "".join(
            f'<div class="told">{self._prose(each)}</div>'
            if each.quoted
            else f"<p>{'<br>'.join(map(self._markup.line, each.lines))}</p>"
            for each in passages
        )

    def volume(self, volume: Volume) -> bytes:
        parts: list[bytes | bytearray] = [self._front(volume).encode()]
        for number, chapter in enumerate(volume.chapters, start=1):
            heading = (
                f'<h2>{escape(chapter.title)}</h2><small>{chapter.dates} · <a href="#contents">Contents</a></small>'
            )
            parts += [
                f'<section id="scene-{number}"><header>{heading}</header>\n'.encode(),
                chapter.text,
                b"</section>",
            ]
        if volume.appendix:
            parts += [
                f'<details id="appendix"><summary>{APPENDIX}</summary>\n'.encode(),
                volume.appendix,
                b"</details>",
            ]
        return b"".join(parts)

    def _front(self, volume: Volume) -> str:
        front, cast = volume.front, self._cast(volume.front)
        contents = "".join(
            f'<li><a href="#scene-{number}">{escape(chapter.title)}</a> <small>{chapter.dates}</small></li>'
            for number, chapter in enumerate(volume.chapters, start=1)
        )
        portraits = "\n".join(
            f".face-{self._faces[name]} {{ background-image: url({_address(image)}); color: transparent; }}"
            for name, image in volume.portraits.items()
        )
        return Template(files(__package__).joinpath("page.html").read_text(encoding="utf-8")).substitute(
            title=escape(front.title),
            byline=escape(front.byline),
            notice=escape(front.notice),
            premise=self._markup.prose(front.premise),
            cast=cast,
            contents=f"<ol>{contents}</ol>" if contents else "<p>The story has yet to begin.</p>",
            portraits=portraits,
        )

    def _cast(self, front: TitlePage) -> str:
        members = "".join(
            f"<li><header>{self._name(each.name)}</header>{self._markup.prose(each.about)}</li>" for each in front.cast
        )
        return f'<h2>The cast</h2><ul class="cast">{members}</ul>' if members else ""
