"""The transcript as Markdown. It has no pictures."""

from collections.abc import Iterator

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

    def volume(self, volume: Volume) -> Iterator[str]:
        yield self._title_page(volume)
        for number, chapter in enumerate(volume.chapters, start=1):
            yield f'## <a id="scene-{number}"></a>{as_text(chapter.title)}\n\n*{chapter.dates}*\n\n'
            yield from chapter.entries
        if volume.appendix:
            yield f"## {APPENDIX}\n\n"
            yield from volume.appendix

    def _title_page(self, volume: Volume) -> str:
        cast = [
            f"- **{as_text(each.name)}**: {self._markup.line(' '.join(each.about.split()))}" for each in volume.cast
        ]
        contents = [
            f"{number}. [{as_text(chapter.title)}](#scene-{number}), {chapter.dates}"
            for number, chapter in enumerate(volume.chapters, start=1)
        ]
        blocks = [f"# {as_text(volume.title)}", as_text(volume.byline), f"*{volume.notice}*"]
        blocks.append(self._markup.prose(volume.premise))
        if cast:
            blocks += ["## The cast", "\n".join(cast)]
        if contents:
            blocks += ["## Contents", "\n".join(contents)]
        return "\n\n".join(filter(None, blocks)) + "\n\n"
