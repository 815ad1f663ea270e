// The tests that drive other programs are a module of their own, so that what
// they need is no part of the library.
module github.com/joyspell/joyspell/e2e

go 1.26.0

require (
	github.com/chromedp/cdproto v0.160.1
	github.com/chromedp/chromedp v0.24.0
	github.com/rogpeppe/go-internal v1.16.0
	github.com/joyspell/joyspell v0.0.0
	golang.org/x/sys v0.50.0
	golang.org/x/text v0.44.0
)

require (
	github.com/agnivade/levenshtein v1.2.2 // indirect
	github.com/clipperhouse/displaywidth v0.11.0 // indirect
	github.com/clipperhouse/uax29/v2 v2.7.0 // indirect
	github.com/coder/websocket v1.8.16 // indirect
	github.com/go-json-experiment/json v0.0.0-20260213210345-44df1a37e875 // indirect
	github.com/mattn/go-shellwords v1.0.17 // indirect
	github.com/pelletier/go-toml/v2 v2.4.3 // indirect
	golang.org/x/tools v0.52.0 // indirect
)

replace github.com/joyspell/joyspell => ../
