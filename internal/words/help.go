package words

// The frame of every help page, and what is wrong with a command line.
var (
	UsageHeading       = phrase("Usage:", "사용법:")
	ExamplesHeading    = phrase("Examples:", "예:")
	CommandsHeading    = phrase("Commands:", "명령:")
	FlagsHeading       = phrase("Flags:", "옵션:")
	ScreenFlagsHeading = phrase("The screen, and how it starts:",
		"화면과 시작 상태:")
	TimingFlagsHeading        = phrase("Keys and timing:", "키와 타이밍:")
	HomeAssistantFlagsHeading = phrase("For Home Assistant:",
		"Home Assistant용:")
	MoreHelp = phrase1[string]("Run '%s COMMAND --help' for more about a command.",
		"명령별 설명은 '%s COMMAND --help'로 볼 수 있습니다.")
	FlagDefault = phrase2[string, string]("%s (default %s)", "%s (기본값: %s)")
	HelpFlag    = phrase("show this help",
		"이 도움말을 보여 줍니다")
	VersionFlag = phrase("show the version",
		"버전을 보여 줍니다")
	HelpShort = phrase("Show the help for a command",
		"명령의 도움말을 보여 줍니다")
	CompletionShort = phrase("Print a script that makes a shell complete commands",
		"셸 자동 완성 스크립트를 출력합니다")
	ShellShort = phrase1[string]("Print the script for %s",
		"%s용 스크립트를 출력합니다")
	ShellLong = phrase2[string, string]("For completion in %s, add this line to its start-up file:\n\n  %s",
		"%s에서 자동 완성을 쓰려면 셸의 시작 파일에 다음 줄을 넣으세요.\n\n  %s")
	NoDescriptionsFlag = phrase("complete without descriptions",
		"설명 없이 자동 완성합니다")
	// ChoicePlaceholder stands for the value of a flag that takes one of a few words.
	ChoicePlaceholder = phrase("name", "이름")
	UnknownFlag       = problem2[string, Message]("usage", "unknown flag: %s; %v",
		"%s 옵션은 없습니다. %v")
	DashesBeforeText = phrase("if it is a text, put -- before it",
		"텍스트라면 그 앞에 --를 쓰세요")
	FlagNeedsValue = problem1[string]("usage", "--%s needs a value after it",
		"--%s 옵션 뒤에는 값이 필요합니다")
	BadFlagValue = problem3[string, string, error]("usage", "--%s cannot be %q; %v",
		"--%s 옵션에 %q 값은 쓸 수 없습니다. %v")
	GiveAWholeNumber = phrase("give a whole number",
		"정수를 주세요")
	GiveADuration = phrase("give a time with its unit, such as 80ms or 1.5s",
		"80ms, 1.5s처럼 단위를 붙인 시간을 주세요")
)
