"""Runs a Python solution. function.go has the protocol."""
import __future__
import ast
import operator
import os
import sys
import types

SOURCE = "joyspell_user.py"
CLASS = "JOYSPELL_CLASS"
FUNCTION = "JOYSPELL_FUNCTION"

names_path, answers_path, mode = sys.argv[1:]
del sys.argv[1:]
answers = open(answers_path, "ab", buffering=0)


def say(line):
    answers.write(line.encode("utf-8", "replace") + b"\n")


def leave(status):
    sys.__stderr__.flush()
    os._exit(status)  # the solution's own threads must not keep us waiting


def trace(error):
    import traceback  # only now, since it takes as long as a thousand answers

    frames = error.__traceback__
    while frames and frames.tb_frame.f_code.co_filename != SOURCE:
        frames = frames.tb_next
    return "".join(traceback.format_exception(type(error), error, frames))


def fail(error, line=None):
    sys.__stderr__.write(trace(error))
    if line:
        say(line)
    leave(1)


def compile_statements():
    """Compiles each top-level statement apart, so that one that fails hides no definition."""
    with open(SOURCE, encoding="utf-8") as file:
        text = file.read()
    flags = compile(text, SOURCE, "exec").co_flags & __future__.annotations.compiler_flag
    return [compile(ast.Module([node], []), SOURCE, "exec", flags) for node in ast.parse(text).body]


def load(statements):
    """Returns the function, and the first error in the top-level code."""
    module = sys.modules["solution"] = types.ModuleType("solution")
    module.__file__ = SOURCE
    errors = []
    for statement in statements:
        try:
            exec(statement, module.__dict__)
        except (Exception, SystemExit) as error:
            errors.append(error)
    first = errors[0] if errors else None
    if mode == "strict" and first and not isinstance(first, (EOFError, SystemExit)):
        raise first
    try:
        if not CLASS:
            return getattr(module, FUNCTION), first
        owner = operator.attrgetter(CLASS)(module)
        return (lambda name: getattr(owner(), FUNCTION)(name)), first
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


def main():
    try:
        statements = compile_statements()
    except (SyntaxError, ValueError) as error:
        fail(error, "no-build")
    with open(names_path) as file:
        names = file.read().split()

    solution, load_error = load(statements)
    crashed = False
    say("ready")
    for name in names:
        try:
            say(describe(solution(name)))
        except (Exception, SystemExit) as error:
            say("?" if crashed else "?" + describe_crash(error, load_error))
            crashed = True
        if mode == "reload":
            solution, load_error = load(statements)


try:
    main()
except BaseException as error:
    fail(error)
leave(0)
