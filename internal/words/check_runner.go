package words

import "time"

// Why a solution could not be read, built or run.
var (
	NotSourceCode = problem1[int]("not_source_code",
		"this is not source code of up to %d MiB; for a compiled program, use %{cmd}",
		"%d MiB 이하의 소스 코드가 아닙니다. 컴파일된 프로그램이라면 %{cmd}를 쓰세요")
	LanguageUnknown = problem1[Message]("unknown_language",
		"cannot tell the language; give %{as} with %v, or use %{cmd} for any other",
		"어떤 언어인지 알 수 없습니다. %{as} 옵션에 %v 중 하나를 주거나, 다른 언어라면 %{cmd}를 쓰세요")

	LanguageUnsupported = problem3[string, string, string]("unsupported_language",
		`%s can be checked only as a whole program. If the file has just the function, add this line at its end:

  %s

Then run:

  %s`,
		`%s 코드는 입력을 직접 읽는 프로그램으로만 검사할 수 있습니다. 파일에 함수만 있다면 끝에 이 줄을 추가하세요.

  %s

그런 다음 이렇게 실행하세요.

  %s`)

	BlockUnsupported = phrase3[int, string, Message]("the code at line %d was not checked; save it as %s. %v",
		"%d번째 줄의 코드는 검사하지 못했습니다. %s 파일로 저장하세요. %v")
	NotANotebook = problem1[error]("bad_notebook",
		"this is not a Jupyter notebook (%v); save it again, or copy the code to a file",
		"Jupyter 노트북이 아닙니다(%v). 다시 저장하거나 코드를 파일로 옮기세요")
	NoSolutionInPost = problem("no_solution",
		"no block of code in it has a solution; put the function between lines of ```, or in a file of its own",
		"풀이가 든 코드 블록이 없습니다. 함수를 ``` 줄 사이에 넣거나 별도 파일로 저장하세요")
	ToolchainMissing = problem2[string, Message]("toolchain_missing",
		"checking %s needs %v on PATH; install that and try again",
		"%s 풀이를 검사하는 데 필요한 도구가 PATH에 없습니다. 설치한 뒤 다시 실행하세요: %v")
	NoSolutionFunction = problem("no_solution",
		"The file has no function that takes the name and returns a whole number, and it reads no input. Put the "+
			"code in a function solution(name) that returns the answer.",
		"이름을 받아 정수를 반환하는 함수가 없고, 입력을 읽지도 않습니다. 답을 반환하는 solution(name) 함수 안에 "+
			"코드를 넣으세요.")
	SeveralFunctionsFit = problem1[Message]("several_functions",
		"Any of %v could be the solution. Rename the one to check to solution.",
		"풀이일 수 있는 함수가 여러 개입니다(%v). 검사할 함수의 이름을 solution으로 바꾸세요.")
	CannotCallFunction = problem1[string]("cannot_call",
		"The function %s could not be called with one string for a whole number.",
		"%s 함수에 문자열 하나를 넘겨 정수를 받을 수 없었습니다.")
	BuildFailedSilently = problem2[string, error]("build_failed", "%s failed without a message (%v).",
		"%s 실행이 아무 메시지 없이 실패했습니다(%v).")
	MonoLacksNewerCSharp = problem("build_failed",
		"This is Mono's mcs, which lacks local functions and other newer C#.",
		"Mono의 mcs로 빌드했습니다. 로컬 함수 등 최신 C# 문법은 지원되지 않습니다.")
	TopLevelCodeFails = problem("top_level_code",
		"The function itself was right, but the judge would run this code too, and without your other files. "+
			"Remove it.",
		"함수는 맞았지만, 채점 서버는 다른 파일이 없는 상태에서 이 코드도 실행합니다. 이 코드를 지우세요.")
	FunctionIsSwitchedOff = problem1[int]("no_solution",
		"The function solution on line %d does not count: it is inside a comment, a string or #if 0. Take it out "+
			"of that.",
		"%d번째 줄의 solution 함수는 주석이나 문자열, #if 0 안에 있어서 없는 것과 같습니다. 밖으로 꺼내세요.")
	InvisibleCharacter = problem2[int, rune]("build_failed",
		"Line %d has the invisible character %U, as code from a blog often does. Type its spaces again.",
		"%d번째 줄에 보이지 않는 문자(%U)가 있습니다. 블로그에서 복사할 때 흔히 섞입니다. 공백을 지우고 다시 입력하세요.")
	OnlyTheFunctionRan = phrase1[string](
		"the whole program gave no answers, so only its function %s was checked. If it opens a file for its input, "+
			"remove that line.",
		"프로그램 전체를 실행했을 때는 답이 나오지 않아 %s 함수만 검사했습니다. 입력을 파일에서 읽는 줄이 있다면 지우세요.")
	StillAtThatLine = phrase("It was still at that line when it was stopped.",
		"멈출 때까지 이 줄을 실행하고 있었습니다.")
	PrintTheAnswer = problem("bad_output", "It should print the answer on a line of its own.",
		"답을 한 줄에 따로 출력해야 합니다.")
	PrintsWithoutEnd = problem("endless_output", "It prints without end.",
		"출력이 끝나지 않습니다.")
	EndedWithoutAnswer = problem1[string]("crashed", "It ended without an answer (%s).",
		"답을 내지 않고 종료했습니다(%s).")
	EndedWith = problem1[string]("crashed", "It ended with %s.",
		"비정상 종료했습니다(%s).")
	ContestFormat = problem("bad_output",
		"It should read a count and that many names, and print each answer on a line.",
		"개수와 이름들을 읽고, 답을 한 줄에 하나씩 출력해야 합니다.")
	GivenAndPrinted = phrase2[string, string]("given %s\nit prints %s",
		"입력: %s\n출력: %s")
	PrintsOtherLines = phrase(
		"the program prints other lines besides its answers. They were ignored, but a contest judge would not "+
			"ignore them.",
		"프로그램이 답 말고 다른 줄도 출력합니다. 여기서는 무시했지만 백준에서는 오답이 됩니다.")
)

func TooSlow(limit time.Duration) Message {
	cause := problem("timed_out", "It gave no answer in %g s: an endless loop, or far too slow.",
		"%g초 안에 답이 나오지 않았습니다. 무한 루프이거나 너무 느립니다.", limit.Seconds())
	return Sentences(cause, commandOrPage(
		phrase("If it is only slow, raise --timeout.", "느릴 뿐이라면 --timeout을 늘리세요."),
		phrase("If it is only slow, allow it longer.", "느릴 뿐이라면 제한 시간을 늘려 보세요.")))
}

func IgnoresInput(output string) Message {
	cause := problem("ignores_input", "The program ignores its input: it prints %s whatever names it is given.",
		"프로그램이 입력을 무시합니다. 어떤 이름을 주어도 출력이 같습니다: %s.", output)
	return Sentences(cause, commandOrPage(
		phrase("Give the source file itself, without --cmd, if it has a function; or make it read a count and that "+
			"many names, and print each answer on a line.",
			"함수가 있다면 --cmd 없이 소스 파일을 그대로 주세요. 아니면 개수와 이름들을 읽고 답을 한 줄에 하나씩 "+
				"출력하도록 고치세요."),
		ContestFormat))
}

func OtherProblemsLeftOut(n int) Message {
	return phrase(plural(n,
		"%d block seems to solve another problem, and was left out",
		"%d blocks seem to solve other problems, and were left out"),
		"코드 블록 %d개는 다른 문제의 풀이로 보여 검사하지 않았습니다", n)
}
