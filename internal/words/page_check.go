package words

// checkPhrases are those of the site, and of its tab Check.
var checkPhrases = []pagePhrase{
	{"licences", "Licences", "라이선스"},
	{"coreDidNotLoad", "Part of this page did not load. Check the connection, and reload it.",
		"페이지의 일부를 불러오지 못했습니다. 연결을 확인하고 새로 고침하세요."},
	{"coreStopped", "That was too much for this browser. Try something shorter, or use the joyspell command.",
		"브라우저에서 처리하기에는 너무 큽니다. 더 짧게 입력하거나 joyspell 명령을 쓰세요."},

	{"check", "Check", "반례 찾기"},
	{"checkIntro", "Paste your solution of the joystick puzzle (Programmers 42860, Baekjoon 3663). " +
		"If it is wrong, you get a short name that it fails on, and the reason.",
		"조이스틱 문제(프로그래머스 42860, 백준 3663)의 풀이를 붙여 넣으세요. 틀렸다면 짧은 반례와 그 이유를 알려 드립니다."},
	{"pasteCode", "Your code, as it stands in the judge’s editor", "내 코드 (채점 사이트의 편집기에 있는 그대로)"},
	{"codeLanguage", "Language", "언어"},
	{"guessIt", "Tell from the code", "자동 감지"},
	{"guessed", "{language} (from the code)", "{language} (자동 감지)"},
	{"oldRule", "The rule before 2022-01-14: → does not wrap", "2022년 1월 14일 이전 규칙 (→는 첫 칸으로 넘어가지 않음)"},
	{"contest", "For Baekjoon: names of up to 1,000 letters", "백준용 (이름은 1,000글자까지)"},
	{"moreTime", "Allow ten times as long for each name", "제한 시간 10배로 늘리기"},
	{"checkIt", "Check", "검사하기"},
	{"stopCheck", "Stop", "멈추기"},
	{"codeStaysHere", "Your code stays in this browser.", "코드는 이 브라우저 밖으로 나가지 않습니다."},
	{"checkRuns", "Checking…", "검사하는 중…"},
	{"sheetIsOld", "The code has changed since this output. Run it again, and paste the new output.",
		"이 출력을 붙여 넣은 뒤에 코드가 바뀌었습니다. 다시 실행해서 새 출력을 붙여 넣으세요."},
	{"checkStopped", "Stopped, with no verdict.", "검사를 멈췄습니다."},
	{"changedSince", "You have changed something since this check.", "이 결과가 나온 뒤에 내용이 바뀌었습니다."},
	{"loadingPython", "Loading Python, which is needed only once: {percent}%", "Python을 내려받는 중 (처음 한 번만): {percent}%"},
	{"startingPython", "Starting Python…", "Python을 시작하는 중…"},
	{"solutionAt", "The solution at line {line}", "{line}번째 줄의 풀이"},
	{"understandName", "Compare the routes for {name}", "{name}의 경로 비교하기"},

	{"sheetWhy", "A browser cannot run this language, so let your solution fill in an answer sheet.",
		"이 언어는 브라우저에서 실행할 수 없어서, 내 풀이가 출력한 답안지로 채점합니다."},
	{"sheetCode", "The code that prints the sheet", "답안지를 출력하는 코드"},
	{"harnessCopied", "Copied", "복사했습니다"},
	{"sheetRun", "Run it where you usually do, as with the judge’s Run button. Remove it before you submit.",
		"평소처럼 실행하세요(프로그래머스라면 ‘코드 실행’). 제출하기 전에 붙여 넣은 코드를 꼭 지우세요."},
	{"sheetPaste", "Paste the output, or just its line that starts with joyspell",
		"출력을 붙여 넣으세요. joyspell로 시작하는 줄만 있어도 됩니다"},
}

// What the core says to that tab.
var (
	ChooseTheLanguage = problem("unknown_language",
		"Choose the language from the list. For one that is not there, use the joyspell command.",
		"목록에서 언어를 고르세요. 목록에 없는 언어는 joyspell 명령으로 검사할 수 있습니다.")
	NotOnTheSite = problem1[string]("unsupported_language",
		"This looks like %s, which only the joyspell command can check. If it is not, choose the language.",
		"%s 코드로 보입니다. 이 언어는 joyspell 명령으로만 검사할 수 있습니다. 아니라면 언어를 직접 고르세요.")
	SheetIsForOneSolution = problem("several_functions",
		"The code has several solutions, and an answer sheet is for one. Paste just that one.",
		"코드에 풀이가 여러 개 있습니다. 답안지는 풀이 하나만 채점하니 하나만 붙여 넣으세요.")
	CheckItAlone = problem1[string]("unsupported_language", "This one is in %s. Paste it by itself.",
		"이 풀이는 %s 코드입니다. 따로 붙여 넣으세요.")
	OnlyStandardLibrary = phrase(
		"a browser has only the standard library. If the judge has that module, this may be no fault of your "+
			"solution: do without it here, or use the joyspell command.",
		"브라우저에서는 표준 라이브러리만 쓸 수 있습니다. 채점 서버에 그 모듈이 있다면 풀이의 잘못이 아닐 수 있으니, "+
			"그 모듈 없이 검사하거나 joyspell 명령을 쓰세요.")
	LanguageDidNotLoad = problem1[string]("toolchain_missing", "%s did not load. Check the connection, and try again.",
		"%s 실행 환경을 불러오지 못했습니다. 연결을 확인하고 다시 검사하세요.")
)
