package devicefile

import "strings"

// A KeyJob is what a key does in place of typing its label.
// It is one of the constants, or else the name of a token, such as "space".
type KeyJob string

// The jobs that lead to another layer.
const (
	Shift   KeyJob = "shift"
	Caps    KeyJob = "caps"
	Symbols KeyJob = "symbols"
	Letters KeyJob = "letters"
)

// LikelyJob returns the job of a key on which screens print this label, or "".
func LikelyJob(label string) KeyJob {
	switch strings.ToLower(strings.Trim(label, "[]<>()")) {
	case "space", "spacebar", "spc", "␣", "스페이스", "공백", "띄어쓰기":
		return "space"
	case "delete", "del", "backspace", "bksp", "⌫", "삭제", "지우기":
		return "delete"
	case "clear":
		return "clear"
	case "submit", "enter", "return", "done", "ok", "go", "send", "search", "⏎", "↵", "확인", "완료", "검색", "이동":
		return "submit"
	case "shift", "⇧", "시프트":
		return Shift
	case "caps", "capslock", "caps-lock", "⇪":
		return Caps
	case "symbols", "sym", "123", "?123", ".?123", "&123", "12#", "!#1", "#+=", `=\`, "기호":
		return Symbols
	case "abc":
		return Letters
	}
	return ""
}
