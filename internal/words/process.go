package words

// Command lines that the user gives us to run.
var (
	CommandBadlyQuoted = problem("bad_command",
		"the command has an unclosed quote, or a bracket that only a shell would understand; quote it",
		"명령에 닫히지 않은 따옴표나 셸만 이해하는 괄호가 있습니다. 따옴표로 감싸세요")
	CommandNeedsShell = problem("bad_command",
		"no shell runs the command, so it cannot have | ; & < or >; use sh -c '…' for those",
		"명령은 셸 없이 실행되므로 | ; & < > 기호를 쓸 수 없습니다. 필요하면 sh -c '…' 형태로 쓰세요")
	CommandIsEmpty = problem("bad_command", "the command is empty; give a program and its arguments",
		"명령이 비어 있습니다. 프로그램과 인자를 주세요")
	InstallProgram = problem2[string, error]("cannot_run", "cannot run %q: %v; install it, or give its path",
		"%q 프로그램을 실행할 수 없습니다: %v. 설치하거나 경로를 주세요")
	CannotRun = problem2[string, error]("cannot_run", "cannot run %s: %v",
		"%s 프로그램을 실행할 수 없습니다: %v")
	NotOnPath = phrase("it is not on PATH", "PATH에 없음")
)
