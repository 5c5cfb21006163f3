"""Runs Python in another process, which can be ended when it hangs."""

import multiprocessing

from benchmarks.everything.case import CaseError


class Worker:
    def __init__(self):
        self._process = None

    def run(self, seconds, function, *arguments):
        if self._process is None:
            context = multiprocessing.get_context("spawn")
            self._pipe, theirs = context.Pipe()
            self._process = context.Process(target=_answer, args=(theirs,))
            self._process.start()
            theirs.close()
        try:
            self._pipe.send((function, arguments))
            if not self._pipe.poll(seconds):
                self.close()
                raise CaseError(f"no answer in {seconds:g} s")
            answer = self._pipe.recv()
        except (EOFError, ConnectionError):
            self.close()
            raise CaseError("the process died") from None
        if isinstance(answer, CaseError):
            raise answer
        return answer

    def close(self):
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None


def _answer(pipe):
    while True:
        function, arguments = pipe.recv()
        try:
            pipe.send(function(*arguments))
        except Exception as error:
            pipe.send(
                error if isinstance(error, CaseError) else CaseError(f"{type(error).__name__}: {error}")
            )
