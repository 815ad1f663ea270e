package words

// Mistakes that any device file can have.
var (
	NoSuchDevice = problem2[string, Message]("no_such_device", "no such device: %q; %v",
		"%q 기기는 없습니다. %v")
	SeeDevices = phrase("'joyspell devices' lists them",
		"내장 기기는 'joyspell devices'로 볼 수 있습니다")
	DeviceFormatMissing = problem("missing_field", "a device file starts with: format = 1",
		"기기 파일은 format = 1로 시작해야 합니다")
	DeviceFormatTooNew = problem1[int64]("format_too_new", "format %d needs a newer joyspell; this one reads format 1",
		"format %d 파일에는 더 새로운 joyspell이 필요합니다. 이 버전은 format 1을 읽습니다")
	KindMissing = problem("missing_field", `the kind is missing; add kind = "wheel" or kind = "keyboard"`,
		`kind가 없습니다. kind = "wheel" 또는 kind = "keyboard"를 추가하세요`)
	FieldIsForWheel = problem1[string]("unknown_field", "%s is for a wheel, and this is a keyboard; remove it",
		"%s 필드는 휠에만 쓰는데 이 기기는 키보드입니다. 지우세요")
	FieldIsForKeyboard = problem1[string]("unknown_field", "%s is for a keyboard, and this is a wheel; remove it",
		"%s 필드는 키보드에만 쓰는데 이 기기는 휠입니다. 지우세요")
	UnknownField = problem2[string, Message]("unknown_field", "unknown field %q; %v",
		"%q 필드는 없습니다. %v")
	FieldInWrongSection = problem2[string, string]("unknown_field",
		"%s does not belong in [%s]; move it above the first [section]",
		"%s 필드는 [%s] 안에 쓸 수 없습니다. 첫 [섹션]보다 위로 옮기세요")
	FieldNeedsLayer = problem1[string]("unknown_field", "%s belongs to a layer; put a line [[layer]] above it",
		"%s 필드는 레이어 안에 씁니다. 그 위에 [[layer]] 줄을 넣으세요")
	FieldTakes = problem2[string, Message]("bad_value", "%s takes %v",
		"%s 필드에 쓸 수 있는 값: %v")
	TextInQuotes = phrase("text in quotes",
		"따옴표로 묶은 텍스트")
	WholeNumber = phrase("a whole number", "정수")
	TrueOrFalse = phrase("true or false", "true 또는 false")
	ListOf      = phrase1[Message]("a list in [ ], each item %v",
		"[ ]로 묶은 목록(항목은 %v)")
	TableOf = phrase1[Message]("a table of name = value, each value %v",
		"이름 = 값 꼴의 표(값은 %v)")
	TableWith = phrase1[Message]("a table with any of %v",
		"다음 필드로 된 표: %v")
	FieldAndType = phrase2[string, Message]("%s (%v)", "%s(%v)")
	// Comma lists one thing after another.
	Comma      = phrase2[Message, Message]("%v, %v", "%v, %v")
	NotAChoice = problem3[string, string, Message]("bad_value", "%s cannot be %q; %v",
		"%s 필드에는 %q 값을 쓸 수 없습니다. %v")
	LengthOutOfRange = problem2[string, int]("out_of_range", "%s must be from 1 to the limit of %d",
		"%s 값은 1부터 한도인 %d까지여야 합니다")
	CostOutOfRange = problem2[string, int]("out_of_range",
		"the cost of %s must be from 1 to the limit of %d; use a larger unit if need be",
		"%s 버튼의 비용은 1부터 한도인 %d까지여야 합니다. 필요하면 더 큰 단위를 쓰세요")
	TooManyButtons = problem2[int, int]("past_limit", "%d buttons are more than the limit of %d",
		"버튼이 %d개로, 한도인 %d개를 넘습니다")
	BadButtonName = problem1[string]("bad_value", "%q cannot name a button; use a-z, then a-z, 0-9, - and _",
		"%q 이름은 버튼에 쓸 수 없습니다. a-z로 시작하고 a-z, 0-9, -, _만 쓰세요")
	FileHasNoButton = problem2[string, Message]("no_such_button", "there is no button %q; %v",
		"%q 버튼이 없습니다. %v")
)

// Files that are not TOML.
var (
	NotTOML = problem1[string]("bad_syntax", "this is not valid TOML: %s",
		"TOML 문법에 맞지 않습니다: %s")
	OutsideQuotes = problem1[rune]("bad_syntax", "%q cannot stand outside quotes; use plain spaces and straight quotes",
		"%q 문자는 따옴표 밖에 쓸 수 없습니다. 보통 공백과 곧은 따옴표를 쓰세요")
	MissingComma = problem1[Message]("bad_syntax", "a comma is missing here; put it in %v",
		"여기에 쉼표가 빠졌습니다. 넣을 곳: %v")
	NoClosingQuote = problem1[string]("bad_syntax", "the text that starts here has no closing quote; end it with %s",
		"여기서 시작한 텍스트에 닫는 따옴표가 없습니다. 끝에 %s 문자를 넣으세요")
	MissingMark = problem2[string, Message]("bad_syntax", "a %s is missing here; put it in %v",
		"여기에 %s 문자가 빠졌습니다. 넣을 곳: %v")
	ExtraMark = problem2[string, Message]("bad_syntax", "there is one %s too many; remove the one %v",
		"%s 문자가 하나 더 있습니다. 지울 곳: %v")
	WrongMark = problem3[string, string, Message]("bad_syntax", "this %s should be a %s; change the one %v",
		"이 %s 문자는 %s 문자여야 합니다. 고칠 곳: %v")
	AfterText   = phrase1[string]("after: %s", "%s 바로 뒤")
	AtLineStart = phrase("at the start of this line", "이 줄의 맨 앞")
	NeedsBraces = problem1[string]("bad_syntax", "%s takes { } round its fields, not [ ]",
		"%s 필드는 [ ] 대신 { } 문자로 묶으세요")
	NeedsSingleBrackets = problem1[string]("bad_value", "this section takes single brackets; write [%s]",
		"이 섹션은 대괄호를 한 겹으로 써야 합니다. [%s]처럼 쓰세요")
	MissingValue = problem("bad_syntax", "a value is missing here; write it after the =, on the same line",
		"여기에 값이 빠졌습니다. = 뒤의 같은 줄에 적으세요")
	NeedsDoubleBrackets = problem1[string]("bad_syntax", "each of these sections needs double brackets; write [[%s]]",
		"이 섹션은 대괄호를 두 겹으로 써야 합니다. [[%s]]처럼 쓰세요")
	GivenTwice = problem1[string]("bad_syntax", "%s is given a second time here; keep only one",
		"%s 항목이 여기에 또 나옵니다. 하나만 남기세요")
	NeedsQuotes = problem1[string]("bad_syntax", "this needs quotes round it; write %.80q",
		"따옴표로 묶어야 합니다. %.80q처럼 쓰세요")
	BackslashKey = problem("bad_syntax", "a \\ between double quotes is an escape; for a backslash key, write \\\\",
		"큰따옴표 안의 \\ 문자는 이스케이프입니다. 역슬래시 키는 \\\\ 꼴로 쓰세요")
	DoubleQuoteKey = problem("bad_syntax", `this " ends the text; for a quote key, write \"`,
		`이 " 문자에서 텍스트가 끝납니다. 큰따옴표 키는 \" 꼴로 쓰세요`)
	SingleQuoteKey = problem("bad_syntax",
		"this ' ends the text; for an apostrophe key, put the row between double quotes",
		"이 ' 문자에서 텍스트가 끝납니다. 작은따옴표 키가 있는 행은 큰따옴표로 묶으세요")
)
