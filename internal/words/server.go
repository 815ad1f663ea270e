package words

import "time"

// What serve says, and why the page's server refuses a request.
var (
	ServeShort = phrase("Watch, understand and play it in a browser",
		"브라우저에서 보고, 이해하고, 직접 해 봅니다")
	ServeLong = phrase(
		"Serve prints the address of a page on which to watch a plan, see why it is the\n"+
			"least, try to match it, and describe your own screen. The page loads nothing\n"+
			"from elsewhere. The server cannot read files, send presses or run solutions.",
		`serve는 웹 페이지의 주소를 출력합니다. 그 페이지에서 조작 순서를 재생하고, 왜
최소인지 살펴보고, 직접 도전하고, 내 기기의 화면을 만들 수 있습니다. 페이지는
외부에서 아무것도 불러오지 않으며, 서버는 파일을 읽거나 버튼을 누르거나 풀이를
실행하지 못합니다.`)
	ServeExample = phrase(
		"  joyspell serve\n  joyspell serve --addr 192.168.1.5:8642  # this computer's address, for a phone",
		"  joyspell serve\n  joyspell serve --addr 192.168.1.5:8642  # 휴대폰에서 열려면 이 컴퓨터의 주소로")
	AddrFlag = phrase("the `address` to listen on; port 0 takes any free one",
		"요청을 받을 `주소`. 포트가 0이면 빈 포트를 고릅니다")
	GiveHostAndPort = problem("bad_address", "--addr: give HOST:PORT, such as 127.0.0.1:8642",
		"--addr: 127.0.0.1:8642처럼 호스트:포트 형식으로 주세요")
	CannotListen = problem1[error]("cannot_listen", "%v; choose another --addr",
		"이 주소는 쓸 수 없습니다(%v). 다른 --addr 값을 주세요")
	PageIsOnTheNetwork = phrase(
		"anyone on your network can open this page, and what is typed in it travels unencrypted",
		"같은 네트워크에 있는 누구나 이 페이지를 열 수 있고, 입력한 내용은 암호화되지 않은 채 전송됩니다")
	OpenInABrowser = phrase("open that address in a browser; Ctrl-C stops",
		"이 주소를 브라우저에서 여세요. 끝내려면 Ctrl-C를 누르세요")
	ForeignHost = problem("foreign_host",
		"this server does not go by that name; open the address that joyspell printed",
		"이 서버의 이름이 아닙니다. joyspell이 출력한 주소로 여세요")
	ForeignOrigin = problem("foreign_origin", "other sites may not use this server",
		"다른 사이트에서는 이 서버를 쓸 수 없습니다")
	NoSuchRoute = problem1[Message]("no_such_route", "there is no such route; use %v",
		"그런 경로는 없습니다. %v 중에서 고르세요")
	WrongMethod = problem1[string]("wrong_method", "use %s", "%s 메서드를 쓰세요")
	ServerBusy  = problem("busy", "the server is busy; try again in a moment",
		"서버가 바쁩니다. 잠시 뒤에 다시 해 보세요")
	RequestTooLarge = problem1[int]("request_too_large", "the request is larger than the limit of %d MiB",
		"요청이 한도인 %d MiB보다 큽니다")
	NotARequest = problem2[error, string]("bad_request", "the body is not a request: %v; send one like %s",
		"본문이 올바른 요청이 아닙니다: %v. %s처럼 보내세요")
	RequestFieldType = phrase2[string, string]("%s cannot be a JSON %s",
		"%s 값은 JSON %s 타입일 수 없습니다")
	MoreFollowsRequest = phrase("more follows it",
		"뒤에 다른 내용이 더 있습니다")
	PastTimeLimit = problem1[time.Duration]("too_slow",
		"this takes longer than the server's limit of %v; use the command line",
		"서버의 시간 한도(%v)보다 오래 걸립니다. 명령줄에서 실행하세요")
	PastMemoryLimit = problem1[int]("too_much_memory",
		"this needs more memory than the server's limit of %d MiB; use the command line",
		"서버의 메모리 한도인 %d MiB보다 많이 필요합니다. 명령줄에서 실행하세요")
	AnswerTooLarge = problem1[int]("answer_too_large",
		"the answer is larger than the server's limit of %d MiB; use the command line",
		"응답이 서버의 한도인 %d MiB보다 큽니다. 명령줄에서 실행하세요")
	ScriptTooLarge = problem1[int]("answer_too_large",
		"the script is larger than the server's limit of %d MiB; split the text, or use joyspell plan",
		"스크립트가 서버의 한도인 %d MiB보다 큽니다. 텍스트를 나누거나 joyspell plan 명령을 쓰세요")
	TooLongToPlay = problem2[int, int]("too_long_to_play",
		"this is too long to play here (the limits are %d presses and %d MiB of screens); use joyspell replay",
		"너무 길어서 여기서는 재생할 수 없습니다(한도는 조작 %d번, 화면 %d MiB). joyspell replay 명령을 쓰세요")
	PlayerSeesTheCursor = problem("no_such_place", "a player sees where the cursor is, so give that place",
		"직접 할 때는 커서가 보이니 그 위치를 주세요")
	ExplainOnlyThePuzzle = problem("not_the_puzzle",
		"explain is for a name on the arcade wheel; give a text, no options, and the device arcade or arcade-left-wrap",
		"explain은 조이스틱 문제의 이름만 설명합니다. 옵션 없이 텍스트를 주고, 기기는 arcade 또는 "+
			"arcade-left-wrap 중에서 고르세요")
	NameTooLong = problem1[int]("too_long", "it is longer than the limit of %d bytes",
		"한도인 %d바이트보다 깁니다")
)
