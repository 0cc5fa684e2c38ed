import pytest

from simplesimon.formats.text import printable

NAMES = ["a\xa0b", "山田\u3000太郎", "می\u200cشود", "👩\u200d💻", "❤\ufe0f\u200d🔥", "א\u200fb"]


@pytest.mark.parametrize("name", NAMES)
def test_a_name_in_any_script_is_kept(name):
    assert printable(name) == name


def test_what_a_terminal_would_act_on_is_spelled_out():
    assert printable("\x1b[2J\t\n\x9b\u202e\udce9") == r"\x1b[2J\t\n\x9b\u202e\udce9"
