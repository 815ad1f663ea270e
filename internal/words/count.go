package words

// The count command.
var (
	CountShort = phrase("Print the least cost of each text",
		"텍스트마다 최소 조작 횟수를 출력합니다")

	CountLong = phrase(`Count prints one answer a line. With no TEXT it reads lines from a file or
standard input, skips the blank ones, and takes a number on the first line for
the number of names. With --column it reads a table instead. A text that cannot
be entered gets "-", a message, and in the end exit status 1.`,
		`답을 한 줄에 하나씩 출력합니다. TEXT가 없으면 파일이나 표준 입력에서 한 줄씩
읽습니다. 빈 줄은 건너뛰고, 첫 줄이 숫자이면 이름의 개수로 봅니다. --column
옵션을 주면 표로 읽습니다. 입력할 수 없는 텍스트에는 "-"와 메시지를 출력하고,
종료 코드 1로 끝납니다.`)

	CountFileFlag = phrase("read texts from a `file`, one on each line",
		"한 줄에 텍스트가 하나씩 있는 `파일`을 읽습니다")
	CountColumnFlag = phrase("read a CSV or TSV table, and count the column with this `name`",
		"CSV나 TSV 표에서 이 `이름`의 열을 읽습니다")
	TextsOrFile = problem("usage", "give texts or --file, not both",
		"텍스트와 --file 중 하나만 주세요")
	ColumnNeedsTable = problem("usage",
		"--column takes the name of a column, and reads a table from --file or standard input",
		"--column 옵션에는 열의 이름을 주고, 표는 --file 옵션이나 표준 입력으로 주세요")
	GiveAFileOfNames = phrase("give a text file with one name on each line",
		"한 줄에 이름이 하나씩 있는 텍스트 파일을 주세요")
	NotAFileButADirectory = phrase("is a directory",
		"파일이 아니라 디렉터리입니다")
	TypeTexts = phrase("type one text on each line; end with Ctrl-D (Ctrl-Z on Windows)",
		"한 줄에 텍스트를 하나씩 입력하세요. 끝내려면 Ctrl-D(Windows에서는 Ctrl-Z)를 누르세요")
	MoreBadTexts = phrase3[int64, int64, int64]("and %d more: %d of %d texts could not be counted",
		"그 밖에 %[1]d개가 더 있습니다. 텍스트 %[3]d개 중 %[2]d개를 세지 못했습니다")
	LooksLikeHeader = phrase2[string, string](
		"the first line of %s looks like a header, and is taken for a text; to skip it, add --column %q",
		"%s의 첫 줄이 머리글처럼 보이지만 텍스트로 취급합니다. 건너뛰려면 --column %q 옵션을 붙이세요")
	LooksLikeTable = phrase1[string](
		"%s looks like a table, and each whole line is taken for a text; to count one column, name it with --column",
		"%s 파일이 표처럼 보이지만 줄 전체를 텍스트 하나로 취급합니다. 한 열만 세려면 --column 옵션으로 열의 "+
			"이름을 알려 주세요")
	TableIsEmpty = problem("no_such_column", "there is no row in the first 64 KiB; give a table with a header",
		"처음 64 KiB 안에 행이 없습니다. 머리글이 있는 표를 주세요")
	NoSuchColumn = problem2[string, Message]("no_such_column", "no column is named %q; %v",
		"이름이 %q인 열이 없습니다. %v")
	NoSuchColumnNotUTF8 = problem1[string]("no_such_column",
		`no column is named %q, and the file is not UTF-8; save it as "CSV UTF-8"`,
		`이름이 %q인 열이 없고, 파일이 UTF-8이 아닙니다. "CSV UTF-8" 형식으로 저장하세요`)
	ColumnNamedTwice = problem3[string, int, int]("ambiguous_column",
		"%q is the name of both column %d and column %d; rename one",
		"이름이 %q인 열이 둘입니다(%d열, %d열). 하나의 이름을 바꾸세요")
	HeaderAgain = phrase1[string](
		"%q looks like the header again, and is taken for a text; if it is none, delete the row",
		"%q 값이 머리글과 같지만 텍스트로 취급합니다. 텍스트가 아니라면 그 행을 지우세요")
	SpacesAreCounted = phrase(
		"the text begins or ends with a space, which the device can type; it is counted here and in later rows, "+
			"so remove any that is not meant",
		"텍스트의 앞이나 뒤에 공백이 있습니다. 이 기기로 입력할 수 있는 글자라서 이 행과 이후의 행에서 함께 세니, "+
			"의도하지 않은 공백은 지우세요")
	RowTooWide = problem2[int, int]("bad_row",
		"the row has %d cells and the header %d; put a text that holds the separator in quotes",
		"이 행은 %d칸인데 머리글은 %d칸입니다. 구분자가 들어 있는 텍스트는 큰따옴표로 감싸세요")
	CellIsEmpty = problem1[string]("empty_cell", "the row has nothing under %q; fill it in, or delete the row",
		"이 행의 %q 칸이 비어 있습니다. 채우거나 행을 지우세요")
	QuoteOutOfPlace = problem("bad_row",
		`a quote is out of place; put the whole cell in quotes, and write "" for a quote within it`,
		`큰따옴표의 위치가 잘못되었습니다. 칸 전체를 큰따옴표로 감싸고, 그 안의 큰따옴표는 ""로 쓰세요`)
	QuoteSpoilsLines = problem1[int]("bad_row",
		"a quote is not closed, so nothing is counted from here to line %d; close it",
		"큰따옴표가 닫히지 않아 여기부터 %d번째 줄까지 세지 못했습니다. 따옴표를 닫으세요")
)

func TextsCounted(n int64) Message {
	return phrase(plural(n, "%d text", "%d texts"), "텍스트 %d개", n)
}

func CountIsOff(file string, promised, names int64) Message {
	return phrase(plural(names,
		"%s begins with the number %d, but has %d name",
		"%s begins with the number %d, but has %d names"),
		"%s의 첫 줄에는 %d개라고 적혀 있지만 이름은 %d개입니다", file, promised, names)
}
