"""Exit codes, and the errors that lead to them, for `logroll report` and `logroll compare`."""

import errno
import io
import signal
import sys
from collections.abc import Callable
from typing import NoReturn

from logroll_tools.results import ResultsError

OK, REGRESSION, BAD_INPUT, MACHINE = range(4)


class Refusal(Exception):
    def __init__(self, message: str, code: int = BAD_INPUT) -> None:
        super().__init__(message)
        self.code = code


def _explain(error: OSError) -> Refusal:
    short = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.ENOMEM, errno.EFBIG, errno.EIO)
    return Refusal(f"{error.filename or 'cannot write'}: {error.strerror}", MACHINE if short else BAD_INPUT)


def run(main: Callable[[], int]) -> NoReturn:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        sys.exit(main())
    except ResultsError as error:
        refusal = Refusal(str(error))
    except OSError as error:
        refusal = _explain(error)
    except Refusal as error:
        refusal = error
    print(f"logroll: {refusal}", file=sys.stderr)
    sys.exit(refusal.code)
