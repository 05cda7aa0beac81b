import weakref

from discord.http import handle_message_parameters

from bot.ui.downloads import Upload


def test_a_file_is_freed_once_sent_without_waiting_for_the_collector():
    with handle_message_parameters(file=Upload(b"picture", "board.png")) as sent:
        buffer = weakref.ref(sent.files[0].fp)
        assert buffer().read() == b"picture"
    del sent
    assert buffer() is None
