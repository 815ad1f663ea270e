package words

// What the command says about itself, and about flags that several commands share.
var (
	RootShort = phrase("Find the fewest button presses that enter a text",
		"텍스트를 입력하는 최소 조작 횟수를 찾습니다")
	RootLong = phrase(
		"joyspell finds the fewest button presses that enter a text with a joystick,\n"+
			"D-pad or remote: on the arcade name-entry wheel, or on any screen that a short\n"+
			"file describes.",
		"joyspell은 조이스틱, 방향 키, 리모컨으로 텍스트를 입력할 때 필요한 최소 조작\n"+
			"횟수를 찾습니다. '조이스틱' 문제의 이름 입력 화면은 물론, 짧은 파일로 설명한\n"+
			"어떤 화면에도 쓸 수 있습니다.")
	LangFlag = phrase("the `language` of messages: en or ko (default: the locale's)",
		"메시지의 `언어`: en 또는 ko (기본값: 로케일을 따름)")
	SeeHelp = phrase2[error, string]("%v\nSee '%s --help'.",
		"%v\n사용법은 '%s --help'로 볼 수 있습니다.")
	UnknownCommand = problem2[string, Message]("unknown_command", "unknown command %q; %v",
		"%q 명령은 없습니다. %v")
	RunPlanFor = phrase1[string]("for the presses that enter it, run: joyspell plan %s",
		"이 텍스트를 입력하는 방법을 보려면: joyspell plan %s")
	DeviceFlag = phrase("a built-in `device`, or a device file's path",
		"내장 `기기`의 이름, 또는 기기 파일의 경로")
	FromFlag = phrase("the `text` that the screen already holds",
		"화면에 이미 입력되어 있는 `텍스트`")
	StartFlag = phrase("the cursor's `place`: a slot from 1, [LAYER:]KEY, or any",
		"커서의 `위치`: 1부터 센 칸, [레이어:]키, 또는 any")
	SlotsFlag = phrase("the `number` of a wheel's slots",
		"휠의 칸 `개수`")
	MaxLengthFlag = phrase("the most `characters` that the screen takes",
		"화면에 들어가는 최대 `글자수`")
	NoSubmitFlag = phrase("leave the text on the screen, unsubmitted",
		"텍스트를 제출하지 않고 화면에 남겨 둡니다")
	WithoutFlag = phrase("a `button` that the remote lacks (repeatable)",
		"리모컨에 없는 `버튼` (여러 번 줄 수 있음)")
	GiveAPositiveNumber = problem1[Field]("out_of_range", "%v: give a number from 1 up",
		"%v: 1 이상의 수를 주세요")
	GiveAnArgument = problem1[string]("usage", "give a text, as in: %s",
		"텍스트를 주세요. 예: %s")
	GiveOneArgument = problem("usage", "give one text, in quotes if it has spaces",
		"텍스트는 하나만 주세요. 공백이 있으면 따옴표로 감싸세요")
	CannotOpen = problem3[string, error, Message]("cannot_open", "%s: %v; %v",
		"%s: %v. %v")
	FileIsMissing = phrase("no such file or directory",
		"그런 파일이나 디렉터리가 없습니다")
	FileIsForbidden = phrase("permission denied",
		"권한이 없습니다")
	GiveADevice = phrase("give a device file, or a name that 'joyspell devices' lists",
		"기기 파일이나 'joyspell devices'에 나오는 이름을 주세요")
)
