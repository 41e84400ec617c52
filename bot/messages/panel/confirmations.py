"""Questions that stand between a press and something that cannot be taken back."""

from bot.messages.custom_ids import Control
from bot.messages.message import Message, Style, button, plain
from bot.sessions.loaded import LoadedSession
from bot.wording import speaker
from games.engine.preview import Preview
from games.engine.story import story

PREVIEW_LINES = 8


def confirmation(question: str, label: str, control: Control) -> Message:
    return Message(plain(question), rows=[[button(label, control, Style.danger)]], aside=True)


def preview_lines(loaded: LoadedSession, seat: int, preview: Preview, language: str) -> list[str]:
    """What a move will do: its story as far as that is certain, and the mover's score."""
    match, names = loaded.match, loaded.session.names
    say, tell = speaker(language), match.speaker(language, names)
    lines = [f"▸ {tell(line.text)}" for line in story(match.game, preview.events, seat)]
    if len(lines) > PREVIEW_LINES:
        lines[PREVIEW_LINES // 2 : -PREVIEW_LINES // 2] = ["▸ …"]
    if preview.scores is None:
        lines.append(f"▸ {say('then-hidden')}")
    elif preview.scores[seat] != match.scores[seat]:
        lines.append(say("your-score", before=match.scores[seat], after=preview.scores[seat]))
    return lines
