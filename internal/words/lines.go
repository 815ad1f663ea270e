package words

// Why a file cannot be read as text.
var (
	InputTooLarge = problem("too_large", "the input is larger than the limit",
		"입력이 한도보다 큽니다")
	BinaryFile = problem("binary_file",
		"this is a binary file, or UTF-16 without a byte order mark; save it as plain text in UTF-8",
		"바이너리 파일이거나 BOM이 없는 UTF-16입니다. UTF-8 텍스트 파일로 저장하세요")
	LineTooLong = problem("line_too_long", "the line is longer than the limit of 64 MiB; give one text on each line",
		"줄이 한도인 64 MiB보다 깁니다. 한 줄에 텍스트를 하나씩 쓰세요")
	RowOfATable = problem1[int]("table",
		"this is a table with %d filled columns; name the column of texts with --column",
		"채워진 열이 %d개인 표입니다. --column 옵션으로 텍스트가 있는 열의 이름을 알려 주세요")
)
