package words

// The check command: its help, its usage, and its report.
var (
	CheckShort = phrase("Find a short name that breaks a solution of the puzzle",
		"조이스틱 문제 풀이가 틀리는 짧은 반례를 찾습니다")

	CheckLong = phrase(`Check tests a solution of the arcade puzzle on tens of thousands of names,
shortest first. It shows the first that fails, the best route for that name, and
the reason. The exit status is 0 if every solution passes, and otherwise 1.

FILE is a function as for Programmers, a whole program as for Baekjoon, or a
Markdown post or notebook with either. It may be in Python, JavaScript,
TypeScript, Go, C, C++, Java, Kotlin or C#; that language's toolchain must be on
PATH. With - for FILE, paste the code. Several files, or a folder, get a line
each and then the details. With --cmd, any program will do that reads a count
and that many names, and prints the answers.

The solution runs with your own rights, unsandboxed. Check only code you trust.`,
		`조이스틱 문제 풀이에 수만 개의 이름을 짧은 것부터 넣어 봅니다. 처음 틀리는
반례와 그 이름의 최적 경로, 틀린 이유를 보여 줍니다. 종료 코드는 모든 풀이가
통과하면 0, 아니면 1입니다.

FILE에는 프로그래머스용 함수, 백준용 프로그램, 또는 그런 코드가 든 마크다운
글이나 노트북을 줄 수 있습니다. Python, JavaScript, TypeScript, Go, C, C++,
Java, Kotlin, C#을 지원하며, 그 언어의 도구가 PATH에 있어야 합니다. FILE 대신
-를 쓰면 코드를 붙여 넣을 수 있습니다. 파일을 여러 개 주거나 폴더를 주면
풀이마다 한 줄씩 요약한 뒤 자세한 내용을 보여 줍니다. --cmd를 쓰면 개수와
이름들을 읽고 답을 출력하는 어떤 프로그램이든 검사할 수 있습니다.

풀이는 샌드박스 없이 내 권한으로 실행됩니다. 믿을 수 있는 코드만 검사하세요.`)

	CheckNameFlag = phrase("try only this `name` (repeatable)",
		"이 `이름`만 넣어 봅니다 (여러 번 쓸 수 있음)")
	CheckCommandFlag = phrase("a `command` that speaks the contest format",
		"백준 형식으로 입출력하는 `명령`")
	CheckMaxLengthFlag = phrase2[int, int]("the most `letters` in a name (default %d; %d if FILE is a whole program)",
		"이름의 최대 `길이` (기본값: %d, FILE이 백준용 프로그램이면 %d)")
	CheckTimeoutFlag = phrase("the `time` that one name may take",
		"이름 하나에 허용하는 `시간`")
	CheckBudgetFlag = phrase("the `time` to search for; a slow solution gets fewer names",
		"반례를 찾는 `시간`. 느린 풀이에는 이름을 덜 넣어 봅니다")
	CheckAsFlag = phrase("the code's language, as an `extension` such as py",
		"코드의 언어. py처럼 `확장자`로 줍니다")
	GiveAFile = problem("usage", "give a file, or - to paste code, as in: joyspell check solution.py",
		"검사할 파일을 주세요. 코드를 붙여 넣으려면 파일 대신 -를 씁니다. 예: joyspell check solution.py")
	GiveFilesOrCommand = problem("usage", "give either a file or --cmd, but not both",
		"파일과 --cmd 중 하나만 주세요")
	AsIsForAFile = problem("usage", "--as is for a file or -, and not for --cmd",
		"--as는 파일이나 -에만 쓸 수 있고 --cmd에는 쓸 수 없습니다")
	UnknownExtension = problem2[string, Message]("usage", "--as cannot be %q; use %v",
		"--as 옵션에 %q 값은 쓸 수 없습니다. %v 중에서 고르세요")
	PasteTheCode = phrase1[string]("paste the code, and then press %s on a new line",
		"코드를 붙여 넣고, 새 줄에서 %s 키를 누르세요")
	CheckLengthOutOfRange = problem1[int]("usage", "--max-length: give a number from 1 to %d",
		"--max-length: 1부터 %d까지의 수를 주세요")
	GiveTimeoutAndBudget = problem("usage", "--timeout and --budget: give a time such as 5s",
		"--timeout과 --budget에는 5s와 같은 시간을 주세요")
	NotAPuzzleName = problem2[string, int]("usage", "--name %.40q: give 1 to %d of the letters A-Z, as in --name JAN",
		"--name %.40q: 알파벳 A-Z로 된 1~%d글자의 이름을 주세요. 예: --name JAN")
	CheckIsForThePuzzle = problem("usage", "--device: check is for the puzzle, so give arcade or arcade-left-wrap",
		"--device: check는 조이스틱 문제용이므로 arcade 또는 arcade-left-wrap을 주세요")
	GiveASolution = phrase("give a solution's source file",
		"풀이의 소스 파일을 주세요")
	NoSolutionInFolder = problem("no_solution", "the folder has no source code, post or notebook with a solution",
		"풀이가 든 소스 코드, 글, 노트북이 이 폴더에 없습니다")
	NoTemporaryFolder = problem1[error]("no_temporary_folder", "no temporary folder to build in: %v",
		"빌드할 임시 폴더를 만들 수 없습니다: %v")
	StageEveryName = phrase("every name", "모든 이름")
	StagePatterns  = phrase("every pattern of A and not-A",
		"A와 B로 된 모든 이름")
	StageExtremes = phrase("all A, all N and all Z",
		"A, N, Z로만 된 이름")
	StageRandom          = phrase("random names", "무작위 이름")
	StageReason          = phrase("finding the reason", "원인 찾기")
	StageShrinking       = phrase("shrinking", "반례 줄이기")
	Covered              = phrase2[Message, Message]("%v of %v", "%[2]v의 %[1]v")
	CoveredAndSomeLonger = phrase2[Message, Message]("%v of %v, and some longer",
		"%[2]v의 %[1]v (더 긴 것은 일부만)")
	CoveredOnlySome    = phrase1[Message]("not %v, only some", "%v 중 일부만")
	VerdictPass        = phrase("Pass", "통과")
	VerdictWrong       = phrase("Wrong", "오답")
	VerdictCrash       = phrase("Crash", "런타임 에러")
	VerdictTimeout     = phrase("Timeout", "시간 초과")
	VerdictNoBuild     = phrase("Does not build", "컴파일 에러")
	VerdictCannotCheck = phrase("Cannot be checked",
		"검사할 수 없음")
	VerdictOn         = phrase2[string, string]("%s on %s", "%s, 반례 %s")
	VerdictInTopLevel = phrase1[string]("%s in the file's top-level code",
		"%s: 함수 밖의 코드")
	SummaryWithAnswers = phrase3[string, int, int]("%s: %d, not %d",
		"%s (내 답 %d, 정답 %d)")
	SolutionsPassed = phrase2[int, int]("Passed: %d of %d.",
		"풀이 %[2]d개 중 %[1]d개가 통과했습니다.")
	SkippedPost = phrase("skipped: no solution in it",
		"건너뜀: 풀이가 없음")
	InCell       = phrase2[string, int]("%s, cell %d", "%s, %d번째 셀")
	LongName     = phrase2[int, string]("%d letters:\n%s", "%d글자 이름\n%s")
	NameColumn   = phrase("name", "이름")
	RightAnswer  = phrase("right answer", "정답")
	YourAnswer   = phrase("your answer", "내 답")
	NotAnInteger = phrase1[string]("%s, which is not an integer",
		"%s (정수가 아님)")
	BestRouteTakes = phrase2[int, int]("Turning takes %d, and the best route %d:",
		"알파벳 변경은 %d번, 커서 이동은 최소 %d번입니다.")
	YourRouteTakes = phrase1[int]("Your answer fits this route, which takes %d:",
		"내 답은 커서를 이렇게 %d번 움직인 것과 같습니다.")
	SeenBetterOn = phrase1[string]("The main fault is easier to see on %s:",
		"주된 실수는 %s에서 더 잘 보입니다.")
	AlsoWrongOn = phrase1[string]("It is also wrong on %s:",
		"%s에서도 틀립니다.")
	NoShorterNameFails = phrase("No shorter name fails.",
		"이보다 짧은 반례는 없습니다.")
	NoTimeForShorterNames = phrase("There was no time to rule out a shorter name.",
		"더 짧은 반례가 있는지는 시간이 모자라 확인하지 못했습니다.")
	NoNameNorPatternFailsUpTo = phrase2[int, int](
		"No name of up to %d letters fails, nor any pattern of A and not-A of up to %d.",
		"%d글자 이하의 반례는 없습니다. A와 B로 된 이름은 %d글자까지 모두 맞습니다.")
	FunctionKeepsState = phrase(
		"the solution keeps state between calls: it was right when run afresh, but not after other names. "+
			"Programmers runs each test afresh, so that is how it was judged. Move the globals into the function.",
		"호출 사이에 상태가 남습니다. 새로 실행하면 맞지만 다른 이름을 푼 뒤에는 틀립니다. 프로그래머스는 "+
			"테스트마다 새로 실행하므로 그 방식으로 채점했습니다. 전역 변수를 함수 안으로 옮기세요.")
	ProgramKeepsState = phrase(
		"the solution keeps state between calls: it was right when run afresh, but not after other names. It was "+
			"judged one name at a time, but a contest judge gives it many, so reset that state for each.",
		"테스트 케이스 사이에 상태가 남습니다. 새로 실행하면 맞지만 다른 이름을 푼 뒤에는 틀립니다. 여기서는 "+
			"이름을 하나씩 넣어 채점했지만 백준은 한 번에 여러 개를 주므로, 케이스마다 초기화하세요.")
)

func AlsoAContestProgram(checked, contest int) Message {
	fact := phrase(
		"the file is also a whole program in the contest format. Its function was checked to %d letters, as on "+
			"Programmers;",
		"이 코드는 백준 형식의 프로그램이기도 합니다. 지금은 프로그래머스처럼 함수를 %d글자까지만 검사했습니다.",
		checked)
	return Sentences(fact, commandOrPage(
		phrase("for Baekjoon, add --max-length %d.", "백준에 낼 코드라면 --max-length %d 옵션을 붙이세요.", contest),
		phrase("for Baekjoon, tick that box and check again.", "백준에 낼 코드라면 백준용 항목을 고르고 다시 검사하세요.")))
}

func BudgetRanOut() Message {
	return commandOrPage(
		phrase("Time ran out before the rest; raise --budget to try more.",
			"시간이 모자라 나머지는 넣어 보지 못했습니다. 더 검사하려면 --budget을 늘리세요."),
		phrase("Time ran out before the rest.", "시간이 모자라 나머지는 넣어 보지 못했습니다."))
}

func CheckProgress(n int, stage Message) Message {
	return phrase(plural(n, "%d name right; now: %v", "%d names right; now: %v"),
		"%d개 통과, 검사 중: %v", n, stage)
}

func UpToLetters(n int) Message {
	return phrase(plural(n, "%d letter", "up to %d letters"), "%d글자 이하", n)
}

func RightOnAll(verdict string, n int) Message {
	return phrase(plural(n, "%s Right on the %d name tried:", "%s Right on all %d names tried:"),
		"%s 넣어 본 이름 %d개에서 모두 정답입니다.", verdict, n)
}

func NoNameFailsUpTo(n int) Message {
	return phrase(plural(n, "No name of up to %d letter fails.", "No name of up to %d letters fails."),
		"%d글자 이하의 반례는 없습니다.", n)
}
