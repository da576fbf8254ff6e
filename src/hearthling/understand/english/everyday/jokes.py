"""A request for a joke, and what it should be about."""

from hearthling.questions import Draw
from hearthling.understand.english.everyday.scan import Scan

OTHER_TOPIC = "other"


def read(scan: Scan) -> Draw | None:
    if scan.is_declined() or scan.find("jokes.remarks"):
        return None
    topics, asked = scan.take("jokes.topics"), scan.take("jokes.asking")
    if not asked:
        return None
    left = scan.left("jokes.around")
    about = [i for i in left if {scan.text(i - 1), scan.text(i - 2)} & {"about"} or "joke" in scan.text(i + 1)]
    if not scan.lenient and (left or scan.is_statement()):
        return None
    return Draw("joke", topic=topics[0].key if topics else OTHER_TOPIC if about else "")
