package words

// Why a device file cannot be read as text.
var (
	DeviceFileTooLarge = problem("file_too_large", "the file is larger than the limit of 1 MiB",
		"파일이 한도인 1 MiB보다 큽니다")
	DeviceFileNotUTF8 = problem("bad_encoding", "this is not UTF-8 text; save the file as UTF-8",
		"UTF-8 텍스트가 아닙니다. 파일을 UTF-8로 저장하세요")
)
