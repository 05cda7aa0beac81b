"""The transcript as Markdown. It has no pictures."""

from bot.memory.transcript.book import APPENDIX, Result, Volume
from bot.memory.transcript.discord_markdown import Names
from bot.memory.transcript.markup import Markdown, as_text


class MarkdownWriter:
    ending = ".md"

    def __init__(self, names: Names) -> None:
        self._markup = Markdown(names)

    def post(self, speaker: str, markdown: str, about: str, *, continues: bool) -> str:
        header = "" if continues else f"**{as_text(speaker)}** · {as_text(about)}\n\n"
        return f"{header}{self._markup.prose(markdown)}\n\n"

    def result(self, result: Result) -> str:
        """As a quote, which sets it off from the story."""
        heading = f"**{self._markup.line(result.heading)}**" if result.heading else ""
        about = [
            heading,
            as_text(result.about),
            "undone" if result.undone else "",
            "with a picture" if result.image else "",
        ]
        blocks = [" · ".join(filter(None, about))]
        for quoted, lines in result.passages:
            blocks.append(
                self._markup.prose("\n".join(lines)) if quoted else "  \n".join(map(self._markup.line, lines))
            )
        return "> " + "\n\n".join(blocks).replace("\n", "\n> ") + "\n\n"

    def volume(self, volume: Volume) -> bytes:
        parts: list[bytes | bytearray] = [self._front(volume).encode()]
        for number, chapter in enumerate(volume.chapters, start=1):
            heading = f'## <a id="scene-{number}"></a>{as_text(chapter.title)}\n\n*{chapter.dates}*\n\n'
            parts += [heading.encode(), chapter.text]
        if volume.appendix:
            parts += [f"## {APPENDIX}\n\n".encode(), volume.appendix]
        return b"".join(parts)

    def _front(self, volume: Volume) -> str:
        front = volume.front
        cast = [f"- **{as_text(each.name)}**: {self._markup.line(' '.join(each.about.split()))}" for each in front.cast]
        contents = [
            f"{number}. [{as_text(chapter.title)}](#scene-{number}), {chapter.dates}"
            for number, chapter in enumerate(volume.chapters, start=1)
        ]
        blocks = [f"# {as_text(front.title)}", as_text(front.byline), f"*{front.notice}*"]
        blocks.append(self._markup.prose(front.premise))
        blocks += [
            f"## {name}\n\n" + "\n".join(each) for name, each in (("The cast", cast), ("Contents", contents)) if each
        ]
        return "\n\n".join(filter(None, blocks)) + "\n\n"
