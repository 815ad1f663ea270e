"""Runs a Python solution. host.go has the protocol.

The command runs this file: with FUNCTION NAMES ANSWERS MODE for a function, and
with no arguments for a whole program. The site imports it.
"""
import __future__
import _signal
import operator
import os
import sys
import types

SOURCE = "joyspell_user.py"


def trace(error):
    import traceback  # only now, since it takes as long as a thousand answers

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != SOURCE:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def complain(text):
    os.write(2, text.encode("utf-8", "replace"))


def read_source():
    with open(SOURCE, encoding="utf-8") as file:
        return file.read()


def compile_statements():
    """Compiles each top-level statement apart, so that one that fails hides no definition."""
    import ast

    text = read_source()
    try:
        flags = compile(text, SOURCE, "exec").co_flags & __future__.annotations.compiler_flag
    except (SyntaxError, ValueError) as error:
        complain(trace(error))
        return None
    return [compile(ast.Module([node], []), SOURCE, "exec", flags) for node in ast.parse(text).body]


def new_module(name):
    module = sys.modules[name] = types.ModuleType(name)
    module.__file__ = SOURCE
    return module


def load(statements, function, mode):
    """Returns the function, and the first error in the top-level code."""
    module = new_module("solution")
    errors = []
    for statement in statements:
        try:
            exec(statement, module.__dict__)
        except (Exception, SystemExit) as error:
            errors.append(error)
    first = errors[0] if errors else None
    if mode == "strict" and first and not isinstance(first, (EOFError, SystemExit)):
        raise first
    classes, _, method = function.rpartition(".")
    try:
        if not classes:
            return getattr(module, function), first
        owner = operator.attrgetter(classes)(module)
        return (lambda name: getattr(owner(), method)(name)), first
    except AttributeError as missing:
        raise (first or missing) from None


def describe(result):
    if not isinstance(result, bool):
        try:
            return str(operator.index(result))
        except TypeError:
            pass
    return "!" + ascii(result)[:200].replace("\n", " ")


def describe_crash(error, load_error):
    text = trace(error)
    if load_error and isinstance(error, NameError):  # a failed import may be the cause
        text = trace(load_error) + "\n" + text
    return text.replace("\n", "\r")


def answers(function, names, mode):
    """Yields the lines of the protocol. If it stops early, standard error says why."""
    statements = compile_statements()
    if statements is None:
        yield "no-build"
        return

    watch = Watch()
    try:
        solution, load_error = load(statements, function, mode)
        crashed = False
        yield "ready"
        for name in names:
            watch.ticks = 0
            try:
                line = describe(solution(name))
            except (Exception, SystemExit) as error:
                line = "?" if crashed else "?" + describe_crash(error, load_error)
                crashed = True
            yield line
            if mode == "reload":
                solution, load_error = load(statements, function, mode)
    except Exception as error:
        complain(trace(error))
    except SystemExit:
        pass


def run_program():
    """Runs the file as Python itself would, and returns the argument for sys.exit."""
    Watch()
    try:
        exec(compile(read_source(), SOURCE, "exec"), new_module("__main__").__dict__)
    except SystemExit as leaving:
        return leaving.code
    except Exception as error:
        complain(trace(error))
        return 1
    return 0


class Watch:
    """Tells which line a slow solution is stuck at. The host sends it a SIGINT at every tick."""

    STEPS = 4000  # to follow at a tick; the first half lets inner loops and calls end

    def __init__(self):
        self.ticks = 0  # since the last answer
        _signal.signal(_signal.SIGINT, self.tick)

    def tick(self, _number, frame):
        self.ticks += 1
        calls = []  # those of the solution that are under way, innermost first
        while frame:
            if frame.f_code.co_filename == SOURCE:
                calls.append(frame)
            frame = frame.f_back
        if self.ticks < 2 or not calls or sys.gettrace():
            return
        self.innermost = calls[0].f_lineno
        if self.ticks == 2:  # this must do if its steps are too slow to follow
            self.tell(self.innermost)
        self.steps = 0
        self.lines = []
        for call in calls:
            call.f_trace = self.step
        sys.settrace(self.step)

    def step(self, frame, event, _argument):
        """Follows the calls that were under way at the tick. The first line that they repeat heads the loop."""
        self.steps += 1
        if event == "line" and self.steps > self.STEPS // 2:
            self.lines.append(frame.f_lineno)
        if self.steps >= self.STEPS:
            sys.settrace(None)
            self.tell(min(self.lines, default=self.innermost))
        return None if event == "call" else self.step

    def tell(self, line):
        if line:
            complain("joyspell_driver is at line %d\n" % line)


def keep_ticking():
    import _thread
    import time

    def tick():
        while True:
            time.sleep(0.1)
            _thread.interrupt_main()

    _signal.signal(_signal.SIGINT, lambda *_: None)  # until there is a Watch
    _thread.start_new_thread(tick, ())


def main(function=None, names_path=None, answers_path=None, mode=None):
    del sys.argv[1:]
    keep_ticking()
    if not function:
        sys.exit(run_program())
    with open(names_path) as file:
        names = file.read().split()
    with open(answers_path, "ab", buffering=0) as file:
        for line in answers(function, names, mode):
            file.write(line.encode("utf-8", "replace") + b"\n")
    os._exit(0)  # the solution's own threads must not keep us waiting


if __name__ == "__main__":
    main(*sys.argv[1:])
